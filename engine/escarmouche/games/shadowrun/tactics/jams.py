"""An Omega weapon's mishaps, which depend on the same dice as its hits."""

from .. import chances
from ..dice import DICE_PER_HIT, Pool, ones_to_glitch
from ..model import Scenario
from ..resolve import can_jam

# The chance that sixes add more hits than this is lost in a float's rounding.
_FURTHEST = 60


def throws(s: Scenario, pool: Pool) -> dict[tuple[Pool, str | None], float]:
    """The chance of each mishap, with a pool that stands for the hits thrown along with it."""
    if not (can_jam(s) and pool.dice) or pool.way in ("bought", "burn"):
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
