"""A game's tables of content, read from its data files by the same field descriptions as a user's input.

In JSON a row is its id, if it is built in. Any other is written out in full, with the name of its `pack` and, if it
corrects a built-in row, that one's `id`. So a sheet, a fight or a link holds the rows that it uses, and needs no pack.
"""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar
from zlib import crc32

from .errors import unknown
from .fields import Json, Lookup, Words
from .groups import Group, below
from .text import LANGUAGES, Lang, T, Text, say

R = TypeVar("R")
Names = dict[str, list[str]]
"""The other names that people use for a row, by language. Those under "same" are the rules page's own."""

PACK = Words("pack", T("Pack"))
_ID = Words("id", T("Identifiant", "Id"))
_ORIGIN = (_ID.key, PACK.key)


def data_rows(module: str, key: str) -> Iterator[tuple[str, Text, Names, dict[str, Json]]]:
    """The id, the label, the other names and the rest of each row of `data/<key>.json`, beside the file `module`."""
    for raw in json.loads((Path(module).parent / "data" / f"{key}.json").read_bytes()):
        yield raw.pop("id"), Text(**raw.pop("label")), raw.pop("names", {}), raw


class Rows(dict[str, R]):
    """The built-in rows by id. Any other row stands for itself, so `rows[chosen]` is a row either way.

    `group` reads a row's values. A row is a named tuple that also has an `id`, a `title` and, if packs may add to the
    table, a `pack` and a `name`. `own` are the keys that only a data file gives. `module` is the `__file__` beside the
    folder `data`, or None for a table with no built-in row.
    """

    def __init__(self, key: str, label: Text, group: Group[R], module: str | None, own: Sequence[str] = ()) -> None:
        self.key, self.label, self.group, self._own = key, label, group, own
        self.open = hasattr(group.default, PACK.key)
        self._refers = any(getattr(field, "table", None) is not None for field in group.fields.values())
        self.names: dict[str, Names] = {}
        for row_id, title, self.names[row_id], raw in data_rows(module, key) if module else ():
            given = {name: raw.pop(name) for name in own if name in raw}
            row: Any = group.parse(raw, f"{key}.{row_id}")
            self[row_id] = row._replace(id=row_id, title=title, **given)

    def __missing__(self, row: Any) -> R:
        if isinstance(row, str):
            raise KeyError(row)
        return row  # type: ignore[no-any-return]

    def key_of(self, row: Any) -> Any:
        """What stands for a row in a `Choice`: its id if it is built in, or else itself."""
        return row.id if self.get(row.id) == row else row

    def all_names(self, row_id: str) -> list[str]:
        """Its label and its other names, in both languages."""
        labels = [say(self[row_id], lang) for lang in LANGUAGES]
        return labels + [name for names in self.names[row_id].values() for name in names]

    def parse(self, raw: dict[str, Json], path: str) -> R:
        """A row that is written out."""
        row: Any = self.group.parse({key: value for key, value in raw.items() if key not in _ORIGIN}, path)
        if PACK.key in raw:
            row = row._replace(pack=PACK.parse(raw[PACK.key], below(path, PACK.key)))
        if _ID.key in raw:
            here = below(path, _ID.key)
            if not row.pack:
                raise unknown(here, "unknown_key", _ID.key, self.group.fields)
            if (built_in := self.get(_ID.parse(raw[_ID.key], here))) is None:
                raise unknown(here, "unknown_id", raw[_ID.key], self)
            row = row._replace(**{name: getattr(built_in, name) for name in ("id", "title", *self._own)})
        return row  # type: ignore[no-any-return]

    def stocked(self, raw: Json, lookup: Lookup) -> Json:
        """As `lookup` gives it. A built-in row that names one that a pack corrects is then that pack's too."""
        found = lookup(self, raw)
        if not (self._refers and isinstance(found, str) and found in self):
            return found
        written = self.group.stocked(self.group.dump(self[found]), lookup)
        parts = [part for value in written.values() for part in (value if isinstance(value, list) else [value])]
        packs = [part[PACK.key] for part in parts if isinstance(part, dict) and PACK.key in part]
        return written | {_ID.key: found, PACK.key: packs[0]} if packs else found

    def dump(self, row: Any) -> dict[str, Json]:
        origin = {key: getattr(row, key) for key in _ORIGIN if getattr(row, key)} if row.pack else {}
        return {**self.group.dump(row), **origin}

    def option(self, row: Any, lang: Lang) -> dict[str, Any]:
        """In a menu, a row that is not built in. Choosing it `sets` its JSON, and its id changes with its values."""
        written = self.dump(row)
        drawn = {"id": f"+{crc32(json.dumps(written, sort_keys=True).encode()):x}", "label": say(row, lang)}
        return drawn | {"hint": say(getattr(row, "hint", None), lang), "family": row.pack, "sets": written}

    def schema(self) -> dict[str, Any]:
        found = self.group.schema()
        found["properties"] |= {PACK.key: PACK.schema()} | ({_ID.key: {"enum": list(self)}} if self else {})
        return found
