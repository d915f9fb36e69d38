"""A fight as a game's round sees it: immutable fighters and scene, inside the working copy that one command changes."""

from collections.abc import Callable, Iterator, Mapping
from math import inf
from types import MappingProxyType
from typing import Any, Generic, NamedTuple, TypeVar

from ..core.copying import new, replaced
from ..core.fields import Json
from ..core.steps import SILENT, Log, Term
from ..core.table import Table
from ..core.text import T, Text
from .conduct import Conduct
from .effects import THEIRS, Effect
from .timed import Effects

S = TypeVar("S")
F = TypeVar("F")
Rank = tuple[float, ...]
DELAYED, IDLE = "delayed", "idle"


class Count(NamedTuple):
    """A number that the game master keeps on a card."""

    name: str
    value: int | None


class Pin(NamedTuple):
    """A circumstance that outlasts one use of an action."""

    action: str
    chip: str
    value: str | float


class Reminder(NamedTuple):
    """It comes up in `round`, just `before` a fighter's turn or else first. A hazard has `damage`."""

    text: str
    before: str
    round: int
    repeats: bool
    damage: int


class Fighter(NamedTuple, Generic[S, F]):
    """`id` is the identity, and is never reused. `sheet` outlives the fight, and `status` does not."""

    id: str
    side: str
    played: bool
    sheet: S
    status: F
    modifiers: Effects[Effect] = ()
    remembered: Mapping[str, Any] = MappingProxyType({})
    """The parameters of its last use of each action that `remembers`."""
    hidden: bool = False
    """From the players."""
    bystander: bool = False
    """It has no turn, counts for no side, and is nobody's default target."""
    tie: int = 0
    """Its place among equal ranks, when that is not its place in the joining order."""
    pace: str | None = None
    """In this round only: `DELAYED` acts after the others, and `IDLE` not at all."""
    counters: tuple[Count, ...] = ()
    pins: tuple[Pin, ...] = ()
    conduct: Conduct | None = None
    """Where it differs from its side's."""

    @property
    def precedence(self) -> int:
        return self.tie or int(self.id[1:])

    def opposes(self, other: "Fighter[Any, Any]") -> bool:
        return other.side != self.side and not other.bystander

    @property
    def name(self) -> str:
        return self.sheet.name  # type: ignore[attr-defined, no-any-return]

    def terms(self, test: str = "all") -> tuple[Term, ...]:
        """The plain modifiers on an "attack" or a "defence". Any other test has every unconditional `amount`."""
        rows = [each.what for each in self.modifiers]
        if test == "all":
            rows += [row for row in self.sheet.effects if not isinstance(row, str)]  # type: ignore[attr-defined]
        counted = [row for row in rows if row.on in ("all", test) and (not row.when if test == "all" else row.plain)]
        return tuple([Term(THEIRS, row.amount, row) for row in counted])

    @property
    def laden(self) -> tuple[Effect, ...]:
        """The other modifiers, which join its combatant's `effects` for a blow."""
        return tuple([each.what for each in self.modifiers if not each.what.plain])


class Scene(NamedTuple):
    """What belongs to no fighter. Round 0 is the preparation, before anyone acts."""

    options: Any
    state: Any
    name: str = ""
    round: int = 0
    clock: int = 0
    """Seconds since the first round began."""
    acting: str | None = None
    joined: int = 0
    """How many fighters have ever joined."""
    reminders: tuple[Reminder, ...] = ()
    ended: bool = False
    """It is won, and no more turns are played."""
    conduct: Conduct | None = None
    won: int = 0
    """The round in which it was won, once a later one has begun."""


class Suggestion(NamedTuple):
    """A follow-up that the page offers after an action, as a draft of another."""

    label: Text
    action: str
    actor: str | None
    params: Json


