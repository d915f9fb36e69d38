"""« Dégâts »: VD + net hits − Constitution − armour, or the optional L/M/G/F wounds."""

from typing import NamedTuple

from ...core.steps import Log, Rule, Term
from ...core.text import T, Text
from ...interface.effects import DAMAGE, PROTECTION, THEIRS
from ...interface.stacking import negated
from .effects import effect_terms
from .model import Combatant, Options, Scenario
from .weapons import CLUB, PIERCED, STUN_DV, Weapon

TWO_WEAPONS_DV, WEAK_POINT_DV = 2, 2


class Level(NamedTuple):
    id: str
    label: Text
    boxes: int


# By net hits, from 1. More than the last count is still the last level.
LEVELS = (
    Level("light", T("Légère", "Light"), 1),
    Level("moderate", T("Moyenne", "Moderate"), 3),
    Level("serious", T("Grave", "Serious"), 6),
    Level("deadly", T("Fatale", "Deadly"), 10),
)

DV = Rule("dv", T("{what} : VD {amount}", "{what}: DV {amount}"), "source")
TYPED_DV = Rule("dv", T("VD {amount}", "DV {amount}"))
MUSCLE = Rule(
    "muscle", T("Constitution et demi-compétence {amount:+}", "Constitution and half the skill {amount:+}"), "source"
)
UPGRADED = Rule("dv_upgrade", T("Amélioration {amount:+}", "Upgrade {amount:+}"), "source")
DUAL = Rule("dual_wield_dv", T("Deux armes {amount:+}", "Two weapons {amount:+}"))
WEAK_POINT = Rule("weak_point", T("Point faible {amount:+}", "Weak point {amount:+}"))
BLAST = Rule("blast", T("À {what} m de l’explosion {amount:+}", "{what} m from the blast {amount:+}"), "source")
NET = Rule("net_hits", T("Succès nets {amount:+}", "Net hits {amount:+}"))
NET_CAP = Rule(
    "net_hits_cap",
    T("Succès nets limités à la compétence : {n}", "Net hits capped at the skill: {n}"),
    "source",
    kind="note",
)
DODGED = Rule("suppressive_dodge", T("Succès d’esquive {amount:+}", "Dodge hits {amount:+}"), "source")
CONSTITUTION = Rule("constitution", T("Constitution {amount:+}"))
ARMOUR = Rule("armour", T("Armure {amount:+}", "Armour {amount:+}"))
NAMED_ARMOUR = ARMOUR._replace(text=T("{what} {amount:+}"))
PIERCING = Rule("piercing", T("Armure ignorée {amount:+}", "Armour ignored {amount:+}"), "source")
LEVEL = Rule(
    "wound_level", T("Blessure {what} : {amount} case{amount:s}", "{what} wound: {amount} {amount:box|boxes}"), "source"
)
LEVEL_ALONE = Rule(
    "wound_level_alone", T("Ni la VD ni l’armure ne comptent", "Neither DV nor armour counts"), "ruling", kind="note"
)
TOTAL = Rule("damage", T("{boxes}"), kind="total")


def boxes_text(boxes: int, stun: bool) -> Text:
    if not boxes:
        return T("aucune case", "no box")
    if stun:
        return T("{n} case{n:s} étourdissante{n:s}", "{n} stun {n:box|boxes}")(n=boxes)
    return T("{n} case{n:s} physique{n:s}", "{n} physical {n:box|boxes}")(n=boxes)


class Strike:
    """One combatant's weapon against another's body: everything about the damage but the hits."""

    def __init__(self, by: Combatant, weapon: Weapon, on: Combatant, s: Scenario, bonuses: list[Term]) -> None:
        options = s.options
        upgrades = by.upgrades if weapon is by.weapon else ()
        self.stun = weapon.stun or "stun" in upgrades
        self._value = _value(by, weapon, upgrades, options) + bonuses + effect_terms(by, DAMAGE, s)
        effects = effect_terms(on, PROTECTION, s, -on.protection)
        self._soak = [Term(CONSTITUTION, -on.constitution), _armour(on), *negated(effects)]
        if "piercing" in upgrades:
            self._soak.append(Term(PIERCING, min(PIERCED, on.protection + sum([term.amount for term in effects]))))
        self._levels = options.wound_levels == "all" or (options.wound_levels == "extras" and "extra" in on.traits)
        self._levels_add = options.wound_levels_add
        self._cap = by.skill if options.net_hits_cap else None

    @property
    def dv(self) -> int:
        return sum(term.amount for term in self._value)

    @property
    def bounded(self) -> bool:
        """Whether, past some count, more net hits change nothing."""
        return self._levels or self._cap is not None

    @property
    def enough(self) -> int:
        """A count of net hits past which a bounded strike does no more."""
        return max(len(LEVELS), self._cap or 0)

    def boxes(self, net: int, log: Log) -> int:
        """For the winner of an opposed test."""
        if self._cap is not None and net > self._cap:
            net = self._cap
            log(NET_CAP, n=net)
        if not (self._levels and net):
            return self._total([*self._value, Term(NET, net), *self._soak], log)
        level = LEVELS[min(net, len(LEVELS)) - 1]
        wound = Term(LEVEL, level.boxes, level)
        if self._levels_add:
            return self._total([*self._value, wound, *self._soak], log)
        log(LEVEL_ALONE)
        return self._total([wound], log)

    def sprayed(self, dodged: int, log: Log) -> int:
        """« Tir de couverture »: the base damage, less one box for each hit of the dodge."""
        soak = [
            term if term.rule is THEIRS else term._replace(rule=term.rule._replace(standing="ruling"))
            for term in self._soak
        ]
        return self._total([*self._value, Term(DODGED, -dodged), *soak], log)

    def _total(self, terms: list[Term], log: Log) -> int:
        boxes = max(0, log.sum(terms))
        log(TOTAL, boxes=boxes_text(boxes, self.stun), amount=boxes)
        return boxes


def _armour(who: Combatant) -> Term:
    named = not isinstance(who.armour, int) and who.protection > who.implanted_armour
    return Term(NAMED_ARMOUR, -who.protection, who.armour) if named else Term(ARMOUR, -who.protection)


def _value(by: Combatant, weapon: Weapon, upgrades: tuple[str, ...], options: Options) -> list[Term]:
    if "stun" in upgrades:
        return [Term(DV, STUN_DV, weapon)]
    if not (weapon.id or weapon.name):
        terms = [Term(TYPED_DV, weapon.dv)]
    else:
        rule = DV._replace(standing="ruling" if weapon is CLUB and weapon is not by.weapon else weapon.standing)
        terms = [Term(rule, options.missile_dv if weapon.unrated else weapon.dv, weapon)]
    if weapon.muscle:
        rule = MUSCLE if weapon.skill == "melee" else MUSCLE._replace(standing="ruling")
        terms.append(Term(rule, by.constitution + by.skill // 2))
    return [*terms, Term(UPGRADED, int("damage" in upgrades))]
