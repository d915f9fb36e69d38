"""Who acts when, and what a turn allows."""

import pytest

from tests.support.fights import HIT, MISS, Bout, at_once, human, nephilim


@pytest.mark.parametrize(
    ("sheet", "value"),
    [
        (nephilim(eau=4), 8),
        (human(menace=7, ka={"soleil": 2}), 7),
        ({"kind": "initiate", "skill": 6, "ka": {"soleil": 3}}, 3),
        ({"kind": "magical_creature", "skill": 9, "ka": {"air": 2, "feu": 5}}, 5),
        ({"kind": "animal", "skill": 9}, 9),
        (nephilim(eau=4, effects=["amethyste"]), 11),
        (nephilim(eau=4, effects=["amethyste"], attack={"manoeuvre": "force", "approach": "feu"}), 8),
        (nephilim(eau=4, initiative=13, movement=13), 13),
    ],
)
def test_initiative_and_movement(sheet, value):
    bout = Bout(a=sheet)
    assert bout["a"]["card"]["initiative"] == value
    bout.do("move", pace="sprint")
    assert f"{3 * value} m" in bout.summary


def test_the_five_tiers():
    initiate = {"kind": "initiate", "skill": 5, "ka": {"soleil": 2}}
    bout = Bout(a_fast=nephilim(9), a_archer=human(12, "arc"), b_gun=human(4, "pistolet"), a_mage=nephilim(1), b_sun=initiate, a_ps=nephilim(0, ps=2))  # fmt: skip
    bout.do("pass")
    bout.do("aim", target="b_sun")
    bout.do("aim", target="a_fast")
    bout.do("cast", degree=6)
    bout.end_round()
    bout.do("sacrifice", "b_sun")
    bout.do("spend_ps", "a_ps")
    assert bout.order == ["a_ps", "b_sun", "a_mage", "b_gun", "a_fast", "a_archer"]
    assert bout.counters("a_ps")["PS"] == 1
    assert bout["b_sun"]["sheet"]["ka"] == {"soleil": 1}
    bout.end_round()
    assert bout.order[-1] == "a_ps"
    assert "once a fight" in bout.refused("sacrifice", "b_sun").message


def test_a_ps_spent_once_someone_has_acted_serves_the_next_round():
    bout = Bout(a=nephilim(5), b=nephilim(3), c=nephilim(1, ps=1))
    bout.do("pass")
    bout.do("spend_ps", "c")
    assert bout.order == ["b", "c"]
    bout.end_round()
    assert bout.order == ["c", "a", "b"]
    bout.end_round()
    assert "no PS" in bout.refused("spend_ps", "c").message


def test_on_a_tie_a_nephilim_goes_first_and_is_not_simultaneous():
    bout = Bout(b=human(10, health=at_once()), a=nephilim(5))
    assert bout.order == ["a", "b"]
    assert bout.attack("b")["view"]["round"] == 2


def test_simultaneous_fighters_both_strike_though_one_falls():
    bout = Bout(a=human(3, "epee", skill=20, health=at_once()), b=human(3, "epee", skill=20, health=at_once()))
    assert bout.fight.view()["simultaneous"] == [bout.ids["b"]]
    bout.attack("b")
    assert bout["b"]["card"]["out"]
    assert bout.order == ["b"]
    assert not bout.fight.view()["over"]
    view = bout.attack("a")["view"]
    assert (view["over"], view["winner"], view["acting"]) == (True, None, None)


def test_a_simultaneous_wound_lowers_the_degree_only_from_the_next_action():
    bout = Bout(a=human(3, "marteau_de_guerre"), b=human(3, "epee"))
    bout.attack("b", choices={"absorb_physical": "serieuse"})
    bout.attack("a", MISS)
    assert bout.degrees == [6]
    bout.do("pass")
    bout.attack("a", MISS)
    assert bout.degrees == [2]


def test_the_optional_die_is_rolled_each_round():
    bout = Bout({"variable_initiative": True}, start=False, a=human(5), b=human(3))
    bout.do("start", rolls={"initiative": [1, 6]})
    assert (bout.order, bout["b"]["card"]["initiative"]) == (["b", "a"], 9)
    bout.do("pass")
    bout.do("pass", rolls={"initiative": [2, 1]})
    assert bout.order == ["a", "b"]


def test_a_typed_initiative_reorders_a_round_that_has_not_begun():
    bout = Bout(a=human(5), b=human(3))
    bout.edit("b", sheet={"initiative": 9})
    assert bout.order == ["b", "a"]


