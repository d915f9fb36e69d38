"""The rules of one action. Expected values are worked out from the rules page."""

import pytest

import escarmouche
from tests.support.d20 import YARA, scenario, standings, strike, totals

RANGED = {"manoeuvre": "ranged"}
SPELL = {"manoeuvre": "magic", "ability": "occ"}
BLAST = {"manoeuvre": "save", "ability": "occ"}


def test_kael_strikes_the_raider():
    result = strike(12, 9, [6], defender={"scores": {"agi": 14, "vig": 15}, "armour": "light", "hp": 12})
    assert (totals(result), result["damage"]) == ((17, 13), 9)
    assert result["verdict"] == "Touché\u00a0: 9 dégâts, reste 3 PV"


def test_yara_casts_on_a_cultist_who_adds_neither_vig_nor_proficiency():
    cultist = {"modifiers": {"occ": 1, "vig": 4}, "proficiency": 2, "def_m_proficient": False, "armour": "heavy"}
    result = strike(15, 11, attacker=YARA, defender=cultist, attack=SPELL, defence={"ability": "occ"})
    assert totals(result) == (21, 12)


def test_mail_takes_2_off_11_slashing():
    assert strike(damage=[8], defender={"resistances": {"Tranchant": 2}})["damage"] == 9


def test_kael_on_the_ground_is_attacked_with_advantage_and_fails_a_survival_roll():
    result = strike([3, 12], 9, defender={"hp": 0})
    assert totals(result) == (17, 7)
    assert (result["defender"]["survival"], result["state"]) == ({"failures": 1}, "dying")


@pytest.mark.parametrize(
    ("defender", "bonus"),
    [
        ({"scores": {"agi": 14}}, 2),
        ({"scores": {"vig": 15}}, 1),
        ({"scores": {"vig": 11}}, 0),
        ({"modifiers": {"vig": -1}}, -1),
        ({"armour": "light"}, 1),
        ({"armour": "medium"}, 2),
        ({"armour": "heavy", "shield": "small"}, 4),
        ({"shield": "large", "def_p_bonus": 1, "def_m_bonus": 5, "proficiency": 4}, 3),
    ],
)
def test_physical_defence(defender, bonus):
    assert totals(strike(defender=defender))[1] == 9 + bonus


def test_magical_defence_defaults_to_the_better_of_foi_and_sav():
    defender = {"modifiers": {"foi": -2, "sav": -1, "occ": 5}, "proficiency": 2, "def_m_bonus": 3}
    assert totals(strike(attack=SPELL, defender=defender))[1] == 9 - 1 + 2 + 3


def test_a_tie_goes_to_the_defence():
    assert (strike(5, 10)["hit"], strike(5, 9)["hit"]) == (False, True)


def test_the_four_natural_results():
    assert strike(20, 19, [2, 5], defence={"modifier": 50})["damage"] == 2 + 5 + 3
    assert not strike(1, 2, attack={"modifier": 50})["hit"]
    assert totals(strike(12, 20))[1] == 22
    assert totals(strike(12, 1))[1] == -1


def test_twenty_against_twenty():
    assert strike(20, 20, defence={"modifier": 9})["hit"]
    assert not strike(20, 20, defence={"modifier": 3}, options={"double_twenty": "totals"})["hit"]
    assert strike(20, 20, defence={"modifier": 2}, options={"double_twenty": "totals"})["damage"] == 11


def test_a_counter_attack_replaces_the_perfect_parry():
    result = strike(12, 20, more={"counter": 3}, defence={"counter": True})
    assert (totals(result)[1], result["attacker_damage"], result["changes"]) == (20, 3, {"attacker.hp": 17})
    assert strike(12, 19, defence={"counter": True})["attacker_damage"] == 0


def test_a_shield_parry_adds_a_d4():
    result = strike(more={"shield": 3}, defender={"shield": "small"}, defence={"shield_reaction": True})
    assert totals(result)[1] == 9 + 1 + 3


