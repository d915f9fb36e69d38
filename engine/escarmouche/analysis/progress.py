"""Long analyses are generators. They yield often, so that whoever drives them can show progress, or stop."""

from collections.abc import Callable, Generator
from functools import partial
from typing import Any, NamedTuple, TypeVar

R = TypeVar("R")
V = TypeVar("V")


class Progress(NamedTuple):
    share: float
    """Of the whole work, from 0 to 1."""
    so_far: Callable[[], Any] | None = None
    """Gives the answer as it stands, which is only worked out if someone looks."""


Work = Generator[Progress, None, R]
Watcher = Callable[[float], None]


def finish(work: Work[R], watcher: Watcher | None = None) -> R:
    """Run to the end, telling `watcher` the share done."""
    while True:
        try:
            progress = next(work)
        except StopIteration as end:
            answer: R = end.value
            return answer
        if watcher:
            watcher(progress.share)


def within(work: Work[R], low: float, high: float, so_far: Callable[[], Any] | None = None) -> Work[R]:
    """`work` as the part of a larger one that goes from `low` to `high`, with its own answer so far by default."""
    while True:
        try:
            progress = next(work)
        except StopIteration as end:
            answer: R = end.value
            return answer
        yield Progress(low + (high - low) * progress.share, so_far or progress.so_far)


def worded(work: Work[R], word: Callable[[R], V]) -> Work[V]:
    """`work`, with `word` applied to its answer and to each answer so far."""
    while True:
        try:
            share, so_far = next(work)
        except StopIteration as end:
            return word(end.value)
        yield Progress(share, so_far and partial(lambda found: word(found()), so_far))
