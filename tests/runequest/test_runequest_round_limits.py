"""What the round leaves closed or at hand. Expected values are worked out from the rules."""

import pytest

from escarmouche import InputError
from tests.runequest.test_runequest_fight import CHEST, MISS, A, B, C, begin, do, hit, sheet


def test_a_set_weapon_waits_for_a_charge():
    fight = begin({}, {"weapon": "longspear"})
    hit(fight, CHEST, 1)
    assert (sheet(fight, A, "hit_points"), sheet(fight, B, "hit_points")) == (None, {"chest": 6})


def test_two_actions_make_a_flurry():
    fight = begin()
    do(fight, "attack", rolls={"attack": [90, 90]}, target=B, manoeuvre="flurry")
    assert (fight.view()["round"], fight.view()["acting"]) == (1, B)


def test_an_effort_adds_a_metre():
    fight = begin({"athletics": 70})
    do(fight, "move", rolls={"athletics": [30]}, effort=True)
    assert fight.log()[-1]["summary"] == "A moves 5 m"


def test_the_dead_are_no_target():
    fight = begin({}, {}, {"state": "dead"})
    with pytest.raises(InputError) as raised:
        do(fight, "attack", rolls=MISS, target=C)
    assert raised.value.field == "params.target"


def test_a_shield_is_of_no_use_beside_a_two_handed_weapon():
    fight = begin({}, {"weapon": "great_sword", "off_hand": "kite_shield"})
    assert "off_hand" not in fight.preview("attack")["scenario"]["defender"]


def test_a_prone_fighter_left_to_itself_stands_up():
    fight = begin({"conditions": ["prone"]})
    assert do(fight, "auto", rolls=MISS)["command"]["action"] == "stand"
