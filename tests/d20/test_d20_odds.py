"""Exact odds against an icepool model written from the rules page, and properties of any scenario."""

import json
from fractions import Fraction

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from icepool import d, d20

import escarmouche
from escarmouche.calculator.preview import preview
from escarmouche.core.forms import walk
from escarmouche.core.text import say
from escarmouche.games.d20.game import GAME
from escarmouche.games.d20.reference import SECTIONS
from tests.support.d20 import scenario

QUICK = settings(derandomize=True, deadline=None, database=None, max_examples=120)
DICE = {
    "1d4": (d(4), 0),
    "2d6+1": (2 @ d(6), 1),
    "1d8-1d4": (d(8) - d(4), 0),
    "3d6-4": (3 @ d(6), -4),
    "5": (icepool.Die([0]), 5),
}
ABILITIES = ["pui", "agi", "vig", "sav", "foi", "occ"]
STATES = ["prone", "frightened", "restrained", "blinded", "prepared", "fragile", "hidden"]


def some(values):
    return st.lists(st.sampled_from(values), unique=True, max_size=2)


FIGHTER = st.fixed_dictionaries(
    {
        "modifiers": st.fixed_dictionaries(dict.fromkeys(ABILITIES, st.integers(-4, 7))),
        "proficiency": st.integers(0, 6),
        "hp": st.integers(1, 25),
        "weapon": st.fixed_dictionaries(
            {"damage": st.sampled_from(list(DICE)), "type": st.just("feu"), "proficient": st.booleans()}
        ),
        "armour": st.sampled_from(["none", "light", "medium", "heavy"]),
        "shield": st.sampled_from(["none", "small", "large"]),
        "resistances": st.fixed_dictionaries({"feu": st.integers(0, 6)}),
        "vulnerabilities": st.fixed_dictionaries({"feu": st.integers(0, 3)}),
        "immunities": st.sampled_from([[], [], ["froid"], ["feu"]]),
        "conditions": some(STATES),
    }
)


@st.composite
def scenarios(draw):
    kind, defender = draw(st.sampled_from(["melee", "ranged", "magic", "save"])), draw(FIGHTER)
    s = {"system": "d20", "attacker": draw(FIGHTER), "defender": defender, "situation": []}
    s["attack"] = {"manoeuvre": kind} | ({"ability": "occ"} if kind in ("magic", "save") else {})
    s["defence"] = {"disadvantage": draw(st.booleans())}
    if kind != "save":
        s["situation"] = draw(some(["advantage", "disadvantage", "surprised"] + ["heavy_cover"] * (kind != "magic")))
    if kind == "melee":
        s["defence"] |= {"counter": draw(st.booleans()), "shield_reaction": defender["shield"] == "large"}
    return s


def twenty(up, down):
    return d20 if bool(up) == bool(down) else d20.highest(2) if up else d20.lowest(2)


