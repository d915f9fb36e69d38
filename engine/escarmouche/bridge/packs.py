"""The calls about packs; docs/packs.md gives the JSON. The page keeps the packs, and sends those that a call needs."""

from ..calculator.packs import Shelf, new_pack
from ..core.errors import InputError
from ..core.fields import Json
from ..core.text import Lang, say
from ..packs import editing, shelving
from ..packs.listing import listed
from . import Call, member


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


CALLS: dict[str, Call] = {
    "offer": lambda payload, lang: shelving.offer(_shelf(payload), lang),
    "draft": lambda payload, lang: shelving.corrected_draft(_shelf(payload), payload.get("draft")),
    "sheet": lambda payload, lang: shelving.corrected_sheet(_shelf(payload), payload.get("sheet")),
    "list": _list,
    "form": lambda payload, lang: editing.row_form(_shelf(payload), payload.get("table"), payload.get("draft"), lang),
    "put": _put,
    "merge": _merge,
}
