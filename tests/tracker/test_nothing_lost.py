"""One phone, on which storage fails, things are deleted, backups come back and forms are left half filled in."""

import json
from copy import deepcopy
from pathlib import Path

import pytest
from playwright.sync_api import expect

from escarmouche import Fight
from tests.support.library import (
    PHONE,
    click,
    exported,
    fail,
    fight_names,
    import_backup,
    open_library,
    press,
    sheet_names,
)
from tests.support.page import assert_accessible
from tests.support.tracker import idle, join, new_fight, tap

BACKUP = json.loads((Path(__file__).parents[1] / "frozen/backup-records-1.json").read_bytes())
NAME, SKILL = '[name="sheet.name"]', '[name="sheet.skill"]'
DAY_MS = 24 * 3600 * 1000
JANUARY = BACKUP["records"]["fights"][0]["updated"]


@pytest.fixture(scope="module")
def phone(new_module_page, app_url):
    return open_library(new_module_page(viewport=PHONE), app_url)


@pytest.fixture
def page(phone):
    """The list of fights, with working storage. Each test brings its own fights, sheets and options."""
    fail(phone, {})
    phone.evaluate("localStorage.removeItem('escarmouche.options.nephilim')")
    phone.evaluate("location.hash = 'view=combat&screen=list'")
    phone.wait_for_selector(".roster")
    return phone


def sheet(name, **changes):
    return BACKUP["roster"][0] | {"sheet": {"name": name, "kind": "human", "skill": 4} | changes}


def backup(fights=(), sheets=()):
    return {
        "format": BACKUP["format"],
        "version": 1,
        "fights": [Fight(name=name).save() for name in fights],
        "roster": list(sheets),
        "records": {"fights": [{"id": name, "updated": JANUARY} for name in fights]},
    }


def member(page, name):
    return page.locator(".members .open", has_text=name)


def test_a_backup_brings_back_dates_options_and_identities(page):
    import_backup(page, BACKUP, "1 combat, 1 fiche")
    expect(page.locator(".fights .open").first).to_contain_text("janv. 2026")
    _, again = exported(page)
    assert (again["options"], again["records"]["roster"]) == (BACKUP["options"], BACKUP["records"]["roster"])
    assert again["records"]["fights"][0]["updated"] == JANUARY

    changed = deepcopy(BACKUP) | {"options": {"nephilim": {"simplified": True}}}
    changed["roster"][0]["sheet"] |= {"name": "Basile", "skill": 9}
    import_backup(page, changed, "0 combat, 0 fiche")
    expect(page.locator('[data-keep="theirs"]')).to_contain_text("Basile")
    expect(sheet_names(page)).to_have_text(["Cœur d’Éon"])
    assert_accessible(page)
    for choice, names in (("both", ["Basile (fichier)", "Cœur d’Éon"]), ("ours", ["Cœur d’Éon"])):
        click(page, f'[data-keep="{choice}"]')
        expect(page.locator(".clashes")).to_have_count(0)
        expect(sheet_names(page)).to_have_text(names)
        click(page, "#roster-undo")
    click(page, '[data-keep="theirs"]')
    expect(sheet_names(page)).to_have_text(["Basile"])
    assert exported(page)[1]["options"] == BACKUP["options"]

    page.click("#import-sheets")
    page.fill("#pasted", "Nom;Menace\nBasile;3")
    page.click("#accept-import")
    click(page, '.roster [data-keep="ours"]')
    expect(page.locator(".roster .told")).to_contain_text("Version d’ici")
    expect(sheet_names(page)).to_have_text(["Basile"])


def test_a_closed_connection_is_reopened_and_an_incomplete_export_says_so(page):
    import_backup(page, backup(["Quai"], [sheet("Docker")]), "1 combat, 1 fiche")
    page.evaluate("faults.close()")
    name, whole = exported(page)
    assert "incomplet" not in name
    assert Fight(name="Quai").save() in whole["fights"]
    page.evaluate("faults.close()")
    press(page, "Dupliquer Docker")
    expect(page.locator(".roster .told")).to_contain_text("Fiche enregistrée")
    expect(page.get_by_role("alert")).to_have_count(0)

    for method, lacking in (("getAll entries", "Quai"), ("getAll roster", "les fiches"), ("open", "les combats")):
        fail(page, {method: "UnknownError"})
        page.evaluate("faults.close()")
        assert "incomplet" in exported(page)[0]
        expect(page.locator(".backup [role=alert]")).to_contain_text(lacking)
        expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    press(page, "Supprimer Quai")
    expect(page.locator(".fights li [role=alert]")).to_contain_text("ne répond plus")
    import_backup(page, backup(["Quai"]), "interrompu")
    expect(page.locator(".unread")).to_have_count(2)
    assert_accessible(page)
    fail(page, {})
    click(page, ".unread button")
    expect(fight_names(page).filter(has_text="Quai")).to_have_count(1)


def test_every_deletion_can_be_undone(page):
    import_backup(page, backup(["Un", "Deux"], [sheet("Trois"), sheet("Quatre")]), "2 combats, 2 fiches")
    before = exported(page)[1]
    for name in ("Un", "Deux", "Trois", "Quatre"):
        press(page, f"Supprimer {name}")
    expect(page.locator(".deleted")).to_have_count(4)
    assert len(exported(page)[1]["fights"]) == len(before["fights"]) - 2
    assert_accessible(page)
    new_fight(page)
    click(page, "#fights")
    for name in ("Un", "Trois", "Quatre", "Deux"):
        press(page, f"Rétablir {name}")
    expect(page.locator(".deleted")).to_have_count(0)
    after = exported(page)[1]
    assert after["roster"] == before["roster"]
    assert all(record in after["records"]["fights"] for record in before["records"]["fights"])
    assert all(fight in after["fights"] for fight in before["fights"])


