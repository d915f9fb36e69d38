"""Advice, duels and simulations of the Shadowrun house rules."""

from fractions import Fraction

import icepool
import pytest

import escarmouche
from escarmouche import Fight
from escarmouche.analysis.progress import finish
from escarmouche.analysis.turns import advise_turn
from escarmouche.calculator.scenario import read_scenario
from escarmouche.games import part
from escarmouche.games.shadowrun.dice import Pool
from escarmouche.games.shadowrun.tactics.outcomes import throws
from tests.support.shadowrun import scenario

ROUND = part("shadowrun", "round", "ROUND")
HIT = icepool.Die([0, 0, 0, 0, 1, 1])


def test_a_melee_duel_equals_icepool():
    def dice(pool, marked):
        left = 10 - marked
        return (pool + (-4 if left < 3 else -2 if left < 6 else -1 if left < 9 else 0)) @ HIT

    def exchange(first, second):
        if max(first, second) >= 10:
            return first, second
        return (dice(8, first) - dice(6, second)).map(
            lambda net: (
                (first, min(10, second + 4 + net)) if net > 0 else (min(10, first + 2 - net) if net else first, second)
            )
        )

    ends = icepool.Die([(0, 0)]).map(exchange, repeat="inf", star=True)
    melee = {"tactic": {"attack": {"manoeuvre": "melee"}}}
    found = escarmouche.duel(scenario(melee, melee))
    assert found["exact"]
    assert found["attacker_wins"] == pytest.approx(Fraction(ends.marginals[1].probability(10)))


def test_twins_have_even_chances_whichever_is_called_the_attacker():
    twin = {"skill": 4, "weapon": {"dv": 4}}
    found = escarmouche.duel({"system": "shadowrun", "attacker": twin, "defender": twin})
    assert (found["attacker_wins"], found["defender_wins"]) == pytest.approx((0.5, 0.5))


def test_two_who_cannot_hurt_each_other_reach_a_stalemate():
    assert escarmouche.duel(scenario({"armour": 50}, {"armour": 50}))["stalemate"] == 1


def test_a_surprise_lasts_for_the_first_round():
    sure = {"weapon": {"dv": 20}, "agility": 1, "skill": 0, "reaction": 0, "charisma": 2}
    found = escarmouche.duel(scenario(sure, sure | {"reaction": 1, "dodge": 0}, situation=["surprised"]))
    # One die each. After a missed ambush the defender shoots first, at no dodge; the attacker then needs 1/3 × 2/3.
    later = (Fraction(2, 3) * Fraction(2, 9)) / (1 - Fraction(2, 3) * Fraction(7, 9))
    assert found["attacker_wins"] == pytest.approx(Fraction(1, 3) + Fraction(2, 3) * later)


def test_an_omega_weapon_jams_and_bursts_in_a_duel():
    # One die, against no dodge: a 5 or 6 fells, and a 1 is a critical glitch. Bare hands cannot pass the armour.
    shooter = {"agility": 1, "skill": 0, "weapon": {"dv": 40, "skill": "handguns"}, "weapon_grade": "omega"}
    dummy = {"agility": 0, "skill": 0, "reaction": 0, "dodge": 0, "armour": 10}
    found = escarmouche.duel(scenario(shooter, dummy))
    assert found["exact"]
    assert (found["attacker_wins"], found["stalemate"]) == pytest.approx((2 / 3, 1 / 3))
    # Two dice, one 1 being a glitch. Of 36 throws, 16 hit cleanly, 4 hit and jam, 7 burst and 9 miss.
    found = escarmouche.duel(scenario(shooter | {"agility": 2}, dummy))
    assert found["attacker_wins"] == pytest.approx(20 / 27)


@pytest.mark.parametrize("way", ["plain", "reroll", "exploding"])
def test_mishaps_share_out_the_hits_without_changing_them(way):
    s = read_scenario(scenario({"weapon_grade": "omega"})).scenario
    found = throws(s, Pool(4, way))
    mean = sum(pool.dice // 4 * chance for (pool, _), chance in found.items())
    assert mean == pytest.approx(4 * {"plain": 1 / 3, "reroll": 5 / 9, "exploding": 2 / 5}[way])
    # Two 1s or more on four dice.
    assert sum(chance for (_, mishap), chance in found.items() if mishap) == pytest.approx(171 / 1296)


def test_a_shortlist_leaves_out_what_is_plainly_no_better():
    def tried(**more):
        rifle = {"weapon": "assault_rifle", "armour": 50} | more
        lines = escarmouche.rank_tactics(scenario(rifle, {"armour": 50}))["tactics"]
        return {line["tactic"]["attack"].get("fire_mode") for line in lines}

    # With no recoil compensation, full auto gives no die for its 15 rounds.
    assert tried(recoil=1) - tried() == {"full_auto"}


def test_magazines_too_deep_to_solve_are_sampled():
    first, second = ({"weapon": {"dv": 20, "magazine": size}} for size in (996, 999))
    assert not escarmouche.duel(scenario(first, second))["exact"]


def test_advice_spends_points_where_they_count_and_the_tracker_adopts_it():
    fight = Fight("shadowrun")
    fight.join({"agility": 4, "skill": 4, "reaction": 6, "passes": 2, "weapon": "hunting_rifle"}, "A")
    fight.join({"reaction": 3, "dodge": 3}, "B")
    fight.do("start")
    fight.do("modifier", "f1", {"amount": -1})

    def best(distance):
        params = {"target": "f2", "attack": {"distance": distance}}
        advised = escarmouche.advise(fight.preview("attack", params=params)["scenario"], aim="damage")["attacks"][0]
        return ROUND.adopt(fight.drafted("attack", params=params)[1], advised["attack"])[1]["attack"]

    assert best(10) == {"manoeuvre": "ranged", "fire_mode": "single", "distance": 10, "weak_point": 2}
    assert best(200) == {"manoeuvre": "ranged", "fire_mode": "single", "distance": 200, "zen": True, "weak_point": 1}


def test_advice_in_a_fight_offers_only_what_the_magazine_allows():
    fight = Fight("shadowrun")
    fight.join({"agility": 4, "skill": 4, "weapon": "assault_rifle", "recoil": 3}, "A")
    fight.join({}, "B")
    fight.do("start")
    fight.do("edit", "f1", {"status": {"wear": [{"fired": 30}]}})
    lines = finish(advise_turn(fight, {}, "en"))["attacks"]
    assert {line["attack"].get("fire_mode") for line in lines} == {"semi_auto", "burst"}
