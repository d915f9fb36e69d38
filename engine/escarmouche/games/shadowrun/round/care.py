"""Wounds outside an attack: stabilising the dying, surviving on Edge, and the game master's damage and healing."""

from typing import Any, NamedTuple

from ....core.choices import Choice
from ....core.fields import Field, Flag, Integer
from ....core.steps import Rule, Term
from ....core.text import T, Text
from ....interface.clock import MINUTE, duration
from ....interface.pickers import Someone
from ....interface.round import Acting, Action, parameters
from .. import legality, pools
from ..damage import boxes_text
from ..dice import EDGES, hits_die, throw
from ..exchange import condition, hurt
from ..model import Attack
from ..monitor import MAX_BOXES, Monitor
from ..schema import ATTACK, NO
from . import upkeep
from .records import HINDRANCES, Arena, Fighter, altered, combatant

FIRST_AID_HITS = hits_die("first_aid", T("Succès des premiers soins", "First aid hits"))

TENDS = Rule("stabilise", T("{who} soigne {patient}", "{who} tends {patient}"), kind="heading")
TOTAL = Rule(
    "extended_test",
    T(
        "{total} succès en tout, et il faut dépasser le Surplus de {overflow}",
        "{total} hit{total:s} in all, which must exceed the overflow of {overflow}",
    ),
    "source",
    kind="total",
)
INTERVAL = Rule("first_aid_interval", T("Un jet par minute", "One roll a minute"), "ruling", kind="note")


class Tending(NamedTuple):
    target: str | None = None
    modifier: int = 0
    edge: str | None = None
    helpers: tuple[int, ...] = ()


class Harm(NamedTuple):
    boxes: int = 1
    stun: bool = False


class Healing(NamedTuple):
    physical: int = 0
    stun: int = 0


def _needs_aid(acting: Acting, other: Fighter) -> bool:
    return other.status.state == "dying" and not other.sheet.stable


def _can_be_tended(acting: Acting, other: Fighter) -> bool:
    return _needs_aid(acting, other) and not other.status.aid_wait


def _too_soon(acting: Acting) -> Text | None:
    wait = min(other.status.aid_wait for other in acting.arena if _needs_aid(acting, other))
    return T("prochain jet dans {wait}", "next roll in {wait}")(wait=duration(wait)) if wait else None


def _stabilise(acting: Acting) -> None:
    arena, me, order = acting
    patient, options, log = arena[order.target], arena.scene.options, arena.log
    log(TENDS, who=me.name, patient=patient.name)
    ratings = [(me.sheet.intelligence, T("Intelligence")), (me.sheet.first_aid, T("Premiers soins", "First aid"))]
    base = log.sum([Term(pools.RATING, *rating) for rating in ratings])
    hindered = {kind: me.status.hindered(kind) for kind in HINDRANCES}
    test = Attack(modifier=order.modifier, edge=order.edge, carried=me.terms(), **hindered)
    pool = pools.pool(base, pools.teamwork(order.helpers), combatant(me.sheet), test, options, log)
    total = patient.status.aid + throw(pool, FIRST_AID_HITS, arena.table, me.id, options.recalled, log).hits
    overflow = patient.sheet.monitor.overflow
    log(TOTAL, total=total, overflow=overflow)
    upkeep.spend_edge(arena, me.id, order.edge)
    upkeep.finish(arena, me.id)
    if total > overflow:
        arena.set_sheet(patient.id, stable=True)
        upkeep.refresh(arena, patient.id)
        line = T("{who} stabilise {patient}", "{who} stabilises {patient}")
    else:
        log(INTERVAL)
        arena.set_status(patient.id, aid=total, aid_wait=MINUTE)
        arena.suggest(
            T("Avancer d’une minute", "Advance one minute"), "advance", None, {"amount": 1, "unit": "minutes"}
        )
        line = T(
            "{who} soigne {patient} : {total} succès sur {needed}", "{who} tends {patient}: {total} of {needed} hits"
        )
    arena.tell(line(who=me.name, patient=patient.name, total=total, needed=overflow + 1))


def _surplus(acting: Acting) -> int:
    return combatant(acting.me.sheet).gauge(acting.arena.scene.options).surplus


