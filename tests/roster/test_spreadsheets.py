"""Spreadsheets as people save them."""

import re
import unicodedata
from pathlib import Path

import pytest

from escarmouche import InputError, import_roster, roster_template
from escarmouche.fight.records import rules_of
from escarmouche.games import NAMES
from escarmouche.roster.columns import Heading, columns_of

SAMPLES = Path(__file__).parent / "samples"
CLEAN = (SAMPLES / "opponents.csv").read_text("utf-8")
EXPECTED = [
    ("PJ", True, 1, {"name": "Cœur d’Éon", "skill": 6, "ka": {"eau": 4, "feu": 5}, "weapons": [{"weapon": "epee"}, {"weapon": "arc"}], "armour": "cuir_renforce", "effects": ["amethyste"]}),
    ("Sécurité", False, 3, {"name": "Garde", "kind": "human", "skill": 4, "weapons": [{"weapon": "pistolet"}], "armour": "gilet_leger"}),
    ("Templiers", False, 1, {"name": "Maître d'armes", "kind": "initiate", "skill": 12, "weapons": [{"weapon": {"name": "Katana", "type": "melee", "physical": 3}}], "armour": {"physical": 2}}),
]  # fmt: skip


def unhurt(sheet):
    return {key: value for key, value in sheet.items() if key != "health"}


def read(data):
    return [
        (f["side"], f["played"], f["count"], unhurt(f["sheet"])) for f in import_roster(data, "nephilim")["fighters"]
    ]


def problems(text):
    with pytest.raises(InputError) as refusal:
        import_roster(text, "nephilim", "en")
    return refusal.value.to_json()["problems"]


@pytest.mark.parametrize(
    "path", [SAMPLES / "opponents.csv", *sorted((SAMPLES / "saved").iterdir())], ids=lambda p: p.name
)
def test_every_way_of_saving_gives_the_same_roster(path):
    assert read(path.read_bytes()) == EXPECTED


@pytest.mark.parametrize(
    "data",
    [
        unicodedata.normalize("NFD", CLEAN),
        CLEAN.encode().decode("cp1252"),
        CLEAN.encode("utf-16-le"),
        CLEAN + CLEAN.splitlines()[0] + "\n# fin\n",
    ],
    ids=["decomposed accents", "read once as Windows-1252", "UTF-16 without a BOM", "header again"],
)
def test_texts_that_went_through_other_programs(data):
    assert read(data) == EXPECTED


@pytest.mark.parametrize(
    ("table", "part"),
    [
        ("Nom;Vécus\nA;Soldat 6, Moine (3)", {"skill": 6, "vecus": [{"name": "Soldat", "degree": 6}, {"name": "Moine", "degree": 3}]}),
        ("Nom;Vécu;Degré\nA;Soldat;5", {"skill": 5, "vecus": [{"name": "Soldat", "degree": 5}]}),
        ("Nom;Menace;Ka\nA;7;2", {"kind": "human", "skill": 7, "menace": 7, "ka": {"soleil": 2}}),
        ("Nom;Vécu;Ka\nA;4;Feu 5, terre: 3", {"ka": {"feu": 5, "terre": 3}}),
        ("Nom;Vécu;Arme 2;Arme 1\nA;4;Arc;Hache", {"weapons": [{"weapon": "epee"}, {"weapon": "arc"}]}),
        ("Nom;Vécu;Arme;Dégâts;Armure;Protection\nA;4;Épée;2;Gilet lourd;3", {"weapons": [{"weapon": "epee"}], "armour": "gilet_lourd"}),
        ("Nom;Vécu;Arme\nA;4;Fléau (3)", {"weapons": [{"weapon": {"name": "Fléau", "type": "melee", "physical": 3}}]}),
        ("Nom;Vécu;Arme;Dégâts\nA;4;Colt 45;3", {"weapons": [{"weapon": {"name": "Colt 45", "type": "firearm", "physical": 3}}]}),
        ("Nom;Vécu;Arme;Munitions\nA;4;Pistolet;creuses", {"weapons": [{"weapon": "pistolet", "ammunition": "creuses"}]}),
        ("Nom;Vécus;Arme;Vécu de l’arme\nA;Soldat 6;Arc;SOLDAT", {"weapons": [{"weapon": "arc", "vecu": "Soldat"}]}),
        (";;Armure;\nNom;Vécu;Physique;Magique\nA;4;2;1", {"armour": {"physical": 2, "magical": 1}}),
        ('Nom;Vécu\n"Doc" Martin;4', {"name": '"Doc" Martin'}),
    ],
)  # fmt: skip
def test_what_a_row_may_say(table, part):
    [(*_, sheet)] = read(table)
    assert {key: sheet.get(key) for key in part} == part


