"""Bilingual text, rendered only when it is wanted.

Both languages stand side by side in the source, so neither can be missing and the wheel needs no compile step.
Templates use `str.format` names with these specs: `{n:+}` signs a number, `{n:s}` is a plural's "s", and
`{n:one|many}` picks a word by the number. Write plain spaces: French no-break spaces are added on rendering.
Write "de {who}" plainly too: it is elided or contracted to suit the value, as in "d’Éon" and "du défenseur".
"""

import re
import unicodedata
from functools import lru_cache
from typing import Any, Literal

Lang = Literal["fr", "en"]
LANGUAGES: tuple[Lang, ...] = ("fr", "en")
NBSP = "\u00a0"

_SLOT = re.compile(r"\{(\w+)(?::([^{}]*))?\}")
_OF_SLOT = re.compile(r"\bde \{(\w+)\}")
_CONTRACTED = {"le": "du", "les": "des"}
_FRENCH_SPACE = re.compile(r" (?=[:;?!%»])|(?<=«) ")


class Text:
    """A French and an English template. Calling it binds values: `T("{n} m", "{n} m")(n=3)`."""

    __slots__ = ("en", "fr", "values")

    def __init__(self, fr: str, en: str | None = None, values: dict[str, Any] | None = None) -> None:
        self.fr = fr
        self.en = fr if en is None else en
        self.values = values

    def __call__(self, **values: Any) -> "Text":
        return Text(self.fr, self.en, {**self.values, **values} if self.values else values)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Text) and (self.fr, self.en, self.values) == (other.fr, other.en, other.values)

    def __hash__(self) -> int:
        return hash(self.fr)

    def __repr__(self) -> str:
        return f"Text({self.render('en')!r})"

    def render(self, lang: Lang) -> str:
        values = self.values
        if not values:
            return _french(self.fr, False) if lang == "fr" else self.en
        written, slots = _slots(self.fr if lang == "fr" else self.en, lang)
        for name, spec, after in slots:
            written += (_fill(values[name], spec, lang) if spec else say(values[name], lang)) + after
        return written


T = Text


def verbatim(words: str) -> Text:
    """A user's own words, the same in both languages and never read as a template."""
    return Text("{words}", None, {"words": words})


def joined(parts: Any, separator: Text | str = ", ") -> Text:
    """Texts, rows or numbers, one after the other."""
    values = {f"p{index}": part for index, part in enumerate(parts)}
    glue = separator if isinstance(separator, Text) else Text(separator)
    slots = [f"{{{name}}}" for name in values]
    return Text(glue.fr.join(slots), glue.en.join(slots), values)


OR = T(" ou ", " or ")
AND = T(" et ", " and ")


def say(value: Any, lang: Lang) -> str:
    """Render a text, a table row (by its label), a number, a list of those, or a user's string as it is."""
    if isinstance(value, Text):
        return value.render(lang)
    if isinstance(value, str):
        return value
    if isinstance(value, int | float):
        return number(value, lang)
    if hasattr(value, "label"):
        return say(value.label, lang)
    return "" if value is None else ", ".join(say(item, lang) for item in value)


def number(value: float, lang: Lang, decimals: int | None = None) -> str:
    """A number with a true minus sign, and the language's separators."""
    if decimals is None and type(value) is int and 0 <= value < 1000:
        return str(value)
    written = f"{value:,}" if decimals is None else f"{value:,.{decimals}f}"
    if lang == "fr":
        written = written.replace(",", "\u202f").replace(".", ",")
    return written.replace("-", "−")


def percent(part: float, whole: float, lang: Lang) -> str:
    """A chance for display. Only a certainty reads 100 and only an impossibility reads 0."""
    unit = f"{NBSP}%" if lang == "fr" else "%"
    if 0 < part * 1000 < whole:
        return f"<{NBSP}{number(0.1, lang)}{unit}"
    if 0 < (whole - part) * 1000 < whole:
        return f">{NBSP}{number(99.9, lang)}{unit}"
    tenths = int((part * 2000 + whole) // (2 * whole))
    return number(tenths / 10, lang, 1 if tenths % 10 else 0) + unit


def fold(words: str) -> str:
    """The form in which names are compared: no case, no accents, single spaces."""
    plain = unicodedata.normalize("NFKD", words.casefold().replace("œ", "oe").replace("’", "'"))
    return " ".join("".join(letter for letter in plain if not unicodedata.combining(letter)).split())


@lru_cache(maxsize=4096)
def _french(template: str, filled: bool) -> str:
    return _FRENCH_SPACE.sub(NBSP, _OF_SLOT.sub(r"{\1:de}", template) if filled else template)


@lru_cache(maxsize=4096)
def _slots(template: str, lang: Lang) -> tuple[str, tuple[tuple[str, str, str], ...]]:
    """What comes first, then each slot's name and spec with what follows it."""
    first, *rest = _SLOT.split(_french(template, True) if lang == "fr" else template)
    return first, tuple(zip(rest[::3], rest[1::3], rest[2::3], strict=True))


def _of(words: str) -> str:
    article, _, rest = words.partition(" ")
    if rest and article.lower() in _CONTRACTED:
        return f"{_CONTRACTED[article.lower()]} {rest}"
    return ("d’" if fold(words[:1]).startswith(("a", "e", "i", "o", "u", "æ")) else "de ") + words


def _fill(value: Any, spec: str, lang: Lang) -> str:
    if spec == "de":
        return _of(say(value, lang))
    if spec == "+":
        return ("+" if value >= 0 else "") + number(value, lang)
    one, many = ("", "s") if spec == "s" else spec.split("|")
    return many if (abs(value) >= 2 if lang == "fr" else abs(value) != 1) else one
