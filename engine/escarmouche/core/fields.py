"""Field descriptions: one declaration parses input, refuses it, draws the form and writes the JSON Schema.

Reading has two passes. `parse` checks types, ranges and ids, and builds immutable records. `check` then applies the
rules that tie fields together; their callbacks receive a context, which is the whole record unless a group narrows it.
This module holds the fields with one value; `choices` and `groups` hold the others.
"""

import re
from collections.abc import Callable, Sequence
from typing import Any, Generic, Literal, TypedDict, TypeVar, Unpack

from .dice import Dice, read_dice
from .errors import FORBIDDEN, NOT_APPLICABLE, InputError, missing, out_of_range, too_large, wrong_type
from .text import Lang, T, Text, number, say

V = TypeVar("V")
Json = Any
Reason = Callable[[Any], Text | None]
Lookup = Callable[[Any, Json], Json]
"""From a table of `Rows` and what a document gives for one of its rows, to what it should hold instead."""

# Where a form puts a field: in view, in view below the rest, folded, with the situation, or nowhere.
Place = Literal["main", "last", "rare", "situation", "none"]

MAX_NAME = 80
MAX_ALL_SIDES = 2000
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")


class Common(TypedDict, total=False):
    help: Text | None
    place: Place
    widget: str
    required: bool
    always: bool
    """Written by `dump` even at its default."""
    unless: Reason
    """Why the field cannot apply. It is then refused if set, and a form hides it and sets its value aside."""
    shown: Callable[[Any], bool]
    """False when the field is harmless but cannot matter: a form hides it."""
    proposed: Callable[[Any], Json]
    """What a form fills in while the field is empty, where the API has another default; None for nothing."""


class Field(Generic[V]):
    widget = ""

    def __init__(self, key: str, label: Text, default: V, **common: Unpack[Common]) -> None:
        self.key = key
        self.label = label
        self.default = default
        self.help = common.get("help")
        self.place = common.get("place", "main")
        self.widget = common.get("widget", self.widget)
        self.required = common.get("required", False)
        self.always = common.get("always", self.required)
        self.unless = common.get("unless")
        self.shown = common.get("shown")
        self.proposed = common.get("proposed")

    def parse(self, raw: Json, path: str) -> V:
        raise NotImplementedError

    def dump(self, value: V) -> Json:
        """The JSON that `parse` reads back as `value`."""
        return value

    def check(self, value: V, context: Any, path: str) -> None:
        if self.unless and value != self.default and (reason := self.unless(context)):
            text = T(
                "« {label} » ne s’applique pas ({reason}) : retirez ce champ.",
                "“{label}” does not apply ({reason}): remove it.",
            )
            raise InputError(path, NOT_APPLICABLE, text(label=self.label, reason=reason))

    def stocked(self, raw: Json, lookup: Lookup) -> Json:
        """Unchecked JSON, with each row of a table in it as `lookup` gives it."""
        return raw

    def has_rules(self) -> bool:
        """Whether `check` can refuse anything."""
        return self.unless is not None

    @property
    def checks_default(self) -> bool:
        """Whether `check` can refuse even the default value."""
        return False

    @property
    def proposes(self) -> bool:
        return self.proposed is not None

    def propose(self, value: V, context: Any, path: str) -> None:
        """For a form's reader, after `check`: refuse an empty field with its proposal, which `settle` then fills in."""
        if self.proposed and value is None and (instead := self.proposed(context)) is not None:
            raise InputError(path, "missing", missing(path, self.label).text, instead)

    def visible(self, context: Any) -> bool:
        return (
            self.place != "none"
            and not (self.unless and self.unless(context))
            and (not self.shown or self.shown(context))
        )

    def control(self, value: V, context: Any, path: str, lang: Lang) -> dict[str, Any]:
        """What a page needs to draw the field."""
        drawn = {"path": path, "widget": self.widget, "label": self.label.render(lang), "place": self.place}
        return drawn | {"value": self.dump(value), "active": int(value != self.default), "help": say(self.help, lang)}

    def schema(self) -> dict[str, Any]:
        return {"title": self.label.render("en")} | ({"description": self.help.render("en")} if self.help else {})


