"""Opposed d20: exact odds against icepool.

Each run draws new bonuses. In CPython our caches are emptied before every answer, while icepool keeps its own. Our
time includes reading the scenario and writing reduced fractions; icepool's ends with its distribution.
"""

import statistics
from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from typing import Any

import icepool  # type: ignore[import-untyped]

import escarmouche
from bench.harness import Lab, Row, percentile
from bench.support.timing import TIMED_CALLS, timed
from escarmouche.core import dice
from escarmouche.games.d20 import odds

CASES = (("8d6", 8, 40, "under 50 ms"), ("100d6", 100, 5, "under 1 s"))


def scenario(count: int, pui: int, agi: int, resistance: int) -> dict[str, Any]:
    return {
        "system": "d20",
        "attacker": {"modifiers": {"pui": pui}, "proficiency": 2, "weapon": {"damage": f"{count}d6", "type": "feu"}},
        "defender": {"modifiers": {"agi": agi}, "hp": 4 * count, "resistances": {"feu": resistance}},
        "situation": ["advantage"],
    }


def peer(count: int, pui: int, agi: int, resistance: int) -> Any:
    def throws(attack: int, defence: int) -> int:
        if attack in (1, 20):
            return 2 if attack == 20 else 0
        return int(attack + pui + 2 > defence + agi + 2 * (defence == 20) - 2 * (defence == 1))

    damage = {times: ((times * count) @ icepool.d6 + (pui - resistance)).clip(0, None) for times in (1, 2)}
    return icepool.map(throws, icepool.d20.highest(2), icepool.d20).map(damage)


def in_cpython(name: str, draws: list[tuple[int, int, int, int]]) -> Row:
    ours, theirs = [], []
    for draw in draws:
        odds._opposed.cache_clear()
        dice._ways.cache_clear()
        own_time, answer = timed(partial(escarmouche.odds, scenario(*draw)))
        peer_time, die = timed(partial(peer, *draw))
        expected = {str(total): str(Fraction(weight, die.denominator())) for total, weight in die.items()}
        if answer["damage"] != expected:
            raise AssertionError(f"The odds differ from icepool's for {draw}.")
        ours.append(own_time)
        theirs.append(peer_time)
    own, other = statistics.median(ours), statistics.median(theirs)
    label = f"{name} with advantage and criticals, CPython, median CPU time"
    return Row(
        label,
        f"{own:.2f} ms",
        f"icepool {other:.2f} ms",
        f"{own / other:.2f}",
        "ratio at most 1" if name == "8d6" else "",
    )


def measure(lab: Lab) -> Iterator[Row]:
    pick = lab.random.randint
    draws = {
        name: [(count, pick(-2, 9), pick(-2, 9), pick(0, 5)) for _ in range(runs)] for name, count, runs, _ in CASES
    }
    for name, drawn in draws.items():
        yield in_cpython(name, drawn)
    with lab.ready_page() as page:
        page.evaluate(TIMED_CALLS, [scenario(1, 0, 0, 0)])
        for name, _, _, target in CASES:
            times = page.evaluate(TIMED_CALLS, [scenario(*draw) for draw in draws[name]])
            spread = f"{statistics.median(times):.1f} / {percentile(times, 95):.1f} ms"
            yield Row(f"{name}, in the page, median / 95th percentile", spread, target=target)
        beyond = TIMED_CALLS.replace("scenario);", "scenario).catch(() => {});")
        refusal = statistics.median(page.evaluate(beyond, [scenario(9999, 0, 0, 0)] * 9))
        yield Row("Refusing 9999d6, in the page, median", f"{refusal:.1f} ms", target="immediate")
