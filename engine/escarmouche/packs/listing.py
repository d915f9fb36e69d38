"""A pack's rows in words, for the page's reference and for the shell."""

from typing import Any

from ..calculator.packs import CREATURES, NAME, Shelf, Stock
from ..core.errors import InputError
from ..core.fields import Flag
from ..core.text import Lang, T, say
from ..fight.records import rules_of
from ..interface.effects import Effect
from ..roster.wording import described, worded
from .editing import group_of, labels_of, name_of
from .shelving import Shelved

_CORRECTS = T("corrige les règles", "corrects the rules")
_UNCHANGED = T("comme dans les règles", "as in the rules")


def listed(shelf: Shelf, rows: list[Shelved], lang: Lang) -> list[dict[str, Any]]:
    """Each row has its `table`, its `name` and its `text`; then the `draft` of its form, or else its `error`."""
    labels = labels_of(shelf)
    return [
        {"table": key, "kind": say(labels[key], lang), "name": name_of(raw), "names": [], "text": ""}
        | (
            {"error": say(outcome.text, lang)}
            if isinstance(outcome, InputError)
            else _sound(shelf, outcome, name_of(raw), lang)
        )
        for key, raw, outcome in rows
    ]


def _sound(shelf: Shelf, stock: Stock, name: str, lang: Lang) -> dict[str, Any]:
    group, written = group_of(shelf, stock.table), stock.written
    if stock.table == CREATURES:
        parts = [f"{line['label']} {line['text']}" for line in described(rules_of(shelf.system), written, lang)]
        return {"names": list(stock.names), "text": " · ".join(parts), "draft": written}
    table, built_in = shelf.tables[stock.table], written.get("id")
    row = table[built_in] if len(written) == 1 and built_in else table.parse(written, "")
    draft = group.dump(row)
    parts = [
        say(field.label, lang) + ("" if isinstance(field, Flag) else f" {worded(field, getattr(row, key), lang)}")
        for key, field in group.fields.items()
        if key in draft
        and key != NAME.key
        and field.place != "none"
        and (key == "rounds" or not isinstance(row, Effect))
    ]
    parts = [say(row.hint, lang)] * isinstance(row, Effect) + parts
    parts += [say(_CORRECTS if row.pack else _UNCHANGED, lang)] * bool(built_in)
    names = table.all_names(built_in) if built_in else list(stock.names)
    return {"names": names, "text": " · ".join(filter(None, parts)), "draft": draft | {NAME.key: name}}
