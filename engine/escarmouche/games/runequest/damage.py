"""From a hit to hit points lost: the dice, the parrying weapon, armour, and what a heavy or piercing blow adds."""

from ...core.dice import Dice
from ...core.steps import SILENT, Log, Rule, Term
from ...core.text import T
from ...interface.stacking import negated
from .attributes import Layer
from .contest import CRITICAL
from .engagement import Engagement
from .locations import BODY
from .model import Options
from .results import Cell
from .weapons import Weapon

BOTCHED_PULL = Dice((4,))

FLOOR = Rule(
    "damage_floor", T("Les dégâts ne descendent pas sous 0", "Damage does not go below 0"), "peers", kind="note"
)
HALF = Rule("dive_half", T("Plongeon, moitié {amount:+}", "Dive, halved {amount:+}"), "ruling")
PARRIED = Rule("parry", T("Parade ({weapon}, {times} × {ap} PA) {amount:+}", "{weapon}, {times} × {ap} AP {amount:+}"))
ARMOUR = Rule("armour", T("Armure ({where}) {amount:+}", "Armour ({where}) {amount:+}"))
PACK_ARMOUR = ARMOUR._replace(text=T("{what} ({where}) {amount:+}"))
NO_ARMOUR = Rule(
    "armour_ignored", T("L’armure ({ap} PA) ne compte pas", "Armour ({ap} AP) does not count"), kind="note"
)
OBJECT = Rule("object_armour", T("PA de l’objet {amount:+}", "The object’s AP {amount:+}"), "ruling")


def weapon_dice(e: Engagement, cell: Cell) -> Dice:
    """Maximum and minimum damage fix the weapon's dice, and nothing else."""
    if cell.outcome in ("max", "min"):
        return Dice((), e.dice.highest if cell.outcome == "max" else e.dice.lowest)
    return e.dice


def force(e: Engagement, cell: Cell, total: int, log: Log = SILENT) -> int:
    """The damage before armour."""
    if e.bonuses:
        total += log.sum(e.bonuses)
    if total < 0:
        log(FLOOR)
        total = 0
    if cell.outcome == "half":
        log(HALF, amount=total // 2 - total)
        total //= 2
    if cell.parry and log is not SILENT:
        weapon = e.s.parrying
        rule = PARRIED._replace(standing=weapon.standing)
        log(rule, weapon=weapon.cited, times=cell.parry, ap=e.parry_ap, amount=-cell.parry * e.parry_ap)
    return max(0, total - cell.parry * e.parry_ap)


def through_armour(e: Engagement, place: int, amount: int, log: Log = SILENT) -> int:
    layer = e.layers[place]
    if log is not SILENT:
        if not e.ignores_armour:
            tell_armour(layer, place, log)
        elif layer.ap:
            log(NO_ARMOUR._replace(standing="peers"), ap=layer.ap)
    return amount if e.ignores_armour else max(0, amount - layer.ap)


def tell_armour(layer: Layer, place: int, log: Log) -> None:
    if worn := layer.ap - sum([term.amount for term in layer.effects]):
        if layer.piece and layer.piece.pack:
            log(PACK_ARMOUR, what=layer.piece, where=BODY[place], amount=-worn)
        else:
            log(ARMOUR._replace(standing=layer.standing), where=BODY[place], amount=-worn)
    log.sum(negated(layer.effects))


def to_an_object(weapon: Weapon, amount: int, log: Log = SILENT) -> int:
    if weapon.ap:
        log.sum([Term(OBJECT, -weapon.ap, weapon if weapon.pack else None)])
    return max(0, amount - weapon.ap)


def breaks(weapon: Weapon, lost: int) -> bool:
    return 0 < weapon.hp <= lost


def impales(e: Engagement, attack: int, cell: Cell) -> bool:
    """Whether the weapon stays in the wound, if it makes one."""
    return e.weapon.impales and attack == CRITICAL and cell.outcome == "max" and not e.s.holding


def pull_dice(weapon: Weapon, freed: bool) -> Dice:
    return weapon.damage if freed else BOTCHED_PULL


def pulled(amount: int, ap: int, options: Options) -> int:
    return max(0, amount - ap * options.armour_against_pulling)


def knockback(e: Engagement, amount: int, siz: int) -> int:
    """Metres, for a blow whose damage before armour exceeds `siz`."""
    if amount <= siz or e.s.holding:
        return 0
    metres: int = e.options.value("knockback_base") + (amount - siz) // e.options.value("knockback_step")
    return metres * 2 if e.s.attack.manoeuvre == "charge" else metres
