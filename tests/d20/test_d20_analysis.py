"""Advice, duels and simulations. Duels are checked against a recursion written from the rules page."""

from functools import cache
from itertools import product

import pytest

import escarmouche
from escarmouche.games.d20.round import ROUND
from tests.support.d20 import KAEL, YARA, scenario
from tests.support.one_model import assert_agree

D20 = range(1, 21)
RAIDER = {"modifiers": {"pui": 1, "agi": 2}, "proficiency": 2, "hp": 11, "weapon": {"damage": "1d6"}}


@cache
def blows(attack, defence, sides, bonus, advantage=False):
    """The chance of each damage."""
    found = {}
    for first, second, guard in product(D20, D20 if advantage else [0], D20):
        face, share = max(first, second), 1 / (8000 if advantage else 400)
        hits = face == 20 or (face > 1 and face + attack > guard + defence + 2 * (guard == 20) - 2 * (guard == 1))
        throws = list(product(range(1, sides + 1), repeat=1 + (face == 20))) if hits else [(-bonus,)]
        for dice in throws:
            found[sum(dice) + bonus] = found.get(sum(dice) + bonus, 0) + share / len(throws)
    return found


def kael_wins(own_blows):
    """Kael has 9 HP and AGI 0, the raider 11 HP and AGI +2, which also wins ties. `own_blows` cycles by turn."""
    theirs, turns = blows(3, 1, 6, 1), 2 * len(own_blows)

    @cache
    def wins(hp, foe, turn):
        if hp <= 0 or foe <= 0:
            return float(foe <= 0)
        total, quiet = 0, 1
        for now in ((turn + step) % turns for step in range(turns)):
            spread = theirs if now % 2 else own_blows[now // 2]
            for damage, chance in spread.items():
                if damage:
                    after = (hp - damage, foe) if now % 2 else (hp, foe - damage)
                    total += quiet * chance * wins(*after, (now + 1) % turns)
            quiet *= spread[0]
        return total / (1 - quiet)

    first = sum(own > other + 2 for own, other in product(D20, D20)) / 400
    return first * wins(9, 11, 0) + (1 - first) * wins(9, 11, turns - 1)


def duel(attacker=None, defender=None, attack=None):
    kael = {"hp": 9, "tactic": {"attack": attack or {}, "defence": {}}} | (attacker or {})
    return escarmouche.duel(scenario(kael, RAIDER | (defender or {})))


def test_a_duel_is_exact():
    result = duel()
    assert result["exact"]
    assert result["attacker_wins"] == pytest.approx(kael_wins([blows(5, 2, 8, 3)]), abs=1e-12)
    assert result["attacker_wins"] + result["defender_wins"] == pytest.approx(1)


def test_aiming_takes_every_other_turn():
    expected = kael_wins([{0: 1}, blows(5, 2, 8, 3, True)])
    assert duel(attack={"aim": "turn"})["attacker_wins"] == pytest.approx(expected, abs=1e-12)


def test_discipline_runs_out():
    points = [duel({"discipline": n}, attack={"aim": "discipline"})["attacker_wins"] for n in (1, 2, 20)]
    assert duel()["attacker_wins"] < points[0] < points[1] < points[2]
    assert points[2] == pytest.approx(kael_wins([blows(5, 2, 8, 3, True)]), abs=1e-9)


def test_twins_are_even_and_the_immune_never_fall_unless_they_bleed():
    assert escarmouche.duel(scenario(defender=KAEL))["attacker_wins"] == pytest.approx(0.5)
    proof = {"immunities": ["tranchant"]}
    assert escarmouche.duel(scenario(proof, KAEL | proof))["stalemate"] == pytest.approx(1)
    bleeding = KAEL | proof | {"conditions": ["bleeding"]}
    assert escarmouche.duel(scenario(proof, bleeding))["attacker_wins"] == pytest.approx(1)


def test_advice_weighs_aiming_and_discipline_with_their_prices():
    advice = escarmouche.advise(scenario({"character_class": "soldat"}, RAIDER, situation=["disadvantage"]), "en")
    best, *_ = lines = advice["attacks"]
    assert best["attack"] == {"manoeuvre": "melee", "aim": "discipline", "discipline": True}
    assert best["prices"] == [{"id": "discipline", "text": "2 Discipline"}]
    assert best["hit"] == pytest.approx(1 - blows(5, 2, 8, 3, True)[0])
    assert {line["rounds"] for line in lines if line["attack"].get("aim") == "turn"} == {2}
    assert [(each["id"], each["hit"] < 0) for each in advice["effects"]] == [("disadvantage", True)]


def test_advice_leaves_a_spell_a_spell():
    spell = {"manoeuvre": "save", "ability": "occ"}
    assert [line["attack"] for line in escarmouche.advise(scenario(YARA, attack=spell))["attacks"]] == [spell]


def test_advice_is_adopted_in_a_fight():
    fight = escarmouche.Fight("d20")
    fight.join(KAEL | {"character_class": "soldat"}, "A")
    fight.join(RAIDER, "B")
    fight.do("start", rolls={"initiative": [20, 1]})
    _, acting = fight.drafted("attack")
    for line in escarmouche.advise(fight.preview("attack")["scenario"])["attacks"]:
        action, params = ROUND.adopt(acting, line["attack"])
        assert action == (
            "aim" if "aim" in line["attack"] else {"melee": "attack", "push": "push"}[line["attack"]["manoeuvre"]]
        )
        assert fight.do(action, None, params)["status"] == "done"
        fight.undo()


@pytest.mark.parametrize(("method", "fights"), [("tables", 20_000), ("tracker", 600)])
def test_simulations_agree_with_the_duel(method, fights):
    caster = ROUND.sheet_of(YARA | {"conditions": ["bleeding"], "hp": 22}, {"manoeuvre": "magic", "ability": "occ"})
    guard = KAEL | {"hp": 16, "shield": "small", "conditions": ["prepared"]}
    exact = escarmouche.duel(
        scenario(YARA | {"conditions": ["bleeding"], "hp": 22}, guard, attack={"manoeuvre": "magic", "ability": "occ"})
    )
    fight = escarmouche.Fight("d20")
    fight.join(caster, "A")
    fight.join(guard | {"talents": ["counter", "shield_reaction"]}, "B")
    found = escarmouche.simulate(fight, seed=1, fights=fights, method=method, balance=False)
    assert_agree(exact["attacker_wins"], found["sides"][0]["chance"], fights)
    assert_agree(exact["both_out"], found["all_out"]["chance"], fights)


def test_advice_does_not_take_an_attacker_of_unknown_hit_points_for_a_fallen_one():
    unknown, known = (escarmouche.advise(scenario({"hp": hp}))["attacks"][0]["unhurt"] for hp in (None, 20))
    assert unknown == known
