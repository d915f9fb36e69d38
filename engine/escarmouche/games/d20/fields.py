"""The kinds of field that only this game needs."""

import re
from typing import Any, Unpack

from ...core.errors import InputError, quoted, too_large, wrong_type
from ...core.fields import Common, Field, Integer, Json, Words
from ...core.groups import MAX_ITEMS, below
from ...core.text import Lang, T, Text, fold
from .equipment import DAMAGE_TYPE
from .model import Points

MAX_POINTS = 1000


class PointsByType(Field[Points]):
    """`{"feu": 2}`. A form or a spreadsheet writes it on one line: `feu 2, tranchant 1`."""

    widget = "text"
    _POINTS = Integer("", T("Points"), 0, MAX_POINTS)
    _LINE = Words("", T("Ligne", "Line"), longest=2000)
    _ITEM = re.compile(r"(.*[^0-9\s:=+−-])[\s:=]*([0-9]{1,9})")

    def __init__(self, key: str, label: Text, **common: Unpack[Common]) -> None:
        super().__init__(key, label, (), **common)

    def parse(self, raw: Json, path: str) -> Points:
        if isinstance(raw, str):
            items = [item.strip() for item in re.split("[,;]", self._LINE.parse(raw, path)) if item.strip()]
            pairs = [(*self._pair(item, path), path) for item in items]
        elif isinstance(raw, dict):
            pairs = [(DAMAGE_TYPE.parse(name, path), points, below(path, name)) for name, points in raw.items()]
        else:
            raise wrong_type(
                path, raw, T('des points par type, comme {"feu": 2}', 'points by type, such as {"fire": 2}')
            )
        if len(pairs) > MAX_ITEMS:
            raise too_large(path, MAX_ITEMS, T("types de dégâts", "damage types"))
        found: dict[str, tuple[str, int]] = {}
        for name, points, where in pairs:
            if not fold(name):
                raise wrong_type(path, name, T("le nom d’un type de dégâts", "the name of a damage type"))
            if fold(name) in found:
                twice = T("{name} figure deux fois : n’en gardez qu’un.", "{name} appears twice: keep one.")
                raise InputError(path, "duplicate_key", twice(name=quoted(name)))
            found[fold(name)] = name, self._POINTS.parse(points, where)
        return tuple(found.values())

    def _pair(self, item: str, path: str) -> tuple[str, int]:
        pair = self._ITEM.fullmatch(DAMAGE_TYPE.parse(item, path))
        if not pair:
            raise wrong_type(
                path, item, T("un type puis des points, comme « feu 2 »", "a type then points, such as “fire 2”")
            )
        return pair[1], int(pair[2])

    def dump(self, value: Points) -> Json:
        return dict(value)

    def control(self, value: Points, context: Any, path: str, lang: Lang) -> dict[str, Any]:
        line = ", ".join(f"{name} {points}" for name, points in value)
        return super().control(value, context, path, lang) | {"value": line}

    def schema(self) -> dict[str, Any]:
        points = {"type": "object", "additionalProperties": self._POINTS.schema(), "maxProperties": MAX_ITEMS}
        return super().schema() | {"anyOf": [points, {"type": "string"}]}
