"""The JSON of a Foundry VTT `neph5e` export, and the Vécus that count in it."""

import re
import unicodedata

from ....core.errors import InputError, wrong_type
from ....core.fields import Integer, Json
from ....core.text import T, Text, fold
from ..fields import MAX_DEGREE

_CONTROLS = re.compile(r"[\s\x00-\x1f\x7f-\x9f\ud800-\udfff]+")
_POINTS = (0, 1, 3, 6, 10, 15, 25, 40, 60, 90, *range(140, 140 + 100 * (MAX_DEGREE - 9), 100))
"""What each degree costs."""
_LABELS = {
    "name": T("Nom", "Name"),
    "degre": T("Degré", "Degree"),
    "damages": T("Dommages", "Damage"),
    "attack": T("Attaque", "Attack"),
    "defense": T("Défense", "Defence"),
    "used": T("En main", "In use"),
    "tire": T("Coups tirés", "Rounds fired"),
    "items": T("Objets", "Items"),
    "effects": T("États", "Statuses"),
    "system": T("Fiche", "Sheet"),
    **{f"_{n}": T("Case {n}", "Box {n}")(n=n) for n in range(1, 6)},
}


class Data:
    """A JSON object in which anything may be absent or null, and a number may be written as text.

    `owner` is the item's name, for refusals, which call each field as Foundry's sheet does.
    """

    def __init__(self, raw: dict[str, Json], owner: str = "") -> None:
        self.raw, self.owner = raw, owner

    def refusal(self, key: str, error: InputError) -> InputError:
        label = _LABELS.get(key, key.capitalize())
        text = T(
            "{label} : {cause} Corrigez-le dans Foundry, puis exportez à nouveau.",
            "{label}: {cause} Mend it in Foundry, then export again.",
        )
        owned = T("{label} de « {owner} »", "{label} of “{owner}”")(label=label, owner=self.owner[:80])
        return InputError("", error.code, text(label=owned if self.owner else label, cause=error.text))

    def wrong(self, key: str, expected: Text) -> InputError:
        return self.refusal(key, wrong_type("", self.raw.get(key), expected))

    def part(self, key: str) -> "Data":
        if not isinstance(self.raw.get(key), dict | None):
            raise self.wrong(key, T("un objet entre accolades", "an object in braces"))
        return Data(self.raw.get(key) or {}, self.owner)

    def listed(self, key: str) -> list[Json]:
        if not isinstance(self.raw.get(key), list | None):
            raise self.wrong(key, T("une liste", "a list"))
        return self.raw.get(key) or []

    def number(self, key: str, low: int = 0, high: int = MAX_DEGREE, default: int = 0) -> int:
        value = self.raw.get(key)
        if isinstance(value, str) and re.fullmatch(r"\s*[+-]?[0-9]{1,9}\s*", value):
            value = int(value)
        try:
            return default if value is None or value == "" else Integer(key, T(key), low, high).parse(value, "")
        except InputError as error:
            raise self.refusal(key, error) from None

    def flag(self, key: str, default: bool = False) -> bool:
        value = self.raw.get(key)
        value = value.strip().lower() if isinstance(value, str) else value
        if value not in (None, "", True, False, "true", "false"):
            raise self.wrong(key, T("true ou false", "true or false"))
        return default if value is None else value in (True, "true")

    def words(self, key: str) -> str:
        value = self.raw.get(key)
        if not isinstance(value, str | int | None):
            raise self.wrong(key, T("un texte", "a text"))
        return unicodedata.normalize("NFC", _CONTROLS.sub(" ", "" if value is None else str(value))).strip()

    def keyword(self, key: str) -> str:
        return fold(self.words(key)).rstrip(".")

    def system(self, owner: str = "") -> "Data":
        """Newer versions keep the fields under `versions.v5`, and older exports call `system` `data`."""
        system = Data(self.raw, owner).part("system" if "system" in self.raw else "data")
        return Data(system.raw | system.part("versions").part("v5").raw, owner)


def lived(periods: list[Data], current: str) -> set[str]:
    """The active periods from the current one on, down the chain of `previous`; with no current one, all of them."""
    after: dict[str, list[str]] = {}
    for period in periods:
        after.setdefault(period.words("previous"), []).append(period.words("id"))
    active = {period.words("id") for period in periods if period.flag("actif", True)}
    reached = [current]
    for key in reached:
        reached += after.pop(key, [])
    return active & {*reached} if current else active


def skill_degrees(vecus: list[Data]) -> dict[str, int]:
    """By compétence: the degree that the points of its Vécus pay for."""
    points: dict[str, int] = {}
    for vecu in vecus:
        for key in {each for each in vecu.listed("competences") if isinstance(each, str)}:
            points[key] = points.get(key, 0) + _POINTS[vecu.number("degre")]
    return {key: sum(cost <= total for cost in _POINTS) - 1 for key, total in points.items()}
