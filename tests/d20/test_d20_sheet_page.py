"""Hit points in the forms of a d20 sheet, and the spell that a fight's form resists, in a browser."""

import pytest
from playwright.sync_api import expect

from tests.support.page import assert_accessible, open_ready
from tests.support.tracker import idle, join, new_fight, tap

HP, MOST = '[name="sheet.hp"]', '[name="sheet.max_hp"]'


@pytest.fixture
def library(new_page, app_url):
    return open_ready(new_page(viewport={"width": 360, "height": 740}), f"{app_url}#view=combat&game=d20")


def assert_figures(page, hp, most):
    for selector, value in ((HP, hp), (MOST, most)):
        expect(page.locator(selector)).to_be_visible()
        expect(page.locator(selector)).to_have_value(value)


def test_a_new_sheet_is_unhurt_unless_its_maximum_is_typed_too(library):
    member = library.locator(".members .open")
    library.click("#new-sheet")
    library.fill(HP, "12")
    assert_figures(library, "12", "12")
    library.select_option("#sheet-preset", "colosse")
    library.fill(HP, "12")
    assert_accessible(library)
    library.click("#save-sheet")
    expect(member).to_contain_text("Colosse")
    expect(member).not_to_contain_text("blessé")

    member.click()
    assert_figures(library, "12", "12")
    library.fill(MOST, "20")
    library.fill(HP, "7")
    library.click("#save-sheet")
    expect(member).to_contain_text("blessé")
    member.click()
    assert_figures(library, "7", "20")

    new_fight(library)
    library.select_option("#join-preset", label="Colosse (blessé)")
    library.click('#aside summary:text-is("Fiche")')
    tap(library, '#aside [type="submit"]')
    expect(library.locator('[data-fighter="f1"]')).to_contain_text("7/20")
    library.select_option("#join-preset", "hoplite")
    library.locator("#aside").locator(HP).fill("12")
    tap(library, '#aside [type="submit"]')
    expect(library.locator('[data-fighter="f2"]')).to_contain_text("12/12")


def test_an_occult_spell_is_resisted_with_occ_in_a_fight(library):
    new_fight(library)
    join(library, "mystique", "PJ", played=True)
    join(library, "cultiste", "Adversaires", played=True)
    tap(library, "#start")
    for face in (20, 1):
        library.fill(".question input", str(face))
        tap(library, "#answer")
    idle(library)
    expect(library.locator('.turn [name="defence.ability"]')).to_have_value("occ")
    expect(library.locator(".readings")).to_contain_text("DEF-M 1d20+1")
