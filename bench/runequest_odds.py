"""RuneQuest: from a changed field to its odds.

Each run draws new skills. In CPython our caches are emptied before every answer, while icepool keeps its own. In the
page, the time is that of the whole preview: the form, the body diagram, the odds and the explained result.
"""

import statistics
from collections.abc import Iterator
from functools import partial
from typing import Any

import icepool  # type: ignore[import-untyped]

import escarmouche
from bench.harness import Lab, Row, percentile
from bench.support.timing import timed
from escarmouche.core import dice
from escarmouche.games.runequest import contest
from tests.support.runequest import model, scenario

TIMED_PREVIEWS = """async (scenarios) => {
  const times = [];
  for (const scenario of scenarios) {
    const start = performance.now();
    await window.escarmouche.call("preview", {scenario});
    times.push(performance.now() - start);
  }
  return times;
}"""
ARMOUR = {"chest": 5, "abdomen": 5, "head": 2, "right_arm": 1}
RUNS = 40


def attack(skill: int, parry: int, blows: int) -> dict[str, Any]:
    return scenario(
        {"skill": skill, "weapon": {"damage": "2d6+2"}, "damage_modifier": "1d4"},
        {"skill": parry, "armour": ARMOUR},
        attack={"manoeuvre": "flurry", "blows": blows} if blows > 1 else {},
        defence={"manoeuvre": "parry"},
    )


def in_cpython(name: str, blows: int, draws: list[tuple[int, int]]) -> Row:
    ours, theirs = [], []
    common = {"reaction": "parry", "weapon": 2 @ icepool.d6 + 2, "modifier": icepool.d4, "ap": 4, "bulk": 24}
    for skill, parry in draws:
        for cached in (contest.runs, contest.opposed_weights, dice._ways):
            cached.cache_clear()
        own_time, answer = timed(partial(escarmouche.odds, attack(skill, parry, blows)))
        modified = skill - 20 * (blows > 1)
        peer = partial(model, attack=modified, defence=parry, armour=ARMOUR, blows=blows, reactions=2, **common)
        peer_time, expected = timed(peer)
        if any(answer[key] != value for key, value in expected.items()):
            raise AssertionError(f"The odds differ from icepool's at {skill}% against {parry}%.")
        ours.append(own_time)
        theirs.append(peer_time)
    own, other = statistics.median(ours), statistics.median(theirs)
    return Row(f"{name}, CPython, median CPU time", f"{own:.2f} ms", f"icepool {other:.0f} ms", f"{own / other:.3f}")


def measure(lab: Lab) -> Iterator[Row]:
    draws = [(lab.random.randint(30, 130), lab.random.randint(30, 130)) for _ in range(RUNS)]
    yield in_cpython("One parried blow", 1, draws[:15])
    yield in_cpython("A flurry of two", 2, draws[:5])
    with lab.ready_page() as page:
        page.evaluate(TIMED_PREVIEWS, [attack(50, 50, 1)])
        for name, blows in (("One parried blow", 1), ("A flurry of four", 4)):
            times = page.evaluate(TIMED_PREVIEWS, [attack(*draw, blows) for draw in draws])
            spread = f"{statistics.median(times):.1f} / {percentile(times, 95):.1f} ms"
            yield Row(f"{name}, in the page, median / 95th percentile", spread, target="under 50 ms")
