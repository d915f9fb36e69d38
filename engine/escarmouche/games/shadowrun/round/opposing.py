"""An opposed test between two fighters: each throws an attribute and a skill."""

from typing import Any, NamedTuple

from ....core.choices import Choice
from ....core.fields import Field, Integer
from ....core.steps import SILENT, Log, Term
from ....core.table import Die, Option
from ....core.text import T, Text
from ....interface.improvised import Contender, opposed
from ....interface.needs import AT_LEAST
from .. import pools
from ..dice import TYPED, Pool, hits_die, throw, to_beat
from ..game import reading
from ..model import Attack
from ..schema import ATTACK
from .records import HINDRANCES, Arena, altered, combatant

TEST_HITS = hits_die("test", T("Succès du test", "Test hits"))
OPPOSED_HITS = hits_die("opposed", T("Succès du test adverse", "Opposing hits"))
MAX_SKILL = 100
_ATTRIBUTES = {
    "charisma": T("Charisme", "Charisma"),
    "intelligence": T("Intelligence"),
    "agility": pools.AGILITY,
    "reaction": pools.REACTION,
    "constitution": T("Constitution"),
}


class Means(NamedTuple):
    attribute: str = "charisma"
    skill: int = 0
    modifier: int = 0


def _pool(arena: Arena, side: Contender, log: Log = SILENT) -> Pool:
    me, (attribute, skill, modifier) = side
    ratings = [(getattr(me.sheet, attribute), _ATTRIBUTES[attribute]), (skill, pools.SKILL)]
    base = log.sum([Term(pools.RATING, *rating) for rating in ratings])
    hindered = {kind: me.status.hindered(kind) for kind in HINDRANCES}
    test = Attack(modifier=modifier, carried=me.terms(), **hindered)
    return pools.pool(base, [], combatant(me.sheet), test, arena.scene.options, log)


def _hits(arena: Arena, side: Contender, die: Die) -> int:
    pool = _pool(arena, side, arena.log)
    return throw(pool, die, arena.table, side.fighter.id, arena.scene.options.recalled, arena.log).hits


def _contend(arena: Arena, first: Contender, second: Contender) -> tuple[int, Text, Text]:
    answer = _pool(arena, second)
    holds_ties = arena.scene.options.ties == "defender" and answer.dice > 0
    mine = _hits(arena, first, TEST_HITS._replace(against=second.fighter.name, need=to_beat([answer])))
    bar = mine + (not holds_ties)
    theirs = _hits(arena, second, OPPOSED_HITS._replace(against=first.fighter.name, need=AT_LEAST(n=bar)))
    return (mine > theirs) - (theirs >= bar), TYPED.text(hits=mine), TYPED.text(hits=theirs)


_FIELDS: list[Field[Any]] = [
    Choice("attribute", T("Attribut", "Attribute"), [Option(*each) for each in _ATTRIBUTES.items()], "charisma"),
    Integer("skill", pools.SKILL, 0, MAX_SKILL),
    altered(ATTACK.fields["modifier"], shown=None, place="rare"),
]

ACTION = opposed(
    Means, _FIELDS, lambda me: me.status.upright, lambda arena, side: reading(_pool(arena, side)), _contend
)
