"""Advice for a fighter's turn: only what the fight allows now, each line with the command that adopts it."""

from typing import Any

from ..core.errors import NOT_APPLICABLE, InputError
from ..core.fields import Json
from ..core.text import Lang, T
from ..fight.tracker import Fight
from .advice import Adopted, advise
from .progress import Work

_NO_ODDS = T("Cette action n’est pas une attaque : choisissez-en une.", "This action is not an attack: choose one.")


def advise_turn(fight: Fight, request: dict[str, Json], lang: Lang) -> Work[dict[str, Any]]:
    """`request` has the `action`, `actor` and `params` being drafted, the `aim` and `against`."""
    action, acting = fight.drafted(request.get("action", "attack"), request.get("actor"), request.get("params"))
    scenario = action.scenario(acting) if action.scenario else None
    if scenario is None:
        raise InputError("action", NOT_APPLICABLE, _NO_ODDS)

    def command(attack: Json, defence: Json) -> Adopted | None:
        try:
            key, params = fight.rules.adopt(acting, attack, defence)
            found, played = fight.drafted(key, acting.me.id, params)
        except InputError:
            return None
        written = {"action": key, "actor": acting.me.id, "params": params, "form": bool(found.params.fields)}
        return Adopted(written, found.scenario and found.scenario(played))

    return advise(fight.rules.document(scenario), request, lang, command)
