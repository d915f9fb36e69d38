"""`rules` and `schema`."""

from argparse import Namespace

from ..calculator.reference import json_schema, reference
from ..core.steps import STANDINGS
from ..core.text import say
from .shell import Commands, add_command, add_game, print_json


def register(commands: Commands) -> None:
    add_game(add_command(commands, "rules", "print a game's tables, rulings and table options", _rules))
    add_game(
        add_command(commands, "schema", "print the JSON Schema of a game's scenarios, with every key and id", _schema)
    )


def _rules(options: Namespace) -> None:
    sections = reference(options.system, options.lang)
    if options.json:
        print_json(sections)
        return
    for section in sections:
        print(f"\n{section['title']}: {' | '.join(section['columns'])}")
        for line in section["lines"]:
            print(f"  {' | '.join(line['cells'])}  [{say(STANDINGS[line['standing']][0], options.lang)}]")


def _schema(options: Namespace) -> None:
    print_json(json_schema(options.system))
