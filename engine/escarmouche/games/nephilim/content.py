"""The tables that a pack may add to."""

from .armours import ARMOURS, SHIELDS
from .effects import EFFECTS
from .spells import SPELLS
from .weapons import AMMUNITION, WEAPONS

TABLES = (WEAPONS, ARMOURS, SHIELDS, EFFECTS, SPELLS)
OTHER_TABLES = (AMMUNITION,)
"""Those that it may not."""
