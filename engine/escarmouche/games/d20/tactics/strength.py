"""Strength in the opposed d20: hit points at every step, and the abilities that it attacks with at every other."""

from ....core.text import T, Text
from ....interface.strength import Strength, moved
from ..abilities import ABILITIES
from ..equipment import MAX_BONUS, WEAPONS
from ..model import Combatant, Habit, Weapon
from ..round.records import arm_name
from ..sheet import MAX_HP

HP_PER_STEP = 0.1
FEEBLEST = -5
SPAN = (-40, 120)


def _abilities(who: Combatant) -> list[str]:
    return list(dict.fromkeys([*(spell.ability for spell in who.spells), "pui", "agi"]))


def _shifted(who: Combatant, steps: int) -> Combatant:
    if not steps:
        return who
    factor = 1 + HP_PER_STEP * steps if steps > 0 else (1 - HP_PER_STEP) ** -steps
    hp, most = (min(MAX_HP, max(1, round((value or 0) * factor))) for value in (who.life, who.maximum))
    if not (bonus := int(steps / 2)):
        return who._replace(hp=hp, max_hp=most)
    modifiers = {key: moved(who.mod(key), bonus, FEEBLEST, MAX_BONUS) for key in _abilities(who)}
    return who._replace(
        hp=hp,
        max_hp=most,
        modifiers=who.modifiers._replace(**modifiers),
        scores=who.scores._replace(**dict.fromkeys(modifiers)),
    )


def _figures(who: Combatant) -> list[Text]:
    abilities = [T("{what} {n:+}")(what=ABILITIES[key], n=who.mod(key)) for key in _abilities(who)]
    return [T("{n} PV", "{n} HP")(n=who.maximum), *abilities]


def _exposed(who: Combatant) -> Combatant:
    bare = who._replace(armour="none", shield="none", resistances=(), immunities=(), effects=())
    return bare._replace(def_p_bonus=min(0, who.def_p_bonus), def_m_bonus=min(0, who.def_m_bonus))


def _telling(who: Combatant) -> Combatant:
    """Nothing resists damage that has no type."""
    weapon = who.weapon._replace(type="")
    if weapon.model:
        row = WEAPONS[weapon.model]
        name = weapon.name or row.label.render("fr")
        weapon = weapon._replace(model=None, damage=row.damage, ranged=row.uses[0] == "ranged", name=name)
    return who._replace(weapon=weapon, spells=tuple(spell._replace(type="") for spell in who.spells), habit=Habit())


STRENGTH = Strength[Combatant](
    T("PV et attaque", "HP and attack"),
    _shifted,
    lambda who: SPAN,
    _figures,
    lambda who: who.maximum or 0,
    _exposed,
    _telling,
    T("dégâts sans type", "untyped damage"),
    WEAPONS,
    "mains_nues",
    lambda who, weapon: who._replace(weapon=Weapon(weapon), habit=Habit()),
    lambda who: arm_name(who.weapon),
    stride=2,
)
