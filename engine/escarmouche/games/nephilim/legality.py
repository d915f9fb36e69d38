"""Which choices the rules allow. Each function returns the reason why not, or None."""

from ...core.errors import InputError
from ...core.groups import below
from ...core.table import Option
from ...core.text import OR, T, Text, joined
from .kinds import ELEMENTS
from .manoeuvres import TAKE_IT, Guard, Manoeuvre
from .model import Combatant, Scenario
from .situations import Situation
from .weapons import FIRE_MODES, TYPES, Ammunition, FireMode

NEPHILIM_ONLY = T("réservé aux Nephilim", "for Nephilim only")
FULL_RULES = T("absent du combat simplifié", "not in the simplified combat")
RANGED_ONLY = T("à distance seulement", "at range only")
FIREARM_ONLY = T("arme à feu seulement", "firearms only")


def attack_manoeuvre(s: Scenario, row: Manoeuvre) -> Text | None:
    if row.simplified != s.options.simplified:
        return T("en combat simplifié seulement", "in the simplified combat only") if row.simplified else FULL_RULES
    if s.attacker.weapon.type not in row.weapons:
        return T("il faut : {types}", "needs: {types}")(types=joined([TYPES[key] for key in row.weapons], OR))
    return NEPHILIM_ONLY if row.nephilim_only and s.attacker.kind != "nephilim" else None


def defence_manoeuvre(s: Scenario, row: Guard) -> Text | None:
    if s.helpless:
        return None
    guard = s.guards.get(row.id)
    if guard is None:
        return (
            T("pas contre un tir", "not against a shot")
            if s.manoeuvre.id == "tir"
            else T("pas contre un lancer", "not against a throw")
        )
    if guard.id == "se_liberer" and s.manoeuvre.id != "immobiliser":
        return T("contre Immobiliser seulement", "against a hold only")
    armed = s.defender.weapon.type == "melee" or s.defender.shield is not None
    if guard.needs_arms and not armed and not (guard.id == "bloquer" and s.attacker.weapon.type == "natural"):
        return T("il faut une arme de mêlée ou un bouclier", "needs a melee weapon or a shield")
    return None


def approach(who: Combatant, manoeuvre: Manoeuvre | Guard, element: str) -> Text | None:
    if manoeuvre is TAKE_IT:
        return T("encaisser se fait sans test", "taking it needs no test")
    if who.kind == "initiate":
        return None if element == "soleil" else T("un initié n’a que le Ka-Soleil", "an initiate has only Ka-Soleil")
    if who.kind != "nephilim":
        return T("seuls les Nephilim et les initiés ont une Approche", "only Nephilim and initiates have an Approche")
    if element in manoeuvre.elements:
        return None
    if not manoeuvre.elements:
        return T("« {manoeuvre} » se fait sans Approche", "“{manoeuvre}” takes no Approche")(manoeuvre=manoeuvre)
    allowed = joined([ELEMENTS[key] for key in manoeuvre.elements], OR)
    return T("« {manoeuvre} » demande {allowed}", "“{manoeuvre}” takes {allowed}")(manoeuvre=manoeuvre, allowed=allowed)


def attack_approach(s: Scenario, row: Option) -> Text | None:
    return approach(s.attacker, s.manoeuvre, row.id)


def defence_approach(s: Scenario, row: Option) -> Text | None:
    return None if s.helpless else approach(s.defender, s.guard, row.id)


def situation(s: Scenario, row: Situation) -> Text | None:
    if row.needs == "firearm":
        return not_firearm(s)
    if row.needs == "ranged":
        return not_ranged(s)
    return T("en mêlée seulement", "in melee only") if row.needs == "melee" and s.manoeuvre.ranged else None


def simplified(s: Scenario) -> Text | None:
    return FULL_RULES if s.options.simplified else None


def not_ranged(s: Scenario) -> Text | None:
    return simplified(s) or (None if s.manoeuvre.ranged else RANGED_ONLY)


def not_firearm(s: Scenario) -> Text | None:
    return simplified(s) or (None if s.attacker.weapon.type == "firearm" else FIREARM_ONLY)


def not_gunfire(s: Scenario) -> Text | None:
    return not_firearm(s) or not_ranged(s)


def single_shot(s: Scenario) -> Text | None:
    return (
        T("il faut une autre cadence que le tir unique", "needs a fire mode other than the single shot")
        if s.attack.fire_mode == "unique"
        else None
    )


def ammunition(s: Scenario, row: Ammunition) -> Text | None:
    weapon = s.attacker.weapon
    return None if not weapon.id or weapon.id in row.fits else T("pas pour cette arme", "not for this weapon")


def fire_mode(s: Scenario, row: FireMode) -> Text | None:
    return (
        None
        if row.id == "unique" or row.id in s.attacker.weapon.fire_modes
        else T("pas avec cette arme", "not with this weapon")
    )


def shots(s: Scenario) -> tuple[int, int]:
    """The fewest and most shots at the first target. Further targets take theirs from the same series."""
    mode = FIRE_MODES[s.attack.fire_mode]
    if mode.sweeps:
        return 1, 1
    elsewhere = sum(target.shots for target in s.targets)
    return max(1, mode.fewest - elsewhere), max(1, len(mode.penalties) - elsewhere)


def check_reach(s: Scenario, path: str) -> None:
    reach = 2 * s.attacker.weapon.range
    if s.manoeuvre.ranged and 0 < reach < s.attack.distance:
        text = T(
            "{distance} m, c’est plus du double de la portée : approchez à {reach} m ou moins.",
            "{distance} m is over twice the range: close to {reach} m or less.",
        )
        raise InputError(below(path, "distance"), "out_of_range", text(distance=s.attack.distance, reach=reach))


def check_series(s: Scenario, path: str) -> None:
    mode = FIRE_MODES[s.attack.fire_mode]
    most = 1 if mode.sweeps else len(mode.penalties)
    fired = (
        max([0, *(target.shots for target in s.targets)])
        if mode.sweeps
        else s.attack.shots + sum(target.shots for target in s.targets)
    )
    if fired > most:
        text = T(
            "« {mode} » permet {most} tir{most:s} au plus : retirez un tir ou une cible.",
            "“{mode}” allows at most {most} shot{most:s}: remove a shot or a target.",
        )
        raise InputError(below(path, "targets"), "out_of_range", text(mode=mode, most=most))
