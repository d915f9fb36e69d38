"""RuneQuest behind the analyses' interface."""

from ....interface.tactics import Entry, Tactics
from ....interface.uncached import Uncached
from .. import attributes
from ..model import Scenario
from . import choices


def _fighter(entry: Entry[Scenario]) -> Uncached:
    """Seven locations a side make too many states for a pair of fighters to be met twice."""
    sheet, options = entry.carried.sheet, entry.scene.options
    return Uncached(sum(attributes.hit_points(sheet, options)) + sum(attributes.full_hit_points(sheet, options)))


TACTICS = Tactics(
    choices.ATTACK,
    choices.DEFENCE,
    _fighter,
    attack_prices=choices.attack_prices,
    defence_prices=choices.defence_prices,
    backlash=choices.backlash,
    shortlist=choices.shortlist,
    effects=("attacker.conditions", "defender.conditions", "defender.armour_pieces", "situation"),
    can_hold=lambda arena: False,
)
