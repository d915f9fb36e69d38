"""Whether a known spell pays: the fight is taken as a race between the caster's blows and those that it draws."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import islice
from math import inf
from typing import Any, NamedTuple

from ..interface.arena import Fighter
from ..interface.sense import Magic
from .sorts import KEPT, Sort, opposite
from .weighing import HOPELESS, Habit, attacks_of, best_attack, best_defence, damage, hardest

MOST_SPELLS = 12
PAYS = 1.3
"""The race is only an estimate, so a spell must win it by this much."""
USABLE = 0.6
"""The share of a reserve that mean damage must wear down, since wounds seldom fit it exactly."""
LONGEST = 30
"""Rounds. Lasting longer than this is worth no more."""

Threats = list[tuple[Habit, Fighter[Any, Any]]]


class Spellwork(NamedTuple):
    """`attack` is the habit that goes with it. One that is not `renewed` is only worth casting as the fight opens."""

    spell: Any
    attack: Habit
    renewed: bool
    curse: bool = False


@lru_cache(KEPT)
def best_spell(me: Sort, foes: tuple[Sort, ...], crowd: int) -> Spellwork | None:
    """`crowd` is how many foes there are for each of its side."""
    kit, foe = me.kit, foes[0]
    arena = kit.arena(me.me, opposite(foe.me))
    known = [each for each in islice(kit.sense.spells(arena, *arena), MOST_SPELLS) if each.chance]
    if not known:
        return None
    attack, guard = best_attack(me, foes), best_defence(me, foes)
    threats, work = [(best_attack(each, (me,)), each.me) for each in foes], _mean(each.reserve for each in foes)

    def blows(who: Fighter[Any, Any], habit: Habit, facing: Threats = threats) -> tuple[float, float]:
        who = guard.on(kit, habit.on(kit, who))
        deals = _mean(damage(kit, who, its, habit.tactic) for _, its in facing)
        return deals, crowd * _mean(damage(kit, threat.on(kit, its), who, threat.tactic) for threat, its in facing)

    gives, takes = blows(me.me, attack)

    def lead(delay: float, deals: float, bears: float) -> float:
        """How long it lasts, over how long it needs."""
        left = USABLE * me.reserve - delay * takes
        lasts = min(LONGEST, delay + left / bears if bears else inf)
        return lasts / (delay + crowd * USABLE * work / deals) if deals and left > 0 else 0

    def raced(magic: Magic, deals: float, bears: float, reach: float = 1) -> float:
        needed = crowd * USABLE * work / deals if deals else inf
        share = reach * min(1, (magic.rounds or inf) / min(needed, LONGEST))
        return lead(magic.turns / magic.chance, gives + share * (deals - gives), takes + share * (bears - takes))

    def tried(magic: Magic) -> tuple[float, Spellwork]:
        if magic.damage:
            return lead(0, magic.damage * magic.chance / magic.turns, takes), Spellwork(magic.spell, attack, True)
        if magic.victim:
            # It weakens one foe of the crowd, of one sort among them.
            cursed = magic.victim._replace(id=foe.me.id, side=foe.me.side)
            deals, bears = blows(me.me, attack, [(threats[0][0], cursed), *threats[1:]])
            return raced(magic, deals, bears, 1 / crowd), Spellwork(magic.spell, attack, False, True)
        habit = attack._replace(hand=attack.hand if kit.sense.free_hands else None)
        if (deals := blows(magic.caster, habit)[0]) != gives and not kit.sense.stated(me.me.sheet)[0]:
            others = attacks_of(kit, magic.caster, foe.me, habit.hand)
            habit = hardest(
                {each: [damage(kit, each.on(kit, magic.caster), its.me) for its in foes] for each in others}
            )
        deals, bears = blows(magic.caster, habit)
        return raced(magic, deals, bears), Spellwork(magic.spell, habit, gives < HOPELESS * deals)

    score, best = max(map(tried, known), key=lambda pair: pair[0])
    return best if score > PAYS * lead(0, gives, takes) else None


def _mean(values: Iterable[float]) -> float:
    listed = list(values)
    return sum(listed) / len(listed)
