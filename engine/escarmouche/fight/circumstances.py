"""All that a drafted action holds, as chips. A circumstance is one that lasts a single action, unless it is pinned.

A chip's id is its parameter's path, followed by ":" and an item for one of several choices.
"""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from functools import cache
from typing import Any

from ..core.fields import Json, Words
from ..core.forms import settle, value_at
from ..core.groups import Group, ListOf, below
from ..core.text import Lang, T, number
from ..interface.arena import Pin
from ..interface.round import Acting, Action
from ..interface.turns import first_draft, remember
from .records import Rules

PINS = ListOf("pins", T("Circonstances épinglées", "Pinned circumstances"), Words("", T("Circonstance"), longest=200))
_VALUED, _WITHOUT = T("{label} : {value}", "{label}: {value}"), T("Sans : {label}", "Without: {label}")


@cache
def _paths(rules: Rules, group: Group[Any], above: str = "", all_of_it: bool = False) -> tuple[str, ...]:
    """The parameters that are circumstances."""
    found: list[str] = []
    for key, field in group.fields.items():
        path = below(above, key)
        fleeting = all_of_it or "situation" in (field.place, key) or key.endswith("modifier") or path in rules.fleeting
        if isinstance(field, Group):
            found += _paths(rules, field, path, fleeting)
        elif fleeting and not isinstance(field, ListOf):
            found.append(path)
    return tuple(found)


def _write(params: Json, path: str, value: Json) -> None:
    *above, last = path.split(".")
    for key in above:
        params = params.setdefault(key, {})
        if not isinstance(params, dict):
            return
    if value is None:
        params.pop(last, None)
    else:
        params[last] = value


def _held(action: Action, acting: Acting) -> dict[str, Json]:
    return {chip: value for key, chip, value in acting.me.pins if key == action.id} if acting.me else {}


def pinned(action: Action, acting: Acting, params: Json) -> Json:
    """A draft with the actor's pins, as far as they are legal now."""
    pins = _held(action, acting)
    if not pins:
        return params
    draft = deepcopy(params)
    for chip, value in pins.items():
        path, _, item = chip.partition(":")
        held = value_at(draft, path)
        _write(draft, path, [*(held if isinstance(held, list) else ()), item] if item else value)
    settled = settle(lambda raw: action.params.read(raw, "", acting), draft, params)
    return action.params.dump(settled.value)


def opening(rules: Rules, action: Action, acting: Acting) -> Json:
    """The parameters that an action starts from. While a foe stands, an attack starts on no one else."""
    arena, me, _ = acting
    draft = first_draft(action, acting)
    target = arena.fighters.get(draft.get("target")) if action.scenario else None
    if target and not me.opposes(target) and (foe := rules.target(arena, me)):
        draft = settle(lambda raw: action.params.read(raw, "", acting), draft | {"target": foe.id}, draft).effective
    return pinned(action, acting, draft)


def lacks_target(action: Action, draft: Json) -> bool:
    aimed = action.scenario and "target" in action.params.fields
    return bool(aimed and isinstance(draft, dict) and draft.get("target") is None)


def pinning(rules: Rules, action: Action, acting: Acting, pins: Sequence[str]) -> Action:
    """The action, after which its actor keeps these circumstances and no other."""
    if not action.remembers:
        return action
    group, me = action.params, acting.me
    params, paths = group.dump(acting.params), _paths(rules, group)
    kept: dict[str, Json] = {}
    for chip in pins:
        path, _, item = chip.partition(":")
        value = value_at(params, path) if path in paths else None
        if (item in value) if isinstance(value, list) else isinstance(value, str | int | float) and not item:
            kept[chip] = bool(item) or value
    habit = first_draft(action, acting._replace(me=me._replace(remembered={}), params=None))
    for path in paths:
        _write(params, path, value_at(habit, path))

    def run(acting: Acting) -> None:
        action.run(acting)
        remember(acting.arena, me.id, action.id, group.parse(params, "params"))
        others = [pin for pin in me.pins if pin.action != action.id]
        if (now := (*others, *(Pin(action.id, *pin) for pin in kept.items()))) != me.pins:
            acting.arena.put(acting.arena[me.id]._replace(pins=now))

    return action._replace(run=run, remembers=False)


def chips(rules: Rules, action: Action, acting: Acting, controls: list[Json], lang: Lang) -> list[Json]:
    """One for each value that is not its field's default, but for the main choices, which a form always names."""
    if not action.scenario:
        return []
    paths, pins = _paths(rules, action.params) if action.remembers else (), _held(action, acting)
    rest = [
        each
        for each in controls
        if each["place"] != "main" or "options" not in each or isinstance(each["value"], list) or each["path"] in paths
    ]
    return [
        {"id": key, "path": path, "label": label, "without": without, "pinned": key in pins if path in paths else None}
        for key, path, label, without in _active(rest, "", lang)
    ]


def _active(controls: list[Json], above: str, lang: Lang) -> Iterator[tuple[str, str, str, Json]]:
    for control in controls:
        path, value = control["path"], control.get("value")
        if not control["active"]:
            continue
        if "value" not in control:
            yield from _active(control["children"], f"{control['label']}, ", lang)
            continue
        label = above + control["label"]
        names = {option["id"]: option["label"] for option in control.get("options", ())}
        if isinstance(value, list) and names:
            for item in value:
                yield f"{path}:{item}", path, names.get(item, label), [other for other in value if other != item]
        elif isinstance(value, bool):
            yield path, path, label if value else _WITHOUT(label=label).render(lang), None
        else:
            yield path, path, _VALUED(label=label, value=_worded(control, names, lang)).render(lang), None


def _worded(control: Json, names: dict[Any, str], lang: Lang) -> str:
    value = control["value"]
    if isinstance(value, list | dict):
        return str(len(value))
    if isinstance(value, int | float) and not names:
        return "+" * (value > 0 > control.get("min", 0)) + number(value, lang)
    return names.get(value, str(value))
