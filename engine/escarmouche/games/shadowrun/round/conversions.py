"""Between the calculator's JSON and a fight's."""

from typing import Any

from ....core.fields import Json
from ....core.groups import Group
from ....interface.actions import folded
from ....interface.round import Acting
from ..model import Defence, Scenario
from ..schema import ATTACK, DEFENCE, MAX_MODIFIER
from ..sheet import COMBATANT
from .attacks import ACTION
from .records import HINDRANCES, SHEET, Sheet, Status, combatant

# What a fighter takes from one scene to another, unlike a distance or a cover.
_HABITS = {
    "attack": ("manoeuvre", "fire_mode", "dual_wield", "mixed_weapons", "zen", "weak_point", "buy_hits"),
    "defence": ("manoeuvre", "zen", "anticipation", "buy_hits"),
}


def sheet_of(written: Json, attack: Json, defence: Json) -> Json:
    who = COMBATANT.dump(COMBATANT.parse(_without(written, "tactic"), "combatant"))
    sheet = {key: value for key, value in who.items() if key in SHEET.fields}
    habits: list[tuple[Group[Any], Json]] = [(ATTACK, attack), (DEFENCE, defence)]
    for group, given in habits:
        if given is not None:
            habit = group.dump(group.parse(given, group.key))
            sheet[group.key] = {key: value for key, value in habit.items() if key in _HABITS[group.key]}
    return sheet


def _without(written: Json, key: str) -> Json:
    return {name: value for name, value in written.items() if name != key} if isinstance(written, dict) else written


def combatant_of(sheet: Sheet, status: Status | None) -> dict[str, Json]:
    hindered: dict[str, Any] = {kind: status.hindered(kind) for kind in HINDRANCES} if status else {}
    return {
        "combatant": COMBATANT.dump(combatant(sheet, status)._replace(points_spent=0)),
        "attack": ATTACK.dump(sheet.habit._replace(**hindered)),
        "defence": DEFENCE.dump((sheet.defence or Defence())._replace(**hindered)),
    }


def adopted(acting: Acting, attack: Json, defence: Json) -> Json:
    """Only the choices of an advice are taken: its modifiers are the fight's own, which would count twice."""
    params = ACTION.params.dump(acting.params)
    for key, advised in (("attack", attack), ("defence", defence)):
        if advised is not None:
            kept = {name: value for name, value in params.get(key, {}).items() if name not in _HABITS[key]}
            params[key] = kept | {name: value for name, value in advised.items() if name in _HABITS[key]}
    return params


def flattened(s: Scenario) -> Scenario:
    """The named modifiers of a fight become the calculator's one modifier."""
    targets = tuple(target._replace(defence=_summed(target.defence)) for target in s.targets)
    return s._replace(attack=_summed(s.attack), defence=_summed(s.defence), targets=targets)


def _summed(test: Any) -> Any:
    return folded(test, test.carried, MAX_MODIFIER)
