"""The d100 test, and the opposed test that lowers the loser's result by one step."""

from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from ...core.steps import SILENT, Log, Rule
from ...core.table import Option
from ...core.text import T, Text
from .model import Options

CRITICAL, SUCCESS, FAILURE, FUMBLE = range(4)
LEVELS = (
    Option("critical", T("succès critique", "critical")),
    Option("success", T("succès", "success")),
    Option("failure", T("échec", "failure")),
    Option("fumble", T("échec absolu", "fumble")),
)
NEVER_FUMBLES = 500

ROLL = Rule("roll", T("{who} : {roll} sur {skill} %, {level}", "{who}: {roll} against {skill}%, {level}"), kind="total")
BAND = Rule(
    "automatic_band",
    T("Un {roll} donne ce résultat quelle que soit la compétence", "{roll} gives this result whatever the skill"),
    kind="note",
)
MASTERY = Rule(
    "very_high_skill",
    T("À {skill} %, la plage d’échec se resserre", "At {skill}%, the band of failures shrinks"),
    "unverified",
    kind="note",
)
HALVED = Rule(
    "halved_skills",
    T(
        "Au-delà de 100 %, les deux compétences sont divisées : {attack} % et {defence} %",
        "Over 100%, both skills are halved: {attack}% and {defence}%",
    ),
    "peers",
    kind="note",
)
EXCESS = Rule(
    "excess_over_100",
    T(
        "Ce qui dépasse 100 % s’ajoute au dé : {attack} contre {defence}",
        "What exceeds 100% is added to the roll: {attack} against {defence}",
    ),
    "unverified",
    kind="note",
)
DOWNGRADE = Rule(
    "downgrade",
    T(
        "{who} perd l’opposition : son {before} devient un {after}",
        "{who} loses the opposed test: {before} becomes {after}",
    ),
    kind="total",
)
TIE = Rule(
    "tie", T("Dés égaux : aucun résultat ne baisse", "Equal rolls: neither result is lowered"), "ruling", kind="note"
)
UNEVEN = Rule(
    "critical_against_success",
    T("Critique contre succès : aucun résultat ne baisse", "A critical against a success: neither result is lowered"),
    "ruling",
    kind="note",
)
ATTACK, DEFENCE = T("L’attaque", "The attack"), T("La défense", "The defence")


class Reading(NamedTuple):
    """A test. `level` is as finally read, and `rolled` is what the die alone gave."""

    skill: int
    roll: int | None
    level: int
    rolled: int

    @property
    def succeeds(self) -> bool:
        return self.level <= SUCCESS


