"""Cells that name a pack's rows, or a built-in row by one of its other names."""

import pytest

from escarmouche import Fight, InputError, import_roster
from escarmouche.fight.records import rules_of
from escarmouche.games.nephilim.content import TABLES
from escarmouche.roster.wording import described

PACK = {
    "format": "escarmouche-pack",
    "version": 1,
    "system": "nephilim",
    "name": "Maison",
    "weapons": [
        {"name": "Machette", "names": ["coupe-coupe"], "type": "melee", "physical": 3},
        {"name": "Dague", "physical": 2},
    ],
    "armours": [{"name": "Broigne", "physical": 2}],
    "effects": [{"name": "Rage"}],
}


def sheet(table, system="nephilim"):
    return import_roster(table, system, packs=[PACK])["fighters"][0]["sheet"]


@pytest.mark.parametrize("system", ["nephilim", None])
def test_a_sheet_holds_the_rows_that_a_fight_would_give_it(system):
    read = sheet('Nom;Vécu;Armes;Armure;Effets\nA;4;"COUPE-COUPE ; poignard ; arc";broignes;rage', system)
    weapons = [{"weapon": name} for name in ("Machette", "dague", "arc")]
    fight = Fight("nephilim", packs=[PACK])
    [id] = fight.join(
        {"name": "A", "kind": "human", "skill": 4, "weapons": weapons, "armour": "Broigne", "effects": ["Rage"]}
    )
    assert read == fight.fighter(id)["sheet"]
    assert [read["weapons"][at]["weapon"]["physical"] for at in (0, 1)] == [3, 2]


def test_a_figure_that_agrees_with_the_pack_keeps_its_row():
    assert sheet("Nom;Vécu;Arme;Dommages\nA;4;Dague;2")["weapons"][0]["weapon"]["pack"] == "Maison"


def test_a_packs_row_is_suggested():
    with pytest.raises(InputError, match=r"dire «.Broigne"):
        sheet("Nom;Vécu;Armure\nA;4;Brogne")


@pytest.mark.parametrize(
    ("system", "row", "cells"),
    [
        ("runequest", {"damage": "1d8"}, "Skill\nA;kopis;rage;40"),
        ("shadowrun", {"dv": 3}, "Agility\nA;kopis;rage;4"),
        ("d20", {"damage": "1d8"}, "HP\nA;kopis;rage;9"),
    ],
)
def test_the_other_games_take_packs_and_word_their_rows(system, row, cells):
    pack = PACK | {"system": system, "weapons": [{"name": "Kopis"} | row], "armours": []}
    [fighter] = import_roster(f"Name;Weapon;Effects;{cells}", system, packs=[pack])["fighters"]
    lines = {line["key"]: line["text"] for line in described(rules_of(system), fighter["sheet"], "en")}
    assert (lines["weapon"].partition(" ")[0], lines["effects"]) == ("Kopis", "Rage")
    assert "Maison" in str(fighter["sheet"]["weapon"])


def test_every_name_of_a_weapon_is_read():
    weapons = TABLES[0]
    names = [(name, key) for key in list(weapons)[1:] for name in weapons.all_names(key)]
    roster = import_roster("Nom;Vécu;Arme\n" + "".join(f"A;4;{name}\n" for name, _ in names), "nephilim")
    assert [each["sheet"]["weapons"][0]["weapon"] for each in roster["fighters"]] == [key for _, key in names]
