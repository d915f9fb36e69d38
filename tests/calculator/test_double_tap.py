"""A double tap is one action, on any button; quick play is not."""

import pytest
from playwright.sync_api import expect

from tests.support import tracker
from tests.support.duels import fight_of, preset
from tests.support.nephilim import SWORD_AGAINST_DAGGER
from tests.support.page import field, open_attack, open_ready

# A loaded machine cannot keep a rhythm, so the two clicks are stamped with their times.
TAPS = """async ([selector, gaps]) => {
    const button = document.querySelector(selector);
    button.scrollIntoView({block: "center"});
    const {x, y, width, height} = button.getBoundingClientRect();
    const [screenX, screenY] = [x + width / 2, y + height / 2];
    let now = performance.now() + 1000;
    for (const gap of [0, ...gaps]) {
        await new Promise((resolve) => setTimeout(resolve, gap && 600));
        const click = new MouseEvent("click", {bubbles: true, cancelable: true, detail: 1, screenX, screenY});
        Object.defineProperty(click, "timeStamp", {value: now += gap});
        (document.querySelector(selector) ?? document.elementFromPoint(screenX, screenY)).dispatchEvent(click);
    }
    await new Promise((resolve) => setTimeout(resolve, now + 400 - performance.now()));
}"""


@pytest.fixture(scope="module")
def page(new_module_page, app_url):
    return open_ready(new_module_page(viewport={"width": 360, "height": 800}, has_touch=True, hurried=True), app_url)


def turns(page):
    return page.evaluate(
        """() => escarmouche.call("fight.view", {fight: JSON.parse(localStorage["escarmouche.fight.nephilim"]).value})
            .then((view) => view.cursor)"""
    )


def test_a_turn_is_played_once_and_quick_play_still_works(page):
    fight = fight_of([preset("figurant")] * 4, [preset("figurant")] * 4)
    fight.do("start")
    page.evaluate("(link) => { location.hash = `#f=${link}` }", fight.link())
    tracker.idle(page)
    for selector, gap, total in (("#go", 100, 1), ('[data-action="pass"]', 300, 2), ("#go", 450, 4)):
        page.evaluate(TAPS, [selector, [gap]])
        tracker.idle(page)
        assert turns(page) == total


def test_a_wound_is_applied_once_and_a_stepper_counts_every_tap(page):
    open_attack(page, SWORD_AGAINST_DAGGER)
    page.evaluate(TAPS, ["#apply", [200]])
    expect(page.locator('[name^="defender.health.physical"]:checked')).to_have_count(1)
    page.locator(".stepper", has=field(page, "attacker.skill")).get_by_role("button").last.dblclick()
    expect(field(page, "attacker.skill")).to_have_value("8")


def test_a_real_double_click_swaps_once(page):
    open_attack(page, SWORD_AGAINST_DAGGER)
    page.dblclick("#swap")
    expect(field(page, "attacker.kind")).to_have_value("initiate")
    page.click("#undo")
    expect(field(page, "attacker.kind")).to_have_value("nephilim")
