"""The fields of a combatant."""

from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple

from ...core.choices import Choice, Led, Many
from ...core.errors import InputError, missing
from ...core.fields import Field, Flag, Integer, Place, Throw, Words
from ...core.groups import Group, ListOf, below
from ...core.table import Option
from ...core.text import Lang, T, Text, say
from .abilities import ABILITIES, CASTING, CLASSES, HIT_DICE, MAX_LEVEL
from .conditions import CONDITIONS, toggles
from .damage import harmful
from .effects import EFFECTS
from .equipment import ARMOURS, DAMAGE_TYPE, MAX_BONUS, SHIELDS, WEAPONS
from .fields import PointsByType
from .manoeuvres import MAGIC, PUSH, SAVE
from .model import MARKS, Combatant, Modifiers, Scenario, Scores, Survival, Weapon

MAX_HP = 100_000
MAX_DISCIPLINE = 20
PROPOSED_HP = 10

Role = Literal["attacker", "defender", "fighter"]
HP = T("PV", "HP")
_CONDITIONS = {
    "attacker": T("États de l’attaquant", "Attacker’s conditions"),
    "defender": T("États de la cible", "Target’s conditions"),
    "fighter": T("États", "Conditions"),
}


class Seat(NamedTuple):
    """The context of a combatant's fields. `s` is None on a sheet that stands alone."""

    who: Combatant
    role: Role
    s: Scenario | None

    @property
    def attacking(self) -> Scenario | None:
        return self.s if self.role == "attacker" else None

    @property
    def casts(self) -> bool:
        return bool(self.attacking and self.attacking.manoeuvre.spell)

    @property
    def abilities(self) -> tuple[str, ...]:
        """Those that this action reads."""
        s = self.s
        if s is None:
            return tuple(ABILITIES)
        if self.role == "attacker":
            return (s.attack_ability,) if s.attack_ability else CASTING
        return (s.defence_ability,) if s.manoeuvre in (MAGIC, SAVE) else ("agi", "vig") if s.manoeuvre.strike else ()


class ModifierRows(Group[Modifiers]):
    """The abilities that the action reads stay in view, and the others are folded."""

    def control(self, value: Modifiers, context: Seat, path: str, lang: Lang) -> dict[str, Any]:
        row = super().control(value, context, path, lang)
        read = {below(path, key) for key in context.abilities}
        used = [child for child in row["children"] if child["path"] in read]
        others = [child for child in row["children"] if child["path"] not in read]
        if not others:
            return row
        label = say(T("Autres modificateurs", "Other modifiers"), lang)
        folded = row | {"children": others, "label": label, "place": "rare", "active": 0}
        return row | {"widget": "group", "children": [*used, folded]}


class Proficiency(Integer):
    """A defender's is in view only against a spell's attack roll."""

    def control(self, value: int | None, context: Seat, path: str, lang: Lang) -> dict[str, Any]:
        drawn = super().control(value, context, path, lang)
        idle = context.role == "defender" and context.s and context.s.manoeuvre is not MAGIC
        return drawn | {"place": "rare", "active": 0} if idle else drawn


class HitPoints(Integer):
    """A sheet shows both its figures, even one that follows from the other or from the hit die."""

    def control(self, value: int | None, context: Seat, path: str, lang: Lang) -> dict[str, Any]:
        drawn, who = super().control(value, context, path, lang), context.who
        return drawn if context.s else drawn | {"value": who.life if self.key == "hp" else who.max_hp or who.maximum}


def _modifier(key: str) -> Integer:
    def scored(seat: Seat) -> Text | None:
        return None if getattr(seat.who.scores, key) is None else T("le score le donne", "the score gives it")

    return Integer(key, ABILITIES[key].label, -MAX_BONUS, MAX_BONUS, unless=scored)


class Held(NamedTuple):
    """The context of a weapon's fields."""

    weapon: Weapon
    seat: Seat


def _from_the_table(held: Held) -> Text | None:
    return T("l’arme choisie le donne", "the chosen weapon gives it") if held.weapon.model else None


def _wielded(held: Held) -> bool:
    return not held.seat.casts


def _hurts(held: Held) -> bool:
    return not held.seat.attacking or harmful(held.seat.attacking)


def weapon_group(key: str, label: Text, place: Place = "main", widget: str = "group") -> Group[Weapon]:
    fields: list[Field[Any]] = [
        Choice(
            "model",
            T("Arme", "Weapon"),
            WEAPONS,
            none=T("Autre (dés à saisir)", "Other (type its dice)"),
            unless=lambda held: T("c’est un sort", "this is a spell") if held.seat.casts else None,
        ),
        Throw("damage", T("Dés de dégâts", "Damage dice"), "1d4", unless=_from_the_table, shown=_hurts),
        Words("type", DAMAGE_TYPE.label, unless=_from_the_table, shown=_hurts),
        Flag(
            "proficient",
            T("Arme maîtrisée", "Proficient with it"),
            True,
            place="rare",
            shown=_wielded,
            help=T(
                "Sinon : désavantage, et pas de bonus de maîtrise.",
                "Otherwise: disadvantage, and no proficiency bonus.",
            ),
        ),
        Flag("improvised", T("Arme improvisée", "Improvised weapon"), place="rare", shown=_wielded),
        Flag("ranged", T("Arme de tir", "Missile weapon"), place="rare", unless=_from_the_table, shown=_wielded),
        Words("name", T("Nom de l’arme ou du sort", "Name of the weapon or spell"), place="rare"),
    ]
    return Led(
        key,
        label,
        Weapon,
        fields,
        scope=lambda seat, weapon: Held(weapon, seat),
        place=place,
        widget=widget,
        shown=lambda seat: not (seat.attacking and seat.attacking.manoeuvre is PUSH),
    )


