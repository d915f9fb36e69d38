"""Packs and creatures' links, in the page."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from escarmouche import games
from escarmouche.calculator.links import write_link
from tests.support.page import assert_accessible, field, open_ready, wait_ready
from tests.support.tracker import idle, join, new_fight, reload, tap

FROZEN = Path(__file__).parents[1] / "frozen"
DAIMON = "#nom=Daïmon&menace=7&arme=Griffes"


def chosen(page, name):
    return field(page, name).locator("option:checked")


def stored(page, key):
    return page.evaluate("(key) => JSON.parse(localStorage.getItem(`escarmouche.${key}`))?.value", key)


def show_packs(page):
    page.click("[data-view=rules]")
    page.click("#packs > details > summary")


def import_pack(page):
    show_packs(page)
    page.set_input_files("#pack-files", FROZEN / "pack-1.json")
    expect(page.locator(".pack h2")).to_have_text("Maison")


def test_a_typed_weapon_is_kept_offered_edited_deleted_and_backed_up(new_page, app_url):
    page = open_ready(new_page(), app_url)
    field(page, "attacker.weapon").select_option("*")
    page.click("[data-keep=weapons]")
    expect(page.locator(".pack-told")).to_contain_text("Nom")
    field(page, "attacker.weapon.name").fill("<b>Fléau")
    field(page, "attacker.weapon.physical").fill("4")
    page.click("[data-keep=weapons]")
    expect(chosen(page, "attacker.weapon")).to_have_text("<b>Fléau (4)")
    field(page, "defender.weapon").select_option(label="<b>Fléau (4)")
    expect(page.locator(".defender header")).to_contain_text("<b>Fléau")

    page.reload()
    show_packs(page)
    page.get_by_label("Modifier <b>Fléau").click()
    field(page, "row.physical").fill("5")
    assert_accessible(page)
    page.click("#save-row")
    expect(page.locator(".pack-row")).to_contain_text("Dommages physiques 5")
    page.get_by_label("Supprimer <b>Fléau").click()
    expect(page.locator(".pack-row")).to_have_count(0)
    page.click("#pack-undo")
    expect(page.locator(".pack-row")).to_have_count(1)
    assert stored(page, "draft.nephilim")["defender"]["weapon"]["physical"] == 4

    page.click("[data-view=combat]")
    with page.expect_download() as download:
        page.click("#export-all")
    other = open_ready(new_page(), f"{app_url}#view=combat")
    other.set_input_files("#backup-files", [download.value.path(), FROZEN / "packs-backup-1.json"])
    expect(other.locator(".backup + .told")).to_contain_text("Mon pack")
    [kept] = stored(other, "packs.own.nephilim")
    assert (kept["pack"]["weapons"][0]["physical"], kept["pack"]["effects"][0]["name"]) == (5, "Peur")


def test_an_effect_is_made_in_the_search_or_in_a_fight_and_offered_again(page, app_url):
    open_ready(page, app_url)
    field(page, "attacker.effects").fill("Peur")
    page.click("[data-create=effects]")
    field(page, "row.amount").fill("-2")
    page.keyboard.press("Enter")
    expect(page.locator(".attacker .chips")).to_contain_text("tous les tests −2")
    field(page, "attacker.effects").fill("précognition")
    page.keyboard.press("Enter")
    page.get_by_label("Retirer Peur").click()
    expect(page.locator(".attacker .chips b")).to_have_text(["Précognition"])

    page.click("[data-view=combat]")
    new_fight(page)
    join(page, "garde", "PJ")
    tap(page, ".camps .face")
    tap(page, '[data-action="modifier"]')
    page.fill('#aside [name="name"]', "Ébloui")
    page.fill('#aside [name="attack"]', "-3")
    page.fill('#aside [name="rounds"]', "2")
    tap(page, '#aside [type="submit"]')
    tap(page, '[data-action="modifier"]')
    expect(page.locator("[data-effect]")).to_contain_text(["Ébloui attaque −3 · 2 rounds", "Peur"])
    tap(page, '[data-effect="Peur"]')
    expect(page.locator(".camps .face")).to_contain_text("Peur")


def test_corrections_reach_presets_and_fights_but_no_link(page, app_url):
    import_pack(open_ready(page, app_url))
    page.click("[data-view=round]")
    field(page, "preset.defender").select_option("initie")
    expect(chosen(page, "defender.weapon")).to_have_text("Dague · Maison (2)")
    field(page, "preset.attacker").select_option("pack-Rônin")
    expect(chosen(page, "attacker.weapon")).to_have_text("Katana (3)")

    sent = {
        "system": "nephilim",
        "attacker": {"name": "Goule", "skill": 6, "weapon": "dague"},
        "defender": {"skill": 4},
    }
    page.wait_for_function("() => history.state?.draft?.attacker.name === 'Rônin'")
    page.goto(f"{app_url}#s={write_link(sent)}")
    expect(page.locator("#attacker-title")).to_contain_text("Goule")
    page.reload()
    wait_ready(page)
    expect(field(page, "attacker.weapon")).to_contain_text("Dague · Maison")
    expect(chosen(page, "attacker.weapon")).to_have_text("Dague (1)")

    page.click("[data-view=combat]")
    new_fight(page)
    join(page, "initie", "PJ")
    expect(page.locator('#aside [name="sheet.weapons.0.weapon"] option:checked')).to_have_text("Dague · Maison (2)")
    join(page, "pack-Rônin", "Adversaires")
    expect(page.locator(".camps")).to_contain_text("Rônin")


def test_the_rules_are_found_by_ordinary_words_and_with_the_stored_packs(page, app_url):
    page.route("**/escarmouche-packs.txt", lambda route: route.abort())
    for key, entry in json.loads((FROZEN / "browser-packs-1.json").read_text("utf-8")).items():
        page.add_init_script(f"localStorage.setItem({json.dumps(key)}, {json.dumps(json.dumps(entry))})")
    open_ready(page, f"{app_url}#view=rules")
    for typed, line in {
        "AK-47": "Fusil d’assaut",
        "ak47": "Fusil d’assaut",
        "machettes": "Épée, hache",
        "crossbow": "Arbalète",
        "gilet pare-balles lourd": "Gilet lourd",
        "égalité": "Initiatives égales",
        "fléau": "Mon pack",
        "pique": "Armes du wiki",
    }.items():
        page.fill("#rules-search", typed)
        expect(page.locator(".rules tbody tr:visible").filter(has_text=line).first).to_be_visible()
    page.fill("#rules-search", "licorne")
    expect(page.locator(".rules tbody tr")).to_have_count(0)


def test_a_creatures_link_overwrites_nothing(page, app_url, wiki_url):
    open_ready(page, app_url)
    page.click(".attacker .sheet summary")
    field(page, "attacker.name").fill("Ondine")
    expect(page.locator(".attacker h2")).to_have_text("Ondine")
    before = stored(page, "draft.nephilim")

    open_ready(page, wiki_url + DAIMON)
    expect(page.locator(".side h2")).to_have_text(["Ondine", "Daïmon"])
    field(page, "defender.skill").fill("8")
    page.reload()
    expect(field(page, "defender.skill")).to_have_value("8")
    page.click("#visitor-keep")
    expect(page.locator("#visitor")).to_contain_text("Gardé")
    assert_accessible(page)
    page.click("#visitor-join")
    idle(page)
    expect(page.locator(".camps")).to_contain_text("Daïmon")
    page.click("[data-view=round]")
    page.click("#visitor-leave")
    expect(page.locator(".side h2")).to_have_text(["Ondine", "Gaspard"])
    assert stored(page, "draft.nephilim") == before

    page.goto(f"{wiki_url}#nom=X&menace=7&arme=Rien+de+connu")
    expect(page.locator(".notice.error")).to_contain_text("Rien de connu")
    expect(page.locator(".side h2")).to_have_text(["Ondine", "Gaspard"])


def test_a_correction_is_offered_in_a_menu_of_ratings(page, app_url, tmp_path):
    (tmp_path / "Maison.csv").write_text("Armure;Indice\nVeste blindée;3", "utf-8")
    show_packs(open_ready(page, f"{app_url}#game=shadowrun"))
    page.set_input_files("#pack-files", tmp_path / "Maison.csv")
    expect(page.locator(".pack h2")).to_have_text("Maison")
    page.click("[data-view=round]")
    option = field(page, "defender.armour").locator("optgroup[label=Maison] option")
    field(page, "defender.armour").select_option(option.get_attribute("value"))
    expect(chosen(page, "defender.armour")).to_have_text("Veste blindée (indice 3)")
    assert stored(page, "draft.shadowrun")["defender"]["armour"]["rating"] == 3


def test_a_link_keeps_its_history_entry_while_the_engine_reads_it(page, app_url):
    open_ready(page, app_url)
    sent = {"system": "nephilim", "attacker": {"name": "Goule", "skill": 6}, "defender": {"skill": 4}}
    with page.expect_event("load"):
        page.evaluate(
            """(link) => {
                const input = document.querySelector('[name="attacker.skill"]');
                history.pushState(null, "", `#s=${link}`);
                dispatchEvent(new HashChangeEvent("hashchange"));
                input.value = "9";
                input.dispatchEvent(new Event("input", { bubbles: true }));
                location.reload();
            }""",
            write_link(sent),
        )
    wait_ready(page)
    expect(page.locator("#attacker-title")).to_contain_text("Goule")


@pytest.mark.parametrize("system", games.NAMES)
def test_an_effect_of_some_turns_is_offered_again_with_an_end(page, app_url, system):
    new_fight(open_ready(page, f"{app_url}#view=combat&game={system}"))
    join(page, games.load(system).presets[0].id, "PJ")
    tap(page, ".camps .face")
    tap(page, '[data-action="modifier"]')
    for key, value in {"name": "Ébloui", "attack": "-3", "turns": "2"}.items():
        page.fill(f'#aside [name="{key}"]', value)
    tap(page, '#aside [type="submit"]')
    tap(page, '[data-action="modifier"]')
    expect(page.locator("[data-effect]")).to_contain_text("2 tours")
    tap(page, "[data-effect]")
    expect(page.locator(".camps .badge", has_text="2 tours")).to_have_count(2)


def test_a_tables_spell_is_known_through_a_spreadsheet_and_outlives_its_pack(new_page, app_url, tmp_path):
    table = "{|\n! Sort !! Science !! Cible !! Tous les tests !! Durée\n|-\n| [[Brume]] || Magie || Ennemi || −3 || 2 tours\n|}"
    (tmp_path / "Grimoire.txt").write_text(table, "utf-8")
    page = open_ready(new_page(viewport={"width": 360, "height": 740}), app_url)
    show_packs(page)
    page.set_input_files("#pack-files", tmp_path / "Grimoire.txt")
    expect(page.locator(".pack h2")).to_have_text("Grimoire")
    page.click("[data-view=combat]")
    page.click("#import-sheets")
    page.fill("#pasted", "Nom;Vécu;Feu;Magie;Sorts;Joué\nIsa;6;9;7;Vision, brume;oui")
    expect(page.locator("#import-read li")).to_have_count(1)
    page.click("#accept-import")
    expect(page.locator(".roster .told")).to_contain_text("Importé")
    new_fight(page)
    tap(page, "#join-party")
    join(page, "figurant", "Adversaires", name="Garde")
    tap(page, "#start")
    page.evaluate("localStorage.removeItem('escarmouche.packs.own.nephilim')")
    reload(page)

    def isas_turn():
        while "Isa" not in page.inner_text("#turn-title"):
            tap(page, '.turn [data-action="pass"]')

    isas_turn()
    tap(page, '[data-shortcut]:text("Brume")')
    tap(page, "#go")
    isas_turn()
    tap(page, "#go")
    page.fill(".question input", "41")
    page.keyboard.press("Enter")
    badge = page.locator('[data-fighter="f2"] .badge.bad')
    expect(badge).to_contain_text("Brume")
    for _ in range(5):
        tap(page, '.turn [data-action="pass"]')
    expect(badge).to_have_count(0)
    page.goto(app_url + DAIMON)
    expect(page.locator("#visitor")).to_contain_text("Humain")
    expect(page.locator(".defender h2")).to_have_text("Daïmon")
