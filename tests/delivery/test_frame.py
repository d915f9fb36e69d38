"""The wiki's page in a frame like the article's. test_mediawiki.py has the real wiki."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import form
from tests.support.hosting import documented
from tests.support.page import wait_ready


def open_article(page, host, origin, above=0):
    page.goto(host.article(host.wiki_url.replace(host.origin, getattr(host, origin)), above))
    return page.query_selector("iframe").content_frame()


def fitted_height(frame):
    frame.wait_for_function(f"() => {form.FITS_FRAME}", polling=50)
    return frame.evaluate("innerHeight")


@pytest.mark.parametrize("origin", ["origin", "other_origin"])
def test_the_frame_loads_late_and_follows_its_content(new_page, host, origin):
    page = new_page(service_workers="allow", viewport={"width": 360, "height": 740}, color_scheme="dark")
    frame = open_article(page, host, origin, above=5000)
    page.wait_for_function("() => document.querySelector('iframe').offsetHeight > 400")
    assert frame.evaluate("getComputedStyle(document.documentElement).backgroundColor") == "rgb(255, 255, 255)"
    assert frame.evaluate("navigator.serviceWorker.getRegistrations()") == []
    assert not host.asked_for("*/worker-*") + host.asked_for("*.gz") + host.asked_for("*-sw.js")

    page.evaluate("scrollTo(0, 5000)")
    wait_ready(frame)
    expect(frame.locator("html")).to_have_attribute("data-offline", "ready")
    closed = fitted_height(frame)
    for _ in range(20):
        frame.evaluate("document.querySelector('.folds summary').click()")
        assert fitted_height(frame) > closed
        frame.evaluate("document.querySelector('.folds summary').click()")
        assert fitted_height(frame) == closed


def test_the_embed_of_the_manual_resizes_its_frame_and_hears_no_other_window(page, host):
    (host.root / "article.html").write_text(f"<!doctype html>{documented('html')}", "utf-8")
    page.goto(f"{host.origin}/article.html")
    frame = page.query_selector("iframe").content_frame()
    closed = fitted_height(frame)
    assert closed > 400
    frame.evaluate("parent.postMessage(null, '*'); document.querySelector('.folds summary').click()")
    assert fitted_height(frame) > closed
    after_a_stranger = """new Promise((resolve) => {
        addEventListener("message", ({source}) => source === window && resolve(document.querySelector("iframe").offsetHeight));
        postMessage({nephCalcHeight: 1}, "*");
    })"""
    assert page.evaluate(after_a_stranger) > closed


def test_a_menu_opens_beside_its_field_and_is_not_clipped(page, host):
    frame = open_article(page, host, "origin")
    field = frame.locator('[name="defender.effects"]')
    field.click()
    menu = frame.locator("[role=listbox]:visible").bounding_box()
    assert 0 <= menu["y"] - field.bounding_box()["y"] < 80
    assert menu["y"] + menu["height"] < page.evaluate("-scrollY") + fitted_height(frame) + 8


def test_it_opens_full_size_with_the_same_set_up(page, host):
    frame = open_article(page, host, "other_origin")
    form.expect_alive(frame)
    link = frame.get_by_role("link", name="Ouvrir en grand")
    expect(link).to_have_attribute("href", re.compile("/tools/escarmouche/index.html#r="))
    # A browser gives a cross-site frame storage of its own, so the link alone must carry the set-up.
    frame.evaluate("localStorage.clear()")
    with page.expect_popup() as popup:
        link.click()
    form.expect_edit_answered(popup.value)
    expect(popup.value.locator("select[name=system]")).to_be_visible()
