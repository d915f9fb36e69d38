"""Scenarios side by side, plots, the heat map and their CSV."""

import csv
import re
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

import escarmouche
from escarmouche import games
from tests.support.drawn import seeded
from tests.support.duels import between, by, preset

PLAIN = between({"skill": 6, "weapon": "epee"}, {"skill": 5})


def test_the_chance_to_hit_climbs_by_tenths_with_the_vecu():
    answer = escarmouche.plot(PLAIN, field="attacker.skill")
    assert [point["value"] for point in answer["points"]] == list(range(16))
    assert [point["hit"] for point in answer["points"]] == [min(0.99, skill / 10) for skill in range(16)]
    assert [point["value"] for point in answer["points"] if point["current"]] == [6]


def test_distance_runs_to_twice_the_range():
    points = escarmouche.plot(between({"skill": 10, "weapon": "pistolet"}, {"skill": 5}), field="attack.distance")[
        "points"
    ]
    assert {point["value"]: point["hit"] for point in points} == {
        metres: 0.6 if metres <= 100 else 0.2 for metres in [*range(0, 201, 10), 101]
    }


def test_distance_spans_a_bow_that_has_no_longest_shot_and_the_plot_names_its_side():
    archer = {"name": "Lia", "skill": 80, "weapon": "long_bow"}
    plot = escarmouche.plot(
        {"system": "runequest", "attacker": archer, "defender": {"skill": 50}}, field="attack.distance"
    )
    hits = {point["value"]: point["hit"] for point in plot["points"]}
    assert hits[175] > hits[176] > hits[max(hits)] < hits[350]
    assert plot["label"] == "Distance (m) — Lia"
    assert plot["csv"].startswith("Distance (m) — Lia;")


def test_a_choice_that_a_value_rules_out_is_set_aside():
    points = escarmouche.plot(PLAIN | {"attack": by("puissante")}, field="attacker.weapon")["points"]
    aside = {point["value"]: point["set_aside"] for point in points}
    assert aside["dague"] == [] and aside["arc"] == ["attack.manoeuvre"]


@pytest.mark.parametrize("system", games.NAMES)
def test_every_field_of_every_game_can_be_plotted(system):
    example = games.load(system).example
    for field in escarmouche.plot(example)["fields"]:
        assert escarmouche.plot(example, field=field["id"])["points"], field
    assert escarmouche.heat_map(example)["cells"][0][0]["text"]


@pytest.mark.parametrize(
    ("arguments", "field"),
    [
        ({"field": "attacker.skil"}, "field"),
        ({"field": 3}, "field"),
        ({"values": "many"}, "values"),
        ({"values": [1, 1000]}, "values.1"),
        ({"values": [{"a": 1}]}, "values.0"),
        ({"values": [None]}, "values.0"),
        ({"values": [float("nan")]}, "values.0"),
        ({"values": [10**5000]}, "values.0"),
        ({"values": [1] * 201}, "values"),
        ({"field": "attack.manoeuvre", "values": ["tir"]}, "values.0"),
    ],
)
def test_a_bad_plot_is_refused(arguments, field):
    with pytest.raises(escarmouche.InputError) as refusal:
        escarmouche.plot(PLAIN, **arguments)
    assert refusal.value.field == field


def test_each_cell_of_the_heat_map_is_that_pairs_odds():
    scenario = between(preset("eveille"), preset("initie"))
    answer = escarmouche.heat_map(scenario, chance="hit")
    assert len(answer["attacks"]) >= 8 and len(answer["defences"]) >= 9
    for attack, cells in zip(answer["attacks"], answer["cells"], strict=True):
        for defence, cell in zip(answer["defences"], cells, strict=True):
            odds = escarmouche.odds(scenario | {"attack": attack["attack"], "defence": defence["defence"]})
            assert cell["value"] == float(Fraction(odds["hit"]))


@pytest.mark.parametrize(("lang", "delimiter", "written"), [("fr", ";", "0,6"), ("en", ",", "0.6")])
def test_csv_speaks_the_readers_dialect_and_names_stay_text(lang, delimiter, written):
    named = between(PLAIN["attacker"] | {"name": '=1+1;"x",y'}, PLAIN["defender"])
    answer = escarmouche.compare([named, PLAIN], lang)
    header, first, _ = csv.reader(answer["csv"].splitlines(), delimiter=delimiter)
    assert len(header) == len(first) and first[0].startswith('\'=1+1;"x",y') and first[2] == written


def test_a_refused_scenario_is_named_by_its_place():
    with pytest.raises(escarmouche.InputError) as refusal:
        escarmouche.compare([PLAIN, between({"skill": -1}, {"skill": 1})])
    assert refusal.value.field == "scenarios.1.attacker.skill"


def test_pins_that_differ_are_told_apart():
    scenarios = [
        PLAIN,
        PLAIN | {"situation": ["from_behind"]},
        PLAIN | {"attack": {"modifier": 2}},
        PLAIN | {"options": {"critical": "total"}},
    ]
    assert len({row["label"] for row in escarmouche.compare(scenarios)["rows"]}) == 4


@given(st.text(st.characters(categories=("L", "N", "P", "Zs")), min_size=1, max_size=20).filter(str.strip))
@seeded(15)
def test_a_french_csv_is_the_same_when_commas_split_too(name):
    written = escarmouche.compare([between({"skill": 6, "weapon": "epee", "name": name}, {"skill": 5})])["csv"]
    header, row = csv.reader(written.splitlines(), delimiter=";")
    assert row[2] == "0,6"
    assert len(row) == len(header)
    assert "," not in re.sub(r'"[^"]*"', "", written)


@pytest.mark.parametrize(
    ("system", "down"),
    [("d20", {"hp": 0}), ("shadowrun", {"monitor": {"stun": 10}}), ("runequest", {"hit_points": {"chest": -1}})],
)
def test_what_was_already_so_is_not_the_doing_of_this_attack(system, down):
    example = games.load(system).example
    scenario = example | {"defender": example["defender"] | down}
    [row] = escarmouche.compare([scenario])["rows"]
    assert escarmouche.odds(scenario)["out"] == "1"
    assert row["out"] < row["wound"] < 1
