"""Changing the order by hand: a tie, a turn that is put off, a side's free round."""

from functools import partial
from typing import Any, NamedTuple

from ..core.table import Option
from ..core.text import T, verbatim
from ..interface.arena import DELAYED, IDLE, Fighter
from ..interface.pickers import Among
from ..interface.round import Acting, Action, parameters
from ..interface.turns import camps, is_over
from .records import Rules


class Ambush(NamedTuple):
    side: str | None


def _just_ahead(acting: Acting) -> Fighter[Any, Any] | None:
    """The last of those who go before it by nothing but a tie."""
    arena, me, _ = acting
    queue = arena.queue()
    tied = [key for key in queue if arena.tied(key, me.id) and queue[key] < queue[me.id]]
    return arena[max(tied, key=queue.__getitem__)] if tied else None


def _ahead(acting: Acting) -> None:
    arena, me, _ = acting
    other = _just_ahead(acting) or me
    arena.put(me._replace(tie=other.precedence))
    arena.put(other._replace(tie=me.precedence))
    text = T("À égalité, {who} passe avant {other}", "On a tie, {who} goes before {other}")
    arena.tell(text(who=me.name, other=other.name))
    if arena.scene.acting == other.id:
        arena.end_turn()


def _delay(rules: Rules, acting: Acting) -> None:
    arena, me, _ = acting
    rules.delayed(arena, arena.put(me._replace(pace=DELAYED)))
    arena.tell(T("{who} retarde son tour", "{who} delays")(who=me.name))
    arena.end_turn()


def _free_round(acting: Acting) -> None:
    arena, _, (side,) = acting
    for me in arena:
        if (pace := None if me.side == side or me.bystander else IDLE) != me.pace:
            arena.put(me._replace(pace=pace))
    arena.tell(T("Round gratuit : seul le camp « {side} » agit", "Free round: only “{side}” acts")(side=side))
    arena.end_turn()


def _sides(acting: Acting) -> list[Option]:
    """Ambushers are seldom the party, which usually joins first."""
    return [Option(side, verbatim(side)) for side in reversed(camps(acting.arena))]


def actions(rules: Rules) -> list[Action]:
    own = {action.id for action in rules.actions}
    ahead = Action(
        "ahead",
        T("Passer devant, à égalité", "Go first on the tie"),
        _ahead,
        by="fighter",
        shown=lambda acting: _just_ahead(acting) is not None,
        primary=True,
        hint=T("pour tout le combat", "for the whole fight"),
    )
    delay = Action(
        "delay",
        T("Retarder son tour", "Delay"),
        partial(_delay, rules),
        shown=lambda acting: not acting.me.pace and rules.in_fight(acting.me) and len(acting.arena.queue()) > 1,
        hint=T(
            "jusqu’à la fin du round, ou quand le MJ lui donne la main", "to the round’s end, or until given the turn"
        ),
    )
    free_round = Action(
        "free_round",
        T("Round gratuit", "Free round"),
        _free_round,
        parameters(Ambush, [Among("side", T("Seul ce camp agit", "Only this side acts"), _sides, widget="segments")]),
        "fight",
        shown=lambda acting: len(camps(acting.arena)) > 1 and not is_over(rules, acting.arena),
        primary=lambda acting: acting.arena.scene.round <= 1,
        hint=T("les autres n’ont pas de tour ce round", "the others have no turn this round"),
    )
    return [ahead, *[delay] * ("delay" not in own), *[free_round] * ("surprise" not in own)]
