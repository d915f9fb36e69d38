"""A game's rules reference and its JSON Schema, both generated from what the engine itself reads."""

from importlib import import_module
from typing import Any

from .. import games
from ..core.answers import MAX_ANSWERS, SEED
from ..core.choices import Listed
from ..core.fields import Field
from ..core.groups import Group
from ..core.text import LANGUAGES, Lang, T, Text, joined, say
from ..interface.reference import Line, Section
from .scenario import ROUND, SIDES, TACTIC

OPTIONS = T("Options de table", "Table options")
_COLUMNS = (T("Option"), T("Par défaut", "Default"), T("Autres choix", "Other choices"), T("Pourquoi", "Why"))
_ANSWERS = {True: T("oui", "yes"), False: T("non", "no")}


def reference(system: object, lang: Lang) -> list[dict[str, Any]]:
    """The game's tables and rulings, then its table options: a fight's, which include the calculator's."""
    options: Group[Any] = games.part(system, "round", "ROUND").options
    lines = [Line((field, _default(field), _others(field), field.help), "gm") for field in options.fields.values()]
    sections: list[Section] = [*games.part(system, "reference", "SECTIONS"), Section(OPTIONS, _COLUMNS, lines)]
    content = import_module(f"{games.__name__}.{system}.content")
    tables = (*content.TABLES, *getattr(content, "OTHER_TABLES", ()))
    names = {id(row): table.all_names(key) for table in tables for key, row in table.items()}
    return [
        {
            "title": say(section.title, lang),
            "section": section.section,
            "columns": [say(column, lang) for column in section.columns],
            "lines": [
                {
                    "cells": [say(cell, lang) for cell in line.cells],
                    "standing": line.standing,
                    "names": names.get(id(line.cells[0])) or _labels(line.cells[0]),
                }
                for line in section.lines
            ],
        }
        for section in sections
    ]


def _labels(cell: Any) -> list[str]:
    """A row's name in both languages. A sentence has none."""
    return [say(cell, lang) for lang in LANGUAGES] if hasattr(cell, "label") else []


def _default(field: Field[Any]) -> Text | str:
    default = field.default
    if isinstance(default, bool):
        return _ANSWERS[default]
    if isinstance(field, Listed) and default in field.rows:
        return T("{row}")(row=field.rows[default])
    return T("{value}")(value=default) if isinstance(default, int | str) else "—"


def _others(field: Field[Any]) -> Text:
    if isinstance(field.default, bool):
        return _ANSWERS[not field.default]
    if isinstance(field, Listed):
        return joined([row for key, row in field.rows.items() if key != field.default], T(" ; ", "; "))
    return T("à saisir", "typed in")


def json_schema(system: object) -> dict[str, Any]:
    """The shape of a scenario. Rules that tie fields together, such as a forbidden manoeuvre, are beyond it."""
    game = games.load(system)
    schema = game.scenario.schema()
    properties = schema["properties"]
    parts = {key: properties[key] for key in TACTIC if key in properties}
    tactic = _object(parts | {"action": {"type": ["string", "null"]}, "first": {"type": "boolean"}})
    for side in SIDES:
        own = properties[side]["properties"]
        own |= {"tactic": tactic, "state": {"anyOf": [{"type": "object"}, *([own["state"]] if "state" in own else [])]}}
    faces = {
        die.key: [
            {"type": "integer", "minimum": die.low, "maximum": die.high},
            *([{"const": "00"}] if die.high == 100 else []),
        ]
        for die in game.dice
    } | {die.faces: [{"type": "string", "pattern": "^[1-6 ]*$"}] for die in game.dice if die.faces}
    properties |= {
        "system": {"const": game.id},
        "rolls": _object({key: _answers(face) for key, face in faces.items()}),
        "choices": _object({key: _answers([{"type": ["string", "integer"]}]) for key in game.decisions}),
        "round": ROUND.schema(),
        "packs": {"type": "array", "items": {"type": "object"}},
        "seed": {"anyOf": [SEED.schema(), {"type": "null"}]},
    }
    return (
        {"$schema": "https://json-schema.org/draft/2020-12/schema"}
        | schema
        | {"required": ["system", *schema.get("required", [])]}
    )


def _object(properties: dict[str, Any]) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _answers(forms: list[Any]) -> dict[str, Any]:
    one = [*forms, {"type": "null"}]
    return {"anyOf": [*one, {"type": "array", "items": {"anyOf": one}, "maxItems": MAX_ANSWERS}]}
