"""An opposed test of two abilities, between two fighters. As for a blow, the first must roll higher."""

from typing import Any, NamedTuple

from ....core.choices import Choice
from ....core.fields import Field, Flag, Integer
from ....core.steps import Term
from ....core.table import Option
from ....core.text import T, Text, joined
from ....interface.improvised import Contender, opposed
from .. import saves
from ..abilities import ABILITIES
from ..action import SUM
from ..checks import MODIFIER, Check, ability, facing, needing, planned, proficiency, throw
from ..equipment import MAX_BONUS
from . import turn
from .care import TEST
from .records import Arena, in_fight


class Means(NamedTuple):
    ability: str = "pre"
    proficient: bool = False
    modifier: int = 0


def _check(arena: Arena, side: Contender) -> Check:
    me, (key, proficient, modifier) = side
    trained = [proficiency(me.sheet, arena.scene.options)] if proficient else []
    return turn.check(me, [ability(me.sheet, key), *trained, Term(MODIFIER, modifier)])


def _contend(arena: Arena, first: Contender, second: Contender) -> tuple[int, Text, Text]:
    options, table, log = arena.scene.options, arena.table, arena.log
    me, other, attempt, answer = first.fighter, second.fighter, _check(arena, first), _check(arena, second)
    mine = throw(attempt, facing(TEST, attempt, options, answer, other.name), options, table, me.id, log).total
    log(SUM, what=me.name, total=mine)
    theirs = throw(
        answer, needing(TEST, answer, options, saves.meeting(mine), me.name), options, table, other.id, log
    ).total
    log(SUM, what=other.name, total=theirs)
    return -1 if saves.meets(theirs, mine) else 1, joined([mine]), joined([theirs])


_FIELDS: list[Field[Any]] = [
    Choice(
        "ability", T("Caractéristique", "Ability"), [Option(key, row.label) for key, row in ABILITIES.items()], "pre"
    ),
    Flag("proficient", T("Avec la maîtrise", "With proficiency")),
    Integer("modifier", T("Modificateur", "Modifier"), -MAX_BONUS, MAX_BONUS, place="rare"),
]

ACTION = opposed(
    Means, _FIELDS, in_fight, lambda arena, side: planned(_check(arena, side), arena.scene.options).label, _contend
)
