"""A broken host or browser either works, or ends in a message with the cause and a retry that keeps the form."""

import pytest
from playwright.sync_api import expect

from builder.server import Reply
from tests.support import form
from tests.support.hosting import cut_off, missing, truncated, with_header
from tests.support.page import assert_accessible, call, open_ready, reply, wait_ready, wait_settled

SCENARIO = {"system": "nephilim", "attacker": {"skill": 6}, "defender": {"skill": 5}}
AS_TEXT = with_header("Content-Type", "text/plain")


def policy(text):
    return with_header("Content-Security-Policy", text)


def alert(page):
    return page.get_by_role("alert")


def retry(page):
    page.get_by_role("button", name="Réessayer").click()


FAULTS = {
    "interpreter missing": ("*/python-*", missing, "manque sur le serveur"),
    "interpreter truncated": ("*/python-*", truncated, "incomplet"),
    "library cut off": ("*/stdlib-*", cut_off, "incomplet"),
    "wheel replaced by an error page": ("*/engine-*", lambda _: Reply(200, b"<html>Sorry</html>"), "incomplet"),
    "loader truncated": ("*/pyodide-*", truncated, "incomplet"),
    "loader of the wrong type": ("*/pyodide-*", AS_TEXT, "type MIME « text/plain »"),
    "worker missing": ("*/worker-*", missing, "erreur 404"),
    "application missing": ("*/app-*.js", missing, "erreur 404"),
    "application of the wrong type": ("*/app-*.js", AS_TEXT, "type MIME « text/plain »"),
    "policy without WebAssembly": ("*", policy("default-src 'self'"), "'wasm-unsafe-eval'"),
    "policy without downloads": ("*/worker-*", policy("connect-src 'none'"), "connect-src 'self'"),
}


@pytest.mark.parametrize(("pattern", "fault", "cause"), FAULTS.values(), ids=FAULTS)
def test_a_fault_is_named_and_a_retry_keeps_the_form(page, host, pattern, fault, cause):
    host.faults[pattern] = fault
    page.goto(host.app_url)
    assert wait_settled(page) == "failed"
    expect(alert(page)).to_contain_text(cause)
    if "-src" not in cause and "eval" not in cause:
        expect(alert(page)).to_contain_text(host.asked_for(pattern)[0].rpartition("/")[2])
    form.edit(page)
    host.faults.clear()
    retry(page)
    form.expect_edit_answered(page)
    expect(alert(page)).to_have_count(0)


def test_a_policy_without_workers_is_named_and_the_retry_sees_its_correction(page, host):
    host.faults["*.html"] = policy("worker-src 'none'")
    page.goto(host.app_url)
    expect(alert(page)).to_contain_text("worker-src 'self'")
    form.edit(page)
    host.faults.clear()
    retry(page)
    form.expect_edit_answered(page)


def test_a_policy_without_scripts_still_ends_in_a_message(page, host):
    host.faults["*.html"] = policy("script-src 'none'")
    page.goto(host.app_url)
    expect(page.locator("#no-script")).to_be_visible()
    expect(page.locator("#no-script")).to_contain_text("CSP")


def test_a_truncated_page_says_so(new_page, host):
    host.faults["*.html"] = lambda whole: Reply(200, whole.body[:-500], whole.headers)
    page = new_page()
    page.goto(host.app_url)
    expect(alert(page)).to_contain_text("page est incomplète")
    assert ["TypeError" in error for error in new_page.errors] == [True]
    new_page.errors.clear()


def test_no_webassembly_is_named_in_both_languages(page, host):
    page.add_init_script("delete window.WebAssembly")
    page.goto(host.app_url)
    expect(alert(page)).to_contain_text("WebAssembly est absent")
    assert_accessible(page)
    page.click("#language")
    expect(alert(page)).to_contain_text("WebAssembly is missing")
    assert not host.asked_for("*.gz")


def test_a_download_that_never_ends_is_given_up(page, host):
    page.clock.install()
    release = host.hold("*/python-*")
    page.goto(host.app_url)
    while page.get_attribute("html", "data-engine") == "loading":
        page.clock.run_for(60_000)
    expect(alert(page)).to_contain_text("n’avance plus")
    release()
    retry(page)
    form.expect_alive(page)