# Two orders of the same two faces tell one die from advantage and from disadvantage.
@pytest.mark.parametrize(
    ("parts", "edge", "attack", "defence"),
    [
        ({"situation": ["advantage"]}, 1, 5, 0),
        ({"situation": ["disadvantage"]}, -1, 5, 0),
        ({"situation": ["partial_cover"]}, 0, 5, 2),
        ({"situation": ["heavy_cover", "surprised"]}, 0, 5, 3),
        ({"attacker": {"weapon": {"proficient": False}}}, -1, 3, 0),
        ({"attacker": {"weapon": {"improvised": True}}}, -1, 5, 0),
        ({"attacker": {"weapon": {"proficient": False}}, "attack": SPELL}, 0, 2, 0),
        ({"attacker": {"conditions": ["prone"]}}, -1, 5, 0),
        ({"attacker": {"conditions": ["frightened"]}}, 0, 3, 0),
        ({"attacker": {"conditions": ["blinded"]}}, -1, 5, 0),
        ({"attacker": {"conditions": ["hidden"]}}, 1, 5, 0),
        ({"attacker": {"conditions": ["aiming"]}}, 1, 5, 0),
        ({"attacker": {"conditions": ["aiming"]}, "attack": SPELL}, 0, 2, 0),
        ({"attacker": {"conditions": ["restrained", "bleeding", "fragile", "prepared"]}}, 0, 5, 0),
        ({"defender": {"conditions": ["prone"]}}, 1, 5, -2),
        ({"defender": {"conditions": ["prone"]}, "attack": RANGED}, -1, 2, 2),
        (
            {"defender": {"conditions": ["prone"]}, "attack": RANGED, "options": {"prone_at_range": "disadvantage"}},
            -1,
            2,
            0,
        ),
        ({"defender": {"conditions": ["prone"]}, "attack": SPELL}, -1, 2, 0),
        ({"defender": {"conditions": ["prone"]}, "attack": SPELL | {"contact": True}}, 1, 2, 0),
        ({"defender": {"conditions": ["frightened"]}, "attack": SPELL}, 0, 2, -2),
        ({"defender": {"conditions": ["restrained"]}}, 1, 5, -2),
        ({"defender": {"conditions": ["restrained"]}, "attack": SPELL}, 1, 2, 0),
        ({"defender": {"conditions": ["restrained", "hidden"]}}, -1, 5, -2),
        ({"defender": {"conditions": ["blinded"]}}, 1, 5, 0),
        ({"defender": {"conditions": ["prepared"]}}, 0, 5, 2),
        ({"defender": {"conditions": ["prepared"]}, "attack": SPELL}, 0, 2, 2),
        ({"defender": {"conditions": ["hidden"]}}, -1, 5, 0),
        ({"defender": {"conditions": ["blinded", "prone"]}, "situation": ["disadvantage"]}, 0, 5, -2),
        (
            {
                "defender": {"conditions": ["blinded", "prone"]},
                "situation": ["disadvantage"],
                "options": {"advantage_stacking": "majority"},
            },
            1,
            5,
            -2,
        ),
        ({"situation": ["disadvantage"], "options": {"advantage_bonus": 4}}, 0, 1, 0),
        ({"defender": {"modifiers": {"vig": 3}}, "options": {"vig_in_defence": "whole"}}, 0, 5, 3),
    ],
)
def test_conditions_and_situations(parts, edge, attack, defence):
    assert totals(strike([7, 15], **parts)) == ((15 if edge > 0 else 7) + attack, 9 + defence)
    assert totals(strike([15, 7], **parts))[0] == (7 if edge < 0 else 15) + attack


def test_discipline_removes_one_source_before_the_rest_cancel():
    soldier, spend = {"character_class": "soldat"}, {"discipline": True}
    one = strike([7, 15], attacker=soldier, attack=spend, situation=["advantage", "disadvantage"])
    assert (totals(one)[0], one["attacker"]["discipline"]) == (20, 1)
    two = strike([15, 7], attacker=soldier | {"conditions": ["prone"]}, attack=spend, situation=["disadvantage"])
    assert totals(two)[0] == 12
    assert "attacker.discipline" not in strike(attacker=soldier, attack=spend)["changes"]
    guard = strike(12, [9, 2], defender={"character_class": "marin"}, defence={"disadvantage": True} | spend)
    assert (totals(guard)[1], guard["defender"]["discipline"]) == (9, 0)


def test_the_blinded_fail_when_sight_is_required():
    blind, sight = {"conditions": ["blinded"]}, ["sight_required"]
    assert not strike([20, 20], attacker=blind, situation=sight)["hit"]
    assert strike(defence_die=20, attack=BLAST, defender=blind, situation=sight)["hit"]


