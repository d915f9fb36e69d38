"""« Armure & bouclier », and the weapons. The page gives only bare hands and the sword; the rest is recalled from 5e."""

from typing import NamedTuple

from ...core.dice import Dice
from ...core.text import T, Text


class Protection(NamedTuple):
    id: str
    name: Text
    bonus: int
    hint: Text | None = None

    @property
    def label(self) -> Text:
        return T("{name} ({bonus:+})")(name=self.name, bonus=self.bonus) if self.bonus else self.name


ARMOURS = {
    row.id: row
    for row in (
        Protection(
            "none", T("Aucune", "None"), 0, T("vêtements renforcés, cuir souple", "padded clothes, soft leather")
        ),
        Protection("light", T("Légère", "Light"), 1, T("cuir, mailles légères", "leather, light mail")),
        Protection("medium", T("Intermédiaire", "Medium"), 2, T("mailles, brigandine", "mail, brigandine")),
        Protection("heavy", T("Lourde", "Heavy"), 3, T("plates, panoplie d’hoplite", "plate, hoplite’s gear")),
    )
}
SHIELDS = {
    row.id: row
    for row in (
        Protection("none", T("Aucun", "None"), 0),
        Protection("small", T("Petit", "Small"), 1),
        Protection("large", T("Grand", "Large"), 2),
    )
}

SLASHING, PIERCING, BLUNT = T("tranchant", "slashing"), T("perforant", "piercing"), T("contondant", "bludgeoning")
MELEE, THROWN, RANGED = ("melee",), ("melee", "ranged"), ("ranged",)
_FAMILIES: dict[tuple[str, ...], Text] = {
    MELEE: T("Mêlée", "Melee"),
    THROWN: T("Mêlée ou lancer", "Melee or thrown"),
    RANGED: T("Tir", "Ranged"),
}


class Model(NamedTuple):
    """A weapon of the table. `uses` lists its manoeuvres, the usual one first."""

    id: str
    label: Text
    damage: Dice
    type: Text
    uses: tuple[str, ...] = MELEE
    recalled: bool = True

    @property
    def family(self) -> Text:
        return _FAMILIES[self.uses]


D4, D6, D8, D10, D12, TWO_D6 = (Dice(sides) for sides in ((4,), (6,), (8,), (10,), (12,), (6, 6)))

WEAPONS = {
    row.id: row
    for row in (
        Model("mains_nues", T("Mains nues", "Bare hands"), D4, BLUNT, recalled=False),
        Model("epee", T("Épée", "Sword"), D8, SLASHING, recalled=False),
        Model("gourdin", T("Gourdin", "Club"), D4, BLUNT),
        Model("epee_courte", T("Épée courte", "Short sword"), D6, PIERCING),
        Model("masse", T("Masse d’armes", "Mace"), D6, BLUNT),
        Model("baton", T("Bâton", "Staff"), D6, BLUNT),
        Model("epee_longue", T("Épée longue", "Long sword"), D8, SLASHING),
        Model("hache_d_armes", T("Hache d’armes", "Battleaxe"), D8, SLASHING),
        Model("marteau_de_guerre", T("Marteau de guerre", "War hammer"), D8, BLUNT),
        Model("rapiere", T("Rapière", "Rapier"), D8, PIERCING),
        Model("hallebarde", T("Hallebarde", "Halberd"), D10, SLASHING),
        Model("pique", T("Pique", "Pike"), D10, PIERCING),
        Model("grande_hache", T("Grande hache", "Great axe"), D12, SLASHING),
        Model("espadon", T("Espadon", "Great sword"), TWO_D6, SLASHING),
        Model("maillet", T("Maillet d’armes", "Maul"), TWO_D6, BLUNT),
        Model("dague", T("Dague", "Dagger"), D4, PIERCING, THROWN),
        Model("hachette", T("Hachette", "Hand axe"), D6, SLASHING, THROWN),
        Model("lance", T("Lance", "Spear"), D6, PIERCING, THROWN),
        Model("javeline", T("Javeline", "Javelin"), D6, PIERCING, THROWN),
        Model("fronde", T("Fronde", "Sling"), D4, BLUNT, RANGED),
        Model("arc_court", T("Arc court", "Short bow"), D6, PIERCING, RANGED),
        Model("arc_long", T("Arc long", "Long bow"), D8, PIERCING, RANGED),
        Model("arbalete_legere", T("Arbalète légère", "Light crossbow"), D8, PIERCING, RANGED),
        Model("arbalete_lourde", T("Arbalète lourde", "Heavy crossbow"), D10, PIERCING, RANGED),
    )
}
