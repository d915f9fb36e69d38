"""The one kind of refusal, and the wordings that every reader shares."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from .text import LANGUAGES, Lang, T, Text, fold

# Codes that a form recovers from by itself, since the value is well formed and may become legal again.
FORBIDDEN = "forbidden"
NOT_APPLICABLE = "not_applicable"


class InputError(ValueError):
    """Input that is refused: `field` is a dotted path, `code` is stable, and `message` gives the cause and the way out.

    `instead` is the nearest value that would be accepted, when there is an obvious one.
    """

    def __init__(self, field: str, code: str, text: Text, instead: Any = None) -> None:
        super().__init__(field, code, text, instead)
        self.field = field
        self.code = code
        self.text = text
        self.instead = instead
        self.position: int | None = None
        self.drawn: dict[str, Any] = {}
        self.lang: Lang = "fr"

    def at(self, position: int) -> "InputError":
        """Say which entry of a list of answers is refused."""
        self.position = position
        return self

    def showing(self, drawn: dict[str, Any]) -> "InputError":
        """Give the keys with which a form's control draws the refused value, rather than the default."""
        self.drawn = drawn
        return self

    @property
    def message(self) -> str:
        cause = self.text.render(self.lang)
        located = T("{field} : {cause}", "{field}: {cause}")(field=self.field, cause=cause)
        # A key that the user sent may hold half a surrogate pair, which no terminal can print.
        return (located.render(self.lang) if self.field else cause).encode("utf-8", "replace").decode()

    def __str__(self) -> str:
        return self.message

    def to_json(self) -> dict[str, str]:
        return {"field": self.field, "code": self.code, "message": self.message}


@contextmanager
def speaking(lang: object) -> Iterator[Lang]:
    """Check a caller's language, and word in it any refusal raised inside."""
    if lang not in LANGUAGES:
        raise unknown("lang", "unknown_id", lang, LANGUAGES)
    try:
        yield lang
    except InputError as error:
        error.lang = lang
        raise


def quoted(value: Any) -> str:
    """A short, printable rendering of something that the user sent."""
    if isinstance(value, dict):
        return "{…}"
    if isinstance(value, list | tuple):
        return "[…]"
    if isinstance(value, int) and abs(value) > 10**40:
        return "…"
    if not (value is None or isinstance(value, str | int | float)):
        return type(value).__name__
    written = json.dumps(value[:60] if isinstance(value, str) else value, ensure_ascii=False)
    return written.encode("utf-8", "replace").decode()


def wrong_type(path: str, value: Any, expected: Text) -> InputError:
    text = T("{value} ne convient pas : indiquez {expected}.", "{value} does not fit: give {expected}.")
    return InputError(path, "wrong_type", text(value=quoted(value), expected=expected))


def out_of_range(path: str, value: Any, low: float, high: float) -> InputError:
    text = T(
        "{value} est hors limites : indiquez un nombre de {low} à {high}.",
        "{value} is out of range: give a number from {low} to {high}.",
    )
    return InputError(path, "out_of_range", text(value=quoted(value), low=low, high=high))


def too_large(path: str, limit: int, unit: Text) -> InputError:
    text = T("C’est trop : gardez au plus {limit} {unit}.", "This is too much: keep at most {limit} {unit}.")
    return InputError(path, "too_large", text(limit=limit, unit=unit))


def missing(path: str, label: Text) -> InputError:
    return InputError(
        path,
        "missing",
        T("Il manque « {label} » : renseignez ce champ.", "“{label}” is missing: fill it in.")(label=label),
    )


def unknown(path: str, code: str, value: Any, known: Iterable[str]) -> InputError:
    """Refuse a key or an id, and suggest the nearest."""
    from difflib import get_close_matches

    names = list(known)
    word = fold(value[:60]).replace(" ", "_").replace("'", "_") if isinstance(value, str) else ""
    near = get_close_matches(word, names, 1, 0.6) or [name for name in names if len(word) > 2 and word in name]
    if near:
        text = T("{value} est inconnu. Vouliez-vous dire « {hint} » ?", "{value} is unknown. Did you mean “{hint}”?")
        return InputError(path, code, text(value=quoted(value), hint=near[0]))
    if not names:
        return InputError(
            path, code, T("{value} est inconnu : retirez-le.", "{value} is unknown: remove it.")(value=quoted(value))
        )
    text = T("{value} est inconnu. Choisissez parmi : {names}.", "{value} is unknown. Choose among: {names}.")
    return InputError(path, code, text(value=quoted(value), names=names))


def as_object(raw: Any, path: str, keys: Any = None) -> dict[str, Any]:
    """`raw`, once it is known to be an object with no other key than `keys`."""
    if not isinstance(raw, dict):
        raise wrong_type(path, raw, T("un objet entre accolades", "an object in braces"))
    for key in raw if keys is not None else ():
        if key not in keys:
            raise unknown(path, "unknown_key", key, keys)
    return raw
