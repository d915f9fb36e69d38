"""The fighters that a file gives, whichever kind of file it is and whichever game it is for."""

import re
from functools import partial
from typing import Any

from .. import games
from ..calculator.packs import Shelf, read_packs
from ..core.errors import InputError, as_object, too_large, wrong_type
from ..core.fields import Integer, Json
from ..core.reading import load_json
from ..core.text import OR, Lang, T, Text, joined, say
from ..documents import Table, tables_of, templates_of
from ..documents.text import MAX_FILE, RARE_ENCODINGS, decoded, is_json, is_workbook, tidied
from ..fight.carrying import VERSION as STATE_VERSION
from ..fight.records import Rules, rules_of
from ..fight.tracker import Fight
from . import editions
from .backup import contents
from .columns import columns_of
from .entries import MAX_ROSTER, entry_of, read_entry
from .found import Found, Remark
from .layouts import Layout, infoboxes, laid_out, merit
from .scale import off_scale
from .spreadsheet import Edits, read_table, stated, surveyed

MAX_EDITS = 10_000

Candidates = dict[Rules, Shelf | None]

_NO_HEADER = T(
    "Aucune ligne d’en-têtes n’a de colonne « Nom » : ajoutez-la, ou partez du modèle. Un profil s’écrit avec un nom, "
    "puis des lignes comme « {header} : 6 ».",
    "No header row has a “Name” column: add it, or start from the template. A stat block is a name, then lines such "
    "as “{header}: 6”.",
)
_INFOBOX = re.compile(r"\|\s*+(?:nom|name)[^=|\n]{0,20}+=", re.IGNORECASE)
_HIDDEN = T("masquée, donc non lue.", "hidden, so not read.")
_NO_NAMES = T("pas de colonne « Nom », donc rien n’y est lu.", "no “Name” column, so nothing is read there.")


def read_file(data: bytes | str, system: object = None, packs: Shelf | Json = None, edits: Json = None) -> Found:
    """Without a `system` it is guessed. `packs` is a shelf, or a list of packs. `edits` gives texts by cell's id."""
    edits = _checked(edits)
    candidates = {
        rules: _shelf(rules, packs, system) for rules in map(rules_of, games.NAMES if system is None else [system])
    }
    if is_workbook(data):
        return _spreadsheet(_layouts(tables_of(data), candidates), candidates, T("Feuille", "Sheet"), edits)
    text, encoding = decoded(data)
    if not text.strip():
        raise InputError(
            "file", "empty", T("Le fichier est vide : choisissez-en un autre.", "The file is empty: choose another.")
        )
    if is_json(text):
        document = load_json(text, "file", MAX_FILE)
        ours = contents(document)
        return _actors(document, list(candidates)) if ours is None else _own(document, ours)
    editions.check_text(text)
    found = _spreadsheet(_in_text(text, candidates), candidates, T("Tableau", "Table"), edits)
    if encoding in RARE_ENCODINGS:
        guess = T(
            "Le fichier est lu comme un CSV {kind} : si ses accents sont faux, enregistrez-le en UTF-8, .xlsx ou .ods.",
            "The file is read as a {kind} CSV: if its accents are wrong, save it as UTF-8, .xlsx or .ods.",
        )
        found.unread.insert(0, Remark(guess(kind=RARE_ENCODINGS[encoding])))
    return found


def _checked(edits: Json) -> Edits:
    given = as_object({} if edits is None else edits, "edits")
    if len(given) > MAX_EDITS:
        raise too_large("edits", MAX_EDITS, T("corrections"))
    for text in (*given, *given.values()):
        if not isinstance(text, str):
            raise wrong_type("edits", text, T("un texte", "a text"))
    return {key: tidied(text) for key, text in given.items()}


def _layouts(tables: list[Table], candidates: Candidates, text: str | None = None) -> dict[Rules, list[Layout]]:
    tables = [table for table in tables if table.rows or table.hidden]
    return {rules: [laid_out(rules, table, packs, text) for table in tables] for rules, packs in candidates.items()}


def _in_text(text: str, candidates: Candidates) -> dict[Rules, list[Layout]]:
    """Its tables, or else its infoboxes. Only text that is split at a separator may turn out to be stat blocks."""
    rated: list[tuple[int, ...]] = []

    def rate(table: Table) -> tuple[int, ...]:
        rated.append(max(merit(rules, table) for rules in candidates))
        return rated[-1]

    tables = tables_of(text, rate)
    layouts = _layouts(tables, candidates, tidied(text) if rated else None)
    headed = any(each.score > 1 and each.table in tables for found in layouts.values() for each in found)
    if _INFOBOX.search(text) and not (rated and headed) and (templates := templates_of(text)):
        for rules, found in layouts.items():
            if (boxes := infoboxes(rules, templates)).header:
                layouts[rules] = [boxes] if rated else [*found, boxes]
    return layouts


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


