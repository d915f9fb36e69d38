"""The Shadowrun house rules behind the analyses' interface."""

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
    effects=("attacker.traits", "attacker.upgrades", "defender.traits", "defender.upgrades", "situation"),
)
