"""What a page draws of a fight: the turn, the cards, the open actions, and the form of an action."""

from collections.abc import Iterable
from typing import Any

from ..calculator.preview import chances
from ..core.errors import InputError
from ..core.fields import Json
from ..core.forms import annotate, form
from ..core.text import Lang, T, Text, say
from ..interface import clock
from ..interface.arena import Arena, Fighter
from ..interface.cards import Badge, Boxes, Gauge
from ..interface.round import Acting, Action
from ..interface.turns import camps, first_draft, is_over, standing_sides
from . import circumstances
from .commands import has_extras
from .common import PARTIAL, actions_of
from .conducting import Stage, stated
from .improvising import time_left
from .records import PACE, Rules
from .state import Changes, State, in_order

MOST_NAMED = 10
_NO_FOE = T("Il n’y a pas d’adversaire : choisissez la cible.", "There is no opponent: choose the target.")
_ON = {"all": None, "attack": T("en attaque", "on attacks"), "defence": T("en défense", "on defences")}
_ON_EVERY_CARD = ("scene.round", "scene.clock", "scene.options", "scene.state")


def view(state: State, lang: Lang, changes: Changes | None = None) -> dict[str, Any]:
    """With the `changes` that led here, only the cards that they may have altered are included."""
    rules, scene, arena = state.rules, state.scene, state.arena()
    queue, order = arena.queue(), order_of(arena)
    tie = queue[scene.acting][:-1] if rules.simultaneous and scene.acting in queue else None
    sides = list(dict.fromkeys([fighter.side for fighter in state.fighters.values()]))
    standing = standing_sides(rules, arena)
    over = is_over(rules, arena)
    redrawn = _redrawn(changes)
    return {
        "system": rules.game.id,
        "name": scene.name,
        "round": scene.round,
        "clock": {"seconds": scene.clock, "text": clock.duration(scene.clock).render(lang)},
        "acting": scene.acting,
        "next": order[1] if scene.acting and len(order) > 1 else None,
        "order": order,
        "simultaneous": [key for key in order[1:] if queue[key][:-1] == tie] if tie is not None else [],
        "fighters": list(state.fighters),
        "sides": [{"name": side, "standing": side in standing} for side in sides],
        "over": over,
        "winner": next(iter(standing), None) if over else None,
        "cards": {
            key: card(rules, arena, arena[key], lang)
            for key in (state.fighters if redrawn is None else redrawn)
            if key in state.fighters
        },
        "ending": _ending(rules, arena, lang) if over else None,
        "reminders": [
            {"number": str(number), **each._asdict(), "before": each.before or None}
            for number, each in enumerate(scene.reminders, 1)
        ],
        "extras": has_extras(rules, arena),
        "actions": _turn_actions(rules, arena, over, lang) if scene.acting else [],
        "fight_actions": offered(rules, Acting(arena), "fight", lang),
    } | ({} if over else _proposed(rules, arena))


def _proposed(rules: Rules, arena: Arena[Any, Any]) -> dict[str, Any]:
    """What an automatic fighter's conduct would have it do, when that is not to attack."""
    order = Stage(rules, arena).proposed()
    if order is None or order.action == "attack":
        return {}
    return {"proposed": {"action": order.action, "params": rules.action(order.action).params.dump(order.params)}}


def order_of(arena: Arena[Any, Any]) -> list[str]:
    """Those who have yet to act in this round, the acting one first."""
    queue, acting = {} if arena.scene.ended else arena.queue(), arena.scene.acting
    order = sorted(queue, key=queue.__getitem__)
    if acting in queue:
        order.remove(acting)
        order.insert(0, acting)
    return order


def _turn_actions(rules: Rules, arena: Arena[Any, Any], over: bool, lang: Lang) -> list[dict[str, Any]]:
    listed = offered(rules, Acting(arena, arena[arena.scene.acting or ""]), "turn", lang)
    return [each for each in listed if not (over and actions_of(rules)[each["id"]].scenario)]


def _ending(rules: Rules, arena: Arena[Any, Any], lang: Lang) -> list[str]:
    """How long it took, then who is left of each side."""
    lines = [T("Fin au round {n}.", "Ended in round {n}.")(n=arena.scene.won or arena.scene.round)]
    for side in camps(arena):
        members = [me for me in arena if me.side == side and not me.bystander]
        out = [me.name for me in members if not rules.in_fight(me)]
        line = T("{side} : {up} debout sur {n}.", "{side}: {up} of {n} standing.")
        if 0 < len(out) < min(len(members), MOST_NAMED):
            line = T(
                "{side} : {up} debout sur {n}. Hors de combat : {out}.", "{side}: {up} of {n} standing. Out: {out}."
            )
        lines.append(line(side=side, up=len(members) - len(out), n=len(members), out=out))
    return [line.render(lang) for line in lines]


def offered(rules: Rules, acting: Acting, by: str, lang: Lang) -> list[dict[str, Any]]:
    return [
        _listed(action, acting, lang) | _shortcuts(action, acting, lang)
        for action in actions_of(rules).values()
        if action.by == by and action.listed and (not action.shown or action.shown(acting))
    ]


