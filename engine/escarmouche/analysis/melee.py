"""Whole fights, sampled from tables that fill in as the fights need them."""

from bisect import bisect
from collections.abc import Callable, Sequence
from operator import itemgetter
from random import Random
from typing import Any, NamedTuple, TypeVar

from ..interface.tactics import Tactics
from .tables import Kind, State, Token

V = TypeVar("V")
Order = list[tuple[int, Sequence[int] | None]]
"""Each turn of a round: who acts, and all who act together with it if it is the first of them, else None."""

MAX_ROUNDS = 2000
MAX_QUIET_ROUNDS = 100
"""A fight in which nobody is harmed for this long is a stalemate."""
MAX_KEPT = 40_000
"""States and tables. Past this they are forgotten, so memory stays bounded however many fights are played."""


class Tally(NamedTuple):
    """`ends` has an entry for each side's victory, then for nobody left standing, then for a stalemate."""

    ends: list[int]
    falls: list[int]
    lengths: dict[int, list[int]]
    """The `ends` by the round in which they came."""

    def add(self, other: "Tally") -> None:
        for mine, theirs in ((self.ends, other.ends), (self.falls, other.falls)):
            mine[:] = map(int.__add__, mine, theirs)
        for rounds, ends in other.lengths.items():
            self.lengths[rounds] = list(map(int.__add__, self.lengths.get(rounds, [0] * len(ends)), ends))


class Melee:
    """`kinds` and `sides` have one entry per fighter, and sides count from 0. See `choose_target` for `targeting`."""

    def __init__(
        self, tactics: Tactics[Any], kinds: Sequence[Kind], sides: Sequence[int], side_count: int, targeting: str
    ) -> None:
        self.tactics, self.kinds, self.sides, self.targeting = tactics, kinds, sides, targeting
        self.side_count = side_count
        self.everyone = range(len(kinds))
        self.foes = [[other for other in self.everyone if sides[other] != side] for side in range(side_count)]
        self.places = [sides[:index].count(sides[index]) for index in self.everyone]
        self._orders: dict[tuple[Token, ...], Order] = {}

    def tally(self) -> Tally:
        return Tally([0] * (self.side_count + 2), [0] * len(self.kinds), {})

    def play(self, seed: str, fights: int) -> Tally:
        """The same seed gives the same fights, whatever was played before."""
        random, tally = Random(seed).random, self.tally()
        if sum(kind.kept for kind in set(self.kinds)) + len(self._orders) * len(self.kinds) > MAX_KEPT:
            self._orders.clear()
            for kind in set(self.kinds):
                kind.forget()
        start = [kind.start for kind in self.kinds]
        standing = [sum(start[i].up for i in self.everyone if self.sides[i] == side) for side in range(self.side_count)]
        foreseen = self.targeting in ("spread", "first")
        targets = [self._target(index, start, random) if foreseen else -1 for index in self.everyone]
        for _ in range(fights):
            states = start.copy()
            end, rounds = self._fight(states, standing.copy(), targets.copy(), random)
            tally.ends[end] += 1
            tally.lengths.setdefault(rounds, [0] * len(tally.ends))[end] += 1
            for index, state in enumerate(states):
                if not state.up:
                    tally.falls[index] += 1
        return tally

    def _fight(
        self, states: list[State], standing: list[int], targets: list[int], random: Callable[[], float]
    ) -> tuple[int, int]:
        """How it ends, and in which round. This is the hot loop, so it calls out only on a table's first use."""
        kinds, sides, once = self.kinds, self.sides, self.tactics.initiative_once
        lost, sticks = self.side_count - 1, self.targeting != "weakest"
        order: Order = []
        owed: Sequence[int] = ()
        quiet, reserves, fell = 0, 0.0, False
        if standing.count(0) >= lost:
            return self._end(standing), 0
        for rounds in range(1, MAX_ROUNDS + 1):
            if not (order and once):
                ranks = tuple([state.rank for state in states])
                order = self._orders.get(ranks) or self._order(ranks, random)
            for index, group in order:
                if group is not None:
                    if fell:
                        if standing.count(0) >= lost:
                            return self._end(standing), rounds
                        fell = False
                    owed = group and [other for other in group if states[other].up]
                    for other in owed:
                        states[other] = states[other].braced or kinds[other].brace(states[other])
                me = states[index]
                was_up = me.up
                if not (was_up or index in owed) or not (view := me.view):
                    continue
                target = targets[index]
                foe = states[target]
                if target < 0 or not (sticks and foe.up):
                    target = targets[index] = self._target(index, states, random)
                    if target < 0:
                        continue
                    foe = states[target]
                while view:
                    thresholds, moves = view.tables.get(foe.guard) or kinds[index].table(view, kinds[target], foe.guard)
                    mine, theirs, again, hurt = moves[bisect(thresholds, random())]
                    if mine:
                        me = me.next.get(mine) or kinds[index].undergo(me, mine, random)
                    if theirs:
                        foe = foe.next.get(theirs) or kinds[target].undergo(foe, theirs, random)
                    view = me.view if again and foe.up and (me.up or not (hurt or was_up)) else None
                states[index] = me
                states[target] = foe
                if not foe.up:
                    standing[sides[target]] -= 1
                    fell = True
                if was_up and not me.up:
                    standing[sides[index]] -= 1
                    fell = True
            if fell and standing.count(0) >= lost:
                return self._end(standing), rounds
            for index, state in enumerate(states):
                if state.up:
                    state = states[index] = state.rested or kinds[index].rest(state, random)
                    if not state.up:
                        standing[sides[index]] -= 1
            if standing.count(0) >= lost:
                return self._end(standing), rounds
            if not rounds % 20:
                before, reserves = reserves, sum([state.reserve + state.up for state in states])
                quiet = quiet + 20 if before == reserves else 0
                if quiet >= MAX_QUIET_ROUNDS:
                    break
        return self.side_count + 1, rounds

    def _end(self, standing: list[int]) -> int:
        return next((side for side, left in enumerate(standing) if left), self.side_count)

    def _order(self, ranks: tuple[Token, ...], random: Callable[[], float]) -> Order:
        """One that owes nothing to chance is kept."""
        by_rank: dict[Any, list[int]] = {}
        sure = True
        for index, rank in enumerate(ranks):
            odds, values = rank.value
            sure = sure and not odds
            by_rank.setdefault(values[bisect(odds, random()) if odds else 0], []).append(index)
        order: Order = []
        for _, group in sorted(by_rank.items(), key=itemgetter(0), reverse=True):
            if len(group) > 1 and self.tactics.ties == "together":
                order += [(index, None if nth else group) for nth, index in enumerate(group)]
                continue
            if len(group) > 1 and self.tactics.ties == "random":
                sure = False
                group.sort(key=lambda _: random())
            order += [(index, ()) for index in group]
        order *= self.tactics.passes
        if sure:
            self._orders[ranks] = order
        return order

    def _target(self, index: int, states: list[State], random: Callable[[], float]) -> int:
        foes = [other for other in self.foes[self.sides[index]] if states[other].up]
        if not foes:
            return -1
        return choose_target(self.targeting, foes, self.places[index], lambda other: states[other].reserve, random)


def choose_target(
    targeting: str, foes: Sequence[V], place: int, reserve: Callable[[V], float], random: Callable[[], float]
) -> V:
    """`foes` are those still standing, in joining order, and `place` is the fighter's own in its side."""
    if targeting == "random":
        return foes[int(random() * len(foes))]
    if targeting == "weakest":
        return min(foes, key=reserve)
    return foes[place % len(foes) if targeting == "spread" else 0]
