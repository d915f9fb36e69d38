"""Actions, and parts of actions, that several games have."""

from collections import namedtuple
from collections.abc import Callable
from typing import Any, NamedTuple

from ..core.steps import Rule, Term
from ..core.text import T, Text
from .arena import Arena, Fighter
from .pickers import Fits, Several
from .round import Acting, Action, parameters

NO_TARGET = T("aucune cible", "no target")
_SURPRISED = T("Surpris : {names}", "Surprised: {names}")


class Aimed(NamedTuple):
    """The parameters of an action that needs only a target."""

    target: str | None = None


def lacking(fits: Fits, reason: Text = NO_TARGET) -> Callable[[Acting], Text | None]:
    """An `unless`, for an action that needs someone who `fits`."""
    return lambda acting: None if any(fits(acting, other) for other in acting.arena.fighters.values()) else reason


def folded(action: Any, terms: tuple[Term, ...], limit: int, more: int = 0) -> Any:
    """An attack or a defence with what a fight adds to it in its one `modifier`, which JSON can carry."""
    total = action.modifier + sum(term.amount for term in terms) + more
    return action._replace(modifier=max(-limit, min(limit, total)))


def surprise(
    key: str,
    in_fight: Callable[[Fighter[Any, Any]], bool],
    surprised: Callable[[Fighter[Any, Any]], bool],
    mark: Callable[[Arena[Any, Any], str, bool], object],
    told: T = _SURPRISED,
    lasting: Rule | None = None,
) -> Action:
    """The game master says who is surprised, in the parameter `key`: the others no longer are."""
    chosen = namedtuple("chosen", [key])  # type: ignore[misc]

    def run(acting: Acting) -> None:
        arena, _, (ids,) = acting
        for each in arena:
            if surprised(each) != (each.id in ids):
                mark(arena, each.id, each.id in ids)
        names = [arena[each].name for each in ids]
        arena.tell(told(names=names) if names else T("Personne n’est surpris", "Nobody is surprised"))
        if names and lasting:
            arena.log(lasting)

    return Action(
        "surprise",
        T("Surprise"),
        run,
        parameters(chosen, [Several(key, T("Qui est surpris ?", "Who is surprised?"), lambda _, each: in_fight(each))]),
        "fight",
        shown=lambda acting: bool(acting.arena.fighters),
        draft=lambda acting: chosen._make(
            [tuple(each.id for each in acting.arena if surprised(each) and in_fight(each))]
        ),
    )
