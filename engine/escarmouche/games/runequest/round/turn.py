"""Strike ranks and passes, the budget of actions and reactions, and who is in melee with whom."""

from ....core.steps import Rule
from ....core.table import Die
from ....core.text import T
from ....interface.arena import Rank, Scene
from ....interface.stacking import initiative_bonus
from .. import attributes
from ..attributes import MAX_ACTIONS
from ..model import AVERAGE
from . import gear
from .records import MAX_OWED, Arena, Fighter, Status, in_fight

STRIKE_RANK = Die("strike_rank", T("Rang d’Action (d10)", "Strike rank (d10)"), 10)

RANKED = Rule(
    "strike_rank",
    T("{who} : {roll} + {modifier}, Rang d’Action {rank}", "{who}: {roll} + {modifier}, strike rank {rank}"),
    "unverified",
)
FORFEITS = Rule("action_lost", T("{who} perd cette action", "{who} loses this action"), kind="note")
_UNTYPED = Status()


def strike_rank_of(fighter: Fighter) -> int:
    """The status keeps the one that was rolled, so an effect counts as soon as it begins and no longer than it lasts."""
    return (fighter.status.strike_rank or 0) + initiative_bonus(fighter)


def rank(scene: Scene, fighter: Fighter) -> Rank | None:
    """Everyone takes a first action by strike rank, then a second. Whoever delays comes last in the pass."""
    status = fighter.status
    if not status.actions or status.strike_rank is None or (passes := status.passes) >= MAX_ACTIONS:
        return None
    if not scene.round or "helpless" in fighter.sheet.conditions or not in_fight(fighter):
        return None
    delay = status.delay
    speed = strike_rank_of(fighter) if fighter.modifiers or fighter.sheet.effects else status.strike_rank
    return -1 if delay == "now" else passes, delay == "waiting", -speed, -(fighter.sheet.dex or AVERAGE)


def renew(arena: Arena, fighter: Fighter, passes: int = 0, typed: Status | None = None) -> None:
    """Roll a fighter's strike rank, and give them a round's actions and reactions, but for those that were `typed`."""
    typed = typed or _UNTYPED
    count, strike_rank = attributes.combat_actions(fighter.sheet), typed.strike_rank
    if strike_rank is None:
        roll = arena.table.roll(STRIKE_RANK, fighter.id)
        modifier = attributes.strike_rank_modifier(fighter.sheet, arena.scene.options)
        strike_rank = roll + modifier
        if not arena.quiet:
            arena.log(RANKED, who=fighter.name, roll=roll, modifier=modifier, rank=strike_rank)
    arena.set_status(
        fighter.id,
        strike_rank=strike_rank,
        actions=typed.actions or max(0, count - passes),
        reactions=typed.reactions or count,
        passes=passes,
        off_hand_used=False,
        delay=None,
    )


def join_in(arena: Arena, fighter: Fighter) -> None:
    """A newcomer starts at the pass under way."""
    acting = arena.fighters.get(arena.scene.acting or "")
    renew(arena, fighter, min(MAX_ACTIONS - 1, acting.status.passes) if acting else 0)


def spend(arena: Arena, me: Fighter, count: int = 1, keep_aim: bool = False) -> None:
    """End a turn at the cost of some actions. `me` is as it began: the action of a stumble is not one of the next."""
    status = arena.fighters[me.id].status
    arena.set_status(
        me.id, actions=max(0, status.actions - count), passes=min(MAX_ACTIONS, status.passes + 1), delay=None
    )
    if me.status.stumbling:
        _steady(arena, me.id, min(count, me.status.stumbling))
    if status.aim and not keep_aim:
        stop_aiming(arena, me.id)
    arena.turn_over = True


def spend_plainly(arena: Arena, me: Fighter, count: int = 1, keep_aim: bool = False) -> None:
    """An action that is no attack: being exposed ends with it all the same."""
    gear.shed(arena, me.id, "exposed")
    spend(arena, me, count, keep_aim)


