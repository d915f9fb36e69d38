"""Whole fights, sampled from tables that fill in as the fights need them."""

from bisect import bisect
from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Any, NamedTuple

from ..conduct.nerves import broken, choose_target
from ..interface.tactics import Tactics
from .transition_cache import Kind, State, Token, may_harm

Order = list[tuple[int, Sequence[int] | None]]
"""Each turn of a round: who acts, and all who act together with it if it is the first of them, else None."""

MAX_ROUNDS = 2000
MAX_QUIET_ROUNDS = 100
"""A fight in which nobody is harmed for this long is a stalemate, unless a blow is seen that could still tell."""
MAX_FORESEEN = 200
"""Pairs of states that are searched for such a blow."""
MAX_KEPT = 40_000
"""States and tables. Past this they are forgotten, so memory stays bounded however many fights are played."""


class Tally(NamedTuple):
    """`ends` has an entry for each side's victory, then for nobody left standing, then for no end.

    A fight with no end was cut if it is noted at `MAX_ROUNDS`. Before that, it is a stalemate.
    """

    ends: list[int]
    falls: list[int]
    lengths: dict[int, list[int]]
    """The `ends` by the round in which they came."""
    losses: list[int]
    """Fights by how many of the watched fighters fell, from none to all."""
    wounded: list[int]
    damage: list[int]
    """For each watched fighter: the fights in which it took damage, and how much in all."""
    fled: list[int]
    """Of each fighter's `falls`, those in which it left on its feet."""

    def note(self, end: int, rounds: int, standing: Iterable[bool]) -> None:
        """One more fight."""
        self.ends[end] += 1
        self.lengths.setdefault(rounds, [0] * len(self.ends))[end] += 1
        for index, up in enumerate(standing):
            if not up:
                self.falls[index] += 1

    def note_toll(self, fallen: int, damage: Iterable[float], fled: Iterable[int]) -> None:
        """What that fight did to the watched fighters, and who fled from it."""
        for index in fled:
            self.fled[index] += 1
        self.losses[fallen] += 1
        for index, amount in enumerate(map(round, damage)):
            if amount > 0:
                self.wounded[index] += 1
                self.damage[index] += amount

    def add(self, other: "Tally") -> None:
        for mine, theirs in zip((*self[:2], *self[3:]), (*other[:2], *other[3:]), strict=True):
            mine[:] = map(int.__add__, mine, theirs)
        for rounds, ends in other.lengths.items():
            self.lengths[rounds] = list(map(int.__add__, self.lengths.get(rounds, [0] * len(ends)), ends))


class Morale(NamedTuple):
    """A fighter flees once its reserve is down to `nerve`, or when a side that `breaks` has. `leader` is its place."""

    nerve: float
    breaks: bool
    members: int
    leader: int | None


