"""An opposed test of two skills, between two fighters."""

from typing import Any, NamedTuple

from ....core.choices import Choice
from ....core.fields import Field, Integer
from ....core.steps import SILENT, Log, Term
from ....core.table import Option
from ....core.text import T, Text
from ....interface.improvised import Contender, opposed
from .. import contest, rolling, skills
from ..sheet import MAX_SKILL
from . import skill_tests
from .records import Arena, in_fight

_OTHER = Option("other", T("Autre (Influence…)", "Other (Influence…)"))


class Means(NamedTuple):
    skill: str = "persistence"
    score: int = 50
    modifier: int = 0


def _skill(arena: Arena, side: Contender, log: Log) -> int:
    me, (key, score, modifier) = side
    if key != _OTHER.id:
        return skill_tests.rating(arena, me.id, key, modifier, log)
    return log.sum([Term(skills.SKILL, score, T("Compétence", "Skill")), *me.terms(), Term(skills.MODIFIER, modifier)])


def _contend(arena: Arena, first: Contender, second: Contender) -> tuple[int, Text, Text]:
    options, log, terms = arena.scene.options, arena.log, (Log(), Log())
    pair = contest.opposed_skills(_skill(arena, first, terms[0]), _skill(arena, second, terms[1]), options, terms[0])
    roller = skill_tests.FightRoller(arena, first.fighter.id, second.fighter.id)
    log.steps += terms[0].steps
    mine = roller.test(rolling.OPPOSED_ATTACK._replace(label=_name(first)), "attacker", pair[0])
    log.steps += terms[1].steps
    theirs = roller.test(rolling.OPPOSED_DEFENCE._replace(label=_name(second)), "defender", pair[1])
    mine, theirs = contest.oppose(mine, theirs, options, log)
    winner = contest.wins(mine.level, theirs.level) - contest.wins(theirs.level, mine.level)
    return winner, contest.LEVELS[mine.level].label, contest.LEVELS[theirs.level].label


def _name(side: Contender) -> Text:
    return skill_tests.NAMES.get(side.means.skill, skill_tests.TEST.label)


_FIELDS: list[Field[Any]] = [
    Choice(
        "skill",
        T("Compétence", "Skill"),
        [*(Option(key, name) for key, name in skill_tests.NAMES.items()), _OTHER],
        "persistence",
    ),
    Integer("score", T("Score (%)"), 0, MAX_SKILL, 50, shown=lambda acting: acting.params.skill == _OTHER.id),
    Integer("modifier", T("Modificateur (%)", "Modifier (%)"), -MAX_SKILL, MAX_SKILL),
]

ACTION = opposed(
    Means, _FIELDS, in_fight, lambda arena, side: T("{n} %", "{n}%")(n=_skill(arena, side, SILENT)), _contend
)
