"""The body diagram, as data: each location's hit points, armour and chance of being struck."""

from collections.abc import Mapping
from typing import Any

from ...core.text import T, Text, percent
from . import attributes, wounds
from .locations import BODY
from .model import Combatant, Options

PLAIN_PLACES = {place: len(location.faces) for place, location in enumerate(BODY)}
_COVERED = T("à couvert", "in cover")


def _share(weight: int, total: int) -> Text:
    return T(percent(weight, total, "fr"), percent(weight, total, "en"))


def parts(
    who: Combatant,
    options: Options,
    places: Mapping[int, int] = PLAIN_PLACES,
    hidden: tuple[str, ...] = (),
) -> list[dict[str, Any]]:
    """`chance` is each location's share of the blows that hit."""
    left, full = attributes.hit_points(who, options), attributes.full_hit_points(who, options)
    layers, total = attributes.layers(who, options), sum(places.values())
    drawn = []
    for place, location in enumerate(BODY):
        level = wounds.wound(left[place], full[place], options)
        covered = location.id in hidden
        drawn.append(
            {
                "id": location.id,
                "label": location.label,
                "faces": f"{location.faces[0]}–{location.faces[-1]}",
                "hit_points": left[place],
                "full": full[place],
                "armour": layers[place].ap,
                "chance": _COVERED if covered else _share(places.get(place, 0), total),
                "wound": level,
                "wound_label": wounds.WOUNDS[level].label if level else "",
            }
        )
    return drawn
