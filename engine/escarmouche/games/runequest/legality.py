"""What the rules forbid. Each function gives the reason, or None."""

from typing import Any

from ...core.errors import FORBIDDEN, InputError, missing
from ...core.text import T, Text
from . import attributes
from .corrections import MAX_SPAN
from .locations import Location
from .manoeuvres import AT_A_WEAPON
from .model import GRAPPLES, Combatant, Scenario
from .sheet import COMBATANT, NO_SKILL
from .situations import OTHER, SITUATIONS, Situation
from .weapons import TYPED_WEAPON, Weapon

MELEE_ONLY = T("réservé au corps à corps", "melee only")
RANGED_ONLY = T("réservé aux attaques à distance", "ranged attacks only")
_NO_OFF_HAND = T("il faut un bouclier ou une seconde arme", "needs a shield or a second weapon")
_NO_ARMS = T("ses deux bras sont hors d’usage", "both arms are useless")


def not_ranged(s: Scenario) -> Text | None:
    return None if s.weapon.ranged else RANGED_ONLY


def not_flurry(s: Scenario) -> Text | None:
    return None if s.attack.manoeuvre == "flurry" else T("réservé à la nuée de coups", "flurry only")


def unwieldable(who: Combatant, weapon: Weapon) -> Text | None:
    if "both_arms" in who.conditions and not weapon.bodily:
        return _NO_ARMS
    if weapon.two_handed and "one_arm" in who.conditions:
        return T("il faut deux bras", "it takes two arms")
    if weapon.two_handed and "mounted" in who.conditions:
        return T("pas d’arme à deux mains à cheval", "no two-handed weapon on horseback")
    return None


def span(s: Scenario) -> int:
    """How many totals a blow's damage can take, less one."""
    return sum(
        dice.highest - dice.lowest for dice in (s.weapon.damage, attributes.damage_modifier(s.attacker, s.options)[0])
    )


def _too_many_dice(s: Scenario) -> Text | None:
    text = T(
        "dégâts trop étalés : {span} d’écart au plus", "damage spreads too far: at most {span} from lowest to highest"
    )
    return text(span=MAX_SPAN) if span(s) > MAX_SPAN else None


def manoeuvre(s: Scenario, row: Any) -> Text | None:
    who = s.attacker
    weapon = s.options.row(who.weapon)
    if row.id == "off_hand":
        return (
            _NO_OFF_HAND if who.off_hand is None or weapon.two_handed else MELEE_ONLY if who.off_hand.ranged else None
        )
    if row.id in GRAPPLES:
        return (
            _NO_ARMS if "both_arms" in who.conditions and row.id != "break_free" and weapon.type != "natural" else None
        )
    if row.id != "standard" and weapon.ranged:
        return MELEE_ONLY
    if row.id == "set" and not weapon.can_be_set:
        return T("cette arme ne se cale pas", "this weapon cannot be set")
    if row.id == "charge" and {"prone", "stumbled", "both_legs"}.intersection(who.conditions):
        return T("il faut être debout", "needs to be standing")
    return _too_many_dice(s) if row.id == "flurry" else None


def precise(s: Scenario, row: Any) -> Text | None:
    if s.attack.manoeuvre not in ("standard", "set") or s.weapon.type == "area":
        return T("pas d’attaque précise avec cette attaque", "this attack cannot be precise")
    if row.id in AT_A_WEAPON:
        if s.weapon.ranged:
            return MELEE_ONLY
        if s.defender.weapon.bodily and (s.defender.off_hand is None or s.defender.off_hand.bodily):
            return T("le défenseur ne tient aucune arme", "the defender holds no weapon")
    return None


def no_location(s: Scenario) -> Text | None:
    if s.attack.precise == "location" or s.attack.manoeuvre in ("immobilise", "inflict_pain"):
        return None
    return T("il faut une attaque précise qui vise une localisation", "needs a precise attack at a location")


def location(s: Scenario, row: Location) -> Text | None:
    return T("ce n’est pas un membre", "it is not a limb") if row.vital and s.attack.manoeuvre == "immobilise" else None


def no_second_target(s: Scenario) -> Text | None:
    if s.attack.precise not in AT_A_WEAPON:
        return T("il faut frapper l’arme ou désarmer", "needs a strike at a weapon, or a disarming")
    return _NO_OFF_HAND if s.defender.off_hand is None or s.defender.off_hand.bodily else None


def no_distance(s: Scenario) -> Text | None:
    return None if s.attack.manoeuvre == "charge" else not_ranged(s)


def no_pulling(s: Scenario) -> Text | None:
    if s.weapon.ranged or not s.weapon.impales or s.attack.manoeuvre in GRAPPLES or s.attack.precise in AT_A_WEAPON:
        return T("il faut une arme de mêlée qui empale", "needs a melee weapon that impales")
    return _too_many_dice(s)


def in_a_hold(s: Scenario) -> Text | None:
    return T("une prise se joue en un seul test opposé", "a hold is one opposed test") if s.holding else None