def test_a_missing_pack_only_stops_its_game(page, host):
    host.faults["*/d20-*"] = missing
    open_ready(page, host.app_url)
    page.select_option("select[name=system]", "d20")
    expect(alert(page)).to_contain_text("erreur 404")
    assert call(page, "odds", SCENARIO)["hit"] != "0"
    host.faults.clear()
    retry(page)
    expect(page.locator(form.HIT)).to_be_visible()
    expect(alert(page)).to_have_count(0)


HARMLESS = {
    "archives of any type": ("*.gz", with_header("Content-Type", "text/html")),
    "archives declared as an encoding": ("*.gz", with_header("Content-Encoding", "gzip")),
    "the policy of the hosting page": ("*", policy("default-src 'self'; script-src 'self' 'wasm-unsafe-eval'")),
}


@pytest.mark.parametrize(("pattern", "fault"), HARMLESS.values(), ids=HARMLESS)
def test_it_works_even_offline_with(new_page, host, pattern, fault):
    host.faults[pattern] = fault
    page = new_page(service_workers="allow")
    complaints = []
    page.on("console", lambda message: "Security Policy" in message.text and complaints.append(message.text))
    open_ready(page, host.app_url)
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")
    host.stop()
    page.reload()
    form.expect_alive(page)
    assert not complaints


def test_plain_http_works_and_says_that_it_cannot_be_kept_offline(new_page, host):
    page = open_ready(new_page(service_workers="allow"), host.app_url.replace("127.0.0.1", "plain-http.test"))
    assert page.evaluate("isSecureContext") is False
    form.expect_alive(page)
    expect(page.locator("#status")).to_contain_text("hors ligne est indisponible")


def test_blocked_storage_works_and_says_that_nothing_is_saved(page, host):
    page.add_init_script("""
        const blocked = {get() { throw new DOMException("Site data is blocked.", "SecurityError"); }};
        for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) Object.defineProperty(window, name, blocked);
        Object.defineProperty(navigator, "serviceWorker", blocked);""")
    open_ready(page, host.app_url)
    form.expect_alive(page)
    expect(page.get_by_text("rien n’est enregistré")).to_be_visible()
    # From the page, so that the reload cannot overtake its last write to the history.
    page.wait_for_url("**#r=*")
    with page.expect_event("load"):
        page.evaluate("setTimeout(() => location.reload())")
    form.expect_edit_answered(page)


# Stands for a fatal error in Python, which a marked request would cause.
FRAGILE = b"""self.addEventListener("message", (event) => {
    if (typeof event.data !== "string" || !event.data.includes("fatal")) return;
    event.stopImmediatePropagation();
    throw new Error("out of memory");
});"""


def test_a_crashed_worker_is_replaced_and_the_request_is_not_sent_again(page, host):
    host.faults["*/worker-*"] = lambda script: Reply(200, FRAGILE + script.body, script.headers)
    open_ready(page, host.app_url)
    form.expect_alive(page)
    [first] = page.workers
    crashed, queued = page.evaluate(
        "(scenario) => Promise.all([escarmouche.call('odds', 'fatal').catch((e) => e.code), escarmouche.call('odds', scenario)])",
        SCENARIO,
    )
    assert crashed == "crashed"
    assert queued == call(page, "odds", SCENARIO)
    assert first not in page.workers
    form.expect_edit_answered(page)


def test_a_worker_that_keeps_crashing_waits_for_the_user(page, host):
    host.faults["*/worker-*"] = lambda script: Reply(200, FRAGILE + script.body, script.headers)
    open_ready(page, host.app_url)
    page.fill(form.SKILL, "fatal")
    expect(page.locator("html")).to_have_attribute("data-engine", "failed")
    expect(page.locator("#status")).to_contain_text("out of memory")
    form.edit(page)
    retry(page)
    form.expect_edit_answered(page)


def test_a_worker_that_dies_silently_is_replaced(page, host):
    page.clock.install()
    open_ready(page, host.app_url)
    call(page, "odds", SCENARIO)
    with page.workers[0].expect_event("close"):
        page.workers[0].evaluate("setTimeout(() => self.close())")
    page.evaluate("(scenario) => { window.lost = escarmouche.call('odds', scenario).catch((e) => e.code) }", SCENARIO)
    page.clock.run_for(46_000)
    assert page.evaluate("window.lost") == "silent"
    wait_ready(page)
    assert "ok" in reply(page, "odds", SCENARIO)
