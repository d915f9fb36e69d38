"""What the analyses ask of a game: `games/<id>/tactics` exposes `TACTICS`, a `Tactics`.

Advice and comparisons need only the game's `odds`, and the list of what a player may choose. Duels and simulations
are played by the tracker. A game may speed them up with a `Fighter`: a cache of `round/` for one automatic combatant,
which holds no rule of its own. Each of its methods must be pure, and each value that it returns must be hashable.

A fighter's state has two parts.

- The **stance** holds what dice and turns depend on: wound penalties, actions and reactions left, ammunition, whether
  the fighter is out. It may change back and forth. Keep it small: every distinct stance costs time.
- The **body** holds the wounds. Only a **harm** changes it, and always for the worse.

A round runs thus: fighters are ordered by `initiative`; each one who is `standing` and `attacking`
draws a `Move` against a foe; then each one `rest`s. The fight ends as soon as a side has nobody standing.
A move first hands each of its two fighters an event to `follow`, then a harm to `suffer`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from ..core.text import Text
from .game import Odds
from .plans import Tactic

S = TypeVar("S")
K = TypeVar("K", bound=Hashable)
B = TypeVar("B", bound=Hashable)
V = TypeVar("V")

Weights = Mapping[V, float]
"""Outcomes and their relative weights, on any scale. Weights of 0 are ignored."""

ROUTED = "routed"
"""In place of a tactic's action, for as long as a round: play `Sense.flight`."""


class Move(NamedTuple):
    """One outcome of one blow, or of an action that strikes nobody. None means that nothing happens."""

    actor: Any = None
    """An event for the actor to `follow`, such as an action or a cartridge spent."""
    target: Any = None
    """An event for the target to `follow`, such as a reaction spent."""
    harm: Any = None
    """For the target to `suffer`. It must be None for a blow that leaves the body as it was."""
    backlash: Any = None
    """A harm for the actor: a riposte, a lost melee, a fumble."""
    again: bool = False
    """The actor draws another move at once, against the same target, unless this one has felled either of them."""


Moves = Callable[[Any, Any], Weights[Move]]
"""From the actor's `attacking` and the target's `defending`, to what may happen."""


class Fighter(ABC, Generic[K, B]):
    """`K` is the stance and `B` the body. Only the abstract methods are required."""

    start: tuple[K, B]
    solvable = True
    """False if one of its harms may leave a body as it was: its duels are then sampled."""

    @abstractmethod
    def against(self, target: Any) -> Moves:
        """This fighter's moves against the `Fighter` `target`."""

    @abstractmethod
    def suffer(self, stance: K, body: B, harm: Any) -> Weights[tuple[K, B]]:
        """The state after a harm. Either the fighter is no longer `standing`, or its `reserve` is strictly lower."""

    @abstractmethod
    def reserve(self, body: B) -> float:
        """Roughly how much more damage the body can take. It orders a duel's states, and tells the weakest target."""

    @abstractmethod
    def standing(self, stance: K) -> bool:
        """False once out of the fight, for good: felled, unconscious or fled."""

    @abstractmethod
    def initiative(self, stance: K) -> Weights[Any]:
        """The fighter's rank in the round, the highest first: numbers, or tuples that also break ties."""

    def placed(self, stance: K, allies: int) -> Weights[Any]:
        """Its `initiative` when so many of its side are standing, itself included."""
        return self.initiative(stance)

    def parted(self, stance: K) -> K:
        """The stance once the foe opposite is out, or is left for another."""
        return stance

    @abstractmethod
    def routed(self, stance: K) -> K:
        """The stance of one who means to spend this turn getting away: its action is then `ROUTED`."""

    @abstractmethod
    def fled(self, stance: K) -> bool:
        """Whether one who is not `standing` has left on its feet."""

    def wounds(self, harm: Any) -> bool:
        """Whether a harm is damage."""
        return True

    @abstractmethod
    def enter(self, me: Any, target: str | None) -> tuple[K, B]:
        """The state of its `arena.Fighter`, which the tracker has played for a while."""

    def forget(self) -> None:
        """Drop what it has kept, and renew `start`."""
        return

    def attacking(self, stance: K) -> Hashable | None:
        """As little of the stance as its own move depends on. None skips the turn, as when no action is left."""
        return (stance,)

    def defending(self, stance: K) -> Hashable:
        """As little of the stance as a move against it depends on."""
        return stance

    def follow(self, stance: K, event: Any) -> K:
        """The stance after an event. By default, an event is simply the new stance."""
        after: K = event
        return after

    def brace(self, stance: K) -> K:
        """The stance of a fighter who is about to act together with others, before any of them strikes."""
        return stance

    def rest(self, stance: K) -> Weights[tuple[K, Any]]:
        """The end of a round: the stance for the next one, and a harm (bleeding, a hold) or None."""
        return {(stance, None): 1}


