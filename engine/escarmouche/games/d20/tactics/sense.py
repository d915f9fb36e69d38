"""What a d20 fighter may choose from, when left to itself."""

from collections.abc import Iterable, Iterator
from math import inf

from ....interface import spells
from ....interface.arena import Arena as AnyArena
from ....interface.round import Acting, Order
from ....interface.sense import Magic, Sense
from ..effects import EFFECTS
from ..model import Attack, Combatant, Habit
from ..round import ROUND, attacks, habits, magic, turn
from ..round.plans import PLANS
from ..round.records import Arena, Fighter, Status, arsenal


class D20Sense(Sense[Combatant, Status]):
    attack, defence = ("habit",), ("talents",)
    free_hands = True

    def stated(self, sheet: Combatant) -> tuple[bool, bool]:
        """Its talents already make the most of a defence."""
        return sheet.habit != Habit(), True

    def spending(self, sheet: Combatant) -> Combatant:
        spends = sheet.discipline_left and not sheet.habit.aim
        return sheet._replace(habit=sheet.habit._replace(aim=turn.DISCIPLINE)) if spends else sheet

    def hands(self, sheet: Combatant) -> Iterable[str]:
        return arsenal(sheet)

    def holding(self, me: Fighter, hand: str) -> Fighter:
        return me._replace(remembered={"attack": attacks.Strike(None, hand, attack=Attack(me.sheet.habit.manoeuvre))})

    def spells(self, arena: Arena, me: Fighter, foe: Fighter) -> Iterator[Magic]:
        for index, spell in enumerate(me.sheet.spells):
            if spell.friendly:
                tried, rounds = (
                    AnyArena(ROUND.rank, arena.scene, arena.fighters, arena.table),
                    magic.lasting(spell, None),
                )
                magic.bestow(tried, me.id, spell, rounds)
                yield Magic(index, 1, 1, tried[me.id], rounds)

    def lasts(self, me: Fighter, spell: int) -> float:
        given = me.sheet.spells[spell].given(EFFECTS)
        return max((each.left or inf for each in me.modifiers if each.what in given), default=0)

    def cast(self, acting: Acting, spell: int, foe: Fighter) -> Order | None:
        me = acting.me
        targets = None if me.sheet.spells[spell].target == spells.ALLIES else (me.id,)
        return None if habits.forced(me, foe) else Order("cast", magic.Casting(f"spells.{spell}", targets))

    def flight(self, acting: Acting, foe: Fighter) -> Order | None:
        found = habits.forced(acting.me, foe) or PLANS.deed(acting, "flee")
        return found if isinstance(found, Order) else None

    def fled(self, me: Fighter) -> bool:
        return bool(me.status.flight) and not me.sheet.out


SENSE = D20Sense()
