"""The rules of a round as cases: tests/cases/rounds/<game>.jsonl, one a line. Expected values are model-made.

A case has a `name` that states its rule, `fighters` (sheets by name; A1 and A2 are on side "a"), `steps`, and perhaps
`options` and `played` (names). The fight is started for it, unless a step does that. Names stand for ids throughout.

A step is a command: `do`, `by`, `params`, `rolls`, `choices`. Its `rolls` are exactly the dice that it needs. An `edit`
gives only the keys that change. With `preview` in place of `do` nothing is played, and with neither it only looks.
It then has `refused` (`field`, `code`), or may `expect`:

    round, acting, order, simultaneous, over, actions…    any key of the view
    status, command, prompts, suggestions; controls…      any key of the reply, or of the preview
    fighters                                              by name: sheet, status, modifiers, card, actions…
    open, closed                                          some action ids; also for a fighter
    degrees, steps, says                                  of the command: its tests, its log, some of its words

An object matches on the keys that it gives, and `{}` only what is empty. Against a list, its keys are the items' path,
id, key, rule, action or label. A list matches item by item. `null` is absent, `true` anything, and `false` nothing.
"""

import json
import re
from pathlib import Path

from escarmouche import Fight, InputError

FOLDER = Path(__file__).parents[1] / "cases" / "rounds"
ROUND_CASES = [
    (path.stem, json.loads(line))
    for path in sorted(FOLDER.glob("*.jsonl"))
    for line in path.read_text("utf-8").splitlines()
]

_CASE_KEYS = {"name", "options", "played", "fighters", "steps"}
_STEP_KEYS = {"do", "preview", "by", "params", "rolls", "choices", "refused", "expect"}
_ITEM_KEYS = ("path", "id", "key", "rule", "action", "label")


def play(game, case):
    """Raise an AssertionError at the first step that goes otherwise than the case says."""
    assert case.keys() <= _CASE_KEYS
    fight, ids = Fight(game, options=case.get("options"), lang="en"), {}
    for name, sheet in case["fighters"].items():
        [ids[name]] = fight.join(sheet | {"name": name}, name[0].lower(), played=name in case.get("played", ()))
    if all(step.get("do") != "start" for step in case["steps"]):
        _send(fight, ids, {"do": "start"})
    for number, step in enumerate(case["steps"], 1):
        assert step.keys() <= _STEP_KEYS
        faults = list(_faults(fight, ids, step))
        assert not faults, f"step {number} ({step.get('do', 'look')}): " + "; ".join(faults)
    assert Fight.load(fight.save(history=False), "en").view()["cards"] == fight.view()["cards"]


def _faults(fight, ids, step):
    try:
        reply = _send(fight, ids, step)
    except InputError as error:
        if "refused" not in step:
            return [f"refused, {error.field}: {error.message}"]
        return _differences(error.to_json(), step["refused"], "refused")
    if "refused" in step:
        return ["not refused"]
    return _unmet(fight, ids, reply, step["expect"]) if "expect" in step else []


def _send(fight, ids, step):
    actor, params = _renamed(step.get("by"), ids), _renamed(step.get("params"), ids)
    if "do" not in step:
        return fight.preview(step["preview"], actor, params) if "preview" in step else {}
    if step["do"] == "edit":
        now = fight.fighter(actor)
        params = {key: now[key] | value if isinstance(value, dict) else value for key, value in params.items()}
    rolls = step.get("rolls", {})
    reply = fight.do(step["do"], actor, params, rolls=rolls, choices=step.get("choices", {}), seed=1)
    if reply["status"] == "done":
        ids |= {card["name"]: key for key, card in reply["view"]["cards"].items()}
        typed = {(key, n) for key, dice in rolls.items() for n, die in enumerate(dice) if die is not None}
        needed = {(prompt["key"], prompt["index"]) for prompt in reply["prompts"] if prompt["part"] == "rolls"}
        assert typed == needed, f"{step}: dice not typed {needed - typed or ''}, not used {typed - needed or ''}"
    return reply


def _unmet(fight, ids, reply, expected):
    view = fight.view()
    entry = view["log"][-1]
    words = "\n".join([entry["summary"], *(step["text"] for step in entry["steps"])])
    tests = [re.search(r"degree (\d+)", step["text"]) for step in entry["steps"] if step["rule"] == "test"]
    seen = view | {"steps": entry["steps"], "degrees": [int(found[1]) for found in tests if found]} | reply
    seen["says"] = [part if part in words else words for part in expected.get("says", ())]
    seen["fighters"] = {
        name: _with_openings(fight.fighter(ids[name]), wanted) for name, wanted in expected.get("fighters", {}).items()
    }
    seen = _with_openings(seen, expected)
    assert expected.keys() <= seen.keys(), f"nothing is called {expected.keys() - seen.keys()}"
    names = {key: name for name, key in ids.items()}
    return _differences(_renamed({key: seen[key] for key in expected}, names), expected, "expect")


def _with_openings(seen, expected):
    allowed = {action["id"] for action in seen["actions"] if not action["forbidden"]}
    return seen | {
        "open": [key for key in expected.get("open", ()) if key in allowed],
        "closed": [key for key in expected.get("closed", ()) if key not in allowed],
    }


def _renamed(value, names):
    if isinstance(value, dict):
        return {key: item if key == "name" else _renamed(item, names) for key, item in value.items()}
    if isinstance(value, list):
        return [_renamed(item, names) for item in value]
    return names.get(value, value) if isinstance(value, str) else value


def _differences(actual, expected, path):
    if isinstance(expected, dict) and expected and isinstance(actual, list):
        actual = {next(item[key] for key in _ITEM_KEYS if key in item): item for item in actual}
    if isinstance(expected, dict) and expected and isinstance(actual, dict):
        for key, value in expected.items():
            yield from _differences(actual.get(key), value, f"{path}.{key}")
    elif isinstance(expected, list) and isinstance(actual, list) and len(actual) == len(expected):
        for index, pair in enumerate(zip(actual, expected, strict=True)):
            yield from _differences(*pair, f"{path}.{index}")
    elif bool(actual) != bool(expected) if isinstance(expected, bool) or expected == {} else actual != expected:
        yield f"{path} is {actual!r}, not {expected!r}"
