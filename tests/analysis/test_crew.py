"""An analysis gives the same answer however its errands are shared, and whatever becomes of the helpers."""

import json
from functools import cache
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from escarmouche.analysis.crew import Crew
from escarmouche.analysis.progress import finish
from escarmouche.analysis.tasks import ERRANDS, begin
from tests.support.drawn import seeded
from tests.support.duels import between, fight_of, preset

# A weapon whose effect stops nobody cannot be solved exactly.
STUNNER = {"kind": "human", "skill": 7, "weapon": {"type": "melee", "physical": 5, "non_lethal": "sonné"}}
SAMPLED = between(STUNNER, STUNNER | {"skill": 2}, options={"non_lethal_stops": False})
REQUESTS = {
    "duel": {"scenario": SAMPLED},
    "rank_tactics": {"scenario": SAMPLED},
    "simulate": {"fight": fight_of([preset("pyrim")], [preset("initie")] * 2).save(), "seed": 3, "fights": 600},
}


@cache
def alone(task):
    return finish(begin(task, REQUESTS[task], "en"))


@pytest.mark.parametrize("task", REQUESTS)
@given(st.integers())
@seeded(3)
def test_the_answer_is_that_of_one_worker(task, seed):
    random, crew, errand, lent, helped = Random(seed), Crew(), ERRANDS[task](REQUESTS[task]), [], []

    def trade(share):
        if random.random() < 0.3:
            lent.append(crew.lend(random.randrange(1, 4)))
        if lent and random.random() < 0.3:
            keys = lent.pop(random.randrange(len(lent)))
            if random.random() < 0.98:
                helped.extend(keys)
                crew.give(json.loads(json.dumps([(key, finish(errand(key))) for key in keys])))

    assert finish(begin(task, REQUESTS[task], "en", crew), trade) == alone(task)
    assert helped