class Arena(Generic[S, F]):
    """The working copy. Rules read `scene` and `fighters`, write only through the methods, and ask `table`.

    Records are immutable, so one held across a write is stale: read it again with `arena[id]`. The arena is thrown
    away when the table waits or refuses. Prompts are owned by fighter ids; those of a played fighter wait for a person.
    """

    def __init__(
        self,
        rank: Callable[[Scene, Fighter[S, F]], Rank | None],
        scene: Scene,
        fighters: Mapping[str, Fighter[S, F]],
        table: Table,
        log: Log = SILENT,
        queue: Mapping[str, Rank] | None = None,
    ) -> None:
        self.scene = scene
        self.fighters = dict(fighters)
        self.table = table
        self.log = log
        self.quiet = log is SILENT
        """Nobody reads the log or the prompts, so their wording may be skipped."""
        self.summary: list[Text] = []
        self.suggestions: list[Suggestion] = []
        self.reports: list[Json] = []
        """Of each attack that was an action, the `blows`, `hit` and `damage` that `resolve` would give."""
        self.wounded: set[str] = set()
        """Those who have taken damage."""
        self.deferred: dict[str, list[Any]] | None = None
        """In a fast path, which keeps wounds apart from the rest: the harms that each fighter has yet to absorb."""
        self.derived: dict[str, Any] = {}
        """By fighter: what a game has worked out under these options, and must check before using again."""
        self.touched: set[str] = set()
        self.turn_over = False
        self._rank = rank
        self._precedence: Mapping[str, float] = {}
        self._queue = dict(queue or {})
        self._unranked = set(fighters) if queue is None else set()
        self._reranked = False

    def __getitem__(self, fighter_id: str) -> Fighter[S, F]:
        return self.fighters[fighter_id]

    def __iter__(self) -> Iterator[Fighter[S, F]]:
        """Everyone, in joining order, each as it is when its turn in the loop comes."""
        return map(self.fighters.__getitem__, list(self.fighters))

    def put(self, fighter: Fighter[S, F]) -> Fighter[S, F]:
        self.fighters[fighter.id] = fighter
        self.touched.add(fighter.id)
        self._unranked.add(fighter.id)
        return fighter

    def remove(self, fighter_id: str) -> None:
        del self.fighters[fighter_id]
        self.touched.add(fighter_id)
        self._unranked.add(fighter_id)

    def set_status(self, fighter_id: str, /, **values: Any) -> Fighter[S, F]:
        old: Any = self.fighters[fighter_id]
        row = [*old]
        row[4] = replaced(row[4], values)
        return self.put(new(Fighter, row))

    def set_sheet(self, fighter_id: str, /, **values: Any) -> Fighter[S, F]:
        old: Any = self.fighters[fighter_id]
        row = [*old]
        row[3] = replaced(row[3], values)
        return self.put(new(Fighter, row))

    def set_state(self, **values: Any) -> None:
        """Change the game's own part of the scene. Everyone is ranked again, so do not do it at every action."""
        self.set_scene(self.scene._replace(state=self.scene.state._replace(**values)))

    def set_scene(self, scene: Scene) -> None:
        if (scene.options, scene.state, scene.round) != (self.scene.options, self.scene.state, self.scene.round):
            self._unranked.update(self.fighters)
        if scene.options is not self.scene.options:
            self.derived.clear()
        self.scene = scene

    def end_turn(self) -> None:
        """After this action, give the turn to the lowest rank, which may be the same fighter's or an interrupter's."""
        self.turn_over = True

    def tell(self, text: Text) -> None:
        """Add a clause to the one-line summary of this command. Details go to `log`."""
        if not self.quiet:
            self.summary.append(text)

    def report(self, result: Json, free: bool = False) -> None:
        """Note an attack, from the fields that `resolve` gives for a target. A `free` one is not the action's own."""
        if not free:
            self.reports.append({key: result[key] for key in ("blows", "hit", "damage")})
        self.table.struck(len(result["blows"]))

    def offer_modifier(self, fighter_id: str, name: Text, amount: int, rounds: int | None = 2) -> None:
        """Suggest a named modifier, as after a fumble."""
        label = T("{name} de {who} : ajouter un modificateur", "{name} by {who}: add a modifier")
        params = {"name": name, "amount": amount, "rounds": rounds}
        self.suggest(label(name=name, who=self[fighter_id].name), "modifier", fighter_id, params)

    def suggest(self, label: Text, action: str, actor: str | None = None, params: Json = None) -> None:
        """Texts inside `params` are rendered in the reader's language."""
        suggestion = Suggestion(label, action, actor, params or {})
        if not self.quiet and suggestion not in self.suggestions:
            self.suggestions.append(suggestion)

    def queue(self) -> dict[str, Rank]:
        """The rank of everyone who has yet to act this round."""
        queue, fighters, precedence, scene = self._queue, self.fighters, self._precedence, self.scene
        for key in self._unranked:
            me = fighters.get(key)
            if me and not me.bystander and me.pace != IDLE and (rank := self._rank(scene, me)) is not None:
                last = precedence.get(key, me.precedence)
                queue[key] = (inf, *rank, last) if me.pace else (*rank, last)
            elif key in queue:
                del queue[key]
        self._unranked.clear()
        self._reranked = True
        return queue

    def give_turn(self, begin: Callable[["Arena[S, F]", Fighter[S, F]], None]) -> bool:
        """The lowest rank acts, unless `begin` takes that place from it. False if nobody is left."""
        first = None
        while queue := self.queue():
            if first == (first := min(queue, key=queue.__getitem__)):
                return True
            self.scene = new(Scene, (*self.scene[:5], first, *self.scene[6:]))
            self._reranked = False
            begin(self, self.fighters[first])
            if not (self._unranked or self._reranked):
                return True
        self.scene = replaced(self.scene, {"acting": None})
        return False

    def prefer(self, precedence: Mapping[str, float]) -> None:
        """Equal ranks go by these numbers, the lowest first, in place of the fighters' own in the joining order."""
        self._precedence = precedence
        self._unranked.update(self.fighters)

    def tied(self, first: str, second: str) -> bool:
        """Whether both have yet to act, at the same rank."""
        queue = self.queue()
        return first in queue and second in queue and queue[first][:-1] == queue[second][:-1]
