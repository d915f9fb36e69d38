"""A chance against one field of a scenario."""

from collections.abc import Iterator
from copy import deepcopy
from functools import cache
from itertools import chain, islice
from typing import Any

from ..calculator.scenario import SIDES, read_scenario
from ..conduct.attack_figures import FIGURES, one_of
from ..conduct.options import Rulebook
from ..core.errors import InputError, too_large, wrong_type
from ..core.fields import Json
from ..core.forms import settle, walk
from ..core.text import Lang, T, number, say
from .comparison import figure_labels, weighed
from .progress import Progress, Work
from .sheets import as_csv

MAX_POINTS = 200
USUAL_SPAN = 15
MOST_STEPS = 20
STEPS = (1, 2, 5, 10, 20, 25, 50, 100, 200, 250, 500, 1000, 2000, 5000, 10_000, 100_000)
_OWNERS = {action: role for role, action in SIDES.items()}
_SWITCH = ((False, T("non", "no")), (True, T("oui", "yes")))


def plot(raw: Json, field: object, values: Json, lang: Lang) -> Work[dict[str, Any]]:
    """Every figure at each value of `field`. What a value makes illegal elsewhere is set aside, as in the calculator."""
    setup = read_scenario(raw)
    book = Rulebook(setup.game)
    axes = _axes(book, setup.scenario, lang)
    path = one_of(
        next(iter(axes.keys() & {"attacker.skill"} or _numbers(axes))) if field is None else field, axes, "field"
    )
    control = axes[path]
    raw = {key: value for key, value in raw.items() if key not in ("rolls", "choices")}
    if values is None:
        tried = _usual_values(raw, control, lang)
    elif not isinstance(values, list):
        raise wrong_type("values", values, T("une liste", "a list"))
    elif len(values) > MAX_POINTS:
        raise too_large("values", MAX_POINTS, T("valeurs", "values"))
    else:
        tried = [(value, "") for value in values]
    points = []
    for index, (value, label) in enumerate(tried):
        settled = settle(read_scenario, _with(raw, path, value), raw)
        refusal = next(iter(settled.errors or [error for error in settled.set_aside if error.field == path]), None)
        if refusal and values is not None:
            raise InputError(f"values.{index}", refusal.code, refusal.text)
        if not refusal:
            point = {
                "value": value,
                "label": label or _label(control, value, lang),
                "current": value == control["value"],
            }
            aside = list(dict.fromkeys(error.field for error in settled.set_aside))
            points.append(point | {"set_aside": aside} | weighed(book, settled.value.scenario, lang))
        yield Progress((index + 1) / len(tried))
    numeric = control["widget"] == "number"
    title = f"{control['label']} — {control['family']}"
    lines = ([point["value" if numeric else "label"], *(point[key] for key in FIGURES)] for point in points)
    return {
        "field": path,
        "label": title,
        "numeric": numeric,
        "labels": figure_labels(lang),
        "points": points,
        "fields": [{"id": key, "label": axis["label"], "family": axis["family"]} for key, axis in axes.items()],
        "csv": as_csv([title, *FIGURES.values()], lines, lang),
    }


def _axes(book: Rulebook, s: Any, lang: Lang) -> dict[str, dict[str, Any]]:
    """The controls of the calculator's form that hold one number, one choice or one switch."""
    described, axes = book.game.scenario, {}
    controls = described.controls(s, s, "", lang)
    rows = {
        child["path"]: row["label"] for row in walk(controls) if row["widget"] == "row" for child in row["children"]
    }
    for control in walk(controls):
        if control["widget"] in ("number", "select", "segments", "flag"):
            head = control["path"].partition(".")[0]
            label = f"{rows[control['path']]} {control['label']}" if control["path"] in rows else control["label"]
            owner = _OWNERS.get(head, head)
            family = say(book.name(s, owner) if owner in SIDES else described.fields[owner].label, lang)
            axes[control["path"]] = control | {"label": label, "family": family}
    return axes


def _label(control: dict[str, Any], value: Json, lang: Lang) -> str:
    """Of a value that the caller gave, once it has been accepted."""
    named = (option["label"] for option in control.get("options", ()) if option["id"] == value)
    return next(named, None) or (say(value, lang) if isinstance(value, str | int | float) else "…")


def _numbers(axes: dict[str, dict[str, Any]]) -> list[str]:
    return [path for path, control in axes.items() if control["widget"] == "number"] or list(axes)


def _usual_values(raw: Json, control: dict[str, Any], lang: Lang) -> list[tuple[Json, str]]:
    if control["widget"] == "flag":
        return [(value, say(label, lang)) for value, label in _SWITCH]
    if control["widget"] != "number":
        listed = [option for option in control["options"] if "forbidden" not in option and "sets" not in option]
        return [(option["id"], option["label"]) for option in listed]
    low, high, now = control["min"], control["max"], control["value"] or 0
    edges: list[int] = []
    if control.get("decimal"):
        edges, high = _ranges(raw, control["path"], now, high)
    elif low < 0:
        span = max(abs(now), 60 if high > 100 else 8)
        low, high = max(low, -span), min(high, span)
    else:
        high = min(high, USUAL_SPAN if now <= USUAL_SPAN else 2 * now)
    step = next((step for step in STEPS if (high - low) / step <= MOST_STEPS), STEPS[-1])
    values = sorted({low, now, *edges, *range(-(-low // step) * step, high + 1, step)})
    return [(value, number(value, lang)) for value in values if value >= low]


def _ranges(raw: Json, path: str, now: float, most: int) -> tuple[list[int], int]:
    """Both sides of each distance at which the test changes, and where to stop: the last legal one, or past them all."""

    @cache
    def reading(distance: int) -> tuple[str, ...] | None:
        try:
            setup = read_scenario(_with(raw, path, distance))
        except InputError:
            return None
        return tuple(say(text, "en") for text in setup.game.readings(setup.scenario))

    def edges(near: int, far: int) -> Iterator[int]:
        if reading(near) != reading(far):
            middle = (near + far) // 2
            yield from (near, far) if middle == near else chain(edges(near, middle), edges(middle, far))

    found = [each for each in islice(edges(0, most), 2 * MOST_STEPS) if reading(each)]
    if found and not reading(most):
        return found, found[-1]
    return found, min(most, int(max(100, 2 * now, 1.2 * max(found, default=0))))


def _with(raw: Json, path: str, value: Json) -> Json:
    """A copy of a valid scenario with `value` at `path`. None takes the key out."""
    copy = parent = deepcopy(raw)
    *above, last = path.split(".")
    for key in above:
        if isinstance(parent, dict) and not isinstance(parent.get(key), dict | list):
            parent[key] = {}
        parent = parent[int(key) if isinstance(parent, list) else key]
    if isinstance(parent, list):
        parent[int(last)] = value
    elif value is None:
        parent.pop(last, None)
    else:
        parent[last] = value
    return copy
