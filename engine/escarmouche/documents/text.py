"""A file's text."""

import re
import unicodedata
from contextlib import suppress

from ..core.errors import InputError, too_large, wrong_type
from ..core.reading import ENCODINGS, Decoded, decode
from ..core.text import T

MAX_FILE = 45_000_000
ZIP, OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
RARE_ENCODINGS = {"mac-roman": "Macintosh", "cp850": "MS-DOS"}
"""Excel's two other kinds of CSV."""

_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
_JSON = re.compile(r'(?:\s|```\w*+|//.*+)*+(?:\{\s*+["}/]|\[\s*+[{\]])')
_COLOURS = re.compile(r"\x1b\[[0-9;]*m")
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u2060\ufeff\ud800-\udfff]")


def is_workbook(data: object) -> bool:
    """Whether it may be one, sound or not."""
    return isinstance(data, bytes) and data.startswith((ZIP, OLE))


def text_of(data: bytes | str) -> str:
    """A file's text, whatever saved it."""
    return decoded(data).text


def decoded(data: bytes | str) -> Decoded:
    if not isinstance(data, bytes | str):
        raise wrong_type("file", data, T("le contenu d’un fichier", "a file’s content"))
    if len(data) > MAX_FILE:
        raise too_large("file", MAX_FILE, T("octets", "bytes"))
    if is_workbook(data):
        text = T(
            "C’est un classeur ou une archive : choisissez ici un fichier de texte.",
            "This is a workbook or an archive: choose a text file here.",
        )
        raise InputError("file", "not_a_roster", text)
    found = Decoded(data, "") if isinstance(data, str) else decode(data, "file", (*ENCODINGS, *RARE_ENCODINGS))
    return found._replace(text=found.text.lstrip("\ufeff"))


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
