"""RuneQuest's modifiers, special attacks, table options and refusals."""

import pytest

import escarmouche
from escarmouche.calculator.preview import preview
from escarmouche.core.forms import walk
from escarmouche.games.runequest.game import GAME
from tests.support.runequest import resolved, scenario

PARRY, DODGE = {"manoeuvre": "parry"}, {"manoeuvre": "dodge"}
BOW = {"weapon": "short_bow"}
HIT = {"attack": 30, "location": 11}


def states(*conditions):
    return {"conditions": list(conditions)}


def standing(result, rule):
    return next(step["standing"] for step in result["steps"] if step["rule"] == rule)


@pytest.mark.parametrize(
    ("attacker", "defender", "more", "skills"),
    [
        ({}, states("surprised"), {"situation": ["attacker_higher"]}, (100, 30)),
        ({}, states("prone"), {"situation": ["from_behind"]}, (80, 20)),
        (states("prone", "hampered_arm"), states("unstable_ground"), {}, (20, 30)),
        ({}, {}, {"situation": ["underwater", "partial_darkness"]}, (0, -10)),
        (states("blinded"), {}, {"situation": ["darkness"]}, (0, 10)),
        (states("mounted") | {"riding": 45}, {}, {}, (65, 30)),
        (states("mounted"), states("mounted"), {}, (60, 50)),
        ({}, states("mounted"), {}, (60, 70)),
        ({"impaled": 2}, states("one_leg", "exposed"), {}, (20, 20)),
        ({}, states("both_arms"), {}, (60, 20)),
        ({"weapon": "great_sword", "str": 11, "dex": 10}, {}, {}, (45, 50)),
        (
            {"armour_pieces": ["chainmail_shirt", "leather_shirt"], "deduct_armour": True},
            {"armour": {"head": 5}},
            {},
            (40, 50),
        ),
        ({"off_hand": "dagger"}, {}, {"attack": {"manoeuvre": "off_hand"}}, (40, 50)),
        ({"weapon": "longspear"}, {}, {"attack": {"manoeuvre": "set"}}, (80, 50)),
        (BOW, {}, {"attack": {"distance": 60, "aim": 3}}, (90, 50)),
        (BOW, {}, {"attack": {"distance": 120, "aim": 1}, "situation": ["high_wind", "moved_10"]}, (10, 50)),
        (BOW, {"siz": 3}, {"situation": ["darkness"]}, (10, 10)),
        (BOW | states("prone"), {"siz": 41} | states("prone"), {}, (30, 20)),
    ],
)
def test_modifiers(attacker, defender, more, skills):
    [blow] = resolved(attacker, defender, defence=DODGE, **more)["blows"]
    assert (blow["attack"]["skill"], blow["defence"]["skill"]) == skills


@pytest.mark.parametrize(
    ("skill", "roll", "level"),
    [
        (0, 5, "success"),
        (9, 1, "success"),
        (10, 1, "critical"),
        (150, 96, "failure"),
        (200, 96, "success"),
        (200, 97, "failure"),
        (499, 100, "fumble"),
        (500, 99, "success"),
        (500, 100, "failure"),
    ],
)
def test_the_d100(skill, roll, level):
    assert resolved({"skill": skill}, rolls={"attack": roll})["blows"][0]["attack"]["level"] == level


@pytest.mark.parametrize(
    ("skill", "rolls", "options", "levels"),
    [
        (60, (3, 40), {}, ("critical", "success")),
        (60, (3, 40), {"critical_against_success": "lower_success"}, ("critical", "failure")),
        (60, (3, 40), {"critical_against_success": "higher_roll"}, ("success", "success")),
        (60, (30, 70), {"critical_against_success": "lower_loser"}, ("success", "fumble")),
        (130, (20, 40), {}, ("success", "failure")),
        (130, (20, 50), {}, ("success", "success")),
        (130, (20, 40), {"over_100": "plain"}, ("failure", "success")),
        (130, (66, 26), {"over_100": "halve"}, ("failure", "failure")),
    ],
)
def test_the_downgrade(skill, rolls, options, levels):
    typed = dict(zip(("attack", "defence"), rolls, strict=True))
    [blow] = resolved({"skill": skill}, defence=PARRY, rolls=typed, options=options)["blows"]
    assert (blow["attack"]["level"], blow["defence"]["level"]) == levels


