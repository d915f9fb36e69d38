"""The monitor's widget: what the engine gives it to draw, and taps that come faster than the engine answers."""

import pytest
from playwright.sync_api import expect

from escarmouche.calculator.preview import preview
from escarmouche.core.forms import walk
from tests.shadowrun.test_page import PHONE, drawn
from tests.support.page import open_ready

SIGNS = {"physical": "x", "stun": "/", "free": "."}


def control(marks, side="defender", **options):
    draft = {"system": "shadowrun", "attacker": {}, "defender": {}, side: {"monitor": marks}, "options": options}
    controls = walk([each for panel in preview(draft, "en")["sides"] for each in panel["controls"]])
    return next(each for each in controls if each["path"] == f"{side}.monitor")


def written(shown):
    return " ".join("".join(SIGNS[mark] for mark in row) for row in shown["marks"])


@pytest.mark.parametrize(
    ("two", "row", "box", "after"),
    [
        (False, 0, 1, "x........."),
        (False, 0, 3, "xxxx/....."),
        (False, 0, 6, "xx/////..."),
        (True, 0, 1, "x......... ///......"),
        (True, 0, 3, "xxxx...... ///......"),
        (True, 1, 2, "xx........ //......."),
        (True, 1, 3, "xx........ ////....."),
    ],
)
def test_what_a_tap_sets(two, row, box, after):
    marks = control({"physical": 2, "stun": 3}, two_monitors=two)["taps"][row][box]
    assert written(control(marks, two_monitors=two)) == after


@pytest.mark.parametrize("side", ["attacker", "defender"])
def test_a_full_monitor_shows_its_overflow_even_where_it_is_refused(side):
    assert not control({"physical": 9}, side)["overflowing"]
    full = control({"physical": 10, "overflow": 1}, side)
    assert (written(full), full["overflowing"], full["value"]["overflow"]) == ("x" * 10, True, 1)
    assert ("error" in full) == (side == "attacker")
    assert full["taps"][0][9] == {"physical": 9, "stun": 0, "overflow": 0}


def test_taps_in_one_breath_all_count_in_order(new_page, app_url):
    page = open_ready(new_page(viewport=PHONE), f"{app_url}#view=attack&game=shadowrun")
    monitor = page.locator(".defender .monitor")
    expect(monitor.locator(".monitor-box")).to_have_count(10)
    monitor.locator(".monitor-box").evaluate_all(
        """async (boxes) => {
            for (const index of [3, 3]) boxes[index].click();
            for (const index of [7, 5]) await Promise.resolve().then(() => boxes[index].click());
        }"""
    )
    expect(monitor.locator('[data-mark="physical"]')).to_have_count(6)
    assert drawn(monitor) == "xxxxxx//.."
    expect(page.locator('[name="defender.monitor.stun"]')).to_have_value("2")


def test_a_sheet_opens_with_its_wounds_in_view(page, app_url):
    open_ready(page, f"{app_url}#view=combat&game=shadowrun").click("#new-sheet")
    page.locator("#sheet > .fold > summary").click()
    page.fill('[name="sheet.monitor.physical"]', "3")
    page.click("#save-sheet")
    page.click(".members .open")
    expect(page.locator('[name="sheet.monitor.physical"]')).to_be_visible()
