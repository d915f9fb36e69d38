"""What .xlsx and .ods files share: a zip of XML parts, opened within limits."""

import io
import zipfile
from collections.abc import Callable
from xml.parsers import expat

from ..core.errors import InputError, quoted, too_large
from ..core.text import T, Text
from .table import Table
from .text import MAX_FILE, OLE

MAX_PARTS = 2000
MAX_INFLATED = 400_000_000
MAX_XML = 30_000_000
"""Bytes that are parsed, which pictures and empty rows are not."""
MAX_ELEMENTS = 600_000
MAX_DEPTH = 40

UNCOMPUTED = T(
    "cette formule n’a pas de valeur enregistrée : ouvrez le fichier dans un tableur et enregistrez-le.",
    "this formula has no stored value: open the file in a spreadsheet program and save it.",
)
_PROTECTED = T(
    "Ce classeur est protégé par un mot de passe : enregistrez-en une copie sans mot de passe.",
    "This workbook is protected by a password: save a copy without one.",
)
_OLD = T(
    "C’est un ancien fichier Office (.xls) : enregistrez-le en .xlsx ou en .ods.",
    "This is an old Office file (.xls): save it as .xlsx or .ods.",
)
_OTHER = T(
    "Cette archive n’est pas un classeur .xlsx ou .ods : enregistrez le tableau dans un de ces formats, ou collez ses "
    "cellules.",
    "This archive is not an .xlsx or .ods workbook: save the table in one of those formats, or paste its cells.",
)
_DAMAGED = T(
    "Ce classeur est abîmé ou incomplet : ouvrez-le dans un tableur et enregistrez-le de nouveau.",
    "This workbook is damaged or incomplete: open it in a spreadsheet program and save it again.",
)


def sheets_of(data: bytes) -> list[Table]:
    if len(data) > MAX_FILE:
        raise too_large("file", MAX_FILE, T("octets", "bytes"))
    if data.startswith(OLE):
        locked = "EncryptedPackage".encode("utf-16-le") in data
        raise InputError("file", "protected", _PROTECTED) if locked else InputError("file", "not_a_roster", _OLD)
    try:
        return _read(zipfile.ZipFile(io.BytesIO(data)))
    except InputError:
        raise
    except Exception as error:
        # Neither zipfile nor openpyxl has an exception of its own for all that can be wrong in a file.
        raise InputError("file", "not_a_roster", _DAMAGED) from error


def _read(archive: zipfile.ZipFile) -> list[Table]:
    parts, names = archive.infolist(), archive.namelist()
    if len(parts) > MAX_PARTS:
        raise too_large("file", MAX_PARTS, T("parties dans un classeur", "parts in a workbook"))
    if sum(part.file_size for part in parts) > MAX_INFLATED:
        raise _inflated(MAX_INFLATED)
    if any(part.flag_bits & 1 for part in parts) or "encrypted-package" in names:
        raise InputError("file", "protected", _PROTECTED)
    if any(part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for part in parts):
        raise InputError("file", "not_a_roster", _OTHER)
    if "xl/workbook.xml" in names:
        from . import xlsx

        return xlsx.sheets_in(archive)
    if "mimetype" in names and b"opendocument.spreadsheet" in part_of(archive, "mimetype"):
        from . import ods

        if b"encryption-data" in part_of(archive, "META-INF/manifest.xml"):
            raise InputError("file", "protected", _PROTECTED)
        return ods.sheets_in(archive)
    raise InputError("file", "not_a_roster", _OTHER)


def part_of(archive: zipfile.ZipFile, name: str) -> bytes:
    with archive.open(name) as part:
        content = part.read(MAX_XML + 1)
    check_size(len(content))
    return content


def check_size(size: int) -> None:
    if size > MAX_XML:
        raise _inflated(MAX_XML)


def _inflated(limit: int) -> InputError:
    text = T(
        "Décompressé, ce classeur dépasse {size} Mo : copiez les cellules utiles dans un classeur neuf.",
        "Once inflated, this workbook is over {size} MB: copy the cells that matter into a new one.",
    )
    return InputError("file", "too_large", text(size=limit // 1_000_000))


class Inspector:
    """Measures a file's XML before anything builds a tree of it: deep nesting kills Pyodide."""

    def __init__(self) -> None:
        self.elements = self.depth = 0

    def check(self, xml: bytes, notice: Callable[[str, dict[str, str]], None] | None = None) -> None:
        def start(name: str, attributes: dict[str, str]) -> None:
            self.elements += 1
            self.depth += 1
            if self.elements > MAX_ELEMENTS:
                raise too_large("file", MAX_ELEMENTS, T("cellules, valeurs et styles", "cells, values and styles"))
            if self.depth > MAX_DEPTH:
                raise too_large("file", MAX_DEPTH, T("niveaux d’imbrication", "levels of nesting"))
            if notice:
                notice(name.rpartition(":")[2], attributes)

        def end(_: str) -> None:
            self.depth -= 1

        def doctype(*_: object) -> None:
            raise InputError("file", "not_a_roster", _DAMAGED)

        parser = expat.ParserCreate()
        parser.StartElementHandler, parser.EndElementHandler, parser.StartDoctypeDeclHandler = start, end, doctype
        parser.Parse(xml, True)


def number(value: float, percentage: bool) -> str:
    """With no more digits than a spreadsheet shows."""
    return f"{value * 100:.15g} %" if percentage else f"{value:.15g}"


def converted(shown: str) -> Text:
    text = T(
        "le tableur a fait de cette cellule une date, une heure ou une fraction ({shown}) : mettez-la au format Texte, "
        "puis retapez-la.",
        "the spreadsheet turned this cell into a date, a time or a fraction ({shown}): format it as Text, then type it "
        "again.",
    )
    return text(shown=quoted(shown))
