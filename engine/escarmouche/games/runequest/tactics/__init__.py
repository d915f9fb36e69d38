"""RuneQuest behind the analyses' interface."""

from ....interface.tactics import Entry, Tactics
from .. import attributes
from . import choices


def _reserve(entry: Entry) -> float:
    sheet, options = entry.carried.sheet, entry.scene.options
    return sum(attributes.hit_points(sheet, options)) + sum(attributes.full_hit_points(sheet, options))


TACTICS = Tactics(
    choices.ATTACK,
    choices.DEFENCE,
    # Seven locations a side make too many states for a pair of fighters to be met twice.
    None,
    attack_prices=choices.attack_prices,
    defence_prices=choices.defence_prices,
    backlash=choices.backlash,
    shortlist=choices.shortlist,
    effects=(
        "attacker.conditions",
        "defender.conditions",
        "defender.armour_pieces",
        "attacker.effects",
        "defender.effects",
        "situation",
    ),
    reserve=_reserve,
)
