"""Nothing is lost: two tabs, storage that is full or blocked, a dead worker, and data that cannot be read."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from escarmouche import Fight
from tests.support.page import open_ready, wait_ready
from tests.support.tracker import idle, join, open_new_fight, play_turn, reload, screen, tap

FROZEN = Path(__file__).parents[1] / "frozen/browser-storage-1.json"

FILL_STORAGE = """() => {
  const put = IDBObjectStore.prototype.put;
  window.freeStorage = () => { IDBObjectStore.prototype.put = put };
  IDBObjectStore.prototype.put = function (...given) {
    if (this.name === "entries") throw new DOMException("Full", "QuotaExceededError");
    return put.apply(this, given);
  };
}"""
BLOCK_STORAGE = """for (const name of ["indexedDB", "localStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("Blocked", "SecurityError") } });
}"""
WRITE = """({fights, entries}) => new Promise((resolve) => {
  indexedDB.open("escarmouche").onsuccess = ({target}) => {
    const transaction = target.result.transaction(["fights", "entries"], "readwrite");
    for (const record of fights) transaction.objectStore("fights").put(record);
    for (const [key, entry] of entries) transaction.objectStore("entries").put(entry, key);
    transaction.oncomplete = resolve;
  };
})"""


def started(page, url):
    open_new_fight(page, url)
    join(page, "figurant", "PJ", 2)
    join(page, "figurant", "Adversaires", 2)
    tap(page, "#start")
    return page


def downloaded(page, button):
    with page.expect_download() as download:
        button.click()
    return json.loads(Path(download.value.path()).read_text("utf-8"))


@pytest.mark.parametrize("hears", [True, False])
def test_two_tabs_never_overwrite_each_other(page, wiki_url, hears):
    if not hears:
        page.context.add_init_script("delete window.BroadcastChannel")
    started(page, wiki_url)
    other = open_ready(page.context.new_page(), f"{wiki_url}#view=combat")
    idle(other)
    play_turn(page)
    if hears:
        expect(other.locator(".notice")).to_contain_text("autre onglet")
        idle(other)
        assert screen(other) == screen(page)
        return
    tap(other, '.turn [data-action="pass"]')
    expect(other.locator(".notice")).to_contain_text("Les deux versions")
    other.click("#fights")
    expect(other.locator(".fights li")).to_have_count(2)
    tap(other, ".fights li:last-child .open")
    assert screen(other) == screen(page)


def test_full_storage_and_a_dead_worker_in_mid_fight(page, wiki_url):
    started(page, wiki_url).evaluate(FILL_STORAGE)
    play_turn(page)
    expect(page.locator("#storage-notice")).to_contain_text("plein")
    page.workers[0].evaluate("setTimeout(() => { throw new Error('killed') })")
    page.wait_for_selector("html[data-engine=loading]", state="attached")
    wait_ready(page)
    play_turn(page)
    exported = downloaded(page, page.get_by_role("button", name="Exporter ce combat"))
    assert [entry["action"] for entry in Fight.load(exported).log()] == ["join", "join", "start", "attack", "attack"]

    page.evaluate("freeStorage()")
    play_turn(page)
    expect(page.locator("#storage-notice")).to_have_count(0)
    before = screen(page)
    reload(page)
    assert screen(page) == before


def test_blocked_storage_works_and_says_so(page, wiki_url):
    page.add_init_script(BLOCK_STORAGE)
    play_turn(started(page, wiki_url))
    expect(page.locator("#storage-notice")).to_contain_text("bloqué")
    before = screen(page)
    page.click("#fights")
    tap(page, ".fights .open")
    assert screen(page) == before


def test_the_first_stored_data_opens_and_unreadable_data_is_kept(page, wiki_url):
    frozen = json.loads(FROZEN.read_text("utf-8"))
    open_ready(page, f"{wiki_url}#view=combat").wait_for_selector("#new-fight")
    [record], [(_, head), *entries] = frozen["fights"], frozen["entries"]
    page.evaluate(WRITE, frozen)
    for name, change in (("newer", {"version": 99}), ("damaged", {"base": {"scene": 3}})):
        copied = [[[name, -1], head | change], *([[name, key[1]], entry] for key, entry in entries)]
        page.evaluate(WRITE, {"fights": [record | {"id": name, "name": name}], "entries": copied})
    page.evaluate("(kept) => Object.assign(localStorage, kept)", frozen["localStorage"])
    reload(page)
    expect(page.locator("#last")).to_contain_text("Pyrim à l’épée → Garde 1")
    expect(page.locator(".name")).to_have_count(3)

    page.click("#fights")
    for name, cause, key, value in (
        ("newer", "plus récente", "version", 99),
        ("damaged", "abîmé", "base", {"scene": 3}),
    ):
        page.click(f'.fights .open:has-text("{name}")')
        expect(page.get_by_role("alert")).to_contain_text(cause)
        kept = downloaded(page, page.get_by_role("button", name=f"Télécharger {name}"))
        assert (kept[key], len(kept["entries"])) == (value, len(entries))
    page.click('[data-view="round"]')
    expect(page.locator('[name="attacker.skill"]')).to_have_value("9")
