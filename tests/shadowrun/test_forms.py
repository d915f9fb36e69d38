"""Any draft that the form can hold gives an answer that resolves, replays and sums to 1, or a refusal."""

from fractions import Fraction
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

import escarmouche
from escarmouche.calculator.preview import catalogue, preview
from escarmouche.core.forms import walk

PRESETS = [preset["combatant"] for preset in catalogue("shadowrun", "fr")["presets"]]


def another_value(control, random):
    if control.get("table") == "effects":
        return [{"attack": random.randint(-3, 3), "protection": random.randint(-3, 3)}]
    if "options" in control:
        option = random.choice(control["options"])
        return (
            [*control["value"], option["id"]]
            if isinstance(control["value"], list)
            else option.get("sets", option["id"])
        )
    if control["widget"] == "list":
        return [*control["value"], control["fresh"]]
    if "min" in control:
        return random.randint(max(-6, control["min"]), min(12, control["max"]))
    return not control["value"]


def with_value(document, keys, value):
    if not keys:
        return value
    if isinstance(document, list):
        return [with_value(item, keys[1:], value) if str(n) == keys[0] else item for n, item in enumerate(document)]
    document = document if isinstance(document, dict) else {}
    return document | {keys[0]: with_value(document.get(keys[0]), keys[1:], value)}


@settings(max_examples=8, derandomize=True, deadline=None, database=None)
@given(st.sampled_from(PRESETS), st.sampled_from(PRESETS), st.integers(0, 10**6))
def test_random_edits(attacker, defender, seed):
    random, draft = Random(seed), {"system": "shadowrun", "attacker": attacker, "defender": defender, "seed": seed}
    shown = preview(draft, "fr")
    for _ in range(30):
        controls = walk([control for panel in shown["sides"] + shown["folds"] for control in panel["controls"]])
        simple = [each for each in controls if each["widget"] not in ("box", "row", "monitor", "text")]
        control = random.choice([each for each in simple if "recalled" not in each["path"] or random.random() < 0.1])
        edited = with_value(draft, control["path"].split("."), another_value(control, random))
        answer = preview(edited, random.choice(["fr", "en"]))
        if answer["errors"]:
            assert {error["code"] for error in answer["errors"]} <= {"cannot_act", "out_of_range"}
            continue
        draft, shown = edited, answer
        result = escarmouche.resolve(shown["effective"])
        assert escarmouche.resolve(shown["effective"] | {"seed": None, "rolls": result["rolls"]}) == result
        odds = escarmouche.odds(shown["effective"])
        assert sum(map(Fraction, odds["damage"].values())) == 1
        assert str(min(result["damage"], odds.get("damage_or_more", 10**6))) in odds["damage"]
