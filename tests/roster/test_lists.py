"""Sheets that list more than a fight needs: several weapons, many spells, groups of labels."""

import json

import pytest

from escarmouche import import_roster, read_pack
from tests.roster.test_guesses import read


@pytest.mark.parametrize(
    ("system", "start", "weapons", "others"),
    [
        ("d20", "Nom;PV;{}\nA;9;{}", ("Épée", "Arc long", "Dague"), "weapons"),
        ("shadowrun", "Nom;AGI;{}\nA;4;{}", ("Ares Predator", "Katana", "Zap (4)"), "spares"),
    ],
)
def test_the_first_weapon_is_in_hand_and_the_others_are_carried(system, start, weapons, others):
    clean = read(start.format("Arme;Autres armes", f"{weapons[0]};{', '.join(weapons[1:])}"), system)
    assert len(clean[0][0][others]) == 2
    assert read(start.format("Arme 1;Arme 2;Weapon 3", ";".join(weapons)), system) == clean
    assert read(start.format("Armes", ", ".join(weapons)), system) == clean


def test_numbered_figures_go_to_their_weapon():
    [sheet] = read("Nom;AGI;Arme 1;VD 1;Arme 2;VD 2\nA;3;Zap;4E;Zip;6P", "shadowrun")[0]
    assert (sheet["weapon"]["dv"], sheet["spares"][0]["weapon"]["dv"]) == (4, 6)


def test_a_guess_about_a_listed_weapon_can_be_changed():
    text = "Nom;PV;Armes\nA;9;Épée, Arc de Zéphyr (1d8)"
    [sheet], [guess], _ = read(text, "d20")
    assert sheet["weapons"][0]["ranged"]
    [sheet] = read(text, "d20", edits={guess["cell"]["id"]: "non"})[0]
    assert sheet["weapons"] == [{"name": "Arc de Zéphyr", "damage": "1d8"}]


def test_spells_that_no_table_has_are_named_and_the_fighter_is_read():
    found = import_roster("Nom;Vécu;Sorts;Invocations\nA;3;Précognition (3), Vision 2, Lire les pensées;Kerubim, Truc")
    assert found["fighters"][0]["sheet"]["spells"] == [{"spell": "precognition"}, {"spell": "kerubim"}]
    spells, invocations, degree = (remark["message"] for remark in found["unread"])
    assert "Vision 2" in spells
    assert "Lire les pensées" in spells
    assert "Truc" in invocations
    assert "Précognition (3)" in degree


def test_a_bracket_does_not_hide_a_spell():
    [sheet], [guess], _ = read("Nom;Vécu;Sorts\nA;3;Glaive élémentaire (Feu)", "nephilim")
    assert (sheet["spells"], guess["code"]) == ([{"spell": "glaive_elementaire"}], "guess")


def test_a_d20_spell_is_never_given_dice_that_nobody_wrote():
    pack = read_pack("Sort;Dégâts\nRayon de givre;2d6", "d20")["pack"]
    [sheet], unread, _ = read("Nom;PV;Sorts\nB;9;givre, Lumière, Trait 1d10", "d20", packs=[pack])
    assert [(spell["name"], spell["damage"]) for spell in sheet["spells"]] == [
        ("Rayon de givre", "2d6"),
        ("Trait", "1d10"),
    ]
    assert [remark["code"] for remark in unread] == ["unread", "guess"]


def test_willpower_stands_for_a_missing_charisma_and_says_so():
    sheets, unread, _ = read("Name;Agility;Charisma;Willpower\nA;4;;5\nB;4;3;5", "shadowrun")
    assert [sheet["charisma"] for sheet in sheets] == [5, 3]
    assert [remark["subject"] for remark in unread] == ["Willpower"] * 2


@pytest.mark.parametrize("corner", ["Groupe", "Identité", ""])
def test_labels_may_stand_after_their_groups(corner):
    text = f"{corner};Nom;Anna;Boris\nCombat;Menace;4;5\n;Arme;Dague;Arc"
    assert read(text, "nephilim") == read("Nom;Menace;Arme\nAnna;4;Dague\nBoris;5;Arc", "nephilim")


def test_a_foundry_name_loses_its_colour_codes():
    sabre = {"name": "\x1b[1mSabre\x1b[0m", "type": "arme", "system": {"damages": 2}}
    actor = {"name": "\x1b[31mVigile\x1b[0m", "type": "figurant", "system": {"menace": 5}, "items": [sabre]}
    [sheet] = read(json.dumps(actor), "nephilim")[0]
    assert (sheet["name"], sheet["weapons"][0]["weapon"]["name"]) == ("Vigile", "Sabre")
