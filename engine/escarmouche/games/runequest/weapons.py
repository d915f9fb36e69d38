"""The weapon tables. Their figures date from 2006; rows of standing "unverified" can be corrected in the options."""

from typing import Any, NamedTuple

from ...core.choices import Choice
from ...core.dice import Dice
from ...core.fields import Field, Flag, Integer, Throw, Words
from ...core.groups import Group, itself
from ...core.rows import Rows
from ...core.steps import Standing
from ...core.table import Option
from ...core.text import T, Text, verbatim

MAX_POINTS = 1000
MAX_SCORE = 1000
MAX_DISTANCE = 100_000
MAX_LOAD = 20

NAME, AP = T("Nom", "Name"), T("PA", "AP")

TYPES = {
    row.id: row
    for row in (
        Option("melee", T("Arme de mêlée", "Melee weapon")),
        Option("shield", T("Bouclier", "Shield")),
        Option("unarmed", T("Sans arme", "Unarmed")),
        Option("natural", T("Arme naturelle", "Natural weapon")),
        Option("thrown", T("Arme de jet", "Thrown weapon")),
        Option("missile", T("Arme de tir", "Missile weapon")),
        Option("area", T("Attaque de zone (souffle…)", "Area attack (breath…)")),
    )
}

GROUPS = {
    row.id: row
    for row in (
        Option("sword_1h", T("Épée à une main", "1H sword")),
        Option("sword_2h", T("Épée à deux mains", "2H sword")),
        Option("rapier", T("Rapière", "Rapier")),
        Option("dagger", T("Dague", "Dagger")),
        Option("axe_1h", T("Hache à une main", "1H axe")),
        Option("axe_2h", T("Hache à deux mains", "2H axe")),
        Option("hammer_1h", T("Masse à une main", "1H hammer")),
        Option("hammer_2h", T("Masse à deux mains", "2H hammer")),
        Option("flail_1h", T("Fléau à une main", "1H flail")),
        Option("flail_2h", T("Fléau à deux mains", "2H flail")),
        Option("spear", T("Lance", "Spear")),
        Option("polearm", T("Arme d’hast", "Polearm")),
        Option("staff", T("Bâton", "Staff")),
        Option("shield", T("Bouclier", "Shield")),
        Option("unarmed", T("Bagarre", "Unarmed")),
        Option("bow", T("Arc", "Bow")),
        Option("crossbow", T("Arbalète", "Crossbow")),
        Option("sling", T("Fronde", "Sling")),
        Option("blowgun", T("Sarbacane", "Blowgun")),
        Option("throwing", T("Lancer", "Throwing")),
    )
}


class Weapon(NamedTuple):
    """A row of the tables, or a weapon that the user typed, which has no `id`. With 0 `hp` it never breaks."""

    name: str = ""
    type: str = "melee"
    group: str | None = None
    damage: Dice = Dice()
    ap: int = 0
    hp: int = 0
    min_str: int = 0
    min_dex: int = 0
    range: int = 0
    load: int = 0
    two_handed: bool = False
    impales: bool = False
    can_be_set: bool = False
    parries_missiles: bool = False
    enc: int = 0
    id: str = ""
    title: Text = T("Arme", "Weapon")
    standing: Standing = "page"
    pack: str = ""

    @property
    def label(self) -> Text:
        return verbatim(self.name) if self.name else self.title

    @property
    def cited(self) -> Any:
        """For a step that uses its figures, which then names its pack."""
        return self if self.pack else self.label

    @property
    def ranged(self) -> bool:
        return self.type in ("thrown", "missile", "area")

    @property
    def bodily(self) -> bool:
        """Part of its wielder: it cannot be dropped, struck or broken."""
        return self.type in ("unarmed", "natural", "area")

    @property
    def family(self) -> Text:
        return TYPES[self.type].label

    @property
    def hint(self) -> Text:
        parts = T("{damage}, portée {range} m", "{damage}, range {range} m") if self.range else T("{damage}")
        figures = parts(damage=self.damage, range=self.range)
        return T("{figures}, {ap} PA", "{figures}, {ap} AP")(figures=figures, ap=self.ap) if self.ap else figures


def weapon_figures(row: Weapon, throw: type[Throw] = Throw) -> dict[str, Field[Any]]:
    """The fields of a weapon's figures, with those of `row` as their defaults."""
    fields: list[Field[Any]] = [
        throw("damage", T("Dégâts", "Damage"), str(row.damage), always=True),
        Integer("ap", AP, 0, MAX_POINTS, row.ap),
        Integer("hp", T("PV", "HP"), 0, MAX_POINTS, row.hp, help=T("0 : incassable.", "0: never breaks.")),
        Integer("range", T("Portée (m)", "Range (m)"), 0, MAX_DISTANCE, row.range, shown=lambda weapon: weapon.ranged),
        Integer(
            "load",
            T("Actions pour recharger", "Actions to load"),
            0,
            MAX_LOAD,
            row.load,
            shown=lambda weapon: weapon.type == "missile",
        ),
        Integer("min_str", T("FOR minimale", "Minimum STR"), 0, MAX_SCORE, row.min_str),
        Integer("min_dex", T("DEX minimale", "Minimum DEX"), 0, MAX_SCORE, row.min_dex),
        Flag("two_handed", T("À deux mains", "Two-handed"), row.two_handed),
        Flag("impales", T("Empale", "Impales"), row.impales),
        Flag(
            "can_be_set",
            T("Se cale contre une charge", "Can be set"),
            row.can_be_set,
            shown=lambda weapon: weapon.type == "melee",
        ),
        Flag(
            "parries_missiles",
            T("Pare les projectiles", "Parries missiles"),
            row.parries_missiles,
            shown=lambda weapon: weapon.type == "shield",
        ),
    ]
    return {field.key: field for field in fields}


TYPED_WEAPON = Group(
    "weapon",
    T("Autre arme (valeurs libres)…", "Other weapon (own values)…"),
    Weapon,
    [
        Words("name", NAME),
        Choice("type", T("Type"), TYPES.values(), "melee"),
        *weapon_figures(Weapon()).values(),
        Choice(
            "group", T("Compétence d’arme", "Weapon skill"), GROUPS.values(), none=T("Autre", "Other"), place="rare"
        ),
    ],
    scope=itself,
)
WEAPONS: Rows[Weapon] = Rows("weapons", T("Armes", "Weapons"), TYPED_WEAPON, __file__, ("enc", "standing"))
UNARMED = WEAPONS["unarmed"]
