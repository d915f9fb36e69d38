"""A duel as a Markov chain: the nodes that two stances and a moment of the round make, and what follows each.

Bodies are not part of a node. Between two harms they stay as they are, so what happens there is solved once for
every pair of bodies: see `Component`.
"""

from collections.abc import Hashable, Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple, TypeVar

from ..interface.tactics import Fighter, Move, Tactics

V = TypeVar("V")

ATTACKER_WINS, DEFENDER_WINS, BOTH_OUT, STALEMATE = ENDS = range(4)
"""The first nodes are the ways in which a duel ends."""

# Who acts first: one of the two fighters, or both together.
TOGETHER = 2
REST = 2
"""The turn that ends a round."""
LED = 4
"""Once lots are drawn for a tie, an order also holds who won them: LED for the first fighter, twice that for the other."""
MAX_NODES = 60_000
MAX_COMPONENT = 6_000
"""Two magazines that seldom empty together make a long cycle, which must be solved in one go."""


class TooLarge(Exception):
    """The duel has more states than the limits allow."""


class Moment(NamedTuple):
    order: int
    turn: int
    """The first fighter's, the second's, then `REST`."""
    going_on: bool = False
    """In the middle of a series."""


class Exit(NamedTuple):
    """A harm for one fighter or both, and where the duel stands just before they suffer it."""

    harms: tuple[Any, Any]
    stances: tuple[Any, Any]
    moment: Moment
    instead: Moment | None
    """Where a series goes on, unless the harm fells someone."""
    chance: float


class Component(NamedTuple):
    """Nodes found together, and the elimination that turns what enters them into how often each is visited."""

    first: int
    size: int
    forward: list[tuple[int, int, float]]
    backward: list[tuple[int, float, list[tuple[int, float]]]]
    closed: list[int]
    """A fight that reaches one of these goes round for ever with nobody hurt."""


def chances(weights: Mapping[V, float]) -> list[tuple[V, float]]:
    total = sum(weights.values())
    return [(outcome, weight / total) for outcome, weight in weights.items() if weight]


