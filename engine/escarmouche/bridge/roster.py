"""The roster's calls; docs/roster.md gives the JSON. A file comes as `text`, or as its bytes in `base64`."""

from binascii import a2b_base64

from ..core.errors import InputError, wrong_type
from ..core.fields import Json
from ..core.forms import form
from ..core.text import Lang, T
from ..fight.records import rules_of
from ..roster.backup import read_backup
from ..roster.entries import entry_of, for_calculator, form_group, is_wounded, read_entry
from ..roster.files import read_file, report
from ..roster.template import template
from ..roster.updating import party, updated
from ..roster.wording import described
from . import Call, member
from .fight import opened


def _content(payload: Json) -> bytes | str:
    text, encoded = member(payload, "text"), payload.get("base64")
    if isinstance(text, str):
        return text
    try:
        return a2b_base64(encoded, strict_mode=True)
    except (TypeError, ValueError):
        raise wrong_type("base64", encoded, T("un fichier en base64", "a file in base64")) from None


def _shown(fighter: Json, lang: Lang) -> Json:
    """A fighter, with its sheet in words and as the calculator takes it."""
    rules, sheet = rules_of(fighter["system"]), fighter["sheet"]
    return {
        "fighter": fighter,
        "lines": described(rules, sheet, lang),
        "wounded": is_wounded(fighter),
        "calculator": for_calculator(fighter),
        "error": None,
    }


def _make(payload: Json, lang: Lang) -> Json:
    rules = rules_of(member(payload, "system"))
    return _shown(entry_of(rules, payload.get("sheet"), payload, payload.get("wounds") is not False), lang)


def _update(payload: Json, lang: Lang) -> Json:
    fight = opened(payload, lang)
    return _shown(updated(payload.get("fighter"), fight, payload.get("id"), payload.get("wounds") is not False), lang)


def _fighters(payload: Json) -> list[Json]:
    fighters = member(payload, "fighters")
    if not isinstance(fighters, list):
        raise wrong_type("fighters", fighters, T("une liste", "a list"))
    return fighters


def _party(payload: Json, lang: Lang) -> Json:
    return [_shown(entry, lang) | {"replaces": at} for at, entry in party(_fighters(payload), opened(payload, lang))]


def _show(payload: Json, lang: Lang) -> Json:
    shown = []
    for raw in _fighters(payload):
        try:
            shown.append(_shown(read_entry(raw), lang))
        except InputError as error:
            error.lang = lang
            shown.append({"fighter": None, "lines": [], "wounded": False, "calculator": None, "error": error.to_json()})
    return shown


def _preview(payload: Json, lang: Lang) -> Json:
    found = read_file(_content(payload), payload.get("system"), payload.get("packs"), payload.get("edits"))
    defaults: dict[int, list[Json]] = {}
    for fighter, remark in found.defaults:
        defaults.setdefault(id(fighter), []).append(remark.to_json(lang))
    return report(found, lang) | {
        "fighters": [_shown(each, lang) | {"defaults": defaults.get(id(each), [])} for each in found.fighters],
        "problems": [problem.to_json(lang) for problem in found.problems],
    }


CALLS: dict[str, Call] = {
    "form": lambda payload, lang: form(form_group(rules_of(member(payload, "system"))), payload.get("draft"), lang)[1],
    "make": _make,
    "update": _update,
    "party": _party,
    "show": _show,
    "preview": _preview,
    "template": lambda payload, lang: template(rules_of(member(payload, "system")), lang),
    "backup": lambda payload, lang: read_backup(_content(payload), lang),
}