def test_a_file_has_one_encoding_and_cells_in_another_are_shown():
    mixed = CLEAN[: CLEAN.index("Garde")].encode("cp1252") + CLEAN[CLEAN.index("Garde") :].encode()
    assert "Gilet lÃ©ger" in problems(mixed)[0]["message"]


def test_wounds_are_read():
    [fighter] = import_roster("Nom;Vécu;Cases cochées;Conséquences\nA;4;1, 3;Mineure", "nephilim")["fighters"]
    assert fighter["sheet"]["health"]["physical"] == {"boxes": [1, 3], "consequences": ["mineure"]}


@pytest.mark.parametrize(
    ("row", "subject", "cause"),
    [
        ("B;4;Épé;", "Arme", "Did you mean “Sword, axe”"),
        ("B;4;Fusil;", "Arme", "“Assault rifle” or “Shotgun”"),
        ("B;4;Épée 6;", "Arme", "ambiguous"),
        ("B;4;Épée, Arc;3", "Arme", "names several"),
        pytest.param("B;4;" + "111+" * 400 + "x;", "Arme", "is unknown", id="a long sum"),
        ("B;4;Colt 45;", "Arme", "add the column"),
        ("B;1.000;;", "Vécu", "two ways"),
        ("B;3,5;;", "Vécu", "whole number"),
        ("B;#DIV/0!;;", "Vécu", "calculation error"),
        ("B;400;;", "Vécu", "from 0 to 100"),
        ("B;;Arc;", "", "is missing"),
        (";4;Arc;", "", "name is missing"),
        ("B;about 6;;", "Vécu", "whole number"),
        ("B;5 ou 6;;", "Vécu", "whole number"),
        ("B;4;Arc;2;3", "", "more cells than headers"),
    ],
)
def test_one_bad_row_refuses_the_file_with_its_number_and_cause(row, subject, cause):
    [problem] = problems(f"Titre\n\nNom;Vécu;Arme;Dommages\nA;3;Dague;\n\n{row}\nC;3;Dague;")
    assert (problem["row"], problem["subject"]) == (6, subject)
    assert cause in problem["message"]


def test_every_bad_row_is_listed_at_once():
    assert [problem["row"] for problem in problems("Nom;Menace\nA;x\nB;3\nC;y")] == [2, 4]


def test_the_column_at_fault_is_named_among_numbered_ones():
    table = "Nom;Vécu;Arme 1;Arme 2;Arme 3\nA;3;Arc;Zorglub;Dague"
    assert [problem["subject"] for problem in problems(table)] == ["Arme 2"]


def test_a_column_given_twice_must_agree():
    assert "given twice" in problems("Nom;Menace;Threat\nA;3;4")[0]["message"]


def test_what_is_not_read_is_said():
    roster = import_roster("Séance 3\nNom;Vécu;Notes;Arme;Munitions\nA;3;bavard;Dague;creuses", "nephilim", "en")
    assert [(each["row"], each["subject"]) for each in roster["unread"]] == [
        (1, "Séance 3"),
        (None, "Notes"),
        (3, "Munitions"),
    ]


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"", "empty"),
        (b"PK\x03\x04\x14\x00", "not_a_roster"),
        (CLEAN.replace("Nom,", "Matricule,"), "no_header"),
        ("Nom;Vécu\n", "empty"),
        ("Nom;Vécu\n" + "A;3\n" * 2001, "too_large"),
        ("x" * 1_000_001, "too_large"),
        (None, "wrong_type"),
    ],
    ids=range(7),
)
def test_files_that_give_no_roster(data, code):
    with pytest.raises(InputError) as refusal:
        import_roster(data, "nephilim")
    assert refusal.value.code == code


@pytest.mark.parametrize("name", ["=1+1", "<b>", "{{x}}", "</nowiki>", "{name}", "007"])
def test_names_stay_text(name):
    assert read(f"Nom;Vécu\n{name};3")[0][3]["name"] == name


@pytest.mark.parametrize("lang", ["fr", "en"])
@pytest.mark.parametrize("system", NAMES)
def test_a_template_is_read_back_whole_and_its_game_is_guessed(system, lang):
    rules, roster = rules_of(system), import_roster(roster_template(system, lang).encode())
    assert (roster["system"], roster["unread"]) == (system, [])
    assert len(roster["fighters"]) >= 2
    for example, fighter in zip(rules.importing.examples, roster["fighters"], strict=False):
        assert rules.sheet.parse(fighter["sheet"], "") == rules.sheet.parse(example, "")


@pytest.mark.parametrize("system", NAMES)
def test_every_field_has_a_header_of_its_own(system):
    columns = columns_of(rules_of(system))
    for column in columns.by_path.values():
        for lang in ("fr", "en"):
            header = columns.header(column, lang, 2 * column.listed)
            assert columns.heading(header) == Heading((column,), 1 + column.listed)
            assert not re.search(r"[a-z][._][a-z0-9]|\.$", header)
