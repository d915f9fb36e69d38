"""Excel workbooks, read by openpyxl once their empty rows are out of its way."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from datetime import date, time, timedelta
from typing import IO, Any

from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.utils.cell import range_boundaries
from openpyxl.worksheet._reader import WorkSheetParser

from ..core.text import Text
from .table import Table, Tables
from .workbook import UNCOMPUTED, Inspector, check_size, converted, number

_BLOCK = 2**16
_ROW = b'<row r="'
_LITERAL = re.compile(r'"[^"]*"|\\.')


class _Marks:
    """What openpyxl does not tell of a sheet when it streams stored values."""

    def __init__(self) -> None:
        self.merges: list[str] = []
        self.formulas: set[str] = set()
        self._cell: dict[str, str] = {}

    def notice(self, name: str, attributes: dict[str, str]) -> None:
        if name == "c":
            self._cell = attributes
        elif name == "f" and self._cell.get("t") != "str":
            self.formulas.add(self._cell.get("r", ""))
        elif name == "mergeCell":
            self.merges.append(attributes["ref"])


def sheets_in(archive: zipfile.ZipFile) -> list[Table]:
    slim, inspector, size = io.BytesIO(), Inspector(), 0
    marks: dict[str, _Marks] = {}
    with zipfile.ZipFile(slim, "w") as copy:
        for name in dict.fromkeys(archive.namelist()):
            if name.endswith((".xml", ".rels")):
                blocks = []
                with archive.open(name) as part:
                    for block in _without_empty_rows(part):
                        check_size(size := size + len(block))
                        blocks.append(block)
                xml, marks[name] = b"".join(blocks), _Marks()
                inspector.check(xml, marks[name].notice)
                copy.writestr(name, xml)
    tables = Tables()
    with warnings.catch_warnings(action="ignore"):
        for sheet in load_workbook(slim, read_only=True, data_only=True, keep_links=False).worksheets:
            table = tables.add(sheet.title, hidden=sheet.sheet_state != "visible")
            if not table.hidden:
                _fill(tables, table, sheet, marks[sheet._worksheet_path])
    return tables.finished()


def _without_empty_rows(part: IO[bytes]) -> Iterator[bytes]:
    """A sheet styled to its last row has a million of them, which would take a minute to parse."""
    rest = b""
    while more := part.read(_BLOCK):
        block = rest + more
        cut = block.rfind(_ROW)
        block, rest = (block[:cut], block[cut:]) if cut > 0 else (block, b"")
        if not (rest and block.startswith(_ROW)) or b"<v" in block or b"<is" in block or b"<f" in block:
            yield block
    yield rest


def _fill(tables: Tables, table: Table, sheet: Any, marks: _Marks) -> None:
    """Through openpyxl's parser: its `rows` would make up every empty row and cell between two values."""
    book = sheet.parent
    formats = {"date_formats": book._date_formats, "timedelta_formats": book._timedelta_formats}
    with sheet._get_source() as source:
        for _, cells in WorkSheetParser(source, sheet._shared_strings, True, book.epoch, **formats).parse():
            for cell in (ReadOnlyCell(sheet, **each) for each in cells):
                place = cell.row - 1, cell.column - 1
                if min(place) < 0:
                    raise ValueError(place)
                if cell.value is not None:
                    tables.put(table, place, *_shown(cell.value, cell.number_format))
                elif marks.formulas and cell.coordinate in marks.formulas:
                    tables.put(table, place, "=…", UNCOMPUTED)
    for merge in marks.merges:
        left, top, right, bottom = range_boundaries(merge)
        tables.merge(table, (top - 1, left - 1), bottom - top + 1, right - left + 1)


def _shown(value: object, style: str) -> tuple[str, Text | None]:
    if isinstance(value, bool):
        return str(value).upper(), None
    if isinstance(value, date | time | timedelta):
        text = str(value).removesuffix(" 00:00:00")
        return text, converted(text)
    if isinstance(value, int | float):
        style = _LITERAL.sub("", style[:255])
        text = number(value, "%" in style)
        return text, converted(text) if "?/" in style and value % 1 else None
    return str(value).replace("_x000D_", ""), None
