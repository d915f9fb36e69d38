"""How a game's own article heads and words its tables: `READINGS` in `games/<id>/article.py`, by table key.

The module is optional. Without it, a pack's table is headed by the labels of the row's fields.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..core.fields import Json
from .importing import Importing


class Place(NamedTuple):
    """Where a row stands. Texts are folded."""

    title: str
    """The table's caption, or the heading above it."""
    lead: str
    """The header of its names."""
    corrects: Callable[[str], bool]
    """Whether a row of this name corrects a built-in one, and so needs nothing filled in."""
    unread: list[str]
    """Add the phrases that were not understood."""


class Reading(NamedTuple):
    leads: Sequence[str] = ()
    """More headers for the names."""
    importing: Importing = Importing()
    """Its `headers`, `values`, `cells` and `extra`, by the keys of the row."""
    finish: Callable[[dict[str, Json], Place], list[dict[str, Json]]] | None = None
    """From what the cells give to the rows that they stand for. It removes the `extra` keys."""
