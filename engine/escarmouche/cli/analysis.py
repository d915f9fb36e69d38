"""`advise`, `duel`, `rank-tactics`, `compare`, `plot`, `heat-map` and `simulate`."""

import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import Any

from ..core.errors import out_of_range
from ..core.fields import Json
from ..core.reading import load_json
from . import reports
from .calculator import SCENARIO
from .packs import add_packs, scenario_of, with_packs
from .shell import Commands, add_command, print_json, read_bytes, read_json

MAX_JOBS = 256
BAR = 30
SETTINGS = ("seed", "precision", "tactics", "targeting", "morale", "spending", "method", "side")


def add_analysis(
    commands: Commands, name: str, summary: str, run: Callable[[Namespace], None], file: str = SCENARIO
) -> ArgumentParser:
    parser = add_command(commands, name, summary, run, file)
    parser.add_argument("--csv", action="store_true", help="print the figures as CSV")
    parser.add_argument(
        "--progress", action="store_true", help="show progress even if standard error is not a terminal"
    )
    return parser


def add_settings(parser: ArgumentParser, precision: str, tactics: str = "usual") -> None:
    """Those of any analysis of a fight, with the words for its defaults."""
    parser.add_argument("--seed", type=value_of, help="replays the same fights")
    parser.add_argument("--precision", type=value_of, help=f"half-width of the 95%% interval (default: {precision})")
    parser.add_argument(
        "--tactics", help=f"sensible, usual, careful or aggressive (default: the fight's, or {tactics})"
    )
    parser.add_argument("--targeting", help="spread, random, first or weakest (default: the fight's, or spread)")
    parser.add_argument("--morale", help="end, hurt or break (default: the fight's, or end)")
    parser.add_argument("--spending", help="spend or keep spells and points (default: the fight's, or spend)")
    parser.add_argument("--method", help="tables (default), or tracker: the same rules with no cache, far slower")
    parser.add_argument("--side", help="the side whose victory is weighed (default: the players', or the first)")
    parser.add_argument("--jobs", "-j", type=int, default=1, help="processes to use; 0 for every core (default: 1)")


def register(commands: Commands) -> None:
    def command(name: str, summary: str, run: Callable[[Namespace], None], file: str = SCENARIO) -> ArgumentParser:
        return add_packs(add_analysis(commands, name, summary, run, file))

    advise = command(
        "advise", "rank every attack and defence, and value each effect", _on_scenario("advise", "aim", "against")
    )
    advise.add_argument("--aim", default="out", help="out (default), damage or unhurt")
    advise.add_argument(
        "--against", default="reply", help="reply (default): the best defence; or present: the scenario's"
    )
    command("duel", "say who wins a duel, exactly", _duel, "a scenario whose combatants have a `tactic`")
    rank = command("rank-tactics", "rank one side's tactics by the duel", _on_scenario("rank_tactics", "side"))
    rank.add_argument("--side", default="attacker", help="attacker (default) or defender")
    compare = command("compare", "set scenarios side by side", _compare, "")
    compare.add_argument("files", nargs="+", metavar="FILE", help="a scenario, or a list of them")
    plot = command("plot", "give the odds at each value of one field", _on_scenario("plot", "field", "values"))
    plot.add_argument("--field", help="a dotted path, such as attacker.skill or defender.armour")
    plot.add_argument("--values", nargs="+", type=value_of, metavar="VALUE", help="in place of the usual ones")
    heat = command("heat-map", "give the table of attacks against defences", _on_scenario("heat_map", "chance"))
    heat.add_argument("--chance", default="wound", help="hit, wound (default), out or damage")

    simulate = add_analysis(commands, "simulate", "play a saved fight thousands of times", _simulate, "a saved fight")
    add_settings(simulate, "0.01")
    simulate.add_argument("--fights", type=value_of, help="how many (default: until the precision is reached)")
    simulate.add_argument("--no-balance", action="store_true", help="skip the fights with one opponent more and fewer")


def value_of(written: str) -> Json:
    """A number or a switch as in JSON, and anything else as text, for the engine to accept or refuse."""
    try:
        return load_json(written)
    except ValueError:
        return written


def _on_scenario(task: str, *keys: str) -> Callable[[Namespace], None]:
    return lambda options: _run(
        task, {"scenario": scenario_of(options)} | {key: getattr(options, key) for key in keys}, options
    )


def _duel(options: Namespace) -> None:
    _run("duel", {"scenario": scenario_of(options), "lengths": True}, options)


def _compare(options: Namespace) -> None:
    documents = [read_json(name) for name in options.files]
    _run(
        "compare",
        {
            "scenarios": [
                with_packs(s, options) for each in documents for s in (each if isinstance(each, list) else [each])
            ]
        },
        options,
    )


def _run(task: str, request: Json, options: Namespace) -> None:
    from ..analysis.progress import finish
    from ..analysis.tasks import begin

    with _progress(options) as watcher:
        answer = finish(begin(task, request, options.lang), watcher)
    show(task, answer, options)


def _simulate(options: Namespace) -> None:
    show(
        "simulate",
        on_fight("simulate", {"fights": options.fights, "balance": not options.no_balance}, options),
        options,
    )


def on_fight(task: str, request: dict[str, Json], options: Namespace) -> dict[str, Any]:
    """The answer for the saved fight and the settings in `options`."""
    from ..analysis.crew import Crew
    from ..analysis.progress import finish
    from ..analysis.simulation import fresh_seed
    from ..analysis.tasks import begin
    from ..fight.saved import MAX_SAVED
    from .workers import on_cores

    if not 0 <= options.jobs <= MAX_JOBS:
        raise out_of_range("jobs", options.jobs, 0, MAX_JOBS)
    settings = {key: value for key in SETTINGS if (value := getattr(options, key)) is not None}
    request = {"seed": fresh_seed(), "fight": read_bytes(options.file, MAX_SAVED)} | settings | request
    helpers, crew = (options.jobs or os.cpu_count() or 1) - 1, Crew()
    with on_cores(task, request, crew, helpers) as trade, _progress(options) as draw:

        def watch(share: float) -> None:
            trade()
            if draw:
                draw(share)

        return finish(begin(task, request, options.lang, crew), watch)


def show(task: str, answer: dict[str, Any], options: Namespace) -> None:
    if options.json:
        print_json(answer)
    elif options.csv:
        sys.stdout.buffer.write(answer["csv"].encode("utf-8", "replace"))
    else:
        print("\n".join(reports.REPORTS[task](answer, options.lang)))


@contextmanager
def _progress(options: Namespace) -> Iterator[Callable[[float], None] | None]:
    """A bar on standard error. Work that ends quickly shows none, unless it was asked for."""
    due, drawn = monotonic() + (0 if options.progress else 0.3), False

    def draw(share: float) -> None:
        nonlocal due, drawn
        if monotonic() >= due:
            due, drawn = monotonic() + 0.1, True
            print(f"\r[{'█' * round(share * BAR):·<{BAR}}] {share:4.0%}", end="", file=sys.stderr, flush=True)

    try:
        yield draw if options.progress or sys.stderr.isatty() else None
    finally:
        if drawn:
            print("\r" + " " * (BAR + 7) + "\r", end="", file=sys.stderr, flush=True)
