"""Back, a reload, the language in the address, and a fight's link opened twice."""

import json

import pytest
from playwright.sync_api import expect

from builder.paths import SINGLE_FILE
from escarmouche import Fight
from tests.support import drivers
from tests.support.hosting import Host
from tests.support.library import FAULTS, PHONE, click, fight_names
from tests.support.page import open_ready, wait_ready
from tests.support.tracker import idle, new_fight, tap


@pytest.fixture
def host(dist, tmp_path):
    started = Host(dist / "site", tmp_path)
    yield started
    started.stop()


def back(page, shown, within=None):
    page.evaluate("history.back()")
    expect((within or page).locator(shown)).to_be_visible()


def test_back_goes_back_one_screen_and_the_chosen_language_stays(page, dist):
    open_ready(page, f"{(dist / SINGLE_FILE).as_uri()}?lang=en")
    page.fill('[name="attacker.skill"]', "3")
    page.wait_for_url("**#r=*")
    page.click('[data-view="analysis"]')
    page.click(".fighters > .fold > summary")
    page.locator('[name="opened.attacker"]').evaluate("(box) => { box.checked = true }")
    page.fill('[name="attacker.skill"]', "9")
    page.click('[data-view="combat"]')
    page.click("#new-sheet")
    page.wait_for_selector("#sheet")
    back(page, ".roster:not(:has(#sheet))")
    click(page, "#new-sheet")
    page.click("#save-sheet")
    page.wait_for_selector(".members .open")
    new_fight(page, "Pont")
    page.click("#language")
    page.reload()
    wait_ready(page)
    expect(page.locator("#undo")).to_contain_text("Annuler")
    page.click("#language")
    page.click("#fights")
    page.wait_for_selector(".roster")
    back(page, ".tracker")
    click(page, "#language")
    back(page, ".roster")
    assert "lang=fr" in page.url
    page.go_forward()
    expect(page.locator(".fight-bar")).to_contain_text("Pont")
    back(page, ".roster")
    click(page, "#new-sheet")
    page.get_by_role("button", name="Abandonner").click()
    back(page, ".analysis")
    back(page, "#to-combat")
    expect(page.locator('[name="attacker.skill"]')).to_have_value("9")
    page.go_back()
    assert page.url == "about:blank"


def test_in_the_frame_back_goes_back_once_then_leaves_the_article(new_page, host):
    page = new_page(viewport=PHONE)
    article = host.article(f"{host.wiki_url}?lang=en")
    page.goto(article)
    page.frames[1].click("#language")
    page.reload()
    frame = page.frames[1]
    wait_ready(frame)
    expect(frame.locator('[data-view="rules"]')).to_have_text("Règles")
    for view in ("combat", "round", "rules", "combat"):
        frame.click(f'[data-view="{view}"]')
    new_fight(frame)
    back(page, ".roster", frame)

    frame.evaluate(
        "() => { IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') } }"
    )
    frame.click("#new-sheet")
    frame.click("#save-sheet")
    expect(frame.locator(".roster #storage-notice")).to_be_in_viewport()
    expect(frame.locator(".roster .told")).to_contain_text("tant que la page reste ouverte")
    frame.click("#roster-undo")
    expect(frame.locator("#storage-notice")).to_have_count(0)
    frame.click('[data-view="round"]')
    back(page, ".roster", frame)
    page.go_back()
    assert page.url == "about:blank"


def test_the_same_link_twice_leads_to_the_fight_already_here(page, app_url):
    fight = Fight(name="Lien")
    for side in ("PJ", "Adversaires"):
        fight.join({"name": side, "kind": "human", "skill": 4}, side)

    def follow():
        page.evaluate("(link) => { location.hash = `f=${link}` }", fight.link())
        page.wait_for_url("**screen=fight.*")
        idle(page)

    idle(open_ready(page, f"{app_url}#f={fight.link()}"))
    expect(page.locator("#fight-notice")).to_have_count(0)
    tap(page, "#start")
    follow()
    expect(page.locator("#fight-notice")).to_contain_text("déjà ici")
    expect(page.locator("#round")).to_have_text("Round 1")
    tap(page, "#fight-notice button")
    expect(page.locator("#start")).to_be_visible()
    follow()

    # RuneQuest rolls dice as it hands the fight over.
    page.select_option("select[name=system]", "runequest")
    for notices in (0, 1):
        page.click('[data-view="round"]')
        page.click("#to-combat")
        idle(page)
        expect(page.locator("#fight-notice")).to_have_count(notices)
    page.click("#fights")
    expect(fight_names(page)).to_have_count(3)
    expect(fight_names(page).filter(has_text="Lien")).to_have_count(2)


@pytest.mark.all_browsers
@pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")
@pytest.mark.parametrize("name", ["firefox", "webkit"])
def test_other_browsers_follow_the_address_and_reopen_the_database(name, app_url, tmp_path):
    with drivers.firefox() if name == "firefox" else drivers.webkit(tmp_path) as driver:

        def do(script, shown):
            driver.value(f"void window.eval({json.dumps(script)})")
            driver.until(f"document.querySelector('{shown}')")

        driver.goto(app_url)
        driver.wait_ready()
        do(f"{FAULTS}; location.hash = 'view=combat'", "#new-fight")
        do("faults.close(); document.getElementById('new-fight').click()", ".tracker[data-busy=false]")
        assert not driver.value("Boolean(document.querySelector('[role=alert]'))")
        do("faults.close(); history.back()", ".fights .open")
        do("history.back()", "#to-combat")
