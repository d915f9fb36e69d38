"""The tables that a pack may add to."""

from .effects import EFFECTS

TABLES = (EFFECTS,)
