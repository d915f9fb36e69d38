"""Rolls against a fixed DD: saves against a spell, and « Pousser »."""

from ...core.steps import SILENT, Log, Rule, Term
from ...core.text import T
from .checks import MODIFIER, Check, ability, proficiency
from .conditions import CONDITIONS
from .contest import attack_modifiers, defence_modifiers, granted
from .model import Scenario

BASE_DC = 8
PUSH_DC = 12

_SECTION = "Défense magique (DEF-M)"
BASE = Rule("base_dc", T("Base {amount}"), "page", _SECTION)
FIXED = Rule("fixed_dc", T("DD fixé à {amount}", "DC set at {amount}"), "gm")
DC = Rule("dc", T("DD {dc}", "DC {dc}"), "page", _SECTION, "total")
PASSED = Rule(
    "dc_met", T("{total} contre DD {dc} : réussi", "{total} against DC {dc}: a success"), "page", _SECTION, "total"
)
FAILED = Rule(
    "dc_missed", T("{total} contre DD {dc} : raté", "{total} against DC {dc}: a failure"), "page", _SECTION, "total"
)


def difficulty(s: Scenario, log: Log = SILENT) -> int:
    if s.attack.dc is not None or not s.attack.ability:
        terms = [Term(FIXED, s.attack.dc or 0)]
    else:
        terms = [Term(BASE, BASE_DC), proficiency(s.attacker, s.options), ability(s.attacker, s.attack.ability)]
    dc = log.sum([*terms, Term(MODIFIER, s.attack.modifier)])
    log(DC, dc=dc)
    return dc


def save_check(s: Scenario) -> Check:
    ups, downs = granted(s.defence.advantage, s.defence.disadvantage)
    if "fragile" in s.defender.conditions:
        downs.append(CONDITIONS["fragile"])
    return Check([ability(s.defender, s.defence_ability), *defence_modifiers(s)], ups, downs)


def cannot_save(s: Scenario) -> bool:
    return "sight_required" in s.situation and "blinded" in s.defender.conditions


def push_check(s: Scenario) -> Check:
    ups, downs = granted("advantage" in s.situation, "disadvantage" in s.situation)
    return Check([ability(s.attacker, "pui"), *attack_modifiers(s)], ups, downs)


def meets(total: int, dc: int, log: Log = SILENT, section: str = _SECTION) -> bool:
    """Natural results count for nothing against a DD."""
    if log is not SILENT:
        log((PASSED if total >= dc else FAILED)._replace(section=section), total=total, dc=dc)
    return total >= dc
