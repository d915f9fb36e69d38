"""The round, in a browser on a phone."""

import re

import pytest
from playwright.sync_api import expect

import escarmouche
from escarmouche import games
from escarmouche.calculator.links import write_link
from tests.support import tracker
from tests.support.page import assert_accessible, field, open_ready, wait_ready
from tests.support.rounds import PHONE, fight_to_the_end, next_round, vitals


@pytest.fixture
def phone(new_page, app_url):
    page = new_page(viewport=PHONE, has_touch=True, permissions=["clipboard-read", "clipboard-write"])
    return lambda game="nephilim": open_ready(page, f"{app_url}#game={game}")


def settings(page):
    """Every field of the form, dice included."""
    return page.locator(".round [name]:not([data-view-only])").evaluate_all(
        "(all) => all.map((each) => [each.name, each.type, each.value, each.checked])"
    )


def test_the_example_is_an_even_fight_on_the_first_screen(page, app_url):
    page.set_viewport_size(PHONE)
    page.goto(app_url, wait_until="domcontentloaded")
    expect(page.locator("#order")).to_have_text("Éon (initiative 4) agit avant Gaspard (initiative 3)")
    expect(page.locator("#turns .need")).to_have_text([f"{n} ou moins" for n in (90, 80, 80, 99)])
    for selector in ("#roll", "#turns", "#verdict"):
        box = page.locator(selector).bounding_box()
        assert box["y"] + box["height"] <= 800
    wins = escarmouche.duel(games.load("nephilim").example)
    assert 0.45 < wins["attacker_wins"] < 0.55
    expect(page.locator("[data-chance=attacker_wins]")).to_have_text(wins["texts"]["attacker_wins"])
    wait_ready(page)
    assert_accessible(page)


@pytest.mark.parametrize("game", games.NAMES)
def test_a_fight_goes_to_its_end_and_can_be_undone_or_begun_again(phone, game):
    page = phone(game)
    expect(page.locator("[data-chance=defender_wins]")).to_contain_text("%")
    assert page.locator("#roll").bounding_box()["y"] < 750
    unhurt = vitals(page)
    fight_to_the_end(page)
    expect(page.locator(".duellist.out").first).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    assert_accessible(page)
    page.reload()
    expect(page.locator("#again")).to_be_visible()
    page.click("#again")
    expect(page.locator("#round-title")).to_have_text("Round 1")
    assert vitals(page)[0] == unhurt[0]
    next_round(page)
    page.click("#undo")
    expect(page.locator("#round-title")).to_have_text("Round 1")


def test_a_typed_die_stays_and_an_empty_one_is_empty_until_rolled(phone):
    page = phone()
    attack, defence = field(page, "rolls.attacker.attack.0"), field(page, "rolls.attacker.defence.0")
    attack.fill("52")
    defence.fill("")
    expect(page.locator("#verdict")).to_contain_text("Lancez, ou saisissez")
    defence.blur()
    expect(defence).to_have_value("")
    expect(page.locator("#next-round")).to_be_disabled()
    page.click("#roll")
    expect(defence).to_have_value(re.compile(r"\d+"))
    expect(attack).to_have_value("52")


def test_an_illegal_die_or_distance_is_refused_beside_its_field(phone):
    page = phone()
    die = field(page, "rolls.defender.attack.0")
    die.fill("101")
    die.blur()
    expect(page.locator(".die", has=die)).to_contain_text("de 1 à 100")
    expect(die).to_have_value("101")
    die.fill("100")
    page.check('[name="opened.attacker"]')
    field(page, "attacker.weapon").select_option("pistolet")
    page.get_by_text("Pour les deux").click()
    distance = field(page, "attack.distance")
    distance.fill("300")
    distance.blur()
    expect(page.locator(".field", has=distance)).to_contain_text("200 m ou moins")
    expect(distance).to_have_attribute("aria-invalid", "true")
    distance.fill("10")
    expect(die).to_have_value("100")


