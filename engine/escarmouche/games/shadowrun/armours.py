"""Worn armour, after the source's chapter on gear."""

from typing import Any, NamedTuple

from ...core.choices import Entry
from ...core.fields import Integer, Json, Words
from ...core.groups import Group
from ...core.rows import Rows
from ...core.text import Lang, T, Text, say, verbatim
from .weapons import NAME

MAX_IMPLANTED = 3
MAX_RATING = 200

_ARMOUR = T("Armure", "Armour")


class Armour(NamedTuple):
    name: str = ""
    rating: int = 0
    id: str = ""
    title: Text = _ARMOUR
    pack: str = ""

    @property
    def label(self) -> Text:
        return verbatim(self.name) if self.name else self.title

    @property
    def hint(self) -> Text:
        return T("indice {n}", "rating {n}")(n=self.rating)


_RATING = Integer("rating", T("Indice", "Rating"), 0, MAX_RATING, always=True)
ARMOURS = Rows(
    "armours",
    T("Armures", "Armour"),
    Group("armour", T("Autre armure…", "Other armour…"), Armour, [Words("name", NAME), _RATING]),
    __file__,
)


class ArmourRating(Entry):
    """A rating, which the id of a built-in row stands for. A row that is written out is kept, with its name."""

    _LISTED = 12

    def __init__(self) -> None:
        super().__init__("armour", _ARMOUR, ARMOURS, None)
        self.default, self.custom = 0, None

    def parse(self, raw: Json, path: str) -> int | Armour:
        if isinstance(raw, dict):
            return ARMOURS.parse(raw, path)
        if isinstance(raw, str) and not raw.isdecimal():
            return ARMOURS[self._known(raw, path)].rating
        return _RATING.parse(raw, path)

    def dump(self, value: int | Armour) -> Json:
        return ARMOURS.dump(value) if isinstance(value, Armour) else value

    def control(self, value: int | Armour, context: Any, path: str, lang: Lang) -> dict[str, Any]:
        names = {row.rating: f" · {say(row, lang)}" for row in ARMOURS.values()}
        ratings = sorted({*range(self._LISTED + 1), value if isinstance(value, int) else 0})
        options: list[dict[str, Any]] = [{"id": n, "label": f"{n}{names.get(n, '')}"} for n in ratings]
        if not isinstance(value, int):
            options.append(ARMOURS.option(value, lang))
        chosen = value if isinstance(value, int) else options[-1]["id"]
        return super().control(None, context, path, lang) | {
            "options": options,
            "value": chosen,
            "active": int(value != 0),
        }

    def schema(self) -> dict[str, Any]:
        return {"title": _ARMOUR.en, "anyOf": [_RATING.schema(), {"enum": list(ARMOURS)}, ARMOURS.schema()]}
