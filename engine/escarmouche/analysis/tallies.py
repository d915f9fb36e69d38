"""Sampled fights: their tally as JSON, and what is said of those that were cut short."""

from ..core.errors import InputError
from ..core.fields import Json
from ..core.text import T, Text, joined
from .sampler import MAX_QUIET_ROUNDS, MAX_ROUNDS, Tally

FEWEST_FIGHTS = 1000
"""For ±1 %, even if they all end alike."""
FEWEST_CUT = 10

CUT_SHORT = T("Interrompu sans vainqueur", "Cut short with no winner")
_QUIET = T(
    "Interrompu après {rounds} rounds sans blessure : {n}.", "Cut short after {rounds} rounds with no wound: {n}."
)
_UNFINISHED = T("Encore en cours après {rounds} rounds : {n}.", "Still going after {rounds} rounds: {n}.")
_TOO_LONG = T(
    "Ce combat dure plus de {rounds} rounds, trop pour être simulé : rendez les combattants moins résistants, ou leurs coups plus forts.",
    "This fight lasts over {rounds} rounds, too long to simulate: make the fighters less hardy, or their blows harder.",
)


def packed(tally: Tally) -> Json:
    return [tally.ends, tally.falls, list(tally.lengths.items()), *tally[3:]]


def unpacked(written: Json) -> Tally:
    return Tally(written[0], written[1], dict(written[2]), *written[3:])


def unfinished(tally: Tally) -> int:
    """Fights that were cut short although blows still told."""
    return tally.lengths.get(MAX_ROUNDS, [0])[-1]


def overlong(tally: Tally | None) -> bool:
    """Most fights were cut short, so the tally says nothing of who wins."""
    return tally is not None and unfinished(tally) >= max(FEWEST_CUT, 0.9 * sum(tally.ends))


def too_long(path: str) -> InputError:
    return InputError(path, "too_large", _TOO_LONG(rounds=MAX_ROUNDS))


def qualified(method: Text, tally: Tally) -> Text:
    cut = unfinished(tally)
    limits = ((_QUIET, MAX_QUIET_ROUNDS, tally.ends[-1] - cut), (_UNFINISHED, MAX_ROUNDS, cut))
    return joined([method, *(text(rounds=rounds, n=n) for text, rounds, n in limits if n)], " ")
