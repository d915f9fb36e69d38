"""The `rolls` and `choices` of a document: for each key, one answer or a list of them."""

from collections.abc import Iterable
from typing import Any

from .errors import as_object, out_of_range, too_large, unknown, wrong_type
from .fields import MAX_NAME, Integer, Json
from .table import Die
from .text import T

MAX_ANSWERS = 1000
MAX_FACES = 2000
SEED = Integer("seed", T("Graine", "Seed"), 1 - 2**53, 2**53 - 1, None, place="none")


def read_rolls(raw: Json, dice: Iterable[Die], path: str = "rolls") -> dict[str, list[Any]]:
    """Typed dice. A null entry is left to be rolled, and "00" is the 100 of a d100."""
    known = {die.key: die for die in dice}
    pools = [die.faces for die in known.values() if die.faces]
    return {
        key: [
            _face(item, known[key], f"{path}.{key}", nth) if key in known else _faces(item, f"{path}.{key}", nth)
            for nth, item in enumerate(items)
        ]
        for key, items in _lists(raw, [*known, *pools], path).items()
    }


def read_choices(raw: Json, keys: Iterable[str], path: str = "choices") -> dict[str, list[str | None]]:
    """Decisions taken at the table. A null entry takes the proposal."""
    return {
        key: [_decision(item, f"{path}.{key}") for item in items]
        for key, items in _lists(raw, list(keys), path).items()
    }


def _lists(raw: Json, known: Any, path: str) -> dict[str, list[Any]]:
    raw = as_object(raw, path)
    for key, items in raw.items():
        if key not in known:
            raise unknown(f"{path}.{key}", "unknown_key", key, known)
        if isinstance(items, list) and len(items) > MAX_ANSWERS:
            raise too_large(f"{path}.{key}", MAX_ANSWERS, T("éléments", "items"))
    return {key: items if isinstance(items, list) else [items] for key, items in raw.items()}


def _face(raw: Json, die: Die, path: str, nth: int) -> int | None:
    if raw is None:
        return None
    if raw == "00" and die.high >= 100 and die.low == 1:
        return 100
    if isinstance(raw, float) and raw.is_integer():
        raw = int(raw)
    if type(raw) is not int:
        raise wrong_type(path, raw, T("le résultat du dé, un nombre entier", "the die’s result, a whole number")).at(
            nth
        )
    if not die.low <= raw <= die.high:
        raise out_of_range(path, raw, die.low, die.high).at(nth)
    return raw


def _faces(raw: Json, path: str, nth: int) -> str | None:
    if raw is None:
        return None
    if isinstance(raw, str) and len(raw) > MAX_FACES:
        raise too_large(path, MAX_FACES, T("dés", "dice")).at(nth)
    if not isinstance(raw, str) or raw.strip("123456 "):
        expected = T('des faces de 1 à 6 entre guillemets, comme "5261"', 'faces of 1 to 6 in quotes, such as "5261"')
        raise wrong_type(path, raw, expected).at(nth)
    return raw.replace(" ", "")


def _decision(raw: Json, path: str) -> str | None:
    if type(raw) is int and abs(raw) < 10**9:
        return str(raw)
    if raw is None or (isinstance(raw, str) and len(raw) <= MAX_NAME):
        return raw
    raise wrong_type(path, raw, T("l’identifiant d’un choix", "the id of a choice"))
