"""What a fighter does when left to itself."""

from ....interface.actions import Aimed
from ....interface.round import Acting, Order
from . import actions, gear, magic, strike, turn
from .records import HANDS, Arena, Fighter


def intent(arena: Arena, me: Fighter, target: Fighter | None, situation: tuple[str, ...] = ()) -> Order:
    """It releases its spell, struggles when held, rearms, reloads, aims as long as its habit says, then attacks."""
    acting, status = Acting(arena, me), me.status
    if status.preparing is not None:
        return Order("prepare") if status.preparing else Order("release", magic.Release())
    if turn.is_pinned(me) and gear.holder(arena, me):
        return Order("break_free", actions.best_trial(me, "se_liberer"))
    if target is None:
        return Order("pass")
    if status.disarmed and status.weapon != HANDS and status.weapon in gear.armoury(me):
        return Order("equip", actions.Equip(status.weapon))
    if strike.runs_short(me) and actions.can_reload(acting):
        return Order("reload")
    aimed = status.aim if status.aim_at == target.id else 0
    if aimed < me.sheet.attack.aim_rounds and actions.can_aim(acting) and not actions.cannot_aim(acting):
        return Order("aim", Aimed(target.id))
    return Order("attack", strike.usual(arena, me, target, situation))


def keeps_priority(me: Fighter, wish: Order) -> bool:
    """Whether the priority of an aim covers this action."""
    if wish.action == "attack":
        return not strike.unaimed(me, wish.params)
    return wish.action == "pass" or wish == Order("aim", Aimed(me.status.aim_at))


def in_time(arena: Arena, me: Fighter, wish: Order) -> Order:
    return Order("wait") if turn.is_early(arena, me) and not keeps_priority(me, wish) else wish
