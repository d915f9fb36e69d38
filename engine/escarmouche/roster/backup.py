"""The one file that holds everything: fights, the roster, the table's options, the drafts, the pins and the packs."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from ..core.errors import InputError, as_object, too_large, wrong_type
from ..core.fields import Integer, Json, Words
from ..core.reading import load_json
from ..core.text import Lang, T
from ..documents.text import MAX_FILE, is_json, text_of
from ..fight import saved
from ..fight.records import MAX_CLOCK
from ..fight.tracker import Fight
from . import entries

FORMAT = "escarmouche-backup"
VERSION = 1
MAX_FIGHTS = 2000

_KEYS = ("format", "version", "fights", "roster", "records", "calculator", "options", "pins", "packs")
_ID = Words("id", T("Identifiant", "Id"), longest=200)
_LAST_DATE = 8_640_000_000_000_000
"""That of JavaScript, in milliseconds since 1970."""
_UPDATED = Integer("updated", T("Date"), 0, _LAST_DATE)
_NOT_A_BACKUP = T(
    "Ce n’est ni une sauvegarde ni un combat d’Escarmouche : choisissez un fichier exporté d’ici.",
    "This is neither an Escarmouche backup nor a fight: choose a file exported from here.",
)
_NEWER = T(
    "Cette sauvegarde vient d’une version plus récente : gardez-la, mettez Escarmouche à jour, puis importez-la.",
    "This backup comes from a newer version: keep it, update Escarmouche, then import it.",
)


def contents(document: Json) -> dict[str, Json] | None:
    """A backup's members, each item unchecked, for a backup, a fight or a fighter; else None."""
    kind = document.get("format") if isinstance(document, dict) else None
    empty: dict[str, Json] = {"fights": [], "roster": []} | {key: {} for key in _KEYS[4:]}
    if kind in (saved.FORMAT, entries.FORMAT):
        return empty | {"fights" if kind == saved.FORMAT else "roster": [document]}
    if kind != FORMAT:
        return None
    if Integer("version", T("Version"), 1, MAX_CLOCK).parse(document.get("version"), "version") > VERSION:
        raise InputError("version", "newer_version", _NEWER)
    found = empty | {key: value for key, value in as_object(document, "file", _KEYS).items() if key in empty}
    as_object(found["calculator"], "calculator")
    as_object(found["records"], "records")
    for options in as_object(found["options"], "options").values():
        as_object(options, "options")
    for key in ("pins", "packs"):
        for items in as_object(found[key], key).values():
            if not isinstance(items, list):
                raise wrong_type(key, items, T("une liste", "a list"))
    for kept in (each for items in found["packs"].values() for each in items):
        as_object(as_object(kept, "packs").get("pack"), "packs")
    for key, most in (("fights", MAX_FIGHTS), ("roster", 10 * entries.MAX_ROSTER)):
        if not isinstance(found[key], list):
            raise wrong_type(key, found[key], T("une liste", "a list"))
        if len(found[key]) > most:
            raise too_large(key, most, T("éléments", "items"))
    return found


def read_backup(data: bytes | str, lang: Lang) -> dict[str, Any]:
    """Each fight and fighter comes back in today's format, or else untouched, with the `error` that keeps it shut."""
    text = text_of(data)
    found = contents(load_json(text, "file", MAX_FILE)) if is_json(text) else None
    if found is None:
        raise InputError("file", "not_a_backup", _NOT_A_BACKUP)

    fights = [_checked(_fight, {"saved": item, "summary": None}, item, lang) for item in found["fights"]]
    roster = [_checked(_fighter, {"fighter": item, "calculator": None}, item, lang) for item in found["roster"]]
    return {
        "fights": _marked(fights, found["records"].get("fights")),
        "roster": _marked(roster, found["records"].get("roster")),
        "calculator": found["calculator"],
        "options": found["options"],
        "pins": found["pins"],
    } | ({"packs": found["packs"]} if found["packs"] else {})


def _marked(items: list[Json], marks: Json) -> list[Json]:
    """Give each item its `id` and its date. A list that someone has cut by hand no longer says whose they are."""
    if not isinstance(marks, list) or len(marks) != len(items):
        marks = [None] * len(items)
    return [item | _mark(mark) for item, mark in zip(items, marks, strict=True)]


def _mark(raw: Json) -> dict[str, Json]:
    mark: dict[str, Json] = {"id": None, "updated": None}
    for field in (_ID, _UPDATED):
        with suppress(InputError):
            mark[field.key] = field.parse(as_object(raw, "records").get(field.key), field.key)
    return mark


def _checked(read: Callable[[Json], dict[str, Json]], untouched: dict[str, Json], item: Json, lang: Lang) -> Json:
    try:
        return read(item) | {"error": None}
    except InputError as error:
        error.lang = lang
        return untouched | {"error": error.to_json()}


def _fight(raw: Json) -> dict[str, Json]:
    fight = Fight.load(raw)
    scene = fight.state.scene
    summary = {"name": scene.name, "system": fight.rules.game.id, "round": scene.round}
    return {"saved": fight.save(), "summary": summary | {"fighters": list(fight.state.fighters)}}


def _fighter(raw: Json) -> dict[str, Json]:
    fighter = entries.read_entry(raw)
    return {"fighter": fighter, "calculator": entries.for_calculator(fighter)}
