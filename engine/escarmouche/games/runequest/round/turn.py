"""Strike ranks and passes, the budget of actions and reactions, and who is in melee with whom."""

from ....core.steps import Rule
from ....core.table import Die
from ....core.text import T
from ....interface.arena import Rank
from .. import attributes
from ..attributes import MAX_ACTIONS
from ..model import AVERAGE
from . import gear
from .records import MAX_OWED, Arena, Fighter, in_fight

STRIKE_RANK = Die("strike_rank", T("Rang d’Action (d10)", "Strike rank (d10)"), 10)

RANKED = Rule(
    "strike_rank",
    T("{who} : {roll} + {modifier}, Rang d’Action {rank}", "{who}: {roll} + {modifier}, strike rank {rank}"),
    "unverified",
)
FORFEITS = Rule("action_lost", T("{who} perd cette action", "{who} loses this action"), kind="note")


def rank(fighter: Fighter) -> Rank | None:
    """Everyone takes a first action by strike rank, then a second. Whoever delays comes last in the pass."""
    status = fighter.status
    if status.strike_rank is None or not status.actions or status.passes >= MAX_ACTIONS or not in_fight(fighter):
        return None
    pass_ = -1 if status.delay == "now" else status.passes
    return pass_, status.delay == "waiting", -status.strike_rank, -(fighter.sheet.dex or AVERAGE)


def renew(arena: Arena, fighter: Fighter, passes: int = 0) -> None:
    """Roll a fighter's strike rank, and give them a round's actions and reactions."""
    roll = arena.table.roll(STRIKE_RANK, fighter.id)
    modifier, count = (
        attributes.strike_rank_modifier(fighter.sheet, arena.scene.options),
        attributes.combat_actions(fighter.sheet),
    )
    arena.log(RANKED, who=fighter.name, roll=roll, modifier=modifier, rank=roll + modifier)
    arena.set_status(
        fighter.id,
        strike_rank=roll + modifier,
        actions=max(0, count - passes),
        reactions=count,
        passes=passes,
        off_hand_used=False,
        delay=None,
    )


def join_in(arena: Arena, fighter: Fighter) -> None:
    """A newcomer starts at the pass under way."""
    acting = arena.fighters.get(arena.scene.acting or "")
    renew(arena, fighter, min(MAX_ACTIONS - 1, acting.status.passes) if acting else 0)


def spend(arena: Arena, fighter_id: str, count: int = 1, keep_aim: bool = False) -> None:
    """End a fighter's turn at the cost of some actions."""
    status = arena[fighter_id].status
    arena.set_status(
        fighter_id, actions=max(0, status.actions - count), passes=min(MAX_ACTIONS, status.passes + 1), delay=None
    )
    if not keep_aim:
        stop_aiming(arena, fighter_id)
    arena.end_turn()


def spend_plainly(arena: Arena, fighter_id: str, count: int = 1, keep_aim: bool = False) -> None:
    """An action that is no attack: being exposed ends with it all the same."""
    gear.set_conditions(arena, fighter_id, set(), {"exposed"})
    spend(arena, fighter_id, count, keep_aim)


def stop_aiming(arena: Arena, fighter_id: str) -> None:
    if arena[fighter_id].status.aim:
        arena.set_status(fighter_id, aim=0, aim_at=None)


def owe(arena: Arena, fighter_id: str, count: int) -> None:
    """The fighter's next `count` actions are lost."""
    arena.set_status(fighter_id, lost_actions=min(MAX_OWED, arena[fighter_id].status.lost_actions + max(0, count)))


def forfeit(arena: Arena, fighter: Fighter) -> None:
    """A turn that falls on a lost action passes by itself. Whoever stumbled is up again after the last."""
    if fighter.status.lost_actions:
        arena.log(FORFEITS, who=fighter.name)
        recover(arena, fighter.id, 1)
        spend_plainly(arena, fighter.id)


def recover(arena: Arena, fighter_id: str, count: int) -> None:
    left = arena.set_status(
        fighter_id, lost_actions=max(0, arena[fighter_id].status.lost_actions - count)
    ).status.lost_actions
    if not left:
        gear.set_conditions(arena, fighter_id, set(), {"stumbled"})


def react(arena: Arena, fighter_id: str, count: int = 1) -> None:
    """Spend reactions. One more than there are is the second weapon's own parry."""
    status = arena[fighter_id].status
    arena.set_status(
        fighter_id,
        reactions=max(0, status.reactions - count),
        off_hand_used=status.off_hand_used or count > status.reactions,
    )
    stop_aiming(arena, fighter_id)


def may_react(fighter: Fighter, to: Fighter) -> bool:
    """A surprised fighter reacts only to those of a lower strike rank, and a grappled one not at all."""
    conditions = fighter.sheet.conditions
    if not in_fight(fighter) or fighter.status.grappling or "helpless" in conditions or "grappled" in conditions:
        return False
    return "surprised" not in conditions or (to.status.strike_rank or 0) < (fighter.status.strike_rank or 0)


def engage(arena: Arena, one: str, other: str) -> None:
    for mine, theirs in ((one, other), (other, one)):
        if theirs not in (engaged := arena[mine].status.engaged):
            arena.set_status(mine, engaged=(*engaged, theirs))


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
