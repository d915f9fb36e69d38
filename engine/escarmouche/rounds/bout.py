"""A duel's scenario, read into the tracker's fighters, and written again once they have fought."""

from collections.abc import Sequence
from copy import deepcopy
from typing import Any, NamedTuple

from .. import games
from ..calculator.scenario import ROLES, ROUND, SHARED, game_of, read_draft, read_scenario, unpacked
from ..core.answers import SEED, read_choices, read_rolls
from ..core.errors import FORBIDDEN, NOT_APPLICABLE, InputError, as_object, unknown
from ..core.fields import Json
from ..core.groups import Group, ListOf
from ..core.steps import SILENT, Log
from ..core.table import Die, Table, source
from ..core.text import Lang, T, Text, say
from ..interface.arena import Arena, Fighter, Scene
from ..interface.plans import Plans, Tactic
from ..interface.round import Acting, Action
from ..interface.turns import act
from .carrying import Carried, carried, enter, read_state
from .tactics import ATTACK, SITUATION, Facing, face, own

LOT = Die("lot", T("Égalité : tirage au sort (d2)", "Tie: drawn by lot (d2)"), 2, single=True)
NAMES = (T("Attaquant", "Attacker"), T("Défenseur", "Defender"))

_NO_DICE = Table(source(0))
_ONE_TARGET = T("Un duel n’a qu’une cible : retirez ce champ.", "A duel has one target only: remove this field.")
_NO_FIRST = T(
    "Ce combattant n’a rien à dépenser pour agir en premier : retirez ce champ.",
    "This fighter has nothing to spend to act first: remove this field.",
)
_CLOSED = T(
    "« {action} » est impossible ({reason}) : faites un autre choix.",
    "“{action}” is not possible ({reason}): choose another.",
)


class Bout(NamedTuple):
    """Pairs are the attacker's, then the defender's."""

    plans: Plans[Any, Any]
    raw: Json
    facing: Facing
    fighters: tuple[Fighter[Any, Any], ...]
    """Before their tactics. Their ids give the order on a tie."""
    scene: Scene
    drawn: bool
    """Lots have been drawn for a tie."""
    fresh: bool
    """Neither has a `state`."""
    seed: int | None

    @property
    def ids(self) -> list[str]:
        return [me.id for me in self.fighters]

    def schooled(self, lang: Lang = "en", tactics: Sequence[Tactic] = ()) -> list[Fighter[Any, Any]]:
        """Both, named and with their habits. `tactics` replace their own."""
        return [
            self.plans.school(me._replace(sheet=me.sheet._replace(name=me.name or say(name, lang))), tactic)
            for me, tactic, name in zip(self.fighters, tactics or self.facing.tactics, NAMES, strict=True)
        ]

    def arena(
        self, fighters: Sequence[Fighter[Any, Any]], table: Table = _NO_DICE, log: Log = SILENT
    ) -> Arena[Any, Any]:
        ordered = sorted(fighters, key=lambda me: me.id)
        return Arena(self.plans.rules.rank, self.scene, {me.id: me for me in ordered}, table, log)

    def declare(self, arena: Arena[Any, Any], tactics: Sequence[Tactic] = ()) -> None:
        """What the tactics do before the round opens."""
        plans, ids = self.plans, self.ids
        for key, foe, tactic in zip(ids, reversed(ids), tactics or self.facing.tactics, strict=True):
            if tactic.first and isinstance(paying := first_action(plans, Acting(arena, arena[key])), Action):
                act(paying, Acting(arena, arena[key], paying.params.default))
            plans.declare(arena, arena[key], arena[foe], tactic)


def plans_of(system: object) -> Plans[Any, Any]:
    plans: Plans[Any, Any] = games.part(system, "round.plans", "PLANS")
    return plans


def first_action(plans: Plans[Any, Any], acting: Acting) -> Action | Text | None:
    """What it would spend to act first; or why it cannot now; or None if it has no such thing."""
    for action in map(plans.rules.action, plans.firsts):
        if not action.shown or action.shown(acting):
            return (action.unless and action.unless(acting)) or action
    return None


def calculators(plans: Plans[Any, Any], options: Json) -> Json:
    """Among a fight's table options, those that one attack knows."""
    group = plans.rules.game.scenario.fields["options"]
    assert isinstance(group, Group)
    if not isinstance(options, dict):
        return options
    return {
        key: value for key, value in options.items() if key in group.fields or key not in plans.rules.options.fields
    }


def preparation(plans: Plans[Any, Any], options: Json, table: Table = _NO_DICE, log: Log = SILENT) -> Arena[Any, Any]:
    rules = plans.rules
    return Arena(rules.rank, Scene(rules.options.read(options, "options"), rules.state.default), {}, table, log)


