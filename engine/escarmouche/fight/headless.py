"""Rounds played by automatic fighters, through the tracker's own rules but with no history and no log."""

from collections.abc import Callable
from random import Random
from typing import Any

from ..core.copying import new
from ..core.table import Unattended
from ..interface.arena import Arena, Fighter
from ..interface.round import Acting, Order
from ..interface.turns import close_round, go_on, open_round, spend, standing_sides
from .records import Rules

Orders = Callable[[Arena[Any, Any], Fighter[Any, Any]], Order]


def play_round(rules: Rules, arena: Arena[Any, Any], random: Random, orders: Orders) -> bool:
    """Play what is left of the round, opening it if nobody is acting. False as soon as at most one side stands."""
    arena.table = Unattended(random)
    if arena.scene.acting is None:
        open_round(rules, arena, arena.scene.round + 1)
    fighters, in_fight, foes = arena.fighters, rules.in_fight, None
    while go_on(rules, arena):
        me = fighters[arena.scene.acting or ""]
        action, params = orders(arena, me)
        spend(rules, rules.action(action), new(Acting, (arena, me, params)))
        # While two of different sides stand, the others need not be looked at.
        if not (foes and in_fight(fighters[foes[0]]) and in_fight(fighters[foes[1]])):
            if len(standing_sides(rules, arena)) < 2:
                return False
            last = [
                *{each.side: key for key, each in fighters.items() if in_fight(each) and not each.bystander}.values()
            ]
            foes = last if len(last) > 1 else None
    close_round(rules, arena, rules.length(arena.scene))
    return len(standing_sides(rules, arena)) > 1
