"""How the combat article writes its tables of weapons, protections and spells."""

import re
from collections.abc import Iterator

from ...core.fields import Field, Json, Words
from ...core.text import LANGUAGES, T, fold
from ...interface.article import Place, Reading
from ...interface.effects import MAX_TEXT
from ...interface.importing import Guess, Importing, row_guess, sort_of_table, sort_of_weapon
from .kinds import ELEMENTS
from .weapons import FIRE_MODES, TYPES

_SOURCE = Words("source", T("Source"), longest=MAX_TEXT)
_NOTES = Words("notes", T("Particularités", "Special"), longest=MAX_TEXT)
_EXTRA: tuple[Field[Json], ...] = (_SOURCE, _NOTES)

_ELEMENTS = {fold(row.label.render(lang)): key for key, row in ELEMENTS.items() for lang in LANGUAGES}
_ANY_ELEMENT = "*"
_MODES = {fold(row.label.render(lang)): key for key, row in FIRE_MODES.items() for lang in LANGUAGES}
_MODES |= {"unique": "unique", "cpc": "coup_par_coup"}
_MODES |= {"rafale ctrl": "rafale_controlee", "rafale cont": "rafale_continue"}
_OCCULT = re.compile(r"(sort|invocation|formule|spell|formula)\b")
_NO_LIMIT = re.compile(r"tetes chercheuses|illimitee?s?|sans limite|homing|unlimited|no limit")
_PIERCES = re.compile(r"transperce (les )?(protections|armures) (non magiques|ordinaires)|pierces mundane armou?r")
_SCIENCES = {"invocation": "kabbale", "formul": "alchimie"}


def _element(text: str) -> Json:
    return _ANY_ELEMENT if fold(text) in ("selon l'element", "au choix", "by element") else None


def _no_limit(text: str) -> Json:
    return 0 if _NO_LIMIT.fullmatch(fold(text)) else None


def _fire_modes(text: str) -> Json:
    """Every weapon has the single shot, which no row lists."""
    modes = [_MODES.get(part.strip(" .")) for part in re.split("[,;/]", fold(text))]
    return [mode for mode in modes if mode != "unique"] if all(modes) else None


def _type(row: dict[str, Json], place: Place) -> str | None:
    """What the table says."""
    found, named = sort_of_table(place.lead, place.title), sort_of_weapon(row["name"])
    if found in ("thrown", "firearm") or (found in ("melee", "natural") and not row.get("range")):
        return found
    if row.get("fire_modes") or row.get("magazine", 0) > 1:
        return "firearm"
    if found or row.get("range") or row.get("magazine"):
        return named if named in ("firearm", "thrown") else "shot"
    return None


def _by_name(row: dict[str, Json]) -> Iterator[Guess]:
    if "type" not in row:
        row["type"] = sort_of_weapon(row["name"]) or "melee"
        yield row_guess(row["name"], "type", TYPES, row["type"], row["type"] == "melee")


def _enchant(row: dict[str, Json], source: str, place: Place) -> None:
    magical = _OCCULT.match(fold(source)) or re.search("(?<!non )magi(que|cal)", place.lead)
    if magical and not place.corrects(row["name"]):
        row.setdefault("enchanted", True)


def _noted(notes: str, place: Place) -> dict[str, Json]:
    """Only the article's own phrases are read."""
    found: dict[str, Json] = {}
    for phrase in filter(None, map(str.strip, re.split("[,;]", notes))):
        words = fold(phrase).rstrip(".")
        if element := _ELEMENTS.get(words.removeprefix("element ")):
            found["element"] = element
        elif count := re.fullmatch("([0-9]{1,4}) projectiles?", words):
            found["magazine"] = int(count[1])
        elif _PIERCES.fullmatch(words):
            found["piercing"] = True
        else:
            place.unread.append(phrase)
    return found


def _by_element(row: dict[str, Json]) -> list[dict[str, Json]]:
    """“Glaive élémentaire (Air, Eau)” is one row for each of these, and without such a list, for each of the five."""
    stem, _, listed = row["name"].removesuffix(")").partition("(")
    keys = [_ELEMENTS.get(fold(part), "") for part in listed.split(",")]
    name, keys = (stem.strip(), keys) if all(keys) else (row["name"], list(ELEMENTS))
    return [row | {"name": f"{name} ({ELEMENTS[key].label.render('fr')})", "element": key} for key in keys]


def _weapons(given: dict[str, Json], place: Place) -> list[dict[str, Json]]:
    source, noted = given.pop(_SOURCE.key, ""), _noted(given.pop(_NOTES.key, ""), place)
    rows = _by_element(given) if given.get("element") == _ANY_ELEMENT else [given]
    for row in rows:
        _enchant(row, source, place)
        if not place.corrects(row["name"]) and (found := _type(row, place)):
            row.setdefault("type", found)
    return [noted | row for row in rows]


def _protection(row: dict[str, Json], place: Place) -> list[dict[str, Json]]:
    _enchant(row, row.pop(_SOURCE.key, ""), place)
    return [row]


def _spell(row: dict[str, Json], place: Place) -> list[dict[str, Json]]:
    named = [science for word, science in _SCIENCES.items() if place.lead.startswith(word)]
    return [row if place.corrects(row["name"]) or not named else {"science": named[0]} | row]


_WEAPON = Importing(
    headers={"enchanted": ("magique", "magical"), "fire_modes": ("cadences disponibles", "cadences de tir")},
    cells={"element": _element, "range": _no_limit, "magazine": _no_limit, "fire_modes": _fire_modes},
    extra=_EXTRA,
    review=_by_name,
)
_PROTECTION = Importing(
    headers={
        "physical": ("protection", "bonus protection", "protection physique", "bonus protection physique"),
        "magical": ("protection magique", "bonus protection magique", "magique", "magical"),
        "enchanted": ("magique", "magical"),
    },
    extra=(_SOURCE,),
)

READINGS = {
    "weapons": Reading((), _WEAPON, _weapons),
    "armours": Reading(("protection",), _PROTECTION, _protection),
    "shields": Reading((), _PROTECTION, _protection),
    "spells": Reading(("invocation", "formule", "formula"), Importing({"physical": ("dommages", "damage")}), _spell),
}
