"""Bad input gets a refusal that names the field, for every game; good input is answered and can be replayed."""

import copy
import json
import zlib
from base64 import urlsafe_b64encode
from fractions import Fraction
from pathlib import Path

import jsonschema
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import escarmouche
from escarmouche import InputError, bridge, games
from escarmouche.calculator.links import read_link, write_link
from escarmouche.calculator.preview import preview
from escarmouche.calculator.reference import json_schema, reference
from escarmouche.core.dice import read_dice
from escarmouche.core.forms import walk
from escarmouche.core.reading import load_json
from escarmouche.core.text import percent
from tests.support.nephilim import refusal, scenario

QUICK = settings(derandomize=True, deadline=None, database=None, max_examples=60)
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3),
    max_leaves=4,
)
TESTS = Path(__file__).parents[1]


def put(document, path, value):
    *above, last = path.split(".")
    for key in above:
        if isinstance(document, list):
            document = document[int(key)]
        else:
            document[key] = document[key] if isinstance(document.get(key), dict | list) else {}
            document = document[key]
    document[int(last) if isinstance(document, list) else last] = copy.deepcopy(value)


def controls_of(draft):
    drawn = preview(draft, "fr")
    return drawn, list(walk([control for panel in drawn["sides"] + drawn["folds"] for control in panel["controls"]]))


def values_of(control):
    """What a user can enter in a control."""
    if "fresh" in control:
        return st.just([*control["value"], control["fresh"]])
    if control.get("options"):
        ids = st.sampled_from([option.get("sets", option["id"]) for option in control["options"]])
        return st.lists(ids, max_size=3) if isinstance(control["value"], list) else ids
    if control["widget"] == "number":
        return st.integers(max(control["min"], -20), min(control["max"], 20))
    return st.booleans() if control["widget"] == "flag" else st.just(control["value"])


@pytest.mark.parametrize("system", games.NAMES)
@settings(QUICK, max_examples=25)
@given(st.data())
def test_whatever_the_form_offers_is_answered_and_replays(system, data):
    draft = copy.deepcopy(games.load(system).example)
    for _ in range(6):
        control = data.draw(st.sampled_from([control for control in controls_of(draft)[1] if "value" in control]))
        put(draft, control["path"], data.draw(values_of(control)))
    drawn, _ = controls_of(draft)
    effective = drawn["effective"] | {"seed": 3}
    effective.pop("rolls", None)
    assert read_link(write_link(draft)) == draft
    result, odds = escarmouche.resolve(effective), escarmouche.odds(effective)
    replayed = escarmouche.resolve(effective | {"rolls": result["rolls"], "seed": 4}, "en")
    assert [replayed[key] for key in ("blows", "defender", "rolls")] == [
        result[key] for key in ("blows", "defender", "rolls")
    ]
    assert Fraction(odds["wound"]) <= 1
    spreads = odds["damage"].values() if isinstance(result["damage"], dict) else [odds["damage"]]
    assert all(sum(map(Fraction, spread.values())) == 1 for spread in spreads)
    assert not any("{" in step["text"] for step in result["steps"] + replayed["steps"])


@pytest.mark.parametrize("system", games.NAMES)
@QUICK
@given(st.data())
def test_junk_anywhere_is_an_answer_or_a_refusal(system, data):
    game = games.load(system)
    draft = copy.deepcopy(game.example)
    paths = [control["path"] for control in controls_of(draft)[1]] + [
        *game.scenario.fields,
        "rolls",
        "seed",
        "choices",
        "attacker.tactic",
    ]
    put(draft, data.draw(st.sampled_from(paths + [f"rolls.{die.key}" for die in game.dice])), data.draw(JUNK))
    for call, payload in (("resolve", draft), ("odds", draft), ("preview", {"scenario": draft})):
        reply = json.loads(bridge.handle(json.dumps({"call": call, "payload": payload})))
        assert "ok" in reply or reply["error"]["message"]


@pytest.mark.parametrize(
    ("parts", "field", "code", "hint"),
    [
        ({"attacker": {"weapon": "epe"}}, "attacker.weapon", "unknown_id", "epee"),
        ({"attacker": {"skil": 3}}, "attacker.skil", "unknown_key", "skill"),
        ({"attacker": {"effects": ["Précognition"]}}, "attacker.effects", "unknown_id", "precognition"),
        ({"attacker": {"skill": True}}, "attacker.skill", "wrong_type", "whole number"),
        ({"attacker": {"skill": "6"}}, "attacker.skill", "wrong_type", "whole number"),
        ({"attacker": {"skill": 101}}, "attacker.skill", "out_of_range", "0 to 100"),
        ({"attacker": {"name": "x" * 81}}, "attacker.name", "too_large", "80"),
        ({"sead": 1}, "sead", "unknown_key", "seed"),
        ({"seed": 2**53}, "seed", "out_of_range", "9,007"),
        ({"system": "nefilim"}, "system", "unknown_id", "nephilim"),
        ({"rolls": {"attack": [5, 0]}}, "rolls.attack", "out_of_range", "1 to 100"),
        ({"rolls": {"attack": True}}, "rolls.attack", "wrong_type", "whole number"),
        ({"attack": {"ammunition": "creuses"}}, "attack.ammunition", "not_applicable", "firearms only"),
    ],
)
def test_refusals_name_the_field_and_the_way_out(parts, field, code, hint):
    error = refusal(**parts)
    assert (error.field, error.code) == (field, code)
    assert hint in error.message


