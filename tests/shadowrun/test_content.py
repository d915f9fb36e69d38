"""Shadowrun's rows, packs and effects, and what a draft leaves out. Expected values are model-made."""

import re

import pytest

import escarmouche
from escarmouche import Fight
from escarmouche.calculator.packs import new_pack
from escarmouche.calculator.preview import preview
from escarmouche.games import load, part
from escarmouche.roster.wording import described

PACK = new_pack("shadowrun", "Seattle") | {
    "weapons": [
        {"name": "Ruger", "dv": 5, "skill": "handguns", "modes": ["single"], "magazine": 6},
        {"name": "Lance-missiles", "dv": 20},
    ],
    "armours": [{"name": "Long manteau", "rating": 3}, {"name": "Veste blindée", "rating": 5}],
}
GUN = {"agility": 4, "skill": 4, "reaction": 4, "dodge": 2, "weapon": "heavy_pistol", "armour": 1}
HITS = {"attack_hits": 2, "defence_hits": 0}


def duel(attacker=None, defender=None, **rest):
    sides = {"attacker": GUN | (attacker or {}), "defender": GUN | (defender or {})}
    return {"system": "shadowrun", "rolls": HITS} | sides | rest


def weighed(s):
    return preview(s, "en")["odds"]


def started(mine=None, theirs=None, played="", **settings):
    fight = Fight("shadowrun", lang="en", **settings)
    fight.join(GUN | (mine or {}), "A", played="A" in played)
    fight.join(GUN | (theirs or {}), "B", played="B" in played)
    fight.do("start")
    return fight


@pytest.mark.parametrize(
    ("weapon", "armour", "damage"), [("Ruger", "Long manteau", 5), ("missile_launcher", "armoured_jacket", 18)]
)
def test_a_packs_rows_count_with_upgrades_and_name_it(weapon, armour, damage):
    result = escarmouche.resolve(duel({"weapon": weapon, "upgrades": ["damage"]}, {"armour": armour}, packs=[PACK]))
    assert result["damage"] == damage
    assert [step["rule"] for step in result["steps"] if "Seattle" in step["text"]] == ["dv", "armour"]


def test_a_saved_fight_keeps_a_packs_rows_and_shows_their_names():
    mine = {"weapon": "Ruger", "upgrades": ["magazine"], "armour": "Long manteau"}
    fight = Fight.load(started(mine, packs=[PACK]).save(), "en")
    fight.do("attack", rolls=HITS)
    me = fight.fighter("f1")
    assert (me["card"]["line"], me["card"]["counters"][0]["value"]) == ("Ruger", 11)
    assert "Long manteau" in [line["text"] for line in described(fight.rules, me["sheet"], "en")]
    sheet = fight.rules.sheet.parse(me["sheet"], "")
    for control in fight.rules.sheet.controls(sheet, sheet, "", "en"):
        if control["path"] in ("weapon", "armour"):
            assert {option["id"]: option["label"] for option in control["options"]}[control["value"]] == mine[
                control["path"]
            ]


@pytest.mark.parametrize(
    ("mine", "theirs", "dice", "damage"),
    [
        ({"attack": -2, "damage": 2}, {"defence": -1}, (6, 5), 7),
        ({"amount": -2, "damage": 2, "when": ["melee"]}, {"amount": -3, "when": ["dodge"]}, (8, 3), 5),
        ({"attack": 5}, {"protection": 2}, (8, 6), 3),
        ({}, {"protection": -4}, (8, 6), 6),
    ],
)
def test_an_effect_counts_alike_rolled_weighed_and_in_a_fight(mine, theirs, dice, damage):
    s = duel({"effects": [mine], "skill": 4}, {"effects": [theirs]}, attack={"distance": 30, "modifier": 1})
    result = escarmouche.resolve(s)
    [blow] = result["blows"]
    assert ((blow["attack"]["pool"], blow["defence"]["pool"]), result["damage"]) == (dice, damage)
    fight, params = started(), {"target": "f2", "attack": s["attack"]}
    for key, effect in (("f1", mine), ("f2", theirs)):
        fight.do("modifier", key, {"name": "X", "amount": 0} | effect)
    shown = fight.preview("attack", params=params)
    assert shown["odds"] == weighed(s) == weighed(shown["scenario"])
    fight.do("attack", params=params, rolls=HITS)
    assert fight.fighter("f2")["sheet"]["monitor"]["physical"] == damage


def test_effects_count_when_the_defender_wins_a_melee():
    blade = {"weapon": "normal_melee"}
    s = duel(blade | {"effects": [{"protection": 1}]}, blade | {"effects": [{"damage": 3}]})
    assert escarmouche.resolve(s | {"rolls": {"attack_hits": 0, "defence_hits": 1}})["attacker_damage"] == 6


def test_many_effects_are_bounded_together():
    s = duel({"effects": [{"name": str(n), "attack": 200} for n in range(50)]}, options={"modifier_cap": False})
    assert escarmouche.resolve(s)["blows"][0]["attack"]["pool"] == 109


