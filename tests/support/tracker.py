"""Driving the Combat view."""

from playwright.sync_api import expect

from tests.support.page import open_ready, wait_ready


def idle(page):
    """Wait until the tracker has done, stored and drawn all that it was asked."""
    page.wait_for_selector(".tracker[data-busy=false]")


def tap(page, selector):
    page.locator(selector).first.click()
    idle(page)


def new_fight(page, name=""):
    """From the list of fights. The form that adds fighters is left open."""
    page.fill('.new-fight [name="name"]', name)
    tap(page, "#new-fight")


def open_new_fight(page, url, name=""):
    new_fight(open_ready(page, f"{url}#view=combat"), name)
    return page


def join(page, preset, side, count=1, name=None, played=False):
    page.select_option("#join-preset", preset)
    page.fill('#aside [name="count"]', str(count))
    if name:
        page.fill('#aside [name="sheet.name"]', name)
    page.click(f'[name="usual-side"][value="{side}"]')
    page.set_checked('#aside [name="played"]', played)
    tap(page, '#aside [type="submit"]')


def play_turn(page):
    """The acting fighter's usual action, with whatever is asked left to the engine."""
    tap(page, "#go" if page.locator("#go").count() else '.turn [data-action="pass"]')
    if page.locator("#finish").count():
        tap(page, "#finish")


def screen(page):
    """Whose turn it is, and everyone's health and states."""
    marks = page.locator(".camps [role=img]").evaluate_all("(rows) => rows.map((row) => row.ariaLabel)")
    return page.locator(".fight-bar h2, .turn > header, .camps .face, #last").all_text_contents(), marks


def reload(page):
    page.reload()
    wait_ready(page)
    idle(page)
    expect(page.locator(".notice.error")).to_have_count(0)
