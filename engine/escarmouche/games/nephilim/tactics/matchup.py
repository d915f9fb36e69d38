"""One fighter's moves against another: the tracker stages each attack, and the blow's own odds weigh it."""

from typing import TYPE_CHECKING, Any, NamedTuple

from ....core.branches import branches
from ....core.table import Table
from ....interface.round import Acting
from ....interface.tactics import Move, Weights
from .. import blow
from ..blow import Impact
from ..engagement import Engagement
from ..model import Scenario
from ..odds import Blows
from ..round import ROUND, attacks, gear, strike
from ..round.attacks import AttackerEvent, TargetEvent
from ..round.harm import Harm
from ..round.records import Fighter
from .stance import ME, Token, dressed, opposite, scratch

if TYPE_CHECKING:
    from .fighter import Duellist


class Plan:
    """An attack as its fighter means it, whoever meets it."""

    __slots__ = ("me", "params", "s")

    def __init__(self, me: Fighter, params: strike.Strike, s: Scenario) -> None:
        self.me, self.params, self.s = me, params, s


class Staged:
    """A plan against one defence."""

    __slots__ = ("blows", "moves", "plan", "poisons", "weapon")

    def __init__(self, plan: Plan, s: Scenario, target: Fighter) -> None:
        self.plan, self.blows = plan, Blows(Engagement(s))
        self.weapon = plan.params.weapon or gear.in_hand(plan.me)
        self.poisons = attacks.venoms(plan.me, self.weapon, target)
        self.moves: dict[tuple[Any, ...], Move] = {}


class Going(NamedTuple):
    """How far a series has gone."""

    staged: Staged
    nth: int = 0
    drained: tuple[int, int] = (0, 0)
    paid: bool = False


class Striking(NamedTuple):
    """The view of a fighter who strikes a blow: the first of a `Plan`, or the next of a series."""

    what: Plan | Going
    penalty: int


class Doing(NamedTuple):
    """The view of one who does anything else."""

    who: Token
    penalty: int
    spared: int


class Guarding(NamedTuple):
    """The view of a target."""

    who: Token
    penalty: int
    spared: int
    defences: int


class Struck(NamedTuple):
    """An event for the attacker. `opens` is the plan whose first blow this is."""

    event: AttackerEvent
    opens: Plan | None
    going: Going | None


class DefenderEvent(NamedTuple):
    """An event for the target. After its `last` blow of the round, how many defences it made no longer matters."""

    event: TargetEvent
    last: bool


class Matchup:
    def __init__(self, actor: "Duellist", target: "Duellist") -> None:
        self.actor, self.target = actor, target
        self._staged: dict[tuple[Plan, Token], Staged] = {}

    def moves(self, view: Striking | Doing, guard: Guarding) -> Weights[Move]:
        if not gear.in_fight(guard.who.me):
            return {Move(): 1}
        if isinstance(view, Doing):
            return self._deed(view, guard)
        going = view.what if isinstance(view.what, Going) else Going(self._stage(view.what, guard.who))
        staged = going.staged
        blows, found = staged.blows, dict[Move, float]()
        # The staged target had made one defence or none: the habit may count earlier ones too.
        earlier = guard.defences + guard.who.me.sheet.defence.previous_defences
        for number, weight in blows.impacts(going.nth, (view.penalty, guard.penalty), earlier, going.drained):
            key = (number, *going[1:])
            move = staged.moves.get(key) or staged.moves.setdefault(key, self._move(going, blows.known[number]))
            found[move] = found.get(move, 0) + weight
        return found

    def _stage(self, plan: Plan, guard: Token) -> Staged:
        staged = self._staged.get((plan, guard))
        if staged is None:
            target = opposite(guard.me)
            s = strike.scenario(Acting(scratch(self.actor.scene, plan.me, target), plan.me, plan.params))
            staged = self._staged[plan, guard] = Staged(plan, s, target)
        return staged

    def _move(self, going: Going, struck: Impact) -> Move:
        staged, nth, drained, paid = going
        e = staged.blows.e
        met = attacks.target_event(e, struck, staged.poisons, paid)
        event = attacks.attacker_event(e, struck, staged.poisons, staged.weapon)
        last = nth + 1 == e.blows or blow.ends_series(e, struck)
        then = Going(staged, nth + 1, (drained[0] + met.worn, drained[1] + event.worn), paid or met.pays)
        return Move(
            Struck(event, None if nth else staged.plan, None if last else then),
            DefenderEvent(met, last and self.target.lone) if any(met) or (last and nth) else None,
            (Harm(struck.wound, e.weapon.non_lethal),) if struck.wound and any(struck.wound) else None,
            (Harm(struck.riposte, e.reverse.weapon.non_lethal),) if struck.riposte and any(struck.riposte) else None,
            not last,
        )

    def _deed(self, view: Doing, guard: Guarding) -> Weights[Move]:
        """Played by the tracker itself. It may read the fighter opposite, as a struggle does, but changes only its own."""
        actor, who = self.actor, view.who
        known = who.known.get("deed")
        if known:
            return known  # type: ignore[no-any-return]
        wish = actor.wish(who)
        me, foe = dressed(who.me, *view[1:]), opposite(dressed(guard.who.me, guard.penalty, guard.spared))
        drew = False

        def run(table: Table) -> Move:
            nonlocal drew
            arena = scratch(actor.scene, me, foe, table)
            ROUND.action(wish.action).run(Acting(arena, me, wish.params))
            drew = drew or table.picked
            return Move(actor.token(arena[ME], who.action))

        found = branches(run)
        if not drew:
            who.known["deed"] = found
        return found
