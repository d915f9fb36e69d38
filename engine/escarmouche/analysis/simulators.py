"""A saved fight made ready to be played many times. The tracker plays it for as long as the cache cannot hold it."""

from collections.abc import Callable, Sequence
from operator import sub
from random import Random
from typing import Any, NamedTuple

from ..fight.headless import Orders, play_round
from ..fight.state import State
from ..interface.arena import Arena, Fighter
from ..interface.plans import Tactic
from ..interface.round import Order
from ..interface.tactics import Entry
from ..interface.timed import ByTurns
from ..interface.turns import standing_sides
from ..rounds.bout import plans_of
from .options import Rulebook
from .picking import picked
from .progress import Progress, Work, finish
from .sampler import MAX_KEPT, MAX_QUIET_ROUNDS, MAX_ROUNDS, Sampler, Tally, choose_target
from .transition_cache import Kind

FIGHTERS_PER_BATCH = 160


class Plan(NamedTuple):
    """How everyone fights. The ids are those of `simulation`."""

    tactics: str
    targeting: str
    method: str


class Memory:
    """What the simulators of one fight's variations have worked out, under one plan. It changes no result."""

    def __init__(self) -> None:
        self.picks: dict[tuple[str, ...], Tactic] = {}
        self.kinds: dict[tuple[Any, ...], Kind] = {}

    def learn(self, state: State, plan: Plan) -> Work[dict[str, Tactic]]:
        """The tactic of each sort of fighter. It is slow, so whoever must not block does this before a `Simulator` does."""
        sorts, by_sort = {_sort(me): me for me in state.fighters.values()}, {}
        for sort, me in sorts.items() if plan.tactics != "usual" else ():
            foes = {key: other for key, other in sorts.items() if other.side != me.side and state.rules.in_fight(other)}
            if (sort, *foes) not in self.picks:
                self.picks[sort, *foes] = picked(state, me, list(foes.values()) or [me], plan.tactics == "careful")
                yield Progress(0)
            by_sort[sort] = self.picks[sort, *foes]
        return by_sort

    def bound(self) -> None:
        if sum(kind.kept for kind in self.kinds.values()) > 2 * MAX_KEPT:
            for kind in self.kinds.values():
                kind.forget()


def sides_of(state: State) -> list[str]:
    return list(dict.fromkeys(fighter.side for fighter in state.fighters.values()))


def _sort(fighter: Fighter[Any, Any]) -> str:
    return repr(fighter._replace(id="", sheet=fighter.sheet._replace(name="")))


