"""The packs that a wiki's administrator lists, and the links that its template writes."""

import pytest
from playwright.sync_api import expect

from builder.files import write_tree
from builder.paths import PACK_LIST, ROOT, WIKI_PAGE
from builder.server import Reply
from tests.support import form, mediawiki
from tests.support.hosting import documented, missing
from tests.support.page import field, open_ready, wait_ready

PACK = (ROOT / "examples/pack.wiki").read_text("utf-8")


def test_a_build_leaves_the_list_alone(dist, tmp_path):
    assert not (dist / "site" / PACK_LIST).exists()
    (tmp_path / PACK_LIST).write_text("/armes")
    write_tree(tmp_path, {}, spared=PACK_LIST)
    assert (tmp_path / PACK_LIST).read_text() == "/armes"


def test_the_last_good_copy_stays_whatever_becomes_of_the_page(new_page, host):
    for name in ("armes.txt", "ailleurs.txt"):
        (host.root / name).write_text(PACK.replace("|| 200 m", "|| loin"), "utf-8")
    (host.tools / PACK_LIST).write_text(f"# Packs\n/armes.txt | Maison\n{host.other_origin}/ailleurs.txt\n", "utf-8")
    page = open_ready(new_page(service_workers="allow"), f"{host.wiki_url}#nom=Goule&menace=5&arme=Katana")
    expect(page.locator(".defender header")).to_contain_text("Katana")
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")
    page.click("[data-view=rules]")
    card = page.locator('.pack[aria-label="Maison"]')
    expect(card.locator(".unread")).to_contain_text("Uzi")

    for fault, cause in (
        (missing, "404"),
        (lambda reply: Reply(200, b"lol"), "Aucune ligne"),
        (lambda reply: Reply(200, reply.body * 1000), "trop longue"),
        (lambda reply: Reply(302, headers={"Location": f"{host.other_origin}/ailleurs.txt"}), "pas sur ce site"),
    ):
        host.faults["/armes.txt"] = fault
        page.reload()
        expect(card.locator(".notice")).to_contain_text(cause)
        expect(card).to_contain_text("Katana")
    assert not host.asked_for("/ailleurs.txt")

    host.hold("/armes.txt")
    form.expect_alive(open_ready(page, host.app_url))
    host.stop()
    open_ready(page, host.wiki_url)
    expect(field(page, "attacker.weapon")).to_contain_text("Katana")


@pytest.mark.all_browsers
def test_in_mediawiki_an_editors_row_reaches_a_reader_and_a_bestiary_link_opens(page, dist, tmp_path):
    with mediawiki.running(dist / "site", tmp_path) as articles:
        (tmp_path / "www/tools" / PACK_LIST).write_text(documented("text"), "utf-8")
        mediawiki.edit(tmp_path, "Pack du combat", PACK)

        def weapons():
            page.goto(articles["same-origin"])
            element = page.query_selector("iframe")
            element.evaluate("(frame) => frame.scrollIntoView()")
            wait_ready(element.content_frame())
            return element.content_frame(), field(element.content_frame(), "attacker.weapon")

        expect(weapons()[1]).to_contain_text("Katana")
        mediawiki.edit(tmp_path, "Pack du combat", PACK.replace("|}", "|-\n| [[Hallebarde]] || 5 || 0\n|}", 1))
        frame, menu = weapons()
        frame.evaluate(form.UNFOLD)
        menu.select_option(label="Hallebarde (5)")
        expect(frame.locator("#turns")).to_contain_text("Pack du combat")

        mediawiki.edit(
            tmp_path, "Modèle:Lien Escarmouche", (ROOT / "examples/lien-escarmouche.wiki").read_text("utf-8")
        )
        mediawiki.edit(
            tmp_path, "Daïmon d'or & d'argent", "{{Lien Escarmouche|type_pnj=Daïmon|menace=7|arme=Hallebarde}}"
        )
        page.goto(articles["same-origin"].replace("Same-origin", "Daïmon_d'or_%26_d'argent"))
        page.get_by_role("link", name="Affronter dans Escarmouche").click()
        expect(page.locator(".side h2")).to_have_text(["Éon", "Daïmon d'or & d'argent"])
        assert WIKI_PAGE in page.url
        expect(field(page, "defender.kind")).to_have_value("magical_creature")
        expect(field(page, "defender.skill")).to_have_value("7")
        expect(page.locator(".defender header")).to_contain_text("Hallebarde")
