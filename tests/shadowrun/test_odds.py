"""Odds against an independent icepool model, and against `resolve` over every count of hits."""

from fractions import Fraction
from math import comb

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import escarmouche
from escarmouche.calculator.preview import catalogue, preview
from escarmouche.core.text import say
from escarmouche.games import part
from tests.support.shadowrun import marks, resolve, scenario

QUICK = settings(max_examples=40, derandomize=True, deadline=None, database=None)
HIT = icepool.Die([0, 0, 0, 0, 1, 1])
DICE = {None: HIT, "reroll": HIT.map({0: HIT}), "dice": icepool.Die([0, 0, 0, 0, 1, 1 + icepool.Again], again_depth=14)}


def chances(found):
    return {int(boxes): Fraction(chance) for boxes, chance in found["damage"].items()}


def wounded(left):
    return -4 if left < 3 else -2 if left < 6 else -1 if left < 9 else 0


@QUICK
@given(
    st.integers(0, 12),
    st.integers(0, 12),
    st.integers(-6, 4),
    st.integers(0, 9),
    st.integers(0, 6),
    st.integers(0, 9),
    st.sampled_from([None, "reroll"]),
    st.booleans(),
)
def test_odds_equal_icepool(skill, dodge, modifier, dv, armour, stun, edge, cap):
    attack = max(0, 4 + skill + (min(0, modifier) if cap else modifier))
    defence = max(0, 4 + dodge + wounded(10 - stun))
    net = attack @ DICE[edge] - defence @ HIT
    boxes = net.map(lambda n: max(0, dv + n - armour) if n > 0 else 0)
    found = escarmouche.odds(
        scenario(
            {"skill": skill, "edge": 1, "weapon": {"dv": dv}},
            {"dodge": dodge, "armour": armour, "monitor": marks(stun=stun)},
            attack={"modifier": modifier, "edge": edge},
            options={"modifier_cap": cap},
        )
    )
    assert chances(found) == {total: boxes.probability(total) for total in boxes if boxes.quantity(total)}
    assert Fraction(found["hit"]) == net.probability(">", 0)
    assert Fraction(found["wound"]) == boxes.probability(">", 0)
    assert Fraction(found["out"]) == boxes.probability(">=", 10 - stun)


def test_an_exploding_attack_is_exact_up_to_its_stated_last_total():
    found = escarmouche.odds(scenario({"skill": 0, "edge": 1}, {"dodge": 0}, attack={"edge": "dice"}))
    last = found["damage_or_more"]
    # Fifteen throws of a die cover every count below the last total.
    boxes = (5 @ DICE["dice"] - 4 @ HIT).map(lambda n: min(last, 4 + n) if n > 0 else 0)
    assert last == 12
    assert chances(found) == {total: boxes.probability(total) for total in boxes}
    assert Fraction(found["events"]["dead"]) == boxes.probability(12)


@pytest.mark.parametrize(
    ("attack", "defence"), [("dice", "dice"), (None, "dice"), ("dice", "reroll"), ("reroll", "dice")]
)
def test_edge_on_both_sides_of_a_melee(attack, defence):
    sides = {"skill": 0, "edge": 1}
    found = escarmouche.odds(
        scenario(sides, sides, attack={"manoeuvre": "melee", "edge": attack}, defence={"edge": defence})
    )
    net = (4 + (attack == "dice")) @ DICE[attack] - (3 + (defence == "dice")) @ DICE[defence]
    boxes = net.map(lambda n: min(found.get("damage_or_more", 99), 4 + n) if n > 0 else 0)
    assert sum(chances(found).values()) == 1
    # icepool cuts the explosions short, so it is off by about 6 ** -15.
    assert chances(found) == {total: pytest.approx(boxes.probability(total), abs=1e-10) for total in boxes}
    assert Fraction(found["events"]["attacker_wound"]) == pytest.approx(net.probability("<", 0), abs=1e-10)
    assert Fraction(found["events"].get("attacker_out", 0)) == pytest.approx(net.probability("<=", -8), abs=1e-10)


@pytest.mark.parametrize(
    "parts",
    [
        {"attack": {"manoeuvre": "suppressive"}, "defender": {"armour": 1}},
        {"attack": {"manoeuvre": "melee"}, "options": {"ties": "defender", "wound_levels": "all"}},
        {"attacker": {"weapon": {"dv": 7, "stun": True}}, "options": {"two_monitors": True, "net_hits_cap": True}},
        {
            "attacker": {"weapon": "heavy_pistol", "weapon_grade": "omega"},
            "situation": ["engaged"],
            "defence": {"manoeuvre": "unarmed"},
        },
    ],
)
def test_odds_equal_resolve_over_every_count(parts):
    blow = resolve(**parts)["blows"][0]
    attack, defence = blow["attack"]["pool"], blow["defence"]["pool"]
    totals, damage = dict.fromkeys(("hit", "out", "attacker_out"), Fraction(0)), {}
    for ours in range(attack + 1):
        for theirs in range(defence + 1):
            chance = Fraction(
                comb(attack, ours) * comb(defence, theirs) * 2 ** (attack + defence - ours - theirs),
                3 ** (attack + defence),
            )
            result = resolve(hits=(ours, theirs), **parts)
            totals = {key: total + chance * result[key] for key, total in totals.items()}
            damage[result["damage"]] = damage.get(result["damage"], 0) + chance
    found = escarmouche.odds(scenario(**parts))
    assert chances(found) == damage
    assert {key: Fraction((found | found["events"]).get(key, 0)) for key in totals} == totals


def test_the_chance_of_a_jam():
    found = escarmouche.odds(scenario({"skill": 1, "weapon": "hunting_rifle", "weapon_grade": "omega"}))
    assert Fraction(found["events"]["jam"]) == (5 @ (icepool.d6 == 1)).probability(">=", 3)


def test_pools_of_two_hundred():
    found = escarmouche.odds(scenario({"skill": 196}, {"dodge": 196}))
    tie = Fraction(sum((comb(200, hits) * 2 ** (200 - hits)) ** 2 for hits in range(201)), 3**400)
    assert Fraction(found["hit"]) == (1 - tie) / 2


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_every_preset_meets_every_other_in_the_form(lang):
    presets = catalogue("shadowrun", lang)["presets"]
    for attacker, defender in zip(presets, presets[1:] + presets[:1], strict=True):
        draft = {"system": "shadowrun", "attacker": attacker["combatant"], "attack": attacker["attack"]}
        shown = preview(draft | {"defender": defender["combatant"], "seed": 3}, lang)
        assert (shown["errors"], shown["effective"]["attacker"]) == ([], attacker["combatant"])
        assert "{" not in " ".join(step["text"] for step in shown["result"]["steps"])
        assert shown["prompts"][0]["faces"]
    for section in part("shadowrun", "reference", "SECTIONS"):
        assert all(len([say(cell, lang) for cell in line.cells]) == len(section.columns) for line in section.lines)
