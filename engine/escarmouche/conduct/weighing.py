"""The attacks and the defences that a sort of fighter could make a habit of, each weighed as the tracker would play it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from ..core.errors import InputError
from ..interface.arena import Fighter
from ..interface.plans import Tactic
from ..interface.round import Acting
from .attack_figures import weigh
from .options import ATTACK, DEFENCE
from .sorts import KEPT, Kit, Sort, opposite

HOPELESS = 0.2
"""An attack cannot hurt a foe, for what it is worth, if it does less than this share of the damage of another."""
BETTER = 1.05
"""By how much a choice must beat the plain habit to replace it."""

Values = tuple[tuple[str, Any], ...]


class Habit(NamedTuple):
    """Some `values` of a sheet, with the weapon in `hand`. `tactic` has what a sheet cannot say of an attack."""

    values: Values = ()
    hand: str | None = None
    tactic: Tactic | None = None
    undefended: bool = False

    def on(self, kit: Kit, me: Fighter[Any, Any]) -> Fighter[Any, Any]:
        me = me._replace(sheet=me.sheet._replace(**dict(self.values))) if self.values else me
        return kit.sense.holding(me, self.hand) if self.hand else me


def scenario(kit: Kit, me: Fighter[Any, Any], foe: Fighter[Any, Any], tactic: Tactic | None = None) -> Any:
    """The attack that one would make on the other."""
    arena, action = kit.arena(me, foe := opposite(foe)), kit.rules.action("attack")
    assert action.draft and action.scenario
    order = tactic and kit.plans.order(arena, me, foe, tactic, tactic)
    params = order.params if order and order.action == "attack" else action.draft(Acting(arena, me))
    return action.scenario(Acting(arena, me, params))


def per_turn(kit: Kit, s: Any) -> float:
    """Mean damage. An attack that is too heavy to weigh counts for nothing, and so is never chosen."""
    try:
        return weigh(kit.book, s).damage * (kit.sense.pace(s) or 1)
    except InputError:
        return 0


def damage(kit: Kit, me: Fighter[Any, Any], foe: Fighter[Any, Any], tactic: Tactic | None = None) -> float:
    return per_turn(kit, scenario(kit, me, foe, tactic))


def ordinary_attacks(kit: Kit, s: Any) -> Iterator[tuple[Any, bool]]:
    """Those that need no preparation, and whether each gives up the defence."""
    plain = kit.book.plain(s, ATTACK)
    for each in kit.book.shortlist(plain, ATTACK):
        prices = kit.book.tactics.attack_prices(plain, each)
        if kit.sense.pace(each) and not any(price.rounds for price in prices):
            yield each, any(price.undefended for price in prices)


def ordinary_defences(kit: Kit, s: Any) -> list[Any]:
    """Those that cost no action and no point, and are no gamble."""
    book, usual = kit.book, kit.sense.usual_prices
    listed = book.shortlist(book.plain(s, DEFENCE), DEFENCE)
    return [each for each in listed if all(price.id in usual for price in book.tactics.defence_prices(each))]


def values(kit: Kit, me: Fighter[Any, Any], tactic: Tactic, keys: Sequence[str]) -> Values:
    sheet = kit.plans.school(me, tactic).sheet
    return tuple((key, getattr(sheet, key)) for key in keys if getattr(sheet, key) != getattr(me.sheet, key))


def attacks_of(kit: Kit, me: Fighter[Any, Any], foe: Fighter[Any, Any], hand: str | None = None) -> list[Habit]:
    """Its own first, then the ordinary ones."""
    book, sense, found = kit.book, kit.sense, [Habit(hand=hand)]
    own = scenario(kit, found[0].on(kit, me), foe)
    for s, undefended in ordinary_attacks(kit, own):
        tactic = Tactic(s.attack, book.group(DEFENCE).default)
        beyond = sense.beyond_habits and book.choice(s, ATTACK) != book.choice(book.plain(own, ATTACK), ATTACK)
        found.append(Habit(values(kit, me, tactic, sense.attack), hand, tactic if beyond else None, undefended))
    return list(dict.fromkeys(found))


@lru_cache(KEPT)
def attacks(me: Sort, hand: str | None) -> list[Habit]:
    """Which are open depends on the attacker alone, so they are listed against its like."""
    return attacks_of(me.kit, me.me, me.me, hand)


@lru_cache(16 * KEPT)
def dealt(me: Sort, habit: Habit, foe: Sort) -> float:
    return damage(me.kit, habit.on(me.kit, me.me), foe.me, habit.tactic)


def hardest(table: dict[Habit, list[float]]) -> Habit:
    """Of the damage of each to each foe: the one that hurts the most foes, then leaves a defence, then deals the most."""
    reach, first = reaches(table), next(iter(table))
    return max(
        table, key=lambda each: (reach[each], not each.undefended, sum(table[each]) * (BETTER if each == first else 1))
    )


def reaches(table: dict[Habit, list[float]]) -> dict[Habit, int]:
    """How many of the foes each can hurt. It takes far more to be worth giving up one's defence."""
    scaled = {habit: [n * (HOPELESS if habit.undefended else 1) for n in row] for habit, row in table.items()}
    most = [max(column) for column in zip(*scaled.values(), strict=True)]
    return {habit: sum(n > HOPELESS * top for n, top in zip(row, most, strict=True)) for habit, row in scaled.items()}


