"""Tests outside an attack: a Vécu, a flight, a spell, a poison."""

from ....core.steps import Term
from ....core.table import Die
from ....core.text import T, Text
from .. import contest, series
from ..contest import LEVELS, Reading
from ..degrees import own_terms
from ..model import Attack
from . import gear
from .attack import FUMBLE, FUMBLE_MODIFIER
from .records import Arena, Fighter

TEST = Die("test", T("Test"), 100)
OPPOSED = Die("opposed", T("Test adverse", "Opposing test"), 100)


def vecu_terms(me: Fighter, vecu: str | None = None, approach: str | None = None, modifier: int = 0) -> list[Term]:
    who = me.sheet.combatant(vecu=vecu or gear.carried(me).vecu)
    return own_terms(who, Attack(None, approach, modifier, carried=gear.burdens(me)), [], gear.wound_penalty(me))


def roll(arena: Arena, me: Fighter, die: Die, terms: list[Term]) -> Reading:
    """A fighter's own test, whose fumble offers a modifier."""
    degree = max(0, arena.log.sum(terms))
    reading = series.test(die, degree, me.id, None, arena.scene.options.rules, arena.table, arena.log)
    if reading.level == "fumble":
        arena.offer_modifier(me.id, FUMBLE, FUMBLE_MODIFIER)
    return reading


def escapes(arena: Arena, me: Fighter, terms: list[Term], opponent: Fighter, approach: str | None = None) -> bool:
    """An opposed test in which `me` is the defender, and so wins a tie. `approach` is the opponent's."""
    mine = roll(arena, me, TEST, terms)
    if not mine.succeeds:
        return False
    theirs = roll(arena, opponent, OPPOSED, vecu_terms(opponent, None, approach))
    return contest.winner(theirs, mine, arena.scene.options.rules) < 0


def outcome(reading: Reading) -> Text:
    level = LEVELS[reading.level]
    return T("{level}, marge {n}", "{level}, margin {n}")(level=level, n=reading.margin) if reading.succeeds else level
