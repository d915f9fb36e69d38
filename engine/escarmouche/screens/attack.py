"""The screen of one attack: the calculator's own, within what the round says of its two fighters."""

from typing import Any

from ..calculator import preview as calculator
from ..conduct.options import Rulebook
from ..core.errors import InputError
from ..core.fields import Json
from ..core.forms import settle
from ..core.text import Lang, T, say
from ..fight.view import card
from ..interface.plans import Plans
from ..rounds.bout import NAMES, Bout, preparation, read_bout
from ..rounds.tactics import ATTACK, DEFENCE
from .drafts import (
    ALLIES,
    DEFENDER,
    DICE,
    TARGETS,
    Draft,
    completed,
    fighter_of,
    for_attack,
    for_round,
    part,
    plans_for,
    without,
)
from .sides import undefended

_OUT = T("{who} est hors de combat, et n’attaque plus.", "{who} is out of the fight, and attacks no more.")
_TARGET = T("Cible {n}", "Target {n}")


def bout_of(plans: Plans[Any, Any], draft: Draft) -> Bout | None:
    """The two fighters as a round would have them; None while the draft is in error."""
    try:
        settled = settle(read_bout, without(for_round(plans, draft), *DICE))
    except InputError:
        return None
    return settled.value


def scenario_of(plans: Plans[Any, Any], draft: Draft) -> tuple[Draft, Json]:
    """The calculator's scenario for a completed draft, and why the defender has no defence, if its attack forbids it."""
    scenario = for_attack(plans, draft)
    if not part(part(draft.get(DEFENDER), "tactic"), ATTACK) or not (bout := bout_of(plans, draft)):
        return scenario, None
    reason = undefended(bout, Rulebook(plans.rules.game), 1)
    return without(scenario, DEFENCE) if reason else scenario, reason


def preview(draft: Draft, lang: Lang) -> dict[str, Any]:
    plans = plans_for(draft)
    draft = completed(plans, draft)
    scenario, reason = scenario_of(plans, draft)
    shown = calculator.preview(scenario, lang)
    for side, name in zip(shown["sides"], NAMES, strict=True):
        side["name"] = part(draft.get(side["id"]), "name", str) or say(name, lang)
        side["card"] = _card(plans, draft, draft.get(side["id"]), lang)
    attacker, defender = shown["sides"]
    if reason:
        defender["controls"] = [each for each in defender["controls"] if not each["path"].startswith(f"{DEFENCE}.")]
        defender["undefended"] = say(reason, lang)
    if attacker["card"] and attacker["card"]["out"]:
        shown |= {"errors": [], "odds": None, "no_odds": None, "prompts": [], "result": None}
        shown["unable"] = say(_OUT(who=attacker["name"]), lang)
    return shown | {"others": _others(draft, shown["effective"], lang)}


def _card(plans: Plans[Any, Any], draft: Draft, combatant: Json, lang: Lang) -> Json:
    """Only for a fighter that has been through something."""
    if not part(combatant, "state"):
        return None
    try:
        me, arena = fighter_of(plans, draft, combatant), preparation(plans, draft.get("options", {}))
    except InputError:
        return None
    return card(plans.rules, arena, arena.put(me), lang)


def _others(draft: Draft, effective: Draft, lang: Lang) -> list[dict[str, Any]]:
    """Who else may attack next: a further target, or an ally of the one who is replying."""
    listed = [(TARGETS, part(effective, TARGETS, list)), (ALLIES, part(draft, ALLIES, list))]
    return [
        {
            "among": key,
            "index": index,
            "name": part(part(each, DEFENDER), "name", str) or say(_TARGET(n=index + 2), lang),
        }
        for key, members in listed
        for index, each in enumerate(members)
    ]
