"""Tests outside an attack: a Vécu, a flight, a spell, a poison."""

from ....core.steps import SILENT, Log, Term
from ....core.table import Die
from ....core.text import T, Text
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


def roll(arena: Arena, me: Fighter, die: Die, terms: list[Term]) -> Reading:
    """A fighter's own test, whose fumble offers a modifier."""
    reading = series.test(
        die, _degree(terms, arena.log), me.id, None, arena.scene.options.rules, arena.table, arena.log
    )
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
    mine = roll(arena, me, TEST, terms)
    return mine.succeeds and contest.winner(roll(arena, opponent, OPPOSED, against), mine, options) < 0


def _degree(terms: list[Term], log: Log = SILENT) -> int:
    return max(0, log.sum(terms))


def outcome(reading: Reading) -> Text:
    level = LEVELS[reading.level]
    return T("{level}, marge {n}", "{level}, margin {n}")(level=level, n=reading.margin) if reading.succeeds else level
