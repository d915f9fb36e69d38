"""A table of fighters, one to a row."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise

from ..calculator.packs import Shelf
from ..core.errors import too_large
from ..core.text import OR, T, Text, fold, joined
from ..documents import Table
from ..fight.records import Rules
from ..interface.importing import Guess
from .cells import is_blank, one_line
from .columns import Column, columns_of
from .entries import MAX_ROSTER
from .fighters import Fighters, Filled, Row
from .found import Cell, Found, Remark
from .headers import Header, Laid, find_header, rows_of
from .subheadings import names_a_side, read_subheadings

__all__ = ["Edits", "Header", "find_header", "read_table", "stated", "surveyed"]

Edits = Mapping[str, str]
"""Texts in place of some cells, by the cell's id: its row, a colon, and its column's index or a path."""
Numbered = list[tuple[int, list[str]]]

_TOTALS = {"total", "totaux", "totals", "somme", "sum", "moyenne", "average", "sous-total", "subtotal"}
_TOO_MANY = T(
    "il y a plus de cellules que d’en-têtes : nommez chaque colonne, ou mettez entre guillemets le texte qui contient "
    "un séparateur.",
    "there are more cells than headers: name every column, or put quotes around text that holds a separator.",
)
_NO_NAME = T("le nom manque : donnez-en un, ou retirez la ligne.", "the name is missing: give one, or remove the row.")
_MERGED = T(
    "ce nom est fusionné sur plusieurs lignes : mettez chaque combattant sur une seule.",
    "this name is merged over several rows: put each fighter on a single one.",
)
_ONLY_A_NAME = T(
    "il n’y a qu’un nom : complétez la ligne, ou retirez-la si c’est un titre.",
    "there is only a name: fill in the row, or remove it if it is a title.",
)
_EMPTY = T(
    "aucun combattant ne suit les en-têtes : mettez-en un par ligne.",
    "no fighter follows the header: put one on each row.",
)


def read_table(
    rules: Rules,
    table: Table,
    header: Header,
    packs: Shelf | None = None,
    edits: Edits | None = None,
    reading: Guess | None = None,
) -> Found:
    """`reading` is that of the whole file, when the table is only a part of it."""
    own = None if reading else surveyed(rules, [(table, header)])
    found = _Table(rules, table, header, packs, edits or {}, reading or own).read()
    found.unread[:0] = stated(own)
    return found


def surveyed(rules: Rules, tables: Iterable[tuple[Table, Header]], edits: Edits | None = None) -> Guess | None:
    """The one reading that these tables take. An edit under its path chooses another."""
    if not rules.importing.survey:
        return None
    cells: dict[str, list[str]] = {}
    for table, header in tables:
        for row in table.rows[header.row : header.row + 2 * MAX_ROSTER]:
            if fold(next(filter(None, row), "")).rstrip(" :") not in _TOTALS:
                for at, heading in header.headings.items():
                    cells.setdefault(heading.columns[0].path, []).extend(row[at : at + 1])
    guess = rules.importing.survey(cells)
    chosen = (edits or {}).get(guess.path) if guess else None
    return guess._replace(value=chosen, safe=False) if guess and chosen in dict(guess.choices) else guess


def stated(reading: Guess | None) -> list[Remark]:
    if not reading or reading.safe:
        return []
    cause = T("{what} : {chosen}.", "{what}: {chosen}.")(what=reading.text, chosen=dict(reading.choices)[reading.value])
    return [Remark(cause, code="guess", cell=Cell(reading.path, reading.value, reading.choices, closed=True))]


def _label(column: Column) -> Text:
    labels = list({field.label.render("fr").rstrip("s"): field.label for field in column.chain}.values())
    return joined(labels, " · ")


class _Table:
    def __init__(
        self, rules: Rules, table: Table, header: Header, packs: Shelf | None, edits: Edits, reading: Guess | None
    ) -> None:
        self.table, self.header, self.edits, self.columns = table, header, edits, columns_of(rules)
        self.found = Found("spreadsheet", rules.game.id)
        self.fighters = Fighters(rules, self.found, packs, reading)
        self.name = header.name or 0
        self.lines = table.lines if isinstance(table, Laid) else None
        self.added: dict[str, dict[str, str]] = {}
        for key, text in edits.items():
            number, _, path = key.partition(":")
            if not path.isdecimal() and path != "heading":
                self.added.setdefault(number, {})[path] = text.strip()

    def read(self) -> Found:
        header, found, rows = self.header, self.found, rows_of(self.table)
        body = [(number, row) for number, row in enumerate(rows, 1) if not all(map(_is_rule, row))]
        below = [(number, row) for number, row in body if number > header.row and row != rows[header.row - 1]]
        if len(below) > MAX_ROSTER:
            raise too_large("file", MAX_ROSTER, T("lignes", "rows"))
        top = self.table.merged.get((header.row - 1, self.name), (header.row - 1, 0))[0] + 1
        above = [(number, row) for number, row in body if number < top]
        titles = self._subheadings(above, below)
        title = T("au-dessus des en-têtes, non lue.", "above the header, not read.")
        found.unread += [Remark(title, number, _first(row)) for number, row in above if number not in titles]
        self._list_columns(below)
        sides = [at for at, heading in header.headings.items() if heading.columns[0].path == "side"]
        given = any(any(row[at : at + 1]) for number, row in below for at in sides if number not in titles)
        guesses, side = read_subheadings(titles, given, self.edits), ""
        for number, row in above + below:
            if guess := guesses.get(number):
                side = titles[number] if guess.value == "side" else ""
                cell = Cell(f"{number}:{guess.path}", guess.value, guess.choices, closed=True)
                found.unread.append(Remark(guess.text, self._line(number), titles[number], "guess", cell=cell))
            elif number > header.row:
                self._row(number, row, side)
        if not (found.fighters or found.problems):
            found.problems.append(Remark(_EMPTY, self._line(header.row), code="empty"))
        return found

    def _line(self, number: int, at: int | None = None) -> int:
        if self.lines is None:
            return number
        return self.lines.get((number - 1, self.name if at is None else at)) or self.lines.get(
            (number - 1, self.name), 1
        )

    def _subheadings(self, above: Numbered, below: Numbered) -> dict[int, str]:
        """Lone texts, no further right than the names, with a fighter under them. The first may be above the header."""

        def title(row: list[str]) -> str:
            first = _first(row)
            lone = sum(map(bool, row)) == 1 and row.index(first) <= self.name and not _is_aside(first, first, True)
            return one_line(first).strip("-—–=*: ") if lone else ""

        last = max((number for number, row in below if sum(map(bool, row)) > 1), default=0)
        titles = {number: text for number, row in below if number < last and (text := title(row))}
        for (number, row), (first, _) in pairwise(above[-1:] + below[:1]):
            if titles and first not in titles and names_a_side(title(row)):
                titles[number] = title(row)
        return titles

    def _list_columns(self, below: Numbered) -> None:
        unknown = T("colonne inconnue, non lue.", "unknown column, not read.")
        if self.lines is not None:
            unknown = T("rubrique inconnue, non lue.", "unknown entry, not read.")
        nameless = T("La colonne {n}, sans en-tête, n’est pas lue.", "Column {n} has no header, and is not read.")
        for at, name in enumerate(self.header.titles):
            if heading := self.header.headings.get(at):
                self.found.columns.append((name, heading.columns[0].path, joined(map(_label, heading.columns), OR)))
            elif name or any(any(row[at : at + 1]) for _, row in below):
                self.found.unread.append(Remark(unknown, None, name) if name else Remark(nameless(n=at + 1)))

    def _filled(self, number: int, row: list[str]) -> Iterator[Filled]:
        for at, heading in self.header.headings.items():
            key = f"{number}:{at}"
            text = self.edits[key].strip() if key in self.edits else row[at] if at < len(row) else ""
            if text and not is_blank(text):
                doubt = None if key in self.edits else self.table.doubts.get((number - 1, at))
                yield Filled(key, self.header.titles[at], heading, text, self._line(number, at), doubt)
        for path, text in self.added.get(str(number), {}).items():
            if text and (added := self.columns.heading(path if "." in path else f"{path}.")):
                yield Filled(f"{number}:{path}", "", added, text, self._line(number))

    def _row(self, number: int, row: list[str], side: str) -> None:
        cells, first, named = list(self._filled(number, row)), _first(row), f"{number}:{self.name}"
        name = next((cell.text for cell in cells if cell.id == named), "")
        about = Remark(_EMPTY, self._line(number), name=one_line(name)[:80], laid=self.lines is not None)
        refuse = self.found.problems.append
        if not cells or _is_aside(name, first, sum(map(bool, row)) == 1):
            self.found.unread.append(Remark(T("ce n’est pas un combattant.", "not a fighter."), about.row, first))
        elif len(row) > len(self.header.titles):
            refuse(about._replace(cause=_TOO_MANY, code="ambiguous"))
        elif not name:
            refuse(about._replace(cause=_NO_NAME, code="missing", cell=Cell(named)))
        elif self.table.merged.get((number - 1, self.name), (number - 1, 0))[0] != number - 1:
            refuse(about._replace(cause=_MERGED, subject=name, code="ambiguous"))
        elif len(cells) == 1:
            refuse(about._replace(cause=_ONLY_A_NAME, subject=name, code="ambiguous"))
        else:
            self.fighters.read(Row(number, about, cells, side))


def _first(row: list[str]) -> str:
    return next(filter(None, row))


def _is_aside(name: str, first: str, alone: bool) -> bool:
    """A total, or a comment."""
    return fold(name or first).rstrip(" :") in _TOTALS or (alone and first.startswith(("#", "//")))


def _is_rule(cell: str) -> bool:
    """Empty, or the dashes under a Markdown table's header."""
    return is_blank(cell.strip(":"))
