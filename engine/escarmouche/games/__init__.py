"""The list of games. Each is a package that loads on first use."""

from importlib import import_module
from typing import Any

from ..core.errors import unknown, wrong_type
from ..core.text import T, Text
from ..interface.game import Game

NAMES: dict[str, Text] = {
    "nephilim": T("Nephilim Légende"),
    "runequest": T("RuneQuest"),
    "d20": T("d20 en jets opposés", "Opposed d20"),
    "shadowrun": T("Shadowrun (règles maison)", "Shadowrun (house rules)"),
}


def part(system: object, module: str, name: str, path: str = "system") -> Any:
    """The attribute `name` of one module of a game, such as its round."""
    if not isinstance(system, str):
        raise wrong_type(path, system, T("un jeu parmi : {games}", "one of these games: {games}")(games=list(NAMES)))
    if system not in NAMES:
        raise unknown(path, "unknown_id", system, NAMES)
    return getattr(import_module(f"{__name__}.{system}.{module}"), name)


def load(system: object, path: str = "system") -> Game[Any]:
    game: Game[Any] = part(system, "game", "GAME", path)
    return game
