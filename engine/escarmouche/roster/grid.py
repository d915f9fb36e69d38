"""From a CSV file or pasted cells to rows of text."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress

from ..core.errors import InputError, too_large, wrong_type
from ..core.reading import decode
from ..core.text import T

SEPARATORS = "\t;,|"
MAX_FILE = 45_000_000
MAX_COLUMNS = 1000

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
# Excel's three kinds of CSV: for Windows, for Macintosh and for MS-DOS.
_CODE_PAGES = ("cp1252", "mac_roman", "cp850")
_FRENCH = re.compile("[àâçéèêëîïôùûüœ’]|(?<![a-z])[ÀÇÉÈÊÎÔŒ]")
_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
_JSON = re.compile(r'(?:\s|```\w*+|//.*+)*+(?:\{\s*+["}/]|\[\s*+[{\]])')
_COLOURS = re.compile(r"\x1b\[[0-9;]*m")
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u2060\ufeff\ud800-\udfff]")


def text_of(data: bytes | str) -> str:
    """A file's text, whatever saved it."""
    if not isinstance(data, bytes | str):
        raise wrong_type("file", data, T("le contenu d’un fichier", "a file’s content"))
    if len(data) > MAX_FILE:
        raise too_large("file", MAX_FILE, T("octets", "bytes"))
    if isinstance(data, str):
        return data.lstrip("\ufeff")
    if data.startswith(_WORKBOOKS):
        text = T(
            "C’est un classeur ou une archive : enregistrez la feuille en CSV, ou copiez ses cellules et collez-les.",
            "This is a workbook or an archive: save the sheet as CSV, or copy its cells and paste them.",
        )
        raise InputError("file", "not_a_roster", text)
    if b"\x00" not in data[:4] and not data.startswith((b"\xff\xfe", b"\xfe\xff")):
        try:
            data.decode()
        except UnicodeDecodeError:
            return "".join(_lines(data.removeprefix(b"\xef\xbb\xbf")))
    return decode(data, "file").lstrip("\ufeff")


def _lines(data: bytes) -> Iterator[str]:
    """Lines added by another program may be in UTF-8 though the rest is not."""
    page = max(_CODE_PAGES, key=lambda name: len(_FRENCH.findall(data.decode(name, "replace"))))
    for line in data.splitlines(keepends=True):
        try:
            yield line.decode()
        except UnicodeDecodeError:
            yield line.decode(page, "replace")


def is_json(text: str) -> bool:
    """Whether it is meant as JSON, sound or not."""
    return bool(_JSON.match(text))


def tidied(text: str) -> str:
    """One kind of line end, one way to write an accent, and nothing invisible."""
    with suppress(UnicodeError):
        # UTF-8 that a program opened as Windows-1252 and saved again: “VÃ©cu”.
        text = text.encode("cp1252").decode()
    text = _COLOURS.sub("", text.replace("\r\n", "\n").replace("\r", "\n"))
    return unicodedata.normalize("NFC", _FENCE.sub("", _INVISIBLE.sub("", text)))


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
            while row and not row[-1]:
                row.pop()
            if len(row) > MAX_COLUMNS:
                raise too_large("file", MAX_COLUMNS, T("colonnes", "columns"))
            yield row
            row = []
