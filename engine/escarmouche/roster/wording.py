"""A sheet in words, for a list, a preview or paper."""

from typing import Any

from ..core.choices import Choice, Entry, Many
from ..core.fields import Field, Flag, Json
from ..core.groups import Group, ListOf
from ..core.text import Lang, T, say
from ..fight.records import Rules
from .columns import lead_of


def described(rules: Rules, sheet: Json, lang: Lang) -> list[dict[str, str]]:
    """`{key, label, text}` for each field that says something, the name aside."""
    record = rules.sheet.parse(sheet, "")
    return [
        {"key": key, "label": say(field.label, lang), "text": text}
        for key, field in rules.sheet.fields.items()
        if key != "name" and _tells(field, getattr(record, key)) and (text := worded(field, getattr(record, key), lang))
    ]


def worded(field: Field[Any], value: Any, lang: Lang) -> str:
    """A parsed value. For a field with one value, it is also a cell that the importer reads back."""
    if value is None:
        return ""
    if isinstance(field, ListOf):
        return say(T(" ; ", "; "), lang).join(worded(field.item, item, lang) for item in value)
    if isinstance(field, Group):
        return _record(field, value, lang)
    if isinstance(field, Entry):
        value = field.rows[value] if isinstance(value, str) else value
        return _record(field.custom, value, lang) if field.custom and field.typed(value) else say(value, lang)
    if isinstance(field, Many):
        return say(T(" ; ", "; "), lang).join(say(field.rows[key], lang) for key in value)
    if isinstance(field, Flag):
        return say(T("oui", "yes") if value else T("non", "no"), lang)
    if isinstance(value, str):
        return say(getattr(field, "rows", {}).get(value, value), lang)
    if isinstance(field, Choice):
        return say(value, lang)
    raw = field.dump(value)
    if isinstance(raw, dict):
        return ", ".join(f"{key} {item}" for key, item in raw.items())
    return " ".join(map(str, raw)) if isinstance(raw, list) else str(raw)


def _tells(field: Field[Any], value: Any) -> bool:
    """A main number tells something even at its default, unless that is 0."""
    return bool(value != field.default or (field.place == "main" and type(value) is int and value) or field.required)


def _record(group: Group[Any], record: Any, lang: Lang) -> str:
    name = group.fields.get("name")
    lead = name if name and record.name else lead_of(group)
    head = worded(lead, getattr(record, lead.key), lang) if lead else ""
    if name and lead is name and len(group.fields) == 2:
        return " ".join(worded(field, getattr(record, key), lang) for key, field in group.fields.items()).strip()
    parts = []
    for key, field in group.fields.items():
        value = getattr(record, key)
        if field is not lead and _tells(field, value):
            label, text = say(field.label, lang), worded(field, value, lang)
            parts.append(
                label if value is True else f"{label} ({text})" if isinstance(field, Group) else f"{label} {text}"
            )
    details = ", ".join(parts)
    if details and isinstance(lead, Entry) and lead.typed(getattr(record, lead.key)) and head.endswith(")"):
        return f"{head[:-1]}, {details})"
    return f"{head} ({details})" if head and details else head or details
