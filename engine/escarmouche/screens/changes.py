"""What the page's buttons do to a draft. Each takes one and gives another, so that it can be undone."""

from contextlib import suppress
from typing import Any

from .. import games
from ..calculator.links import write_link
from ..calculator.scenario import ROLES, SIDES, bare, read_scenario
from ..core.errors import FORBIDDEN, InputError, as_object, unknown
from ..core.fields import MAX_NAME, Json
from ..core.forms import value_at
from ..core.steps import Log
from ..core.table import Table, source
from ..core.text import Lang, T, joined, say
from ..interface.plans import Plans
from ..rounds.bout import NAMES, preparation, read_bout
from ..rounds.carrying import FOE, ME, carried, enter, read_state
from ..rounds.handing import saved_fight
from ..rounds.tactics import ATTACK, DEFENCE, SITUATION, own
from .attack import bout_of, preview
from .drafts import (
    ALLIES,
    ANSWERS,
    ATTACKER,
    DEFENDER,
    DICE,
    TARGETS,
    Draft,
    completed,
    fighter_of,
    laid_out,
    part,
    plans_for,
    shown_again,
    with_habits,
    without,
)
from .round import played

_UNFINISHED = T(
    "Ce round n’est pas résolu : lancez ou saisissez ses dés d’abord.",
    "This round is not resolved: roll or type its dice first.",
)
_UNROLLED = T(
    "Cette attaque n’est pas résolue : lancez ou saisissez ses dés d’abord.",
    "This attack is not resolved: roll or type its dice first.",
)


def following(draft: Draft, lang: Lang) -> Draft:
    """« Round suivant ». An action chosen in place of the attack was for the round that is over."""
    settled = played(draft, lang)
    if settled.errors:
        raise settled.errors[0]
    if not settled.value.complete:
        raise InputError("rolls", FORBIDDEN, _UNFINISHED)
    after = laid_out(settled.value.following())
    for role in ROLES:
        after[role]["tactic"] = without(after[role]["tactic"], "action")
    for error in settled.set_aside:
        # What the form only proposed is proposed again.
        above, _, key = error.field.rpartition(".")
        if error.code == "missing" and isinstance(parent := value_at(after, above), dict):
            after = _put(after, above, without(parent, key))
    return {key: draft[key] for key in (TARGETS, ALLIES) if key in draft} | after


def as_fight(draft: Draft, lang: Lang) -> str:
    """The link of a fight between the two, after the round on screen if it is resolved."""
    settled = played(draft, lang)
    if settled.errors:
        raise settled.errors[0]
    chronicle = settled.value
    goes_on = chronicle.complete and all(map(chronicle.bout.plans.rules.in_fight, chronicle.bout.fighters))
    bout = read_bout(chronicle.following()) if goes_on else chronicle.bout
    return write_link(saved_fight(bout, lang))


def applied(draft: Draft, lang: Lang) -> dict[str, Json]:
    """« Appliquer »: the attack on screen, with its dice, leaves on everyone what it would in a fight."""
    plans = plans_for(draft)
    draft = completed(plans, draft)
    shown = preview(draft, lang)
    if shown["result"] is None:
        raise InputError("rolls", FORBIDDEN, _UNROLLED)
    scenario = shown["effective"] | {key: shown["result"][key] for key in ANSWERS}
    setup, bout = read_scenario(scenario), bout_of(plans, draft)
    further = range(len(scenario.get(TARGETS, ())))
    paths = [*ROLES, *(f"{TARGETS}.{index}.{DEFENDER}" for index in further)]
    ids = [f"f{number}" for number in range(1, len(paths) + 1)]
    foes = [FOE, *[ME] * (len(ids) - 1)]
    before = [value_at(draft, path) for path in paths]
    before[2:] = [with_habits(plans, each, ATTACK) for each in before[2:]]
    arena = preparation(plans, draft.get("options", {}), Table(source(setup.seed), setup.rolls, setup.choices), Log())
    states = [read_state(plans, combatant, path) for combatant, path in zip(before, paths, strict=True)]
    enter(plans, arena, list(zip([value_at(scenario, path) for path in paths], states, ids, foes, strict=True)))
    names = [me.name for me in arena]
    for me, role in zip(arena, [*NAMES, *[NAMES[1]] * len(further)], strict=True):
        arena.set_sheet(me.id, name=me.name or say(role, lang))
    arena.table.counts_blows = True
    plans.strike(arena, setup.scenario, ME, ids[1:])
    after = without(draft, *DICE)
    for index, (path, combatant, name) in enumerate(zip(paths, before, names, strict=True)):
        tactic = own(plans, bout.facing.written[index]) if bout and index < 2 else None
        me = arena.set_sheet(ids[index], name=name)
        now = carried(plans, me, foes[index], tactic, part(combatant, "state").get("leads"))
        after = _put(after, path, now | {key: combatant[key] for key in ("tactic",) if key in combatant})
    return {"draft": after, "note": say(joined(arena.summary, ". "), lang)}


