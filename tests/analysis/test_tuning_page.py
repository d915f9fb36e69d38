"""« Régler la difficulté », in the page."""

import json

from playwright.sync_api import expect

from builder.paths import ROOT
from tests.support import tracker
from tests.support.encounters import encounter, even
from tests.support.page import assert_accessible, open_ready, wait_ready


def settled(page, job):
    page.wait_for_selector(f"[data-job={job}][aria-busy=false]:not([data-stale])")


def tuning(page, url, fight):
    open_ready(page, f"{url}#f={fight.link()}")
    tracker.idle(page)
    page.click("[data-view=analysis]")
    page.check('[name="analysis-part"][value="groups"]')
    page.check('[name="fight-question"][value="tune"]')
    return page


def test_a_fight_is_tuned_tried_applied_and_undone(new_page, app_url):
    page = tuning(new_page(viewport={"width": 360, "height": 740}), app_url, even("d20"))
    trials = page.locator("#trials tbody tr")
    expect(trials).to_have_count(1)
    expect(page.locator("#apply")).to_be_disabled()

    page.fill("#target", "120")
    page.click("#tune")
    expect(page.locator("#target-note")).to_contain_text("de 1 à 99")
    page.click("#levels [data-level=deadly]")
    settled(page, "tuning")
    best = page.locator("#proposals button").first
    best.click()
    expect(page.locator("#tried")).to_have_text(best.locator("> b").inner_text())
    expect(trials).to_have_count(2)
    expect(trials.first).to_contain_text("Mortel")

    page.click("#fill-grid")
    settled(page, "grid")
    page.locator("#grid tbody tr").nth(3).locator("button").nth(2).click()
    expect(trials.first).to_contain_text("4 × Garde (+2)")
    page.locator('[data-step="count−"]').first.click()
    page.locator(".sort select").first.select_option(label="Dague")
    expect(trials.first).to_contain_text("3 × Garde (+1) : Dague")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert_accessible(page)

    kept = trials.all_inner_texts()
    page.reload()
    wait_ready(page)
    expect(page.locator("#tried")).to_have_text("3 × Garde (+1) : Dague")
    assert trials.all_inner_texts()[1:] == kept[1:]

    page.click("#apply")
    expect(page.locator("#tried")).to_have_text("Le combat tel quel")
    expect(page.locator("[data-of=count] output").first).to_have_text("× 3")
    expect(trials.last).to_contain_text("le combat a changé depuis")
    page.click("#unapply")
    expect(page.locator("[data-of=count] output").first).to_have_text("× 2")
    page.click("[data-view=combat]")
    expect(page.locator(".camps .face")).to_have_count(4)


def test_a_stored_trial_opens(new_page, app_url):
    page = tuning(new_page(), app_url, even("nephilim", 1))
    expect(page.locator("#trials")).to_be_visible()
    stored = json.loads((ROOT / "tests/frozen/trials-1.json").read_text())
    stored["value"][0]["fight"] = page.input_value("#simulated-fight")
    page.evaluate("(text) => localStorage.setItem('escarmouche.trials', text)", json.dumps(stored))
    page.reload()
    expect(page.locator("#trials tbody tr", has_text="4 × Garde (+1) : Menace 5")).to_contain_text("72 %")


def test_a_fight_with_one_side_is_refused(new_page, app_url):
    page = tuning(new_page(), app_url, encounter("nephilim", ("PJ", "Éon", 2, {})))
    expect(page.locator("#untunable")).to_contain_text("deux camps")
