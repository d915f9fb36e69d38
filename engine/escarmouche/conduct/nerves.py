"""Whom to go for, and when a side breaks: choices that the tracker and the cache make from the same few numbers."""

from collections.abc import Callable, Sequence
from typing import TypeVar

V = TypeVar("V")


def broken(standing: int, members: int, led: bool) -> bool:
    """Whether a side that may break has. `led` is false once its leader is down."""
    return not led or 2 * standing <= members


def choose_target(
    targeting: str, foes: Sequence[V], place: int, reserve: Callable[[V], float], random: Callable[[], float]
) -> V:
    """`foes` are those still standing, in joining order, and `place` is the fighter's own in its side."""
    if targeting == "random":
        return foes[int(random() * len(foes))]
    if targeting == "weakest":
        return min(foes, key=reserve)
    return foes[place % len(foes) if targeting == "spread" else 0]
