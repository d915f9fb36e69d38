"""Strength in RuneQuest: 5 % on every combat skill, and past 100 %, a point of damage with each step."""

from typing import Any

from ....core.dice import Dice
from ....core.text import T, Text
from ....interface.strength import Strength, moved
from .. import attributes
from ..locations import BODY, ByLocation
from ..model import Combatant, Options
from ..sheet import MAX_SKILL
from ..weapons import WEAPONS

STEP = 5
MASTERY = 100
MOST_STEPS = 60
TELLING_DAMAGE = 6
_OPTIONAL = ("dodge", "off_hand_skill", "unarmed")


def _damage(who: Combatant) -> Dice:
    return attributes.damage_modifier(who, Options())[0]


def _harder(who: Combatant, points: int) -> Combatant:
    dice = _damage(who)
    return who._replace(damage_modifier=dice._replace(bonus=dice.bonus + points)) if points > 0 else who


def _shifted(who: Combatant, steps: int) -> Combatant:
    def skill(value: int | None) -> int | None:
        return None if value is None else moved(value, STEP * steps, STEP, MAX_SKILL)

    main = moved(who.skill, STEP * steps, STEP, MAX_SKILL)
    others: dict[str, Any] = {key: skill(getattr(who, key)) for key in _OPTIONAL}
    spares = tuple(spare._replace(skill=skill(spare.skill)) for spare in who.weapons)
    return _harder(who._replace(skill=main, weapons=spares, **others), (main - max(MASTERY, who.skill)) // STEP)


def _figures(who: Combatant) -> list[Text]:
    damage = T("mod. aux dégâts {dice}", "damage modifier {dice}")(dice=_damage(who).label)
    return [T("{n} %", "{n}%")(n=who.skill), damage]


def _armed(who: Combatant, key: str) -> Combatant:
    weapon = WEAPONS[key]
    return who._replace(weapon=weapon, weapon_damage=0, off_hand=None if weapon.two_handed else who.off_hand)


STRENGTH = Strength[Combatant](
    T("Compétence", "Skill"),
    _shifted,
    lambda who: (min(0, (STEP - who.skill) // STEP), MOST_STEPS),
    _figures,
    lambda who: who.skill,
    lambda who: who._replace(armour_pieces=(), armour=ByLocation(*[0] * len(BODY))),
    lambda who: _harder(who, TELLING_DAMAGE),
    T("dégâts {n:+}", "damage {n:+}")(n=TELLING_DAMAGE),
    WEAPONS,
    "unarmed",
    _armed,
    lambda who: who.weapon.label,
    stride=2,
)