def _not_down(seat: Seat) -> Text | None:
    return None if seat.who.out else T("il faut être à 0 PV", "only at 0 HP")


def _impossible(seat: Seat, row: Option) -> Text | None:
    return _not_down(seat) if row.id == "stabilised" else None


def _needs_hit_points(seat: Seat, path: str) -> None:
    if seat.role != "attacker" and seat.who.life is None:
        error = missing(below(path, "hp"), HP)
        raise InputError(error.field, error.code, error.text, PROPOSED_HP if seat.role == "fighter" else None)


def _bonus(key: str, label: Text) -> Integer:
    return Integer(key, label, -MAX_BONUS, MAX_BONUS, place="rare")


def combatant_fields(role: Role) -> list[Field[Any]]:
    """Every role reads the same keys. The role decides only which fields a form keeps in view."""
    worn: Place = "rare" if role == "attacker" else "main"
    by_type = T("Par exemple : tranchant 2, feu 5", "Such as: slashing 2, fire 5")

    def armoured(seat: Seat) -> bool:
        return seat.role != "defender" or not seat.s or seat.s.manoeuvre.strike

    return [
        ModifierRows(
            "modifiers", T("Modificateurs", "Modifiers"), Modifiers, [*map(_modifier, ABILITIES)], widget="row"
        ),
        HitPoints("hp", HP, 0, MAX_HP, None, place=worn),
        HitPoints(
            "max_hp",
            T("PV max", "Maximum HP"),
            1,
            MAX_HP,
            None,
            place="main" if role == "fighter" else "rare",
            help=T(
                "En combat, l’abaisser sous les PV les abaisse aussi.",
                "In a fight, lowering it under the HP lowers them too.",
            )
            if role == "fighter"
            else T(
                "Le seuil des dégâts massifs, et le plafond des soins.",
                "The threshold of massive damage, and the cap on healing.",
            ),
        ),
        Proficiency(
            "proficiency",
            T("Maîtrise", "Proficiency"),
            0,
            MAX_BONUS,
            help=T("+2 pour un débutant.", "+2 for a beginner.") if role == "fighter" else None,
        ),
        weapon_group("weapon", T("Arme", "Weapon"), "rare" if role == "defender" else "main"),
        Choice("armour", T("Armure", "Armour"), ARMOURS, "none", place=worn, shown=armoured),
        Choice("shield", T("Bouclier", "Shield"), SHIELDS, "none", place=worn, shown=armoured),
        Many(
            "conditions",
            _CONDITIONS[role],
            toggles(CONDITIONS),
            forbids=_impossible,
            widget="toggles",
            place="rare" if role == "fighter" else "situation",
        ),
        Group(
            "survival",
            T("Jets de survie", "Survival rolls"),
            Survival,
            [
                Integer("successes", T("Succès", "Successes"), 0, MARKS),
                Integer("failures", T("Échecs", "Failures"), 0, MARKS),
            ],
            widget="row",
            unless=_not_down,
            place="last",
        ),
        Words("name", T("Nom", "Name"), place="rare"),
        EFFECTS.field(place="rare"),
        PointsByType("resistances", T("Résistances", "Resistances"), place="rare", help=by_type),
        PointsByType("vulnerabilities", T("Vulnérabilités", "Vulnerabilities"), place="rare", help=by_type),
        ListOf("immunities", T("Immunités", "Immunities"), Words("", T("Immunité", "Immunity")), place="rare"),
        Choice("character_class", T("Classe", "Class"), CLASSES.values(), none=T("Autre", "Other"), place="rare"),
        Integer(
            "discipline",
            T("Discipline restante", "Discipline left"),
            0,
            MAX_DISCIPLINE,
            None,
            place="rare",
            help=T("Vide : toute celle de la classe.", "Empty: all that the class gives."),
        ),
        _bonus("def_p_bonus", T("Bonus de DEF-P", "DEF-P bonus")),
        _bonus("def_m_bonus", T("Bonus de DEF-M", "DEF-M bonus")),
        Flag(
            "def_m_proficient", T("Maîtrise ajoutée à la DEF-M", "Proficiency added to the DEF-M"), True, place="rare"
        ),
        Integer(
            "level",
            T("Niveau", "Level"),
            1,
            MAX_LEVEL,
            None,
            place="rare",
            help=T(
                "Donne la maîtrise si elle est à 0 (à vérifier).", "Gives the proficiency if that is 0 (unverified)."
            ),
        ),
        Choice(
            "hit_die",
            T("Dé de vie", "Hit die"),
            HIT_DICE.values(),
            none=T("Aucun", "None"),
            place="rare",
            shown=lambda seat: seat.who.max_hp is None,
            help=T(
                "Donne les PV max s’ils sont vides (à vérifier).", "Gives the maximum HP if that is empty (unverified)."
            ),
        ),
        Group(
            "scores",
            T("Scores (à la place des modificateurs)", "Scores (instead of modifiers)"),
            Scores,
            [
                Integer(key, T("Score de {row}", "{row} score")(row=row), 1, MAX_BONUS, None)
                for key, row in ABILITIES.items()
            ],
            widget="row",
            place="rare",
        ),
    ]


def combatant(
    role: Role, label: Text, make: Callable[..., Combatant] = Combatant, more: Sequence[Field[Any]] = ()
) -> Group[Combatant]:
    def seat(context: Any, who: Combatant) -> Seat:
        return Seat(who, role, context if isinstance(context, Scenario) else None)

    return Group(
        role, label, make, [*combatant_fields(role), *more], scope=seat, verify=_needs_hit_points, required=True
    )


COMBATANT = combatant("defender", T("Défenseur", "Defender"))
