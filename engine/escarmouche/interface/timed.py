"""The one timed effect: the game master's modifiers, a spell's gifts, poisons, conditions that end, suppressive fire."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from ..core.fields import Field
from ..core.groups import Group
from ..core.steps import Log, Rule
from ..core.text import T, Text

R = TypeVar("R")

EXPIRED = Rule("expired", T("{who} : fin de « {what} »", "{who}: “{what}” ends"), "gm", "", "note")


class Timed(NamedTuple, Generic[R]):
    """A content row, which has a `label`, on a fighter for a while.

    The rules that hold it say in what unit `left` runs down: rounds, its bearer's turns or seconds.
    """

    what: R
    left: int | None = None
    """None lasts until something ends it."""
    source: str = ""
    """The fighter who keeps it up."""
    since: int = 0
    """The round in which it began, where its end depends on that."""

    @property
    def label(self) -> Text:
        return self.what.label  # type: ignore[attr-defined, no-any-return]

    def ticks(self, period: int, whole: int, span: int) -> range:
        """When it acts in the `span` to come, if it does so at each `period` of its `whole` duration."""
        left = whole if self.left is None else self.left
        return range(period - (whole - left) % period, min(span, left) + 1, period)


class ByTurns(Timed[R]):
    """A modifier whose `left` counts its bearer's own turns."""

    __slots__ = ()


Effects = tuple[Timed[R], ...]


def ended(
    effects: Iterable[Timed[R]], over: Callable[[Timed[R]], bool], log: Log, who: str, rule: Rule = EXPIRED
) -> Effects[R]:
    """Those that go on."""
    kept = []
    for effect in effects:
        if over(effect):
            log(rule, who=who, what=effect)
        else:
            kept.append(effect)
    return tuple(kept)


def aged(effects: Iterable[Timed[R]], span: int, log: Log, who: str, rule: Rule = EXPIRED) -> Effects[R]:
    """Those that outlast `span`, with that much less left."""
    older = [each if each.left is None else each._replace(left=each.left - span) for each in effects]
    return ended(older, lambda each: each.left is not None and each.left <= 0, log, who, rule)


def frozen(effects: Iterable[Timed[R]]) -> Effects[R]:
    """For a cache: what acts now, whenever it ends."""
    return tuple([Timed(each.what) for each in effects])


def timed_group(
    key: str,
    label: Text,
    row: Callable[..., R],
    fields: Sequence[Field[Any]],
    timing: Mapping[str, str] | None = None,
    **common: Any,
) -> Group[Timed[R]]:
    """In JSON, the row's keys stand beside the effect's. `timing` gives the attribute of each of those: by default,
    `rounds` is `left`."""
    own = timing or {"rounds": "left"}

    def make(**values: Any) -> Timed[R]:
        when = {name: values.pop(key) for key, name in own.items()}
        return Timed(row(**values), **when)

    def part(effect: Timed[R], key: str) -> Any:
        return getattr(effect, own[key]) if key in own else getattr(effect.what, key)

    return Group(key, label, make, fields, part=part, **common)
