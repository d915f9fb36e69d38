"""The exact duel: probability flows through pairs of bodies, from unhurt to fallen, each pair visited once."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial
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
Product = tuple[dict[int, float], dict[int, float]]
"""Weights for each side's bodies: the chance of a pair is the product of its two.

While no wound changes what anyone does, the two sides are hurt independently, and one product holds all the pairs.
"""


_flow: Callable[[], Flow] = partial(defaultdict, float)


class Solution(NamedTuple):
    ends: list[float]
    """The chance of each of `chain.ENDS`."""
    rounds: float
    """The mean number of rounds begun. A stalemate counts for those before it sets in."""
    states: int


class Bodies:
    """One fighter's bodies, numbered as they are met."""

    def __init__(self, fighter: Fighter[Any, Any]) -> None:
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


class Harms(NamedTuple):
    """Some exits of a node, and where they lead from each body of the `side` that they harm, once worked out."""

    side: int
    exits: list[Exit]
    steps: dict[int, list[Step]]


class Mutual(NamedTuple):
    """Exits that harm both, and the first side alike. `then` is the other's part, by the stance that the first is left in."""

    stance: Any
    harm: Any
    exits: list[Exit]
    then: dict[Any, Harms]

    def onto(self, stance: Any) -> Harms:
        if stance not in self.then:
            self.then[stance] = Harms(1, [way._replace(stances=(stance, way.stances[1])) for way in self.exits], {})
        return self.then[stance]


class Ways(NamedTuple):
    """A node's ways out of its component."""

    leaks: list[tuple[int, float]]
    on_us: Harms
    on_them: Harms
    mutual: list[Mutual]


def _mass(products: list[Product]) -> float:
    return sum([sum(ours.values()) * sum(theirs.values()) for ours, theirs in products])


def _fewer(products: list[Product]) -> list[Product]:
    """The same chances; with one product for each of the first side's bodies, if that makes fewer."""
    if len(products) <= len({a for ours, _ in products for a in ours}):
        return products
    rows = defaultdict[int, Flow](_flow)
    for ours, theirs in products:
        for a, weight in ours.items():
            row = rows[a]
            for b, mass in theirs.items():
                row[b] += weight * mass
    return [({a: 1.0}, row) for a, row in rows.items()]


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
        grid: defaultdict[int, defaultdict[int, Flow]] = defaultdict(lambda: defaultdict(_flow))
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
                        leaks, on_us, on_them, mutual = ways[node]
                        for other, share in leaks:
                            flow[other] += mass * share
                        if on_them.exits:
                            for hurt, other, share in on_them.steps.get(b) or (yield from self._steps(on_them, b)):
                                row[hurt][other] += mass * share
                        if on_us.exits:
                            for hurt, other, share in on_us.steps.get(a) or (yield from self._steps(on_us, a)):
                                grid[hurt][b][other] += mass * share
                        for both in mutual:
                            for stance, hurt, chance in ours.suffer(both.stance, a, both.harm):
                                rest, below, part = both.onto(stance), grid[hurt], mass * chance
                                for also, other, share in rest.steps.get(b) or (yield from self._steps(rest, b)):
                                    below[also][other] += part * share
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
        first = {self.bodies[0].first: 1.0}
        waiting = {node: [(first, {self.bodies[1].first: chance})] for node, chance in chain.start()}
        table: list[list[float]] = []
        done = 0
        while len(table) < most and (left := sum(map(_mass, waiting.values())) - never) > enough + 1e-12:
            ends = [0.0] * len(ENDS)
            moving, waiting = waiting, defaultdict(list)
            while moving:
                flow: dict[int, list[Product]] = defaultdict(list)
                for node, products in moving.items():
                    if node <= STALEMATE:
                        ends[node] += _mass(products)
                        continue
                    for product in _fewer(products):
                        for other, arrival in self._spread(node, product, enough * 1e-7):
                            (waiting if chain.opens_round[other] else flow)[other].append(arrival)
                        done += len(product[0]) + len(product[1])
                        if done > SLICE:
                            done = 0
                            yield Progress(max(len(table) / most, 1 - left))
                moving = flow
            table.append(ends)
        return table

    def _spread(self, node: int, product: Product, least: float) -> Iterator[tuple[int, Product]]:
        """Where one step takes a product, less the bodies whose chance is below `least`."""
        _, on_us, on_them, mutual = self._ways[node]
        ours, theirs = (
            {body: mass for body, mass in own.items() if mass * other > least}
            for own, other in zip(product, [sum(each.values()) for each in product[::-1]], strict=True)
        )
        if not (ours and theirs):
            return
        # Going on unharmed is counted with one of the sides, so that it makes no product of its own.
        quiet = self.chain.quiet[node]
        for other, bodies in self._moved(on_us, ours, {} if on_them.exits else quiet):
            yield other, (bodies, theirs)
        for other, bodies in self._moved(on_them, theirs, quiet) if on_them.exits else ():
            yield other, (ours, bodies)
        for both in mutual:
            left = defaultdict[Any, Flow](_flow)
            for body, mass in ours.items():
                for stance, hurt, chance in self.bodies[0].suffer(both.stance, body, both.harm):
                    left[stance][hurt] += mass * chance
            for stance, hurts in left.items():
                for other, bodies in self._moved(both.onto(stance), theirs, {}):
                    yield other, (hurts, bodies)

    def _moved(self, harms: Harms, bodies: dict[int, float], quiet: dict[int, float]) -> Iterable[tuple[int, Flow]]:
        """One side's weights, by the node that they come to."""
        moved = defaultdict[int, Flow](_flow)
        for body, mass in bodies.items():
            for other, share in quiet.items():
                moved[other][body] += mass * share
            for hurt, other, share in (
                (harms.steps.get(body) or finish(self._steps(harms, body))) if harms.exits else ()
            ):
                moved[other][hurt] += mass * share
        return moved.items()

    def _check(self, states: int = 0) -> None:
        pairs = len(self.bodies[0].known) * len(self.bodies[1].known)
        if pairs > MAX_PAIRS or states > MAX_STATES:
            raise TooLarge

    def _steps(self, harms: Harms, body: int) -> Work[list[Step]]:
        merged: dict[tuple[int, int], float] = {}
        side, after = harms.side, self.chain.after
        for way in harms.exits:
            for stance, hurt, chance in self.bodies[side].suffer(way.stances[side], body, way.harms[side]):
                for other, share in after(way, (way.stances[0], stance) if side else (stance, way.stances[1])):
                    merged[hurt, other] = merged.get((hurt, other), 0) + way.chance * chance * share
        yield from self._sort_ways()
        steps = harms.steps[body] = [(*key, chance) for key, chance in merged.items()]
        return steps

    def _sort_ways(self) -> Work[None]:
        """With many dice, one node or one body has thousands of harms: so it pauses, and looks at the limits."""
        chain = self.chain
        self._check()
        yield self._progress
        for _ in chain.explore():
            yield self._progress
        for node in range(len(self._ways), len(chain.quiet)):
            first, exits = chain.components[node].first, chain.exits[node]
            mutual = defaultdict(list)
            for way in exits:
                if way.harms[0] is not None and way.harms[1] is not None:
                    mutual[way.stances[0], way.harms[0]].append(way)
            self._ways.append(
                Ways(
                    [(other, chance) for other, chance in chain.quiet[node].items() if other < first],
                    Harms(0, [way for way in exits if way.harms[1] is None], {}),
                    Harms(1, [way for way in exits if way.harms[0] is None], {}),
                    [Mutual(stance, harm, alike, {}) for (stance, harm), alike in mutual.items()],
                )
            )
