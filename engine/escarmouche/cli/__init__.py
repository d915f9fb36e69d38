"""The shell's door. Each module in `COMMANDS` adds its sub-commands; none holds a rule."""

import argparse
import io
import os
import sys
from collections.abc import Sequence

from .. import __version__
from ..core.errors import InputError, speaking
from . import analysis, calculator, packs, reference, roster, tuning
from .shell import print_json

COMMANDS = (calculator, analysis, tuning, reference, roster, packs)
REFUSED = 2

EXAMPLES = """examples:
  escarmouche example nephilim > attack.json    write a scenario to start from
  escarmouche resolve attack.json --lang en     the result, explained
  escarmouche odds attack.json --json           exact fractions

Exit status: 0 for an answer, 2 for refused input."""


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    parser = argparse.ArgumentParser(
        prog="escarmouche",
        description="A combat calculator for tabletop role-playing games.",
        epilog=EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"escarmouche {__version__}")
    add_shared(parser, "fr", False)
    commands = parser.add_subparsers(title="commands", required=True, metavar="COMMAND")
    for module in COMMANDS:
        module.register(commands)
    for command in commands.choices.values():
        add_shared(command, argparse.SUPPRESS, argparse.SUPPRESS)
    options = parser.parse_args(arguments)
    try:
        with speaking(options.lang):
            options.run(options)
            sys.stdout.flush()
    except InputError as error:
        if options.json:
            print_json({"error": error.to_json()})
        else:
            print(f"escarmouche: {error.message}", file=sys.stderr)
        return REFUSED
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone; keep Python from reporting it again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def add_shared(parser: argparse.ArgumentParser, lang: str, as_json: bool | str) -> None:
    """The flags that are accepted both before and after the command."""
    parser.add_argument("--lang", choices=("fr", "en"), default=lang, help="language of the output (default: fr)")
    parser.add_argument("--json", action="store_true", default=as_json, help="print JSON, for refusals too")
