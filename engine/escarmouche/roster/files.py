"""The fighters that a file gives, whichever kind of file it is and whichever game it is for."""

from typing import Any

from .. import games
from ..calculator.packs import Shelf, read_packs
from ..core.errors import InputError, too_large
from ..core.fields import Json
from ..core.reading import load_json
from ..core.text import OR, Lang, T, Text, joined, say
from ..documents import Table, tables_of
from ..documents.text import MAX_FILE, RARE_ENCODINGS, decoded, is_json, is_workbook, tidied
from ..fight.records import Rules, rules_of
from ..fight.tracker import Fight
from .backup import contents
from .entries import MAX_ROSTER, entry_of, read_entry
from .found import Found, Remark
from .spreadsheet import Header, find_header, read_table

Candidates = dict[Rules, Shelf | None]

_NO_HEADER = T(
    "Aucune ligne d’en-têtes n’a de colonne « Nom » : ajoutez-la au-dessus des combattants (un par ligne), ou partez "
    "du modèle.",
    "No header row has a “Name” column: add it above the fighters (one to a row), or start from the template.",
)
_HIDDEN = T("masquée, donc non lue.", "hidden, so not read.")
_NO_NAMES = T("pas de colonne « Nom », donc rien n’y est lu.", "no “Name” column, so nothing is read there.")


def read_file(data: bytes | str, system: object = None, packs: Shelf | Json = None) -> Found:
    """Without a `system` it is guessed. `packs` is a shelf, or a list of packs."""
    candidates = {
        rules: _shelf(rules, packs, system) for rules in map(rules_of, games.NAMES if system is None else [system])
    }
    if is_workbook(data):
        return _spreadsheet(tables_of(data), candidates, T("Feuille", "Sheet"))
    text, encoding = decoded(data)
    if not text.strip():
        raise InputError(
            "file", "empty", T("Le fichier est vide : choisissez-en un autre.", "The file is empty: choose another.")
        )
    if is_json(text):
        document = load_json(text, "file", MAX_FILE)
        ours = contents(document)
        return _actors(document, list(candidates)) if ours is None else _own(document, ours)

    def merit(table: Table) -> tuple[int, ...]:
        return max((header.merit for rules in candidates if (header := find_header(rules, table))), default=())

    found = _spreadsheet(tables_of(text, merit), candidates, T("Tableau", "Table"))
    if encoding in RARE_ENCODINGS:
        guess = T(
            "Le fichier est lu comme un CSV {kind} : si ses accents sont faux, enregistrez-le en UTF-8, .xlsx ou .ods.",
            "The file is read as a {kind} CSV: if its accents are wrong, save it as UTF-8, .xlsx or .ods.",
        )
        found.unread.insert(0, Remark(guess(kind=RARE_ENCODINGS[encoding])))
    return found


def _shelf(rules: Rules, packs: Shelf | Json, system: object) -> Shelf | None:
    """While the game is not known, each leaves the others' packs aside."""
    if isinstance(packs, Shelf):
        return packs if packs.system == rules.game.id else None
    if system is None and isinstance(packs, list):
        others = [other for other in games.NAMES if other != rules.game.id]
        packs = [pack for pack in packs if not (isinstance(pack, dict) and pack.get("system") in others)]
    return None if packs in (None, []) else read_packs(rules.game.id, packs)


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


def _spreadsheet(tables: list[Table], candidates: Candidates, kind: Text) -> Found:
    """The game that knows the most columns, and among those the one that reads the most rows."""
    tables = [table for table in tables if table.rows or table.hidden]
    games_headers = [(rules, [_named(find_header(rules, table)) for table in tables]) for rules in candidates]
    scores = [sum(header.score for header in headers if header) for _, headers in games_headers]
    if not any(scores):
        raise InputError("file", "no_header", _NO_HEADER)
    readings = [
        _together(rules, tables, headers, kind, candidates[rules])
        for (rules, headers), score in zip(games_headers, scores, strict=True)
        if score == max(scores)
    ]
    fewest = min(len(found.problems) for found in readings)
    readings = [found for found in readings if len(found.problems) == fewest]
    if len(readings) == 1 or all(found.problems == readings[0].problems != [] for found in readings):
        return readings[0]
    doubt = T(
        "Ces colonnes conviennent à plusieurs jeux : précisez {games} (--system).",
        "These columns suit several games: say {games} (--system).",
    )
    raise InputError("system", "ambiguous", doubt(games=joined([found.system for found in readings], OR)))


def _named(header: Header | None) -> Header | None:
    return header if header and header.name is not None else None


def _together(
    rules: Rules, tables: list[Table], headers: list[Header | None], kind: Text, packs: Shelf | None
) -> Found:
    """The fighters of every table that has some. A workbook also holds notes, and lists of other things."""
    parts: list[Found | None] = []
    for table, header in zip(tables, headers, strict=True):
        parts.append(read_table(rules, table, header, packs) if header else None)
        if sum(len(part.fighters) + len({each.row for each in part.problems}) for part in parts if part) > MAX_ROSTER:
            raise too_large("file", MAX_ROSTER, T("lignes", "rows"))
    if len(parts) == 1 and parts[0]:
        return parts[0]
    found = Found("spreadsheet", rules.game.id)
    found.fighters = [fighter for part in parts if part for fighter in part.fighters]
    for number, (table, part) in enumerate(zip(tables, parts, strict=True), 1):
        named = T("{kind} « {title} »", "{kind} “{title}”") if table.title else T("{kind} {n}", "{kind} {n}")
        where = named(kind=kind, title=table.title[:80], n=number)
        if not part:
            found.unread.append(Remark(_HIDDEN if table.hidden else _NO_NAMES, table=where))
        elif found.fighters and _lists_other_things(part):
            cause = T("aucun combattant n’y est lu. {why}", "no fighter is read there. {why}")
            found.unread.append(Remark(cause(why=part.problems[0].text), table=where))
        else:
            found.columns += [column for column in part.columns if column not in found.columns]
            found.unread += [remark._replace(table=where) for remark in part.unread]
            found.problems += [remark._replace(table=where) for remark in part.problems]
    return found


def _lists_other_things(part: Found) -> bool:
    """Names alone, or rows that all lack what a fighter needs."""
    lacking = len(part.columns) == 1 or all(each.code in ("empty", "missing") for each in part.problems)
    return lacking and not part.fighters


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
