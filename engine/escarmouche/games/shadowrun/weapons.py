"""Weapons, fire modes, upgrades and grades, after the source's chapter on gear."""

from typing import NamedTuple

from ...core.table import Option
from ...core.text import T, Text, joined, verbatim

SKILLS = {
    row.id: row
    for row in (
        Option("unarmed", T("Combat à mains nues", "Unarmed combat")),
        Option("melee", T("Armes de mêlée", "Melee weapons")),
        Option("thrown", T("Armes de jet", "Thrown weapons")),
        Option("handguns", T("Armes de poing", "Handguns")),
        Option("longarms", T("Armes d’épaule", "Longarms")),
        Option("heavy", T("Armes lourdes", "Heavy weapons")),
    )
}
HAND_TO_HAND = ("unarmed", "melee")
GUNS = ("handguns", "longarms", "heavy")
RANGE_PER_CONSTITUTION = 30


class Mode(NamedTuple):
    """`bonus` is in dice; in full auto it counts once per level of recoil compensation."""

    id: str
    label: Text
    short: Text
    rounds: int
    bonus: int

    @property
    def hint(self) -> Text:
        each = T(" par niveau de compensation de recul", " per level of recoil compensation")
        return T("{rounds} munition{rounds:s}, {bonus:+}{each}", "{rounds} round{rounds:s}, {bonus:+}{each}")(
            rounds=self.rounds, bonus=self.bonus, each=each if self.id == "full_auto" else ""
        )


MODES = {
    row.id: row
    for row in (
        Mode("single", T("Coup par coup", "Single shot"), T("CC", "SS"), 1, 0),
        Mode("semi_auto", T("Semi-automatique", "Semi-automatic"), T("SA"), 2, 1),
        Mode("burst", T("Tir en rafale", "Burst fire"), T("TR", "BF"), 3, 2),
        Mode("full_auto", T("Tir automatique", "Full auto"), T("TA", "FA"), 15, 3),
    )
}


class Weapon(NamedTuple):
    """With no `skill`, only the final VD is known, and the weapon serves for any attack.

    A `muscle` weapon's VD is written "+n": Constitution and half the skill are added. A `blast` loses 1 VD a metre.
    A `range` or a `magazine` of 0 is not limited.
    """

    id: str = ""
    title: Text | None = None
    skill: str | None = None
    dv: int = 0
    stun: bool = False
    muscle: bool = False
    reach: int = 0
    hands: int = 1
    modes: tuple[str, ...] = ()
    range: int = 0
    magazine: int = 0
    blast: bool = False
    name: str = ""

    @property
    def label(self) -> Text:
        return self.title or (verbatim(self.name) if self.name else T("Arme", "Weapon"))

    @property
    def family(self) -> Text | None:
        return SKILLS[self.skill].label if self.skill else None

    @property
    def code(self) -> Text:
        """The VD as the tables write it."""
        if self.id == MISSILE:
            return T("?")
        return T("{plus}{dv}{stun}{blast}")(
            plus="+" * self.muscle, dv=self.dv, stun=T("E", "S") if self.stun else "", blast=" −1/m" * self.blast
        )

    @property
    def hint(self) -> Text:
        parts = [T("VD {code}", "DV {code}")(code=self.code)]
        parts += [T("allonge {n}", "reach {n}")(n=self.reach)] if self.reach else []
        parts += [joined([MODES[mode].short for mode in self.modes], "/")] if self.modes else []
        parts += [T("{n} m")(n=self.range)] if self.range else []
        return joined(parts, " · ")

    @property
    def strikes(self) -> bool:
        """Whether it is made for melee."""
        return self.skill is None or self.skill in HAND_TO_HAND

    @property
    def shoots(self) -> bool:
        return self.skill not in HAND_TO_HAND


def _melee(key: str, title: Text, dv: int, reach: int, hands: int = 1, stun: bool = False) -> Weapon:
    return Weapon(key, title, "melee", dv, stun, True, reach, hands)


def _ranged(key: str, title: Text, skill: str, modes: str, dv: int, metres: int, magazine: int) -> Weapon:
    hands = 1 if skill == "handguns" or key in ("throwing_weapon", "grenade") else 2
    muscle, blast = key in ("bow", "throwing_weapon"), key in ("grenade", "grenade_launcher")
    return Weapon(key, title, skill, dv, False, muscle, 0, hands, tuple(modes.split()), metres, magazine, blast)


# The source gives this one no VD: it is a table option.
MISSILE = "missile_launcher"

