"""Preparing an evening, four against five: a first figure, a 5 × 5 grid to ±5 %, and a tuning.

Everyone plays sensibly, and the opponents may break.

The peer is what a game master could do before: `simulate`, to ±5 %, on each of the grid's 25 fights.
"""

import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import escarmouche
from bench.harness import Lab, Row
from escarmouche import games
from escarmouche.analysis.encounters import recast
from escarmouche.analysis.progress import finish
from escarmouche.analysis.settings import DEFAULT_TACTICS
from escarmouche.analysis.tasks import begin

Json = dict[str, Any]

TEAMS = {
    "nephilim": ("pyrim hydrim eveille faerim", "selenim templier homme_de_main homme_de_main homme_de_main"),
    "shadowrun": ("street_samurai adept face ork_enforcer", "troll guard guard guard guard"),
    "d20": ("soldat hoplite archer mystique", "mercenaire pillard pillard pillard pillard"),
    "runequest": ("veteran duellist archer militia", "berserker bandit bandit bandit bandit"),
}
SIDES = [{"side": "B", "morale": "break"}]
PATIENCE_MS = 120_000
UNTIL = """async ([task, request, whole, patience]) => {
  const started = performance.now();
  let reply = await escarmouche.call("analysis.start", {job: "bench", task, request, peek: !whole});
  while (!(whole ? reply.done : reply.answer) && performance.now() - started < patience)
    reply = await escarmouche.call("analysis.resume", {job: "bench", peek: !whole});
  return [performance.now() - started, reply.answer ? 1 : reply.share];
}"""


def four_against_five(system: str) -> escarmouche.Fight:
    fight, presets = escarmouche.Fight(system), {preset.id: preset for preset in games.load(system).presets}
    for side, team in zip("AB", TEAMS[system], strict=True):
        for preset in map(presets.__getitem__, team.split()):
            fight.join(fight.rules.sheet_of(preset.combatant, preset.attack, preset.defence), side)
    return fight


def timed(work: Callable[[], Json]) -> tuple[Json, float]:
    start = time.process_time()
    return work(), time.process_time() - start


def python_rows(lab: Lab, system: str) -> Iterator[Row]:
    fight = four_against_five(system)
    settings: Json = {"seed": lab.seed, "tactics": DEFAULT_TACTICS, "sides": SIDES}
    grid, ours = timed(lambda: finish(begin("grid", {"fight": fight} | settings, "en")))
    trials = [recast(fight, cell["changes"]) for row in grid["cells"] for cell in row]
    theirs = sum(
        timed(partial(escarmouche.simulate, each, precision=0.05, balance=False, **settings))[1] for each in trials
    )
    yield Row(f"Grid, {system}, CPython", f"{ours:.1f} s", f"{theirs:.1f} s", f"{theirs / ours:.1f}× faster")
    tuned, seconds = timed(lambda: escarmouche.tune(fight, target="hard", **settings))
    yield Row(f"Tuning, {system}, CPython", f"{seconds:.1f} s, {tuned['fights']} fights")


def page_rows(lab: Lab, system: str) -> Iterator[Row]:
    """On one worker, each in a page of its own, once the workbench is drawn."""
    request = {"fight": four_against_five(system).save(history=False), "seed": lab.seed, "sides": SIDES}
    for label, task, own, target in (
        ("First figure", "trial", {}, "1 s"),
        ("Grid", "grid", {}, "15 s"),
        ("Tuning", "tune", {"target": "hard"}, "15 s"),
    ):
        with lab.ready_page() as page:
            page.evaluate("(request) => escarmouche.call('analysis.workbench', request).then(() => null)", request)
            elapsed, share = page.evaluate(UNTIL, [task, request | own, task != "trial", PATIENCE_MS])
        shown = f"{elapsed / 1000:.1f} s" + ("" if share == 1 else f", stopped at {share:.0%}")
        yield Row(f"{label}, {system}, in the page", shown, target=target if system == "nephilim" else "")


def measure(lab: Lab) -> Iterator[Row]:
    for system in TEAMS:
        yield from python_rows(lab, system)
        yield from page_rows(lab, system)
