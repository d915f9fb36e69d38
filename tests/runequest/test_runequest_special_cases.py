"""Riders, holds, disarming, impaling and the edges of the tables. Expected values are worked out from the rules."""

from fractions import Fraction

import pytest

import escarmouche
from tests.support.runequest import resolved, scenario

RIDER = {"conditions": ["mounted"]}
PARRY = {"manoeuvre": "parry"}
HIT = {"attack": 15, "location": 11}
DISARM = {"precise": "disarm"}
RAPIER = {"weapon": {"damage": "1d4", "impales": True}, "athletics": 40}


def skills(*sides, **parts):
    blow = resolved(*sides, defence=PARRY, rolls={"attack": 15, "defence": 90}, **parts)["blows"][0]
    return blow["attack"]["skill"], blow["defence"]["skill"]


def odds(*sides, **parts):
    return escarmouche.odds(scenario(*sides, **parts))


def test_height_and_a_mount_give_one_bonus_between_them():
    assert skills(RIDER) == skills(RIDER, situation=["attacker_higher"]) == (80, 30)
    assert skills({}, RIDER)[1] == skills({}, RIDER, situation=["defender_higher"])[1] == 70


@pytest.mark.parametrize(("riding", "skill"), [(59, 79), (60, 80), (90, 80)])
def test_riding_caps_a_weapon_skill_and_never_raises_it(riding, skill):
    assert skills(RIDER | {"riding": riding})[0] == skill


