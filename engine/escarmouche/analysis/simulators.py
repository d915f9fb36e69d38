"""A saved fight made ready to be played many times. The tracker plays it for as long as the cache cannot hold it."""

from collections.abc import Callable, Sequence
from operator import sub
from random import Random
from typing import Any

from ..conduct.nerves import choose_target
from ..conduct.policy import Policy
from ..fight.headless import Orders, play_round
from ..fight.state import State
from ..interface.arena import Arena, Fighter
from ..interface.conduct import USUAL
from ..interface.round import Order
from ..interface.tactics import Entry
from ..interface.timed import ByTurns
from ..interface.turns import standing_sides
from .progress import Progress, Work
from .sampler import MAX_KEPT, MAX_QUIET_ROUNDS, MAX_ROUNDS, Morale, Sampler, Tally
from .settings import Plan
from .transition_cache import Kind

FIGHTERS_PER_BATCH = 160


class Memory:
    """What the simulators of one fight's variations have worked out, under one plan. It changes no result."""

    def __init__(self) -> None:
        self.kinds: dict[tuple[Any, ...], Kind] = {}

    def bound(self) -> None:
        if sum(kind.kept for kind in self.kinds.values()) > 2 * MAX_KEPT:
            for kind in self.kinds.values():
                kind.forget()


def learn(policy: Policy) -> Work[None]:
    """Weighing is slow, and is kept: whoever must not block has it done before a `Simulator` needs it."""
    for members in policy.members.values():
        for me in members:
            if policy.conduct(me).tactics != USUAL:
                policy.drill(me)
                yield Progress(0)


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
        self.policy = policy = plan.policy(state)
        rules, tactics = state.rules, policy.kit.book.tactics
        self.state, self.names, self.ids = state, sides, list(state.fighters)
        self.fighters = {key: policy.dressed(me) for key, me in state.fighters.items()}
        self._table, self._reserve = state.arena().table, policy.kit.reserve
        arena, acting = self._arena(), state.scene.acting
        self.aimed = [foe.id if (foe := rules.sighted(arena, me)) else None for me in arena]
        kinds = self._kinds(tactics.fighter) if tactics.fighter and plan.method != "tracker" else []
        places = [sides.index(me.side) for me in arena]
        settled = state.scene.round or any(me.tie for me in arena)
        precedence = [me.precedence for me in arena] if settled else None
        super().__init__(
            tactics, kinds, places, len(sides), [policy.conduct(me).targeting or "" for me in arena], precedence
        )
        if any(policy.conduct(me).morale != "end" for me in arena):
            self.morale = [*map(self._morale, arena)]
        queue = arena.queue()
        in_order = min(queue, key=queue.__getitem__) == acting if acting in queue else not state.scene.round
        self.cached = bool(kinds and in_order and self._holds(arena))
        self.batch = max(1, FIGHTERS_PER_BATCH // len(places)) if self.cached else 1
        """As many fights as take a few milliseconds."""
        self.opening = self.first_targets([rules.in_fight(me) for me in arena])

    def _morale(self, me: Fighter[Any, Any]) -> Morale:
        policy = self.policy
        breaks = policy.conduct(me).morale == "break"
        leader = policy.leader(me.side) if breaks else None
        return Morale(
            policy.nerve(me), breaks, len(policy.members[me.side]), self.ids.index(leader) if leader else None
        )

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
        """Who is aiming keeps its target. In a fight with a conduct of its own, each starts as the tracker would."""
        usual = super().first_targets(up)
        if self.state.scene.conduct:
            usual = [
                self.ids.index(foe.id) if foe else -1 for foe in map(self.policy.opening, self.state.fighters.values())
            ]
        return [
            self.ids.index(foe) if foe and self.fighters[foe].side != me.side else target
            for me, foe, target in zip(self.fighters.values(), self.aimed, usual, strict=True)
        ]

    def play(self, seed: str, fights: int) -> Tally:
        self._memory.bound()
        if self.cached:
            return super().play(seed, fights)
        random, tally = Random(seed), self.tally()
        self._bound_memory()
        before = [self._reserve(self.fighters[self.ids[n]]) for n in self.watched]
        for _ in range(fights):
            end, rounds, standing, after, fled = self._play_one(random)
            tally.note(end, rounds, standing)
            tally.note_toll(sum(not (standing[n] or n in fled) for n in self.watched), map(sub, before, after), fled)
        return tally

    def _holds(self, arena: Arena[Any, Any]) -> bool:
        """A cache knows nothing of a turn that is put off or lost, nor of what is counted in turns."""
        for me in arena.fighters.values():
            if me.pace or any(isinstance(each, ByTurns) for each in me.modifiers) or not self.policy.settled(arena, me):
                return False
        return self.tactics.holds(self.state.rules, arena)

    def _arena(self) -> Arena[Any, Any]:
        return Arena(self.state.rules.rank, self.state.scene, self.fighters, self._table)

    def _play_one(self, random: Random) -> tuple[int, int, list[bool], list[float], list[int]]:
        """How it ends, in which round, who stands, the reserves of the watched, and who has fled."""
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
                fled = [n for n, state in enumerate(states) if state.stance.fled]
                return end, rounds, [state.up for state in states], [states[n].reserve for n in self.watched], fled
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
            [n for n, me in enumerate(arena) if self.policy.sense.fled(me)],
        )

    def _orders_for(self, targets: list[int], random: Callable[[], float]) -> Orders:
        rules, ids, numbers = self.state.rules, self.ids, {key: index for index, key in enumerate(self.ids)}
        in_fight, sticks, policy = rules.in_fight, self.sticks, self.policy

        def order(arena: Arena[Any, Any], me: Fighter[Any, Any]) -> Order:
            index, fighters = numbers[me.id], arena.fighters
            target = targets[index]
            if target < 0 or not (sticks[index] and in_fight(fighters[ids[target]])):
                foes = [other for other in self.foes[self.sides[index]] if in_fight(fighters[ids[other]])]
                if not foes:
                    return rules.automatic(arena, me, None)
                target = targets[index] = choose_target(
                    self.targeting[index],
                    foes,
                    self.places[index],
                    lambda other: self._reserve(fighters[ids[other]]),
                    random,
                )
            return policy.order(arena, me, fighters[ids[target]])

        return order
