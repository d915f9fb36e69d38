"""« Dommages »: from the weapon to what the target must absorb, physical and magical side by side."""

from ...core.steps import SILENT, Log, Rule, Term
from ...core.text import T, Text
from .armours import ACTIVE_SHIELD, MANTLE
from .contest import Contest
from .engagement import Engagement
from .kinds import ELEMENTS, KINDS, ka_steps
from .manoeuvres import FAILED_GAMBLE
from .situations import POINT_BLANK
from .weapons import AMMUNITION

PHYSICAL, MAGICAL = T("physique", "physical"), T("magique", "magical")
_NAMED = T("{what} {amount:+}")
_WEAPONS, _ARMOURS, _MINIMUM = "Dommages des armes", "Armures et protections", "Minimum de dommages et annulation"
_MARGIN, _EFFECTS = "Marge de réussite supérieure à 10", "Effets magiques du défenseur"

WEAPON = Rule("weapon", T("{what} : {amount}", "{what} {amount}"), "page", _WEAPONS)
FIXED = Rule(
    "fixed_damage",
    T("{what} : {amount}, sans bonus ni protection", "{what}: {amount}, with no bonus or protection"),
    "ruling",
    "Attaques en mêlée",
)
KA_FEU = Rule("ka_feu", T("Ka-Feu {amount:+}"), "peers", "Bonus de dommages Ka-Feu")
ROUNDS = Rule("ammunition", _NAMED, "page", "Armes à feu et munitions")
BURST = Rule("burst", _NAMED, "page", "Cadences de tir (armes à feu)")
CRITICAL = Rule(
    "critical",
    T("Critique : {before} × 2 = {after}", "Critical: {before} × 2 = {after}"),
    "page",
    "Réussite critique et maladresse",
)
TABLE_CRITICAL = CRITICAL._replace(standing="gm")
ATTACK_POINTS = Rule(
    "attack_margin", T("Marge de l’attaquant {amount:+}", "Attacker’s margin {amount:+}"), "page", _MARGIN
)
GAMBLE = Rule("failed_defence", T("{what} : échec {amount:+}", "{what} failed {amount:+}"), "page", "Défenses en mêlée")
POWER = Rule("manoeuvre_damage", _NAMED, "page", "Attaques en mêlée")
CLOSE = Rule(
    "point_blank", T("À bout portant {amount:+}", "Point blank {amount:+}"), "page", "Bonus et malus à distance"
)
HALVED = Rule("halved", T("{what} : {before} ÷ 2 = {after}", "{what}: {before} ÷ 2 = {after}"), "ruling", _EFFECTS)
REDUCTION = Rule(
    "defence_reduction", T("Défense ({what}) {amount:+}", "Defence ({what}) {amount:+}"), "page", "Défenses en mêlée"
)
RANGED_REDUCTION = REDUCTION._replace(section="Défenses à distance")
DEFENCE_POINTS = Rule(
    "defence_margin", T("Marge du défenseur {amount:+}", "Defender’s margin {amount:+}"), "ruling", _MARGIN
)
ARMOUR = Rule("armour", _NAMED, "page", _ARMOURS)
BRONZE = Rule("phalange", _NAMED, "ruling", "Armures magiques")
CLOAK = Rule("mantle", T("Manteau ({what}) {amount:+}", "Mantle ({what}) {amount:+}"), "page", "Manteaux élémentaires")
SHIELD = Rule("shield", _NAMED, "page", "Boucliers")
ACTIVE = Rule("active_shield", T("Bouclier actif {amount:+}", "Active shield {amount:+}"), "page", "Boucliers")
PIERCED = Rule(
    "pierced",
    T("{what} : armure transpercée", "{what}: armour pierced"),
    "page",
    "Armes naturelles et armes de mêlée",
    "note",
)
STRIPPED = Rule(
    "point_faible", T("{what} : aucune protection physique", "{what}: no physical protection"), "page", _MINIMUM, "note"
)
MINIMUM = Rule(
    "minimum",
    T("Minimum de 1 pour une arme de degré 2 ou plus", "Minimum of 1 for a weapon of degree 2 or more"),
    "page",
    _MINIMUM,
)
IMMUNE = Rule("immunity", T("{what} : dommages annulés", "{what}: damage cancelled"), "page", _MINIMUM)
INSENSITIVE = Rule(
    "insensitive",
    T("{what} : insensible à la magie", "{what}: unaffected by magic"),
    "page",
    "Défenseur et sensibilité magique",
)
SOAKED = Rule("soaked", _NAMED, "page", _EFFECTS)
TOTAL = Rule(
    "damage",
    T("Dommages {track}s : {amount}", "Damage, {track}: {amount}"),
    "page",
    "Dommages physiques et magiques",
    "total",
)

