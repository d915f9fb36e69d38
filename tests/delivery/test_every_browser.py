"""The three deliveries in Chromium, Firefox and WebKit. The wiki's is tested in a real MediaWiki."""

import json

import pytest
from playwright.sync_api import expect

from escarmouche.games import NAMES
from tests.support import drivers, form, ios, mediawiki
from tests.support.cases import CASES, cut_to
from tests.support.page import wait_ready
from tests.support.rounds import PHONE, fight_to_the_end, next_round

pytestmark = [
    pytest.mark.all_browsers,
    # Selenium's own WebKitGTK driver makes the deprecated call.
    pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning"),
]

DATASET = "document.documentElement.dataset"


@pytest.fixture(params=["chromium", "firefox", "webkit"])
def driver(request, tmp_path):
    if request.param == "chromium":
        yield drivers.Playwright(request.getfixturevalue("new_page")(service_workers="allow"))
    else:
        with drivers.firefox() if request.param == "firefox" else drivers.webkit(tmp_path) as started:
            yield started


@pytest.fixture(scope="session")
def articles(dist, tmp_path_factory):
    with mediawiki.running(dist / "site", tmp_path_factory.mktemp("wiki")) as addresses:
        yield addresses


def expect_alive(driver):
    driver.wait_ready()
    driver.value(form.UNFOLD)
    driver.fill(form.SKILL, form.EDITED_SKILL)
    driver.until(f"document.querySelector('{form.HIT}').textContent.replace(/\\s/g, ' ') === '{form.EDITED_HIT}'")


def expect_every_game(driver):
    for game in NAMES:
        case = next(case for case in CASES if case["scenario"]["system"] == game and "expect" in case)
        # Through the page's own JSON, since Firefox's driver hands it objects that it may not read.
        scenario = f"JSON.parse({json.dumps(json.dumps(case['scenario']))})"
        answer = json.loads(driver.value(f"window.escarmouche.call('{case['call']}', {scenario}).then(JSON.stringify)"))
        assert cut_to(answer, case["expect"]) == case["expect"]


def test_offline_at_its_url(driver, host):
    driver.goto(host.app_url)
    driver.wait_ready()
    driver.until(f"{DATASET}.offline === 'ready'")
    driver.value("caches.keys().then(([name]) => caches.delete(name))")
    driver.goto(host.wiki_url)
    driver.until(f"{DATASET}.offline === 'ready'")
    host.stop()
    driver.goto(host.wiki_url)
    expect_alive(driver)
    driver.goto(host.app_url)
    driver.wait_ready()
    expect_every_game(driver)


def test_an_ipad_plays_every_game_in_webkit_without_wasm_gc(host, tmp_path):
    ios.emulate(host, ios.IPAD)
    with drivers.webkit(tmp_path) as driver:
        driver.goto(host.app_url)
        expect_alive(driver)
        expect_every_game(driver)


def test_one_file(driver, dist):
    driver.goto((dist / "escarmouche.html").as_uri())
    expect_alive(driver)
    expect_every_game(driver)


@pytest.mark.parametrize("origin", ["same-origin", "cross-origin"])
def test_in_mediawiki(driver, articles, origin):
    driver.goto(articles[origin])
    assert driver.value("document.querySelector('meta[name=generator]').content").startswith("MediaWiki")
    driver.until("document.querySelector('iframe').offsetHeight > 400")
    driver.enter_frame()
    assert driver.value("document.querySelector('#status').innerText.trim()") == ""
    assert driver.value(f"{DATASET}.engine") == "loading"

    driver.leave_frame()
    driver.value("document.querySelector('iframe').scrollIntoView()")
    driver.enter_frame()
    expect_alive(driver)
    driver.until(form.FITS_FRAME)
    closed = driver.value("innerHeight")
    for comparison in (">", "==="):
        driver.value("document.querySelector('.folds summary').click()")
        driver.until(f"innerHeight {comparison} {closed} && {form.FITS_FRAME}")


def test_a_reader_on_a_phone_fights_to_the_end_in_mediawiki(new_page, articles):
    page = new_page(viewport=PHONE, has_touch=True, is_mobile=True)
    page.goto(articles["same-origin"] + "&useskin=minerva")
    element = page.query_selector("iframe")
    element.evaluate("(frame) => frame.scrollIntoView()")
    frame = element.content_frame()
    wait_ready(frame)
    assert frame.evaluate("innerWidth") <= PHONE["width"]
    assert frame.evaluate("document.querySelector('#turns').getBoundingClientRect().bottom") <= 800

    frame.tap("#next-round")
    expect(frame.locator("#next-round")).to_be_disabled()
    frame.tap("#roll")
    expect(frame.locator("#turns .played .told")).to_have_count(2)
    next_round(frame)
    for path, face in (("attacker.attack", 21), ("attacker.defence", 97), ("defender.attack", 98)):
        frame.fill(f'[name="rolls.{path}.0"]', str(face))
    expect(frame.locator("#verdict")).to_contain_text("Gaspard")
    fight_to_the_end(frame)
    expect(frame.locator("#verdict")).to_contain_text("l’emporte")
