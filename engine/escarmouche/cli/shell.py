"""What commands share: declaring themselves, reading a file and printing JSON."""

import argparse
import json
import sys
from collections.abc import Callable
from typing import Any

from .. import games
from ..core.errors import InputError
from ..core.fields import Json
from ..core.reading import MAX_DOCUMENT, load_json
from ..core.text import T, Text

Commands = Any
"""What `add_subparsers` returns; argparse gives its type no public name."""


_CAUSES: dict[type[OSError], Text] = {
    FileNotFoundError: T("fichier introuvable", "no such file"),
    PermissionError: T("accès refusé", "access denied"),
    IsADirectoryError: T("c’est un dossier", "it is a folder"),
}


def add_command(
    commands: Commands, name: str, summary: str, run: Callable[[argparse.Namespace], None], file: str = ""
) -> argparse.ArgumentParser:
    """Declare a command. `file` says what its FILE argument holds, if it has one."""
    parser: argparse.ArgumentParser = commands.add_parser(
        name, help=summary, description=f"{summary[0].upper()}{summary[1:]}."
    )
    if file:
        parser.add_argument("file", metavar="FILE", help=f"{file}; - reads standard input")
    parser.set_defaults(run=run)
    return parser


def add_game(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "system", nargs="?", default=next(iter(games.NAMES)), metavar="GAME", help=f"one of: {', '.join(games.NAMES)}"
    )


def read_bytes(name: str, limit: int = MAX_DOCUMENT) -> bytes:
    """A file or standard input, up to one byte past `limit`."""
    try:
        if name == "-":
            return sys.stdin.buffer.read(limit + 1)
        with open(name, "rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        text = T(
            "Impossible de lire {name} ({cause}) : vérifiez le chemin.", "Cannot read {name} ({cause}): check the path."
        )
        raise InputError(
            "file", "unreadable_file", text(name=name, cause=_CAUSES.get(type(error), error.strerror))
        ) from None


def read_json(name: str, limit: int = MAX_DOCUMENT) -> Json:
    return load_json(read_bytes(name, limit), "file", limit)


def print_json(value: Json) -> None:
    print(json.dumps(value, ensure_ascii=False, indent=2))
