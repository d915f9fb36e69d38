"""The Shadowrun house rules behind the analyses' interface."""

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
    can_hold=can_hold,
    exact=choices.exact,
    effects=(
        "attacker.traits",
        "attacker.upgrades",
        "defender.traits",
        "defender.upgrades",
        "attacker.effects",
        "defender.effects",
        "situation",
    ),
)
