"""A form's draft, which may be half typed, brought to the nearest input that the strict reader accepts.

The draft keeps everything that the user entered. What no longer applies is set aside here and has no effect, so it is
back when it applies again. There is no second validator: each refusal of the strict reader is answered, then it runs again.
"""

from collections.abc import Callable, Iterator
from copy import deepcopy
from typing import Any, Generic, NamedTuple, TypeVar

from .errors import FORBIDDEN, NOT_APPLICABLE, InputError
from .fields import Json
from .groups import Group
from .text import Lang, say

R = TypeVar("R")
MAX_REPAIRS = 60


class Settled(NamedTuple, Generic[R]):
    value: R
    """The record, with defaults in place of what was refused."""
    effective: Json
    """The JSON that gives `value`."""
    errors: list[InputError]
    """What the user must mend before there is an answer."""
    set_aside: list[InputError]
    draft: Json


def settle(read: Callable[[Json], R], draft: Json, stand_in: Json = None) -> Settled[R]:
    """Run `read` until it accepts. A missing field takes the value that its refusal proposes, else `stand_in`'s."""
    effective = deepcopy(draft) if isinstance(draft, dict) else {}
    errors: list[InputError] = []
    set_aside: list[InputError] = []
    for _ in range(MAX_REPAIRS):
        try:
            return Settled(read(effective), effective, errors, set_aside, draft)
        except InputError as error:
            lacking = error.code == "missing" and error.instead is None
            if error.code in (FORBIDDEN, NOT_APPLICABLE) or (error.code == "missing" and not lacking):
                set_aside.append(error)
            elif all(error.field != earlier.field for earlier in errors):
                errors.append(error)
            answers = value_at(effective, error.field)
            if error.position is not None and isinstance(answers, list):
                answers[error.position] = None
                continue
            borrowed = deepcopy(value_at(stand_in, error.field)) if lacking else error.instead
            if not _replace(effective, error.field, 0 if borrowed is None and lacking else borrowed):
                break
    if stand_in is None:
        raise (errors or set_aside)[0]
    return Settled(read(stand_in), stand_in, errors or set_aside, [], draft)


def mended(group: Group[R], value: R, context: Any = None) -> R:
    """A record, with whatever the rules refuse in it set aside."""
    try:
        group.check(value, value if context is None else context, "")
    except InputError:
        return settle(lambda raw: group.read(raw, "", context), group.dump(value)).value
    return value


def annotate(controls: list[dict[str, Any]], settled: Settled[Any], lang: Lang) -> list[dict[str, Any]]:
    """Put each refusal on its control, with what was typed; return the errors, each saying if a control `shows` it."""
    by_path = {control["path"]: control for control in walk(controls)}
    for error in settled.set_aside:
        control = by_path.get(error.field)
        if control and error.code == FORBIDDEN and error.instead is None:
            control["set_aside"] = value_at(settled.draft, error.field)
    listed = []
    for error in settled.errors:
        error.lang = lang
        control = by_path.get(error.field)
        if control:
            control |= error.drawn | {"error": say(error.text, lang)}
            typed = value_at(settled.draft, error.field)
            if control["widget"] in ("number", "text") and not isinstance(typed, dict | list):
                control["value"] = typed
        listed.append(
            error.to_json()
            | {"shown": bool(control), "label": control["label"] if control else "", "cause": say(error.text, lang)}
        )
    return listed


def form(group: Group[R], draft: Json, lang: Lang, context: Any = None) -> tuple[Settled[R], dict[str, Any]]:
    """Settle a draft of `group`, and describe its form as `{controls, errors, effective}`."""

    def read(raw: Json) -> R:
        value = group.read(raw, "", context)
        group.propose(value, value if context is None else context, "")
        return value

    settled = settle(read, draft, group.dump(group.default))
    controls = group.controls(settled.value, settled.value if context is None else context, "", lang)
    return settled, {"controls": controls, "errors": annotate(controls, settled, lang), "effective": settled.effective}


def walk(controls: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    for control in controls:
        yield control
        yield from walk(control.get("children", []))


def value_at(document: Json, path: str) -> Json:
    """The value at a dotted path, or None."""
    for key in path.split(".") if path else ():
        if isinstance(document, list) and key.isdecimal() and int(key) < len(document):
            document = document[int(key)]
        elif isinstance(document, dict):
            document = document.get(key)
        else:
            return None
    return document


def _replace(document: Json, path: str, value: Json) -> bool:
    """Set the value at `path` in place, or remove it when `value` is None. False if that changed nothing."""
    if isinstance(document, dict) and path in document and value is None:
        del document[path]
        return True
    above, _, key = path.rpartition(".")
    parent = value_at(document, above)
    if parent is None and value is not None and above:
        return _replace(document, above, {key: value})
    if isinstance(parent, list) and key.isdecimal() and int(key) < len(parent):
        parent[int(key) : int(key) + 1] = [] if value is None else [value]
    elif isinstance(parent, dict) and value is not None:
        parent[key] = value
    elif isinstance(parent, dict) and key in parent:
        del parent[key]
    else:
        return False
    return True
