"""RuneQuest's odds, against an independent icepool model and against `resolve` itself."""

from collections import Counter
from fractions import Fraction

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import escarmouche
from escarmouche.core.steps import SILENT
from escarmouche.core.table import Table, source
from escarmouche.games.runequest.game import GAME
from tests.support.runequest import LOCATIONS, model, scenario

WEAPONS = {"1d8": icepool.d8, "1d4+1": icepool.d4 + 1, "2d6+2": 2 @ icepool.d6 + 2, "1d6-1": icepool.d6 - 1}
MODIFIERS = {"0": icepool.Die([0]), "1d4": icepool.d4, "-1d2": -icepool.d2, "-1d8": -icepool.d8}


def core(odds):
    return {key: odds[key] for key in ("hit", "wound", "out", "damage")}


@settings(max_examples=25, derandomize=True, deadline=None, database=None)
@given(
    st.integers(0, 170),
    st.integers(0, 170),
    st.sampled_from(["dodge", "parry", "none"]),
    st.sampled_from(list(WEAPONS)),
    st.sampled_from(list(MODIFIERS)),
    st.integers(0, 8),
    st.integers(3, 25),
    st.dictionaries(st.sampled_from(LOCATIONS), st.integers(0, 6)),
    st.booleans(),
)
def test_one_blow_equals_icepool(attack, defence, reaction, weapon, modifier, ap, siz, armour, bypass):
    ours = scenario(
        {"skill": attack, "weapon": {"damage": weapon}, "damage_modifier": modifier},
        {"skill": defence, "weapon": {"ap": ap}, "siz": siz, "armour": armour},
        attack={"precise": "bypass_armour"} if bypass else {},
        defence={"manoeuvre": reaction},
    )
    assert core(escarmouche.odds(ours)) == model(
        attack=attack - 40 * bypass,
        defence=defence,
        reaction=reaction,
        weapon=WEAPONS[weapon],
        modifier=MODIFIERS[modifier],
        ap=ap,
        bulk=siz + 11,
        armour={} if bypass else armour,
    )


@pytest.mark.parametrize(("reaction", "blows", "reactions"), [("dodge", 3, 2), ("parry", 2, 2), ("none", 4, 0)])
def test_a_flurry_equals_icepool(reaction, blows, reactions):
    armour = {"chest": 1, "right_leg": 9, "left_leg": 9, "left_arm": 2}
    ours = scenario(
        {"skill": 90, "weapon": {"damage": "1d3"}},
        {"siz": 4, "con": 5, "armour": armour, "weapon": {"ap": 1}},
        attack={"manoeuvre": "flurry", "blows": blows},
        defence={"manoeuvre": reaction, "reactions": reactions},
    )
    common = {"weapon": icepool.d3, "modifier": MODIFIERS["0"], "ap": 1, "bulk": 9, "armour": armour}
    expected = model(attack=70, defence=50, reaction=reaction, blows=blows, reactions=reactions, **common)
    assert core(escarmouche.odds(ours)) == expected


SPECIAL = {
    "impaling flurry": scenario(
        {"skill": 190, "weapon": "rapier", "dex": 14},
        {"armour": {"chest": 9}},
        attack={"manoeuvre": "flurry", "pull_out": True},
        defence={"manoeuvre": "dodge"},
    ),
    "mounted charge": scenario(
        {"weapon": "war_sword", "conditions": ["mounted"], "str": 18}, {"siz": 8}, attack={"manoeuvre": "charge"}
    ),
    "cover": scenario(
        {"weapon": "short_bow"}, defence={"manoeuvre": "dive", "cover": ["right_leg", "left_leg", "abdomen"]}
    ),
    "breath": scenario({"weapon": {"type": "area", "damage": "3d6"}}, defence={"manoeuvre": "dive"}),
    "disarm": scenario({"skill": 110}, attack={"precise": "disarm"}, defence={"manoeuvre": "parry"}),
    "strike": scenario({"skill": 110}, {"weapon_damage": 5}, attack={"precise": "strike_weapon"}),
    "grapple": scenario(attack={"manoeuvre": "grapple"}, defence={"manoeuvre": "parry", "opposed_skill": 30}),
    "throw": scenario({}, {"hit_points": {"head": 0}}, attack={"manoeuvre": "throw"}),
    "break free": scenario(attack={"manoeuvre": "break_free"}),
}


@pytest.mark.parametrize("name", SPECIAL)
def test_rolling_many_times_agrees_with_the_odds(name):
    document, runs = SPECIAL[name], 700
    odds, seen = escarmouche.odds(document), Counter()
    assert sum(map(Fraction, odds["damage"].values())) == 1
    parsed = GAME.scenario.read({key: value for key, value in document.items() if key not in ("system", "seed")})
    random = source(7)("", 0)
    for _ in range(runs):
        result = GAME.resolve(parsed, Table(lambda key, nth: random), SILENT).fields
        assert str(result["damage"]) in odds["damage"]
        seen.update({effect for blow in result["blows"] for effect in blow["effects"]})
        seen.update(hit=result["hit"], wound=result["damage"] > 0, out=result["out"])
    chances = {key: odds[key] for key in ("hit", "wound", "out")} | odds["events"]
    chances.pop("serious", None)
    for key, chance in chances.items():
        p = float(Fraction(chance))
        assert abs(seen[key] / runs - p) <= 4 * (p * (1 - p) / runs) ** 0.5 + 1e-9, key


def test_a_fighter_who_is_already_out_stays_out():
    assert escarmouche.odds(scenario({}, {"hit_points": {"head": -1}}))["out"] == "1"
