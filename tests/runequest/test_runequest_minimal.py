"""The least that a scenario must say."""

import pytest

import escarmouche
from escarmouche.calculator.preview import preview

BLOW = {"system": "runequest", "attacker": {"skill": 60, "weapon": {"damage": "1d8"}}, "defender": {"siz": 13}}


def test_a_defender_who_makes_no_test_needs_no_skill():
    result = escarmouche.resolve(BLOW | {"rolls": {"attack": 30, "location": 20, "damage": [4]}})
    assert (result["damage"], result["defender"]["hit_points"]["head"]) == (4, 1)
    assert type(result["defender"]["skill"]) is int
    assert escarmouche.odds(BLOW)["hit"] == "3/5"


@pytest.mark.parametrize("action", [{"defence": {"manoeuvre": "dodge"}}, {"attack": {"manoeuvre": "grapple"}}])
def test_a_defender_who_makes_a_test_needs_one(action):
    with pytest.raises(escarmouche.InputError) as refusal:
        escarmouche.odds(BLOW | action)
    assert (refusal.value.field, refusal.value.code) == ("defender.skill", "missing")
    assert [error["field"] for error in preview(BLOW | action, "fr")["errors"]] == ["defender.skill"]
    assert escarmouche.odds(BLOW | action | {"defender": {"skill": 0}})["hit"] != "0"
