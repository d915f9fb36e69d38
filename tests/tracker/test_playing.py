"""A fight played through the page."""

import re

from playwright.sync_api import expect

from tests.support.page import assert_accessible, open_ready
from tests.support.tracker import idle, join, new_fight, open_new_fight, play_turn, reload, screen, tap

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}


def test_three_rounds_of_six_on_a_phone_with_a_reload(new_page, wiki_url):
    page = open_new_fight(new_page(**PHONE), wiki_url, "Embuscade")
    join(page, "eveille", "PJ", name="Éon", played=True)
    join(page, "initie", "PJ", 2)
    join(page, "figurant", "Adversaires", 3, name="Garde")
    tap(page, "#start")
    expect(page.locator(".name")).to_have_text(["Éon", "Initié 1", "Initié 2", "Garde 1", "Garde 2", "Garde 3"])
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert_accessible(page)

    acted = {}
    while (title := page.inner_text("#round")) != "Round 4":
        acted.setdefault(title, []).append(page.inner_text("#turn-title"))
        if title == "Round 2" and len(acted[title]) == 3:
            before = screen(page)
            reload(page)
            assert screen(page) == before
            tap(page, "#undo")
            assert screen(page) != before
            reload(page)
            tap(page, "#redo")
            assert screen(page) == before
        play_turn(page)
    assert len(acted["Round 1"]) == 6
    assert all(len(names) == len(set(names)) >= 4 for names in acted.values())

    at_round_four = screen(page)
    page.click("#fights")
    new_fight(page, "Autre")
    page.click("#fights")
    expect(page.locator(".fights b")).to_have_text(["Autre", "Embuscade"])
    assert_accessible(page)
    page.get_by_role("button", name="Supprimer Embuscade").click()
    page.get_by_role("button", name="Rétablir Embuscade").click()
    tap(page, '.fights .open:has-text("Embuscade")')
    assert screen(page) == at_round_four


def test_a_played_fighter_is_asked_then_the_game_master_overrules_and_shares(new_page, wiki_url):
    page = open_new_fight(new_page(permissions=["clipboard-read", "clipboard-write"]), wiki_url)
    join(page, "hydrim", "PJ", name="<b>=1+1", played=True)
    join(page, "initie", "Adversaires", 2, played=True)
    tap(page, "#start")
    page.check('#turn [name="target"][value="f3"]')
    expect(page.locator('#turn [data-chance="hit"]')).to_contain_text("99")
    tap(page, "#go")
    page.keyboard.type("150")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("de 1 à 100")
    page.fill(".question input", "22")
    page.keyboard.press("Enter")
    expect(page.locator(".question")).to_contain_text("sprint")
    assert_accessible(page)
    tap(page, '.answers [value="encaisser"]')
    tap(page, '.answers [value="mineure"]')
    expect(page.locator("#last")).to_have_text(re.compile(r"<b>=1\+1 → Initié 2 — Critique.: 2 dommages.*mineure"))
    expect(page.locator(".fighter .mark.cross")).to_have_text(["−2"])

    page.click(".last summary")
    tap(page, "#overrule")
    page.fill('.review [name="rolls.attack.0"]', "00")
    tap(page, '.review [type="submit"]')
    expect(page.locator(".fighter .mark.cross")).to_have_count(0)
    expect(page.locator(".entries > li").nth(1)).to_contain_text("corrigé")
    page.click(".suggestion")
    tap(page, '#aside [type="submit"]')
    expect(page.locator('[data-fighter="f1"] .badge.bad')).to_contain_text("Maladresse −2")

    tap(page, '[data-fighter="f2"] .name')
    tap(page, '[data-action="edit"]')
    page.get_by_text("Fiche et santé").click()
    page.fill('[name="sheet.name"]', "Cœur d’Éon")
    page.check('[name="sheet.health.physical.consequences"][value="grave"]')
    assert_accessible(page)
    tap(page, '#aside [type="submit"]')
    expect(page.locator("#last")).to_contain_text("Le MJ modifie")

    tap(page, "#share")
    expect(page.locator(".qr")).to_be_visible()
    page.click("#copy-fight")
    expect(page.locator("#copy-fight")).to_contain_text("Copié")
    phone = open_ready(new_page(**PHONE), page.evaluate("navigator.clipboard.readText()"))
    idle(phone)
    assert (screen(phone)[0][:-5], screen(phone)[1]) == (screen(page)[0][:-5], screen(page)[1])
    reload(phone)
    phone.click("#language")
    expect(phone.locator('[data-action="attack"]')).to_have_text("Attack")
    phone.click("#fights")
    expect(phone.locator(".fights li")).to_have_count(1)
