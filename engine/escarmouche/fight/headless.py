"""Whole fights played by automatic fighters, through the tracker's own rules but with no history and no log."""

from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

from ..core.table import Table
from ..interface.arena import Arena, Fighter
from ..interface.round import Acting, Order
from ..interface.turns import perform, standing_sides
from .common import actions_of
from .state import State

Tactic = Callable[[Arena[Any, Any], Fighter[Any, Any]], Order]

MAX_ROUNDS = 100


class Ending(NamedTuple):
    standing: set[str]
    """One side for a victory, none if all fell, several for a fight that was stopped."""
    rounds: int
    arena: Arena[Any, Any]


def play_out(state: State, random: Random, tactic: Tactic | None = None, max_rounds: int = MAX_ROUNDS) -> Ending:
    """Play from `state` until at most one side stands. `tactic` gives the acting fighter's legal order."""
    rules, actions = state.rules, actions_of(state.rules)
    arena = state.arena(Table(lambda key, nth: random))
    if not arena.scene.round:
        perform(rules, actions["start"], Acting(arena))
    first = last = arena.scene.round
    while arena.scene.round < first + max_rounds:
        me = arena.fighters.get(arena.scene.acting or "")
        if len(standing_sides(rules, arena)) < 2:
            break
        last = arena.scene.round
        arena.table = Table(lambda key, nth: random)
        if me is None:
            perform(rules, actions["advance"], Acting(arena, None, actions["advance"].params.default))
            continue
        order = tactic(arena, me) if tactic else rules.automatic(arena, me, rules.target(arena, me))
        perform(rules, actions[order.action], Acting(arena, me, order.params))
    return Ending(standing_sides(rules, arena), last - first + 1, arena)
