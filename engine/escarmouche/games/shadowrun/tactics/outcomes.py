"""All that one attack may do, with its chances: the stages of `exchange`, fed every count of hits."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from .. import chances
from ..dice import DICE_PER_HIT, Pool, ones_to_glitch
from ..exchange import Exchange, Impact, suppression
from ..model import Combatant, Options, Scenario
from ..monitor import Monitor
from ..odds import impacts, sprays
from ..pools import attack_pool, defence_pool
from ..resolve import can_jam

# The chance that sixes give this many hits more than there are dice is lost in a float's rounding.
_FURTHEST = 22

Harm = tuple[int, bool]
"""Boxes, and whether they are strokes."""


class Outcome(NamedTuple):
    mishap: str | None
    suppression: int | None
    harm: Harm | None
    backlash: Harm | None


Law = dict[Outcome, float]


class Outcomes:
    """Of an attack between two who are unhurt, and then under any wound modifiers."""

    def __init__(self, s: Scenario) -> None:
        self.s, self.exchange = s, Exchange(s)
        self.under = cache(self._under)

    def _under(self, mine: int, theirs: int) -> Law:
        s = self.s
        attacker, own_room = _wounded(s.attacker, mine, s.options)
        defender, their_room = _wounded(s.defender, theirs, s.options)
        s = s._replace(attacker=attacker, defender=defender)
        attack, defence = attack_pool(s), defence_pool(s)
        strike, counter = self.exchange.strike, self.exchange.counter
        law: Law = {}
        for (pool, mishap), chance in throws(s, attack).items():
            weighed = list(self._weighed(pool, defence))
            total = sum([weight for *_, weight in weighed])
            for zone, (_, damage, _, backlash), weight in weighed:
                outcome = Outcome(
                    mishap,
                    zone or None,
                    (min(damage, their_room), strike.stun) if damage else None,
                    (min(backlash, own_room), counter.stun) if backlash and counter else None,
                )
                law[outcome] = law.get(outcome, 0) + weight / total * chance
        return law

    def _weighed(self, attack: Pool, defence: Pool) -> Iterator[tuple[int | None, Impact, int]]:
        if self.s.manoeuvre != "suppressive":
            yield from ((None, *each) for each in impacts(self.exchange, attack, defence).items())
            return
        dodges = sprays(self.exchange, defence)
        for hits, fired in enumerate(chances.hits(attack, attack.dice + _FURTHEST)):
            zone = suppression(attack, hits)
            for impact, weight in dodges if fired else ():
                yield zone, Impact() if zone is None else impact, fired * weight


outcomes = lru_cache(maxsize=256)(Outcomes)
"""Duels that differ by one tactic have the others in common."""


def _wounded(who: Combatant, penalty: int, options: Options) -> tuple[Combatant, int]:
    """With the fewest marks that give this penalty; and enough boxes to put out anyone who has it."""
    gauge = who.gauge(options)
    marks = next(Monitor(n) for n in range(gauge.boxes) if gauge.modifier(Monitor(n)) <= penalty)
    room = max(gauge.boxes, gauge.stun_boxes) if gauge.stun_boxes else gauge.unmarked(marks)
    return who._replace(monitor=marks), room


def throws(s: Scenario, pool: Pool) -> dict[tuple[Pool, str | None], float]:
    """The chance of each mishap, with a pool that stands for the hits thrown along with it: the same dice decide both."""
    if not can_jam(s, pool):
        return {(pool, None): 1}
    found: dict[tuple[Pool, str | None], float] = {}
    ones = ones_to_glitch(pool.dice, s.options.recalled)
    for scored, weight in enumerate(chances.binomial(pool.dice, 1, 2)):
        misses = pool.dice - scored
        # A die that is no hit shows a 1 one time in four.
        glitch = sum(chances.binomial(misses, 1, 3)[ones:]) / 4**misses
        law = chances.hits_after(pool, scored, pool.dice + _FURTHEST)
        total = sum(law) * 3**pool.dice
        for hits, count in enumerate(law):
            for mishap, share in ((None, 1 - glitch), ("glitch" if hits else "critical", glitch)):
                if chance := weight * count / total * share:
                    key = Pool(hits * DICE_PER_HIT, "bought"), mishap
                    found[key] = found.get(key, 0) + chance
    return found