@pytest.mark.parametrize(
    "more", [{"attack": {"distance": 121}}, {"situation": ["hurricane"]}, {"situation": ["underwater"]}]
)
def test_a_hopeless_shot_misses_without_a_roll(more):
    result = resolved(BOW, **more)
    assert (result["hit"], result["rolls"], escarmouche.odds(scenario(BOW, **more))["hit"]) == (False, {}, "0")


def test_a_helpless_target_takes_a_critical():
    assert resolved({}, states("helpless"))["damage"] == 8


@pytest.mark.parametrize(("weapon", "damage"), [("short_bow", 3), ("javelin", 7)])
def test_the_damage_modifier_counts_for_thrown_weapons_only(weapon, damage):
    rolls = HIT | {"damage": [3], "damage_modifier": [4]}
    assert resolved({"weapon": weapon, "damage_modifier": "1d4"}, rolls=rolls)["damage"] == damage


@pytest.mark.parametrize(
    ("before", "options", "wound", "out"),
    [
        (4, {}, None, False),
        (3, {}, "minor", False),
        (-1, {}, "serious", False),
        (-2, {}, "major", True),
        (-1, {"major_wound": "at"}, "major", True),
    ],
)
def test_wounds_to_an_arm(before, options, wound, out):
    rolls = {"attack": 30, "location": 13, "damage": [3]}
    result = resolved({}, {"hit_points": {"right_arm": before}}, rolls=rolls, options=options)
    assert (result["blows"][0]["wound"], result["out"]) == (wound, out)


def test_a_serious_wound_to_a_leg_floors_its_owner():
    result = resolved(rolls={"attack": 30, "location": 1, "damage": [6]})
    assert result["changes"] == {"defender.hit_points": {"right_leg": -1}, "defender.conditions": ["prone", "one_leg"]}


def test_a_charge_adds_a_die_and_doubles_knockback():
    result = resolved(
        {},
        {"siz": 5, "armour": {"chest": 9}},
        attack={"manoeuvre": "charge"},
        rolls=HIT | {"damage": [8], "charge": [3]},
    )
    assert (result["damage"], result["blows"][0]["knockback"]) == (2, 4)


def test_a_flurry_outlasts_the_reactions():
    rolls = {"attack": [30, 90, 30], "defence": [45, 2], "location": [1, 1, 20], "damage": [2]}
    result = resolved({"dex": 13, "skill": 80}, attack={"manoeuvre": "flurry"}, defence=DODGE, rolls=rolls)
    assert [blow["attack"]["skill"] for blow in result["blows"]] == [60, 60, 40]
    assert [blow["location"] for blow in result["blows"]] == [None, None, "head"]
    assert result["blows"][2]["defence"] is None


@pytest.mark.parametrize(
    ("attack", "rolls", "damage", "lodged"),
    [
        ({}, {}, 6, 1),
        ({"pull_out": True}, {"athletics": 40, "pull_damage": [7]}, 13, 0),
        ({"pull_out": True}, {"athletics": 41, "pull_damage": [4]}, 10, 1),
    ],
)
def test_impaling(attack, rolls, damage, lodged):
    attacker = {"weapon": "rapier", "athletics": 40}
    result = resolved(attacker, {"armour": {"chest": 2}}, attack=attack, rolls={"attack": 1, "location": 11} | rolls)
    assert (result["damage"], result["defender"].get("impaled", 0)) == (damage, lodged)


