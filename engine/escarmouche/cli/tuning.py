"""`tune`."""

import json
from argparse import Namespace
from pathlib import Path

from ..core.errors import InputError
from ..core.text import T
from .analysis import add_analysis, add_settings, on_fight, show, value_of
from .shell import Commands

_UNWRITABLE = T(
    "Impossible d’écrire {name} ({cause}) : choisissez un autre fichier.",
    "Cannot write {name} ({cause}): choose another file.",
)


def register(commands: Commands) -> None:
    tune = add_analysis(
        commands, "tune", "change the opponents until a fight is as hard as asked", _tune, "a saved fight"
    )
    tune.add_argument(
        "--target",
        type=value_of,
        default="fair",
        help="the party's chance to win: easy, fair (default), hard, deadly, or such as 0.6 or 60%%",
    )
    tune.add_argument("--output", "-o", metavar="FILE", help="save the best proposal's fight there")
    add_settings(tune, "0.02, or 0.035 with no cache", "sensible")


def _tune(options: Namespace) -> None:
    answer = on_fight("tune", {"target": options.target}, options)
    if options.output:
        try:
            Path(options.output).write_text(json.dumps(answer["options"][0]["fight"]), "utf-8")
        except OSError as error:
            raise InputError(
                "output", "unwritable_file", _UNWRITABLE(name=options.output, cause=error.strerror)
            ) from None
    show("tune", answer, options)
