"""The tables that a pack may add to."""

from .armours import ARMOURS, SHIELDS
from .effects import EFFECTS
from .weapons import WEAPONS

TABLES = (WEAPONS, ARMOURS, SHIELDS, EFFECTS)
