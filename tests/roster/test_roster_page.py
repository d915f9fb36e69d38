"""The roster, the imports, the backup and the log's export, in the browser."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.support.page import assert_accessible, open_ready, wait_ready
from tests.support.tracker import idle, join, new_fight, play_turn, tap

SAMPLES, FROZEN = Path(__file__).parent / "samples", Path(__file__).parents[1] / "frozen"
BACKUP = json.loads((FROZEN / "backup-1.json").read_bytes())
HOSTILE = "=1+1 <b> {{x}} </nowiki>"
PHONE = {"width": 360, "height": 740}


def open_library(page, url):
    open_ready(page, f"{url}#view=combat").wait_for_selector(".roster")
    return page


def names(page):
    return page.locator(".members .open > b")


def press(page, label):
    page.get_by_role("button", name=label, exact=True).click()


def import_sheets(page, path):
    page.click("#import-sheets")
    page.set_input_files("#sheet-files", path)
    page.click("#accept-import")
    expect(page.locator(".roster .told")).to_contain_text("Importé")


def import_backup(page, document, outcome):
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": json.dumps(document).encode()}
    page.set_input_files("#backup-files", file)
    expect(page.locator(".backup + .told")).to_contain_text(outcome)


def downloaded(page, selector):
    with page.expect_download() as download:
        page.locator(selector).first.click()
    return Path(download.value.path()).read_text("utf-8")


def printed(page, selector):
    page.evaluate("() => { window.print = () => document.body.setAttribute('data-printed', '') }")
    page.click(selector)
    page.wait_for_selector("[data-printed]")
    page.emulate_media(media="print")
    text = page.inner_text("body")
    page.emulate_media(media="screen")
    return text


def test_a_sheet_is_made_edited_duplicated_deleted_printed_and_calculated(new_page, app_url):
    page = open_ready(new_page(viewport=PHONE), app_url)
    assert page.evaluate("indexedDB.databases()") == []
    page.click('[data-view="combat"]')
    page.click("#new-sheet")
    expect(page.locator('#sheet [name="sheet.name"]')).to_be_focused()
    page.fill('#sheet [name="sheet.name"]', HOSTILE)
    page.fill('#sheet [name="sheet.skill"]', "400")
    page.click("#save-sheet")
    expect(page.locator("#sheet .notice.error")).to_contain_text("hors limites")
    assert_accessible(page)
    page.fill('#sheet [name="sheet.skill"]', "7")
    page.keyboard.press("Enter")
    expect(names(page)).to_have_text([HOSTILE])

    page.click(".members .open")
    page.fill('#sheet [name="sheet.skill"]', "9")
    page.click("#save-sheet")
    press(page, f"Dupliquer {HOSTILE}")
    press(page, f"Supprimer {HOSTILE}")
    expect(names(page)).to_have_text([f"{HOSTILE} (copie)"])
    page.keyboard.press("Enter")
    expect(names(page)).to_have_count(2)
    assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    paper = printed(page, "#print-roster")
    assert paper.count(HOSTILE) == 2
    assert "Nouveau combat" not in paper

    page.click('[data-view="round"]')
    page.reload()
    wait_ready(page)
    page.check('[name="opened.defender"]')
    page.select_option('[name="preset.defender"]', label=HOSTILE)
    expect(page.locator('[name="defender.skill"]')).to_have_value("9")


def test_an_import_is_previewed_and_can_be_undone(page, app_url):
    open_library(page, app_url).click("#import-sheets")
    assert downloaded(page, "#template").startswith("\ufeffNom;Nature;")
    page.fill("#pasted", "Nom\tMenace\tArme\tNotes\nA\t3\tDague\tbavard\nB\t4\tFusil\t")
    expect(page.locator("#import-problems")).to_contain_text("Ligne 3")
    expect(page.locator("#import-unread")).to_contain_text("Notes")
    expect(page.locator("#import-read li")).to_have_count(1)
    expect(page.locator("#accept-import")).to_have_count(0)
    assert_accessible(page)
    page.set_input_files("#sheet-files", [SAMPLES / "saved/excel-macintosh.csv", SAMPLES / "figure.json"])
    expect(page.locator("#import-unread")).to_contain_text("Harnois")
    expect(names(page)).to_have_count(0)
    page.click("#accept-import")
    expect(names(page)).to_have_text(["Cœur d’Éon", "Cœur d’Éon", "Garde", "Maître d'armes"])
    page.click("#roster-undo")
    expect(names(page)).to_have_count(0)


def test_the_roster_joins_a_fight_and_keeps_its_wounds(page, app_url):
    import_sheets(open_library(page, app_url), SAMPLES / "opponents.csv")
    new_fight(page, HOSTILE)
    tap(page, "#join-party")
    page.select_option(
        "#join-preset", page.locator('#join-preset [value^="roster-"]', has_text="Garde").get_attribute("value")
    )
    tap(page, '#aside [type="submit"]')
    expect(page.locator(".camps .name")).to_have_text(["Cœur d’Éon", "Garde 1", "Garde 2", "Garde 3"])
    expect(page.locator(".camp > h3")).to_have_text(["PJ", "Sécurité"])

    tap(page, '[data-fighter="f1"] .name')
    tap(page, '[data-fighter="f1"] [data-action="edit"]')
    page.click("#aside summary:has-text('Fiche')")
    page.locator('#aside [name^="sheet.health.physical.boxes"]').first.check()
    tap(page, '#aside [type="submit"]')
    page.click(".keep summary")
    tap(page, "#update-sheet")
    assert_accessible(page)
    page.click("#fights")
    expect(page.locator(".members .tags")).to_have_text(["PJ · joué · blessé", "× 3 · Sécurité", "Templiers"])
    press(page, "Soigner Cœur d’Éon")
    expect(page.locator(".members .tags").first).to_have_text("PJ · joué")

    tap(page, ".fights:not(.members) .open")
    page.click("#log-export summary")
    assert downloaded(page, "#save-log").startswith(r"# \=1+1 \<b\> \{\{x\}\} \</nowiki\>")
    page.check('[name="log-format"][value="wikitext"]')
    assert "&#60;/nowiki&#62; ==\n" in downloaded(page, "#save-log")
    paper = printed(page, "#print-log")
    assert paper.startswith(HOSTILE)
    assert "Garde 1, Garde 2, Garde 3" in paper


def test_two_tabs_never_overwrite_a_sheet(page, app_url):
    import_sheets(open_library(page, app_url), SAMPLES / "figure.json")
    other = open_library(page.context.new_page(), app_url)
    for tab, name in ((page, "Premier"), (other, "Second")):
        tab.click(".members .open")
        tab.fill('#sheet [name="sheet.name"]', name)
    page.click("#save-sheet")
    expect(names(page)).to_have_text(["Premier"])
    other.click("#save-sheet")
    expect(other.locator(".roster .told")).to_contain_text("autre onglet")
    for tab in (page, other):
        expect(names(tab)).to_have_text(["Premier", "Second"])


def test_a_backup_only_adds_and_keeps_what_does_not_open(new_page, app_url):
    page = open_library(new_page(), app_url)
    import_backup(page, BACKUP, "1 combat, 1 fiche. Le calculateur")
    import_backup(page, BACKUP, "0 combat, 0 fiche. Déjà là")
    import_backup(page, BACKUP | {"version": 2}, "plus récente")
    import_backup(page, BACKUP["fights"][0] | {"cursor": 2}, "1 combat, 0 fiche")
    shut = {
        "fights": [BACKUP["fights"][0] | {"version": 2}, {"format": "escarmouche-fight", "entries": "lost"}],
        "roster": [BACKUP["roster"][0] | {"version": 2, "portrait": "…"}],
    }
    pins = {"nephilim": [BACKUP["calculator"]["nephilim"]]}
    import_backup(page, BACKUP | shut | {"pins": pins}, "gardé tel quel\u00a0: 3")
    assert json.loads(downloaded(page, '.members [title="Télécharger"]')) == shut["roster"][0]
    page.locator(".fights .open", has_text="illisible").first.click()
    expect(page.locator(".notice.error")).to_be_visible()

    everything = json.loads(downloaded(page, "#export-all"))
    assert [len(everything[key]) for key in ("fights", "roster")] == [4, 2]
    assert all(item in everything[key] for key, items in shut.items() for item in items)
    assert (everything["calculator"], everything["pins"]["nephilim"]) == (BACKUP["calculator"], pins["nephilim"])

    elsewhere = open_library(new_page(), app_url)
    import_backup(elsewhere, everything, "4 combats, 2 fiches")
    elsewhere.locator(".fights .open", has_text="round 1").click()
    expect(elsewhere.locator("#last")).to_contain_text("2 dommages physiques")
    idle(elsewhere)
    play_turn(elsewhere)
    elsewhere.click('[data-view="round"]')
    expect(elsewhere.locator('[name="attacker.skill"]')).to_have_value("9")


def test_with_storage_blocked_everything_still_exports(page, app_url):
    page.add_init_script("indexedDB.open = () => { throw new DOMException('blocked', 'SecurityError') }")
    import_sheets(open_library(page, app_url), SAMPLES / "opponents.csv")
    new_fight(page)
    join(page, page.locator("#join-preset").input_value(), "PJ")
    everything = json.loads(downloaded(page, "#storage-notice #rescue-all"))
    assert (len(everything["roster"]), len(everything["fights"][0]["entries"])) == (3, 1)
