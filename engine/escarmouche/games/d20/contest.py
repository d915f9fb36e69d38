"""« Jets opposés »: the attack roll against the DEF-P or the DEF-M."""

from typing import Any, NamedTuple

from ...core.steps import SILENT, Log, Rule, Term
from ...core.text import T, Text
from ...interface.effects import ATTACK, DEFENCE
from .checks import BY_THE_GM, NAMED, SIDES, Check, ability, corrected, modifiers, proficiency
from .conditions import CONDITIONS, PRONE_AT_RANGE, PRONE_IN_MELEE, SITUATIONS
from .effects import EFFECTS
from .equipment import ARMOURS, SHIELDS, Protection
from .model import Scenario

NATURAL = 2
SHIELD_DIE = 4
COUNTER_DIE = 4
DEF_P, DEF_M = T("DEF-P"), T("DEF-M")

_PHYSICAL, _GEAR, _EXTREMES = "Défense physique (DEF-P)", "Armure & bouclier", "Résultats extrêmes (d20)"
CONDITION = Rule("condition", NAMED, "page", "États de combat")
SITUATION = Rule("situation", NAMED, "page", "Bonus situationnels")
PRONE_FAR = Rule(
    "prone_at_range", T("À terre, de loin {amount:+}", "Prone, from afar {amount:+}"), "ruling", "Bonus situationnels"
)
HALF_VIG = Rule("half_vig", T("Moitié de VIG {amount:+}", "Half VIG {amount:+}"), "page", _PHYSICAL)
WHOLE_VIG = Rule("whole_vig", T("VIG {amount:+}"), "gm", _PHYSICAL)
ARMOUR = Rule("armour", T("Armure {amount:+}", "Armour {amount:+}"), "page", _GEAR)
SHIELD = Rule("shield", T("Bouclier {amount:+}", "Shield {amount:+}"), "page", _GEAR)
OWN_BONUS = Rule(
    "own_bonus", T("Bonus de classe ou de sort {amount:+}", "Class or spell bonus {amount:+}"), "page", _GEAR
)
SHIELD_REACTION = Rule(
    "shield_reaction", T("Parade de bouclier (1d4) {amount:+}", "Shield parry (1d4) {amount:+}"), "page", _GEAR
)
PERFECT = Rule(
    "perfect_parry",
    T("20 naturel, parade parfaite {amount:+}", "Natural 20, perfect parry {amount:+}"),
    "page",
    _EXTREMES,
)
COMPROMISED = Rule(
    "compromised",
    T("1 naturel, défense compromise {amount:+}", "Natural 1, defence compromised {amount:+}"),
    "page",
    _EXTREMES,
)
CRITICAL = Rule(
    "critical",
    T(
        "20 naturel : touché d’office, critique, et un bonus au choix du MJ",
        "Natural 20: a sure hit, a critical, and a bonus of the GM’s choosing",
    ),
    "page",
    _EXTREMES,
    "total",
)
TWENTIES = Rule(
    "double_twenty",
    T("20 contre 20 : le toucher automatique l’emporte", "20 against 20: the automatic hit prevails"),
    "ruling",
    _EXTREMES,
    "note",
)
TWENTIES_COMPARED = corrected(TWENTIES, True)._replace(
    text=T("20 contre 20 : les totaux départagent", "20 against 20: the totals decide")
)
FUMBLE = Rule(
    "fumble",
    T("1 naturel : raté d’office, avec une complication", "Natural 1: a sure miss, with a complication"),
    "page",
    _EXTREMES,
    "total",
)
HIT = Rule(
    "hit", T("{attack} contre {defence} : touché", "{attack} against {defence}: a hit"), "page", "Jets opposés", "total"
)
MISS = Rule(
    "miss", T("{attack} contre {defence} : raté", "{attack} against {defence}: a miss"), "page", "Jets opposés", "total"
)
TIE = Rule(
    "tie",
    T("{attack} partout : la défense l’emporte", "{attack} each: the defence wins"),
    "page",
    "Jets opposés",
    "total",
)
UNSEEING = Rule(
    "unseeing",
    T(
        "Aveuglé alors que la vue est requise : échec automatique",
        "Blinded when sight is required: an automatic failure",
    ),
    "page",
    "États de combat",
    "total",
)

_TARGET = T("{condition} (cible)", "{condition} (target)")
UNSKILLED = T("arme non maîtrisée, donc sans bonus de maîtrise", "not proficient, so no proficiency bonus")
IMPROVISED = T("arme improvisée", "improvised weapon")


class Contest(NamedTuple):
    hit: bool = False
    critical: bool = False


MISSED, LANDED, CRITICAL_HIT = Contest(), Contest(True), Contest(True, True)


def defence_name(s: Scenario) -> Text:
    return DEF_M if s.manoeuvre.spell else DEF_P


def unseeing(s: Scenario) -> bool:
    return "sight_required" in s.situation and "blinded" in s.attacker.conditions


