"""RuneQuest behind the analyses' interface."""

from ....interface.tactics import Tactics
from ..attributes import MAX_ACTIONS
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
    passes=MAX_ACTIONS,
    exact=choices.sudden_death,
)
