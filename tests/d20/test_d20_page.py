"""Opposed d20 in a browser, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.support.page import assert_accessible, open_ready, show_attack
from tests.support.tracker import idle, join, new_fight, reload, screen, tap


@pytest.fixture(scope="module")
def phone(new_module_page, app_url):
    page = open_ready(new_module_page(viewport={"width": 360, "height": 800}), app_url)
    page.select_option('[name="system"]', "d20")
    return page


def answer(page, *faces):
    for face in faces:
        page.fill(".question input", str(face))
        tap(page, "#answer")


def test_the_calculator_opens_on_the_pages_example_and_casts_a_spell(phone):
    show_attack(phone)
    expect(phone.locator("#verdict")).to_have_text("Touché : 9 dégâts, reste 3 PV")
    phone.select_option('[name="attack.manoeuvre"]', "save")
    phone.fill('[name="attacker.weapon.damage"]', "1d1 + 6")
    # The raider's 9 + 2 meets a DD of 8 + 2.
    expect(phone.locator("#verdict")).to_have_text("Sauvegarde réussie : 3 dégâts, reste 9 PV")
    assert phone.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert_accessible(phone)


def test_a_fight_from_initiative_to_a_survival_roll(phone):
    phone.click('[data-view="combat"]')
    new_fight(phone)
    join(phone, "soldat", "PJ", name="Kael", played=True)
    join(phone, "pillard", "Adversaires", played=True)
    tap(phone, "#start")
    answer(phone, 15, 3)
    kael, raider = (phone.locator(f'[data-fighter="{key}"]') for key in ("f1", "f2"))

    tap(phone, "#go")
    answer(phone, 12, 9, 6)
    expect(raider).to_contain_text("3/12")
    # The hand axe's 5 + 2, less the mail's 2.
    tap(phone, "#go")
    answer(phone, 18, 4, 5)
    expect(kael).to_contain_text("15/20")

    phone.select_option('[name="more-turn"]', "aim")
    idle(phone)
    phone.select_option('.turn [name="cost"]', "discipline")
    tap(phone, "#go")
    expect(kael).to_contain_text("Discipline 1/2")
    tap(phone, "#go")
    answer(phone, 2, 17, 9, 1)
    expect(phone.locator(".ending")).to_contain_text("PJ")

    tap(phone, '[data-action="survival"]')
    answer(phone, 1)
    expect(phone.locator("#last")).to_contain_text("2 échecs")
    assert phone.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert_accessible(phone)
    before = screen(phone)
    reload(phone)
    assert screen(phone) == before
    tap(phone, "#undo")
    tap(phone, "#undo")
    expect(raider).to_contain_text("3/12")
