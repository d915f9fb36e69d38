"""`resolve`, `odds`, `resolve-round`, `round-odds` and `example`."""

from argparse import Namespace
from typing import Any

from .. import games, resolve, resolve_round, round_odds
from ..calculator.answers import displayed, exact
from ..calculator.scenario import read_scenario
from ..core.steps import STANDINGS
from ..core.text import Lang, T, say
from .packs import add_packs, scenario_of
from .shell import Commands, add_command, add_game, print_json

SCENARIO = "a scenario in JSON (see `escarmouche example`)"
ROUND = "a scenario whose combatants have a `tactic`, or the `next` of a round"
BAR = 30
FIGURES = {
    "attacker_wounded": T("Attaquant blessé", "Attacker wounded"),
    "attacker_out": T("Attaquant hors de combat", "Attacker out"),
    "defender_wounded": T("Défenseur blessé", "Defender wounded"),
    "defender_out": T("Défenseur hors de combat", "Defender out"),
}


def register(commands: Commands) -> None:
    add_packs(
        add_command(
            commands, "resolve", "resolve one attack and explain it; missing dice are rolled", _resolve, SCENARIO
        )
    )
    add_packs(add_command(commands, "odds", "give the exact odds of one attack", _odds, SCENARIO))
    add_packs(
        add_command(
            commands, "resolve-round", "play one round between two fighters, and explain it", _resolve_round, ROUND
        )
    )
    add_packs(add_command(commands, "round-odds", "give each fighter's chances in that round", _round_odds, ROUND))
    add_game(add_command(commands, "example", "print a scenario to start from", _example))


def _resolve(options: Namespace) -> None:
    result = resolve(scenario_of(options), options.lang)
    if options.json:
        print_json(result)
        return
    print(result["verdict"], end="\n\n")
    _print_steps(result["steps"], options.lang)


def _print_steps(steps: list[dict[str, Any]], lang: Lang) -> None:
    for step in steps:
        indent = {"heading": "", "total": "  "}.get(step["kind"], "    ")
        print(f"{indent}{step['text']}  [{say(STANDINGS[step['standing']][0], lang)}]")


def _resolve_round(options: Namespace) -> None:
    result = resolve_round(scenario_of(options), options.lang)
    if options.json:
        print_json(result)
        return
    print(f"Round {result['round']} · {result['order']['text']}")
    for number, turn in enumerate(result["turns"], 1):
        print(f"{number}. {turn['verdict']}")
    print(result["verdict"], end="\n\n")
    _print_steps(result["steps"], options.lang)


def _round_odds(options: Namespace) -> None:
    odds = round_odds(scenario_of(options), options.lang)
    if options.json:
        print_json(odds)
        return
    for key, label in FIGURES.items():
        print(f"{say(label, options.lang):<26}{odds['texts'][key]:>9}")
    print(odds["method"])


def _odds(options: Namespace) -> None:
    setup = read_scenario(scenario_of(options))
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
