"""Which of a game's tables a table of cells adds to, and what each of its columns holds."""

from collections.abc import Sequence
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any, NamedTuple

from .. import games
from ..calculator.packs import CREATURES, NAME, tables_of
from ..core.fields import Field, Words
from ..core.rows import Rows
from ..core.text import T
from ..documents import Table
from ..fight.records import Rules, rules_of
from ..interface.article import Reading
from ..interface.effects import MAX_TEXT
from ..roster.columns import columns_of
from ..roster.spreadsheet import find_header
from ..roster.words import Key, Lexicon, both, key_of, shortened, without_asides

MAX_ABOVE = 10
"""Rows above the header."""
PROSE = "text"
OTHER_NAMES = Words("names", T("Autres noms", "Other names"), longest=MAX_TEXT)

_NAMES = {key_of(name) for name in ("nom", "name")}
_CREATURES = {key_of(name) for name in ("créature", "monstre", "monster", "bestiaire", "bestiary")}
_PROSE = ("effet", "effect", "notes", "texte", "remarques")
_USUAL = {
    "rounds": ("durée", "duration"),
    "turns": ("tours", "turns"),
    "amount": ("tests", "modificateur", "modifier"),
    "when": ("conditions",),
    "names": ("alias", "synonymes"),
}
_SHORTEST = 3
"""Letters of an abbreviation, such as “mag”."""


class Layout:
    """One of a game's tables, as columns. It takes the headers that the roster knows for a sheet's own such row."""

    def __init__(self, rules: Rules, table: Rows[Any], reading: Reading) -> None:
        self.table, self.reading = table, reading
        theirs, own = rules.importing, reading.importing
        holders = [
            column
            for column in columns_of(rules).by_path.values()
            if getattr(getattr(column.chain[-1], "item", column.chain[-1]), "table", None) is table
        ]
        self.leads = {key_of(name) for name in (*both(table.label), table.key, *reading.leads)}
        fields = (*table.group.fields.values(), *own.extra, OTHER_NAMES)
        self.fields: dict[str, Field[Any]] = {each.key: each for each in fields if each.key != NAME.key}
        self._headers: Lexicon[str] = Lexicon()
        self._words: set[str] = set()
        cells = dict(own.cells)
        for key, field in self.fields.items():
            paths = [f"{holder.path}.{key}" for holder in holders]
            for path in theirs.cells.keys() & paths:
                cells.setdefault(key, theirs.cells[path])
            more = [name for path in paths for name in theirs.headers.get(path, ())]
            labels = both(field.label) if field.place != "none" else []
            for rank, names in enumerate(([*own.headers.get(key, ())], labels, [*more, *_USUAL.get(key, ())])):
                self._name(names, key, rank)
            self._name([*shortened(labels), *[key] * bool(labels)], key, 3)
        self.importing = own._replace(values={**theirs.values, **own.values}, cells=cells)

    def _name(self, names: Sequence[str], key: str, rank: int) -> None:
        self._headers.add(map(key_of, names), key, rank)
        self._words.update(*map(key_of, names))

    def keys(self, header: str) -> list[str]:
        """The fields that a header may stand for. Prose comes last: a cell goes to the first that can read it."""
        prose = [PROSE] if PROSE in self.fields and key_of(header) in map(key_of, _PROSE) else []
        for key in (key_of(header), key_of(without_asides(header))):
            if found := self._headers.find(key) or self._spelled_out(key):
                return found + prose
        return prose

    def _spelled_out(self, key: Key) -> list[str]:
        """For a header with one word cut short."""
        cut = [word for word in key if len(word) >= _SHORTEST and word not in self._words]
        whole = [key - {word} | {full} for word in cut for full in sorted(self._words) if full.startswith(word)]
        found = list(dict.fromkeys(each for spelled in whole for each in self._headers.find(spelled)))
        return found if len(found) == 1 else []


class Heading(NamedTuple):
    """`layout` is None for creatures."""

    layout: Layout | None
    row: int
    name: int
    columns: dict[int, list[str]]
    merit: tuple[int, ...]

    @property
    def key(self) -> str:
        return self.layout.table.key if self.layout else CREATURES


@cache
def _layouts(system: str) -> list[Layout]:
    module = f"{games.__name__}.{system}.article"
    readings = import_module(module).READINGS if find_spec(module) else {}
    return [Layout(rules_of(system), table, readings.get(key, Reading())) for key, table in tables_of(system).items()]


def heading_of(system: str, table: Table) -> Heading | None:
    """The header of the names tells which table it is. Under a plain “Nom”, its columns and its title do."""
    title, found = key_of(table.title[:200]), []
    for number, row in enumerate(table.rows[: MAX_ABOVE + 1]):
        if not table.is_banner(number) and len(row) > 1:
            headers = [cell[:200] for cell in row]
            found += [_as_rows(layout, number, headers, title) for layout in _layouts(system)]
            found.append(_as_creatures(rules_of(system), number, headers, title))
    return max(filter(None, found), key=lambda heading: heading.merit, default=None)


def _name_column(headers: list[str], leads: set[Key]) -> tuple[int, bool] | None:
    """Its place, and whether its header says what the rows are."""
    keys = [key_of(without_asides(header)) for header in headers]
    first = next((at for at, key in enumerate(keys) if key), 0)
    for at, key in enumerate(keys):
        if key in _NAMES:
            return at, False
    if any(lead <= keys[first] for lead in leads):
        return first, True
    return next(((at, False) for at, key in enumerate(keys) if key in leads), None)


def _as_rows(layout: Layout, number: int, headers: list[str], title: Key) -> Heading | None:
    if not (name := _name_column(headers, layout.leads)):
        return None
    columns = {at: keys for at, header in enumerate(headers) if at != name[0] and (keys := layout.keys(header))}
    titled = any(lead <= title for lead in layout.leads)
    merit = (len({keys[0] for keys in columns.values()}) + name[1] + titled, name[1], titled, 1, -number)
    return Heading(layout, number, name[0], columns, merit) if columns else None


def _as_creatures(rules: Rules, number: int, headers: list[str], title: Key) -> Heading | None:
    at, said = _name_column(headers, _CREATURES) or (None, False)
    named = [NAME.label.render("fr") if index == at else header for index, header in enumerate(headers)]
    header = find_header(rules, Table(rows=[named]))
    if not header or header.name is None or header.score < 2:
        return None
    titled = any(lead <= title for lead in _CREATURES)
    return Heading(None, number, header.name, {}, (header.score - 1 + said + titled, said, titled, 0, -number))
