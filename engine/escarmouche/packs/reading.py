"""A pack from a document. A bad row is set aside and named, and the rest is kept."""

from typing import Any

from ..calculator.packs import CREATURES, MAX_ROWS, NAME, Shelf, new_pack
from ..core.errors import InputError, too_large
from ..core.fields import Json
from ..core.reading import load_json
from ..core.text import Lang, T, fold
from ..documents import Table, tables_of, text_of
from ..documents.text import is_json, is_workbook
from ..roster.found import Found, Remark
from .editing import labels_of, name_of
from .headers import heading_of
from .shelving import shelve
from .tables import creatures_in, rows_in

MAX_REMARKS = 200

_UNNAMED = "Pack"
_NOT_OURS = T(
    "ses en-têtes ne sont pas ceux d’un pack, donc rien n’y est lu.",
    "its headers are not those of a pack, so nothing is read there.",
)
_NOTHING = T(
    "Aucune ligne n’a été lue. Un pack a des tableaux de : {tables}, avec une ligne d’en-têtes, et le nom en premier.",
    "No row was read. A pack has tables of: {tables}, with a row of headers, and the name first.",
)
_TWICE = T(
    "ce nom est déjà pris plus haut, avec d’autres valeurs : renommez cette ligne, ou retirez-la.",
    "this name is already taken above, with other values: rename this row, or remove it.",
)


def read_pack(data: bytes | str, system: str, name: str, lang: Lang) -> dict[str, Any]:
    """A pack's own JSON keeps its name."""
    shelf, found = Shelf(system), Found("pack")
    pack = new_pack(system, NAME.parse(name, NAME.key).strip() or _UNNAMED)
    if not is_workbook(data) and is_json(text := text_of(data)):
        pack = _from_json(shelf, load_json(text, "file"), found)
    else:
        tables = tables_of(data, lambda table: heading.merit if (heading := heading_of(system, table)) else ())
        _from_tables(shelf, [table for table in tables if table.rows or table.hidden], pack, found)
    if not (shelf or found.problems):
        found.problems.append(Remark(_NOTHING(tables=list(labels_of(shelf).values())), code="empty"))
    return {"pack": pack, "unread": _told(found.unread, lang), "problems": _told(found.problems, lang)}


def _told(remarks: list[Remark], lang: Lang) -> list[dict[str, Any]]:
    more = len(remarks) - MAX_REMARKS
    rest = [Remark(T("… et {n} de plus.", "… and {n} more.")(n=more))] if more > 0 else []
    return [remark.to_json(lang) for remark in remarks[:MAX_REMARKS] + rest]


def _from_json(shelf: Shelf, document: Json, found: Found) -> dict[str, Json]:
    """A pack, or what `read_pack` gave."""
    given = document.get("pack", document) if isinstance(document, dict) else document
    rows, labels = shelve(shelf, given), labels_of(shelf)
    pack, numbers = new_pack(shelf.system, given.get("name") or _UNNAMED), dict.fromkeys(labels, 0)
    for key, raw, outcome in rows:
        numbers[key] += 1
        if isinstance(outcome, InputError):
            name = name_of(raw).encode("utf-8", "replace").decode()
            found.problems.append(Remark(outcome.text, numbers[key], name, outcome.code, labels[key]))
        else:
            pack.setdefault(key, []).append(raw)
    return pack


def _from_tables(shelf: Shelf, tables: list[Table], pack: dict[str, Json], found: Found) -> None:
    """In the game's order of tables, whatever the page's: a creature may hold a weapon that is listed below it."""
    headed = [(number, table, heading_of(shelf.system, table)) for number, table in enumerate(tables, 1)]
    if sum(sum(map(any, table.rows[heading.row + 1 :])) for _, table, heading in headed if heading) > MAX_ROWS:
        raise _too_many()
    order, parts = [None, *shelf.tables, CREATURES], {number: Found("pack") for number, _, _ in headed}
    taken: dict[tuple[str, str], Json] = {}
    for number, table, heading in sorted(headed, key=lambda each: order.index(each[2].key if each[2] else None)):
        part = parts[number]
        if not heading:
            part.unread.append(Remark(_NOT_OURS, None, next((cell for row in table.rows for cell in row if cell), "")))
            continue
        layout = heading.layout
        rows = rows_in(shelf, table, heading, layout, part) if layout else creatures_in(shelf, table, heading, part)
        for at, row in rows:
            name = name_of(row)
            try:
                if (heading.key, fold(name)) not in taken:
                    shelf.add(heading.key, row, pack["name"], "")
                    pack.setdefault(heading.key, []).append(row)
                if taken.setdefault((heading.key, fold(name)), row) != row:
                    raise InputError("", "ambiguous", _TWICE)
            except InputError as error:
                part.refuse(error, at, name)
    if len(taken) > MAX_ROWS:
        raise _too_many()
    for number, table, _ in headed:
        named = T("Tableau « {title} »", "Table “{title}”") if table.title else T("Tableau {n}", "Table {n}")
        where = named(title=table.title[:80], n=number) if table.title or len(tables) > 1 else None
        found.unread += [remark._replace(table=where) for remark in parts[number].unread]
        found.problems += [remark._replace(table=where) for remark in parts[number].problems]


def _too_many() -> InputError:
    return too_large("file", MAX_ROWS, T("lignes par pack", "rows in a pack"))
