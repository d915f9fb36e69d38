"""A game's rules reference: `games/<id>/reference.py` builds `SECTIONS` from the tables that the rules use."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from ..core.steps import Standing
from ..core.text import T, Text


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


Ruling = tuple[Text, Text, Standing]
"""What the product does where the rules are silent or unclear, why, and the standing of that reading."""


def rulings(rows: Iterable[Ruling]) -> Section:
    columns = (T("Ce que fait Escarmouche", "What Escarmouche does"), T("Pourquoi", "Why"))
    return Section(T("Arbitrages", "Rulings"), columns, [Line((what, why), standing) for what, why, standing in rows])
