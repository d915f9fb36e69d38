"""Advice, duels and simulations of the Shadowrun house rules."""

from fractions import Fraction

import icepool
import pytest
from escarmouche.games.shadowrun.tactics.jams import throws

import escarmouche
from escarmouche import Fight
from escarmouche.calculator.scenario import read_scenario
from escarmouche.games import load, part
from escarmouche.games.shadowrun.budget import Spent
from escarmouche.games.shadowrun.dice import Pool
from escarmouche.games.shadowrun.tactics.fighter import Duellist
from escarmouche.games.shadowrun.tactics.fighter import Tested as Event
from escarmouche.interface.tactics import Entry
from tests.support.shadowrun import scenario

ROUND = part("shadowrun", "round", "ROUND")
PRESETS = {preset.id: preset for preset in load("shadowrun").presets}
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


def test_a_jam_costs_the_turn_that_clears_it():
    shooter = {"agility": 2, "skill": 0, "weapon": {"dv": 4, "skill": "handguns"}, "weapon_grade": "omega"}
    fighter = Duellist(Entry(read_scenario(scenario(shooter)).scenario))
    jammed = fighter.follow(fighter.start[0], Event(Spent(), (0, 0), mishap="glitch"))
    [(rested, _)] = fighter.rest(jammed)
    assert fighter.attacking(rested) == "reload"
    assert fighter.follow(rested, "reload") == fighter.start[0]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (("adept", {"weak_point": 1}, {"anticipation": True}), ("corporate_soldier", {"fire_mode": "full_auto"}, {})),
        (("troll", {}, {}), ("street_samurai", {"zen": True, "dual_wield": True}, {"zen": True})),
        (("corporate_soldier", {"manoeuvre": "suppressive"}, {}), ("sniper", {}, {})),
        (("face", {"edge": "dice"}, {"edge": "reroll"}), ("guard", {}, {})),
    ],
)
def test_the_duel_agrees_with_the_trackers_own_fights(first, second):
    fight, sides = Fight("shadowrun"), []
    for side, (key, attack, defence) in zip("AB", (first, second), strict=True):
        tactic = {"attack": attack, "defence": defence}
        sides.append(PRESETS[key].combatant | {"tactic": tactic})
        fight.join(ROUND.sheet_of(PRESETS[key].combatant) | tactic, side)
    exact = escarmouche.duel({"system": "shadowrun", "attacker": sides[0], "defender": sides[1]})["attacker_wins"]
    fights = 300
    won = escarmouche.simulate(fight, method="tracker", fights=fights, seed=1, balance=False)["victory"]["chance"]
    assert abs(won - exact) < 3.5 * (exact * (1 - exact) / fights) ** 0.5 + 0.002


def test_a_simulation_from_tables_agrees_with_the_tracker():
    fight = Fight("shadowrun")
    fight.join(ROUND.sheet_of(*PRESETS["street_samurai"][2:]), "PJ")
    fight.join(ROUND.sheet_of(*PRESETS["ganger"][2:]), "Gang", 2)
    fight.join(ROUND.sheet_of(*PRESETS["guard"][2:]), "Gang", 2)
    fight.do("start")
    fight.do("surprise", params={"targets": ["f4"]})
    tables, tracker = (
        escarmouche.simulate(fight, seed=1, fights=fights, method=method, balance=False)
        for method, fights in (("tables", 4000), ("tracker", 200))
    )
    assert tables["victory"]["chance"] == pytest.approx(tracker["victory"]["chance"], abs=0.12)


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
