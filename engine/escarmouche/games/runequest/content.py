"""The tables that a pack may add to."""

from .armours import PIECES
from .effects import EFFECTS
from .weapons import WEAPONS

TABLES = (WEAPONS, PIECES, EFFECTS)
