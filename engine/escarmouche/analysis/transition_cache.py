"""A fighter's rules as look-up tables, which fill in as simulated fights need them."""

from bisect import bisect
from collections.abc import Callable
from itertools import accumulate, islice
from typing import Any

from ..interface.tactics import Fighter, Moves, Weights
from .chain import chances

Lottery = tuple[list[float], list[Any]]


def lottery(weights: Weights[Any]) -> Lottery:
    """Thresholds and outcomes, for `outcomes[bisect(thresholds, random())]`."""
    listed = chances(weights)
    return list(accumulate([chance for _, chance in listed[:-1]])), [outcome for outcome, _ in listed]


class Token:
    """Stands for a value that is slow to hash. An attacker's `tables` are by the target's token."""

    __slots__ = ("tables", "value")

    def __init__(self, value: Any) -> None:
        self.value = value
        self.tables: dict[Token, Lottery] = {}


class State:
    __slots__ = (
        "body",
        "braced",
        "guard",
        "next",
        "parted",
        "rank",
        "reserve",
        "rested",
        "routed",
        "stance",
        "up",
        "view",
    )

    def __init__(self, stance: "Stance", body: Any, reserve: float) -> None:
        self.stance, self.body, self.reserve = stance, body, reserve
        self.up, self.view, self.guard, self.rank = stance.up, stance.view, stance.guard, stance.rank
        self.next: dict[Token, State] = {}
        self.rested: State | None = None
        self.braced: State | None = None
        self.parted: State | None = None
        self.routed: State | None = None


class Stance:
    __slots__ = ("fled", "follows", "guard", "rank", "rests", "states", "up", "value", "view")

    def __init__(self, kind: "Kind", value: Any) -> None:
        fighter = kind.fighter
        self.value, self.up = value, fighter.standing(value)
        self.fled = not self.up and fighter.fled(value)
        view = fighter.attacking(value)
        self.view = None if view is None else kind.token("view", view)
        self.guard = kind.token("guard", fighter.defending(value))
        self.rank = kind.token("rank", self.up, *fighter.initiative(value).items())
        self.rests: Lottery | None = None
        self.follows: dict[Token, Stance] = {}
        self.states: dict[Any, State] = {}


class Kind:
    """A fighter, or several alike, with every state met so far."""

    def __init__(self, fighter: Fighter[Any, Any], present: bool = True) -> None:
        self.fighter, self._present = fighter, present
        self._renew()

    def forget(self) -> None:
        self.fighter.forget()
        self._renew()

    def _renew(self) -> None:
        self.kept = 0
        self._moves: dict[Kind, Moves] = {}
        self._tokens: dict[Any, Token] = {}
        self._stances: dict[Any, Stance] = {}
        self._reserves: dict[Any, float] = {}
        self._lotteries: dict[Any, Lottery] = {}
        self.start = self.state(*self.fighter.start)
        self.start.up = self.start.up and self._present

    def state(self, stance: Any, body: Any) -> State:
        return self._state(self._stance(stance), body)

    def placed(self, state: State, allies: int) -> Lottery:
        key = (state.rank, allies)
        return self._lotteries.get(key) or self._lotteries.setdefault(
            key, lottery(self.fighter.placed(state.stance.value, allies))
        )

    def part(self, state: State) -> State:
        state.parted = self.state(self.fighter.parted(state.stance.value), state.body)
        return state.parted

    def rout(self, state: State) -> State:
        state.routed = self.state(self.fighter.routed(state.stance.value), state.body)
        return state.routed

    def token(self, *value: Any) -> Token:
        return self._tokens.get(value) or self._tokens.setdefault(value, Token(value[1:]))

    def table(self, view: Token, foe: "Kind", guard: Token) -> Lottery:
        if foe not in self._moves:
            self._moves[foe] = self.fighter.against(foe.fighter)
        thresholds, moves = lottery(self._moves[foe](view.value[0], guard.value[0]))
        self.kept += 1
        table = view.tables[guard] = (
            thresholds,
            [
                (self._effect(event, backlash), foe._effect(their_event, harm), again, backlash is not None)
                for event, their_event, harm, backlash, again in moves
            ],
        )
        return table

    def undergo(self, state: State, effect: Token, random: Callable[[], float]) -> State:
        """The state after an effect, noted in `next` unless it is left to chance."""
        event, harm = effect.value
        stance = state.stance
        if event is not None:
            followed = stance.follows.get(effect)
            stance = followed or stance.follows.setdefault(
                effect, self._stance(self.fighter.follow(stance.value, event))
            )
        after, sure = self._harmed(stance, state.body, harm, random)
        if sure:
            state.next[effect] = after
        return after

    def rest(self, state: State, random: Callable[[], float]) -> State:
        stance = state.stance
        if stance.rests is None:
            thresholds, rests = lottery(self.fighter.rest(stance.value))
            stance.rests = thresholds, [(self._stance(rested), harm) for rested, harm in rests]
        thresholds, rests = stance.rests
        rested, harm = rests[bisect(thresholds, random()) if thresholds else 0]
        after, sure = self._harmed(rested, state.body, harm, random)
        if sure and not thresholds:
            state.rested = after
        return after

    def brace(self, state: State) -> State:
        state.braced = self.state(self.fighter.brace(state.stance.value), state.body)
        return state.braced

    def _effect(self, event: Any, harm: Any) -> Token | None:
        return None if event is None and harm is None else self.token(type(event), event, harm)

    def _harmed(self, stance: Stance, body: Any, harm: Any, random: Callable[[], float]) -> tuple[State, bool]:
        if harm is None:
            return self._state(stance, body), True
        drawn = self._lotteries.get((stance, body, harm))
        if drawn is None:
            weights = self.fighter.suffer(stance.value, body, harm)
            if len(weights) == 1:
                [(after, hurt)] = weights
                return self._state(self._stance(after), hurt), True
            self.kept += 1
            drawn = self._lotteries[stance, body, harm] = lottery(weights)
        after, hurt = drawn[1][bisect(drawn[0], random())]
        return self._state(self._stance(after), hurt), False

    def _stance(self, value: Any) -> Stance:
        return self._stances.get(value) or self._stances.setdefault(value, Stance(self, value))

    def _state(self, stance: Stance, body: Any) -> State:
        state = stance.states.get(body)
        if state is None:
            reserve = self._reserves.get(body)
            if reserve is None:
                reserve = self._reserves[body] = self.fighter.reserve(body)
            self.kept += 1
            state = stance.states[body] = State(stance, body, reserve)
        return state


def may_harm(actor: Kind, target: Kind, first: tuple[State, State], most: int) -> bool:
    """Whether one's turns, round after round, can lead to either being hurt. It looks at `most` pairs of states."""
    met, middle = [first], lambda: 0.5
    for me, foe in islice(met, most):
        moves = (me.view.tables.get(foe.guard) or actor.table(me.view, target, foe.guard))[1] if me.view else []
        for mine, theirs, again, _ in moves or [(None, None, False, False)]:
            own = actor.undergo(me, mine, middle) if mine else me
            other = target.undergo(foe, theirs, middle) if theirs else foe
            if not (own.up and other.up) or own.reserve < me.reserve or other.reserve < foe.reserve:
                return True
            after = (own, other) if again else (actor.rest(own, middle), target.rest(other, middle))
            if after not in met:
                met.append(after)
    return False
