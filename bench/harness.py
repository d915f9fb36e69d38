"""Finds the benchmarks, gives them a browser and the built site, and prints what they measure.

A benchmark is a module of bench/ that defines `measure(lab: Lab) -> Iterable[Row]`. The first line of its docstring
is its title. It compares with a peer in the same run, since seconds alone say more about the machine than the code.
"""

import contextlib
import gzip
import os
import pkgutil
import platform
import random
import statistics
import tempfile
import threading
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from importlib import import_module
from pathlib import Path
from types import ModuleType

from playwright.sync_api import Browser, BrowserContext, Page, Playwright, sync_playwright

from builder.browsers import launch_chromium, launch_options
from builder.paths import APP_PAGE, DIST, SERVICE_WORKER
from builder.server import Reply, serving, static
from builder.shell import BuildError

PATIENCE_MS = 180_000


@dataclass(frozen=True)
class Row:
    measure: str
    ours: str
    peer: str = ""
    ratio: str = ""
    target: str = ""


class Link:
    """A network slower than the loopback. The server holds back its own replies, so workers' downloads are slowed too."""

    PIECE = 16_384

    def __init__(self, megabits: float, round_trip_ms: float) -> None:
        self.megabits, self.round_trip_ms = megabits, round_trip_ms
        self._lock, self._free_at = threading.Lock(), 0.0

    def carry(self, body: bytes) -> Iterator[bytes]:
        """Replies that are under way together share the bandwidth."""
        for start in range(0, len(body), self.PIECE):
            piece = body[start : start + self.PIECE]
            with self._lock:
                # Within one piece's time, a late wake-up is made up for.
                seconds = len(piece) * 8 / (self.megabits * 1e6)
                self._free_at = due = max(self._free_at, time.monotonic() - seconds) + seconds
            time.sleep(max(0, due - time.monotonic()))
            yield piece


class Host:
    """A web server for a folder, which counts what it sends. It lets browsers keep all but the pages and the service worker."""

    def __init__(
        self, folder: Path, stack: contextlib.ExitStack, *, gzips: bool = True, link: Link | None = None
    ) -> None:
        self.folder, self.gzips, self.link = folder, gzips, link
        self.sent: list[tuple[float, int]] = []
        """For each reply, its date and its bytes on the wire."""
        # Now, so that no visitor waits for it.
        for file in folder.rglob("*"):
            if gzips and file.is_file():
                _gzipped(file.read_bytes())
        self.url = (
            stack.enter_context(serving(self._respond, pace=link.carry) if link else serving(self._respond)) + "/"
        )

    def _respond(self, path: str) -> Reply:
        if self.link:
            time.sleep(self.link.round_trip_ms / 1000)
        reply = static(self.folder, path)
        if not path.endswith(("/", ".html", SERVICE_WORKER)):
            reply.headers["Cache-Control"] = "max-age=31536000"
        if self.gzips and not path.endswith(".gz"):
            reply = Reply(reply.status, _gzipped(reply.body), reply.headers | {"Content-Encoding": "gzip"})
        self.sent.append((time.time(), len(reply.body)))
        return reply


@cache
def _gzipped(content: bytes) -> bytes:
    return gzip.compress(content)


class Lab:
    """What the benchmarks of one run share. Nothing is started until one of them asks for it."""

    def __init__(self, stack: contextlib.ExitStack) -> None:
        self.stack = stack
        self.seed = int(os.environ.get("ESCARMOUCHE_SEED") or random.SystemRandom().randrange(10**6))
        self.random = random.Random(self.seed)
        """For drawing scenarios: the build cannot know them."""

    @cached_property
    def playwright(self) -> Playwright:
        return self.stack.enter_context(sync_playwright())

    @cached_property
    def browser(self) -> Browser:
        browser = launch_chromium(self.playwright)
        self.stack.callback(browser.close)
        print(f"Chromium {browser.version}", flush=True)
        return browser

    @cached_property
    def site(self) -> Host:
        return Host(DIST / "site", self.stack)

    @contextlib.contextmanager
    def blank_page(self) -> Iterator[Page]:
        """A page in a fresh profile, with nothing cached and no service worker."""
        with self.browser.new_context(locale="fr-FR", service_workers="block") as context:
            context.set_default_timeout(PATIENCE_MS)
            yield context.new_page()

    @contextlib.contextmanager
    def lasting_profile(self) -> Iterator[BrowserContext]:
        """A profile on disk, with service workers. One in memory keeps neither large files nor compiled code."""
        launch, options = self.playwright.chromium.launch_persistent_context, launch_options(self.playwright)
        with tempfile.TemporaryDirectory() as folder, launch(folder, locale="fr-FR", **options) as context:
            context.set_default_timeout(PATIENCE_MS)
            yield context

    @contextlib.contextmanager
    def ready_page(self) -> Iterator[Page]:
        """The full application, with its engine ready."""
        with self.blank_page() as page:
            page.goto(self.site.url + APP_PAGE)
            wait_ready(page)
            yield page


def wait_ready(page: Page) -> None:
    """Calls wait for ever on an engine that failed to start, so look before awaiting one."""
    page.wait_for_selector("html:not([data-engine=loading])", state="attached")
    if page.get_attribute("html", "data-engine") == "failed":
        raise BuildError(f"The page did not start: {page.inner_text('[role=alert]')}")


def percentile(values: Sequence[float], rank: int) -> float:
    return statistics.quantiles(values, n=100, method="inclusive")[rank - 1]


def select(names: list[str]) -> list[ModuleType]:
    """The benchmarks of these names, or all of them."""
    folder = str(Path(__file__).parent)
    modules = {found.name: import_module(f"bench.{found.name}") for found in pkgutil.iter_modules([folder])}
    benchmarks = {name: module for name, module in modules.items() if hasattr(module, "measure")}
    if unknown := [name for name in names if name not in benchmarks]:
        raise BuildError(f"There is no benchmark named {unknown[0]!r}. Choose among: {', '.join(benchmarks)}.")
    return [benchmarks[name] for name in names or benchmarks]


def run(benchmarks: list[ModuleType]) -> None:
    """Print a Markdown table for each."""
    with contextlib.ExitStack() as stack:
        lab = Lab(stack)
        machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
        print(f"{machine}, Python {platform.python_version()}, ESCARMOUCHE_SEED={lab.seed}", flush=True)
        for benchmark in benchmarks:
            rows = list(benchmark.measure(lab))
            print(f"\n## {(benchmark.__doc__ or benchmark.__name__).splitlines()[0].rstrip('.')}\n")
            print("| Measure | Escarmouche | Peer | Ratio | Target |\n|---|---|---|---|---|")
            for row in rows:
                print(f"| {row.measure} | {row.ours} | {row.peer} | {row.ratio} | {row.target} |", flush=True)
