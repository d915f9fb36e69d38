"""Nephilim attacks, drawn at random."""

import json
import random
from functools import cache
from typing import Any

from builder.paths import ROOT


@cache
def _set_ups() -> list[str]:
    cases = map(json.loads, (ROOT / "tests/cases/nephilim.jsonl").read_text("utf-8").splitlines())
    return [json.dumps(case["scenario"]) for case in cases if "expect" in case]


def draw(chance: random.Random) -> dict[str, Any]:
    """The weapons, manoeuvres and effects of one of the test cases, with new skills, a new modifier and new dice."""
    scenario: dict[str, Any] = json.loads(chance.choice(_set_ups()))
    scenario.pop("rolls", None)
    scenario["seed"] = chance.randrange(2**32)
    for side in ("attacker", "defender"):
        scenario[side]["skill"] = chance.randint(1, 10)
    scenario.setdefault("attack", {})["modifier"] = chance.randint(-2, 2)
    return scenario
