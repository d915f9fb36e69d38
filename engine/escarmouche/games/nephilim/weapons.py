"""« Dommages des armes », « Armes à feu et munitions » and « Cadences de tir »."""

from typing import Any, NamedTuple

from ...core.choices import Choice, Many
from ...core.fields import Field, Flag, Integer, Words
from ...core.groups import Group, itself
from ...core.rows import Rows
from ...core.table import Option
from ...core.text import T, Text, joined, verbatim
from .fields import MAX_DAMAGE, MAX_DEGREE, MAX_DISTANCE, NAME, NONE
from .kinds import ELEMENTS

TYPES = {
    kind.id: kind
    for kind in (
        Option("natural", T("Arme naturelle", "Natural weapon")),
        Option("melee", T("Arme de mêlée", "Melee weapon")),
        Option("thrown", T("Arme de lancer", "Thrown weapon")),
        Option("shot", T("Arme de tir", "Missile weapon")),
        Option("firearm", T("Arme à feu", "Firearm")),
    )
}


class Weapon(NamedTuple):
    """A row of the tables, or typed values (whose `id` is empty). A `range` or `magazine` of 0 has no limit."""

    id: str = ""
    title: Text = T("Arme", "Weapon")
    type: str = "melee"
    physical: int = 0
    magical: int = 0
    element: str | None = None
    enchanted: bool = False
    piercing: bool = False
    range: int = 0
    magazine: int = 0
    fire_modes: tuple[str, ...] = ()
    """Beyond the single shot."""
    name: str = ""
    orichalque: int = 0
    non_lethal: str = ""
    """The effect that replaces a consequence."""
    pack: str = ""

    @property
    def label(self) -> Text:
        return verbatim(self.name) if self.name else self.title

    @property
    def family(self) -> Text:
        return TYPES[self.type].label

    @property
    def hint(self) -> Text:
        return (T("{p} + {m} mag.") if self.magical else T("{p}"))(p=self.physical, m=self.magical)

    @property
    def handheld(self) -> bool:
        """It strikes at arm's length."""
        return self.type in ("natural", "melee")

    @property
    def is_bow(self) -> bool:
        return self.id == "arc" or (not self.id and self.type == "shot" and self.magazine == 1)


class Ammunition(NamedTuple):
    id: str = ""
    title: Text = T("Munitions", "Ammunition")
    damage: int = 0
    fits: tuple[str, ...] = ()
    """The listed weapons that take it. A firearm with typed values takes any."""

    @property
    def label(self) -> Text:
        return self.title

    @property
    def hint(self) -> Text | None:
        return T("{n:+}")(n=self.damage) if self.damage else None


class FireMode(NamedTuple):
    id: str
    label: Text
    penalties: tuple[int, ...]
    """Of the first shot, the second, and so on."""
    fewest: int = 1
    burst: int = 0
    sweeps: bool = False
    """Its one shot reaches every target, and empties the magazine."""
    rounds: int = 1
    """The ammunition that one shot needs."""

    @property
    def hint(self) -> Text | None:
        return joined(self.penalties, " / ") if any(self.penalties) else None


FIRE_MODES = {
    mode.id: mode
    for mode in (
        FireMode("unique", T("Tir unique", "Single shot"), (0,)),
        FireMode("coup_par_coup", T("Coup par coup", "Semi-automatic"), (-2, -2, -3, -5, -7), fewest=2),
        FireMode("rafale_controlee", T("Rafale contrôlée", "Controlled burst"), (0, -3, -5), burst=2, rounds=3),
        FireMode("rafale_continue", T("Rafale continue", "Continuous burst"), (-5,), burst=5, sweeps=True, rounds=10),
    )
}

_TYPED = Group(
    "weapon",
    T("Autre arme (valeurs libres)…", "Other weapon (own values)…"),
    Weapon,
    [
        Words("name", NAME),
        Choice("type", T("Type"), TYPES.values(), "melee", always=True),
        Integer("physical", T("Dommages physiques", "Physical damage"), 0, MAX_DAMAGE, always=True),
        Integer("magical", T("Dommages magiques", "Magical damage"), 0, MAX_DAMAGE),
        Integer(
            "range",
            T("Portée (m)", "Range (m)"),
            0,
            MAX_DISTANCE,
            shown=lambda w: not w.handheld,
            help=T("0 : sans limite.", "0: no limit."),
        ),
        Integer(
            "magazine",
            T("Munitions", "Rounds held"),
            0,
            1000,
            shown=lambda w: not w.handheld,
            help=T("0 : non comptées.", "0: not counted."),
        ),
        Many(
            "fire_modes",
            T("Cadences", "Fire modes"),
            list(FIRE_MODES.values())[1:],
            shown=lambda w: w.type == "firearm",
        ),
        Choice("element", T("Élément", "Element"), ELEMENTS.values(), none=NONE, place="rare"),
        Integer("orichalque", T("Degré d’orichalque", "Orichalque degree"), 0, MAX_DEGREE, place="rare"),
        Words(
            "non_lethal",
            T("Effet non létal", "Non-lethal effect"),
            place="rare",
            help=T(
                "Remplace la conséquence : « étourdi », « endormi »…", "Replaces the consequence: “stunned”, “asleep”…"
            ),
        ),
        Flag("enchanted", T("Arme magique", "Magical weapon"), place="rare"),
        Flag("piercing", T("Transperce les armures ordinaires", "Pierces mundane armour"), place="rare"),
    ],
    scope=itself,
)
WEAPONS = Rows("weapons", T("Armes", "Weapons"), _TYPED, __file__)
BARE_HANDS = WEAPONS["mains_nues"]

_LOAD: list[Field[Any]] = [
    Integer("damage", T("Dommages", "Damage"), 0, MAX_DAMAGE),
    Many("fits", WEAPONS.label, WEAPONS),
]
AMMUNITION = Rows("ammunition", Ammunition().title, Group("", Ammunition().title, Ammunition, _LOAD), __file__)
