"""How many dice each side throws: attribute + skill, and modifiers whose sum never goes above 0."""

from ...core.steps import SILENT, Log, Rule, Term
from ...core.text import T, Text
from ...interface.effects import ATTACK, DEFENCE
from .dice import Pool, corrected
from .effects import effect_terms
from .model import Attack, Combatant, Defence, Options, Scenario
from .monitor import STATES
from .situations import COVERS, EYES, RANGES, RECALLED, VISIBILITY, range_penalty
from .weapons import ACCURACY, SKILLS, SMARTLINK, Weapon

PER_PASS = 2
TWO_WEAPONS, CLUBBING = -4, -4
GUN_IN_MELEE = {"handguns": -4, "longarms": -6}
SHOT_IN_MELEE = {1: -2, 2: -4}

AGILITY, REACTION, DODGE = T("Agilité", "Agility"), T("Réaction", "Reaction"), T("Esquive", "Dodge")
SKILL = T("Compétence", "Skill")

_NAMED = T("{what} {amount:+}")
RATING = Rule("rating", T("{what} {amount}"))
WOUNDS = Rule("wound_modifier", T("Blessures {amount:+}", "Wounds {amount:+}"))
MODIFIER = Rule("modifier", T("Modificateur {amount:+}", "Modifier {amount:+}"), "gm")
RANGE = Rule("range", T("Portée ({what} m) {amount:+}", "Range ({what} m) {amount:+}"), "source")
FAR_RANGE = RANGE._replace(standing="ruling")
SIGHT = Rule("visibility", _NAMED, "unverified")
UNHINDERED = Rule("visibility", T("{what} : sans malus", "{what}: no penalty"), "unverified", kind="note")
COVER = Rule("cover", _NAMED, "unverified")
FIRE_MODE = Rule("fire_mode", _NAMED, "source")
ACCURATE = Rule("accuracy", _NAMED, "source")
IDLE_SMARTLINK = Rule(
    "smartlink_idle",
    T(
        "Smartlink sans effet : l’arme n’a pas l’amélioration Précision",
        "Smartlink idle: the weapon lacks the Accuracy upgrade",
    ),
    "source",
    kind="note",
)
REACH = Rule("reach", T("Allonge {amount:+}", "Reach {amount:+}"), "source")
DUAL = Rule("dual_wield", T("Deux armes {amount:+}", "Two weapons {amount:+}"))
AMBIDEXTROUS = Rule("ambidextrous", T("Ambidextre {amount:+}", "Ambidextrous {amount:+}"), "source")
GUN = Rule("gun_in_melee", T("Arme à feu au corps à corps {amount:+}", "Gun in melee {amount:+}"))
MIXED = GUN._replace(standing="ruling")
CLUB = Rule("clubbing", T("Coup de crosse {amount:+}", "Clubbing with a gun {amount:+}"))
ENGAGED = Rule("shot_in_melee", T("Tir au corps à corps {amount:+}", "Shot in melee {amount:+}"))
ZEN = Rule("zen", T("Zen {amount:+}"))
ANTICIPATED = Rule("anticipation", T("Anticipation de la cible {amount:+}", "Target’s Anticipation {amount:+}"))
HARASSED = Rule("harassed", T("Harcèlement {amount:+}", "Harassed {amount:+}"))
SUPPRESSED = Rule("suppressed", T("Sous un tir de couverture {amount:+}", "Under suppressive fire {amount:+}"))
HELPED = Rule("teamwork", T("Aide {amount:+}", "Teamwork {amount:+}"), "source")
CAP = Rule(
    "modifier_cap",
    T("Plafond {amount:+} : les bonus ne font qu’annuler des malus", "Cap {amount:+}: bonuses only cancel penalties"),
    "source",
)
EDGE = Rule("edge_dice", T("Dés de Chance {amount:+}", "Edge dice {amount:+}"), "source")
POOL = Rule("pool", T("Réserve de {dice} dé{dice:s}", "Pool of {dice} {dice:die|dice}"), "source", kind="total")
NO_DICE = Rule("empty_pool", T("Aucun dé : échec d’office", "No dice: automatic failure"), "source", kind="total")
NO_DODGE = Rule("surprised", T("Surpris : pas d’esquive", "Surprised: no dodge"), kind="total")
REACTION_ALONE = Rule("surprised", T("Surpris : Réaction seule", "Surprised: Reaction alone"), kind="note")
HELPLESS = Rule("helpless", T("Déjà {state} : aucune défense", "Already {state}: no defence"), "ruling", kind="total")


def attack_pool(s: Scenario, log: Log = SILENT) -> Pool:
    who, attack, weapon = s.attacker, s.attack, s.weapon
    base = log.sum([Term(RATING, who.agility, AGILITY), Term(RATING, who.skill, _skill(weapon))])
    terms = _shot(s) if s.at_range else _close(who, weapon, s.manoeuvre == "club")
    terms += _fighting(s, who, weapon, attack.zen, log)
    if attack.dual_wield:
        terms += [Term(DUAL, TWO_WEAPONS), Term(AMBIDEXTROUS, -TWO_WEAPONS * ("ambidextrous" in who.traits))]
    if attack.mixed_weapons and not s.at_range and weapon.strikes:
        terms.append(Term(MIXED, GUN_IN_MELEE["handguns"]))
    terms += teamwork(attack.helpers) + effect_terms(who, ATTACK, s)
    return pool(base, terms, who, attack, s.options, log)


