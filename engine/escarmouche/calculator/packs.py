"""Packs: rows that a game master or a wiki adds to a game's tables, or corrects in them.

A pack's row is looked up once, at the door: `stocked` writes it out in place of its name. Nothing further on knows of
packs, and what is then stored holds the rows that it uses.
"""

import json
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from .. import games
from ..core.errors import InputError, as_object, missing, quoted, too_large, wrong_type
from ..core.fields import Field, Integer, Json, Words
from ..core.groups import Group, ListOf, below
from ..core.rows import PACK, Rows
from ..core.text import LANGUAGES, Lang, T, Text, fold, say

FORMAT = "escarmouche-pack"
VERSION = 1
MAX_PACKS = 20
MAX_ROWS = 1000
"""In one pack, all tables together."""
MAX_NAMES = 20
CREATURES = "creatures"

NAME = Words("name", T("Nom", "Name"))
_NAMES = ListOf("names", T("Autres noms", "Other names"), NAME, MAX_NAMES)
_VERSION = Integer("version", T("Version"), 1, 2**31)
_HEADER = ("format", "version", "system", "name")
_UNNAMED = "Pack"
_NOT_A_PACK = T(
    "Ce n’est pas un pack : donnez le « pack » que rend read_pack.",
    "This is not a pack: give the “pack” from read_pack.",
)
_NEWER = T(
    "Ce pack vient d’une version plus récente : mettez Escarmouche à jour.",
    "This pack comes from a newer version: update Escarmouche.",
)
_OTHER_GAME = T(
    "Ce pack est pour {theirs}, pas pour {ours} : retirez-le.", "This pack is for {theirs}, not {ours}: remove it."
)


class Stock(NamedTuple):
    """One row of a pack, written out as a sheet would hold it. That of a creature is its sheet."""

    table: str
    written: dict[str, Json]
    names: tuple[str, ...]
    pack: str


def tables_of(system: object) -> Mapping[str, Rows[Any]]:
    """Those that a pack may add to, each before any that refers to it."""
    return {table.key: table for table in games.part(system, "content", "TABLES")}


def corrected(table: Rows[Any], name: str) -> str | None:
    """The built-in row that a pack's row of this name corrects: it bears its id, its label or the rules page's name.

    Any other name, such as “Machette” for the row of swords and axes, makes a new row.
    """
    wanted = fold(name)
    for key, row in table.items():
        own = (key.replace("_", " "), *(say(row, lang) for lang in LANGUAGES), *table.names[key].get("same", ()))
        if wanted in map(fold, own):
            return key
    return None


class Shelf:
    """The rows of some packs, by any of their names. A later row hides an earlier one of the same name."""

    def __init__(self, system: str) -> None:
        self.system, self.tables = system, tables_of(system)
        self._rows: dict[tuple[str, str], Stock] = {}

    def __bool__(self) -> bool:
        return bool(self._rows)

    def __iter__(self) -> Iterator[Stock]:
        return iter([stock for (_, key), stock in self._rows.items() if key == fold(stock.names[0])])

    def __call__(self, table: Rows[Any], raw: Json) -> Json:
        """What stands for a row in a document: a pack's, written out, or else `raw` as it is."""
        if isinstance(raw, dict):
            return table.group.stocked(raw, self)
        stock = self._rows.get((table.key, fold(raw))) if isinstance(raw, str) else None
        if stock is None or (raw in table and stock.written.get("id") != raw and raw not in stock.names):
            return raw
        return stock.written["id"] if stock.written.keys() == {"id"} else stock.written

    def creature(self, raw: Json) -> Json:
        """Likewise for a sheet."""
        stock = self._rows.get((CREATURES, fold(raw))) if isinstance(raw, str) else None
        return stock.written if stock else raw

    def add(self, key: str, raw: Json, pack: str, path: str) -> Stock:
        """Check one row of the table `key`. A correction may give only what it changes."""
        given = dict(as_object(raw, path))
        names = _NAMES.parse(given.pop(_NAMES.key, []), below(path, _NAMES.key))
        name = NAME.parse(given.get(NAME.key, ""), below(path, NAME.key)).strip()
        if not name and "id" not in given:
            raise missing(below(path, NAME.key), NAME.label)
        if key == CREATURES:
            sheet: Group[Any] = games.part(self.system, "round", "ROUND").sheet
            written, own = sheet.dump(sheet.read(sheet.stocked(given, self), path)), [name]
        else:
            written, own = self._row(self.tables[key], given | {PACK.key: pack}, name, path)
        stock = Stock(key, written, (*own, *names), pack)
        self._rows |= {(key, fold(each)): stock for each in stock.names}
        return stock

    def _row(self, table: Rows[Any], given: dict[str, Json], name: str, path: str) -> tuple[Json, list[str]]:
        key = given.get("id") or corrected(table, name)
        if not (isinstance(key, str) and key in table):
            return table.dump(table.parse(table.group.stocked(given, self), path)), [name]
        built_in = table.group.dump(table[key])
        given = built_in | {part: value for part, value in given.items() if part != NAME.key} | {"id": key}
        row = table.parse(table.group.stocked(given, self), path)
        names = [key, *(say(row, lang) for lang in LANGUAGES), *[name] * bool(name)]
        return {"id": key} if table.group.dump(row) == built_in else table.dump(row), names

    def learn(self, field: Field[Any], document: Json) -> None:
        """Take in the packs' rows that a stored document holds, under those that are already here."""

        def note(table: Rows[Any], raw: Json) -> Json:
            if isinstance(raw, dict) and raw.get(PACK.key):
                names = (raw["id"], *table.all_names(raw["id"])[:1]) if "id" in raw else (raw.get(NAME.key, ""),)
                stock = Stock(table.key, raw, names, raw[PACK.key])
                self._rows = {(table.key, fold(name)): stock for name in names} | self._rows
            return table.group.stocked(raw, note)

        field.stocked(document, note)

    def options(self, lang: Lang) -> dict[str, list[dict[str, Any]]]:
        """By table, what a menu adds to its own. One that `corrects` a built-in row takes its place."""
        found: dict[str, list[dict[str, Any]]] = {}
        for key, written, names, _ in self:
            if key != CREATURES and PACK.key in written:
                table = self.tables[key]
                more = {"corrects": written["id"]} if "id" in written else {"names": list(names[1:])}
                found.setdefault(key, []).append(table.option(table.parse(written, ""), lang) | more)
        return found


