"""Shadowrun sheets from a spreadsheet."""

import pytest

import escarmouche
from escarmouche import Fight, InputError


def sheets(data):
    return [fighter["sheet"] for fighter in escarmouche.import_roster(data)["fighters"]]


def test_a_french_sheet_as_excel_saves_it():
    text = (
        "Gang des Halloweeners;;;\r\n\r\n"
        "NOM;Métatype;AGI;RÉA;CHA;Compétence;Esquive;PI;Arme;VD;Armure;Dur-à-cuire;Armes de mêlée\r\n"
        "Brique;Troll;4;3;1;3;1;;Arme de mêlée lourde;+3;Veste blindée;oui;5\r\n"
        "Zap;orque;3;4;3;2;2;1;Taser;6E;1;;\r\n"
        "=1+1;;3;3;;3;2;;fusil d'assaut;;Armure de sécurité;;\r\n"
    )
    troll, ork, human = sheets(text.encode("cp1252"))
    assert troll == {
        "name": "Brique", "agility": 4, "reaction": 3, "charisma": 1, "constitution": 3, "skill": 3, "dodge": 1,
        "skills": {"melee": 5}, "weapon": "heavy_melee", "armour": 2, "traits": ["troll"],
    }  # fmt: skip
    assert (ork["constitution"], ork["passes"], ork["weapon"]) == (1, 1, {"name": "Taser", "dv": 6, "stun": True})
    assert (human["name"], human["weapon"], human["armour"]) == ("=1+1", "assault_rifle", 4)
    fight = Fight("shadowrun")
    fight.join(troll, "A")
    fight.join(ork, "B")
    fight.do("start")
    assert fight.preview("attack")["readings"] == ["5 dés", "4 dés"]


def test_pasted_english_cells():
    [sheet] = sheets(
        "Name\tAgility\tSkill\tWeapon\tOther weapons\tTraits\nKit\t5\t4\tSMG\tKatana, Grenade\tSmartlink\n"
    )
    assert (sheet["weapon"], sheet["traits"]) == ("machine_pistol", ["smartlink"])
    assert sheet["spares"] == [{"weapon": "normal_melee"}, {"weapon": "grenade"}]


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_the_template_reads_back(lang):
    ganger, runner = sheets(escarmouche.roster_template("shadowrun", lang))
    assert (ganger["weapon"], runner["passes"], runner["spares"]) == ("light_melee", 2, [{"weapon": "normal_melee"}])


def test_an_ambiguous_weapon_names_its_row():
    with pytest.raises(InputError, match=r"3.*Pistolet léger.*Pistolet lourd"):
        sheets("Nom;Agilité;Arme\nA;3;Arc\nB;3;Pistolet\n")
