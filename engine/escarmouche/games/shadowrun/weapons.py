"""Weapons, fire modes, upgrades and grades, after the source's chapter on gear."""

from typing import NamedTuple

from ...core.choices import Choice, Many
from ...core.fields import Flag, Integer, Words
from ...core.groups import Group, itself
from ...core.rows import Rows
from ...core.steps import Standing
from ...core.table import Option
from ...core.text import T, Text, joined, verbatim

MAX_DV = 200
MAX_DISTANCE = 100_000

NAME = T("Nom", "Name")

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
    """`bonus` is in dice; with `per_recoil` it counts once per level of recoil compensation."""

    id: str
    label: Text
    short: Text
    rounds: int
    bonus: int
    per_recoil: bool = False

    @property
    def hint(self) -> Text:
        each = T(" par niveau de compensation de recul", " per level of recoil compensation")
        return T("{rounds} munition{rounds:s}, {bonus:+}{each}", "{rounds} round{rounds:s}, {bonus:+}{each}")(
            rounds=self.rounds, bonus=self.bonus, each=each if self.per_recoil else ""
        )


MODES = {
    row.id: row
    for row in (
        Mode("single", T("Coup par coup", "Single shot"), T("CC", "SS"), 1, 0),
        Mode("semi_auto", T("Semi-automatique", "Semi-automatic"), T("SA"), 2, 1),
        Mode("burst", T("Tir en rafale", "Burst fire"), T("TR", "BF"), 3, 2),
        Mode("full_auto", T("Tir automatique", "Full auto"), T("TA", "FA"), 15, 3, True),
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
    bodily: bool = False
    improvised: bool = False
    dv_by_option: bool = False
    standing: Standing = "source"
    pack: str = ""

    @property
    def unrated(self) -> bool:
        """The source gives it no VD, and no pack has: the table options do."""
        return self.dv_by_option and not self.dv

    @property
    def label(self) -> Text:
        return self.title or (verbatim(self.name) if self.name else T("Arme", "Weapon"))

    @property
    def family(self) -> Text | None:
        return SKILLS[self.skill].label if self.skill else None

    @property
    def code(self) -> Text:
        """The VD as the tables write it."""
        if self.unrated:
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


TYPED_WEAPON = Group(
    "weapon",
    T("Autre arme (valeurs libres)…", "Other weapon (own values)…"),
    Weapon,
    [
        Integer("dv", T("VD", "DV"), 0, MAX_DV, always=True),
        Flag("stun", T("Dégâts étourdissants", "Stun damage"), always=True),
        Words("name", NAME, place="rare"),
        Choice("skill", T("Compétence", "Skill"), SKILLS.values(), none=T("Non précisée", "Not stated"), place="rare"),
        Flag(
            "muscle",
            T("Ajouter Constitution et demi-compétence", "Add Constitution and half the skill"),
            place="rare",
            help=T("Pour une VD écrite « +n ».", "For a DV written “+n”."),
        ),
        Integer("reach", T("Allonge", "Reach"), 0, 10, place="rare", shown=lambda weapon: weapon.strikes),
        Integer("hands", T("Mains", "Hands"), 1, 2, 1, place="rare"),
        Many(
            "modes", T("Modes de tir", "Fire modes"), MODES.values(), place="rare", shown=lambda weapon: weapon.shoots
        ),
        *(
            Integer(
                key,
                label,
                0,
                most,
                place="rare",
                shown=lambda weapon: weapon.shoots,
                help=T("0 : sans limite.", "0: no limit."),
            )
            for key, label, most in (
                ("range", T("Portée maximale (m)", "Maximum range (m)"), MAX_DISTANCE),
                ("magazine", T("Munitions", "Rounds held"), 1000),
            )
        ),
        Flag(
            "blast",
            T("Explosif : VD −1 par mètre", "Blast: DV −1 a metre"),
            place="rare",
            shown=lambda weapon: weapon.shoots,
        ),
    ],
    scope=itself,
)
WEAPONS: Rows[Weapon] = Rows(
    "weapons", T("Armes", "Weapons"), TYPED_WEAPON, __file__, ("bodily", "improvised", "dv_by_option", "standing")
)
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
