"""A command, from its JSON to the arena in which it has been played."""

from collections.abc import Sequence
from random import Random, SystemRandom
from typing import Any, NamedTuple

from ..core.answers import MAX_ANSWERS, SEED, read_choices, read_rolls
from ..core.errors import FORBIDDEN, InputError, as_object, missing, too_large, unknown, wrong_type
from ..core.fields import Flag, Integer, Json
from ..core.steps import Log, Rule
from ..core.table import Prompt, Table, Waiting, source
from ..core.text import T, Text, joined
from ..interface.arena import Arena
from ..interface.round import Acting, Action
from ..interface.ruled import RULED
from ..interface.turns import first_draft, go_on, is_over, open_round, perform
from . import circumstances, improvising
from .common import PARTIAL, actions_of
from .conducting import Stage
from .events import Event, witnessed
from .records import Rules
from .state import State

KEYS = ("action", "actor", "params", "rolls", "choices", "seed", "wait", "overrule", "pins", "damage")
WAIT = Flag("wait", T("Attendre les joueurs", "Wait for the players"), True)
DAMAGE = Integer("damage", T("Dommages", "Damage"), 0, 1000, None)
OVERRULE = Flag("overrule", T("Rejouer la dernière action", "Replay the last action"))
_PLAYED = Rule("extra", T("{what}"), "gm", "", "heading")
MAX_EXTRAS = 1000
"""Actions in one `extras`."""


class Played(NamedTuple):
    command: Json
    """Complete, with its seed: sent again, it gives the same dice."""
    arena: Arena[Any, Any]
    pending: Prompt | None
    events: Sequence[Event] = ()
    """What the players may be told."""
    then: Json = None
    """After `extras`, the command that stopped them with its question."""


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


def read_damage(raw: Json, path: str = "damage") -> list[int | None]:
    """What the game master rules for each damage dealt. A null leaves that one to the rules."""
    if not isinstance(raw, list):
        raise wrong_type(path, raw, T("une liste", "a list"))
    if len(raw) > MAX_ANSWERS:
        raise too_large(path, MAX_ANSWERS, T("éléments", "items"))
    return [None if item is None else DAMAGE.parse(item, f"{path}.{nth}") for nth, item in enumerate(raw)]


def play(state: State, raw: Json) -> Played:
    """Run a command in a fresh arena, as far as it can go without a person."""
    rules = state.rules
    as_object(raw, "command", KEYS)
    rolls = read_rolls(raw.get("rolls", {}), rules.dice)
    choices = read_choices(raw.get("choices", {}), rules.decisions)
    seed = SystemRandom().getrandbits(48) if raw.get("seed") is None else SEED.parse(raw["seed"], "seed")
    patient = WAIT.parse(raw.get("wait", True), "wait")
    damage = read_damage(raw.get("damage", []))
    given = {"seed": seed} | ({} if patient else {"wait": False}) | ({"damage": damage} if damage else {})

    if raw.get("action") == "extras":
        return _extras(state, given)

    def waits(prompt: Prompt) -> bool:
        # A null answer is one that the person leaves to the engine.
        owner = arena.fighters.get(prompt.owner)
        answered = len((rolls if prompt.die else choices).get(prompt.key, ()))
        return bool(patient and owner and owner.played and prompt.nth >= answered)

    arena = state.arena(Table(source(seed), rolls, choices, waits), Log())
    arena.table.damage = damage
    action_id, params = raw.get("action"), raw.get("params")
    automatic = action_id in ("auto", "act")
    if arena.scene.ended and (automatic or _is_a_turn(rules, action_id)):
        _resume(rules, arena, seed)
    stage = Stage(rules, arena, not patient)
    if automatic:
        action_id, params = _automatic(stage, seed if action_id == "act" else None)
    action, acting = find(rules, arena, action_id, raw.get("actor"))
    acting, params = stage.drafting(action, acting, params)
    if params is None:
        params = circumstances.opening(rules, action, acting)
    elif automatic:
        params = circumstances.pinned(action, acting, params)
    elif action.id in PARTIAL:
        params = first_draft(action, acting) | as_object(params, "params")
    acting = acting._replace(params=action.params.read(params, "params", acting))

    command = {"action": action.id, "actor": acting.me and acting.me.id, "params": action.params.dump(acting.params)}
    command |= {"rolls": rolls, "choices": choices} | given
    if raw.get("pins") is not None:
        command["pins"] = list(circumstances.PINS.parse(raw["pins"], "pins"))
        action = circumstances.pinning(rules, action, acting, command["pins"])
    try:
        perform(rules, action, acting)
    except Waiting as waiting:
        return Played(command, arena, waiting.prompt)
    for each in arena.table.dealt:
        if each.amount != each.due:
            arena.tell(RULED.text(**each._asdict()))
    stage.undress()
    me = acting.me and arena.fighters.get(acting.me.id)
    if me and me.hidden and (action.scenario or arena.reports):
        arena.put(me._replace(hidden=False))
    improvising.bring_up(rules, arena)
    return Played(command, arena, None, witnessed(state, action, acting))


