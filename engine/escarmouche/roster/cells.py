"""One cell's text, read as the JSON of a field that holds one value."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from ..calculator.packs import Shelf
from ..core.choices import Many
from ..core.errors import InputError, quoted, wrong_type
from ..core.fields import Field, Flag, Integer, Json, Measure
from ..core.rows import Rows
from ..core.text import OR, T, Text, fold, joined
from ..interface.importing import Guess
from .words import Lexicon, both, key_of, shortened

_YES = {"oui", "o", "yes", "y", "vrai", "true", "1", "x", "✓", "✔", "☑"}
_NO = {"non", "n", "no", "faux", "false", "0", "☐"}
_NOTHING = {"aucun", "aucune", "rien", "neant", "sans", "non", "none", "no"}
_DASHES = str.maketrans("−–—‐‑", "-----")
_NUMBER = re.compile(r"([+-]?\d{1,12}(?:[.,]\d{1,20})?(?:e[+-]?\d{1,2})?)(?:%|m|pv|hp|pa|ap|pts?)?", re.ASCII)
_GROUPED = re.compile(r"(?<=\d)[ '](?=\d{3}(?!\d))|(?<!\d) | (?!\d)")
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")
_ITEM = re.compile(r"(?:\([^()]*\)|[^;,|\n])+")
_TERM = r"(?:\d*+[dD])?\d++"
_FIGURE = re.compile(rf"(?:^|[\s:=(]{{1,5}})([+\-−]?{_TERM}(?:\s*+[+\-−]\s*+{_TERM}){{0,9}}+)\s*+%?\)?$")
_LISTED, _SUGGESTED = 8, 3
_MOST_WORDS = 4


def is_blank(text: str) -> bool:
    return not text.translate(_DASHES).strip("- ")


def is_nothing(text: str) -> bool:
    return is_blank(text) or fold(text) in _NOTHING


def one_line(text: str) -> str:
    return " ".join(text.split())


def number_in(text: str) -> float | None:
    """`3`, `+3`, `3,0`, `3E+00`, `65 %`, `1 000`."""
    if text.isascii() and text.isdecimal() and len(text) < 10:
        return int(text)
    plain = unicodedata.normalize("NFKC", text).translate(_DASHES).lower().lstrip("'")
    found = _NUMBER.fullmatch(_GROUPED.sub("", plain))
    if not found:
        return None
    if _THOUSANDS.fullmatch(found[1]):
        doubt = T(
            "{value} peut se lire de deux façons : écrivez-le sans séparateur de milliers, et avec moins de trois décimales.",
            "{value} can be read two ways: write it with no thousands separator, and fewer than three decimals.",
        )
        raise InputError("", "ambiguous", doubt(value=quoted(text)))
    value = float(found[1].replace(",", "."))
    return int(value) if value.is_integer() else value


def split_figure(text: str) -> tuple[str, str]:
    """“Soldat” and “6” for “Soldat 6”, “Soldat (6)” or “Soldat : 6”. The figure may be dice, or absent."""
    found = _FIGURE.search(text)
    return (text[: found.start()], found[1]) if found else (text, "")


def items_in(text: str, is_one: Callable[[str], bool]) -> list[str]:
    """The items of a list. Commas part them too, except inside a name that `is_one` knows, like “Épée, hache”."""
    parts = list(_ITEM.finditer(text))
    items = []
    while parts:
        longest = min(len(parts), _MOST_WORDS)
        spans = ((count, text[parts[0].start() : parts[count - 1].end()]) for count in range(longest, 1, -1))
        count = next((count for count, span in spans if not re.search("[;|\n]", span) and is_one(span)), 1)
        items.append(one_line(text[parts[0].start() : parts[count - 1].end()]))
        del parts[:count]
    return [item for item in items if not is_blank(item)]


class Near(NamedTuple):
    """A refusal's `instead`: the names that may have been meant by these words of a cell."""

    words: str
    names: Sequence[Text]


class _Known(NamedTuple):
    """A table with the packs' rows. The key of one that corrects no built-in row is its name after a plus."""

    rows: dict[str, Any]
    names: Lexicon[str]
    written: dict[str, Json]
    joined: dict[str, list[str]]
    """By each name without its spaces: “Greataxe”."""


