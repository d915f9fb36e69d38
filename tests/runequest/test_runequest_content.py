"""RuneQuest's rows, packs and effects, and what a draft leaves out. Expected values are model-made."""

import pytest

import escarmouche
from escarmouche import Fight
from escarmouche.calculator.packs import corrected, new_pack
from escarmouche.calculator.preview import preview
from escarmouche.games.runequest.weapons import WEAPONS

PACK = new_pack("runequest", "Glorantha") | {
    "weapons": [{"name": "Kopis", "damage": "1d8+2", "ap": 5, "hp": 9}, {"name": "Warsword", "damage": "1d8+3"}],
    "armours": [{"name": "Linothorax", "ap": 3, "covers": ["chest", "abdomen"]}, {"name": "Casque", "ap": 1}],
}
SWORD = {"skill": 60, "weapon": "war_sword", "siz": 30, "reaction": "none"}
CHEST = {"attack": 30, "location": 11, "damage": [4]}


def duel(attacker=None, defender=None, **rest):
    sides = {"attacker": attacker or {}, "defender": defender or {}}
    base = {"skill": 60, "weapon": "war_sword", "siz": 30}
    return {"system": "runequest", "rolls": CHEST} | {role: base | own for role, own in sides.items()} | rest


def weighed(s):
    return preview(s, "en")["odds"]


def started(mine=None, theirs=None, played=False, **settings):
    fight = Fight("runequest", lang="en", **settings)
    fight.join(SWORD | (mine or {}), "A", played=played)
    fight.join(SWORD | (theirs or {}), "B")
    fight.do("start", rolls={"strike_rank": [9, 5]})
    return fight


def told(result):
    return "\n".join(step["text"] for step in result["steps"])


@pytest.mark.parametrize(
    ("name", "key"),
    [("Buckler Shield", "buckler"), ("Greataxe", "great_axe"), ("Warsword", "war_sword"), ("Sabre", None)],
)
def test_only_a_rows_own_names_correct_it(name, key):
    assert corrected(WEAPONS, name) == key


@pytest.mark.parametrize(
    ("weapon", "piece", "place", "damage"), [("Kopis", "Linothorax", 11, 3), ("war_sword", "helmet", 20, 6)]
)
def test_a_packs_rows_count_and_name_it(weapon, piece, place, damage):
    s = duel({"weapon": weapon}, {"armour_pieces": [piece]}, packs=[PACK], rolls=CHEST | {"location": place})
    result = escarmouche.resolve(s, "en")
    assert result["damage"] == damage
    assert [step["rule"] for step in result["steps"] if "Glorantha" in step["text"]] == ["weapon", "armour"]


def test_a_tables_correction_leaves_a_packs_other_figures():
    s = duel(packs=[PACK], options={"corrections": {"war_sword": {"ap": 9}}})
    assert escarmouche.resolve(s)["damage"] == 7


def test_a_spare_from_a_pack_is_drawn_after_a_reload_without_the_pack():
    saved = started({"weapons": [{"weapon": "Kopis"}]}, packs=[PACK]).save()
    fight = Fight.load(saved, "en")
    fight.do("edit", "f1", {"status": fight.fighter("f1")["status"] | {"held": "weapons.0"}})
    fight.do("attack", rolls=CHEST)
    assert "Kopis 1d8+2: 6 (from “Glorantha”)" in told(fight.view()["log"][-1])


def test_a_fumble_can_take_off_a_packs_piece():
    s = duel({"armour_pieces": ["Linothorax"]}, packs=[PACK])
    results = [escarmouche.resolve(s | {"rolls": {"attack": 100, "fumble": [n]}, "seed": 1}) for n in range(1, 18)]
    assert [] in [result["changes"].get("attacker.armour_pieces") for result in results]


@pytest.mark.parametrize(
    ("mine", "theirs", "skill", "damage"),
    [
        ({"attack": 15, "damage": 2}, {}, 75, 4),
        ({"amount": -10, "damage": 2, "when": ["ranged"]}, {}, 60, 2),
        ({"amount": -10, "when": ["melee"]}, {"protection": 1}, 50, 1),
        ({"damage": -9}, {}, 60, 0),
        ({}, {"protection": -5}, 60, 4),
    ],
)
def test_an_effect_counts_alike_rolled_weighed_and_in_a_fight(mine, theirs, skill, damage):
    armour = {"armour": {"chest": 2}}
    s = duel({"effects": [mine]}, armour | {"effects": [theirs]})
    result = escarmouche.resolve(s)
    assert (result["blows"][0]["attack"]["skill"], result["damage"]) == (skill, damage)
    fight = started(theirs=armour)
    for key, effect in (("f1", mine), ("f2", theirs)):
        fight.do("modifier", key, {"name": "X", "amount": 0} | effect)
    shown = fight.preview("attack")
    assert shown["odds"] == weighed(s) == weighed(shown["scenario"])
    fight.do("attack", rolls=CHEST)
    assert f"{damage} damage to the chest" in told(fight.view()["log"][-1])