def _is_a_turn(rules: Rules, action_id: Json) -> bool:
    return any(action.id == action_id and action.by == "turn" for action in rules.actions)


def _resume(rules: Rules, arena: Arena[Any, Any], seed: int | None) -> None:
    """A turn that is played after the end opens one more round, whose own dice nobody is asked for."""
    table, arena.table = arena.table, Table(source(seed))
    open_round(rules, arena, arena.scene.round + 1)
    go_on(rules, arena)
    arena.table = table


def has_extras(rules: Rules, arena: Arena[Any, Any]) -> bool:
    """Whether it is an automatic fighter's turn, in a fight that goes on."""
    return bool(arena.scene.acting and not arena[arena.scene.acting].played and not is_over(rules, arena))


def _extras(state: State, given: Json) -> Played:
    """`act` again and again: up to a played fighter, a question or a reminder, or with nobody played, the round's end."""
    rules, whole, seeds = state.rules, state.arena(log=Log()), Random(given["seed"])
    if not has_extras(rules, whole):
        text = T(
            "Ce n’est pas à un combattant automatique d’agir : choisissez une autre action.",
            "It is not an automatic fighter’s turn: choose another action.",
        )
        raise InputError("action", FORBIDDEN, text)
    awaited = any(me.played and not me.bystander and rules.in_fight(me) for me in whole)
    last_round, events, told, then = state.scene.round + awaited, list[Event](), list[Text](), None
    for _ in range(MAX_EXTRAS):
        damage = given.get("damage", [])[len(whole.table.dealt) :]
        played = play(state, given | {"action": "act", "seed": int(seeds.random() * 2**48), "damage": damage})
        if played.pending and not told:
            return played
        if played.pending:
            then = played.command
            break
        arena, reminders = played.arena, state.scene.reminders
        told.append(joined(arena.summary, ". "))
        whole.log(_PLAYED, what=told[-1])
        whole.log.steps += arena.log.steps
        whole.table.dealt += arena.table.dealt
        whole.suggestions += arena.suggestions
        whole.touched |= arena.touched
        whole.scene, whole.fighters = arena.scene, arena.fighters
        events += played.events
        state = state._replace(scene=arena.scene, fighters=arena.fighters, queue=arena.queue())
        if not has_extras(rules, arena) or arena.scene.round > last_round or arena.scene.reminders != reminders:
            break
    whole.tell(joined(told, "\n"))
    command = {"action": "extras", "actor": None, "params": {}, "rolls": {}, "choices": {}} | given
    return Played(command, whole, None, events, then)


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


def _automatic(stage: Stage, seed: int | None) -> tuple[str, Json]:
    """By the fight's conduct, which may need a `seed`; with none, by the sheet's habits alone."""
    rules, arena = stage.rules, stage.arena
    if arena.scene.acting is None:
        raise _not_their_turn(arena)
    me = arena[arena.scene.acting]
    order = rules.automatic(arena, me, rules.target(arena, me)) if seed is None else stage.order(me, seed)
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
