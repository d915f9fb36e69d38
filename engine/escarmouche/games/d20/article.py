"""How a table of weapons says what they are used for."""

from collections.abc import Iterator

from ...core.fields import Json
from ...core.text import T, fold
from ...interface.article import Place, Reading
from ...interface.importing import Guess, Importing, sort_of_table, sort_of_weapon

_USES = {"melee": "melee", "natural": "melee", "thrown": "thrown", "shot": "ranged", "firearm": "ranged"}
_GUESSES = {
    "thrown": T("« {name} » est lu comme une arme de lancer.", "“{name}” is read as a thrown weapon."),
    "ranged": T("« {name} » est lu comme une arme de tir.", "“{name}” is read as a missile weapon."),
}


def _by_title(row: dict[str, Json], place: Place) -> list[dict[str, Json]]:
    """“Type” is that of the damage, unless it says “Arme de tir”."""
    if typed := sort_of_table(fold(row.get("type", ""))):
        return [{"use": _USES[typed]} | {key: value for key, value in row.items() if key != "type"}]
    sort = sort_of_table(place.lead, place.title)
    return [{"use": _USES[sort]} | row if sort and not place.corrects(row["name"]) else row]


def _by_name(row: dict[str, Json]) -> Iterator[Guess]:
    if "use" not in row and (use := _USES[sort_of_weapon(row["name"]) or "melee"]) in _GUESSES:
        row["use"] = use
        yield Guess(_GUESSES[use](name=row["name"]), "use")


READINGS = {"weapons": Reading((), Importing(review=_by_name), _by_title)}
