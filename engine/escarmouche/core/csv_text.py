"""Rows as CSV: with semicolons in French, and commas in English."""

from collections.abc import Iterable

from .text import Lang


def csv_text(rows: Iterable[Iterable[str]], lang: Lang) -> str:
    """A cell with either sign is quoted, since an import may split on both. The csv module quotes for only one."""
    return "".join([(";" if lang == "fr" else ",").join(map(_quoted, row)) + "\r\n" for row in rows])


def _quoted(cell: str) -> str:
    return cell if set(cell).isdisjoint(',;"\r\n') else '"' + cell.replace('"', '""') + '"'
