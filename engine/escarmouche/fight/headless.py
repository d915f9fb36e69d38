"""Rounds played by automatic fighters, through the tracker's own rules but with no history and no log."""

from collections.abc import Callable
from random import Random
from typing import Any

from ..core.table import Table
from ..interface.arena import Arena, Fighter
from ..interface.round import Acting, Order
from ..interface.turns import act, close_round, go_on, open_round, standing_sides
from .records import Rules

Orders = Callable[[Arena[Any, Any], Fighter[Any, Any]], Order]


def play_round(rules: Rules, arena: Arena[Any, Any], random: Random, orders: Orders) -> bool:
    """Play what is left of the round, opening it if nobody is acting. False as soon as at most one side stands."""
    arena.table = Table(lambda key, nth: random)
    if arena.scene.acting is None:
        open_round(rules, arena, arena.scene.round + 1)
    while go_on(rules, arena):
        me = arena[arena.scene.acting or ""]
        order = orders(arena, me)
        act(rules.action(order.action), Acting(arena, me, order.params))
        if len(standing_sides(rules, arena)) < 2:
            return False
    close_round(rules, arena, rules.length(arena.scene))
    return len(standing_sides(rules, arena)) > 1
