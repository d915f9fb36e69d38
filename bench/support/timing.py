"""Timing one piece of work: in CPython, and a list of `odds` calls in the page."""

import time
from collections.abc import Callable
from typing import Any

TIMED_CALLS = """async (scenarios) => {
  const times = [];
  for (const scenario of scenarios) {
    const start = performance.now();
    await window.escarmouche.call("odds", scenario);
    times.push(performance.now() - start);
  }
  return times;
}"""


def timed(work: Callable[[], Any]) -> tuple[float, Any]:
    start = time.process_time()
    answer = work()
    return 1000 * (time.process_time() - start), answer
