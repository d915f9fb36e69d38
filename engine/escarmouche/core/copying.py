"""Named tuples, made and copied at half the usual cost."""

from typing import Any, TypeVar

R = TypeVar("R", bound=tuple[Any, ...])

_PLACES: dict[type, dict[str, int]] = {}
new = tuple.__new__
"""`new(Record, values)` skips the record's own constructor, which is written in Python."""


def replaced(record: R, values: dict[str, Any]) -> R:
    kind, row = type(record), list(record)
    places = _PLACES.get(kind) or _PLACES.setdefault(kind, {key: at for at, key in enumerate(record._fields)})  # type: ignore[attr-defined]
    for key in values:
        row[places[key]] = values[key]
    return new(kind, row)
