"""Advice and the Analyse view, in the page."""

import pytest
from playwright.sync_api import expect

import escarmouche
from escarmouche.analysis.settings import DEFAULT_TACTICS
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
    page.locator("#advice-attacks button", has_text="En force").first.click()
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
    assert download.value.path().read_text("utf-8").startswith("\ufeffArmure — Selenim;Touche;")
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
    expect(page.get_by_text("ce résultat est partiel")).to_be_visible()
    page.click("#simulation-restart")
    page.click("#simulation-cancel")


def test_an_adopted_attack_has_the_figures_of_its_line(page):
    open_attack(page, SWORD_AGAINST_DAGGER)
    if not page.locator("#advice[open]").count():
        page.click("#advice summary")
    settled(page, "advice")
    line = page.locator("#advice-attacks [aria-pressed=false]").first
    expect(line).to_contain_text("meilleure réponse")
    wounds = line.locator(".stakes b").first.text_content()
    line.click()
    expect(page.locator("#advice-attacks [aria-pressed=true] .stakes b").first).to_have_text(wounds)
    expect(page.locator(".odds [data-chance=wound] dd")).to_have_text(wounds)


def simulated(page, url, fight, **settings):
    open_ready(page, f"{url}#f={fight.link()}")
    tracker.idle(page)
    page.click("#to-simulation")
    if settings:
        page.click(".analysis form summary")
        for key, value in settings.items():
            page.fill(f'[name="{key}"]', str(value))
        page.click("#simulate")
        expect(page.locator(".method")).to_contain_text(f"Graine {settings['seed']}")
    return page


def test_a_result_is_marked_old_or_renewed_and_follows_the_language(new_page, app_url):
    fight = fight_of([preset("pyrim")], [preset("initie")])
    fight.do("start")
    page = simulated(new_page(), app_url, fight)
    settled(page, "simulation")
    expect(page.locator('[name="method"], #outdated')).to_have_count(0)
    page.select_option('[name="sides.0.targeting"]', "first")
    page.locator("#outdated button").click()
    expect(page.locator(".method")).to_contain_text("le premier adversaire")
    expect(page.locator("#outdated")).to_have_count(0)
    settled(page, "simulation")
    seed = page.locator(".method").inner_text().split("Graine ")[1].split(".")[0]

    page.click("#language")
    expect(page.locator(".method")).to_contain_text(f"Seed {seed}")
    page.click("[data-view=combat]")
    expect(page.locator("#go")).to_have_text("Roll")
    tracker.idle(page)
    tracker.tap(page, "#go")
    expect(page.locator("#last")).to_contain_text("A → B")
    tracker.idle(page)
    page.click("[data-view=analysis]")
    expect(page.locator("#outdated")).to_contain_text("Old result")


def test_a_long_simulation_is_shared_among_workers_with_the_same_answer(new_page, app_url):
    page, fight = new_page(), fight_of([preset("pyrim")] * 2, [preset("selenim"), preset("templier")])
    page.add_init_script("""Object.defineProperty(navigator, "hardwareConcurrency", {value: 2});
        const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (text) {
            if (String(text).includes("analysis.trade") && JSON.parse(text).payload.results.length) window.helped = true;
            post.call(this, text);
        };""")
    simulated(page, app_url, fight, fights=80_000, seed=7)
    settled(page, "simulation")
    assert (len(page.workers), page.evaluate("window.helped")) == (2, True)
    with page.expect_download() as download:
        page.click("[data-csv=simulation]")
    alone = escarmouche.simulate(fight, fights=80_000, seed=7, tactics=DEFAULT_TACTICS)
    assert download.value.path().read_bytes().decode("utf-8-sig") == alone["csv"]
