"""Chances estimated from samples, and how they are written."""

from collections.abc import Sequence
from math import sqrt
from typing import Any

from ..core.text import Lang, T, number, percent, say

Z = 1.959964
"""For intervals at 95 %."""
MAX_BARS = 40

_BETWEEN = T("de {low} à {high}", "{low} to {high}")


def interval(count: int, fights: int) -> tuple[float, float]:
    """Wilson's score interval, which stays honest near 0 and 1."""
    if not fights:
        return 0.0, 1.0
    middle = (count + Z * Z / 2) / (fights + Z * Z)
    half = Z * sqrt(count * (fights - count) / fights + Z * Z / 4) / (fights + Z * Z)
    return (middle - half if count else 0.0), (middle + half if count < fights else 1.0)


def margin(counts: Sequence[int]) -> float:
    """Half the widest interval among the ways in which the fights ended."""
    return max(high - low for low, high in (interval(count, sum(counts)) for count in counts)) / 2


def estimate(count: int, fights: int, lang: Lang) -> dict[str, Any]:
    low, high = interval(count, fights)
    span = _BETWEEN(low=percent(low, 1, lang), high=percent(high, 1, lang))
    return {
        "chance": count / fights,
        "interval": [low, high],
        "text": percent(count, fights, lang),
        "interval_text": say(span, lang),
    }


def roughly(count: int, samples: int, lang: Lang) -> str:
    """A sampled chance, to the nearest point. What was never seen is not called impossible."""
    points = round(100 * count / samples)
    if 0 < points < 100:
        return f"≈\u00a0{percent(points, 100, lang)}"
    low, high = interval(count, samples)
    bound = int(100 * high) + 1 if not points else int(100 * low)
    return f"{'>' if points else '<'}\u00a0{percent(bound, 100, lang)}"


def length_bars(chances: Sequence[float], beyond: float, lang: Lang) -> list[dict[str, Any]]:
    """The chance of the fight ending in each round from the first; a last bar holds those that last longer."""
    bars, left = [], sum(chances) + beyond
    listed = [*chances, beyond] if beyond > 1e-12 else chances
    for rounds, chance in enumerate(listed, 1):
        or_more = rounds > len(chances)
        bars.append(
            {
                "rounds": rounds,
                "or_more": or_more,
                "chance": chance,
                "label": number(rounds, lang) + "+" * or_more,
                "text": percent(chance, 1, lang),
                "at_least": {"share": min(1.0, left), "text": percent(round(left, 12), 1, lang)},
            }
        )
        left = max(0.0, left - chance)
    return bars


def sampled_lengths(
    lengths: dict[int, list[int]], fights: int, lang: Lang
) -> tuple[float | None, list[dict[str, Any]]]:
    """The mean length of the fights that ended, and its chart."""
    ended = {rounds: sum(ends[:-1]) for rounds, ends in lengths.items() if any(ends[:-1])}
    if not ended:
        return None, []
    total, shown, seen = sum(ended.values()), 0, ended.get(0, 0)
    while shown < MAX_BARS and seen < 0.995 * total:
        shown += 1
        seen += ended.get(shown, 0)
    chances = [ended.get(rounds, 0) / fights for rounds in range(1, shown + 1)]
    mean = sum(rounds * count for rounds, count in ended.items()) / total
    return mean, length_bars(chances, (total - seen) / fights, lang)
