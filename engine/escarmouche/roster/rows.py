"""The cells of one row, put together as a sheet's JSON. A refusal's `field` is the path of a column, and its
`position` the number of a list's item."""

import re
from typing import Any

from ..calculator.packs import Shelf
from ..core.choices import Choice, Entry
from ..core.errors import InputError, quoted, too_large, wrong_type
from ..core.fields import Field, Integer, Json, Throw
from ..core.groups import Group, ListOf, below
from ..core.text import T
from ..interface.importing import Guess, Importing
from .cells import Cells, is_nothing, items_in, one_line, quote, read_as, split_figure
from .columns import Column, all_numbers, lead_of
from .words import without_asides

MAX_CELL = 2000

_FAILED = re.compile(r"#(?:[A-Z]+/?0?[!?]|N/A)|Err:\d+|NaN")
_TWICE = T(
    "Cette valeur est donnée deux fois, différemment : n’en gardez qu’une.",
    "This value is given twice, differently: keep one.",
)


class Given:
    """What a row says of a field: its own cell, and those of the fields or the numbered items inside it."""

    def __init__(self, text: str = "") -> None:
        self.text = text
        self.inside: dict[Any, Given] = {}

    def put(self, column: Column, item: int, text: str) -> None:
        if len(text) > MAX_CELL:
            raise too_large(column.path, MAX_CELL, T("caractères", "characters"))
        if _FAILED.fullmatch(text):
            cause = T(
                "{value} est une erreur de calcul : corrigez la cellule dans le tableur.",
                "{value} is a calculation error: mend the cell in the spreadsheet.",
            )
            raise InputError(column.path, "wrong_type", cause(value=quoted(text)))
        given = self
        for field in column.chain:
            given = given.inside.setdefault(field.key, Given())
            if isinstance(field, ListOf):
                given, item = given.inside.setdefault(item, Given()), 1
        given.say(text, column.path)

    def say(self, text: str, path: str) -> None:
        if self.text not in ("", text):
            raise InputError(path, "ambiguous", _TWICE)
        self.text = text

    def tell(self, key: str, text: str, path: str) -> None:
        if text:
            self.inside.setdefault(key, Given()).say(text, path)


