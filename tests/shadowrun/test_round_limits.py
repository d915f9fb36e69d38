"""Healing, Edge, action points and the last round of a magazine. Expected values are worked out from the rules."""

import pytest

from tests.shadowrun.test_round import monitor, refusal, started, strike
from tests.support.shadowrun import marks


def offered(fight, key):
    return {action["id"] for action in fight.fighter(key)["actions"]}


@pytest.mark.parametrize(
    ("before", "healed", "after"),
    [
        (marks(3, 4), {"stun": 1}, marks(3, 3)),
        (marks(3, 4), {"physical": 9, "stun": 9}, marks()),
        (marks(10, 0, 3), {"physical": 1}, marks(10, 0, 2)),
        (marks(10, 0, 3), {"physical": 5}, marks(8)),
    ],
)
def test_healing_takes_the_surplus_first_and_never_goes_below_zero(before, healed, after):
    fight = started(guard={"charisma": 3, "constitution": 0, "monitor": before})
    fight.do("heal", "f2", healed)
    assert monitor(fight, "f2") == after


def test_only_the_dying_who_have_edge_may_burn_it_to_survive():
    fight = started()
    assert "survive" not in offered(fight, "f1")
    for key in ("f1", "f2"):
        fight.do("damage", key, {"boxes": 11})
    assert ["survive" in offered(fight, key) for key in ("f1", "f2")] == [True, False]


def test_going_first_takes_a_point_of_edge():
    assert ["first" in offered(started(guard={"edge": edge}), "f2") for edge in (0, 1)] == [False, True]


def test_zen_needs_extra_passes_and_is_bought_once_a_round():
    fight = started()
    assert ["zen" in offered(fight, key) for key in ("f1", "f2")] == [True, False]
    fight.do("zen", "f1")
    assert "zen" not in offered(fight, "f1")


def test_nobody_attacks_themselves():
    assert refusal(strike, started(), "f1") == "params.target"


def test_the_last_rounds_of_a_magazine_can_be_fired():
    """A heavy pistol holds 12 rounds, and fires 2 at a time."""
    fight = started()
    for _ in range(6):
        strike(fight, "f2")
        fight.do("pass")
    assert refusal(strike, fight, "f2") in ("action", "params.attack")


def test_time_only_bleeds_the_dying():
    fight = started()
    fight.do("damage", "f2", {"boxes": 3})
    fight.do("advance", params={"amount": 5, "unit": "minutes"})
    assert monitor(fight, "f2") == marks(3)
