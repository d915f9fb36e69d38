"""`resolve`, `odds` and `example`."""

from argparse import Namespace
from typing import Any

from .. import games, resolve
from ..calculator.answers import displayed, exact
from ..calculator.scenario import read_scenario
from ..core.steps import STANDINGS
from ..core.text import Lang, T, say
from .shell import Commands, add_command, add_game, print_json, read_json

SCENARIO = "a scenario in JSON (see `escarmouche example`)"
BAR = 30


def register(commands: Commands) -> None:
    add_command(commands, "resolve", "resolve one attack and explain it; missing dice are rolled", _resolve, SCENARIO)
    add_command(commands, "odds", "give the exact odds of one attack", _odds, SCENARIO)
    add_game(add_command(commands, "example", "print a scenario to start from", _example))


def _resolve(options: Namespace) -> None:
    result = resolve(read_json(options.file), options.lang)
    if options.json:
        print_json(result)
        return
    print(result["verdict"], end="\n\n")
    for step in result["steps"]:
        indent = {"heading": "", "total": "  "}.get(step["kind"], "    ")
        print(f"{indent}{step['text']}  [{say(STANDINGS[step['standing']][0], options.lang)}]")


def _odds(options: Namespace) -> None:
    setup = read_scenario(read_json(options.file))
    odds = setup.game.odds(setup.scenario)
    if options.json:
        print_json(exact(odds))
    else:
        _print_odds(displayed(odds, options.lang), options.lang)


def _print_odds(odds: dict[str, Any], lang: Lang) -> None:
    print(" · ".join(f"{chance['label']} {chance['text']}" for chance in odds["chances"]))
    for chart in odds["charts"]:
        print(
            "\n"
            + say(
                T("{label} (moyenne {mean})", "{label} (mean {mean})")(label=chart["label"], mean=chart["mean"]), lang
            )
        )
        print(f"{'':>5}{say(T('exactement', 'exactly'), lang):>12}{say(T('au moins', 'at least'), lang):>12}")
        for bar in chart["bars"]:
            print(
                f"{bar['label']:>5}{bar['exactly']['text']:>12}{bar['at_least']['text']:>12}  {'█' * round(bar['exactly']['share'] * BAR)}".rstrip()
            )
    for other in odds["others"]:
        print(f"\n{other['label']}")
        _print_odds(other, lang)


def _example(options: Namespace) -> None:
    print_json(games.load(options.system).example)