class Chain:
    """Nodes are numbered as they are met. Without a harm, a node leads only to its own component or to earlier ones."""

    def __init__(
        self,
        tactics: Tactics[Any],
        fighters: tuple[Fighter[Any, Any], ...],
        leader: int | None = None,
    ) -> None:
        self.tactics, self.fighters = tactics, fighters
        self._led = 0 if leader is None else LED * (leader + 1)
        moves = fighters[0].against(fighters[1]), fighters[1].against(fighters[0])
        self._moves = [cache(lambda *views, rule=rule: chances(rule(*views))) for rule in moves]
        self._follow = [cache(fighter.follow) for fighter in fighters]
        self._rest = [cache(lambda stance, rest=fighter.rest: chances(rest(stance))) for fighter in fighters]
        self._initiative = [cache(fighter.initiative) for fighter in fighters]
        self._numbers: dict[Hashable, int] = {}
        self._keys: list[Any] = [None] * len(ENDS)
        self._landings: dict[Hashable, list[tuple[int, float]]] = {}
        self.opens_round: list[bool] = [False] * len(ENDS)
        self.quiet: list[dict[int, float]] = [{} for _ in ENDS]
        """Where each node leads when nobody is harmed."""
        self.exits: list[list[Exit]] = [[] for _ in ENDS]
        self.components: list[Component] = [Component(end, 1, [], [], []) for end in ENDS]
        """The component of each node."""

    def start(self) -> list[tuple[int, float]]:
        """The first nodes. Run `explore` before using them."""
        stances = (self.fighters[0].start[0], self.fighters[1].start[0])
        return self._ended(stances) or self._new_round(stances, None)

    def after(self, way: Exit, stances: tuple[Any, Any]) -> list[tuple[int, float]]:
        """The nodes that follow a harm, given the stances that it left. Run `explore` before using them."""
        moment = way.moment
        if way.instead and all(
            harm is None or fighter.standing(stance)
            for harm, fighter, stance in zip(way.harms, self.fighters, stances, strict=True)
        ):
            moment = way.instead
        return self._land(moment, stances)

    def explore(self) -> Iterator[None]:
        """Work out the nodes met since the last run, and all that they lead to without a harm, pausing after each."""
        first = node = len(self.quiet)
        while node < len(self._keys):
            self._expand(*self._keys[node])
            node += 1
            if node > MAX_NODES or node - first > MAX_COMPONENT:
                raise TooLarge
            yield
        if node > first:
            self.components += [self._eliminate(first, node - first)] * (node - first)

    def _node(self, moment: Moment, stances: tuple[Any, Any]) -> int:
        key = (moment, stances)
        node = self._numbers.get(key)
        if node is None:
            node = self._numbers[key] = len(self._keys)
            self._keys.append(key)
            self.opens_round.append(not moment.turn and not moment.going_on)
        return node

    def _ended(self, stances: tuple[Any, Any]) -> list[tuple[int, float]] | None:
        first, second = self.fighters[0].standing(stances[0]), self.fighters[1].standing(stances[1])
        if first and second:
            return None
        return [(ATTACKER_WINS if first else DEFENDER_WINS if second else BOTH_OUT, 1.0)]

    def _actor(self, moment: Moment) -> int:
        return (moment.turn + moment.order) % 2

    def _land(self, moment: Moment, stances: tuple[Any, Any]) -> list[tuple[int, float]]:
        found = self._landings.get((moment, stances))
        if found is None:
            found = self._landings[moment, stances] = self._find_landing(moment, stances)
        return found

    def _find_landing(self, moment: Moment, stances: tuple[Any, Any]) -> list[tuple[int, float]]:
        """The next nodes from a moment on, passing over those where nothing can happen."""
        order, turn, _ = moment
        # The second of two who act together strikes even if felled.
        owed = order == TOGETHER and turn % 2 and self.fighters[0].standing(stances[0])
        if not owed and (end := self._ended(stances)):
            return end
        if turn > REST:
            return self._new_round(stances, order)
        if turn == REST:
            rests = [rest(stance) for rest, stance in zip(self._rest, stances, strict=True)]
            if all(len(rest) == 1 and rest[0][0][1] is None for rest in rests):
                return self._land(Moment(order, turn + 1), (rests[0][0][0][0], rests[1][0][0][0]))
        elif not moment.going_on:
            if order == TOGETHER and turn % 2 == 0:
                stances = self._braced(stances)
            actor = self._actor(moment)
            if self.fighters[actor].attacking(stances[actor]) is None:
                return self._land(Moment(order, turn + 1), stances)
        return [(self._node(moment, stances), 1.0)]

    def _braced(self, stances: tuple[Any, Any]) -> tuple[Any, Any]:
        return self.fighters[0].brace(stances[0]), self.fighters[1].brace(stances[1])

    def _new_round(self, stances: tuple[Any, Any], order: int | None) -> list[tuple[int, float]]:
        orders = (
            {order: 1.0}
            if order is not None and self.tactics.initiative_once
            else self._orders(stances, self._led if order is None else order - order % LED)
        )
        return [
            (self._node(Moment(order, 0), self._braced(stances) if order == TOGETHER else stances), chance)
            for order, chance in orders.items()
        ]

    def _orders(self, stances: tuple[Any, Any], led: int) -> dict[int, float]:
        by_lot = (led + led // LED - 1,) if led else (0, 1) if self.tactics.initiative_once else (LED, 2 * LED + 1)
        tied = (TOGETHER,) if self.tactics.ties == "together" else by_lot
        orders: dict[int, float] = {}
        others = chances(self._initiative[1](stances[1]))
        for rank, chance in chances(self._initiative[0](stances[0])):
            for other, share in others:
                firsts = tied if rank == other else (led,) if rank > other else (led + 1,)
                for order in firsts:
                    orders[order] = orders.get(order, 0) + chance * share / len(firsts)
        return orders

    def _expand(self, moment: Moment, stances: tuple[Any, Any]) -> None:
        following = Moment(moment.order, moment.turn + 1)
        quiet: dict[int, float] = {}
        exits: list[Exit] = []
        for harms, after, again, chance in self._rests(stances) if moment.turn == REST else self._acts(moment, stances):
            instead = Moment(moment.order, moment.turn, True) if again else None
            if harms[0] is None and harms[1] is None:
                for node, share in self._land(instead or following, after):
                    quiet[node] = quiet.get(node, 0) + chance * share
            else:
                exits.append(Exit(harms, after, following, instead, chance))
        self.quiet.append(quiet)
        self.exits.append(exits)

    def _rests(self, stances: tuple[Any, Any]) -> list[tuple[Any, Any, bool, float]]:
        return [
            ((harm, other_harm), (stance, other), False, chance * share)
            for (stance, harm), chance in self._rest[0](stances[0])
            for (other, other_harm), share in self._rest[1](stances[1])
        ]

    def _acts(self, moment: Moment, stances: tuple[Any, Any]) -> list[tuple[Any, Any, bool, float]]:
        actor = self._actor(moment)
        own, theirs = stances[actor], stances[1 - actor]
        fighter, foe = self.fighters[actor], self.fighters[1 - actor]
        view = fighter.attacking(own)
        moves = [(Move(), 1.0)] if view is None else self._moves[actor](view, foe.defending(theirs))
        follow, foe_follows, up = self._follow[actor], self._follow[1 - actor], fighter.standing(own)
        found = []
        for (event, their_event, harm, backlash, again), chance in moves:
            mine = own if event is None else follow(own, event)
            other = theirs if their_event is None else foe_follows(theirs, their_event)
            if not up and backlash is not None:
                backlash, again = None, False
            if actor:
                found.append(((harm, backlash), (other, mine), again, chance))
            else:
                found.append(((backlash, harm), (mine, other), again, chance))
        return found

    def _eliminate(self, first: int, size: int) -> Component:
        """Gaussian elimination that only adds (Grassmann, Taksar and Heyman), so that "never" is exactly 0."""
        rows: list[dict[int, float]] = []
        leaving = []
        sources: list[set[int]] = [set() for _ in range(size)]
        for index in range(size):
            quiet = self.quiet[first + index]
            rows.append({node - first: chance for node, chance in quiet.items() if node >= first})
            leaving.append(
                sum([way.chance for way in self.exits[first + index]])
                + sum([chance for node, chance in quiet.items() if node < first])
            )
            for other in rows[index]:
                sources[other].add(index)
        component = Component(first, size, [], [], [])
        for index, row in enumerate(rows):
            row.pop(index, None)
            pivot = leaving[index] + sum(row.values())
            if not pivot:
                component.closed.append(index)
                pivot = leaving[index] = 1.0
            feeders = [(later, rows[later].pop(index) / pivot) for later in sorted(sources[index]) if later > index]
            for later, factor in feeders:
                leaving[later] += factor * leaving[index]
                for other, chance in row.items():
                    rows[later][other] = rows[later].get(other, 0) + factor * chance
                    sources[other].add(later)
            component.forward.extend((index, other, chance / pivot) for other, chance in row.items())
            component.backward.append((index, 1 / pivot, feeders))
        component.backward.reverse()
        return component