def defence_pool(s: Scenario, log: Log = SILENT) -> Pool:
    who, guard, weapon = s.defender, s.guard, s.counter
    if guard == "none":
        state = who.gauge(s.options).state(who.monitor)
        log(NO_DODGE if state == "standing" else HELPLESS, state=STATES[state])
        return Pool(0)
    if weapon:
        ratings = [Term(RATING, who.agility, AGILITY), Term(RATING, who.skill, _skill(weapon))]
    elif guard == "dodge":
        ratings = [Term(RATING, who.reaction, REACTION), Term(RATING, who.dodge, DODGE)]
    else:
        log(REACTION_ALONE)
        ratings = [Term(RATING, who.reaction, REACTION)]
    base = log.sum(ratings)
    terms = _close(who, weapon, guard == "club") + _fighting(s, who, weapon, s.defence.zen, log) if weapon else []
    return pool(base, terms + effect_terms(who, DEFENCE, s), who, s.defence, s.options, log)


def pool(base: int, terms: list[Term], who: Combatant, test: Attack | Defence, options: Options, log: Log) -> Pool:
    """What every test shares: wounds and hindrances, the cap, then Edge, which the cap does not touch."""
    shared = [
        Term(WOUNDS, who.gauge(options).modifier(who.monitor)),
        Term(HARASSED, -PER_PASS * test.harassed),
        Term(SUPPRESSED, -test.suppressed),
        Term(MODIFIER, test.modifier),
    ]
    modifiers = log.sum([*terms, *shared, *test.carried])
    if options.modifier_cap and modifiers > 0:
        modifiers += log.sum([Term(CAP, -modifiers)])
    dice = max(0, base + modifiers) + log.sum([Term(EDGE, who.edge if test.edge == "dice" else 0)])
    if test.edge == "burn":
        return Pool(dice, "burn")
    log(POOL if dice else NO_DICE, dice=dice)
    if test.edge == "dice":
        return Pool(dice, "exploding" if options.recalled.rule_of_six and dice else "plain")
    return Pool(dice, test.edge or ("bought" if test.buy_hits else "plain"))


def teamwork(helpers: tuple[int, ...]) -> list[Term]:
    return [Term(HELPED, skill // 2) for skill in helpers]


def _skill(weapon: Weapon) -> Text:
    return SKILLS[weapon.skill].label if weapon.skill else SKILL


def _shot(s: Scenario) -> list[Term]:
    """One throw serves every target, so it takes the strongest Anticipation among them."""
    attack, mode = s.attack, s.mode
    terms = [
        Term(RANGE if attack.distance <= RANGES[-1][0] else FAR_RANGE, range_penalty(attack.distance), attack.distance)
    ]
    if mode:
        terms.append(Term(FIRE_MODE, mode.bonus * (s.attacker.recoil if mode.per_recoil else 1), mode))
    if attack.cover:
        dice = getattr(s.options.recalled, attack.cover)
        terms.append(Term(corrected(COVER, dice, getattr(RECALLED, attack.cover)), dice, COVERS[attack.cover]))
    if s.engaged:
        terms.append(Term(ENGAGED, SHOT_IN_MELEE[s.weapon.hands]))
    passes = max(each.defender.passes * each.defence.anticipation for each in s.each_target())
    return [*terms, Term(ANTICIPATED, -PER_PASS * passes)]


def _close(who: Combatant, weapon: Weapon, clubbing: bool) -> list[Term]:
    return [
        Term(REACH, weapon.reach + ("troll" in who.traits)),
        Term(GUN, GUN_IN_MELEE.get(weapon.skill or "", 0)),
        Term(CLUB, CLUBBING * clubbing),
    ]


def _fighting(s: Scenario, who: Combatant, weapon: Weapon, zen: bool, log: Log) -> list[Term]:
    """What weighs on a combat skill, which Esquive is not."""
    terms = [_sight(key, who, s.options, log) for key in (s.attack.light, s.attack.fog) if key]
    linked = "smartlink" in who.traits and weapon.shoots
    if weapon is who.weapon and "accuracy" in who.upgrades:
        terms.append(
            Term(ACCURATE, SMARTLINK if linked else ACCURACY, T("Smartlink") if linked else T("Précision", "Accuracy"))
        )
    elif linked and s.at_range:
        log(IDLE_SMARTLINK)
    return [*terms, Term(ZEN, PER_PASS * who.passes * zen)]


def _sight(condition: str, who: Combatant, options: Options, log: Log) -> Term:
    """The best of the combatant's eyes."""
    sight = getattr(options.recalled, condition)
    eyes = max([key for key in EYES if key == "normal" or key in who.traits], key=lambda key: getattr(sight, key))
    dice, recalled = getattr(sight, eyes), getattr(getattr(RECALLED, condition), eyes)
    what = VISIBILITY[condition].label
    if eyes != "normal":
        what = T("{what} ({eyes})")(what=what, eyes=EYES[eyes])
    if not dice:
        log(corrected(UNHINDERED, dice, recalled), what=what)
    return Term(corrected(SIGHT, dice, recalled), dice, what)
