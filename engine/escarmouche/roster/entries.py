"""The stored form of a roster's fighter: a full sheet, and how it usually joins a fight."""

from functools import cache
from types import SimpleNamespace
from typing import Any

from ..core.errors import InputError, as_object
from ..core.fields import Field, Integer, Json
from ..core.groups import Group
from ..core.text import T
from ..fight.carrying import Kept
from ..fight.records import MAX_CLOCK, PLAYED, SIDE, Rules, keyed, rules_of, sided
from ..fight.saved import detached
from ..fight.tracker import Fight
from ..interface.round import MAX_FIGHTERS

FORMAT = "escarmouche-fighter"
VERSION = 1
MAX_ROSTER = 2000

COUNT = Integer("count", T("Nombre", "Count"), 1, MAX_FIGHTERS, 1)
JOINING: tuple[Field[Any], ...] = (SIDE, PLAYED, COUNT)

_KEYS = ("format", "version", "system", "system_version", "sheet", "state", *(field.key for field in JOINING))
_NEWER = T(
    "Cette fiche vient d’une version plus récente : mettez Escarmouche à jour, puis rouvrez-la.",
    "This sheet comes from a newer version: update Escarmouche, then open it again.",
)
_DAMAGED = T(
    "Cette fiche est abîmée et n’a pas été ouverte : reprenez une copie exportée. Détail : {cause}",
    "This sheet is damaged and was not opened: go back to an exported copy. Detail: {cause}",
)


def entry_of(rules: Rules, sheet: Json, joining: Json, wounds: bool = True) -> dict[str, Json]:
    """Check a sheet, and store it with the `side`, `played`, `count` and `state` that `joining` has."""
    if not wounds:
        sheet = rules.healed(as_object(sheet, "sheet"))
    header = {"format": FORMAT, "version": VERSION, "system": rules.game.id, "system_version": rules.version}
    usual = {field.key: field.parse(sided(joining).get(field.key, field.default), field.key) for field in JOINING}
    entry: dict[str, Json] = header | usual | {"sheet": rules.sheet.dump(rules.sheet.read(sheet))}
    if wounds and joining.get("state") is not None:
        entry["state"] = Kept(rules).parse(joining["state"], "state") | {"name": entry["sheet"].get("name", "")}
    return entry


def read_entry(raw: Json) -> dict[str, Json]:
    """A stored fighter in today's format. The refusals' codes are `newer_version` and `damaged`."""
    try:
        if as_object(raw, "fighter").get("format") != FORMAT:
            raise InputError("format", "damaged", T("ce n’est pas une fiche.", "this is not a sheet."))
        _version(raw, "version", VERSION)
        rules = rules_of(raw.get("system"))
        version = _version(raw, "system_version", rules.version)
        sheet = as_object(as_object(raw, "fighter", _KEYS).get("sheet"), "sheet")
        for step in range(version, rules.version):
            sheet = rules.migrate("sheet", detached(sheet), step)
        return entry_of(rules, sheet, raw)
    except InputError as error:
        if error.code == "newer_version":
            raise
        raise InputError(error.field, "damaged", _DAMAGED(cause=error.text)) from None


def is_wounded(fighter: Json) -> bool:
    """Whether its card would look any better without its wounds: hit points may be stated and yet be full."""
    rules, sheet = rules_of(fighter["system"]), fighter["sheet"]
    try:
        healed = entry_of(rules, sheet, fighter, wounds=False)["sheet"]
        if healed == sheet and "state" not in fighter:
            return False
        fight = Fight(rules.game.id)
        cards = [
            fight.fighter(key)["card"] for key in fight.join(sheet, state=fighter.get("state")) + fight.join(healed)
        ]
    except InputError:
        return False
    now, then = ((c["health"], c["picture"], [b for b in c["badges"] if b["tone"] == "bad"]) for c in cards)
    return now != then


def for_calculator(fighter: Json) -> dict[str, Json]:
    rules = rules_of(fighter["system"])
    return rules.combatant_of(rules.sheet.parse(fighter["sheet"], "sheet"))


@cache
def form_group(rules: Rules) -> Group[Any]:
    """What a roster's form edits."""
    return Group("", T("Fiche", "Sheet"), SimpleNamespace, [keyed(rules.sheet, "sheet", True), *JOINING])


def _version(raw: Json, key: str, latest: int) -> int:
    version = Integer(key, T(key), 1, MAX_CLOCK).parse(raw.get(key), key)
    if version > latest:
        raise InputError(key, "newer_version", _NEWER)
    return version
