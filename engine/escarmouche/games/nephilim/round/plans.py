"""A tactic, as the habits of an automatic fighter."""

from collections.abc import Sequence

from ....core.text import T, Text
from ....interface.plans import AIM, FLEE, PASS, RELOAD, Plans, Tactic
from ....interface.round import Acting, Order
from ..model import Scenario
from ..situations import AIM_ROUNDS
from . import attacks, gear, habits, turn
from .defence import Defending
from .records import Arena, Fighter, Sheet, Status
from .rules import ROUND
from .sheet import loaded

_PRIORITIES = {
    turn.SAPIENCE: T("priorité, pour 1 PS", "priority, for 1 PS"),
    turn.SUN: T("priorité, pour 1 Ka-Soleil", "priority, for 1 Ka-Soleil"),
    turn.SPELLS: T("sort préparé", "prepared spell"),
    turn.AIMED: T("tir visé", "aimed shot"),
}
_SIMPLIFIED = T("combat simplifié", "simplified combat")


class NephilimPlans(Plans[Sheet, Status]):
    rules = ROUND
    deeds = (AIM, RELOAD, FLEE, PASS)
    idle = frozenset({"wait"})
    firsts = ("spend_ps", "sacrifice")
    shared = frozenset({"poor_visibility", "point_blank", "distance", "wind", "visibility"})
    one_blow = frozenset({"attack.extra_targets", "defence.previous_defences"})
    hands = {"weapons": {"weapon": "1", "disarmed": False, "drawing": False, "magazines": (), "aim": 0, "aim_at": None}}  # noqa: RUF012
    tie_break = T("à égalité, un Nephilim agit d’abord", "on a tie, a Nephilim goes first")

    def school(self, me: Fighter, tactic: Tactic) -> Fighter:
        habit = tactic.attack._replace(aim_rounds=min(tactic.attack.aim_rounds, AIM_ROUNDS))
        weapons = tuple(
            loaded(each, habit.ammunition) if str(rank) == me.status.weapon else each
            for rank, each in enumerate(me.sheet.weapons, 1)
        )
        return me._replace(
            sheet=me.sheet._replace(attack=habit, defence=tactic.defence, weapons=weapons),
            status=me.status._replace(last_defence=None, last_approach=None),
            remembered={},
        )

    def declare(self, arena: Arena, me: Fighter, foe: Fighter, tactic: Tactic) -> None:
        """Who means to aim does not defend first."""
        if tactic.action == AIM.id and self.chosen(Acting(arena, me), tactic):
            arena.set_status(me.id, exposed=True)

    def deed(self, acting: Acting, key: str) -> Order | Text:
        """It would wait for its initiative first."""
        return self.opened(acting._replace(me=turn.waiting(acting.me)), key)

    def wish(self, arena: Arena, me: Fighter, foe: Fighter, tactic: Tactic) -> Order:
        return self.chosen(Acting(arena, me), tactic) or habits.intent(arena, me, foe, tactic.situation)

    def order(self, arena: Arena, me: Fighter, foe: Fighter, tactic: Tactic, theirs: Tactic) -> Order:
        return habits.in_time(arena, me, self.wish(arena, me, foe, tactic))

    def strike(self, arena: Arena, s: Scenario, attacker: str, targets: Sequence[str]) -> None:
        me = arena[attacker]
        defences = [Defending(arena, arena[key], False, True) for key in targets]
        attacks.strike_out(arena, me, gear.in_hand(me), s._replace(options=arena.scene.options.rules), defences)
        for key in targets:
            arena.set_status(key, defences=0, acted=False, guarding=False)
        if s.attack.aim_rounds:
            arena.set_status(attacker, aim=0, aim_at=None)

    def forbids_defence(self, s: Scenario) -> bool:
        return s.manoeuvre.forfeits_defence

    def priority(self, arena: Arena, me: Fighter) -> Text | None:
        tier = _PRIORITIES.get(int(turn.place(arena.scene, me)[0]))
        return tier or (_SIMPLIFIED if arena.scene.options.rules.simplified else None)


PLANS = NephilimPlans()
