"""RuneQuest in a browser, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.support.page import assert_accessible, open_ready, show_attack
from tests.support.tracker import join, new_fight, reload, screen, tap


@pytest.fixture(scope="module")
def phone(new_module_page, app_url):
    page = open_ready(new_module_page(viewport={"width": 360, "height": 800}), app_url)
    page.select_option('[name="system"]', "runequest")
    return page


def answer(page, *faces):
    for face in faces:
        page.fill(".question input", str(face))
        tap(page, "#answer")


def assert_usable(page):
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert_accessible(page)


def test_the_calculator_follows_the_diagram_and_a_correction(phone):
    show_attack(phone)
    expect(phone.locator("#verdict")).to_contain_text("5 dégâts au bras droit (blessure grave)")
    phone.fill('[name="defender.hit_points.right_arm"]', "-1")
    expect(phone.locator("#verdict")).to_contain_text("blessure majeure")
    expect(phone.locator('.limb[data-part="right_arm"]:visible')).to_contain_text("blessure grave")
    phone.get_by_role("button", name="Tout guérir").click()

    phone.get_by_text("Options de table", exact=True).click()
    phone.select_option('[name="options.corrections"]', "hit_points_arm")
    phone.fill('[name="options.corrections.hit_points_arm"]', "0")
    expect(phone.locator("#verdict")).to_contain_text("blessure légère")
    assert_usable(phone)
    phone.get_by_role("button", name="Rétablir PV en plus").click()
    expect(phone.locator("#verdict")).to_contain_text("blessure grave")


def test_a_fight_from_strike_ranks_to_a_failed_resilience(phone):
    phone.click('[data-view="combat"]')
    new_fight(phone)
    join(phone, "veteran", "PJ", name="Rurik", played=True)
    join(phone, "peasant", "Adversaires", played=True)
    tap(phone, "#start")
    answer(phone, 9, 2)
    rurik, peasant = (phone.locator(f'[data-fighter="{key}"]') for key in ("f1", "f2"))

    # The dodge fails: 3 on the sword and 1 of damage modifier, to a leg of 5.
    tap(phone, "#go")
    phone.get_by_role("button", name="Esquive 30").click()
    answer(phone, 40, 80, 2, 3, 1)
    expect(peasant.locator('[data-part="right_leg"]')).to_contain_text("1/5")

    tap(phone, "#go")
    phone.get_by_role("button", name="Parade (Rondache)").click()
    answer(phone, 20, 60)
    expect(phone.locator("#last")).to_contain_text("Paré")
    expect(rurik).to_contain_text("Réactions 2/3")

    # A critical to the head: 8 and 1, then 2 actions lost and a failed Resilience.
    tap(phone, "#go")
    phone.get_by_role("button", name="Aucune").click()
    answer(phone, 5, 20, 1, 2, 90)
    expect(peasant).to_contain_text("Inconscient")
    expect(phone.locator(".ending")).to_contain_text("PJ")
    assert_usable(phone)
    before = screen(phone)
    reload(phone)
    assert screen(phone) == before
    tap(phone, "#undo")
    expect(peasant.locator('[data-part="head"]')).to_contain_text("5/5")
