"""Several effects on one fighter, in a game that simply adds their figures up."""

from collections.abc import Iterable, Sequence
from typing import Any

from ..core.fields import MAX_NAME
from ..core.steps import Log, Rule, Term
from ..core.text import T
from .arena import Fighter
from .cards import Badge
from .effects import Effect, Effects

LIMITED = Rule("effects_limited", T("Limite des effets {amount:+}", "Limit on effects {amount:+}"), "ruling")


def distinct(rows: Iterable[Effect]) -> tuple[Effect, ...]:
    """A combatant's `effects` count a repeated row once, and a fight counts each: so the repeats are numbered."""
    found: dict[Effect, None] = {}
    for row in rows:
        own, nth = row, 1
        while own in found:
            nth += 1
            own = row._replace(name=f"{row.name[: MAX_NAME - 8]} ({nth})".strip())
        found[own] = None
    return tuple(found)


def within(terms: Sequence[Term], low: int, high: int) -> list[Term]:
    """With one more term if their sum needs bringing back."""
    total = sum([term.amount for term in terms])
    return [*terms] if low <= total <= high else [*terms, Term(LIMITED, max(low, min(high, total)) - total)]


def negated(terms: Iterable[Term]) -> list[Term]:
    """Protection, as it is taken off the damage."""
    return [term._replace(amount=-term.amount) for term in terms]


def initiative_bonus(fighter: Fighter[Any, Any]) -> int:
    return sum([row.initiative for row in (*fighter.sheet.effects, *[each.what for each in fighter.modifiers])])


def explain(table: Effects, rows: Iterable[Effect], stats: Sequence[str], s: Any, log: Log) -> None:
    """Their prose, and why those that bear on these stats do not count here."""
    for row in rows:
        table.explain(row, [bonus for bonus in row.acts if bonus.stat in stats], s, log)


def effect_badges(fighter: Fighter[Any, Any]) -> list[Badge]:
    """Of its sheet's effects. The engine adds those of its modifiers."""
    return [Badge(row.stated, row.tone) for row in fighter.sheet.effects]
