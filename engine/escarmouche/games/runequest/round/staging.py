"""An attack of the fight, as the calculator's scenario."""

from typing import NamedTuple

from .. import legality, skills, wounds
from ..manoeuvres import REACTIONS
from ..model import HOLDS, Attack, Defence, Scenario
from ..situations import OTHER, SITUATIONS
from . import gear, turn
from .records import GUARDS, OFF_HAND, Arena, Fighter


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


def undefended(arena: Arena, me: Fighter, target: Fighter, strike: Strike) -> Scenario:
    options, status = arena.scene.options, me.status
    sides = [gear.combatant(each.sheet, each.status, options) for each in (me, target)]
    if strike.manoeuvre in HOLDS:
        sides = [wounds.changed(who, set(), {"grappled"}) for who in sides]
    attack = Attack(
        strike.manoeuvre,
        strike.precise,
        strike.location,
        strike.at_off_hand,
        strike.modifier,
        max(1, status.actions) if strike.manoeuvre == "flurry" else None,
        distance=strike.distance,
        pull_out=strike.pull_out,
        named=me.terms("attack"),
    )
    defence = Defence(
        opposed_skill=strike.opposed_skill, cover=strike.cover, crowd=strike.crowd, named=target.terms("defence")
    )
    s = Scenario(sides[0], sides[1], attack, defence, strike.situation, options)
    if s.weapon.ranged and status.aim_at == target.id:
        s = s._replace(attack=attack._replace(aim=status.aim))
    return _in_ambience(s, arena.scene.state.situation)


def _in_ambience(s: Scenario, ambient: tuple[str, ...]) -> Scenario:
    """What holds for everyone counts unless the attack says otherwise. The table lists the worst of a kind last."""
    for row in map(SITUATIONS.__getitem__, reversed(ambient)):
        stated = any(key == row.id or SITUATIONS[key].family is row.family is not OTHER for key in s.situation)
        if not stated and not legality.situation(s, row):
            s = s._replace(situation=(*s.situation, row.id))
    return s


def defended(s: Scenario, target: Fighter, guard: str) -> Scenario:
    with_off_hand = guard == OFF_HAND
    defence = s.defence._replace(manoeuvre="parry" if with_off_hand else guard, with_off_hand=with_off_hand)
    if s.attack.manoeuvre == "flurry":
        defence = defence._replace(reactions=_left(target, guard))
    return s._replace(defence=defence)


def guard_of(defence: Defence) -> str:
    return OFF_HAND if defence.manoeuvre == "parry" and defence.with_off_hand else defence.manoeuvre


def guards(s: Scenario, me: Fighter, target: Fighter) -> list[str]:
    """The reactions open to the target, its usual one first, or else the likeliest to succeed."""
    if s.holding or skills.hopeless(s) or not turn.may_react(target, me):
        return ["none"]
    tried = {key: defended(s, target, key) for key in GUARDS if key != "none" and _left(target, key)}
    legal = {key: each for key, each in tried.items() if allowed(each)}
    found = sorted(legal, key=lambda key: -skills.defence_skill(legal[key], True))
    usual = "none" if target.status.aim else target.sheet.reaction
    return sorted([*found, "none"], key=lambda key: key != usual)


def allowed(s: Scenario) -> bool:
    """A bow does not parry with its own skill, so a fight never offers that."""
    lacking = (s.defence.with_off_hand and s.defender.off_hand is None) or (
        s.defence.manoeuvre == "parry" and s.parrying.type == "missile"
    )
    return not (lacking or legality.reaction(s, REACTIONS[s.defence.manoeuvre]) or legality.wrong_hand(s))


def _left(target: Fighter, guard: str) -> int:
    return target.status.reactions + (guard == OFF_HAND and not target.status.off_hand_used)
