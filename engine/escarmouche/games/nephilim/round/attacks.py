"""An attack in a fight: the calculator's series of blows, then all that the fight must remember of it.

What a blow leaves on each side is told apart from who bears it, so that a fast path can work out each pair once.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ....core.steps import Rule
from ....core.text import T
from ....interface.actions import lacking
from ....interface.round import Acting
from .. import orichalque
from ..blow import Impact, Wound
from ..engagement import Engagement, engagements
from ..manoeuvres import CLASH
from ..model import Scenario
from ..resolve import TARGET, report
from ..series import Series, play
from ..verdict import verdict
from ..weapons import FIRE_MODES
from . import gear, harm, turn
from .defence import Defending
from .fields import can_be_struck
from .records import Arena, Fighter, Poison
from .status import MAX_DEFENCES
from .strike import Strike, scenario

FUMBLE_MODIFIER = -2
FUMBLE = T("Maladresse", "Fumble")
FIRED = Rule(
    "ammunition_spent",
    T("Munitions : −{spent}, il en reste {left}", "Ammunition: −{spent}, {left} left"),
    "ruling",
    "Armes de tir",
    "note",
)
EXPOSED = Rule(
    "exposed",
    T("{who} ne peut plus se défendre ce round", "{who} can no longer defend this round"),
    "page",
    "Combinaisons possibles dans un round",
    "note",
)
MOVED = Rule(
    "double_move",
    T("Déplacement doublé : {metres}", "Double move: {metres}"),
    "page",
    "Combinaisons possibles dans un round",
    "note",
)


class TargetEvent(NamedTuple):
    """What one blow leaves on its target, but for the wound."""

    defended: bool = False
    guards: bool = False
    pays: bool = False
    """A PS, for an Effet Mnémos."""
    states: tuple[str, ...] = ()
    freed: bool = False
    poison: Poison | None = None
    worn: int = 0
    """Degrees of its own orichalque."""


class AttackerEvent(NamedTuple):
    """Likewise on the attacker."""

    weapon: str
    fired: int = 0
    disarmed: bool = False
    poison: Poison | None = None
    worn: int = 0


class Venoms(NamedTuple):
    """The poisons on the two weapons."""

    attacker: Poison
    target: Poison


def attack(acting: Acting) -> None:
    arena, me, p = acting
    s, ids = scenario(acting), [p.target, *(each.target for each in p.targets)]
    if p.move == "double":
        arena.log(MOVED, metres=gear.metres(turn.movement(me, 2)))
    defences = [
        Defending(arena, arena[key], p.unseen, not index and p.defence.manoeuvre is not None)
        for index, key in enumerate(ids)
    ]
    strike_out(arena, me, p.weapon or gear.in_hand(me), s, defences)
    conclude(arena, me.id, p, s)


def strike_out(arena: Arena, me: Fighter, weapon_id: str, s: Scenario, defences: Sequence[Defending]) -> None:
    """Play a scenario against the targets of `defences`, and write what it does to everyone."""
    events, ripostes = [], None
    for e, defending in zip(engagements(s), defences, strict=True):
        target = defending.target
        if s.targets:
            arena.log(TARGET, who=target.name)
        series = play(e, arena.table, arena.log, (me.id, target.id), defend=defending)
        _tell(arena, me, target, series)
        harm.keep_degree(arena, me.id, target.id)
        defending.remember()
        poisons, paid = venoms(me, weapon_id, target), False
        for blow in series.blows:
            met = target_event(blow.engagement, blow.impact, poisons, paid)
            undergo(arena, target.id, me.id, met)
            events.append(attacker_event(blow.engagement, blow.impact, poisons, weapon_id))
            paid = paid or met.pays
            for wound, victim in ((blow.impact.wound, target), (blow.impact.riposte, me)):
                if wound and (wound.physical or wound.magical):
                    arena.wounded.add(victim.id)
        harm.settle(arena, target.id, series.after.defender, e.weapon.non_lethal)
        if any(blow.impact.riposte for blow in series.blows):
            ripostes = series
    before = gear.ammunition(me, weapon_id)
    for event in events:
        follow_through(arena, me.id, event)
    if before is not None and (left := gear.ammunition(arena[me.id], weapon_id) or 0) < before:
        arena.log(FIRED, spent=before - left, left=left)
    if ripostes:
        harm.settle(arena, me.id, ripostes.after.attacker, ripostes.engagement.reverse.weapon.non_lethal)


def _tell(arena: Arena, me: Fighter, target: Fighter, series: Series) -> None:
    if arena.quiet:
        return
    arena.tell(T("{who} → {target} — {verdict}")(who=me.name, target=target.name, verdict=verdict(series)))
    arena.report(report(series))
    for blow in series.blows:
        for reading, who in ((blow.attack, me), (blow.defence, target), (blow.counter, target)):
            if reading and reading.level == "fumble":
                arena.offer_modifier(who.id, FUMBLE, FUMBLE_MODIFIER)


def venoms(me: Fighter, weapon_id: str, target: Fighter) -> Venoms:
    theirs = gear.carried(target, gear.at_the_ready(target))
    return Venoms(gear.carried(me, weapon_id).poison, theirs.poison if theirs.weapon.handheld else Poison())


def _injected(poison: Poison, wound: Wound | None) -> Poison | None:
    return poison if poison.virulence and wound and wound.physical else None


def target_event(e: Engagement, struck: Impact, poisons: Venoms, paid: bool) -> TargetEvent:
    """`paid` says that an earlier blow of the series has paid for the Effet Mnémos."""
    return TargetEvent(
        struck.defended,
        struck.defended and e.guard.tireless,
        e.s.defence.mnemos and not paid and (struck.defended or e.guard is CLASH),
        tuple([key for key in struck.states if key != "disarmed" and not (key == "held" and e.s.attack.felled)]),
        e.guard.id == "se_liberer" and struck.defended and not struck.wound,
        _injected(poisons.attacker, struck.wound) if e.manoeuvre.fixed_damage is None else None,
        struck.riposte.drain if struck.riposte else 0,
    )


def attacker_event(e: Engagement, struck: Impact, poisons: Venoms, weapon_id: str) -> AttackerEvent:
    mode = FIRE_MODES[e.s.attack.fire_mode]
    return AttackerEvent(
        weapon_id,
        0 if e.weapon.handheld else e.weapon.magazine if mode.sweeps else mode.rounds,
        "disarmed" in struck.states and e.weapon.type != "natural",
        _injected(poisons.target, struck.riposte),
        struck.wound.drain if struck.wound else 0,
    )


def undergo(arena: Arena, target_id: str, attacker_id: str, event: TargetEvent) -> None:
    target, states = arena[target_id], event.states
    status = target.status
    if event.defended:
        if status.aim:
            arena.log(turn.AIM_LOST, who=target.name)
        arena.set_status(target_id, defences=min(status.defences + 1, MAX_DEFENCES), aim=0, aim_at=None)
    if event.guards:
        arena.set_status(target_id, acted=True, guarding=True)
    if event.pays:
        arena.set_sheet(target_id, ps=max(0, target.sheet.ps - 1))
    if "held" in states:
        arena.set_status(target_id, held_by=attacker_id)
    elif event.freed and status.held_by == attacker_id:
        arena.set_status(target_id, held_by=None)
        arena.log(harm.FREED, who=target.name)
    if "fallen" in states:
        arena.set_status(target_id, fallen=True)
    if any(key in gear.HINDRANCES for key in states):
        arena.set_status(target_id, coming=tuple(key for key in gear.HINDRANCES if key in (*states, *status.coming)))
    _taint(arena, target_id, gear.at_the_ready(target), event.poison, event.worn)
    if "fled" in states:
        harm.withdraw(arena, target_id, "fled")


def follow_through(arena: Arena, attacker_id: str, event: AttackerEvent) -> None:
    me = arena[attacker_id]
    left = gear.ammunition(me, event.weapon) if event.fired else None
    if left and not (gear.carried(me, event.weapon).weapon.is_bow and arena.scene.options.free_bows):
        gear.load(arena, me.id, event.weapon, max(0, left - event.fired))
    if event.disarmed:
        arena.set_status(me.id, disarmed=True)
    _taint(arena, me.id, event.weapon, event.poison, event.worn)


def _taint(arena: Arena, fighter_id: str, weapon_id: str, poison: Poison | None, worn: int) -> None:
    if poison:
        harm.envenom(arena, fighter_id, poison)
    if worn:
        me = arena[fighter_id]
        gear.replace_weapon(arena, me, weapon_id, orichalque.wear(gear.combatant(me, weapon_id), worn).weapon)


def conclude(arena: Arena, attacker_id: str, p: Strike, s: Scenario) -> None:
    """What the action costs, whatever its blows did."""
    me = arena[attacker_id]
    if p.attack.mnemos:
        arena.set_sheet(me.id, ps=me.sheet.ps - 1)
    exposed = s.manoeuvre.forfeits_defence or p.move == "double"
    if exposed:
        arena.log(EXPOSED, who=me.name)
    used: dict[str, Any] = {"aim": 0} if s.attack.aim_rounds else {}
    turn.spend(arena, me.id, exposed=exposed or me.status.exposed, **used)


no_target = lacking(can_be_struck, T("plus personne à attaquer", "nobody left to attack"))
