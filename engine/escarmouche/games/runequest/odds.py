"""Exact odds of an attack action.

A blow of a flurry depends on those before it only through the attacker being exposed, never through the wounds. So the
series is weighed as a few paths, each a set of independent blows, and hit points are never enumerated together: the
chance that every location holds is summed over the ways of sharing a path's blows among the locations.
"""

from collections import defaultdict
from collections.abc import Sequence

from ...core.text import T
from ...interface.game import Chance, Odds, Spread
from . import attributes, wounds
from .branches import Blows, Effects, Harms
from .engagement import Engagement
from .locations import BODY
from .model import Scenario
from .series import ends_the_flurry

SERIOUS = T("Blessure grave ou pire", "Serious wound or worse")
EVENTS = {
    "disarmed": T("Désarme", "Disarms"),
    "weapon_damaged": T("Abîme l’arme", "Damages the weapon"),
    "weapon_broken": T("Brise l’arme", "Breaks the weapon"),
    "grappled": T("Empoigne", "Grapples"),
    "freed": T("Se libère", "Breaks free"),
    "immobilised": T("Immobilise", "Immobilises"),
    "impale": T("Empale", "Impales"),
    "knockback": T("Recul", "Knockback"),
    "give_ground": T("Fait céder du terrain", "Forces back"),
    "cover": T("Dans le couvert", "Into the cover"),
    "riposte": T("Riposte adverse", "Foe may riposte"),
    "exposed": T("S’expose", "Is exposed"),
    "limb_parried": T("Se blesse sur la parade", "Hurt by the parry"),
    "attacker_fumble": T("Échec absolu", "Fumbles"),
}

Weights = dict[int, int]
Path = tuple[int, ...]
"""The blows of a path that may do damage, as sorted indices into `_Paths.kinds`."""
State = bool | None
"""Whether the attacker is exposed, or None once the series has stopped."""
Counts = dict[tuple[State, Effects], int]
Walks = dict[tuple[State, Path], int]
Step = tuple[list[tuple[State, Path, int]], Counts]
_COUNTED = frozenset({"hit", *EVENTS})


def odds(s: Scenario) -> Odds:
    paths = _Paths(Engagement(s))
    total, damage = paths.total, paths.damage()
    points, full = attributes.hit_points(s.defender, s.options), attributes.full_hit_points(s.defender, s.options)
    room = [left - wounds.out_at(place, full[place], s.options) for place, left in enumerate(points)]
    sound = [left + 1 if left >= 0 else max(damage) + 1 for left in points]
    fells = total - paths.holding([max(1, left) for left in room])
    events = [Chance("serious", SERIOUS, total - paths.holding(sound))]
    events += [Chance(key, label, paths.having(key)) for key, label in EVENTS.items()]
    return Odds(
        total,
        paths.having("hit"),
        total - damage.get(0, 0),
        total if min(room) <= 0 else fells,
        [Spread("", T("Dégâts", "Damage"), damage)],
        [event for event in events if event.weight],
        fells=fells,
    )


class _Kind:
    """Some outcomes of a blow: the weight of no damage, and that of each damage on each location."""

    def __init__(self, harms: Harms) -> None:
        self.harmless = harms.get(None, 0)
        self.places: list[Weights] = [{} for _ in BODY]
        self.anywhere: Weights = defaultdict(int, {0: self.harmless})
        for harm, weight in harms.items():
            if harm:
                self.places[harm[0]][harm[1]] = weight
                self.anywhere[harm[1]] += weight


