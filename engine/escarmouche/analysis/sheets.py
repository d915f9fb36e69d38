"""Figures as CSV, in the dialect that a spreadsheet of the reader's language opens as it is."""

from collections.abc import Iterable, Sequence
from typing import Any

from ..core.csv_text import csv_text
from ..core.text import Lang, say

_FORMULA = ("=", "+", "-", "@", "\t", "\r")


def as_csv(header: Sequence[Any], rows: Iterable[Sequence[Any]], lang: Lang) -> str:
    """A cell is a number, None, or anything that `say` renders. Chances are shares of 1."""
    return csv_text(([_cell(value, lang) for value in row] for row in (header, *rows)), lang)


def _cell(value: Any, lang: Lang) -> str:
    if isinstance(value, int | float):
        written = f"{value:.10f}".rstrip("0").rstrip(".")
        return written.replace(".", ",") if lang == "fr" else written
    text = say(value, lang)
    # A user's name must not run as a formula.
    return "'" + text if text.lstrip(" ").startswith(_FORMULA) else text
