"""A Nephilim fighter at a glance."""

from collections.abc import Iterator

from ....core.text import T, joined
from ....interface import clock
from ....interface.cards import Badge, Boxes, Card, Counter, Mark
from ..effects import EFFECTS
from ..health import CONSEQUENCES
from ..kinds import KINDS, PENTACLES
from ..situations import AIM_PER_ROUND, PER_DEFENCE
from . import elapsed_time, gear, turn
from .records import Arena, Fighter
from .status import CONDITIONS, TRACKS

_LINE = T("{weapon} · Vécu {skill} · MV {metres}")
_HEALS = T("Conséquence {what} : guérit en {span}", "{what} consequence: heals in {span}")


def card(arena: Arena, me: Fighter) -> Card:
    sheet, weapon = me.sheet, gear.carried(me)
    tracks = TRACKS if KINDS[sheet.kind].feels_magic else TRACKS[:1]
    counters = [Counter(T("PS"), sheet.ps)] if sheet.kind == "nephilim" else []
    if (left := gear.ammunition(me)) is not None:
        counters.append(Counter(T("Munitions", "Ammunition"), left, weapon.weapon.magazine))
    if weapon.weapon.orichalque:
        counters.append(Counter(T("Orichalque"), weapon.weapon.orichalque))
    return Card(
        None if arena.scene.options.rules.simplified else turn.initiative(me),
        [Boxes(row.label, _marks(me, row.id)) for row in tracks],
        [*_fate(arena, me), *(_turn(arena, me) if gear.in_fight(me) else ()), *_lasting(me)],
        counters,
        _LINE(weapon=weapon.weapon, skill=sheet.degree(weapon.vecu), metres=gear.metres(turn.movement(me))),
    )


def _marks(me: Fighter, name: str) -> list[Mark]:
    track = getattr(me.sheet.health, name)
    ticked, marks = list(track.boxes), []
    for box in me.sheet.boxes(name):
        marks.append(Mark(box, "cross" if box in ticked else ""))
        if box in ticked:
            ticked.remove(box)
    for key, row in CONSEQUENCES.items():
        if key in track.consequences:
            span = clock.duration(elapsed_time.healing_left(me, name, key))
            marks.append(Mark(-row.degrees, "cross", _HEALS(what=row, span=span)))
        else:
            marks.append(Mark(-row.degrees, "", row.label))
    return marks


def _fate(arena: Arena, me: Fighter) -> Iterator[Badge]:
    status = me.status
    if status.agony:
        yield Badge(T("Agonie", "Agony"), "bad", clock.rounds(status.agony))
    elif status.condition == "dead" and me.sheet.kind == "nephilim":
        yield Badge(T("Simulacre mort : Effet Jésus", "Simulacre dead: Effet Jésus"), "bad")
    elif not gear.in_fight(me):
        yield Badge(CONDITIONS[status.condition], "bad")
    if turn.is_owed(me):
        yield Badge(T("Agit quand même", "Still acts"), hint=T("actions simultanées", "simultaneous actions"))
    yield from (Badge(row, "bad") for row in PENTACLES[1:] if row.id == me.sheet.pentacle)
    if status.subdued:
        yield Badge(status.subdued, "bad")
    if holder := gear.holder(arena, me):
        yield Badge(T("Immobilisé par {who}", "Held by {who}")(who=holder.name), "bad")


def _turn(arena: Arena, me: Fighter) -> Iterator[Badge]:
    status, next_round = me.status, T("round suivant", "next round")
    flags = (
        (status.fallen, Badge(T("À terre", "Fallen"), "bad")),
        (status.disarmed, Badge(T("Désarmé", "Disarmed"), "bad")),
        (status.drawing, Badge(T("Arme pas encore prête", "Weapon not ready yet"))),
        (status.exposed, Badge(T("Sans défense", "No defence"), "bad")),
        (status.guarding, Badge(T("Défense élaborée", "Elaborate defence"), "good")),
        (status.priority and not status.acted, Badge(T("Priorité", "Goes first"), "good")),
        (status.priority_next, Badge(T("Priorité", "Goes first"), "good", next_round)),
    )
    yield from (badge for holds, badge in flags if holds)
    if status.defences:
        hint = (
            None if status.guarding else T("la prochaine à {n:+}", "the next at {n:+}")(n=PER_DEFENCE * status.defences)
        )
        yield Badge(T("{n} défense{n:s}", "{n} defence{n:s}")(n=status.defences), hint=hint)
    if status.aim and (target := arena.fighters.get(status.aim_at or "")):
        yield Badge(T("Vise {who} {n:+}", "Aims at {who} {n:+}")(who=target.name, n=AIM_PER_ROUND * status.aim), "good")
    if status.preparing is not None:
        ready = next_round if status.acted else T("prêt", "ready")
        left = clock.rounds(status.preparing) if status.preparing else ready
        yield Badge(T("Prépare {spell}", "Prepares {spell}")(spell=status.spell), left=left)
    for keys, when in ((status.hindrances, T("ce round", "this round")), (status.coming, next_round)):
        yield from (Badge(gear.HINDRANCES[key].hint, "bad", when, gear.HINDRANCES[key]) for key in keys)


def _lasting(me: Fighter) -> Iterator[Badge]:
    for key in me.sheet.effects:
        yield Badge(EFFECTS[key], EFFECTS[key].tone, hint=EFFECTS[key].hint)
    for boon, left, *_ in me.status.boons:
        hint = boon.effect.hint if boon.effect else joined(boon.gifts) if boon.name else None
        tone = boon.effect.tone if boon.effect else "good" if boon.gifts else "neutral"
        yield Badge(boon, tone, clock.rounds(left) if left else None, hint)
    for poison, left, *_ in me.status.poisons:
        hint = T("Virulence {n}")(n=poison.virulence)
        yield Badge(poison, "bad", clock.duration(left or 0), hint)
