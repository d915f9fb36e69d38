"""An attack of the fight, as the calculator's scenario."""

from collections.abc import Hashable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from ....core.copying import replaced
from ....core.steps import Term
from ....interface.round import Order
from .. import legality, skills, wounds
from ..engagement import Engagement
from ..manoeuvres import REACTIONS
from ..model import HOLDS, Attack, Defence, Scenario
from ..situations import OTHER, SITUATIONS
from . import gear, turn
from .records import GUARDS, OFF_HAND, Arena, Fighter, Status


class Strike(NamedTuple):
    """The parameters of an attack. With no `reaction`, the target chooses."""

    target: str | None = None
    manoeuvre: str = "standard"
    precise: str | None = None
    location: str | None = None
    at_off_hand: bool = False
    distance: float | None = None
    pull_out: bool = False
    modifier: int = 0
    reaction: str | None = None
    situation: tuple[str, ...] = ()
    cover: tuple[str, ...] = ()
    crowd: bool = False
    wall: bool = False
    opposed_skill: int | None = None
    """The target's, against a disarming or a hold. Not a parameter: only a tactic gives it."""
    ask_pull_out: bool = False


_CHOSEN = [key for key in Attack._fields if key in Strike._fields]


class Stage:
    """An attack before any reaction, between two postures. It keeps what has been worked out from it."""

    def __init__(self, s: Scenario) -> None:
        self.s, self.flurry = s, s.attack.manoeuvre == "flurry"
        self._met: dict[tuple[Any, ...], Engagement] = {}
        self._engagements: dict[tuple[str, int | None], Engagement] = {}
        self.orders: dict[Hashable, Order] = {}
        """For a tactic: what its attack comes to, once what is not legal is set aside."""

    def met(self, me: Fighter, target: Fighter, guard: str | None) -> Engagement:
        """By this reaction, or else by the first of `guards`."""
        status = target.status
        reactions = status.reactions if self.flurry else status.reactions > 0
        key = guard, turn.may_react(target, me), reactions, status.off_hand_used, status.aim
        if key not in self._met:
            guard = guard or next(self._guards(me, target))
            left = guard, _left(status, guard) if self.flurry else None
            if left not in self._engagements:
                self._engagements[left] = Engagement(defended(self.s, *left))
            self._met[key] = self._engagements[left]
        return self._met[key]

    def guards(self, me: Fighter, target: Fighter) -> list[str]:
        """The reactions open to the target, its usual one first, or else the likeliest to succeed."""
        return list(dict.fromkeys(self._guards(me, target)))

    def _guards(self, me: Fighter, target: Fighter) -> Iterator[str]:
        s = self.s
        if turn.may_react(target, me) and not s.holding and not skills.hopeless(s):
            usual = "none" if target.status.aim else s.defender.reaction
            paid = [key for key in GUARDS if key != "none" and _left(target.status, key)]
            if usual == "none" or (usual in paid and allowed(defended(s, usual))):
                yield usual
            legal = {key: met for key in paid if allowed(met := defended(s, key))}
            yield from sorted(legal, key=lambda key: -skills.defence_skill(legal[key], True))
        yield "none"


def stage(
    arena: Arena, me: Fighter, target: Fighter, mine: gear.Posture, theirs: gear.Posture, strike: Strike
) -> Stage:
    status = me.status
    return _stage(
        mine,
        theirs,
        strike[1:],
        status.aim if status.aim_at == target.id else 0,
        max(1, status.actions) if strike.manoeuvre == "flurry" else None,
        me.terms("attack") if me.modifiers else (),
        target.terms("defence") if target.modifiers else (),
        arena.scene.state.situation,
    )


@lru_cache(maxsize=4096)
def _stage(
    mine: gear.Posture,
    theirs: gear.Posture,
    chosen: tuple[Any, ...],
    aim: int,
    blows: int | None,
    my_terms: tuple[Term, ...],
    their_terms: tuple[Term, ...],
    ambient: tuple[str, ...],
) -> Stage:
    strike, sides = Strike(None, *chosen), [mine.who, theirs.who]
    if strike.manoeuvre in HOLDS:
        sides = [wounds.changed(who, (), ("grappled",)) for who in sides]
    attack = Attack(**{key: getattr(strike, key) for key in _CHOSEN}, blows=blows, named=my_terms)
    defence = Defence(opposed_skill=strike.opposed_skill, cover=strike.cover, crowd=strike.crowd, named=their_terms)
    s = Scenario(sides[0], sides[1], attack, defence, strike.situation, mine.options)
    if aim and s.weapon.ranged:
        s = s._replace(attack=attack._replace(aim=aim))
    return Stage(_in_ambience(s, ambient))


def _in_ambience(s: Scenario, ambient: tuple[str, ...]) -> Scenario:
    """What holds for everyone counts unless the attack says otherwise. The table lists the worst of a kind last."""
    for row in map(SITUATIONS.__getitem__, reversed(ambient)):
        stated = any(key == row.id or SITUATIONS[key].family is row.family is not OTHER for key in s.situation)
        if not stated and not legality.situation(s, row):
            s = s._replace(situation=(*s.situation, row.id))
    return s


def defended(s: Scenario, guard: str, reactions: int | None = None) -> Scenario:
    """`reactions` are those left against a flurry."""
    off_hand = guard == OFF_HAND
    chosen = {"manoeuvre": "parry" if off_hand else guard, "with_off_hand": off_hand, "reactions": reactions}
    return replaced(s, {"defence": replaced(s.defence, chosen)})


def guard_of(defence: Defence) -> str:
    return OFF_HAND if defence.manoeuvre == "parry" and defence.with_off_hand else defence.manoeuvre


def allowed(s: Scenario) -> bool:
    """A bow does not parry with its own skill, so a fight never offers that."""
    lacking = (s.defence.with_off_hand and s.defender.off_hand is None) or (
        s.defence.manoeuvre == "parry" and s.parrying.type == "missile"
    )
    return not (lacking or legality.reaction(s, REACTIONS[s.defence.manoeuvre]) or legality.wrong_hand(s))


def _left(status: Status, guard: str) -> int:
    return status.reactions + (guard == OFF_HAND and not status.off_hand_used)
