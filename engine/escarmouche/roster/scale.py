"""Figures that a sheet accepts, but that are probably from another edition, or in the wrong column."""

from collections.abc import Iterator

from ..core.dice import read_dice
from ..core.fields import Json
from ..core.groups import below
from ..core.rows import PACK
from ..core.text import T, joined
from ..fight.records import Rules
from ..interface.importing import Guess
from .columns import columns_of

_OFF = T(
    "{label} {value} est loin de l’échelle de ce jeu ({low} à {high}) : lu tel quel, à vérifier.",
    "{label} {value} is far off this game’s scale ({low} to {high}): read as it is, so check it.",
)


def off_scale(rules: Rules, sheet: Json) -> Iterator[Guess]:
    for path, (low, high) in rules.importing.scale.items():
        if path.partition(".")[0] in sheet:
            for place, value in _values(sheet, path.split("."), ""):
                figure = read_dice(value, place).highest if isinstance(value, str) else value
                if isinstance(figure, int) and figure and not low <= figure <= high:
                    label = joined(columns_of(rules).by_path[path].chain[-2:], " · ")
                    yield Guess(_OFF(label=label, value=value, low=low, high=high), place, value=figure)


def _values(value: Json, keys: list[str], place: str) -> Iterator[tuple[str, Json]]:
    if isinstance(value, list):
        for index, item in enumerate(value):
            yield from _values(item, keys, below(place, index))
    elif not keys:
        yield place, value
    elif isinstance(value, dict) and keys[0] in value and PACK.key not in value:
        yield from _values(value[keys[0]], keys[1:], below(place, keys[0]))
