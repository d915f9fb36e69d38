"""The cases in tests/cases/rounds, whose expected values are model-made from the rules."""

import pytest

from tests.support.round_cases import ROUND_CASES, play

NAMES = [f"{game}: {case['name']}" for game, case in ROUND_CASES]


@pytest.mark.parametrize(("game", "case"), ROUND_CASES, ids=NAMES)
def test_round_case(game, case):
    play(game, case)


def test_each_case_has_a_name_of_its_own():
    assert len(set(NAMES)) == len(NAMES) > 0


@pytest.mark.parametrize(
    ("step", "complaint"),
    [
        ({"do": "test"}, "not typed {"),
        ({"do": "pass", "rolls": {"test": [41]}}, "not used {"),
        ({"do": "pass", "refused": {"code": "forbidden"}}, "not refused"),
        ({"do": "reload"}, "refused, action"),
        ({"do": "reload", "refused": {"field": "actor"}}, "refused.field"),
        ({"do": "test", "rolls": {"test": [41]}, "expect": {"degrees": [5]}}, "degrees.0 is 6"),
        ({"expect": {"order": []}}, "order"),
        ({"expect": {"closed": ["pass"]}}, "closed"),
        ({"expect": {"says": ["flees"]}}, "says"),
        ({"expect": {"rounds": None}}, "nothing is called"),
        ({"expect": {"fighters": {"A": {"status": {"acted": True}}}}}, "A.status.acted"),
        ({"expect": {"fighters": {"A": {"card": {"counters": {}}}}}}, "A.card.counters"),
    ],
)
def test_the_runner_fails_a_wrong_case(step, complaint):
    with pytest.raises(AssertionError, match=complaint):
        play("nephilim", {"fighters": {"A": {"skill": 6}}, "steps": [step]})