class Builder:
    def __init__(self, importing: Importing, packs: Shelf | None = None) -> None:
        self.importing = importing
        self.cells = Cells(importing.values, packs)
        self.skipped: dict[str, list[str]] = {}
        """By the path of an optional list, the names that were left out of it."""

    def build(self, field: Field[Any], given: Given, path: str) -> Json:
        """What had to be guessed is added to `cells.guesses`."""
        guesses, before = self.cells.guesses, len(self.cells.guesses)
        try:
            value = self._build(field, given, path)
        except InputError as error:
            if not error.field.startswith(path):
                error.field = path
            raise
        if len(guesses) > before:
            guesses[before:] = [guess._replace(path=guess.path or path) for guess in guesses[before:]]
        return value

    def _build(self, field: Field[Any], given: Given, path: str) -> Json:
        if isinstance(field, ListOf):
            items = []
            for number, slot in sorted(given.inside.items()):
                try:
                    items += self._items(field, slot, path)
                except InputError as error:
                    raise error.at(number) from None
            return [item for item in items if item is not None]
        return self._one(field, given, path)

    def _items(self, field: ListOf, slot: Given, path: str) -> list[Json]:
        if (own := self._own(slot, path)) is not None:
            return list(own)
        texts = self.split(field.item, slot.text)
        if path in self.importing.optional and not slot.inside:
            texts = [found for text in texts if not is_nothing(text) and (found := self._as_listed(path, text))]
        if len(texts) > field.most:
            raise too_large(path, field.most, T("éléments", "items"))
        if len(texts) > 1 and slot.inside:
            text = T(
                "{value} en nomme plusieurs, et les autres colonnes ne disent pas lequel elles décrivent : faites "
                "des colonnes numérotées, comme « {item} 1 » et « {item} 2 ».",
                "{value} names several, and the other columns do not say which they describe: make numbered "
                "columns, such as “{item} 1” and “{item} 2”.",
            )
            raise InputError(path, "ambiguous", text(value=quoted(slot.text), item=field.item.label))
        if slot.inside:
            slot.text = "".join(texts)
            return [self._plain(field.item, slot, path)]
        return [self._plain(field.item, Given(text), path) for text in texts if not is_nothing(text)]

    def split(self, item: Field[Any], text: str) -> list[str]:
        """The text of each such item that a cell lists."""
        rows = getattr(lead_of(item) if isinstance(item, Group) else item, "rows", None)
        return items_in(text, lambda span: rows is not None and self._names(rows, span))

    def _as_listed(self, path: str, text: str) -> str | None:
        """The row that it names, unless it gives dice of its own. A plain number may be a degree or a level."""
        rows, (name, figure) = self.importing.optional[path], split_figure(text)
        exact = self.cells.named(rows, text)
        if "d" in figure.lower() and not exact:
            return text
        found = exact or self.cells.named(rows, without_asides(name)) or self._loosely(rows, text)
        if len(found) != 1:
            self.skipped.setdefault(path, []).append(text)
            return None
        row = self.cells.row(rows, found[0])
        if not exact:
            self.cells.guesses.append(read_as(text, row))
        return found[0] if found[0] in rows else str(row.name)

    def _names(self, rows: Any, text: str) -> bool:
        return bool(self.cells.named(rows, text) or self.cells.named(rows, split_figure(text)[0]))

    def _own(self, given: Given, path: str) -> Json:
        reader = self.importing.cells.get(path)
        value = reader(given.text) if reader and given.text else None
        if isinstance(value, Guess):
            self.cells.guesses.append(value)
            return value.value
        return value

    def _one(self, field: Field[Any], given: Given, path: str) -> Json:
        own = self._own(given, path)
        if own is None:
            return self._plain(field, given, path)
        if isinstance(field, Group) and isinstance(own, dict):
            return own | self._members(field, given, path)
        return own

    def _plain(self, field: Field[Any], given: Given, path: str) -> Json:
        if isinstance(field, Group):
            self._spread(field, given, path)
            return self._members(field, given, path) or None
        if isinstance(field, Entry) and field.custom:
            return self._entry(field, field.custom, given, path)
        return self.cells.read(field, given.text)

    def _members(self, group: Group[Any], given: Given, path: str) -> dict[str, Json]:
        built = {key: self.build(group.fields[key], part, below(path, key)) for key, part in given.inside.items()}
        return with_neighbours(group.fields, built)

    def _spread(self, group: Group[Any], given: Given, path: str) -> None:
        """Hand a group's own cell over to the fields inside it."""
        text, lead = one_line(given.text), lead_of(group)
        if lead is None:
            if all_numbers(group) and not is_nothing(text):
                self._spread_numbers(group, given, path)
            return
        rows: Any = getattr(lead, "rows", None)
        if text and not (rows is not None and self.cells.named(rows, text)):
            name, figure = split_figure(text)
            key = self.importing.figures.get(path) if figure.isdecimal() else None
            key = key or (None if isinstance(lead, Entry) else _figure_key(group, figure, rows is not None))
            if figure and key and (key not in given.inside or not name):
                given.tell(key, figure, path)
                text = name
        given.tell(lead.key, text, path)
        named = given.inside.get(lead.key)
        unlisted = isinstance(lead, Choice) and lead.none and named and not self.cells.named(rows, named.text)
        if named and unlisted and "name" in group.fields and given.inside.keys() - {lead.key, "name"}:
            given.tell("name", given.inside.pop(lead.key).text, path)

    def _spread_numbers(self, group: Group[Any], given: Given, path: str) -> None:
        for item in items_in(given.text, lambda span: False):
            name, figure = split_figure(item)
            if not (name and figure):
                example = T("un nom et un nombre, comme « {name} 3 »", "a name and a number, such as “{name} 3”")
                raise wrong_type(path, item, example(name=next(iter(group.fields.values())).label))
            given.tell(self.cells.id_in(group.fields, name), figure, path)

    def _entry(self, field: Entry, custom: Group[Any], given: Given, path: str) -> Json:
        """A row of the table, unless typed values depart from it."""
        name, figure = one_line(given.text), ""
        if not self.cells.named(field.rows, name):
            name, figure = split_figure(name)
        key = _figure_key(custom, figure, False) if figure else None
        # The 45 of “Colt 45” is part of the name, and that of “Colt (45)” is not.
        bare = figure.isdecimal() and one_line(given.text) == f"{name} {figure}"
        if (
            not key
            or (name and self._loosely(field.rows, given.text))
            or (bare and not self.cells.named(field.rows, name))
        ):
            name, key = one_line(given.text), None
        if key:
            given.tell(key, figure, path)
        typed = self._members(custom, given, path)
        if not typed:
            return self._listed(field, custom, name)
        listed = self.cells.named(field.rows, name)
        if len(listed) == 1:
            row = self.cells.row(field.rows, listed[0])
            figures = custom.dump(row)
            if custom.parse(figures | typed, path) == custom.parse(figures, path):
                return self.cells.written(field.rows, listed[0])
            if key:
                text = T(
                    "{value} est ambigu, car la table donne autre chose à {row} : mettez ce nombre dans sa propre "
                    "colonne, comme {column}.",
                    "{value} is ambiguous, as the table gives {row} something else: put this number in a column of "
                    "its own, such as {column}.",
                )
                column = quote(custom.fields[key].label)
                raise InputError(path, "ambiguous", text(value=quoted(given.text), row=quote(row.label), column=column))
            typed = figures | typed
        elif (not name or is_nothing(name)) and not any(typed.values()):
            return None
        return ({"name": name} if name and "name" in custom.fields else {}) | typed

    def _loosely(self, rows: Any, text: str) -> list[str]:
        try:
            return [self.cells.id_in(rows, text)]
        except InputError:
            return []

    def _listed(self, field: Entry, custom: Group[Any], name: str) -> Json:
        try:
            return self.cells.read(field, name) if name else None
        except InputError as error:
            figure = "1d6" if _figure_key(custom, "1d6", False) else "3"
            key = _figure_key(custom, figure, False)
            if error.code != "unknown_id" or not key:
                raise
            text = T(
                "{cause} Hors table, écrivez « {example} », ou ajoutez la colonne « {entry} · {column} ».",
                "{cause} If no table lists it, write “{example}”, or add the column “{entry} · {column}”.",
            )
            example = f"{name[:60]} ({figure})"
            cause = text(cause=error.text, example=example, entry=field.label, column=custom.fields[key].label)
            raise InputError("", error.code, cause, error.instead) from None


def with_neighbours(fields: dict[str, Field[Any]], built: dict[str, Json]) -> dict[str, Json]:
    """A number's own reader may give the values beside it too."""
    found = dict(built)
    for key, value in built.items():
        if isinstance(value, dict) and isinstance(fields[key], Integer):
            found |= {key: None} | {other: part for other, part in value.items() if other == key or other not in built}
    return {key: value for key, value in found.items() if value is not None}


def _figure_key(group: Group[Any], figure: str, dice_only: bool) -> str | None:
    """The field that a figure after a name fills: the first dice for dice, and for a number the first figure of all."""
    figures = [field for field in group.fields.values() if isinstance(field, Integer | Throw)]
    if "d" in figure.lower():
        return next((field.key for field in figures if isinstance(field, Throw)), None)
    return figures[0].key if figures and isinstance(figures[0], Integer) and not dice_only else None
