"""Predictions with every rule, against version 1.0 of this engine.

That version comes from the git history. Its `method="tracker"` is the only one of its two that plays every rule.
"""

import json
import shutil
import statistics
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import escarmouche
from bench.harness import Lab, Row
from builder.paths import ENGINE
from builder.shell import run
from escarmouche import games

Json = dict[str, Any]

PEER_COMMIT = "633f288"
PAGES = 3
TEAMS = {
    "nephilim": ("pyrim hydrim eveille faerim", "selenim templier templier garde"),
    "shadowrun": ("street_samurai adept face ork_enforcer", "corporate_soldier corporate_soldier guard troll"),
    "d20": ("soldat hoplite archer mystique", "mercenaire colosse pillard cultiste"),
    "runequest": ("veteran duellist archer militia", "berserker troll bandit bandit"),
}
FIRST_FIGURE = """async ([task, request]) => {
  const started = performance.now();
  let reply = await escarmouche.call("analysis.start", {job: "bench", task, request, peek: true});
  while (!reply.answer) reply = await escarmouche.call("analysis.resume", {job: "bench", peek: true});
  return performance.now() - started;
}"""


def timed(engine: Path, name: str, document: Json, **keywords: Any) -> tuple[Json, float]:
    script = Path(__file__).parent / "support/timed_call.py"
    answer, seconds = json.loads(run(sys.executable, script, engine, stdin=json.dumps([name, document, keywords])))
    return answer, seconds


def four_against_four(system: str) -> Json:
    fight, presets = escarmouche.Fight(system), {preset.id: preset for preset in games.load(system).presets}
    for side, team in zip("AB", TEAMS[system], strict=True):
        for preset in map(presets.__getitem__, team.split()):
            fight.join(fight.rules.sheet_of(preset.combatant, preset.attack, preset.defence), side)
    return fight.save(history=False)


def twins(system: str, key: str) -> Json:
    preset = next(preset for preset in games.load(system).presets if preset.id == key)
    fighter = preset.combatant | {"tactic": {"attack": preset.attack or {}}}
    return {"system": system, "attacker": fighter, "defender": fighter}


def python_rows(lab: Lab, peer: Path) -> Iterator[Row]:
    for system in TEAMS:
        fight, settings = four_against_four(system), {"seed": lab.seed, "balance": False}
        ours, theirs = (
            answer["fights"] / seconds
            for answer, seconds in (
                timed(ENGINE, "simulate", fight, fights=9604, **settings),
                timed(peer, "simulate", fight, fights=200, method="tracker", **settings),
            )
        )
        target = "10×, aiming at 40×" if system == "runequest" else "60×, aiming at 130×"
        yield Row(f"Four against four, {system}", f"{ours:.0f}/s", f"{theirs:.0f}/s", f"{ours / theirs:.0f}×", target)
    giant = {"hp": 300, "weapon": {"damage": "1d8"}}
    for label, name, scenario, keywords, target in (
        ("Ranking, Shadowrun assault rifles", "rank_tactics", twins("shadowrun", "corporate_soldier"), {}, "5 s"),
        ("Ranking, Nephilim assault rifles", "rank_tactics", twins("nephilim", "commando"), {}, "5 s"),
        (
            "d20 duel with its lengths, 300 HP and 1d8",
            "duel",
            {"system": "d20", "attacker": giant, "defender": giant},
            {"lengths": True},
            "3 s",
        ),
    ):
        ours, theirs = (timed(engine, name, scenario, **keywords)[1] for engine in (ENGINE, peer))
        yield Row(label, f"{ours:.2f} s", f"{theirs:.1f} s", f"{theirs / ours:.0f}× faster", target)


def page_rows(lab: Lab) -> Iterator[Row]:
    """From the request to the first figure, the game's code having been loaded by its first screen."""
    rifles = {"nephilim": "commando", "shadowrun": "corporate_soldier", "d20": "colosse", "runequest": "veteran"}
    for system, key in rifles.items():
        example, duel = games.load(system).example, {"scenario": twins(system, key)}
        requests = {"advise": {"scenario": example, "against": "present"}, "duel": duel, "rank_tactics": duel}
        times: dict[str, list[float]] = {task: [] for task in (*requests, "simulate")}
        for _ in range(PAGES):
            with lab.ready_page() as page:
                page.evaluate("(draft) => escarmouche.call('pair.round', {draft}).then(() => null)", example)
                for task, request in (requests | {"simulate": {"fight": four_against_four(system)}}).items():
                    times[task].append(page.evaluate(FIRST_FIGURE, [task, request]))
        medians = "; ".join(f"{statistics.median(each):.0f}" for each in times.values())
        yield Row(f"First figure of {'; '.join(times)}, {system}", f"{medians} ms", target="200 ms, then 1 s each")


def measure(lab: Lab) -> Iterator[Row]:
    with TemporaryDirectory() as folder:
        archive = Path(folder) / "peer.tar"
        run("git", "archive", "--output", archive, PEER_COMMIT, "engine", advice="This needs the whole git history.")
        shutil.unpack_archive(archive, folder)
        yield from python_rows(lab, Path(folder) / "engine")
    yield from page_rows(lab)
