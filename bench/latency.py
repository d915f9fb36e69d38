"""A changed field to an updated Nephilim round, with its odds.

In the real form, from the input event to the moment when the page holds the new odds. The peer is the
stock recipe answering the same drafts on its main thread, with nothing to draw.
"""

from collections.abc import Iterator
from pathlib import Path
from statistics import median

from bench.harness import Lab, Row, percentile
from bench.support import stock

CHANGES = 300
SCRIPT = Path(__file__).parent / "support/change_field.js"
PEER = """async (request) => {
  const started = performance.now();
  await window.escarmouche.call("pair.round", request);
  return performance.now() - started;
}"""


def measure(lab: Lab) -> Iterator[Row]:
    with lab.ready_page() as page:
        page.evaluate(SCRIPT.read_text("utf-8"))
        changes = [page.evaluate("changeField", [lab.random.random(), lab.random.random()]) for _ in range(CHANGES)]
        long_tasks = page.evaluate("longTasks")
    with stock.open_page(lab) as page:
        page.evaluate(PEER, changes[0]["payload"])
        peer = [page.evaluate(PEER, change["payload"]) for change in changes]
    ours, drawn = ([change[moment] for change in changes] for moment in ("updated", "drawn"))

    for name, of_ours, of_peer, target in (
        (f"Median of {CHANGES} changes", median(ours), median(peer), ""),
        ("95th percentile", percentile(ours, 95), percentile(peer, 95), "< 50 ms"),
        ("95th percentile, to the end of the next frame", percentile(drawn, 95), percentile(peer, 95), ""),
        ("Slowest", max(ours), max(peer), ""),
    ):
        yield Row(name, f"{of_ours:.1f} ms", f"{of_peer:.1f} ms", f"{of_ours / of_peer:.2f}×", target)
    yield Row("Changes whose odds came after the round", str(sum(change["late"] for change in changes)))
    yield Row("Main-thread tasks over 50 ms", str(len(long_tasks)), str(sum(ms > 50 for ms in peer)), target="0")
