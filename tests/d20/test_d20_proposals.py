"""The DEF-M's ability that a form proposes, from the page's table, and the default that the API keeps."""

import pytest

import escarmouche
from escarmouche.calculator.preview import preview
from escarmouche.core.forms import walk
from tests.support.d20 import YARA, scenario

BONUSES = {"foi": 2, "sav": 4, "occ": 1, "pre": 3, "vig": 5}
TARGET = {"hp": 30, "modifiers": BONUSES}
DICE = {"attack": 15, "defence": 11, "damage": [1, 1]}


def resisted_with(controls):
    return next(control["value"] for control in walk(controls) if control["path"] == "defence.ability")


@pytest.mark.parametrize(
    ("attack", "defence", "expected"),
    [
        ({"ability": "occ"}, {}, "occ"),
        ({"ability": "foi"}, {}, "foi"),
        ({"ability": "pre"}, {"ability": None}, "pre"),
        ({}, {}, "occ"),
        ({"ability": "occ"}, {"ability": "sav"}, "sav"),
        ({"manoeuvre": "save", "ability": "occ"}, {}, "vig"),
    ],
)
def test_the_calculator_shows_the_figures_of_the_ability_that_it_proposes(attack, defence, expected):
    shown = preview(scenario(YARA, TARGET, attack={"manoeuvre": "magic"} | attack, defence=defence, rolls=DICE), "en")
    side = shown["sides"][1]
    assert (shown["errors"], resisted_with(side["controls"])) == ([], expected)
    assert side["reading"].endswith(f"1d20+{BONUSES[expected]}")
    assert shown["result"]["blows"][0]["defence"]["total"] == 11 + BONUSES[expected]
    assert escarmouche.resolve(shown["effective"], "en") == shown["result"]


@pytest.fixture
def fight():
    fight = escarmouche.Fight("d20", lang="en")
    fight.join(YARA | {"spells": [{"ability": "occ"}, {"ability": "pre"}, {"resisted_with": "foi"}]}, "A")
    fight.join(TARGET, "B")
    fight.do("start", rolls={"initiative": [20, 1]})
    return fight


def defence_total(fight, params):
    fight.do("attack", params=params, rolls=DICE)
    return next(step["text"] for step in fight.log()[-1]["steps"] if step["text"].startswith("DEF-M:"))


@pytest.mark.parametrize(("spell", "expected"), [(0, "occ"), (1, "pre"), (2, "foi")])
def test_a_fights_form_follows_the_spell_in_hand(fight, spell, expected):
    shown = fight.preview("attack", params=fight.preview("attack")["draft"] | {"weapon": f"spells.{spell}"})
    assert (resisted_with(shown["controls"]), shown["readings"][1]) == (expected, f"DEF-M 1d20+{BONUSES[expected]}")
    assert defence_total(fight, shown["effective"]) == f"DEF-M: {11 + BONUSES[expected]}"


def test_a_command_that_names_no_ability_keeps_the_better_of_foi_and_sav(fight):
    assert defence_total(fight, {"target": "f2", "weapon": "spells.0"}) == "DEF-M: 15"
