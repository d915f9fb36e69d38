"""The course of turns and rounds, the same for every game."""

from typing import Any

from ..core.copying import replaced
from ..core.fields import Json
from ..core.forms import settle
from ..core.steps import Rule
from ..core.text import T
from .arena import Arena, Fighter
from .effects import Effect
from .round import Acting, Action, Round
from .timed import ByTurns, aged

ROUND = Rule("round", T("Round {n}"), "page", "", "heading")
TICK = Rule(
    "each_round", T("{who} : {what}, {amount} par round", "{who}: {what}, {amount} each round"), "gm", "", "heading"
)
MAX_TICKS = 100
"""Of one effect, however far the clock is advanced at once."""


def first_draft(action: Action, acting: Acting) -> Json:
    """The parameters that a form starts from, as legal as they can be made."""
    group = action.params
    usual = action.draft(acting) if action.draft else acting.me.remembered.get(action.id) if acting.me else None
    draft = group.dump(group.default if usual is None else usual)
    return settle(lambda raw: group.read(raw, "", acting), draft, group.dump(group.default)).effective


def perform(rules: Round[Any, Any], action: Action, acting: Acting) -> None:
    """Run an action, unchecked, then find who acts, in the next round if need be."""
    arena, before = acting.arena, acting.arena.scene.clock
    spend(rules, action, acting)
    if arena.scene.won and not is_over(rules, arena):
        arena.set_scene(arena.scene._replace(won=0))
    if arena.scene.ended:
        if is_over(rules, arena) or arena.scene.clock != before:
            return
        open_round(rules, arena, arena.scene.round + 1)
    # A round in which nobody could act does not end by itself, or it would at every edit.
    may_end = arena.scene.acting is not None
    if not go_on(rules, arena) and may_end:
        close_round(rules, arena, rules.length(arena.scene))
        if not arena.scene.won and is_over(rules, arena):
            arena.set_scene(arena.scene._replace(won=arena.scene.round))
        open_round(rules, arena, arena.scene.round + 1)
        go_on(rules, arena)


def act(action: Action, acting: Acting) -> None:
    action.run(acting)
    if action.remembers and acting.me:
        remember(acting.arena, acting.me.id, action.id, acting.params)


def spend(rules: Round[Any, Any], action: Action, acting: Acting) -> None:
    """`act`, and if that ends a turn, count it against what lasts some turns."""
    arena, me, _ = acting
    act(action, acting)
    if me and me.modifiers and action.by == "turn" and action.id not in rules.putting_off:
        rank = rules.rank(arena.scene, arena[me.id])
        if rank is None or (arena.turn_over and rank != rules.rank(arena.scene, me)):
            _age(arena, arena[me.id], 0, 1)


def _age(arena: Arena[Any, Any], me: Fighter[Any, Any], rounds: int, turns: int) -> None:
    kept = tuple(
        older
        for each in me.modifiers
        for older in aged([each], turns if isinstance(each, ByTurns) else rounds, arena.log, me.name)
    )
    if kept != me.modifiers:
        arena.put(me._replace(modifiers=kept))


def remember(arena: Arena[Any, Any], fighter_id: str, action_id: str, params: Any) -> None:
    me = arena.fighters.get(fighter_id)
    if me and me.remembered.get(action_id) != params:
        arena.put(replaced(me, {"remembered": {**me.remembered, action_id: params}}))


def go_on(rules: Round[Any, Any], arena: Arena[Any, Any]) -> bool:
    """If the turn is over, give the next. False when nobody is left to act in this round."""
    over = arena.scene.round and (arena.turn_over or arena.scene.acting not in arena.queue())
    found = not over or arena.give_turn(rules.begin_turn)
    arena.turn_over = False
    return found


def pass_time(rules: Round[Any, Any], arena: Arena[Any, Any], seconds: int, rounds: int = 1) -> None:
    """End the round, let `seconds` go by, and begin the round that comes `rounds` later.

    During the preparation only the time passes. So it does once the fight is won, which is then `ended`.
    """
    if arena.scene.ended or is_over(rules, arena):
        close_round(rules, arena, seconds)
        arena.set_scene(replaced(arena.scene, {"acting": None, "ended": True}))
        return
    close_round(rules, arena, seconds)
    if arena.scene.round:
        open_round(rules, arena, arena.scene.round + rounds)


def close_round(rules: Round[Any, Any], arena: Arena[Any, Any], seconds: int) -> None:
    # A turn that the clock cuts short, or that its fighter cannot have, goes by like any other.
    unplayed = [
        me.id
        for me in arena.fighters.values()
        if me.modifiers and (not arena.scene.round or me.bystander or not rules.in_fight(me) or me.id in arena.queue())
    ]
    if arena.scene.round:
        rules.end_round(arena)
    rounds = max(1, seconds // rules.length(arena.scene))
    for key, effect in [(me.id, each) for me in arena.fighters.values() for each in rules.borne(me)]:
        if effect.what.each_round:
            _tick(rules, arena, key, effect.what, min(rounds, effect.left or rounds, MAX_TICKS))
    rules.elapse(arena, seconds)
    for me in [me for me in arena.fighters.values() if me.modifiers or me.pace]:
        if me.pace and arena.scene.round:
            arena.put(me._replace(pace=None))
        _age(arena, arena[me.id], rounds, rounds - 1 + (me.id in unplayed))
    arena.set_scene(replaced(arena.scene, {"clock": arena.scene.clock + seconds}))


def _tick(rules: Round[Any, Any], arena: Arena[Any, Any], fighter_id: str, effect: Effect, rounds: int) -> None:
    """It stops at one who is out, or whom it cannot hurt."""
    for _ in range(rounds):
        if not rules.in_fight(before := arena[fighter_id]):
            return
        arena.log(TICK, who=before.name, what=effect, amount=effect.each_round)
        rules.hurt(arena, before, effect.each_round, effect.label)
        if arena[fighter_id] == before:
            return


def open_round(rules: Round[Any, Any], arena: Arena[Any, Any], number: int) -> None:
    arena.set_scene(replaced(arena.scene, {"round": number, "acting": None, "ended": False}))
    arena.log(ROUND, n=number)
    rules.begin_round(arena)


def standing_sides(rules: Round[Any, Any], arena: Arena[Any, Any]) -> set[str]:
    """Where actions are simultaneous, one who was felled and has yet to strike still counts."""
    in_fight, owed = rules.in_fight, arena.queue() if rules.simultaneous else ()
    sides: set[str] = set()
    for fighter in arena.fighters.values():
        if fighter.side not in sides and not fighter.bystander and (in_fight(fighter) or fighter.id in owed):
            sides.add(fighter.side)
    return sides


def camps(arena: Arena[Any, Any]) -> list[str]:
    """The sides that have a fighter, in joining order."""
    return list(dict.fromkeys([me.side for me in arena.fighters.values() if not me.bystander]))


def is_over(rules: Round[Any, Any], arena: Arena[Any, Any]) -> bool:
    return bool(arena.scene.round) and (left := len(standing_sides(rules, arena))) < 2 and left < len(camps(arena))