def test_typing_outlives_a_preset_another_sheet_and_back(page):
    import_backup(page, backup(sheets=[sheet("Aude")]), "1 fiche")
    page.click("#new-sheet")
    page.fill(NAME, "Zoé")
    page.fill(SKILL, "11")
    page.select_option("#sheet-preset", "hydrim")
    expect(page.locator(".typing-kept")).to_contain_text("Vécu")
    click(page, ".typing-kept button")
    expect(page.locator(SKILL)).not_to_have_value("11")
    page.fill(SKILL, "11")
    click(page, member(page, "Aude"))
    expect(page.locator(NAME)).to_have_value("Aude")
    page.fill(SKILL, "6")
    page.go_back()
    expect(page.locator(".unfinished")).to_have_count(2)
    for name, skill in (("Zoé", "11"), ("Aude", "6")):
        click(page, member(page, name))
        expect(page.locator(NAME)).to_have_value(name)
        expect(page.locator(SKILL)).to_have_value(skill)
        click(page, "#save-sheet")
        expect(page.locator(".roster .told")).to_contain_text(name)

    new_fight(page)
    page.fill(NAME, "Yves")
    page.fill('#aside [name="count"]', "2")
    page.select_option("#join-preset", "initie")
    tap(page, "#join")
    tap(page, '#aside [type="submit"]')
    page.select_option("#join-preset", "figurant")
    expect(page.locator(".camps .name")).to_have_text(["Yves 1", "Yves 2"])
    expect(page.locator(NAME)).not_to_have_value("Yves")


def test_an_older_fight_leaves_a_raised_skill_alone(page):
    import_backup(page, backup(sheets=[sheet("Gaspard")]), "1 fiche")
    new_fight(page, "Ancien")
    page.select_option("#join-preset", label="Gaspard")
    tap(page, '#aside [type="submit"]')
    tap(page, ".camps .name")
    tap(page, '[data-action="edit"]')
    page.click("#aside summary:has-text('Fiche')")
    page.locator('#aside [name^="sheet.health.physical.boxes"]').first.check()
    tap(page, '#aside [type="submit"]')
    page.click("#fights")
    click(page, member(page, "Gaspard"))
    page.fill(SKILL, "8")
    page.click("#save-sheet")
    tap(page, '.fights .open:has-text("Ancien")')
    tap(page, ".camps .name")
    page.click(".keep summary")
    tap(page, "#update-sheet")
    page.click("#fights")
    [saved] = [each["sheet"] for each in exported(page)[1]["roster"] if each["sheet"]["name"] == "Gaspard"]
    assert (saved["skill"], saved["health"]["physical"]["boxes"]) == (8, [1])


def test_a_refused_die_and_a_failing_write_are_told_where_they_happen(page):
    new_fight(page, "Loin")
    join(page, "figurant", "PJ", 5, played=True)
    join(page, "figurant", "Adversaires", 5, played=True)
    tap(page, "#start")
    tap(page, "#go")
    page.locator(".question").evaluate("(form) => form.scrollIntoView()")
    page.fill(".question input", "101")
    page.keyboard.press("Enter")
    alert = page.locator(".question .dice [role=alert]")
    expect(alert).to_be_in_viewport(ratio=1)
    assert alert.inner_text().startswith("101 est hors limites")
    assert_accessible(page)
    page.fill(".question input", "99")
    tap(page, "#finish")
    expect(page.get_by_role("alert")).to_have_count(0)

    for error, cause, fighter in (("QuotaExceededError", "plein", "f10"), ("UnknownError", "ne répond plus", "f9")):
        tap(page, f'[data-fighter="{fighter}"] .name')
        tap(page, '[data-action="modifier"]')
        fail(page, {"put": error})
        tap(page, '#aside [type="submit"]')
        notice = page.locator(f'[data-fighter="{fighter}"] #storage-notice')
        expect(notice).to_contain_text(cause)
        expect(notice).to_be_in_viewport(ratio=1)
        assert page.evaluate("scrollY") > PHONE["height"] / 2
    fail(page, {})
    click(page, "#write-again")
    idle(page)
    expect(page.locator("#storage-notice")).to_have_count(0)
    page.click("#fights")
    [saved] = [each for each in exported(page)[1]["fights"] if each["base"]["scene"]["name"] == "Loin"]
    assert [entry["action"] for entry in Fight.load(saved).log()][-2:] == ["modifier", "modifier"]


def test_a_backup_is_suggested_when_the_last_is_old_and_lacks_something(page):
    def after(days):
        page.evaluate("(ms) => { window.now ??= Date.now; Date.now = () => now() + ms }", days * DAY_MS)
        click(page, '[data-view="combat"]')
        return page.locator("#backup-reminder")

    import_backup(page, backup(sheets=[sheet("Hector")]), "1 fiche")
    exported(page)
    expect(after(30)).to_have_count(0)
    after(1)
    press(page, "Dupliquer Hector")
    expect(member(page, "Hector")).to_have_count(2)
    expect(after(5)).to_have_count(0)
    expect(after(7)).to_contain_text("dernière sauvegarde date du")
    exported(page, "#export-now")
    expect(page.locator("#backup-reminder")).to_have_count(0)
    page.evaluate("localStorage.removeItem('escarmouche.backup.last')")
    expect(after(7)).to_contain_text("pas encore de sauvegarde")
    press(page, "Plus tard")
    expect(after(0)).to_have_count(0)