class Cells:
    """`synonyms` gives more names for ids. A table's packs' rows are taken from `packs` when it is first needed."""

    def __init__(self, synonyms: Mapping[str, Sequence[str]], packs: Shelf | None = None) -> None:
        self._synonyms, self._packs = synonyms, packs
        self._tables: dict[int, _Known] = {}
        self.guesses: list[Guess] = []

    def read(self, field: Field[Any], text: str) -> Json:
        """None for a cell that says “nothing”."""
        value = self._convert(field, text)
        if value is not None:
            field.parse(value, "")
        return value

    def _convert(self, field: Field[Any], text: str) -> Json:
        rows = getattr(field, "rows", None)
        if isinstance(field, Many):
            items = items_in(text, lambda span: bool(self.named(field.rows, span)))
            return [self._chosen(field.rows, item) for item in items if not is_nothing(item)]
        if isinstance(field, Flag):
            answer = fold(text).rstrip(". ")
            if answer not in _YES | _NO:
                raise wrong_type("", text, T("oui ou non", "yes or no"))
            return answer in _YES
        if isinstance(field, Integer | Measure) and ((number := number_in(text)) is not None or not rows):
            return text if number is None else number
        if isinstance(rows, dict):
            none = getattr(field, "none", None)
            empty = is_nothing(text) or (none and key_of(text) in map(key_of, both(none)))
            return None if empty and not self.named(rows, text) else self._chosen(rows, text)
        if field.schema().get("items", {}).get("type") == "integer":
            words = [] if is_nothing(text) else re.findall(r"[^\s,;/|+]+", text)
            return [int(word) if word.isdecimal() and len(word) < 10 else word for word in words]
        return one_line(text)

    def _chosen(self, rows: Mapping[str, Any], text: str) -> Json:
        key = self.id_in(rows, text)
        if not self.named(rows, text):
            self.guesses.append(read_as(text, self.row(rows, key)))
        return self.written(rows, key)

    def row(self, rows: Mapping[str, Any], key: str) -> Any:
        return self._known(rows).rows[key]

    def written(self, rows: Mapping[str, Any], key: str) -> Json:
        """What a sheet holds for a row: its id, or a pack's row in full."""
        return self._known(rows).written.get(key, key)

    def named(self, rows: Mapping[str, Any], text: str) -> list[str]:
        """The rows that have exactly this name."""
        known = self._known(rows)
        return [text] if text in rows else known.names.find(key_of(text)) or known.joined.get(_unspaced(text), [])

    def id_in(self, rows: Mapping[str, Any], text: str) -> str:
        """The one row that has this name, or else the one whose name has all its words."""
        key = key_of(text)
        found = self.named(rows, text)
        if not found and any(word.isalpha() and len(word) > 2 for word in key):
            found = self._known(rows).names.containing(key)
        if len(found) == 1:
            return found[0]
        if found:
            doubt = T("{value} est ambigu : écrivez {names}.", "{value} is ambiguous: write {names}.")
            names = [self.row(rows, key).label for key in found[:_LISTED]]
            cause = doubt(value=quoted(text), names=joined(map(quote, names), OR))
            raise InputError("", "ambiguous", cause, Near(text, names))
        raise _unknown(self._known(rows), text)

    def _known(self, rows: Mapping[str, Any]) -> _Known:
        if id(rows) not in self._tables:
            known = self._tables[id(rows)] = _Known(dict(rows), Lexicon(), {}, {})
            for key, row in rows.items():
                labels, others = both(row.label), rows.all_names(key) if isinstance(rows, Rows) else ()
                known.names.add(map(key_of, labels), key, 0)
                known.names.add(map(key_of, (key, *others, *self._synonyms.get(key, ()))), key, 1)
                known.names.add(map(key_of, shortened(labels)), key, 2)
                for name in {*map(_unspaced, (*labels, *others))} - {""}:
                    known.joined.setdefault(name, []).append(key)
            if isinstance(rows, Rows):
                self._stock(known, rows)
        return self._tables[id(rows)]

    def _stock(self, known: _Known, rows: Rows[Any]) -> None:
        """A pack's name hides a built-in row's, and a later pack's an earlier one's."""
        for rank, (table, written, names, _) in enumerate(self._packs or (), 1):
            if table == rows.key:
                key = written.get("id", f"+{names[0]}")
                if written.keys() != {"id"}:
                    known.rows[key], known.written[key] = rows.parse(written, ""), written
                known.names.add(map(key_of, names), key, -rank)


def quote(name: Text | str) -> Text:
    return T("« {name} »", "“{name}”")(name=name)


def read_as(text: str, row: Any) -> Guess:
    said = T("{value} est lu comme {name}.", "{value} is read as {name}.")
    return Guess(said(value=quoted(text), name=quote(row.label)))


@lru_cache(maxsize=4096)
def _unspaced(name: str) -> str:
    return re.sub(r"[\W_]", "", fold(name))


def _unknown(known: _Known, text: str) -> InputError:
    """A name that is spelt nearly the same, or else one that the text holds among other words."""
    near = known.names.near(key_of(text[:60])) or known.names.within(key_of(text))
    names = [known.rows[key].label for key in near[:_SUGGESTED] or known.rows]
    if near:
        cause = T("{value} est inconnu. Vouliez-vous dire {names} ?", "{value} is unknown. Did you mean {names}?")
    elif names:
        cause = T("{value} est inconnu. Écrivez par exemple {names}.", "{value} is unknown. Write, say, {names}.")
    else:
        cause = T("{value} est inconnu : ajoutez-le à un pack.", "{value} is unknown: add it to a pack.")
    said = joined(map(quote, names[: 1 if near else _SUGGESTED]))
    return InputError("", "unknown_id", cause(value=quoted(text), names=said), Near(text, names))
