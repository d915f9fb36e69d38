"""What each side rolls against: a skill and its modifiers, all cumulative."""

from typing import Any

from ...core.steps import SILENT, Log, Rule, Term
from ...core.text import T, Text
from ...interface.effects import ATTACK, DEFENCE, THEIRS, Bonus
from . import situations
from .attributes import armour_penalty
from .effects import EFFECTS
from .manoeuvres import AIM_BONUS, MANOEUVRES, PRECISE, PRECISE_MODIFIER, REACTIONS, TWO_HANDED_GRIP
from .model import AVERAGE, Combatant, Options, Scenario
from .situations import CONDITIONS, LIGHT, OUTRANKED, SITUATIONS, Amount
from .weapons import Weapon

_TERM = T("{what} {amount:+} %", "{what} {amount:+}%")
SKILL = Rule("skill", T("{what} {amount} %", "{what} {amount}%"))
ARMOUR = Rule("armour_penalty", T("Pénalité d’armure {amount:+} %", "Armour penalty {amount:+}%"), "peers")
RIDING = Rule("riding_cap", T("Plafonné par l’Équitation {amount:+} %", "Capped by Riding {amount:+}%"))
LONG_RANGE = Rule(
    "long_range", T("Au-delà de la portée (compétence ÷ 2) {amount:+} %", "Beyond range, halved {amount:+}%")
)
MINIMUM = Rule(
    "weapon_minimum",
    T("{what} sous le minimum de l’arme {amount:+} %", "{what} under the weapon’s minimum {amount:+}%"),
    "source",
)
MANOEUVRE = Rule("manoeuvre", _TERM)
PRECISION = Rule("precise", T("Attaque précise ({what}) {amount:+} %", "Precise attack ({what}) {amount:+}%"))
AIM = Rule("aim", T("Visée {amount:+} %", "Aiming {amount:+}%"))
SITUATION = Rule("situation", _TERM)
CONDITION = Rule("condition", _TERM)
TARGET = Rule("target", T("Cible : {what} {amount:+} %", "Target: {what} {amount:+}%"))
SIZE = Rule("target_size", T("Cible de TAI {what} {amount:+} %", "Target of SIZ {what} {amount:+}%"))
RIDER = Rule("mounted", T("À cheval contre un piéton {amount:+} %", "Mounted against foot {amount:+}%"))
ON_FOOT = Rule("against_rider", T("À pied contre un cavalier {amount:+} %", "On foot against a rider {amount:+}%"))
IMPALED = Rule("impaled", T("Empalé {amount:+} %", "Impaled {amount:+}%"))
GRIP = Rule("two_handed_grip", T("Arme tenue à deux mains {amount:+} %", "Two-handed grip {amount:+}%"))
MODIFIER = Rule("modifier", T("Modificateur {amount:+} %", "Modifier {amount:+}%"), "gm")
IMPROVISED = Rule(
    "improvised_parry",
    T("Parade improvisée : elle se teste d’ordinaire en Bouclier", "Improvised parry: it is usually a Shield test"),
    kind="note",
)

BASE_SCORE = Rule(
    "base_score",
    T("{what} : score de base, faute de mieux", "{what}: base score, as none is given"),
    "unverified",
    kind="note",
)

ATHLETICS = T("Athlétisme", "Athletics")
_SKILL = T("Compétence", "Skill")
_OUT_OF_RANGE = T("la cible est au-delà du double de la portée", "the target is beyond twice the range")
_HURRICANE = T("rien ne vole droit dans un ouragan", "nothing flies true in a hurricane")
_UNDERWATER = T("une arme de tir ne sert à rien sous l’eau", "a missile weapon is useless underwater")


def hopeless(s: Scenario) -> Text | None:
    """Why the attack misses without a roll."""
    weapon = s.weapon
    if not weapon.ranged:
        return None
    if weapon.range and (s.attack.distance or 0) > 2 * weapon.range:
        return _OUT_OF_RANGE
    if "hurricane" in s.situation:
        return _HURRICANE
    return _UNDERWATER if weapon.type == "missile" and "underwater" in s.situation else None


def certain(s: Scenario) -> bool:
    """Whether the attack is a critical without a roll."""
    return "helpless" in s.defender.conditions and not s.weapon.ranged


