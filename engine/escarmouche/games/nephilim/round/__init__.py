"""« Le round »: a whole Nephilim fight.

Records and their fields: `records`, `sheet`, `status`; a fighter as it stands: `gear`, `card`.
The order of turns: `order`. An attack: `strike` (its parameters), `defence`, `attack`, `harm`.
Other actions: `actions`, `magic`, `fate`, with their tests in `trials`. Time: `passage`. `rules` joins them all.
"""

from .rules import ROUND

__all__ = ["ROUND"]
