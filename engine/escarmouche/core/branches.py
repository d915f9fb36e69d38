"""Every way in which some rules can go, found by running them once for each."""

from collections.abc import Callable, Hashable, Sequence
from random import Random
from typing import TypeVar

from .table import Die, Option, Table, source
from .text import Text

V = TypeVar("V")
H = TypeVar("H", bound=Hashable)

_UNUSED = source(0)


class _Branch(Table):
    """It follows `path`, then takes the first outcome of each draw. Decisions are the proposed ones."""

    weighs = True

    def __init__(self, path: list[int]) -> None:
        super().__init__(_UNUSED)
        self.path, self.sizes, self.chance = path, list[int](), 1.0

    def pick(self, outcomes: Sequence[tuple[V, int]]) -> V:
        self.picked, depth = True, len(self.sizes)
        if depth == len(self.path):
            self.path.append(0)
        self.sizes.append(len(outcomes))
        outcome, weight = outcomes[self.path[depth]]
        self.chance *= weight / sum([each for _, each in outcomes])
        return outcome

    def roll(
        self, die: Die, owner: str = "", nth: int | None = None, throw: Callable[[Random], int] | None = None
    ) -> int:
        assert throw is None, "Only a fair die can be branched on."
        return self.pick([(face, 1) for face in range(die.low, die.high + 1)])

    def choose(
        self, key: str, label: Text, options: Sequence[Option], proposed: str, owner: str = "", nth: int | None = None
    ) -> str:
        return proposed


def branches(run: Callable[[Table], H]) -> dict[H, float]:
    """The chance of each value that `run` may return."""
    found: dict[H, float] = {}
    path: list[int] = []
    while True:
        table = _Branch(path)
        result = run(table)
        if table.chance:
            found[result] = found.get(result, 0) + table.chance
        while path and path[-1] + 1 == table.sizes[len(path) - 1]:
            path.pop()
        if not path:
            return found
        path[-1] += 1
