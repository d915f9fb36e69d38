"""The search for the variations of a fight that give the party a chance near a target.

More opponents, or stronger ones, lower that chance. So each line of variations is bisected, and each variation is
played only until it is clear on which side of the target it lies.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import count
from math import ceil

from ..core.fields import Json
from .crew import Crew, Errand, Key
from .encounters import DISARMED, EXPOSED, TELLING, Encounter, Recipe, Score
from .estimates import Z
from .progress import Progress, Work

TOLERANCE = 0.05
CLOSE = 0.03
"""A confirmed chance this near the target is not worth bettering."""
NEAR = 0.04
"""Likewise, when fights are slow, or when the fight needs no change at all."""
SHORT_BY = 0.015
"""A line is searched for its first variation that comes this near, so that a target of 99 % is not overshot for ever."""
FEWEST = 8
CAUTION = 1.25
"""Widens an interval that is looked at again after each batch, and so has many chances to mislead."""
STALLED = 0.2
"""A variation with this share of fights cut short is no answer."""
MOST_LINES = 14
SEARCH, CONFIRM = 0, 1


def batches(encounter: Encounter) -> Errand:
    """A key is a recipe, then the number of a batch: even ones search, and odd ones confirm."""

    def do(key: Key) -> Work[Json]:
        return list((yield from encounter.play(Recipe(*key[:-1]), key[-1])))

    return do


class Search:
    def __init__(self, encounter: Encounter, target: float, crew: Crew) -> None:
        self.encounter, self.target, self.crew, self._do = encounter, target, crew, batches(encounter)
        self._scores: dict[tuple[Recipe, int], tuple[Score, int]] = {}
        self.confirmed: dict[Recipe, Score] = {}
        self._dead_ends: set[Recipe] = set()
        """Those whose strength never takes the chance across the target, or only to fights with no end."""
        self.slow, self.lines = False, 0

    @property
    def fights(self) -> int:
        return sum(score.fights for score, _ in self._scores.values())

    @property
    def precision(self) -> float:
        """Of a confirmation."""
        return self.encounter.precision or (0.035 if self.slow else 0.02)

    @property
    def budget(self) -> int:
        """The fights that a confirmation takes at worst."""
        return ceil((Z / 2 / self.precision) ** 2)

    def miss(self, score: Score) -> float:
        return round(abs(score.chance - self.target), 12) + _stalls(score)

    def ranked(self) -> list[Recipe]:
        """Those confirmed: the smallest changes that reach the target, then the others by how near they come."""

        def merit(recipe: Recipe) -> tuple[float, ...]:
            miss = self.miss(self.confirmed[recipe])
            close = miss <= (NEAR if recipe == Recipe() else CLOSE)
            return (0, self._size(recipe), miss) if close else (1, miss, self._size(recipe))

        return sorted(self.confirmed, key=merit)

    def run(self) -> Work[None]:
        first = yield from self._sample(Recipe(), SEARCH, lambda score: True)
        self.slow = first.fights == 1
        start = yield from self._sharpen(Recipe())
        if self.miss(start) <= TOLERANCE + start.margin / 2 and (yield from self._confirm(Recipe())) <= NEAR:
            return
        harder = start.chance > self.target
        most = min(self.encounter.room, 40 if self.slow else 150) if harder else self.encounter.count - 1
        counts = [Recipe(more if harder else -more) for more in range(most + 1)]
        by_number = yield from self._bracket(counts, harder)
        near = [recipe for recipe in sorted(by_number, key=self._seen) if recipe.more]
        found = [each for each in near[:1] if self._seen(each) <= TOLERANCE]
        found += yield from self._strengths(Recipe())
        if near and (len(by_number) > 1 or not harder) and self._seen(near[0]) > CLOSE and not (self.slow and found):
            found += yield from self._strengths(near[0])
        for recipe in sorted(found, key=self._size):
            if not (self.slow and self._reached(NEAR)):
                yield from self._settle(recipe)
        for base in self._further(near, harder, blocked=Recipe() in self._dead_ends):
            if self._reached(TOLERANCE if self.slow or self.lines > 6 else NEAR) or self.lines >= MOST_LINES:
                break
            for recipe in (yield from self._strengths(base)):
                yield from self._settle(recipe)
        if not self._reached(TOLERANCE):
            tried = [recipe for recipe, purpose in self._scores if purpose == SEARCH]
            yield from self._confirm(
                min(tried, key=lambda recipe: (round(self._seen(recipe), 2), self._size(recipe))), whole=True
            )

    def _further(self, near: list[Recipe], harder: bool, blocked: bool) -> Iterator[Recipe]:
        """Where else to vary the strength from. When skill has changed nothing, armour or immunity is to blame."""
        encounter, usual = self.encounter, TELLING if harder else EXPOSED
        numbers = dict.fromkeys([*(each.more for each in near if not (harder and blocked)), 1, -1, 2, -2, 3, 4])
        allowed = [more for more in numbers if -encounter.count < more <= encounter.room]
        plain = [Recipe(more) for more in allowed]
        geared = [Recipe(more, gear=gear) for more in (0, *allowed) for gear in (usual, EXPOSED | TELLING)]
        if not harder:
            geared.insert(2, Recipe(1 - encounter.count, gear=EXPOSED | DISARMED))
        yield from (*geared, *plain) if blocked else (*plain, *geared)

    def _reached(self, within: float) -> bool:
        return any(self.miss(score) <= within for score in self.confirmed.values())

    def _seen(self, recipe: Recipe) -> float:
        return self.miss(self.confirmed.get(recipe) or self._scores[recipe, SEARCH][0])

    def _size(self, recipe: Recipe) -> float:
        """One opponent more counts as much as one step for all. Uneven opponents are a bother to run."""
        steps = recipe.steps + recipe.ahead / (self.encounter.count + recipe.more)
        return abs(recipe.more) + abs(steps) + 0.5 * bool(recipe.ahead) + 5 * recipe.gear.bit_count()

    def _strengths(self, base: Recipe) -> Work[list[Recipe]]:
        """The strength of `base` that is worth confirming, if any: whole steps, or else one more for some."""
        self.lines += 1
        harder = (yield from self._side(base, self.target)).chance > self.target
        way, (low, high) = 1 if harder else -1, self.encounter.span
        line = [base._replace(steps=steps) for steps in range(0, (high if harder else low) + way, way)]
        ends = yield from self._bracket(line, harder)
        if len(ends) == 1 or any(_stalls(self._scores[each, SEARCH][0]) for each in ends):
            self._dead_ends.add(base)
        if len(ends) > 1 and min(map(self._seen, ends)) > CLOSE:
            weaker, stronger = ends[::way]
            between = [weaker._replace(ahead=n) for n in range(self.encounter.count + base.more)]
            ends = yield from self._bracket([*between, stronger][::way], harder, gallop=False)
        best = min(ends, key=self._seen)
        return [best] if self._seen(best) <= 2 * TOLERANCE else []

    def _settle(self, recipe: Recipe) -> Work[None]:
        """Confirm it. If fresh dice belie it, give a few opponents one step more or less, and try that."""
        foes, (low, high) = self.encounter.count + recipe.more, self.encounter.span
        for _ in range(3):
            miss = yield from self._confirm(recipe)
            if miss <= (NEAR if self.slow else CLOSE):
                return
            way = 1 if self._scores[recipe, CONFIRM][0].chance > self.target else -1
            steps, ahead = divmod(recipe.steps * foes + recipe.ahead + way * max(1, foes // 4), foes)
            recipe = recipe._replace(steps=steps, ahead=ahead)
            if not low <= steps < high or (recipe, CONFIRM) in self._scores:
                return
            if self.miss((yield from self._sharpen(recipe))) > 2 * TOLERANCE:
                return

    def _bracket(self, line: Sequence[Recipe], harder: bool, gallop: bool = True) -> Work[list[Recipe]]:
        """The two neighbours between which the chance crosses the target, or the last of the line if it never does."""
        goal = self.target + (SHORT_BY if harder else -SHORT_BY)

        def crossed(score: Score) -> bool:
            return _stalls(score) or (score.chance <= goal) == harder

        for _ in range(3):
            low, high = 0, len(line)
            while high - low > 1:
                middle = min(2 * low or 1, high - 1) if gallop and high == len(line) else (low + high) // 2
                low, high = (low, middle) if crossed((yield from self._side(line[middle], goal))) else (middle, high)
            ends, belied = list(line[low : high + 1]), False
            for place, recipe in enumerate(ends, low):
                belied |= crossed((yield from self._sharpen(recipe))) != (place == high) and place > 0
            if not belied or min(map(self._seen, ends)) <= CLOSE:
                break
        return ends

    def _side(self, recipe: Recipe, goal: float) -> Work[Score]:
        return self._probe(recipe, goal, goal, self.budget // 8)

    def _sharpen(self, recipe: Recipe) -> Work[Score]:
        return self._probe(recipe, self.target - TOLERANCE, self.target + TOLERANCE, self.budget // 4)

    def _probe(self, recipe: Recipe, low: float, high: float, most: int) -> Work[Score]:
        """Until the chance is known to lie outside these bounds, or for `most` fights."""
        return self._sample(recipe, SEARCH, lambda score: score.fights >= most or _outside(score, low, high))

    def _confirm(self, recipe: Recipe, whole: bool = False) -> Work[float]:
        """On dice that the search has not seen. Unless `whole`, one that plainly misses is given up."""

        def known(score: Score) -> bool:
            if _stalls(score):
                return score.fights >= 5 * FEWEST
            return score.margin <= self.precision and score.fights >= self.budget / 4

        def hopeless(score: Score) -> bool:
            return score.fights >= self.budget / 8 and _outside(score, self.target - TOLERANCE, self.target + TOLERANCE)

        score = yield from self._sample(recipe, CONFIRM, lambda score: known(score) or (not whole and hopeless(score)))
        if known(score):
            self.confirmed[recipe] = score
        return self.miss(score)

    def _sample(self, recipe: Recipe, purpose: int, enough: Callable[[Score], bool]) -> Work[Score]:
        score, played = self._scores.get((recipe, purpose), (Score(), 0))
        keys = ((*recipe, 2 * batch + purpose) for batch in count(played))
        # Another worker would take longer to fill its cache than this one to play the fights.
        if shared := self.slow:
            self.crew.plan(keys)
        while not (played and enough(score)):
            more = yield from self.crew.take(self._do) if shared else self._do(next(keys))
            score, played = score.plus(more), played + 1
            self._scores[recipe, purpose] = score, played
            yield Progress(0)
        return score


def _stalls(score: Score) -> bool:
    return score.stalled > max(1, STALLED * score.fights)


def _outside(score: Score, low: float, high: float) -> bool:
    least, most = (score.chance + CAUTION * (end - score.chance) for end in score.interval)
    return score.fights >= FEWEST and (most < low or least > high or _stalls(score))
