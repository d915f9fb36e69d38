"""The fight's calls. Open fights stay in memory, under a key that the page chooses; docs/fights.md gives the JSON."""

from collections.abc import Callable

from ..core.errors import InputError
from ..core.fields import Json, Words
from ..core.forms import form
from ..core.text import Lang, T, say
from ..fight.players import read_snapshot
from ..fight.records import rules_of
from ..fight.tracker import Fight
from . import Call, member

MAX_OPEN = 4

_KEY = Words("fight", T("Combat", "Fight"), longest=200)
_open: dict[str, Fight] = {}


def opened(payload: Json, lang: Lang) -> Fight:
    """The open fight that a payload names, unless the `revision` that the page has is not its own."""
    fight = _open.get(_KEY.parse(member(payload, "fight"), "fight"))
    if fight is None:
        text = T("Ce combat n’est pas ouvert : rouvrez-le.", "This fight is not open: open it again.")
        raise InputError("fight", "not_open", text)
    if payload.get("revision") not in (None, fight.revision):
        text = T(
            "Le combat a changé entre-temps : vérifiez l’écran, puis recommencez.",
            "The fight has changed meanwhile: check the screen, then try again.",
        )
        raise InputError("revision", "stale", text)
    fight.lang = lang
    return fight


def _opening(make: Callable[[Json, Lang], Fight], is_new: bool = True) -> Call:
    def call(payload: Json, lang: Lang) -> Json:
        key = _KEY.parse(member(payload, "fight"), "fight")
        fight = make(payload, lang)
        reply = {"saved": fight.save() if is_new or fight.migrated else None, "view": fight.view()}
        _open.pop(key, None)
        _open[key] = fight
        if len(_open) > MAX_OPEN:
            del _open[next(iter(_open))]
        return reply

    return call


def _new(payload: Json, lang: Lang) -> Fight:
    return Fight(
        payload.get("system"), payload.get("name", ""), payload.get("options"), lang, conduct=payload.get("conduct")
    )


def _catalogue(payload: Json, lang: Lang) -> Json:
    rules = rules_of(member(payload, "system"))
    presets = [
        {
            "id": preset.id,
            "label": say(preset.label, lang),
            "sheet": rules.sheet_of(preset.combatant, preset.attack, preset.defence)
            | {"name": say(preset.label, lang)},
        }
        for preset in rules.game.presets
    ]
    return {"presets": presets, "wounds": list(rules.wounds), "system_version": rules.version}


def _sheet_form(payload: Json, lang: Lang) -> Json:
    return form(rules_of(member(payload, "system")).sheet, payload.get("sheet"), lang)[1]


def _sheet_of(payload: Json, lang: Lang) -> Json:
    rules = rules_of(member(payload, "system"))
    return rules.sheet_of(payload.get("combatant"), payload.get("attack"), payload.get("defence"))


def _combatant_of(payload: Json, lang: Lang) -> Json:
    rules = rules_of(member(payload, "system"))
    return rules.combatant_of(rules.sheet.read(payload.get("sheet"), "sheet"))


def _preview(payload: Json, lang: Lang) -> Json:
    return opened(payload, lang).preview(payload.get("action"), payload.get("actor"), payload.get("params"))


CALLS: dict[str, Call] = {
    "new": _opening(_new),
    "open": _opening(lambda payload, lang: Fight.load(payload.get("saved"), lang), is_new=False),
    "open_link": _opening(lambda payload, lang: Fight.from_link(payload.get("link"), lang)),
    "view": lambda payload, lang: opened(payload, lang).view(payload.get("audience", "gm")),
    "preview": _preview,
    "do": lambda payload, lang: opened(payload, lang).send(payload.get("command")),
    "undo": lambda payload, lang: opened(payload, lang).undo(),
    "redo": lambda payload, lang: opened(payload, lang).redo(),
    "review": lambda payload, lang: opened(payload, lang).review(),
    "fighter": lambda payload, lang: opened(payload, lang).fighter(payload.get("id")),
    "log": lambda payload, lang: opened(payload, lang).log(payload.get("start", 0), payload.get("stop")),
    "export_log": lambda payload, lang: opened(payload, lang).export_log(
        payload.get("format", "markdown"), payload.get("steps") is not False, payload.get("audience", "gm")
    ),
    "save": lambda payload, lang: opened(payload, lang).save(payload.get("history") is not False),
    "link": lambda payload, lang: opened(payload, lang).link(),
    "sequel": _opening(lambda payload, lang: opened(payload | {"fight": payload.get("after")}, lang).sequel()),
    "recap": lambda payload, lang: opened(payload, lang).recap(payload.get("scope", "action")),
    "snapshot": lambda payload, lang: opened(payload, lang).snapshot(),
    "read_snapshot": lambda payload, lang: read_snapshot(member(payload, "link")),
    "catalogue": _catalogue,
    "sheet_form": _sheet_form,
    "sheet_of": _sheet_of,
    "combatant_of": _combatant_of,
}
