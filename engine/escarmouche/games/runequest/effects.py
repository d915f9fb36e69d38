"""The conditions under which a game master's effect counts."""

from ...core.text import T
from ...interface.effects import Condition, Effects

EFFECTS = Effects(
    [
        Condition("melee", T("une attaque en mêlée", "a melee attack"), lambda s: not s.weapon.ranged),
        Condition("ranged", T("une attaque à distance", "a ranged attack"), lambda s: s.weapon.ranged),
        Condition("charge", T("une charge", "a charge"), lambda s: s.attack.manoeuvre == "charge"),
        Condition("parry", T("une parade", "a parry"), lambda s: s.defence.manoeuvre == "parry"),
        Condition("dodge", T("une esquive", "a dodge"), lambda s: s.defence.manoeuvre in ("dodge", "dive")),
    ]
)
