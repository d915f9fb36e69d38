"""What a player may choose in an attack and in a reaction, and what each choice costs."""

from collections.abc import Iterable, Sequence

from ....core.text import T
from ....interface.game import Odds
from ....interface.tactics import Price, TacticalChoice
from ..engagement import Engagement
from ..manoeuvres import AT_A_WEAPON, MAX_AIM
from ..model import HOLDS, Scenario

_ALL_ACTIONS = T("prend {n} actions", "takes {n} actions")
_AIMS = T("{n} action{n:s} de visée d’abord, sans réagir", "{n} action{n:s} of aiming first, with no reaction")
_RUN_UP = Price("run_up", T("demande de l’élan", "needs a run-up"))
_EXTRA = Price(
    "off_hand",
    T(
        "en plus de ses actions, au prix de la parade supplémentaire",
        "on top of their actions, at the cost of the extra parry",
    ),
)
_REACTION = Price("reaction", T("coûte une Réaction", "costs a reaction"))
_PRONE = Price("prone", T("finit à terre", "ends prone"))


def _manoeuvres(s: Scenario, declared: str) -> Iterable[str]:
    """A charge, a set weapon and a hold depend on where the fighters stand, which only the user knows."""
    return HOLDS if declared in HOLDS else dict.fromkeys(("standard", declared, "flurry", "off_hand", "grapple"))


def _hands(s: Scenario, declared: bool) -> Iterable[bool]:
    """Parrying with a bow takes another skill than the one given."""
    if s.defence.manoeuvre != "parry":
        return (False,)
    return (True,) if s.defender.weapon.type == "missile" else (False, True)


def _as_declared(s: Scenario, declared: int | None) -> Iterable[int | None]:
    return (declared,)


ATTACK: Sequence[TacticalChoice[Scenario]] = (
    TacticalChoice("manoeuvre", _manoeuvres),
    TacticalChoice("precise"),
    TacticalChoice("location"),
    TacticalChoice("at_off_hand"),
    TacticalChoice("blows", _as_declared),
    TacticalChoice("aim", lambda s, declared: range(declared, MAX_AIM + 1)),
    TacticalChoice("pull_out", lambda s, declared: (declared,)),
)
DEFENCE: Sequence[TacticalChoice[Scenario]] = (
    TacticalChoice("manoeuvre"),
    TacticalChoice("with_off_hand", _hands),
    TacticalChoice("reactions", _as_declared),
    TacticalChoice("opposed_skill", _as_declared),
)


def attack_prices(declared: Scenario, s: Scenario) -> list[Price]:
    """A price's `rounds` are actions here, so that a flurry is weighed against as many plain attacks."""
    manoeuvre, blows = s.attack.manoeuvre, Engagement(s).blows
    prices = [_RUN_UP] if manoeuvre == "charge" else [_EXTRA] if manoeuvre == "off_hand" else []
    if blows > 1:
        prices.append(Price("actions", _ALL_ACTIONS(n=blows), blows - 1))
    if (aiming := s.attack.aim - declared.attack.aim) > 0:
        prices.append(Price("aiming", _AIMS(n=aiming), aiming, undefended=True))
    return prices


def defence_prices(s: Scenario) -> list[Price]:
    return {"none": [], "dive": [_REACTION, _PRONE]}.get(s.defence.manoeuvre, [_REACTION])


def backlash(odds: Odds) -> int:
    return next((event.weight for event in odds.events if event.id == "limb_parried"), 0)


def shortlist(action: str, options: Sequence[Scenario]) -> list[Scenario]:
    """Attacks that can fell a foe, aimed at most at the head or the weapon arm; and any real reaction."""
    if action == "defence":
        return [
            s
            for s in options
            if s.defence.manoeuvre != "none" and (s.defence.manoeuvre != "dive" or s.weapon.type == "area")
        ]
    return [
        s
        for s in options
        if s.attack.manoeuvre != "grapple"
        and s.attack.precise not in AT_A_WEAPON
        and s.attack.location in (None, "head", "right_arm")
        and (s.attack.aim == 0 or (s.attack.aim == MAX_AIM and s.attack.precise is None))
    ]
