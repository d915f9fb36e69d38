"""The rows of one table of cells, as a pack writes them."""

import re
from collections.abc import Iterator
from dataclasses import replace

from ..calculator.packs import NAME, Shelf, corrected
from ..core.errors import InputError
from ..core.fields import Json
from ..core.text import T, Text, fold
from ..documents import Table
from ..fight.records import rules_of
from ..interface.article import Place
from ..roster.cells import is_blank, one_line, quote
from ..roster.columns import Column
from ..roster.found import Found, Remark
from ..roster.rows import Builder, Given
from ..roster.spreadsheet import find_header, read_table
from .headers import OTHER_NAMES, PROSE, Heading, Layout

Numbered = Iterator[tuple[int | None, dict[str, Json]]]

_ROUNDS = re.compile(r"(?<=\d) ?(?:round|rd|tour|turn)s?$", re.IGNORECASE)
_TOTALS = ("total", "totaux", "totals", "moyenne", "average")
_TOTAL = T("c’est un total, non lu.", "a total, not read.")
_EMPTY = T("la colonne {header} est vide, et compte pour {n}.", "the column {header} is empty, and counts as {n}.")
_COLUMN = T("colonne inconnue, non lue.", "unknown column, not read.")
_ABOVE = T("au-dessus des en-têtes, non lue.", "above the header, not read.")
_NAMELESS = T("le nom manque : donnez-en un, ou retirez la ligne.", "the name is missing: give one, or remove the row.")
_ONLY_A_NAME = T("il n’y a qu’un nom, donc rien n’est lu.", "there is only a name, so nothing is read.")
_OVERFLOWS = T(
    "il y a plus de cellules que d’en-têtes : nommez chaque colonne.",
    "there are more cells than headers: name every column.",
)
_PHRASE = T("{phrase} n’est pas compté.", "{phrase} is not counted.")
_ONLY_PROSE = T(
    "son texte est affiché, mais pas compté : mettez ses nombres dans des colonnes.",
    "its text is shown, but not counted: put its numbers in columns.",
)
_NO_SUCH = T(
    "{value} n’est pas un effet connu : ce texte est affiché, mais pas compté. Corrigez le nom, ou mettez-le sous "
    "« Description ».",
    "{value} is no known effect: this text is shown, but not counted. Mend the name, or put it under “Description”.",
)
_IN_COLUMN = T("colonne {header}, {cause}", "column {header}, {cause}")


def creatures_in(shelf: Shelf, table: Table, heading: Heading, found: Found) -> Numbered:
    rules, rows = rules_of(shelf.system), list(table.rows)
    rows[heading.row] = [
        NAME.label.render("fr") if at == heading.name else each for at, each in enumerate(rows[heading.row])
    ]
    table = replace(table, rows=rows)
    if header := find_header(rules, table):
        read = read_table(rules, table, header, shelf)
        found.unread += read.unread + [remark for _, remark in read.defaults]
        found.problems += read.problems
        yield from ((None, fighter["sheet"]) for fighter in read.fighters)


