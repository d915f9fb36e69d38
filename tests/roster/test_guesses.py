"""Nothing is misread in silence, and what the preview shows can be changed there."""

import json
import re

import pytest

from escarmouche import InputError, games, import_roster
from escarmouche.cli import main
from escarmouche.core.csv_text import csv_text
from escarmouche.fight.records import rules_of
from escarmouche.roster.columns import columns_of
from escarmouche.roster.template import cells_of
from escarmouche.roster.wording import described
from tests.roster.test_packed_cells import PACK
from tests.support.documents import book, saved


def read(data, system, **options):
    roster = import_roster(data, system, "en", partial=True, **options)
    return [each["sheet"] for each in roster["fighters"]], roster["unread"], roster["problems"]


def answered(remark, label):
    return {remark["cell"]["id"]: next(each["value"] for each in remark["cell"]["choices"] if label in each["label"])}


@pytest.mark.parametrize(
    ("system", "table", "guessed", "label", "chosen"),
    [
        ("nephilim", "Nom;Menace;Arme;Dommages;Type d’arme\nA;6;Revolver;3;", "Nom;Menace;Arme;Dommages;Type d’arme\nA;6;Revolver;3;firearm", "Melee", "Nom;Menace;Arme;Dommages;Type d’arme\nA;6;Revolver;3;melee"),
        ("nephilim", "Nom;Vécu;Nature\nA;6;Ar-Kaïm", "Nom;Vécu;Nature\nA;6;initiate", "Nephilim", "Nom;Vécu;Nature\nA;6;nephilim"),
        ("d20", "Nom;PUI;PV\nOrc;16;9\nKobold;7;5", "Nom;Score de PUI;PV\nOrc;16;9\nKobold;7;5", "modifiers", "Nom;PUI;PV\nOrc;+16;9\nKobold;+7;5"),
        ("shadowrun", "Nom;AGI\nA;4 (6)", "Nom;AGI\nA;6", "4", "Nom;AGI\nA;4"),
        ("runequest", "Name;STR;SIZ;Skill;Damage\nA;14;14;40;1D6+1D2", "Name;STR;SIZ;Skill;Damage\nA;14;14;40;1D6", "own", "Name;STR;SIZ;Skill;Damage;Damage excludes the modifier\nA;14;14;40;1D6+1D2;yes"),
        ("runequest", "Name;STR;Skill;Weapon;Damage\nA;9;40;Sword;1D8+1D4", "Name;STR;Skill;Weapon;DM\nA;9;40;Sword;1D4", "modifier", "Name;STR;Skill;Weapon;DM\nA;9;40;Sword;1D4"),
    ],
    ids=range(6),
)  # fmt: skip
def test_a_guess_is_said_and_can_be_changed(system, table, guessed, label, chosen):
    sheets, remarks, problems = read(table, system)
    assert (sheets, remarks[-1]["code"], problems) == (read(guessed, system)[0], "guess", [])
    assert read(table, system, edits=answered(remarks[-1], label))[0] == read(chosen, system)[0]


def test_a_sub_heading_can_be_made_a_side():
    table = "Nom;Menace\nTempliers;\nA;3"
    edits = answered(read(table, "nephilim")[1][0], "A side")
    assert import_roster(table, "nephilim", edits=edits)["fighters"][0]["side"] == "Templiers"


def test_every_sheet_of_a_workbook_takes_the_same_reading():
    made = book(A=[["Nom", "PUI", "PV"], ["Orc", 16, 9], ["Ogre", 19, 30]], B=[["Nom", "PUI", "PV"], ["Rat", 2, 1]])
    sheets, remarks, _ = read(saved(made), "d20")
    assert ([each["scores"]["pui"] for each in sheets], len(remarks)) == ([16, 19, 2], 1)


@pytest.mark.parametrize(
    ("system", "table"),
    [
        ("shadowrun", "Nom;AGI;Armure\nA;3;12"),
        ("nephilim", "Nom;Vécu\nA;65"),
        ("nephilim", "Nom;Menace\nA;65"),
        ("runequest", "Name;STR;Skill\nA;12;6"),
        ("d20", "Nom;PV;Maîtrise\nA;9;14"),
    ],
)
def test_a_figure_far_off_the_scale(system, table):
    [remark] = read(table, system)[1]
    assert (remark["code"], remark["cell"]["text"]) == ("scale", table.rpartition(";")[2])


