"""Everything that the calculator's screen shows for a draft: the form, the odds, the dice and the result."""

from collections.abc import Callable
from typing import Any

from .. import games
from ..core.errors import InputError
from ..core.fields import Json
from ..core.forms import Settled, annotate, settle, value_at
from ..core.groups import Group, below
from ..core.steps import STANDINGS
from ..core.table import Prompt, Table, Waiting, source
from ..core.text import Lang, T, say
from ..interface.game import Game
from .answers import displayed, resolved
from .scenario import SIDES, Setup, game_of, read_draft

SITUATION = "situation"


def catalogue(system: object, lang: Lang) -> dict[str, Any]:
    """What never changes for a game."""
    game = games.load(system)
    return {
        "system": game.id,
        "name": say(games.NAMES[game.id], lang),
        "article": game.article,
        "credit": say(game.credit, lang),
        "example": game.example,
        "presets": [
            preset._asdict() | {"label": say(preset.label, lang), "names": preset.names.get(lang, [])}
            for preset in game.presets
        ],
        "restated": list(game.restated),
        "standings": {
            key: {"label": say(label, lang), "hint": say(hint, lang)} for key, (label, hint) in STANDINGS.items()
        },
    }


class Blanks:
    """The dice of a draft whose box was emptied, which it writes as "". Even a `seed` does not roll them."""

    def __init__(self, draft: Json) -> None:
        self._paths: set[str] = set()
        rolls = draft.get("rolls")
        self.scenario = draft | {"rolls": self._cleared(rolls, "")} if isinstance(rolls, dict) else draft

    def waits(self, prompt: Prompt, seed: int | None, role: str = "") -> bool:
        path = below(role, f"{prompt.key}.{prompt.nth}")
        return prompt.die is not None and (seed is None or path in self._paths)

    def _cleared(self, value: Json, path: str) -> Json:
        if isinstance(value, dict) and path.count(".") < 1:
            return {key: self._cleared(item, below(path, key)) for key, item in value.items()}
        if isinstance(value, list):
            self._paths.update(below(path, nth) for nth, item in enumerate(value) if item == "")
            return [None if item == "" else item for item in value]
        return value


def preview(draft: Json, lang: Lang) -> dict[str, Any]:
    """Without a `seed`, no die is rolled: the first one missing is the last of the `prompts`, and there is no result."""
    game = game_of(draft)
    played: dict[str, Any] = {}
    blanks = Blanks(draft)
    settled = settle(_reader(played, blanks, lang), blanks.scenario, game.example)
    scenario = settled.value.scenario
    sides, folds = _panels(game, scenario, lang)
    controls = [control for panel in sides + folds for control in panel["controls"]]
    errors = annotate(controls, settled, lang)
    for side, reading in zip(sides, game.readings(scenario), strict=True):
        side["reading"] = say(reading, lang)
    sound = all(error["field"].startswith("rolls.") for error in errors)
    mark_dice(played["prompts"], errors, settled)
    odds, no_odds = chances(game, scenario, lang) if sound else (None, None)
    return {
        "sides": sides,
        "folds": folds,
        "errors": errors,
        "effective": settled.effective,
        "odds": odds,
        "no_odds": no_odds,
        "prompts": played["prompts"],
        "result": None if errors else played["result"],
    }


def chances(game: Game[Any], scenario: Any, lang: Lang) -> tuple[dict[str, Any] | None, str | None]:
    """The odds, or why they would take too long. That stops nobody from playing the action."""
    try:
        return displayed(game.odds(scenario), lang), None
    except InputError as error:
        return None, say(error.text, lang)


def _reader(played: dict[str, Any], blanks: Blanks, lang: Lang) -> Callable[[Json], Setup]:
    """Reading includes playing, since a decision or a die can only be refused once the rules ask for it."""

    def read(raw: Json) -> Setup:
        setup = read_draft(raw)
        table = Table(source(setup.seed), setup.rolls, setup.choices, lambda prompt: blanks.waits(prompt, setup.seed))
        try:
            played["result"], pending = resolved(setup, lang, table), []
        except Waiting as waiting:
            played["result"], pending = None, [waiting.prompt]
        played["prompts"] = [prompt.to_json(lang) for prompt in table.prompts + pending]
        return setup

    return read


def mark_dice(prompts: list[dict[str, Any]], errors: list[dict[str, Any]], settled: Settled[Any]) -> None:
    """Show a refused die in its own box, as it was typed."""
    for error, cause in zip(errors, settled.errors, strict=True):
        for prompt in prompts:
            if f"{error['field']}.{cause.position}" == prompt.get("path", f"rolls.{prompt['key']}.{prompt['index']}"):
                typed = value_at(settled.draft, error["field"])
                prompt |= {
                    "value": typed[prompt["index"]] if isinstance(typed, list) else typed,
                    "error": error["cause"],
                }
                error |= {"shown": True, "label": prompt["label"]}


def _panels(game: Game[Any], scenario: Any, lang: Lang) -> tuple[list[dict[str, Any]], list[dict[str, Any]]]:
    drawn = {}
    for key, field in game.scenario.fields.items():
        if field.visible(scenario):
            value = getattr(scenario, key)
            drawn[key] = (
                field.controls(value, scenario, key, lang)
                if isinstance(field, Group)
                else [field.control(value, scenario, key, lang)]
            )
    sides, situation = [], drawn.pop(SITUATION, [])
    for side, action in SIDES.items():
        controls = drawn.pop(side) + drawn.pop(action, [])
        situation += [control for control in controls if control["place"] == SITUATION]
        own = [control for control in controls if control["place"] != SITUATION]
        sides.append(
            {"id": side, "action": action, "label": say(game.scenario.fields[side].label, lang), "controls": own}
        )
    folds = [{"id": SITUATION, "label": say(T("Situation"), lang), "controls": situation}] if situation else []
    return sides, folds + [
        {"id": key, "label": say(game.scenario.fields[key].label, lang), "controls": controls}
        for key, controls in drawn.items()
    ]
