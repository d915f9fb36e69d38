"""A caster made, and its spells cast, on a phone."""

from playwright.sync_api import expect

from tests.support.page import assert_accessible
from tests.support.tracker import join, open_new_fight, reload, tap

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}


def others_pass(page):
    while "Éon" not in page.inner_text("#turn-title"):
        tap(page, '.turn [data-action="pass"]')


def test_a_house_spell_is_cast_in_three_taps_and_ends_by_itself(new_page, wiki_url):
    page = open_new_fight(new_page(**PHONE), wiki_url)
    join(page, "figurant", "Adversaires", 2, name="Garde")
    join(page, "hydrim", "PJ", name="Éon", played=True)
    tap(page, "#start")
    tap(page, '[data-fighter="f3"] .name')
    tap(page, '[data-action="edit"]')
    page.get_by_text("Fiche et santé").click()
    page.fill('[name="sheet.sciences.magie"]', "7")
    for index, spell in enumerate(["*", "glaive_elementaire"]):
        page.get_by_role("button", name="+ Sort").click()
        page.select_option(f'[name="sheet.spells.{index}.spell"]', spell)
    for key, value in {"name": "Terreur", "rounds": "2", "amount": "-3"}.items():
        page.fill(f'[name="sheet.spells.0.spell.{key}"]', value)
    assert_accessible(page)
    tap(page, '#aside [type="submit"]')
    expect(page.locator("#last")).not_to_contain_text("Cibles")

    others_pass(page)
    tap(page, '[data-shortcut]:text("Terreur")')
    page.check('#turn [name="targets.0"][value="f2"]')
    tap(page, "#go")
    reload(page)
    others_pass(page)
    expect(page.locator("#turn")).to_contain_text("70")
    expect(page.locator('#turn [name="targets.0"]:checked')).to_have_value("f2")
    tap(page, "#go")
    page.fill(".question input", "41")
    page.keyboard.press("Enter")
    badge = page.locator('[data-fighter="f2"] .badge.bad')
    expect(badge).to_contain_text("Terreur")

    others_pass(page)
    tap(page, '[data-shortcut]:text("Glaive")')
    page.check('#turn [name="variant"][value="feu"]')
    page.fill('#turn [name="rounds"]', "4")
    assert_accessible(page)
    tap(page, "#go")
    others_pass(page)
    expect(badge).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