SAME_ELEMENT = T("Manteau du même élément", "Mantle of the same element")


def damage(e: Engagement, contest: Contest, log: Log = SILENT) -> tuple[int, int]:
    """The physical and magical damage of a blow that lands."""
    soak = e.bonuses("soaks")
    physical, used = _finish(e, _part(e, contest, True, log), True, soak[0].amount if soak else 0, log)
    if not e.weapon.magical or e.manoeuvre.fixed_damage is not None:
        return physical, 0
    return physical, _finish(e, _part(e, contest, False, log), False, soak[0].amount - used if soak else 0, log)[0]


def unprotected(e: Engagement, log: Log = SILENT) -> tuple[int, int]:
    """The weapon's bare values, as a poison or a hold deals them: only immunities and Retenue du souffle count."""
    soak = sum(term.amount for term in e.bonuses("soaks"))
    physical, used = _finish(e, e.weapon.physical, True, soak, log) if e.weapon.physical else (0, 0)
    return physical, _finish(e, e.weapon.magical, False, soak - used, log)[0] if e.weapon.magical else 0


def _part(e: Engagement, contest: Contest, physical: bool, log: Log) -> int:
    """One part of the damage, up to the minimum of 1."""
    options, fixed = e.s.options, e.manoeuvre.fixed_damage
    if fixed is not None:
        log(FIXED, what=e.manoeuvre, amount=fixed)
        return max(0, fixed + log.sum(_defence(e, contest))) if fixed else 0
    doubling = options.critical if contest.critical else None
    amount, protection = _unchanging(e, physical) if log is SILENT else (log.sum(_raw(e, physical)), None)
    if doubling == "raw":
        amount = _doubled(amount, CRITICAL, log)
    if not options.simplified:
        amount += log.sum(_bonuses(e, contest, physical))
    if doubling == "total":
        amount = _doubled(amount, TABLE_CRITICAL, log)
    for term in e.bonuses("halves") if physical else ():
        log(HALVED, what=term.what, before=amount, after=amount // 2)
        amount //= 2
    struck = max(0, amount + log.sum(_defence(e, contest)))
    left = max(0, struck + (log.sum(_protection(e, physical, log)) if protection is None else protection))
    at_stake = amount if options.minimum_after_parry else struck
    if physical and not left and at_stake and e.weapon.physical >= 2 and not options.simplified:
        log(MINIMUM)
        left = 1
    return _doubled(left, TABLE_CRITICAL, log) if doubling == "after_protection" else left


def _unchanging(e: Engagement, physical: bool) -> tuple[int, int]:
    """The raw damage and the protection, which no roll alters."""
    if physical not in e.sums:
        e.sums[physical] = SILENT.sum(_raw(e, physical)), SILENT.sum(_protection(e, physical, SILENT))
    return e.sums[physical]


def _doubled(amount: int, rule: Rule, log: Log) -> int:
    log(rule, before=amount, after=amount * 2)
    return amount * 2


def _raw(e: Engagement, physical: bool) -> list[Term]:
    attacker, weapon = e.s.attacker, e.weapon
    terms = [Term(WEAPON, weapon.physical if physical else weapon.magical, weapon)]
    if e.s.options.simplified:
        return terms
    if attacker.kind == "nephilim" and (weapon.handheld or weapon.type == "thrown"):
        terms.append(Term(KA_FEU, ka_steps(attacker.ka.feu)))
    if physical and weapon.type == "firearm":
        rounds = AMMUNITION[e.s.attack.ammunition]
        terms += [
            Term(ROUNDS, rounds.damage, rounds),
            Term(BURST, max(0, e.fire_mode.burst - e.s.extra_targets), e.fire_mode),
        ]
    return terms


def _bonuses(e: Engagement, contest: Contest, physical: bool) -> list[Term]:
    terms = [Term(ATTACK_POINTS, contest.attack_points), *e.bonuses("damage")]
    if e.guard.gamble and not contest.works:
        terms.append(Term(GAMBLE, FAILED_GAMBLE, e.guard))
    if physical:
        terms += [Term(POWER, e.manoeuvre.damage, e.manoeuvre), *e.bonuses("physical_damage")]
        if "point_blank" in e.s.situation:
            terms.append(Term(CLOSE, POINT_BLANK))
    return terms


def _defence(e: Engagement, contest: Contest) -> list[Term]:
    rule = RANGED_REDUCTION if e.manoeuvre.ranged else REDUCTION
    return [
        Term(rule, -e.guard.reduction if contest.works else 0, e.guard),
        Term(DEFENCE_POINTS, -contest.defence_points),
    ]


def _protection(e: Engagement, physical: bool, log: Log) -> list[Term]:
    """Every protection, as negative terms: they all add up."""
    defender, armour, shield = e.s.defender, e.s.defender.armour, e.s.defender.shield
    if physical and (stripped := e.bonuses("strips_protection")):
        log(STRIPPED, what=stripped[0].what)
        return []
    bronze = e.bonuses("bronze")
    worn = armour.physical if physical else armour.magical
    terms = []
    if worn and e.weapon.piercing and not (armour.enchanted or bronze):
        log(PIERCED, what=armour)
    else:
        terms.append(Term(ARMOUR, -worn, armour))
    if physical:
        terms += [Term(BRONZE, -term.amount, term.what) for term in bronze]
    if defender.mantle:
        terms.append(Term(CLOAK, -MANTLE, ELEMENTS[defender.mantle]))
    if shield:
        terms.append(Term(SHIELD, -(shield.physical if physical else shield.magical), shield))
        if e.s.defence.active_shield:
            terms.append(Term(ACTIVE, -ACTIVE_SHIELD))
    effects = e.bonuses("protection") + e.bonuses("physical_protection" if physical else "magical_protection")
    return terms + [Term(rule, -amount, what) for rule, amount, what in effects]


def _finish(e: Engagement, amount: int, physical: bool, soak: int, log: Log) -> tuple[int, int]:
    """Immunities, then Retenue du souffle. Returns what is left, and how much of `soak` that used."""
    kind = KINDS[e.s.defender.kind]
    if not physical and not kind.feels_magic:
        log(INSENSITIVE, what=kind)
        amount = 0
    elif amount and (immunity := _immunity(e, physical)):
        log(IMMUNE, what=immunity)
        amount = 0
    used = min(amount, soak)
    if used:
        log(SOAKED, what=e.bonuses("soaks")[0].what, amount=-used)
    log(TOTAL, track=PHYSICAL if physical else MAGICAL, amount=amount - used)
    return amount - used, used


def _immunity(e: Engagement, physical: bool) -> Text | None:
    for term in e.bonuses("immune") + (e.bonuses("immune_physical") if physical else []):
        label: Text = term.what.label
        return label
    if e.weapon.element and e.weapon.element == e.s.defender.mantle and e.manoeuvre.fixed_damage is None:
        return SAME_ELEMENT
    return None