def swapped(draft: Draft, among: Json = None, index: Json = None) -> Draft:
    """⇄: the defender replies, or else one of the `targets`, or of the present attacker's `allies`.

    Each keeps its own attack, defence and circumstances, and what is shared stays.
    """
    plans = plans_for(draft)
    draft = without(completed(plans, draft), *DICE)
    if among == ALLIES:
        return swapped(swapped(draft), TARGETS, index)
    if among is not None:
        draft = _facing(plans, draft, index)
    attacker, defender = (as_object(draft.get(role), role) for role in ROLES)
    attack, situation, theirs = part(draft, ATTACK), part(draft, SITUATION, list), part(defender, "tactic")
    shared = {key: value for key, value in attack.items() if key in plans.shared}
    own_situation = [key for key in situation if not (isinstance(key, str) and key in plans.shared)]
    mine = part(attacker, "tactic")
    parked = without(mine, DEFENCE) | {ATTACK: without(attack, *shared), SITUATION: own_situation}
    found = without(draft, TARGETS, ALLIES) | {
        ATTACKER: defender | {"tactic": without(theirs, ATTACK, SITUATION) | {DEFENCE: part(draft, DEFENCE)}},
        DEFENDER: attacker | {"tactic": parked},
        ATTACK: part(theirs, ATTACK) | shared,
        DEFENCE: part(mine, DEFENCE),
        SITUATION: [*part(theirs, SITUATION, list), *(key for key in situation if key not in own_situation)],
    }
    return found | {new: draft[old] for old, new in ((TARGETS, ALLIES), (ALLIES, TARGETS)) if draft.get(old)}


def _facing(plans: Plans[Any, Any], draft: Draft, index: Json) -> Draft:
    """One of the further targets changes places with the defender."""
    targets = list(part(draft, TARGETS, list))
    if type(index) is not int or not 0 <= index < len(targets):
        raise unknown("index", "unknown_id", index, map(str, range(len(targets))))
    draft = _parted(plans, _parted(plans, draft, ATTACKER), DEFENDER)
    target, attack = as_object(targets[index], f"{TARGETS}.{index}"), part(draft, ATTACK)
    targets[index] = target | {DEFENDER: draft.get(DEFENDER), DEFENCE: part(draft, DEFENCE)}
    for key in plans.shared.intersection(target):
        targets[index][key], attack = attack.get(key, 0), attack | {key: target[key]}
    replier = with_habits(plans, target.get(DEFENDER), ATTACK)
    return draft | {DEFENDER: replier, DEFENCE: part(target, DEFENCE), ATTACK: attack, TARGETS: targets}


