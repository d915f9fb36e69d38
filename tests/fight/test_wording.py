"""No key of the engine's is shown as a word."""

import re

import pytest

from escarmouche import Fight, games
from tests.fight.test_any_run import sheets

SHOWN = {"label", "hint", "help", "line", "summary", "text", "need", "opposed", "verb", "forbidden", "left"}


def words(value, shown=False):
    if isinstance(value, dict):
        skipped = ("draft", "effective", "scenario", "params", "command", "persist", "sheet", "status", "calculator")
        return [word for key, item in value.items() if key not in skipped for word in words(item, key in SHOWN)]
    if isinstance(value, list):
        return [word for item in value for word in words(item, shown)]
    return [value] if shown and isinstance(value, str) else []


@pytest.mark.parametrize("system", games.NAMES)
def test_no_raw_key_is_in_a_card_a_form_a_prompt_or_the_log(system):
    fight = Fight(system)
    ids = [fight.join(sheet, "AB"[index % 2])[0] for index, sheet in enumerate(sheets(system))]
    drawn = [fight.do("start", seed=1)]
    drawn += [fight.preview(each["id"]) for each in fight.view()["fight_actions"] if not each["forbidden"]]
    for key in ids:
        drawn += [fight.preview(each["id"]) for each in fight.view()["actions"] if not each["forbidden"]]
        drawn.append(fight.do("auto", seed=fight.cursor))
        drawn += [fight.preview(each["id"], key) for each in fight.fighter(key)["actions"] if not each["forbidden"]]
        drawn.append(fight.do("edit", key, {"sheet": sheets(system)[-1]}, seed=1))
    assert not {key for word in words(drawn) for key in re.findall(r"\b[a-z]+_[a-z_]+\b|\{\w+\}", word)}
