"""« Une attaque », then what follows it: Appliquer, ⇄, a profile, a cure."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.nephilim import SWORD_AGAINST_DAGGER
from tests.support.page import field, open_attack, open_ready

SPENT = {"physical": {"boxes": [1, 2, 3], "consequences": ["mineure", "serieuse", "grave"]}}
SHIELD_BEARER = {
    "system": "runequest",
    "attacker": {"skill": 90, "weapon": {"damage": "1d20", "ap": 4}},
    "defender": {"skill": 60, "weapon": "war_sword", "off_hand": "kite_shield"},
    "defence": {"manoeuvre": "parry", "with_off_hand": True},
    "seed": 1,
}


@pytest.fixture(scope="module")
def page(new_module_page, app_url):
    return open_ready(new_module_page(), app_url)


def reading(page, side):
    return page.locator(f".{side} .reading")


def apply(page):
    page.click("#apply")
    expect(page.locator("#applied")).to_be_visible()


def swap(page, to, button="#swap"):
    page.click(button)
    expect(page.locator("#attacker-title")).to_contain_text(to)


def named(scenario, **changes):
    sides = {role: scenario[role] | {"name": name} for role, name in (("attacker", "Éon"), ("defender", "Ugo"))}
    return scenario | changes | {role: sides[role] | changes.get(role, {}) for role in sides}


def test_either_target_of_a_burst_replies_against_the_shooter_alone(page):
    """An unaimed shot is at −4, with no further target."""
    guard = {"kind": "human", "skill": 6, "weapon": "pistolet"}
    burst = {
        "system": "nephilim",
        "attacker": {"name": "Éon", "skill": 8, "weapon": "fusil_d_assaut"},
        "attack": {"fire_mode": "rafale_controlee"},
        "defender": guard | {"name": "Ugo"},
        "targets": [{"defender": guard | {"name": "Zoé", "skill": 7}}],
        "rolls": {"attack": [97, 97]},
    }
    for replier, degree in (("Ugo", 6 - 4), ("Zoé", 7 - 4)):
        apply(open_attack(page, burst))
        swap(page, replier, f"#replies button:has-text('{replier}')")
        expect(page.locator("#defender-title")).to_contain_text("Éon")
        expect(reading(page, "attacker")).to_contain_text(f"Degré {degree} ")
        expect(page.locator('[name^="targets."]')).to_have_count(0)


@pytest.mark.parametrize("circumstance", ["from_behind", "helpless"])
def test_a_circumstance_stays_with_who_had_it(page, circumstance):
    ticked = page.locator(f'[name="situation"][value="{circumstance}"]')
    open_attack(page, named(SWORD_AGAINST_DAGGER, situation=[circumstance]))
    swap(page, "Ugo")
    expect(reading(page, "attacker")).to_contain_text("Degré 8")
    expect(ticked).not_to_be_checked()
    swap(page, "Éon")
    expect(ticked).to_be_checked()


def test_who_attacked_with_force_makes_no_defence(page):
    open_attack(page, named(SWORD_AGAINST_DAGGER, attack={"manoeuvre": "force"}))
    swap(page, "Ugo")
    expect(page.locator("#undefended")).to_contain_text("Pas de défense ce round")
    field(page, "rolls.attack.0").fill("21")
    expect(page.locator("#verdict")).to_contain_text("Touché")
    expect(field(page, "rolls.defence.0")).to_have_count(0)


def test_a_wounded_preset_keeps_its_approach_and_the_reply_has_no_dice(page):
    apply(open_attack(page, named(SWORD_AGAINST_DAGGER)))
    field(page, "rolls.attack.0").fill("95")
    swap(page, "Ugo")
    expect(reading(page, "attacker")).to_contain_text("Degré 8")
    expect(reading(page, "defender")).to_contain_text("Degré 11")
    expect(field(page, "rolls.attack.0")).to_have_value("")


def test_the_distance_belongs_to_neither(page):
    far = named(SWORD_AGAINST_DAGGER, attacker={"weapon": "carabine"}, defender={"weapon": "pistolet"})
    open_attack(page, far | {"attack": {"distance": 300}, "defence": {}})
    swap(page, "Ugo")
    for _ in range(2):
        expect(field(page, "attack.distance")).to_have_value("300")
        expect(field(page, "attack.distance")).to_have_attribute("aria-invalid", "true")
        field(page, "preset.attacker").select_option("garde")
        expect(page.locator("#attacker-title")).to_contain_text("Garde")


def test_who_is_put_out_does_not_reply(page):
    apply(open_attack(page, named(SWORD_AGAINST_DAGGER, defender={"health": SPENT})))
    swap(page, "Ugo")
    expect(page.locator("#verdict")).to_have_text("Ugo est hors de combat, et n’attaque plus.")
    expect(page.locator("#roll")).to_be_disabled()


def test_a_typed_die_stays_and_an_empty_one_is_empty_until_rolled(page):
    open_attack(page, SWORD_AGAINST_DAGGER)
    field(page, "rolls.attack.0").fill("52")
    field(page, "rolls.defence.0").fill("")
    expect(page.locator("#verdict")).to_contain_text("Lancez, ou saisissez")
    field(page, "rolls.defence.0").blur()
    expect(field(page, "rolls.defence.0")).to_have_value("")
    page.click("#roll")
    expect(field(page, "rolls.defence.0")).to_have_value(re.compile(r"\d+"))
    expect(field(page, "rolls.attack.0")).to_have_value("52")


def test_a_severed_arm_drops_its_shield(page):
    rolls = {"attack": 40, "defence": 99, "location": 17, "damage": [20]}
    apply(open_attack(page, SHIELD_BEARER | {"rolls": rolls}))
    expect(page.locator("#applied")).to_contain_text("bras gauche")
    expect(page.locator('.defender [name="defence.with_off_hand"]:checked')).to_have_count(0)
    page.click("#roll")
    expect(page.locator(".steps")).not_to_contain_text("Bouclier")


def test_healing_a_ruined_leg_leaves_no_penalty(page):
    open_attack(page, SHIELD_BEARER | {"rolls": {"attack": 40, "defence": 99, "location": 1, "damage": [7]}})
    expect(reading(page, "defender")).to_contain_text("60")
    whole = reading(page, "defender").inner_text()
    apply(page)
    expect(reading(page, "defender")).not_to_have_text(whole)
    page.get_by_role("button", name="Tout guérir").click()
    expect(reading(page, "defender")).to_have_text(whole)


def test_typed_hit_points_keep_their_maximum(page):
    open_attack(page, {"system": "d20", "attacker": {"weapon": {"damage": "1d1+14"}}, "defender": {"hp": 30}})
    for left in ("15", "0"):
        field(page, "rolls.attack.0").fill("15")
        field(page, "rolls.defence.0").fill("2")
        page.click("#roll")
        expect(page.locator("#verdict")).to_contain_text("15 dégâts")
        expect(page.locator("#result")).not_to_contain_text("massi")
        apply(page)
        expect(field(page, "defender.hp")).to_have_value(left)