class Simulator(Sampler):
    """Tallies count the fighters in the order of `state`, and the sides in that of `sides`."""

    def __init__(
        self, state: State, sides: list[str], plan: Plan, watched: Sequence[int] = (), memory: Memory | None = None
    ) -> None:
        self.watched, self._memory = watched, memory or Memory()
        rules, tactics = state.rules, Rulebook(state.rules.game).tactics
        self.state, self.names, self.ids, self.plans = state, sides, list(state.fighters), plans_of(rules.game.id)
        self.fighters, self._table = dict(state.fighters), state.arena().table
        self.picked = [] if plan.tactics == "usual" else self._school(plan)
        self._reserves: dict[str, tuple[Any, float]] = {}
        arena, acting = self._arena(), state.scene.acting
        self.aimed = [foe.id if (foe := rules.sighted(arena, me)) else None for me in arena]
        kinds = self._kinds(tactics.fighter) if tactics.fighter and plan.method != "tracker" else []
        places = [sides.index(me.side) for me in arena]
        settled = state.scene.round or any(me.tie for me in arena)
        precedence = [me.precedence for me in arena] if settled else None
        super().__init__(tactics, kinds, places, len(sides), plan.targeting, precedence)
        queue = arena.queue()
        in_order = min(queue, key=queue.__getitem__) == acting if acting in queue else not state.scene.round
        self.cached = bool(kinds and in_order and self._holds(arena))
        self.batch = max(1, FIGHTERS_PER_BATCH // len(places)) if self.cached else 1
        """As many fights as take a few milliseconds."""
        self.opening = self.first_targets([rules.in_fight(me) for me in arena])

    def _school(self, plan: Plan) -> list[Tactic]:
        state, by_sort = self.state, finish(self._memory.learn(self.state, plan))
        tactics = [by_sort[_sort(me)] for me in state.fighters.values()]
        self.fighters = {
            key: self.plans.school(state.fighters[key], tactic) for key, tactic in zip(self.ids, tactics, strict=True)
        }
        return tactics

    def _kinds(self, make: Callable[[Entry], Any]) -> list[Kind]:
        """Fighters who are alike share their tables."""
        alike, known, scene = dict[str, Kind](), self._memory.kinds, self.state.scene
        for me, aimed in zip(self.fighters.values(), self.aimed, strict=True):
            if (sort := _sort(me)) not in alike:
                foes = sum(other.side != me.side for other in self.fighters.values())
                if (key := (sort, foes == 1, aimed, scene.round, scene.acting)) not in known:
                    known[key] = Kind(make(Entry(me, scene, foes, aimed)), self.state.rules.in_fight(me))
                alike[sort] = known[key]
        return [alike[_sort(me)] for me in self.fighters.values()]

    def first_targets(self, up: Sequence[bool]) -> list[int]:
        """Who is aiming keeps its target."""
        return [
            self.ids.index(foe) if foe and self.fighters[foe].side != me.side else usual
            for me, foe, usual in zip(self.fighters.values(), self.aimed, super().first_targets(up), strict=True)
        ]

    def play(self, seed: str, fights: int) -> Tally:
        self._memory.bound()
        if self.cached:
            return super().play(seed, fights)
        random, tally = Random(seed), self.tally()
        self._bound_memory()
        before = [self._reserve(self.fighters[self.ids[n]]) for n in self.watched]
        for _ in range(fights):
            end, rounds, standing, after = self._play_one(random)
            tally.note(end, rounds, standing)
            tally.note_toll(sum(not standing[n] for n in self.watched), map(sub, before, after))
        return tally

    def _holds(self, arena: Arena[Any, Any]) -> bool:
        """A cache knows nothing of a turn that is put off or lost, nor of what is counted in turns."""
        for me in arena.fighters.values():
            if me.pace or any(isinstance(each, ByTurns) for each in me.modifiers):
                return False
        return self.tactics.holds(self.state.rules, arena)

    def _arena(self) -> Arena[Any, Any]:
        return Arena(self.state.rules.rank, self.state.scene, self.fighters, self._table)

    def _play_one(self, random: Random) -> tuple[int, int, list[bool], list[float]]:
        """How it ends, in which round, who stands, and the reserves of the watched."""
        arena, rules = self._arena(), self.state.rules
        self._lots = []
        if not rules.simultaneous:
            arena.prefer(dict(zip(self.ids, self.drawn(random.random), strict=True)))
        targets = self.opening.copy()
        orders, rounds, quiet = self._orders_for(targets, random.random), 0, 0
        goes_on = len(standing_sides(rules, arena)) > 1
        while goes_on and rounds < MAX_ROUNDS and quiet < MAX_QUIET_ROUNDS:
            if rounds and self.kinds and self._holds(arena):
                states = [
                    kind.state(*kind.fighter.enter(me, self.ids[target] if target >= 0 else None))
                    for kind, me, target in zip(self.kinds, arena, targets, strict=True)
                ]
                end, rounds = self._fight(states, self._standing(states), targets, random.random, rounds)
                return end, rounds, [state.up for state in states], [states[n].reserve for n in self.watched]
            arena.wounded.clear()
            goes_on = play_round(rules, arena, random, orders)
            rounds, quiet = rounds + 1, 0 if arena.wounded else quiet + 1
        left = standing_sides(rules, arena)
        end = self.names.index(min(left)) if len(left) == 1 else self.side_count + bool(left)
        return (
            end,
            rounds,
            [rules.in_fight(me) for me in arena],
            [self._reserve(arena[self.ids[n]]) for n in self.watched],
        )

    def _reserve(self, me: Fighter[Any, Any]) -> float:
        known = self._reserves.get(me.id)
        if known is None or known[0] is not me.sheet:
            known = self._reserves[me.id] = me.sheet, self.tactics.reserve_of(Entry(me, self.state.scene))
        return known[1]

    def _orders_for(self, targets: list[int], random: Callable[[], float]) -> Orders:
        rules, ids, numbers = self.state.rules, self.ids, {key: index for index, key in enumerate(self.ids)}
        in_fight, sticks = rules.in_fight, self.targeting != "weakest"
        # A cache knows habits only, and the tracker must play alike. With none, a picked tactic is played in full.
        tactics = () if self.tactics.fighter else self.picked

        def order(arena: Arena[Any, Any], me: Fighter[Any, Any]) -> Order:
            index, fighters = numbers[me.id], arena.fighters
            target = targets[index]
            if target < 0 or not (sticks and in_fight(fighters[ids[target]])):
                foes = [other for other in self.foes[self.sides[index]] if in_fight(fighters[ids[other]])]
                if not foes:
                    return rules.automatic(arena, me, None)
                target = targets[index] = choose_target(
                    self.targeting, foes, self.places[index], lambda other: self._reserve(fighters[ids[other]]), random
                )
            if tactics:
                return self.plans.order(arena, me, fighters[ids[target]], tactics[index], tactics[target])
            return rules.automatic(arena, me, fighters[ids[target]])

        return order
