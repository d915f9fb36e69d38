"""A game's round: `games/<id>/round` exposes `ROUND`, an instance of a subclass of `Round`.

The game owns its turn order, action budget and health. The engine owns the rest: ids, sides, copies, played or
automatic fighters, remembered choices, named modifiers, the clock, joining and leaving, edits, overruling, undo, the
log and the saved format. After each command it does this:

    if the turn is over (`arena.end_turn()` was called, or the acting fighter has no `rank` any more):
        if nobody has a rank: `end_round`, `elapse`, then `begin_round` of the next
        the lowest rank acts, ties in joining order unless ordered by hand: `begin_turn`

So no pointer can jump: a fighter has a rank until its own status says that it is done. Several passes in a round are
ranks that start with the pass; an interruption is a low rank followed by `end_turn()`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from ..core.fields import Field, Json
from ..core.groups import Group
from ..core.table import Die
from ..core.text import T, Text, say
from .arena import Arena, Fighter, Rank, Scene
from .cards import Card, Gauge
from .effects import Effect
from .game import Game
from .importing import Importing
from .timed import Timed, timed_group

S = TypeVar("S")
F = TypeVar("F")
P = TypeVar("P")

MAX_FIGHTERS = 500
_PARAMETERS = T("Paramètres", "Parameters")


class Acting(NamedTuple):
    """Who does an action, and where: the argument of an action's callbacks, and the context of its fields."""

    arena: Arena[Any, Any]
    me: Any = None
    """The actor's `Fighter` as the action begins; None for an action of the whole fight."""
    params: Any = None


class Nothing(NamedTuple):
    """The record of a group with no field."""


def parameters(
    make: Callable[..., P], fields: Sequence[Field[Any]], verify: Callable[[Any, str], None] | None = None
) -> Group[P]:
    """An action's parameters. The context of `fields` and `verify` is an `Acting` whose `params` are those being read."""
    return Group("params", _PARAMETERS, make, fields, scope=_reading, verify=verify)


def effect_parameters(row: Callable[..., P], fields: Sequence[Field[Any]]) -> Group[Timed[P]]:
    """Likewise, for an action that gives a timed effect."""
    return timed_group("params", _PARAMETERS, row, fields, scope=_reading)


def _reading(acting: Acting, params: Any) -> Acting:
    return acting._replace(params=params)


NO_FIELDS = parameters(Nothing, ())


class Shortcut(NamedTuple):
    """A button of its own for one use of an action, such as a known spell. It opens the form on these parameters."""

    label: Text
    params: Any
    hint: Text | None = None
    rare: bool = False
    """It is in the menu of the other actions."""


class Action(NamedTuple):
    """Something to do in a fight.

    These ids are the engine's: join, leave, edit, modifier, lift, turn, start, advance, settings, note, auto, extras,
    hurt, affect, ahead, counter, remind, forget, next_round. Its `delay` and its `free_round` are for a game that has
    no `delay` and no `surprise` of its own.
    """

    id: str
    label: Text
    run: Callable[[Acting], None]
    """Written straight through against `arena.table`; it ends with `arena.tell(…)`, and spends the actor's budget."""
    params: Group[Any] = NO_FIELDS
    by: Literal["turn", "fighter", "fight"] = "turn"
    """The acting fighter; any fighter, at any time; or nobody."""
    unless: Callable[[Acting], Text | None] | None = None
    """Why it is not open now. The page shows it greyed, with this reason."""
    shown: Callable[[Acting], bool] | None = None
    """False when it is irrelevant, like reloading a sword: it is neither listed nor accepted."""
    primary: bool | Callable[[Acting], bool] = False
    """One of the few that stay in view."""
    hint: Text | Callable[[Acting], Text | None] | None = None
    """In the action's form, `params` are those being drafted; in a list of actions they are None."""
    draft: Callable[[Acting], Any] | None = None
    """The parameters that its form starts from; by default the remembered ones. What is not legal is set aside."""
    remembers: bool = False
    """Keep its parameters in the actor's `remembered`."""
    scenario: Callable[[Acting], Any] | None = None
    """For an attack, the calculator's parsed scenario that it amounts to: it gives the odds and the advice."""
    playable: Callable[[Acting], None] = lambda acting: None
    """Refuses parameters that `run` would, where the form must still show them as they are."""
    shortcuts: Callable[[Acting], Sequence[Shortcut]] = lambda acting: ()
    verb: Callable[[Acting], Text | None] = lambda acting: None
    """What sending its form does, for the button."""
    listed: bool = True
    """False for one that has a screen of its own."""


