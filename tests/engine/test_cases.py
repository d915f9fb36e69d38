"""The expected answers in tests/cases, which a second, model-written implementation of the rules computed."""

import copy
import json
from pathlib import Path

import pytest

import escarmouche
from escarmouche.games import NAMES

FOLDER = Path(__file__).parents[1] / "cases"
CASES = [json.loads(line) for game in NAMES for line in (FOLDER / f"{game}.jsonl").read_text("utf-8").splitlines()]


def cut_to(actual, expected):
    """`actual` without the keys that `expected` leaves out. Distributions, keyed by numbers, stay whole."""
    if isinstance(expected, dict) and isinstance(actual, dict) and not any(key.isdigit() for key in expected):
        return {key: cut_to(actual[key], value) for key, value in expected.items() if key in actual}
    if isinstance(expected, list) and isinstance(actual, list) and len(actual) == len(expected):
        return [cut_to(*pair) for pair in zip(actual, expected, strict=True)]
    return actual


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['scenario']['system']}: {case['name']}")
def test_case(case):
    call, scenario = getattr(escarmouche, case["call"]), copy.deepcopy(case["scenario"])
    if "refused" in case:
        with pytest.raises(escarmouche.InputError) as refusal:
            call(scenario)
        assert refusal.value.field == case["refused"]
    else:
        answer = call(scenario)
        assert cut_to(answer, case["expect"]) == case["expect"]
        assert json.loads(json.dumps(answer)) == answer
    assert scenario == case["scenario"]
