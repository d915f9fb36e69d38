"""One edit of the worked example whose outcome is known, to tell that a page is alive."""

from playwright.sync_api import expect

SKILL = '[name="attacker.skill"]'
HIT = "[data-chance=defender_wounded]"
# The example attacks at degree 9 (Vécu 6 + Ka-Feu 5 − 2 for a powerful blow), against a dodge at degree 8.
EXAMPLE_HIT = "54 %"
EDITED_SKILL, EDITED_HIT = "2", "21,5 %"
# Below a desktop's width, a fighter's sheet is folded.
UNFOLD = """void (document.querySelector('[name="opened.attacker"]').checked = true)"""
# True inside a frame that neither clips the page nor leaves a gap below it.
FITS_FRAME = """Math.abs(innerHeight - document.getElementById("app").getBoundingClientRect().bottom - 1) <= 1
    && document.documentElement.scrollWidth <= innerWidth"""


def edit(page):
    page.wait_for_selector(SKILL, state="attached")
    page.evaluate(UNFOLD)
    page.fill(SKILL, EDITED_SKILL)


def expect_edit_answered(page):
    expect(page.locator(HIT)).to_have_text(EDITED_HIT)
    expect(page.locator(SKILL)).to_have_value(EDITED_SKILL)


def expect_alive(page):
    edit(page)
    expect_edit_answered(page)
