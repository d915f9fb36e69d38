"""« Santé et absorption des dommages »: boxes, consequences, and being put out."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, groupby
from typing import NamedTuple

from ...core.text import T, Text, joined
from .model import Track


class Consequence(NamedTuple):
    """It absorbs as many degrees as it costs in penalty."""

    id: str
    label: Text
    degrees: int

    @property
    def hint(self) -> Text:
        return T("−{n}")(n=self.degrees)


CONSEQUENCES = {
    row.id: row
    for row in (
        Consequence("mineure", T("mineure", "minor"), 2),
        Consequence("serieuse", T("sérieuse", "serious"), 4),
        Consequence("grave", T("grave", "severe"), 6),
    )
}


class Absorption(NamedTuple):
    """One way to take a blow: at most one box (0 for none), and some consequences."""

    box: int
    consequences: tuple[str, ...]

    @property
    def id(self) -> str:
        return "+".join(([str(self.box)] if self.box else []) + list(self.consequences))

    def beats(self, other: "Absorption") -> bool:
        """It takes no larger a box and adds no more penalty, and less of one of them."""
        mine, theirs = (self.box, penalty(self.consequences)), (other.box, penalty(other.consequences))
        return mine != theirs and mine[0] <= theirs[0] and mine[1] <= theirs[1]

    @property
    def label(self) -> Text:
        parts = [T("case\u00a0{n}", "box\u00a0{n}")(n=self.box)] if self.box else []
        if self.consequences:
            taken = joined([CONSEQUENCES[key] for key in self.consequences], " + ")
            parts.append(
                T("conséquence{n:s} {taken}", "{taken} consequence{n:s}")(n=len(self.consequences), taken=taken)
            )
        return joined(parts, " + ")


@lru_cache(maxsize=16)
def penalty(consequences: tuple[str, ...]) -> int:
    return sum(CONSEQUENCES[key].degrees for key in consequences)


def free_boxes(ticked: tuple[int, ...], boxes: tuple[int, ...]) -> list[int]:
    free = list(boxes)
    for box in ticked:
        if box in free:
            free.remove(box)
    return free


def fitting(ticked: tuple[int, ...], boxes: tuple[int, ...]) -> tuple[int, ...]:
    """The ticked boxes that exist among `boxes`."""
    return tuple(free_boxes(tuple(free_boxes(ticked, boxes)), boxes))


def _subsets(keys: Sequence[str]) -> list[tuple[str, ...]]:
    return [taken for count in range(len(keys), -1, -1) for taken in combinations(keys, count)]


def _takings(borne: tuple[str, ...]) -> list[tuple[int, list[tuple[str, ...]]]]:
    """The sets of free consequences, by the penalty that they add, the least first."""
    sets = sorted(_subsets([key for key in CONSEQUENCES if key not in borne]), key=penalty)
    return [(degrees, list(alike)) for degrees, alike in groupby(sets, penalty)]


_TAKINGS = {borne: _takings(borne) for borne in _subsets(list(CONSEQUENCES))}


def _ways(track: Track, boxes: tuple[int, ...], damage: int, box_with_consequences: bool) -> Iterator[Absorption]:
    """Every legal way to absorb `damage`, the proposed one first; none puts the combatant out.

    The proposal adds the least penalty, then takes the smallest box, then keeps the grave consequence free.
    """
    free = _choosable(track.boxes, boxes)
    for degrees, alike in _TAKINGS[track.consequences]:
        for box in free:
            if box + degrees >= damage and (box_with_consequences or not (box and degrees)):
                for taken in alike:
                    yield Absorption(box, taken)


@lru_cache(maxsize=4096)
def absorptions(
    track: Track, boxes: tuple[int, ...], damage: int, box_with_consequences: bool
) -> tuple[Absorption, ...]:
    return tuple(_ways(track, boxes, damage, box_with_consequences))


@lru_cache(maxsize=4096)
def proposal(track: Track, boxes: tuple[int, ...], damage: int, box_with_consequences: bool) -> Absorption | None:
    return next(_ways(track, boxes, damage, box_with_consequences), None)


@lru_cache(maxsize=1024)
def _choosable(ticked: tuple[int, ...], boxes: tuple[int, ...]) -> list[int]:
    return sorted({0, *free_boxes(ticked, boxes)})


@lru_cache(maxsize=4096)
def absorbed(track: Track, way: Absorption) -> Track:
    box, taken = way
    return Track(
        tuple(sorted((*track.boxes, box))) if box else track.boxes,
        tuple([key for key in CONSEQUENCES if key in track.consequences or key in taken])
        if taken
        else track.consequences,
    )
