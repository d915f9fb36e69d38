"""The course of turns and rounds, the same for every game."""

from typing import Any

from ..core.steps import Rule
from ..core.text import T
from .arena import Arena
from .round import Acting, Action, Round

ROUND = Rule("round", T("Round {n}"), "page", "", "heading")
EXPIRED = Rule("expired", T("{who} : fin de « {what} »", "{who}: “{what}” ends"), "gm", "", "note")


def perform(rules: Round[Any, Any], action: Action, acting: Acting) -> None:
    """Run an action, unchecked, then find who acts."""
    arena = acting.arena
    action.run(acting)
    me = arena.fighters.get(acting.me.id) if action.remembers and acting.me else None
    if me and me.remembered.get(action.id) != acting.params:
        arena.put(me._replace(remembered={**me.remembered, action.id: acting.params}))
    if arena.scene.round and (arena.turn_over or arena.scene.acting not in arena.queue()):
        # A round in which nobody could act does not end by itself, or it would at every edit.
        may_end = arena.scene.acting is not None
        if not _next_turn(rules, arena) and may_end:
            pass_time(rules, arena, rules.length(arena.scene))
            _next_turn(rules, arena)
    arena.turn_over = False


def pass_time(rules: Round[Any, Any], arena: Arena[Any, Any], seconds: int, rounds: int = 1) -> None:
    """End the round, let `seconds` go by, and begin the round that comes `rounds` later.

    During the preparation, only the time passes.
    """
    if arena.scene.round:
        rules.end_round(arena)
    rules.elapse(arena, seconds)
    _age_modifiers(arena, max(1, seconds // rules.length(arena.scene)))
    arena.set_scene(arena.scene._replace(clock=arena.scene.clock + seconds))
    if arena.scene.round:
        open_round(rules, arena, arena.scene.round + rounds)


def open_round(rules: Round[Any, Any], arena: Arena[Any, Any], number: int) -> None:
    arena.set_scene(arena.scene._replace(round=number, acting=None))
    arena.log(ROUND, n=number)
    rules.begin_round(arena)


def standing_sides(rules: Round[Any, Any], arena: Arena[Any, Any]) -> set[str]:
    """Where actions are simultaneous, one who was felled and has yet to strike still counts."""
    in_fight, owed = rules.in_fight, arena.queue() if rules.simultaneous else ()
    sides: set[str] = set()
    for fighter in arena.fighters.values():
        if fighter.side not in sides and (in_fight(fighter) or fighter.id in owed):
            sides.add(fighter.side)
    return sides


def _next_turn(rules: Round[Any, Any], arena: Arena[Any, Any]) -> bool:
    while queue := arena.queue():
        first = min(queue, key=queue.__getitem__)
        arena.scene = arena.scene._replace(acting=first)
        rules.begin_turn(arena, arena[first])
        if (queue := arena.queue()) and min(queue, key=queue.__getitem__) == first:
            return True
    arena.scene = arena.scene._replace(acting=None)
    return False


def _age_modifiers(arena: Arena[Any, Any], rounds: int) -> None:
    for fighter in arena:
        if any(modifier.rounds for modifier in fighter.modifiers):
            kept = []
            for modifier in fighter.modifiers:
                if modifier.rounds is None:
                    kept.append(modifier)
                elif modifier.rounds > rounds:
                    kept.append(modifier._replace(rounds=modifier.rounds - rounds))
                else:
                    arena.log(EXPIRED, who=fighter.name, what=modifier)
            arena.put(fighter._replace(modifiers=tuple(kept)))
