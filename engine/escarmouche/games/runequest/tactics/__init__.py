"""RuneQuest behind the analyses' interface."""

from ....interface.tactics import Tactics
from ..attributes import MAX_ACTIONS
from ..round.records import AMBIENT
from . import choices
from .fighter import Duellist

TACTICS = Tactics(
    choices.ATTACK,
    choices.DEFENCE,
    Duellist,
    attack_prices=choices.attack_prices,
    defence_prices=choices.defence_prices,
    backlash=choices.backlash,
    shortlist=choices.shortlist,
    effects=("attacker.conditions", "defender.conditions", "defender.armour_pieces", "situation"),
    mutual=frozenset({"distance", *(row.id for row in AMBIENT)}),
    passes=MAX_ACTIONS,
    exact=choices.sudden_death,
)
