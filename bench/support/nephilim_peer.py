"""The peer: Nephilim's blow, series and duel in icepool, for the few rules that the benchmark's scenarios use.

It is written for speed: rolls are grouped into classes, the opposed test is made once for each pair of degrees and
reduced to its few damages before anything is absorbed, and no input is validated.
"""

from functools import cache
from itertools import combinations
from typing import Any, NamedTuple

import icepool  # type: ignore[import-untyped]

Track = tuple[tuple[int, ...], tuple[int, ...]]
"""The free boxes and the free consequences."""
UNHURT: Track = ((1, 2, 3), (2, 4, 6))
OUT: Track = ((-1,), ())
MISS = -1


class Blow(NamedTuple):
    attack: int
    defence: int
    """Both degrees, with no wound and no earlier defence."""
    weapon: int
    armour: int
    parry: int = 2
    magical: int = 0


class Duellist(NamedTuple):
    skill: int
    weapon: int
    magical: int
    armour: int


@cache
def classes(degree: int) -> Any:
    """(succeeds, critical, margin)"""

    def read(roll: int) -> tuple[bool, bool, int]:
        if roll > degree * 10 or roll == 100:
            return False, False, 0
        return True, roll % 11 == 0, roll // 10 + max(0, degree - 10)

    return icepool.d100.map(read)


@cache
def damages(blow: Blow) -> Any:
    """(physical, magical), each MISS on a miss."""

    def strike(attack: tuple[bool, bool, int], defence: tuple[bool, bool, int]) -> tuple[int, int]:
        if not attack[0]:
            return MISS, MISS
        bonus = max(0, attack[2] - 10) - max(0, defence[2] - 10) - (blow.parry if defence >= attack else 0)
        struck = max(0, blow.weapon * (1 + attack[1]) + bonus)
        physical = max(struck - blow.armour, int(struck > 0 and blow.weapon >= 2))
        return physical, max(0, blow.magical * (1 + attack[1]) + bonus) if blow.magical else 0

    return icepool.map(strike, classes(max(0, blow.attack)), classes(max(0, blow.defence)), star=False)


@cache
def absorb(track: Track, damage: int) -> Track:
    if damage <= 0:
        return track
    boxes, free = track
    ways = [
        (sum(taken), box, -len(taken), taken)
        for count in range(len(free) + 1)
        for taken in combinations(free, count)
        for box in (0, *boxes)
        if box + sum(taken) >= damage
    ]
    if not ways:
        return OUT
    _, box, _, taken = min(ways)
    return tuple(other for other in boxes if other != box), tuple(other for other in free if other not in taken)


def penalty(track: Track) -> int:
    return 12 - sum(track[1])


def series(blow: Blow, penalties: tuple[int, ...]) -> dict[str, Any]:
    """Blows at each of `penalties`, each defended and absorbed on its own. The defender has no Approche."""

    def strike(state: tuple[Track, int, int], malus: int) -> Any:
        track, defences, total = state
        if track == OUT:
            return state
        defence = max(0, blow.defence - penalty(track)) - 2 * defences
        return damages(blow._replace(attack=blow.attack + malus, defence=max(0, defence))).map(
            lambda dealt: state if dealt[0] == MISS else (absorb(track, dealt[0]), defences + 1, total + dealt[0]),
            star=False,
        )

    die = icepool.Die([(UNHURT, 0, 0)])
    for malus in penalties:
        die = die.map(lambda state, malus=malus: strike(state, malus), star=False)
    total = die.marginals[2]
    return {
        "hit": die.marginals[1].probability(">", 0),
        "out": die.marginals[0].probability(OUT),
        "damage": dict(zip(total.outcomes(), total.probabilities(), strict=True)),
    }


def duel(first: Duellist, second: Duellist) -> float:
    """The chance that `first`, who has the initiative, wins. Both attack in the standard way and parry."""
    Health = tuple[Track, Track]
    fallen = (OUT, OUT)

    @cache
    def struck(who: Duellist, hurt: int, foe: Duellist, health: Health) -> Any:
        def suffer(dealt: tuple[int, int]) -> Health:
            after = absorb(health[0], dealt[0]), absorb(health[1], dealt[1])
            return fallen if OUT in after else after

        degrees = max(0, who.skill - hurt), max(0, foe.skill - penalty(health[0]))
        return damages(Blow(*degrees, who.weapon, foe.armour, 2, who.magical)).map(suffer, star=False)

    def turn(state: tuple[int, Health, Health]) -> Any:
        actor, ours, theirs = state
        if actor < 0:
            return state
        if actor:
            hit = struck(second, penalty(theirs[0]), first, ours)
            return hit.map(lambda after: (-2, fallen, fallen) if after == fallen else (0, after, theirs), star=False)
        hit = struck(first, penalty(ours[0]), second, theirs)
        return hit.map(lambda after: (-1, fallen, fallen) if after == fallen else (1, ours, after), star=False)

    end = icepool.Die([(0, (UNHURT, UNHURT), (UNHURT, UNHURT))]).map(turn, star=False, repeat="inf")
    return float(end.marginals[0].probability(-1))


def forget() -> None:
    for cached in (classes, damages, absorb):
        cached.cache_clear()