class Integer(Field[int | None]):
    """A whole number. `among` lists the only values allowed, and `bounds` narrows the range by context."""

    widget = "number"

    def __init__(
        self,
        key: str,
        label: Text,
        low: int,
        high: int,
        default: int | None = 0,
        *,
        among: Sequence[int] = (),
        bounds: Callable[[Any], tuple[int, int]] | None = None,
        **common: Unpack[Common],
    ) -> None:
        super().__init__(key, label, default, **common)
        self.low, self.high, self.among, self.bounds = low, high, among, bounds

    def parse(self, raw: Json, path: str) -> int:
        if type(raw) is not int:
            if not (isinstance(raw, float) and raw.is_integer()):
                raise wrong_type(path, raw, T("un nombre entier", "a whole number"))
            raw = int(raw)
        if not self.low <= raw <= self.high:
            raise out_of_range(path, raw, self.low, self.high)
        if self.among and raw not in self.among:
            text = T(
                "{value} n’est pas prévu. Choisissez parmi : {among}.",
                "{value} is not provided for. Choose among: {among}.",
            )
            raise InputError(path, "out_of_range", text(value=raw, among=self.among))
        return int(raw)

    def has_rules(self) -> bool:
        return bool(self.unless or self.bounds)

    @property
    def checks_default(self) -> bool:
        return self.bounds is not None

    def check(self, value: int | None, context: Any, path: str) -> None:
        super().check(value, context, path)
        if self.bounds and value is not None:
            low, high = self.bounds(context)
            if not low <= value <= high:
                raise InputError(path, FORBIDDEN, out_of_range(path, value, low, high).text, max(low, min(high, value)))

    def control(self, value: int | None, context: Any, path: str, lang: Lang) -> dict[str, Any]:
        drawn = super().control(value, context, path, lang)
        if self.among:
            options = [{"id": step, "label": ("+" if step > 0 else "") + number(step, lang)} for step in self.among]
            return drawn | {"widget": "select", "options": options}
        low, high = self.bounds(context) if self.bounds else (self.low, self.high)
        return drawn | {"min": low, "max": high}

    def schema(self) -> dict[str, Any]:
        limits: dict[str, Any] = (
            {"enum": list(self.among)} if self.among else {"minimum": self.low, "maximum": self.high}
        )
        return super().schema() | {"type": "integer"} | limits


class Measure(Field[float | None]):
    """A quantity that may have decimals, such as a distance."""

    widget = "number"

    def __init__(self, key: str, label: Text, high: int, default: float | None = 0, **common: Unpack[Common]) -> None:
        super().__init__(key, label, default, **common)
        self.low, self.high = 0, high

    def parse(self, raw: Json, path: str) -> float:
        if type(raw) not in (int, float):
            raise wrong_type(path, raw, T("un nombre", "a number"))
        if not 0 <= raw <= self.high:
            raise out_of_range(path, raw, 0, self.high)
        return int(raw) if raw == int(raw) else float(raw)

    def control(self, value: float | None, context: Any, path: str, lang: Lang) -> dict[str, Any]:
        return super().control(value, context, path, lang) | {"min": 0, "max": self.high, "decimal": True}

    def schema(self) -> dict[str, Any]:
        return super().schema() | {"type": "number", "minimum": 0, "maximum": self.high}


class Flag(Field[bool]):
    widget = "flag"

    def __init__(self, key: str, label: Text, default: bool = False, **common: Unpack[Common]) -> None:
        super().__init__(key, label, default, **common)

    def parse(self, raw: Json, path: str) -> bool:
        if not isinstance(raw, bool):
            raise wrong_type(path, raw, T("true ou false", "true or false"))
        return raw

    def schema(self) -> dict[str, Any]:
        return super().schema() | {"type": "boolean"}


class Words(Field[str]):
    """One line of the user's own text."""

    widget = "text"

    def __init__(
        self, key: str, label: Text, default: str = "", longest: int = MAX_NAME, **common: Unpack[Common]
    ) -> None:
        super().__init__(key, label, default, **common)
        self.longest = longest

    def parse(self, raw: Json, path: str) -> str:
        if not isinstance(raw, str):
            raise wrong_type(path, raw, T("un texte", "a text"))
        if len(raw) > self.longest:
            raise too_large(path, self.longest, T("caractères", "characters"))
        if _UNPRINTABLE.search(raw):
            raise wrong_type(
                path, raw, T("une seule ligne, sans caractère de contrôle", "one line, with no control character")
            )
        return raw

    def schema(self) -> dict[str, Any]:
        return super().schema() | {"type": "string", "maxLength": self.longest}


class Throw(Field[Dice | None]):
    """A dice expression, with dice few enough for exact odds to come at once."""

    widget = "text"

    def __init__(self, key: str, label: Text, default: str | None = "0", **common: Unpack[Common]) -> None:
        super().__init__(key, label, None if default is None else read_dice(default, key), **common)

    def parse(self, raw: Json, path: str) -> Dice:
        if not isinstance(raw, str):
            raise wrong_type(path, raw, T('des dés entre guillemets, comme "2d6+1"', 'dice in quotes, such as "2d6+1"'))
        dice = read_dice(raw, path)
        if sum(map(abs, dice.sides)) > MAX_ALL_SIDES:
            unit = T("faces en tout, soit 100d20 ou 20d100", "sides in all, as in 100d20 or 20d100")
            raise too_large(path, MAX_ALL_SIDES, unit)
        return dice

    def dump(self, value: Dice | None) -> Json:
        return None if value is None else str(value)

    def schema(self) -> dict[str, Any]:
        return super().schema() | {"type": "string"}
