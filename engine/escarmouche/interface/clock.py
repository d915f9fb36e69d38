"""Units of time, for durations that a person types or reads."""

from ..core.choices import Choice
from ..core.fields import Integer
from ..core.table import Option
from ..core.text import T, Text, joined

MINUTE, HOUR, DAY, WEEK, MONTH = 60, 3600, 86_400, 7 * 86_400, 30 * 86_400
MAX_ROUNDS = 10**9
SECONDS = {"minutes": MINUTE, "hours": HOUR, "days": DAY, "weeks": WEEK, "months": MONTH}
UNITS = (
    Option("rounds", T("rounds")),
    Option("minutes", T("minutes")),
    Option("hours", T("heures", "hours")),
    Option("days", T("jours", "days")),
    Option("weeks", T("semaines", "weeks")),
    Option("months", T("mois", "months")),
)
_SHORT = ((DAY, T("{n} j", "{n} d")), (HOUR, T("{n} h")), (MINUTE, T("{n} min")), (1, T("{n} s")))


ROUNDS_LEFT = Integer(
    "rounds",
    T("Durée (rounds)", "Duration (rounds)"),
    1,
    MAX_ROUNDS,
    None,
    help=T("Le round en cours compte. Vide : sans limite.", "The current round counts. Empty: no limit."),
)
TURNS_LEFT = Integer(
    "turns",
    T("Durée (ses tours)", "Duration (its turns)"),
    1,
    MAX_ROUNDS,
    None,
    help=T("1 : jusqu’après son prochain tour.", "1: until after its next turn."),
)


def unit_field(default: str = "rounds") -> Choice:
    return Choice("unit", T("Unité", "Unit"), UNITS, default)


def seconds(amount: int, unit: str, round_seconds: int) -> int:
    return amount * SECONDS.get(unit, round_seconds)


def rounds(count: int) -> Text:
    return T("{n} round{n:s}")(n=count)


def turns(count: int) -> Text:
    return T("{n} tour{n:s}", "{n} turn{n:s}")(n=count)


def lasting(count: int | None) -> Text:
    return rounds(count) if count else T("sans limite", "no limit")


def duration(total: int) -> Text:
    """Seconds, in their two largest units."""
    parts = []
    for size, text in _SHORT:
        if total >= size:
            parts.append(text(n=total // size))
            total %= size
    return joined(parts[:2], " ") if parts else T("0 s")
