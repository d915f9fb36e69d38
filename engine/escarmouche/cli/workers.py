"""A simulation's batches, played on several cores. The result is the same as on one."""

import signal
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from functools import cache
from itertools import count

from ..analysis.sampler import Tally
from ..analysis.simulation import Batches, Simulation, read_simulation
from ..analysis.simulators import Simulator
from ..core.fields import Json

CHUNK = 10
"""Batches in one errand."""

_simulations: list[Simulation] = []


@contextmanager
def on_cores(request: Json, jobs: int) -> Iterator[Batches]:
    """Each worker reads `request` again, so it must hold the seed."""

    def batches(simulation: Simulation, variant: int) -> Generator[Tally, None, None]:
        errands: deque[Future[list[Tally]]] = deque()
        try:
            for first in count(0, CHUNK):
                errands.append(pool.submit(_play, variant, first))
                if len(errands) > 2 * jobs:
                    yield from errands.popleft().result()
        finally:
            for errand in errands:
                errand.cancel()

    pool = ProcessPoolExecutor(jobs, initializer=_prepare, initargs=(request,))
    try:
        yield batches
    finally:
        pool.shutdown(cancel_futures=True)


def _prepare(request: Json) -> None:
    # Ctrl-C is for the parent, which then dismisses the workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _simulations.append(read_simulation(request))


@cache
def _troops(variant: int) -> Simulator:
    return _simulations[0].simulator(variant)


def _play(variant: int, first: int) -> list[Tally]:
    return [_simulations[0].batch(_troops(variant), variant, index) for index in range(first, first + CHUNK)]
