"""Dice expressions as people type them, and their exact distributions."""

import re
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from .errors import InputError, quoted, too_large
from .text import T

MAX_DICE = 100
MAX_SIDES = 100
MAX_BONUS = 1000
MAX_LENGTH = 60

_TERM = re.compile(r"\s*([+-]?)\s*(?:([0-9]*)\s*d\s*([0-9]+|%)|([0-9]+))\s*")
_DASHES = str.maketrans("−–—‐‑", "-----")


class Dice(NamedTuple):
    """A sum such as 2d6−1d4+1. `sides` has one entry per die, negative for a die that is subtracted."""

    sides: tuple[int, ...] = ()
    bonus: int = 0

    @property
    def lowest(self) -> int:
        return self.bonus + sum(1 if sides > 0 else sides for sides in self.sides)

    @property
    def highest(self) -> int:
        return self.bonus + sum(sides if sides > 0 else -1 for sides in self.sides)

    @property
    def label(self) -> str:
        return str(self).replace("-", "−")

    def total(self, faces: list[int]) -> int:
        return self.bonus + sum(face if sides > 0 else -face for sides, face in zip(self.sides, faces, strict=True))

    def weights(self) -> dict[int, int]:
        """How many throws give each total."""
        ways = _ways(tuple(sorted(abs(sides) for sides in self.sides)))
        return dict(enumerate(ways, self.lowest))

    def __str__(self) -> str:
        runs: list[list[int]] = []
        for sides in self.sides:
            if runs and runs[-1][1] == sides:
                runs[-1][0] += 1
            else:
                runs.append([1, sides])
        written = "".join(f"{'+' if sides > 0 else '-'}{count}d{abs(sides)}" for count, sides in runs)
        return (written + (f"{self.bonus:+}" if self.bonus else "")).removeprefix("+") or "0"


def read_dice(written: str, path: str) -> Dice:
    """Read `1D10`, `d6`, `2d6 + 1`, `1d8−1` or a plain number."""
    if len(written) > MAX_LENGTH:
        raise too_large(path, MAX_LENGTH, T("caractères", "characters"))
    text = written.lower().translate(_DASHES)
    sides: list[int] = []
    bonus = position = 0
    while position < len(text) or not position:
        term = _TERM.match(text, position)
        if not term or (position and not term[1]):
            unreadable = T(
                "{value} n’est pas un jet de dés : écrivez par exemple 2d6+1.",
                "{value} is not a dice roll: write, say, 2d6+1.",
            )
            raise InputError(path, "bad_dice", unreadable(value=quoted(written)))
        sign = -1 if term[1] == "-" else 1
        if term[4]:
            bonus += sign * int(term[4])
        else:
            count, faces = int(term[2] or 1), 100 if term[3] == "%" else int(term[3])
            if not (1 <= count <= MAX_DICE - len(sides) and 1 <= faces <= MAX_SIDES):
                limits = T(
                    "{value} est hors limites : lancez de 1 à {dice} dés de 1 à {sides} faces.",
                    "{value} is out of range: roll 1 to {dice} dice of 1 to {sides} sides.",
                )
                raise InputError(path, "out_of_range", limits(value=quoted(written), dice=MAX_DICE, sides=MAX_SIDES))
            sides += [sign * faces] * count
        position = term.end()
    if abs(bonus) > MAX_BONUS:
        raise too_large(path, MAX_BONUS, T("points de bonus ou de malus", "points of bonus or penalty"))
    return Dice(tuple(sides), bonus)


@lru_cache(maxsize=64)
def _ways(dice: tuple[int, ...]) -> list[int]:
    ways = [1]
    for sides in dice:
        # Each new count is a window of `sides` old ones: a difference of running sums.
        running = list(accumulate(ways + [0] * (sides - 1)))
        ways = running[:sides] + [high - low for high, low in zip(running[sides:], running, strict=False)]
    return ways
