"""The exact law of hits, and of net hits, as whole weights.

Under the rule of six a die that hits starts a run: one hit, then one more with chance 1/6 each time. A run has no
memory, so two opposed runs cancel (5/7) or leave a fresh run to one side (1/7 each). That keeps every figure exact
even when both pools explode. Counts at or past a horizon are gathered on it.
"""

from itertools import accumulate
from math import comb

from .dice import DICE_PER_HIT, Pool

Law = dict[int, int]


def binomial(dice: int, hit: int, miss: int) -> list[int]:
    return [comb(dice, hits) * hit**hits * miss ** (dice - hits) for hits in range(dice + 1)]


def hits(pool: Pool, horizon: int) -> list[int]:
    """The weight of each count, from 0. Only an exploding pool stops at the horizon."""
    if pool.way == "bought":
        return [0] * (pool.dice // DICE_PER_HIT) + [1]
    if pool.way == "reroll":
        return binomial(pool.dice, 5, 4)
    plain = binomial(pool.dice, 1, 2)
    return _run_out(plain, horizon) if pool.way == "exploding" else plain


def hits_after(pool: Pool, scored: int, horizon: int) -> list[int]:
    """Like `hits`, once the pool's own dice have `scored` and before any is thrown again."""
    if pool.way == "reroll":
        return [0] * scored + binomial(pool.dice - scored, 1, 2)
    settled = [0] * scored + [1]
    return _run_out(settled, horizon) if pool.way == "exploding" else settled


def net_hits(attack: Pool, defence: Pool, lowest: int, highest: int) -> Law:
    """The attack's hits less the defence's. An exploding side stops at `lowest` (below 0) or at `highest` (above)."""
    if attack.way == defence.way == "exploding":
        ahead, behind = _race(attack.dice, defence.dice)
        reach = max(highest, -lowest)
        law = {-net: weight * 6 ** (reach + lowest) for net, weight in enumerate(_run_out(behind, -lowest))}
        return law | {net: weight * 6 ** (reach - highest) for net, weight in enumerate(_run_out(ahead, highest))}
    ours, theirs = hits(attack, highest + defence.dice), hits(defence, attack.dice - lowest)
    low = lowest if defence.way == "exploding" else -len(theirs)
    high = highest if attack.way == "exploding" else len(ours)
    law = {}
    for net, weight in enumerate(_product(ours, theirs[::-1]), 1 - len(theirs)):
        if weight:
            gathered = max(low, min(high, net))
            law[gathered] = law.get(gathered, 0) + weight
    return law


def _product(first: list[int], second: list[int]) -> list[int]:
    """The product of two polynomials, as one multiplication of whole numbers."""
    width = (sum(first) * sum(second)).bit_length() // 8 + 1
    left, right = (
        int.from_bytes(b"".join([weight.to_bytes(width, "little") for weight in weights]), "little")
        for weights in (first, second)
    )
    packed = (left * right).to_bytes(width * (len(first) + len(second) - 1), "little")
    return [int.from_bytes(packed[start : start + width], "little") for start in range(0, len(packed), width)]


def _run_out(runs: list[int], horizon: int) -> list[int]:
    """From the weight of each number of runs, that of each number of hits, scaled by 6 to the power of the horizon."""
    # Horner's rule, on weights that are each 6**hits too large.
    law = [0] * horizon
    for weight in reversed(runs):
        law = [weight, *accumulate([5 * before for before in law[:-1]])]
    law = [weight * 6 ** (horizon - count) for count, weight in enumerate(law)]
    return [*law, sum(runs) * 6**horizon - sum(law)]


def _race(attack: int, defence: int) -> tuple[list[int], list[int]]:
    """The weight of each number of runs left to the attack, then to the defence. The tie counts with the attack."""
    ahead, behind = _runs_left(attack, defence), _runs_left(defence, attack)
    return [21 ** (attack + defence) - sum(ahead) - sum(behind), *ahead], [0, *behind]


def _runs_left(ours: int, theirs: int) -> list[int]:
    """The weight, out of 21 for each die, of our keeping 1, 2, … runs.

    With z for each die of ours that misses or is cancelled, one of ours weighs 1 + 2z and one of theirs
    (5 + z) / (7 − z). Differentiating their product gives each coefficient from the three before it.
    """
    weights = [0, 0, 7**ours * 15**theirs]
    for n in range(ours - 1):
        third, second, last = weights[-3:]
        weight = (70 * ours + 12 * theirs - 72 * n) * last + (4 * ours + 24 * theirs - 3 * (n - 1)) * second
        weights.append((weight + 2 * (n - 2 - ours) * third) // (35 * (n + 1)))
    return weights[2 : 2 + ours][::-1]
