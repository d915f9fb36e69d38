"""The weapon tables. Their figures date from 2006; rows of standing "unverified" can be corrected in the options."""

from typing import NamedTuple

from ...core.dice import Dice, read_dice
from ...core.steps import Standing
from ...core.table import Option
from ...core.text import T, Text, verbatim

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

    @property
    def label(self) -> Text:
        return verbatim(self.name) if self.name else self.title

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


# Flags: 2 two-handed, I impales, S can be set against a charge, R parries missiles.
# id, French, English, skill, damage, STR, DEX, ENC, AP, HP, flags
_Melee = tuple[str, str, str, str, str, int, int, int, int, int, str]
_FROM_THE_SOURCE: tuple[_Melee, ...] = (
    ("ball_and_chain", "Boulet et chaîne", "Ball and chain", "flail_1h", "1d6+1", 9, 11, 2, 4, 8, ""),
    ("bastard_sword", "Épée bâtarde (une main)", "Bastard sword (1H)", "sword_1h", "1d8", 13, 9, 2, 4, 12, ""),
    ("bastard_sword_2h", "Épée bâtarde (deux mains)", "Bastard sword (2H)", "sword_2h", "1d8+1", 9, 9, 2, 4, 12, "2"),
    ("battleaxe", "Hache de bataille (une main)", "Battleaxe (1H)", "axe_1h", "1d6+1", 11, 9, 1, 3, 8, ""),
    ("battleaxe_2h", "Hache de bataille (deux mains)", "Battleaxe (2H)", "axe_2h", "1d6+2", 9, 9, 1, 3, 8, "2"),
    ("bill", "Guisarme", "Bill", "polearm", "1d6+1", 7, 9, 2, 2, 8, "2S"),
    ("buckler", "Targe", "Buckler", "shield", "1d4", 0, 5, 1, 5, 8, ""),
    ("club", "Gourdin", "Club", "hammer_1h", "1d6", 7, 0, 1, 2, 4, ""),
    ("dagger", "Dague", "Dagger", "dagger", "1d4+1", 0, 0, 0, 4, 6, ""),
    ("glaive", "Vouge", "Glaive", "polearm", "1d8+1", 7, 9, 3, 2, 10, "2S"),
    ("great_axe", "Grande hache", "Great axe", "axe_2h", "2d6+2", 13, 9, 2, 3, 10, "2"),
    ("great_hammer", "Grand marteau", "Great hammer", "hammer_2h", "1d10+3", 11, 9, 3, 3, 10, "2"),
    ("great_sword", "Espadon", "Great sword", "sword_2h", "2d8", 13, 11, 4, 4, 12, "2"),
    ("halberd_axe", "Hallebarde (en hache)", "Halberd (as axe)", "axe_2h", "1d8+2", 13, 7, 4, 3, 10, "2"),
    ("halberd", "Hallebarde (en arme d’hast)", "Halberd (as polearm)", "polearm", "1d8+1", 9, 9, 4, 3, 10, "2S"),
    ("halberd_spear", "Hallebarde (en lance)", "Halberd (as spear)", "spear", "1d8", 7, 7, 4, 3, 10, "2IS"),
    ("hatchet", "Hachette", "Hatchet", "axe_1h", "1d6", 0, 9, 1, 3, 6, ""),
    ("heavy_mace", "Masse lourde (une main)", "Heavy mace (1H)", "hammer_1h", "1d8", 11, 7, 3, 3, 10, ""),
    ("heavy_mace_2h", "Masse lourde (deux mains)", "Heavy mace (2H)", "hammer_2h", "1d8+1", 9, 7, 3, 3, 10, "2"),
    ("improvised", "Arme improvisée", "Improvised weapon", "unarmed", "1d6-1", 0, 0, 0, 0, 0, ""),
    ("kite_shield", "Écu", "Kite shield", "shield", "1d6", 13, 0, 3, 10, 18, "R"),
    ("knife", "Couteau", "Knife", "dagger", "1d3", 0, 0, 0, 4, 4, ""),
    ("lance", "Lance de cavalerie", "Lance", "spear", "1d10+2", 9, 9, 3, 2, 10, "IS"),
    ("light_mace", "Masse légère", "Light mace", "hammer_1h", "1d6", 7, 7, 1, 3, 6, ""),
    ("longspear", "Lance longue", "Longspear", "spear", "1d10", 5, 5, 2, 2, 10, "2IS"),
)
_RECALLED: tuple[_Melee, ...] = (
    ("military_flail", "Fléau d’armes", "Military flail", "flail_2h", "1d10+2", 13, 11, 3, 3, 10, "2"),
    ("quarterstaff", "Bâton", "Quarterstaff", "staff", "1d8", 7, 7, 2, 3, 8, "2"),
    ("rapier", "Rapière", "Rapier", "rapier", "1d8", 7, 13, 1, 3, 8, "I"),
    ("scimitar", "Cimeterre", "Scimitar", "sword_1h", "1d6+1", 7, 11, 2, 4, 10, ""),
    ("shortspear", "Lance courte", "Shortspear", "spear", "1d8", 5, 5, 2, 2, 5, "IS"),
    ("shortsword", "Épée courte", "Shortsword", "sword_1h", "1d6", 5, 7, 1, 3, 8, "I"),
    ("target_shield", "Rondache", "Target shield", "shield", "1d6", 9, 0, 2, 8, 12, "R"),
    ("unarmed", "Mains nues", "Unarmed", "unarmed", "1d3", 0, 0, 0, 0, 0, ""),
    ("war_hammer", "Marteau de guerre", "War hammer", "hammer_1h", "1d8+1", 11, 9, 2, 3, 8, ""),
    ("war_maul", "Maillet de guerre", "War maul", "hammer_2h", "2d6", 13, 7, 3, 3, 12, "2"),
    ("war_sword", "Épée de guerre", "War sword", "sword_1h", "1d8", 9, 7, 2, 4, 10, ""),
)
# All recalled. id, French, English, skill, damage, range, load, STR, DEX, AP, HP, flags
_Ranged = tuple[str, str, str, str, str, int, int, int, int, int, int, str]
_RANGED: tuple[_Ranged, ...] = (
    ("blowgun", "Sarbacane", "Blowgun", "blowgun", "1d2", 15, 1, 0, 9, 1, 4, ""),
    ("thrown_dagger", "Dague lancée", "Thrown dagger", "throwing", "1d6", 10, 0, 0, 9, 4, 6, ""),
    ("dart", "Dard", "Dart", "throwing", "1d4", 20, 0, 0, 9, 1, 1, "I"),
    ("thrown_hatchet", "Hachette lancée", "Thrown hatchet", "throwing", "1d8", 10, 0, 7, 11, 3, 6, ""),
    ("heavy_crossbow", "Arbalète lourde", "Heavy crossbow", "crossbow", "2d8", 150, 3, 7, 9, 2, 8, "2I"),
    ("light_crossbow", "Arbalète légère", "Light crossbow", "crossbow", "2d6", 100, 2, 5, 9, 2, 5, "2I"),
    ("javelin", "Javelot", "Javelin", "throwing", "1d6", 40, 0, 5, 9, 1, 8, "I"),
    ("long_bow", "Arc long", "Long bow", "bow", "2d8", 175, 1, 13, 11, 2, 7, "2I"),
    ("nomad_bow", "Arc nomade", "Nomad bow", "bow", "1d10", 120, 1, 11, 11, 2, 5, "2I"),
    ("short_bow", "Arc court", "Short bow", "bow", "1d8", 60, 1, 9, 11, 2, 4, "2I"),
    ("rock", "Pierre", "Rock", "throwing", "1d4", 10, 0, 5, 9, 3, 5, ""),
    ("thrown_shortspear", "Lance courte lancée", "Thrown shortspear", "throwing", "1d8", 25, 0, 5, 9, 2, 5, "I"),
    ("sling", "Fronde", "Sling", "sling", "1d6", 50, 1, 0, 11, 1, 2, ""),
    ("staff_sling", "Fustibale", "Staff sling", "sling", "1d8", 60, 2, 0, 11, 2, 6, "2"),
    ("throwing_star", "Étoile de jet", "Throwing star", "throwing", "1d4", 15, 0, 0, 13, 4, 1, ""),
)


