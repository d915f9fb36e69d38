"""The conditions under which a game master's effect counts."""

from ...core.text import T
from ...interface.effects import Condition, Effects

EFFECTS = Effects([Condition("melee", T("une attaque en mêlée", "a melee attack"), lambda s: s.close)])
