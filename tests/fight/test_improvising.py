"""The order by hand, circumstances, extras, and what the game master makes up."""

import pytest

from escarmouche import Fight, InputError, games, simulate
from tests.fight.test_any_run import sheets
from tests.support.fights import MISS, Bout, human, nephilim


def names(fight):
    view = fight.view()
    return [view["cards"][key]["name"] for key in view["order"]]


def started(system, played=False):
    fight = Fight(system)
    for side in "AB":
        fight.join(sheets(system)[2], side, count=2, played=played and side == "B")
    fight.do("start", wait=False, seed=1)
    return fight


def test_copies_are_numbered_on_and_the_played_join_the_party():
    fight = Fight()
    fight.join(human(name="Rat"), count=3)
    [again], [hero] = fight.join(human(name="Rat 2")), fight.join(human(name="Agent 47"), played=True)
    cards = fight.view()["cards"]
    assert [(cards[key]["name"], cards[key]["side"]) for key in (again, hero)] == [
        ("Rat 4", "Adversaires"),
        ("Agent 47", "PJ"),
    ]


@pytest.mark.parametrize("system", games.NAMES)
def test_one_side_is_questioned_and_nobody_starts_on_an_ally_or_a_bystander(system):
    fight = Fight(system)
    [hostage] = fight.join(sheets(system)[0], "B", bystander=True)
    fight.join(sheets(system)[2], "A", count=2)
    assert next(each for each in fight.view()["fight_actions"] if each["id"] == "start")["hint"]
    view = fight.do("start", seed=1)["view"]
    assert hostage not in view["order"] and not view["over"]
    assert [error["field"] for error in fight.preview("attack")["errors"]] == ["target"]
    [foe] = fight.join(sheets(system)[0], "B")
    assert fight.preview("attack")["draft"]["target"] == ("f2" if fight.view()["acting"] == foe else foe)
    assert len(simulate(fight, fights=2, balance=False)["fighters"]) == 3
    for _ in range(40):
        if not fight.view()["over"]:
            fight.do("extras", seed=fight.cursor)
    assert fight.view()["over"] and fight.view("players")["cards"][hostage]["look"] == "unhurt"


def test_a_tie_a_delay_and_a_free_round():
    bout = Bout(Ana=human(), Abe=human(), Bob=human())
    bout.do("ahead", "Abe")
    assert names(bout.fight) == ["Abe", "Ana", "Bob"]
    bout.do("delay")
    assert names(bout.fight) == ["Ana", "Bob", "Abe"]
    bout.do("free_round", side="B")
    assert names(bout.fight) == ["Bob"]
    bout.do("pass")
    assert names(Fight.load(bout.fight.save())) == ["Abe", "Ana", "Bob"]


@pytest.mark.parametrize("system", games.NAMES)
def test_a_modifier_in_turns_lasts_until_its_bearer_has_acted(system):
    fight = started(system)
    first = fight.view()["acting"]
    fight.do("pass")
    fight.do("modifier", first, {"amount": -2, "turns": 1})
    while fight.view()["acting"] != first:
        fight.do("pass")
    fight = Fight.load(fight.save())
    assert fight.fighter(first)["modifiers"] == [{"amount": -2, "turns": 1}]
    fight.do("pass")
    assert fight.fighter(first)["modifiers"] == []
    with pytest.raises(InputError):
        fight.do("modifier", first, {"amount": -2, "turns": 1, "rounds": 1})


@pytest.mark.parametrize(("pins", "kept"), [([], []), (["situation:from_behind"], ["situation:from_behind"])])
def test_a_circumstance_lasts_one_action_unless_pinned(pins, kept):
    fight = Bout(Ana=nephilim(9), Bob=human()).fight
    params = {"target": "f2", "situation": ["from_behind"], "attack": {"modifier": -2}}
    assert len(fight.preview("attack", None, params)["chips"]) == 2
    fight.do("attack", None, params, rolls={"attack": MISS}, pins=pins)
    fight.do("pass")
    fight = Fight.load(fight.save())
    assert [(chip["id"], chip["pinned"]) for chip in fight.preview("attack")["chips"]] == [(key, True) for key in kept]
    assert len(fight.do("auto", seed=1)["command"]["params"].get("situation", [])) == len(kept)


@pytest.mark.parametrize("system", games.NAMES)
@pytest.mark.parametrize("played", [False, True])
def test_extras_are_one_step(system, played):
    fight = started(system, played)
    while not fight.view()["extras"]:
        fight.do("pass")
    before, cursor = fight.save(history=False), fight.cursor
    reply = fight.do("extras", seed=5)
    if reply["status"] == "waiting":
        assert fight.state.fighters[reply["prompts"][-1]["owner"]].played and fight.cursor == cursor
        return
    view = fight.view()
    assert fight.cursor == cursor + 1 and Fight.load(fight.save()).view() == view
    assert view["over"] or (("next" in reply or not view["extras"]) if played else view["round"] == 2)
    fight.undo()
    assert fight.save(history=False) == before


def test_extras_stop_at_a_question_and_hand_it_on():
    bout = Bout(Cid=nephilim(9), Cal=nephilim(8, skill=10), Abe=human(1), played=["Abe"])
    replies = []
    for seed in range(8):
        replies.append(bout.fight.do("extras", seed=seed))
        if replies[-1]["status"] == "done":
            assert "next" not in replies[-1] or bout.fight.send(replies[-1]["next"])["status"] == "waiting"
            bout.fight.undo()
    assert any("next" in reply for reply in replies)


def test_damage_and_an_effect_on_several_a_counter_and_a_hazard():
    bout = Bout(Ana=nephilim(9), Bob=human(), Bea=human(1))
    fight = bout.fight
    fight.do("affect", None, {"targets": ["f2", "f3"], "modifier": {"name": "Smoke", "amount": -1, "rounds": 2}})
    fight.do("counter", "f1", {"name": "Rage", "value": 2})
    assert fight.view()["cards"]["f1"]["counters"][-1] == {"label": "Rage", "value": 2, "max": None, "named": True}
    fight.do("remind", None, {"text": "Fire", "before": "f3", "repeats": True, "damage": 1})
    assert not fight.do("pass")["suggestions"]
    [hazard] = fight.do("pass")["suggestions"]
    fight.do(hazard["action"], None, hazard["params"] | {"targets": ["f2", "f3"]})
    assert [card["look"] for card in fight.view("players")["cards"].values()] == ["unhurt", "hurt", "hurt"]
    assert [len(fight.fighter(key)["modifiers"]) for key in ("f1", "f2", "f3")] == [0, 1, 1]
    assert [each["round"] for each in fight.view()["reminders"]] == [2]
