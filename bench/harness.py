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
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from importlib import import_module
from pathlib import Path
from types import ModuleType

from playwright.sync_api import Browser, Page, sync_playwright

from builder.browsers import launch_chromium
from builder.paths import APP_PAGE, DIST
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


class Host:
    """A web server for a folder that gzips everything, as a well set up one does, and counts what it sends."""

    def __init__(self, folder: Path, stack: contextlib.ExitStack) -> None:
        self.folder = folder
        self.sent: dict[str, int] = {}
        """Bytes on the wire, by path."""
        # Now, so that no visitor waits for it.
        for file in folder.rglob("*"):
            if file.is_file():
                _gzipped(file.read_bytes())
        self.url = stack.enter_context(serving(self._respond)) + "/"

    def _respond(self, path: str) -> Reply:
        reply = static(self.folder, path)
        if not path.endswith(".gz"):
            reply = Reply(reply.status, _gzipped(reply.body), reply.headers | {"Content-Encoding": "gzip"})
        self.sent[path] = len(reply.body)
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
    def browser(self) -> Browser:
        browser = launch_chromium(self.stack.enter_context(sync_playwright()))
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