def test_precise_attacks():
    rolls = {"attack": 15, "damage": [7], "opposed_attack": 55, "opposed_defence": 65, "distance": [1]}
    aimed = resolved(attack={"precise": "location", "location": "head"}, rolls=rolls)
    assert (aimed["defender"]["hit_points"]["head"], "location" in aimed["rolls"]) == (-2, False)
    struck = resolved(attack={"precise": "strike_weapon"}, rolls=rolls)
    assert (struck["hit"], struck["damage"], struck["changes"]) == (True, 0, {"defender.weapon_damage": 3})
    assert resolved(attack={"precise": "disarm"}, rolls=rolls)["changes"] == {"defender.weapon": "unarmed"}
    assert resolved({}, {"weapon": "great_axe"}, attack={"precise": "disarm"}, rolls=rolls)["changes"] == {}


@pytest.mark.parametrize(
    ("attacker", "defender", "face", "location"),
    [
        (states("mounted"), {}, 2, "chest"),
        (states("mounted") | {"weapon": "lance"}, {}, 2, "right_leg"),
        ({}, states("mounted"), 20, "chest"),
        ({"weapon": "great_axe"}, states("mounted"), 20, "head"),
    ],
)
def test_mounted_locations(attacker, defender, face, location):
    rolls = {"attack": 30, "location": face, "location_reroll": [face, 11]}
    assert resolved(attacker, defender, rolls=rolls)["blows"][0]["location"] == location


def test_a_parried_fist_takes_the_weapons_damage():
    result = resolved(
        {"weapon": "unarmed"},
        {"damage_modifier": "1d6"},
        defence=PARRY,
        rolls={"attack": 10, "defence": 40, "parry_damage": [3]},
    )
    assert (result["attacker_damage"], result["attacker"]["hit_points"]["right_arm"]) == (3, 1)


def test_holds_ignore_armour():
    rolls = HIT | {"defence": 90, "damage": [3], "damage_modifier": [2]}
    sides = {"damage_modifier": "1d4"}, {"armour_pieces": ["full_plate"]}
    assert resolved(*sides, attack={"manoeuvre": "inflict_pain"}, rolls=rolls)["damage"] == 5
    thrown = resolved(*sides, attack={"manoeuvre": "throw"}, rolls=rolls)
    assert (thrown["damage"], thrown["defender"]["conditions"]) == (3, ["prone"])


def test_cover_takes_the_blow():
    assert resolved(defence={"cover": ["chest"]}, rolls=HIT)["verdict"] == "Into the cover"
    assert escarmouche.odds(scenario(defence={"cover": ["right_leg", "left_leg"]}))["hit"] == "21/50"


def test_a_recalled_value_is_marked_until_it_is_corrected():
    attack, rolls = {"manoeuvre": "charge"}, {"attack": 1, "charge": [4]}
    usual = resolved({"weapon": "war_sword"}, attack=attack, rolls=rolls)
    assert (usual["damage"], standing(usual, "charge"), standing(usual, "weapon_fixed")) == (
        12,
        "unverified",
        "unverified",
    )
    corrections = {
        "charge_damage": "1d6 + 1",
        "war_sword": {"damage": "1d10"},
        "helmet": {"ap": 2},
        "hit_points_head": 9,
    }
    mended = resolved(
        {"weapon": "war_sword"},
        {"armour_pieces": ["helmet"]},
        attack=attack,
        rolls=rolls | {"location": 20},
        options={"corrections": corrections},
    )
    assert (mended["damage"], mended["defender"]["hit_points"]["head"]) == (13, 1)
    assert {standing(mended, rule) for rule in ("charge", "weapon_fixed", "armour", "hit_points")} == {"gm"}


