"""Damage by the game master's decree. Every blow asks for it, so this imports nothing of the round."""

from ..core.steps import SILENT, Log, Rule
from ..core.table import Dealt, Table
from ..core.text import T, Text

RULED = Rule(
    "ruled_damage",
    T(
        "Le MJ fixe les dommages de {who} à {amount}, au lieu de {due}",
        "The GM sets {who}’s damage at {amount}, in place of {due}",
    ),
    "gm",
    kind="total",
)


def ruled(due: int, who: str, table: Table, log: Log, kind: Text | None = None) -> int:
    """The damage that `who` takes once every protection has counted: what is `due`, unless the game master says."""
    if log is SILENT:
        return due
    said = table.damage[len(table.dealt)] if len(table.dealt) < len(table.damage) else None
    amount = due if said is None else said
    table.dealt.append(Dealt(who, kind, due, amount, len(table.prompts)))
    if amount != due:
        log(RULED, who=who, amount=amount, due=due)
    return amount
