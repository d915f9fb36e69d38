"""The stored formats, the command line, and readers given anything."""

import json
from contextlib import suppress
from copy import deepcopy
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from escarmouche import Fight, InputError, import_roster, odds, read_backup, roster_template
from escarmouche.bridge import handle
from escarmouche.cli import main
from escarmouche.fight.records import rules_of
from escarmouche.games import NAMES
from escarmouche.roster.columns import columns_of

TESTS = Path(__file__).parents[1]
CSV = TESTS / "roster/samples/opponents.csv"
FIGHTER, BACKUP, FIGURE = (
    json.loads((TESTS / name).read_bytes())
    for name in ("frozen/fighter-1.json", "frozen/backup-1.json", "roster/samples/figure.json")
)
QUICK = settings(derandomize=True, deadline=None, database=None, max_examples=60)


def call(name, payload):
    return json.loads(handle(json.dumps({"call": f"roster.{name}", "payload": payload})))["ok"]


def test_the_frozen_fighter_still_opens():
    [shown] = call("show", {"fighters": [FIGHTER]})
    assert (shown["fighter"]["side"], shown["fighter"]["played"], shown["wounded"]) == ("PJ", True, True)
    assert {"key": "vecus", "label": "Vécus nommés", "text": "Chevalier 7\u00a0; Résistant 4"} in shown["lines"]
    assert shown["calculator"]["combatant"]["weapon"]["name"] == "Épée longue"


def test_a_healed_rider_keeps_the_mount():
    sheet = {"name": "Chevalier", "skill": 70, "conditions": ["mounted", "exposed"], "hit_points": {"head": 1}}
    healed = call("make", {"system": "runequest", "sheet": sheet, "wounds": False})
    assert (healed["fighter"]["sheet"]["conditions"], healed["wounded"]) == (["mounted"], False)


def test_wounds_are_dropped_on_request():
    healed = call("make", FIGHTER | {"wounds": False})
    assert not healed["wounded"]
    assert healed["fighter"]["sheet"]["health"]["physical"] == {"boxes": [], "consequences": []}


@pytest.mark.parametrize("system", NAMES)
def test_every_preset_can_be_kept_joined_and_calculated(system):
    rules = rules_of(system)
    for preset in rules.game.presets:
        shown = call(
            "make", {"system": system, "sheet": rules.sheet_of(preset.combatant, preset.attack, preset.defence)}
        )
        assert shown["lines"]
        assert not shown["wounded"]
        assert call("form", {"system": system, "draft": {"sheet": shown["fighter"]["sheet"]}})["errors"] == []
        assert Fight(system).join(shown["fighter"]["sheet"], count=3) == ["f1", "f2", "f3"]
        who = shown["calculator"]["combatant"]
        assert "hit" in odds({"system": system, "attacker": rules.game.example["attacker"], "defender": who})


def test_the_frozen_backup_still_opens():
    read = read_backup(json.dumps(BACKUP).encode("utf-16"))
    [fight], [fighter] = read["fights"], read["roster"]
    assert fight["summary"] == {
        "name": "Embuscade à Gisors",
        "system": "nephilim",
        "round": 1,
        "fighters": ["f1", "f2", "f3"],
    }
    assert "2 dommages physiques" in Fight.load(fight["saved"]).log()[-1]["summary"]
    assert fighter["fighter"]["sheet"]["name"] == "Cœur d’Éon"
    assert read["calculator"]["nephilim"]["attacker"] == {"skill": 9}


def test_the_frozen_backup_with_ids_dates_and_options_still_opens():
    document = json.loads((TESTS / "frozen/backup-records-1.json").read_bytes())
    read = read_backup(json.dumps(document))
    assert [(each["id"], each["updated"], each["error"]) for each in read["fights"] + read["roster"]] == [
        ("1k3j-9zq2-77ab", 1767297600000, None),
        ("8f2m-41xc-0d9e", 1767211200000, None),
    ]
    assert read["options"] == {"nephilim": {"variable_initiative": True}}
    cut = read_backup(json.dumps(document | {"roster": document["roster"] * 2}))
    assert [each["id"] for each in cut["roster"]] == [None, None]


