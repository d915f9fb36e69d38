"""« Santé et absorption des dommages »: boxes, consequences, and being put out."""

from functools import lru_cache
from itertools import combinations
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


@lru_cache(maxsize=4096)
def absorptions(
    track: Track, boxes: tuple[int, ...], damage: int, box_with_consequences: bool
) -> tuple[Absorption, ...]:
    """Every legal way to absorb `damage`, the proposed one first; none puts the combatant out.

    The proposal adds the least penalty, then takes the smallest box, then keeps the grave consequence free.
    """
    free = sorted({0, *free_boxes(track.boxes, boxes)})
    return tuple(
        Absorption(box, taken)
        for box, taken, degrees in _ways(tuple(free), track.consequences)
        if box + degrees >= damage and (box_with_consequences or not (box and taken))
    )


@lru_cache(maxsize=1024)
def _ways(boxes: tuple[int, ...], consequences: tuple[str, ...]) -> list[tuple[int, tuple[str, ...], int]]:
    free = [key for key in CONSEQUENCES if key not in consequences]
    takings = [taken for count in range(len(free), -1, -1) for taken in combinations(free, count)]
    return sorted(
        ((box, taken, penalty(taken)) for box in boxes for taken in takings), key=lambda way: (way[2], way[0])
    )


@lru_cache(maxsize=4096)
def absorbed(track: Track, way: Absorption) -> Track:
    boxes = tuple(sorted((*track.boxes, way.box))) if way.box else track.boxes
    return Track(boxes, tuple(key for key in CONSEQUENCES if key in track.consequences or key in way.consequences))
