"""A scenario document: the part that every game shares, around the game's own fields."""

from typing import Any, NamedTuple

from .. import games
from ..core.answers import SEED, read_choices, read_rolls
from ..core.errors import as_object, missing, unknown
from ..core.fields import Json
from ..core.text import T
from ..interface.game import Game

SHARED = ("system", "rolls", "choices", "seed")
SIDES = {"attacker": "attack", "defender": "defence"}


class Setup(NamedTuple):
    game: Game[Any]
    scenario: Any
    rolls: dict[str, list[int | None]]
    choices: dict[str, list[str | None]]
    seed: int | None


def game_of(raw: Json) -> Game[Any]:
    raw = as_object(raw, "scenario")
    if "system" not in raw:
        raise missing("system", T("Jeu", "Game"))
    return games.load(raw["system"])


def read_scenario(raw: Json) -> Setup:
    """Check everything, and leave `raw` as it was."""
    game = game_of(raw)
    own = {}
    for key, value in raw.items():
        if key in game.scenario.fields:
            own[key] = _without_tactic(game, key, value) if key in SIDES else value
        elif key not in SHARED:
            raise unknown(str(key)[:60], "unknown_key", key, [*game.scenario.fields, *SHARED])
    seed = raw.get("seed")
    return Setup(
        game,
        game.scenario.read(own),
        read_rolls(raw["rolls"], game.dice) if "rolls" in raw else {},
        read_choices(raw["choices"], game.decisions) if "choices" in raw else {},
        None if seed is None else SEED.parse(seed, "seed"),
    )


def _without_tactic(game: Game[Any], side: str, combatant: Json) -> Json:
    """A combatant may carry a duel's `tactic`. One action does not use it, but its keys and types are checked."""
    if not isinstance(combatant, dict) or "tactic" not in combatant:
        return combatant
    path = f"{side}.tactic"
    for key, action in as_object(combatant["tactic"], path).items():
        if key not in SIDES.values():
            raise unknown(f"{path}.{key}", "unknown_key", key, SIDES.values())
        game.scenario.fields[key].parse(action, f"{path}.{key}")
    return {key: value for key, value in combatant.items() if key != "tactic"}
