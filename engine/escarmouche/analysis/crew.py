"""Sharing one analysis among several workers, with the same answer as from one.

The work is cut into errands whose result depends only on their key. Whoever drives the analysis may `lend` keys to
other workers between two of its slices, and `give` their results back. Nothing ever waits for them.
"""

from collections import deque
from collections.abc import Callable, Iterable
from itertools import islice

from ..core.fields import Json
from .progress import Progress, Work

Key = tuple[int, ...]
Errand = Callable[[Key], Work[Json]]

MOST_AHEAD = 500
"""Results kept for later. Past this, a key that is lent is done here too: its worker may be gone."""


class Crew:
    def __init__(self) -> None:
        self.plan(())
        self.hiring = False

    def plan(self, keys: Iterable[Key]) -> None:
        """The errands to come, in place of any that are left."""
        self._keys, self.hiring = iter(keys), True
        self._line: deque[Key] = deque()
        self._lent: set[Key] = set()
        self._done: dict[Key, Json] = {}

    def take(self, do: Errand) -> Work[Json]:
        """The result of the next errand. While another worker has that one, later ones are done."""
        first = self._line[0] if self._line else self._draw(1)[0]
        while first not in self._done:
            later = self._draw(1) if first in self._lent and len(self._done) < MOST_AHEAD else ()
            key = later[0] if later else first
            self._done[key] = yield from do(key)
            if later:
                yield Progress(0)
        self._lent.discard(self._line.popleft())
        return self._done.pop(first)

    def lend(self, count: int) -> list[Key]:
        keys = self._draw(count)
        self._lent.update(keys)
        return keys

    def give(self, results: Iterable[tuple[Iterable[int], Json]]) -> None:
        self._done |= {key: result for written, result in results if (key := tuple(written)) in self._lent}

    def _draw(self, count: int) -> list[Key]:
        keys = list(islice(self._keys, count))
        self._line += keys
        return keys
