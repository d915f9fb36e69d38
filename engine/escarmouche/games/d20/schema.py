"""The fields of a scenario, and what the rules forbid among them."""

from collections.abc import Callable

from ...core.choices import Choice, Many
from ...core.errors import InputError, missing
from ...core.fields import Flag, Integer, Reason
from ...core.groups import Group, below
from ...core.table import Option
from ...core.text import T, Text
from ...interface import envelope
from .abilities import ABILITIES, CASTING
from .conditions import SITUATIONS, Situation, toggles
from .contest import attack_check
from .damage import harmful
from .equipment import MAX_BONUS, WEAPONS
from .manoeuvres import AUTOMATIC, MAGIC, MANOEUVRES, MELEE, PUSH, SAVE, Manoeuvre
from .model import Attack, Combatant, Defence, Scenario, Target
from .options import OPTIONS
from .sheet import COMBATANT, combatant

MAX_TARGETS = 30
INFLICTED = ("prone", "frightened", "restrained", "blinded", "bleeding", "fragile")

_DISCIPLINE = T("Annuler un désavantage (1 Discipline)", "Cancel a disadvantage (1 Discipline)")
CASTER_ABILITY = T("Caractéristique du sort", "Spell’s ability")
AIMS = (
    Option("turn", T("Viser au tour d’avant", "Aim on the turn before")),
    Option("discipline", T("Viser pour 1 Discipline", "Aim for 1 Discipline")),
)
ON_SAVE = (Option("half", T("moitié des dégâts", "half damage")), Option("none", T("aucun effet", "no effect")))


def _only(applies: Callable[[Manoeuvre], bool]) -> Reason:
    text = T("pas avec « {manoeuvre} »", "not with “{manoeuvre}”")
    return lambda s: None if applies(s.manoeuvre) else text(manoeuvre=s.manoeuvre)


_spell, _strike = _only(lambda m: m.spell), _only(lambda m: m.strike)
_opposed, _saved = _only(lambda m: m.opposed), _only(lambda m: m is SAVE)
_defended = _only(lambda m: m.opposed or m is SAVE)
_attack_rolled = _only(lambda m: m.opposed or m is PUSH)
_not_push = _only(lambda m: m is not PUSH)


def not_physical(who: Combatant) -> Text | None:
    return None if who.physical else T("réservé aux classes physiques", "for physical classes only")


def impossible_manoeuvre(who: Combatant, row: Manoeuvre) -> Text | None:
    if row is PUSH:
        return not_physical(who)
    model = who.weapon.model
    if row.strike and model and row.id not in WEAPONS[model].uses:
        return T("pas avec cette arme", "not with this weapon")
    return None


def _impossible_situation(s: Scenario, row: Situation) -> Text | None:
    if row.id == "partial_cover" and "heavy_cover" in s.situation:
        return T("un seul couvert à la fois", "one cover at a time")
    if row.physical:
        return _opposed(s) if row.magical else _strike(s)
    return _defended(s) if row.id == "sight_required" else _attack_rolled(s)


def undisciplined(who: Combatant, spent: int = 0) -> Text | None:
    return None if who.discipline_left > spent else T("il faut un point de Discipline", "needs a point of Discipline")


def _never_aims(s: Scenario) -> Text | None:
    return _strike(s) or not_physical(s.attacker)


def impossible_aim(s: Scenario, aim: str) -> Text | None:
    return _never_aims(s) or (undisciplined(s.attacker) if aim == "discipline" else None)


def _cannot_react(s: Scenario) -> Text | None:
    return T("le défenseur est à 0 PV", "the defender is at 0 HP") if s.defender.out else None


def _no_shield(s: Scenario) -> Text | None:
    return T("le défenseur n’a pas de bouclier", "the defender has no shield") if not s.defender.shielded else None


def _needs_ability(s: Scenario, path: str) -> None:
    """A fixed DD or an automatic effect needs no caster. A form proposes the attacker's best ability."""
    if s.attack.ability is None and (s.manoeuvre is MAGIC or (s.manoeuvre is SAVE and s.attack.dc is None)):
        error = missing(below(path, "ability"), CASTER_ABILITY)
        raise InputError(error.field, error.code, error.text, max(CASTING, key=s.attacker.mod))


def _warding(s: Scenario) -> str | None:
    """« Quelle caractéristique pour DEF-M ? »: FOI against the divine, OCC the occult, PRÉ a charm. A save has no DEF-M."""
    return s.attack.ability if s.manoeuvre is MAGIC and not s.defence.ability else None