def test_skill_is_required():
    with pytest.raises(InputError, match=r"defender\.skill"):
        escarmouche.odds(scenario() | {"defender": {}})


def test_a_seed_repeats_and_no_seed_does_not():
    unrolled = scenario(rolls={})
    assert escarmouche.resolve(unrolled | {"seed": 9}) == escarmouche.resolve(unrolled | {"seed": 9})
    assert len({escarmouche.resolve(unrolled)["rolls"]["attack"][0] for _ in range(30)}) > 5


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_json_as_windows_saves_it(encoding):
    assert load_json('{"name": "Cœur d’Éon"}\r\n'.encode(encoding)) == {"name": "Cœur d’Éon"}


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("[" * 3000, "too_large"),
        ('{"a": 1,}', "bad_json"),
        ("", "bad_json"),
        ("9" * 5000, "too_large"),
        ('{"a": 1, "a": 2}', "duplicate_key"),
        (" " * 1_000_001, "too_large"),
        ('"' + '\\"' * 400_000, "bad_json"),
    ],
    ids=range(7),
)
def test_unreadable_json(text, code):
    with pytest.raises(InputError) as raised:
        load_json(text)
    assert raised.value.code == code


def test_brackets_in_text_are_not_nesting():
    assert load_json(json.dumps(['\\"' + "[" * 100])) == ['\\"' + "[" * 100]


def test_the_first_links_still_open():
    sample = json.loads((TESTS / "frozen/link-1.json").read_text("utf-8"))
    assert read_link(sample["link"]) == sample["scenario"]
    assert escarmouche.resolve(sample["scenario"])["damage"] == {"physical": 7, "magical": 0}


def test_damaged_newer_and_inflating_links():
    link = write_link(scenario())
    bomb = "1." + urlsafe_b64encode(zlib.compress(b" " * 50_000_000)).decode().rstrip("=")
    for bad, code in [
        (link[:-5], "damaged"),
        (link[:20] + link[21:], "damaged"),
        ("2" + link[1:], "newer_version"),
        (bomb, "too_large"),
        (None, "damaged"),
    ]:
        with pytest.raises(InputError) as raised:
            read_link(bad)
        assert (raised.value.field, raised.value.code) == ("link", code)


@QUICK
@given(st.binary(max_size=40), st.text("0123456789dD+-−% x", max_size=12))
def test_readers_answer_or_refuse(data, dice):
    packed = "1." + urlsafe_b64encode(zlib.compress(data)).decode().rstrip("=")
    for read in (lambda: load_json(data), lambda: read_link(packed), lambda: read_dice(dice, "damage")):
        try:
            read()
        except InputError as error:
            assert error.message


@pytest.mark.parametrize(
    ("typed", "meant", "low", "high"),
    [
        ("1D10", "1d10", 1, 10),
        ("d6", "1d6", 1, 6),
        ("2d6 + 1", "2d6+1", 3, 13),
        ("1d8−1", "1d8-1", 0, 7),
        ("-1d2", "-1d2", -2, -1),
        (" 0 ", "0", 0, 0),
        ("d%", "1d100", 1, 100),
    ],
)
def test_dice_as_people_type_them(typed, meant, low, high):
    dice = read_dice(typed, "damage")
    assert (str(dice), min(dice.weights()), max(dice.weights())) == (meant, low, high)


@pytest.mark.parametrize("typed", ["1d0", "9999d9999", "0d6", "", "2d", "1d6 2", "60d6+60d6"])
def test_impossible_dice(typed):
    with pytest.raises(InputError):
        read_dice(typed, "damage")


@pytest.mark.parametrize(
    ("part", "shown"),
    [
        (0, "0 %"),
        (1, "< 0,1 %"),
        (10, "0,1 %"),
        (3575, "35,8 %"),
        (9990, "99,9 %"),
        (9999, "> 99,9 %"),
        (10000, "100 %"),
    ],
)
def test_near_certainty_is_not_shown_as_certain(part, shown):
    assert percent(part, 10000, "fr") == shown.replace(" ", "\u00a0")


@pytest.mark.parametrize("system", games.NAMES)
def test_the_json_schema_accepts_the_cases_and_refuses_an_unknown_key(system):
    validator = jsonschema.Draft202012Validator(json_schema(system))
    validator.check_schema(validator.schema)
    cases = [json.loads(line) for line in (TESTS / f"cases/{system}.jsonl").read_text("utf-8").splitlines()]
    for case in cases[:60]:
        assert "refused" in case or list(validator.iter_errors(case["scenario"])) == []
    assert not validator.is_valid(games.load(system).example | {"sead": 1})
    example = games.load(system).example
    assert validator.is_valid(example | {"rolls": escarmouche.resolve(example)["rolls"]})


@pytest.mark.parametrize("system", games.NAMES)
def test_presets_meet_each_other_and_the_reference_is_whole(system):
    game = games.load(system)
    for attacker in game.presets:
        for defender in game.presets:
            draft = {
                "system": system,
                "attacker": attacker.combatant,
                "attack": attacker.attack or {},
                "defender": defender.combatant,
                "defence": defender.defence or {},
                "seed": 1,
            }
            drawn = preview(draft, "fr")
            assert (drawn["errors"], drawn["effective"]["attack"]) == ([], draft["attack"])
    for lang in ("fr", "en"):
        for section in reference(system, lang):
            assert {len(line["cells"]) for line in section["lines"]} == {len(section["columns"])}
