"""What the round leaves closed, and what it keeps. Expected values are worked out from the rules."""

import pytest

from tests.support.fights import Bout, human, nephilim


def test_the_held_cannot_reload():
    bout = Bout(b=human(20, "pistolet"), a=nephilim())
    bout.attack("a", 100)
    bout.attack("b", attack={"manoeuvre": "immobiliser"})
    assert "reload" in bout.closed


def test_nobody_aims_in_the_simplified_combat():
    bout = Bout({"simplified": True}, a=human(9, "carabine"), b=human())
    assert bout.refused("aim", target="b").field == "action"


def test_a_burst_does_not_take_its_shooter_as_a_further_target():
    bout = Bout(a=human(9, "fusil_d_assaut"), b=human())
    params = {"target": "b", "attack": {"fire_mode": "rafale_continue"}, "targets": [{"target": "a"}]}
    assert bout.refused("attack", **params).field.startswith("params.targets")


@pytest.mark.parametrize(("roll", "offered"), [(100, True), (98, False)])
def test_only_a_fumbled_test_offers_a_modifier(roll, offered):
    bout = Bout(a=nephilim(), b=human())
    assert bool(bout.do("test", "a", {"test": roll})["suggestions"]) == offered


def test_a_usual_defence_is_in_the_odds_of_the_attack():
    bout = Bout(b=human(20, "epee"), a=nephilim(defence={"manoeuvre": "esquiver"}))
    assert bout.fight.preview("attack")["scenario"]["defence"]["manoeuvre"] == "esquiver"


def test_an_edit_does_not_take_a_fighter_out_of_a_hold():
    bout = Bout(a=nephilim(), b=human())
    bout.attack("b", attack={"manoeuvre": "immobiliser"})
    bout.edit("a", sheet={"skill": 7})
    assert bout.status("b", "held_by") == bout.ids["a"]
