"""Opposed d20 behind the analyses' interface."""

from ....interface.tactics import Tactics
from . import choices
from .fighter import Duellist, can_hold

TACTICS = Tactics(
    choices.ATTACK,
    choices.DEFENCE,
    Duellist,
    attack_prices=choices.attack_prices,
    defence_prices=choices.defence_prices,
    backlash=choices.backlash,
    shortlist=choices.shortlist,
    effects=("attacker.conditions", "defender.conditions", "attacker.effects", "defender.effects", "situation"),
    can_hold=can_hold,
    initiative_once=True,
)
