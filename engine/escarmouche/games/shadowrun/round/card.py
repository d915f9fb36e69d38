"""A fighter at a glance."""

from collections.abc import Iterator

from ....core.text import T
from ....interface.cards import Badge, Boxes, Card, Counter, Mark
from ....interface.clock import MINUTE, duration
from ....interface.stacking import effect_badges
from ..exchange import condition
from ..pools import PER_PASS
from ..sheet import MONITOR, drawn_monitor
from .records import HANDS, Arena, Fighter, combatant, initiative_of

_DICE = T("{what} {dice:+}")
_MARKS = {"physical": Mark("", "cross"), "stun": Mark("", "stroke"), "free": Mark("")}
_FALLEN = {"unconscious": T("Inconscient", "Unconscious"), "dying": T("Mourant", "Dying"), "dead": T("Mort", "Dead")}


def card(arena: Arena, fighter: Fighter) -> Card:
    who, options = combatant(fighter.sheet, fighter.status), arena.scene.options
    gauge = who.gauge(options)
    health = [Boxes(MONITOR, [_MARKS[mark] for mark in row]) for row in gauge.rows(who.monitor)]
    counters = [
        Counter(T("Mun.", "Rounds"), max(0, who.magazine - fighter.status.worn().fired), who.magazine),
        Counter(T("PA", "AP"), who.points, who.passes),
        Counter(T("Chance", "Edge"), max(0, who.edge - who.edge_spent), who.edge),
    ]
    picture = drawn_monitor(who, options) | {"widget": "monitor", "label": MONITOR, "summary": condition(who, options)}
    badges = list(_badges(arena, fighter, gauge.surplus, gauge.modifier(who.monitor)))
    return Card(initiative_of(fighter), health, badges, [each for each in counters if each.most], who.held, picture)


def _badges(arena: Arena, fighter: Fighter, surplus: int, wounds: int) -> Iterator[Badge]:
    sheet, status = fighter.sheet, fighter.status
    if sheet.stable:
        yield Badge(T("Stabilisé", "Stabilised"), "neutral")
    elif status.state == "dying":
        yield Badge(_FALLEN["dying"], "bad", duration((surplus - sheet.monitor.overflow) * MINUTE - status.bleeding))
    elif status.state != "standing":
        yield Badge(_FALLEN[status.state], "bad")
    elif wounds:
        yield Badge(_DICE(what=T("Blessures", "Wounds"), dice=wounds), "bad")
    for each, _, key, _ in status.hindrances:
        source = arena.fighters.get(key)
        dice = -each.amount * (PER_PASS if each.kind == "harassed" else 1)
        yield Badge(_DICE(what=each, dice=dice), "bad", None, source and source.name)
    flags = (
        (status.surprised, Badge(T("Surpris", "Surprised"), "bad")),
        (status.fled, Badge(T("A quitté le combat", "Has left the fight"))),
        (status.worn().jammed, Badge(T("Arme enrayée", "Weapon jammed"), "bad")),
        (status.held == HANDS and any(each.destroyed for each in status.wear), Badge(T("Désarmé", "Disarmed"), "bad")),
        (status.first, Badge(T("Agit en premier", "Acts first"), "good")),
        (status.spent.zen, Badge(T("Zen"), "good")),
        (status.spent.anticipation, Badge(T("Anticipation"), "good")),
        (status.projected, Badge(T("RV ou astral", "VR or astral"))),
    )
    yield from (badge for raised, badge in flags if raised)
    yield from effect_badges(fighter)
