"""Odds equal every roll played through `resolve`, for any fighters."""

from hypothesis import given

from escarmouche.calculator.scenario import read_scenario
from escarmouche.games.nephilim.blow import opening
from escarmouche.games.nephilim.degrees import attack_degree, defence_degree
from escarmouche.games.nephilim.engagement import Engagement
from tests.support.brute_force import EVERY_FACE, assert_equal_odds
from tests.support.drawn import scenarios, seeded
from tests.support.duels import between, by


def two_dice(s):
    return s.manoeuvre.blows * s.attack.shots == 1 and s.guard.id != "contre_attaquer"


@seeded(4)
@given(scenarios(two_dice))
def test_one_blow_equals_all_ten_thousand_rolls(scenario):
    assert_equal_odds(scenario, EVERY_FACE)


@seeded(12)
@given(scenarios(lambda s: s.manoeuvre.blows * s.attack.shots <= 3 and s.guard.id != "contre_attaquer"))
def test_a_series_equals_every_roll(scenario):
    """Modifiers bring both first degrees down to 1, where the rules tell only a few rolls apart."""
    scenario["options"].pop("margin_tie", None)
    e = Engagement(read_scenario(scenario).scenario)
    scenario["attack"]["modifier"] = 1 - attack_degree(e, 0, opening(e).attacker.penalty)
    scenario["defence"]["modifier"] = 1 - defence_degree(e, 0, opening(e).defender.penalty)
    assert_equal_odds(scenario, {1: 1, 5: 8, 10: 1, 50: 90})


def test_criticals_in_a_series_equal_every_roll():
    hurt = {"skill": 2, "weapon": "epee", "health": {"physical": {"boxes": [2, 3]}}}
    scenario = between({"skill": 4, "weapon": "glaive_feu"}, hurt, attack=by("rapide"), defence=by("parer"))
    assert_equal_odds(scenario, {5: 9, 10: 1, 11: 1, 12: 8, 20: 1, 50: 80})
