"""A tracker's fighter, taken apart for a cache. No rule is here.

Wounds are kept out of the fighter: the body has them, and the stance only their penalty. So each of the tracker's
transitions is run once for all the bodies that a fighter may have.
"""

from typing import Any, NamedTuple

from ....core.table import Table, source
from ....interface.arena import Arena as AnyArena
from ....interface.arena import Scene
from ....interface.timed import frozen
from ..monitor import Monitor
from ..round import ROUND, attacks
from ..round.records import Arena, Fighter, Sheet, Status

ME, FOE = "f1", "f2"
"""Its own id in every scratch arena, and that of the fighter opposite."""
NOW = 1
"""The round of every scratch arena. A hindrance dates from it, or from before."""

STAND_IN = Fighter(FOE, "", False, Sheet(), Status())
_NO_DICE = Table(source(0))


class Token:
    """An unhurt fighter, which is slow to hash, and what has been worked out about it.

    `action` is that of its tactic, until the round ends.
    """

    __slots__ = ("action", "known", "me")

    def __init__(self, me: Fighter, action: str | None) -> None:
        self.me, self.action = me, action
        self.known: dict[Any, Any] = {}


class Stance(NamedTuple):
    who: Token
    penalty: int


OUT = Stance(Token(STAND_IN._replace(id=ME, status=Status(fled=True)), None), 0)
"""Of all who have fallen."""
FLED = OUT._replace(penalty=1)
"""Of all who have fled. No wound gives that penalty."""


def scratch(scene: Scene, me: Fighter, foe: Fighter = STAND_IN) -> Arena:
    return AnyArena(ROUND.rank, scene, {ME: me, FOE: foe}, _NO_DICE)


def unhurt(me: Fighter) -> Fighter:
    return me._replace(id=ME, sheet=me.sheet._replace(monitor=Monitor()))


def dated(me: Fighter, now: int | None) -> Fighter:
    """With its hindrances as a scratch arena has them. `now` is the round under way, if any."""
    if not me.status.hindrances:
        return me
    hindrances = [
        each._replace(source=each.source and FOE, since=NOW if each.since == now else 0)
        for each in me.status.hindrances
    ]
    return me._replace(status=me.status._replace(hindrances=tuple(hindrances)))


def settled(me: Fighter) -> Fighter:
    """Its last attack is remembered only for what it says of the next."""
    return me._replace(remembered={"attack": attacks.intended(me)})


def in_a_blow(me: Fighter) -> Fighter:
    """Without what no single blow reads, so that more fighters are alike."""
    status = me.status._replace(acted=False, first=False, wear=())
    return me._replace(status=status, modifiers=frozen(me.modifiers), remembered={})


def opposite(me: Fighter) -> Fighter:
    """As its foe's arena has it."""
    hindrances = tuple([each._replace(source=each.source and ME) for each in me.status.hindrances])
    return me._replace(id=FOE, status=me.status._replace(hindrances=hindrances))