def _may_survive(acting: Acting) -> bool:
    sheet = acting.me.sheet
    return acting.me.status.state in ("dying", "dead") and not sheet.stable and sheet.edge > 0 and _surplus(acting) > 0


def _survive(acting: Acting) -> None:
    arena, me, _ = acting
    monitor = me.sheet.monitor._replace(overflow=min(me.sheet.monitor.overflow, _surplus(acting) - 1))
    arena.set_sheet(me.id, monitor=monitor, stable=True)
    upkeep.spend_edge(arena, me.id, "burn")
    upkeep.refresh(arena, me.id)
    arena.tell(T("{who} grille un point de Chance et survit", "{who} burns a point of Edge and survives")(who=me.name))


def _tell_monitor(acting: Acting, what: Text) -> None:
    state = condition(combatant(acting.arena[acting.me.id].sheet), acting.arena.scene.options)
    acting.arena.tell(
        T("{who} : {what}, {state}", "{who}: {what}, {state}")(who=acting.me.name, what=what, state=state)
    )


def suffer(arena: Arena, me: Fighter, boxes: int, stun: bool = False, cause: Text | None = None) -> None:
    """Boxes that neither armour nor Constitution stops."""
    upkeep.wounded(arena, me.id, hurt(combatant(me.sheet), boxes, stun, arena.scene.options, arena.log).monitor)
    marked = boxes_text(boxes, stun)
    _tell_monitor(Acting(arena, me), T("{marked} ({cause})")(marked=marked, cause=cause) if cause else marked)


def _damage(acting: Acting) -> None:
    suffer(acting.arena, acting.me, *acting.params)


def _heal(acting: Acting) -> None:
    """Physical healing clears the Surplus first."""
    arena, me, healed = acting
    physical, stun, overflow = me.sheet.monitor
    left = max(0, physical + overflow - healed.physical)
    arena.set_sheet(me.id, monitor=Monitor(min(physical, left), max(0, stun - healed.stun), max(0, left - physical)))
    upkeep.refresh(arena, me.id)
    _tell_monitor(acting, T("soins", "healed"))


_TENDING: list[Field[Any]] = [
    Someone("target", T("Blessé", "Patient"), _can_be_tended),
    altered(ATTACK.fields["modifier"], shown=None, place="rare"),
    Choice(
        "edge",
        T("Point de Chance", "Edge point"),
        [EDGES["dice"], EDGES["reroll"]],
        forbids=lambda acting, row: legality.edge(combatant(acting.me.sheet), row),
        none=NO,
        shown=lambda acting: acting.me.sheet.edge > 0,
        place="rare",
    ),
    ATTACK.fields["helpers"],
]

ACTIONS = (
    Action(
        "stabilise",
        T("Stabiliser", "Stabilise"),
        _stabilise,
        parameters(Tending, _TENDING),
        shown=lambda acting: any(_needs_aid(acting, other) for other in acting.arena),
        unless=_too_soon,
        primary=lambda acting: any(
            _needs_aid(acting, other) and other.side == acting.me.side for other in acting.arena
        ),
        hint=T("Intelligence + Premiers soins", "Intelligence + First aid"),
    ),
    Action(
        "survive",
        T("Survivre (griller un point de Chance)", "Survive (burn a point of Edge)"),
        _survive,
        by="fighter",
        shown=_may_survive,
    ),
    Action(
        "damage",
        T("Infliger des dégâts", "Deal damage"),
        _damage,
        parameters(
            Harm, [Integer("boxes", T("Cases", "Boxes"), 1, MAX_BOXES, 1), Flag("stun", T("Étourdissants", "Stun"))]
        ),
        "fighter",
        hint=T("sans armure ni Constitution", "ignoring armour and Constitution"),
    ),
    Action(
        "heal",
        T("Soigner", "Heal"),
        _heal,
        parameters(
            Healing,
            [
                Integer("physical", T("Cases physiques", "Physical boxes"), 0, 2 * MAX_BOXES),
                Integer("stun", T("Cases étourdissantes", "Stun boxes"), 0, MAX_BOXES),
            ],
        ),
        "fighter",
        shown=lambda acting: any(acting.me.sheet.monitor),
    ),
)
