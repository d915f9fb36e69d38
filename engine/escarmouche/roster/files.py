"""The fighters that a file gives, whichever kind of file it is and whichever game it is for."""

from typing import Any

from .. import games
from ..core.errors import InputError, too_large
from ..core.fields import Json
from ..core.reading import MAX_DOCUMENT, load_json
from ..core.text import OR, Lang, T, joined, say
from ..fight.records import Rules, rules_of
from ..fight.tracker import Fight
from .backup import contents
from .entries import MAX_ROSTER, entry_of, read_entry
from .found import Found, Remark
from .grid import MAX_FILE, is_json, text_of, tidied
from .spreadsheet import find_header, read_table

_NO_HEADER = T(
    "Aucune ligne d’en-têtes n’a de colonne « Nom » : ajoutez-la au-dessus des combattants (un par ligne), ou partez "
    "du modèle.",
    "No header row has a “Name” column: add it above the fighters (one to a row), or start from the template.",
)


def read_file(data: bytes | str, system: object = None) -> Found:
    """Without a `system` it is guessed."""
    candidates = [rules_of(each) for each in (games.NAMES if system is None else [system])]
    text = text_of(data)
    if not text.strip():
        raise InputError(
            "file", "empty", T("Le fichier est vide : choisissez-en un autre.", "The file is empty: choose another.")
        )
    if is_json(text):
        document = load_json(text, "file", MAX_FILE)
        ours = contents(document)
        return _actors(document, candidates) if ours is None else _own(document, ours)
    if len(text) > MAX_DOCUMENT:
        raise too_large("file", MAX_DOCUMENT, T("caractères", "characters"))
    return _spreadsheet(tidied(text), candidates)


def report(found: Found, lang: Lang) -> dict[str, Any]:
    return {
        "source": found.source,
        "system": found.system,
        "fighters": found.fighters,
        "columns": [
            {"header": header, "path": path, "label": say(label, lang)} for header, path, label in found.columns
        ],
        "unread": [remark.to_json(lang) for remark in found.unread],
    }


def _spreadsheet(text: str, candidates: list[Rules]) -> Found:
    """The game that knows the most columns, and among those the one that reads the most rows."""
    headers = [
        (rules, header) for rules in candidates if (header := find_header(rules, text)) and header.name is not None
    ]
    if not headers:
        raise InputError("file", "no_header", _NO_HEADER)
    most = max(header.score for _, header in headers)
    tables = [read_table(rules, text, header) for rules, header in headers if header.score == most]
    fewest = min(len(found.problems) for found in tables)
    tables = [found for found in tables if len(found.problems) == fewest]
    if len(tables) == 1 or all(found.problems == tables[0].problems != [] for found in tables):
        return tables[0]
    doubt = T(
        "Ces colonnes conviennent à plusieurs jeux : précisez {games} (--system).",
        "These columns suit several games: say {games} (--system).",
    )
    raise InputError("system", "ambiguous", doubt(games=joined([found.system for found in tables], OR)))


def _actors(document: Json, candidates: list[Rules]) -> Found:
    actors = document if isinstance(document, list) else [document]
    if len(actors) > MAX_ROSTER:
        raise too_large("file", MAX_ROSTER, T("acteurs", "actors"))
    found = Found("foundry")
    for number, raw in enumerate(actors or [None], 1):
        name = raw.get("name") if isinstance(raw, dict) else None
        subject = tidied(name) if isinstance(name, str) else f"#{number}" * (len(actors) > 1)
        try:
            _actor(found, raw, subject, candidates)
        except InputError as error:
            cause = T("{field} : {cause}", "{field}: {cause}")(field=error.field, cause=error.text)
            found.problems.append(Remark(cause if error.field else error.text, None, subject, error.code))
    return found


def _actor(found: Found, raw: Json, subject: str, candidates: list[Rules]) -> None:
    for rules in candidates:
        if rules.importing.actor and (actor := rules.importing.actor(raw)):
            found.fighters.append(entry_of(rules, actor.sheet, {"played": actor.played}))
            found.unread += [Remark(text, None, subject) for text in actor.unread]
            found.system = rules.game.id
            return
    text = T(
        "Ce JSON n’est pas un acteur Foundry VTT lisible pour {games} : dans Foundry, faites « Exporter » sur l’acteur.",
        "This JSON is not a Foundry VTT actor readable for {games}: in Foundry, use “Export Data” on the actor.",
    )
    readers = [rules for rules in candidates if rules.importing.actor] or candidates
    raise InputError("", "not_a_roster", text(games=joined([games.NAMES[rules.game.id] for rules in readers], OR)))


def _own(document: Json, ours: dict[str, Json]) -> Found:
    """A backup gives its roster, and a single fight its fighters as they stand."""
    found = Found("escarmouche")
    if ours["fights"] == [document]:
        fight = Fight.load(document)
        fighters = fight.state.document["fighters"].values()
        found.fighters = [entry_of(fight.rules, fighter["sheet"], fighter) for fighter in fighters]
    elif ours["fights"]:
        text = T("{n} combat{n:s} : seules les fiches sont lues ici.", "{n} fight{n:s}: only the roster is read here.")
        found.unread.append(Remark(text(n=len(ours["fights"]))))
    for number, raw in enumerate(ours["roster"], 1):
        try:
            found.fighters.append(read_entry(raw))
        except InputError as error:
            found.refuse(error, None, f"#{number}")
    systems = {fighter["system"] for fighter in found.fighters}
    found.system = systems.pop() if len(systems) == 1 else None
    return found
