"""The engine as a game master meets it: prompts, overruling, edits, and the faults that trackers are known for."""

import json
import re
from pathlib import Path

import pytest

from escarmouche import Fight, InputError
from escarmouche.bridge import handle
from tests.support.fights import HIT, MISS, Bout, at_once, human, nephilim


def call(name, /, **payload):
    return json.loads(handle(json.dumps({"call": f"fight.{name}", "payload": payload})))


def answer(fight, reply, value):
    prompt, command = reply["prompts"][-1], reply["command"]
    given = command[prompt["part"]].setdefault(prompt["key"], [])
    given += [None] * (prompt["index"] + 1 - len(given))
    given[prompt["index"]] = value
    return fight.send(command)


def test_the_example_in_the_manual_runs():
    manual = (Path(__file__).parents[2] / "docs/fights.md").read_text(encoding="utf-8")
    names = {}
    exec(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1], names)
    assert len(names["guards"]) == 3


def test_played_fighters_are_asked_for_dice_margin_defence_and_absorption():
    bout = Bout(played=["a", "b"], a=nephilim(skill=15), b=nephilim(1, ka={"feu": 2}))
    saved, asked = bout.fight.save(), []
    reply = bout.do("attack", target="b")
    for value in (71, "parer", "feu", "0", MISS, "serieuse"):
        assert (reply["status"], bout.fight.save()) == ("waiting", saved)
        asked.append((reply["prompts"][-1]["who"], reply["prompts"][-1]["key"]))
        reply = answer(bout.fight, reply, value)
    assert asked == [("a", "attack"), ("b", "defence"), ("b", "approach"), ("a", "attack_margin"), ("b", "defence"), ("b", "absorb_physical")]  # fmt: skip
    assert (reply["status"], bout.health("b")) == ("done", ([], ["serieuse"]))


def test_a_miss_asks_nothing_of_the_target_and_a_null_answer_is_rolled():
    bout = Bout(played=["a", "b"], a=nephilim(skill=0), b=human())
    assert answer(bout.fight, bout.do("attack", target="b"), None)["status"] == "done"


def test_a_played_fighter_is_offered_its_last_defence():
    bout = Bout(played=["b"], a=nephilim(), b=human(weapon="dague"))
    bout.attack("b", 21, {"defence": 51}, {"defence": "parer"})
    bout.end_round()
    assert bout.attack("b")["prompts"][-1]["value"] == "parer"


def test_the_last_choices_are_remembered_while_they_are_legal():
    bout = Bout(a=human(9, "pistolet"), b1=human(2), b2=human(1))
    series = {"fire_mode": "coup_par_coup", "shots": 3}
    bout.attack("b2", [MISS] * 3, attack=series)
    bout.end_round()
    assert bout.fight.preview("attack")["effective"] == {"target": bout.ids["b2"], "attack": series}
    bout.do("leave", "b2")
    bout.edit("a", status={"magazines": [{"weapon": "1", "left": 2}]})
    assert bout.fight.preview("attack")["effective"] == {"target": bout.ids["b1"], "attack": series | {"shots": 2}}


def test_overruling_replaces_a_result_says_so_and_can_be_undone():
    bout = Bout(a=nephilim(), b=human())
    bout.attack("b", choices={"absorb_physical": "2"})
    for roll, health in ((44, ([2], ["mineure"])), (MISS, ([], []))):
        command = bout.fight.review()["command"]
        command["rolls"]["attack"] = [roll]
        bout.fight.send(command)
        assert (bout.health("b"), bout.order) == (health, ["b"])
    first, second, third = bout.fight.log()[-3:]
    assert [(entry["gm"], entry["overruled"]) for entry in (first, second, third)] == [
        (False, True),
        (True, True),
        (True, False),
    ]
    assert third["summary"].startswith("The GM overrules")
    bout.fight.undo()
    bout.fight.undo()
    assert bout.health("b") == ([2], [])


def test_a_review_shows_the_dice_that_were_rolled():
    bout = Bout(a=nephilim(), b=human(defence={"manoeuvre": "esquiver"}))
    prompts = bout.fight.do("attack")["prompts"]
    assert bout.fight.review()["prompts"] == prompts


def test_an_edit_is_logged_in_words_in_both_languages():
    bout = Bout(a=nephilim(ps=3))
    bout.edit("a", sheet={"ps": 5, "health": {"physical": {"consequences": ["grave"]}}})
    assert "Sapience points: 3 → 5" in bout.summary
    bout.fight.lang = "fr"
    assert "Santé physique, Conséquences\xa0: — → grave" in bout.summary
    assert bout.fight.log()[-1]["gm"]


def test_a_fumble_offers_a_modifier():
    bout = Bout(a=nephilim(), b=human())
    [offer] = bout.attack("b", 100)["suggestions"]
    bout.fight.do(offer["action"], offer["actor"], offer["params"])
    bout.end_round()
    bout.attack("b", MISS)
    assert bout.degrees == [4]
    bout.do("lift", "a")
    assert bout.badges("a") == {}


def test_copies_are_numbered_and_share_nothing():
    fight, template = Fight(), human(name="Garde")
    kept = json.dumps(template)
    ids = fight.join(template, count=3)
    fight.do("wound", ids[1], {"physical": 2})
    ids += fight.join(template)
    sheets = [fight.fighter(key)["sheet"] for key in ids]
    assert [sheet["name"] for sheet in sheets] == ["Garde 1", "Garde 2", "Garde 3", "Garde 4"]
    assert [sheet["health"]["physical"]["boxes"] for sheet in sheets] == [[], [2], [], []]
    assert json.dumps(template) == kept


