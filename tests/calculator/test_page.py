"""« Une attaque », driven in a browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.nephilim import SWORD_AGAINST_DAGGER
from tests.support.page import assert_accessible, field, open_attack, open_ready, wait_ready


def chance(page, key):
    return page.locator(f'[data-chance="{key}"] dd')


@pytest.fixture(scope="module")
def shared_page(new_module_page, wiki_url):
    return open_ready(new_module_page(permissions=["clipboard-read", "clipboard-write"]), wiki_url)


@pytest.fixture
def calculator(shared_page):
    open_attack(shared_page, SWORD_AGAINST_DAGGER)
    expect(shared_page.locator("#verdict")).to_have_text("Touché : 3 dommages physiques (case 3)")
    return shared_page


def test_a_change_updates_degree_odds_and_chart(calculator):
    field(calculator, "attacker.skill").fill("3")
    expect(calculator.locator(".attacker .reading")).to_have_text("Degré 6 → 60 %")
    expect(chance(calculator, "hit")).to_have_text("60 %")
    expect(calculator.locator("#verdict")).to_have_text("Raté")
    calculator.get_by_text("Tableau").click()
    expect(calculator.locator(".chart tbody tr").first).to_have_text(re.compile(r"0\s*40\s%\s*100\s%"))
    calculator.click("#undo")
    expect(field(calculator, "attacker.skill")).to_have_value("6")


def test_typed_dice_margin_absorption_and_apply(calculator):
    field(calculator, "attacker.skill").fill("12")
    calculator.click("#clear-dice")
    expect(field(calculator, "rolls.defence.0")).to_have_count(0)
    field(calculator, "rolls.attack.0").fill("00")
    expect(calculator.locator("#verdict")).to_have_text("Maladresse")
    field(calculator, "rolls.attack.0").fill("85")
    field(calculator, "rolls.defence.0").fill("75")
    expect(calculator.locator("#verdict")).to_contain_text("6 dommages")
    field(calculator, "choices.attack_margin.0").select_option("3")
    expect(calculator.locator(".steps")).to_contain_text("Défense : degré 5, dé 75 → échec")
    field(calculator, "choices.absorb_physical.0").select_option("1+mineure")
    expect(calculator.locator("#verdict")).to_contain_text("case 1 + conséquence mineure")
    calculator.click("#apply")
    expect(calculator.locator(".defender .reading")).to_have_text("Degré 6 → 60 %")
    expect(field(calculator, "defender.health.physical.boxes").first).to_be_checked()
    expect(calculator.locator("#apply")).to_have_count(0)
    expect(calculator.locator("#result")).to_be_focused()


def test_hidden_fields_have_no_effect_and_are_remembered(calculator):
    field(calculator, "attacker.weapon").select_option("fusil_d_assaut")
    expect(calculator.locator(".attacker")).to_contain_text("Puissante écarté")
    field(calculator, "attack.ammunition").select_option("creuses")
    field(calculator, "attack.fire_mode").select_option("rafale_controlee")
    field(calculator, "rolls.attack.0").fill("5")
    expect(calculator.locator(".steps")).to_contain_text("Creuses")
    expect(calculator.locator('option[value="esquiver"]')).to_have_text("Esquiver — pas contre un tir")
    field(calculator, "attacker.weapon").select_option("epee")
    expect(calculator.locator(".steps")).not_to_contain_text(re.compile("Creuses|Rafale"))
    expect(field(calculator, "attack.ammunition")).to_have_count(0)
    field(calculator, "attacker.weapon").select_option("fusil_d_assaut")
    expect(field(calculator, "attack.ammunition")).to_have_value("creuses")
    expect(field(calculator, "attack.fire_mode")).to_have_value("rafale_controlee")


def test_effects_by_keyboard_then_a_preset_leaves_nothing(calculator):
    field(calculator, "attacker.effects").focus()
    calculator.keyboard.type("precog")
    expect(calculator.locator(".attacker .matches li")).to_have_text([re.compile(r"Précognition.*\+4")])
    assert_accessible(calculator)
    calculator.keyboard.press("Enter")
    expect(calculator.locator(".attacker .reading")).to_contain_text("Degré 13")
    field(calculator, "preset.attacker").select_option("figurant")
    expect(calculator.locator(".attacker .reading")).to_have_text("Degré 3 → 30 %")
    expect(calculator.locator(".attacker .chips")).to_have_count(0)


def test_swapping_there_and_back(calculator):
    calculator.click("#swap")
    expect(field(calculator, "attacker.kind")).to_have_value("initiate")
    expect(calculator.locator(".defender .reading")).to_contain_text("Degré 11")
    calculator.click("#swap")
    expect(field(calculator, "attack.manoeuvre")).to_have_value("puissante")


@pytest.mark.parametrize(
    ("name", "typed", "cause"), [("attacker.skill", "six", "nombre entier"), ("rolls.defence.0", "150", "de 1 à 100")]
)
def test_a_refusal_keeps_what_was_typed(calculator, name, typed, cause):
    field(calculator, name).fill(typed)
    field(calculator, name).blur()
    beside = calculator.locator(f'[id="{field(calculator, name).get_attribute("id")}-note"].problem')
    expect(beside).to_contain_text(cause)
    expect(beside).to_be_in_viewport()
    expect(calculator.locator("main")).not_to_contain_text(name.removesuffix(".0"))
    expect(field(calculator, name)).to_have_value(typed)
    expect(field(calculator, name)).to_have_attribute("aria-invalid", "true")


def test_steps_link_to_the_wiki_and_copy_as_text(calculator):
    link = calculator.locator(".steps li", has_text="Ka-Feu +1").get_by_role("link")
    expect(link).to_have_attribute("href", re.compile(r"^https://www\.nephilim-rpg\.com/.*#Bonus_de_dommages_Ka-Feu$"))
    calculator.click("#copy-result")
    expect(calculator.locator("#copy-result")).to_contain_text("Copié")
    assert "\n· Ka-Feu +1\n" in calculator.evaluate("navigator.clipboard.readText()")


def test_a_link_and_a_reload_give_the_same_form(calculator, new_page):
    calculator.locator(".defender summary").click()
    field(calculator, "defender.name").fill("Cœur d’Éon <b>")
    calculator.click("#roll")
    field(calculator, "rolls.attack.0").fill("11")
    expect(calculator.locator(".steps")).to_contain_text("dé 11")
    steps = calculator.locator(".steps").inner_text()
    calculator.click("#copy-link")
    expect(calculator.locator("#copy-link")).to_contain_text("Copié")
    other = open_ready(new_page(), calculator.evaluate("navigator.clipboard.readText()"))
    expect(field(other, "defender.name")).to_have_value("Cœur d’Éon <b>")
    assert other.locator(".steps").inner_text() == steps

    field(other, "attacker.skill").fill("2")
    other.reload()
    wait_ready(other)
    expect(other.locator(".attacker .reading")).to_contain_text("Degré 5")
    other.evaluate("location.hash = 's=1.abc'")
    expect(other.get_by_role("alert")).to_contain_text("lien est abîmé")
    expect(field(other, "attacker.skill")).to_have_value("2")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_on_a_phone_in_both_languages(new_page, app_url, scheme):
    page = open_ready(new_page(viewport={"width": 360, "height": 740}, color_scheme=scheme, has_touch=True), app_url)
    open_attack(page, SWORD_AGAINST_DAGGER)
    expect(page.locator(".ticker")).to_be_in_viewport()
    expect(field(page, "attacker.skill")).to_have_attribute("inputmode", "numeric")
    field(page, "attacker.weapon").select_option("*")
    field(page, "attacker.weapon.physical").fill("5")
    if scheme == "dark":
        page.click("#language")
    expect(page.locator("#verdict")).to_contain_text("6 physical damage" if scheme == "dark" else "6 dommages")
    page.evaluate("document.querySelectorAll('details').forEach((fold) => { fold.open = true })")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert_accessible(page)

    page.click('[data-view="rules"]')
    page.fill("#rules-search", "kerubim")
    expect(page.locator(".rules tbody th")).to_have_text(["Kerubim"] * 2)  # The invocation, and its effect.
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert_accessible(page)
