"""The table's options outlive links, other tabs and reloads."""

import json

import pytest
from playwright.sync_api import expect

from escarmouche.calculator.links import write_link
from tests.support import tracker
from tests.support.nephilim import SWORD_AGAINST_DAGGER
from tests.support.page import assert_accessible, field, open_ready, wait_ready

CRITICAL, TIE = "options.critical", "options.margin_tie"


def unfolded(page, name):
    field(page, name).wait_for(state="attached")
    field(page, name).evaluate("(input) => { input.closest('details').open = true }")
    return field(page, name)


def stored(page, game="nephilim"):
    return json.loads(page.evaluate(f"localStorage['escarmouche.options.{game}']"))["value"]


@pytest.mark.parametrize("url", ["app_url", "wiki_url"])
def test_a_link_has_its_own_options_and_leaves_the_tables(page, request, url):
    url = request.getfixturevalue(url)
    unfolded(open_ready(page, url), CRITICAL).select_option("total")
    page.goto("about:blank")
    open_ready(page, f"{url}#s={write_link(SWORD_AGAINST_DAGGER)}")
    expect(page.locator("#own-options")).to_contain_text("→")
    unfolded(page, TIE).select_option("higher_roll")
    page.reload()
    wait_ready(page)
    expect(field(page, CRITICAL)).not_to_have_value("total")
    expect(field(page, TIE)).to_have_value("higher_roll")
    assert_accessible(page)
    assert stored(page) == {"critical": "total"}

    page.click("#table-options")
    expect(field(page, CRITICAL)).to_have_value("total")
    expect(page.locator("#own-options")).to_have_count(0)
    page.click("#undo")
    page.click("#adopt-options")
    assert stored(page) == {"margin_tie": "higher_roll"}


def test_two_tabs_and_the_rules_view_share_them_and_a_new_fight_takes_them(page, app_url):
    other = open_ready(page.context.new_page(), f"{app_url}#view=rules")
    unfolded(open_ready(page, app_url), CRITICAL).select_option("total")
    expect(field(other, CRITICAL)).to_have_value("total")
    unfolded(other, TIE).select_option("higher_roll")
    expect(field(page, TIE)).to_have_value("higher_roll")
    page.fill('[name="attacker.skill"]', "7")
    page.click("#reset")
    assert stored(page) == {"critical": "total", "margin_tie": "higher_roll"}
    assert_accessible(other)

    other.click("[data-view=combat]")
    tracker.new_fight(other)
    saved = other.evaluate("localStorage['escarmouche.fight.nephilim']")
    options = other.evaluate("(fight) => escarmouche.call('fight.save', {fight})", json.loads(saved)["value"])
    assert options["base"]["scene"]["options"] == stored(page)


def test_those_in_a_draft_of_version_1_become_the_tables(page, app_url):
    corrected = {"corrections": {"hit_points_arm": 0}}
    draft = {"system": "runequest", "attacker": {"skill": 50}, "defender": {"skill": 50}, "options": corrected}
    page.goto(app_url)
    page.evaluate(
        "(text) => { localStorage['escarmouche.draft.runequest'] = text }", json.dumps({"version": 1, "value": draft})
    )
    page.goto("about:blank")
    open_ready(page, f"{app_url}#s={write_link(draft | {'options': {}})}")
    expect(page.locator("#own-options")).to_be_visible()
    assert stored(page, "runequest") == corrected
    page.click("#reset")
    expect(field(page, "options.corrections.hit_points_arm")).to_have_value("0")