@pytest.mark.parametrize(("reaction", "skill"), [("parry", 80), ("dodge", 60)])
def test_a_condition_keeps_a_bonus_to_one_reaction(reaction, skill):
    s = duel({}, {"effects": [{"defence": 20, "when": ["parry"]}]}, defence={"manoeuvre": reaction}, seed=1)
    assert escarmouche.resolve(s)["blows"][0]["defence"]["skill"] == skill


@pytest.mark.parametrize("params", [{"precise": "disarm"}, {"pull_out": True}])
def test_repeated_modifiers_and_second_tests_are_in_the_previews_scenario(params):
    fight = started({"weapon": "rapier"})
    for effect in [{"amount": 10}, {"amount": 0, "damage": 1}] * 2:
        fight.do("modifier", "f1", {"name": "X"} | effect)
    shown = fight.preview("attack", params={"target": "f2"} | params)
    alike = weighed(duel({"weapon": "rapier", "skill": 80, "athletics": 61, "effects": [{"damage": 2}]}, attack=params))
    assert shown["odds"] == weighed(shown["scenario"]) == alike


def test_an_effect_moves_the_strike_rank_burns_each_round_and_ends():
    fight = started(theirs={"armour_pieces": ["full_plate"]})
    fight.do("modifier", "f2", {"name": "Fire", "amount": 0, "initiative": 7, "each_round": 2, "rounds": 1})
    assert fight.fighter("f2")["card"]["initiative"] == 23
    fight.do("advance", None, {"amount": 3, "unit": "rounds"}, rolls={"fumble_location": [11], "strike_rank": [9, 5]})
    after = fight.fighter("f2")
    assert (after["sheet"]["hit_points"], after["card"]["initiative"]) == ({"chest": 9}, 16)


def test_a_sheets_effect_is_on_its_card_in_its_other_tests_and_in_the_advice():
    curse = {"name": "Curse", "amount": -15}
    fight = started({"effects": [curse], "first_aid": 50, "hit_points": {"chest": 5}})
    assert fight.fighter("f1")["card"]["badges"][-1]["label"] == "Curse −15"
    fight.do("first_aid", rolls={"test": [40]})
    assert "40 against 35%" in told(fight.view()["log"][-1])
    [worth] = escarmouche.advise(duel({"effects": [curse]}))["effects"]
    assert worth["label"] == "Curse" and worth["damage"] < 0


@pytest.mark.parametrize(("answer", "disarmed"), [("yes", False), ("no", True)])
def test_a_played_fighter_is_asked_whether_to_pull_out(answer, disarmed):
    fight = started({"weapon": "rapier", "hit_points": {}}, {"max_hit_points": {"chest": 40}}, played=True)
    rolls = {"attack": [1], "location": [11], "athletics": [1], "pull_damage": [1]}
    assert fight.do("attack", rolls=rolls)["prompts"][-1]["key"] == "pull_out"
    assert fight.do("attack", rolls=rolls, choices={"pull_out": [answer]})["status"] == "done"
    assert ("Disarmed" in [badge["label"] for badge in fight.fighter("f1")["card"]["badges"]]) == disarmed


def test_nothing_of_an_attack_comes_back_in_the_next_draft():
    fight = started()
    fresh = fight.preview("attack")["draft"]
    chosen = {"precise": "bypass_armour", "modifier": -6, "situation": ["darkness"], "cover": ["head"], "wall": True}
    fight.do("attack", params=fresh | chosen, rolls={"attack": [90]})
    fight.do("pass")
    assert fight.preview("attack")["draft"] == fresh


def test_rounds_carry_a_packs_rows_and_deal_an_effects_damage():
    mine = {
        "weapon": "Kopis",
        "armour_pieces": ["Linothorax"],
        "effects": [{"name": "Fire", "each_round": 1, "damage": -50}],
    }
    s = duel(mine, {"effects": [{"damage": -50}]}, packs=[PACK], rolls={}, seed=1)
    assert escarmouche.round_odds(s)["attacker_wounded"] == 1
    for _ in range(2):
        s = escarmouche.resolve_round(s)["next"] | {"seed": 2}
    assert (s["attacker"]["weapon"]["name"], s["attacker"]["effects"][0]["name"]) == ("Kopis", "Fire")