def test_what_does_not_open_comes_back_untouched():
    fights = [BACKUP["fights"][0] | {"version": 2}, BACKUP["fights"][0] | {"base": 1}, 7]
    roster = [FIGHTER | {"system_version": 99}, FIGHTER | {"sheet": {"skill": "x"}}]
    read = read_backup(json.dumps(BACKUP | {"fights": fights, "roster": roster}))
    assert [each["saved"] for each in read["fights"]] == fights
    assert [each["fighter"] for each in read["roster"]] == roster
    codes = [each["error"]["code"] for each in read["fights"] + read["roster"]]
    assert codes == ["newer_version", "damaged", "not_a_fight", "newer_version", "damaged"]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (json.dumps(BACKUP | {"version": 2}), "newer_version"),
        (json.dumps(BACKUP)[:-20], "bad_json"),
        ("// mine\n" + json.dumps(BACKUP), "bad_json"),
        ("Nom;Vécu", "not_a_backup"),
    ],
    ids=range(4),
)
def test_a_backup_that_is_refused(text, code):
    with pytest.raises(InputError) as refusal:
        read_backup(text)
    assert refusal.value.code == code


def test_a_single_fight_is_a_backup_and_a_roster():
    text = json.dumps(BACKUP["fights"][0])
    assert len(read_backup(text)["fights"]) == 1
    names = [fighter["sheet"]["name"] for fighter in import_roster(text, "nephilim")["fighters"]]
    assert names == ["Cœur d’Éon", "Garde 1", "Garde 2"]


def test_whole_numbers_may_be_written_with_a_point():
    saved = json.loads(json.dumps(BACKUP["fights"][0]), parse_int=float)
    assert Fight.load(saved).log() == Fight.load(BACKUP["fights"][0]).log()


def test_the_shell_prints_a_roster(capsys):
    assert main(["import", str(CSV)]) == 0
    assert "Garde — Nephilim Légende" in capsys.readouterr().out
    assert main(["import", str(CSV), "--system", "nephilim", "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == import_roster(CSV.read_bytes())


def test_the_shell_prints_only_the_problems(capsys, tmp_path):
    (tmp_path / "bad.csv").write_text("Name,Menace\nA,3\nB,many\n")
    assert main(["import", str(tmp_path / "bad.csv"), "--lang", "en"]) == 2
    out, error = capsys.readouterr()
    assert not out
    assert "Row 3, “Menace”" in error


def test_columns_that_suit_several_games_ask_for_one():
    with pytest.raises(InputError, match="--system"):
        import_roster("name;skill\nA;3")


CELLS = st.sampled_from(
    ["", "3", "0", "-2", "1e99", "2d6", "oui", "aucune", "Épée", "Épée 2", "Arc, Dague", "x 3", "Feu 5", "(", '"', "²", "٣", "feu: 2"]
) | st.text(max_size=8)  # fmt: skip
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=4,
)


def answers_or_refuses(data, system):
    with suppress(InputError):
        for fighter in import_roster(data, system)["fighters"]:
            assert call("show", {"fighters": [fighter]})[0]["fighter"] == fighter
    with suppress(InputError):
        assert set(read_backup(data)) == {"fights", "roster", "calculator", "options", "pins"}


@pytest.mark.parametrize("system", NAMES)
@QUICK
@given(data=st.data())
def test_any_row_gives_an_answer_or_a_refusal(system, data):
    columns = columns_of(rules_of(system))
    header, row = (line.split(";") for line in roster_template(system).replace("\u00a0;", ",").splitlines()[:2])
    for path in data.draw(st.lists(st.sampled_from(list(columns.by_path)), min_size=1, max_size=3)):
        title = columns.header(columns.by_path[path], "fr")
        at = header.index(title) if title in header else len(header)
        header[at : at + 1], row[at : at + 1] = [title], [data.draw(CELLS)]
    answers_or_refuses("\t".join(header) + "\n" + "\t".join(row), system)


@QUICK
@given(st.integers(0, 300), st.integers(0, 9), st.binary(max_size=6))
def test_any_bytes_give_an_answer_or_a_refusal(at, cut, noise):
    clean = CSV.read_bytes()
    answers_or_refuses(clean[:at] + noise + clean[at + cut :], "nephilim")


@pytest.mark.parametrize("document", [FIGURE, BACKUP, FIGHTER], ids=["actor", "backup", "fighter"])
@QUICK
@given(data=st.data())
def test_any_json_gives_an_answer_or_a_refusal(document, data):
    changed = place = deepcopy(document)
    while True:
        key = data.draw(st.sampled_from(list(place) if isinstance(place, dict) else range(len(place))))
        if not (isinstance(place[key], dict | list) and place[key] and data.draw(st.integers(0, 4))):
            break
        place = place[key]
    place[key] = data.draw(JSON)
    answers_or_refuses(json.dumps(changed), "nephilim")
