"""A fight at one moment, as records and as JSON, and the changes that lead from one moment to another.

Changes are `{dotted path: [before, after]}`, where null stands for a value that is absent. Doing, undoing, redoing and
loading all go through `State.after`, so the state in memory is always the one that its saved form gives.
"""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from ..core.errors import InputError, as_object, missing, quoted, too_large
from ..core.fields import Field, Json
from ..core.steps import SILENT, Log
from ..core.table import Table, source
from ..core.text import T
from ..interface.arena import Arena, Fighter, Rank, Scene
from ..interface.conduct import Conduct
from ..interface.round import MAX_FIGHTERS
from .records import SPARSE, Rules, fighter_fields, scene_fields

Changes = dict[str, list[Json]]

_ID = re.compile("f[1-9][0-9]{0,8}")
_DEEPEST = 4
_UNSEEDED = source(None)
_OWN_CONTEXT = ("sheet", "options")
_UNRELATED = T("{what} ne correspond pas au reste du combat.", "{what} does not match the rest of the fight.")


class State(NamedTuple):
    """Nothing in it is ever changed in place: states share what they have in common."""

    rules: Rules
    scene: Scene
    fighters: dict[str, Fighter[Any, Any]]
    queue: dict[str, Rank] | None
    document: Json
    """`{"scene": {…}, "fighters": {id: {…}}}`."""

    def arena(self, table: Table | None = None, log: Log = SILENT) -> Arena[Any, Any]:
        return Arena(self.rules.rank, self.scene, self.fighters, table or Table(_UNSEEDED), log, self.queue)

    def changes_to(self, arena: Arena[Any, Any]) -> Changes:
        """What has been done in an arena that started from this state."""
        old = self.document
        changes: Changes = {}
        _compare(changes, "scene", old["scene"], _dump(scene_fields(self.rules), arena.scene, self.scene, old["scene"]))
        fields = fighter_fields(self.rules)
        for key in in_order(arena.touched):
            now, written = arena.fighters.get(key), old["fighters"].get(key)
            _compare(changes, f"fighters.{key}", written, now and _dump(fields, now, self.fighters.get(key), written))
        return changes

    def after(self, changes: Changes, forward: bool = True, ranked: bool = True) -> "State":
        """The state once `changes` are made, or unmade. One that is only passed through need not be `ranked`."""
        return self._holding(*patched(self.document, changes, forward), ranked)

    def _holding(self, document: Json, touched: Iterable[str], ranked: bool = True) -> "State":
        old, arena = self.document, (self if ranked else self._replace(queue={})).arena()
        scene = _parse(scene_fields(self.rules), document["scene"], "scene", self.scene, old["scene"])
        arena.set_scene(Scene(**scene)._replace(acting=scene["acting"] or None))
        fields, arrivals = fighter_fields(self.rules), False
        for key in touched:
            written = document["fighters"].get(key)
            if written is None:
                if key in arena.fighters:
                    arena.remove(key)
                continue
            if not _ID.fullmatch(key):
                raise _unrelated("fighters", key)
            arrivals |= key not in arena.fighters
            parts = _parse(fields, written, f"fighters.{key}", self.fighters.get(key), old["fighters"].get(key))
            arena.put(Fighter(key, **parts))
        if len(arena.fighters) > MAX_FIGHTERS:
            raise too_large("fighters", MAX_FIGHTERS, T("combattants", "fighters"))
        fighters = {key: arena[key] for key in in_order(arena.fighters)} if arrivals else arena.fighters
        if fighters and int(next(reversed(fighters))[1:]) > arena.scene.joined:
            raise _unrelated("scene.joined", arena.scene.joined)
        if arena.scene.acting and (arena.scene.acting not in fighters or not arena.scene.round):
            raise _unrelated("scene.acting", arena.scene.acting)
        return State(self.rules, arena.scene, fighters, arena.queue() if ranked else None, document)