def test_one_use_conditions_are_spent():
    parts = {"attacker": {"conditions": ["aiming"]}, "defender": {"conditions": ["prepared", "fragile"]}}
    assert strike([2, 2], **parts)["changes"] == {"attacker.conditions": [], "defender.conditions": ["fragile"]}
    hit = strike([15, 2], more={"fragile": [5]}, **parts)
    assert (hit["damage"], hit["changes"]["defender.conditions"]) == (4 + 3 + 5, [])
    assert strike(attack=SPELL, defender={"conditions": ["fragile"]})["defender"]["conditions"] == ["fragile"]


def test_damage_is_summed_then_floored():
    both = {"resistances": {"tranchant": 9}, "vulnerabilities": {"TRANCHANT": 3}}
    assert strike(defender=both)["damage"] == 4 + 3 - 9 + 3
    assert strike(defender=both, options={"resistance_first": True})["damage"] == 3
    stopped = strike(defender={"resistances": {"tranchant": 50}})
    assert (stopped["hit"], stopped["damage"], stopped["defender"]["hp"]) == (True, 0, 30)
    lightning = {"weapon": {"damage": "1d8", "type": "Électricité"}}
    assert strike(attacker=lightning, defender={"immunities": ["electricite"]})["damage"] == 0
    assert (
        strike(attacker={"weapon": {"model": "epee"}}, defender={"resistances": "fire 1; Slashing: 2"})["damage"] == 5
    )


def test_a_critical_doubles_the_dice_but_no_bonus():
    result = strike(20, damage=[8, 4, 7, 1], attacker={"weapon": {"damage": "1d8+1d4+2"}})
    assert result["damage"] == 8 + 4 + 7 + 1 + 2 + 3


def test_the_sum_of_the_dice_may_be_typed():
    parts = {"attacker": {"weapon": {"damage": "8d6"}}, "options": {"dice_total": True}}
    assert strike(more={"damage_total": 25}, **parts)["damage"] == 28
    with pytest.raises(escarmouche.InputError, match="8 à 48"):
        strike(more={"damage_total": 7}, **parts)


def test_zero_hit_points():
    fallen = strike(defender={"hp": 5})
    assert (fallen["out"], fallen["defender"]["hp"], fallen["defender"]["conditions"]) == (True, 0, ["prone"])
    assert strike([12, 12], defender={"hp": 0, "survival": {"failures": 2}})["state"] == "dead"
    assert strike([12, 12], defender={"hp": 0, "conditions": ["stabilised"]})["state"] == "dying"


def test_massive_damage_counts_after_resistances_and_is_the_game_masters_call():
    frail = {"hp": 7, "max_hp": 7}
    assert strike(defender=frail)["blows"][0]["massive"] == "wound"
    assert strike(defender=frail | {"hp": 8})["blows"][0]["massive"] is None
    assert strike(defender=frail, choices={"massive": "death"})["state"] == "dead"
    assert strike(defender=frail | {"hp": 2, "resistances": {"tranchant": 1}})["blows"][0]["massive"] is None


def test_an_area_rolls_its_damage_once_and_each_target_saves():
    targets = [
        {"defender": {"hp": 9, "modifiers": {"agi": 2}, "resistances": {"feu": 1}}},
        {"defender": {"hp": 9, "conditions": ["fragile"]}},
    ]
    parts = {"attacker": YARA, "attack": BLAST | {"inflicts": ["frightened"]}, "defence": {"ability": "agi"}}
    result = strike(defence_die=[13, 12, 18, 3], damage=[8], targets=targets, **parts)
    each = [result, *result["targets"]]
    assert result["blows"][0]["dc"] == 8 + 3 + 3
    assert [(one["hit"], one["damage"], one["out"]) for one in each] == [
        (True, 11, False),
        (False, 4, False),
        (True, 11, True),
    ]
    assert [one["defender"].get("conditions") for one in each] == [["frightened"], None, ["prone", "frightened"]]


def test_a_save_may_cancel_the_effect_and_a_trap_needs_no_caster():
    trap = {"manoeuvre": "save", "dc": 15, "on_save": "none"}
    assert [strike(defence_die=face, attack=trap)["damage"] for face in (14, 15)] == [4, 0]
    assert strike(attack={"manoeuvre": "automatic"})["rolls"] == {"damage": [4]}


