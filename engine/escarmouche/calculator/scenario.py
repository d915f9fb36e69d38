"""A scenario document: the part that every game shares, around the game's own fields."""

from typing import Any, NamedTuple

from .. import games
from ..core.answers import SEED, read_choices, read_rolls
from ..core.errors import as_object, missing, unknown
from ..core.fields import Integer, Json
from ..core.text import T
from ..interface.game import Game

SHARED = ("system", "rolls", "choices", "seed", "round", "packs")
SIDES = {"attacker": "attack", "defender": "defence"}
ROLES = tuple(SIDES)
TACTIC = ("attack", "defence", "situation", "action", "first")
ROUND = Integer("round", T("Round"), 1, 10**9, 1)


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


def unpacked(raw: dict[str, Json]) -> dict[str, Json]:
    """Of a known game: with the rows of its `packs` written out, in place of that key."""
    if "packs" not in raw:
        return raw
    from .packs import stocked

    return stocked(raw)


def read_scenario(raw: Json) -> Setup:
    """Check everything, and leave `raw` as it was."""
    game, raw = game_of(raw), unpacked(raw)
    own = {}
    for key, value in raw.items():
        if key in game.scenario.fields:
            own[key] = _for_one_attack(game, key, value) if key in SIDES else value
        elif key not in SHARED:
            raise unknown(str(key)[:60], "unknown_key", key, [*game.scenario.fields, *SHARED])
    ROUND.parse(raw.get("round", 1), "round")
    seed = raw.get("seed")
    return Setup(
        game,
        game.scenario.read(own),
        read_rolls(raw["rolls"], game.dice) if "rolls" in raw else {},
        read_choices(raw["choices"], game.decisions) if "choices" in raw else {},
        None if seed is None else SEED.parse(seed, "seed"),
    )


def read_draft(raw: Json) -> Setup:
    """`read_scenario` for `settle`, whose `effective` then holds what a form proposes where nothing was chosen."""
    setup = read_scenario(raw)
    setup.game.scenario.propose(setup.scenario, setup.scenario, "")
    return setup


def bare(combatant: Json) -> Json:
    """Without the `tactic` and the `state` that a round reads. Shadowrun has a `state` of its own, which is a word."""
    if not isinstance(combatant, dict):
        return combatant
    return {
        key: value
        for key, value in combatant.items()
        if key != "tactic" and not (key == "state" and isinstance(value, dict))
    }


def read_tactic(game: Game[Any], side: str, combatant: Json) -> dict[str, Json]:
    """A combatant's `tactic`, once its keys and the types of its attack, defence and situation are checked."""
    path = f"{side}.tactic"
    tactic = as_object(combatant.get("tactic", {}), path) if isinstance(combatant, dict) else {}
    for key, part in tactic.items():
        if key not in TACTIC:
            raise unknown(f"{path}.{str(key)[:60]}", "unknown_key", key, TACTIC)
        if key in game.scenario.fields:
            game.scenario.fields[key].parse(part, f"{path}.{key}")
    return tactic


def _for_one_attack(game: Game[Any], side: str, combatant: Json) -> Json:
    read_tactic(game, side, combatant)
    return bare(combatant)
