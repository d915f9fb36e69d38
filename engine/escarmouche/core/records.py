"""A record that extends another by name."""

from collections import namedtuple
from collections.abc import Callable
from typing import Any, TypeVar, cast

C = TypeVar("C", bound=type)


def extending(*left_out: str) -> Callable[[C], C]:
    """For a subclass of a named tuple, which by itself can add no field: it gets its base's fields and methods, then its own."""

    def rebuild(declared: C) -> C:
        base: Any = declared.__mro__[1]
        fields = {key: value for key, value in base._field_defaults.items() if key not in left_out}
        fields |= {key: getattr(declared, key) for key in declared.__annotations__}
        record = namedtuple(declared.__name__, fields, defaults=fields.values(), module=declared.__module__)  # type: ignore[misc]
        for key, value in (vars(base) | vars(declared)).items():
            if key not in (*fields, *left_out) and (key == "__doc__" or not key.startswith("_")):
                setattr(record, key, value)
        return cast(C, record)

    return rebuild
