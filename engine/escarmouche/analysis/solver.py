"""The exact duel: probability flows through pairs of bodies, from unhurt to fallen, each pair visited once."""

from collections import defaultdict
from heapq import heappop, heappush
from itertools import islice
from typing import Any, NamedTuple

from ..interface.tactics import Fighter
from .chain import ENDS, STALEMATE, Chain, Exit, TooLarge, chances
from .progress import Progress, Work, finish

MAX_PAIRS = 250_000
"""Of bodies, one for each fighter."""
MAX_RESERVE = 10_000
"""With more hit points than this, finding that the pairs are too many would take seconds."""
MAX_STATES = 1_500_000
FALLEN = 0
"""The number that stands for the body of anyone who is out."""
SLICE = 400

Flow = defaultdict[int, float]
Step = tuple[int, int, float]


class Solution(NamedTuple):
    ends: list[float]
    """The chance of each of `chain.ENDS`."""
    rounds: float
    """The mean number of rounds begun. A stalemate counts for those before it sets in."""
    states: int


class Bodies:
    """One fighter's bodies, numbered as they are met."""

    def __init__(self, fighter: Fighter[Any, Any, Any]) -> None:
        self.fighter = fighter
        self.known: list[Any] = [None]
        self.ranks: list[tuple[float, int]] = [(float("inf"), FALLEN)]
        """Sorts them so that a harm always leads further on."""
        self._numbers: dict[Any, int] = {}
        self._suffered: dict[Any, list[tuple[Any, int, float]]] = {}
        self.first = self._number(fighter.start[1])

    def suffer(self, stance: Any, body: int, harm: Any) -> list[tuple[Any, int, float]]:
        if harm is None:
            return [(stance, body, 1.0)]
        found = self._suffered.get((stance, body, harm))
        if found is None:
            fighter = self.fighter
            found = self._suffered[stance, body, harm] = [
                (after, self._number(hurt) if fighter.standing(after) else FALLEN, chance)
                for (after, hurt), chance in chances(fighter.suffer(stance, self.known[body], harm))
            ]
            for _, hurt, _ in found:
                if self.ranks[hurt][0] <= self.ranks[body][0]:
                    raise AssertionError(f"The harm {harm!r} does not lower the reserve of {self.known[body]!r}.")
        return found

    def _number(self, body: Any) -> int:
        number = self._numbers.get(body)
        if number is None:
            number = self._numbers[body] = len(self.known)
            self.known.append(body)
            self.ranks.append((-self.fighter.reserve(body), number))
        return number


class Ways(NamedTuple):
    """A node's ways out of its component. The harms to one side alone are kept by body, once worked out."""

    leaks: list[tuple[int, float]]
    exits: tuple[list[Exit], list[Exit]]
    steps: tuple[dict[int, list[Step]], dict[int, list[Step]]]
    mutual: list[Exit]


