"""Why a choice is not open: each function gives the reason, or None."""

from ...core.errors import FORBIDDEN, InputError
from ...core.groups import below
from ...core.table import Option
from ...core.text import T, Text
from .model import Attack, Combatant, Defence, Scenario, fights_in_melee
from .weapons import GUNS, Mode

TORNADO_COST = 2

NO_EDGE = T("aucun point de Chance", "no point of Edge")
_NEEDS_GUN = T("il faut une arme à feu", "needs a gun")
_NOT_FOR_MELEE = T("cette arme ne sert pas au corps à corps", "this weapon is of no use in melee")
_NOT_RANGED = T("ce n’est pas un tir", "this is not a ranged attack")


def attack_manoeuvre(s: Scenario, row: Option) -> Text | None:
    weapon = s.attacker.held
    if row.id == "melee":
        return None if fights_in_melee(weapon) else _NOT_FOR_MELEE
    if row.id == "club":
        return None if weapon.skill in (None, *GUNS) else _NEEDS_GUN
    if not weapon.shoots:
        return T("il faut une arme à distance", "needs a ranged weapon")
    if row.id == "suppressive" and "full_auto" not in s.attacker.modes:
        return T("il faut le tir automatique", "needs full auto")
    return None


def defence_manoeuvre(s: Scenario, row: Option) -> Text | None:
    weapon = s.defender.held
    if row.id == "dodge":
        return None if s.at_range else T("le corps à corps est un test opposé", "melee is an opposed test")
    if s.at_range and not s.engaged:
        return T("le tireur n’est pas au corps à corps", "the shooter is not in melee")
    if row.id == "club":
        return None if weapon.skill in (None, *GUNS) else _NEEDS_GUN
    if row.id == "melee" and not (weapon.strikes if s.at_range else fights_in_melee(weapon)):
        return _NOT_FOR_MELEE
    return None


def not_ranged(s: Scenario) -> Text | None:
    return None if s.at_range else _NOT_RANGED


def no_single_target(s: Scenario) -> Text | None:
    return (
        T("le tir de couverture vise une zone", "suppressive fire aims at a zone")
        if s.manoeuvre == "suppressive"
        else None
    )


def situation(s: Scenario, row: Option) -> Text | None:
    return not_ranged(s) or no_single_target(s) if row.id == "engaged" else None


def fire_mode(s: Scenario, row: Mode) -> Text | None:
    if s.manoeuvre == "suppressive" and row.id != "full_auto":
        return T("le tir de couverture est automatique", "suppressive fire is full auto")
    return None if row.id in s.attacker.modes else T("l’arme n’a pas ce mode", "the weapon lacks this mode")


def no_pair(s: Scenario) -> Text | None:
    """Two light or normal melee weapons, two handguns, or one of each."""
    weapon = s.attacker.held
    if (
        s.manoeuvre == "club"
        or weapon.hands > 1
        or weapon.skill not in (None, "melee", "handguns")
        or weapon.improvised
    ):
        return T(
            "il faut des armes de poing, ou des armes de mêlée légères ou normales",
            "needs handguns, or light or normal melee weapons",
        )
    return no_single_target(s)


def not_dual(s: Scenario) -> Text | None:
    return None if s.attack.dual_wield else T("il faut deux armes", "needs two weapons")


def no_blast(s: Scenario) -> Text | None:
    return None if s.weapon.blast else T("l’arme n’explose pas", "the weapon has no blast")


def cannot_answer(s: Scenario) -> Text | None:
    """A defender who makes no choice."""
    if s.surprised:
        return T("le défenseur est surpris", "the defender is surprised")
    return no_test(s)


def no_test(s: Scenario) -> Text | None:
    return T("le défenseur ne fait aucun test", "the defender makes no test") if s.guard == "none" else None


def edge(who: Combatant, row: Option) -> Text | None:
    """A point that was spent can still be burnt."""
    return None if who.edge > who.edge_spent * (row.id != "burn") else NO_EDGE


def with_edge(test: Attack | Defence) -> Text | None:
    return T("un point de Chance est déjà dépensé", "a point of Edge is already spent") if test.edge else None


def lacks_points(who: Combatant, cost: int) -> Text | None:
    """Each PI gives one PA a turn."""
    text = T("il faut {cost} PA, et il en a {points}", "needs {cost} AP, and has {points}")
    return text(cost=cost, points=who.points) if cost > who.points else None


def no_tornado(s: Scenario) -> Text | None:
    if s.attack.dual_wield:
        return T("deux armes ne visent qu’un adversaire", "two weapons aim at one opponent")
    return no_single_target(s) or lacks_points(s.attacker, s.attack.zen + TORNADO_COST)


def weak_points(s: Scenario) -> tuple[int, int]:
    return 0, max(0, s.attacker.points - s.attack.zen - TORNADO_COST * s.attack.tornado)


def no_zen(s: Scenario) -> Text | None:
    if not s.counter:
        return T("l’Esquive n’est pas une compétence de combat", "Dodge is not a combat skill")
    return lacks_points(s.defender, s.defence.anticipation + 1)


def no_anticipation(s: Scenario) -> Text | None:
    return not_ranged(s) or cannot_answer(s) or lacks_points(s.defender, s.defence.zen + 1)


def most_targets(s: Scenario) -> int | None:
    """Only « Tornade » sets a limit."""
    if not s.attack.tornado or s.weapon.blast:
        return None
    return 1 + s.attacker.passes if s.at_range else 2 * s.attacker.passes


def one_target(s: Scenario) -> Text | None:
    if s.attack.tornado or s.manoeuvre == "suppressive" or s.weapon.blast:
        return None
    return T("il faut Tornade, un tir de couverture ou un explosif", "needs Tornado, suppressive fire or a blast")


def check_range(s: Scenario, path: str) -> None:
    if s.at_range and 0 < s.attacker.range < s.attack.distance:
        text = T(
            "La cible est hors de portée : cette arme porte à {range} m.",
            "The target is out of range: this weapon reaches {range} m.",
        )
        raise InputError(below(path, "distance"), "out_of_range", text(range=s.attacker.range))


def check_targets(s: Scenario, path: str) -> None:
    most = most_targets(s)
    if most and len(s.targets) >= most:
        text = T(
            "Tornade atteint au plus {n} cibles : retirez-en.", "Tornado reaches at most {n} targets: remove some."
        )
        raise InputError(below(path, f"targets.{most - 1}"), FORBIDDEN, text(n=most))