def rows_in(shelf: Shelf, table: Table, heading: Heading, layout: Layout, found: Found) -> Numbered:
    """Each with its number in the table. What is left out is noted in `found`."""
    headers, builder = table.rows[heading.row], Builder(layout.importing, shelf)
    known = (heading.name, *heading.columns)
    found.unread += [Remark(_COLUMN, None, header) for at, header in enumerate(headers) if header and at not in known]
    for index, cells in enumerate(table.rows):
        number, name = index + 1, one_line("".join(cells[heading.name : heading.name + 1]))
        given = {at: cells[at] for at in heading.columns if at < len(cells) and not is_blank(cells[at])}
        if cells == headers or all(is_blank(cell.strip(":")) for cell in table.written(index)):
            continue
        if index < heading.row:
            found.unread.append(Remark(_ABOVE, number, next(filter(None, cells))))
        elif table.is_banner(index) or not given:
            found.unread.append(Remark(_ONLY_A_NAME, number, next(filter(None, cells))))
        elif fold(name).rstrip(" :") in _TOTALS:
            found.unread.append(Remark(_TOTAL, number, name))
        elif is_blank(name):
            found.problems.append(Remark(_NAMELESS, number, code="missing"))
        elif len(cells) > len(headers):
            found.problems.append(Remark(_OVERFLOWS, number, name, "ambiguous"))
        else:
            row, before, doubts = {NAME.key: name}, len(found.problems), list[Text]()
            builder.cells.guesses.clear()
            for at, text in given.items():
                try:
                    if doubt := table.doubts.get((index, at)):
                        raise InputError("", "ambiguous", doubt)
                    if _fill(row, layout, builder, heading.columns[at], text) == PROSE != heading.columns[at][0]:
                        doubts.append(_NO_SUCH(value=quote(one_line(text)[:80])))
                except InputError as error:
                    cause = _IN_COLUMN(header=quote(headers[at][:80]), cause=error.text)
                    found.problems.append(Remark(cause, number, name, error.code))
            if len(found.problems) == before:
                if row.keys() != {NAME.key, PROSE} and not _corrects(layout, name):
                    found.unread += [Remark(text, number, name) for text in doubts]
                found.unread += [Remark(guess.text, number, name, "guess") for guess in builder.cells.guesses]
                for at, (key, *_) in heading.columns.items():
                    field = layout.fields[key]
                    needed = field.always and type(field.default) is int and not _corrects(layout, name)
                    if needed and not any(cells[at : at + 1]):
                        found.unread.append(
                            Remark(_EMPTY(header=quote(headers[at][:80]), n=field.default), number, name)
                        )
                place = Place(fold(table.title), fold(headers[heading.name]), lambda name: _corrects(layout, name), [])
                yield from ((number, each) for each in _finished(layout, row, place, number, found))


def _corrects(layout: Layout, name: str) -> bool:
    return corrected(layout.table, name) is not None


def _fill(row: dict[str, Json], layout: Layout, builder: Builder, keys: list[str], text: str) -> str:
    """Gives the key that took the cell."""
    key, given = keys[0], Given()
    field = layout.fields[key]
    try:
        given.put(Column(key, (field,)), 1, _ROUNDS.sub("", text) if key == "rounds" else text)
        value = builder.build(field, given.inside[key], key)
    except InputError:
        if len(keys) == 1:
            raise
        return _fill(row, layout, builder, keys[1:], text)
    if key == OTHER_NAMES.key:
        value = [name for name in map(str.strip, re.split("[,;]", value)) if name]
    # A game's own reader of a number may also set its neighbours.
    values = value if isinstance(value, dict) and field.widget == "number" else {key: value}
    for part, each in values.items():
        if each is not None and row.setdefault(part, each) != each:
            twice = T(
                "deux colonnes donnent cette valeur : n’en gardez qu’une.", "two columns give this value: keep one."
            )
            raise InputError(key, "ambiguous", twice)
    return key


def _finished(layout: Layout, row: dict[str, Json], place: Place, number: int, found: Found) -> list[dict[str, Json]]:
    name = row[NAME.key]
    if row.keys() == {NAME.key, PROSE}:
        if _corrects(layout, name):
            # The rules already count what it describes.
            return [{NAME.key: name}]
        found.unread.append(Remark(_ONLY_PROSE, number, name))
    rows = layout.reading.finish(row, place) if layout.reading.finish else [row]
    found.unread += [Remark(_PHRASE(phrase=quote(phrase[:80])), number, name) for phrase in place.unread]
    if review := layout.importing.review:
        guesses = [guess for each in rows if not _corrects(layout, each[NAME.key]) for guess in review(each)]
        found.unread += [Remark(guess.text, number, "", "guess") for guess in guesses if not guess.safe]
    return rows
