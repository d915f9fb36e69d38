"""One round of a bout, from the order to the last thing that ticks at its end."""

from collections.abc import Sequence
from typing import Any

from ..interface.arena import Arena
from ..interface.plans import Plans, Tactic
from ..interface.round import Acting, Action
from ..interface.turns import act, close_round, go_on, open_round, standing_sides
from .bout import LOT, Bout

MAX_ACTIONS = 100
"""In one round. No game comes near it: it only bounds what a forged `state` can ask for."""


class Witness:
    """Is told how the round goes. This one notes nothing."""

    def ordered(self) -> None:
        """The order is set."""

    def begins(self, action: Action, acting: Acting, idle: bool) -> None:
        """An `idle` action only passes or waits, and is no turn to show."""

    def ends(self) -> None:
        """That action is over."""


_NOBODY = Witness()


def play_round(
    bout: Bout,
    arena: Arena[Any, Any],
    tactics: Sequence[Tactic],
    leader: str | None,
    witness: Witness = _NOBODY,
    whole: bool = True,
) -> str | None:
    """Play the round of `arena.scene`. `leader` goes first on a tie; it is given back, drawn by lot if need be.

    Unless `whole`, it stops as soon as the fight is over, before the winner has bled any more.
    """
    plans, rules, ids = bout.plans, bout.plans.rules, bout.ids
    bout.declare(arena, tactics)
    open_round(rules, arena, arena.scene.round)
    if leader is None and not rules.simultaneous and arena.tied(*ids):
        leader = ids[arena.table.roll(LOT, ids[0]) - 1]
        arena.prefer({leader: 0})
    witness.ordered()
    for _ in range(MAX_ACTIONS):
        if not go_on(rules, arena):
            break
        side = ids.index(arena.scene.acting or "")
        me, foe = arena[ids[side]], arena[ids[1 - side]]
        alone = not rules.in_fight(foe)
        order = (
            rules.automatic(arena, me, None) if alone else plans.order(arena, me, foe, tactics[side], tactics[1 - side])
        )
        action, acting = rules.action(order.action), Acting(arena, me, order.params)
        witness.begins(action, acting, alone or action.id in plans.idle)
        act(action, acting)
        witness.ends()
        if (
            not (whole or (rules.in_fight(arena[me.id]) and rules.in_fight(arena[foe.id])))
            and len(standing_sides(rules, arena)) < 2
        ):
            return leader
    close_round(rules, arena, rules.length(arena.scene))
    return leader


def leader_of(bout: Bout) -> str | None:
    return min(bout.ids) if bout.drawn else None


def repeated(plans: Plans[Any, Any], tactics: Sequence[Tactic]) -> list[Tactic]:
    """The tactics of the rounds after the first, in a duel: only the attack and the defence come back."""
    return [
        Tactic(each.attack, each.defence, tuple(key for key in each.situation if key not in plans.fleeting))
        for each in tactics
    ]
