"""The calls about packs; docs/packs.md gives the JSON. The page keeps the packs, and sends those that a call needs."""

from .. import games, read_pack
from ..calculator.packs import Shelf, new_pack
from ..core.errors import InputError
from ..core.fields import Json
from ..core.text import Lang, say
from ..packs import editing, shelving
from ..packs.links import read_creature
from ..packs.listing import listed
from ..roster.entries import for_calculator
from ..screens.changes import against
from . import Call, member
from .roster import _content


def _shelf(payload: Json) -> Shelf:
    return shelving.shelved(member(payload, "system"), payload.get("packs", []))[0]


def _own(payload: Json) -> Json:
    """The `pack` to change, or else a new one of this `name`."""
    return payload.get("pack") or new_pack(payload["system"], payload.get("name"))


def _list(payload: Json, lang: Lang) -> Json:
    shelf, outcomes = shelving.shelved(member(payload, "system"), payload.get("packs", []))
    return {
        "tables": [{"id": key, "label": say(label, lang)} for key, label in editing.labels_of(shelf).items()],
        "packs": [
            {"rows": [], "error": say(each.text, lang)}
            if isinstance(each, InputError)
            else {"rows": listed(shelf, each, lang)}
            for each in outcomes
        ],
    }


def _put(payload: Json, lang: Lang) -> Json:
    shelf, key, row = _shelf(payload), payload.get("table"), payload.get("row")
    return editing.put(shelf, _own(payload), key, row, payload.get("replaces"), payload.get("corrects") is True)


def _merge(payload: Json, lang: Lang) -> Json:
    return editing.merged(_shelf(payload), _own(payload), payload.get("other"), payload.get("replacing") is True)


def _read(payload: Json, lang: Lang) -> Json:
    """The document is `data`, as in Python, or else a file as the roster takes it."""
    data = member(payload, "data")
    system, name = payload.get("system", next(iter(games.NAMES))), payload.get("name", "")
    return read_pack(_content(payload) if data is None else data, system, lang, name=name)


def _visit(payload: Json, lang: Lang) -> Json:
    shelf = _shelf(payload)
    fighter, unread = read_creature(shelf, payload.get("link"))
    draft = against(shelf.system, payload.get("draft"), payload.get("preset"), for_calculator(fighter))
    return {"draft": draft, "fighter": fighter, "unread": [remark.to_json(lang) for remark in unread]}


CALLS: dict[str, Call] = {
    "read_pack": _read,
    "visit": _visit,
    "offer": lambda payload, lang: shelving.offer(_shelf(payload), lang),
    "draft": lambda payload, lang: shelving.corrected_draft(_shelf(payload), payload.get("draft")),
    "sheet": lambda payload, lang: shelving.corrected_sheet(_shelf(payload), payload.get("sheet")),
    "list": _list,
    "form": lambda payload, lang: editing.row_form(_shelf(payload), payload.get("table"), payload.get("draft"), lang),
    "put": _put,
    "merge": _merge,
}