def beats(mine, theirs):
    """The chance of winning an opposed test: the better grade, or else the higher roll."""

    def rank(roll, skill):
        return (0, 0) if roll > min(skill, 95) else (1 + (roll <= skill // 10), roll)

    return Fraction(sum(rank(a, mine) > rank(b, theirs) for a in range(1, 101) for b in range(1, 101)), 10_000)


@pytest.mark.parametrize(
    ("defender", "defence", "resists"),
    [
        ({}, {}, 50),
        ({"dodge": 90, "unarmed": 85}, {}, 50),
        ({}, {"opposed_skill": 25}, 25),
        ({"weapon": {"damage": "2d6", "two_handed": True}}, {}, 70),
    ],
)
def test_disarming_is_a_hit_at_minus_40_then_an_opposed_weapon_test(defender, defence, resists):
    found = odds({"unarmed": 5, "dodge": 5}, defender, attack=DISARM, defence=defence)
    assert Fraction(found["events"]["disarmed"]) == Fraction(20, 100) * beats(60, resists)


def test_a_failure_does_not_disarm_even_a_fumbler():
    rolls = {"attack": 15, "opposed_attack": 90, "opposed_defence": 100}
    assert "defender.weapon" not in resolved(attack=DISARM, rolls=rolls)["changes"]


@pytest.mark.parametrize(("off_hand", "held"), [("target_shield", False), ("dagger", True)])
def test_a_shield_resists_a_grapple_and_a_second_blade_does_not(off_hand, held):
    defender = {"off_hand": off_hand, "off_hand_skill": 90, "unarmed": 20, "dodge": 30}
    rolls = {"attack": 15, "opposed_attack": 50, "opposed_defence": 80}
    result = resolved({"unarmed": 60, "dodge": 5}, defender, attack={"manoeuvre": "grapple"}, rolls=rolls)
    assert any("the hold succeeds" in step["text"] for step in result["steps"]) == held


def test_the_odds_of_pulling_a_weapon_out():
    """A critical (6 %) deals 4, then 1d4 more, whether the pull succeeds or not; a success (54 %) deals 1d4."""
    damage = odds(RAPIER, attack={"pull_out": True})["damage"]
    assert damage == {"0": "2/5"} | dict.fromkeys("1234", "27/200") | dict.fromkeys("5678", "3/200")
    assert odds(RAPIER)["damage"] == {"0": "2/5"} | dict.fromkeys("123", "27/200") | {"4": "39/200"}
    long = RAPIER | {"weapon": {"damage": "1d6", "impales": True}}
    twelve = odds(long, attack={"pull_out": True})["damage"]["12"]
    assert Fraction(twelve) == Fraction(6, 100) * Fraction(40, 100) / 6


def test_a_critical_that_armour_stops_does_not_impale():
    result = resolved(RAPIER, {"armour": {"chest": 4}}, rolls={"attack": 1, "location": 11})
    assert (result["hit"], result["damage"], result["defender"].get("impaled", 0)) == (True, 0, 0)


def test_a_flurry_stops_on_an_impale_and_may_have_fewer_blows_than_actions():
    flurry = {"manoeuvre": "flurry"}
    assert len(resolved(RAPIER | {"dex": 13}, attack=flurry, rolls={"attack": [1, 30, 30]})["blows"]) == 1
    assert len(resolved({"dex": 19}, attack=flurry | {"blows": 2}, rolls={"attack": [90] * 4})["blows"]) == 2


def test_a_serious_wound_takes_a_location_below_zero():
    """Only an arm, with 4 hit points and 6 faces of the d20, goes below zero with 5 damage."""
    found = odds({"weapon": {"damage": "5"}})
    assert Fraction(found["events"]["serious"]) == Fraction(60, 100) * Fraction(6, 20)


def test_one_point_through_a_leg_at_zero_floors_and_cripples():
    rolls = {"attack": 15, "location": 1}
    result = resolved({"weapon": {"damage": "1"}}, {"hit_points": {"right_leg": 0}}, rolls=rolls)
    assert set(result["defender"]["conditions"]) == {"prone", "one_leg"}


def test_a_charge_doubles_a_long_knockback():
    """16 against SIZ 5 is 1 m, and 2 m more for two full fives."""
    rolls = HIT | {"charge": [1]}
    result = resolved({"weapon": {"damage": "15"}}, {"siz": 5}, attack={"manoeuvre": "charge"}, rolls=rolls)
    assert result["blows"][0]["knockback"] == 6


def test_one_leg_halves_the_reach_of_a_charge():
    lame = {"movement": 9, "conditions": ["one_leg"]}
    assert resolved(lame, attack={"manoeuvre": "charge", "distance": 10}, rolls=HIT)["hit"]
    with pytest.raises(escarmouche.InputError, match="10 m"):
        resolved(lame, attack={"manoeuvre": "charge", "distance": 11})


def test_00_always_fumbles_unless_failures_shrink():
    for shrinking, level in ((True, "failure"), (False, "fumble")):
        result = resolved({"skill": 500}, options={"shrinking_failures": shrinking}, rolls={"attack": 100})
        assert result["blows"][0]["attack"]["level"] == level


def test_an_exposed_defender_is_hindered_in_the_first_reaction_only():
    """Two blows at 40 % against two dodges: the first at 30 %, the second at 50 %."""
    attacker, dodge = {"weapon": {"damage": "1"}}, {"manoeuvre": "dodge"}
    exposed, flurry = {"conditions": ["exposed"]}, {"manoeuvre": "flurry", "blows": 2}
    hits = [
        Fraction(odds(attacker, defender, attack=flurry, defence=dodge | {"modifier": modifier})["hit"])
        for defender, modifier in (({}, 0), (exposed, 0), ({}, -20))
    ]
    assert hits[0] < hits[1] < hits[2]


@pytest.mark.parametrize(
    ("attacker", "defender", "parts", "field"),
    [
        ({}, {}, {"attack": {"pull_out": True}}, "attack.pull_out"),
        ({"weapon": "short_bow"}, {}, {"attack": {"pull_out": True}}, "attack.pull_out"),
        ({"weapon": "short_bow"}, {}, {"attack": {"manoeuvre": "flurry"}}, "attack.manoeuvre"),
        ({}, {}, {"attack": {"distance": 5}}, "attack.distance"),
        ({}, {}, {"attack": DISARM, "defence": {"cover": ["head"]}}, "defence.cover"),
        ({}, {"off_hand": "unarmed"}, {"attack": DISARM | {"at_off_hand": True}}, "attack.at_off_hand"),
        ({}, {"weapon": "unarmed", "off_hand": "unarmed"}, {"attack": DISARM}, "attack.precise"),
        ({"conditions": ["both_arms"]}, {}, {}, "attacker.weapon"),
        (
            {"conditions": ["both_arms"], "weapon": "unarmed"},
            {},
            {"attack": {"manoeuvre": "grapple"}},
            "attack.manoeuvre",
        ),
    ],
)
def test_what_the_rules_forbid(attacker, defender, parts, field):
    with pytest.raises(escarmouche.InputError) as raised:
        resolved(attacker, defender, **parts)
    assert raised.value.field == field


def test_a_large_bonus_does_not_forbid_a_flurry():
    assert resolved({"weapon": {"damage": "1d6+90"}}, attack={"manoeuvre": "flurry"}, rolls=HIT)["hit"]
