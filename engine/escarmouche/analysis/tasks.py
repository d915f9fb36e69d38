"""The analyses by name, as every door starts them: a request in JSON, and the work that answers it."""

from collections.abc import Callable
from typing import Any

from ..core.errors import unknown
from ..core.fields import Flag, Json
from ..core.text import Lang, T
from .advice import advise
from .attack_figures import one_of
from .comparison import compare, heat_map
from .duels import duel
from .match import read_match
from .menus import duel_menus
from .plots import plot
from .progress import Work
from .ranking import rank_tactics
from .round_odds import outlook, round_odds

Task = Callable[[dict[str, Json], Lang], Work[dict[str, Any]]]

_LENGTHS = Flag("lengths", T("Durées", "Lengths"))


def _simulate(asked: dict[str, Json], lang: Lang) -> Work[dict[str, Any]]:
    """The fight engine loads only for this one."""
    from .simulation import read_simulation, simulate

    return simulate(read_simulation(asked), lang)


TASKS: dict[str, Task] = {
    "advise": lambda asked, lang: advise(asked.get("scenario"), asked.get("aim", "out"), lang),
    "duel": lambda asked, lang: duel(
        read_match(asked.get("scenario")), lang, _LENGTHS.parse(asked.get("lengths", False), "lengths")
    ),
    "rank_tactics": lambda asked, lang: rank_tactics(
        read_match(asked.get("scenario")), asked.get("side", "attacker"), lang
    ),
    "round_odds": lambda asked, lang: round_odds(read_match(asked.get("scenario")), lang),
    "outlook": lambda asked, lang: outlook(read_match(asked.get("scenario")), lang),
    "duel_menus": lambda asked, lang: duel_menus(asked.get("scenario"), asked.get("benched"), lang),
    "compare": lambda asked, lang: compare(asked.get("scenarios"), lang),
    "plot": lambda asked, lang: plot(asked.get("scenario"), asked.get("field"), asked.get("values"), lang),
    "heat_map": lambda asked, lang: heat_map(asked.get("scenario"), asked.get("chance", "wound"), lang),
    "simulate": _simulate,
}
KEYS = {
    "advise": ("scenario", "aim"),
    "duel": ("scenario", "lengths"),
    "rank_tactics": ("scenario", "side"),
    "round_odds": ("scenario",),
    "outlook": ("scenario",),
    "duel_menus": ("scenario", "benched"),
    "compare": ("scenarios",),
    "plot": ("scenario", "field", "values"),
    "heat_map": ("scenario", "chance"),
}
"""A simulation checks its own."""


def begin(task: object, request: dict[str, Json], lang: Lang) -> Work[dict[str, Any]]:
    task = one_of(task, TASKS, "task")
    for key in request if task in KEYS else ():
        if key not in KEYS[task]:
            raise unknown(str(key)[:60], "unknown_key", key, KEYS[task])
    return TASKS[task](request, lang)
