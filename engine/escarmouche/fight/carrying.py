"""What a fighter takes away from a fight: into the next one, or to its stored sheet as a `state`."""

from collections.abc import Collection
from random import Random
from typing import Any

from ..core.errors import InputError, as_object
from ..core.fields import MAX_NAME, Field, Integer, Json
from ..core.forms import mended
from ..core.groups import below
from ..core.table import Unattended
from ..core.text import Lang, T
from ..interface.arena import Arena, Fighter
from ..interface.round import Acting
from .records import NAME, Rules, fighter_fields
from .state import State, empty_state

VERSION = 1
_SELF, _GONE = "f0", "f00"
"""In a `state`, the ids by which a status names its own fighter, and anyone else."""
_PARTS = ("status", "modifiers", "counters")
_NEWER = T(
    "Ce combattant vient d’une version plus récente : mettez Escarmouche à jour.",
    "This fighter comes from a newer version: update Escarmouche.",
)


class Kept(Field[Json]):
    """A `state`, checked and brought to today's version."""

    def __init__(self, rules: Rules) -> None:
        super().__init__("state", T("État", "State"), None, place="none")
        self.rules = rules

    def parse(self, raw: Json, path: str) -> Json:
        rules, fields = self.rules, fighter_fields(self.rules)
        for key, known in (("version", VERSION), ("system_version", rules.version)):
            if Integer(key, T(key), 1, 2**31).parse(as_object(raw, path).get(key), below(path, key)) > known:
                raise InputError(path, "newer_version", _NEWER)
        parts = dict(as_object(raw, path, ("version", "system_version", "name", *_PARTS)))
        for step in range(int(raw["system_version"]), rules.version):
            parts["status"] = rules.migrate("status", dict(as_object(parts.get("status", {}), path)), step)
        read = {key: fields[key].parse(parts[key], below(path, key)) for key in _PARTS if key in parts}
        return _written(rules, NAME.parse(raw.get("name", ""), below(path, "name")), read)

    def schema(self) -> dict[str, Any]:
        return super().schema() | {"type": "object"}


def _written(rules: Rules, name: str, parts: dict[str, Any]) -> Json:
    header = {"version": VERSION, "system_version": rules.version, "name": name}
    return header | {key: fighter_fields(rules)[key].dump(part) for key, part in parts.items() if part}


def _parted(state: State, kept: Collection[str]) -> list[Fighter[Any, Any]]:
    """Some fighters, once the others have gone and the fight with them."""
    rules, arena = state.rules, state.arena(Unattended(Random(0)))
    for key in state.fighters:
        if key not in kept:
            gone = arena[key]
            arena.remove(key)
            rules.left(arena, gone)
    return [me._replace(status=rules.carried(me.status), remembered={}, tie=0, pace=None, pins=()) for me in arena]


def sequel(state: State, lang: Lang) -> State:
    suffix = T(" (suite)", " (continued)").render(lang)
    name = state.scene.name and state.scene.name.removesuffix(suffix)[: MAX_NAME - len(suffix)] + suffix
    empty = empty_state(state.rules, name, state.scene.options, state.scene.conduct)
    arena = empty.arena()
    arena.set_scene(arena.scene._replace(joined=state.scene.joined))
    for me in _parted(state, [key for key, me in state.fighters.items() if me.played]):
        arena.put(me)
    return empty.after(empty.changes_to(arena))


def state_of(state: State, fighter_id: str) -> Json:
    """What a fighter's sheet does not say of it; None if it would join as it is."""
    rules, [me] = state.rules, _parted(state, [fighter_id])
    arena = empty_state(rules, "", state.scene.options).arena(Unattended(Random(0)))
    rules.joined(arena, arena.put(me._replace(status=rules.status.default)))
    if rules.carried(arena[me.id].status) == me.status and not (me.modifiers or me.counters):
        return None
    ids = {f"f{number + 1}": _GONE for number in range(min(state.scene.joined, 10**4))} | {me.id: _SELF}
    written = _written(rules, me.name, {key: getattr(me, key) for key in _PARTS})
    return written | {"status": renamed(written["status"], ids)}


def restore(rules: Rules, arena: Arena[Any, Any], me: Fighter[Any, Any], state: Json) -> None:
    """Give a newcomer its `state`. It keeps the place in the order that it has just taken."""
    fields = fighter_fields(rules)
    state = state | {"status": renamed(state.get("status", {}), {_SELF: me.id})}
    parts = {key: fields[key].parse(state[key], key) for key in _PARTS if key in state}
    own = {key: getattr(me.status, key) for key in rules.status.fields if key in rules.transient}
    status = parts.pop("status")._replace(**own)
    now = me._replace(**parts, status=status)
    rules.edited(arena, arena.put(now._replace(status=mended(rules.status, status, Acting(arena, now)))), me)


def renamed(value: Json, ids: dict[str, str]) -> Json:
    """A status's JSON, with other ids for the fighters that it names."""
    if isinstance(value, dict):
        return {key: item if key == "name" else renamed(item, ids) for key, item in value.items()}
    if isinstance(value, list):
        return [renamed(item, ids) for item in value]
    return ids.get(value, value) if isinstance(value, str) else value
