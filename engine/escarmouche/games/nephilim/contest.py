"""The d100 test and the opposed test: « Réussite critique et maladresse », « Marge de réussite supérieure à 10 »."""

from functools import lru_cache
from typing import NamedTuple

from ...core.text import T
from .model import Options

LEVELS = {
    "critical": T("réussite critique", "critical success"),
    "success": T("réussite", "success"),
    "failure": T("échec", "failure"),
    "fumble": T("maladresse", "fumble"),
}
ROLLS = range(1, 101)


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
        return max(0, self.margin - 10)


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
    if roll == 100 or (roll > degree * 10 and not (roll == 1 and options.auto_success_01)):
        return Reading(degree, roll, "fumble" if double or roll == 100 else "failure", 0)
    return Reading(degree, roll, "critical" if double else "success", roll // 10 + max(0, degree - 10))


def helpless_critical(degree: int) -> Reading:
    return Reading(degree, None, "critical", 0)


def lowered(reading: Reading, points: int, options: Options) -> Reading:
    """The same die, read again at a lower degree."""
    return read(max(0, reading.degree - points), reading.roll, options) if points and reading.roll else reading


def rank(reading: Reading, options: Options) -> int:
    """Orders the two sides of an opposed test: a critical, then the margin, then by option the roll. A failure is 0."""
    if not reading.succeeds:
        return 0
    tie_break = (reading.roll or 0) if options.margin_tie == "higher_roll" else 0
    return (1_000_000 if reading.level == "critical" else 1) + reading.margin * 100 + tie_break


def holds(attack_rank: int, defence_rank: int, must_win: bool) -> bool:
    """Whether a defence works: its test succeeded, and the attacker does not beat it."""
    return defence_rank > 0 and (defence_rank >= attack_rank or not must_win)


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


@lru_cache(maxsize=1024)
def readings(degree: int, options: Options, rereadable: bool = False) -> tuple[tuple[Reading, int], ...]:
    """The hundred rolls as classes that the rules cannot tell apart: one reading of each, and its size.

    A die that may be read again also keeps its place among the lower thresholds.
    """
    by_roll = options.margin_tie == "higher_roll"
    classes: dict[int, list[int]] = {}
    for roll in ROLLS:
        if roll > max(degree * 10, 1) or roll == 100:
            key = 0
        elif by_roll or roll % 11 == 0 or (roll == 1 and options.auto_success_01) or (rereadable and roll % 10 == 0):
            key = roll
        else:
            key = -1 - roll // 10
        classes.setdefault(key, []).append(roll)
    return tuple((read(degree, rolls[0], options), len(rolls)) for rolls in classes.values())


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
    weights: dict[Contest, int] = {}
    answers: dict[int, dict[tuple[int, int], list[tuple[int, int]]]] = {}
    for reading, count in readings(attack, options, defence_spends > 0):
        if not reading.succeeds:
            weights[MISS] = weights.get(MISS, 0) + count * 100
            continue
        spent = min(reading.points, attack_spends)
        if spent not in answers:
            answers[spent] = _answers(max(0, defence - spent), defence_spends, options)
        for (penalty, points), ranks in answers[spent].items():
            final = lowered(reading, penalty, options)
            to_beat = rank(final, options)
            sizes = [0, 0]
            for defence_rank, size in ranks:
                sizes[holds(to_beat, defence_rank, options.defence_must_win)] += size
            for works in (False, True):
                if sizes[works]:
                    contest = opposed(final, reading.points - spent, works, points)
                    weights[contest] = weights.get(contest, 0) + count * sizes[works]
    return tuple(weights.items())


def _answers(degree: int, spends: int, options: Options) -> dict[tuple[int, int], list[tuple[int, int]]]:
    """A defender's ranks and their sizes, by the points spent as a penalty and on damage."""
    found: dict[tuple[int, int], list[tuple[int, int]]] = {}
    for reading, count in readings(degree, options):
        penalty = min(reading.points, spends)
        found.setdefault((penalty, reading.points - penalty), []).append((rank(reading, options), count))
    return found
