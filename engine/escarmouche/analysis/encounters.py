"""A fight and its variations: other numbers of opponents, of other strengths, simulated with the same settings."""

from collections.abc import Iterable, Sequence
from functools import lru_cache, partial
from typing import Any, NamedTuple

from ..core.errors import unknown
from ..core.fields import Json
from ..core.text import Text
from ..fight.recasting import Change, described, sorts_of, strength_of
from ..fight.tracker import Fight
from ..interface.round import MAX_FIGHTERS
from .assumed import assumptions
from .crew import Errand
from .estimates import interval
from .progress import Progress, Work
from .settings import SETTINGS, default_tactics, to_keep
from .simulation import read_simulation
from .simulators import Memory
from .tallies import unpacked

EXPOSED, TELLING, DISARMED = 1, 2, 4
KEPT_SIMULATIONS = 25


class Recipe(NamedTuple):
    """So many `more` opponents, all `steps` stronger, and `ahead` of them by one more. `gear` sums the flags above."""

    more: int = 0
    steps: int = 0
    ahead: int = 0
    gear: int = 0


class Score(NamedTuple):
    """The party's. `stalled` counts the fights that were cut short."""

    wins: int = 0
    fights: int = 0
    stalled: int = 0

    def plus(self, other: Iterable[int]) -> "Score":
        return Score(*map(int.__add__, self, other))

    @property
    def chance(self) -> float:
        return self.wins / self.fights

    @property
    def interval(self) -> tuple[float, float]:
        return interval(self.wins, self.fights)

    @property
    def margin(self) -> float:
        low, high = self.interval
        return (high - low) / 2


def recast(fight: Fight, changes: Json, history: bool = False, conduct: Json = None) -> Fight:
    """A copy of the fight with these changes. The seed gives newcomers the same initiative each time."""
    copy = Fight.load(fight.save(history), fight.lang)
    if changes != [] or conduct is not None:
        copy.send(recast_command(changes, conduct))
    return copy


def recast_command(changes: Json, conduct: Json = None) -> Json:
    params = {"changes": changes} | ({} if conduct is None else {"conduct": conduct})
    return {"action": "recast", "params": params, "wait": False, "seed": 0}


class Encounter:
    """`request` has the `fight`, the settings of a simulation, and the caller's `own` keys."""

    def __init__(self, request: dict[str, Json], own: Sequence[str] = ()) -> None:
        known = ["fight", *own, *(key for key in SETTINGS.fields if key not in ("fights", "balance"))]
        for key in request:
            if key not in known:
                raise unknown(str(key)[:60], "unknown_key", key, known)
        given = request.get("fight")
        self.fight = given if isinstance(given, Fight) else Fight.load(given)
        chosen = {key: value for key, value in request.items() if key not in ("fight", *own) and value is not None}
        chosen = default_tactics(self.fight.state.scene.conduct) | chosen
        read = read_simulation(chosen | {"fight": self.fight, "balance": False}).settings
        self.side, self.seed, self.precision = read.side, read.seed, read.precision
        self.assumptions = partial(assumptions, read.plan.policy(self.fight.state))
        self.conduct = to_keep(self.fight.state, read.plan)
        """What its variations are played by, if the fight is not."""
        self.settings = {key: value for key, value in chosen.items() if key not in ("seed", "precision")}
        self.settings["side"] = self.side
        self.strength = strength_of(self.fight.rules)
        self.sorts = sorts_of(self.fight.rules, self.fight.state.fighters)
        foes = [sort for sort in reversed(self.sorts.values()) if sort.side != self.side]
        self.foes = sorted(foes, key=lambda sort: (-len(sort.members), self.strength.level(sort.sheet)))
        """The minions first: they are the ones who come and go."""
        self.count = sum(len(sort.members) for sort in foes)
        self.room = MAX_FIGHTERS - len(self.fight.state.fighters)
        spans = [self.strength.span(sort.sheet) for sort in foes]
        self.span = min(low for low, _ in spans), max(high for _, high in spans)
        self._memory, self._errand = Memory(), lru_cache(KEPT_SIMULATIONS)(self._prepare)

    def changes(self, recipe: Recipe) -> list[Change]:
        counts, more = [], recipe.more
        for sort in self.foes:
            counts.append(max(0, len(sort.members) + more))
            more -= counts[-1] - len(sort.members)
        weapon = self.strength.feeblest_weapon if recipe.gear & DISARMED else None
        gear = weapon, bool(recipe.gear & EXPOSED), bool(recipe.gear & TELLING)
        found, ahead = [], recipe.ahead
        for sort, count in reversed(list(zip(self.foes, counts, strict=True))):
            first, ahead = min(count, ahead), max(0, ahead - count)
            steps, first = (recipe.steps + 1, 0) if first == count else (recipe.steps, first)
            change = Change(sort.key, None if count == len(sort.members) else count, steps, first, *gear)
            if change != Change(sort.key):
                found.append(change if count else Change(sort.key, 0))
        return found

    def written(self, recipe: Recipe) -> Json:
        return [change.to_json() for change in self.changes(recipe)]

    def label(self, recipe: Recipe) -> Text:
        return described(self.strength, self.sorts, self.changes(recipe))

    def play(self, recipe: Recipe, batch: int) -> Work[Score]:
        """A few milliseconds of fights, which depend only on the seed and on these arguments."""
        do, party = self._errand(recipe)
        yield Progress(0)
        ends = unpacked((yield from do((0, batch)))).ends
        return Score(ends[party], sum(ends), ends[-1])

    def request(self, changes: Json) -> dict[str, Any]:
        """That of the simulation of a variation."""
        return self.settings | {
            "fight": recast(self.fight, changes, conduct=self.conduct),
            "seed": self.seed,
            "balance": False,
        }

    def _prepare(self, recipe: Recipe) -> tuple[Errand, int]:
        simulation = read_simulation(self.request(self.written(recipe)))
        return simulation.errand(self._memory), simulation.sides.index(self.side)
