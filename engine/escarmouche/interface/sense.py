"""What sensible play asks of a game: `games/<id>/tactics/sense.py` exposes `SENSE`, an instance of a subclass of `Sense`.

It holds no rule and makes no choice. It says what there is to choose from, and words a choice as the round's order.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from .arena import Arena, Fighter
from .round import Acting, Order

S = TypeVar("S")
F = TypeVar("F")


class Magic(NamedTuple):
    """A known spell. `spell` is the game's own name for it."""

    spell: Any
    turns: int
    """Those that one try takes."""
    chance: float
    caster: Fighter[Any, Any]
    """Once it has worked."""
    rounds: int | None = None
    """How long that lasts."""
    damage: float = 0
    """To the foe."""
    victim: Fighter[Any, Any] | None = None
    """The foe once it has worked, if it is a curse."""


class Sense(ABC, Generic[S, F]):
    """A `hand` is the game's id of a carried weapon."""

    attack: Sequence[str]
    defence: Sequence[str]
    """The keys of a sheet that hold each habit."""
    usual_prices: Sequence[str] = ()
    """The ids of those that any defence has."""
    free_hands = False
    """Each attack may be made with any weapon, at no cost."""
    beyond_habits = False
    """A sheet cannot say all of an attack, so a chosen one is played by `Plans.order`. No cache holds that."""

    @abstractmethod
    def stated(self, sheet: S) -> tuple[bool, bool]:
        """Whether it says how to attack, and how to defend."""

    def steady(self, sheet: S) -> S:
        """Without the points that it spends, so that its choices outlast them."""
        return sheet

    def pace(self, s: Any) -> float:
        """The share of turns on which a scenario's attack can be made, reloading counted. 0 if it is no ordinary one."""
        return 1

    def spending(self, sheet: S) -> S:
        """With habits that spend its points for as long as they last."""
        return sheet

    def hand(self, me: Fighter[S, F]) -> str | None:
        """None for the one that it starts with."""
        return None

    @abstractmethod
    def hands(self, sheet: S) -> Iterable[str]:
        """Its weapons, the one that it starts with first."""

    @abstractmethod
    def holding(self, me: Fighter[S, F], hand: str) -> Fighter[S, F]:
        """As it would be with that weapon ready."""

    def draw(self, acting: Acting, hand: str) -> Order | None:
        """None if it has that weapon in hand, or cannot take it now."""
        return None

    def spells(self, arena: Arena[S, F], me: Fighter[S, F], foe: Fighter[S, F]) -> Iterable[Magic]:
        """Those that help their caster, or wound or curse a foe, and are no attack. The arena is left as it is."""
        return ()

    def lasts(self, me: Fighter[S, F], spell: Any) -> float:
        """The rounds for which it still bears one of its `spells`."""
        return 0

    def cast(self, acting: Acting, spell: Any, foe: Fighter[S, F]) -> Order | None:
        """None if it cannot begin that now."""
        return None

    @abstractmethod
    def flight(self, acting: Acting, foe: Fighter[S, F]) -> Order | None:
        """A try at getting away from that foe. None if something else must be done first."""

    @abstractmethod
    def fled(self, me: Fighter[S, F]) -> bool:
        """Whether it has left the fight on its feet."""

    def nerve(self, sheet: S, options: Any, reserve: float) -> float:
        """The reserve at which it is badly hurt, given the one that it has unhurt."""
        return reserve / 2

    def maimed(self, me: Fighter[S, F]) -> bool:
        """Badly hurt whatever its reserve. Only a game with no cache may say so."""
        return False
