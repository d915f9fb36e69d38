"""`options.corrections`: a table's own figures, in place of those that could only be recalled."""

from functools import cache
from typing import Any

from ...core.dice import Dice
from ...core.errors import InputError, as_object, unknown
from ...core.fields import Field, Integer, Json, Throw
from ...core.groups import Group, below
from ...core.text import Lang, T, Text, say
from .armours import PIECES
from .recalled import RECALLED
from .weapons import AP, MAX_POINTS, WEAPONS, weapon_figures

MAX_SPAN = 100
"""How far apart the lowest and highest totals of corrected dice, or of a flurry's blow, may be."""

_WEAPONS, _ARMOURS = T("Armes", "Weapons"), T("Armures", "Armour")

CORRECTABLE: dict[str, tuple[Text, Text]] = {
    **{row.id: (row.label, row.family) for row in RECALLED.values()},
    **{row.id: (row.label, _WEAPONS) for row in WEAPONS.values() if row.standing == "unverified"},
    **{row.id: (row.label, _ARMOURS) for row in PIECES.values() if row.standing == "unverified"},
}
"""The label and the family of everything that a table may correct."""


class ShortThrow(Throw):
    def parse(self, raw: Json, path: str) -> Dice:
        dice = super().parse(raw, path)
        if dice.highest - dice.lowest > MAX_SPAN:
            text = T(
                "Ces dés sont trop nombreux : gardez au plus {span} d’écart entre leur minimum et leur maximum.",
                "These dice are too many: keep their lowest and highest totals within {span} of each other.",
            )
            raise InputError(path, "too_large", text(span=MAX_SPAN))
        return dice


@cache
def _field(key: str) -> Field[Any]:
    label = CORRECTABLE[key][0]
    if key in WEAPONS:
        figures = list(weapon_figures(WEAPONS[key], ShortThrow).values())
        return Group(key, label, WEAPONS[key]._replace, figures, scope=lambda _, weapon: weapon, widget="box")
    if key in PIECES:
        points = Integer("ap", AP, 0, MAX_POINTS, PIECES[key].ap, always=True)
        return Group(key, label, PIECES[key]._replace, [points], widget="box")
    row = RECALLED[key]
    if isinstance(row.default, Dice):
        return ShortThrow(key, label, str(row.default))
    return Integer(key, label, row.low, row.high, row.default)


@cache
def _menu(lang: Lang) -> list[dict[str, Any]]:
    return [
        {
            "id": key,
            "label": say(label, lang),
            "family": say(family, lang),
            "sets": _field(key).dump(_field(key).default),
        }
        for key, (label, family) in CORRECTABLE.items()
    ]


class Corrections(Field[tuple[tuple[str, Any], ...]]):
    """An object keyed by the ids of `CORRECTABLE`. Its control lists those in use, and offers the rest."""

    widget = "corrections"

    def __init__(self) -> None:
        help_ = T(
            "Les étapes marquées « à vérifier » reposent sur des chiffres cités de mémoire. Votre livre dit autre chose ? Corrigez-les ici.",
            "Steps marked “unverified” rest on recalled figures. If your book says otherwise, correct them here.",
        )
        super().__init__("corrections", T("Corriger une valeur", "Correct a value"), (), help=help_)

    def parse(self, raw: Json, path: str) -> tuple[tuple[str, Any], ...]:
        raw = as_object(raw, path)
        for key in raw:
            if key not in CORRECTABLE:
                raise unknown(
                    below(path, str(key)[:60].encode("utf-8", "replace").decode()), "unknown_key", key, CORRECTABLE
                )
        return tuple((key, _field(key).parse(raw[key], below(path, key))) for key in CORRECTABLE if key in raw)

    def dump(self, value: tuple[tuple[str, Any], ...]) -> Json:
        return {key: _field(key).dump(figure) for key, figure in value}

    def control(self, value: tuple[tuple[str, Any], ...], context: Any, path: str, lang: Lang) -> dict[str, Any]:
        children = [_field(key).control(figure, context, below(path, key), lang) for key, figure in value]
        drawn = {"children": children, "options": _menu(lang), "active": len(value)}
        return super().control(value, context, path, lang) | drawn

    def schema(self) -> dict[str, Any]:
        properties = {key: _field(key).schema() for key in CORRECTABLE}
        return super().schema() | {"type": "object", "properties": properties, "additionalProperties": False}