class Solver:
    def __init__(self, chain: Chain) -> None:
        self.chain = chain
        self.bodies = (Bodies(chain.fighters[0]), Bodies(chain.fighters[1]))
        self._ways: list[Ways] = []
        self._progress = Progress(0)

    def solve(self) -> Work[Solution]:
        chain, ways = self.chain, self._ways
        ours, theirs = self.bodies
        if min(fighter.reserve(fighter.start[1]) for fighter in chain.fighters) > MAX_RESERVE:
            raise TooLarge
        components, opens_round = chain.components, chain.opens_round
        grid: defaultdict[int, defaultdict[int, Flow]] = defaultdict(lambda: defaultdict(lambda: defaultdict(float)))
        grid[ours.first][theirs.first].update(chain.start())
        yield from self._sort_ways()
        ends, rounds, states, pause = [0.0] * len(ENDS), 0.0, 0, SLICE
        rows_done = 0
        while grid:
            a = min(grid, key=ours.ranks.__getitem__)
            row = grid.pop(a)
            queue = sorted(theirs.ranks[b] for b in row)
            queued = len(row)
            while queue:
                b = heappop(queue)[1]
                flow = row[b]
                while flow:
                    node = max(flow)
                    if node <= STALEMATE:
                        ends[node] += flow.pop(node)
                        continue
                    first, size, forward, backward, closed = components[node]
                    visits = [flow.pop(node, 0.0) for node in range(first, first + size)]
                    for source, other, share in forward:
                        visits[other] += visits[source] * share
                    for index, scale, feeders in backward:
                        mass = visits[index] * scale
                        for later, share in feeders:
                            mass += visits[later] * share
                        visits[index] = mass
                        if not mass:
                            continue
                        states += 1
                        node = first + index
                        if opens_round[node] and not closed:
                            rounds += mass
                        leaks, (on_us, on_them), (our_steps, their_steps), mutual = ways[node]
                        for other, share in leaks:
                            flow[other] += mass * share
                        if on_them:
                            for hurt, other, share in their_steps.get(b) or (yield from self._steps(node, 1, b)):
                                row[hurt][other] += mass * share
                        if on_us:
                            for hurt, other, share in our_steps.get(a) or (yield from self._steps(node, 0, a)):
                                grid[hurt][b][other] += mass * share
                        if mutual:
                            for hurt, also, other, share in (yield from self._both(mutual, a, b)):
                                grid[hurt][also][other] += mass * share
                    for index in closed:
                        ends[STALEMATE] += visits[index]
                    if states > pause:
                        pause = states + SLICE
                        self._check(states)
                        self._progress = Progress(rows_done / len(ours.known))
                        yield self._progress
                if len(row) > queued:
                    for b in islice(reversed(row), len(row) - queued):
                        heappush(queue, theirs.ranks[b])
                    queued = len(row)
            rows_done += 1
        return Solution(ends, rounds, states)

    def lengths(self, most: int, never: float, enough: float) -> Work[list[list[float]]]:
        """For each round, the chance of each end in it; until `most` rounds, or until `enough` or less can still end."""
        chain = self.chain
        a, b = self.bodies[0].first, self.bodies[1].first
        waiting = {(node, a, b): chance for node, chance in chain.start()}
        table: list[list[float]] = []
        done = 0
        while len(table) < most and (left := sum(waiting.values()) - never) > enough + 1e-12:
            ends = [0.0] * len(ENDS)
            moving, waiting = waiting, defaultdict(float)
            while moving:
                flow: defaultdict[tuple[int, int, int], float] = defaultdict(float)
                for (node, a, b), mass in moving.items():
                    if node <= STALEMATE:
                        ends[node] += mass
                    elif mass > enough * 1e-7:
                        self._spread(node, a, b, mass, flow)
                        done += 1
                        if not done % SLICE:
                            yield Progress(max(len(table) / most, 1 - left))
                moving = {}
                for state, mass in flow.items():
                    if chain.opens_round[state[0]]:
                        waiting[state] += mass
                    else:
                        moving[state] = mass
            table.append(ends)
        return table

    def _spread(self, node: int, a: int, b: int, mass: float, flow: defaultdict[tuple[int, int, int], float]) -> None:
        _, (on_us, on_them), (our_steps, their_steps), mutual = self._ways[node]
        for other, share in self.chain.quiet[node].items():
            flow[other, a, b] += mass * share
        for hurt, other, share in (their_steps.get(b) or finish(self._steps(node, 1, b))) if on_them else ():
            flow[other, a, hurt] += mass * share
        for hurt, other, share in (our_steps.get(a) or finish(self._steps(node, 0, a))) if on_us else ():
            flow[other, hurt, b] += mass * share
        for hurt, also, other, share in finish(self._both(mutual, a, b)) if mutual else ():
            flow[other, hurt, also] += mass * share

    def _check(self, states: int = 0) -> None:
        pairs = len(self.bodies[0].known) * len(self.bodies[1].known)
        if pairs > MAX_PAIRS or states > MAX_STATES:
            raise TooLarge

    def _steps(self, node: int, side: int, body: int) -> Work[list[Step]]:
        """Where a node's harms to one side lead, from one of its bodies."""
        merged: dict[tuple[int, int], float] = {}
        suffer, after = self.bodies[side].suffer, self.chain.after
        for way in self._ways[node].exits[side]:
            for stance, hurt, chance in suffer(way.stances[side], body, way.harms[side]):
                for other, share in after(way, (way.stances[0], stance) if side else (stance, way.stances[1])):
                    merged[hurt, other] = merged.get((hurt, other), 0) + way.chance * chance * share
        yield from self._sort_ways()
        steps = self._ways[node].steps[side][body] = [(*key, chance) for key, chance in merged.items()]
        return steps

    def _both(self, exits: list[Exit], a: int, b: int) -> Work[list[tuple[int, int, int, float]]]:
        found = [
            (hurt, also, node, way.chance * chance * other_chance * share)
            for way in exits
            for stance, hurt, chance in self.bodies[0].suffer(way.stances[0], a, way.harms[0])
            for other, also, other_chance in self.bodies[1].suffer(way.stances[1], b, way.harms[1])
            for node, share in self.chain.after(way, (stance, other))
        ]
        yield from self._sort_ways()
        return found

    def _sort_ways(self) -> Work[None]:
        """With many dice, one node or one body has thousands of harms: so it pauses, and looks at the limits."""
        chain = self.chain
        self._check()
        yield self._progress
        for _ in chain.explore():
            yield self._progress
        for node in range(len(self._ways), len(chain.quiet)):
            first, exits = chain.components[node].first, chain.exits[node]
            self._ways.append(
                Ways(
                    [(other, chance) for other, chance in chain.quiet[node].items() if other < first],
                    ([way for way in exits if way.harms[1] is None], [way for way in exits if way.harms[0] is None]),
                    ({}, {}),
                    [way for way in exits if way.harms[0] is not None and way.harms[1] is not None],
                )
            )
