"""Sensible play against the plain habit, over match-ups of presets drawn at random; and what it costs an action.

The peer is `tactics="usual"` for the same side, against the same foes. A match-up is worse or better when the two 95 %
intervals do not meet.
"""

import time
from collections.abc import Iterator
from typing import Any

from bench.harness import Lab, Row
from escarmouche import Fight, InputError, games
from tests.support.conducts import SENSIBLE, gain, match_up, sheet

MATCH_UPS = {"nephilim": (100, 400), "shadowrun": (60, 400), "d20": (60, 400), "runequest": (20, 100)}
"""How many, and the fights in each."""
CROWD, TIMED = 200, 60


def compared(system: str, seed: int) -> Row:
    count, fights = MATCH_UPS[system]
    pairs = []
    for number in range(count):
        try:
            pairs.append(gain(match_up(system, seed + number), fights, seed))
        except InputError:
            continue
    worse = sum(ours["interval"][1] < plain["interval"][0] for plain, ours in pairs)
    better = sum(ours["interval"][0] > plain["interval"][1] for plain, ours in pairs)
    plain, ours = (
        f"{sum(each['chance'] for each in column) / len(pairs):.0%} won" for column in zip(*pairs, strict=True)
    )
    return Row(
        f"Sensible play, {system}, {len(pairs)} match-ups", ours, plain, f"{better} better, {worse} worse", "0 worse"
    )


def per_action(system: str, conduct: Any) -> float:
    fight, presets = Fight(system, conduct=conduct), games.load(system).presets
    for number, preset in enumerate(presets[:8]):
        fight.join(sheet(system, preset.id), "AB"[number % 2], CROWD // 8)
    fight.do("start", seed=1)
    start = time.process_time()
    for seed in range(TIMED):
        fight.do("act", seed=seed)
    return (time.process_time() - start) * 1000 / TIMED


def measure(lab: Lab) -> Iterator[Row]:
    for system in games.NAMES:
        yield compared(system, lab.seed)
        ours, plain = per_action(system, SENSIBLE | {"morale": "break"}), per_action(system, None)
        yield Row(
            f"An action among {CROWD}, {system}, CPython",
            f"{ours:.1f} ms",
            f"{plain:.1f} ms",
            f"{ours / plain:.1f}× as long",
        )
