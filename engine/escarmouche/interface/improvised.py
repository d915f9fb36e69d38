"""What the rules do not foresee, and every game must allow: an object for a weapon and an opposed test."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from ..core.fields import Field, Words
from ..core.groups import Group
from ..core.steps import Rule
from ..core.table import Option
from ..core.text import T, Text, verbatim
from .actions import lacking
from .arena import Arena, Fighter
from .pickers import Someone
from .round import Acting, Action, Shortcut, parameters

SWUNG, THROWN = "swung", "thrown"
OBJECTS = {
    SWUNG: Option(SWUNG, T("Arme improvisée", "Improvised weapon")),
    THROWN: Option(THROWN, T("Objet lancé", "Thrown object")),
}
"""An attack's `weapon`, which is on no sheet and serves for that attack alone."""
IN_HAND = T("Celle en main", "The one in hand")
_USES = {SWUNG: T("Frapper avec un objet", "Strike with an object"), THROWN: T("Lancer un objet", "Throw an object")}

DRAW = T("nul ne l’emporte", "nobody wins")
_TITLE = Rule("opposed_test", T("{what} : {who} contre {other}", "{what}: {who} against {other}"), "gm", kind="heading")
OPPOSED = T("Test opposé", "Opposed test")


def snatching(attack: Callable[[str], Any]) -> list[Shortcut]:
    """`attack` gives the parameters of an attack with one of the `OBJECTS`."""
    return [Shortcut(label, attack(key), rare=True) for key, label in _USES.items()]


class Opposition(NamedTuple):
    opponent: str | None
    mine: Any
    theirs: Any
    stake: str = ""


class Contender(NamedTuple):
    fighter: Fighter[Any, Any]
    means: Any
    """What it tests, in the game's own fields."""


def opposed(
    make: Callable[..., Any],
    fields: Sequence[Field[Any]],
    able: Callable[[Fighter[Any, Any]], bool],
    reading: Callable[[Arena[Any, Any], Contender], Text],
    contest: Callable[[Arena[Any, Any], Contender, Contender], tuple[int, Text, Text]],
) -> Action:
    """A test between two fighters, at any time and at no cost. The context of `fields` has that side's fighter as `me`.

    `reading` says what a side rolls. `contest` rolls both, and gives 1 if the first wins, -1 if the second does, or 0;
    then each side's result.
    """

    def fits(acting: Acting, other: Fighter[Any, Any]) -> bool:
        return other.id != acting.me.id and able(other)

    def opponent(acting: Acting) -> Any:
        return acting.arena.fighters.get(acting.params.opponent, acting.me)

    def sides(acting: Acting) -> tuple[Contender, Contender]:
        return Contender(acting.me, acting.params.mine), Contender(opponent(acting), acting.params.theirs)

    def run(acting: Acting) -> None:
        arena, me, p = acting
        names = {"what": verbatim(p.stake) if p.stake else OPPOSED, "who": me.name, "other": opponent(acting).name}
        arena.log(_TITLE, **names)
        winner, mine, theirs = contest(arena, *sides(acting))
        end = T("{who} l’emporte", "{who} wins")(who=names["who" if winner > 0 else "other"]) if winner else DRAW
        text = T(
            "{what} : {who} ({mine}) contre {other} ({theirs}) — {end}",
            "{what}: {who} ({mine}) against {other} ({theirs}) — {end}",
        )
        arena.tell(text(mine=mine, theirs=theirs, end=end, **names))

    def hint(acting: Acting) -> Text | None:
        if acting.params is None:
            return None
        mine, theirs = (
            T("{who} : {what}", "{who}: {what}")(who=each.fighter.name, what=reading(acting.arena, each))
            for each in sides(acting)
        )
        return T("{mine} · {theirs}")(mine=mine, theirs=theirs)

    own: list[Field[Any]] = [
        Someone("opponent", T("Contre", "Against"), fits),
        Group(
            "mine",
            T("Son test", "Its test"),
            make,
            fields,
            widget="box",
            scope=lambda acting, means: acting._replace(params=means),
        ),
        Group(
            "theirs",
            T("Le test adverse", "The opposing test"),
            make,
            fields,
            widget="box",
            scope=lambda acting, means: Acting(acting.arena, opponent(acting), means),
        ),
        Words("stake", T("Enjeu (intimidation…)", "At stake (intimidation…)"), place="last"),
    ]
    return Action(
        "opposed",
        OPPOSED,
        run,
        parameters(Opposition, own),
        "fighter",
        unless=lacking(fits, T("personne à qui s’opposer", "nobody to oppose")),
        shown=lambda acting: able(acting.me),
        primary=True,
        hint=hint,
        verb=lambda acting: T("Lancer", "Roll"),
    )
