"""Odds against every roll played through `resolve`, for the rules that draw more than two dice."""

import pytest

from tests.support.brute_force import assert_equal_odds
from tests.support.nephilim import scenario

# At degree 1, the rolls that the rules tell apart, and how many each stands for.
LOW_ROLLS = {5: 9, 10: 1, 50: 90}
WEAK = {"skill": 1, "ka": {"feu": 1}}
METAL = {"weapon": {"physical": 5, "orichalque": 1}}
HURT = {"health": {"physical": {"boxes": [1, 2, 3], "consequences": ["serieuse", "grave"]}}, "skill": 11}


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
    assert_equal_odds(case, faces)
