"""The Shadowrun screens, in a browser."""

import re

from playwright.sync_api import expect

from tests.support import tracker
from tests.support.page import assert_accessible, open_ready

PHONE = {"width": 360, "height": 740}


def drawn(monitor):
    """Its boxes: x for a cross, / for a stroke."""
    found = monitor.locator(".monitor-box").evaluate_all("(boxes) => boxes.map((box) => box.dataset.mark)")
    return "".join({"physical": "x", "stun": "/", "free": "."}[mark] for mark in found)


def test_the_monitor_takes_taps_and_crosses_shift_its_strokes(new_page, app_url):
    page = open_ready(new_page(viewport=PHONE), f"{app_url}#view=attack&game=shadowrun")
    monitor = page.locator(".defender .monitor")
    expect(page.locator(".faces").first.locator("*")).to_have_count(11)
    monitor.locator(".monitor-box").nth(3).click()
    monitor.locator(".monitor-box").nth(0).click()
    expect(page.locator(".defender .monitor-counts p")).to_have_text("−1 aux tests")
    assert drawn(monitor) == "x///......"
    expect(page.locator('[name="defender.monitor.stun"]')).to_have_value("3")

    page.fill('[name="rolls.attack_hits.0"]', "2")
    page.fill('[name="rolls.defence_hits.0"]', "1")
    expect(page.locator("#verdict")).to_have_text("Touché : 3 cases physiques, −2 aux tests")
    page.click("#apply")
    expect(page.locator('[name="defender.monitor.physical"]')).to_have_value("4")
    expect(page.locator(".defender .monitor-counts p")).to_have_text("−2 aux tests")
    assert drawn(monitor) == "xxxx///..."
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    assert_accessible(page)


def test_a_fight_to_its_end_with_a_reload(page, app_url):
    tracker.new_fight(open_ready(page, f"{app_url}#view=combat&game=shadowrun"))
    tracker.join(page, "street_samurai", "PJ", name="Sam", played=True)
    tracker.join(page, "passer_by", "Adversaires", 2)
    tracker.tap(page, "#start")

    tracker.tap(page, "#go")
    page.get_by_label(re.compile(r"Sam → Passant \d — Succès de l’attaque \(11 dés\)")).fill("11")
    tracker.tap(page, "#answer")
    assert drawn(page.locator(".camps .monitor").nth(1)) == "x" * 10
    expect(page.locator("#turn-title")).to_contain_text("Passant 2")

    tracker.tap(page, "#go")
    tracker.tap(page, '.answers [value="edge_burn"]')
    expect(page.locator("#last")).to_contain_text("Riposte, l’attaquant est touché : 6 cases étourdissantes")
    assert drawn(page.locator(".camps .monitor").nth(2)) == "//////...."
    before = tracker.screen(page)
    tracker.reload(page)
    assert tracker.screen(page) == before
    assert_accessible(page)

    tracker.tap(page, "#go")
    page.get_by_label(re.compile(r"Sam → Passant \d — Succès de l’attaque \(11 dés\)")).fill("5")
    tracker.tap(page, "#answer")
    expect(page.locator(".ending")).to_contain_text("PJ")
