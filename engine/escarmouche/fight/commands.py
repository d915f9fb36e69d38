"""A command, from its JSON to the arena in which it has been played."""

from random import SystemRandom
from typing import Any, NamedTuple

from ..core.answers import SEED, read_choices, read_rolls
from ..core.errors import FORBIDDEN, InputError, as_object, missing, unknown
from ..core.fields import Flag, Json
from ..core.steps import Log
from ..core.table import Prompt, Table, Waiting, source
from ..core.text import T
from ..interface.arena import Arena
from ..interface.round import Acting, Action
from ..interface.turns import first_draft, perform
from .common import PARTIAL, actions_of
from .records import Rules
from .state import State

KEYS = ("action", "actor", "params", "rolls", "choices", "seed", "wait", "overrule")
WAIT = Flag("wait", T("Attendre les joueurs", "Wait for the players"), True)
OVERRULE = Flag("overrule", T("Rejouer la dernière action", "Replay the last action"))


class Played(NamedTuple):
    command: Json
    """Complete, with its seed: sent again, it gives the same dice."""
    arena: Arena[Any, Any]
    pending: Prompt | None


def find(rules: Rules, arena: Arena[Any, Any], action_id: Json, actor: Json) -> tuple[Action, Acting]:
    """An action and its actor, once it is known to be open to them."""
    actions = actions_of(rules)
    if action_id is None:
        raise missing("action", T("Action"))
    if not isinstance(action_id, str) or action_id not in actions:
        raise unknown("action", "unknown_id", action_id, actions)
    action, turn = actions[action_id], arena.scene.acting
    if action.by == "turn" and (turn is None or actor not in (None, turn)):
        raise _not_their_turn(arena)
    acting = Acting(arena, None if action.by == "fight" else fighter_of(arena, turn if actor is None else actor))
    if action.shown and not action.shown(acting):
        text = T(
            "« {action} » est sans objet ici : choisissez une autre action.",
            "“{action}” does not apply here: choose another action.",
        )
        raise InputError("action", FORBIDDEN, text(action=action))
    if action.unless and (reason := action.unless(acting)):
        text = T(
            "« {action} » est impossible ({reason}) : choisissez une autre action.",
            "“{action}” is not possible ({reason}): choose another action.",
        )
        raise InputError("action", FORBIDDEN, text(action=action, reason=reason))
    return action, acting


def fighter_of(arena: Arena[Any, Any], fighter_id: Json, path: str = "actor") -> Any:
    if fighter_id is None:
        raise missing(path, T("Combattant", "Fighter"))
    if not isinstance(fighter_id, str) or fighter_id not in arena.fighters:
        raise unknown(path, "unknown_id", fighter_id, arena.fighters)
    return arena[fighter_id]


def play(state: State, raw: Json) -> Played:
    """Run a command in a fresh arena, as far as it can go without a person."""
    rules = state.rules
    as_object(raw, "command", KEYS)
    rolls = read_rolls(raw.get("rolls", {}), rules.dice)
    choices = read_choices(raw.get("choices", {}), rules.decisions)
    seed = SystemRandom().getrandbits(48) if raw.get("seed") is None else SEED.parse(raw["seed"], "seed")
    patient = WAIT.parse(raw.get("wait", True), "wait")

    def waits(prompt: Prompt) -> bool:
        # A null answer is one that the person leaves to the engine.
        owner = arena.fighters.get(prompt.owner)
        answered = len((rolls if prompt.die else choices).get(prompt.key, ()))
        return bool(patient and owner and owner.played and prompt.nth >= answered)

    arena = state.arena(Table(source(seed), rolls, choices, waits), Log())
    action_id, params = raw.get("action"), raw.get("params")
    if action_id == "auto":
        action_id, params = _automatic(rules, arena)
    action, acting = find(rules, arena, action_id, raw.get("actor"))
    if params is None:
        params = first_draft(action, acting)
    elif action.id in PARTIAL:
        params = first_draft(action, acting) | as_object(params, "params")
    acting = acting._replace(params=action.params.read(params, "params", acting))

    command = {"action": action.id, "actor": acting.me and acting.me.id, "params": action.params.dump(acting.params)}
    command |= {"rolls": rolls, "choices": choices, "seed": seed} | ({} if patient else {"wait": False})
    try:
        perform(rules, action, acting)
    except Waiting as waiting:
        return Played(command, arena, waiting.prompt)
    return Played(command, arena, None)


def replay(state: State, raw: Json, original: Json) -> Played:
    """Play an amended command. An answer kept from the `original` that the new course refuses is asked for again."""
    command = {"seed": original.get("seed")} | as_object(raw, "command", KEYS)
    while True:
        try:
            return play(state, command)
        except InputError as error:
            part, _, key = error.field.partition(".")
            if part not in ("rolls", "choices") or error.position is None:
                raise
            given, kept = command[part][key], original.get(part, {}).get(key, [])
            here = slice(error.position, error.position + 1)
            if not isinstance(given, list) or given[here] != kept[here]:
                raise
            command[part] = command[part] | {key: given[: error.position]}


def _automatic(rules: Rules, arena: Arena[Any, Any]) -> tuple[str, Json]:
    if arena.scene.acting is None:
        raise _not_their_turn(arena)
    me = arena[arena.scene.acting]
    order = rules.automatic(arena, me, rules.target(arena, me))
    return order.action, actions_of(rules)[order.action].params.dump(order.params)


def _not_their_turn(arena: Arena[Any, Any]) -> InputError:
    if arena.scene.acting:
        text = T(
            "C’est au tour de {who} : attendez, ou donnez la main à un autre combattant.",
            "It is {who}’s turn: wait, or give the turn to another fighter.",
        )(who=arena[arena.scene.acting].name)
    elif arena.scene.round:
        text = T("Personne ne peut agir : avancez l’horloge.", "Nobody can act: advance the clock.")
    else:
        text = T("Le combat n’a pas commencé : commencez-le d’abord.", "The fight has not begun: start it first.")
    return InputError("actor", FORBIDDEN, text)
