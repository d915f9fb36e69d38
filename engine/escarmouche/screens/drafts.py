"""The page's draft of two fighters, and the scenario that each view reads in it.

A draft is a scenario with everything that was typed. Its `attack` and `situation` are the attacker's, and also hold what
both sides share; its `defence` is the defender's; the rest of each tactic is in the combatant's `tactic`. The dice of one
attack and those of a round sit side by side in `rolls`. While a further target replies, its allies wait in `allies`.
"""

from contextlib import suppress
from typing import Any

from ..calculator.scenario import ROLES, SIDES, bare, game_of
from ..core.errors import InputError
from ..core.fields import Json
from ..core.forms import settle
from ..interface.arena import Fighter
from ..interface.game import Preset
from ..interface.plans import Plans
from ..rounds.bout import calculators, plans_of, preparation
from ..rounds.carrying import FOE, ME, carried, enter, read_state
from ..rounds.tactics import ATTACK, DEFENCE, SITUATION

ALLIES, TARGETS = "allies", "targets"
ANSWERS = ("rolls", "choices")
DICE = (*ANSWERS, "seed")
ATTACKER, DEFENDER = ROLES

Draft = dict[str, Json]


def plans_for(draft: Json) -> Plans[Any, Any]:
    return plans_of(game_of(draft).id)


def without(document: Json, *keys: str) -> Draft:
    return {key: value for key, value in document.items() if key not in keys}


def part(document: Json, key: str, kind: type = dict) -> Any:
    """An object, or a list; an empty one in place of anything else, which a reader will refuse in its turn."""
    value = document.get(key) if isinstance(document, dict) else None
    return value if isinstance(value, kind) else kind()


def preset_of(plans: Plans[Any, Any], combatant: Json) -> Preset | None:
    unnamed = without(bare(combatant), "name") if isinstance(combatant, dict) else None
    return next((each for each in plans.rules.game.presets if without(each.combatant, "name") == unnamed), None)


def with_habits(plans: Plans[Any, Any], combatant: Json, *actions: str) -> Json:
    """A preset's own attack or defence stands for one that its `tactic` lacks."""
    tactic = part(combatant, "tactic")
    preset = None if all(action in tactic for action in actions) else preset_of(plans, combatant)
    if preset is None:
        return combatant
    usual = {action: without(getattr(preset, action) or {}, *plans.shared) for action in actions}
    return combatant | {"tactic": usual | tactic}


def completed(plans: Plans[Any, Any], draft: Draft) -> Draft:
    """With both tactics whole, each part in its place, and each fighter as its last edits leave it."""
    found = dict(draft)
    for role, action in SIDES.items():
        if not isinstance(draft.get(role), dict):
            continue
        combatant = with_habits(plans, draft[role], DEFENCE if action == ATTACK else ATTACK)
        if part(combatant, "state"):
            with suppress(InputError):
                me = fighter_of(plans, draft, combatant)
                combatant = without(combatant, *bare(combatant)) | shown_again(plans, me, combatant)
        found[role] = combatant
    return laid_out(found)


def laid_out(scenario: Draft) -> Draft:
    """A round's scenario, as a draft."""
    found = dict(scenario)
    for role, key in ((ATTACKER, ATTACK), (ATTACKER, SITUATION), (DEFENDER, DEFENCE)):
        tactic = part(found.get(role), "tactic")
        if key in tactic and isinstance(tactic[key], kind := list if key == SITUATION else dict):
            own, general = tactic[key], part(found, key, kind) if key != DEFENCE else {}
            found[key] = list(dict.fromkeys([*own, *general])) if key == SITUATION else general | own
            found[role] = found[role] | {"tactic": without(tactic, key)}
    return found


def fighter_of(plans: Plans[Any, Any], draft: Draft, combatant: Json) -> Fighter[Any, Any]:
    arena = preparation(plans, draft.get("options", {}))
    enter(plans, arena, [(combatant, read_state(plans, combatant, ""), ME, FOE)])
    return arena[ME]


def shown_again(plans: Plans[Any, Any], me: Fighter[Any, Any], before: Json) -> Draft:
    state = part(before, "state")
    return carried(plans, me, FOE, state.get("tactic"), state.get("leads"))


def table_options(draft: Draft) -> Json:
    """For a new fight: the draft's, less any that is refused."""
    return settle(plans_for(draft).rules.options.read, draft.get("options"), {}).effective


def for_round(plans: Plans[Any, Any], draft: Draft) -> Draft:
    found = without(draft, TARGETS, ALLIES, *ANSWERS)
    for key in ANSWERS:
        found[key] = {role: answers for role, answers in part(draft, key).items() if role in ROLES}
    for action in (ATTACK, DEFENCE):
        keys = [path.partition(".")[2] for path in plans.one_blow if path.startswith(action)]
        if part(found, action):
            found[action] = without(found[action], *keys)
        for role in ROLES:
            if part(tactic := part(found.get(role), "tactic"), action):
                found[role] = found[role] | {"tactic": tactic | {action: without(tactic[action], *keys)}}
    return found


def for_attack(plans: Plans[Any, Any], draft: Draft) -> Draft:
    found = without(draft, ALLIES, "round") | {role: bare(draft[role]) for role in ROLES if role in draft}
    for key in ANSWERS:
        if isinstance(draft.get(key), dict):
            found[key] = without(draft[key], *ROLES)
    if "options" in draft:
        found["options"] = calculators(plans, draft["options"])
    if part(draft, TARGETS, list):
        found[TARGETS] = [
            each | {DEFENDER: bare(each[DEFENDER])} if part(each, DEFENDER) else each for each in draft[TARGETS]
        ]
    return found
