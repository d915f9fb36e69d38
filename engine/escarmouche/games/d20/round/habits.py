"""What a fighter does when nobody chooses for it."""

from ....interface.round import Acting, Order
from ..contest import attack_check
from ..model import Attack, Combatant, Habit, Scenario
from ..schema import impossible_aim
from . import attacks, manoeuvres, turn
from .records import Arena, Fighter


def habit_of(who: Combatant, attack: Attack) -> Habit:
    """What a sheet keeps of a favoured attack."""
    manoeuvre = Scenario(who, attack=attack).manoeuvre
    return Habit(manoeuvre.id if manoeuvre.strike and manoeuvre is not who.weapon.usual else None, attack.aim)


def forced(me: Fighter, target: Fighter | None) -> Order | None:
    """What comes before any tactic."""
    if me.sheet.state == "dying":
        return Order("survival")
    if me.sheet.out or me.status.action_spent or target is None:
        return Order("pass")
    return Order("stand") if "prone" in me.sheet.conditions and not manoeuvres.held_fast(me) else None


def aiming(s: Scenario, aim: str | None) -> Order | None:
    """Viser, if the attack of `s` is meant to follow it and still can."""
    if not aim or "aiming" in s.attacker.conditions or impossible_aim(s, aim):
        return None
    return Order("aim", turn.Paid(turn.DISCIPLINE if aim == turn.DISCIPLINE else None))


def automatic(arena: Arena, me: Fighter, target: Fighter | None) -> Order:
    """It spends Discipline on a disadvantage only where that leaves none."""
    if order := forced(me, target):
        return order
    strike = attacks.usual(me, target)
    if me.sheet.habit.aim or me.sheet.discipline_left:
        s = attacks.scenario(Acting(arena, me, strike))
        if order := aiming(s, me.sheet.habit.aim):
            return order
        if me.sheet.discipline_left and s.manoeuvre.opposed and len(attack_check(s).downs) == 1:
            strike = strike._replace(attack=strike.attack._replace(discipline=True))
    return Order("attack", strike)
