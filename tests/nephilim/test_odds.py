"""Odds against every roll played through `resolve`, for the rules that draw more than two dice."""

from collections import Counter
from fractions import Fraction

import pytest

import escarmouche
from escarmouche.calculator.scenario import read_scenario
from escarmouche.core.steps import SILENT
from escarmouche.core.table import Table, Waiting, source
from tests.support.nephilim import scenario

# At degree 1, the rolls that the rules tell apart, and how many each stands for.
LOW_ROLLS = {5: 9, 10: 1, 50: 90}
WEAK = {"skill": 1, "ka": {"feu": 1}}
METAL = {"weapon": {"physical": 5, "orichalque": 1}}
HURT = {"health": {"physical": {"boxes": [1, 2, 3], "consequences": ["serieuse", "grave"]}}, "skill": 11}


def outcomes(setup, faces, rolls, chance):
    try:
        table = Table(source(0), rolls, waits=lambda prompt: prompt.die is not None)
        yield setup.game.resolve(setup.scenario, table, SILENT).fields, chance
    except Waiting as waiting:
        key, nth = waiting.prompt.key, waiting.prompt.nth
        earlier = (rolls.get(key, []) + [None] * nth)[:nth]
        for face, size in faces.items():
            yield from outcomes(setup, faces, rolls | {key: [*earlier, face]}, chance * Fraction(size, 100))


@pytest.mark.parametrize(
    ("case", "faces"),
    [
        (scenario(WEAK | METAL, WEAK, defence={"manoeuvre": "parer"}), LOW_ROLLS),
        (
            scenario({"skill": 3} | METAL, WEAK, attack={"manoeuvre": "rapide"}, defence={"manoeuvre": "fuir"}),
            LOW_ROLLS,
        ),
        (
            scenario(
                {"skill": 3}, HURT | METAL, attack={"manoeuvre": "rapide"}, defence={"manoeuvre": "contre_attaquer"}
            ),
            LOW_ROLLS,
        ),
        (
            scenario({"skill": 3}, {"skill": 5}, attack={"manoeuvre": "rapide"}, defence={"manoeuvre": "desarmer"}),
            LOW_ROLLS,
        ),
        (scenario({"weapon": "glaive_feu"}, options={"simplified": True}), dict.fromkeys(range(1, 101), 1)),
        (
            scenario(
                {"skill": 13},
                {"skill": 16},
                attack={"margin_to_penalty": 1},
                defence={"manoeuvre": "parer", "margin_to_penalty": 4},
            ),
            dict.fromkeys(range(1, 101), 1),
        ),
    ],
)
def test_odds_equal_every_roll_resolved(case, faces):
    del case["rolls"]
    totals, damage = Counter(), {"physical": Counter(), "magical": Counter()}
    for result, chance in outcomes(read_scenario(case), faces, {}, Fraction(1)):
        totals.update(
            {
                "hit": chance * result["hit"],
                "out": chance * result["out"],
                "wound": chance * any(result["damage"].values()),
            }
        )
        for track, amount in result["damage"].items():
            damage[track][str(amount)] += chance
    odds = escarmouche.odds(case)
    assert {key: Fraction(odds[key]) for key in totals} == dict(totals)
    assert {
        track: {amount: Fraction(p) for amount, p in spread.items()} for track, spread in odds["damage"].items()
    } == damage
