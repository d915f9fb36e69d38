"""A fighter as the calculator sees it, with what is in its hands now, and the way back to its sheet."""

from functools import lru_cache
from operator import attrgetter
from typing import Any

from ....core.copying import replaced
from ....core.steps import Rule
from ....core.text import T
from ....interface.stacking import distinct
from .. import attributes, damage, legality, skills, wounds
from ..locations import OFF_ARM, PLACES, UNSTATED, WEAPON_ARM, ByLocation
from ..model import Combatant, Options, Spare
from ..sheet import MAX_IMPALED
from ..weapons import UNARMED
from ..wounds import LIMB_CONDITIONS, MAX_LOST, Conditions
from .records import MAIN, OFF_HAND, Arena, Fighter, arsenal

LETS_GO = Rule("lets_go", T("{who} lâche son arme ({weapon})", "{who} drops {weapon}"), kind="note")
_HANDS = attrgetter("held", "dropped", "pinned", "numb", "grappling")
_ANYONE = {"name": "", "hit_points": UNSTATED}
_gear_of = attrgetter("impaled", "armour", "armour_pieces", "off_hand_damage")


class Posture:
    """A fighter as the calculator sees it, but for its name and hit points. Equal ones are one, and so a cheap key."""

    def __init__(self, who: Combatant, options: Options) -> None:
        self.who, self.options, self.weapon = who, options, options.row(who.weapon)
        self.ranged, self.unarmed = who.weapon.ranged, who.weapon.type == "unarmed"
        self.down = "prone" in who.conditions or "stumbled" in who.conditions


class View:
    """What the calculator sees of a fighter, for as long as it has this sheet, these hands and these modifiers."""

    __slots__ = ("hands", "modifiers", "posture", "sheet", "who")

    def __init__(self, fighter: Fighter, options: Options) -> None:
        sheet, status, self.modifiers = fighter.sheet, fighter.status, fighter.modifiers
        held, dropped, pinned, numb, grappling = self.hands = _HANDS(status)
        anyone, lost = replaced(sheet, _ANYONE), wounds.useless(sheet.hit_points)
        if self.modifiers and (laden := fighter.laden):
            anyone = anyone._replace(effects=distinct((*sheet.effects, *laden)))
        self.posture = _posture(anyone, lost, held, OFF_HAND in dropped, pinned, numb, bool(grappling), options)
        self.sheet, self.who = sheet, embodied(self.posture.who, sheet)


def usable(spare: Spare, options: Options) -> bool:
    return not damage.breaks(options.row(spare.weapon), spare.weapon_damage)


def view(arena: Arena, fighter: Fighter) -> View:
    known: View | None = arena.derived.get(fighter.id)
    if (
        known is None
        or known.sheet is not fighter.sheet
        or known.modifiers is not fighter.modifiers
        or known.hands != _HANDS(fighter.status)
    ):
        known = arena.derived[fighter.id] = View(fighter, arena.scene.options)
    return known


def seen(arena: Arena, fighter_id: str) -> Combatant:
    return view(arena, arena.fighters[fighter_id]).who


def embodied(who: Combatant, sheet: Combatant) -> Combatant:
    return replaced(who, {"name": sheet.name, "hit_points": sheet.hit_points})


@lru_cache(maxsize=2048)
def _posture(
    sheet: Combatant,
    lost: frozenset[int],
    held: str | None,
    off_hand_dropped: bool,
    pinned: tuple[str, ...],
    numb: bool,
    grappling: bool,
    options: Options,
) -> Posture:
    """Lost limbs follow from the hit points, so a sheet does not keep them as conditions."""
    who, stopped = sheet, {PLACES[key] for key in pinned} | ({WEAPON_ARM} if numb else set())
    gained: tuple[str, ...] = ("helpless",) if sheet.state != "active" else ("grappled",) if grappling else ()
    gained += wounds.with_limbs((), lost | stopped)
    if gained:
        who = wounds.changed(who, gained)
    spare = arsenal(sheet).get(held or "")
    if spare is None and sheet.weapon.bodily:
        spare = arsenal(sheet)[MAIN]
    if (
        not spare
        or WEAPON_ARM in stopped
        or not usable(spare, options)
        or legality.unwieldable(who, options.row(spare.weapon))
    ):
        spare = Spare(UNARMED)
    if spare.weapon is not sheet.weapon or held != MAIN:
        who = who._replace(
            weapon=spare.weapon,
            skill=sheet.skill if spare.skill is None else spare.skill,
            weapon_damage=spare.weapon_damage,
        )
        # These fall back on the skill of the main weapon, not on that of the one in hand.
        if who.skill != sheet.skill:
            dodge, off_hand, unarmed = (
                skills.or_skill(sheet, known) for known in (sheet.dodge, sheet.off_hand_skill, sheet.unarmed)
            )
            who = who._replace(dodge=dodge, off_hand_skill=off_hand, unarmed=unarmed)
    if sheet.off_hand and (
        off_hand_dropped
        or OFF_ARM in lost | stopped
        or options.row(who.weapon).two_handed
        or (WEAPON_ARM in lost and not who.weapon.bodily)
        or not usable(Spare(sheet.off_hand, None, sheet.off_hand_damage), options)
    ):
        who = who._replace(off_hand=None)
    return Posture(who, options)


