"""How a table of weapons says their type, and their points as “4/12”."""

from collections.abc import Iterator

from ...core.fields import Json
from ...interface.article import Place, Reading
from ...interface.importing import Guess, Importing, row_guess, sort_of_table, sort_of_weapon
from .round.printed import TYPE_OF_SORT
from .weapons import TYPES


def _by_title(row: dict[str, Json], place: Place) -> list[dict[str, Json]]:
    sort = sort_of_table(place.lead, place.title)
    return [{"type": TYPE_OF_SORT.get(sort, sort)} | row if sort and not place.corrects(row["name"]) else row]


def _by_name(row: dict[str, Json]) -> Iterator[Guess]:
    named = sort_of_weapon(row["name"])
    sort = named or ("shot" if row.get("range") else "melee")
    if "type" not in row and sort in TYPE_OF_SORT:
        row["type"] = TYPE_OF_SORT[sort]
        yield row_guess(row["name"], "type", TYPES, row["type"], safe=not named)


READINGS = {"weapons": Reading((), Importing({"ap": ("PA/PV", "AP/HP")}, review=_by_name), _by_title)}
