"""An automatic fighter of the tracker, as a cache: each answer comes from running `round/` once, and is then kept.

The rules read of the hit points only whether any are left. So the body has them, the stance is all the rest, and a
turn is played once for every body, by a stand-in who has too many to fall: what it loses is the harm.
"""

from collections import defaultdict
from functools import partial
from typing import Any

from ....core.branches import branches
from ....core.table import Table
from ....interface import turns
from ....interface.arena import Arena as AnyArena
from ....interface.round import Acting, Order
from ....interface.tactics import ROUTED, Entry, Fighter, Move, Moves, Weights
from ....interface.timed import frozen
from .. import health
from ..round import ROUND, attacks, records, turn
from ..round.plans import PLANS
from ..round.records import Arena, Status, in_fight
from ..sheet import MAX_HP
from .sense import SENSE

ME, FOE = "f1", "f2"
_UNHARMED = ((0, 1.0),)


def can_hold(arena: Arena) -> bool:
    """The cache settles the order once and for all, and plays no damage each round: no spell may change that."""
    for me in arena:
        given = [effect for spell in records.arsenal(me.sheet).values() for effect in attacks.effects_of(spell)]
        if any(effect.initiative or effect.each_round for effect in given):
            return False
        if any(each.what.initiative and each.left for each in me.modifiers):
            return False
    return True


class Stance:
    """A stand-in, which is slow to hash. `action` is that of its tactic, until the round ends."""

    __slots__ = ("action", "me")

    def __init__(self, me: records.Fighter, action: str | None) -> None:
        self.me, self.action = me, action


class Duellist(Fighter[Stance, int]):
    def __init__(self, entry: Entry) -> None:
        self.entry, self.tactic = entry, entry.tactic
        self.scene = entry.scene._replace(round=1, acting=None)
        me = entry.carried
        self._down = Stance(records.Fighter(ME, me.side, False, me.sheet._replace(hp=0), Status()), None)
        self.forget()

    def forget(self) -> None:
        self._stances: dict[Any, Stance] = {}
        self._ranks: dict[Any, Weights[Any]] = {}
        me = self.entry.carried
        under_way = self.entry.scene.acting
        self.start = self._stance(me if under_way else turn.renewed(me), self.tactic and self.tactic.action), _life(me)

    def enter(self, me: records.Fighter, target: str | None) -> tuple[Stance, int]:
        return self._stance(turn.renewed(me)), _life(me)

    def standing(self, stance: Stance) -> bool:
        return in_fight(stance.me)

    def routed(self, stance: Stance) -> Stance:
        return self._stance(stance.me, ROUTED)

    def fled(self, stance: Stance) -> bool:
        return SENSE.fled(stance.me)

    def attacking(self, stance: Stance) -> Stance | None:
        return stance if in_fight(stance.me) and stance.me.status.turn != "over" else None

    def reserve(self, body: int) -> float:
        return body

    def suffer(self, stance: Stance, body: int, harm: int) -> Weights[tuple[Stance, int]]:
        left = health.remaining(body, harm)
        return {(stance if left else self._down, left): 1}

    def initiative(self, stance: Stance) -> Weights[Any]:
        me = stance.me

        def run(table: Table) -> tuple[int, ...]:
            arena = self._arena(table, me)
            ROUND.begin_round(arena)
            return tuple([-part for part in turn.place(arena[ME])])

        key = me.status.initiative, frozen(me.modifiers)
        return self._ranks.get(key) or self._ranks.setdefault(key, branches(run))

    def against(self, target: "Duellist") -> Moves:
        return partial(self._turn, target)

    def rest(self, stance: Stance) -> Weights[tuple[Stance, int | None]]:
        me = stance.me
        if in_fight(me):
            me = me._replace(status=me.status._replace(turn="over"))

        def run(table: Table) -> tuple[Stance, int | None]:
            arena = self._arena(table, me)
            turns.close_round(ROUND, arena, ROUND.length(self.scene))
            return self.enter(arena[ME], None)[0], _life(me) - _life(arena[ME]) or None

        return {(stance, None): 1} if stance is self._down else branches(run)

    def _turn(self, target: "Duellist", own: Stance, theirs: Stance) -> Weights[Move]:
        me, foe = own.me, theirs.me._replace(id=FOE)
        orders: dict[Any, Order] = {}

        def run(table: Table) -> tuple[Stance, Stance, int, Any]:
            arena = self._arena(table, me, foe)
            arena.deferred = {}
            ROUND.begin_turn(arena, me)
            while (now := arena[ME]).status.turn != "over":
                key = now.sheet, now.status, arena[FOE].sheet, arena[FOE].status
                order = orders.get(key) or orders.setdefault(key, self._order(arena, own.action, target))
                turns.act(ROUND.action(order.action), Acting(arena, now, order.params))
            [damage] = arena.deferred.get(FOE, [_UNHARMED])
            # Nobody is given two turns in a round, so having had this one need not make another stance.
            after = self._stance(turn.renewed(now) if in_fight(now) else now, own.action)
            return after, target._stance(arena[FOE], theirs.action), MAX_HP - _life(now), damage

        moves: dict[Move, float] = defaultdict(float)
        for (after, struck, lost, damage), chance in branches(run).items():
            events = None if after is own else after, None if struck is theirs else struck
            for amount, share in damage:
                moves[Move(*events, amount or None, lost or None)] += chance * share
        return moves

    def _order(self, arena: Arena, action: str | None, target: "Duellist") -> Order:
        me, foe = arena[ME], arena[FOE]
        if self.tactic and target.tactic and in_fight(foe):
            return PLANS.order(arena, me, foe, self.tactic._replace(action=action), target.tactic)
        flight = SENSE.flight(Acting(arena, me), foe) if action == ROUTED else None
        return flight or ROUND.automatic(arena, me, foe if in_fight(foe) else None)

    def _arena(self, table: Table, *fighters: records.Fighter) -> Arena:
        return AnyArena(ROUND.rank, self.scene, {me.id: me for me in fighters}, table)

    def _stance(self, me: records.Fighter, action: str | None = None) -> Stance:
        """Of its last attack, only what the next takes up again is kept; and of its last turn, not what it spent."""
        if me.sheet.out:
            return self._down
        sheet, status = me.sheet._replace(hp=None, max_hp=MAX_HP, name=""), me.status
        if status.turn != "playing":
            status = status._replace(action_spent=False, bonus_spent=False)
        last = attacks.Strike() if self.tactic else attacks.usual(me, None)
        key = sheet, status, me.modifiers, last, action
        if key not in self._stances:
            stand_in = records.Fighter(ME, me.side, False, sheet, status, me.modifiers, {"attack": last})
            self._stances[key] = Stance(stand_in, action)
        return self._stances[key]


def _life(me: records.Fighter) -> int:
    return me.sheet.life or 0
