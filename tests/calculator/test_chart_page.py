"""The chart's axis, in a browser."""

import re

import pytest
from playwright.sync_api import expect

from escarmouche.calculator.links import write_link
from tests.support.page import open_ready


@pytest.fixture
def chart(new_page, app_url):
    def opened(scenario):
        page = new_page(viewport={"width": 360, "height": 740})
        found = open_ready(page, f"{app_url}#view=attack&s={write_link(scenario)}").locator(".chart").first
        expect(page.locator('[name="system"]')).to_have_value(scenario["system"])
        expect(found).to_be_visible()
        return found

    return opened


def striking(dice):
    return {"system": "d20", "attacker": {"weapon": {"damage": dice}}, "defender": {"hp": 9}}


def heights(chart):
    """Of the bars, by their place on the axis."""
    outline = chart.locator("path").get_attribute("d")
    return {int(float(at)): float(height) for at, height in re.findall(r"M([\d.]+) 100v-([\d.]+)", outline)}


def assert_ticks_apart(chart):
    edges = chart.locator(".ticks span").evaluate_all(
        "(all) => all.map((tick) => tick.getBoundingClientRect()).flatMap(({left, right}) => [left, right])"
    )
    assert [0, *edges, 360] == sorted([0, *edges, 360])


def test_an_impossible_total_leaves_a_gap_that_at_least_fills(chart):
    """A miss, a hit for 1 + 2, or a critical for 2 + 2."""
    shown = chart(striking("1d1 + 2"))
    expect(shown.locator(".ticks span")).to_have_text(["0", "1", "2", "3", "4"])
    assert list(heights(shown)) == [0, 3, 4]
    shown.locator('[value="at_least"]').check()
    expect(shown.locator(".figures span")).to_have_text([re.compile(rf"^{n}\s%") for n in (100, *["47,\\d+"] * 3, 5)])
    bars = heights(shown)
    assert bars[0] > bars[1] == bars[2] == bars[3] > bars[4]


def test_a_wide_range_keeps_its_scale_and_its_lone_bar(chart):
    shown = chart(striking("1d6 + 900"))
    expect(shown.locator(".ticks span")).to_have_text([str(total) for total in range(0, 901, 100)])
    assert list(heights(shown)) == [0, *range(901, 913)]
    assert float(re.search(r"h([\d.]+)", shown.locator("path").get_attribute("d"))[1]) > 9
    assert_ticks_apart(shown)


def test_an_open_ended_total_is_always_named(chart):
    attacker = {"agility": 6, "skill": 6, "edge": 3, "weapon": {"dv": 4}}
    shown = chart({"system": "shadowrun", "attacker": attacker, "defender": {}, "attack": {"edge": "dice"}})
    expect(shown.locator(".ticks span").last).to_have_text(re.compile(r"\d\+$"))
    assert_ticks_apart(shown)
