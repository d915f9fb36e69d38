"""The round's form: each fighter's own controls, and those that belong to neither."""

from typing import Any

from ..calculator.scenario import ROLES
from ..conduct.options import Rulebook
from ..core.groups import Group
from ..core.text import Lang, T, Text, joined, say
from ..fight.view import card
from ..interface.arena import Arena
from ..interface.round import Acting, Action
from ..rounds.bout import Bout, first_action
from ..rounds.tactics import ATTACK, DEFENCE, FIRST, SITUATION, action_field

Control = dict[str, Any]

_UNDEFENDED = T("Pas de défense ce round : attaque « {attack} »", "No defence this round: “{attack}” attack")
_OF = {ATTACK: T("{label} (attaque)", "{label} (attack)"), DEFENCE: T("{label} (défense)", "{label} (defence)")}


def undefended(bout: Bout, book: Rulebook, index: int) -> Text | None:
    """Why a side makes no defence, if its own attack forbids it."""
    s = bout.facing.scenarios[index]
    if bout.facing.tactics[index].action or not bout.plans.forbids_defence(s):
        return None
    return _UNDEFENDED(attack=book.kind(s, ATTACK))


def side(bout: Bout, book: Rulebook, arena: Arena[Any, Any], index: int, lang: Lang) -> dict[str, Any]:
    plans, role, me = bout.plans, ROLES[index], arena[bout.ids[index]]
    mine, theirs = bout.facing.scenarios[index], bout.facing.scenarios[1 - index]
    tactic, paths, bare = bout.facing.tactics[index], bout.facing.written[index].paths, undefended(bout, book, index)
    sheet = book.group("defender").controls(theirs.defender, theirs, role, lang)
    sheet = [control | {"active": 0} if control["path"] == f"{role}.name" else control for control in sheet]
    actions = {
        ATTACK: [] if tactic.action else _own(bout, book, mine, ATTACK, paths[ATTACK], lang),
        DEFENCE: [] if bare else _own(bout, book, theirs, DEFENCE, paths[DEFENCE], lang),
    }
    circumstances = _situation(bout, mine, tactic.situation, paths[SITUATION], lang, shared=False)
    for action, controls in actions.items():
        for control in controls:
            if control["place"] == "rare":
                control["label"] = say(_OF[action](label=control["label"]), lang)
    placed = [control for controls in actions.values() for control in controls]
    deed = next((row.label for row in plans.deeds if row.id == tactic.action), None)
    habits = [
        deed or book.label(mine, ATTACK),
        T("sans défense", "no defence") if bare else book.label(theirs, DEFENCE),
    ]
    # What a round hands out, such as actions, is not there yet.
    unopened = bout._replace(scene=bout.scene._replace(round=0)).arena(list(arena))
    return {
        "id": role,
        "name": me.name,
        "card": card(plans.rules, unopened, me, lang),
        "summary": say(joined(habits, " / "), lang),
        "undefended": say(bare, lang),
        "groups": {
            "turn": _turn(bout, Acting(arena, me), index, lang),
            **{action: _at(controls, "main", "last") for action, controls in actions.items()},
            SITUATION: circumstances + _at(placed, SITUATION) + _at(sheet, SITUATION),
            "rare": _at(placed, "rare") + _at(sheet, "rare"),
            "sheet": _at(sheet, "main") + _at(sheet, "last"),
        },
    }


def folds(bout: Bout, lang: Lang) -> list[dict[str, Any]]:
    """What both sides share, then the table's options."""
    plans, shared = bout.plans, dict[str, Control]()
    group = plans.rules.game.scenario.fields[ATTACK]
    assert isinstance(group, Group)
    offered: dict[str, Control] = {}
    for s in bout.facing.scenarios:
        for key, field in group.fields.items():
            if key in plans.shared and key not in shared and field.visible(s):
                shared[key] = field.control(getattr(s.attack, key), s, f"{ATTACK}.{key}", lang)
        for control in _situation(bout, s, tuple(bout.facing.shared.situation), SITUATION, lang, shared=True):
            offered |= {option["id"]: option for option in control["options"]}
            shared[SITUATION] = control | {"options": list(offered.values())}
    options = plans.rules.options
    listed = [
        ("shared", T("Pour les deux : distance, lumière…", "For both: distance, light…"), list(shared.values())),
        ("options", options.label, options.controls(bout.scene.options, bout.scene.options, "options", lang)),
    ]
    return [{"id": key, "label": say(label, lang), "controls": controls} for key, label, controls in listed if controls]


def _at(controls: list[Control], *places: str) -> list[Control]:
    return [control for control in controls if control["place"] in places]


def _own(bout: Bout, book: Rulebook, s: Any, action: str, path: str, lang: Lang) -> list[Control]:
    plans = bout.plans
    others = {f"{path}.{key}" for key in plans.shared if action == ATTACK}
    others |= {path + each.removeprefix(action) for each in plans.one_blow if each.startswith(action)}
    return [
        each for each in book.group(action).controls(getattr(s, action), s, path, lang) if each["path"] not in others
    ]


def _situation(bout: Bout, s: Any, chosen: tuple[str, ...], path: str, lang: Lang, shared: bool) -> list[Control]:
    field = bout.plans.rules.game.scenario.fields[SITUATION]
    control = field.control(chosen, s, path, lang)
    options = [
        each for each in control["options"] if (each["id"] in bout.plans.shared) == shared and "forbidden" not in each
    ]
    value = [each["id"] for each in options if each["id"] in chosen]
    return (
        [control | {"options": options, "value": list(chosen) if shared else value, "active": len(value)}]
        if options
        else []
    )


def _turn(bout: Bout, acting: Acting, index: int, lang: Lang) -> list[Control]:
    plans, tactic, paths = bout.plans, bout.facing.tactics[index], bout.facing.written[index].paths
    action = action_field(plans, forbids=lambda acting, row: plans.closed(acting, row.id))
    controls = [action.control(tactic.action, acting, paths["action"], lang)]
    paying = first_action(plans, acting)
    if isinstance(paying, Action):
        controls.append(FIRST.control(tactic.first, acting, paths["first"], lang) | {"label": say(paying, lang)})
    return controls
