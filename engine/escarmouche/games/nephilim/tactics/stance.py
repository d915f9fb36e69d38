"""A tracker's fighter, taken apart for a cache and put together again. No rule is here.

Wounds are kept out of the fighter: the body has them, and the stance only their penalty. So each of the tracker's
transitions is run once for all the bodies that a fighter may have.
"""

from typing import TYPE_CHECKING, Any, NamedTuple

from ....core.table import Table, source
from ....interface.arena import Arena as AnyArena
from ....interface.arena import Scene
from ....interface.timed import frozen
from ..health import CONSEQUENCES, penalty
from ..model import Attack, Health, Ka, Track
from ..round import turn
from ..round.records import Arena, Fighter, Sheet, Status
from ..round.strike import Strike

if TYPE_CHECKING:
    from .matchup import Going

ME, FOE, GONE = "f1", "f2", "f3"
"""Its own id in every scratch arena, that of the fighter opposite, and that of any other."""

NO_DICE = Table(source(0))
STAND_IN = Fighter(FOE, "", False, Sheet(), Status())

# The tracker reads only the penalty of the consequences, so one set stands for all those that give it.
_HURT = {
    penalty(taken): Health(Track((), taken))
    for taken in (tuple(key for bit, key in enumerate(CONSEQUENCES) if mask >> bit & 1) for mask in range(8))
}
_UNREAD_BY_A_BLOW = {
    key: Status._field_defaults[key]
    for key in (
        "magazines",
        "poisons",
        "coming",
        "priority",
        "priority_next",
        "waits",
        "die",
        "lag",
        "numbers",
        "fallen",
    )
}


class Token:
    """An unhurt fighter, which is slow to hash, and what has been worked out about it.

    `action` is that of its tactic, until the round ends.
    """

    __slots__ = ("action", "known", "me")

    def __init__(self, me: Fighter, action: str | None = None) -> None:
        self.me, self.action = me, action
        self.known: dict[Any, Any] = {}


class Stance(NamedTuple):
    who: Token
    penalty: int
    spared: int = 0
    """The part of `penalty` that came from simultaneous blows, and does not weigh on its own action."""
    going: "Going | None" = None
    """The series that it is in the middle of."""


class Body(NamedTuple):
    physical: Track
    magical: Track
    ka: Ka


def scratch(scene: Scene, me: Fighter, foe: Fighter = STAND_IN, table: Table = NO_DICE) -> Arena:
    return AnyArena(turn.rank, scene, {me.id: me, foe.id: foe}, table)


def unhurt(me: Fighter) -> Fighter:
    """Its last attack is remembered only for its Approche, and only where that is not its habit's."""
    status, last = me.status, me.remembered.get("attack")
    if status.kept_penalty:
        status = status._replace(kept_penalty=0)
    if status.kept_magical or status.healing:
        status = status._replace(kept_magical=0, healing=())
    approach = (last or me.sheet).attack.approach
    remembered = {} if approach == me.sheet.attack.approach else {"attack": Strike(attack=Attack(approach=approach))}
    sheet = me.sheet if me.sheet.health == _HURT[0] else me.sheet._replace(health=_HURT[0])
    return Fighter(ME, me.side, me.played, sheet, status, me.modifiers, remembered)


def dressed(me: Fighter, hurt: int, spared: int) -> Fighter:
    """With consequences that give it this penalty."""
    kept = None if me.status.kept_penalty is None else hurt - spared
    return me._replace(sheet=me.sheet._replace(health=_HURT[hurt]), status=me.status._replace(kept_penalty=kept))


def in_a_blow(me: Fighter) -> Fighter:
    """Without what no single blow or test reads, so that more fighters are alike."""
    status = me.status._replace(
        **_UNREAD_BY_A_BLOW,
        defences=min(1, me.status.defences),
        boons=frozen(me.status.boons),
    )
    sheet = me.sheet._replace(ps=1) if me.sheet.ps > 1 else me.sheet
    return me._replace(sheet=sheet, status=status, modifiers=frozen(me.modifiers))


def opposite(me: Fighter) -> Fighter:
    """As its foe's arena has it."""
    status = me.status
    seen = status._replace(
        held_by=status.held_by and ME, aim_at=status.aim_at and (ME if status.aim_at == FOE else GONE)
    )
    return me._replace(id=FOE, status=seen)


def key_of(me: Fighter) -> tuple[Any, ...]:
    return me.sheet, me.status, me.modifiers, me.remembered.get("attack")
