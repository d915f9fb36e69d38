"""`read-pack`, and the `--pack` of the commands that take a scenario."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from .. import games, read_pack
from ..calculator.scenario import game_of
from ..core.errors import InputError
from ..core.fields import MAX_NAME, Json
from ..core.text import T, joined, say
from ..documents.text import MAX_FILE
from .shell import Commands, add_command, print_json, read_bytes, read_json

_FILE = "wikitext, a rendered wiki page, a spreadsheet or a pack's JSON"
_UNSOUND = T(
    "{name} a des lignes illisibles : corrigez-les, ou donnez le JSON de read-pack, qui les écarte.\n{problems}",
    "{name} has unreadable rows: mend them, or give the JSON of read-pack, which sets them aside.\n{problems}",
)


def register(commands: Commands) -> None:
    reader = add_command(commands, "read-pack", "print the pack that a file gives", _read_pack, _FILE)
    first = next(iter(games.NAMES))
    reader.add_argument(
        "--system", "--game", default=first, metavar="GAME", help=f"one of: {', '.join(games.NAMES)} (default: {first})"
    )
    reader.add_argument("--name", help="what explanations call it (default: the file's name)")


def add_packs(parser: ArgumentParser) -> ArgumentParser:
    parser.add_argument("--pack", action="append", default=[], metavar="FILE", help=f"{_FILE}; may be repeated")
    return parser


def with_packs(scenario: Json, options: Namespace) -> Json:
    """Those of `--pack` come after the scenario's own."""
    if not options.pack:
        return scenario
    system, packs = game_of(scenario).id, scenario.get("packs", [])
    added = []
    for name in options.pack:
        found = _read(name, system, options.lang)
        if problems := found["problems"]:
            listed = joined([problem["message"] for problem in problems], "\n")
            raise InputError("pack", problems[0]["code"], _UNSOUND(name=name, problems=listed))
        added.append(found["pack"])
    return scenario | {"packs": packs + added if isinstance(packs, list) else packs}


def scenario_of(options: Namespace) -> Json:
    return with_packs(read_json(options.file), options)


def _read(file: str, system: str, lang: str, name: str | None = None) -> Json:
    stem = "" if file == "-" else Path(file).stem[:MAX_NAME]
    return read_pack(read_bytes(file, MAX_FILE), system, lang, name=name or stem)


def _read_pack(options: Namespace) -> None:
    from ..calculator.packs import Shelf
    from ..packs.listing import listed
    from ..packs.shelving import shelve

    found, lang = _read(options.file, options.system, options.lang, options.name), options.lang
    if options.json:
        print_json(found)
        return
    shelf = Shelf(options.system)
    print(found["pack"]["name"])
    for row in listed(shelf, shelve(shelf, found["pack"]), lang):
        print(f"  {row['kind']} · {row['name']} — {row['text']}")
    for key, title in (("problems", T("Écarté", "Set aside")), ("unread", T("Non lu", "Not read"))):
        if found[key]:
            print("\n  ".join(["\n" + say(title, lang), *(remark["message"] for remark in found[key])]))
