"""Fighters in columns, under sub-headings and in stat blocks give those of their clean CSV."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from escarmouche import InputError, import_roster
from tests.support.documents import book, saved

SAMPLES = Path(__file__).parent / "samples"
CLEAN = "Nom;Nature;Vécu;Menace;Armes;Armure\nMaître d'armes;initiate;7;;epee, arc;cuir_leger\nGarde;;;4;pistolet;gilet_leger"
GUARDS = "Nom;Menace;Arme\nGarde;4;Dague\nChef;6;Arc"


def fighters(data, system="nephilim"):
    return import_roster(data, system)["fighters"]


@pytest.mark.parametrize("system", ["nephilim", None])
@pytest.mark.parametrize("name", ["blocks.txt", "by-column.csv", "infobox.txt"])
def test_a_sample(name, system):
    assert fighters((SAMPLES / name).read_bytes(), system) == fighters(CLEAN)


@pytest.mark.parametrize(
    "data",
    [
        ";Garde;Chef\nMenace;4;6\nArme;Dague;Arc",
        "Séance 3\n\nNom\tGarde\tChef\nMenace\t4\t6\nArme\tDague\tArc",
        "{|\n! Nom !! Garde !! Chef\n|-\n! Menace\n| 4 || 6\n|-\n! Arme\n| Dague || Arc\n|}",
        saved(book(A=[["Nom", "Garde", "Chef"], ["Menace", 4, 6], ["Arme", "Dague", "Arc"]])),
        saved(book(A=[["Garde"], ["Menace", 4], ["Arme", "Dague"], [], ["Chef"], ["Menace", 6], ["Arme", "Arc"]])),
        "Garde\nMenace : 4\nArme : Dague\nChef\nMenace : 6\nArme : Arc",
        "## Garde\n\nUn vieux soldat.\n\n- **Menace :** 4\n- **Arme :** Dague\n\n## Chef\n\n- **Menace** : 6\n- Arc",
        "Nom : Garde\nMenace = 4\nArme : Dague\nNom : Chef\nMenace = 6\nArme : Arc",
        "Nom\tGarde\nMenace\t4\nArme\tDague\n\nNom\tChef\nMenace\t6\nArme\tArc",
        "Garde\nMenace 4, Arme Dague\n\nChef\nMenace : 6, Arme : Arc.",
        "Garde (Menace 4, dague)\nChef (Menace 6, arc)",
        "Garde : Menace 4 ; dague\nChef — Menace 6 — Arc",
        "Garde :\nCombat : Menace 4\nÉquipement\nDague\nChef :\nMenace 6\nArme : Arc",
        "Nom;Menace;Arme\nScène 1;;\nGarde;4;Dague\nScène 2;;\nChef;6;Arc",
    ],
    ids=range(14),
)
def test_two_guards(data):
    assert fighters(data) == fighters(GUARDS)


@settings(max_examples=20, derandomize=True, deadline=None)
@given(
    st.lists(
        st.tuples(
            st.sampled_from(["Garde", "Éon 2", "Feu follet"]),
            st.integers(1, 9),
            st.sampled_from(["Arc", "Épée, hache"]),
        ),
        min_size=1,
        max_size=4,
    )
)
def test_every_layout_agrees(rows):
    cells = [("Nom", "Menace", "Arme"), *rows]
    across, down = ("\n".join(";".join(map(str, row)) for row in grid) for grid in (cells, zip(*cells, strict=True)))
    blocks = "\n\n".join(f"{name}\nMenace : {menace}\nArme : {weapon}" for name, menace, weapon in rows)
    assert fighters(down) == fighters(blocks) == fighters(across)


def test_fighters_named_like_headers_stay_one_to_a_row():
    assert len(fighters("Nom;Menace\nFeu;3\nAir;4\nEau;5")) == 3


@pytest.mark.parametrize("data", ["Nom;Garde;Chef\nArme;Arc;Arc\nMenace;4;x", "Garde, Menace 4\nChef\nMenace : x"])
def test_a_bad_value_is_placed_by_the_files_own_row(data):
    [problem] = import_roster(data, "nephilim", "en", partial=True)["problems"]
    assert problem["message"].startswith("Row 3, “Chef”, “Menace”")


@pytest.mark.parametrize(
    ("table", "sides"),
    [
        ("Nom;Menace\nAlliés;\nA;3\n— Templiers —;\nB;4", ["Alliés", "Templiers"]),
        ("Alliés\nNom;Menace\nA;3\n\nEnnemis\nNom;Menace\nB;4", ["Alliés", "Ennemis"]),
        ("Nom;Menace;Camp\nAlliés\nA;3;Rouge\nB;4;", ["Rouge", "Adversaires"]),
        ("Nom;Menace;Joué\nA;3;oui\nB;4;non", ["PJ", "Adversaires"]),
    ],
)
def test_sides(table, sides):
    assert [each["side"] for each in fighters(table)] == sides


def test_a_last_name_alone_heads_nothing():
    with pytest.raises(InputError, match="qu’un nom"):
        fighters("Nom;Menace\nA;3\nB;")


@pytest.mark.parametrize(
    "data",
    [
        "A\nMenace : 4\n\n" * 2001,
        "A\n" + "Menace : 4\n" * 1001,
        "x\n" * 30_001,
        "Nom;A;B\n" + "Menace;3;3\nArme;Arc;Arc\n" * 500,
    ],
    ids=["blocks", "entries", "lines", "rows of a table by column"],
)
def test_past_a_limit(data):
    with pytest.raises(InputError) as refusal:
        fighters(data)
    assert refusal.value.code == "too_large"


def test_a_printed_runequest_block():
    clean = (
        "Name;STR;SIZ;Right leg AP;Right leg HP;Weapon;Damage;Skill;Other weapons;Movement;Dodge;Resilience\n"
        "Marsh Lurker;14;14;2;6;Talon;1d6;40;War sword 55;4;30;35"
    )
    assert fighters((SAMPLES / "printed.txt").read_bytes(), None) == fighters(clean, "runequest")


@pytest.mark.parametrize(
    ("data", "named"),
    [
        ('<?xml version="1.0"?>\n<character><name>Kit</name></character>'.encode("utf-16"), "Chummer"),
        (json.dumps({"name": "Kit", "system": {"attributes": {"body": {"base": 3}}}}), "Shadowrun 5"),
        (json.dumps([{"name": "Orc", "hit_locations": [], "combat_styles": []}]), "Mythras"),
    ],
)
def test_another_edition_is_named(data, named):
    with pytest.raises(InputError, match=f"{named}.*preset") as refusal:
        import_roster(data, lang="en")
    assert refusal.value.code == "other_edition"
