"""Tests outside an attack: a Vécu, a flight, a spell, a poison."""

from ....core.steps import SILENT, Log, Term
from ....core.table import Die
from ....core.text import T, Text
from ....interface.improvised import Contender
from .. import contest, series
from ..contest import LEVELS, Reading
from ..degrees import own_terms
from ..model import Attack
from . import gear
from .attacks import FUMBLE, FUMBLE_MODIFIER
from .records import Arena, Fighter

TEST = Die("test", T("Test"), 100)
OPPOSED = Die("opposed", T("Test adverse", "Opposing test"), 100)


def vecu_terms(me: Fighter, vecu: str | None = None, approach: str | None = None, modifier: int = 0) -> list[Term]:
    who = me.sheet.combatant(vecu=vecu or gear.carried(me).vecu)
    carried = gear.burdens(me) + gear.kept_ka(me, approach)
    return own_terms(who, Attack(None, approach, modifier, carried=carried), [], gear.wound_penalty(me))


def roll(arena: Arena, me: Fighter, die: Die, terms: list[Term], bar: int = 1) -> Reading:
    """A fighter's own test, whose fumble offers a modifier."""
    options, log = arena.scene.options.rules, arena.log
    reading = series.test(die, _degree(terms, log), me.id, None, options, arena.table, log, bar)
    if reading.level == "fumble":
        arena.offer_modifier(me.id, FUMBLE, FUMBLE_MODIFIER)
    return reading


def chance(arena: Arena, terms: list[Term]) -> Text:
    """That of `roll`."""
    return contest.chance(_degree(terms), arena.scene.options.rules)


def odds(arena: Arena, terms: list[Term]) -> float:
    """The same, as a number."""
    return contest.threshold(_degree(terms), arena.scene.options.rules) / 100


def escapes(arena: Arena, me: Fighter, terms: list[Term], opponent: Fighter, approach: str | None = None) -> bool:
    """An opposed test in which `me` is the defender, and so wins a tie. `approach` is the opponent's."""
    against, options = vecu_terms(opponent, None, approach), arena.scene.options.rules
    if arena.table.weighs:
        return arena.table.pick(contest.winners(_degree(against), _degree(terms), options)) < 0
    mine = roll(arena, me, TEST._replace(against=opponent.name), terms)
    if not mine.succeeds:
        return False
    theirs = roll(arena, opponent, OPPOSED._replace(against=me.name), against, contest.rank(mine, options) + 1)
    return contest.winner(theirs, mine, options) < 0


def contend(arena: Arena, first: Contender, second: Contender) -> tuple[int, Text, Text]:
    """The second is the defender."""
    options = arena.scene.options.rules
    mine = roll(arena, first.fighter, TEST._replace(against=second.fighter.name), _terms(first))
    bar = contest.to_match(contest.rank(mine, options), True)
    theirs = roll(arena, second.fighter, OPPOSED._replace(against=first.fighter.name), _terms(second), bar)
    return contest.winner(mine, theirs, options), outcome(mine), outcome(theirs)


def contending(arena: Arena, side: Contender) -> Text:
    return chance(arena, _terms(side))


def _terms(side: Contender) -> list[Term]:
    return vecu_terms(side.fighter, *side.means[:3])


def _degree(terms: list[Term], log: Log = SILENT) -> int:
    return max(0, log.sum(terms))


def outcome(reading: Reading) -> Text:
    level = LEVELS[reading.level]
    return T("{level}, marge {n}", "{level}, margin {n}")(level=level, n=reading.margin) if reading.succeeds else level
