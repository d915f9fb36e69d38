"""The expected answers in tests/cases, which a second, model-written implementation of the rules computed."""

import copy
import json

import pytest

import escarmouche
from tests.support.cases import CASES, cut_to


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
