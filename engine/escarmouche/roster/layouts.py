"""Whichever way a table or a text lays its fighters out, a table with one to a row."""

from collections.abc import Sequence
from typing import NamedTuple

from ..calculator.packs import Shelf
from ..core.errors import too_large
from ..core.text import T
from ..documents import Table, Template
from ..documents.table import MAX_COLUMNS, trimmed
from ..fight.records import Rules
from .blocks import Block, Entry, blocks_in, table_of
from .columns import columns_of
from .headers import MAX_ABOVE, Header, Laid, find_header

_MOST_GROUPS = 3
"""Columns before the labels."""


class Layout(NamedTuple):
    table: Table
    header: Header | None
    """None if no fighter is there."""

    @property
    def score(self) -> int:
        return self.header.score if self.header else 0


def merit(rules: Rules, table: Table) -> tuple[int, ...]:
    header = find_header(rules, table)
    return max(header.merit if header else (), _by_column(rules, table)[1])


def laid_out(rules: Rules, table: Table, packs: Shelf | None, text: str | None = None) -> Layout:
    """One fighter to a row, one to a column, or stat blocks. `text` is what a CSV table was split from."""
    header = find_header(rules, table)
    across = Layout(table, header if header and header.name is not None else None)
    left, down = _by_column(rules, table)
    if across.header and across.score > 1 and (across.header.name == left or down <= across.header.merit):
        return across
    if down > (1, True) and down[1]:
        return _headed(rules, _turned(rules, table, left))
    if text is None and (len(table.rows) > MAX_COLUMNS or any(len(row) > 2 for row in table.rows)):
        return across
    lines = ["\t".join(table.written(at)) for at in range(len(table.rows))] if text is None else text.split("\n")
    blocks = _headed(rules, table_of(blocks_in(rules, lines, packs), table.title))
    return blocks if blocks.score >= max(2, header.score if header else 0) else across


def infoboxes(rules: Rules, templates: Sequence[Template]) -> Layout:
    """The templates that have a name among their parameters."""
    blocks = []
    for template in templates:
        given = {key: value for key, value in template.parameters.items() if value and not key.isdecimal()}
        if (name := next((key for key in given if _is_name(rules, key)), None)) and len(given) > 1:
            blocks.append(Block(given.pop(name), 0, [Entry(key, value, 0) for key, value in given.items()]))
    found = _headed(rules, table_of(blocks, ""))
    return found if found.score > 1 else found._replace(header=None)


def _headed(rules: Rules, table: Laid) -> Layout:
    header = find_header(rules, Table(rows=table.rows[:1]))
    return Layout(table, header if header and header.name is not None else None)


def _is_name(rules: Rules, title: str) -> bool:
    heading = columns_of(rules).heading(title)
    return bool(heading and heading.columns[0].path == "name")


def _titles(rules: Rules, rows: list[list[str]], left: int) -> list[str]:
    """An empty corner stands for “Nom”."""
    titles = [row[left] if len(row) > left else "" for row in rows]
    first = next((at for at, row in enumerate(rows) if len(row) > left + 1), None)
    if first is not None and not titles[first] and not any(_is_name(rules, title) for title in titles):
        titles[first] = "Nom"
    return titles


def _by_column(rules: Rules, table: Table) -> tuple[int, tuple[int, bool]]:
    """The column of the labels, and its merit as a header. It is the first that is used, or one with “Nom” that
    stands after the labels' groups."""
    rows = table.rows[:MAX_COLUMNS]
    left = min((next(at for at, text in enumerate(row) if text) for row in rows if any(row)), default=0)
    near = (pair for row in rows[:MAX_ABOVE] for pair in enumerate(row[left + 1 : left + 1 + _MOST_GROUPS], left + 1))
    later = sorted({at for at, title in near if title and _is_name(rules, title)})
    return max(((at, _merit_down(rules, rows, at)) for at in (left, *later)), key=lambda found: found[1])


def _merit_down(rules: Rules, rows: list[list[str]], left: int) -> tuple[int, bool]:
    """Names given twice are not one header's."""
    titles = [title for title, row in zip(_titles(rules, rows, left), rows, strict=True) if len(row) > left + 1]
    headings = [heading for title in titles if title and (heading := columns_of(rules).heading(title))]
    return len(set(headings)), sum(heading.columns[0].path == "name" for heading in headings) == 1


def _turned(rules: Rules, table: Table, left: int) -> Laid:
    if len(table.rows) > MAX_COLUMNS:
        raise too_large(
            "file", MAX_COLUMNS, T("lignes, avec un combattant par colonne", "rows, with one fighter to a column")
        )
    rows = [table.written(at) if table.is_banner(at) else row for at, row in enumerate(table.rows)]
    turned = Laid(table.title, [[""] * len(rows) for _ in range(left, max(map(len, rows)))])
    for at, row in enumerate(rows):
        for column, text in enumerate(row[left:]):
            turned.rows[column][at], turned.lines[column, at] = text, at + 1
    turned.rows = [trimmed(row) for row in (_titles(rules, rows, left), *turned.rows[1:])]
    turned.doubts = {(column - left, at): doubt for (at, column), doubt in table.doubts.items()}
    return turned
