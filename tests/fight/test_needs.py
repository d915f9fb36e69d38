"""The number shown before a roll is the one that the roll obeys, and a defence's chance is that of its die."""

import re

import pytest

from escarmouche import Fight, games
from tests.fight.test_any_run import sheets
from tests.support.fights import HIT, Bout, human, nephilim


def duel(system, first=3, second=1):
    fight = Fight(system, lang="en")
    for name, index in (("Ana", first), ("Bob", second)):
        fight.join(sheets(system)[index] | {"name": name}, name, played=True)
    fight.do("start", wait=False, seed=1)
    return fight


def faces(prompt):
    """The rolls that a prompt promises will prevail."""
    need, highest = f"{prompt['need']} {prompt.get('opposed', '')}", prompt["max"]
    bound, *lowest = map(int, re.findall(r"\d+", need))
    passing = range(1, bound + 1) if "or less" in need else range(bound, highest + 1)
    doubles = {face for face in passing if face % 11 == 0}
    reaching = {face for face in passing if face >= max(lowest, default=0)}
    return reaching & doubles if "prevails on" in need else reaching | doubles if "double" in need else reaching


def answered(command, prompt, value):
    given = [*command[prompt["part"]].get(prompt["key"], []), *[None] * 9][: prompt["index"]]
    return command | {prompt["part"]: command[prompt["part"]] | {prompt["key"]: [*given, value]}}


def until(fight, command, key):
    """The command as it waits for `key`, and that prompt."""
    while (prompt := (reply := fight.send(command))["prompts"][-1])["key"] != key or prompt["part"] != "rolls":
        command = answered(reply["command"], prompt, None)
    return reply["command"], prompt


def each_face(fight, command, prompt):
    for face in range(prompt["min"], prompt["max"] + 1):
        yield face, fight.send(answered(command, prompt, face) | {"wait": False})["view"]["log"][-1]
        fight.undo()


@pytest.mark.parametrize("system", games.NAMES)
def test_each_die_of_a_test_says_who_rolls_against_whom_and_for_what(system):
    fight, tests = duel(system, 4), {"attack", "defence", "attack_hits", "defence_hits"}
    seen = set()
    for seed in range(12):
        for prompt in fight.do("auto", wait=False, seed=seed)["prompts"]:
            if prompt["part"] == "rolls" and prompt["key"] in tests:
                assert {prompt["who"], prompt["against"]} == {"Ana", "Bob"} and prompt["need"]
                seen.add(prompt["key"])
        fight.undo()
    assert len(seen) == 2


@pytest.mark.parametrize(
    ("options", "roll"), [({}, HIT), ({}, 22), ({"defence_must_win": False}, HIT), ({"margin_tie": "higher_roll"}, 37)]
)
def test_a_nephilim_defence_works_on_the_rolls_shown_and_as_often_as_offered(options, roll):
    fight = Bout(options, Ana=nephilim(9), Bob=nephilim(2), played=["Bob"]).fight
    command = {"action": "attack", "rolls": {"attack": [roll]}, "seed": 1}
    offered = {option["id"]: option.get("chance") for option in fight.send(command)["prompts"][-1]["options"]}
    command, prompt = until(fight, command | {"choices": {"defence": ["esquiver"]}}, "defence")
    works = {face for face, entry in each_face(fight, command, prompt) if "prevails" in str(entry["steps"])}
    assert works == faces(prompt)
    assert (offered["esquiver"], offered["encaisser"]) == (f"{len(works)}%", None)


def test_a_runequest_reaction_passes_on_the_rolls_shown_and_as_often_as_offered():
    fight = duel("runequest")
    command = {"action": "attack", "rolls": {"attack": [20]}, "seed": 1}
    offered = fight.send(command)["prompts"][-1]["options"][0]
    command, prompt = until(fight, command, "defence")
    passing = {
        face
        for face, entry in each_face(fight, command, prompt)
        if any(re.match(rf"Defence: {face} against .*(success|critical)", step["text"]) for step in entry["steps"])
    }
    assert passing == faces(prompt) and offered["chance"] == f"{len(passing)}%"


@pytest.mark.parametrize(("system", "rolls"), [("d20", {"attack": [11, 11]}), ("shadowrun", {"attack_hits": [2]})])
def test_a_blow_is_stopped_by_the_rolls_shown(system, rolls):
    fight = duel(system)
    key = next(iter(rolls)).replace("attack", "defence")
    command, prompt = until(fight, {"action": "attack", "rolls": rolls, "choices": {}, "seed": 1}, key)
    stops = {face for face, entry in each_face(fight, command, prompt) if "— Hit" not in entry["summary"]}
    assert stops and stops == faces(prompt)


@pytest.mark.parametrize(
    ("system", "more", "key"),
    [("d20", {"shield": "small", "talents": ["shield_reaction"]}, "parry"), ("shadowrun", {"edge": 2}, "defence")],
)
def test_the_proposed_defence_has_the_chance_that_the_odds_leave_it(system, more, key):
    fight = duel(system)
    target = fight.preview("attack")["effective"]["target"]
    fight.do("edit", target, {"sheet": fight.fighter(target)["sheet"] | more})
    prompt = fight.do("attack")["prompts"][-1]
    chance = next(option["chance"] for option in prompt["options"] if option["id"] == prompt["value"])
    hit = next(each["text"] for each in fight.preview("attack")["odds"]["chances"] if each["id"] == "hit")
    assert prompt["key"] == key and round(float(chance[:-1]) + float(hit[:-1]), 1) == 100


def test_only_the_ways_to_absorb_that_no_other_beats_are_in_view_and_all_are_accepted():
    bout = Bout(Ana=human(9, "epee"), Bob=nephilim(1), played=["Bob"])
    options = bout.attack("Bob", choices={"defence": "encaisser"})["prompts"][-1]["options"]
    assert [option["id"] for option in options if not option.get("rare")] == ["2", "mineure"]
    bout.attack("Bob", choices={"defence": "encaisser", "absorb_physical": "3+grave"})
    assert bout.health("Bob") == ([3], ["grave"])
