"""In every game: an object for a weapon, damage by decree, an opposed test, and what one action leaves to the next."""

import json
import re
from pathlib import Path

import pytest

from escarmouche import Fight, InputError, games
from tests.fight.test_needs import duel, each_face, faces, until
from tests.support.fights import Bout, human, nephilim

FROZEN = Path(__file__).parents[1] / "frozen"
every_game = pytest.mark.parametrize("system", games.NAMES)


def back_to(fight, actor):
    """Give it the turn again, in a later round."""
    fight.do("advance", wait=False, seed=1)
    if fight.view()["acting"] != actor:
        fight.do("turn", actor, wait=False, seed=1)


def wounding(fight):
    """Play an attack that deals one damage figure of 2 or more."""
    for seed in range(100):
        fight.do("attack", wait=False, seed=seed)
        if len(dealt := fight.review()["damage"]) == 1 and dealt[0]["due"] > 1:
            return dealt[0]
        fight.undo()
    raise AssertionError("no such attack")


@every_game
@pytest.mark.parametrize("use", [0, 1], ids=["swung", "thrown"])
def test_an_object_serves_for_one_attack_and_leaves_the_fighter_s_own_weapon_alone(system, use):
    fight = duel(system)
    actor, usual = fight.view()["acting"], fight.preview("attack")
    attack = next(each for each in fight.view()["actions"] if each["id"] == "attack")
    params = [each["params"] for each in attack["shortcuts"] if each["rare"]][use]
    preview = fight.preview("attack", actor, params)
    assert not preview["errors"] and preview["odds"] != usual["odds"]
    assert preview["scenario"]["attacker"]["weapon"] != usual["scenario"]["attacker"].get("weapon")
    misses = {"nephilim": {"attack": 98}, "runequest": {"attack": 98, "defence": 98}, "d20": {"attack": [2, 2]}}
    rolls = misses.get(system, {"attack_hits": 0, "defence_hits": 0})
    fight.do("attack", actor, params, rolls=rolls, wait=False, seed=1, pins=[])
    back_to(fight, actor)
    assert fight.preview("attack")["scenario"]["attacker"] == usual["scenario"]["attacker"]


@pytest.mark.parametrize("face", [5, 11, 19])
def test_a_fumble_with_an_object_does_nothing_to_the_runequest_weapon_in_hand(face):
    fight = duel("runequest")
    before, params = fight.fighter(fight.view()["acting"]), fight.preview("attack")["effective"]
    rolls = {"attack": 100, "fumble": face}
    fight.do("attack", None, params | {"weapon": "swung", "reaction": "none"}, rolls=rolls, wait=False, seed=1)
    after = fight.fighter(before["id"])
    assert after["calculator"] == before["calculator"] and "fumbler" in str(fight.log()[-1]["steps"])


@every_game
def test_ruled_damage_is_the_game_master_s_and_one_undo_takes_it_back(system):
    fight = duel(system)
    unhurt, dealt = fight.view()["cards"], wounding(fight)
    first = fight.view()["cards"]
    victim = next(key for key, card in first.items() if card["name"] == dealt["who"])
    entry = fight.send(dealt["command"] | {"damage": [1]})["view"]["log"][-1]
    assert entry["gm"] and f"damage at 1, in place of {dealt['due']}" in entry["summary"]
    assert [step["standing"] for step in entry["steps"] if step["rule"] == "ruled_damage"] == ["gm"]
    assert unhurt[victim]["health"] != fight.view()["cards"][victim]["health"] != first[victim]["health"]
    again = Fight.load(fight.save(), "en")
    assert [(each["due"], each["value"]) for each in again.review()["damage"]] == [(dealt["due"], 1)]
    fight.send(dealt["command"] | {"damage": [0]})
    assert fight.view()["cards"][victim]["health"] == unhurt[victim]["health"]
    fight.undo(), fight.undo()
    assert fight.view()["cards"] == first


def test_ruled_damage_is_absorbed_anew_and_may_fell_or_spare():
    bout = Bout(Ana=human(9, "epee"), Bob=nephilim(1), played=["Bob"])
    bout.attack("Bob", choices={"defence": "encaisser", "absorb_physical": "2"})
    [dealt] = bout.fight.review()["damage"]
    prompt = bout.fight.send(dealt["command"] | {"damage": [1]})["prompts"][-1]
    assert (prompt["key"], prompt["value"]) == ("absorb_physical", "1")
    assert bout.fight.send(dealt["command"] | {"damage": [50]})["view"]["winner"] == "A"
    assert not bout.fight.send(dealt["command"] | {"damage": [0]})["view"]["over"]


