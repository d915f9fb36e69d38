"""The columns that a game's sheet offers, and the headers that name them."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from ..core.choices import Choice, Entry
from ..core.fields import Field, Integer
from ..core.groups import Group, ListOf, below
from ..core.text import LANGUAGES, Lang, fold
from ..fight.records import Rules
from .entries import JOINING
from .words import Key, Lexicon, both, key_of, shortened, without_asides

_USUAL: dict[str, Sequence[str]] = {
    "name": ("personnage", "perso", "PNJ", "PJ", "adversaire", "combattant", "nom du personnage", "nom du PNJ",
             "character", "character name", "NPC", "opponent", "fighter", "combatant"),
    "side": ("équipe", "faction", "team"),
    "played": ("joué", "played"),
    "count": ("quantité", "qté", "nb", "effectif", "quantity", "qty", "copies"),
}  # fmt: skip
_LIST_POSITION = re.compile(r"(?<=\.)\d+(?=\.|$)")
_NUMBERED = re.compile(r" ([0-9]{1,3})(?= ·|$)")


class Column(NamedTuple):
    path: str
    chain: tuple[Field[Any], ...]
    """The fields from the sheet down to this one, without lists' items and entries' typed forms."""

    @property
    def listed(self) -> bool:
        return any(isinstance(field, ListOf) for field in self.chain)


class Heading(NamedTuple):
    """What a header stands for: one column, or several that its cells must tell apart."""

    columns: tuple[Column, ...]
    item: int = 1
    """Which item of a list."""


def members(field: Field[Any]) -> dict[str, Field[Any]]:
    """The fields inside a group, inside a list's item or inside an entry's typed form."""
    if isinstance(field, ListOf):
        return members(field.item)
    if isinstance(field, Entry):
        return field.custom.fields if field.custom else {}
    return field.fields if isinstance(field, Group) else {}


def lead_of(group: Group[Any]) -> Field[Any] | None:
    """The field that names a record: a first choice, or else its name."""
    first = next(iter(group.fields.values()), None)
    if isinstance(first, Choice | Entry):
        return first
    return next((field for field in group.fields.values() if isinstance(field, Entry)), group.fields.get("name"))


def all_numbers(group: Group[Any]) -> bool:
    return all(isinstance(field, Integer) for field in group.fields.values())


class Columns:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        sheet = rules.sheet.fields
        self.fields = {field.key: field for field in (*sheet.values(), *rules.importing.extra)}
        self.joining = {field.key: field for field in JOINING if field.key not in self.fields}
        self.by_path = {column.path: column for column in self._walk(self.fields | self.joining, "", ())}
        self._names: Lexicon[Column] = Lexicon()
        for column in self.by_path.values():
            self._name(column)
        spelled = ((column, lang) for column in reversed(self.by_path.values()) for lang in LANGUAGES)
        self._in_full = {fold(_in_full(column, lang, 0)): column for column, lang in spelled}
        self.heading = lru_cache(maxsize=4096)(self._heading)

    def _walk(self, fields: dict[str, Field[Any]], path: str, chain: tuple[Field[Any], ...]) -> Iterator[Column]:
        for key, field in fields.items():
            column = Column(below(path, key), (*chain, field))
            whole = not isinstance(field, Group) or lead_of(field) or all_numbers(field)
            if whole or column.path in self.rules.importing.cells:
                yield column
            yield from self._walk(members(field), column.path, column.chain)

    def _name(self, column: Column) -> None:
        """A header is the field's name, with those of any fields above it. The fewer it leaves out, the better."""
        self._names.add(map(key_of, self.rules.importing.headers.get(column.path, ())), column, -1)
        self._names.add(map(key_of, _USUAL.get(column.path, ())), column, 0.9)
        names = self._spellings(column.path, column.chain[-1])
        path = column.path
        for field in reversed(column.chain[:-1]):
            path = path.rpartition(".")[0]
            above = self._spellings(path, field)
            names = [(key, rank + 1) for key, rank in names] + [
                (key | more, rank + 0.01) for key, rank in names for more in {more for more, _ in above}
            ]
        for key, rank in names:
            self._names.add([key], column, rank)

    def _spellings(self, path: str, field: Field[Any]) -> list[tuple[Key, float]]:
        labels, item = both(field.label), both(field.item.label) if isinstance(field, ListOf) else []
        ranked = (
            (0.5, shortened(labels + item)),
            (0.2, item),
            (0.1, [field.key]),
            (0.0, [*labels, *self.rules.importing.headers.get(path, ())]),
        )
        return list({key_of(name): rank for rank, names in ranked for name in names}.items())

    def _heading(self, header: str) -> Heading | None:
        header = header[:200]
        path = _LIST_POSITION.sub("", header).replace("..", ".").rstrip(".")
        if "." in header and path in self.by_path:
            position = _LIST_POSITION.search(header)
            return Heading((self.by_path[path],), int(position[0]) + 1 if position else 1)
        numbered = _NUMBERED.search(header)
        if "·" in header and (whole := self._in_full.get(fold(_NUMBERED.sub("", header, 1)))):
            return Heading((whole,), int(numbered[1]) if numbered and whole.listed else 1)
        for key in (key_of(header), key_of(without_asides(header))):
            if found := self._names.find(key):
                return Heading(tuple(found))
            numbers = [word for word in key if word.isdecimal()]
            if len(numbers) == 1 and (nth := self._nth(self._names.find(key - {*numbers, "n", "no"}), int(numbers[0]))):
                return nth
        return None

    def _nth(self, columns: list[Column], number: int) -> Heading | None:
        if listed := [column for column in columns if column.listed]:
            return Heading(tuple(listed), number)
        others = {column: other for column in columns if (other := self.further(column))}
        if not (others and number):
            return None
        return Heading(tuple(others)) if number == 1 else Heading(tuple(others.values()), number - 1)

    def further(self, column: Column) -> Column | None:
        """For a column about what is in hand, the same about the others that are carried."""
        top = column.chain[0].key
        other = self.rules.importing.further.get(top)
        return self.by_path.get(other + column.path.removeprefix(top)) if other else None

    def header(self, column: Column, lang: Lang, item: int = 0) -> str:
        """The shortest header that names this column and no other."""
        labels: list[str] = []
        for field in column.chain:
            numbered = isinstance(field, ListOf) and item
            labels.append(f"{field.item.label.render(lang)} {item}" if numbered else field.label.render(lang))  # type: ignore[attr-defined]
        labels = [
            label for index, label in enumerate(labels) if not any(key_of(label) <= key_of(up) for up in labels[:index])
        ]
        spelled = [" · ".join(labels[:1] + labels[start:]) for start in range(len(labels), 0, -1)]
        for header in [*[labels[-1]] * (not column.listed), *spelled, _in_full(column, lang, item)]:
            if self.heading(header) == Heading((column,), item or 1):
                return header
        keys = (
            f"{field.key}.{item - 1}" if isinstance(field, ListOf) and item else field.key for field in column.chain
        )
        return ".".join(keys) + ("" if len(column.chain) > 1 else ".")


def _in_full(column: Column, lang: Lang, item: int) -> str:
    """Every label from the sheet down. Written so, word order tells apart what the same words could not."""
    numbers = (f" {item}" if isinstance(field, ListOf) and item else "" for field in column.chain)
    return " · ".join(field.label.render(lang) + number for field, number in zip(column.chain, numbers, strict=True))


@cache
def columns_of(rules: Rules) -> Columns:
    return Columns(rules)
