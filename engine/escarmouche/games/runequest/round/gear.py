"""A fighter as the calculator sees it, with what is in its hands now, and the way back to its sheet."""

from ....core.steps import Rule
from ....core.text import T
from .. import attributes, damage, legality, skills, wounds
from ..locations import OFF_ARM, PLACES, WEAPON_ARM, ByLocation
from ..model import Combatant, Options, Spare
from ..sheet import MAX_IMPALED, MAX_LOST
from ..weapons import UNARMED
from .records import MAIN, OFF_HAND, Arena, Fighter, Status, arsenal

LETS_GO = Rule("lets_go", T("{who} lâche son arme ({weapon})", "{who} drops {weapon}"), kind="note")
LIMB_CONDITIONS = frozenset(key for one, both, _ in wounds.LIMBS_LOST for key in (one, both))


def usable(spare: Spare, options: Options) -> bool:
    return not damage.breaks(options.row(spare.weapon), spare.weapon_damage)


def useless(who: Combatant) -> set[int]:
    return {place for place, left in enumerate(who.hit_points) if left is not None and left < 0}


def combatant(sheet: Combatant, status: Status, options: Options) -> Combatant:
    """Lost limbs follow from the hit points, so a sheet does not keep them as conditions."""
    who, lost = sheet, useless(sheet)
    stopped = {PLACES[key] for key in status.pinned} | ({WEAPON_ARM} if status.numb else set())
    gained = {"helpless"} if sheet.state != "active" else {"grappled"} if status.grappling else set()
    if lost or stopped:
        gained.update(wounds.with_limbs(Combatant(), lost | stopped).conditions)
    if gained:
        who = wounds.changed(who, gained)
    spare = arsenal(sheet).get(status.held or "")
    if spare is None and sheet.weapon.bodily:
        spare = arsenal(sheet)[MAIN]
    if (
        not spare
        or WEAPON_ARM in stopped
        or not usable(spare, options)
        or legality.unwieldable(who, options.row(spare.weapon))
    ):
        spare = Spare(UNARMED)
    if spare.weapon is not sheet.weapon or status.held != MAIN:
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
        OFF_HAND in status.dropped
        or OFF_ARM in lost | stopped
        or options.row(who.weapon).two_handed
        or (WEAPON_ARM in lost and not who.weapon.bodily)
        or not usable(Spare(sheet.off_hand, None, sheet.off_hand_damage), options)
    ):
        who = who._replace(off_hand=None)
    return who


def seen(arena: Arena, fighter_id: str) -> Combatant:
    fighter = arena[fighter_id]
    return combatant(fighter.sheet, fighter.status, arena.scene.options)


def store(arena: Arena, fighter_id: str, before: Combatant, after: Combatant) -> None:
    """Write on a sheet what the calculator's rules have changed in a fighter."""
    if after == before:
        return
    fighter = arena[fighter_id]
    sheet = fighter.sheet._replace(
        hit_points=ByLocation(*[left if left is None else max(-MAX_LOST, left) for left in after.hit_points]),
        impaled=min(MAX_IMPALED, after.impaled),
        armour=after.armour,
        armour_pieces=after.armour_pieces,
        off_hand_damage=min(MAX_LOST, after.off_hand_damage),
    )
    gained = set(after.conditions).difference(before.conditions, LIMB_CONDITIONS)
    sheet = wounds.changed(sheet, gained, set(before.conditions).difference(after.conditions, LIMB_CONDITIONS))
    held, worn = fighter.status.held, min(MAX_LOST, after.weapon_damage)
    if after.weapon_damage != before.weapon_damage:
        spares = [
            spare._replace(weapon_damage=worn) if held == f"weapons.{index}" else spare
            for index, spare in enumerate(sheet.weapons)
        ]
        sheet = sheet._replace(weapons=tuple(spares), weapon_damage=worn if held == MAIN else sheet.weapon_damage)
    arena.put(fighter._replace(sheet=sheet))


def set_conditions(arena: Arena, fighter_id: str, gained: set[str], lost: set[str] | None = None) -> None:
    fighter = arena[fighter_id]
    sheet = wounds.changed(fighter.sheet, gained, lost)
    if sheet != fighter.sheet:
        arena.put(fighter._replace(sheet=sheet))
    if fighter.status.stumbling and "stumbled" not in sheet.conditions:
        arena.set_status(fighter_id, stumbling=0)


def shed(arena: Arena, fighter_id: str, condition: str) -> None:
    if condition in arena.fighters[fighter_id].sheet.conditions:
        set_conditions(arena, fighter_id, set(), {condition})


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
