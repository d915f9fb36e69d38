"""A game's rules reference: `games/<id>/reference.py` builds `SECTIONS` from the tables that the rules use."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ..core.steps import Standing
from ..core.text import Text


class Line(NamedTuple):
    """A row of the reference. Its cells are anything that `say` renders; the first names the row."""

    cells: Sequence[Any]
    standing: Standing = "page"


class Section(NamedTuple):
    title: Text
    columns: Sequence[Text]
    lines: Sequence[Line]
    section: str = ""
    """Its heading on the rules page."""
