"""The analyses by name, as every door starts them: a request in JSON, and the work that answers it."""

from collections.abc import Callable
from typing import Any

from ..core.fields import Flag, Json
from ..core.text import Lang, T
from .advice import advise
from .comparison import compare, heat_map
from .duels import duel
from .match import read_match
from .menus import duel_menus
from .plots import plot
from .progress import Work
from .ranking import rank_tactics
from .stakes import one_of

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
    "duel_menus": lambda asked, lang: duel_menus(asked.get("scenario"), asked.get("benched"), lang),
    "compare": lambda asked, lang: compare(asked.get("scenarios"), lang),
    "plot": lambda asked, lang: plot(asked.get("scenario"), asked.get("field"), asked.get("values"), lang),
    "heat_map": lambda asked, lang: heat_map(asked.get("scenario"), asked.get("chance", "wound"), lang),
    "simulate": _simulate,
}


def begin(task: object, request: dict[str, Json], lang: Lang) -> Work[dict[str, Any]]:
    return TASKS[one_of(task, TASKS, "task")](request, lang)
