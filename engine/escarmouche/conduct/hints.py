"""Habits that are far worse than a fighter's best, and the better ones."""

from functools import lru_cache
from typing import NamedTuple

from ..core.text import T, Text, joined
from ..interface.conduct import SENSIBLE, USUAL
from .options import ATTACK, DEFENCE
from .policy import Anyone, Policy
from .sorts import KEPT, Sort
from .weighing import Habit, Values, best_attack, guards_of, hardest, scenario, table_of

FAR = 2
"""A habit is far worse if another deals this many times its damage, or lets through as many times less."""
WORTH_SAYING = 0.15
"""Of damage, for each attack."""

DEALS = T(
    "« {better} » porterait les dommages moyens de {old} à {new}",
    "“{better}” would raise the mean damage dealt from {old} to {new}",
)
STOPS = T(
    "« {better} » réduirait les dommages moyens subis de {old} à {new}",
    "“{better}” would cut the mean damage taken from {old} to {new}",
)


class Hint(NamedTuple):
    """`values` are for the sheet."""

    values: Values
    label: Text
    why: Text


def better(policy: Policy, me: Anyone) -> Hint | None:
    """For the habits that it plays as its sheet has them. Only what a sheet can say, with the weapon in hand."""
    tactics, sort = policy.conduct(me).tactics, policy.sort(me)
    own = [tactics == USUAL or (tactics == SENSIBLE and stated) for stated in policy.sense.stated(sort.me.sheet)]
    return _better(sort, policy.foes(me.side), *own)


@lru_cache(KEPT)
def _better(me: Sort, foes: tuple[Sort, ...], attack: bool, defence: bool) -> Hint | None:
    found = [*(_attack(me, foes) if attack and foes else ()), *(_defence(me, foes) if defence and foes else ())]
    if not found:
        return None
    values, labels, reasons = zip(*found, strict=True)
    return Hint(sum(values, ()), joined(labels, " / "), joined(reasons, T(" ; ", "; ")))


def far(more: float, less: float) -> bool:
    return more >= FAR * less and more - less >= WORTH_SAYING


def _attack(me: Sort, foes: tuple[Sort, ...]) -> list[Hint]:
    kit, table = me.kit, {habit: row for habit, row in table_of(me, foes).items() if not habit.tactic}
    best = hardest(table)
    new, old = (sum(table[each]) / len(foes) for each in (best, Habit()))
    if not (best.values and far(new, old)):
        return []
    label = kit.book.label(scenario(kit, best.on(kit, me.me), foes[0].me), ATTACK)
    return [Hint(best.values, label, DEALS(better=label, new=round(new, 1), old=round(old, 1)))]


def _defence(me: Sort, foes: tuple[Sort, ...]) -> list[Hint]:
    kit, table = me.kit, guards_of(me, foes)
    best = min(table, key=table.__getitem__)
    new, old = (table[each] / len(foes) for each in (best, Habit()))
    if not far(old, new):
        return []
    threat = best_attack(foes[0], (me,)).on(kit, foes[0].me)
    label = kit.book.label(scenario(kit, threat, best.on(kit, me.me)), DEFENCE)
    return [Hint(best.values, label, STOPS(better=label, new=round(new, 1), old=round(old, 1)))]
