"""Spells, sight and spent resources. Expected values are worked out from the rules."""

from fractions import Fraction

import pytest

import escarmouche
from tests.support.d20 import YARA, scenario, strike, totals

SPELL = {"manoeuvre": "magic", "ability": "occ"}
SAVE = {"manoeuvre": "save", "ability": "occ"}
BLIND = {"conditions": ["blinded"]}
SOLDIER = {"character_class": "soldat"}


def odds(*sides, **parts):
    return escarmouche.odds(scenario(*sides, **parts))


@pytest.mark.parametrize(("on_save", "unhurt"), [("half", "0"), ("none", "7/20")])
def test_the_odds_of_a_save(on_save, unhurt):
    """DD 14 is met on 7 faces, and half of 1d8+3 is never 0."""
    found = odds(YARA, attack=SAVE | {"on_save": on_save})
    assert (found["hit"], found["damage"].get("0", "0"), found["events"]) == ("13/20", unhurt, {})


def test_an_automatic_effect_always_lands_and_one_without_damage_never_wounds():
    found = odds(YARA, attack={"manoeuvre": "automatic"})
    assert (found["hit"], found["wound"], found["events"]) == ("1", "1", {})
    assert odds(YARA, attack=SAVE | {"no_damage": True})["damage"] == {"0": "1"}


def test_only_the_blinded_fail_when_sight_is_required():
    sight = ["sight_required"]
    assert odds(situation=sight) == odds()
    assert odds(BLIND, {}, situation=sight) == {
        "hit": "0",
        "wound": "0",
        "out": "0",
        "damage": {"0": "1"},
        "events": {},
    }
    assert odds({}, BLIND, situation=sight)["hit"] != "1"
    assert totals(strike([18, 4], attacker=BLIND))[0] == 4 + 5


def test_a_blow_that_was_never_aimed_spends_nothing():
    parts = {"attack": {"discipline": True}, "situation": ["sight_required"]}
    result = strike([9, 9], attacker=BLIND | SOLDIER, defender={"conditions": ["prepared"]}, **parts)
    assert result["changes"] == {}


def test_aiming_with_discipline_costs_a_point():
    assert strike([3, 12], attacker=SOLDIER, attack={"aim": "discipline"})["attacker"]["discipline"] == 1


def test_fragility_adds_a_d6_to_a_physical_blow_only_and_a_critical_doubles_it():
    fragile = {"conditions": ["fragile"]}
    assert max(map(int, odds({}, fragile)["damage"])) == 2 * 8 + 2 * 6 + 3
    assert max(map(int, odds(YARA, fragile, attack=SPELL)["damage"])) == 2 * 8 + 3


def test_a_spell_does_not_use_up_an_aim():
    result = strike(attacker=YARA | {"conditions": ["aiming"]}, attack=SPELL)
    assert (totals(result)[0], result["attacker"]["conditions"]) == (12 + 6, ["aiming"])


def test_the_odds_against_a_shield_parry():
    """+5 against d20 + d4; a defender's 20 is worth 22 and a 1 is worth −1."""
    guards = [{1: -1, 20: 22}.get(face, face) + extra for face in range(1, 21) for extra in range(1, 5)]
    hits = sum(face == 20 or face + 5 > guard for face in range(2, 21) for guard in guards)
    assert Fraction(odds({}, {"shield": "small", "def_p_bonus": -1}, defence={"shield_reaction": True})["hit"]) == (
        Fraction(hits, 1600)
    )


def test_a_natural_20_hits_any_other_die_even_when_twenties_are_compared():
    assert strike(20, 19, defender={"def_p_bonus": 30}, options={"double_twenty": "totals"})["hit"]


def test_felling_the_wounded_is_not_massive_damage():
    assert "massive" not in odds({}, {"hp": 2, "max_hp": 30})["events"]


def test_a_blow_that_deals_nothing_costs_the_dying_no_failure():
    result = strike([12, 12], defender={"hp": 0, "max_hp": 9, "immunities": ["tranchant"]})
    assert (result["hit"], result["changes"]) == (True, {})


def test_a_further_target_may_save_with_another_ability():
    targets = [{"defender": {"hp": 9, "modifiers": {"foi": 5}}, "defence": {"ability": "foi"}}]
    found = odds(YARA, attack=SAVE, defence={"ability": "agi"}, targets=targets)
    assert (found["hit"], found["targets"][0]["hit"]) == ("13/20", "2/5")
