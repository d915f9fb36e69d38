"""Opposed d20 behind the analyses' interface: what a player may choose, and a fighter who repeats one attack."""

from collections import Counter
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from ...core.text import T
from ...interface.game import Odds
from ...interface.tactics import Entry, Fighter, Move, Moves, Price, TacticalChoice, Tactics, Weights
from . import contest, health, spending
from .checks import FACES
from .conditions import BLEEDING_DIE
from .contest import COUNTER_DIE
from .equipment import WEAPONS
from .manoeuvres import MELEE, PUSH
from .model import Combatant, Scenario
from .odds import ways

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


class Stance(NamedTuple):
    conditions: tuple[str, ...]
    discipline: int
    fresh: bool = True
    """It has had no turn yet, so it may still be surprised."""
    reacted: bool = False
    out: bool = False


def _added(harm: int, die: int) -> list[int]:
    return [harm + face for face in range(1, die + 1)]


class Duellist(Fighter[Scenario, Stance, int]):
    """The body is the hit points, and a harm is some damage. Conditions that have a duration last the whole fight."""

    def __init__(self, entry: Entry[Scenario]) -> None:
        self.who, self.outnumbered = entry.s.attacker, entry.foes > 1
        status = entry.carried and entry.carried.status
        self.surprised, reacted = bool(status and status.surprised), bool(status and status.reaction_spent)
        self.start = (
            Stance(self.who.conditions, self.who.discipline_left, True, reacted, self.who.out),
            self.who.life or 0,
        )

    def against(self, s: Scenario, target: "Duellist") -> Moves:
        if target.surprised:
            s = s._replace(situation=(*s.situation, "surprised"))
        return partial(self._moves, s, target)

    def attacking(self, stance: Stance) -> Stance:
        return stance._replace(fresh=False, reacted=False)

    def _moves(self, s: Scenario, target: "Duellist", own: Stance, theirs: Stance) -> Weights[Move]:
        me = _in(s.attacker, own).losing("prepared")
        if "restrained" not in me.conditions:
            me = me.losing("prone")
        bleeds = _added(0, BLEEDING_DIE) if "bleeding" in me.conditions else [0]
        if s.attack.aim == "turn" and "aiming" not in me.conditions:
            return {Move(_after(own, me.gaining("aiming")), backlash=harm or None): 1 for harm in bleeds}
        s = _affordable(s._replace(attacker=me, defender=_in(s.defender, theirs)), theirs)
        actor = _after(own, spending.attacker_after(s))
        parried = s.defence.shield_reaction and target.outnumbered and not contest.unseeing(s)
        moves: Counter[Move] = Counter()
        for way in ways(s):
            struck = _after(theirs._replace(reacted=theirs.reacted or parried), spending.defender_after(s, way.contest))
            returned = [total for harm in bleeds for total in (_added(harm, COUNTER_DIE) if way.countered else [harm])]
            for harm in returned:
                for amount, weight in way.damage.items():
                    moves[Move(actor, struck, amount or None, harm or None)] += weight * _SHARES // len(returned)
        return moves

    def suffer(self, stance: Stance, body: int, harm: int) -> Weights[tuple[Stance, int]]:
        left = health.remaining(body, harm)
        return {(stance if left else _OUT, left): 1}

    def reserve(self, body: int) -> float:
        return body

    def standing(self, stance: Stance) -> bool:
        return not stance.out

    def initiative(self, stance: Stance) -> Weights[tuple[int, int]]:
        agility = self.who.mod("agi")
        return {(face + agility, agility): 1 for face in FACES}


_OUT = Stance((), 0, False, out=True)
_SHARES = BLEEDING_DIE * COUNTER_DIE


def _in(who: Combatant, stance: Stance) -> Combatant:
    return who._replace(conditions=stance.conditions, discipline=stance.discipline)


def _after(stance: Stance, who: Combatant) -> Stance:
    return stance._replace(conditions=who.conditions, discipline=who.discipline_left)


def _affordable(s: Scenario, theirs: Stance) -> Scenario:
    """The tactics, less what has run out: Discipline, the reaction, surprise."""
    points = s.attacker.discipline_left
    aims = s.attack.aim == "discipline" and points > 0 and "aiming" not in s.attacker.conditions
    attack = s.attack._replace(aim="discipline" if aims else None, discipline=s.attack.discipline and points > aims)
    defence = s.defence._replace(
        discipline=s.defence.discipline and theirs.discipline > 0,
        shield_reaction=s.defence.shield_reaction and not theirs.reacted,
    )
    situation = tuple(key for key in s.situation if key != "surprised" or theirs.fresh)
    return s._replace(attack=attack, defence=defence, situation=situation)


TACTICS: Tactics[Scenario] = Tactics(
    (
        TacticalChoice("manoeuvre", _manoeuvres),
        TacticalChoice("aim", _aims),
        TacticalChoice("discipline", lambda s, declared: _worth(declared or contest.attack_check(s).downs)),
    ),
    (
        TacticalChoice("discipline", lambda s, declared: _worth(declared or s.defence.disadvantage)),
        TacticalChoice("counter", lambda s, declared: _worth(declared)),
    ),
    Duellist,
    attack_prices=attack_prices,
    defence_prices=lambda s: _discipline(s.defence.discipline and s.defence.disadvantage),
    backlash=backlash,
    shortlist=lambda action, options: [s for s in options if s.manoeuvre is not PUSH],
    effects=("attacker.conditions", "defender.conditions", "situation"),
    initiative_once=True,
)