class Order(NamedTuple):
    """An action's id with its parsed parameters."""

    action: str
    params: Any = Nothing()


class Round(ABC, Generic[S, F]):
    """`S` is a parsed sheet and `F` a parsed status: NamedTuples, the sheet with a `name`.

    What the rules write is saved by `dump` and read back by `parse`, so it must stay within its fields' ranges.
    """

    game: Game[Any]
    version = 1
    """Of the saved sheet, status, options, state and parameters. Raise it only along with `migrate`."""
    seconds: int
    """The usual length of a round: see `length`."""
    simultaneous = False
    """Whether equal ranks act at the same time, which the view then says."""

    sheet: Group[S]
    """What a roster stores and a spreadsheet row fills. It is its own context."""
    wounds: Sequence[str]
    """The sheet's keys that a roster drops to store a fighter unhurt."""
    importing: Importing = Importing()
    """What a spreadsheet's row or a Foundry actor needs beyond the sheet's own field descriptions."""
    status: Group[F]
    """What only this fight knows of a fighter. Its context is an `Acting`; its rules are checked only on an edit, so
    the game must bear an id that no longer exists."""
    options: Group[Any]
    """The calculator's table options and the round's own. It is its own context."""
    state: Group[Any] = NO_FIELDS
    """What the game keeps about the whole fight. Its context is an `Acting` with no actor."""

    actions: Sequence[Action]
    dice: Sequence[Die]
    """Every key that an action or a hook rolls, each with its widest range."""
    decisions: Sequence[str]

    penalty = -2
    """The usual penalty, in the game's own units, which a button offers."""
    putting_off = frozenset({"delay", "wait"})
    """The actions that move a fighter's turn without playing it."""
    fleeting: frozenset[str] = frozenset()
    """The paths of parameters that are circumstances, beside the situation and the typed modifiers."""
    transient: frozenset[str] = frozenset()
    """The keys of a status that end with the fight: a place in the order, a round's budget, a stance towards someone."""

    @abstractmethod
    def rank(self, scene: Scene, fighter: Fighter[S, F]) -> Rank | None:
        """The place of its next turn in this round, lowest first; None when it has none left."""

    @abstractmethod
    def in_fight(self, fighter: Fighter[S, F]) -> bool:
        """Whether it still counts for its side."""

    @abstractmethod
    def card(self, arena: Arena[S, F], fighter: Fighter[S, F]) -> Card:
        """It is drawn again when the fighter, the round, the clock, the options, the state or any name changes."""

    @abstractmethod
    def automatic(self, arena: Arena[S, F], fighter: Fighter[S, F], target: Fighter[S, F] | None) -> Order:
        """A sensible, legal action for the acting fighter, against `target` if there is an enemy left.

        Headless fights run it unchecked, and repeat it until the turn is over.
        """

    @abstractmethod
    def sheet_of(self, combatant: Json, attack: Json = None, defence: Json = None) -> Json:
        """The sheet of a calculator's combatant or preset, with the attack and defence that it favours."""

    @abstractmethod
    def combatant_of(self, sheet: S, status: F | None = None) -> dict[str, Json]:
        """`{"combatant", "attack", "defence"}` for the calculator; with a `status`, as the fight has left it."""

    @abstractmethod
    def hurt(self, arena: Arena[S, F], fighter: Fighter[S, F], amount: int, cause: Text) -> None:
        """Deal damage that comes from no blow and that no armour stops, and `tell` what came of it."""

    def borne(self, fighter: Fighter[S, F]) -> Sequence[Timed[Effect]]:
        """Every effect on it. Those of its sheet do not run down."""
        own = fighter.sheet.effects  # type: ignore[attr-defined]
        return [*(Timed(self.game.effects[row]) for row in own), *fighter.modifiers] if own else fighter.modifiers

    def worn(self, arena: Arena[S, F], fighter: Fighter[S, F]) -> float:
        """How hurt it looks, from 0 to 1: players get it in words. By default, the worst track of its card."""
        tracks: dict[str, list[float]] = {}
        for row in self.card(arena, fighter).health:
            lost = [1 - row.value / (row.most or 1)] if isinstance(row, Gauge) else [bool(m.fill) for m in row.marks]
            tracks.setdefault(say(row.label, "en"), []).extend(lost)
        return max((sum(lost) / len(lost) for lost in tracks.values() if lost), default=0)

    def carried(self, status: F) -> F:
        """What a fighter takes to its sheet, or into the next fight."""
        fresh = {key: field.default for key, field in self.status.fields.items() if key in self.transient}
        return status._replace(**fresh)  # type: ignore[attr-defined, no-any-return]

    def delayed(self, arena: Arena[S, F], fighter: Fighter[S, F]) -> None:
        """It has just put its turn off, by the engine's `delay`."""
        return

    def action(self, key: str) -> Action:
        return self._by_id[key]

    @cached_property
    def _by_id(self) -> dict[str, Action]:
        return {action.id: action for action in self.actions}

    def sighted(self, arena: Arena[S, F], fighter: Fighter[S, F]) -> Fighter[S, F] | None:
        """Whom it has been aiming at, while that one stands."""
        return None

    def length(self, scene: Scene) -> int:
        """The seconds that a round lasts. Override it where that is a table option."""
        return self.seconds

    def target(self, arena: Arena[S, F], fighter: Fighter[S, F]) -> Fighter[S, F] | None:
        """Whom it goes for: the one it aims at, or that of its last "attack" while standing, or else the first enemy."""
        if aimed := self.sighted(arena, fighter):
            return aimed
        last = arena.fighters.get(getattr(fighter.remembered.get("attack"), "target", None) or "")
        if last and fighter.opposes(last) and self.in_fight(last):
            return last
        return next((e for e in arena.fighters.values() if fighter.opposes(e) and self.in_fight(e)), None)

    def adopt(self, acting: Acting, attack: Json = None, defence: Json = None) -> tuple[str, Json]:
        """The action and the JSON parameters that play an advised calculator `attack` or `defence`.

        `acting.params` are those of the attack being drafted. By default the action is "attack", and the advice replaces
        its parameters of the same names.
        """
        group = self.action("attack").params
        advised = {"attack": attack, "defence": defence}
        kept = {key: value for key, value in advised.items() if value is not None and key in group.fields}
        return "attack", group.dump(acting.params) | kept

    def document(self, scenario: Any) -> Json:
        """An action's scenario as the calculator's JSON. Override it if a fight adds what `dump` does not write."""
        return {"system": self.game.id} | self.game.scenario.dump(scenario)

    def healed(self, sheet: dict[str, Json]) -> dict[str, Json]:
        """The JSON of a sheet without its `wounds`. It has not been checked yet."""
        return {key: value for key, value in sheet.items() if key not in self.wounds}

    def migrate(self, part: str, document: Json, version: int) -> Json:
        """Bring the JSON of a "sheet", "status", "options", "state" or "remembered" from `version` to the next."""
        return document

    def joined(self, arena: Arena[S, F], fighter: Fighter[S, F]) -> None:
        """It has just come in with a default status, before the first round or in the middle of one."""
        return

    def edited(self, arena: Arena[S, F], fighter: Fighter[S, F], before: Fighter[S, F]) -> None:
        """The game master has changed it: mend what depends on that."""
        return

    def configured(self, arena: Arena[S, F]) -> None:
        """The game master has changed the table options: mend what depends on them."""
        return

    def left(self, arena: Arena[S, F], fighter: Fighter[S, F]) -> None:
        """It has just been removed: free those who refer to it."""
        return

    def begin_round(self, arena: Arena[S, F]) -> None:
        """Renew budgets and roll initiative. `arena.scene.round` is already the new one."""
        return

    def begin_turn(self, arena: Arena[S, F], fighter: Fighter[S, F]) -> None:
        """It is given the turn, perhaps again after an interruption. If this takes its rank away, the next one acts."""
        return

    def end_round(self, arena: Arena[S, F]) -> None:
        """Also called when the game master cuts a round short by advancing the clock."""
        return

    def elapse(self, arena: Arena[S, F], seconds: int) -> None:
        """Time passes: one round's worth after `end_round`, or as much as months when the clock is advanced."""
        return
