"""A fighter at a glance, as data that one generic card draws. Any label may be a `Text`, a row or a user's string."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from ..core.fields import Json

Tone = Literal["good", "bad", "neutral"]


class Mark(NamedTuple):
    """One box. `fill` is "" when free, "cross" when taken, or "stroke" for a lesser mark."""

    label: Any
    fill: Literal["", "cross", "stroke"] = ""
    hint: Any = None


class Boxes(NamedTuple):
    label: Any
    marks: Sequence[Mark]


class Gauge(NamedTuple):
    """`value` out of `most`; it may be below 0."""

    label: Any
    value: int
    most: int
    hint: Any = None


class Badge(NamedTuple):
    label: Any
    tone: Tone = "neutral"
    left: Any = None
    """The time left, as `clock.duration` or `clock.rounds` words it."""
    hint: Any = None


class Counter(NamedTuple):
    label: Any
    value: int
    most: int | None = None


class Card(NamedTuple):
    """The engine adds the name, the side and the named modifiers."""

    initiative: int | None
    health: Sequence[Boxes | Gauge]
    badges: Sequence[Badge] = ()
    counters: Sequence[Counter] = ()
    line: Any = None
    """A few words under the name, such as the weapon in hand."""
    picture: Json = None
    """For a game's own health widget: `{"widget": name, …}`, whose texts are rendered. `health` is its fallback."""
