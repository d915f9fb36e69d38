"""The table of a whole round: each side has its own lists of dice and decisions, which run on through its actions."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from random import Random
from typing import Any

from ..calculator.scenario import ROLES
from ..core.errors import InputError
from ..core.table import Die, Option, Prompt, Source, Table, Waiting, source
from ..core.text import Text
from .bout import Bout, read_answers


def _stream(randomness: Source, role: str, key: str, nth: int) -> Random:
    return randomness(f"{role}.{key}", nth)


class RoundTable(Table):
    """A die goes to whoever is acting, or striking out of turn. Between actions, and for a fighter's own, to its owner."""

    counts_blows = True

    def __init__(self, bout: Bout, waits: Callable[[str, Prompt], bool] | None = None) -> None:
        randomness = source(bout.seed)
        super().__init__(randomness)
        self._tables = [
            Table(partial(_stream, randomness, role), rolls, choices, waits and partial(waits, role))
            for role, (rolls, choices) in zip(ROLES, read_answers(bout), strict=True)
        ]
        self._ids, self._own, self._blows = bout.ids, bout.plans.own_dice, [0, 0]
        self._striker: str | None = None
        self.actor: str | None = None
        self.sides: list[int] = []
        """Whose list each of `prompts` is in. One that waits is the last."""

    def roll(
        self, die: Die, owner: str = "", nth: int | None = None, throw: Callable[[Random], int] | None = None
    ) -> int:
        with self._asking(die.key, owner, nth) as (table, place):
            return table.roll(die, owner, place, throw)

    def count(
        self, die: Die, throw: Callable[[Callable[[], int]], int], owner: str = "", nth: int | None = None
    ) -> tuple[int, tuple[int, ...]]:
        with self._asking(die.key, owner, nth) as (table, place):
            return table.count(die, throw, owner, place)

    def choose(
        self, key: str, label: Text, options: Sequence[Option], proposed: str, owner: str = "", nth: int | None = None
    ) -> str:
        with self._asking(key, owner, nth) as (table, place):
            return table.choose(key, label, options, proposed, owner, place)

    def striker(self, owner: str) -> None:
        self._striker = owner

    def struck(self, blows: int) -> None:
        self._blows[self._ids.index(self._striker or self.actor or self._ids[0])] += blows
        self._striker = None

    def rolls(self) -> dict[str, Any]:
        return {role: table.rolls() for role, table in zip(ROLES, self._tables, strict=True)}

    def choices(self) -> dict[str, Any]:
        return {role: table.choices() for role, table in zip(ROLES, self._tables, strict=True)}

    @contextmanager
    def _asking(self, key: str, owner: str, nth: int | None) -> Iterator[tuple[Table, int | None]]:
        busy = self._striker or self.actor
        side = self._ids.index((owner or busy if key in self._own else busy or owner) or self._ids[0])
        table = self._tables[side]
        known = len(table.prompts)
        pending = []
        try:
            yield table, None if nth is None else self._blows[side] + nth
        except InputError as error:
            error.field = error.field.replace(".", f".{ROLES[side]}.", 1)
            raise
        except Waiting as waiting:
            pending = [waiting.prompt]
            raise
        finally:
            asked = table.prompts[known:] + pending
            self.prompts += asked
            self.sides += [side] * len(asked)
