"""How a game's round plays a tactic: `games/<id>/round/plans.py` exposes `PLANS`, an instance of a subclass of `Plans`.

It holds no rule. It turns what a scenario says, in the calculator's words, into the tracker's habits and orders.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from ..core.fields import Json
from ..core.table import Option
from ..core.text import T, Text
from .arena import Arena, Fighter
from .round import Acting, Order, Round
from .turns import first_draft

S = TypeVar("S")
F = TypeVar("F")

AIM = Option("aim", T("Viser", "Aim"))
RELOAD = Option("reload", T("Recharger", "Reload"))
FLEE = Option("flee", T("Fuir", "Flee"))
PASS = Option("pass", T("Passer", "Pass"))


class Tactic(NamedTuple):
    """What a fighter means to do. It was legal once: a part that does not suit the moment gives way."""

    attack: Any
    defence: Any
    situation: tuple[str, ...] = ()
    action: str | None = None
    """One of `Plans.deeds`, in place of the attack for as long as it is open."""
    first: bool = False


class Plans(ABC, Generic[S, F]):
    rules: Round[S, F]

    deeds: Sequence[Option]
    """What a turn may be besides an attack. Each ends the turn, or is closed once done."""
    idle: frozenset[str] = frozenset()
    """The actions that only put a turn off."""
    firsts: Sequence[str] = ()
    """The actions that pay to act first."""
    shared: frozenset[str] = frozenset()
    """The situations and the keys of `attack` that hold for both sides, such as darkness and the distance."""
    fleeting: frozenset[str] = frozenset()
    """The situations that last one round."""
    one_blow: frozenset[str] = frozenset()
    """The paths, such as "defence.previous_defences", that describe one attack and are no part of a tactic."""
    own_dice: frozenset[str] = frozenset()
    """The dice and decisions that are their owner's even in the middle of another's action."""
    hands: Mapping[str, Mapping[str, Any]] = {}
    """For a key of the sheet that holds a weapon, the status of someone who has just been given another."""
    tie_break: Text | None = None
    """What puts one of two equal initiatives first."""

    @abstractmethod
    def order(self, arena: Arena[S, F], me: Fighter[S, F], foe: Fighter[S, F], tactic: Tactic, theirs: Tactic) -> Order:
        """The acting fighter's legal order. What the tactic cannot give is as `Round.automatic` has it."""

    @abstractmethod
    def strike(self, arena: Arena[S, F], s: Any, attacker: str, targets: Sequence[str]) -> None:
        """Play a calculator's scenario as it is, and write on the fighters what the tracker would. No turn is spent."""

    def school(self, me: Fighter[S, F], tactic: Tactic) -> Fighter[S, F]:
        """The fighter with the tactic as its habits."""
        return me

    def declare(self, arena: Arena[S, F], me: Fighter[S, F], foe: Fighter[S, F], tactic: Tactic) -> None:
        """What a tactic sets before anyone acts, such as surprise."""
        return

    def forbids_defence(self, s: Any) -> bool:
        """Whether the attacker of a calculator's scenario cannot defend in the round of that attack."""
        return False

    def priority(self, arena: Arena[S, F], me: Fighter[S, F]) -> Text | None:
        """What ranks it this round, when that is not its initiative."""
        return None

    def reported(self, combatant: Json, options: Any) -> Json:
        """A calculator's combatant, as `resolve` gives its `defender`."""
        return combatant

    def deed(self, acting: Acting, key: str) -> Order | Text:
        """The order for one of `deeds`, or why it is closed."""
        return self.opened(acting, key)

    def closed(self, acting: Acting, key: str) -> Text | None:
        """Why one of `deeds` cannot be done, as the fighter stands before the round."""
        found = self.deed(acting, key)
        return found if isinstance(found, Text) else None

    def opened(self, acting: Acting, key: str) -> Order | Text:
        """An action with the parameters that its form starts from, or why it is closed."""
        action = self.rules.action(key)
        if action.shown and not action.shown(acting):
            return T("sans objet ici", "does not apply here")
        reason = action.unless(acting) if action.unless else None
        return reason or Order(key, action.params.parse(first_draft(action, acting), ""))

    def chosen(self, acting: Acting, tactic: Tactic) -> Order | None:
        """The order for the tactic's `action`, while that is open."""
        found = self.deed(acting, tactic.action) if tactic.action else None
        return found if isinstance(found, Order) else None
