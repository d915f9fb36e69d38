"""The tables of a rendered wiki page, with or without its skin."""

import re
from dataclasses import dataclass, field
from html.parser import HTMLParser

from ..core.errors import InputError, too_large
from ..core.text import T
from .table import MAX_COLUMNS, MAX_ROWS, Place, Table, Tables

MAX_NESTED_TABLES = 10

_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_BREAKS = {"br", "p", "div", "li", "dd", "dt", "hr"}
_NEVER_CLOSED = {"br", "hr", "img", "input", "link", "meta", "wbr", "col", "area", "source"}
_UNSEEN_TAGS = {"script", "style", "nav", "template", "ref", "references", "includeonly", "gallery"}
_UNSEEN_CLASSES = {"reference", "references", "mw-editsection", "navbox", "toc", "sortkey", "noprint", "mw-ref"}
_UNSEEN_STYLE = re.compile(r"display *: *none")
_SPAN = re.compile(r"\s*(\d{1,9})")


@dataclass
class _Open:
    table: Table
    row: int = -1
    column: int = 0
    in_row: bool = False
    free_from: dict[int, int] = field(default_factory=dict)
    """For each column, the first row that no cell above reaches."""
    cell: Place | None = None
    text: list[str] | None = None
    """Of the open cell, or else of the caption."""


class Collector(HTMLParser):
    """Keeps no tree, so nesting costs nothing. A table inside a cell is a table of its own, and no part of that cell."""

    def __init__(self) -> None:
        super().__init__()
        self._tables, self._title = Tables(), ""
        self._open: list[_Open] = []
        self._heading: list[str] | None = None
        self._unseen, self._unseen_depth = "", 0

    def finished(self) -> list[Table]:
        while self._open:
            self._end_cell(self._open.pop())
        return self._tables.finished()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        if self._unseen:
            self._unseen_depth += tag == self._unseen
        elif tag not in _NEVER_CLOSED and tag not in ("td", "th", "tr") and is_unseen(tag, given):
            self._unseen, self._unseen_depth = tag, 1
        elif given.get("id") == "mw-content-text":
            # What came before is the skin's.
            self._tables, self._open = Tables(), []
        elif tag in _HEADINGS:
            self._heading = []
        elif tag in _BREAKS:
            self._write("\n")
        elif tag == "table":
            if len(self._open) == MAX_NESTED_TABLES:
                raise too_large("file", MAX_NESTED_TABLES, T("tableaux imbriqués", "nested tables"))
            self._open.append(_Open(self._tables.add(self._title)))
        elif self._open and tag in ("caption", "tr", "td", "th"):
            top = self._open[-1]
            self._end_cell(top)
            if tag == "caption":
                top.text = []
            elif tag == "tr":
                top.in_row = False
            else:
                self._start_cell(top, tag, given)

    def handle_endtag(self, tag: str) -> None:
        if self._unseen:
            self._unseen_depth -= tag == self._unseen
            self._unseen = self._unseen if self._unseen_depth else ""
        elif tag in _HEADINGS and self._heading is not None:
            self._title, self._heading = " ".join("".join(self._heading).split()), None
        elif tag in _BREAKS:
            self._write("\n")
        elif self._open and tag in ("caption", "td", "th", "tr", "table"):
            self._end_cell(self._open[-1])
            if tag == "tr":
                self._open[-1].in_row = False
            elif tag == "table":
                self._open.pop()

    def handle_data(self, data: str) -> None:
        if not self._unseen:
            self._write(data.replace("\n", " "))

    def _write(self, text: str) -> None:
        if self._heading is not None:
            self._heading.append(text)
        if self._open and (kept := self._open[-1].text) is not None:
            kept.append(text)

    def _start_cell(self, top: _Open, tag: str, given: dict[str, str]) -> None:
        if not top.in_row:
            top.row, top.column, top.in_row = top.row + 1, 0, True
        start = top.column
        while top.free_from.get(top.column, 0) > top.row:
            top.column += 1
        height, width = _span(given.get("rowspan", ""), MAX_ROWS), _span(given.get("colspan", ""), MAX_COLUMNS)
        top.cell, top.text = (top.row, top.column), []
        self._tables.count(top.column - start + width - 1)
        self._tables.merge(top.table, top.cell, height, width)
        top.free_from |= dict.fromkeys(range(top.column, top.column + width), top.row + height)
        top.column += width
        if tag == "th":
            top.table.headers.add(top.cell)

    def _end_cell(self, top: _Open) -> None:
        if top.text is not None and top.cell:
            self._tables.put(top.table, top.cell, plain(top.text))
        elif top.text is not None:
            top.table.title = " ".join(plain(top.text).split()) or top.table.title
        top.cell = top.text = None


def is_unseen(tag: str, attributes: dict[str, str]) -> bool:
    return (
        tag in _UNSEEN_TAGS
        or not _UNSEEN_CLASSES.isdisjoint(attributes.get("class", "").split())
        or attributes.get("role") == "navigation"
        or bool(_UNSEEN_STYLE.search(attributes.get("style", "")))
    )


def plain(pieces: list[str]) -> str:
    """One space between words, and no empty line."""
    return "\n".join(filter(None, (" ".join(line.split()) for line in "".join(pieces).split("\n"))))


def _span(written: str, most: int) -> int:
    found = _SPAN.match(written)
    return min(max(int(found[1]), 1), most) if found else 1


def tables_in(page: str) -> list[Table]:
    collector = Collector()
    try:
        # Never closed: on markup left open, some versions of `close` take quadratic time.
        collector.feed(page)
    except InputError:
        raise
    except (AssertionError, ValueError):
        text = T(
            "Le HTML de cette page est illisible : collez plutôt son tableau.",
            "This page’s HTML is unreadable: paste its table instead.",
        )
        raise InputError("file", "bad_markup", text) from None
    return collector.finished()
