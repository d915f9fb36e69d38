"""After the victory: time passes, and the party goes on as it stands."""

import json
from pathlib import Path

import pytest

from escarmouche import Fight, games
from escarmouche.roster.entries import read_entry
from escarmouche.roster.updating import party
from tests.fight.test_any_run import sheets
from tests.support.fights import Bout, human, nephilim

FROZEN = Path(__file__).parents[1] / "frozen"


def won():
    bout = Bout(Ana=nephilim(9, "pistolet"), Abe=human(), Bob=human(), played=["Ana", "Abe"])
    bout.attack("Bob", 98)
    bout.do("knock_out", "Abe")
    bout.do("poison", "Ana", virulence=1, period=1, duration=2, unit="days")
    bout.do("knock_out", "Bob")
    return bout


def looks(fight, key):
    card = fight.fighter(key)["card"]
    return [card[part] for part in ("name", "out", "health", "badges", "counters")]


def test_a_victory_that_closes_a_round_is_of_that_round():
    fight = Fight(lang="en")
    fight.join({"name": "Ana", "skill": 5}, "A")
    for number, foe in enumerate(("Bob", "Ben"), 1):
        [key] = fight.join({"name": foe, "kind": "human", "skill": 0}, "B")
        if number == 1:
            fight.do("start")
        fight.do("knock_out", key)
        fight.do("pass")
        assert (fight.view()["round"], fight.view()["ending"][0]) == (number + 1, f"Ended in round {number}.")
    assert Fight.from_link(fight.link(), "en").view()["ending"] == fight.view()["ending"]


def test_a_rest_wakes_the_winners_alone_and_starts_no_round():
    bout = won()
    view = bout.fight.view()
    assert "attack" not in [action["id"] for action in view["actions"]]
    assert view["ending"][1:] == ["A: 1 of 2 standing. Out: Abe.", "B: 0 of 1 standing."]
    bout.do("rest", amount=10)
    after = bout.fight.view()
    assert (after["round"], after["winner"], after["acting"], after["order"]) == (view["round"], "A", None, [])
    assert [card["out"] for card in after["cards"].values()] == [False, False, True]
    assert "Bob" not in json.dumps(after["log"][-1])
    assert bout.do("restore", "Bob")["view"]["round"] == view["round"] + 1


def test_the_sequel_and_the_sheets_both_bring_the_party_as_it_stands():
    fight = won().fight
    sequel, again = Fight.load(fight.sequel().save(), "en"), Fight(lang="en")
    assert (sequel.view()["round"], sequel.view()["fighters"]) == (0, ["f1", "f2"])
    for key, (_, entry) in zip(("f1", "f2"), party([], fight), strict=True):
        entry = read_entry(json.loads(json.dumps(entry)))
        [joined] = again.join(entry["sheet"], played=True, state=entry["state"])
        assert looks(again, joined) == looks(sequel, key) == looks(fight, key)


@pytest.mark.parametrize("system", games.NAMES)
def test_a_fought_party_keeps_its_health_and_fights_again(system):
    fight = Fight(system)
    for index, side in ((3, "PJ"), (6, "PJ"), (1, "B"), (2, "B")):
        fight.join(sheets(system)[index], side, played=side == "PJ")
    fight.do("start", wait=False, seed=2)
    while not fight.view()["over"]:
        fight.do("auto", wait=False, seed=fight.cursor)
    sequel, again = fight.sequel(), Fight(system)
    for key, (_, entry) in zip(("f1", "f2"), party([], fight), strict=True):
        again.join(entry["sheet"], played=True, state=entry.get("state"))
        assert looks(again, key) == looks(sequel, key) and looks(sequel, key)[:3] == looks(fight, key)[:3]
    [foe] = sequel.join(sheets(system)[0])
    view = sequel.do("start", wait=False, seed=1)["view"]
    assert {foe, *(key for key, card in sequel.view()["cards"].items() if not card["out"])} <= set(view["order"])


def test_a_stored_state_and_a_staged_fight_still_open():
    entry, fight = read_entry(json.loads((FROZEN / "fighter-state-1.json").read_text("utf-8"))), Fight(lang="en")
    card = fight.fighter(fight.join(entry["sheet"], state=entry["state"])[0])["card"]
    assert "Poison" in card["badges"][0]["label"]
    staged = Fight.load((FROZEN / "staged-fight-1.json").read_text("utf-8"), "en")
    assert staged.view()["reminders"] and staged.view("players")["log"]
    assert staged.view("players")["fighters"] == ["f1", "f2", "f4"]


def test_time_starts_no_round_in_a_won_fight_that_nobody_plays():
    bout = Bout(Ana=human(), Bob=human())
    bout.do("knock_out", "Bob")
    for action, params in (("advance", None), ("rest", bout.fight.preview("rest")["effective"])):
        view = bout.fight.do(action, params=params)["view"]
        assert (view["winner"], view["round"], view["acting"]) == ("A", 1, None)
    view = bout.do("rest", beaten="wake")["view"]
    assert (view["over"], view["round"], view["acting"]) == (False, 1, None)
    assert bout.do("next_round")["view"]["acting"] == "f1"
    bout.fight.undo()
    assert bout.do("pass")["view"]["round"] == 2
