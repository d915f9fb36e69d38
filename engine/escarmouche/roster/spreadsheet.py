"""A table of fighters, one to a row, under a header that may stand below a title."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..calculator.packs import Shelf
from ..core.errors import NOT_APPLICABLE, InputError, too_large
from ..core.fields import Json
from ..core.forms import value_at
from ..core.text import OR, T, Text, fold, joined
from ..documents import Table
from ..fight.records import Rules
from .cells import is_blank, quote
from .columns import Column, Heading, columns_of
from .entries import MAX_ROSTER, entry_of
from .found import Found, Remark
from .rows import Builder, Given

MAX_ABOVE = 50
"""Rows above the header."""

_TOTALS = {"total", "totaux", "totals", "somme", "sum", "moyenne", "average", "sous-total", "subtotal"}
_POSITION = re.compile(r"\.\d+")

Titles = dict[tuple[str, int], str]
"""Headers, by path and by item of a list."""


class Header(NamedTuple):
    row: int
    titles: list[str]
    headings: dict[int, Heading]

    @property
    def score(self) -> int:
        return len(set(self.headings.values()))

    @property
    def merit(self) -> tuple[int, bool]:
        return self.score, self.name is not None

    @property
    def name(self) -> int | None:
        return next((at for at, heading in self.headings.items() if heading.columns[0].path == "name"), None)


def find_header(rules: Rules, table: Table) -> Header | None:
    """The row that names the most columns."""
    columns, best = columns_of(rules), None
    above: list[str] = []
    for number, row in enumerate(_rows(table, MAX_ABOVE + 1), 1):
        headings = {at: heading for at, title in enumerate(row) if title and (heading := columns.heading(title))}
        header = Header(number, row, headings)
        if header.name is not None and any(above[1:]):
            header = _under_groups(rules, header, above)
        if headings and (not best or header.merit > best.merit):
            best = header
        above = row
    return best


def _rows(table: Table, most: int | None = None) -> list[list[str]]:
    """A title merged across a row is said once, and a row that merges merely pass through is empty."""
    if not table.merged:
        return table.rows[:most]
    pairs = ((row, table.written(at), table.is_banner(at)) for at, row in enumerate(table.rows[:most]))
    return [row if written and not banner else written for row, written, banner in pairs]


def _under_groups(rules: Rules, header: Header, above: list[str]) -> Header:
    """A merged cell above some headers, such as “Armure” over “Physique” and “Magique”, is part of each."""
    group, titles, headings = "", list(header.titles), dict(header.headings)
    for at, title in enumerate(header.titles):
        group = (above[at] if at < len(above) else "") or group
        if (
            group not in ("", title)
            and title
            and at != header.name
            and (heading := columns_of(rules).heading(f"{group} {title}"))
        ):
            titles[at], headings[at] = f"{group} {title}", heading
    return header._replace(titles=titles, headings=headings)


def read_table(rules: Rules, table: Table, header: Header, packs: Shelf | None = None) -> Found:
    return _Table(rules, table, header, packs).read(_rows(table))


def _label(column: Column) -> Text:
    labels = list({field.label.render("fr").rstrip("s"): field.label for field in column.chain}.values())
    return joined(labels, " · ")


class _Table:
    def __init__(self, rules: Rules, table: Table, header: Header, packs: Shelf | None) -> None:
        self.rules, self.table, self.header, self.columns = rules, table, header, columns_of(rules)
        self.packs, self.builder = packs, Builder(rules.importing, packs)
        self.found = Found("spreadsheet", rules.game.id)

    def read(self, rows: list[list[str]]) -> Found:
        header, found = self.header, self.found
        body = [(number, row) for number, row in enumerate(rows, 1) if not all(map(_is_rule, row))]
        below = [(number, row) for number, row in body if number > header.row and row != rows[header.row - 1]]
        if len(below) > MAX_ROSTER:
            raise too_large("file", MAX_ROSTER, T("lignes", "rows"))
        title = T("au-dessus des en-têtes, non lue.", "above the header, not read.")
        top = self.table.merged.get((header.row - 1, header.name or 0), (header.row - 1, 0))[0] + 1
        found.unread += [Remark(title, number, next(filter(None, row))) for number, row in body if number < top]
        for at, name in enumerate(header.titles):
            if heading := header.headings.get(at):
                found.columns.append((name, heading.columns[0].path, joined(map(_label, heading.columns), OR)))
            elif name or any(row[at : at + 1] not in ([], [""]) for _, row in below):
                cause = T("colonne inconnue, non lue.", "unknown column, not read.")
                nameless = T(
                    "La colonne {n}, sans en-tête, n’est pas lue.", "Column {n} has no header, and is not read."
                )
                found.unread.append(Remark(cause, None, name) if name else Remark(nameless(n=at + 1)))
        for number, row in below:
            self._row(number, row)
        if not (found.fighters or found.problems):
            cause = T(
                "aucun combattant ne suit les en-têtes : mettez-en un par ligne.",
                "no fighter follows the header: put one on each row.",
            )
            found.problems.append(Remark(cause, header.row, code="empty"))
        return found

    def _row(self, number: int, row: list[str]) -> None:
        header, found = self.header, self.found
        cells = {at: row[at] for at in header.headings if at < len(row) and not is_blank(row[at])}
        first, name = next(filter(None, row)), cells.get(header.name or 0, "")
        alone = sum(map(bool, row)) == 1
        if not cells or fold(name or first).rstrip(" :") in _TOTALS or (alone and first.startswith(("#", "//"))):
            found.unread.append(Remark(T("ce n’est pas un combattant.", "not a fighter."), number, first))
        elif len(row) > len(header.titles):
            cause = T(
                "il y a plus de cellules que d’en-têtes : nommez chaque colonne, ou mettez entre guillemets le texte "
                "qui contient un séparateur.",
                "there are more cells than headers: name every column, or put quotes around text that holds a separator.",
            )
            found.problems.append(Remark(cause, number, code="ambiguous"))
        elif not name:
            cause = T(
                "le nom manque : donnez-en un, ou retirez la ligne.",
                "the name is missing: give one, or remove the row.",
            )
            found.problems.append(Remark(cause, number, code="missing"))
        elif self.table.merged.get((number - 1, header.name or 0), (number - 1, 0))[0] != number - 1:
            cause = T(
                "ce nom est fusionné sur plusieurs lignes : mettez chaque combattant sur une seule.",
                "this name is merged over several rows: put each fighter on a single one.",
            )
            found.problems.append(Remark(cause, number, name, "ambiguous"))
        elif len(cells) == 1:
            cause = T(
                "il n’y a qu’un nom : complétez la ligne, ou retirez-la si c’est un titre.",
                "there is only a name: fill in the row, or remove it if it is a title.",
            )
            found.problems.append(Remark(cause, number, name, "ambiguous"))
        else:
            self._fighter(number, cells)

    def _fighter(self, number: int, cells: dict[int, str]) -> None:
        given, titles, before = Given(), {}, len(self.found.problems)
        for at, text in cells.items():
            heading = self.header.headings[at]
            try:
                if doubt := self.table.doubts.get((number - 1, at)):
                    raise InputError("", "ambiguous", doubt)
                column = self._column(heading, text)
                titles[column.path, heading.item] = self.header.titles[at]
                given.put(column, heading.item, text)
            except InputError as error:
                self.found.refuse(error, number, self.header.titles[at])
        built, fields = {}, self.columns.fields | self.columns.joining
        for key, part in given.inside.items():
            try:
                if (value := self.builder.build(fields[key], part, key)) is not None:
                    built[key] = value
            except InputError as error:
                self.found.refuse(error, number, _title(error, titles))
        if len(self.found.problems) == before:
            try:
                self.found.fighters.append(self._entry(number, built, titles))
            except InputError as error:
                self.found.refuse(error, number, _title(error, titles))

    def _entry(self, number: int, built: dict[str, Json], titles: Titles) -> Json:
        """A value that the rest of the row makes pointless is left out, and the preview says so."""
        joining = {key: built.pop(key) for key in self.columns.joining if key in built}
        finish = self.rules.importing.finish
        sheet = finish(built) if finish else built
        if self.packs:
            sheet = self.rules.sheet.stocked(sheet, self.packs)
        while True:
            try:
                return entry_of(self.rules, sheet, joining)
            except InputError as error:
                above, _, key = error.field.rpartition(".")
                record = value_at(sheet, above)
                if error.code != NOT_APPLICABLE or not isinstance(record, dict) or record.pop(key, None) is None:
                    raise
                self.found.unread.append(Remark(error.text, number, _title(error, titles)))

    def _column(self, heading: Heading, text: str) -> Column:
        """Of the columns that share a header, the one that can read this cell; the inner one if both can."""
        if len(heading.columns) == 1:
            return heading.columns[0]
        able = [column for column in heading.columns if self._reads(column, text)]
        able = [column for column in able if not any(other.path.startswith(f"{column.path}.") for other in able)]
        if len(able) > 1:
            raise _ambiguous([self._spelled(column) for column in able])
        return (able or heading.columns)[0]

    def _spelled(self, column: Column) -> Text:
        return T("{fr}", "{en}")(fr=self.columns.header(column, "fr"), en=self.columns.header(column, "en"))

    def _reads(self, column: Column, text: str) -> bool:
        given, top = Given(), column.chain[0]
        try:
            given.put(column, 1, text)
            self.builder.build(top, given.inside[top.key], top.key)
        except InputError:
            return False
        return True


def _title(error: InputError, titles: Titles) -> str:
    """The header of the column that a refusal is about, if the row fills it."""
    path, position = _POSITION.sub("", error.field), _POSITION.search(error.field)
    item = int(position[0][1:]) + 1 if position else error.position or 1
    related = [key for key in titles if f"{path}.".startswith(f"{key[0]}.") or key[0].startswith(f"{path}.")]
    return titles[min(related, key=lambda key: (key[1] != item, key[0] != path))] if related else ""


def _is_rule(cell: str) -> bool:
    """Empty, or the dashes under a Markdown table's header."""
    return is_blank(cell.strip(":"))


def _ambiguous(headers: Sequence[Text]) -> InputError:
    text = T("Cet en-tête est ambigu : écrivez {names}.", "This header is ambiguous: write {names}.")
    return InputError("", "ambiguous", text(names=joined(map(quote, headers), OR)))