def test_a_name_is_not_an_identity():
    bout = Bout(a=nephilim(), b1=human(2), b2=human(1))
    bout.attack("b2", attack={"manoeuvre": "faire_tomber"})
    bout.edit("b2", sheet={"name": "b1"})
    bout.edit("b1", sheet={"name": "{x} <b>"})
    assert bout.fight.view()["order"] == [bout.ids["b1"], bout.ids["b2"]]
    assert (bout.health("b1"), bout.health("b2"), list(bout.badges("b2"))) == (([], []), ([1], []), ["Fallen"])
    bout.do("pass")
    assert bout.summary == "{x} <b> passes"


def test_undoing_the_end_of_a_round_brings_effects_back_with_their_time():
    bout = Bout(a=nephilim())
    bout.do("grant", "a", effect="kerubim", rounds=1)
    bout.do("modifier", "a", name="Nuit", amount=-2, rounds=1)
    bout.do("pass")
    assert bout.badges("a") == {}
    bout.fight = Fight.load(json.dumps(bout.fight.save()), "en")
    bout.fight.undo()
    assert bout.badges("a") == {"Kerubim": "1 round", "Nuit −2": "1 round"}


def test_nobody_is_skipped_or_acts_twice_when_fighters_come_and_go():
    bout = Bout(a1=human(9), a2=human(8), b3=human(7), b4=human(6, health=at_once()), b5=human(5), b6=human(4))
    bout.do("pass")
    bout.join("a0", human(20))
    assert bout.order == ["a2", "a0", "b3", "b4", "b5", "b6"]
    bout.do("leave", "a1")
    bout.attack("b4")
    bout.do("leave", "b3")
    bout.edit("a2", sheet={"initiative": 1})
    assert bout.order == ["a0", "b5", "b6"]
    bout.do("leave", "a0")
    bout.do("turn", "b6")
    bout.do("pass")
    assert (bout.fight.view()["round"], bout.order) == (1, ["b5"])
    bout.do("knock_out", "b5")
    assert (bout.fight.view()["round"], bout.order) == (2, ["b6", "a2"])


def test_only_the_acting_fighter_takes_a_turn():
    bout = Bout(start=False, a=nephilim(), b=human())
    assert "start" in bout.refused("pass").message
    bout.do("start")
    assert "a’s turn" in bout.refused("pass", "b").message


def test_unseeded_dice_differ():
    bout, rolled = Bout(a=nephilim(), b=human()), set()
    for _ in range(8):
        rolled.add(bout.fight.do("attack")["prompts"][0]["value"])
        bout.fight.undo()
    assert len(rolled) > 1


def test_what_an_action_stores_and_redraws_does_not_grow_with_the_fight():
    found = []
    for extras in (1, 150):
        bout = Bout(start=False, a=nephilim(), b=human())
        bout.fight.join(human(1), count=extras)
        bout.do("start")
        reply = bout.attack("b")
        found.append((reply["persist"]["put"], list(reply["view"]["cards"])))
    assert found[0] == found[1]


def test_two_fights_are_restored_from_what_the_page_stored():
    stores = {key: call("new", fight=key, system="nephilim", name=key)["ok"]["saved"] for key in ("one", "two")}
    views = {}
    for key, store in stores.items():
        join = {"action": "join", "params": {"sheet": human(name=key), "count": 3}}
        for command in (join, {"action": "start"}, {"action": "attack", "rolls": {"attack": HIT}}):
            persist = call("do", fight=key, revision=store["revision"], command=command)["ok"]["persist"]
            store["entries"][persist["index"] :] = [persist["put"]]
            store |= {"cursor": persist["cursor"], "revision": persist["revision"]}
        views[key] = call("view", fight=key)["ok"]
    for key, store in stores.items():
        assert call("open", fight="again", saved=store)["ok"] == {"saved": None, "view": views[key]}
    assert views["one"]["acting"] == "f2"
    assert call("undo", fight="one", revision=2)["error"]["code"] == "stale"
    assert call("undo", fight="three")["error"]["code"] == "not_open"


def test_a_ready_nephilim_joins_with_a_beginners_sapience():
    sheets = {preset["id"]: preset["sheet"] for preset in call("catalogue", system="nephilim")["ok"]["presets"]}
    assert (sheets["pyrim"]["ps"], sheets["eveille"]["ps"], sheets["initie"].get("ps")) == (5, 5, None)


def test_every_preset_passes_between_the_calculator_and_a_sheet():
    presets = json.loads(handle('{"call": "catalogue", "payload": {"system": "nephilim"}}'))["ok"]["presets"]
    for preset in presets:
        parts = {key: preset[key] for key in ("combatant", "attack", "defence")}
        sheet = call("sheet_of", system="nephilim", **parts)["ok"]
        assert call("sheet_form", system="nephilim", sheet=sheet)["ok"]["errors"] == []
        back = call("combatant_of", system="nephilim", sheet=sheet)["ok"]
        del back["combatant"]["health"]
        assert back == parts


@pytest.mark.parametrize(
    ("params", "field"),
    [
        ({"sheet": {"name": "x"}}, "params.sheet.skill"),
        ({"count": 2}, "params.sheet"),
        ({"sheet": human(weapons=[{"weapon": "epee", "vecu": "Soldat"}])}, "params.sheet.weapons.0.vecu"),
        ({"sheet": human(weapons=[{"weapon": "epee", "ammunition": "creuses"}])}, "params.sheet.weapons.0.ammunition"),
        ({"sheet": human(health={"physical": {"boxes": [4]}})}, "params.sheet.health.physical.boxes"),
        ({"sheet": human(), "count": 501}, "params.count"),
    ],
)
def test_a_bad_sheet_is_refused_by_its_field(params, field):
    with pytest.raises(InputError) as refusal:
        Fight().do("join", params=params)
    assert refusal.value.field == field
