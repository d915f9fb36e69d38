"""Advice and the Analyse view, in the page."""

import pytest
from playwright.sync_api import expect

import escarmouche
from tests.support import tracker
from tests.support.duels import between, fight_of, preset
from tests.support.nephilim import SWORD_AGAINST_DAGGER
from tests.support.page import assert_accessible, call, open_attack, open_ready, show_attack


@pytest.fixture(scope="module")
def page(new_module_page, app_url):
    return open_ready(new_module_page(viewport={"width": 360, "height": 740}), app_url)


def settled(page, job):
    page.wait_for_selector(f"[data-job={job}][aria-busy=false]:not([data-stale])")


def assert_usable(page):
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert_accessible(page)


def test_the_public_calls_answer_as_in_python(page):
    scenario = between(preset("pyrim"), preset("selenim"))
    assert call(page, "duel", scenario)["attacker_wins"] == pytest.approx(escarmouche.duel(scenario)["attacker_wins"])
    assert call(page, "advise", scenario) == escarmouche.advise(scenario)
    saved = fight_of([preset("pyrim")], [preset("initie")] * 2).save()
    settings = {"seed": 4, "fights": 200}
    assert (
        call(page, "simulate", {"fight": saved} | settings)["sides"] == escarmouche.simulate(saved, **settings)["sides"]
    )


def test_one_tap_adopts_a_line_of_advice_in_the_calculator(page):
    open_attack(page, SWORD_AGAINST_DAGGER)
    page.click("#advice summary")
    page.locator("#advice-attacks button", has_text="pas de défense ce round").first.click()
    expect(page.locator('[name="attack.manoeuvre"]')).to_have_value("force")
    expect(page.locator("#advice-attacks [aria-pressed=true]")).to_contain_text("En force")
    page.locator("#advice-defences button").first.click()
    expect(page.locator('[name="defence.manoeuvre"]')).to_have_value("esquiver")
    settled(page, "advice")
    assert_usable(page)


def test_the_duel_follows_its_tactics_and_adopts_a_ranked_one(page):
    open_attack(page, SWORD_AGAINST_DAGGER)
    page.click("[data-view=analysis]")
    page.check("[name=analysis-part][value=duel]")
    page.click(".fighters > details > summary")
    page.check('[name="opened.defender"]')
    page.select_option('[name="preset.defender"]', "selenim")
    exact = escarmouche.duel(between(preset("pyrim"), preset("selenim")))
    expect(page.locator("[data-end=attacker_wins] td").last).to_have_text(exact["texts"]["attacker_wins"])
    page.click(".fighters > details > summary")
    page.check("[name=ranked-side][value=defender]")
    expect(page.locator("#tactics [aria-pressed=true]")).to_contain_text("Standard / Esquiver")
    settled(page, "tactics")
    line = page.locator("#tactics [aria-pressed=false]").first
    wins = line.locator(".stakes b").first.text_content()
    line.click()
    expect(page.locator("[data-end=defender_wins] td").last).to_have_text(wins)
    settled(page, "duel")
    assert_usable(page)


def test_pins_plots_and_the_heat_map(page):
    page.click("[data-view=analysis]")
    page.check("[name=analysis-part][value=comparison]")
    page.click("#pin")
    page.locator("#heat-map button").first.click()
    expect(page.locator(".pins > li").last).to_contain_text("Encaisser")
    expect(page.locator(".pins > li")).to_have_count(2)
    page.select_option("#plot-field", "defender.armour")
    expect(page.locator("#plot-table")).to_contain_text("Gilet lourd")
    with page.expect_download() as download:
        page.click("[data-csv=courbe]")
    assert download.value.path().read_text("utf-8").startswith("\ufeffArmure;Touche;")
    assert_usable(page)
    page.click("[data-pin=remove]")
    expect(page.locator(".pins > li")).to_have_count(1)


def test_the_tracker_gives_advice_when_asked_and_its_fight_is_simulated(page):
    fight = fight_of([preset("hydrim")], [preset("initie", name="<b>Initié</b>")] * 2)
    fight.do("start")
    page.evaluate("(link) => { location.hash = `#f=${link}` }", fight.link())
    expect(page.locator("#turn-advice")).not_to_have_attribute("open", "")
    page.click("#turn-advice summary")
    page.locator("#turn-advice-attacks button", has_text="Rapide").click()
    expect(page.locator('#turn [name="attack.manoeuvre"]')).to_have_value("rapide")
    assert_usable(page)
    tracker.play_turn(page)
    expect(page.locator("#turn-advice")).not_to_have_attribute("open", "")

    page.click("#to-simulation")
    expect(page.locator("#balance tr")).to_have_count(2)
    expect(page.locator("#falls")).to_contain_text("<b>Initié</b>")
    assert_usable(page)

    page.click(".analysis form summary")
    page.fill('[name="fights"]', "10000000")
    page.click("#simulate")
    expect(page.locator("#balance")).to_have_count(0)
    expect(page.locator("#victory")).to_be_visible()
    show_attack(page)
    page.fill('[name="attacker.skill"]', "0")
    page.select_option('[name="attack.manoeuvre"]', "standard")
    expect(page.locator(".odds [data-chance=hit] dd")).to_have_text("0\u00a0%")
    page.click("[data-view=analysis]")
    page.click("#simulation-cancel")
    expect(page.locator("progress")).to_have_count(0)
    expect(page.locator("#victory")).to_be_visible()
