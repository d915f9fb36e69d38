"""Offline at its URL, installation, and new deployments."""

import gzip
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from builder import hosted, runtime, scripts, settings, wheels
from builder.files import write, write_tree
from builder.page import Parts
from builder.paths import APP_PAGE
from escarmouche.games import NAMES
from tests.support import form
from tests.support.hosting import appending, missing
from tests.support.page import assert_accessible, call, open_ready, wait_ready

DELETE_CACHES = "caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))"
NEW_ARTICLE = "https://wiki.example/Combat"
CACHED = """async () => {
    const [name, ...others] = await caches.keys();
    return others.length ? null : (await (await caches.open(name)).keys()).map((request) => request.url);
}"""


@pytest.fixture(scope="module")
def next_release(dist):
    """The site after a change to the article's address and to the d20 pack."""
    built = runtime.build(wheels.source_wheel())
    packs = built.packs | {"d20": gzip.compress(gzip.decompress(built.packs["d20"]), mtime=1)}
    return hosted.site(Parts(settings.load(article_url=NEW_ARTICLE), replace(built, packs=packs), scripts.bundle()))


def visit(new_page, url):
    page = open_ready(new_page(service_workers="allow"), url)
    expect(page.locator("#status")).to_contain_text("Prêt pour une utilisation hors ligne")
    return page


def is_new(page):
    return NEW_ARTICLE in page.locator("#turns a").first.get_attribute("href")


def test_after_one_visit_both_pages_work_with_the_server_gone_in_every_game_and_language(new_page, host):
    page = visit(new_page, host.wiki_url)
    host.stop()
    # Even the tab of the first visit, which started without the service worker, now gets its packs.
    assert call(page, "catalogue", {"system": "d20"})["system"] == "d20"
    page.reload()
    form.expect_alive(page)

    open_ready(page, host.app_url.removesuffix("index.html") + "?lang=fr")
    for title in ("Lancer le round", "Roll the round"):
        for game in NAMES:
            page.select_option("select[name=system]", game)
            expect(page.locator(form.HIT).first).to_contain_text("%")
            expect(page.locator("#roll")).to_have_text(title)
        page.click("#language")
    for view in reversed(page.locator("nav [data-view]").all()):
        view.click()
        expect(page.get_by_text("Chargement…", exact=True)).to_have_count(0)
        expect(page.get_by_role("alert")).to_have_count(0)
    with page.expect_popup() as credits:
        page.get_by_role("link", name="Crédits et licences").click()
    expect(credits.value.locator("main")).to_contain_text("Mozilla Public License")


def test_deleted_caches_are_refilled_before_the_page_says_that_it_is_ready(new_page, host):
    page = visit(new_page, host.app_url)
    files = {url for url in page.evaluate(CACHED) if "/in-use/" not in url}
    page.evaluate(DELETE_CACHES)
    host.faults["*/guide-*"] = missing
    page.reload()
    expect(page.locator("#status")).to_contain_text("Pas encore utilisable hors ligne")
    host.faults.clear()
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator("#status")).to_contain_text("Prêt")
    assert files <= set(page.evaluate(CACHED))

    # Under a tab that stays open, too.
    page.evaluate(DELETE_CACHES)
    release = host.hold("*/guide-*")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("#status")).not_to_contain_text("Prêt")
    release()
    expect(page.locator("#status")).to_contain_text("Prêt")
    host.stop()
    form.expect_alive(open_ready(page, host.wiki_url))


def test_a_new_version_is_offered_when_the_deleted_one_is_gone_from_the_server(new_page, host, next_release):
    page = visit(new_page, host.app_url)
    page.evaluate(DELETE_CACHES)
    write_tree(host.tools, next_release)
    page.reload()
    with page.expect_event("load"):
        page.get_by_role("button", name="Mettre à jour").click()
    expect(page.locator("#status")).to_contain_text("Prêt")
    host.stop()
    assert is_new(open_ready(page, host.wiki_url))


def test_a_failed_installation_does_not_blame_https_and_is_tried_again(new_page, host):
    host.faults["*-sw.js"] = missing
    page = open_ready(new_page(service_workers="allow"), host.app_url)
    expect(page.locator("#status")).to_contain_text("un fichier n’a pas pu être téléchargé")
    host.faults = {"*/d20-*": missing}
    page.evaluate("delete document.documentElement.dataset.offline; dispatchEvent(new Event('online'))")
    expect(page.locator("html")).to_have_attribute("data-offline", "incomplete")
    host.faults.clear()
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator("#status")).to_contain_text("Prêt")


