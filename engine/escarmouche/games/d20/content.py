"""The tables that a pack may add to."""

from .effects import EFFECTS
from .equipment import ARMOURS, SHIELDS, WEAPONS
from .spells import SPELLS

TABLES = (WEAPONS, ARMOURS, SHIELDS, EFFECTS, SPELLS)
OTHER_TABLES = ()
"""Those that it may not."""
