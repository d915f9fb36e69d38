"""Fighters joining a fight."""

import re
from functools import partial
from typing import Any, NamedTuple

from ..core.errors import NOT_APPLICABLE, InputError, too_large
from ..core.fields import MAX_NAME, Field, Integer, Json
from ..core.groups import Group, below
from ..core.text import T
from ..interface.arena import IDLE, Arena, Fighter
from ..interface.round import MAX_FIGHTERS, Acting, Action
from ..interface.turns import camps
from .carrying import Kept, restore
from .records import BYSTANDER, HIDDEN, PLAYED, SIDE, Rules, fighter_fields, keyed, sided

_NUMBERED = re.compile(r"(.*) ([0-9]{1,6})")
_NOT_THEIRS = T(
    "Cet état est celui d’un autre combattant : retirez « state ».",
    "This state is another fighter’s: remove “state”.",
)


class Arrival(NamedTuple):
    side: str
    count: int  # type: ignore[assignment]
    played: bool
    hidden: bool
    bystander: bool
    sheet: Any
    state: Json


class _Arrivals(Group[Arrival]):
    def parse(self, raw: Json, path: str) -> Arrival:
        arrival = super().parse(sided(raw), path)
        if arrival.state and arrival.state["name"] != arrival.sheet.name:
            raise InputError(below(path, "state"), NOT_APPLICABLE, _NOT_THEIRS)
        return arrival


def _names(arena: Arena[Any, Any], name: str, count: int) -> list[str]:
    """A lone newcomer keeps a name that is free; copies are numbered after those already there."""
    present = [other.name for other in arena]
    again = _NUMBERED.fullmatch(name) if name in present else None
    stem = (again[1] if again else name)[: MAX_NAME - 8]
    taken = [int(found[2]) for found in map(_NUMBERED.fullmatch, present) if found and found[1] == stem]
    taken += [1] * (name in present)
    if count == 1 and not taken:
        return [name]
    return [f"{stem} {max(taken, default=0) + n}" for n in range(1, count + 1)]


def _is_ambushed(arena: Arena[Any, Any], side: str) -> bool:
    """Whether a free round is under way, and is another side's."""
    idle = {me.side for me in arena.fighters.values() if me.pace == IDLE}
    return side in idle or bool(idle and side not in camps(arena))


def _join(rules: Rules, acting: Acting) -> None:
    arena, _, (side, count, played, hidden, bystander, sheet, state) = acting
    if len(arena.fighters) + count > MAX_FIGHTERS:
        raise too_large("params.count", MAX_FIGHTERS, T("combattants", "fighters"))
    names = _names(arena, sheet.name.strip() or side or "?", count)
    pace = IDLE if not bystander and _is_ambushed(arena, side) else None
    for name in names:
        arena.set_scene(arena.scene._replace(joined=arena.scene.joined + 1))
        fighter = Fighter(f"f{arena.scene.joined}", side, played, sheet._replace(name=name), rules.status.default)
        rules.joined(arena, arena.put(fighter._replace(hidden=hidden, bystander=bystander, pace=pace)))
        if state:
            restore(rules, arena, arena[fighter.id], state)
    text = T("{names} {n:rejoint|rejoignent} le combat ({side})", "{names} {n:joins|join} the fight ({side})")
    arena.tell(text(names=names if count < 6 else [names[0], "…", names[-1]], n=count, side=side))


def joining(rules: Rules) -> Action:
    sheet = keyed(fighter_fields(rules)["sheet"], "sheet")
    sheet.required = True
    count = Integer("count", T("Nombre", "How many"), 1, MAX_FIGHTERS, 1)
    fields: list[Field[Any]] = [SIDE, count, PLAYED, HIDDEN, BYSTANDER, sheet, Kept(rules)]
    group = _Arrivals("params", T("Paramètres", "Parameters"), Arrival, fields)
    return Action("join", T("Ajouter des combattants", "Add fighters"), partial(_join, rules), group, "fight")