@pytest.mark.parametrize("habit", ["appends to HTML", "drops .html"])
def test_the_pages_and_the_guide_work_offline_from_a_host_that(new_page, host, habit):
    if habit == "drops .html":
        host.drops_html = True
    else:
        host.faults["*.html"] = appending("<p>Hébergé gratuitement</p>")
    page = visit(new_page, host.wiki_url)
    landed = page.url
    assert (landed == host.wiki_url) != host.drops_html
    guide = page.get_by_role("link", name="Guide du MJ").evaluate("(link) => link.href")
    page.goto(guide)
    expect(page).to_have_title("Escarmouche : guide")

    host.stop()
    for url in (guide, guide.removesuffix(".html")):
        page.goto(url)
        expect(page).to_have_title("Escarmouche : guide")
    for url in {landed, host.wiki_url, host.app_url}:
        page.goto(url)
        expect(page.locator("#status")).to_contain_text("Prêt")


@pytest.mark.parametrize("framed", [False, True], ids=["site", "frame"])
def test_a_failed_download_of_the_single_file_says_why_beside_its_link(new_page, host, framed):
    page = new_page(service_workers="allow", viewport={"width": 360, "height": 740})
    page.goto(host.article(host.wiki_url) if framed else host.app_url)
    scope = page.frames[-1]
    expect(scope.locator("html")).to_have_attribute("data-offline", "ready")
    link, alert = scope.get_by_role("link", name="Télécharger en un seul fichier"), scope.get_by_role("alert")
    # This host has no single file.
    link.click()
    expect(alert).to_contain_text("manque sur le serveur")
    host.stop()
    link.click()
    expect(alert).to_contain_text("la connexion est coupée")
    expect(alert).to_be_in_viewport(ratio=0.99)
    assert 0 < link.bounding_box()["y"] - alert.bounding_box()["y"] < 200
    scope.click("#language")
    expect(alert).to_contain_text("the connection is down")
    scope.evaluate("dispatchEvent(new Event('online'))")
    expect(alert).to_have_count(0)


def test_the_service_worker_leaves_the_neighbours_alone(new_page, host):
    write(host.tools / "neighbour.html", b"<p>Another tool</p>")
    page = visit(new_page, host.app_url)
    scopes = page.evaluate("navigator.serviceWorker.getRegistrations().then((all) => all.map(({scope}) => scope))")
    assert sorted(scopes) == [host.wiki_url, f"{host.origin}/tools/escarmouche/"]
    assert all(url.startswith(tuple(scopes)) for url in page.evaluate(CACHED))
    with page.expect_response("**/neighbour.html") as fetched:
        page.evaluate("fetch('../neighbour.html')")
    assert not fetched.value.from_service_worker
    page.goto(f"{host.origin}/tools/neighbour.html")
    assert page.evaluate("navigator.serviceWorker.controller") is None


def test_it_can_be_installed(page, host):
    page.goto(host.app_url)
    devtools = page.context.new_cdp_session(page)
    manifest = devtools.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"] == host.app_url
    errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert [error["errorId"] for error in errors if error["errorId"] != "in-incognito"] == []


def test_a_new_deployment_is_offered_not_forced_and_only_what_changed_is_downloaded(new_page, host, next_release):
    page = visit(new_page, host.app_url)
    old_tab = open_ready(page.context.new_page(), host.app_url)
    write_tree(host.tools, next_release)
    host.requests.clear()

    page.reload()
    expect(page.locator("#status")).to_contain_text("nouvelle version")
    form.expect_alive(page)
    assert not is_new(page)
    assert_accessible(page)

    with page.expect_event("load"):
        page.get_by_role("button", name="Mettre à jour").click()
    form.expect_edit_answered(page)
    assert is_new(page)
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")
    assert [path.rpartition("/")[2].partition("-")[0] for path in host.asked_for("*/assets/*")] == ["d20"]

    # The other tab was not reloaded, and still finds its own version's pack, which the server no longer has.
    host.stop()
    assert not is_new(old_tab)
    assert call(old_tab, "catalogue", {"system": "d20"})["system"] == "d20"
    old_tab.get_by_role("button", name="Plus tard").click()
    expect(old_tab.locator("#status")).not_to_contain_text("nouvelle version")
    open_ready(old_tab, host.wiki_url)
    assert is_new(old_tab)


@pytest.mark.parametrize("not_yet", ["/d20-", APP_PAGE])
def test_a_half_copied_deployment_is_not_taken(new_page, host, next_release, not_yet):
    page = visit(new_page, host.app_url)
    for name, content in next_release.items():
        if not_yet not in name:
            write(host.tools / name, content)
    outcome = page.evaluate("""async () => {
        const registration = await navigator.serviceWorker.getRegistration();
        const found = new Promise((resolve) => registration.addEventListener("updatefound", resolve));
        registration.update();
        await found;
        const worker = registration.installing;
        await new Promise((resolve) => worker.addEventListener("statechange", resolve));
        return worker.state;
    }""")
    assert outcome == "redundant"
    page.reload()
    wait_ready(page)
    assert not is_new(page)

    write_tree(host.tools, next_release)
    page.evaluate("setInterval(() => dispatchEvent(new Event('online')), 500)")
    expect(page.locator("#status")).to_contain_text("nouvelle version")
