"""The analyses' calls. The page runs them slice by slice, so that other calls are served in between."""

from time import perf_counter
from typing import Any

from ..analysis.crew import Crew, Errand
from ..analysis.progress import Work, finish
from ..analysis.tasks import ERRANDS, begin
from ..core.errors import InputError, as_object
from ..core.fields import Json, Words
from ..core.text import Lang, T
from . import Call, member

SLICE_SECONDS = 0.02
MAX_JOBS = 16

_JOB = Words("job", T("Calcul", "Job"))
_LOST = T("Ce calcul a été interrompu : relancez-le.", "This analysis was interrupted: start it again.")
_jobs: dict[str, tuple[Work[dict[str, Any]], Crew]] = {}
_errand: list[Errand] = []
"""In a worker that helps another with its job."""


def _whole(task: str, key: str) -> Call:
    """The payload is the document itself, or a request that holds it under `key` beside some options."""

    def call(payload: Json, lang: Lang) -> Json:
        request = payload if isinstance(payload, dict) and key in payload else {key: payload}
        return finish(begin(task, request, lang))

    return call


def _start(payload: Json, lang: Lang) -> Json:
    """Begin `task` under the name `job`, in place of any other of that name, and run its first slice."""
    _cancel(payload, lang)
    if len(_jobs) >= MAX_JOBS:
        del _jobs[next(iter(_jobs))]
    request, task, crew = as_object(member(payload, "request"), "request"), payload.get("task"), Crew()
    _jobs[payload["job"]] = (
        _advise_turn(payload, lang) if task == "advise_turn" else begin(task, request, lang, crew),
        crew,
    )
    return _resume(payload, lang)


def _advise_turn(payload: Json, lang: Lang) -> Work[dict[str, Any]]:
    from ..analysis.turns import advise_turn
    from .fight import opened

    return advise_turn(opened(payload, lang), payload["request"], lang)


def _settings(payload: Json, lang: Lang) -> Json:
    """The form of a simulation's settings."""
    from ..analysis.settings import settings_form

    return settings_form(member(payload, "settings"), payload.get("fight"), lang)


def _workbench(payload: Json, lang: Lang) -> Json:
    from ..analysis.workbench import workbench

    return workbench(as_object(payload, "payload"), lang)


def _resume(payload: Json, lang: Lang) -> Json:
    """One slice. With `peek`, an unfinished job also gives its answer so far, if it has one."""
    name = _JOB.parse(member(payload, "job"), "job")
    # It is put back only once the slice has gone well: a generator that raised is finished.
    if name not in _jobs:
        raise InputError("job", "interrupted", _LOST)
    work, crew = _jobs.pop(name)
    deadline = perf_counter() + SLICE_SECONDS
    try:
        progress = next(work)
        while perf_counter() < deadline:
            progress = next(work)
    except StopIteration as end:
        return {"done": True, "share": 1, "answer": end.value}
    _jobs[name] = work, crew
    answer = progress.so_far() if progress.so_far and payload.get("peek") else None
    return {"done": False, "share": progress.share, "answer": answer, "hiring": crew.hiring}


def _trade(payload: Json, lang: Lang) -> Json:
    """Hand in the `results` of a job's errands, and get `count` more."""
    _, crew = _jobs.get(_JOB.parse(member(payload, "job"), "job"), (None, Crew()))
    crew.give(payload["results"])
    return crew.lend(payload["count"])


def _enlist(payload: Json, lang: Lang) -> None:
    _errand[:] = [ERRANDS[payload["task"]](payload["request"])]


def _cancel(payload: Json, lang: Lang) -> Json:
    return _jobs.pop(_JOB.parse(member(payload, "job"), "job"), None) is not None


CALLS: dict[str, Call] = {
    "advise": _whole("advise", "scenario"),
    "duel": _whole("duel", "scenario"),
    "round_odds": _whole("round_odds", "scenario"),
    "outlook": _whole("outlook", "scenario"),
    "rank_tactics": _whole("rank_tactics", "scenario"),
    "compare": _whole("compare", "scenarios"),
    "plot": _whole("plot", "scenario"),
    "heat_map": _whole("heat_map", "scenario"),
    "simulate": _whole("simulate", "fight"),
    "tune": _whole("tune", "fight"),
    "workbench": _workbench,
    "settings": _settings,
    "start": _start,
    "resume": _resume,
    "cancel": _cancel,
    "trade": _trade,
    "enlist": _enlist,
    "errands": lambda keys, lang: [(key, finish(_errand[0](tuple(key)))) for key in keys],
}
