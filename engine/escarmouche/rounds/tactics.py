"""The two tactics of a scenario: where each part is written, what the sides share, and whether it is legal.

A part that a `tactic` leaves out is the scenario's own: `attack` and `situation` are the attacker's, and `defence` is the
defender's. What is shared by nature, such as the distance, holds for whichever attack it can apply to.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from ..calculator.scenario import ROLES, SIDES, Setup, bare, read_tactic
from ..core.choices import Choice
from ..core.errors import FORBIDDEN, NOT_APPLICABLE, InputError
from ..core.fields import Flag, Json
from ..core.forms import settle
from ..core.text import T
from ..interface.plans import Plans, Tactic
from .carrying import Carried

ATTACK, DEFENCE, SITUATION = "attack", "defence", "situation"
FIRST = Flag("first", T("Agir en premier", "Act first"))

Reader = Callable[[Json], Setup]


class Written(NamedTuple):
    """One side's tactic as JSON, and the path of each part."""

    parts: dict[str, Json]
    paths: dict[str, str]


class Shared(NamedTuple):
    attack: dict[str, Json]
    situation: list[str]
    paths: dict[str, str]
    """Of each key of `attack`."""


class Facing(NamedTuple):
    scenarios: tuple[Any, Any]
    """Each side's attack against the other's defence, less what is not legal as they stand."""
    tactics: tuple[Tactic, Tactic]
    written: tuple[Written, Written]
    shared: Shared
    set_aside: list[InputError]
    """The parts of a carried tactic that have become illegal."""


class _Refused(Exception):
    """Takes a refusal past `settle`."""


class _Unable(Exception):
    """The fight has left a fighter unable to attack at all. If its sheet is at fault, the other's attack will say so."""


def action_field(plans: Plans[Any, Any], **rules: Any) -> Choice:
    return Choice("action", T("Action"), plans.deeds, none=T("Attaquer", "Attack"), **rules)


def face(plans: Plans[Any, Any], raw: Json, options: Json, states: list[Carried | None], reader: Reader) -> Facing:
    """`options` are the calculator's. A tactic that a `state` carries may have become illegal; any other is refused."""
    fields = plans.rules.game.scenario.fields
    for key in (ATTACK, DEFENCE, SITUATION):
        if key in raw:
            fields[key].parse(raw[key], key)
    written = _written(plans, raw, 0), _written(plans, raw, 1)
    shared = _shared(plans, raw, written)
    lenient = [
        {part for part, value in own(plans, each).items() if state and state.tactic.get(part) == value}
        for each, state in zip(written, states, strict=True)
    ]
    scenarios, set_aside, idle = [], [], []
    for side in (0, 1):
        scenario, aside, unused = _read(plans, raw, options, side, written, shared, lenient, bool(states[side]), reader)
        scenarios.append(scenario)
        set_aside += aside
        idle.append(unused)
    # What is shared must serve one of the two, where it was written as a part of an attack.
    for key, error in idle[0].items():
        if key in idle[1] and not any(states) and (key in shared.situation or written[0].paths[ATTACK] == ATTACK):
            raise error
    tactics = [_tactic(plans, each, shared) for each in written]
    return Facing((scenarios[0], scenarios[1]), (tactics[0], tactics[1]), written, shared, set_aside)


def own(plans: Plans[Any, Any], written: Written) -> dict[str, Json]:
    """What a `state` remembers of a tactic."""
    parts: dict[str, Json] = {ATTACK: {}, DEFENCE: {}, SITUATION: [], "action": None} | written.parts
    attack = {key: value for key, value in parts[ATTACK].items() if key not in plans.shared}
    lasting = [key for key in parts[SITUATION] if key not in plans.fleeting]
    return {ATTACK: attack, DEFENCE: parts[DEFENCE], SITUATION: lasting, "action": parts["action"]}


def _written(plans: Plans[Any, Any], raw: Json, side: int) -> Written:
    role = ROLES[side]
    parts = dict(read_tactic(plans.rules.game, role, raw.get(role)))
    paths = {key: f"{role}.tactic.{key}" for key in Tactic._fields}
    key = SIDES[role]
    if key not in parts:
        parts, paths[key] = parts | ({key: raw[key]} if key in raw else {}), key
    if not side and SITUATION not in parts:
        paths[SITUATION] = SITUATION
    if not side and (general := [key for key in raw.get(SITUATION, ()) if key not in plans.shared]):
        parts[SITUATION] = list(dict.fromkeys([*parts.get(SITUATION, ()), *general]))
    return Written(parts, paths)


