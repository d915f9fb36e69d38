"""An iPhone and an iPad never run wasm-gc, which kills the tab on iOS 18. test_every_browser.py has WebKit."""

from playwright.sync_api import expect

from tests.support import form, ios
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


def test_an_ipad_in_the_single_file(page, dist):
    ios.emulate_in_single_file(page, ios.IPAD)
    form.expect_alive(open_ready(page, (dist / "escarmouche.html").as_uri()))
