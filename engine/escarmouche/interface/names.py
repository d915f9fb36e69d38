"""What explanations call a combatant: its own name, or else its role."""

from typing import Protocol

from ..core.text import T, Text, verbatim

ATTACKER, DEFENDER = T("L’attaquant", "The attacker"), T("Le défenseur", "The defender")


class Named(Protocol):
    @property
    def name(self) -> str: ...


def called(who: Named, role: Text) -> Text:
    return verbatim(who.name) if who.name else role


def target_name(who: Named, index: int) -> Text:
    """One of several targets, counted from 0."""
    return called(who, T("Cible {n}", "Target {n}")(n=index + 1))
