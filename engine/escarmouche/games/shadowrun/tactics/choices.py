"""What a player may choose in an attack and in a defence, and what each choice costs.

Edge is not among them: whether a point is worth it depends on the rest of the evening.
"""

from collections.abc import Hashable, Iterable, Sequence
from math import lcm
from operator import ge

from ....core.text import T
from ....interface.game import Odds
from ....interface.tactics import Price, TacticalChoice
from ..budget import Spent, paid
from ..exchange import Exchange
from ..model import Attack, Combatant, Defence, Scenario
from ..pools import attack_pool, defence_pool

_POINTS = T("{n} PA", "{n} AP")
_ROUNDS = T("{n} munitions", "{n} rounds of ammunition")
_LONGEST_CYCLE = 3000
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


def _merits(s: Scenario, action: str) -> tuple[Hashable, tuple[int, ...]]:
    """What makes a choice of another nature; then figures of which more is better, whatever wounds come later."""
    s = s._replace(options=s.options._replace(modifier_cap=False))
    attack, defence = s.attack, s.defence
    if action == "attack":
        # One PA is worth keeping, for Anticipation or for Zen in a defence. A weak point has no other drawback.
        nature = s.manoeuvre, attack.dual_wield, attack.zen, s.attacker.passes > attack.zen + attack.weak_point
        return nature, (attack_pool(s).dice, attack.weak_point, -s.rounds_fired)
    counter = Exchange(s).counter
    return (defence.zen, defence.anticipation, counter and counter.stun), (
        defence_pool(s).dice,
        counter.dv if counter else 0,
    )


def shortlist(action: str, options: Sequence[Scenario]) -> list[Scenario]:
    """Of two that are as good, the first."""
    weighed = [_merits(s, action) for s in options]
    return [
        s
        for index, (s, (nature, merits)) in enumerate(zip(options, weighed, strict=True))
        if not any(
            same == nature and all(map(ge, better, merits)) and (better != merits or other < index)
            for other, (same, better) in enumerate(weighed)
        )
    ]


def exact(scenarios: Sequence[Scenario]) -> bool:
    """Two deep magazines may take thousands of rounds to be full together again, and the solver must hold them all."""
    cycles = [
        s.attacker.magazine // s.rounds_fired + (not s.attacker.passes)
        for s in scenarios
        if 0 < s.rounds_fired <= s.attacker.magazine
    ]
    return lcm(*cycles) <= _LONGEST_CYCLE


def backlash(odds: Odds) -> int:
    return next((event.weight for event in odds.events if event.id == "attacker_wound"), 0)