def store(arena: Arena, fighter_id: str, before: Combatant, after: Combatant) -> None:
    """Write on a sheet what the calculator's rules have changed in a fighter."""
    fighter = arena.fighters[fighter_id]
    sheet = fighter.sheet
    values: dict[str, Any] = {"hit_points": after.hit_points}
    if after.conditions != before.conditions:
        values["conditions"] = _carried_over(sheet.conditions, before.conditions, after.conditions)
    if _gear_of(after) != _gear_of(before):
        values |= {"armour": after.armour, "armour_pieces": after.armour_pieces}
        values |= {"impaled": min(MAX_IMPALED, after.impaled), "off_hand_damage": min(MAX_LOST, after.off_hand_damage)}
    if after.weapon_damage != before.weapon_damage:
        held, worn = fighter.status.held, min(MAX_LOST, after.weapon_damage)
        spares = [
            spare._replace(weapon_damage=worn) if held == f"weapons.{index}" else spare
            for index, spare in enumerate(sheet.weapons)
        ]
        values |= {"weapons": tuple(spares), "weapon_damage": worn if held == MAIN else sheet.weapon_damage}
    stored, known = arena.set_sheet(fighter_id, **values).sheet, arena.derived.get(fighter_id)
    # Most wounds leave the posture as it was, and `after` is then the view.
    alike = len(values) == 1 and wounds.useless(after.hit_points) == wounds.useless(before.hit_points)
    if alike and known and known.sheet is sheet and known.who is before:
        known.sheet, known.who = stored, after


@lru_cache(maxsize=512)
def _carried_over(own: Conditions, before: Conditions, after: Conditions) -> Conditions:
    gained, lost = (
        tuple(set(one).difference(other, LIMB_CONDITIONS)) for one, other in ((after, before), (before, after))
    )
    return wounds.amended(own, gained, lost)


def set_conditions(arena: Arena, fighter_id: str, gained: Conditions, lost: Conditions = ()) -> None:
    fighter = arena.fighters[fighter_id]
    conditions = wounds.amended(fighter.sheet.conditions, gained, lost)
    if conditions != fighter.sheet.conditions:
        arena.set_sheet(fighter_id, conditions=conditions)
    if fighter.status.stumbling and "stumbled" not in conditions:
        arena.set_status(fighter_id, stumbling=0)


def shed(arena: Arena, fighter_id: str, condition: str) -> None:
    if condition in arena.fighters[fighter_id].sheet.conditions:
        set_conditions(arena, fighter_id, (), (condition,))


def drop(arena: Arena, fighter_id: str, off_hand: bool = False) -> None:
    """The weapon of one hand falls to the ground."""
    fighter = arena[fighter_id]
    status, spare = fighter.status, arsenal(fighter.sheet).get(fighter.status.held or "")
    weapon, key = (fighter.sheet.off_hand, OFF_HAND) if off_hand else (spare and spare.weapon, status.held)
    if weapon and key and not weapon.bodily and key not in status.dropped:
        arena.log(LETS_GO, who=fighter.name, weapon=weapon.label)
        arena.set_status(fighter_id, dropped=(*status.dropped, key))
        if not off_hand:
            empty_handed(arena, fighter_id)


def empty_handed(arena: Arena, fighter_id: str) -> None:
    arena.set_status(fighter_id, held=None, loading=0, aim=0, aim_at=None)


def stuck_in(arena: Arena, owner: Fighter, key: str) -> Fighter | None:
    """The fighter in whom this weapon is lodged."""
    holds = (each for each in arena if any((one.owner, one.key) == (owner.id, key) for one in each.status.lodged))
    return next(holds, None)


def within_bounds(sheet: Combatant, options: Options) -> Combatant:
    """A sheet with no location above its starting hit points, and those at it left unstated."""
    pairs = zip(sheet.hit_points, attributes.full_hit_points(sheet, options), strict=True)
    return sheet._replace(
        hit_points=ByLocation(*[None if left is None or left >= full else left for left, full in pairs])
    )
