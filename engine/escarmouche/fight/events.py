"""What the players may be told of an action. An event is a kind from a closed list and two names: it holds no figure."""

from typing import Any, NamedTuple

from ..core.text import T
from ..interface.arena import Arena, Fighter
from ..interface.round import Acting, Action
from .records import Rules
from .state import State, in_order

SERIOUS = 0.5
LOOKS = {
    "unhurt": T("indemne", "unhurt"),
    "hurt": T("blessé", "wounded"),
    "serious": T("gravement blessé", "badly wounded"),
    "out": T("hors de combat", "out of the fight"),
}
_DEEDS = {
    "pass": T("{who} finit son tour", "{who} ends the turn"),
    "end_turn": T("{who} finit son tour", "{who} ends the turn"),
    "move": T("{who} se déplace", "{who} moves"),
    "stand": T("{who} se relève", "{who} stands up"),
    "flee": T("{who} tente de fuir", "{who} tries to flee"),
    "retreat": T("{who} bat en retraite", "{who} retreats"),
    "concede": T("{who} concède", "{who} concedes"),
}
"""The actions that anyone can see for what they are."""
SENTENCES = {
    **_DEEDS,
    **{key: T("{who} est {look}", "{who} is {look}")(look=look) for key, look in LOOKS.items()},
    "acts": T("{who} agit", "{who} acts"),
    "attacks": T("{who} attaque {other}", "{who} attacks {other}"),
    "misses": T("{who} attaque {other}, sans toucher", "{who} attacks {other}, and does not hit"),
    "hits": T("{who} touche {other}", "{who} hits {other}"),
    "wounds": T("{who} blesse {other}", "{who} wounds {other}"),
    "suffers": T("{who} subit des dommages", "{who} takes damage"),
    "enters": T("{who} entre en scène", "{who} appears"),
}


class Event(NamedTuple):
    kind: str
    who: str
    name: str
    other: str = ""
    other_name: str = ""


def look(rules: Rules, arena: Arena[Any, Any], me: Fighter[Any, Any]) -> str:
    """A key of `LOOKS`."""
    if not rules.in_fight(me):
        return "out"
    worn = rules.worn(arena, me)
    return "unhurt" if worn <= 0 else "hurt" if worn < SERIOUS else "serious"


def witnessed(before: State, action: Action, acting: Acting) -> list[Event]:
    """Nothing of the preparation, and nothing of anyone who is still hidden."""
    rules, arena = before.rules, acting.arena
    if not before.scene.round:
        return []
    deed, arrivals, changes, earlier = _deed(action, acting), [], [], before.arena()
    struck = {event.other for event in deed}
    for key in in_order(arena.touched):
        was, me = before.fighters.get(key), arena.fighters.get(key)
        if me is None or me.hidden:
            continue
        if was is None or was.hidden:
            arrivals.append(Event("enters", key, me.name))
        elif me.sheet is not was.sheet or rules.in_fight(me) != rules.in_fight(was):
            if (now := look(rules, arena, me)) != look(rules, earlier, was):
                changes.append(Event(now, key, me.name))
            elif key in arena.wounded and key not in struck:
                changes.append(Event("suffers", key, me.name))
    return [*arrivals, *deed, *changes]


def _deed(action: Action, acting: Acting) -> list[Event]:
    arena = acting.arena
    me = acting.me and arena.fighters.get(acting.me.id)
    if not me or me.hidden or not (action.by == "turn" or action.scenario):
        return []
    target = arena.fighters.get(getattr(acting.params, "target", None) or "") if action.scenario else None
    if not target or target.hidden:
        return [Event(action.id if action.id in _DEEDS else "acts", me.id, me.name)]
    hit = any(report["hit"] for report in arena.reports)
    kind = "wounds" if target.id in arena.wounded else "hits" if hit else "misses" if arena.reports else "attacks"
    return [Event(kind, me.id, me.name, target.id, target.name)]
