"""A whole attack action, resolved and reported as JSON."""

from typing import Any

from ...core.fields import Json
from ...core.steps import Log
from ...core.table import Table
from ...interface.game import Outcome
from .action import Blow, play
from .checks import Reading
from .model import Combatant, Scenario
from .sheet import COMBATANT
from .verdict import verdict


def resolve(s: Scenario, table: Table, log: Log) -> Outcome:
    paths = ["defender", *(f"targets.{index}.defender" for index in range(len(s.targets)))]
    played = play(s, table, log, "attacker", paths)
    changes = _changes("attacker", s.attacker, played.attacker)
    for path, blow in zip(paths, played.blows, strict=True):
        changes |= _changes(path, blow.before, blow.after)
    first, *others = map(report, played.blows)
    fields = first | {
        "attacker": COMBATANT.dump(played.attacker),
        "attacker_damage": played.counter,
        "attacker_out": played.attacker.out,
    }
    return Outcome(fields | {"targets": others} if others else fields, verdict(s, played), changes)


def report(blow: Blow) -> dict[str, Any]:
    shared = {"hit": blow.contest.hit, "damage": blow.damage}
    rolled = {"attack": _reading(blow.attack), "defence": _reading(blow.defence), "dc": blow.dc}
    ends = {"critical": blow.contest.critical, "massive": blow.massive, "pushed": blow.pushed}
    return {
        "blows": [rolled | shared | ends],
        **shared,
        "out": blow.after.out,
        "state": blow.after.state,
        "defender": COMBATANT.dump(blow.after._replace(hp=blow.after.life)),
    }


def _reading(reading: Reading | None) -> Json:
    return reading and reading._asdict() | {"faces": list(reading.faces)}


def _changes(path: str, before: Combatant, after: Combatant) -> dict[str, Json]:
    return {
        f"{path}.{key}": COMBATANT.fields[key].dump(now)
        for key, was, now in zip(Combatant._fields, before, after, strict=True)
        if was != now
    }
