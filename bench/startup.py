"""Start-up, against the faster of two stock recipes.

A visit lasts from the navigation to the odds of a scenario drawn for it. Both recipes run Pyodide on the main thread:
one comes from a server that gzips everything, as our site does, and the other uncompressed.
"""

import json
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass
from statistics import median

from playwright.sync_api import Page

from bench.harness import Host, Lab, Link, Row, wait_ready
from bench.support import scenarios, stock
from builder.paths import APP_PAGE, WIKI_PAGE
from builder.shell import BuildError

FIRST_VISITS, LATER_VISITS, SLOW_VISITS = 7, 3, 2
FOUR_G = Link(megabits=9, round_trip_ms=170)
"""WebPageTest's 4G profile."""
WIKI, APP, GZIPPED, PLAIN = "wiki's page", "full application", "gzipped", "uncompressed"
ASK = """
window.firstAnswer = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve))
  .then(() => window.escarmouche.call("odds", %s))
  .then((odds) => ({odds, ms: performance.now(), date: Date.now() / 1000}));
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


Visits = dict[str, list[Visit]]
Places = dict[str, tuple[Host, str]]


def measure(lab: Lab) -> Iterator[Row]:
    gzipped = stock.host(lab)
    places = {
        WIKI: (lab.site, WIKI_PAGE),
        GZIPPED: (gzipped, ""),
        PLAIN: (Host(gzipped.folder, lab.stack, gzips=False), ""),
    }

    first = _take_turns(lab, places | {APP: (lab.site, APP_PAGE)}, lab.blank_page, FIRST_VISITS)
    yield from _compare("First visit", first, "≤ 0.4×")
    for recipe in (GZIPPED, PLAIN):
        yield Row(f"First visit, stock {recipe}", "", _times(first[recipe]))
    peer_ms, peer_sent = min(_ms(first[GZIPPED]), _ms(first[PLAIN])), median(one.sent for one in first[GZIPPED])
    for name in (WIKI, APP):
        sent, paint_ms = median(one.sent for one in first[name]), median(one.paint_ms for one in first[name])
        yield Row(
            f"Gzipped bytes for it, {name}",
            f"{sent / 1e6:.2f} MB",
            f"{peer_sent / 1e6:.2f} MB",
            f"{sent / peer_sent:.2f}×",
            "≤ 0.8×",
        )
        yield Row(
            f"Form and worked example on screen, {name}",
            f"{paint_ms:.0f} ms",
            f"{peer_ms:.0f} ms",
            f"{paint_ms / peer_ms:.2f}×",
            "before the runtime",
        )

    with lab.lasting_profile() as profile:
        _take_turns(lab, {name: places[name] for name in (GZIPPED, PLAIN)}, profile.new_page, 1)
        with profile.new_page() as page:
            page.goto(lab.site.url + WIKI_PAGE)
            page.wait_for_selector("html[data-offline=ready]", state="attached")
        yield from _compare("Return visit", _take_turns(lab, places, profile.new_page, LATER_VISITS))

    # Uncompressed, the stock recipe has twice the bytes to carry.
    slow = {name: (Host(places[name][0].folder, lab.stack, link=FOUR_G), places[name][1]) for name in (WIKI, GZIPPED)}
    yield from _compare("First visit over 4G", _take_turns(lab, slow, lab.blank_page, SLOW_VISITS))


def _take_turns(lab: Lab, places: Places, new_page: Callable[[], AbstractContextManager[Page]], rounds: int) -> Visits:
    visits: Visits = {name: [] for name in places}
    for _ in range(rounds):
        scenario = scenarios.draw(lab.random)
        for name in lab.random.sample(list(places), len(places)):
            with new_page() as page:
                visits[name].append(_visit(page, *places[name], scenario))
        if any(made[-1].odds != visits[GZIPPED][-1].odds for made in visits.values()):
            raise BuildError(f"The built page and the source wheel disagree on {json.dumps(scenario)}")
    return visits


def _visit(page: Page, host: Host, path: str, scenario: object) -> Visit:
    host.sent.clear()
    page.add_init_script(ASK % json.dumps(scenario))
    page.goto(host.url + path)
    answer = page.evaluate("Promise.race([window.firstAnswer, window.failure])")
    wait_ready(page)
    sent = sum(size for date, size in host.sent if date <= answer["date"])
    return Visit(answer["odds"], answer["ms"], page.evaluate(FIRST_PAINT), sent)


def _compare(title: str, visits: Visits, target: str = "") -> Iterator[Row]:
    recipe = min(visits.keys() & {GZIPPED, PLAIN}, key=lambda name: _ms(visits[name]))
    peer = visits[recipe]
    for name, ours in visits.items():
        if name in (WIKI, APP):
            ratio = f"{_ms(ours) / _ms(peer):.2f}×"
            yield Row(
                f"{title}, {name}, median of {len(ours)}", _times(ours), f"{_times(peer)}, {recipe}", ratio, target
            )


def _ms(visits: list[Visit]) -> float:
    return median(one.answer_ms for one in visits)


def _times(visits: list[Visit]) -> str:
    times = [one.answer_ms for one in visits]
    return f"{median(times):.0f} ms ({min(times):.0f}–{max(times):.0f})"
