"""« Blessures & 0 PV »: losing hit points, survival marks, and coming back."""

from ...core.steps import SILENT, Log, Rule
from ...core.text import T, Text
from .checks import SIDES
from .model import MARKS, Combatant, Survival

SURVIVAL_DC = 15
SECTION = "Blessures & 0 PV"

STATES: dict[str, Text] = {
    "standing": T("debout", "standing"),
    "dying": T("mourant", "dying"),
    "stabilised": T("stabilisé", "stabilised"),
    "dead": T("mort", "dead"),
}

HIT_POINTS = Rule("hit_points", T("PV : {before} → {after}", "HP: {before} → {after}"), "page", SECTION, "total")
RECALLED_MAXIMUM = Rule(
    "recalled_max_hp",
    T("PV max d’après le dé de vie et le niveau : {amount}", "Maximum HP from the hit die and the level: {amount}"),
    "unverified",
    kind="note",
)
FALLS = Rule(
    "falls", T("À 0 PV : à terre, hors de combat", "At 0 HP: prone, out of the fight"), "page", SECTION, "note"
)
HURT_AT_ZERO = Rule(
    "hurt_at_zero",
    T("Blessé à 0 PV : un échec de survie", "Hurt at 0 HP: one survival failure"),
    "page",
    SECTION,
    "note",
)
UNSETTLED = Rule(
    "no_longer_stable", T("La stabilisation prend fin", "They are no longer stabilised"), "ruling", SECTION, "note"
)
TALLY = Rule(
    "survival_marks",
    T(
        "Survie : {successes} succès, {failures} échec{failures:s}",
        "Survival: {successes} {successes:success|successes}, {failures} failure{failures:s}",
    ),
    "page",
    SECTION,
    "total",
)
DIES = Rule(
    "dies",
    T("Trois échecs : la mort, sauf décision du MJ", "Three failures: death, unless the GM rules otherwise"),
    "page",
    SECTION,
    "total",
)
STABLE = Rule(
    "stabilised",
    T("Stabilisé à 0 PV : plus de jet de survie", "Stabilised at 0 HP: no more survival rolls"),
    "page",
    SECTION,
    "total",
)
REVIVED = Rule(
    "revived", T("Les marques de survie s’effacent", "The survival marks are erased"), "page", SECTION, "note"
)


def remaining(hp: int, damage: int) -> int:
    return max(0, hp - damage)


def massive(who: Combatant, damage: int) -> bool:
    """One attack that deals the whole of the maximum hit points."""
    maximum = who.maximum
    return maximum is not None and damage >= maximum and who.state != "dead"


def hurt(who: Combatant, damage: int, log: Log = SILENT) -> Combatant:
    before = who.life
    if before is None or not damage or who.state == "dead":
        return who
    if not before:
        log(HURT_AT_ZERO)
        if who.state == "stabilised":
            log(UNSETTLED)
            who = who.losing("stabilised")._replace(survival=Survival())
        return marked(who, 0, 1, log)
    if before == who.maximum:
        who = who.topped()
    if who.max_hp is None and who.hit_die:
        log(RECALLED_MAXIMUM, amount=who.maximum)
    after = remaining(before, damage)
    log(HIT_POINTS, before=before, after=after)
    if after:
        return who._replace(hp=after)
    log(FALLS)
    return who._replace(hp=0, survival=Survival()).gaining("prone")


def killed(who: Combatant) -> Combatant:
    return who._replace(hp=0, survival=Survival(0, MARKS)).losing("stabilised")


def survival_marks(face: int, total: int) -> Survival:
    """What one survival roll earns. A natural result counts double, whatever the total."""
    if face in (1, SIDES):
        return Survival(2, 0) if face == SIDES else Survival(0, 2)
    return Survival(1, 0) if total >= SURVIVAL_DC else Survival(0, 1)


def marked(who: Combatant, successes: int, failures: int, log: Log = SILENT) -> Combatant:
    marks = Survival(min(MARKS, who.survival.successes + successes), min(MARKS, who.survival.failures + failures))
    log(TALLY, **marks._asdict())
    if marks.failures == MARKS:
        log(DIES)
    elif marks.successes == MARKS:
        return stabilised(who, log)
    return who._replace(survival=marks)


def stabilised(who: Combatant, log: Log = SILENT) -> Combatant:
    log(STABLE)
    return who._replace(survival=Survival()).gaining("stabilised")


def healed(who: Combatant, points: int, log: Log = SILENT) -> Combatant:
    """Never past the maximum. Whoever comes back from 0 HP is still on the ground."""
    before = who.life
    if before is None or points <= 0:
        return who
    after = min(before + points, who.maximum or before + points)
    log(HIT_POINTS, before=before, after=after)
    if before:
        return who._replace(hp=after)
    log(REVIVED)
    return who.gaining("prone").losing("stabilised")._replace(hp=after, survival=Survival())