def table_of(me: Sort, foes: Sequence[Sort], hands: Sequence[str | None] = (None,)) -> dict[Habit, list[float]]:
    return {habit: [dealt(me, habit, foe) for foe in foes] for hand in hands for habit in attacks(me, hand)}


@lru_cache(KEPT)
def best_attack(me: Sort, foes: tuple[Sort, ...]) -> Habit:
    """A stated habit stands, and so does a weapon that takes time to change, unless it cannot hurt where another can."""
    sense = me.kit.sense
    first, *others = sense.hands(me.me.sheet)
    spares = [hand for hand in (first, *others) if hand != (me.hand or first)]
    table = table_of(me, foes, [None, *spares])
    reach, stated = reaches(table), sense.stated(me.me.sheet)[0]
    if stated and reach[Habit()] == max(reach.values()):
        return Habit()
    held = {habit: row for habit, row in table.items() if not habit.hand and reach[habit] == max(reach.values())}
    return hardest(table if sense.free_hands or not held else held)


@lru_cache(16 * KEPT)
def taken(me: Sort, habit: Habit, foe: Sort) -> float:
    """From a foe who plays sensibly against it."""
    threat = best_attack(foe, (me,))
    return damage(me.kit, threat.on(me.kit, foe.me), habit.on(me.kit, me.me), threat.tactic)


@lru_cache(KEPT)
def defences(me: Sort, foe: Sort) -> list[Habit]:
    kit, book, threat = me.kit, me.kit.book, best_attack(foe, (me,))
    free = ordinary_defences(kit, scenario(kit, threat.on(kit, foe.me), me.me))
    attack = book.group(ATTACK).default
    return [Habit(values(kit, me.me, Tactic(attack, each.defence), kit.sense.defence)) for each in free]


def guards_of(me: Sort, foes: Sequence[Sort]) -> dict[Habit, float]:
    """The damage that each lets through, its own first."""
    habits = dict.fromkeys([Habit(), *(habit for foe in foes for habit in defences(me, foe))])
    return {habit: sum(taken(me, habit, foe) for foe in foes) for habit in habits}


@lru_cache(KEPT)
def best_defence(me: Sort, foes: tuple[Sort, ...]) -> Habit:
    if me.kit.sense.stated(me.me.sheet)[1]:
        return Habit()
    table = guards_of(me, foes)

    def cost(habit: Habit) -> float:
        """What it loses against a foe counts twice: that one may be the last standing."""
        lost = sum(max(0, taken(me, habit, foe) - taken(me, Habit(), foe)) for foe in foes)
        return (table[habit] + lost) * (BETTER if habit.values else 1)

    return min(table, key=cost)
