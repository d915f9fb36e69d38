"""A tracker's fighter as a scenario's combatant, and back.

The combatant is what the calculator sees. Its `state` holds the whole sheet and status, so nothing is lost; but a field
of the combatant that has been changed since then prevails, as the game master's edit would in a fight.
"""

from typing import Any, NamedTuple

from ..calculator.scenario import bare
from ..core.errors import InputError, as_object
from ..core.fields import Flag, Integer, Json
from ..core.groups import Group
from ..core.text import T
from ..fight.carrying import renamed
from ..fight.records import fighter_fields
from ..interface.arena import Arena, Fighter
from ..interface.plans import Plans

VERSION = 1
ME, FOE = "f1", "f2"
"""In a `state`, the ids by which a status names its own fighter and the one opposite."""

_KEYS = ("version", "system", "system_version", "sheet", "status", "tactic", "leads")
_LEADS = Flag("leads", T("Agit d’abord à égalité", "Goes first on a tie"))
_DAMAGED = T(
    "L’état de ce combattant est abîmé ({cause}) : retirez « state », il repartira de sa fiche.",
    "This fighter’s state is damaged ({cause}): remove “state”, and it starts again from its sheet.",
)
_NEWER = T(
    "Ce combattant vient d’une version plus récente : mettez Escarmouche à jour.",
    "This fighter comes from a newer version: update Escarmouche.",
)
_OTHER_GAME = T("il vient d’un autre jeu", "it comes from another game")


class Carried(NamedTuple):
    """A `state`, read."""

    sheet: Any
    status: Json
    tactic: dict[str, Json]
    """The tactic that it was playing, which is not refused if it has become illegal."""
    leads: bool | None
    """Whether it goes first on a tie, once lots have been drawn."""


def read_state(plans: Plans[Any, Any], combatant: Json, path: str) -> Carried | None:
    raw = combatant.get("state") if isinstance(combatant, dict) else None
    if not isinstance(raw, dict):
        return None
    rules, path = plans.rules, f"{path}.state"
    try:
        for key, known in (("version", VERSION), ("system_version", rules.version)):
            if Integer(key, T(key), 1, 2**31).parse(raw.get(key), key) > known:
                raise InputError(path, "newer_version", _NEWER)
        if as_object(raw, "state", _KEYS).get("system") != rules.game.id:
            raise InputError(path, "damaged", _OTHER_GAME)
        parts = {key: as_object(raw.get(key, {}), key) for key in ("sheet", "status", "tactic")}
        for step in range(raw["system_version"], rules.version):
            parts |= {key: rules.migrate(key, parts[key], step) for key in ("sheet", "status")}
        rules.status.parse(parts["status"], "status")
        leads = None if raw.get("leads") is None else _LEADS.parse(raw["leads"], "leads")
        return Carried(_sheet(rules.sheet, parts["sheet"]), parts["status"], parts["tactic"], leads)
    except InputError as error:
        if error.code == "newer_version":
            raise
        raise InputError(path, "damaged", _DAMAGED(cause=error.text)) from None


def _sheet(group: Group[Any], raw: Json) -> Any:
    """Who has only attacked may lack what a target needs, such as hit points: the scenario asks for it in time."""
    try:
        return group.read(raw, "sheet")
    except InputError as error:
        if error.code != "missing":
            raise
        return group.parse(raw, "sheet")


def enter(plans: Plans[Any, Any], arena: Arena[Any, Any], cast: list[tuple[Json, Carried | None, str, str]]) -> None:
    """Put fighters in an arena that is in preparation. Each is a valid combatant, its state, its id and its foe's."""
    rules, changed = plans.rules, []
    for combatant, state, key, foe in sorted(cast, key=lambda each: int(each[2][1:])):
        if state is None:
            sheet = rules.sheet.parse(rules.sheet_of(bare(combatant)), "")
            rules.joined(arena, arena.put(Fighter(key, key, False, sheet, rules.status.default)))
            continue
        status = rules.status.parse(renamed(state.status, {ME: key, FOE: foe}), "")
        me = arena.put(Fighter(key, key, False, state.sheet, status))
        if (was := shown(plans, me)) != bare(combatant):
            changed.append((me, rules.sheet_of(was), rules.sheet_of(bare(combatant))))
    for me, was, now in changed:
        edited = overlaid(plans, me, was, now)
        for key, status in plans.hands.items():
            if was.get(key) != now.get(key):
                edited = edited._replace(status=edited.status._replace(**status))
        rules.edited(arena, arena.put(edited), me)


def overlaid(plans: Plans[Any, Any], me: Fighter[Any, Any], was: Json, now: Json) -> Fighter[Any, Any]:
    """The fighter, with each key that differs between two sheets as the second has it."""
    group = plans.rules.sheet
    parsed = group.parse(now, "")
    keys = [key for key in group.fields if was.get(key) != now.get(key)]
    return me._replace(sheet=me.sheet._replace(**{key: getattr(parsed, key) for key in keys}))


def shown(plans: Plans[Any, Any], me: Fighter[Any, Any]) -> dict[str, Json]:
    combatant: dict[str, Json] = plans.rules.combatant_of(me.sheet, me.status)["combatant"]
    return combatant


def carried(
    plans: Plans[Any, Any], me: Fighter[Any, Any], foe: str, tactic: Json = None, leads: bool | None = None
) -> dict[str, Json]:
    """The combatant, with its `state`."""
    rules = plans.rules
    fields = fighter_fields(rules)
    state = {"version": VERSION, "system": rules.game.id, "system_version": rules.version}
    state |= {
        "sheet": fields["sheet"].dump(me.sheet),
        "status": renamed(fields["status"].dump(me.status), {me.id: ME, foe: FOE}),
    }
    state |= ({"tactic": tactic} if tactic else {}) | ({} if leads is None else {"leads": leads})
    return shown(plans, me) | {"state": state}