def wielding(who: Combatant, weapon: Weapon, off_hand: bool) -> int:
    return or_skill(who, who.off_hand_skill if off_hand else who.unarmed if weapon.type == "unarmed" else None)


def or_skill(who: Combatant, known: int | None) -> int:
    return who.skill if known is None else known


def attack_skill(s: Scenario, exposed: bool, log: Log = SILENT) -> int:
    """`exposed` replaces the attacker's own condition, since it comes and goes within a flurry."""
    who, attack, weapon, options = s.attacker, s.attack, s.weapon, s.options
    terms = _base(who, wielding(who, weapon, attack.manoeuvre == "off_hand"), _SKILL, weapon, options)
    if weapon.ranged and weapon.range and (attack.distance or 0) > weapon.range:
        whole = max(0, sum([each.amount for each in terms]))
        terms.append(Term(LONG_RANGE._replace(standing=weapon.standing), whole // 2 - whole))
    terms += _shortfall(who, weapon)
    manoeuvre = MANOEUVRES[attack.manoeuvre]
    terms.append(term(MANOEUVRE, "set_weapon" if manoeuvre.id == "set" else manoeuvre.modifier, manoeuvre, options))
    if attack.precise:
        terms.append(Term(PRECISION, PRECISE_MODIFIER, PRECISE[attack.precise]))
    terms.append(Term(AIM, AIM_BONUS * attack.aim))
    column = "ranged" if weapon.ranged else "melee"
    own = [key for key in who.conditions if key != "exposed"] + ["exposed"] * exposed
    terms += _own(who, own, column, options) + _surroundings(s, who, column) + _target(s, weapon.ranged)
    if not weapon.ranged and _rides_over(who, s.defender) and "attacker_higher" not in s.situation:
        terms.append(Term(RIDER, situations.MOUNTED))
    if who.effects:
        terms += EFFECTS.terms(who.effects, ATTACK, s)
    return log.sum([*terms, Term(MODIFIER, attack.modifier), *attack.named])


def defence_skill(s: Scenario, first: bool, log: Log = SILENT) -> int:
    """Being exposed weighs on the `first` reaction only. Within a hold, this is the skill that resists."""
    who, options = s.defender, s.options
    weapon = s.parrying if s.defence.manoeuvre == "parry" else None
    if weapon and weapon.type == "missile":
        log(IMPROVISED)
    name = _SKILL if s.holding else REACTIONS[s.defence.manoeuvre].label
    skill = (
        wielding(who, weapon, s.defence.with_off_hand)
        if weapon
        else or_skill(who, who.unarmed if s.holding else who.dodge)
    )
    terms = _base(who, skill, name, weapon, options) + (_shortfall(who, weapon) if weapon else [])
    own = [key for key in who.conditions if first or key != "exposed"]
    terms += _own(who, own, "parry" if weapon else "dodge", options) + _surroundings(s, who, "reaction")
    if not s.weapon.ranged and _rides_over(who, s.attacker) and "defender_higher" not in s.situation:
        terms.append(Term(RIDER, situations.MOUNTED))
    if not s.weapon.ranged and _rides_over(s.attacker, who) and "attacker_higher" not in s.situation:
        terms.append(Term(ON_FOOT, -situations.MOUNTED))
    if who.effects:
        terms += EFFECTS.terms(who.effects, DEFENCE, s)
    return log.sum([*terms, Term(MODIFIER, s.defence.modifier), *s.defence.named])


def second_test_skill(s: Scenario, attacking: bool, log: Log = SILENT) -> int:
    """A side's skill in the opposed test that follows a hit to disarm or to grapple."""
    who, weapon = (s.attacker, s.weapon) if attacking else (s.defender, s.aimed_at)
    if not attacking and s.defence.opposed_skill is not None:
        skill = s.defence.opposed_skill
    elif attacking or s.attack.precise == "disarm":
        skill = wielding(who, weapon, s.attack.at_off_hand and not attacking)
    else:
        shield = [who.off_hand_skill] if who.off_hand and who.off_hand.type == "shield" else []
        skill = max(or_skill(who, known) for known in (who.unarmed, who.dodge, *shield))
    grip = TWO_HANDED_GRIP if s.attack.precise == "disarm" and weapon.two_handed else 0
    return plain_skill(who, skill, _SKILL, s.options, log) + log.sum([Term(GRIP, grip), *on_every_test(s, attacking)])


def on_every_test(s: Scenario, attacking: bool) -> list[Term]:
    """What a side's effects add to a test that follows the blow."""
    who, named = (s.attacker, s.attack.named) if attacking else (s.defender, s.defence.named)
    own = [Term(THEIRS, row.amount, row) for row in who.effects if not EFFECTS.unmet(Bonus(ATTACK, when=row.when), s)]
    return own + [each for each in named if each.what.on == "all"]


def plain_skill(who: Combatant, skill: int, name: Text, options: Options, log: Log = SILENT) -> int:
    """A physical skill, with what weighs on them all."""
    return log.sum([*_base(who, skill, name, None, options), Term(IMPALED, situations.IMPALED * who.impaled)])


def athletics(who: Combatant, options: Options, log: Log = SILENT) -> int:
    """Without a stated Athletics, brute force is STR+SIZ."""
    skill = who.siz + (who.str or AVERAGE) if who.athletics is None else who.athletics
    if who.athletics is None:
        log(BASE_SCORE, what=ATHLETICS)
    armless = [Term(CONDITION, -30, CONDITIONS["both_arms"])] if "both_arms" in who.conditions else []
    return plain_skill(who, skill, ATHLETICS, options, log) + log.sum(armless)


def _base(who: Combatant, skill: int, name: Text, weapon: Weapon | None, options: Options) -> list[Term]:
    terms = [Term(SKILL, skill, name)]
    if weapon and "mounted" in who.conditions and who.riding is not None and who.riding < skill:
        terms.append(Term(RIDING, who.riding - skill))
    if who.deduct_armour:
        terms.append(Term(ARMOUR, -armour_penalty(who, options)))
    return terms


def _shortfall(who: Combatant, weapon: Weapon) -> list[Term]:
    rule = MINIMUM if weapon.standing == "page" else MINIMUM._replace(standing=weapon.standing)
    needs = ((who.str, weapon.min_str, T("FOR", "STR")), (who.dex, weapon.min_dex, T("DEX")))
    return [
        Term(rule, situations.PER_POINT_SHORT * (needed - has), name)
        for has, needed, name in needs
        if has is not None and has < needed
    ]


def term(rule: Rule, amount: Amount | None, what: Any, options: Options) -> Term:
    if isinstance(amount, str):
        return Term(options.marked(rule, amount), options.value(amount), what)
    return Term(rule, amount or 0, what)


def _own(who: Combatant, conditions: list[str], column: str, options: Options) -> list[Term]:
    rows = [CONDITIONS[key] for key in conditions if OUTRANKED.get(key) not in conditions]
    terms = [term(CONDITION, getattr(row, column), row, options) for row in rows]
    return [*terms, Term(IMPALED, situations.IMPALED * who.impaled)]


def _surroundings(s: Scenario, who: Combatant, column: str) -> list[Term]:
    # In melee, blindness and darkness are one line of the table, and so are a prone target and a blow from behind.
    unseeing = "blinded" in who.conditions and column != "ranged"
    floored = "prone" in s.defender.conditions or "stumbled" in s.defender.conditions
    return [
        term(SITUATION, getattr(row, column), row, s.options)
        for row in map(SITUATIONS.__getitem__, s.situation)
        if not (unseeing and row.family is LIGHT) and not (floored and row.id == "from_behind")
    ]


def _target(s: Scenario, ranged: bool) -> list[Term]:
    conditions, options, siz = s.defender.conditions, s.options, s.defender.siz
    rows = [CONDITIONS[key] for key in conditions if OUTRANKED.get(key) not in conditions]
    terms = [term(TARGET, row.shot if ranged else row.struck, row, options) for row in rows]
    if not ranged:
        return terms
    # At range, only one of the target's states counts.
    terms = [each for each in terms if each.amount][:1]
    small, large = situations.SMALL_UNDER - siz, (siz - situations.LARGE_OVER) // situations.LARGE_STEP
    for key, count in (("ranged_small", small), ("ranged_large", large)):
        if count > 0:
            terms.append(Term(options.marked(SIZE, key), count * options.value(key), siz))
    return terms


def _rides_over(one: Combatant, other: Combatant) -> bool:
    return "mounted" in one.conditions and "mounted" not in other.conditions
