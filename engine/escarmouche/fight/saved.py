"""The saved form of a fight, read as untrusted input: a header, a base state, the entries and a cursor."""

import gc
import json
from typing import Any, NamedTuple

from .. import games
from ..core.answers import read_choices, read_rolls
from ..core.errors import InputError, as_object, too_large, wrong_type
from ..core.fields import Integer, Json
from ..core.reading import load_json
from ..core.steps import STANDINGS
from ..core.text import T
from .commands import KEYS
from .events import SENTENCES
from .history import compact
from .records import MAX_CLOCK, ROUND, Rules, rules_of
from .state import State, difference, patched, read_state

FORMAT = "escarmouche-fight"
VERSION = 1
MAX_ENTRIES = 20_000
MAX_SAVED = 60_000_000

_HEADER = ("format", "version", "system", "system_version", "base", "entries", "cursor", "revision")
_ENTRY = ("command", "changes", "round", "summary", "steps", "public", "overrules")
_KINDS = ("heading", "term", "total", "note")
_NOT_A_FIGHT = T(
    "Ce n’est pas un combat d’Escarmouche : choisissez un combat exporté d’ici.",
    "This is not an Escarmouche fight: choose a fight exported from here.",
)
_NEWER = T(
    "Ce combat vient d’une version plus récente : mettez Escarmouche à jour, puis rouvrez-le.",
    "This fight comes from a newer version: update Escarmouche, then open it again.",
)
_DAMAGED = T(
    "Ce combat est abîmé et n’a pas été ouvert : reprenez une copie exportée. Détail : {cause}",
    "This fight is damaged and was not opened: go back to an exported copy. Detail: {cause}",
)


class Loaded(NamedTuple):
    base: State
    entries: list[Json]
    cursor: int
    revision: int
    state: State
    migrated: bool


def header(rules: Rules) -> dict[str, Json]:
    return {"format": FORMAT, "version": VERSION, "system": rules.game.id, "system_version": rules.version}


def detached(document: Json) -> Json:
    """A copy that shares nothing with a fight."""
    return json.loads(json.dumps(document))


def read_saved(saved: Json) -> Loaded:
    """Check every state of a saved fight, given as JSON values or as text. The refusals' codes are `not_a_fight`,
    `newer_version` and `damaged`."""
    # Reading makes no cycle, and the collector would walk the growing history again and again.
    collecting = gc.isenabled()
    gc.disable()
    try:
        return _checked(saved)
    finally:
        if collecting:
            gc.enable()


def _checked(saved: Json) -> Loaded:
    try:
        raw = load_json(saved, "saved", MAX_SAVED) if isinstance(saved, str | bytes) else detached(saved)
    except (TypeError, ValueError, RecursionError) as error:
        cause = error.text if isinstance(error, InputError) else T("ce n’est pas du JSON.", "this is not JSON.")
        raise InputError("saved", "damaged", _DAMAGED(cause=cause)) from None
    if not isinstance(raw, dict) or raw.get("format") != FORMAT:
        raise InputError("format", "not_a_fight", _NOT_A_FIGHT)
    try:
        return _read(raw)
    except InputError as error:
        if error.code == "newer_version":
            raise
        raise InputError(error.field, "damaged", _DAMAGED(cause=error.text)) from None


def _number(raw: Json, key: str, low: int, high: int, default: int | None = None) -> int:
    return Integer(key, T(key), low, high).parse(raw.get(key, default), key)


