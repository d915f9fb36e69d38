"""OpenDocument spreadsheets, read with the standard library's XML parser."""

import zipfile
from collections.abc import Iterator
from xml.etree.ElementTree import Element, fromstring

from ..core.text import Text
from .table import Table, Tables
from .text import tidied
from .workbook import UNCOMPUTED, Inspector, converted, number, part_of

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "style", "table", "text")
)
_SPACES = {f"{_TEXT}s": " ", f"{_TEXT}tab": " ", f"{_TEXT}line-break": "\n"}


def sheets_in(archive: zipfile.ZipFile) -> list[Table]:
    xml = part_of(archive, "content.xml")
    Inspector().check(xml)
    root, tables = fromstring(xml), Tables()
    hiding = {
        style.get(f"{_STYLE}name")
        for style in root.iter(f"{_STYLE}style")
        if style.find(f"{_STYLE}table-properties[@{_TABLE}display='false']") is not None
    }
    for sheet in root.iterfind(f"{_OFFICE}body/{_OFFICE}spreadsheet/{_TABLE}table"):
        table = tables.add(sheet.get(f"{_TABLE}name", ""), hidden=sheet.get(f"{_TABLE}style-name") in hiding)
        if not table.hidden:
            _fill(tables, table, sheet)
    return tables.finished()


def _fill(tables: Tables, table: Table, sheet: Element) -> None:
    for rows, row in _repeated(sheet.iter(f"{_TABLE}table-row"), "rows"):
        for columns, cell in _repeated(iter(row), "columns"):
            text, doubt = _shown(cell)
            if tidied(text).strip() and cell.tag == f"{_TABLE}table-cell":
                for place in ((top, left) for top in rows for left in columns):
                    tables.put(table, place, text, doubt)
                    tables.merge(table, place, _count(cell, "rows-spanned"), _count(cell, "columns-spanned"))


def _repeated(elements: Iterator[Element], what: str) -> Iterator[tuple[range, Element]]:
    """Each element with the rows or columns that it stands for."""
    start = 0
    for element in elements:
        end = start + _count(element, f"{what}-repeated")
        yield range(start, end), element
        start = end


def _count(element: Element, what: str) -> int:
    return max(1, int(element.get(f"{_TABLE}number-{what}", 1)))


def _shown(cell: Element) -> tuple[str, Text | None]:
    kind, paragraphs = cell.get(f"{_OFFICE}value-type"), cell.findall(f"{_TEXT}p")
    text = "\n".join(map(_text, paragraphs))
    if kind in ("date", "time"):
        text = cell.get(f"{_OFFICE}{kind}-value", text)
        return text, converted(text)
    if kind == "boolean":
        return cell.get(f"{_OFFICE}boolean-value", text).upper(), None
    if kind in ("float", "percentage", "currency") and not (text.isalpha() or text.startswith(("#", "Err:"))):
        value = float(cell.attrib[f"{_OFFICE}value"])
        return number(value, kind == "percentage"), converted(text) if "/" in text and value % 1 else None
    if not (kind or paragraphs) and cell.get(f"{_TABLE}formula"):
        return "=…", UNCOMPUTED
    return text or cell.get(f"{_OFFICE}string-value", ""), None


def _text(element: Element) -> str:
    inside = [(_SPACES.get(child.tag) or _text(child)) + (child.tail or "") for child in element]
    return (element.text or "") + "".join(inside)
