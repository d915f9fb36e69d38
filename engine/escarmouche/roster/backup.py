"""The one file that holds everything: fights, the roster and the calculator's drafts."""

from collections.abc import Callable
from typing import Any

from ..core.errors import InputError, too_large, wrong_type
from ..core.fields import Integer, Json
from ..core.reading import load_json
from ..core.text import Lang, T
from ..fight import saved
from ..fight.records import MAX_CLOCK, as_object
from ..fight.tracker import Fight
from . import entries
from .grid import MAX_FILE, text_of

FORMAT = "escarmouche-backup"
VERSION = 1
MAX_FIGHTS = 2000

_KEYS = ("format", "version", "fights", "roster", "calculator")
_NOT_A_BACKUP = T(
    "Ce n’est ni une sauvegarde ni un combat d’Escarmouche : choisissez un fichier exporté d’ici.",
    "This is neither an Escarmouche backup nor a fight: choose a file exported from here.",
)
_NEWER = T(
    "Cette sauvegarde vient d’une version plus récente : gardez-la, mettez Escarmouche à jour, puis importez-la.",
    "This backup comes from a newer version: keep it, update Escarmouche, then import it.",
)


def contents(document: Json) -> dict[str, Json] | None:
    """`{fights, roster, calculator}`, each item unchecked, for a backup, a fight or a fighter; None for anything else."""
    kind = document.get("format") if isinstance(document, dict) else None
    empty: dict[str, Json] = {"fights": [], "roster": [], "calculator": {}}
    if kind in (saved.FORMAT, entries.FORMAT):
        return empty | {"fights" if kind == saved.FORMAT else "roster": [document]}
    if kind != FORMAT:
        return None
    if Integer("version", T("Version"), 1, MAX_CLOCK).parse(document.get("version"), "version") > VERSION:
        raise InputError("version", "newer_version", _NEWER)
    found = empty | {key: value for key, value in as_object(document, "file", _KEYS).items() if key in empty}
    as_object(found["calculator"], "calculator")
    for key, most in (("fights", MAX_FIGHTS), ("roster", 10 * entries.MAX_ROSTER)):
        if not isinstance(found[key], list):
            raise wrong_type(key, found[key], T("une liste", "a list"))
        if len(found[key]) > most:
            raise too_large(key, most, T("éléments", "items"))
    return found


def read_backup(data: bytes | str, lang: Lang) -> dict[str, Any]:
    """Each fight and fighter comes back as the file has it, with the `error` that keeps it from opening, if any."""
    text = text_of(data)
    found = contents(load_json(text, "file", MAX_FILE)) if text.lstrip().startswith("{") else None
    if found is None:
        raise InputError("file", "not_a_backup", _NOT_A_BACKUP)

    def checked(key: str, item: Json, read: Callable[[Json], Any]) -> dict[str, Json]:
        try:
            read(item)
        except InputError as error:
            error.lang = lang
            return {key: item, "error": error.to_json()}
        return {key: item, "error": None}

    return {
        "fights": [checked("saved", fight, Fight.load) for fight in found["fights"]],
        "roster": [checked("fighter", fighter, entries.read_entry) for fighter in found["roster"]],
        "calculator": found["calculator"],
    }
