"""The tables that a pack may add to."""

from .armours import ARMOURS
from .effects import EFFECTS
from .weapons import WEAPONS

TABLES = (WEAPONS, ARMOURS, EFFECTS)
