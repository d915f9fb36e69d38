"""What the round leaves closed, and what it tells. Expected values are worked out from the rules page."""

import pytest

from tests.d20.test_d20_fight import K, M, R, attack, do, refused, sheet, skirmish


def told(fight):
    return fight.log()[-1]["summary"]


def open_to(fight, key):
    return {action["id"] for action in fight.fighter(key)["actions"] if not action["forbidden"]}


@pytest.mark.parametrize(("face", "offered"), [(1, True), (2, False)])
def test_only_a_natural_1_offers_a_complication(face, offered):
    reply = attack(skirmish(), R, attack=face, defence=15)
    assert any("Complication" in str(offer) for offer in reply["suggestions"]) == offered


@pytest.mark.parametrize(("before", "gain"), [(0, 5), (17, 3)])
def test_healing_tells_what_was_regained(before, gain):
    fight = skirmish({"hp": before, "max_hp": 20})
    do(fight, "heal", {"amount": "5"}, K)
    assert f"regains {gain} HP" in told(fight)


def test_an_opportunity_attack_needs_someone_who_is_up():
    fight = skirmish(mira={"hp": 0, "max_hp": 10})
    assert ("opportunity" in open_to(fight, R), "opportunity" in open_to(fight, M)) == (True, False)


def test_the_dead_are_not_a_patient():
    fight = skirmish(mira={"hp": 0, "max_hp": 10, "survival": {"failures": 3}})
    assert refused(fight, "medicine", {"target": M, "care": "heal"}) == "action"


def test_an_edit_does_not_roll_initiative_again():
    fight = skirmish()
    do(fight, "edit", {"sheet": sheet(fight, K) | {"hp": 9}}, K)
    assert fight.fighter(K)["card"]["initiative"] == 15


def test_only_a_sheet_with_the_talent_parries_with_its_shield_in_the_calculator():
    for talents in ([], ["shield_reaction"]):
        defence = skirmish(raider={"shield": "small", "talents": talents}).fighter(R)["calculator"]["defence"]
        assert defence.get("shield_reaction", False) == bool(talents)
