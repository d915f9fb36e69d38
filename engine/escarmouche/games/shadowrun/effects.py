"""The conditions under which a game master's effect counts."""

from ...core.steps import Term
from ...core.text import T
from ...interface.effects import Condition, Effects
from ...interface.stacking import within
from .model import Combatant, Scenario

MAX_TOTAL = 100
"""Of a combatant's effects on one stat, since exact odds grow with the dice and with the boxes."""

EFFECTS = Effects(
    [
        Condition("melee", T("une attaque en mêlée", "a melee attack"), lambda s: not s.at_range),
        Condition("ranged", T("une attaque à distance", "a ranged attack"), lambda s: s.at_range),
        Condition("parry", T("une défense en combattant", "a defence by fighting back"), lambda s: bool(s.counter)),
        Condition("dodge", T("une esquive", "a dodge"), lambda s: s.guard == "dodge"),
    ]
)


def effect_terms(who: Combatant, stat: str, s: Scenario, lowest: int = -MAX_TOTAL) -> list[Term]:
    return within(EFFECTS.terms(who.effects, stat, s), lowest, MAX_TOTAL) if who.effects else []