@pytest.mark.parametrize(
    ("system", "table", "clean"),
    [
        ("d20", "Nom;PUI;PV\nA;16 (+3);12/15", "Nom;Score de PUI;PV;PV max\nA;16;12;15"),
        ("runequest", "Name;Skill;SIZ;Head;Chest HP\nA;40;4D6 (14);4/7;3/6", "Name;Skill;SIZ;Head AP;Head HP;Chest HP;Chest current HP\nA;40;14;4;7;6;3"),
        ("runequest", "Name;Skill;Evade;Willpower;Weapon;Shield\nA;40;30;20;Greataxe;\nB;40;;;;Buckler Shield", "Name;Skill;Dodge;Persistence;Weapon;Shield\nA;40;30;20;great_axe;\nB;40;;;;buckler"),
        ("shadowrun", "Name;Body;Pistols\nA;2;4", "Name;Constitution;Handguns\nA;2;4"),
        ("nephilim", "Nom;Vécu;Nature\nA;4;Pyrim\nB;4;Effet-dragon", "Nom;Vécu;Nature;Ka dominant\nA;4;nephilim;feu\nB;4;magical_creature;"),
    ],
    ids=range(5),
)  # fmt: skip
def test_the_books_own_words(system, table, clean):
    assert import_roster(table, system)["fighters"] == import_roster(clean, system)["fighters"]


def test_bad_cells_are_listed_then_mended():
    data = saved(book(Cave=[["Nom", "Vécu", "Armes"], ["A", 3, "Arc"], ["B", 4, "Dague, Épé"], ["C", None, "Arc"]]))
    sheets, _, (unknown, lacking) = read(data, "nephilim")
    assert (len(sheets), unknown["sheet"], unknown["row"], unknown["name"]) == (1, "Cave", 3, "B")
    mended = read(data, "nephilim", edits=answered(unknown, "Sword") | {lacking["cell"]["id"]: "5"})
    assert mended == read('Nom;Vécu;Armes\nA;3;Arc\nB;4;"Dague;Épée"\nC;5;Arc', "nephilim")
    with pytest.raises(InputError):
        import_roster(data, "nephilim")


@pytest.mark.parametrize(("system", "column"), [("nephilim", "Vécu"), ("runequest", "Skill"), ("shadowrun", "Agility")])
def test_the_advice_for_an_unlisted_weapon_works_in_place(system, column):
    table = f"Name;{column};Weapon\nA;10;Zorglub"
    [problem] = read(table, system)[2]
    advised = re.search("write “(.*?)”, or", problem["cause"])[1]
    [sheet], _, _ = read(table, system, edits={problem["cell"]["id"]: advised})
    assert '"name": "Zorglub"' in json.dumps(sheet)


def test_the_shell_gives_the_readable_rows_on_request(tmp_path, capsys):
    (file := tmp_path / "a.csv").write_text("Nom;Menace\nA;3\nB;x", "utf-8")
    main(["import", str(file), "--partial", "--json"])
    roster = json.loads(capsys.readouterr().out)
    assert (len(roster["fighters"]), roster["problems"][0]["row"]) == (1, 3)


def written_and_read(rules, sheet, lang, packs=None):
    columns, cells = columns_of(rules), cells_of(rules, sheet, lang)
    header = [columns.header(columns.by_path[path], lang, item) for path, item in cells]
    return import_roster(csv_text([header, list(cells.values())], lang), rules.game.id, packs=packs)["fighters"][0][
        "sheet"
    ]


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_a_sheet_with_a_packs_rows_is_written_in_words_and_read_back(lang):
    rules = rules_of("nephilim")
    [sheet] = read("Nom;Vécu;Armes;Armure;Effets;Sorts\nA;4;Machette, Dague;Broigne;Rage;", "nephilim", packs=[PACK])[0]
    sheet["spells"] = [
        {"spell": next(iter(rules.sheet.fields["spells"].item.fields["spell"].rows))},
        {"spell": {"name": "Trait", "physical": 2}},
    ]
    assert rules.sheet.parse(written_and_read(rules, sheet, lang, [PACK]), "") == rules.sheet.parse(sheet, "")


@pytest.mark.parametrize("system", games.NAMES)
def test_no_preset_is_described_with_a_key(system):
    rules = rules_of(system)
    sheets = [rules.sheet_of(preset.combatant, preset.attack, preset.defence) for preset in rules.game.presets]
    lines = [line["text"] for sheet in sheets for line in described(rules, sheet, "fr")]
    assert not [line for line in lines if re.search("[a-z]_[a-z]|True|False|[{}]", line)]