def idle(arena: Arena, fighter: Fighter, count: int) -> None:
    """Actions go by unplayed, as when the clock is advanced."""
    if fighter.status.lost_actions:
        owe(arena, fighter.id, -count)
    if fighter.status.stumbling:
        _steady(arena, fighter.id, count)
    gear.shed(arena, fighter.id, "exposed")


def _steady(arena: Arena, fighter_id: str, count: int) -> None:
    left = max(0, arena[fighter_id].status.stumbling - count)
    arena.set_status(fighter_id, stumbling=left)
    if not left:
        gear.shed(arena, fighter_id, "stumbled")


def stop_aiming(arena: Arena, fighter_id: str) -> None:
    if arena[fighter_id].status.aim:
        arena.set_status(fighter_id, aim=0, aim_at=None)


def owe(arena: Arena, fighter_id: str, count: int) -> None:
    """So many more of the fighter's next actions are lost."""
    arena.set_status(fighter_id, lost_actions=max(0, min(MAX_OWED, arena[fighter_id].status.lost_actions + count)))


def forfeit(arena: Arena, fighter: Fighter) -> None:
    """A turn that falls on a lost action passes by itself, and so does the next if nobody comes between."""
    while fighter.status.lost_actions:
        arena.log(FORFEITS, who=fighter.name)
        owe(arena, fighter.id, -1)
        spend_plainly(arena, fighter)
        fighter, queue = arena[fighter.id], arena.queue()
        if min(queue, key=queue.__getitem__, default=None) != fighter.id:
            return


def retire(arena: Arena, fighter_id: str) -> None:
    """Who is out of the fight owes nothing, and keeps nothing prepared."""
    arena.set_status(fighter_id, lost_actions=0, delay=None, aim=0, aim_at=None)
    disengage(arena, fighter_id)


def react(arena: Arena, fighter_id: str, count: int = 1) -> None:
    """Spend reactions. One more than there are is the second weapon's own parry."""
    status = arena.fighters[fighter_id].status
    if count > status.reactions:
        arena.set_status(fighter_id, reactions=0, off_hand_used=True)
    else:
        arena.set_status(fighter_id, reactions=status.reactions - count)
    if status.aim:
        stop_aiming(arena, fighter_id)


def may_react(fighter: Fighter, to: Fighter) -> bool:
    """A surprised fighter reacts only to those of a lower strike rank, and a grappled one not at all."""
    conditions = fighter.sheet.conditions
    if not in_fight(fighter) or fighter.status.grappling or "helpless" in conditions or "grappled" in conditions:
        return False
    return "surprised" not in conditions or strike_rank_of(to) < strike_rank_of(fighter)


def engage(arena: Arena, one: Fighter, other: Fighter) -> None:
    if other.id not in one.status.engaged:
        arena.set_status(one.id, engaged=(*one.status.engaged, other.id))
    if one.id not in other.status.engaged:
        arena.set_status(other.id, engaged=(*other.status.engaged, one.id))


def disengage(arena: Arena, fighter_id: str) -> None:
    """Take a fighter out of every melee and every hold. They may have left the fight already."""
    for each in arena:
        if each.id == fighter_id or each.status.grappling == fighter_id:
            release(arena, each.id)
        if each.status.engaged and (each.id == fighter_id or fighter_id in each.status.engaged):
            arena.set_status(
                each.id, engaged=tuple(key for key in each.status.engaged if fighter_id not in (key, each.id))
            )


def release(arena: Arena, fighter_id: str) -> None:
    """End the hold that a fighter is in, on both sides."""
    for key in (fighter_id, arena[fighter_id].status.grappling):
        if key and key in arena.fighters and arena[key].status.grappling:
            arena.set_status(key, grappling=None, pinned=())


def adjacent(arena: Arena, fighter: Fighter) -> tuple[str, ...]:
    foes = (arena.fighters.get(key) for key in fighter.status.engaged)
    return tuple(foe.id for foe in foes if foe and foe.side != fighter.side and in_fight(foe))