def model(s):
    """A die of (hit, damage)."""
    a, t, kind, where = s["attacker"], s["defender"], s["attack"]["manoeuvre"], set(s["situation"])
    mine, theirs, mods = set(a["conditions"]), set(t["conditions"]), t["modifiers"]
    power = a["modifiers"][{"melee": "pui", "ranged": "agi"}.get(kind, "occ")]
    dice, flat = DICE[a["weapon"]["damage"]]

    def after(raw):
        return 0 if "feu" in t["immunities"] else max(0, raw + t["vulnerabilities"]["feu"] - t["resistances"]["feu"])

    if kind == "save":
        failed = (
            twenty(False, s["defence"]["disadvantage"] or "fragile" in theirs) + mods["vig"]
            < 8 + a["proficiency"] + power
        )
        return icepool.map(lambda hit, raw: (hit, after(raw if hit else raw // 2)), failed, dice + flat + power)

    unskilled = kind != "magic" and not a["weapon"]["proficient"]
    seen = "blinded" not in mine and "hidden" not in theirs
    up = "advantage" in where or "hidden" in mine or "blinded" in theirs or ("restrained" in theirs and seen)
    down = "disadvantage" in where or unskilled or mine & {"prone", "blinded"} or "hidden" in theirs
    attack = power + a["proficiency"] * (not unskilled) - 2 * ("frightened" in mine)
    defence = 2 * (("prepared" in theirs) - ("frightened" in theirs) - ("surprised" in where))
    if "prone" in theirs:
        up, down = up or kind == "melee", down or kind != "melee"
        defence += {"melee": -2, "ranged": 2, "magic": 0}[kind]
    if kind == "magic":
        defence += max(mods["foi"], mods["sav"]) + t["proficiency"]
    else:
        defence += mods["agi"] + mods["vig"] // 2 + 5 * ("heavy_cover" in where) - 2 * ("restrained" in theirs)
        defence += ["none", "light", "medium", "heavy"].index(t["armour"]) + ["none", "small", "large"].index(
            t["shield"]
        )
        dice = dice + d(6) if "fragile" in theirs else dice
    natural = {1: -2, 20: 0 if s["defence"].get("counter") else 2}
    guard = twenty(False, s["defence"]["disadvantage"]).map(lambda face: face + natural.get(face, 0)) + defence
    guard = guard + d(4) if s["defence"].get("shield_reaction") else guard
    throws = icepool.map(
        lambda face, total: 2 if face == 20 else int(face > 1 and face + attack > total), twenty(up, down), guard
    )
    return throws.map(lambda n: (n @ dice + flat + power).map(lambda raw: (True, after(raw))) if n else (False, 0))


@QUICK
@given(scenarios())
def test_odds_equal_the_icepool_model(s):
    die, odds = model(s), escarmouche.odds(s)

    def chance(test):
        return str(
            Fraction(sum(weight for (hit, damage), weight in die.items() if test(hit, damage)), die.denominator())
        )

    assert odds["hit"] == chance(lambda hit, damage: hit)
    assert odds["wound"] == chance(lambda hit, damage: damage > 0)
    assert odds["out"] == chance(lambda hit, damage: damage >= s["defender"]["hp"])
    assert odds["damage"] == {str(n): chance(lambda hit, damage, n=n: damage == n) for _, n in die}


@QUICK
@given(scenarios(), st.integers(0, 10**6), st.sampled_from(["fr", "en"]))
def test_a_result_is_possible_and_its_rolls_replay_it(s, seed, lang):
    result = escarmouche.resolve(s | {"seed": seed}, lang=lang)
    assert str(result["damage"]) in escarmouche.odds(s)["damage"]
    assert result["defender"]["hp"] == max(0, s["defender"]["hp"] - result["damage"])
    assert escarmouche.resolve(s | {"rolls": result["rolls"]}, lang=lang) == result == json.loads(json.dumps(result))
    assert all(step["text"] and "{" not in step["text"] for step in result["steps"])
    assert escarmouche.resolve(scenario(defender=result["defender"]))["out"] >= result["out"]


def test_odds_of_push_counter_and_massive_damage():
    assert escarmouche.odds(scenario(attack={"manoeuvre": "push"}))["hit"] == "3/5"
    events = escarmouche.odds(scenario(defender={"hp": 19, "max_hp": 19}, defence={"counter": True}))["events"]
    assert events == {"critical": "1/20", "massive": "1/1280", "counter": "1/20"}


def test_a_hundred_dice_keep_exact_odds():
    damage = escarmouche.odds(scenario({"weapon": {"damage": "100d6"}}))["damage"]
    assert (sum(map(Fraction, damage.values())), Fraction(damage["1203"])) == (1, Fraction(1, 20 * 6**200))


@pytest.mark.parametrize("preset", GAME.presets, ids=lambda preset: preset.id)
def test_every_preset_plays_both_sides(preset):
    both = {"system": "d20", "attacker": preset.combatant, "defender": preset.combatant, "attack": preset.attack or {}}
    assert escarmouche.odds(both)["wound"] != "0"
    assert preview(both | {"seed": 1}, "en")["result"]["verdict"]


def test_the_form_turns_a_sword_into_a_spell_and_proposes_the_best_ability():
    caster = {"modifiers": {"pre": 2}, "weapon": {"model": "epee", "damage": "3d6"}}
    shown = preview(scenario(caster, attack={"manoeuvre": "magic"}, situation=["heavy_cover"]), "en")
    assert (shown["errors"], shown["sides"][0]["reading"]) == ([], "1d20+4 · damage 3d6+2")
    assert "attacker.weapon.model" not in [control["path"] for control in walk(shown["sides"][0]["controls"])]


def test_the_reference_lists_the_weapons_with_their_standing():
    lines = {say(line.cells[0], "en"): line for section in SECTIONS for line in section.lines}
    assert [(say(lines[name].cells[1], "en"), lines[name].standing) for name in ("Sword", "Maul")] == [
        ("1d8", "page"),
        ("2d6", "unverified"),
    ]
    assert all(len(line.cells) == len(section.columns) for section in SECTIONS for line in section.lines)