class Sampler:
    """`kinds`, `sides` and `targeting` have one entry per fighter, and sides count from 0. See `choose_target`.

    `precedence` orders equal ranks, the lowest first. Without it, lots are drawn for each fight.
    """

    watched: Sequence[int] = ()
    """The fighters whose toll is tallied."""
    morale: Sequence[Morale] = ()
    """Each fighter's, unless all fight to the end."""

    def __init__(
        self,
        tactics: Tactics[Any],
        kinds: Sequence[Kind],
        sides: Sequence[int],
        side_count: int,
        targeting: Sequence[str],
        precedence: Sequence[float] | None = None,
    ) -> None:
        self.precedence, self._lots = precedence, list[float]()
        self.tactics, self.kinds, self.sides, self.targeting = tactics, kinds, sides, targeting
        self.side_count, self.sticks = side_count, [way != "weakest" for way in targeting]
        self.everyone = range(len(sides))
        self.foes = [[other for other in self.everyone if sides[other] != side] for side in range(side_count)]
        self.places = [sides[:index].count(sides[index]) for index in self.everyone]
        self._orders: dict[tuple[Token, ...], Order] = {}
        self._telling: dict[tuple[State, State], bool] = {}

    def tally(self) -> Tally:
        each = [0] * len(self.watched)
        return Tally(
            [0] * (self.side_count + 2), [0] * len(self.sides), {}, [0, *each], each, each.copy(), [0] * len(self.sides)
        )

    def play(self, seed: str, fights: int) -> Tally:
        """The same seed gives the same fights, whatever was played before."""
        random, tally = Random(seed).random, self.tally()
        self._bound_memory()
        start = [kind.start for kind in self.kinds]
        standing, targets = self._standing(start), self.first_targets([state.up for state in start])
        for _ in range(fights):
            states, self._lots = start.copy(), []
            tally.note(*self._fight(states, standing.copy(), targets.copy(), random), [state.up for state in states])
            if (watched := self.watched) or self.morale:
                fled = [n for n, state in enumerate(states) if state.stance.fled]
                fallen = sum([not (states[n].up or n in fled) for n in watched])
                tally.note_toll(fallen, [start[n].reserve - states[n].reserve for n in watched], fled)
        return tally

    def first_targets(self, up: Sequence[bool]) -> list[int]:
        """Whom each goes for as the fight begins; −1 where that is settled only at its turn."""
        foes = [[other for other in self.foes[side] if up[other]] or [-1] for side in self.sides]
        return [
            each[place % len(each)] if way == "spread" else each[0] if way == "first" else -1
            for each, place, way in zip(foes, self.places, self.targeting, strict=True)
        ]

    def _bound_memory(self) -> None:
        if sum(kind.kept for kind in set(self.kinds)) + len(self._orders) * len(self.kinds) > MAX_KEPT:
            self._orders.clear()
            self._telling.clear()
            for kind in set(self.kinds):
                kind.forget()

    def _standing(self, states: list[State]) -> list[int]:
        standing = [0] * self.side_count
        for side, state in zip(self.sides, states, strict=True):
            standing[side] += state.up
        return standing

    def _fight(
        self, states: list[State], standing: list[int], targets: list[int], random: Callable[[], float], done: int = 0
    ) -> tuple[int, int]:
        """How it ends, and in which round, when `done` are over. This is the hot loop, so it calls out only on a table's first use."""
        kinds, sides, once = self.kinds, self.sides, self.tactics.initiative_once
        lost, sticks, morale = self.side_count - 1, self.sticks, self.morale
        order: Order = []
        owed: Sequence[int] = ()
        quiet, reserves, fell = 0, 0.0, False
        if standing.count(0) >= lost:
            return self._end(standing), done
        for rounds in range(done + 1, MAX_ROUNDS + 1):
            if not (order and once):
                ranks = tuple([state.rank for state in states])
                order = self._orders.get(ranks) or self._order(ranks, states, standing, random)
            for index, group in order:
                if group is not None and (fell or group or owed):
                    if fell and standing.count(0) >= lost:
                        return self._end(standing), rounds
                    fell, owed = False, group and [other for other in group if states[other].up]
                    for other in owed:
                        states[other] = states[other].braced or kinds[other].brace(states[other])
                me = states[index]
                if not (view := me.view) or not ((was_up := me.up) or index in owed):
                    continue
                target = targets[index]
                foe = states[target]
                if target < 0 or not (foe.up and sticks[index]):
                    last, target = target, self._target(index, states, random)
                    if target < 0:
                        continue
                    if target != last:
                        targets[index], me = target, me.parted or kinds[index].part(me)
                        view = me.view
                    foe = states[target]
                if morale and was_up:
                    nerve, breaks, members, leader = morale[index]
                    if me.reserve <= nerve or (
                        breaks and broken(standing[sides[index]], members, leader is None or states[leader].up)
                    ):
                        me = me.routed or kinds[index].rout(me)
                        view = me.view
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
                if state.rested is not state and state.up:
                    state = states[index] = state.rested or kinds[index].rest(state, random)
                    if not state.up:
                        standing[sides[index]] -= 1
                        fell = True
            if fell and standing.count(0) >= lost:
                return self._end(standing), rounds
            if not rounds % 20:
                before, reserves = reserves, sum([state.reserve + state.up for state in states])
                quiet = quiet + 20 if before == reserves else 0
                if quiet >= MAX_QUIET_ROUNDS:
                    if not any(self._may_tell(states, index, target) for index, target in enumerate(targets)):
                        return self.side_count + 1, min(rounds, MAX_ROUNDS - 1)
                    quiet = 0
        return self.side_count + 1, MAX_ROUNDS

    def _may_tell(self, states: list[State], index: int, target: int) -> bool:
        """Whether a fighter who has long harmed nobody still might, by a rare roll or once an effect has ended."""
        first = states[index], states[target]
        if target < 0 or not (first[0].up and first[1].up):
            return False
        if first not in self._telling:
            self._telling[first] = may_harm(self.kinds[index], self.kinds[target], first, MAX_FORESEEN)
        return self._telling[first]

    def _end(self, standing: list[int]) -> int:
        """At most one side has anybody left."""
        most = max(standing)
        return standing.index(most) if most else self.side_count

    def _order(
        self, ranks: tuple[Token, ...], states: list[State], standing: list[int], random: Callable[[], float]
    ) -> Order:
        """One that owes nothing to chance is kept."""
        by_rank: dict[Any, list[int]] = {}
        sure = True
        for index, state in enumerate(states):
            odds, values = self.kinds[index].placed(state, standing[self.sides[index]])
            sure = sure and not odds
            by_rank.setdefault(values[bisect(odds, random()) if odds else 0], []).append(index)
        order: Order = []
        for rank in sorted(by_rank, reverse=True):
            group = by_rank[rank]
            if len(group) == 1:
                order.append((group[0], ()))
            elif self.tactics.ties == "together":
                order += [(index, None if nth else group) for nth, index in enumerate(group)]
            else:
                if states[group[0]].up:
                    sure = sure and self.precedence is not None
                    group.sort(key=self.drawn(random).__getitem__)
                order += [(index, ()) for index in group]
        if sure:
            self._orders[ranks] = order
        return order

    def drawn(self, random: Callable[[], float]) -> Sequence[float]:
        """The precedence in this fight."""
        if self.precedence is None and not self._lots:
            self._lots = [random() for _ in self.everyone]
        return self.precedence or self._lots

    def _target(self, index: int, states: list[State], random: Callable[[], float]) -> int:
        foes = [other for other in self.foes[self.sides[index]] if states[other].up]
        if not foes:
            return -1
        return choose_target(
            self.targeting[index], foes, self.places[index], lambda other: states[other].reserve, random
        )
