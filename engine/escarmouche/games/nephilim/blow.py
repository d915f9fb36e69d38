"""One blow, from its contest to the state of both sides. `resolve` and `odds` both go through these stages."""

from collections.abc import Callable
from typing import NamedTuple

from ...core.steps import SILENT, Log, Rule
from ...core.text import T
from . import orichalque
from .contest import Contest, Reading
from .damage import damage
from .engagement import Engagement
from .health import Absorption, absorbed, absorptions, penalty, proposal
from .model import Combatant, Health, Options, Track

CANCELLED = Rule(
    "cancelled", T("{what} : le coup est annulé", "{what}: the blow is cancelled"), "page", "Défenses en mêlée", "total"
)
RIPOSTE = Rule(
    "riposte",
    T("La riposte porte, sans défense possible", "The riposte lands, with no defence"),
    "peers",
    "Défenses en mêlée",
    "total",
)

TRACKS = ("physical", "magical")


class Wound(NamedTuple):
    physical: int = 0
    magical: int = 0
    drain: int = 0
    """Degrees of Ka lost to orichalque."""


class Impact(NamedTuple):
    """What a blow does, before anyone absorbs it. At most one of `wound` and `riposte` is set."""

    wound: Wound | None = None
    riposte: Wound | None = None
    states: tuple[str, ...] = ()
    defended: bool = False


class Body(NamedTuple):
    """What blows change in a combatant."""

    physical: Track
    magical: Track
    out: bool = False
    subdued: bool = False
    """A non-lethal weapon has had its effect."""
    drained: int = 0

    @property
    def penalty(self) -> int:
        return penalty(self.physical.consequences)


class Standoff(NamedTuple):
    """Both sides between two blows of a series."""

    attacker: Body
    defender: Body
    defences: int
    over: bool = False


Pick = Callable[[str, int, tuple[Absorption, ...]], Absorption | None]
"""Given the track, the damage and the legal ways (the proposed one first), the way taken; None when there is none."""


def opening(e: Engagement) -> Standoff:
    return Standoff(Body(*e.s.attacker.health), Body(*e.s.defender.health), e.s.defence.previous_defences)


def may_counter(e: Engagement, contest: Contest) -> bool:
    """A counter-attack still needs its own attack test."""
    return contest.works and e.guard.id == "contre_attaquer"


def clash(attack: Reading, defence: Reading, winner: int) -> tuple[Contest, Reading | None]:
    """The simplified « S'affronter »: the winner strikes, whichever side that is."""
    if winner < 0:
        return Contest(works=True), defence._replace(margin=0)
    return Contest(winner > 0, winner > 0 and attack.level == "critical"), None


def impact(e: Engagement, contest: Contest, counter: Reading | None = None, log: Log = SILENT) -> Impact:
    """`counter` is the defender's own attack test, when there is one."""
    riposte = None
    if counter and counter.succeeds:
        log(RIPOSTE)
        riposte = Wound(*damage(e.reverse, Contest(True, counter.level == "critical", counter.points), log))
    elif counter:
        contest = contest._replace(works=False)
    states: tuple[str, ...] = (e.guard.state,) if contest.works and e.guard.state else ()
    if not contest.lands:
        return Impact(None, riposte, states, contest.defended)
    if contest.works and e.guard.cancels:
        log(CANCELLED, what=e.guard)
        return Impact(None, riposte, states, contest.defended)
    if not contest.works:
        states = ((e.manoeuvre.state,) if e.manoeuvre.state else ()) + (("cowed",) if e.bonuses("cows") else ())
    return Impact(Wound(*damage(e, contest, log)), None, states, contest.defended)


def orichalque_degrees(e: Engagement, drained: tuple[int, int], struck: Impact) -> tuple[int, int] | None:
    """The orichalque test that follows this blow or its riposte, if any. `drained` starts with the attacker."""
    if struck.wound:
        return orichalque.degrees(e, drained[1])
    return orichalque.degrees(e.reverse, drained[0]) if struck.riposte else None


def burnt(e: Engagement, struck: Impact, winner: int) -> Impact:
    """`struck` after the orichalque test: `winner` is 1 for the metal, -1 for the Nephilim, 0 for neither."""
    wound = struck.wound or struck.riposte or Wound()
    if winner > 0:
        wound = wound._replace(drain=1)
    elif winner < 0 and not (e if struck.wound else e.reverse).bonuses("immune"):
        wound = wound._replace(magical=wound.magical + orichalque.BURN)
    return struck._replace(wound=wound) if struck.wound else struck._replace(riposte=wound)


def suffer(e: Engagement, body: Body, wound: Wound, pick: Pick | None = None) -> Body:
    """The defender of `e` absorbs a wound. A track that cannot is left as it was, and puts them out."""
    victim, combined = e.s.defender, e.s.options.box_with_consequences
    physical, magical, out, subdued, drained = body
    tracks, now = [physical, magical], orichalque.drain(victim, drained)
    for index, name in enumerate(TRACKS):
        if not wound[index]:
            continue
        blow = (tracks[index], now.boxes(name), wound[index], combined)
        way = pick(name, wound[index], absorptions(*blow)) if pick else proposal(*blow)
        if way is None:
            out = True
            continue
        if way.consequences and e.weapon.non_lethal:
            way, subdued = way._replace(consequences=()), True
        tracks[index] = absorbed(tracks[index], way)
    drained += wound.drain
    if wound.drain and orichalque.pentacle(victim, drained) == "narcose":
        out = True
    return Body(tracks[0], tracks[1], out, subdued, drained)


def advance(e: Engagement, before: Standoff, struck: Impact, pick: Pick | None = None) -> Standoff:
    """The state after a blow. A series stops when a side is out, the target has fled or the attacker is disarmed."""
    attacker = suffer(e.reverse, before.attacker, struck.riposte, pick) if struck.riposte else before.attacker
    defender = suffer(e, before.defender, struck.wound, pick) if struck.wound else before.defender
    over = stopped(attacker, e.s.options) or stopped(defender, e.s.options) or ends_series(e, struck)
    return Standoff(attacker, defender, before.defences + struck.defended, over)


def stopped(body: Body, options: Options) -> bool:
    return body.out or (body.subdued and options.non_lethal_stops)


def ends_series(e: Engagement, struck: Impact) -> bool:
    """Whatever is absorbed."""
    return "fled" in struck.states or "disarmed" in struck.states or bool(struck.riposte and e.s.attack.felled)


def aftermath(who: Combatant, body: Body, drained_from_others: int) -> Combatant:
    """A combatant once the action is over."""
    wounded = who._replace(health=Health(body.physical, body.magical))
    return orichalque.wear(orichalque.drain(wounded, body.drained), drained_from_others)