def read_bout(raw: Json, proposing: bool = False) -> Bout:
    """Check everything but the dice, and leave `raw` as it was. `proposing` is for a form: see `read_draft`."""
    game = game_of(raw)
    raw = unpacked(raw) | {key: raw[key] for key in ("packs",) if key in raw}
    plans, fields = plans_of(game.id), game.scenario.fields
    for key in raw:
        if key not in fields and key not in SHARED:
            raise unknown(str(key)[:60], "unknown_key", key, [*fields, *SHARED])
        if isinstance(fields.get(key), ListOf) and raw[key]:
            raise InputError(key, NOT_APPLICABLE, _ONE_TARGET)
    arena, options = preparation(plans, raw.get("options", {})), calculators(plans, raw.get("options", {}))
    states = [read_state(plans, raw.get(role), role) for role in ROLES]
    facing = face(plans, raw, options, states, read_draft if proposing else read_scenario)
    leads = [state.leads if state else None for state in states]
    drawn = leads in ([True, False], [False, True])
    ids = ["f2", "f1"] if drawn and leads[1] else ["f1", "f2"]
    enter(plans, arena, [(raw[role], *each) for role, *each in zip(ROLES, states, ids, ids[::-1], strict=True)])  # type: ignore[misc]
    number = ROUND.parse(raw.get("round", 1), "round")
    scene = arena.scene._replace(round=number, clock=(number - 1) * plans.rules.length(arena.scene), joined=2)
    seed = None if raw.get("seed") is None else SEED.parse(raw["seed"], "seed")
    bout = Bout(plans, raw, facing, tuple(arena[key] for key in ids), scene, drawn, not any(states), seed)
    _check_choices(bout, states)
    return bout


def _check_choices(bout: Bout, states: list[Carried | None]) -> None:
    if not any(tactic.first or tactic.action for tactic in bout.facing.tactics):
        return
    plans, arena = bout.plans, bout.arena(bout.schooled())
    for key, tactic, written, state in zip(bout.ids, bout.facing.tactics, bout.facing.written, states, strict=True):
        acting = Acting(arena, arena[key])
        if tactic.first and not isinstance(paying := first_action(plans, acting), Action):
            text = _CLOSED(action=T("Agir en premier", "Act first"), reason=paying) if paying else _NO_FIRST
            raise InputError(written.paths["first"], FORBIDDEN if paying else NOT_APPLICABLE, text)
        if tactic.action and (reason := plans.closed(acting, tactic.action)):
            label = next(row for row in plans.deeds if row.id == tactic.action)
            error = InputError(written.paths["action"], FORBIDDEN, _CLOSED(action=label, reason=reason))
            if not state or state.tactic.get("action") != tactic.action:
                raise error
            bout.facing.set_aside.append(error)


def read_answers(bout: Bout) -> list[tuple[Json, Json]]:
    """Each side's `rolls` and `choices`."""
    rules, given = bout.plans.rules, {}
    for part in ("rolls", "choices"):
        given[part] = as_object(bout.raw.get(part, {}), part)
        for key in given[part]:
            if key not in ROLES:
                raise unknown(f"{part}.{str(key)[:60]}", "unknown_key", key, ROLES)
    return [
        (
            read_rolls(given["rolls"].get(role, {}), (*rules.dice, LOT), f"rolls.{role}"),
            read_choices(given["choices"].get(role, {}), rules.decisions, f"choices.{role}"),
        )
        for role in ROLES
    ]


def following(bout: Bout, arena: Arena[Any, Any], leader: str | None) -> dict[str, Json]:
    """The scenario of the round after the one that `arena` has played. `leader` goes first on a tie."""
    plans, shared, ids = bout.plans, bout.facing.shared, bout.ids
    found: dict[str, Json] = {"system": plans.rules.game.id}
    for role, before, foe, written in zip(ROLES, bout.fighters, reversed(ids), bout.facing.written, strict=True):
        me = arena[before.id]
        me = me._replace(sheet=me.sheet._replace(name=before.name))
        tactic = {key: value for key, value in written.parts.items() if key != "first"}
        if SITUATION in tactic:
            tactic[SITUATION] = own(plans, written)[SITUATION]
        leads = None if leader is None else leader == me.id
        found[role] = carried(plans, me, foe, own(plans, written), leads) | {"tactic": tactic}
    general = {key: value for key, value in shared.attack.items() if shared.paths[key] == f"{ATTACK}.{key}"}
    if bout.facing.written[0].paths[ATTACK] == ATTACK:
        found[ROLES[0]]["tactic"][ATTACK] = own(plans, bout.facing.written[0])[ATTACK]
    found |= {key: value for key, value in ((ATTACK, general), (SITUATION, shared.situation)) if value}
    kept = {key: deepcopy(bout.raw[key]) for key in ("options", "packs") if key in bout.raw}
    return found | kept | {"round": min(ROUND.high, bout.scene.round + 1)}