class Entry(NamedTuple):
    """What a `Fighter` is made from."""

    carried: Any
    """Its `arena.Fighter`."""
    scene: Any
    foes: int = 1
    """With a single foe, a game may forget sooner what only a second attacker would meet."""
    target: str | None = None
    """The id of the foe opposite."""
    tactic: Tactic | None = None
    """In a duel, what its habits do not say: its circumstances, and the first round's action."""


class TacticalChoice(NamedTuple, Generic[S]):
    """A key of `attack` or of `defence` that the player chooses, as opposed to a circumstance such as the distance.

    Advice tries every legal combination of a game's levers. List them so that each depends only on those before it,
    and put first the one, such as the manoeuvre, that decides which defences exist.
    """

    key: str
    values: Callable[[S, Any], Iterable[Any]] | None = None
    """The values to try, given the scenario as chosen so far and the value that the user declared. By default, all
    that the field's description allows: the rows of a choice, both values of a flag, the range of a number."""


class Price(NamedTuple):
    """What a choice costs beyond its odds, in plain words: "no defence this round"."""

    id: str
    label: Text
    rounds: int = 0
    """Rounds of preparation, such as aiming. Advice ranks attacks by what they achieve per round."""
    undefended: bool = False
    """The attacker cannot defend meanwhile: in the rounds of preparation if there are any, else in this one."""
    amount: int = 1
    """Orders two prices of the same `id`, such as cartridges spent."""
    gives_up: bool = False
    """It leaves the fight, so advice lists it last."""
    takes_action: bool = False
    """A defence that is not open to someone who attacks in the same round."""


class Tactics(NamedTuple, Generic[S]):
    """`S`, its `attack` and its `defence` must be named tuples. Every field but the first three is optional."""

    attack: Sequence[TacticalChoice[S]]
    defence: Sequence[TacticalChoice[S]]
    fighter: Callable[[Entry], Fighter[Any, Any]] | None
    """None leaves everything to the tracker, and needs `reserve`."""

    attack_prices: Callable[[S, S], Sequence[Price]] = lambda declared, s: ()
    """The price of the attack of `s`. `declared` is the user's own scenario, in which some aiming may be done."""
    defence_prices: Callable[[S], Sequence[Price]] = lambda s: ()
    backlash: Callable[[Odds], int] = lambda odds: 0
    """The weight, out of `odds.total`, of the attacker being hurt by their own action."""
    shortlist: Callable[[str, Sequence[S]], Sequence[S]] = lambda action, options: options
    """Among scenarios that differ by their "attack" or their "defence", those worth trying as a best reply or as a
    duel's tactic. It saves time: leave out what is plainly no better than another, and what gives up the fight."""
    effects: Sequence[str] = ("situation",)
    """The paths of the lists of ids whose entries advice values one by one."""
    reserve: Callable[[Entry], float] | None = None
    """As `Fighter.reserve`."""
    can_hold: Callable[[Any], bool] = lambda arena: True
    """Whether `fighter` can take over from an `Arena`, whose acting fighter, if any, is the first in rank. Until it can,
    the tracker plays."""
    initiative_once: bool = False
    """The order is drawn when the fight begins, not at each round."""
    ties: Literal["together", "random"] = "random"
    """Equal ranks act together (each is `brace`d, and acts even if felled meanwhile), or by lots that hold
    for the whole fight; a fight that has started keeps the tracker's order instead."""
    exact: Callable[[Sequence[S]], bool] = lambda scenarios: True
    """False when the duel of these two attacks has far too many states, so that it is simulated without trying."""

    def holds(self, rules: Any, arena: Any) -> bool:
        """`can_hold`, unless an effect deals damage each round: only the tracker plays that."""
        return not any(each.what.each_round for me in arena for each in rules.borne(me)) and self.can_hold(arena)

    def reserve_of(self, entry: Entry) -> float:
        if self.fighter:
            cache = self.fighter(entry)
            return cache.reserve(cache.start[1])
        assert self.reserve
        return self.reserve(entry)
