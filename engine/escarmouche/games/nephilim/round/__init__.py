"""« Le round »: a whole Nephilim fight.

Records and their fields: `records`, `sheet`, `status`, `casting`, `fields`; a fighter as it stands: `gear`, `card`.
The order of turns: `turn`. An attack: `strike` (its parameters), `defence`, `attacks`, `harm`.
Other actions: `actions`, `magic`, `gm_actions`, with their tests in `skill_tests`. Time: `elapsed_time`. `rules` joins them all.
"""

from .rules import ROUND

__all__ = ["ROUND"]
