"""Cold start, against the stock recipe.

Each visit has a fresh profile, and lasts from the navigation to the odds of a scenario drawn for it.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import median

from bench.harness import Host, Lab, Row, wait_ready
from bench.support import scenarios, stock
from builder.paths import APP_PAGE, WIKI_PAGE
from builder.shell import BuildError

VISITS = 7
ASK = """
window.firstAnswer = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve))
  .then(() => window.escarmouche.call("odds", %s))
  .then((odds) => ({odds, ms: performance.now()}));
window.failure = new Promise((resolve) =>
  setInterval(() => document.documentElement.dataset.engine === "failed" && resolve(null), 1000));
"""
FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime ?? 0"


@dataclass(frozen=True)
class Visit:
    odds: object
    answer_ms: float
    paint_ms: float
    sent: int


def visit(lab: Lab, host: Host, path: str, scenario: object) -> Visit:
    with lab.blank_page() as page:
        host.sent.clear()
        page.add_init_script(ASK % json.dumps(scenario))
        page.goto(host.url + path)
        answer = page.evaluate("Promise.race([window.firstAnswer, window.failure])")
        wait_ready(page)
        return Visit(answer["odds"], answer["ms"], page.evaluate(FIRST_PAINT), sum(host.sent.values()))


def measure(lab: Lab) -> Iterator[Row]:
    pages = {"wiki's page": (lab.site, WIKI_PAGE), "full application": (lab.site, APP_PAGE), "": (stock.host(lab), "")}
    visits: dict[str, list[Visit]] = {name: [] for name in pages}
    for _ in range(VISITS):
        scenario = scenarios.draw(lab.random)
        for name in lab.random.sample(list(pages), len(pages)):
            visits[name].append(visit(lab, *pages[name], scenario))
        if any(made[-1].odds != visits[""][-1].odds for made in visits.values()):
            raise BuildError(f"The built page and the source wheel disagree on {json.dumps(scenario)}")

    peer = visits.pop("")
    peer_ms, peer_sent = median(one.answer_ms for one in peer), median(one.sent for one in peer)
    for name, ours in visits.items():
        ms, sent = median(one.answer_ms for one in ours), median(one.sent for one in ours)
        yield Row(
            f"First answer, {name}, median of {VISITS}", _times(ours), _times(peer), f"{ms / peer_ms:.2f}×", "≤ 0.4×"
        )
        yield Row(
            f"Gzipped bytes for it, {name}",
            f"{sent / 1e6:.2f} MB",
            f"{peer_sent / 1e6:.2f} MB",
            f"{sent / peer_sent:.2f}×",
            "≤ 0.8×",
        )
        paint_ms = median(one.paint_ms for one in ours)
        yield Row(
            f"Form and worked example on screen, {name}",
            f"{paint_ms:.0f} ms",
            f"{peer_ms:.0f} ms",
            f"{paint_ms / peer_ms:.2f}×",
            "before the runtime",
        )


def _times(visits: list[Visit]) -> str:
    times = [one.answer_ms for one in visits]
    return f"{median(times):.0f} ms ({min(times):.0f}–{max(times):.0f})"