WEAPONS = {
    row.id: row
    for row in (
        Weapon("bare_hands", T("Mains nues", "Bare hands"), "unarmed", 0, stun=True, muscle=True),
        _melee("light_melee", T("Arme de mêlée légère", "Light melee weapon"), 2, 0),
        _melee("normal_melee", T("Arme de mêlée normale", "Normal melee weapon"), 2, 1),
        _melee("heavy_melee", T("Arme de mêlée lourde", "Heavy melee weapon"), 3, 2, hands=2),
        _melee("improvised", T("Arme improvisée", "Improvised weapon"), 1, 0, stun=True),
        _melee("improvised_medium", T("Arme improvisée moyenne", "Medium improvised weapon"), 1, 1, stun=True),
        _melee("improvised_long", T("Arme improvisée longue", "Long improvised weapon"), 1, 2, hands=2, stun=True),
        _ranged("bow", T("Arc", "Bow"), "thrown", "single", 2, 120, 1),
        _ranged("throwing_weapon", T("Arme de lancer", "Throwing weapon"), "thrown", "single", 1, 30, 1),
        _ranged("grenade", T("Grenade"), "thrown", "single", 14, 30, 1),
        _ranged("hand_crossbow", T("Arbalète de poing", "Hand crossbow"), "handguns", "single burst", 2, 20, 3),
        _ranged("light_pistol", T("Pistolet léger", "Light pistol"), "handguns", "semi_auto", 2, 50, 12),
        _ranged("heavy_pistol", T("Pistolet lourd", "Heavy pistol"), "handguns", "semi_auto", 4, 50, 12),
        _ranged("machine_pistol", T("Pistolet mitrailleur", "Machine pistol"), "handguns", "burst", 4, 120, 24),
        _ranged("heavy_crossbow", T("Arbalète lourde", "Heavy crossbow"), "longarms", "single", 4, 120, 1),
        _ranged("hunting_rifle", T("Fusil de chasse", "Hunting rifle"), "longarms", "single", 6, 500, 8),
        _ranged(
            "assault_rifle", T("Fusil d’assaut", "Assault rifle"), "longarms", "semi_auto burst full_auto", 8, 500, 35
        ),
        _ranged("sniper_rifle", T("Fusil de sniper", "Sniper rifle"), "longarms", "single", 6, 1500, 12),
        _ranged("machine_gun", T("Mitrailleuse", "Machine gun"), "heavy", "full_auto", 14, 1000, 50),
        _ranged(
            "belt_machine_gun", T("Mitrailleuse à bande", "Belt-fed machine gun"), "heavy", "full_auto", 14, 1000, 100
        ),
        _ranged("assault_cannon", T("Canon d’assaut", "Assault cannon"), "heavy", "single", 16, 1000, 20),
        _ranged("grenade_launcher", T("Lance-grenades", "Grenade launcher"), "heavy", "single", 14, 500, 8),
        _ranged(MISSILE, T("Lance-missiles", "Missile launcher"), "heavy", "single", 0, 0, 1),
    )
}
BARE_HANDS, CLUB, UNSTATED = WEAPONS["bare_hands"], WEAPONS["improvised"], Weapon()


class Upgrade(NamedTuple):
    id: str
    label: Text
    cost: int
    ranged_only: bool = False

    @property
    def hint(self) -> Text:
        return T("{n} point{n:s}")(n=self.cost)


PIERCED, STUN_DV, ACCURACY, SMARTLINK, RECOIL_COST, MAX_RECOIL = 2, 4, 1, 3, 1, 3

UPGRADES = {
    row.id: row
    for row in (
        Upgrade("damage", T("VD +1", "DV +1"), 2),
        Upgrade("piercing", T("Ignore {n} d’armure", "Ignores {n} armour")(n=PIERCED), 2),
        Upgrade("stun", T("VD fixe de {n}E", "Flat DV of {n}S")(n=STUN_DV), 2),
        Upgrade("accuracy", T("Précision {n:+}", "Accuracy {n:+}")(n=ACCURACY), 1),
        Upgrade("burst", T("Tir en rafale", "Burst fire"), 2, True),
        Upgrade("range", T("Portée doublée", "Double range"), 1, True),
        Upgrade("magazine", T("Munitions doublées", "Double ammunition"), 1, True),
    )
}


class Grade(NamedTuple):
    """The quality of a piece of gear: the `points` of upgrades that a weapon holds, and what an `armour` gains."""

    id: str
    label: Text
    points: int
    armour: int


GRADES = {
    row.id: row
    for row in (
        Grade("omega", T("Oméga", "Omega"), 0, -1),
        Grade("alpha", T("Alpha"), 1, 1),
        Grade("beta", T("Bêta", "Beta"), 2, 2),
        Grade("delta", T("Delta"), 4, 3),
    )
}
