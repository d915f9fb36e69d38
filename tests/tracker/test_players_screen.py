"""The players' screen follows the fight with no network, and through a reload of either window."""

import pytest
from playwright.sync_api import expect

from tests.support.page import open_ready, wait_ready
from tests.support.tracker import join, new_fight, reload, tap


@pytest.mark.parametrize("delivery", ["site", "single file"])
def test_it_follows_the_fight_offline_and_after_reloads(new_page, wiki_url, dist, delivery):
    if delivery == "site":
        page = open_ready(new_page(service_workers="allow"), f"{wiki_url}#view=combat")
        expect(page.locator("html")).to_have_attribute("data-offline", "ready")
        page.context.set_offline(True)
    else:
        page = open_ready(new_page(offline=True), (dist / "escarmouche.html").as_uri() + "#view=combat")
    new_fight(page)
    join(page, "hydrim", "PJ", name="Ondine", played=True)
    join(page, "figurant", "Adversaires", name="Rat")
    tap(page, "#start")
    page.click("#players")
    with page.context.expect_page() as opened:
        tap(page, "#open-players")
    screen = opened.value
    wait_ready(screen)
    expect(screen.locator("h1")).to_contain_text("▶ Ondine")

    reload(page)
    tap(page, '.turn [data-action="pass"]')
    expect(screen.locator("h1")).to_contain_text("▶ Rat")
    screen.reload()
    wait_ready(screen)
    expect(screen.locator("#players-last")).to_have_text("Ondine finit son tour.")
    tap(page, "#undo")
    expect(screen.locator("h1")).to_contain_text("▶ Ondine")