ATTACK = Group(
    "attack",
    T("Attaque", "Attack"),
    Attack,
    [
        Choice(
            "manoeuvre",
            T("Attaque", "Attack"),
            MANOEUVRES.values(),
            forbids=lambda s, row: impossible_manoeuvre(s.attacker, row),
            implied=lambda s: s.manoeuvre.id,
        ),
        Choice(
            "ability",
            CASTER_ABILITY,
            [Option(key, ABILITIES[key].label) for key in CASTING],
            unless=_spell,
            widget="segments",
        ),
        Choice("on_save", T("Sauvegarde réussie", "On a save"), ON_SAVE, "half", unless=_saved, shown=harmful),
        Choice(
            "aim",
            T("Viser d’abord", "Aim first"),
            AIMS,
            none=T("Non", "No"),
            forbids=lambda s, row: impossible_aim(s, row.id),
            unless=_never_aims,
            place="situation",
        ),
        Flag(
            "discipline",
            _DISCIPLINE,
            unless=lambda s: _opposed(s) or undisciplined(s.attacker, s.attack.aim == "discipline"),
            shown=lambda s: bool(attack_check(s).downs),
        ),
        Integer(
            "modifier",
            T("Modificateur d’attaque", "Attack modifier"),
            -MAX_BONUS,
            MAX_BONUS,
            place="situation",
            unless=_only(lambda m: m is not AUTOMATIC),
        ),
        Integer(
            "dc",
            T("DD fixé", "Set DC"),
            1,
            MAX_BONUS,
            None,
            unless=_saved,
            help=T("Vide : 8 + maîtrise + caractéristique.", "Empty: 8 + proficiency + ability."),
        ),
        Flag(
            "contact",
            T("Sort lancé au contact", "Spell cast in melee"),
            place="situation",
            unless=_only(lambda m: m is MAGIC),
        ),
        Integer(
            "damage_modifier",
            T("Modificateur de dégâts", "Damage modifier"),
            -MAX_BONUS,
            MAX_BONUS,
            place="situation",
            unless=_not_push,
            shown=harmful,
        ),
        Flag("no_damage", T("Effet sans dégâts", "Effect with no damage"), place="rare", unless=_not_push),
        Many(
            "inflicts",
            T("États infligés", "Conditions inflicted"),
            toggles(INFLICTED),
            widget="toggles",
            place="rare",
            unless=_not_push,
        ),
    ],
    verify=_needs_ability,
)

DEFENCE = Group(
    "defence",
    T("Jet de défense", "Defence roll"),
    Defence,
    [
        Choice(
            "ability",
            T("Résiste avec", "Resists with"),
            ABILITIES.values(),
            implied=lambda s: s.defence_ability,
            proposed=_warding,
            unless=_only(lambda m: m in (MAGIC, SAVE)),
        ),
        Integer(
            "modifier",
            T("Modificateur de défense", "Defence modifier"),
            -MAX_BONUS,
            MAX_BONUS,
            place="situation",
            unless=_defended,
        ),
        Flag("advantage", T("Avantage en défense", "Advantage in defence"), place="situation", unless=_defended),
        Flag(
            "disadvantage", T("Désavantage en défense", "Disadvantage in defence"), place="situation", unless=_defended
        ),
        Flag(
            "discipline",
            T("La cible l’annule (1 Discipline)", "The target cancels it (1 Discipline)"),
            place="situation",
            unless=lambda s: _strike(s) or _cannot_react(s) or undisciplined(s.defender),
            shown=lambda s: s.defence.disadvantage,
        ),
        Flag(
            "shield_reaction",
            T("Parade de bouclier (+1d4, réaction)", "Shield parry (+1d4, a reaction)"),
            place="situation",
            unless=lambda s: _strike(s) or _cannot_react(s) or _no_shield(s),
        ),
        Flag(
            "counter",
            T("Sur un 20, contre-attaque (1d4) au lieu du +2", "On a 20, counter-attack (1d4) instead of the +2"),
            place="situation",
            unless=lambda s: _only(lambda m: m is MELEE)(s) or _cannot_react(s),
            help=T("Si sa classe le permet.", "If their class allows it."),
        ),
    ],
)

SITUATION = envelope.situation(SITUATIONS.values(), _impossible_situation)
TARGET = Group("target", T("Cible", "Target"), Target, [COMBATANT, DEFENCE], scope=Scenario.against, widget="box")

_TARGETS = envelope.Targets(
    TARGET,
    MAX_TARGETS,
    {"defender": {"hp": 10}},
    _only(lambda m: m.area),
    T("Autres cibles de la zone", "Other targets in the area"),
)
SCENARIO = envelope.scenario(Scenario, combatant, (ATTACK, SITUATION, DEFENCE), _TARGETS, OPTIONS)
