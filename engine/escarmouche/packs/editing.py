"""Changing a pack: one row through its form, or all those of another pack. Each change gives a new pack."""

from types import SimpleNamespace
from typing import Any

from ..calculator.packs import CREATURES, NAME, Shelf, corrected, rows_in
from ..core.errors import FORBIDDEN, InputError, as_object, missing, unknown
from ..core.fields import Json
from ..core.forms import form
from ..core.groups import Group
from ..core.text import Lang, T, Text, fold
from ..fight.records import keyed, rules_of

CREATURES_LABEL = T("Créatures", "Creatures")

_TAKEN = T(
    "« {name} » est déjà dans ce pack : choisissez un autre nom, ou modifiez cette ligne dans Règles.",
    "“{name}” is already in this pack: choose another name, or edit that row in Rules.",
)
_BUILT_IN = T(
    "« {name} » est déjà dans les règles : choisissez un autre nom, ou corrigez cette ligne dans Règles.",
    "“{name}” is already in the rules: choose another name, or correct that row in Rules.",
)


def labels_of(shelf: Shelf) -> dict[str, Text]:
    """Those of a pack's tables, by key."""
    return {key: table.label for key, table in shelf.tables.items()} | {CREATURES: CREATURES_LABEL}


def group_of(shelf: Shelf, key: Json) -> Group[Any]:
    """What reads one row of the table `key`."""
    if key not in tuple(labels_of(shelf)):
        raise unknown("table", "unknown_id", key, labels_of(shelf))
    return rules_of(shelf.system).sheet if key == CREATURES else shelf.tables[key].group


def name_of(raw: Json) -> str:
    """That of an unchecked row."""
    name = (raw.get(NAME.key) or raw.get("id")) if isinstance(raw, dict) else None
    return name if isinstance(name, str) else ""


def row_form(shelf: Shelf, key: Json, draft: Json, lang: Lang) -> dict[str, Any]:
    """The form of `{"row": …}`, with its name first."""
    whole = Group("", T("Ligne", "Row"), SimpleNamespace, [keyed(group_of(shelf, key), "row", True)])
    drawn = form(whole, draft, lang)[1]
    controls = drawn["controls"][0]["children"] if drawn["controls"][0]["path"] == "row" else drawn["controls"]
    named = [control | {"place": "main"} for control in controls if control["path"] == "row.name"]
    return drawn | {"controls": named + [control for control in controls if control["path"] != "row.name"]}


def put(shelf: Shelf, pack: Json, key: Json, raw: Json, replaces: Json, corrects: bool) -> dict[str, Json]:
    """The `pack` with this row, in place of the one named `replaces`; and the `row` as a sheet would hold it.

    Keys that are no part of such a row, like a fight's own, are left out. It may bear the name of a built-in row only if
    it `corrects`.
    """
    group, given = group_of(shelf, key), as_object(raw, "row")
    value = group.read({part: given[part] for part in given if part in group.fields}, "row")
    if not (name := value.name.strip()):
        raise missing("row.name", NAME.label)
    row = group.dump(value) | {NAME.key: name}
    if key != CREATURES and (built_in := corrected(shelf.tables[key], name)):
        if not corrects:
            raise InputError("row.name", FORBIDDEN, _BUILT_IN(name=name))
        before = shelf.tables[key][built_in]
        changed = [field for part, field in group.fields.items() if getattr(value, part) != getattr(before, part)]
        row = {field.key: field.dump(getattr(value, field.key)) for field in changed} | {NAME.key: name}
    rows = _tables(shelf, pack).get(key, [])
    at = next((index for index, each in enumerate(rows) if name_of(each) == replaces), len(rows))
    if any(fold(name_of(each)) == fold(name) for index, each in enumerate(rows) if index != at):
        raise InputError("row.name", FORBIDDEN, _TAKEN(name=name))
    if at < len(rows) and isinstance(rows[at], dict) and "names" in rows[at]:
        row["names"] = rows[at]["names"]
    after = pack | {key: [*rows[:at], row, *rows[at + 1 :]]}
    _tables(shelf, after)
    return {"pack": after, "row": shelf.add(key, row, pack.get("name", ""), "row").written}


def merged(shelf: Shelf, pack: Json, other: Json, replacing: bool) -> dict[str, Json]:
    """The `pack` with the rows of `other`, how many were `added`, and the names of those that `differ` between them."""
    tables, added, differ = _tables(shelf, pack), 0, []
    for key, rows in _tables(shelf, other).items():
        mine = tables.setdefault(key, [])
        places = {fold(name_of(each)): index for index, each in enumerate(mine)}
        for row in rows:
            at = places.get(fold(name_of(row)))
            if at is None:
                mine.append(row)
                added += 1
            elif mine[at] != row:
                differ.append(name_of(row))
                mine[at] = row if replacing else mine[at]
    return {"pack": pack | _tables(shelf, pack | tables), "added": added, "differ": differ}


def _tables(shelf: Shelf, pack: Json) -> dict[str, list[Json]]:
    """Its unchecked rows, once its header and its size are checked."""
    found: dict[str, list[Json]] = {}
    for key, raw, _, _ in rows_in(shelf, pack, "pack"):
        found.setdefault(key, []).append(raw)
    return found
