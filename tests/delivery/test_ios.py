"""An iPhone and an iPad never run wasm-gc, which kills the tab on iOS 18. test_every_browser.py has WebKit."""

from playwright.sync_api import expect

from tests.support import form, ios, tracker
from tests.support.duels import fight_of, preset
from tests.support.page import open_ready, wait_ready


def test_a_mac_keeps_wasm_gc_which_the_emulation_notices(page, host):
    ios.emulate(host, ios.MAC)
    page.goto(host.app_url)
    expect(page.get_by_role("alert")).to_contain_text("wasm-gc")


def test_an_iphone_in_the_frame(page, host):
    ios.emulate(host, ios.IPHONE)
    page.goto(host.article(host.wiki_url))
    wait_ready(page.frames[-1])
    form.expect_alive(page.frames[-1])


def test_an_ipad_in_the_further_workers_of_a_long_simulation(page, host):
    ios.emulate(host, ios.IPAD | {"hardwareConcurrency": 2})
    page.add_init_script("""const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (text) {
            window.enlisted ||= String(text).includes("analysis.enlist");
            post.call(this, text);
        };""")
    fight = fight_of([preset("pyrim")] * 2, [preset("selenim"), preset("templier")])
    open_ready(page, f"{host.app_url}#f={fight.link()}")
    tracker.idle(page)
    page.click("#to-simulation")
    page.click(".analysis form summary")
    page.fill("[name=fights]", "80000")
    page.click("#simulate")
    # Only a worker that has started alive is enlisted.
    page.wait_for_function("() => window.enlisted")


def test_an_ipad_in_the_single_file(page, dist):
    ios.emulate_in_single_file(page, ios.IPAD)
    form.expect_alive(open_ready(page, (dist / "escarmouche.html").as_uri()))
