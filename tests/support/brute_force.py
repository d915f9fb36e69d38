"""Nephilim odds, the slow way."""

from collections import Counter
from fractions import Fraction

import escarmouche
from escarmouche.calculator.scenario import read_scenario
from escarmouche.core.steps import SILENT
from escarmouche.core.table import Table, Waiting, source

EVERY_FACE = dict.fromkeys(range(1, 101), 1)


def played(setup, faces, rolls=None, weight=1, depth=0):
    """Each result with its chance: a die that the rules ask for is given each of `faces` in turn."""
    rolls = rolls or {}
    try:
        table = Table(source(0), rolls, waits=lambda prompt: prompt.die is not None)
        yield setup.game.resolve(setup.scenario, table, SILENT).fields, Fraction(weight, 100**depth)
    except Waiting as waiting:
        key, nth = waiting.prompt.key, waiting.prompt.nth
        earlier = (rolls.get(key, []) + [None] * nth)[:nth]
        for face, size in faces.items():
            yield from played(setup, faces, rolls | {key: [*earlier, face]}, weight * size, depth + 1)


def assert_equal_odds(scenario, faces):
    totals, damage = Counter(), {"physical": Counter(), "magical": Counter()}
    for result, chance in played(read_scenario(scenario), faces):
        totals.update(
            hit=chance * result["hit"], out=chance * result["out"], wound=chance * any(result["damage"].values())
        )
        for track, amount in result["damage"].items():
            damage[track][str(amount)] += chance
    odds = escarmouche.odds(scenario)
    assert {key: Fraction(odds[key]) for key in ("hit", "wound", "out")} == {
        key: totals[key] for key in ("hit", "wound", "out")
    }
    for track, spread in damage.items():
        assert {amount: Fraction(chance) for amount, chance in odds["damage"][track].items()} == spread
