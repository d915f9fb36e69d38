"""What a Shadowrun fighter may choose from, when left to itself."""

from collections.abc import Iterable
from typing import Any

from ....interface.round import Acting, Order
from ....interface.sense import Sense
from ..model import Scenario
from ..round import actions
from ..round.records import MAIN, Fighter, Sheet, Status


class ShadowrunSense(Sense[Sheet, Status]):
    attack, defence = ("attack",), ("defence",)

    def stated(self, sheet: Sheet) -> tuple[bool, bool]:
        """One that comes from the calculator has both, even empty."""
        attack, defence = (habit is not None and habit != type(habit)() for habit in (sheet.attack, sheet.defence))
        return attack, defence

    def pace(self, s: Scenario) -> float:
        """Whoever has PA reloads without losing the turn."""
        if s.manoeuvre == "suppressive":
            return 0
        if s.attacker.passes or not (s.attacker.magazine and s.rounds_fired):
            return 1
        turns = s.attacker.magazine // s.rounds_fired
        return turns / (turns + 1)

    def spending(self, sheet: Sheet) -> Sheet:
        """Rolling the misses again is worth about half as much, die for die, as a die of Edge."""
        if sheet.edge <= sheet.edge_spent or sheet.habit.edge or sheet.habit.buy_hits:
            return sheet
        use = "dice" if 2 * sheet.edge > sheet.agility + sheet.skill else "reroll"
        return sheet._replace(attack=sheet.habit._replace(edge=use))

    def hand(self, me: Fighter) -> str | None:
        return None if me.status.held == MAIN else me.status.held

    def hands(self, sheet: Sheet) -> Iterable[str]:
        return [str(index) for index in range(len(sheet.spares) + 1)]

    def holding(self, me: Fighter, hand: str) -> Fighter:
        return me._replace(status=me.status._replace(held=hand))

    def draw(self, acting: Acting, hand: str) -> Order | None:
        status = acting.me.status
        if status.held == hand or status.worn(hand).destroyed or status.surprised:
            return None
        return Order("draw", actions.hurried(acting)._replace(weapon=hand))

    def flight(self, acting: Acting, foe: Fighter) -> Order | None:
        return None if acting.me.status.surprised else Order("flee")

    def fled(self, me: Fighter) -> bool:
        return me.status.fled and me.status.state == "standing"

    def nerve(self, sheet: Sheet, options: Any, reserve: float) -> float:
        """Either of two monitors fells it."""
        return reserve - sheet.gauge(options).boxes / 2


SENSE = ShadowrunSense()
