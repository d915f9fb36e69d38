"""Figures as CSV, in the dialect that a spreadsheet of the reader's language opens as it is."""

from collections.abc import Iterable, Sequence
from typing import Any

from ..core.text import Lang, say

_FORMULA = ("=", "+", "-", "@", "\t", "\r")


def as_csv(header: Sequence[Any], rows: Iterable[Sequence[Any]], lang: Lang) -> str:
    """A cell is a number, None, or anything that `say` renders. Chances are shares of 1."""
    separator = ";" if lang == "fr" else ","
    return "".join(separator.join(_cell(value, lang) for value in row) + "\r\n" for row in (header, *rows))


def _cell(value: Any, lang: Lang) -> str:
    if isinstance(value, int | float):
        written = f"{value:.10f}".rstrip("0").rstrip(".")
        return written.replace(".", ",") if lang == "fr" else written
    text = say(value, lang)
    # A user's name must not run as a formula.
    if text.lstrip(" ").startswith(_FORMULA):
        text = "'" + text
    return '"' + text.replace('"', '""') + '"' if any(mark in text for mark in ';,"\r\n') else text
