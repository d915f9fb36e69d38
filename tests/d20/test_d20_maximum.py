"""The maximum hit points, when the typed hit points are what gives it."""

import pytest

from tests.support.d20 import standings, strike

LOWER = [{"max_hp": 12}, {"hit_die": "d10", "level": 1}]
FIFTEEN = {"attacker": {"weapon": {"damage": "1d1 + 11"}}, "damage": [1]}


@pytest.mark.parametrize("lower", LOWER)
def test_two_blows_of_half_the_typed_hit_points_are_not_massive(lower):
    first = strike(defender=lower | {"hp": 30}, **FIFTEEN)
    assert first["changes"] == {"defender.hp": 15, "defender.max_hp": 30}
    assert "recalled_max_hp" not in standings(first)
    second = strike(defender=first["defender"], **FIFTEEN)
    assert (second["defender"]["hp"], second["defender"]["max_hp"], second["blows"][0]["massive"]) == (0, 30, None)


@pytest.mark.parametrize("lower", LOWER)
def test_a_countered_attacker_keeps_the_maximum_too(lower):
    result = strike(2, 20, more={"counter": 3}, attacker=lower | {"hp": 30}, defence={"counter": True})
    assert result["changes"] == {"attacker.hp": 27, "attacker.max_hp": 30}
    assert result["attacker"]["max_hp"] == 30


@pytest.mark.parametrize("maximum", [{}, {"max_hp": 30}, {"max_hp": 40}, {"hit_die": "d8", "level": 6}])
def test_a_maximum_that_was_not_raised_is_left_alone(maximum):
    assert strike(defender=maximum | {"hp": 30}, **FIFTEEN)["changes"] == {"defender.hp": 15}
