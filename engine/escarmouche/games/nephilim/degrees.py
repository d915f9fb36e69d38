"""The degree of an attack and of a defence: a sum of terms, never below 0."""

from ...core.steps import SILENT, Log, Rule, Term
from ...core.text import T
from . import situations
from .engagement import Engagement
from .kinds import KAS
from .manoeuvres import MELEE_GUARDS
from .model import Attack, Combatant, Defence
from .situations import HINDRANCES, SITUATIONS

_NAMED = T("{what} {amount:+}")
SKILL = Rule("skill", T("Vécu ou Menace {amount}", "Vécu or Menace {amount}"), "page", "Attaquant")
WOUNDS = Rule(
    "consequences", T("Conséquences physiques {amount:+}", "Physical consequences {amount:+}"), "page", "Conséquences"
)
APPROACH = Rule("approach", T("Approche {what} {amount:+}", "{what} Approche {amount:+}"), "peers", "Attaquant")
METAMORPHE = Rule("metamorphe", T("Métamorphe {amount:+}"), "peers", "Attaquant")
STASE = Rule("stase", T("Stase {amount:+}"), "gm", "Attaquant")
MNEMOS = Rule(
    "mnemos", T("Effet Mnémos {amount:+}, pour 1 PS", "Effet Mnémos {amount:+}, for 1 PS"), "peers", "Attaquant"
)
MODIFIER = Rule("modifier", T("Modificateur {amount:+}", "Modifier {amount:+}"), "gm")
MANOEUVRE = Rule("manoeuvre", _NAMED, "page", "Attaques en mêlée")
SITUATION = Rule("situation", _NAMED, "page", "Bonus et malus en mêlée")
AIM = Rule("aim", T("Visée {amount:+}", "Aiming {amount:+}"), "page", "Attaques à distance")
UNAIMED = Rule("unaimed", T("Tir sans visée {amount:+}", "Unaimed shot {amount:+}"), "page", "Attaques à distance")
RANGE = Rule(
    "long_range",
    T("Au-delà de la portée {amount:+}", "Beyond the range {amount:+}"),
    "page",
    "Bonus et malus à distance",
)
HINDRANCE = Rule("ranged_situation", _NAMED, "page", "Bonus et malus à distance")
FIRE_MODE = Rule("fire_mode", _NAMED, "page", "Cadences de tir (armes à feu)")
TARGETS = Rule(
    "extra_targets",
    T("Cibles supplémentaires {amount:+}", "Further targets {amount:+}"),
    "ruling",
    "Cadences de tir (armes à feu)",
)
GUARD = Rule("defence_manoeuvre", _NAMED, "page", "Défenses en mêlée")
FEINT = Rule("subtle_attack", T("Attaque subtile {amount:+}", "Subtle attack {amount:+}"), "page", "Attaques en mêlée")
REPEATED = Rule(
    "multiple_defences",
    T("Défenses déjà faites {amount:+}", "Earlier defences {amount:+}"),
    "page",
    "Défenses en mêlée",
)
TIRELESS = Rule(
    "no_multiple_defences",
    T("{what} : pas de malus de défenses multiples", "{what}: no penalty for earlier defences"),
    "page",
    "Défenses en mêlée",
    "note",
)


def attack_degree(e: Engagement, blow: int, penalty: int, log: Log = SILENT) -> int:
    """`blow` counts from 0 at this target, and `penalty` is that of the attacker's physical consequences."""
    s = e.s
    terms = own_terms(s.attacker, s.attack, e.bonuses("skill"), penalty - s.attack.spared)
    terms.append(Term(MANOEUVRE, e.manoeuvre.modifier, e.manoeuvre))
    terms += e.bonuses("force")[:1] + e.bonuses("attack")
    terms += [Term(SITUATION, SITUATIONS[key].attack, SITUATIONS[key]) for key in s.situation]
    if e.manoeuvre.ranged and not e.manoeuvre.simplified:
        terms += _ranged_terms(e, e.first_shot + blow)
    return max(0, log.sum(terms))


def defence_degree(e: Engagement, earlier: int, penalty: int, log: Log = SILENT) -> int:
    """`earlier` counts the defences already made this round."""
    s, guard = e.s, e.guard
    terms = own_terms(s.defender, s.defence, [], penalty)
    terms.append(Term(GUARD, guard.modifier if s.defender.weapon.type == "melee" else guard.unarmed_modifier, guard))
    terms += e.bonuses("defence") + ([] if earlier else e.bonuses("first_defence"))
    terms += [Term(SITUATION, SITUATIONS[key].defence, SITUATIONS[key]) for key in s.situation]
    terms += [Term(FEINT, e.manoeuvre.defence_penalty), *e.bonuses("their_defence")]
    elaborate = guard.tireless or s.defence.guarding
    spared = [MELEE_GUARDS["elaboree"]] if elaborate else [term.what for term in e.bonuses("tireless")]
    if not spared:
        terms.append(Term(REPEATED, situations.PER_DEFENCE * earlier))
    elif earlier:
        log(TIRELESS, what=spared[0])
    return max(0, log.sum(terms))


def own_terms(who: Combatant, action: Attack | Defence, skill_bonuses: list[Term], penalty: int) -> list[Term]:
    """Consequences take the Vécu to 0 at worst, before the Approche is added."""
    terms = [Term(SKILL, who.skill), *skill_bonuses]
    if penalty:
        terms.append(Term(WOUNDS, -min(penalty, SILENT.sum(terms))))
    if action.approach:
        terms.append(Term(APPROACH, who.ka.of(action.approach), KAS[action.approach]))
        if who.metamorphe and action.approach == who.dominant_element:
            terms.append(Term(METAMORPHE, who.metamorphe))
    if action.stase:
        terms.append(Term(STASE, action.stase))
    if action.mnemos:
        terms.append(Term(MNEMOS, situations.MNEMOS))
    return [*terms, Term(MODIFIER, action.modifier), *action.carried]


def _ranged_terms(e: Engagement, shot: int) -> list[Term]:
    attack, mode = e.s.attack, e.fire_mode
    if mode.sweeps:
        shot = 0
    terms = [Term(FIRE_MODE, mode.penalties[shot], mode)]
    if attack.aim_rounds and shot == 0:
        terms.append(Term(AIM, situations.AIM_PER_ROUND * min(attack.aim_rounds, situations.AIM_ROUNDS)))
    if not attack.aim_rounds and e.manoeuvre.id == "tir" and mode.id == "unique":
        terms.append(Term(UNAIMED, situations.UNAIMED))
    if 0 < e.weapon.range < attack.distance:
        terms.append(Term(RANGE, situations.LONG_RANGE))
    per_target = situations.PER_DISTANT_TARGET if "targets_apart" in e.s.situation else situations.PER_CLOSE_TARGET
    terms.append(Term(TARGETS, per_target * e.s.extra_targets))
    return terms + [Term(HINDRANCE, getattr(attack, row.id), row) for row in HINDRANCES]
