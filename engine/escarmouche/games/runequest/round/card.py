"""A fighter at a glance."""

from ....core.text import T, joined
from ....interface import clock
from ....interface.cards import Badge, Card, Counter, Gauge
from ....interface.stacking import effect_badges
from .. import attributes, diagram, skills, wounds
from ..locations import BODY, PLACES
from ..situations import CONDITIONS
from . import gear, turn
from .records import STATES, Arena, Fighter, arsenal, in_fight


def card(arena: Arena, fighter: Fighter) -> Card:
    options, status = arena.scene.options, fighter.status
    who = gear.view(arena, fighter).who
    parts, most = diagram.parts(who, options), attributes.combat_actions(who)
    counters = []
    if arena.scene.round and in_fight(fighter):
        counters = [
            Counter(T("Actions"), status.actions, most),
            Counter(T("Réactions", "Reactions"), status.reactions, most),
        ]
    if who.hero_points:
        counters.append(Counter(T("Héroïsme", "Hero Points"), who.hero_points))
    skill = skills.wielding(who, who.weapon, False) - who.deduct_armour * attributes.armour_penalty(who, options)
    line = [
        T("{weapon} {skill} %", "{weapon} {skill}%")(weapon=who.weapon, skill=skill),
        *([who.off_hand] if who.off_hand else []),
    ]
    return Card(
        turn.strike_rank_of(fighter) if in_fight(fighter) and status.strike_rank is not None else None,
        [Gauge(part["label"], part["hit_points"], part["full"], part["wound_label"]) for part in reversed(parts)],
        _badges(arena, fighter),
        counters,
        joined(line, " · "),
        {"widget": "body", "parts": parts},
    )


def _badges(arena: Arena, fighter: Fighter) -> list[Badge]:
    sheet, status = fighter.sheet, fighter.status
    if sheet.state == "dead":
        return [Badge(STATES["dead"], "bad")]
    names = {key: each.name for key in (status.grappling, status.aim_at) if (each := arena.fighters.get(key or ""))}
    limbs = set(wounds.LIMB_CONDITIONS).intersection(gear.view(arena, fighter).who.conditions)
    held = arsenal(sheet).get(status.held or "")
    shown = (
        (sheet.state == "unconscious", Badge(STATES["unconscious"], "bad")),
        (status.fled, Badge(T("A fui", "Has fled"))),
        (status.bleeding is not None, Badge(T("Hémorragie", "Bleeding"), "bad", clock.rounds(status.bleeding or 0))),
        (status.lost_actions, Badge(T("Perd {n} action{n:s}", "Loses {n} action{n:s}")(n=status.lost_actions), "bad")),
        *(
            (key in sheet.conditions or key in limbs, Badge(row, "neutral" if key == "mounted" else "bad"))
            for key, row in CONDITIONS.items()
        ),
        (sheet.impaled, Badge(T("Empalé −{n} %", "Impaled −{n}%")(n=20 * sheet.impaled), "bad")),
        (status.grappling in names, Badge(T("Empoigne {who}", "Grappling {who}")(who=names.get(status.grappling)))),
        *(
            (True, Badge(T("Immobilisé : {where}", "Immobilised: {where}")(where=BODY[PLACES[key]]), "bad"))
            for key in status.pinned
        ),
        (status.numb, Badge(T("Membre engourdi", "Numb limb"), "bad")),
        (held and not gear.usable(held, arena.scene.options), Badge(T("Arme brisée", "Broken weapon"), "bad")),
        (not held and not sheet.weapon.bodily, Badge(T("Désarmé", "Disarmed"), "bad")),
        (status.dropped, Badge(T("Arme à terre", "Weapon on the ground"), "bad")),
        (status.loading, Badge(T("À recharger : {n} action{n:s}", "To load: {n} action{n:s}")(n=status.loading))),
        (
            status.aim and status.aim_at in names,
            Badge(T("Vise {who} +{n}0 %", "Aims at {who} +{n}0%")(who=names.get(status.aim_at), n=status.aim), "good"),
        ),
        (status.delay, Badge(T("Action retardée", "Delaying"))),
    )
    return [badge for due, badge in shown if due] + effect_badges(fighter)
