"""The fuzzer's trials, from fixed seeds: every reader gives an answer or a refusal."""

import json
from random import Random

import pytest

from escarmouche import InputError, bridge, games, resolve
from escarmouche.core.forms import walk
from tests.fuzz.readers import READERS, not_json

TRIALS = {"fight_command": 6, "saved_fight": 20, "analysis": 20, "first_screen": 20}


@pytest.mark.parametrize("reader", READERS)
def test_an_answer_or_a_refusal(reader):
    for seed in range(TRIALS.get(reader, 40)):
        READERS[reader](Random(seed))


@pytest.mark.parametrize("number", ["1e999", "-1e999", "NaN"])
def test_a_form_refuses_a_number_that_a_browser_could_not_read_back(number):
    draft = games.load("nephilim").example | {"attacker": {"skill": "?"}}
    request = json.dumps({"call": "preview", "payload": {"scenario": draft}}).replace('"?"', number)
    shown = json.loads(bridge.handle(request), parse_constant=not_json)["ok"]
    [refused] = [control for control in walk(shown["sides"][0]["controls"]) if "error" in control]
    assert (refused["path"], refused["value"]) == ("attacker.skill", None)


@pytest.mark.parametrize("stray", [{"\ud800": 1}, {"rolls": {"\ud800": 1}}, {"choices": {"\ud800": "1"}}])
def test_a_refusal_can_be_printed_whatever_the_key(stray):
    with pytest.raises(InputError) as raised:
        resolve(games.load("nephilim").example | stray)
    assert b"?" in str(raised.value).encode()
