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
from . import ROUND, attacks, manoeuvres, turn
from .records import HELD, Arena, Fighter, Status


class D20Plans(Plans[Combatant, Status]):
    rules = ROUND
    deeds = (AIM, Option("prepare", manoeuvres.PREPARE), FLEE, PASS)
    shared = frozenset({"sight_required"})
    fleeting = frozenset({"surprised"})
    tie_break = T("à égalité, la meilleure AGI", "on a tie, the better AGI")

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
        acting, usual = Acting(arena, me), self.rules.automatic(arena, me, foe)
        if usual.action != "attack":
            return usual
        if chosen := self.chosen(acting, tactic):
            return chosen
        defence = theirs.defence._replace(shield_reaction=theirs.defence.shield_reaction and attacks.may_parry(foe))
        situation = tuple(key for key in tactic.situation if key not in self.fleeting)
        s = mended(SCENARIO, Scenario(me.sheet, foe.sheet, tactic.attack, defence, situation, (), arena.scene.options))
        if s.attack.aim and "aiming" not in me.sheet.conditions:
            return Order(AIM.id, turn.Paid(turn.DISCIPLINE if s.attack.aim == "discipline" else None))
        if s.manoeuvre is PUSH:
            return Order(PUSH.id, manoeuvres.Push(foe.id, s.attack.modifier, None, False))
        strike = attacks.Strike(foe.id, HELD, (), s.attack._replace(aim=None), s.situation, s.defence)
        return Order("attack", strike)

    def strike(self, arena: Arena, s: Scenario, attacker: str, targets: Sequence[str]) -> None:
        me, (first, *others) = arena[attacker], [arena[key].sheet for key in targets]
        further = tuple(each._replace(defender=sheet) for each, sheet in zip(s.targets, others, strict=True))
        s = s._replace(attacker=me.sheet, defender=first, targets=further)
        attacks.fight_out(Acting(arena, me), s, list(targets))
        arena.set_status(targets[0], reaction_spent=False)


PLANS = D20Plans()
