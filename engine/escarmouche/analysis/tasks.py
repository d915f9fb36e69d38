"""The analyses by name, as every door starts them: a request in JSON, and the work that answers it."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from ..conduct.attack_figures import one_of
from ..core.errors import unknown
from ..core.fields import Flag, Json
from ..core.text import Lang, T
from . import duels, ranking
from .advice import advise
from .comparison import compare, heat_map
from .crew import Crew, Errand
from .match import Match, read_match
from .menus import duel_menus
from .plots import plot
from .progress import Work
from .round_odds import round_odds

Request = dict[str, Json]
Task = Callable[[Request, Lang, Crew], Work[dict[str, Any]]]

_LENGTHS = Flag("lengths", T("Durées", "Lengths"))


def _late(module: str) -> Any:
    """The first screen loads neither the fight engine nor what weighs a habit."""
    return import_module(f".{module}", __package__)


def _match(asked: Request) -> Match:
    return read_match(asked.get("scenario"))


TASKS: dict[str, Task] = {
    "advise": lambda asked, lang, _: advise(asked.get("scenario"), asked, lang),
    "duel": lambda asked, lang, crew: duels.duel(
        _match(asked), lang, crew, _LENGTHS.parse(asked.get("lengths", False), "lengths")
    ),
    "rank_tactics": lambda asked, lang, crew: ranking.rank_tactics(
        _match(asked), asked.get("side", "attacker"), lang, crew
    ),
    "round_odds": lambda asked, lang, _: round_odds(_match(asked), lang),
    "better_tactics": lambda asked, lang, _: _late("better").better_tactics(_match(asked), lang),
    "habits": lambda asked, lang, _: _late("simulation").habits(_late("simulation").read_simulation(asked), lang),
    "outlook": lambda asked, lang, _: duels.outlook(_match(asked), lang),
    "duel_menus": lambda asked, lang, _: duel_menus(asked.get("scenario"), asked.get("benched"), lang),
    "compare": lambda asked, lang, _: compare(asked.get("scenarios"), lang),
    "plot": lambda asked, lang, _: plot(asked.get("scenario"), asked.get("field"), asked.get("values"), lang),
    "heat_map": lambda asked, lang, _: heat_map(asked.get("scenario"), asked.get("chance", "wound"), lang),
    "simulate": lambda asked, lang, crew: _late("simulation").simulate(
        _late("simulation").read_simulation(asked), lang, crew
    ),
    "tune": lambda asked, lang, crew: _late("tuning").tune(asked, lang, crew),
    "grid": lambda asked, lang, crew: _late("grid").grid(asked, lang, crew),
    "trial": lambda asked, lang, crew: _late("workbench").trial(asked, lang, crew),
}
ERRANDS: dict[str, Callable[[Request], Errand]] = {
    "duel": lambda asked: duels.errand(_match(asked)),
    "rank_tactics": lambda asked: ranking.errand(_match(asked), asked.get("side", "attacker")),
    "simulate": lambda asked: _late("simulation").read_simulation(asked).errand(),
    "tune": lambda asked: _late("tuning").errand(asked),
    "grid": lambda asked: _late("grid").errand(asked),
    "trial": lambda asked: _late("workbench").errand(asked),
}
"""For another worker, from the same request. That of a fight must hold its seed."""
KEYS = {
    "advise": ("scenario", "aim", "against"),
    "duel": ("scenario", "lengths"),
    "rank_tactics": ("scenario", "side"),
    "round_odds": ("scenario",),
    "better_tactics": ("scenario",),
    "outlook": ("scenario",),
    "duel_menus": ("scenario", "benched"),
    "compare": ("scenarios",),
    "plot": ("scenario", "field", "values"),
    "heat_map": ("scenario", "chance"),
}
"""The analyses of a fight check their own."""


def begin(task: object, request: dict[str, Json], lang: Lang, crew: Crew | None = None) -> Work[dict[str, Any]]:
    task = one_of(task, TASKS, "task")
    for key in request if task in KEYS else ():
        if key not in KEYS[task]:
            raise unknown(str(key)[:60], "unknown_key", key, KEYS[task])
    return TASKS[task](request, lang, crew or Crew())
