"""An analysis's errands, run on further cores. The result is the same as on one."""

import signal
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager

from ..analysis.crew import Crew, Errand, Key
from ..analysis.progress import finish
from ..analysis.tasks import ERRANDS
from ..core.fields import Json

CHUNK = 10
"""Errands lent at a time."""

_errands: list[Errand] = []


@contextmanager
def on_cores(task: str, request: Json, crew: Crew, helpers: int) -> Iterator[Callable[[], None]]:
    """Gives what to call between two slices."""
    pending: set[Future[list[tuple[Key, Json]]]] = set()

    def trade() -> None:
        for done in [each for each in pending if each.done()]:
            pending.remove(done)
            crew.give(done.result())
        while len(pending) < 2 * helpers and (keys := crew.lend(CHUNK)):
            pending.add(pool.submit(_run, keys))

    pool = ProcessPoolExecutor(max(1, helpers), initializer=_prepare, initargs=(task, request))
    try:
        yield trade
    finally:
        pool.shutdown(cancel_futures=True)


def _prepare(task: str, request: Json) -> None:
    # Ctrl-C is for the parent, which then dismisses the workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _errands.append(ERRANDS[task](request))


def _run(keys: list[Key]) -> list[tuple[Key, Json]]:
    return [(key, finish(_errands[0](key))) for key in keys]
