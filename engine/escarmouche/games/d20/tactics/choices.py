"""What a player may choose, and at what price."""

from collections.abc import Iterable, Sequence

from ....core.text import T
from ....interface.game import Odds
from ....interface.tactics import Price, TacticalChoice
from .. import contest, spending
from ..equipment import WEAPONS
from ..manoeuvres import MELEE, PUSH
from ..model import Scenario

AIMING = Price("aiming", T("un tour à viser d’abord", "a turn of aiming first"), rounds=1)
_DISCIPLINE = T("{n} Discipline")


def _manoeuvres(s: Scenario, declared: str | None) -> Iterable[str | None]:
    """A spell is what it is. A weapon of the table offers its uses, and one who is in melee may also push."""
    weapon = s.attacker.weapon
    own = declared if declared and declared != PUSH.id else weapon.usual.id
    uses = WEAPONS[weapon.model].uses if weapon.model and own in WEAPONS[weapon.model].uses else (own,)
    return [*uses, PUSH.id] if MELEE.id in uses or declared == PUSH.id else uses


def _aims(s: Scenario, declared: str | None) -> Iterable[str | None]:
    return (None, declared)[: 1 + bool(declared)] if "aiming" in s.attacker.conditions else (None, "turn", "discipline")


def _worth(possible: object) -> tuple[bool, ...]:
    return (False, True) if possible else (False,)


def _discipline(points: int) -> list[Price]:
    return [Price("discipline", _DISCIPLINE(n=points), amount=points)] if points else []


def attack_prices(declared: Scenario, s: Scenario) -> list[Price]:
    """A turn of aiming that the user has declared is already spent."""
    aiming = [AIMING] if s.attack.aim == "turn" != declared.attack.aim else []
    return aiming + _discipline(s.attacker.discipline_left - spending.attacker_after(s).discipline_left)


def backlash(odds: Odds) -> int:
    return next((event.weight for event in odds.events if event.id == "counter"), 0)


def defence_prices(s: Scenario) -> list[Price]:
    return _discipline(s.defence.discipline and s.defence.disadvantage)


def shortlist(action: str, options: Sequence[Scenario]) -> list[Scenario]:
    return [s for s in options if s.manoeuvre is not PUSH]


ATTACK: Sequence[TacticalChoice[Scenario]] = (
    TacticalChoice("manoeuvre", _manoeuvres),
    TacticalChoice("aim", _aims),
    TacticalChoice("discipline", lambda s, declared: _worth(declared or contest.attack_check(s).downs)),
)
DEFENCE: Sequence[TacticalChoice[Scenario]] = (
    TacticalChoice("discipline", lambda s, declared: _worth(declared or s.defence.disadvantage)),
    TacticalChoice("counter", lambda s, declared: _worth(declared)),
)
