"""What a fighter carries from one move to the next, and the events that change it."""

from typing import NamedTuple

from ..blow import Wound


class Gear(NamedTuple):
    """How the sheet differs from what it was when the fight began."""

    drained: int = 0
    worn: int = 0
    """Degrees of orichalque lost."""
    disarmed: bool = False


class Stance(NamedTuple):
    penalty: int
    ammunition: int
    out: bool = False
    gear: Gear = Gear()
    aimed: int = 0
    held: bool = False
    hindered: tuple[str, ...] = ()
    """`unsettled` and `cowed`, for this round."""
    # What follows lasts one round.
    coming: tuple[str, ...] = ()
    """The next round's `hindered`."""
    blow: int = 0
    """How far the series in progress has gone."""
    defences: int = 0
    acted: bool = False
    guarding: bool = False
    """Its action went into an elaborate defence."""
    braced: "Stance | None" = None
    """What it acts with, when it acts together with others."""


class Striking(NamedTuple):
    """The view of a fighter who attacks. `shots` is how many more it has the ammunition for."""

    blow: int
    penalty: int
    gear: Gear
    hindered: tuple[str, ...]
    shots: int


class Struggling(NamedTuple):
    penalty: int
    gear: Gear
    unsettled: bool


class Guarding(NamedTuple):
    """The view of a target. `able` is "any" defence, "plain" ones once it has acted, only the "hold"'s, or "none"."""

    penalty: int
    defences: int
    gear: Gear
    unsettled: bool
    able: str


class Struck(NamedTuple):
    """An event for the attacker."""

    last: bool
    fired: int
    disarmed: bool
    wears: int


class Met(NamedTuple):
    """An event for the target. `defences` is what to add to its count, or None to clear it."""

    defences: int | None
    guards: bool
    states: tuple[str, ...]
    wears: int


class Harm(NamedTuple):
    wound: Wound
    non_lethal: bool = False
