"""Escarmouche: a combat calculator for tabletop role-playing games.

Every function takes and returns plain JSON values, never modifies its input, and refuses with `InputError`.
`lang` ("fr" or "en") is the language of texts and refusals.
"""

from typing import TYPE_CHECKING, Any

from .calculator.answers import exact, resolved
from .calculator.scenario import read_scenario
from .core.errors import InputError, speaking

if TYPE_CHECKING:
    from .fight.tracker import Fight

__version__ = "1.0.0"
__all__ = ["Fight", "InputError", "odds", "resolve"]


def resolve(scenario: dict[str, Any], lang: str = "fr") -> dict[str, Any]:
    """Resolve one attack action, with the steps that explain it. Dice that `rolls` lacks are rolled."""
    with speaking(lang) as language:
        return resolved(read_scenario(scenario), language)


def odds(scenario: dict[str, Any], lang: str = "fr") -> dict[str, Any]:
    """The exact chances of one attack action, as fractions."""
    with speaking(lang):
        setup = read_scenario(scenario)
        return exact(setup.game.odds(setup.scenario))


def __getattr__(name: str) -> Any:
    """`Fight` loads on first use, so that the calculator starts without it."""
    if name != "Fight":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from .fight.tracker import Fight

    return Fight
