"""One fighter's moves against another: the tracker stages each attack, and the blow's own odds weigh it."""

from functools import cache
from typing import NamedTuple

from ....interface.arena import Scene
from ....interface.round import Acting
from ....interface.tactics import Move, Moves, Weights
from ..model import Defence
from ..round import ROUND, attacks, tolls
from ..round.attacks import Assault
from ..round.tolls import Toll
from .outcomes import outcomes
from .stance import OUT, Stance, Token, opposite, scratch


class Plan:
    """An attack as its fighter means it, whoever meets it."""

    __slots__ = ("params", "who")

    def __init__(self, who: Token, params: Assault) -> None:
        self.who, self.params = who, params


class Striking(NamedTuple):
    """The view of a fighter who attacks."""

    plan: Plan
    penalty: int


class Struck(NamedTuple):
    """An event for the attacker."""

    plan: Plan
    toll: Toll


class DefenderEvent(NamedTuple):
    """The foe's turn has begun, and has cost this, if anything."""

    toll: Toll | None = None


class Staged:
    """A plan against one guard."""

    def __init__(self, scene: Scene, plan: Plan, guard: Token, defence: Defence | None) -> None:
        me, foe, params = plan.who.me, opposite(guard.me), plan.params
        if defence:
            foe, params = foe._replace(sheet=foe.sheet._replace(defence=defence)), params._replace(defence=defence)
        arena = scratch(scene, me, foe)
        ROUND.begin_turn(arena, me)
        self.s = attacks.scenario(Acting(arena, me, params))
        self.plan, self.status, self.outcomes = plan, foe.status, outcomes(self.s)
        self._events = cache(self._event)

    def moves(self, mine: int, theirs: int) -> Weights[Move]:
        return {
            Move(*self._events(each.mishap, each.suppression), each.harm, each.backlash): chance
            for each, chance in self.outcomes.under(mine, theirs).items()
        }

    def _event(self, mishap: str | None, suppression: int | None) -> tuple[Struck, DefenderEvent | None]:
        own = tolls.of_attacker(self.plan.who.me.status.spent, self.s, mishap)
        toll = tolls.of_target(self.status.spent, self.s, suppression)
        met = DefenderEvent(toll) if self.status.hindrances or toll != Toll(self.status.spent, None) else None
        return Struck(self.plan, own), met


def matchup(scene: Scene, defence: Defence | None) -> Moves:
    """`defence` replaces the target's usual one."""
    staged = cache(lambda plan, guard: Staged(scene, plan, guard, defence))

    def moves(view: Striking | Move, guard: Stance) -> Weights[Move]:
        if guard.who is OUT.who:
            return {Move(): 1}
        if isinstance(view, Move):
            return {view._replace(target=DefenderEvent() if guard.who.me.status.hindrances else None): 1}
        return staged(view.plan, guard.who).moves(view.penalty, guard.penalty)

    return moves
