"""A game's calculator: one attack action, resolved or weighed."""

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, Generic, NamedTuple, TypeVar

from ..core.fields import Json
from ..core.groups import Group
from ..core.rows import data_rows
from ..core.steps import Log
from ..core.table import Die, Table
from ..core.text import Text
from .effects import Effects

S = TypeVar("S")

# A `Game.article` that stands for the wiki article's address, which is a setting of the page.
CONFIGURED_ARTICLE = "{article}"


class Preset(NamedTuple):
    """A ready fighter: a combatant without its name, and the attack and defence that it favours."""

    id: str
    label: Text
    combatant: Json
    attack: Json = None
    defence: Json = None
    names: Mapping[str, list[str]] = MappingProxyType({})


def read_presets(module: str) -> tuple[Preset, ...]:
    """Those of `data/presets.json`, beside the file `module`."""
    return tuple(Preset(key, label, **raw, names=names) for key, label, names, raw in data_rows(module, "presets"))


class Outcome(NamedTuple):
    fields: dict[str, Any]
    """The result's own JSON: `blows`, `hit`, `damage`, `out`, `defender` and whatever the game adds."""
    verdict: Text
    """The result in one line."""
    changes: dict[str, Json]
    """What applying the result writes into the scenario, by dotted path. Empty when nothing changed."""


class Chance(NamedTuple):
    """A game's own event in the odds, such as a riposte."""

    id: str
    label: Text
    weight: int


class Spread(NamedTuple):
    """The weight of each damage total. `id` is its key under `damage`, or "" in a game with one kind of damage.

    With `open_ended`, the highest total means "this much or more".
    """

    id: str
    label: Text
    weights: Mapping[int, int]
    open_ended: bool = False


class Odds(NamedTuple):
    """Exact chances, as whole weights out of `total`."""

    total: int
    hit: int
    wound: int
    out: int
    damage: Sequence[Spread]
    events: Sequence[Chance] = ()
    others: Sequence[tuple[Text, "Odds"]] = ()
    """The name and the odds of each further target."""
    fells: int | None = None


class Game(NamedTuple, Generic[S]):
    """`S` is the parsed scenario.

    `scenario` describes everything but `system`, `rolls`, `choices` and `seed`. It has the groups `attacker`, `attack`,
    `defender` and `defence`; a form gives each other field a fold of its own. Prompts are owned by "attacker",
    "defender", or the path of a further target.
    """

    id: str
    scenario: Group[S]
    dice: Sequence[Die]
    decisions: Sequence[str]
    resolve: Callable[[S, Table, Log], Outcome]
    odds: Callable[[S], Odds]
    readings: Callable[[S], tuple[Text, Text]]
    """What each side rolls against, in a few words: the attacker's, then the defender's."""
    example: Json
    presets: Sequence[Preset]
    article: str
    """The address that a rule's `section` is an anchor of, or "" if the rules have none."""
    credit: Text
    effects: Effects
    restated: Sequence[str] = ()
    """Keys of a preset that only repeat another. A new sheet leaves them out, so that they follow what is typed."""
