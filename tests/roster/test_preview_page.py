"""Cells and guesses changed in the import's preview, in the browser."""

from playwright.sync_api import expect

from tests.roster.test_roster_page import PHONE, SAMPLES, names, open_library
from tests.support.page import assert_accessible

TABLE = "Nom;Menace;Arme;Dommages\nTempliers;;;\nGarde;4;Épé;\nChef;six;Dague;\nSoldat;6;Revolver;3\nMoine;3;Dague;"


def test_the_rest_is_imported_then_the_mended_rows_follow(page, app_url):
    page.set_viewport_size(PHONE)
    open_library(page, app_url).click("#import-sheets")
    page.fill("#pasted", TABLE)
    problems, read = page.locator("#import-problems li"), page.locator("#import-read li")
    expect(problems).to_have_count(2)
    page.locator("#import-guesses select").first.select_option("side")
    expect(read.first).to_contain_text("Templiers")
    page.locator("#import-guesses select").last.select_option("thrown")
    expect(read.first).to_contain_text("Arme de lancer")
    assert_accessible(page)
    page.click("#accept-partial")
    expect(names(page)).to_have_text(["Moine", "Soldat"])

    problems.first.get_by_role("button", name="Épée, hache").click()
    expect(problems).to_have_count(1)
    page.locator("#import-edits [data-restore]").last.click()
    expect(problems).to_have_count(2)
    problems.first.get_by_role("button", name="Épée, hache").click()
    expect(problems).to_have_count(1)
    problems.locator("input").fill("6")
    problems.locator("input").press("Enter")
    expect(page.locator("#accept-import")).to_be_focused()
    read.first.locator("summary").click()
    read.first.locator("select").select_option("initiate")
    expect(read.first).to_contain_text("Nature : Humain initié")
    page.click("#accept-import")
    expect(page.locator(".roster .told")).to_contain_text("Déjà là : 2")
    page.reload()
    expect(names(page)).to_have_text(["Chef", "Garde", "Moine", "Soldat"])


def test_stat_blocks_are_pasted(page, app_url):
    open_library(page, app_url).click("#import-sheets")
    for name, read in (("infobox", "Garde"), ("printed", "Marsh Lurker"), ("blocks", "Garde")):
        page.fill("#pasted", (SAMPLES / f"{name}.txt").read_text("utf-8"))
        expect(page.locator("#import-read b").last).to_have_text(read)
