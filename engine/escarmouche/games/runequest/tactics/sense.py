"""What a RuneQuest fighter may choose from, when left to itself. The round itself spends its Hero Points."""

from collections.abc import Iterable

from ....interface.round import Acting, Order
from ....interface.sense import Sense
from .. import attributes
from ..model import Combatant, Options, Scenario
from ..round import gear, moves, turn
from ..round.records import MAIN, Fighter, Status, arsenal


class RuneQuestSense(Sense[Combatant, Status]):
    attack, defence = ("manoeuvre",), ("reaction",)
    usual_prices = ("reaction",)
    beyond_habits = True

    def stated(self, sheet: Combatant) -> tuple[bool, bool]:
        return sheet.manoeuvre != "standard", sheet.reaction is not None

    def steady(self, sheet: Combatant) -> Combatant:
        return sheet._replace(hero_points=0)

    def pace(self, s: Scenario) -> float:
        return 1 / (1 + s.weapon.load) if s.attack.manoeuvre == "standard" else 0

    def hand(self, me: Fighter) -> str | None:
        return None if me.status.held == MAIN else me.status.held

    def hands(self, sheet: Combatant) -> Iterable[str]:
        return arsenal(sheet)

    def holding(self, me: Fighter, hand: str) -> Fighter:
        return me._replace(status=me.status._replace(held=hand))

    def draw(self, acting: Acting, hand: str) -> Order | None:
        arena, me, _ = acting
        if me.status.grappling or me.status.numb or hand not in moves.within_reach(arena, me):
            return None
        return Order("ready", moves.Ready(hand, False, turn.adjacent(arena, me)))

    def flight(self, acting: Acting, foe: Fighter) -> Order | None:
        """It gets up first."""
        arena, me, _ = acting
        if me.status.grappling or gear.view(arena, me).posture.down:
            return None
        return Order("move", moves.Move("flee", adjacent=turn.adjacent(arena, me)))

    def fled(self, me: Fighter) -> bool:
        return me.status.fled and me.sheet.state == "active"

    def nerve(self, sheet: Combatant, options: Options, reserve: float) -> float:
        """As much lost as a location has, on average."""
        full = attributes.full_hit_points(sheet, options)
        return reserve - sum(full) / len(full)

    def maimed(self, me: Fighter) -> bool:
        """A serious wound, or worse."""
        return any(left is not None and left <= 0 for left in me.sheet.hit_points)


SENSE = RuneQuestSense()
