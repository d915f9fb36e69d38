"""What a player may choose in an attack and in a defence, and what each choice costs."""

from collections.abc import Hashable, Iterable, Sequence

from ....core.text import T
from ....interface.game import Odds
from ....interface.tactics import Price, TacticalChoice
from ..degrees import attack_degree, defence_degree
from ..engagement import Engagement
from ..kinds import KAS
from ..manoeuvres import FAILED_GAMBLE, TAKE_IT
from ..model import Combatant, Scenario
from ..situations import AIM_ROUNDS
from ..weapons import FIRE_MODES

NO_DEFENCE = Price("no_defence", T("pas de défense ce round", "no defence this round"), undefended=True)
TAKES_ACTION = Price("no_action", T("prend l’action du round", "takes this round’s action"), takes_action=True)
LEAVES = Price("leaves", T("quitte le combat", "leaves the fight"), gives_up=True)
GAMBLE = Price("gamble", T("dommages {n:+} si c’est raté", "damage {n:+} on a failure")(n=FAILED_GAMBLE))
_AIMS = T("{n} round{n:s} de visée d’abord, sans défense", "{n} round{n:s} of aiming first, with no defence")
_SPENDS = T("{n} cartouches", "{n} rounds of ammunition")
_EMPTIES = Price("empties", T("vide le chargeur", "empties the magazine"))


def _approaches(who: Combatant) -> list[str | None]:
    return [None, *(element for element in KAS if who.ka.of(element))]


def _aims(s: Scenario, declared: int) -> Iterable[int]:
    return range(declared, max(declared, AIM_ROUNDS) + 1) if s.manoeuvre.ranged else (0,)


def _spendings(degree: int) -> list[int]:
    """No point of margin as a penalty, each of the first few, then all of them."""
    most = min(9, degree) + max(0, degree - 10) - 10
    return sorted({0, *range(1, min(most, 3)), max(0, most)})


def _attack_spendings(s: Scenario, declared: int) -> Iterable[int]:
    if s.options.simplified or s.helpless:
        return (0,)
    spendings = _spendings(attack_degree(Engagement(s), 0, 0))
    return spendings if s.attack.shots == 1 else sorted({0, spendings[-1]})


def _defence_spendings(s: Scenario, declared: int) -> Iterable[int]:
    if s.guard is TAKE_IT or s.options.simplified:
        return (0,)
    return _spendings(defence_degree(Engagement(s), s.defence.previous_defences, 0))


ATTACK: Sequence[TacticalChoice[Scenario]] = (
    TacticalChoice("manoeuvre"),
    TacticalChoice("approach", lambda s, declared: _approaches(s.attacker)),
    TacticalChoice("fire_mode"),
    TacticalChoice("shots"),
    TacticalChoice("aim_rounds", _aims),
    TacticalChoice("margin_to_penalty", _attack_spendings),
)
DEFENCE: Sequence[TacticalChoice[Scenario]] = (
    TacticalChoice("manoeuvre", lambda s, declared: (TAKE_IT.id,) if s.helpless else s.guards),
    TacticalChoice("approach", lambda s, declared: (None,) if s.helpless else _approaches(s.defender)),
    TacticalChoice("margin_to_penalty", _defence_spendings),
)


def attack_prices(declared: Scenario, s: Scenario) -> list[Price]:
    prices = [NO_DEFENCE] if s.manoeuvre.forfeits_defence else []
    if (rounds := s.attack.aim_rounds - declared.attack.aim_rounds) > 0:
        prices.append(Price("aiming", _AIMS(n=rounds), rounds, undefended=True))
    mode = FIRE_MODES[s.attack.fire_mode]
    if mode.sweeps:
        prices.append(_EMPTIES)
    elif (spent := s.attack.shots * mode.rounds) > 1:
        prices.append(Price("ammunition", _SPENDS(n=spent), amount=spent))
    return prices


def defence_prices(s: Scenario) -> list[Price]:
    guard = s.guard
    owed = (
        (TAKES_ACTION, guard.tireless),
        (LEAVES, guard.state == "fled"),
        (GAMBLE, guard.gamble),
    )
    return [price for price, due in owed if due]


def backlash(odds: Odds) -> int:
    return next((event.weight for event in odds.events if event.id == "attacker_hurt"), 0)


def shortlist(action: str, options: Sequence[Scenario]) -> list[Scenario]:
    """Of choices that differ only by their degree, the highest. A margin goes all one way or the other; nobody flees."""
    best: dict[Hashable, tuple[tuple[int, int], Scenario]] = {}
    for s in options:
        e = Engagement(s)
        kind: Hashable
        if action == "attack":
            spends, degree = s.attack.margin_to_penalty, attack_degree(e, 0, 0)
            kind = s.attack._replace(approach=None, margin_to_penalty=bool(spends))
        elif e.guard.state == "fled":
            continue
        else:
            guard, spends, degree = e.guard, s.defence.margin_to_penalty, defence_degree(e, 0, 0)
            shielded = len(e.bonuses("physical_protection"))
            kind = (guard.reduction, guard.cancels, guard.gamble, guard.tireless, guard.state, bool(spends), shielded)
        if kind not in best or (degree, spends) > best[kind][0]:
            best[kind] = (degree, spends), s
    listed = [(score[0], s) for score, s in best.values()]
    return [s for degree, s in listed if action == "attack" or not any(_outdoes(*other, degree, s) for other in listed)]


def _outdoes(degree: int, s: Scenario, lesser_degree: int, lesser: Scenario) -> bool:
    """Any safe defence beats taking it, and a parry beats a standard defence that is no likelier to work."""
    guard = s.guard
    if guard.gamble or guard.tireless or guard is lesser.guard or guard is TAKE_IT:
        return False
    rolled = lesser.guard.id == "standard" and s.options.standard_defence == "rolled"
    alike = s.defence.margin_to_penalty == lesser.defence.margin_to_penalty
    return lesser.guard is TAKE_IT or (rolled and alike and degree >= lesser_degree)
