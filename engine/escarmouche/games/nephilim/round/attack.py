"""An attack in a fight: the calculator's series of blows, then all that the fight must remember of it."""

from typing import Any

from ....core.steps import Rule
from ....core.text import T, Text
from ....interface.round import Acting
from .. import orichalque
from ..engagement import engagements
from ..model import Scenario
from ..resolve import TARGET
from ..series import Series, play
from ..verdict import verdict
from ..weapons import FIRE_MODES
from . import gear, harm, order
from .defence import Defending
from .records import Arena, Carried, Fighter
from .strike import scenario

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


def attack(acting: Acting) -> None:
    arena, me, p = acting
    s, weapon_id = scenario(acting), p.weapon or gear.in_hand(me)
    if p.move == "double":
        arena.log(MOVED, metres=gear.metres(order.movement(me, 2)))
    played = []
    for index, (e, key) in enumerate(
        zip(engagements(s), [p.target, *(each.target for each in p.targets)], strict=True)
    ):
        target = arena[key]
        if p.targets:
            arena.log(TARGET, who=target.name)
        defending = Defending(arena, target, p.unseen, not index and p.defence.manoeuvre is not None)
        series = play(e, arena.table, arena.log, (me.id, key), defend=defending)
        if not arena.quiet:
            arena.tell(T("{who} → {target} — {verdict}")(who=me.name, target=target.name, verdict=verdict(series)))
        harm.keep_degree(arena, me.id, key)
        defending.record(series.after.defences)
        _befall_target(arena, me, target, series, gear.carried(me, weapon_id))
        played.append(series)
    _befall_attacker(arena, me, arena[p.target], played[0])
    if worn := sum(series.after.defender.drained for series in played):
        gear.replace_weapon(arena, arena[me.id], weapon_id, orichalque.wear(s.attacker, worn).weapon)
    _fire(arena, me, weapon_id, s, sum(len(series.blows) for series in played))
    if p.attack.mnemos:
        arena.set_sheet(me.id, ps=me.sheet.ps - 1)
    exposed = s.manoeuvre.forfeits_defence or p.move == "double"
    if exposed:
        arena.log(EXPOSED, who=me.name)
    used: dict[str, Any] = {"aim": 0} if s.attack.aim_rounds else {}
    order.spend(arena, me.id, exposed=exposed or me.status.exposed, **used)


def _states(series: Series) -> set[str]:
    return {state for blow in series.blows for state in blow.impact.states}


def _befall_target(arena: Arena, me: Fighter, target: Fighter, series: Series, weapon: Carried) -> None:
    states, e = _states(series), series.engagement
    if "held" in states and gear.in_fight(me):
        arena.set_status(target.id, held_by=me.id)
    elif e.guard.id == "se_liberer" and target.status.held_by == me.id and series.blows[-1].works:
        arena.set_status(target.id, held_by=None)
        arena.log(harm.FREED, who=target.name)
    if "fallen" in states:
        arena.set_status(target.id, fallen=True)
    if states & gear.HINDRANCES.keys():
        arena.set_status(
            target.id, coming=tuple(k for k in gear.HINDRANCES if k in states or k in target.status.coming)
        )
    wounds = [blow.impact.wound for blow in series.blows]
    if weapon.poison.virulence and e.manoeuvre.fixed_damage is None and any(each and each.physical for each in wounds):
        harm.envenom(arena, target.id, weapon.poison)
    harm.settle(arena, target.id, series.after.defender, e.weapon.non_lethal)
    if "fled" in states and not series.after.defender.out:
        harm.withdraw(arena, target.id, "fled")
    for blow in series.blows:
        for reading, who in ((blow.attack, me), (blow.defence, target), (blow.counter, target)):
            if reading and reading.level == "fumble":
                arena.offer_modifier(who.id, FUMBLE, FUMBLE_MODIFIER)


def _befall_attacker(arena: Arena, me: Fighter, target: Fighter, series: Series) -> None:
    e, body = series.engagement, series.after.attacker
    if "disarmed" in _states(series) and e.weapon.type != "natural":
        arena.set_status(me.id, disarmed=True)
    ripostes = [blow.impact.riposte for blow in series.blows if blow.impact.riposte]
    if not ripostes:
        return
    weapon = gear.carried(target)
    if weapon.poison.virulence and weapon.weapon.handheld and any(wound.physical for wound in ripostes):
        harm.envenom(arena, me.id, weapon.poison)
    harm.settle(arena, me.id, body, e.reverse.weapon.non_lethal)
    if body.drained:
        gear.replace_weapon(arena, target, gear.in_hand(target), orichalque.wear(e.s.defender, body.drained).weapon)


def _fire(arena: Arena, me: Fighter, weapon_id: str, s: Scenario, shots: int) -> None:
    left, weapon, mode = gear.ammunition(me, weapon_id), s.attacker.weapon, FIRE_MODES[s.attack.fire_mode]
    if left is None or weapon.handheld or (weapon.is_bow and arena.scene.options.free_bows):
        return
    spent = left if mode.sweeps else shots * mode.rounds
    gear.load(arena, me.id, weapon_id, left - spent)
    arena.log(FIRED, spent=spent, left=left - spent)


def no_target(acting: Acting) -> Text | None:
    me = acting.me
    if any(other.id != me.id and gear.in_fight(other) for other in acting.arena.fighters.values()):
        return None
    return T("plus personne à attaquer", "nobody left to attack")