def empty_state(rules: Rules, name: str, options: Any, conduct: Conduct | None = None) -> State:
    scene = Scene(options, rules.state.default, name, conduct=conduct)
    return State(rules, scene, {}, {}, {"scene": _dump(scene_fields(rules), scene, None, None), "fighters": {}})


def read_state(rules: Rules, raw: Json) -> State:
    """Check a state's JSON, which the result then shares."""
    as_object(raw, "base", ("scene", "fighters"))
    as_object(raw.get("scene"), "scene")
    fighters = as_object(raw.get("fighters"), "fighters")
    for key, fighter in fighters.items():
        as_object(fighter, f"fighters.{quoted(key)}")
    return empty_state(rules, "", rules.options.default)._holding(raw, [str(key) for key in fighters])


def in_order(ids: Iterable[str]) -> list[str]:
    """Fighters' ids, in joining order."""
    return sorted(ids, key=lambda key: int(key[1:]))


def difference(before: Json, after: Json) -> Changes:
    """The changes between the JSON of two states."""
    changes: Changes = {}
    for part in ("scene", "fighters"):
        _compare(changes, part, before[part], after[part])
    return changes


def patched(document: Json, changes: Changes, forward: bool = True) -> tuple[Json, list[str]]:
    """A state's JSON after `changes`, and the fighters that they touch."""
    root, copied, touched = dict(document), set(), {}
    for path, pair in changes.items() if forward else reversed(changes.items()):
        expected, value = pair if forward else pair[::-1]
        *above, last = keys = path.split(".")
        if not 2 <= len(keys) <= _DEEPEST:
            raise _unrelated("changes", path)
        parent = root
        for key in above:
            if not isinstance(parent.get(key), dict):
                raise _unrelated("changes", path)
            if id(parent[key]) not in copied:
                parent[key] = dict(parent[key])
                copied.add(id(parent[key]))
            parent = parent[key]
        if parent.get(last) != expected and _filled(parent.get(last)) != _filled(expected):
            raise _unrelated("changes", path)
        if value is None:
            parent.pop(last, None)
        else:
            parent[last] = value
        if keys[0] == "fighters":
            touched[keys[1]] = True
    return root, list(touched)


def _filled(value: Json) -> Json:
    """A null and an absent key are the same thing."""
    return {key: _filled(item) for key, item in value.items() if item is not None} if isinstance(value, dict) else value


def _compare(changes: Changes, path: str, before: Json, after: Json) -> None:
    if before is after or before == after:
        return
    if isinstance(before, dict) and isinstance(after, dict) and path.count(".") < _DEEPEST - 1:
        for key in before | after:
            _compare(changes, f"{path}.{key}", before.get(key), after.get(key))
    else:
        changes[path] = [before, after]


def _dump(fields: dict[str, Field[Any]], record: Any, old: Any, written: Json) -> Json:
    """A record's JSON, reusing what was `written` for the parts that it shares with `old`."""
    document = {}
    for key, field in fields.items():
        part = getattr(record, key)
        if key in SPARSE and not part:
            continue
        value = written.get(key) if old is not None and part is getattr(old, key) else field.dump(part)
        if value is not None:
            document[key] = value
    return document


def _parse(fields: dict[str, Field[Any]], raw: Json, path: str, old: Any, written: Json) -> dict[str, Any]:
    """A record's parts, reusing those of `old` whose JSON is still the one that was `written`."""
    as_object(raw, path, fields)
    parts = {}
    for key, field in fields.items():
        if key not in raw:
            if key == "sheet":
                raise missing(f"{path}.{key}", field.label)
            parts[key] = field.default
        elif old is not None and raw[key] is written.get(key):
            parts[key] = getattr(old, key)
        else:
            parts[key] = field.parse(raw[key], f"{path}.{key}")
            if key in _OWN_CONTEXT:
                field.check(parts[key], None, f"{path}.{key}")
    return parts


def _unrelated(path: str, value: Json) -> InputError:
    return InputError(path, "damaged", _UNRELATED(what=quoted(value)))
