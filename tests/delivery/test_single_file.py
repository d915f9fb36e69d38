"""dist/escarmouche.html, from file:// with no network."""

import shutil

from playwright.sync_api import expect

from builder import settings
from escarmouche.games import NAMES
from tests.support import form
from tests.support.page import call, open_ready


def test_the_page_offers_it_and_it_weighs_at_most_10_mb(page, app_url, dist):
    page.goto(app_url)
    with page.expect_download() as download:
        page.locator("footer").get_by_role("link", name="un seul fichier").click()
    assert download.value.suggested_filename == "escarmouche.html"
    assert download.value.path().read_bytes() == (dist / "escarmouche.html").read_bytes()
    assert download.value.path().stat().st_size <= 10_000_000


def test_it_works_alone_in_every_game_and_shares_links_to_the_public_address(new_page, dist, tmp_path, app_url):
    file = tmp_path / "Cœur d’Éon (1).html"
    shutil.copy(dist / "escarmouche.html", file)
    page, asked = new_page(offline=True, permissions=["clipboard-read", "clipboard-write"]), []
    page.context.on("request", lambda request: asked.append(request.url))
    open_ready(page, file.as_uri())
    form.expect_alive(page)
    for game in NAMES:
        assert "hit" in call(page, "odds", call(page, "catalogue", {"system": game})["example"])
    for view in reversed(page.locator("nav [data-view]").all()):
        view.click()
        expect(page.get_by_text("Chargement…", exact=True)).to_have_count(0)
        expect(page.get_by_role("alert")).to_have_count(0)
    assert len([url for url in asked if not url.startswith(("data:", "blob:"))]) == 1

    page.click("#copy-link")
    expect(page.locator("#copy-link")).to_contain_text("Copié")
    address, _, fragment = page.evaluate("navigator.clipboard.readText()").partition("#")
    assert address == settings.load().public_url
    form.expect_edit_answered(open_ready(new_page(), f"{app_url}#{fragment}"))

    with page.expect_popup() as credits:
        page.get_by_role("link", name="Crédits et licences").click()
    expect(credits.value.locator("main")).to_contain_text("Mozilla Public License")


def test_a_half_downloaded_file_says_so(page, dist, tmp_path):
    file = tmp_path / "escarmouche.html"
    file.write_bytes((dist / "escarmouche.html").read_bytes()[:3_000_000])
    page.goto(file.as_uri())
    expect(page.get_by_role("alert")).to_contain_text("téléchargez-le de nouveau")
