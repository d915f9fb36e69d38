"""The d100 test and the opposed test: « Réussite critique et maladresse », « Marge de réussite supérieure à 10 »."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from ...core.text import T, Text
from .model import Options

LEVELS = {
    "critical": T("réussite critique", "critical success"),
    "success": T("réussite", "success"),
    "failure": T("échec", "failure"),
    "fumble": T("maladresse", "fumble"),
}
ROLLS = range(1, 101)
_RANKS = {"success": 1, "critical": 1_000_000}


class Reading(NamedTuple):
    """A die read against a degree. `roll` is None when nothing was rolled."""

    degree: int
    roll: int | None
    level: str
    margin: int

    @property
    def succeeds(self) -> bool:
        return self.level in ("success", "critical")

    @property
    def points(self) -> int:
        """The margin over 10, which its owner spends."""
        return self.margin - 10 if self.margin > 10 else 0


class Contest(NamedTuple):
    """All that the rest of a blow needs to know of the two rolls."""

    lands: bool = False
    critical: bool = False
    attack_points: int = 0
    """Spent on damage, like `defence_points`."""
    defended: bool = False
    """It counts as one of the round's defences."""
    works: bool = False
    defence_points: int = 0


MISS = Contest()


def read(degree: int, roll: int, options: Options) -> Reading:
    double = roll % 11 == 0
    if roll > threshold(degree, options):
        return Reading(degree, roll, "fumble" if double or roll == 100 else "failure", 0)
    return Reading(degree, roll, "critical" if double else "success", roll // 10 + (degree - 10 if degree > 10 else 0))


def threshold(degree: int, options: Options) -> int:
    """The highest roll that succeeds."""
    return min(99, max(degree * 10, int(options.auto_success_01)))


def chance(degree: int, options: Options) -> Text:
    text = T("Degré {degree} → {chance} %", "Degree {degree} → {chance}%")
    return text(degree=degree, chance=threshold(degree, options))


def helpless_critical(degree: int) -> Reading:
    return Reading(degree, None, "critical", 0)


def lowered(reading: Reading, points: int, options: Options) -> Reading:
    """The same die, read again at a lower degree."""
    return read(max(0, reading.degree - points), reading.roll, options) if points and reading.roll else reading


def rank(reading: Reading, options: Options) -> int:
    """Orders the two sides of an opposed test: a critical, then the margin, then by option the roll. A failure is 0."""
    _, roll, level, margin = reading
    if level not in _RANKS:
        return 0
    return _RANKS[level] + margin * 100 + (roll if roll and options.margin_tie == "higher_roll" else 0)


def to_match(attack_rank: int, must_win: bool) -> int:
    """The lowest rank at which a defence works: its test succeeded, and the attacker does not beat it."""
    return attack_rank if must_win and attack_rank else 1


def holds(attack_rank: int, defence_rank: int, must_win: bool) -> bool:
    return defence_rank >= to_match(attack_rank, must_win)


def unopposed(attack: Reading, attack_points: int, automatic_defence: bool) -> Contest:
    """A successful attack against which no die is rolled."""
    return Contest(True, attack.level == "critical", attack_points, automatic_defence, automatic_defence)


def opposed(attack: Reading, attack_points: int, works: bool, defence_points: int) -> Contest:
    """`attack` is as finally read: the defender's margin may have turned it into a miss."""
    if not attack.succeeds:
        return Contest(defended=True, works=works)
    return Contest(True, attack.level == "critical", attack_points, True, works, defence_points)


def winner(first: Reading, second: Reading, options: Options) -> int:
    """A plain opposed test: 1 if the first side wins, -1 if the second does, 0 if both fail."""
    if holds(rank(first, options), rank(second, options), True):
        return -1
    return int(first.succeeds)


def _grouped(alone: Callable[[int], bool]) -> tuple[tuple[int, int], ...]:
    """The rolls by tens digit, but for those that stand `alone`: the first roll of each class, and its size."""
    classes: dict[int, list[int]] = {}
    for roll in ROLLS:
        classes.setdefault(roll if alone(roll) else -1 - roll // 10, []).append(roll)
    return tuple((rolls[0], len(rolls)) for rolls in classes.values())


_BY_MARGIN = _grouped(lambda roll: roll % 11 == 0)
_BY_THRESHOLD = _grouped(lambda roll: roll % 11 == 0 or roll % 10 == 0 or roll == 1)
_BY_ROLL = _grouped(lambda roll: True)


@lru_cache(maxsize=1024)
def readings(degree: int, options: Options, rereadable: bool = False) -> tuple[tuple[Reading, int], ...]:
    """The hundred rolls as classes that the rules cannot tell apart: one reading of each, and its size.

    A die that may be read again also keeps its place among the lower thresholds. The failures come last, as one.
    """
    finer = rereadable or options.auto_success_01
    classes = _BY_ROLL if options.margin_tie == "higher_roll" else _BY_THRESHOLD if finer else _BY_MARGIN
    passing = threshold(degree, options)
    # Only the threshold itself succeeds in its ten.
    found = [(read(degree, roll, options), size if roll < passing else 1) for roll, size in classes if roll <= passing]
    return (*found, (read(degree, 100, options), 100 - passing))


@lru_cache(maxsize=1024)
def outcomes(degree: int, options: Options) -> tuple[tuple[Reading, int], ...]:
    """The classes of an unopposed test, in which only the level and the points count."""
    alike: dict[tuple[str, int], tuple[Reading, int]] = {}
    for reading, size in readings(degree, options):
        first, count = alike.get((reading.level, reading.points), (reading, 0))
        alike[reading.level, reading.points] = first, count + size
    return tuple(alike.values())


@lru_cache(maxsize=1024)
def winners(first: int, second: int, options: Options) -> tuple[tuple[int, int], ...]:
    """Each `winner` of a plain opposed test between two degrees, with its weight out of 100 × 100."""
    wins: dict[int, int] = {}
    for one, size in readings(first, options):
        for other, count in readings(second, options):
            side = winner(one, other, options)
            wins[side] = wins.get(side, 0) + size * count
    return tuple(wins.items())


@lru_cache(maxsize=4096)
def opposed_weights(
    attack: int, defence: int, attack_spends: int, defence_spends: int, options: Options
) -> tuple[tuple[Contest, int], ...]:
    """Every contest between two degrees, out of 100 × 100. Each side turns up to its `spends` points into a penalty."""
    failures, attacks = _attacks(attack, attack_spends, defence_spends > 0, options)
    weights = {MISS: failures * 100}
    for spent, points, alike in attacks:
        for penalty, defence_points, ranks, at_least in _defences(max(0, defence - spent), defence_spends, options):
            for final, bars in _reread(alike, penalty, options) if penalty else alike.values():
                working = rolls = 0
                for bar, size, _ in bars:
                    working += size * at_least[bisect_left(ranks, bar)]
                    rolls += size
                failing = rolls * at_least[0] - working
                for works, weight in ((False, failing), (True, working)):
                    if weight:
                        contest = opposed(final, points, works, defence_points)
                        weights[contest] = weights.get(contest, 0) + weight
    return tuple(weights.items())


Levels = dict[str, tuple[Reading, list[tuple[int, int, Reading]]]]
"""Attack rolls by level: one of them, then each class with the rank that a defence must match, and its size."""


def _by_level(rolls: Iterable[tuple[Reading, int]], options: Options) -> Levels:
    levels: Levels = {}
    for reading, size in rolls:
        if reading.level not in levels:
            levels[reading.level] = reading, []
        levels[reading.level][1].append((to_match(rank(reading, options), options.defence_must_win), size, reading))
    return levels


def _reread(levels: Levels, penalty: int, options: Options) -> Iterable[tuple[Reading, list[tuple[int, int, Reading]]]]:
    rolls = [(lowered(reading, penalty, options), size) for _, bars in levels.values() for _, size, reading in bars]
    return _by_level(rolls, options).values()


def _by_points(rolls: Sequence[tuple[Reading, int]]) -> Iterable[tuple[int, Sequence[tuple[Reading, int]]]]:
    """`rolls` come as `readings` gives them: the best margin is that of the last success."""
    if not any(reading.points for reading, _ in rolls[-2:]):
        return ((0, rolls),) if rolls else ()
    found: dict[int, list[tuple[Reading, int]]] = {}
    for roll in rolls:
        found.setdefault(roll[0].points, []).append(roll)
    return found.items()


@lru_cache(maxsize=1024)
def _attacks(degree: int, spends: int, rereadable: bool, options: Options) -> tuple[int, list[tuple[int, int, Levels]]]:
    """How many rolls fail; and the others, by the points spent as a penalty and on damage."""
    *passing, (_, failures) = readings(degree, options, rereadable)
    return failures, [
        (min(points, spends), max(0, points - spends), _by_level(rolls, options))
        for points, rolls in _by_points(passing)
    ]


@lru_cache(maxsize=1024)
def _defences(degree: int, spends: int, options: Options) -> list[tuple[int, int, list[int], list[int]]]:
    """By the points spent as a penalty and on damage: the ranks, ascending, and how many rolls reach each."""
    found = []
    for points, rolls in _by_points(readings(degree, options)):
        ranked = sorted([(rank(reading, options), size) for reading, size in rolls])
        at_least = [*accumulate([size for _, size in reversed(ranked)], initial=0)][::-1]
        found.append((min(points, spends), max(0, points - spends), [each for each, _ in ranked], at_least))
    return found