def new_pack(system: str, name: str) -> dict[str, Json]:
    return {"format": FORMAT, "version": VERSION, "system": system, "name": name}


def rows_in(shelf: Shelf, pack: Json, path: str) -> Iterator[tuple[str, Json, str, str]]:
    """Once the pack's header is checked: the arguments of `Shelf.add` for each row, in the order to add them."""
    if as_object(pack, path).get("format") != FORMAT:
        raise InputError(path, "not_a_pack", _NOT_A_PACK)
    if _VERSION.parse(pack.get("version"), below(path, "version")) > VERSION:
        raise InputError(below(path, "version"), "newer_version", _NEWER)
    if (theirs := pack.get("system")) != shelf.system:
        named: Text | str = games.NAMES[theirs] if theirs in tuple(games.NAMES) else quoted(theirs)
        raise InputError(below(path, "system"), "forbidden", _OTHER_GAME(theirs=named, ours=games.NAMES[shelf.system]))
    keys = (*shelf.tables, CREATURES)
    name = NAME.parse(as_object(pack, path, (*_HEADER, *keys)).get("name", ""), below(path, "name")) or _UNNAMED
    listed = {key: _listed(pack.get(key, []), below(path, key)) for key in keys}
    if sum(map(len, listed.values())) > MAX_ROWS:
        raise too_large(path, MAX_ROWS, T("lignes par pack", "rows in a pack"))
    for key, rows in listed.items():
        yield from ((key, raw, name, below(path, f"{key}.{index}")) for index, raw in enumerate(rows))


def _listed(raw: Json, path: str) -> list[Json]:
    if not isinstance(raw, list):
        raise wrong_type(path, raw, T("une liste", "a list"))
    return raw


def read_packs(system: str, packs: Json) -> Shelf:
    """A new shelf of these packs, every row of which must be sound."""
    if len(_listed(packs, "packs")) > MAX_PACKS:
        raise too_large("packs", MAX_PACKS, T("packs"))
    shelf = Shelf(system)
    for index, pack in enumerate(packs):
        for row in rows_in(shelf, pack, f"packs.{index}"):
            shelf.add(*row)
    return shelf


def stocked(scenario: dict[str, Json]) -> dict[str, Json]:
    """A scenario without its `packs`, and with their rows written out. An analysis asks this at each of its steps."""
    group, rest = games.load(scenario["system"]).scenario, {key: scenario[key] for key in scenario if key != "packs"}
    try:
        shelf = _read_once(scenario["system"], json.dumps(scenario["packs"]))
    except (TypeError, ValueError, RecursionError):
        shelf = read_packs(scenario["system"], scenario["packs"])
    found: dict[str, Json] = group.stocked(rest, shelf)
    return found


@lru_cache(maxsize=2)
def _read_once(system: str, packs: str) -> Shelf:
    return read_packs(system, json.loads(packs))
