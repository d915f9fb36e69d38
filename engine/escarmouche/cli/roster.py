"""`import`, `template` and `log`."""

from argparse import Namespace

from .. import games, import_roster, roster_template
from ..core.text import T, say
from .shell import Commands, add_command, add_game, print_json, read_bytes

# The readers refuse anything past their own limits, which are lower.
_MOST_BYTES = 64_000_000


def register(commands: Commands) -> None:
    files = "a spreadsheet (.xlsx, .ods, CSV), a wiki page, stat blocks, a Foundry VTT actor, a backup or a saved fight"
    reader = add_command(commands, "import", "print the roster that a file gives", _import, files)
    reader.add_argument(
        "--system", "--game", metavar="GAME", help=f"one of: {', '.join(games.NAMES)} (default: guessed from the file)"
    )
    reader.add_argument("--partial", action="store_true", help="give the readable rows, and list the others")
    add_game(add_command(commands, "template", "print a spreadsheet of fighters to start from, in CSV", _template))
    log = add_command(commands, "log", "print the log of a saved fight", _log, "a saved fight")
    log.add_argument("--format", choices=("markdown", "wikitext"), default="markdown", help="default: markdown")
    log.add_argument("--brief", action="store_true", help="leave the explanations out")


def _import(options: Namespace) -> None:
    from ..fight.records import rules_of
    from ..roster.entries import JOINING
    from ..roster.wording import described, worded

    lang = options.lang
    roster = import_roster(read_bytes(options.file, _MOST_BYTES), options.system, lang, partial=options.partial)
    if options.json:
        print_json(roster)
        return
    print(say(T("{n} fiche{n:s}", "{n} sheet{n:s}")(n=len(roster["fighters"])), lang))
    line = T("  {label} : {text}", "  {label}: {text}")
    for fighter in roster["fighters"]:
        print(f"\n{fighter['sheet'].get('name', '')} — {say(games.NAMES[fighter['system']], lang)}")
        for field in JOINING:
            if fighter[field.key] != field.default:
                print(say(line(label=field.label, text=worded(field, fighter[field.key], lang)), lang))
        for each in described(rules_of(fighter["system"]), fighter["sheet"], lang):
            print(say(line(**each), lang))
    for title, remarks in (
        (T("À vérifier", "To check"), [each for each in roster["unread"] if each["code"] != "unread"]),
        (T("Non lu", "Not read"), [each for each in roster["unread"] if each["code"] == "unread"]),
        (T("Non importé", "Not imported"), roster.get("problems")),
    ):
        if remarks:
            print("\n" + say(title, lang), *(remark["message"] for remark in remarks), sep="\n  ")


def _template(options: Namespace) -> None:
    text = roster_template(options.system, options.lang)
    if options.json:
        print_json(text)
    else:
        print(text.replace("\r\n", "\n"), end="")


def _log(options: Namespace) -> None:
    from ..fight.tracker import Fight

    fight = Fight.load(read_bytes(options.file, _MOST_BYTES), options.lang)
    if options.json:
        print_json(fight.log())
    else:
        print(fight.export_log(options.format, not options.brief), end="")
