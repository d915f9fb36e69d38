"""A tactic, as the orders of the round."""

from collections.abc import Sequence

from ....core.forms import mended
from ....core.table import Option
from ....core.text import T, Text
from ....interface.plans import AIM, FLEE, PASS, Plans, Tactic
from ....interface.round import Acting, Order
from ..manoeuvres import PUSH
from ..model import Combatant, Scenario
from ..schema import SCENARIO
from . import ROUND, attacks, habits, manoeuvres
from .records import HELD, Arena, Fighter, Status


class D20Plans(Plans[Combatant, Status]):
    rules = ROUND
    deeds = (AIM, Option("prepare", manoeuvres.PREPARE), FLEE, PASS)
    shared = frozenset({"sight_required"})
    fleeting = frozenset({"surprised"})
    tie_break = T("à égalité, la meilleure AGI", "on a tie, the better AGI")

    def school(self, me: Fighter, tactic: Tactic) -> Fighter:
        """Who does not mean to counter keeps the perfect parry's bonus."""
        talents = tuple(key for key in me.sheet.talents if key != "counter" or tactic.defence.counter)
        sheet = me.sheet._replace(habit=habits.habit_of(me.sheet, tactic.attack), talents=talents)
        return me._replace(sheet=sheet, remembered={})

    def declare(self, arena: Arena, me: Fighter, foe: Fighter, tactic: Tactic) -> None:
        if "surprised" in tactic.situation:
            arena.set_status(foe.id, surprised=True)

    def deed(self, acting: Acting, key: str) -> Order | Text:
        return self.opened(acting, "retreat" if key == FLEE.id else key)

    def closed(self, acting: Acting, key: str) -> Text | None:
        """By its turn, it will have its action again, and will have stood up."""
        me = acting.me
        ready = me._replace(
            sheet=me.sheet.losing("prone"), status=me.status._replace(action_spent=False, bonus_spent=False)
        )
        return super().closed(acting._replace(me=ready), key)

    def order(self, arena: Arena, me: Fighter, foe: Fighter, tactic: Tactic, theirs: Tactic) -> Order:
        if order := habits.forced(me, foe) or self.chosen(Acting(arena, me), tactic):
            return order
        defence = theirs.defence._replace(shield_reaction=theirs.defence.shield_reaction and attacks.may_parry(foe))
        situation = tuple(key for key in tactic.situation if key not in self.fleeting)
        attack, options = tactic.attack._replace(aim=None), arena.scene.options
        s = mended(SCENARIO, Scenario(me.sheet, foe.sheet, attack, defence, situation, (), options))
        if s.manoeuvre is PUSH:
            return Order(PUSH.id, manoeuvres.Push(foe.id, s.attack.modifier, s.situation))
        strike = attacks.Strike(foe.id, HELD, (), s.attack, s.situation, s.defence)
        return habits.aiming(s, tactic.attack.aim) or Order("attack", strike)

    def strike(self, arena: Arena, s: Scenario, attacker: str, targets: Sequence[str]) -> None:
        me, (first, *others) = arena[attacker], [arena[key].sheet for key in targets]
        further = tuple(each._replace(defender=sheet) for each, sheet in zip(s.targets, others, strict=True))
        s = s._replace(attacker=me.sheet, defender=first, targets=further)
        attacks.fight_out(Acting(arena, me), s, list(targets))
        arena.set_status(targets[0], reaction_spent=False)


PLANS = D20Plans()