def test_push_is_pui_against_12():
    push = {"manoeuvre": "push"}
    assert [strike(face, attack=push)["blows"][0]["pushed"] for face in (8, 9)] == [None, "back"]
    assert strike(9, attack=push, choices={"push": "prone"})["changes"] == {"defender.conditions": ["prone"]}


def test_recalled_values_are_marked_until_the_table_corrects_them():
    archer = {"weapon": {"model": "arc_long"}, "proficiency": 0, "level": 5}
    recalled = strike([12, 3], attacker=archer, situation=["advantage"])
    marked = {rule for rule, standing in standings(recalled).items() if standing == "unverified"}
    assert (marked, totals(recalled)[0]) == ({"best_of_two", "proficiency_by_level", "recalled_damage_dice"}, 15)
    options = {"weapon_dice": {"arc_long": "1d12+1"}, "proficiency_by_tier": [1, 2, 3, 4, 5], "advantage_bonus": 2}
    own = strike(12, damage=[12], attacker=archer, situation=["advantage"], options=options)
    assert (totals(own)[0], own["damage"]) == (16, 13)
    assert "unverified" not in standings(own).values()
    assert "unverified" not in standings(strike(attacker={"weapon": {"model": "epee"}})).values()


def test_hit_points_from_the_hit_die():
    result = strike(defender={"hp": None, "hit_die": "d10", "level": 3, "modifiers": {"vig": 2}})
    assert (result["defender"]["hp"], standings(result)["recalled_max_hp"]) == (12 + 8 + 8 - 7, "unverified")


@pytest.mark.parametrize(
    ("parts", "field"),
    [
        ({"attack": {"manoeuvre": "magic"}}, "attack.ability"),
        ({"attack": {"manoeuvre": "save"}}, "attack.ability"),
        ({"attack": {"manoeuvre": "magic", "ability": "pui"}}, "attack.ability"),
        ({"attack": {"ability": "occ"}}, "attack.ability"),
        ({"defence": {"ability": "occ"}}, "defence.ability"),
        ({"attack": {"discipline": True}}, "attack.discipline"),
        ({"defence": {"shield_reaction": True}}, "defence.shield_reaction"),
        ({"attack": RANGED, "defence": {"counter": True}}, "defence.counter"),
        ({"attack": SPELL, "situation": ["partial_cover"]}, "situation"),
        ({"situation": ["partial_cover", "heavy_cover"]}, "situation"),
        ({"attacker": {"character_class": "magique"}, "attack": {"manoeuvre": "push"}}, "attack.manoeuvre"),
        ({"attacker": {"weapon": {"model": "epee"}}, "attack": RANGED}, "attack.manoeuvre"),
        ({"attacker": {"weapon": {"damage": "1d0"}}}, "attacker.weapon.damage"),
        ({"attacker": {"weapon": {"damage": "9999d9999"}}}, "attacker.weapon.damage"),
        ({"attacker": {"weapon": {"damage": "100d100"}}}, "attacker.weapon.damage"),
        ({"attacker": {"modifiers": {"str": 1}}}, "attacker.modifiers.str"),
        ({"defender": {"hp": None}}, "defender.hp"),
        ({"defender": {"hp": -1}}, "defender.hp"),
        ({"defender": {"armour": "plate"}}, "defender.armour"),
        ({"defender": {"conditions": ["stabilised"]}}, "defender.conditions"),
        ({"defender": {"resistances": {"feu": -1}}}, "defender.resistances.feu"),
        ({"defender": {"resistances": {"feu": 1, "Feu": 2}}}, "defender.resistances"),
        ({"defender": {"resistances": "feu"}}, "defender.resistances"),
        ({"defender": {"resistances": "feu -2"}}, "defender.resistances"),
        ({"defender": {"immunities": "feu"}}, "defender.immunities"),
        ({"targets": [{"defender": {"hp": 3}}]}, "targets"),
        ({"options": {"proficiency_by_tier": [2]}}, "options.proficiency_by_tier"),
        ({"rolls": {"attack": 21}}, "rolls.attack"),
        ({"rolls": {"attack": 19, "defence": 2, "damage": [9]}}, "rolls.damage"),
    ],
)
def test_refusals(parts, field):
    with pytest.raises(escarmouche.InputError) as refusal:
        escarmouche.resolve(scenario(**parts))
    assert refusal.value.field == field