def loaded(draft: Draft, role: Json, preset: Json) -> Draft:
    """A side takes a preset, and nothing is left of who was there. What is shared stays."""
    plans = plans_for(draft)
    other = ROLES[1 - ROLES.index(_role(role))]
    draft = without(_parted(plans, completed(plans, draft), other), "choices")
    combatant = as_object(as_object(preset, "preset").get("combatant"), "preset.combatant")
    name = part(combatant, "name", str) or part(preset, "label", str)[: MAX_NAME - 2]
    if name == part(draft.get(other), "name", str):
        name += " 2"
    tactic = {action: without(part(preset, action), *plans.shared) for action in SIDES.values()}
    found = draft | {role: combatant | {"name": name, "tactic": tactic}}
    if role == ATTACKER:
        found[ATTACK] = {key: value for key, value in part(draft, ATTACK).items() if key in plans.shared}
        found[SITUATION] = [key for key in part(draft, SITUATION, list) if isinstance(key, str) and key in plans.shared]
    if not part(draft.get(other), "state"):
        found.pop("round", None)
    return laid_out(found)


def against(system: str, draft: Json, own: Json, foe: Json) -> Draft:
    """The preset `foe` faces the attacker of a kept draft, or else the preset `own`, or else the example's attacker."""
    example = without(games.load(system).example, *DICE)
    if part(draft, "system", str) == system:
        with suppress(InputError):
            return loaded(without(draft, TARGETS, ALLIES, *DICE), DEFENDER, foe)
    return loaded(loaded(example, ATTACKER, own) if own else example, DEFENDER, foe)


def adopted(draft: Draft, role: Json, changes: Json) -> Draft:
    """A side takes a duel's tactic. `changes` are by path from the tactic, and None takes a key out."""
    plans = plans_for(draft)
    draft, role = without(completed(plans, draft), "choices"), _role(role)
    combatant = as_object(draft.get(role), role)
    tactic = without(part(combatant, "tactic"), "action") | {SIDES[role]: part(draft, SIDES[role])}
    for path, value in as_object(changes, "changes").items():
        action, _, key = path.partition(".")
        tactic[action] = without(part(tactic, action), key) | ({} if value is None else {key: value})
    return laid_out(without(draft, SIDES[role]) | {role: combatant | {"tactic": tactic}})


def _role(role: Json) -> str:
    if role not in ROLES:
        raise unknown("side", "unknown_id", role, ROLES)
    return str(role)


def healed(draft: Draft, paths: Json) -> Draft:
    """Those at these paths are unhurt, rested and rearmed. With both sides, the fight starts again."""
    plans = plans_for(draft)
    draft, rules = without(completed(plans, draft), "choices"), plans.rules
    for path in paths if isinstance(paths, list) else [paths]:
        combatant = as_object(value_at(draft, str(path)), "path")
        sheet = rules.healed(rules.sheet.dump(fighter_of(plans, draft, combatant).sheet))
        fresh = rules.combatant_of(rules.sheet.parse(sheet, str(path)))["combatant"]
        draft = _put(draft, path, fresh | {key: combatant[key] for key in ("tactic",) if key in combatant})
        if path in ROLES:
            draft = _parted(plans, draft, ROLES[1 - ROLES.index(path)])
    return draft if any(part(draft.get(role), "state") for role in ROLES) else without(draft, "round")


def _parted(plans: Plans[Any, Any], draft: Draft, role: str) -> Draft:
    """A side's foe has gone: it holds, aims at and is held by nobody."""
    combatant = draft.get(role)
    if part(combatant, "state"):
        with suppress(InputError):
            arena = preparation(plans, draft.get("options", {}))
            me = arena.put(fighter_of(plans, draft, combatant))
            plans.rules.left(arena, me._replace(id=FOE))
            return draft | {role: without(combatant, *bare(combatant)) | shown_again(plans, arena[ME], combatant)}
    return draft


def _put(document: Json, path: str, value: Json) -> Json:
    """A copy, with `value` at a path that exists."""
    key, _, rest = path.partition(".")
    if isinstance(document, list):
        return [
            (_put(item, rest, value) if rest else value) if str(n) == key else item for n, item in enumerate(document)
        ]
    return document | {key: _put(document[key], rest, value) if rest else value}
