"""Ripostes, margins, boxes and orichalque at their edges. Expected values are worked out from the rules."""

import pytest

import escarmouche
from tests.support.nephilim import blow, damage, refusal, resolve, scenario

COUNTER = {"manoeuvre": "contre_attaquer"}
WORKS = {"attack": 5, "defence": 41}
METAL = {"weapon": {"type": "melee", "physical": 3, "orichalque": 2}}
STURDY = {"ka": {"terre": 10}}


def texts(result):
    return [step["text"] for step in result["steps"]]


@pytest.mark.parametrize(("situation", "degree"), [([], 6), (["high_ground"], 6), (["poor_visibility"], 4)])
def test_only_poor_visibility_weighs_on_a_riposte(situation, degree):
    struck = blow(defence=COUNTER, situation=situation, rolls={"attack": 5, "defence": 21, "counter": 5})
    assert struck["counter"]["degree"] == degree


@pytest.mark.parametrize(("counter", "works"), [(5, True), (90, False)])
def test_a_counter_attack_works_only_if_its_own_attack_succeeds(counter, works):
    struck = blow(defence=COUNTER, rolls=WORKS | {"counter": counter})
    assert (struck["defence_works"], struck["hit"]) == (works, not works)


def test_a_critical_doubles_the_raw_damage():
    assert damage({"weapon": {"type": "melee", "physical": 3}}, rolls={"attack": 11}) == (6, 0)


def test_points_of_a_defenders_margin_are_spent_once():
    """Degree 18 and a 41 give a margin of 12: one point lowers the attack, and the other the damage."""
    defence = {"manoeuvre": "standard", "margin_to_penalty": 1}
    sides = {"weapon": {"type": "melee", "physical": 9}}, {"skill": 18}
    spent = damage(*sides, defence=defence, rolls=WORKS)
    kept = damage(*sides, defence=defence | {"margin_to_penalty": 0}, rolls=WORKS)
    assert spent[0] == kept[0] + 1


def test_only_a_nephilims_physical_track_has_boxes_from_ka_terre():
    full = {"boxes": [1, 2, 3], "consequences": ["mineure", "serieuse", "grave"]}
    point = {"weapon": {"type": "melee", "physical": 1}}
    assert not resolve(point, STURDY | {"health": {"physical": full}})["out"]
    assert resolve(point, STURDY | {"kind": "magical_creature", "health": {"physical": full}})["out"]
    spark = {"weapon": {"type": "melee", "physical": 0, "magical": 1}}
    assert resolve(spark, STURDY | {"health": {"magical": full}})["out"]


def test_orichalque_needs_a_degree_on_each_side():
    rolls = {"attack": [5, 5], "orichalque": [15, 15], "ka": [90, 90]}
    thin = {"weapon": METAL["weapon"] | {"orichalque": 1}, "ka": {"feu": 1}}
    assert resolve(METAL, {"ka": {"feu": 1}}, rolls=rolls)["defender"]["pentacle"] == "cruxim"
    worn = resolve(thin, {"ka": {"feu": 5}}, attack={"manoeuvre": "rapide"}, rolls=rolls | {"orichalque": [5, 5]})
    assert (worn["rolls"]["orichalque"], worn["defender"]["ka"]["feu"]) == ([5], 4)
    assert "pentacle" not in worn["defender"]


def test_no_ka_is_lost_without_orichalque():
    assert "drained" not in escarmouche.odds(scenario())["events"]


def test_ammunition_is_for_a_firearm_that_is_fired():
    assert refusal({"weapon": "arc"}, attack={"ammunition": "creuses"}).field == "attack.ammunition"
    mode = {"manoeuvre": "tir_instinctif", "fire_mode": "coup_par_coup"}
    assert refusal({"weapon": "pistolet"}, attack=mode).field == "attack.fire_mode"


def test_five_shots_are_shared_among_the_targets():
    parts = {"targets": [{"defender": {"skill": 6}, "shots": 2}]}
    attack = {"fire_mode": "coup_par_coup", "shots": 3}
    result = resolve({"weapon": "pistolet"}, attack=attack, **parts)
    assert [text for text in texts(result) if text.startswith("Target")] == ["Target 1", "Target 2"]
    assert refusal({"weapon": "pistolet"}, attack=attack | {"shots": 4}, **parts).field == "attack.shots"


def test_steps_number_the_dice_of_a_series_and_name_the_track():
    once, twice = texts(resolve()), texts(resolve(attack={"manoeuvre": "rapide"}))
    assert any(text.startswith("Attack: ") for text in once)
    assert any(text.startswith("Attack 2: ") for text in twice)
    assert any("absorbs 2 physical" in text for text in once)


@pytest.mark.parametrize(("roll", "told"), [(100, True), (98, False)])
def test_only_a_fumble_is_left_to_the_game_master(roll, told):
    assert ("fumble" in [step["rule"] for step in resolve(rolls={"attack": roll})["steps"]]) == told
