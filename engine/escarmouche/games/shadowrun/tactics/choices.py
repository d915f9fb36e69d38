"""What a player may choose in an attack and in a defence, and what each choice costs.

Edge is not among them: whether a point is worth it depends on the rest of the evening.
"""

from collections.abc import Iterable, Sequence

from ....core.text import T
from ....interface.game import Odds
from ....interface.tactics import Price, TacticalChoice
from ..budget import Spent, paid
from ..model import Attack, Combatant, Defence, Scenario

_POINTS = T("{n} PA", "{n} AP")
_ROUNDS = T("{n} munitions", "{n} rounds of ammunition")
EXPOSED = Price("exposed", T("blessé s’il perd", "hurt on a loss"))


def _manoeuvres(s: Scenario, declared: str | None) -> Iterable[str]:
    """A weapon known only by its VD is taken to be made for the declared attack."""
    if s.attacker.weapon and s.attacker.weapon.skill:
        return ("ranged", "melee", "club", "suppressive") if _in_contact(s, declared) else ("ranged", "suppressive")
    return (declared or "ranged",)


def _in_contact(s: Scenario, declared: str | None) -> bool:
    return declared in ("melee", "club") or "engaged" in s.situation or not s.attacker.held.shoots


def _fire_modes(s: Scenario, declared: str | None) -> Iterable[str | None]:
    if s.manoeuvre != "ranged":
        return (None,)
    return s.attacker.modes if s.attacker.held.modes else (declared,)


def _guards(s: Scenario, declared: str | None) -> Iterable[str | None]:
    if s.defender.held.skill:
        return ("dodge", "melee", "unarmed", "club")
    return dict.fromkeys(("dodge", "melee", declared or "melee"))


ATTACK: Sequence[TacticalChoice[Scenario]] = (
    TacticalChoice("manoeuvre", _manoeuvres),
    TacticalChoice("fire_mode", _fire_modes),
    TacticalChoice("dual_wield", lambda s, declared: {False, declared}),
    TacticalChoice("mixed_weapons", lambda s, declared: (declared,)),
    TacticalChoice("zen"),
    TacticalChoice("weak_point"),
)
DEFENCE: Sequence[TacticalChoice[Scenario]] = (
    TacticalChoice("manoeuvre", _guards),
    TacticalChoice("zen"),
    TacticalChoice("anticipation"),
)


def _points(who: Combatant, test: Attack | Defence) -> list[Price]:
    points = paid(Spent(), who._replace(points_spent=0), test).points
    return [Price("action_points", _POINTS(n=points), amount=points)] if points else []


def attack_prices(declared: Scenario, s: Scenario) -> list[Price]:
    prices = _points(s.attacker, s.attack)
    if s.attacker.magazine and s.rounds_fired > 1:
        prices.append(Price("ammunition", _ROUNDS(n=s.rounds_fired), amount=s.rounds_fired))
    return [*prices, EXPOSED] if s.counter else prices


def defence_prices(s: Scenario) -> list[Price]:
    return _points(s.defender, s.defence)


def backlash(odds: Odds) -> int:
    return next((event.weight for event in odds.events if event.id == "attacker_wound"), 0)
