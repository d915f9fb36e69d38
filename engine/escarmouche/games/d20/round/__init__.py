"""The opposed d20 round: « Structure d’un tour », « Blessures & 0 PV » and « Retraite & fuite ».

`records` describes a sheet and a status, `turn` the budget and the ends of a turn, and `card` what is drawn.
The actions are in `attacks`, `manoeuvres`, `care` and `flight`.
"""

from .rules import D20Round

ROUND = D20Round()
