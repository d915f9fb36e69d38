"""The fields of a combatant."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple, Unpack

from ...core.choices import Entry, Many
from ...core.fields import Common, Field, Flag, Integer, Place, Throw, Words
from ...core.groups import Group
from ...core.text import Lang, T, Text, say
from . import attributes, diagram
from .armours import PIECES
from .effects import EFFECTS
from .engagement import places
from .locations import BODY, UNSTATED, ByLocation
from .model import Combatant, Options, Scenario
from .situations import CONDITIONS
from .weapons import MAX_POINTS, MAX_SCORE, NAME, WEAPONS, Weapon
from .wounds import MAX_LOST

MAX_SKILL = 1000
MAX_IMPALED = 100
NONE = T("Aucune", "None")


_STATES_OF = {
    "attacker": T("États de l’attaquant", "Attacker’s conditions"),
    "defender": T("États du défenseur", "Defender’s conditions"),
}


class Owner(NamedTuple):
    """The context of a combatant's fields. `s` is the scenario, if they are its defender.

    A `loose` sheet belongs to no table yet, whose corrections may give it more hit points.
    """

    who: Combatant
    options: Options = Options()
    s: Scenario | None = None
    loose: bool = False


WEAPON = Entry("weapon", T("Arme", "Weapon"), WEAPONS, "unarmed")


class _Unsaid(int):
    """A 0 that can be told from one that was typed."""


NO_SKILL = _Unsaid()


class DefendingSkill(Integer):
    """A defender who makes no test may leave it out."""

    def __init__(self, label: Text) -> None:
        super().__init__("skill", label, 0, MAX_SKILL, NO_SKILL, always=True)

    def dump(self, value: int | None) -> int:
        return int(value or 0)


class HitPoints(Group[ByLocation[int | None]]):
    """Current hit points, drawn on the body diagram. A location that is left out is unhurt."""

    def __init__(self, **common: Unpack[Common]) -> None:
        def bounds(place: int) -> Callable[[Owner], tuple[int, int]]:
            return lambda owner: (-MAX_LOST, attributes.full_hit_points(owner.who, owner.options)[place])

        fields = [
            Integer(row.id, row.label, -MAX_LOST, 10 * MAX_SCORE, None, bounds=bounds(place))
            for place, row in enumerate(BODY)
        ]
        super().__init__("hit_points", T("Points de vie", "Hit points"), ByLocation, fields, **common)

    def check(self, value: ByLocation[int | None], context: Owner, path: str) -> None:
        if value != UNSTATED and not context.loose:
            super().check(value, context, path)

    def control(self, value: ByLocation[int | None], context: Owner, path: str, lang: Lang) -> dict[str, Any]:
        who, options, s, _ = context
        struck = (places(s), s.defence.cover) if s else (diagram.PLAIN_PLACES, ())
        return super().control(value, context, path, lang) | {
            "widget": "body",
            "parts": [
                {key: say(fact, lang) if isinstance(fact, Text) else fact for key, fact in part.items()}
                for part in diagram.parts(who, options, *struck)
            ],
        }


class DamageModifier(Throw):
    """Its help tells the one that STR and SIZ give."""

    def control(self, value: Any, context: Owner, path: str, lang: Lang) -> dict[str, Any]:
        derived, _ = attributes.damage_modifier(context.who._replace(damage_modifier=None), context.options)
        told = T("Vide : {dice}, d’après FOR + TAI.", "Empty: {dice}, from STR + SIZ.")(dice=derived.label)
        drawn = super().control(value, context, path, lang)
        return drawn if context.who.str is None else drawn | {"help": say(told, lang)}


def _by_location(key: str, label: Text, low: int, default: int | None, **common: Unpack[Common]) -> Field[Any]:
    fields = [Integer(row.id, row.label, low, MAX_POINTS, default) for row in BODY]
    drawn: Common = {"widget": "row", **common}
    return Group(key, label, ByLocation, fields, **drawn)


def characteristic(key: str, label: Text, default: int | None = None, place: Place = "rare") -> Integer:
    return Integer(key, label, 1, MAX_SCORE, default, place=place)


def skill(key: str, label: Text, **common: Unpack[Common]) -> Integer:
    folded: Common = {"place": "rare", **common}
    return Integer(key, label, 0, MAX_SKILL, None, **folded)


def _own_skill(key: str, label: Text, **common: Unpack[Common]) -> Integer:
    """One attack needs one skill on each side, so these show only for a fighter who came with them."""
    drawn: Common = {"shown": lambda owner: owner.loose or getattr(owner.who, key) is not None, **common}
    return skill(key, label, **drawn)


def _mounted(owner: Owner) -> bool:
    return owner.loose or "mounted" in owner.who.conditions


def _wear(key: str, label: Text, held: Callable[[Combatant], Weapon | None]) -> Integer:
    return Integer(
        key, label, 0, MAX_LOST, place="rare", shown=lambda owner: bool((weapon := held(owner.who)) and weapon.hp)
    )


def combatant_fields(role: Literal["attacker", "defender"]) -> list[Field[Any]]:
    """Both roles read the same keys. The role decides only which fields a form keeps in view."""
    striking: Place = "main" if role == "attacker" else "rare"
    struck: Place = "main" if role == "defender" else "rare"
    label = T("Compétence d’arme (%)", "Weapon skill (%)") if role == "attacker" else T("Défense (%)", "Defence (%)")
    return [
        Integer("skill", label, 0, MAX_SKILL, required=True) if role == "attacker" else DefendingSkill(label),
        WEAPON,
        _own_skill("dodge", T("Esquive (%)", "Dodge (%)"), place=struck),
        _own_skill("off_hand_skill", T("Compétence de la seconde arme (%)", "Second weapon’s skill (%)")),
        _own_skill("unarmed", T("Bagarre (%)", "Unarmed (%)")),
        DamageModifier("damage_modifier", T("Modificateur aux dégâts", "Damage modifier"), None, place=striking),
        Entry(
            "off_hand",
            T("Bouclier ou seconde arme", "Shield or second weapon"),
            WEAPONS,
            None,
            none=NONE,
            forbids=_one_hand,
            place=struck,
        ),
        characteristic("siz", T("TAI", "SIZ"), 13, struck),
        characteristic("con", T("CON"), 11, struck),
        Many(
            "armour_pieces",
            T("Armure", "Armour"),
            PIECES,
            widget="search",
            place="last" if role == "defender" else "rare",
        ),
        HitPoints(place="last" if role == "defender" else "rare"),
        Words("name", NAME, place="rare"),
        characteristic("str", T("FOR", "STR")),
        characteristic("dex", T("DEX")),
        characteristic("int", T("INT"), place="none"),
        characteristic("pow", T("POU", "POW"), place="none"),
        Many("conditions", _STATES_OF[role], CONDITIONS.values(), widget="search", place="situation"),
        EFFECTS.field(place="rare"),
        skill(
            "riding",
            T("Équitation (%)", "Riding (%)"),
            shown=_mounted,
            help=T("Plafonne la compétence d’arme.", "Caps the weapon skill."),
        ),
        Integer("mount_siz", T("TAI de la monture", "Mount’s SIZ"), 0, MAX_SCORE, place="rare", shown=_mounted),
        Integer(
            "impaled", T("Armes plantées dans le corps", "Weapons lodged in the body"), 0, MAX_IMPALED, place="rare"
        ),
        skill(
            "athletics",
            T("Athlétisme (%)", "Athletics (%)"),
            shown=lambda owner: owner.loose or owner.who.weapon.impales,
            help=T("Pour retirer une arme. Vide : FOR + TAI.", "To pull a weapon out. Empty: STR + SIZ."),
        ),
        Integer("movement", T("Mouvement (m)", "Movement (m)"), 0, MAX_SCORE, None, place="rare"),
        _wear("weapon_damage", T("PV perdus par l’arme", "HP lost by the weapon"), lambda who: who.weapon),
        _wear(
            "off_hand_damage",
            T("PV perdus par la seconde arme", "HP lost by the second weapon"),
            lambda who: who.off_hand,
        ),
        Flag(
            "deduct_armour",
            T("Retrancher la pénalité d’armure", "Deduct the armour penalty"),
            place="rare",
            help=T(
                "1 % par PA et par localisation, si la compétence n’en tient pas déjà compte.",
                "1% per AP on each location, if the skill does not count it already.",
            ),
        ),
        _by_location(
            "armour",
            T("PA par localisation", "AP by location"),
            0,
            0,
            place="rare",
            help=T(
                "Avec une pièce d’armure, seul le meilleur compte.", "With a piece of armour, only the better counts."
            ),
        ),
        _by_location(
            "max_hit_points",
            T("PV de départ particuliers", "Own starting HP"),
            1,
            None,
            place="rare",
            help=T("Vide : d’après TAI + CON.", "Empty: from SIZ + CON."),
        ),
    ]


def _one_hand(owner: Owner, weapon: Weapon) -> Text | None:
    return T("il faut les deux mains", "it takes both hands") if weapon.two_handed else None


def combatant(role: Literal["attacker", "defender"], label: Text) -> Group[Combatant]:
    def scope(s: Scenario, who: Combatant) -> Owner:
        return Owner(who, s.options, s if role == "defender" else None)

    return Group(role, label, Combatant, combatant_fields(role), scope=scope, required=True)


COMBATANT = combatant("defender", T("Défenseur", "Defender"))
