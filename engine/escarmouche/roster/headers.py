"""The row that heads a table of fighters. It may stand below a title."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ..documents.table import Place, Table
from ..fight.records import Rules
from .columns import Heading, columns_of

MAX_ABOVE = 50
"""Rows above the header."""


@dataclass
class Laid(Table):
    """Fighters that the file does not put one to a row."""

    lines: dict[Place, int] = field(default_factory=dict)
    """The file's own row for each cell."""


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
    for number, row in enumerate(rows_of(table, MAX_ABOVE + 1), 1):
        headings = {at: heading for at, title in enumerate(row) if title and (heading := columns.heading(title))}
        header = Header(number, row, headings)
        if header.name is not None and any(above[1:]):
            header = _under_groups(rules, header, above)
        if headings and (not best or header.merit > best.merit):
            best = header
        above = row
    return best


def rows_of(table: Table, most: int | None = None) -> list[list[str]]:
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
