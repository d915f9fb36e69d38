"""Workbooks and wiki tables give the fighters of their clean CSV."""

import json
from base64 import b64encode
from datetime import date

import pytest
from playwright.sync_api import expect

from escarmouche import InputError, import_roster
from escarmouche.bridge import handle
from tests.support.documents import CLEAN, HOSTILE, book, every_kind, saved
from tests.support.hosting import Host
from tests.support.page import open_ready, reply

FILES = every_kind()


def refusals(made):
    with pytest.raises(InputError) as refusal:
        import_roster(saved(made), "nephilim", "en")
    return [problem["message"] for problem in refusal.value.to_json()["problems"]]


@pytest.mark.parametrize("name", FILES)
def test_the_same_fighters_as_the_clean_csv(name):
    assert import_roster(FILES[name])["fighters"] == import_roster(CLEAN)["fighters"]


def test_remarks_say_which_sheet():
    assert [each["message"] for each in import_roster(FILES["roster.ods"], lang="en")["unread"]] == [
        "Sheet “Amis”, row 1, “Séance 3”: above the header, not read.",
        "Sheet “Notes”: no “Name” column, so nothing is read there.",
        "Sheet “Secret”: hidden, so not read.",
    ]


def test_a_date_is_refused_with_its_sheet_row_and_column():
    [message] = refusals(book(A=[["Nom", "Vécu"], ["X", 3]], B=[["Nom", "Vécu"], ["Y", date(2026, 7, 4)]]))
    assert message.startswith("Sheet “B”, row 2, “Vécu”: the spreadsheet turned this cell into a date")


def test_a_sheet_of_other_things_is_set_aside():
    roster = import_roster(saved(book(A=[["Nom", "Vécu"], ["X", 3]], Lieux=[["Nom", "Pays"], ["Paris", "France"]])))
    assert len(roster["fighters"]) == 1
    assert "Lieux" in roster["unread"][0]["message"]


def test_a_header_on_two_rows():
    made = book(A=[["Nom", "Vécu", "Armure"], [None, None, "Physique", "Magique"], ["X", 4, 2, 1]])
    for cells in ("A1:A2", "B1:B2", "C1:D1"):
        made["A"].merge_cells(cells)
    roster = import_roster(saved(made), "nephilim")
    assert (roster["fighters"][0]["sheet"]["armour"], roster["unread"]) == ({"physical": 2, "magical": 1}, [])


def test_a_name_merged_over_two_rows_is_not_two_fighters():
    made = book(A=[["Nom", "Vécu", "Arme"], ["X", 4, "Arc"], [None, 4, "Dague"]])
    made["A"].merge_cells("A2:A3")
    assert "merged over several rows" in refusals(made)[0]


def test_a_rare_encoding_is_said():
    assert "Macintosh" in import_roster(CLEAN.encode("mac_roman"))["unread"][0]["message"]


def choose(page, name):
    page.click("#import-sheets")
    page.set_input_files("#sheet-files", {"name": name, "mimeType": "application/octet-stream", "buffer": FILES[name]})
    expect(page.locator("#import-read b")).to_have_text(["Éloïse", "Garde", "Prêtre"])
    expect(page.locator("#import-read li").nth(1)).to_contain_text("Alliés")
    expect(page.locator("#accept-import")).to_be_enabled()
    page.click("#import-sheets")


def test_the_site_fetches_a_library_when_its_kind_of_file_arrives(page, app_url):
    asked = []
    page.context.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    open_ready(page, f"{app_url}#view=combat")
    for name, pack in zip(FILES, ("encodings", "xlsx", None, "wikitext", None), strict=True):
        assert not (pack and any(file.startswith(pack) for file in asked))
        choose(page, name)
        assert not pack or any(file.startswith(pack) for file in asked)


def test_the_page_with_its_fewer_models_guesses_encodings_as_python_does(page, app_url):
    open_ready(page, app_url)
    names = [
        "Éloïse",
        "Fléau",
        "Sœur Hélène",
        "Bête",
        "FÉE",
        "Rôdeur à cornes",
        "龍 ★",
        "\x1b$B0!\x1b(B",
        "~{0!~} +AOk-",
    ]
    tables = [f"Nom;Vécu\n{name};3\n" for name in names] + [
        '<table><meta charset="iso-8859-2"><tr><th>Nom<th>Vécu<tr><td>Zoé<td>3</table>'
    ]
    for encoding in ("utf-8", "utf-16", "utf-16-be", "cp1252", "mac_roman", "cp850"):
        for data in (table.encode(encoding, "ignore") for table in tables):
            payload = {"base64": b64encode(data).decode(), "system": "nephilim"}
            here = json.loads(handle(json.dumps({"call": "roster.preview", "payload": payload})))
            there = page.evaluate("p => escarmouche.call('roster.preview', p).catch(e => e.code)", payload)
            assert there == (here["ok"] if "ok" in here else here["error"]["code"])


def test_offline(new_page, dist, tmp_path):
    host = Host(dist / "site", tmp_path / "www")
    try:
        page = open_ready(new_page(service_workers="allow"), f"{host.app_url}#view=combat")
        expect(page.locator("#status")).to_contain_text("Prêt pour une utilisation hors ligne")
    finally:
        host.stop()
    page.reload()
    for name in reversed(FILES):
        choose(page, name)


def test_in_the_single_file(new_page, dist):
    page = open_ready(new_page(offline=True), f"{(dist / 'escarmouche.html').as_uri()}#view=combat")
    for name in sorted(FILES, key=lambda name: name[-1], reverse=True):
        choose(page, name)
    for name in ("templates", "matched braces", "nested tags", "nested cells", "deep xml"):
        payload = {"base64": b64encode(HOSTILE[name][0]()).decode()}
        assert reply(page, "roster.preview", payload)["error"]["code"] == "too_large"
    deepest = "{|\n! Nom !! Vécu\n|-\n| A || 3\n|}" + "{{a|" * 15 + "}}" * 15 + "<b>" * 55 + "</b>" * 55
    assert len(reply(page, "roster.preview", {"text": deepest})["ok"]["fighters"]) == 1
