"""Tactics and morale, in the page."""

from playwright.sync_api import expect

from tests.support import tracker
from tests.support.conducts import fight_of, sheet
from tests.support.page import assert_accessible, open_ready

PHONE = {"width": 360, "height": 740}


def simulated(page):
    page.wait_for_selector("[data-job=simulation][aria-busy=false]:not([data-stale])")
    return page.locator("[data-job=simulation] .method").last


def test_a_new_fight_plays_sensibly_and_a_side_breaks(new_page, app_url):
    page = tracker.open_new_fight(new_page(viewport=PHONE), app_url)
    tracker.join(page, "eveille", "PJ")
    tracker.join(page, "homme_de_main", "Adversaires", 2)
    page.select_option('.fight-tools [name="more-aside"]', "conduct")
    expect(page.locator('#aside [name="sides.1.tactics"] option:checked')).to_have_text("Sensées")
    page.select_option('#aside [name="sides.1.morale"]', "break")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert_accessible(page)
    tracker.tap(page, '#aside [type="submit"]')
    tracker.tap(page, "#start")
    for _ in range(2):
        tracker.tap(page, '.turn [data-action="pass"]')
    expect(page.locator("#turn summary").first).to_contain_text("Puissante")

    tracker.tap(page, "[data-fighter=f2] .name")
    page.select_option('[data-fighter=f2] [name="more-aside"]', "own_conduct")
    page.check('#aside [name="leader"]')
    tracker.tap(page, '#aside [type="submit"]')
    page.select_option('[data-fighter=f2] [name="more-aside"]', "knock_out")
    tracker.idle(page)
    tracker.play_turn(page)
    tracker.reload(page)
    expect(page.locator("[data-fighter=f2] .badge", has_text="Chef")).to_be_visible()
    expect(page.locator(".turn [data-action=flee]")).to_have_attribute("aria-pressed", "true")


def test_a_prediction_is_set_for_each_side_kept_and_a_habit_adopted(new_page, app_url):
    fight = fight_of("nephilim", [sheet("nephilim", "eveille")] * 2, [sheet("nephilim", "homme_de_main")] * 2)
    page = open_ready(new_page(viewport=PHONE), f"{app_url}#f={fight.link()}")
    tracker.idle(page)
    page.click("#to-simulation")
    expect(simulated(page)).to_contain_text("sa meilleure attaque")
    page.select_option('[name="sides.1.morale"]', "hurt")
    page.click("#outdated button")
    expect(page.locator("#flights")).to_be_visible()
    expect(simulated(page)).to_contain_text("tente de fuir")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert_accessible(page)

    page.click("#unkept button")
    expect(page.locator("#unkept")).to_have_count(0)
    expect(page.locator("#poor-habits")).to_contain_text("Puissante")
    page.click("#poor-habits button")
    simulated(page)
    page.click("[data-view=combat]")
    expect(page.locator("#last")).to_contain_text("nouvelle habitude")
    tracker.tap(page, "#undo")
    expect(page.locator("#last")).to_contain_text("Fuite si blessé")


def test_a_duellist_is_offered_a_better_tactic(new_page, app_url):
    page = open_ready(new_page(), app_url)
    page.locator(".duellist.attacker .tactic select").first.select_option("eveille")
    page.locator("[data-better=attacker] button").first.click()
    expect(page.locator(".duellist.attacker .habits")).not_to_contain_text("Subtile")
    expect(page.locator("[data-better=attacker]")).to_have_count(0)
