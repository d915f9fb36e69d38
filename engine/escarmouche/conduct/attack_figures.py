"""The figures of one attack that advice and comparisons go by."""

from typing import Any, NamedTuple

from ..calculator.answers import HIT, OUT, WOUND, felling
from ..core.errors import unknown, wrong_type
from ..core.text import Lang, T, Text, number, percent
from .options import Rulebook

FIGURES: dict[str, Text] = {"hit": HIT, "wound": WOUND, "out": OUT, "damage": T("Dommages moyens", "Mean damage")}


class Stakes(NamedTuple):
    """Equal fractions give equal floats here, since each is one division of whole numbers."""

    hit: float
    wound: float
    out: float
    damage: float
    """The mean, every kind added up."""
    backlash: float
    events: dict[str, float]


def weigh(book: Rulebook, s: Any) -> Stakes:
    odds = book.game.odds(s)
    total = odds.total
    damage = sum([amount * weight for spread in odds.damage for amount, weight in spread.weights.items()])
    return Stakes(
        odds.hit / total,
        odds.wound / total,
        felling(odds) / total,
        damage / total,
        book.tactics.backlash(odds) / total,
        {event.id: event.weight / total for event in odds.events},
    )


def figures(stakes: Stakes) -> dict[str, float]:
    return {key: getattr(stakes, key) for key in FIGURES}


def shown(key: str, value: float, lang: Lang) -> str:
    """A figure for display."""
    return number(value, lang, 1) if key == "damage" else percent(value, 1, lang)


def one_of(value: object, known: Any, path: str) -> str:
    if not isinstance(value, str):
        raise wrong_type(path, value, T("un choix parmi : {ids}", "one of: {ids}")(ids=list(known)))
    if value not in known:
        raise unknown(path, "unknown_id", value, known)
    return value
