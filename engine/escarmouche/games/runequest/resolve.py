"""A whole attack action, resolved and reported as JSON."""

from typing import Any

from ...core.fields import Json
from ...core.steps import Log
from ...core.table import Table
from ...interface.game import Outcome
from . import attributes, wounds
from .contest import LEVELS, Reading
from .engagement import Engagement
from .fumbles import fumble
from .locations import BODY
from .model import Combatant, Options, Scenario
from .rolling import Roller, Side
from .series import NAMES, Blow, Series
from .sheet import COMBATANT
from .verdict import verdict
from .weapons import UNARMED


def resolve(s: Scenario, table: Table, log: Log) -> Outcome:
    """`attacker` and `defender` are as the blows left them. What a fumble then does is in `fumbles` and `changes`."""
    roller = Roller(table, log, s.options)
    series = Series(Engagement(s), roller, s.attacker, s.defender)
    after: dict[Side, Combatant] = {"attacker": series.attacker, "defender": series.defender}
    if "disarmed" in series.effects or "weapon_broken" in series.effects:
        after["defender"] = _empty_handed(series.defender, s.attack.at_off_hand)
    fields: dict[str, Any] = report(series) | {
        "out": wounds.is_out(series.defender, s.options),
        "attacker_damage": sum(blow.attacker_damage for blow in series.blows),
        "attacker": spelt_out(after["attacker"], s.options),
        "defender": spelt_out(after["defender"], s.options),
    }
    tolls = []
    for side in NAMES:
        for _ in range(series.effects.count(f"{side}_fumble")):
            how = series.fumbler(side)
            toll = fumble(after[side], how, roller)
            after[side] = _empty_handed(toll.who, how.off_hand) if toll.weapon else toll.who
            tolls.append((how, toll))
    fields["fumbles"] = [
        {"who": how.side, "results": list(toll.rows), "lost_actions": toll.lost_actions} for how, toll in tolls
    ]
    changes = _changes("attacker", s.attacker, after["attacker"]) | _changes("defender", s.defender, after["defender"])
    return Outcome(fields, verdict(series, tolls, fields["out"]), changes)


def report(series: Series) -> dict[str, Any]:
    return {
        "blows": [_blow(blow) for blow in series.blows],
        "hit": any(blow.hit for blow in series.blows),
        "damage": series.damage,
    }


def _empty_handed(who: Combatant, off_hand: bool) -> Combatant:
    return who._replace(off_hand=None, off_hand_damage=0) if off_hand else who._replace(weapon=UNARMED, weapon_damage=0)


def spelt_out(who: Combatant, options: Options) -> Json:
    return COMBATANT.dump(who) | {"hit_points": attributes.hit_points(who, options)._asdict()}


def _blow(blow: Blow) -> dict[str, Any]:
    return {
        "attack": _reading(blow.attack),
        "defence": blow.defence and _reading(blow.defence),
        "hit": blow.hit,
        "location": None if blow.place is None else BODY[blow.place].id,
        "damage": blow.damage,
        "wound": blow.wound,
        "effects": list(blow.effects),
        "knockback": blow.knockback,
        "weapon_damage": blow.weapon_damage,
    }


def _reading(reading: Reading) -> Json:
    levels = {"level": LEVELS[reading.level].id, "rolled_level": LEVELS[reading.rolled].id}
    return {"skill": reading.skill, "roll": reading.roll} | levels


def _changes(path: str, before: Combatant, after: Combatant) -> dict[str, Json]:
    fields = COMBATANT.fields
    return {
        f"{path}.{key}": fields[key].dump(now)
        for key, was, now in zip(before._fields, before, after, strict=True)
        if was != now
    }
