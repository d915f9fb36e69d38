"""Everything that the round's screen shows for a draft: both forms, the order, each turn and the odds."""

from typing import Any

from ..analysis.match import Match
from ..analysis.round_odds import round_odds
from ..calculator.preview import Blanks, mark_dice
from ..calculator.scenario import ROLES
from ..conduct.options import Rulebook
from ..core.fields import Json
from ..core.forms import Settled, annotate, settle, value_at, walk
from ..core.text import Lang, T, say
from ..rounds.bout import LOT, Bout, read_bout
from ..rounds.chronicle import Chronicle, Moment
from .drafts import ANSWERS, DICE, Draft, completed, for_round, plans_for, without
from .sides import folds, side

QUICK_SLICES = 3
"""Exact odds that take more are left to a job, so that typing never waits for them."""

_WINS = T("{who} l’emporte", "{who} wins")
_AGAINST = T("{attack} contre {defence}", "{attack} against {defence}")
_FIRST_ON = T("1 : {who} d’abord", "1: {who} first")
_BOTH_OUT = T("Les deux sont hors de combat", "Both are out of the fight")


def played(draft: Draft, lang: Lang) -> Settled[Chronicle]:
    """Reading includes playing, since a die or a decision can only be refused once the rules ask for it."""
    plans = plans_for(draft)
    scenario = for_round(plans, completed(plans, draft))
    blanks = Blanks(scenario)

    def read(raw: Json) -> Chronicle:
        bout = read_bout(raw, proposing=True)
        return Chronicle(bout, lang, lambda role, prompt: blanks.waits(prompt, bout.seed, role))

    return settle(read, blanks.scenario, for_round(plans, plans.rules.game.example))


def preview(draft: Draft, lang: Lang) -> dict[str, Any]:
    settled = played(draft, lang)
    chronicle = settled.value
    bout, book = chronicle.bout, Rulebook(chronicle.bout.plans.rules.game)
    arena = bout.arena(bout.schooled(lang))
    sides = [side(bout, book, arena, index, lang) for index in (0, 1)]
    general = folds(bout, lang)
    groups = [*(group for each in sides for group in each["groups"].values()), *(each["controls"] for each in general)]
    controls = [control for group in groups for control in group]
    errors = annotate(controls, settled, lang)
    _mark_carried(controls, bout, settled.draft)
    moments = [_moment(chronicle, book, moment, lang) for moment in chronicle.moments]
    mark_dice([prompt for moment in moments for prompt in moment["prompts"]], errors, settled)
    sound = all(error["field"].startswith(ANSWERS) for error in errors)
    standing = [each["name"] for each in sides if not each["card"]["out"]]
    over = None if len(standing) == 2 else say(_WINS(who=standing[0]) if standing else _BOTH_OUT, lang)
    done = chronicle.complete and not errors and not over
    return {
        "sides": sides,
        "folds": general,
        "errors": errors,
        "scenario": _explicit(without(settled.effective, *DICE)) if sound else None,
        "round": bout.scene.round,
        "over": over if sound else None,
        "order": say(chronicle.reason, lang),
        "moments": [each for each in moments if each["actor"] or each["prompts"] or each["verdict"] or each["steps"]],
        "upcoming": [] if chronicle.complete else _upcoming(chronicle, sides),
        "verdict": say(chronicle.verdict(), lang) if done else None,
        "odds": _quick_odds(Match(book, bout, bout.facing.scenarios), lang) if sound and not over else None,
    }


def _explicit(scenario: Draft) -> Draft:
    """With nothing left out of the tactics, for an analysis to fill in."""
    for role, action in zip(ROLES, ("defence", "attack"), strict=True):
        scenario[role] = scenario[role] | {"tactic": {action: {}} | scenario[role].get("tactic", {})}
    return scenario


def _moment(chronicle: Chronicle, book: Rulebook, moment: Moment, lang: Lang) -> dict[str, Any]:
    """A decision that only repeats the tactic, such as the defence, is `minor`."""
    arena, game = chronicle.arena, chronicle.bout.plans.rules.game
    s, prompts = moment.scenario, list[dict[str, Any]]()
    for owner, prompt in moment.prompts:
        drawn = prompt.to_json(lang)
        who = arena[prompt.owner].name if prompt.owner in arena.fighters else ""
        path = f"{drawn['part']}.{ROLES[owner]}.{prompt.key}.{prompt.nth}"
        if prompt.die is LOT:
            drawn["need"] = say(_FIRST_ON(who=who), lang)
        prompts.append(drawn | {"path": path, "who": who, "minor": not prompt.die and prompt.key not in game.decisions})
    name = "" if moment.side is None else arena[chronicle.bout.ids[moment.side]].name
    told = without(chronicle.told(moment), "blows", "hit", "damage")
    told["verdict"] = told["verdict"].partition(" — ")[2] if moment.report and " — " not in name else told["verdict"]
    readings = [say(reading, lang) for reading in (game.readings(s) if s else ())]
    return told | {
        "name": name,
        "label": say(
            _AGAINST(attack=book.kind(s, "attack"), defence=book.kind(s, "defence")) if s else moment.action, lang
        ),
        "readings": [each for each in readings if not any(each in prompt["label"] for prompt in prompts)],
        "prompts": prompts,
    }


def _upcoming(chronicle: Chronicle, sides: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Those who have yet to play, while a die is awaited."""
    begun = {moment.side for moment in chronicle.moments}
    return [{"actor": ROLES[index], "name": sides[index]["name"]} for index in chronicle.order if index not in begun]


def _mark_carried(controls: list[dict[str, Any]], bout: Bout, draft: Draft) -> None:
    """A tactic that the fight has made illegal stays chosen, with the reason why it is not played."""
    by_path = {control["path"]: control for control in walk(controls)}
    for error in bout.facing.set_aside:
        if (control := by_path.get(error.field)) and "options" in control:
            control["set_aside"] = chosen = value_at(draft, error.field)
            control["value"] = chosen if control["widget"] == "select" else control["value"]


def _quick_odds(match: Match, lang: Lang) -> Json:
    if not match.book.tactics.fighter:
        return None
    work = round_odds(match, lang)
    try:
        for _ in range(QUICK_SLICES):
            next(work)
    except StopIteration as end:
        return end.value
    return None