def granted(up: bool, down: bool) -> tuple[list[Any], list[Any]]:
    """The advantage and the disadvantage that the game master gives."""
    return [BY_THE_GM[0]] * up, [BY_THE_GM[1]] * down


def attack_modifiers(s: Scenario) -> list[Term]:
    return modifiers(s.attack) + EFFECTS.terms(s.attacker.effects, ATTACK, s)


def defence_modifiers(s: Scenario) -> list[Term]:
    """Of a DEF-P, a DEF-M or a save."""
    return modifiers(s.defence) + EFFECTS.terms(s.defender.effects, DEFENCE, s)


def _worn(rule: Rule, row: Protection) -> Term:
    return Term(rule, row.bonus, row if row.pack else None)


def attack_check(s: Scenario) -> Check:
    who, weapon, strike = s.attacker, s.attacker.weapon, s.manoeuvre.strike
    terms = [ability(who, key)] if (key := s.attack_ability) else []
    ups, downs = granted("advantage" in s.situation, "disadvantage" in s.situation)
    if strike and not weapon.proficient:
        downs.append(UNSKILLED)
    else:
        terms.append(proficiency(who, s.options))
        if strike and weapon.improvised:
            downs.append(IMPROVISED)
    for key in who.states:
        row = CONDITIONS[key]
        terms.append(Term(CONDITION, row.attack, row))
        if row.own:
            (downs if row.own < 0 else ups).append(row)
    if strike and (s.attack.aim or "aiming" in who.conditions):
        ups.append(CONDITIONS["aiming"])
    for key in s.defender.states:
        if edge := _edge_against(s, key):
            (ups if edge > 0 else downs).append(_TARGET(condition=CONDITIONS[key]))
    return Check([*terms, *attack_modifiers(s)], ups, downs, s.attack.discipline)


def _edge_against(s: Scenario, condition: str) -> int:
    if condition == "prone":
        return 1 if s.close else -1
    if condition == "restrained" and ("blinded" in s.attacker.conditions or "hidden" in s.defender.conditions):
        return 0
    return CONDITIONS[condition].against


def defence_check(s: Scenario) -> Check:
    terms = _magical_terms(s) if s.manoeuvre.spell else _physical_terms(s)
    for rule, rows in (
        (CONDITION, map(CONDITIONS.get, s.defender.states)),
        (SITUATION, map(SITUATIONS.get, s.situation)),
    ):
        terms += [Term(rule, row.magical if s.manoeuvre.spell else row.physical, row) for row in rows if row]
    ups, downs = granted(s.defence.advantage, s.defence.disadvantage)
    return Check([*terms, *defence_modifiers(s)], ups, downs, s.defence.discipline)


def _physical_terms(s: Scenario) -> list[Term]:
    who = s.defender
    vig = who.mod("vig")
    terms = [
        ability(who, "agi"),
        Term(HALF_VIG, vig // 2) if s.options.vig_in_defence == "half" else Term(WHOLE_VIG, vig),
        _worn(ARMOUR, ARMOURS[who.armour]),
        _worn(SHIELD, SHIELDS[who.shield]),
        Term(OWN_BONUS, who.def_p_bonus),
    ]
    if "prone" in who.states:
        if s.close:
            terms.append(Term(CONDITION, PRONE_IN_MELEE, CONDITIONS["prone"]))
        elif s.options.prone_at_range == "both":
            terms.append(Term(PRONE_FAR, PRONE_AT_RANGE))
    return terms


def _magical_terms(s: Scenario) -> list[Term]:
    who = s.defender
    trained = [proficiency(who, s.options)] if who.def_m_proficient else []
    return [ability(who, s.defence_ability), *trained, Term(OWN_BONUS, who.def_m_bonus)]


def counters(face: int, may_counter: bool) -> bool:
    """A class may trade the perfect parry's bonus for a minor counter-attack."""
    return may_counter and face == SIDES


def defence_extras(face: int, shield: int, may_counter: bool, log: Log = SILENT) -> int:
    """What the defender's own dice add: the natural results, and the shield's die."""
    perfect = face == SIDES and not counters(face, may_counter)
    return log.sum(
        [Term(PERFECT, NATURAL * perfect), Term(COMPROMISED, -NATURAL * (face == 1)), Term(SHIELD_REACTION, shield)]
    )


def compare(face: int, attack: int, defence_face: int, defence: int, twenties: str, log: Log = SILENT) -> Contest:
    """`attack` and `defence` are the totals. `twenties` is the table's option for 20 against 20."""
    if face == 1:
        log(FUMBLE)
        return MISSED
    if face == SIDES:
        compared = defence_face == SIDES and twenties == "totals"
        if defence_face == SIDES:
            log(TWENTIES_COMPARED if compared else TWENTIES)
        if not compared or attack > defence:
            log(CRITICAL)
            return CRITICAL_HIT
    if log is not SILENT:
        log(HIT if attack > defence else TIE if attack == defence else MISS, attack=attack, defence=defence)
    return LANDED if attack > defence else MISSED