@pytest.mark.parametrize(
    ("attacker", "defender", "more", "field"),
    [
        ({"weapon": {"damage": "1d0"}}, {}, {}, "attacker.weapon.damage"),
        ({"weapon": {"damage": "9999d9999"}}, {}, {}, "attacker.weapon.damage"),
        ({"weapon": {"ap": 3}}, {}, {}, "attacker.weapon.damage"),
        ({"weapon": "great_axe"} | states("mounted"), {}, {}, "attacker.weapon"),
        ({"weapon": "short_bow"} | states("one_arm"), {}, {}, "attacker.weapon"),
        ({}, {"armour": {"tail": 1}}, {}, "defender.armour.tail"),
        ({}, {"hit_points": {"head": 6}}, {}, "defender.hit_points.head"),
        ({}, {}, {"attack": {"precise": "location"}}, "attack.location"),
        ({}, {}, {"attack": {"location": "head"}}, "attack.location"),
        ({}, {}, {"attack": {"manoeuvre": "charge", "precise": "disarm"}}, "attack.precise"),
        ({}, {}, {"attack": {"manoeuvre": "charge", "distance": 4}}, "attack.distance"),
        ({}, {}, {"attack": {"manoeuvre": "off_hand"}}, "attack.manoeuvre"),
        ({}, {}, {"attack": {"aim": 1}}, "attack.aim"),
        ({"dex": 12}, {}, {"attack": {"manoeuvre": "flurry", "blows": 3}}, "attack.blows"),
        ({"weapon": {"damage": "50d6"}}, {}, {"attack": {"manoeuvre": "flurry"}}, "attack.manoeuvre"),
        (BOW, {}, {"attack": {"precise": "disarm"}}, "attack.precise"),
        ({}, {"weapon": {"type": "natural"}}, {"attack": {"precise": "strike_weapon"}}, "attack.precise"),
        (BOW, {"weapon": "buckler"}, {"defence": PARRY}, "defence.manoeuvre"),
        ({}, {"weapon": {"type": "natural"}}, {"defence": PARRY}, "defence.manoeuvre"),
        ({}, states("helpless"), {"defence": DODGE}, "defence.manoeuvre"),
        ({}, {}, {"situation": ["hurricane"]}, "situation"),
        ({}, {}, {"situation": ["darkness", "total_darkness"]}, "situation"),
        ({}, {}, {"rolls": HIT | {"damage": [9]}}, "rolls.damage"),
        ({}, {}, {"rolls": {"location": 21}}, "rolls.location"),
        ({}, {}, {"options": {"corrections": {"great_axe": {}}}}, "options.corrections.great_axe"),
        ({}, {}, {"options": {"corrections": {"knockback_step": 0}}}, "options.corrections.knockback_step"),
    ],
)
def test_refusals(attacker, defender, more, field):
    with pytest.raises(escarmouche.InputError) as refusal:
        resolved(attacker, defender, **more)
    assert refusal.value.field == field


@pytest.mark.parametrize("preset", GAME.presets, ids=lambda preset: preset.id)
def test_a_preset_is_legal_and_replays(preset):
    document = {
        "system": "runequest",
        "attacker": preset.combatant,
        "defender": preset.combatant,
        "attack": preset.attack,
        "defence": preset.defence,
    }
    for seed in range(15):
        result = escarmouche.resolve(document | {"seed": seed})
        assert escarmouche.resolve(document | {"rolls": result["rolls"]}) == result
    assert preview(document, "en")["errors"] == []


def test_the_diagram_gives_each_locations_figures():
    defender = {"armour_pieces": ["helmet"], "hit_points": {"head": -1}}
    drawn = preview(scenario(states("mounted"), defender), "en")["sides"][1]["controls"]
    parts = next(control for control in walk(drawn) if control["widget"] == "body")["parts"]
    assert [part["chance"] for part in parts] == ["0%", "0%", "21.4%", "21.4%", "21.4%", "21.4%", "14.3%"]
    assert [parts[6][key] for key in ("hit_points", "full", "armour", "wound")] == [-1, 5, 5, "serious"]