@pytest.mark.parametrize(
    ("action", "params", "defends"),
    [
        ("attack", {"target": "b"}, True),
        ("test", {}, True),
        ("move", {"pace": "double"}, True),
        ("attack", {"target": "b", "move": "double"}, False),
        ("move", {"pace": "sprint"}, False),
        ("attack", {"target": "b", "attack": {"manoeuvre": "force"}}, False),
        ("attack", {"target": "b", "attack": {"manoeuvre": "rapide"}}, False),
    ],
)
def test_what_each_combination_leaves_of_the_defence(action, params, defends):
    bout = Bout(a=nephilim(defence={"manoeuvre": "esquiver"}), b=human(weapon="epee"))
    bout.do(action, rolls={"attack": [100, 100]}, **params)
    bout.attack("a")
    assert len(bout.degrees) == 1 + defends


def test_a_defence_says_what_it_forfeits_and_then_forbids_it():
    bout = Bout(played=["a"], b=human(20, "epee"), a=nephilim())
    hints = {option["id"]: option["hint"] for option in bout.attack("a")["prompts"][-1]["options"]}
    assert all(lost in hints["parer"] for lost in ("forceful", "rapid", "offensive double move", "sprint"))
    assert "action" in hints["elaboree"]
    assert "forfeits" not in hints["encaisser"]
    bout.attack("a", rolls={"defence": 50}, choices={"defence": "esquiver", "approach": "eau"})
    assert bout.refused("attack", target="b", attack={"manoeuvre": "force"}).field == "params.attack.manoeuvre"
    assert bout.refused("attack", target="b", attack={"manoeuvre": "rapide"}).field == "params.attack.manoeuvre"
    assert bout.refused("attack", target="b", move="double").field == "params.move"
    assert bout.refused("move", pace="sprint").field == "params.pace"


def test_defences_add_up_within_a_round_only():
    bout = Bout(b1=human(9), b2=human(8), b3=human(7), a=human(1, skill=9, defence={"manoeuvre": "esquiver"}))
    found = []
    for roll in (HIT, MISS, HIT, None, HIT):
        if roll:
            bout.attack("a", roll, {"defence": 59})
            found.append(bout.degrees[1:])
        else:
            bout.do("pass")
    assert found == [[9], [], [7], [9]]


def test_an_elaborate_defence_takes_the_action_and_never_tires():
    elaborate = {"defence": {"manoeuvre": "elaboree"}}
    bout = Bout(a_early=human(20, **elaborate), b1=human(9), b2=human(8), b3=human(7), a=human(1, **elaborate))
    bout.do("pass")
    assert bout.refused("attack", target="a_early", **elaborate).field == "params.defence.manoeuvre"
    bout.attack("a")
    bout.attack("a")
    assert (bout.degrees, bout.order) == ([6, 6], ["b3"])


def test_a_ranged_defence_needs_the_attacker_seen():
    bout = Bout(b=human(9, "javelot"), a=human(defence={"manoeuvre": "esquiver"}))
    bout.attack("a", unseen=True)
    assert bout.degrees == [6]
    bout.end_round()
    bout.attack("a", rolls={"defence": 50})
    assert bout.degrees == [6, 6]


def test_simplified_initiative_goes_to_surprise_then_numbers_then_nephilim():
    sheets = {"b1": human(1), "b2": human(1), "a": nephilim(9, ps=1)}
    bout = Bout({"simplified": True}, **sheets)
    assert bout.order == ["b1", "b2", "a"]
    bout.do("spend_ps", "a")
    assert bout.order[0] == "a"
    bout = Bout({"simplified": True}, **sheets)
    bout.fight.do("settings", params={"state": {"ambush": "a"}})
    assert bout.order[0] == "a"
    assert Bout({"simplified": True}, b=human(20), a=nephilim(1)).order == ["a", "b"]


def test_switching_to_the_simplified_combat_counts_the_sides():
    bout = Bout(a=nephilim(9), b1=human(1), b2=human(1))
    bout.do("settings", options={"simplified": True})
    assert bout.order == ["b1", "b2", "a"]


def test_a_simplified_clash_wounds_the_loser_and_a_shot_meets_no_defence():
    bout = Bout({"simplified": True}, a=nephilim(), b=human(weapon="pistolet", defence={"manoeuvre": "parer"}))
    bout.attack("b", 21, {"defence": 51})
    assert (bout.health("a"), bout.health("b")) == (([1], []), ([], []))
    bout.attack("a")
    assert (bout.degrees, bout.health("a"), bout.counters("b")["Ammunition"]) == ([6], ([1, 2], []), 14)


def test_an_impossible_usual_defence_gives_way_to_the_reflex_one():
    bout = Bout(b=human(9, "epee"), a=human(defence={"manoeuvre": "parer"}))
    bout.attack("a", 21, {"defence": 51})
    assert bout.health("a") == ([1], [])
