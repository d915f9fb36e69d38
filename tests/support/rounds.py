"""Driving the round's view. A frame will do for a page."""

from playwright.sync_api import expect

PHONE = {"width": 360, "height": 800}
MOST_ROUNDS = 200


def next_round(page):
    """Roll, unless the round is resolved, and go on."""
    title = page.locator("#round-title").inner_text()
    if page.locator("#next-round").is_disabled():
        page.click("#roll")
    page.click("#next-round")
    expect(page.locator("#round-title")).not_to_have_text(title)


def fight_to_the_end(page):
    """The number of rounds that it took."""
    for rounds in range(1, MOST_ROUNDS):
        next_round(page)
        if page.locator("#again").count():
            return rounds
    raise AssertionError(f"The fight has lasted {MOST_ROUNDS} rounds.")


def vitals(page, fighters=".duellist > header"):
    """Each fighter's health, and its badges and counters."""
    return page.locator(fighters).evaluate_all(
        """(all) => all.map((fighter) => [
            [...fighter.querySelectorAll("[role=img], meter")].map((each) => each.ariaLabel ?? each.value),
            [...fighter.querySelectorAll(".vitals .badge, .counter")].map((each) => each.textContent),
        ])"""
    )
