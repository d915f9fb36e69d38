"""Opposed d20 behind the analyses' interface."""

from ....interface.tactics import Tactics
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
    effects=("attacker.conditions", "defender.conditions", "situation"),
    initiative_once=True,
)
