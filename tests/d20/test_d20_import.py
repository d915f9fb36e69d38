"""Opposed d20 sheets from spreadsheets."""

import pytest

import escarmouche


def sheets(text):
    """The game is left for the importer to guess."""
    fighters = escarmouche.import_roster(text)["fighters"]
    assert {fighter["system"] for fighter in fighters} == {"d20"}
    return [fighter["sheet"] for fighter in fighters]


def test_a_french_spreadsheet_is_recognised_and_fights():
    text = (
        "Nom;PUI;AGI;VIG;PRÉ;Maîtrise;PV;Arme;Dégâts;Type;Armure;Bouclier;Résistances;Immunités;Classe\n"
        "Kael;+3;0;2;-1;2;20;Épée;1D8;tranchant;Cotte de mailles;Petit;tranchant 2, feu 1;poison;Soldat\n"
        "Ogre;4;-1;3;0;2;40;Tronc;2d6 + 1;contondant;aucune;non;aucune;;\n"
    )
    kael, ogre = sheets(text.encode("cp1252"))
    assert kael == {
        "name": "Kael",
        "modifiers": {"pui": 3, "vig": 2, "pre": -1},
        "proficiency": 2,
        "hp": 20,
        "max_hp": 20,
        "weapon": {"model": "epee"},
        "armour": "medium",
        "shield": "small",
        "resistances": {"tranchant": 2, "feu": 1},
        "immunities": ["poison"],
        "character_class": "soldat",
    }
    fight = escarmouche.Fight("d20", lang="en")
    fight.join(ogre, "A")
    fight.join(kael, "B")
    fight.do("start", rolls={"initiative": [20, 1]})
    shown = fight.preview("attack")
    assert (shown["readings"], ogre["weapon"]["name"]) == (["1d20+6 · damage 2d6+5", "DEF-P 1d20+4"], "Tronc")


def test_scores_spare_weapons_spells_and_corrected_dice():
    text = (
        "Name,PUI,AGI,HP,Weapon,Damage,Other weapons,Spell 1,Spell 1 damage,Spell 1 ability\n"
        "Mira,9,16,12,Long bow,1d10,Dagger; Mace,Spark,2d6,FOI\n"
    )
    [mira] = sheets(text)
    assert (mira["scores"], "modifiers" in mira) == ({"pui": 9, "agi": 16}, False)
    assert mira["weapon"] == {"name": "Arc long", "damage": "1d10", "type": "perforant", "ranged": True}
    assert mira["weapons"] == [{"model": "dague"}, {"model": "masse"}]
    assert mira["spells"] == [{"name": "Spark", "ability": "foi", "damage": "2d6"}]


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_the_template_imports_as_it_is(lang):
    soldier, wolf, mystic = sheets(escarmouche.roster_template("d20", lang))
    assert (soldier["resistances"], wolf["weapon"]["damage"]) == ({"tranchant": 2}, "2d4")
    assert mystic["spells"] == [
        {"name": "Pulsation", "ability": "occ", "damage": "2d6", "type": "feu", "resisted_with": "occ"}
    ]


@pytest.mark.parametrize(
    ("row", "cause"),
    [("B;1;;1d6;", "PV"), ("B;1;5;1d0;", "1d0"), ("B;1;5;1d6;feu", "feu 2"), ("B;fort;5;1d6;", "fort")],
)
def test_an_unreadable_row_is_named(row, cause):
    with pytest.raises(escarmouche.InputError, match=f"(?is)ligne 3.*{cause}"):
        sheets(f"Nom;PUI;PV;Dégâts;Résistances\nA;1;5;1d6;\n{row}\n")
