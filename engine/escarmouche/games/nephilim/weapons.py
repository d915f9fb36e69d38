"""« Dommages des armes », « Armes à feu et munitions » and « Cadences de tir »."""

from typing import NamedTuple

from ...core.table import Option
from ...core.text import T, Text, joined, verbatim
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


_SEMI = ("coup_par_coup",)
_AUTO = ("coup_par_coup", "rafale_controlee", "rafale_continue")
_GLAIVE = T("Glaive élémentaire ({element})", "Elemental glaive ({element})")

WEAPONS = {
    weapon.id: weapon
    for weapon in (
        Weapon("mains_nues", T("Mains nues", "Bare hands"), "natural", 1),
        Weapon("griffes", T("Griffes", "Claws"), "natural", 2),
        Weapon("membre_embrase", T("Membre embrasé", "Blazing limb"), "natural", 2, 2, "feu", enchanted=True),
        Weapon("griffe_noire", T("Griffe noire", "Black claw"), "natural", 3, enchanted=True),
        Weapon("crocs_du_serviteur", T("Crocs du Serviteur", "Servant’s fangs"), "natural", 4, enchanted=True),
        Weapon("dague", T("Dague", "Dagger"), "melee", 1),
        Weapon("epee", T("Épée, hache", "Sword, axe"), "melee", 2),
        Weapon("marteau_de_guerre", T("Marteau de guerre", "War hammer"), "melee", 3),
        *(
            Weapon(f"glaive_{key}", _GLAIVE(element=element), "melee", 3, 3, key, enchanted=True, piercing=True)
            for key, element in ELEMENTS.items()
        ),
        Weapon(
            "arme_des_dames_du_lac",
            T("Arme des Dames du Lac", "Weapon of the Ladies of the Lake"),
            "melee",
            4,
            enchanted=True,
        ),
        Weapon("fronde", T("Fronde", "Sling"), "thrown", 1),
        Weapon("javelot", T("Javelot, hache de lancer", "Javelin, throwing axe"), "thrown", 2),
        Weapon("arc", T("Arc", "Bow"), "shot", 2, range=250, magazine=1),
        Weapon("arbalete", T("Arbalète", "Crossbow"), "shot", 3, range=350, magazine=1),
        Weapon("taurus", T("Taurus"), "shot", 4, 4, "lune", enchanted=True, piercing=True, magazine=7),
        Weapon("pistolet", T("Pistolet 9 mm", "9 mm pistol"), "firearm", 2, range=100, magazine=15, fire_modes=_SEMI),
        Weapon("carabine", T("Carabine 22 LR", ".22 rifle"), "firearm", 4, range=400, magazine=10, fire_modes=_SEMI),
        Weapon(
            "fusil_d_assaut",
            T("Fusil d’assaut", "Assault rifle"),
            "firearm",
            4,
            range=1000,
            magazine=30,
            fire_modes=_AUTO,
        ),
        Weapon(
            "fusil_de_chasse", T("Fusil de chasse", "Shotgun"), "firearm", 4, range=20, magazine=8, fire_modes=_SEMI
        ),
        Weapon(
            "mitraille_courte",
            T("Poudre de mitraille, courte portée", "Grapeshot powder, short range"),
            "firearm",
            8,
            enchanted=True,
            range=10,
        ),
        Weapon(
            "mitraille_longue",
            T("Poudre de mitraille, longue portée", "Grapeshot powder, long range"),
            "firearm",
            5,
            enchanted=True,
            range=30,
        ),
    )
}
BARE_HANDS = WEAPONS["mains_nues"]


class Ammunition(NamedTuple):
    id: str
    label: Text
    damage: int
    fits: tuple[str, ...]
    """The listed weapons that take it. A firearm with typed values takes any."""

    @property
    def hint(self) -> Text | None:
        return T("{n:+}")(n=self.damage) if self.damage else None


_GUNS = ("pistolet", "carabine", "fusil_d_assaut", "fusil_de_chasse")
AMMUNITION = {
    ammunition.id: ammunition
    for ammunition in (
        Ammunition("standard", T("Standard"), 0, (*_GUNS, "mitraille_courte", "mitraille_longue")),
        Ammunition("blindees_poing", T("Blindées d’arme de poing", "Jacketed handgun rounds"), 2, ("pistolet",)),
        Ammunition("blindees_assaut", T("Blindées de fusil d’assaut", "Jacketed rifle rounds"), 4, ("fusil_d_assaut",)),
        Ammunition("chasse_courte", T("Cartouches, courte portée", "Shells, short range"), 3, ("fusil_de_chasse",)),
        Ammunition("chasse_longue", T("Cartouches, longue portée", "Shells, long range"), 1, ("fusil_de_chasse",)),
        Ammunition("creuses", T("Creuses ou perforantes", "Hollow or piercing rounds"), 4, _GUNS),
    )
}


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