def grade(roll: int, skill: int, options: Options) -> int:
    mastery = max(0, skill // 100 - 1) if options.shrinking_failures else 0
    if roll == 100:
        return FAILURE if mastery and skill >= NEVER_FUMBLES else FUMBLE
    if roll >= options.value("always_fails") + mastery:
        return FAILURE
    if roll <= skill // 10:
        return CRITICAL
    return SUCCESS if roll <= skill or roll <= options.value("always_succeeds") else FAILURE


def threshold(skill: int, options: Options) -> int:
    """The highest roll that succeeds."""
    return next((roll for roll in range(99, 0, -1) if grade(roll, skill, options) <= SUCCESS), 0)


@lru_cache(maxsize=512)
def grades(skill: int, options: Options) -> bytes:
    """By roll."""
    return bytes([grade(roll, skill, options) for roll in range(101)])


def explain(who: Text, roll: int, skill: int, options: Options, log: Log) -> None:
    level = grade(roll, skill, options)
    log(ROLL, who=who, roll=roll, skill=skill, level=LEVELS[level])
    if level != grade(roll, skill, options._replace(shrinking_failures=False)):
        log(MASTERY, skill=skill)
    elif roll < 100 and (level <= SUCCESS) != (roll <= skill):
        log(options.marked(BAND, "always_fails" if level == FAILURE else "always_succeeds"), roll=roll)


def opposed_skills(attack: int, defence: int, options: Options, log: Log = SILENT) -> tuple[int, int]:
    if options.over_100 == "halve" and max(attack, defence) > 100:
        while max(attack, defence) > 100:
            attack, defence = attack // 2, defence // 2
        log(HALVED, attack=attack, defence=defence)
    return attack, defence


def excess(skill: int, options: Options) -> int:
    return skill - 100 if skill > 100 and options.over_100 == "add_excess" else 0


def downgrade(attack: int, defence: int, lead: int, options: Options) -> tuple[int, int]:
    """Both levels, once the loser's is lowered. `lead` is by how much the attacker's roll is the higher."""
    rule = options.critical_against_success
    if attack != defence:
        both_succeed = attack <= SUCCESS and defence <= SUCCESS
        if (both_succeed and rule == "lower_success") or (rule == "lower_loser" and min(attack, defence) <= SUCCESS):
            lead = defence - attack
        elif not (both_succeed and rule == "higher_roll"):
            lead = 0
    elif attack > SUCCESS:
        lead = 0
    return attack + (lead < 0 and attack < FUMBLE), defence + (lead > 0 and defence < FUMBLE)


def oppose(attack: Reading, defence: Reading, options: Options, log: Log = SILENT) -> tuple[Reading, Reading]:
    if (attack.level > SUCCESS or defence.level > SUCCESS) and options.critical_against_success != "lower_loser":
        return attack, defence
    mine, theirs = (
        (attack.roll or 0) + excess(attack.skill, options),
        (defence.roll or 0) + excess(defence.skill, options),
    )
    levels = downgrade(attack.level, defence.level, mine - theirs, options)
    if log is not SILENT:
        even = attack.level == defence.level
        if attack.succeeds and defence.succeeds:
            if (even or options.critical_against_success == "higher_roll") and (mine, theirs) != (
                attack.roll,
                defence.roll,
            ):
                log(EXCESS, attack=mine, defence=theirs)
            if levels == (attack.level, defence.level):
                log(TIE if even or mine == theirs else UNEVEN)
        for who, side, level in zip((ATTACK, DEFENCE), (attack, defence), levels, strict=True):
            if level != side.level:
                rule = DOWNGRADE if even else DOWNGRADE._replace(standing="gm")
                log(rule, who=who, before=LEVELS[side.level], after=LEVELS[level])
    return (
        attack if levels[0] == attack.level else Reading(attack.skill, attack.roll, levels[0], attack.level),
        defence if levels[1] == defence.level else Reading(defence.skill, defence.roll, levels[1], defence.level),
    )


def wins(attack: int, defence: int) -> bool:
    """Whether the attacker wins an opposed test that has no table, given the levels after the downgrade."""
    return attack <= SUCCESS and attack < defence


@lru_cache(maxsize=512)
def runs(skill: int, options: Options) -> list[tuple[int, range]]:
    """The hundred faces, as runs that share a level."""
    grouped = (
        (level, list(rolls)) for level, rolls in groupby(range(1, 101), lambda roll: grade(roll, skill, options))
    )
    return [(level, range(rolls[0], rolls[-1] + 1)) for level, rolls in grouped]


def passing(skill: int, options: Options) -> int:
    """The chance of passing a lone test, in percent."""
    return sum([len(rolls) for level, rolls in runs(skill, options) if level <= SUCCESS])


@lru_cache(maxsize=512)
def opposed_weights(attack: int, defence: int, options: Options) -> dict[tuple[int, int], int]:
    """How many of the 10,000 pairs of rolls end in each pair of levels."""
    attack, defence = opposed_skills(attack, defence, options)
    shift = excess(attack, options) - excess(defence, options)
    weights: dict[tuple[int, int], int] = {}
    for mine, my_rolls in runs(attack, options):
        for theirs, their_rolls in runs(defence, options):
            size, first = len(their_rolls), their_rolls.start - shift
            above = sum([min(size, roll - first) for roll in my_rolls if roll > first])
            equal = len(range(max(my_rolls.start, first), min(my_rolls.stop, first + size)))
            for lead, count in ((1, above), (0, equal), (-1, len(my_rolls) * size - above - equal)):
                if count:
                    levels = downgrade(mine, theirs, lead, options)
                    weights[levels] = weights.get(levels, 0) + count
    return weights
