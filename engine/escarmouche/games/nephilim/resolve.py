"""A whole attack action, resolved and reported as JSON."""

from typing import Any

from ...core.fields import Json
from ...core.steps import Log, Rule
from ...core.table import Table
from ...core.text import T, joined
from ...interface.game import Outcome
from ...interface.names import target_name
from .blow import Wound, aftermath
from .contest import Reading
from .engagement import engagements
from .model import Combatant, Scenario
from .series import Blow, Series, play
from .sheet import COMBATANT
from .verdict import total, verdict

TARGET = Rule("target", T("{who}"), "page", "Cadences de tir (armes à feu)", "heading")


def resolve(s: Scenario, table: Table, log: Log) -> Outcome:
    paths = ["defender", *(f"targets.{index}.defender" for index in range(len(s.targets)))]
    played = []
    for index, (e, path) in enumerate(zip(engagements(s), paths, strict=True)):
        if s.targets:
            log(TARGET, who=target_name(e.s.defender, index))
        played.append(play(e, table, log, ("attacker", path)))

    first = played[0].after
    attacker = aftermath(s.attacker, first.attacker, sum(series.after.defender.drained for series in played))
    changes = _changes("attacker", s.attacker, attacker)
    reports = []
    for series, path in zip(played, paths, strict=True):
        before = series.engagement.s.defender
        defender = aftermath(before, series.after.defender, series.after.attacker.drained)
        changes |= _changes(path, before, defender)
        reports.append(report(series) | {"defender": COMBATANT.dump(defender)})

    fields = reports[0] | {"attacker": COMBATANT.dump(attacker), "attacker_out": first.attacker.out}
    if not s.targets:
        return Outcome(fields, verdict(played[0]), changes)
    lines = [
        T("{who} — {verdict}")(who=target_name(series.engagement.s.defender, index), verdict=verdict(series))
        for index, series in enumerate(played)
    ]
    return Outcome(fields | {"targets": reports[1:]}, joined(lines, ". "), changes)


def report(series: Series) -> dict[str, Any]:
    states = list(dict.fromkeys(state for blow in series.blows for state in blow.impact.states))
    return {
        "blows": [_blow(blow) for blow in series.blows],
        "hit": any(blow.impact.wound for blow in series.blows),
        "damage": _damage(total(blow.impact.wound for blow in series.blows)),
        "out": series.after.defender.out,
        "states": states + (["subdued"] if series.after.defender.subdued else []),
    }


def _blow(blow: Blow) -> dict[str, Any]:
    wound, riposte = blow.impact.wound, blow.impact.riposte
    return {
        "attack": _reading(blow.attack),
        "defence": _reading(blow.defence),
        "counter": _reading(blow.counter),
        "defence_works": blow.works,
        "hit": wound is not None,
        "damage": _damage(wound or Wound()),
        "states": list(blow.impact.states),
        "riposte": riposte and {"attack": _reading(blow.counter), "damage": _damage(riposte)},
    }


def _reading(reading: Reading | None) -> Json:
    return reading and reading._asdict()


def _damage(wound: Wound) -> dict[str, int]:
    return {"physical": wound.physical, "magical": wound.magical}


def _changes(path: str, before: Combatant, after: Combatant) -> dict[str, Json]:
    changed = [field for key, field in COMBATANT.fields.items() if getattr(before, key) != getattr(after, key)]
    return {f"{path}.{field.key}": field.dump(getattr(after, field.key)) for field in changed}
