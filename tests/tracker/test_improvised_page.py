"""Improvising on a phone, in a few taps."""

from playwright.sync_api import expect

from tests.support.page import assert_accessible
from tests.support.tracker import idle, join, open_new_fight, tap


def test_a_chair_is_thrown_its_damage_ruled_and_a_foe_intimidated(new_page, wiki_url):
    page = open_new_fight(new_page(viewport={"width": 360, "height": 740}), wiki_url)
    join(page, "hydrim", "PJ", name="Ondine", played=True)
    join(page, "figurant", "Adversaires", name="Rat")
    tap(page, "#start")

    page.select_option('[name="more-turn"]', label="Lancer un objet")
    idle(page)
    expect(page.locator('[data-chip="weapon"]')).to_contain_text("Objet lancé")
    tap(page, "#go")
    expect(page.locator(".question label")).to_contain_text("Ondine → Rat")
    expect(page.locator(".question .need")).to_contain_text("ou moins")
    page.fill(".question input", "44")
    tap(page, "#answer")

    tap(page, ".last summary")
    tap(page, "#overrule")
    assert_accessible(page)
    tap(page, '.ruling [value="0"]')
    expect(page.locator("#last")).to_contain_text("Le MJ fixe les dommages de Rat à 0")

    tap(page, '[data-fighter="f1"] .name')
    tap(page, '[data-action="opposed"]')
    assert_accessible(page)
    tap(page, '#aside [type="submit"]')
    tap(page, "#finish")
    expect(page.locator("#last")).to_contain_text("Test opposé")