def test_one_blow_among_the_extras_can_be_ruled_on():
    bout = Bout(Ana=human(9, "epee", skill=10), Abe=human(8, "epee", skill=10), Bob=human(1))
    bout.fight.do("extras", seed=3)
    first, second, *_ = bout.fight.review()["damage"]
    bout.fight.send(second["command"] | {"damage": [None, 0]})
    assert [each["value"] for each in bout.fight.review()["damage"][:2]] == [first["due"], 0]


@pytest.mark.parametrize("damage", [1, [-1], ["deux"], [1001]])
def test_damage_that_is_no_figure_is_refused(damage):
    with pytest.raises(InputError) as refusal:
        duel("nephilim").do("attack", damage=damage)
    assert refusal.value.field.startswith("damage")


def test_a_stored_ruling_still_opens():
    fight = Fight.load((FROZEN / "ruled-fight-1.json").read_text("utf-8"), "en")
    assert [each["value"] for each in fight.review()["damage"]] == [1]


@pytest.mark.parametrize(
    ("system", "rolls", "key"),
    [
        ("nephilim", {"test": [31]}, "opposed"),
        ("runequest", {"opposed_attack": [97]}, "opposed_defence"),
        ("shadowrun", {"test_hits": [0]}, "opposed_hits"),
        ("d20", {"test": [9]}, "test"),
    ],
)
def test_an_opposed_test_costs_nothing_and_is_won_on_the_rolls_shown(system, rolls, key):
    fight = duel(system)
    before, preview = fight.view()["cards"], fight.preview("opposed", "f1")
    assert not preview["errors"] and re.fullmatch("Ana: .+ · Bob: .+", preview["hint"])
    params = preview["effective"] | {"stake": "Intimidation"}
    command, prompt = until(fight, {"action": "opposed", "actor": "f1", "params": params, "rolls": rolls}, key)
    assert (prompt["who"], prompt["against"]) == ("Bob", "Ana")
    won = set()
    for face, entry in each_face(fight, command, prompt):
        assert entry["summary"].startswith("Intimidation: Ana") and fight.view()["cards"] == before
        won |= {face} if entry["summary"].endswith("Bob wins") else set()
    assert won and won == faces(prompt)


@every_game
def test_a_typed_modifier_comes_back_only_if_pinned(system):
    fight = duel(system, 4)
    actor, usual = fight.view()["acting"], fight.preview("attack")["effective"]
    typed = {"modifier": -6} if system == "runequest" else {"attack": usual.get("attack", {}) | {"modifier": -6}}
    chip = "modifier" if system == "runequest" else "attack.modifier"
    for how, kept in (({}, False), ({"pins": []}, False), ({"pins": [chip]}, True)):
        again = Fight.load(fight.save())
        again.do("attack", actor, usual | typed, wait=False, seed=2, damage=[0] * 9, **how)
        back_to(again, actor)
        assert ("-6" in json.dumps(again.preview("attack")["effective"])) == kept
        assert ("-6" in json.dumps(again.do("attack", wait=False, seed=1)["command"]["params"])) == kept


def test_no_nephilim_circumstance_comes_back():
    bout = Bout(Ana=nephilim(9, "pistolet"), Bob=human())
    circumstances = {"situation": ["point_blank"], "unseen": True, "attack": {"approach": "air", "wind": -2}}
    bout.attack("Bob", 98, **circumstances)
    bout.end_round()
    assert bout.fight.preview("attack")["effective"] == {"target": "f2", "attack": {"approach": "air"}}
    bout.do("test", rolls={"test": 98}, modifier=-6)
    bout.end_round()
    assert bout.fight.preview("test")["effective"] == {}


def test_a_nephilim_who_delays_is_no_longer_simultaneous():
    bout = Bout(Ana=human(5, "epee"), Bob=human(5), Bea=human(1))
    bout.attack("Bob")
    assert bout.status("Bob", "kept_penalty") == 0
    bout.do("delay")
    assert bout.status("Bob", "kept_penalty") is None


def test_a_bystander_is_no_nephilim_s_opponent_and_adds_to_no_side():
    bout = Bout({"simplified": True}, start=False, Cyd=human(), Ana=human(), Bob=human(), Bea=human())
    for name in ("Cyd", "Bea"):
        bout.do("edit", name, bystander=True)
    bout.do("start")
    assert bout.order == ["Ana", "Bob"] and bout.fight.preview("flee")["effective"]["opponent"] == bout.ids["Bob"]


@pytest.mark.parametrize("way", ["flee", "concede"])
def test_a_nephilim_who_left_one_fight_is_in_the_next(way):
    bout = Bout(Ana=nephilim(9), Bob=human(), played=["Ana"])
    assert bout.fight.do(way, params={})["view"]["winner"] == "B"
    assert not bout.fight.sequel().view()["cards"]["f1"]["out"]


@every_game
def test_what_ends_with_a_fight_is_a_key_of_its_status(system):
    rules = Fight(system).rules
    assert rules.transient and rules.transient <= rules.status.fields.keys()
