"""Strength in Nephilim Légende: the Menace or the Vécus, then, once those are at their lowest, the Ka."""

from ....core.text import T, Text
from ....interface.strength import Strength, moved
from ..armours import ARMOURS
from ..fields import MAX_DEGREE
from ..model import Ka
from ..round.records import Carried, Sheet
from ..weapons import WEAPONS

TELLING_DAMAGE = 3


def _level(sheet: Sheet) -> int:
    """The degree with which it wields its main weapon."""
    return sheet.degree(_main(sheet).vecu)


def _main(sheet: Sheet) -> Carried:
    return sheet.weapons[0] if sheet.weapons else Carried()


def _shifted(sheet: Sheet, steps: int) -> Sheet:
    def degree(value: int) -> int:
        return moved(value, steps, 1, MAX_DEGREE)

    drained = min(0, steps + max(0, _level(sheet) - 1))
    ka = Ka(*(moved(value, drained, 1, MAX_DEGREE) for value in sheet.ka))
    return sheet._replace(
        skill=degree(sheet.skill),
        vecus=tuple(vecu._replace(degree=degree(vecu.degree)) for vecu in sheet.vecus),
        menace=None if sheet.menace is None else degree(sheet.menace),
        # Ka-Terre gives boxes, which may be ticked.
        ka=ka._replace(terre=sheet.ka.terre) if sheet.health.physical.boxes else ka,
    )


def _figures(sheet: Sheet) -> list[Text]:
    degree = T("Vécu {n}") if sheet.kind == "nephilim" else T("Menace {n}")
    return [degree(n=_level(sheet)), T("Ka {n}")(n=max(sheet.ka))]


def _telling(sheet: Sheet) -> Sheet:
    def enchanted(carried: Carried) -> Carried:
        weapon = carried.weapon
        damage = max(TELLING_DAMAGE, weapon.physical, weapon.magical)
        typed = weapon._replace(id="", pack="", name=weapon.name or weapon.label.render("fr"), non_lethal="")
        return carried._replace(
            weapon=typed._replace(physical=damage, magical=damage, enchanted=True, piercing=True), ammunition="standard"
        )

    return sheet._replace(weapons=(enchanted(_main(sheet)), *sheet.weapons[1:]))


def _armed(sheet: Sheet, weapon: str) -> Sheet:
    return sheet._replace(weapons=(Carried(WEAPONS[weapon], _main(sheet).vecu), *sheet.weapons[1:]))


STRENGTH = Strength[Sheet](
    T("Menace ou Vécu", "Menace or Vécu"),
    _shifted,
    lambda sheet: (-max(0, _level(sheet) - 1) - max(0, max(sheet.ka) - 1), MAX_DEGREE - _level(sheet)),
    _figures,
    _level,
    lambda sheet: sheet._replace(armour=ARMOURS["aucune"], shield=None, mantle=None, effects=()),
    _telling,
    T("arme enchantée", "enchanted weapon"),
    WEAPONS,
    "mains_nues",
    _armed,
    lambda sheet: _main(sheet).weapon.label,
)
