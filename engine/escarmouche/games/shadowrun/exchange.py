"""One attack on one target, from the hits to the marked boxes. Resolving, odds, duels and fights all go through it."""

from typing import NamedTuple

from ...core.steps import SILENT, Log, Rule, Term
from ...core.text import T, Text
from ...interface.names import ATTACKER, DEFENDER, called
from . import damage
from .damage import Strike
from .dice import BURNT_HITS, THRESHOLD, Pool
from .model import Attack, Combatant, Options, Scenario
from .monitor import STATES

WINS = Rule(
    "opposed_test",
    T("{who} l’emporte : {net} succès net{net:s}", "{who} wins: {net} net hit{net:s}"),
    kind="heading",
)
TIE = Rule("tie", T("Égalité : nul ne l’emporte", "A tie: nobody wins"), "ruling", kind="heading")
TIE_TO_DEFENDER = Rule(
    "tie", T("Égalité : le défenseur l’emporte", "A tie: the defender wins"), "unverified", kind="heading"
)
NO_COUNTER = Rule(
    "surprised_no_damage", T("Surpris, il n’inflige rien", "Being surprised, they deal nothing"), kind="note"
)
SPRAYED = Rule("suppressive_damage", T("{who} est dans la zone", "{who} is in the zone"), "source", kind="heading")

_MARKS = T(
    "Moniteur : {physical} croix et {stun} coche{stun:s} sur {boxes} cases",
    "Monitor: {physical} {physical:cross|crosses} and {stun} stroke{stun:s} in {boxes} boxes",
)
MARKED = Rule("monitor", _MARKS, kind="total")
MARKED_TWO = Rule(
    "monitor",
    T(
        "Moniteurs : physique {physical}/{boxes}, étourdissant {stun}/{stun_boxes}",
        "Monitors: physical {physical}/{boxes}, stun {stun}/{stun_boxes}",
    ),
    "source",
    kind="total",
)
TURNED = Rule(
    "stun_overflow",
    T("Plus de case libre : {n} en dégâts physiques", "No empty box left: {n} as physical damage"),
    "ruling",
    kind="note",
)
SHIFTED = Rule("stun_shifted", T("Les croix décalent les coches", "The crosses shift the strokes"), kind="note")
HINDERED = Rule(
    "wound_modifier_after",
    T(
        "{left} case{left:s} indemne{left:s} : {dice:+} aux tests",
        "{left} unmarked {left:box|boxes}: {dice:+} to tests",
    ),
    kind="note",
)
FATES = {
    "unconscious": Rule(
        "unconscious", T("Dernière case marquée : inconscient", "Last box marked: unconscious"), kind="note"
    ),
    "dying": Rule(
        "dying",
        T(
            "Mourant, Surplus de Dégâts {overflow}/{surplus} : {left} minute{left:s} à vivre",
            "Dying, overflow {overflow}/{surplus}: {left} minute{left:s} to live",
        ),
        kind="note",
    ),
    "dead": Rule(
        "dead", T("Surplus de Dégâts {overflow}/{surplus} : mort", "Overflow {overflow}/{surplus}: dead"), kind="note"
    ),
}


class Impact(NamedTuple):
    """`hit` and `damage` are the defender's lot; `countered` and `attacker_damage` are the attacker's."""

    hit: bool = False
    damage: int = 0
    countered: bool = False
    attacker_damage: int = 0


def forced_net(attack: Pool, defence: Pool) -> int | None:
    """The net hits when a point of Edge is burnt. Two burnt points cancel."""
    if "burn" not in (attack.way, defence.way):
        return None
    return BURNT_HITS * ((attack.way == "burn") - (defence.way == "burn"))


def suppression(attack: Pool, hits: int) -> int | None:
    """The net hits of suppressive fire, a simple test, or None if it fails."""
    if attack.way == "burn":
        return BURNT_HITS
    return hits - THRESHOLD if hits >= THRESHOLD else None


class Exchange:
    """What does not depend on the dice, nor on the marked boxes."""

    def __init__(self, s: Scenario) -> None:
        self.s = s
        blast = s.defence.blast_distance
        bonuses = [
            Term(damage.DUAL, damage.TWO_WEAPONS_DV * s.attack.dual_wield),
            Term(damage.WEAK_POINT, damage.WEAK_POINT_DV * s.attack.weak_point),
            Term(damage.BLAST, -blast, blast),
        ]
        self.strike = Strike(s.attacker, s.weapon, s.defender, s, bonuses)
        weapon = s.counter
        # Fighting back is a blow in melee, even against a shot.
        back = s._replace(attack=Attack("melee")) if weapon and s.at_range else s
        self.counter = Strike(s.defender, weapon, s.attacker, back, []) if weapon else None

    def opposed(self, net: int, defence: Pool, log: Log = SILENT) -> Impact:
        """The winner deals damage: the attacker always, the defender only by fighting back."""
        s = self.s
        if net > 0:
            log(WINS, who=called(s.attacker, ATTACKER), net=net)
            return Impact(True, self.strike.boxes(net, log))
        if net:
            log(WINS, who=called(s.defender, DEFENDER), net=-net)
        elif s.options.ties == "defender" and defence.dice:
            log(TIE_TO_DEFENDER)
        else:
            log(TIE)
            return Impact()
        if self.counter:
            return Impact(False, 0, True, self.counter.boxes(-net, log))
        if s.surprised and not s.at_range:
            log(NO_COUNTER)
        return Impact()

    def sprayed(self, dodged: int, log: Log = SILENT) -> Impact:
        """A target in a zone under suppressive fire. Dodging the whole VD is not being hit."""
        log(SPRAYED, who=called(self.s.defender, DEFENDER))
        return Impact(dodged < self.strike.dv, self.strike.sprayed(dodged, log))


def hurt(who: Combatant, boxes: int, stun: bool, options: Options, log: Log) -> Combatant:
    """Mark the boxes, and say what they do."""
    if not boxes:
        return who
    gauge, before = who.gauge(options), who.monitor
    after = gauge.marked(before, boxes, stun)
    crosses = after.physical + after.overflow - before.physical - before.overflow
    if stun and crosses:
        log(TURNED, n=crosses)
    if crosses and (before.stun or after.stun) and not gauge.stun_boxes:
        log(SHIFTED)
    log(MARKED_TWO if gauge.stun_boxes else MARKED, **after._asdict(), boxes=gauge.boxes, stun_boxes=gauge.stun_boxes)
    who = who._replace(monitor=after, state=None)
    tell_fate(who, options, log)
    return who


def tell_fate(who: Combatant, options: Options, log: Log) -> None:
    gauge, monitor = who.gauge(options), who.monitor
    if rule := FATES.get(gauge.state(monitor)):
        log(rule, overflow=monitor.overflow, surplus=gauge.surplus, left=max(0, gauge.surplus - monitor.overflow))
    elif dice := gauge.modifier(monitor):
        log(
            HINDERED._replace(standing="ruling") if gauge.stun_boxes else HINDERED,
            left=gauge.unmarked(monitor),
            dice=dice,
        )


def condition(who: Combatant, options: Options) -> Text:
    """A monitor in a few words."""
    gauge = who.gauge(options)
    state, dice = gauge.state(who.monitor), gauge.modifier(who.monitor)
    if state != "standing":
        return STATES[state].label
    return T("{dice:+} aux tests", "{dice:+} to tests")(dice=dice) if dice else T("sans malus", "no penalty")
