"""From a file's bytes, or pasted text, to tables of cells. Nothing here knows what the cells mean.

Whatever cannot be read raises an `InputError` about `file`. Each format's reader, and its library, is imported when
such a file arrives: in the page, that is when it is downloaded.
"""

import re
from typing import NamedTuple

from ..core.errors import too_large
from ..core.reading import MAX_DOCUMENT
from ..core.text import T
from .separated import Merit, separated
from .table import Table
from .text import is_workbook, text_of, tidied

__all__ = ["Table", "Template", "tables_of", "templates_of", "text_of"]

MAX_PAGE = 3_000_000
"""Characters of a rendered page, which is several times as long as its wikitext."""

_PAGE = re.compile(r"\s*+<(?:!doctype html|html|table|div [^>]{0,200}mw-parser-output)", re.IGNORECASE)
_WIKITEXT = re.compile(r"^(?:[ :]*+\{\|| *+<table[\s>])", re.MULTILINE)
_FRAGMENT = re.compile(r"\s*+<.*<table[\s>]", re.DOTALL | re.IGNORECASE)


class Template(NamedTuple):
    name: str
    parameters: dict[str, str]
    """As plain text. Those without a name are "1", "2"…"""


def tables_of(data: bytes | str, merit: Merit | None = None) -> list[Table]:
    """A workbook's sheets, a wiki page's tables (wikitext or HTML), or the one table of a CSV file or pasted cells.

    For those last two, `merit` rates the rows that each separator gives, and the best wins.
    """
    if isinstance(data, bytes) and is_workbook(data):
        from .workbook import sheets_of

        return sheets_of(data)
    text = text_of(data)
    if _PAGE.match(text) or (_FRAGMENT.match(text) and "{|" not in text):
        from .rendered import tables_in

        return tables_in(_within(text, MAX_PAGE))
    text = _within(text, MAX_DOCUMENT)
    if _WIKITEXT.search(text):
        from . import wikitext

        return wikitext.tables_in(text)
    return [separated(text, merit)]


def templates_of(data: bytes | str) -> list[Template]:
    """The templates that a wikitext calls, such as an infobox, but not those inside another."""
    text = _within(text_of(data), MAX_DOCUMENT)
    if "{{" not in text:
        return []
    from . import wikitext

    return [Template(*found) for found in wikitext.templates_in(text)]


def _within(text: str, limit: int) -> str:
    if len(text) > limit:
        raise too_large("file", limit, T("caractères", "characters"))
    return tidied(text)
