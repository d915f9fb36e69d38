"""Strength in Shadowrun: a die to attack and a die to defend. Skills move first, and attributes once those are at 0."""

from ....core.text import T, Text
from ....interface.strength import Strength, moved
from ..armours import MAX_RATING
from ..round.records import Sheet, Skills
from ..weapons import BARE_HANDS, MAX_DV, WEAPONS

MOST_DICE_ADDED = 100
TELLING_DV = 6


def _skill(sheet: Sheet) -> int:
    return sheet.rated(sheet.weapon or BARE_HANDS)


def _attack(sheet: Sheet) -> int:
    return sheet.agility + _skill(sheet)


def _defence(sheet: Sheet) -> int:
    return sheet.reaction + sheet.dodge


def _shifted(sheet: Sheet, steps: int) -> Sheet:
    def skill(value: int) -> int:
        return moved(value, steps, 0, MAX_RATING)

    return sheet._replace(
        skill=skill(sheet.skill),
        skills=Skills(*(None if value is None else skill(value) for value in sheet.skills)),
        dodge=skill(sheet.dodge),
        agility=moved(sheet.agility, min(0, steps + _skill(sheet)), 1, MAX_RATING),
        reaction=moved(sheet.reaction, min(0, steps + sheet.dodge), 1, MAX_RATING),
    )


def _figures(sheet: Sheet) -> list[Text]:
    return [
        T("{n} dé{n:s} en attaque", "{n} attack {n:die|dice}")(n=_attack(sheet)),
        T("{n} en défense", "{n} in defence")(n=_defence(sheet)),
    ]


def _exposed(sheet: Sheet) -> Sheet:
    """Constitution stops damage too, but it gives boxes, which may be marked."""
    constitution = sheet.constitution if any(sheet.monitor) else 0
    return sheet._replace(armour=0, armour_grade=None, implanted_armour=0, constitution=constitution)


def _telling(sheet: Sheet) -> Sheet:
    weapon = sheet.weapon or BARE_HANDS
    name = weapon.name or weapon.label.render("fr")
    return sheet._replace(weapon=weapon._replace(id="", pack="", name=name, dv=min(MAX_DV, weapon.dv + TELLING_DV)))


STRENGTH = Strength[Sheet](
    T("Dés", "Dice"),
    _shifted,
    lambda sheet: (min(0, 1 - max(_attack(sheet), _defence(sheet))), MOST_DICE_ADDED),
    _figures,
    _attack,
    _exposed,
    _telling,
    T("VD {n:+}", "DV {n:+}")(n=TELLING_DV),
    WEAPONS,
    BARE_HANDS.id,
    lambda sheet, weapon: sheet._replace(weapon=WEAPONS[weapon], upgrades=(), recoil=0, weapon_grade=None),
    lambda sheet: (sheet.weapon or BARE_HANDS).label,
)