class _Paths:
    def __init__(self, e: Engagement) -> None:
        self._blows = Blows(e)
        self.kinds: list[_Kind] = []
        self._steps: dict[tuple[bool, bool, bool], Step] = {}
        self.total = self._blows.total**e.blows
        start = "exposed" in e.s.attacker.conditions
        paths: Walks = {(start, ()): 1}
        effects: Counts = {(start, frozenset()): 1}
        for nth in range(e.blows):
            wary = not nth and "exposed" in e.s.defender.conditions
            paths, effects = self._advance(paths, effects, nth < e.reactions, wary)
        self.paths: dict[Path, int] = defaultdict(int)
        for (_, path), weight in paths.items():
            self.paths[path] += weight
        self._effects = effects

    def having(self, effect: str) -> int:
        return sum([weight for (_, effects), weight in self._effects.items() if effect in effects])

    def damage(self) -> Weights:
        sums = _Sums([kind.anywhere for kind in self.kinds], None)
        found: Weights = defaultdict(int)
        for path, weight in self.paths.items():
            for amount, share in sums.of(path).items():
                found[amount] += weight * share
        return found

    def holding(self, room: Sequence[int]) -> int:
        """The weight of every location taking less than its `room`."""
        places = [_Sums([kind.places[place] for kind in self.kinds], limit) for place, limit in enumerate(room)]
        found = 0
        for path, weight in self.paths.items():
            # A set of the path's blows is a bit mask. `ways[mask]` weighs its blows all landing harmlessly so far.
            masks = range(1 << len(path))
            subsets = [tuple([kind for bit, kind in enumerate(path) if mask >> bit & 1]) for mask in masks]
            ways = [1]
            for kind in path:
                ways += [share * self.kinds[kind].harmless for share in ways]
            for sums in places:
                here = [sum(sums.of(subset).values()) for subset in subsets]
                ways = [
                    sum([here[part] * ways[mask ^ part] for part in masks if part & mask == part]) for mask in masks
                ]
            found += weight * ways[-1]
        return found

    def _advance(self, paths: Walks, effects: Counts, defended: bool, wary: bool) -> tuple[Walks, Counts]:
        stopped: Step = [(None, (), self._blows.total)], {(None, frozenset()): self._blows.total}
        steps = {state: stopped if state is None else self._step(defended, wary, state) for state, _ in paths}
        further: Walks = defaultdict(int)
        for (state, path), weight in paths.items():
            for then, kind, share in steps[state][0]:
                further[then, tuple(sorted(path + kind))] += weight * share
        told: Counts = defaultdict(int)
        for (state, so_far), weight in effects.items():
            for (then, more), share in steps[state][1].items():
                told[then, so_far | more] += weight * share
        return further, told

    def _step(self, defended: bool, wary: bool, exposed: bool) -> Step:
        """One blow's ways on to the next: with its kind or, if it can do no damage, its weight; then by effects."""
        if (key := (defended, wary, exposed)) not in self._steps:
            merged: dict[State, Harms] = defaultdict(lambda: defaultdict(int))
            told: Counts = defaultdict(int)
            for effects, harms in self._blows.branches(*key).items():
                then = None if ends_the_flurry(effects) else "exposed" in effects
                told[then, effects & _COUNTED] += sum(harms.values())
                for harm, weight in harms.items():
                    merged[then][harm] += weight
            onward: list[tuple[State, Path, int]] = []
            for then, harms in merged.items():
                onward.append((then, (len(self.kinds),), 1) if any(harms) else (then, (), harms[None]))
                self.kinds += [_Kind(harms)] * any(harms)
            self._steps[key] = onward, told
        return self._steps[key]


class _Sums:
    """The weights of the sum of some blows, kept only under `limit`."""

    def __init__(self, kinds: list[Weights], limit: int | None) -> None:
        self._kinds = [sorted(kind.items()) for kind in kinds]
        self._limit = float("inf") if limit is None else limit
        self._known: dict[Path, Weights] = {(): {0: 1}}

    def of(self, path: Path) -> Weights:
        if path not in self._known:
            found: Weights = defaultdict(int)
            for so_far, weight in self.of(path[:-1]).items():
                for amount, share in self._kinds[path[-1]]:
                    if so_far + amount >= self._limit:
                        break
                    found[so_far + amount] += weight * share
            self._known[path] = found
        return self._known[path]
