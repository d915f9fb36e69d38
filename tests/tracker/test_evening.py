"""A fight and its sequel by the page alone, with the players' screen open."""

import pytest
from playwright.sync_api import expect

from tests.support.page import assert_accessible, open_ready, wait_ready
from tests.support.tracker import join, open_new_fight, reload, tap


@pytest.mark.parametrize("width", [360, 1280])
def test_a_fight_and_its_sequel_with_the_players_watching(new_page, wiki_url, width):
    page = new_page(viewport={"width": width, "height": 740}, permissions=["clipboard-read", "clipboard-write"])
    open_new_fight(page, wiki_url, "Embuscade")
    join(page, "hydrim", "PJ", name="Ondine", played=True)
    expect(page.locator("#one-side")).to_be_visible()
    join(page, "figurant", "Adversaires", 3, name="Rat")
    page.check('#aside [name="hidden"]')
    page.check('#aside [name="bystander"]')
    join(page, "figurant", "Adversaires", name="Espion")
    tap(page, "#start")
    expect(page.locator("#order button")).to_have_text(["▶ Ondine", "Rat 1", "Rat 2", "Rat 3"])

    page.click("#players")
    with page.context.expect_page() as opened:
        tap(page, "#open-players")
    screen = opened.value
    expect(screen.locator(".players .name")).to_have_text(["Ondine", "Rat 1", "Rat 2", "Rat 3"])
    assert "Espion" not in screen.evaluate("JSON.stringify(localStorage)")

    tap(page, '[data-fighter="f2"] .name')
    tap(page, '[data-shortcut="modifier"]')
    tap(page, '#aside [type="submit"]')
    expect(page.locator('[data-fighter="f2"] .badge')).to_have_text("Modificateur −2 · 1 tour")
    tap(page, '[data-fighter="f2"] .name')

    page.click("#turn > .fold > summary")
    page.get_by_text("Situation").first.click()
    page.check('#turn [value="from_behind"]')
    page.click('[data-chip="situation:from_behind"] .pin')
    page.click("#turn > .fold > summary")
    assert page.evaluate("document.documentElement.scrollWidth") == width
    assert_accessible(page)
    tap(page, "#go")
    page.fill(".question input", "00")
    tap(page, "#answer")
    expect(screen.locator("#players-last")).to_have_text("Ondine attaque Rat 1, sans toucher.")
    page.click("#copy-round")
    expect(page.locator("#copy-round")).to_contain_text("Copié")
    assert page.evaluate("navigator.clipboard.readText()") == "**Round 1**\nOndine attaque Rat 1, sans toucher."

    tap(page, "#extras")
    while page.locator("#finish").count():
        tap(page, "#finish")
    page.select_option('[name="more-aside"]', "hurt")
    for rat in ("f2", "f3", "f4"):
        page.check(f'#aside [name="targets"][value="{rat}"]')
    page.fill('#aside [name="amount"]', "50")
    tap(page, '#aside [type="submit"]')
    expect(page.locator('[data-action="attack"]')).to_have_count(0)
    last_round = page.inner_text("#round")
    tap(page, '.the-end [data-action="rest"]')
    tap(page, '#aside [type="submit"]')
    expect(page.locator("#round")).to_have_text(last_round)
    screen.reload()
    wait_ready(screen)
    expect(screen.locator("h1")).to_contain_text("Victoire")
    assert_accessible(screen)
    assert_accessible(page)

    tap(page, "#snapshot")
    page.click("#copy-snapshot")
    expect(page.locator("#copy-snapshot")).to_contain_text("Copié")
    phone = open_ready(new_page(), page.evaluate("navigator.clipboard.readText()"))
    expect(phone.locator(".look")).to_have_text(screen.locator(".look").all_inner_texts())
    expect(phone.locator("button")).to_have_count(0)

    tap(page, "#keep-party")
    expect(page.locator(".the-end .told")).to_contain_text("Ondine")
    tap(page, "#sequel")
    expect(page.locator(".camps .name")).to_have_text(["Ondine"])
    reload(page)
    tap(page, "#join")
    join(page, "molosse", "Adversaires", name="Chien")

    expect(screen.locator(".players .name")).to_have_text(["Ondine", "Chien"])
