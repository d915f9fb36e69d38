"""A table of cells, and the limits within which a reader fills one."""

from dataclasses import dataclass, field

from ..core.errors import too_large
from ..core.text import T, Text
from .text import tidied

MAX_TABLES = 100
MAX_ROWS = 10_000
MAX_COLUMNS = 1000
MAX_CHARACTERS = 5_000_000
MAX_CELLS = 500_000
"""In a whole file. Cells that a merge covers count, and so do empty ones on the left of a value."""

Place = tuple[int, int]
"""A row and a column, as indexes into `Table.rows`: the user's A1 is (0, 0)."""


@dataclass
class Table:
    title: str = ""
    """A sheet's name, or a wiki table's caption, or else the heading above it."""
    rows: list[list[str]] = field(default_factory=list)
    """Plain text. Empty rows are kept, so that `rows[0]` is the user's row 1, and no row ends with an empty cell."""
    headers: set[Place] = field(default_factory=set)
    """The cells that the markup calls headers."""
    merged: dict[Place, Place] = field(default_factory=dict)
    """Each cell that only repeats the value of a merged cell, with that cell."""
    doubts: dict[Place, Text] = field(default_factory=dict)
    """Cells whose text may not be what was typed, such as `4/7` turned into a date, with the cause and the way out."""
    hidden: bool = False
    """A hidden sheet is named, and has no rows."""

    def written(self, row: int) -> list[str]:
        """A row without what merges repeat in it."""
        return trimmed(["" if (row, at) in self.merged else text for at, text in enumerate(self.rows[row])])

    def is_banner(self, row: int) -> bool:
        """Whether the row is a single cell merged across columns, as a title or a sub-heading is."""
        origins = [self.merged.get((row, at), (row, at)) for at, text in enumerate(self.rows[row]) if text]
        return len(origins) > 1 and len(set(origins)) == 1


def trimmed(row: list[str]) -> list[str]:
    while row and not row[-1]:
        row.pop()
    return row


class Tables:
    """The tables of one file, as a reader fills them."""

    def __init__(self) -> None:
        self._tables: list[Table] = []
        self._merges: list[tuple[Table, Place, int, int]] = []
        self._cells = self._characters = 0

    def add(self, title: str, hidden: bool = False) -> Table:
        if len(self._tables) == MAX_TABLES:
            raise too_large("file", MAX_TABLES, T("feuilles ou tableaux", "sheets or tables"))
        self._tables.append(Table(tidied(title).strip(), hidden=hidden))
        return self._tables[-1]

    def count(self, cells: int, characters: int = 0) -> None:
        self._cells += cells
        self._characters += characters
        if self._characters > MAX_CHARACTERS:
            raise too_large("file", MAX_CHARACTERS, T("caractères", "characters"))
        if self._cells > MAX_CELLS:
            raise too_large("file", MAX_CELLS, T("cellules, fusionnées comprises", "cells, merged ones included"))

    def put(self, table: Table, place: Place, text: str, doubt: Text | None = None) -> None:
        self.count(0, len(text))
        if text := tidied(text).strip():
            self._set(table, place, text, doubt)

    def merge(self, table: Table, place: Place, height: int, width: int) -> None:
        if height > 1 or width > 1:
            self._merges.append((table, place, height, width))

    def finished(self) -> list[Table]:
        """A merge stops where the values do: a title is often merged across the whole sheet."""
        widths = {id(table): max(map(len, table.rows), default=0) for table in self._tables}
        for table, origin, height, width in self._merges:
            top, left = origin
            if top < len(table.rows) and left < len(table.rows[top]) and (text := table.rows[top][left]):
                rows = range(top, min(top + height, len(table.rows)))
                columns = range(left, min(left + width, widths[id(table)]))
                for place in ((row, column) for row in rows for column in columns if (row, column) != origin):
                    self.count(0, len(text))
                    self._set(table, place, text, table.doubts.get(origin))
                    table.merged[place] = origin
                    if origin in table.headers:
                        table.headers.add(place)
        return self._tables

    def _set(self, table: Table, place: Place, text: str, doubt: Text | None) -> None:
        row, column = place
        if row >= MAX_ROWS:
            raise too_large("file", MAX_ROWS, T("lignes", "rows"))
        if column >= MAX_COLUMNS:
            raise too_large("file", MAX_COLUMNS, T("colonnes", "columns"))
        table.rows += [[] for _ in range(len(table.rows), row + 1)]
        cells = table.rows[row]
        self.count(max(1, column + 1 - len(cells)))
        cells += [""] * (column + 1 - len(cells))
        cells[column] = text
        if doubt:
            table.doubts[place] = doubt
