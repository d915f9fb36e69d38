"""Saved and linked fights: old ones open, and bad ones are refused."""

import copy
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from escarmouche import Fight, InputError
from tests.fuzz.inputs import slots
from tests.support.fights import Bout, human, nephilim

FROZEN = json.loads((Path(__file__).parents[1] / "frozen/fight-1.json").read_text(encoding="utf-8"))


def refusal(saved):
    with pytest.raises(InputError) as refused:
        Fight.load(saved)
    return refused.value.code


def test_a_fight_saved_in_the_first_format_opens_undoes_and_goes_on():
    fight = Fight.load(FROZEN["saved"])
    view = fight.view()
    assert (view["name"], view["round"], view["can_redo"]) == ("Embuscade", 2, True)
    assert fight.fighter("f2")["sheet"]["health"]["physical"] == {"boxes": [2], "consequences": ["mineure"]}
    assert [badge["label"] for badge in view["cards"]["f1"]["badges"]] == ["Kerubim", "Nuit −1"]
    assert fight.redo()["status"] == fight.do("auto", wait=False)["status"] == "done"
    while fight.cursor:
        fight.undo()
    assert fight.view()["fighters"] == []


def test_a_link_in_the_first_format_opens_at_the_same_turn():
    linked, saved = Fight.from_link(FROZEN["link"]).view(), Fight.load(FROZEN["saved"]).view()
    assert linked["cards"]["f1"]["name"] == "Cœur d’Éon"
    assert [linked[key] for key in ("cards", "order", "round")] == [saved[key] for key in ("cards", "order", "round")]
    assert linked["log"] == []


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"version": 2, "novelty": 1}, "newer_version"),
        ({"system_version": 99}, "newer_version"),
        ({"system": "a game to come"}, "newer_version"),
        ({"format": "other"}, "not_a_fight"),
        ({"version": "1"}, "damaged"),
        ({"cursor": 999}, "damaged"),
        ({"base": None}, "damaged"),
        ({"entries": FROZEN["saved"]["entries"][1:], "cursor": 0}, "damaged"),
        ({"entries": FROZEN["saved"]["entries"] * 2}, "damaged"),
    ],
)
def test_what_cannot_be_opened_says_why(change, code):
    assert refusal(FROZEN["saved"] | change) == code


def test_truncated_text_is_damaged():
    assert refusal(json.dumps(FROZEN["saved"])[:-40]) == "damaged"


def test_a_game_migrates_its_own_parts_through_the_whole_history(monkeypatch):
    bout = Bout(a=nephilim(ps=3), b=human())
    bout.do("spend_ps", "a")
    old = json.dumps(bout.fight.save()).replace('"ps"', '"sapience"').replace(".ps", ".sapience")

    def migrate(part, document, version):
        return {key.replace("sapience", "ps"): value for key, value in document.items()}

    monkeypatch.setattr(type(bout.fight.rules), "version", 2)
    monkeypatch.setattr(type(bout.fight.rules), "migrate", staticmethod(migrate))
    bout.fight = Fight.load(old, "en")
    assert (bout.fight.migrated, bout.fight.save()["system_version"], bout.counters("a")["PS"]) == (True, 2, 2)
    bout.fight.undo()
    assert bout.counters("a")["PS"] == 3


JUNK = st.sampled_from([None, True, 0, -1, 2, 10**30, 1.5, "", "f1", "f9", "\ud800", "dead", [], [None], {}, {"x": {}}])


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.booleans(), st.integers(0, 10**6), JUNK)
def test_a_spoilt_fight_is_refused_or_works(history, position, junk):
    saved = copy.deepcopy(FROZEN["saved"]) if history else Fight.from_link(FROZEN["link"]).save(history=False)
    places = list(slots(saved))
    parent, key = places[position % len(places)]
    parent[key] = copy.deepcopy(junk)
    try:
        fight = Fight.load(saved)
    except InputError as error:
        assert error.code in ("damaged", "newer_version", "not_a_fight")
        return
    for use in (fight.review, fight.redo, lambda: fight.do("auto", wait=False), lambda: fight.do("advance")):
        try:
            json.dumps(use())
        except InputError as error:
            assert error.code != "damaged"
    assert Fight.load(fight.save()).view() == fight.view()
