"""A game's blank spreadsheet: the usual columns, and a few rows that show how to fill them."""

from collections.abc import Iterator
from typing import Any

from ..core.choices import Entry
from ..core.csv_text import csv_text
from ..core.fields import Field, Json
from ..core.groups import Group, ListOf, below
from ..core.text import Lang, say
from ..fight.records import Rules
from .columns import columns_of, lead_of
from .wording import worded

EXAMPLES = 3

Place = tuple[str, int]
"""A column's path, and the number of a list's item or else 0."""


def template(rules: Rules, lang: Lang) -> str:
    """CSV that Excel opens as it is: with a BOM, and semicolons in French."""
    columns = columns_of(rules)
    rows = [cells_of(rules, sheet, lang) for sheet in rules.importing.examples or _presets(rules, lang)]
    places = [("name", 0), *(_place(rules, path) for path in rules.importing.template)]
    order = list(columns.by_path)
    filled = {place for row in rows for place in row} - set(places)
    places += sorted(
        filled,
        key=lambda place: (list(columns.fields).index(place[0].partition(".")[0]), place[1], order.index(place[0])),
    )
    places += [(key, 0) for key in columns.joining if (key, 0) not in places]
    header = [columns.header(columns.by_path[path], lang, item) for path, item in places]
    return "\ufeff" + csv_text([header, *([row.get(place, "") for place in places] for row in rows)], lang)


def cells_of(rules: Rules, sheet: Json, lang: Lang) -> dict[Place, str]:
    return dict(_members(rules.sheet, rules.sheet.parse(sheet, ""), "", 0, lang))


def _presets(rules: Rules, lang: Lang) -> list[Json]:
    return [
        rules.sheet_of(preset.combatant, preset.attack, preset.defence) | {"name": say(preset.label, lang)}
        for preset in rules.game.presets[:EXAMPLES]
    ]


def _place(rules: Rules, written: str) -> Place:
    path, _, item = written.partition("#")
    return path, int(item or columns_of(rules).by_path[path].listed)


def _members(group: Group[Any], record: Any, path: str, item: int, lang: Lang) -> Iterator[tuple[Place, str]]:
    """What names a record goes in the record's own column."""
    lead = lead_of(group) if path else None
    for key, field in group.fields.items():
        value = getattr(record, key)
        if value != field.default or field.required or field is lead:
            for (own, number), text in _cells(field, value, below(path, key), item, lang):
                if text:
                    yield (path if field is lead and own == below(path, key) else own, number), text


def _cells(field: Field[Any], value: Any, path: str, item: int, lang: Lang) -> Iterator[tuple[Place, str]]:
    if isinstance(field, ListOf) and not item:
        for number, each in enumerate(value, 1):
            yield from _cells(field.item, each, path, number, lang)
    elif value is None:
        return
    elif isinstance(field, Group):
        yield from _members(field, value, path, item, lang)
    elif getattr(value, "pack", ""):
        yield (path, item), say(value, lang)
    elif isinstance(field, Entry) and field.custom and not isinstance(value, str) and field.typed(value):
        for key, raw in field.custom.dump(value).items():
            inner = field.custom.fields[key]
            yield from _cells(inner, inner.parse(raw, ""), path if key == "name" else below(path, key), item, lang)
    else:
        yield (path, item), worded(field, value, lang)
