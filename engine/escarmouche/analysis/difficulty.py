"""The levels of difficulty, as the party's chance to win."""

from typing import Any, NamedTuple

from ..core.errors import InputError, quoted
from ..core.fields import Json
from ..core.text import Lang, T, Text, percent, say


class Level(NamedTuple):
    id: str
    label: Text
    chance: float


LEVELS = {
    level.id: level
    for level in (
        Level("easy", T("Facile", "Easy"), 0.95),
        Level("fair", T("Équitable", "Fair"), 0.75),
        Level("hard", T("Difficile", "Hard"), 0.5),
        Level("deadly", T("Mortel", "Deadly"), 0.25),
    )
}
LOWEST, HIGHEST = 0.01, 0.99

_NO_TARGET = T(
    "{value} n’est pas une difficulté : indiquez une chance de victoire de 0.01 à 0.99, ou un niveau parmi : {levels}.",
    "{value} is not a difficulty: give a chance to win from 0.01 to 0.99, or one of these levels: {levels}.",
)
_NO_PERCENTAGE = T(
    "{value} est hors limites : indiquez une chance de victoire de 1 à 99 %.",
    "{value} is out of range: give a chance to win from 1 to 99%.",
)


def read_target(raw: Json) -> float:
    """A level, a chance, or a percentage written with its sign."""
    if isinstance(raw, str) and raw in LEVELS:
        return LEVELS[raw].chance
    if isinstance(raw, str) and raw.endswith("%"):
        digits = raw[:-1].strip().replace(",", ".")
        if digits.replace(".", "", 1).isdecimal() and LOWEST <= float(digits) / 100 <= HIGHEST:
            return float(digits) / 100
        raise InputError("target", "out_of_range", _NO_PERCENTAGE(value=quoted(raw)))
    numeric = type(raw) in (int, float)
    if numeric and LOWEST <= raw <= HIGHEST:
        return float(raw)
    code = "out_of_range" if numeric else "unknown_id" if isinstance(raw, str) else "wrong_type"
    raise InputError("target", code, _NO_TARGET(value=quoted(raw), levels=list(LEVELS)))


def level_of(chance: float, lang: Lang) -> dict[str, str]:
    nearest = min(LEVELS.values(), key=lambda level: abs(level.chance - chance))
    return {"level": nearest.id, "level_label": say(nearest, lang)}


def levels(lang: Lang) -> list[dict[str, Any]]:
    return [{"id": key, "label": say(row, lang), "text": percent(row.chance, 1, lang)} for key, row in LEVELS.items()]