def card(rules: Rules, arena: Arena[Any, Any], fighter: Fighter[Any, Any], lang: Lang) -> dict[str, Any]:
    own = rules.card(arena, fighter)
    modifiers = [
        Badge(each.what.stated, each.what.tone, each.left and time_left(each), _ON[each.what.on])
        for each in fighter.modifiers
    ]
    modifiers += map(Badge, stated(fighter.conduct)) if fighter.conduct else ()
    if fighter.pace:
        modifiers.append(Badge(PACE.rows[fighter.pace]))
    return {
        "id": fighter.id,
        "name": fighter.name,
        "side": fighter.side,
        "played": fighter.played,
        "hidden": fighter.hidden,
        "bystander": fighter.bystander,
        "out": not rules.in_fight(fighter),
        "initiative": own.initiative,
        "line": say(own.line, lang),
        "health": [_health(row, lang) for row in own.health],
        "picture": rendered(own.picture, lang),
        "badges": [
            {"label": say(label, lang), "tone": tone, "left": say(left, lang), "hint": say(hint, lang)}
            for label, tone, left, hint in (*own.badges, *modifiers)
        ],
        "counters": [{"label": say(label, lang), "value": value, "max": most} for label, value, most in own.counters]
        + [{"label": name, "value": value or 0, "max": None, "named": True} for name, value in fighter.counters],
    }


def preview(rules: Rules, action: Action, acting: Acting, draft: Json, lang: Lang) -> dict[str, Any]:
    """An action's form and, for an attack, its odds."""
    if draft is None:
        draft = circumstances.opening(rules, action, acting)
        if action.scenario and not rules.target(acting.arena, acting.me):
            draft.pop("target", None)
    elif action.id in PARTIAL and isinstance(draft, dict):
        draft = first_draft(action, acting) | draft
    settled, drawn = form(action.params, draft, lang, acting)
    try:
        if circumstances.lacks_target(action, draft) and not rules.target(acting.arena, acting.me):
            next(each for each in drawn["controls"] if each["path"] == "target")["value"] = None
            raise InputError("target", "missing", _NO_FOE)
        action.playable(acting._replace(params=settled.value))
    except InputError as error:
        settled.errors.append(error)
        drawn["errors"] = annotate(drawn["controls"], settled, lang)
    found = (
        drawn
        | _listed(action, acting._replace(params=settled.value), lang)
        | {"actor": acting.me and acting.me.id, "draft": draft}
        | {"verb": say(action.verb(acting._replace(params=settled.value)), lang)}
        | {"chips": circumstances.chips(rules, action, acting, drawn["controls"], lang)}
    )
    scenario = (
        action.scenario(acting._replace(params=settled.value)) if action.scenario and not settled.errors else None
    )
    if scenario is None:
        return found | {"odds": None, "no_odds": None, "readings": None, "scenario": None}
    odds, no_odds = chances(rules.game, scenario, lang)
    return found | {
        "odds": odds,
        "no_odds": no_odds,
        "readings": [say(reading, lang) for reading in rules.game.readings(scenario)],
        "scenario": rules.document(scenario),
    }


def rendered(value: Any, lang: Lang) -> Json:
    """JSON in which texts may stand for strings."""
    if isinstance(value, Text):
        return value.render(lang)
    if isinstance(value, dict):
        return {key: rendered(item, lang) for key, item in value.items()}
    return [rendered(item, lang) for item in value] if isinstance(value, list | tuple) else value


def _listed(action: Action, acting: Acting, lang: Lang) -> dict[str, Any]:
    hint = action.hint if action.hint is None or isinstance(action.hint, Text) else action.hint(acting)
    reason = action.unless(acting) if action.unless else None
    return {
        "id": action.id,
        "label": action.label.render(lang),
        "hint": say(hint, lang),
        "primary": not reason and (action.primary(acting) if callable(action.primary) else action.primary),
        "forbidden": reason and reason.render(lang),
        "form": bool(action.params.fields),
    }


def _shortcuts(action: Action, acting: Acting, lang: Lang) -> dict[str, Any]:
    drawn = [
        {"label": say(label, lang), "params": circumstances.pinned(action, acting, action.params.dump(params))}
        | {"hint": say(hint, lang), "rare": rare}
        for label, params, hint, rare in action.shortcuts(acting)
    ]
    return {"shortcuts": drawn} if drawn else {}


def _health(row: Boxes | Gauge, lang: Lang) -> dict[str, Any]:
    label = say(row.label, lang)
    if isinstance(row, Gauge):
        return {"kind": "gauge", "label": label, "value": row.value, "max": row.most, "hint": say(row.hint, lang)}
    marks = [{"label": say(mark.label, lang), "fill": mark.fill, "hint": say(mark.hint, lang)} for mark in row.marks]
    return {"kind": "boxes", "label": label, "marks": marks}


def _redrawn(changes: Changes | None) -> Iterable[str] | None:
    """The fighters whose cards to draw again, or None for all."""
    if changes is None or any(path.startswith(_ON_EVERY_CARD) or path.endswith(".sheet.name") for path in changes):
        return None
    return in_order({path.split(".")[1] for path in changes if path.startswith("fighters.")})
