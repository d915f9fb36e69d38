"""CSV files, pasted cells and Markdown tables."""

import re
from collections.abc import Callable, Iterator
from itertools import islice

from ..core.errors import too_large
from ..core.text import T
from .table import MAX_COLUMNS, Table, trimmed

SEPARATORS = "\t;,|"
RATED_ROWS = 60

Merit = Callable[[Table], tuple[int, ...]]
"""Rates the first rows of a table."""


def separated(text: str, merit: Merit | None) -> Table:
    starts = {separator: Table(rows=list(islice(rows_of(text, separator), RATED_ROWS))) for separator in SEPARATORS}
    best = max(starts, key=lambda separator: (merit or _split_rows)(starts[separator]))
    rows = list(rows_of(text, best))
    while rows and not rows[-1]:
        rows.pop()
    return Table(rows=rows)


def _split_rows(table: Table) -> tuple[int, ...]:
    return (sum(len(row) > 1 for row in table.rows),)


def rows_of(text: str, separator: str) -> Iterator[list[str]]:
    """Empty rows included, so that rows count as in the spreadsheet.

    Unlike the `csv` module, it keeps quotes that do not enclose a whole cell, as in `"Doc" Martin`, and an unclosed
    one does not swallow the rows below.
    """
    end = re.escape(separator)
    cell = re.compile(rf'(?: *+"((?:[^"]++|"")*+)" *+|([^{end}\n]*+))([{end}\n]|\Z)')
    row: list[str] = []
    for found in cell.finditer(text):
        row.append((found[2] if found[1] is None else found[1].replace('""', '"')).strip())
        if found[3] != separator:
            if len(trimmed(row)) > MAX_COLUMNS:
                raise too_large("file", MAX_COLUMNS, T("colonnes", "columns"))
            yield row
            row = []
