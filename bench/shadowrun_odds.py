"""Shadowrun house rules: exact odds against icepool.

Each run draws a new VD and armour. We keep no cache, while icepool keeps its own. Our time includes reading the
scenario and writing reduced fractions; icepool's ends with its distribution.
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

CASES = ((20, 40, "under 50 ms"), (200, 5, "under 1 s"))


def scenario(dice: int, dv: int, armour: int, edge: int = 0) -> dict[str, Any]:
    spent = {"edge": "dice"} if edge else {}
    return {
        "system": "shadowrun",
        "attacker": {"agility": 6, "skill": dice - 6 - edge, "edge": edge, "weapon": {"dv": dv}},
        "defender": {"reaction": 6, "dodge": dice - 6 - edge, "edge": edge, "armour": armour},
        "attack": spent,
        "defence": spent,
    }


def peer(dice: int, dv: int, armour: int) -> Any:
    hits = dice @ icepool.Die({0: 2, 1: 1})
    return (hits - hits).map(lambda net: max(0, dv + net - armour) if net > 0 else 0)


def in_cpython(dice: int, draws: list[tuple[int, int]]) -> Row:
    times = []
    for draw in draws:
        own_time, answer = timed(partial(escarmouche.odds, scenario(dice, *draw)))
        peer_time, die = timed(partial(peer, dice, *draw))
        if {int(boxes): Fraction(chance) for boxes, chance in answer["damage"].items()} != dict(
            zip(die.outcomes(), die.probabilities(), strict=True)
        ):
            raise AssertionError(f"The odds differ from icepool's for {dice} dice and {draw}.")
        times.append((own_time, peer_time))
    own, other = map(statistics.median, zip(*times, strict=True))
    label = f"{dice} dice against {dice}, CPython, median CPU time"
    return Row(
        label, f"{own:.2f} ms", f"icepool {other:.2f} ms", f"{own / other:.2f}", "ratio at most 1" * (dice == 20)
    )


def measure(lab: Lab) -> Iterator[Row]:
    pick = lab.random.randint
    draws = {dice: [(pick(2, 14), pick(0, 7)) for _ in range(runs)] for dice, runs, _ in CASES}
    yield from (in_cpython(dice, drawn) for dice, drawn in draws.items())
    with lab.ready_page() as page:
        page.evaluate(TIMED_CALLS, [scenario(6, 0, 0)])
        for dice, _, target in CASES:
            for edge, name in ((0, ""), (3, ", both exploding")):
                times = page.evaluate(TIMED_CALLS, [scenario(dice, *draw, edge) for draw in draws[dice]])
                spread = f"{statistics.median(times):.1f} / {percentile(times, 95):.1f} ms"
                yield Row(f"{dice} against {dice}{name}, in the page, median / 95th percentile", spread, target=target)
        refused = TIMED_CALLS.replace("scenario);", "scenario).catch(() => {});")
        refusal = statistics.median(page.evaluate(refused, [scenario(10**6, 0, 0)] * 9))
        yield Row("Refusing a million dice, in the page, median", f"{refusal:.1f} ms", target="immediate")
