"""The engine's memory over 2,000 calculations.

The size of its WebAssembly memory, which grows in steps and never shrinks. Each calculation has a scenario of its own.
"""

import json
from collections.abc import Iterator

from playwright.sync_api import Page

from bench.harness import Lab, Row
from bench.support import scenarios, stock

CHECKPOINTS = (1, 500, 1000, 2000)
CALCULATE = """async (text) => {
  for (const [name, payload] of JSON.parse(text)) await window.escarmouche.call(name, payload);
  return window.escarmouche.memory();
}"""


def sizes(page: Page, calls: list[tuple[str, object]]) -> list[int]:
    spans = zip((0, *CHECKPOINTS), CHECKPOINTS, strict=False)
    return [page.evaluate(CALCULATE, json.dumps(calls[start:end])) for start, end in spans]


def measure(lab: Lab) -> Iterator[Row]:
    calls: list[tuple[str, object]] = []
    for _ in range(CHECKPOINTS[-1]):
        name, scenario = lab.random.choice(("pair.round", "pair.attack", "odds", "resolve")), scenarios.draw(lab.random)
        calls.append((name, {"draft": scenario} if name.startswith("pair.") else scenario))
    with lab.ready_page() as page:
        ours = sizes(page, calls)
    with stock.open_page(lab) as page:
        peer = sizes(page, calls)
    for count, of_ours, of_peer in zip(CHECKPOINTS, ours, peer, strict=True):
        ratio = f"{of_ours / of_peer:.2f}×"
        yield Row(f"After {count:,}", f"{of_ours / 1e6:.1f} MB", f"{of_peer / 1e6:.1f} MB", ratio, "< 100 MB, flat")
