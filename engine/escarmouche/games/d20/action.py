"""One attack action played at the table, in the order of « Procédure (5 étapes) »."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from ...core.steps import SILENT, Log, Rule
from ...core.table import Die, Option, Table
from ...core.text import T
from ...interface.names import target_name
from ...interface.needs import least
from ...interface.ruled import ruled
from . import contest, damage, effects, health, saves, spending
from .checks import SIDES, Check, Reading, facing, needing, throw
from .conditions import CONDITIONS
from .contest import COUNTER_DIE, LANDED, MISSED, SHIELD_DIE, Contest
from .manoeuvres import PUSH, SAVE
from .model import Combatant, Scenario

ATTACK = Die("attack", T("Attaque (d20)", "Attack (d20)"), SIDES, single=True)
DEFENCE = Die("defence", T("Défense (d20)", "Defence (d20)"), SIDES, single=True)
SAVING = DEFENCE._replace(label=T("Sauvegarde (d20)", "Save (d20)"))
SHIELD = Die("shield", T("Parade de bouclier (d4)", "Shield parry (d4)"), SHIELD_DIE, single=True)
COUNTER = Die("counter", T("Contre-attaque (d4)", "Counter-attack (d4)"), COUNTER_DIE, single=True)
DICE = (ATTACK, DEFENCE, SHIELD, damage.DAMAGE, damage.DAMAGE_TOTAL, damage.FRAGILE, COUNTER)
DECISIONS = ("massive", "push")

MASSIVE_ENDS = {
    row.id: row
    for row in (
        Option("wound", T("blessure grave", "a grave wound")),
        Option("death", T("mort sur le coup", "killed outright")),
        Option("none", T("rien de plus", "nothing more")),
    )
}
PUSH_ENDS = {
    row.id: row
    for row in (
        Option("back", T("repoussée de 1,5 m", "pushed 1.5 m back")),
        Option("prone", T("jetée à terre", "knocked prone")),
    )
}

TITLE = Rule("title", T("{what}"), "page", "Jets opposés", "heading")
SUM = Rule("total", T("{what} : {total}", "{what}: {total}"), "page", "Jets opposés", "total")
FALLEN = Rule(
    "attacker_down",
    T("À 0 PV, on n’agit pas, sauf effet de classe", "At 0 HP there is no action, unless a class allows it"),
    "page",
    health.SECTION,
    "note",
)
MASSIVE = Rule(
    "massive",
    T("Dégâts massifs, au moins les PV max : {what}", "Massive damage, at least the maximum HP: {what}"),
    "gm",
    health.SECTION,
    "total",
)
INFLICTED = Rule(
    "inflicted", T("État infligé : {what}", "Condition inflicted: {what}"), "gm", "États de combat", "note"
)
COUNTERED = Rule(
    "counter",
    T(
        "20 naturel en défense, contre-attaque mineure : {amount} dégât{amount:s}",
        "Natural 20 in defence, minor counter-attack: {amount} damage",
    ),
    "page",
    "Résultats extrêmes (d20)",
    "heading",
)
AIMS = Rule(
    "extra_aim",
    T("1 Discipline : Viser, en plus de la Frappe", "1 Discipline: Aim, on top of the Strike"),
    "page",
    "Manœuvres",
    "note",
)
PUSHED = Rule("pushed", T("La cible est {what}", "The target is {what}"), "page", "Manœuvres", "total")
NEGATED = Rule("negated", T("L’effet est annulé", "The effect is cancelled"), "page", "Magie en combat", "total")
_ATTACK, _DAMAGE = T("Attaque", "Attack"), T("Dégâts", "Damage")


class Blow(NamedTuple):
    """What happened to one target. Against a save, `contest.hit` means that the save failed."""

    before: Combatant
    after: Combatant
    contest: Contest = MISSED
    attack: Reading | None = None
    defence: Reading | None = None
    dc: int | None = None
    damage: int = 0
    massive: str | None = None
    pushed: str | None = None


class Played(NamedTuple):
    attacker: Combatant
    blows: list[Blow]
    counter: int = 0


def play(s: Scenario, table: Table, log: Log, attacker: str, defenders: Sequence[str]) -> Played:
    """`attacker` and `defenders` are the owners of the dice, one for each target."""
    if s.attacker.out:
        log(FALLEN)
    effects.explain(s, log)
    if s.manoeuvre.area:
        return Played(s.attacker, _area(s, table, log, attacker, defenders))
    if s.manoeuvre is PUSH:
        return Played(s.attacker, [_push(s, table, log, attacker)])
    return _opposed(s, table, log, attacker, defenders[0])


def _opposed(s: Scenario, table: Table, log: Log, striker: str, struck: str) -> Played:
    log(TITLE, what=s.manoeuvre)
    attacker = spending.attacker_after(s)
    if s.attack.aim == "discipline":
        log(AIMS)
    if contest.unseeing(s):
        log(contest.UNSEEING)
        return Played(attacker, [Blow(s.defender, s.defender)])
    strike, guard, told = contest.attack_check(s), contest.defence_check(s), log is not SILENT
    die = facing(ATTACK, strike, s.options, guard, s.defender.name) if told else ATTACK
    attack = throw(strike, die, s.options, table, striker, log)
    log(SUM, what=_ATTACK, total=attack.total)

    log(TITLE, what=contest.defence_name(s))
    defence = throw(guard, _defence_die(s, guard, attack) if told else DEFENCE, s.options, table, struck, log)
    shield = 0
    if s.defence.shield_reaction:
        shield = table.roll(_shield_die(s, attack, defence) if told else SHIELD, struck)
    defence = defence._replace(
        total=defence.total + contest.defence_extras(defence.roll, shield, s.defence.counter, log)
    )
    log(SUM, what=contest.defence_name(s), total=defence.total)
    result = contest.compare(attack.roll, attack.total, defence.roll, defence.total, s.options.double_twenty, log)

    blow = Blow(s.defender, spending.defender_after(s, result), result, attack, defence)
    if result.hit:
        if damage.harmful(s):
            log(TITLE, what=_DAMAGE)
            raw = damage.roll_damage(s, result.critical, table, striker, log)
            blow = _suffer(s, blow, raw, table, log, struck)
        _afflict(s, log)
    played = Played(attacker, [blow])
    return countered(played, table, log, struck) if contest.counters(defence.roll, s.defence.counter) else played


def _holds(s: Scenario, attack: Reading, face: int, total: int, shield: int = 0) -> bool:
    total += contest.defence_extras(face, shield, s.defence.counter)
    return not contest.compare(attack.roll, attack.total, face, total, s.options.double_twenty).hit


def _defence_die(s: Scenario, guard: Check, attack: Reading) -> Die:
    die = needing(DEFENCE, guard, s.options, partial(_holds, s, attack), s.attacker.name)
    unaided = T("{need} sans le d4 du bouclier", "{need} without the shield’s d4")
    return die._replace(need=unaided(need=die.need)) if s.defence.shield_reaction else die


def _shield_die(s: Scenario, attack: Reading, defence: Reading) -> Die:
    enough = [face for face in range(1, SHIELD_DIE + 1) if _holds(s, attack, defence.roll, defence.total, face)]
    return SHIELD._replace(need=least(enough), against=s.attacker.name)


def countered(played: Played, table: Table, log: Log, owner: str) -> Played:
    counter = table.roll(COUNTER, owner)
    log(COUNTERED, amount=counter)
    return Played(health.hurt(played.attacker, counter, log), played.blows, counter)


def _area(s: Scenario, table: Table, log: Log, caster: str, owners: Sequence[str]) -> list[Blow]:
    """Every target saves, then the damage is rolled once for them all."""
    log(TITLE, what=s.manoeuvre)
    each = s.each_target()
    names = [target_name(one.defender, index) for index, one in enumerate(each)]
    if s.manoeuvre is SAVE:
        dc, blows = saves.difficulty(s, log), []
        for one, name, owner in zip(each, names, owners, strict=True):
            log(TITLE, what=T("Sauvegarde — {who}", "Save — {who}")(who=name) if s.targets else T("Sauvegarde", "Save"))
            blows.append(_save(one, dc, table, log, owner))
    else:
        blows = [Blow(one.defender, spending.defender_after(one, LANDED), LANDED) for one in each]
    reached = [damage.harmful(s) and (blow.contest.hit or s.attack.on_save == "half") for blow in blows]
    raw = 0
    if any(reached):
        log(TITLE, what=_DAMAGE)
        raw = damage.roll_damage(s, False, table, caster, log)
    for index, blow in enumerate(blows):
        if s.targets:
            log(TITLE, what=names[index])
        if reached[index]:
            blows[index] = _suffer(each[index], blow, raw, table, log, owners[index])
        elif not blow.contest.hit:
            log(NEGATED)
        if blow.contest.hit:
            _afflict(s, log)
    return blows


def _save(s: Scenario, dc: int, table: Table, log: Log, owner: str) -> Blow:
    if saves.cannot_save(s):
        log(contest.UNSEEING)
        return Blow(s.defender, spending.defender_after(s, LANDED), LANDED, dc=dc)
    check = saves.save_check(s)
    die = SAVING if log is SILENT else needing(SAVING, check, s.options, saves.meeting(dc), s.attacker.name)
    save = throw(check, die, s.options, table, owner, log)
    result = MISSED if saves.meets(save.total, dc, log) else LANDED
    return Blow(s.defender, spending.defender_after(s, result), result, None, save, dc)


def _push(s: Scenario, table: Table, log: Log, owner: str) -> Blow:
    log(TITLE._replace(section="Manœuvres"), what=PUSH)
    check = saves.push_check(s)
    die = ATTACK if log is SILENT else needing(ATTACK, check, s.options, saves.meeting(saves.PUSH_DC), s.defender.name)
    push = throw(check, die, s.options, table, owner, log)
    blow = Blow(s.defender, s.defender, MISSED, push, dc=saves.PUSH_DC)
    if not saves.meets(push.total, saves.PUSH_DC, log, "Manœuvres"):
        return blow
    end = table.choose("push", T("La cible est", "The target is"), list(PUSH_ENDS.values()), "back", owner)
    log(PUSHED, what=PUSH_ENDS[end])
    return blow._replace(
        after=s.defender.gaining("prone") if end == "prone" else s.defender, contest=LANDED, pushed=end
    )


def _suffer(s: Scenario, blow: Blow, raw: int, table: Table, log: Log, owner: str) -> Blow:
    amount = ruled(damage.taken(raw, damage.shelter(s), not blow.contest.hit, log), s.defender.name, table, log)
    after, end = health.hurt(blow.after, amount, log), None
    if health.massive(s.defender, amount) and after.state != "dead":
        end = table.choose(
            "massive", T("Dégâts massifs", "Massive damage"), list(MASSIVE_ENDS.values()), "wound", owner
        )
        log(MASSIVE, what=MASSIVE_ENDS[end])
    return blow._replace(after=health.killed(after) if end == "death" else after, damage=amount, massive=end)


def _afflict(s: Scenario, log: Log) -> None:
    if s.attack.inflicts:
        log(INFLICTED, what=[CONDITIONS[key] for key in s.attack.inflicts])