def _read(raw: Json) -> Loaded:
    if _number(raw, "version", 1, MAX_CLOCK) > VERSION:
        raise InputError("version", "newer_version", _NEWER)
    if isinstance(raw.get("system"), str) and raw["system"] not in games.NAMES:
        raise InputError("system", "newer_version", _NEWER)
    rules = rules_of(raw.get("system"))
    version = _number(raw, "system_version", 1, MAX_CLOCK)
    if version > rules.version:
        raise InputError("system_version", "newer_version", _NEWER)
    as_object(raw, "saved", _HEADER)
    document, entries = raw.get("base"), raw.get("entries", [])
    if not isinstance(entries, list):
        raise wrong_type("entries", entries, T("une liste", "a list"))
    if len(entries) > MAX_ENTRIES:
        raise too_large("entries", MAX_ENTRIES, T("actions"))
    cursor = _number(raw, "cursor", 0, len(entries), len(entries))
    for index, entry in enumerate(entries):
        _check_entry(rules, entry, f"entries.{index}", index)
    if version < rules.version:
        document = _migrate(rules, version, document, entries)
    base = state = current = read_state(rules, document)
    for index, entry in enumerate(entries):
        try:
            state = state.after(entry["changes"], ranked=index == cursor - 1)
        except InputError as error:
            raise InputError(f"entries.{index}.{error.field}", error.code, error.text) from None
        if index < cursor:
            current = state
    return Loaded(
        base, entries, cursor, _number(raw, "revision", 0, MAX_CLOCK - 10**9, 0), current, version < rules.version
    )


def _texts(raw: Json, count: int) -> bool:
    return isinstance(raw, list) and len(raw) == count and {*map(type, raw)} == {str}


def _check_entry(rules: Rules, entry: Json, path: str, index: int) -> None:
    """The command's parameters are not checked here: only an overruling reads them, as it would any input."""
    as_object(entry, path, _ENTRY)
    command = as_object(entry.get("command"), f"{path}.command", KEYS)
    command["rolls"] = read_rolls(command.get("rolls", {}), rules.dice, f"{path}.command.rolls")
    command["choices"] = read_choices(command.get("choices", {}), rules.decisions, f"{path}.command.choices")
    entry["command"] = compact(command)
    entry["round"] = ROUND.parse(entry.get("round"), f"{path}.round")
    changes, steps = as_object(entry.get("changes"), f"{path}.changes"), entry.get("steps")
    sound = {
        "command": _texts([command.get("action"), command.get("actor", "")], 2) and command["action"],
        "changes": all(isinstance(pair, list) and len(pair) == 2 for pair in changes.values()),
        "summary": _texts(entry.get("summary"), 2),
        "steps": isinstance(steps, list)
        and all(_texts(step, 6) and step[1] in STANDINGS and step[3] in _KINDS for step in steps),
        "public": isinstance(events := entry.get("public", []), list)
        and all(_texts(event, 5) and event[0] in SENTENCES for event in events),
        "overrules": "overrules" not in entry or (entry["overrules"] is True and index > 0),
    }
    for key, holds in sound.items():
        if not holds:
            raise InputError(f"{path}.{key}", "damaged", T("cette action est illisible.", "this action is unreadable."))


def _migrate(rules: Rules, version: int, base: Json, entries: list[Json]) -> Json:
    """Bring each state to the game's present version, and write the entries' changes anew from those."""

    def record(raw: Json, path: str, parts: tuple[str, ...]) -> dict[str, Any]:
        found = dict(as_object(raw, path))
        for step in range(version, rules.version):
            found |= {p: rules.migrate(p, detached(as_object(found[p], path)), step) for p in parts if p in found}
        return found

    def fighter(raw: Json) -> dict[str, Any]:
        return record(raw, "fighters", ("sheet", "status", "remembered"))

    as_object(base, "base", ("scene", "fighters"))
    fighters = {key: fighter(raw) for key, raw in as_object(base.get("fighters"), "fighters").items()}
    first = now = {"scene": record(base.get("scene"), "scene", ("options", "state")), "fighters": fighters}
    for entry in entries:
        base, touched = patched(base, entry["changes"])
        fighters = {
            key: fighter(raw) if key in touched else now["fighters"][key] for key, raw in base["fighters"].items()
        }
        before, now = now, {"scene": record(base["scene"], "scene", ("options", "state")), "fighters": fighters}
        entry["changes"] = difference(before, now)
    return first