def _melee(row: _Melee, standing: Standing) -> Weapon:
    key, french, english, group, damage, min_str, min_dex, enc, ap, hp, flags = row
    kind = "shield" if group == "shield" else "unarmed" if key == "unarmed" else "melee"
    figures = Weapon("", kind, group, read_dice(damage, key), ap, hp, min_str, min_dex, enc=enc)
    return _named(figures, key, T(french, english), flags, standing)


def _ranged(row: _Ranged) -> Weapon:
    key, french, english, group, damage, reach, load, min_str, min_dex, ap, hp, flags = row
    kind = "thrown" if group == "throwing" else "missile"
    figures = Weapon("", kind, group, read_dice(damage, key), ap, hp, min_str, min_dex, reach, load)
    return _named(figures, key, T(french, english), flags, "unverified")


def _named(figures: Weapon, key: str, title: Text, flags: str, standing: Standing) -> Weapon:
    return figures._replace(
        id=key,
        title=title,
        standing=standing,
        two_handed="2" in flags,
        impales="I" in flags,
        can_be_set="S" in flags,
        parries_missiles="R" in flags,
    )


_ALL = [
    *(_melee(row, "source") for row in _FROM_THE_SOURCE),
    *(_melee(row, "unverified") for row in _RECALLED),
    *map(_ranged, _RANGED),
]
# Menus list them by type, then by skill.
WEAPONS = {
    weapon.id: weapon
    for weapon in sorted(_ALL, key=lambda row: (list(TYPES).index(row.type), list(GROUPS).index(row.group or "")))
}
UNARMED = WEAPONS["unarmed"]