def test_an_effect_moves_the_initiative_burns_each_round_and_ends():
    fight = started()
    fight.do("modifier", "f2", {"name": "Fire", "amount": 0, "initiative": 3, "each_round": 2, "rounds": 2})
    assert fight.fighter("f2")["card"]["initiative"] == 7
    fight.do("advance", None, {"amount": 5, "unit": "rounds"})
    after = fight.fighter("f2")
    assert (after["sheet"]["monitor"]["physical"], after["card"]["initiative"]) == (4, 4)


def test_the_analyses_count_a_sheets_effects():
    [worth] = escarmouche.advise(duel({"effects": [{"name": "Rage", "damage": 2}]}))["effects"]
    assert worth["label"] == "Rage" and worth["damage"] > 0
    harmless = {"effects": [{"damage": -50}]}
    burning = {"effects": [{"damage": -50, "each_round": 5}]}
    s = {key: value for key, value in duel(harmless, burning).items() if key != "rolls"}
    assert escarmouche.duel(s)["attacker_wins"] == 1


@pytest.mark.parametrize(("played", "spends"), [("A", {}), ("", {"weak_point": 2})])
def test_a_draft_keeps_the_fire_mode_and_no_circumstance(played, spends):
    fight = started({"weapon": "assault_rifle", "passes": 2, "edge": 2}, played=played)
    chosen = {"fire_mode": "burst", "modifier": -1, "distance": 30, "cover": "partial_cover", "zen": True}
    params = {"target": "f2", "attack": chosen | {"weak_point": 1, "helpers": [2], "light": "glare"}, "engaged": True}
    fight.do("attack", params=params, rolls={"attack_hits": 0, "defence_hits": 0})
    fight.do("pass")
    assert fight.preview("attack")["draft"] == {"target": "f2", "attack": {"fire_mode": "burst"} | spends}


def test_a_played_defender_sees_what_its_habit_spends_and_may_decline():
    fight = started({"reaction": 9}, {"passes": 1, "edge": 1, "defence": {"anticipation": True, "edge": "dice"}}, "B")
    prompt = fight.do("attack", rolls=HITS)["prompts"][-1]
    labels = {option["id"]: option["label"] for option in prompt["options"]}
    assert labels["dodge"] == "Dodge" and "Anticipation (1 AP)" in labels["habit"]
    fight.do("attack", rolls=HITS, choices={"defence": ["dodge"]})
    assert [each["value"] for each in fight.fighter("f2")["card"]["counters"][1:]] == [1, 1]


def test_a_burst_weapon_leaves_its_bearer_disarmed():
    fight = started({"weapon_grade": "omega"})
    fight.do("attack", rolls={"attack_hits": 0, "defence_hits": 0}, choices={"glitch": ["critical"]})
    assert [badge["label"] for badge in fight.fighter("f1")["card"]["badges"]] == ["Disarmed"]


@pytest.mark.parametrize("system", ["shadowrun", "runequest"])
@pytest.mark.parametrize("lang", ["fr", "en"])
def test_no_sheet_and_no_line_of_the_reference_shows_a_key(system, lang):
    rules = part(system, "round", "ROUND")
    sheets = [rules.sheet_of(each.combatant, each.attack, each.defence) for each in load(system).presets]
    if system == "shadowrun":
        sheets.append({"attack": {"manoeuvre": "suppressive", "buy_hits": True}, "defence": {"blast_distance": 2}})
    texts = [line["text"] for sheet in sheets for line in described(rules, sheet, lang)]
    sections = part(system, "reference", "SECTIONS")
    texts += [cell for section in sections for line in section.lines for cell in line.cells if isinstance(cell, str)]
    assert not [text for text in texts if re.search("[a-z]_[a-z]|True|False", text)]


def test_a_habit_is_worded_and_takes_no_column_from_a_spreadsheet():
    rules = part("shadowrun", "round", "ROUND")
    lines = described(rules, {"attack": {"fire_mode": "burst", "weak_point": 2}}, "en")
    assert lines[-1]["text"] == "Burst fire · Weak point (AP) 2"
    [fighter] = escarmouche.import_roster("Nom;Mode de tir;Zen\nA;Tir en rafale;oui\n", "shadowrun")["fighters"]
    assert fighter["sheet"]["weapon"]["modes"] == ["burst"]


def test_rounds_carry_a_packs_rows_and_deal_an_effects_damage():
    mine = {"weapon": "Ruger", "armour": "Long manteau", "effects": [{"name": "Fire", "each_round": 1, "damage": -50}]}
    s = duel(mine, {"effects": [{"damage": -50}]}, packs=[PACK], rolls={}, seed=1)
    assert escarmouche.round_odds(s)["attacker_wounded"] == 1
    for _ in range(2):
        s = escarmouche.resolve_round(s)["next"] | {"seed": 2}
    assert (s["attacker"]["weapon"]["name"], s["attacker"]["effects"][0]["name"]) == ("Ruger", "Fire")