def test_everything_survives_a_reload_and_a_link(phone, new_page):
    page = phone()
    next_round(page)
    page.check('[name="opened.defender"]')
    field(page, "defender.tactic.attack.manoeuvre").select_option("faire_tomber")
    page.check('[name="defender.tactic.first"]')
    page.locator(".duellist.defender").get_by_text("Ses circonstances").click()
    page.locator(".duellist.defender").get_by_text("Par derrière").last.click()
    page.get_by_text("Pour les deux").click()
    page.locator(".around").get_by_text("Mauvaise visibilité").click()
    field(page, "rolls.defender.attack.0").fill("17")
    page.click("#roll")
    expect(page.locator("#order")).to_contain_text("Gaspard (priorité, pour 1 Ka-Soleil) agit avant Éon")
    expect(page.locator("#next-round")).to_be_enabled()
    expect(page.locator(".duellist.defender .habits")).to_contain_text("Par derrière")
    expect(page.locator(".duellist.attacker .habits")).not_to_contain_text("Par derrière")
    before = settings(page), vitals(page), page.locator("#turns").inner_text()
    page.click("#copy-link")
    expect(page.locator("#copy-link")).to_contain_text("Copié")
    other = open_ready(new_page(viewport=PHONE), page.evaluate("navigator.clipboard.readText()"))
    page.reload()
    for each in (page, other):
        expect(each.locator("#round-title")).to_have_text("Round 2")
        assert (settings(each), vitals(each), each.locator("#turns").inner_text()) == before


def test_aiming_is_a_turn_and_the_shot_then_goes_first(phone):
    page = phone()
    page.check('[name="opened.defender"]')
    field(page, "defender.weapon").select_option("pistolet")
    field(page, "defender.tactic.action").select_option("aim")
    field(page, "rolls.attacker.attack.0").fill("99")
    expect(page.locator(".moment.defender h3")).to_contain_text("Viser")
    next_round(page)
    expect(page.locator("#order")).to_contain_text("Gaspard (tir visé) agit avant")
    next_round(page)
    expect(page.locator(".duellist.defender .counter")).to_contain_text("14/15")


@pytest.mark.parametrize("game", games.NAMES)
def test_combat_takes_over_the_two_as_they_stand(phone, game):
    page = phone(game)
    # With seeded dice, so that both are still standing.
    draft = {key: value for key, value in games.load(game).example.items() if key != "rolls"} | {"seed": 2}
    page.evaluate("(link) => { location.hash = `r=${link}` }", write_link(draft))
    page.wait_for_function("() => history.state?.draft?.seed === 2")
    next_round(page)
    sides = zip(page.locator(".duellist h2").all_inner_texts(), vitals(page), strict=True)
    health = {name: marks for name, (marks, _) in sides}
    page.click("#to-combat")
    tracker.idle(page)
    expect(page.locator(".fight-bar")).to_contain_text("Round 2")
    for _ in range(2):
        expect(page.locator(".camps > *")).to_have_count(2)
        cards = zip(page.locator(".camps .name").all_inner_texts(), vitals(page, ".camps [data-fighter]"), strict=True)
        assert {name: marks for name, (marks, _) in cards} == health
        tracker.reload(page)


def test_an_adopted_duel_tactic_survives_a_reload(phone):
    page = phone()
    page.check('[name="opened.defender"]')
    field(page, "preset.defender").select_option("hydrim")
    expect(page.locator(".duellist.defender .habits")).to_contain_text("Subtile")
    page.click("[data-view=analysis]")
    page.check("[name=ranked-side][value=defender]")
    page.wait_for_selector("[data-job=tactics][aria-busy=false]:not([data-stale])")
    line = page.locator("#tactics [aria-pressed=false]", has_not_text="Subtile").first
    wins = line.locator(".stakes b").first.text_content()
    line.click()
    expect(page.locator("[data-end=defender_wins] td").last).to_have_text(wins)
    page.reload()
    expect(page.locator("[data-end=defender_wins] td").last).to_have_text(wins)
    page.click("[data-view=round]")
    expect(page.locator("[data-chance=defender_wins]")).to_have_text(wins)
