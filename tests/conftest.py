"""Fixtures for the browser tests. A test that asks for none of them builds nothing and starts no browser.

    def test_something(page, app_url):
        open_ready(page, app_url)               # from tests.support.page
        page.fill('[name="attacker.skill"]', "7")
        assert call(page, "odds", scenario)["hit"] == "1/2"
        assert_accessible(page)

Tests marked `all_browsers` need Firefox, WebKit, MediaWiki, nginx or Apache, and are deselected without `--all`.
"""

from functools import partial

import pytest
from filelock import FileLock
from playwright.sync_api import expect, sync_playwright

from builder import browsers, settings
from builder.paths import APP_PAGE, CACHE, DIST, WIKI_PAGE
from builder.server import serving, static
from builder.site import build

pytest.register_assert_rewrite("tests.support")

PATIENCE_MS = 60_000
"""Generous, for a loaded machine: only a failing test waits this long."""
UNHURRIED = """{
    let clicks = 0;
    addEventListener("click", (event) => {
        Object.defineProperty(event, "timeStamp", {value: event.timeStamp + 1000 * ++clicks});
    }, true);
}"""
"""A test clicks faster than a double tap. The page is told that a second passes between two, unless it is `hurried`."""


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="also test in Firefox, WebKit, MediaWiki, nginx and Apache")


def pytest_configure(config):
    config.addinivalue_line("markers", "all_browsers: needs more than Chromium, so only runs with --all")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--all"):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("all_browsers")])
        items[:] = [item for item in items if not item.get_closest_marker("all_browsers")]


@pytest.fixture(scope="session")
def dist():
    """dist/, freshly built. Test processes take turns, and all but the first find nothing to do. Do not write in it."""
    CACHE.mkdir(exist_ok=True)
    with FileLock(CACHE / "dist.lock"):
        build(DIST, settings.load())
    return DIST


@pytest.fixture(scope="session")
def site_url(dist):
    """The address of dist/site/, with its final slash. It is not the server's root, as on the wiki."""
    with serving(partial(static, dist)) as origin:
        yield f"{origin}/site/"


@pytest.fixture(scope="session")
def app_url(site_url):
    """The full application."""
    return site_url + APP_PAGE


@pytest.fixture(scope="session")
def wiki_url(site_url):
    """The page that the wiki embeds: Nephilim alone."""
    return site_url + WIKI_PAGE


@pytest.fixture(scope="session")
def playwright():
    expect.set_options(timeout=PATIENCE_MS / 2)
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    """Headless Chromium. `plain-http.test` is this machine too, but not a secure context."""
    # Most pages here close before optimising their WebAssembly would pay: it is 40 % of their processor time.
    optimise_late = "--js-flags=--wasm-tiering-budget=1000000000"
    chromium = browsers.launch_chromium(
        playwright, optimise_late, "--host-resolver-rules=MAP plain-http.test 127.0.0.1"
    )
    yield chromium
    chromium.close()


def _pages(browser):
    contexts, errors = [], []

    def new_page(*, hurried=False, **options):
        defaults = {"locale": "fr-FR", "viewport": {"width": 1280, "height": 900}, "service_workers": "block"}
        context = browser.new_context(**defaults | options)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda event: errors.append(event.error.stack or event.error.message))
        if not hurried:
            context.add_init_script(UNHURRIED)
        contexts.append(context)
        return context.new_page()

    new_page.errors = errors
    yield new_page
    for context in contexts:
        context.close()
    assert not errors, "The page threw:\n" + "\n".join(dict.fromkeys(errors))


@pytest.fixture
def new_page(browser):
    """`new_page(**options)` opens a page in a fresh profile. An uncaught error in it fails the test.

    The options are those of Playwright's `new_context`. The defaults are French, 1280×900 and no service worker
    (`service_workers="allow"` to work offline). `page.context.new_page()` is a second tab of the same profile.
    A test that expects an uncaught error checks `new_page.errors`, then clears it.
    """
    yield from _pages(browser)


@pytest.fixture
def page(new_page):
    """A blank page in a fresh profile: see `new_page`."""
    return new_page()


@pytest.fixture(scope="module")
def new_module_page(browser):
    """`new_page`, for a page that a module's tests share: each start of the engine takes a second or two."""
    yield from _pages(browser)