def _shared(plans: Plans[Any, Any], raw: Json, written: tuple[Written, Written]) -> Shared:
    sources = [(raw.get(ATTACK, {}), ATTACK), *((each.parts.get(ATTACK, {}), each.paths[ATTACK]) for each in written)]
    attack, paths = {}, {}
    for values, path in reversed(sources):
        for key in plans.shared.intersection(values):
            attack[key], paths[key] = values[key], f"{path}.{key}"
    return Shared(dict(sorted(attack.items())), [key for key in raw.get(SITUATION, ()) if key in plans.shared], paths)


def _whole(written: Written, shared: Shared) -> dict[str, Json]:
    return {
        ATTACK: shared.attack | written.parts.get(ATTACK, {}),
        SITUATION: [*written.parts.get(SITUATION, ()), *shared.situation],
    }


def _tactic(plans: Plans[Any, Any], written: Written, shared: Shared) -> Tactic:
    fields, parts, paths = plans.rules.game.scenario.fields, written.parts | _whole(written, shared), written.paths
    action = parts.get("action")
    return Tactic(
        fields[ATTACK].parse(parts[ATTACK], paths[ATTACK]),
        fields[DEFENCE].parse(parts.get(DEFENCE, {}), paths[DEFENCE]),
        fields[SITUATION].parse(parts[SITUATION], paths[SITUATION]),
        None if action in (None, ATTACK) else action_field(plans).parse(action, paths["action"]),
        FIRST.parse(parts.get("first", False), paths["first"]),
    )


def _read(
    plans: Plans[Any, Any],
    raw: Json,
    options: Json,
    side: int,
    written: tuple[Written, Written],
    shared: Shared,
    lenient: list[set[str]],
    has_state: bool,
    reader: Reader,
) -> tuple[Any, list[InputError], dict[str, InputError]]:
    """One side's attack on the other, what is set aside in it, and why each shared thing that it ignores cannot apply."""
    mine, theirs, roles = written[side], written[1 - side], (ROLES[side], ROLES[1 - side])
    plain = {"system": plans.rules.game.id, "options": options}
    plain |= {role: bare(raw[source]) for role, source in zip(ROLES, roles, strict=True) if source in raw}
    document = plain | _whole(mine, shared) | {DEFENCE: theirs.parts.get(DEFENCE, {})}
    paths = dict(zip(ROLES, roles, strict=True)) | mine.paths | {DEFENCE: theirs.paths[DEFENCE]}
    stated = mine.parts.get(ATTACK, {}) if mine.paths[ATTACK] != ATTACK else {}
    set_aside: list[InputError] = []
    unused: dict[str, InputError] = {}

    def read(tried: Json) -> Any:
        try:
            return reader(tried).scenario
        except InputError as error:
            head, dot, rest = error.field.partition(".")
            dropped = [key for key in tried[SITUATION] if key not in (error.instead or ())] if head == SITUATION else []
            named = InputError(paths.get(head, head) + dot + rest, error.code, error.text, error.instead).showing(
                error.drawn
            )
            soft = error.code in (FORBIDDEN, NOT_APPLICABLE)
            if head == ATTACK and rest in shared.attack and rest not in stated:
                named.field = shared.paths[rest]
                if error.code == NOT_APPLICABLE:
                    unused[rest] = named
                    raise
            elif dropped and dropped[0] in shared.situation and dropped[0] not in mine.parts.get(SITUATION, ()):
                others = [key for key in raw[SITUATION] if key != dropped[0]]
                unused[dropped[0]] = InputError(SITUATION, error.code, error.text, others)
                raise
            elif soft and head in (ATTACK, DEFENCE, SITUATION) and head in lenient[side ^ (head == DEFENCE)]:
                set_aside.append(named)
                raise
            elif has_state and head == ROLES[0] and _parses(plans, tried):
                raise _Unable from None
            elif dropped:
                named.field = SITUATION if not side and dropped[0] in raw.get(SITUATION, ()) else named.field
                listed = raw[SITUATION] if named.field == SITUATION else raw[roles[0]]["tactic"][SITUATION]
                named.instead = [key for key in listed if key != dropped[0]]
            raise _Refused(named) from None

    try:
        try:
            return read(document), [], {}
        except InputError:
            set_aside.clear()
            return settle(read, document).value, set_aside, unused
    except _Refused as refused:
        raise refused.args[0] from None
    except (_Unable, InputError):
        return _parses(plans, document), [], {}


def _parses(plans: Plans[Any, Any], document: Json) -> Any:
    """The scenario, whatever the rules say of it; None if it is ill-formed."""
    try:
        return plans.rules.game.scenario.parse({key: value for key, value in document.items() if key != "system"}, "")
    except InputError:
        return None