def reaction(s: Scenario, row: Any) -> Text | None:
    who, weapon = s.defender, s.weapon
    if row.id == "none":
        return None
    if "helpless" in who.conditions:
        return T("le défenseur est sans défense", "the defender is helpless")
    if "grappled" in who.conditions:
        return T("un combattant empoigné ne réagit pas", "a grappled fighter cannot react")
    if row.id == "dive":
        return not_ranged(s)
    if weapon.type == "area":
        return T("seul un plongeon sort d’une zone", "only a dive gets out of an area")
    if row.id != "parry":
        return None
    reasons = [cannot_parry(who, s.options.row(held), weapon) for held in (who.weapon, who.off_hand) if held]
    return reasons[0] if all(reasons) else None


def wrong_hand(s: Scenario) -> Text | None:
    return cannot_parry(s.defender, s.parrying, s.weapon) if s.defence.manoeuvre == "parry" else None


def cannot_parry(who: Combatant, held: Weapon, weapon: Weapon) -> Text | None:
    if weapon.ranged:
        only = T("seul un grand bouclier pare un projectile", "only a large shield parries a missile")
        return unwieldable(who, held) if held.parries_missiles else only
    if held.bodily and not weapon.bodily:
        return T("il faut une arme pour parer une arme", "it takes a weapon to parry a weapon")
    return unwieldable(who, held)


def no_off_hand_parry(s: Scenario) -> Text | None:
    return _NO_OFF_HAND if s.defender.off_hand is None else None


def no_second_test(s: Scenario) -> Text | None:
    if s.attack.precise == "disarm" or s.attack.manoeuvre == "grapple":
        return None
    return T("il faut désarmer ou empoigner", "needs a disarming or a grapple")


def no_cover(s: Scenario) -> Text | None:
    if s.attack.manoeuvre in GRAPPLES or s.attack.precise in AT_A_WEAPON:
        return T("cette attaque ne vise pas le corps au hasard", "this attack does not land on a location")
    return None


def situation(s: Scenario, row: Situation) -> Text | None:
    if (row.ranged if s.weapon.ranged else row.melee) is None:
        return MELEE_ONLY if s.weapon.ranged else RANGED_ONLY
    for other in map(SITUATIONS.__getitem__, s.situation):
        if other.family is row.family and row.family is not OTHER:
            return (
                None if other is row else T("« {other} » est déjà choisi", "“{other}” is already chosen")(other=other)
            )
    return None


def verify(s: Scenario, path: str) -> None:
    """The rules that tie several parts of a scenario together."""
    tested = s.defence.manoeuvre != "none" or s.holding or not no_second_test(s)
    if tested and s.defender.skill is NO_SKILL:
        raise missing("defender.skill", COMBATANT.fields["skill"].label)
    key = "off_hand" if s.attack.manoeuvre == "off_hand" else "weapon"
    if reason := unwieldable(s.attacker, s.weapon):
        text = T(
            "« {weapon} » ne peut pas servir ({reason}) : prenez une autre arme.",
            "“{weapon}” cannot be used ({reason}): take another weapon.",
        )
        raise InputError(f"attacker.{key}", FORBIDDEN, text(weapon=s.weapon, reason=reason))
    if s.weapon.damage is TYPED_WEAPON.default.damage:
        text = T(
            "Les dégâts de l’arme manquent : écrivez par exemple 1d8.",
            "The weapon’s damage is missing: write, say, 1d8.",
        )
        raise InputError(f"attacker.{key}.damage", "missing", text, "0")
    if reason := wrong_hand(s):
        text = T(
            "« {weapon} » ne peut pas parer ({reason}) : parez de l’autre main.",
            "“{weapon}” cannot parry ({reason}): parry with the other hand.",
        )
        raise InputError(
            "defence.with_off_hand", FORBIDDEN, text(weapon=s.parrying, reason=reason), not s.defence.with_off_hand
        )
    verify_attack(s, "attack")


def verify_attack(s: Scenario, path: str) -> None:
    if s.attack.precise == "location" and not s.attack.location:
        text = T("Indiquez la localisation visée.", "Say which location is aimed at.")
        raise InputError(f"{path}.location", FORBIDDEN, text, "head")
    if s.attack.precise in AT_A_WEAPON and s.aimed_at.bodily:
        text = T(
            "Le défenseur ne tient que sa seconde arme : visez celle-ci.",
            "The defender holds only a second weapon: aim at that one.",
        )
        raise InputError(f"{path}.at_off_hand", FORBIDDEN, text, True)
    if s.attack.manoeuvre == "charge" and s.attack.distance is not None:
        low, high = s.options.value("charge_distance"), 2 * attributes.movement(s.attacker, s.options)
        if not low <= s.attack.distance <= high:
            text = T(
                "Une charge demande au moins {low} m d’élan, et au plus le double du Mouvement, {high} m.",
                "A charge takes a run of at least {low} m, and at most twice the Movement, {high} m.",
            )
            raise InputError(f"{path}.distance", "out_of_range", text(low=low, high=high))