def _spreadsheet(layouts: dict[Rules, list[Layout]], candidates: Candidates, kind: Text, edits: Edits) -> Found:
    """The game that knows the most columns, and among those the one that reads the most rows."""
    scores = {rules: sum(each.score for each in found) for rules, found in layouts.items()}
    if not (best := max(scores.values())):
        figures = (column.chain[-1] for column in columns_of(next(iter(scores))).by_path.values())
        raise InputError(
            "file", "no_header", _NO_HEADER(header=next(each for each in figures if isinstance(each, Integer)))
        )
    readings = [
        _together(rules, layouts[rules], kind, candidates[rules], edits) for rules in scores if scores[rules] == best
    ]
    fewest = min(len(found.problems) for found in readings)
    readings = [found for found in readings if len(found.problems) == fewest]
    if len(readings) == 1 or (fewest and len({_causes(found) for found in readings}) == 1):
        return readings[0]
    doubt = T(
        "Ces colonnes conviennent à plusieurs jeux : précisez {games} (--system).",
        "These columns suit several games: say {games} (--system).",
    )
    raise InputError("system", "ambiguous", doubt(games=joined([found.system for found in readings], OR)))


def _causes(found: Found) -> tuple[Text, ...]:
    return tuple(problem.text for problem in found.problems)


def _together(rules: Rules, layouts: list[Layout], kind: Text, packs: Shelf | None, edits: Edits) -> Found:
    """The fighters of every table that has some. A workbook also holds notes, and lists of other things."""
    reading = surveyed(rules, [(table, header) for table, header in layouts if header], edits)
    parts: list[Found | None] = []
    for number, (table, header) in enumerate(layouts, 1):
        own = {key.partition(":")[2]: text for key, text in edits.items() if key.startswith(f"{number}:")}
        parts.append(read_table(rules, table, header, packs, own, reading) if header else None)
        if sum(len(part.fighters) + len({each.row for each in part.problems}) for part in parts if part) > MAX_ROSTER:
            raise too_large("file", MAX_ROSTER, T("lignes", "rows"))
    found = Found("spreadsheet", rules.game.id, unread=stated(reading))
    found.fighters = [fighter for part in parts if part for fighter in part.fighters]
    for number, ((table, _), part) in enumerate(zip(layouts, parts, strict=True), 1):
        named = T("{kind} « {title} »", "{kind} “{title}”") if table.title else T("{kind} {n}", "{kind} {n}")
        where = named(kind=kind, title=table.title[:80], n=number) if len(parts) > 1 else None
        placed = partial(_placed, number, where, table.title[:80] or None)
        if not part:
            found.unread.append(placed(Remark(_HIDDEN if table.hidden else _NO_NAMES)))
        elif found.fighters and _lists_other_things(part):
            cause = T("aucun combattant n’y est lu. {why}", "no fighter is read there. {why}")
            found.unread.append(placed(Remark(cause(why=part.problems[0].text))))
        else:
            found.columns += [column for column in part.columns if column not in found.columns]
            found.unread += map(placed, part.unread)
            found.problems += map(placed, part.problems)
            found.defaults += [(fighter, placed(remark)) for fighter, remark in part.defaults]
    return found


def _placed(number: int, table: Text | None, title: str | None, remark: Remark) -> Remark:
    cell = remark.cell and remark.cell._replace(id=f"{number}:{remark.cell.id}")
    return remark._replace(table=table, sheet=title, cell=cell)


def _lists_other_things(part: Found) -> bool:
    """Names alone, or rows that all lack what a fighter needs."""
    lacking = len(part.columns) == 1 or all(each.code in ("empty", "missing") for each in part.problems)
    return lacking and not part.fighters


def _actors(document: Json, candidates: list[Rules]) -> Found:
    editions.check_json(document)
    actors = document if isinstance(document, list) else [document]
    if len(actors) > MAX_ROSTER:
        raise too_large("file", MAX_ROSTER, T("acteurs", "actors"))
    found = Found("foundry")
    for number, raw in enumerate(map(_tidily_named, actors or [None]), 1):
        name = raw.get("name") if isinstance(raw, dict) else None
        subject = name if isinstance(name, str) else f"#{number}" * (len(actors) > 1)
        try:
            _actor(found, raw, subject, candidates)
        except InputError as error:
            found.problems.append(Remark(error.text, None, subject, error.code, name=subject))
    return found


def _tidily_named(raw: Json, parts: tuple[str, ...] = ("items", "effects")) -> Json:
    """JSON's escapes hide from `tidied` what it takes out of any other file."""
    if not isinstance(raw, dict):
        return raw
    name = {"name": tidied(raw["name"])} if isinstance(raw.get("name"), str) else {}
    lists = (key for key in parts if isinstance(raw.get(key), list))
    return raw | name | {key: [_tidily_named(each, ()) for each in raw[key]] for key in lists}


def _actor(found: Found, raw: Json, subject: str, candidates: list[Rules]) -> None:
    for rules in candidates:
        if rules.importing.actor and (actor := rules.importing.actor(raw)):
            state = {"version": STATE_VERSION, "system_version": rules.version, "status": actor.status}
            joining = {"played": actor.played, "state": state if actor.status else None}
            found.fighters.append(entry_of(rules, actor.sheet, joining))
            found.unread += [Remark(text, None, subject) for text in actor.unread]
            odd = off_scale(rules, found.fighters[-1]["sheet"])
            found.unread += [Remark(each.text, None, subject, "scale") for each in odd]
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
