"""The conditions under which a game master's effect counts."""

from ...core.steps import Log
from ...core.text import T
from ...interface import stacking
from ...interface.effects import ATTACK, DAMAGE, DEFENCE, PROTECTION, Condition, Effects
from .manoeuvres import PUSH, RANGED, SAVE
from .model import Scenario

EFFECTS = Effects(
    [
        Condition("melee", T("une attaque en mêlée", "a melee attack"), lambda s: s.close or s.manoeuvre is PUSH),
        Condition("ranged", T("une attaque à distance", "a ranged attack"), lambda s: s.manoeuvre is RANGED),
        Condition("strike", T("une Frappe", "a Strike"), lambda s: s.manoeuvre.strike),
        Condition("magic", T("un sort", "a spell"), lambda s: s.manoeuvre.spell and bool(s.attack.ability)),
        Condition("save", T("une sauvegarde", "a save"), lambda s: s.manoeuvre is SAVE),
    ]
)


def explain(s: Scenario, log: Log) -> None:
    """Each effect's prose, and why it does nothing here, if that is so."""
    defenders = [(one.defender, (DEFENCE, PROTECTION)) for one in s.each_target()]
    for who, stats in ((s.attacker, (ATTACK, DAMAGE)), *defenders):
        stacking.explain(EFFECTS, who.effects, stats, s, log)
