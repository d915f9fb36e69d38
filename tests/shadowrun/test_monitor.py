"""The condition monitor, against the source's worked example and the page's thresholds."""

import pytest

from tests.support.shadowrun import marks, pools, refused, resolve


def take(before, boxes, stun, defender=None, **rest):
    weapon = {"weapon": {"dv": boxes - 1, "stun": stun}}
    return resolve(weapon, {"monitor": marks(*before)} | (defender or {}), (1, 0), **rest)["defender"]


def penalty(monitor, defender=None, **rest):
    return pools({}, {"monitor": monitor} | (defender or {}), **rest)[1] - 6


def test_the_worked_example_step_by_step():
    before = (0, 0)
    assert penalty(marks()) == 0
    for boxes, stun, after, dice in [
        (1, False, (1, 0), 0),
        (1, True, (1, 1), -1),
        (2, False, (3, 1), -1),
        (4, True, (3, 5), -4),
    ]:
        defender = take(before, boxes, stun)
        assert (defender["monitor"], defender["state"]) == (marks(*after), "standing")
        assert penalty(defender["monitor"]) == dice
        before = after


@pytest.mark.parametrize(
    ("boxes", "stun", "after", "state"),
    [
        (2, True, (3, 7), "unconscious"),
        (2, False, (5, 5), "unconscious"),
        (5, True, (6, 4), "unconscious"),
        (7, False, (10, 0), "dying"),
        (9, True, (10, 0), "dying"),
        (8, False, (10, 0, 1), "dying"),
        (9, False, (10, 0, 2), "dead"),
        (11, True, (10, 0, 2), "dead"),
    ],
)
def test_the_endings_of_the_worked_example(boxes, stun, after, state):
    defender = take((3, 5), boxes, stun)
    assert (defender["monitor"], defender["state"]) == (marks(*after), state)


@pytest.mark.parametrize(("left", "dice"), [(10, 0), (9, 0), (8, -1), (6, -1), (5, -2), (3, -2), (2, -4), (1, -4)])
def test_wound_modifier_by_unmarked_boxes(left, dice):
    assert penalty(marks(stun=10 - left)) == dice


@pytest.mark.parametrize(
    ("sheet", "boxes"),
    [
        ({"charisma": 1}, 9),
        ({"charisma": 2}, 10),
        ({"charisma": 3}, 10),
        ({"charisma": 6, "constitution": 3, "extra_boxes": 3}, 18),
    ],
)
def test_size_of_the_monitor(sheet, boxes):
    assert take((0, 0), 40, False, sheet)["monitor"]["physical"] == boxes


def test_the_fallen_do_not_defend_and_their_surplus_grows():
    result = resolve({"weapon": {"dv": 0}}, {"charisma": 3, "monitor": marks(10, 0, 1)}, (1, 0))
    assert result["blows"][0]["defence"]["pool"] == 0
    assert (result["defender"]["monitor"], result["defender"]["state"]) == (marks(10, 0, 2), "dying")


def test_two_monitors():
    two = {"options": {"two_monitors": True}}
    assert take((4, 0), 8, True, **two)["monitor"] == marks(4, 8)
    assert take((4, 0), 9, True, **two)["state"] == "unconscious"
    assert take((4, 0), 11, True, **two)["monitor"] == marks(6, 9)
    assert take((0, 5), 10, False, **two)["monitor"] == marks(10, 5)
    assert penalty(marks(), {"charisma": 1}, **two) == 0
    assert penalty(marks(2, 5), **two) == -2


@pytest.mark.parametrize(("net", "boxes"), [(1, 1), (2, 3), (3, 6), (4, 10), (7, 10)])
def test_wound_levels_give_the_final_boxes(net, boxes):
    assert resolve({}, {"armour": 3}, (net, 0), options={"wound_levels": "all"})["damage"] == boxes


def test_one_deadly_wound_does_not_drop_a_large_monitor():
    assert not resolve({}, {"constitution": 2}, (4, 0), options={"wound_levels": "all"})["out"]


def test_wound_levels_for_extras_and_their_other_reading():
    extras = {"wound_levels": "extras"}
    assert resolve({}, {}, (3, 0), options=extras)["damage"] == 7
    assert resolve({}, {"traits": ["extra"]}, (3, 0), options=extras)["damage"] == 6
    assert resolve({}, {"armour": 1}, (3, 0), options={"wound_levels": "all", "wound_levels_add": True})["damage"] == 9


def test_impossible_monitors_are_refused():
    assert refused({}, {"monitor": marks(6, 5)}) == "defender.monitor"
    assert refused({}, {"monitor": marks(6, 0, 1)}) == "defender.monitor"
    assert refused({}, {"monitor": marks(-1)}) == "defender.monitor.physical"
    assert refused({"monitor": marks(5, 5)}) == "attacker.monitor"
    assert refused({}, {"state": "dead"}) == "defender.state"


def test_a_result_is_the_next_scenario():
    first = resolve({}, {}, (1, 0))
    assert resolve(first["attacker"], first["defender"], (1, 0))["defender"]["state"] == "dying"
