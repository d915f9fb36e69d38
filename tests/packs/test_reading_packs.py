"""From documents to packs. Expected values are model-made from the combat article's tables."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from escarmouche import InputError, games, read_pack
from escarmouche.calculator.packs import MAX_ROWS, Shelf, read_packs, tables_of
from escarmouche.cli import main
from escarmouche.packs.links import read_creature

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples/pack.wiki"


def wikitable(*rows, title="Titre"):
    head, *body = (row.split(" ; ") for row in rows)
    return (
        f"== {title} ==\n{{|\n! {' !! '.join(head)}\n" + "".join(f"|-\n| {' || '.join(row)}\n" for row in body) + "|}\n"
    )


def rows(*lines, title="Titre"):
    found = read_pack(wikitable(*lines, title=title))
    assert found["problems"] == []
    return {key: value for key, value in found["pack"].items() if isinstance(value, list)}


@pytest.mark.parametrize(
    ("title", "header", "line", "row"),
    [
        (
            "Armes",
            "Arme ; Dommages phys ; Dommages mag ; Type",
            "2 ; 0 ; Arme naturelle",
            {"physical": 2, "magical": 0, "type": "natural"},
        ),
        ("Armes naturelles et armes de mêlée", "Arme ; Dégâts", "'''3'''", {"physical": 3, "type": "melee"}),
        ("Armes de lancer", "Arme ; Dommages phys", "2<ref>Note</ref>", {"physical": 2, "type": "thrown"}),
        (
            "Divers",
            "Arme ; Portée ; Munitions ; Cadences disponibles",
            "250 m ; 1 ; Unique",
            {"range": 250, "magazine": 1, "fire_modes": [], "type": "shot"},
        ),
        (
            "Armes de tir",
            "Arme ; Portée ; Cadences disponibles",
            "1 000 m ; Unique, CpC, Rafale ctrl, Rafale cont",
            {"range": 1000, "fire_modes": ["coup_par_coup", "rafale_controlee", "rafale_continue"], "type": "firearm"},
        ),
        (
            "Divers",
            "Arme ; Dommages mag ; Élément ; Source",
            "3 ; — ; Sort de [[Magie]]",
            {"magical": 3, "enchanted": True, "type": "melee"},
        ),
        (
            "Divers",
            "Arme magique de tir ; Portée ; Particularités",
            "Têtes chercheuses ; Élément Lune, 7 projectiles, transperce protections non magiques",
            {"range": 0, "element": "lune", "magazine": 7, "piercing": True, "enchanted": True, "type": "shot"},
        ),
    ],
)
def test_a_weapon_is_read_as_the_article_writes_it(title, header, line, row):
    assert rows(header, f"[[Page|Neuve]] ; {line}", title=title) == {"weapons": [{"name": "Neuve"} | row]}


@pytest.mark.parametrize(
    ("system", "title", "name", "damage", "kind", "guessed"),
    [
        ("nephilim", "Armes", "Tromblon", "4", {"type": "firearm"}, True),
        ("nephilim", "Armes", "Lance-pierre", "1", {"type": "shot"}, True),
        ("nephilim", "Armes de tir", "Revolver Nagant", "3", {"type": "firearm"}, False),
        ("nephilim", "Armes de mêlée", "Crosse de fusil", "1", {"type": "melee"}, False),
        ("d20", "Armes", "Arbalète naine", "1d10", {"use": "ranged"}, True),
        ("d20", "Armes de jet", "Chakram", "1d6", {"use": "thrown"}, False),
        ("runequest", "Weapons", "Elf bow", "1D8", {"type": "missile"}, True),
        ("runequest", "Ranged weapons", "Chu-ko-nu", "1D6", {"type": "missile"}, False),
    ],
)
def test_a_weapon_is_what_its_table_or_else_its_name_says(system, title, name, damage, kind, guessed):
    found = read_pack(wikitable("Arme ; Dégâts", f"{name} ; {damage}", title=title), system)
    assert kind.items() <= found["pack"]["weapons"][0].items()
    assert [remark["code"] for remark in found["unread"]] == ["guess"] * guessed


def test_a_d20_type_is_the_weapons_or_the_damages():
    found = read_pack("Arme;Dégâts;Type\nA;1d6;Arme de tir\nB;1d6;feu", "d20")["pack"]["weapons"]
    assert [(row.get("use"), row.get("type")) for row in found] == [("ranged", None), (None, "feu")]


def test_a_runequest_weapon_has_its_points_in_one_cell():
    [club] = read_pack("Weapon;Damage;AP/HP\nTroll club;2D6;4/12", "runequest")["pack"]["weapons"]
    assert (club["ap"], club["hp"]) == (4, 12)


def test_an_unknown_effect_a_part_of_a_name_and_an_assumed_nature_are_told():
    spells = wikitable("Sort ; Effet ; Défense ; Durée", "Brume ; Aveuglément ; -1 ; 2 tours")
    found = read_pack(spells + wikitable("Créature ; Menace", "Goule ; 5"))
    assert found["pack"]["spells"] == [{"name": "Brume", "text": "Aveuglément", "defence": -1, "rounds": 2}]
    effect, nature = (remark["message"] for remark in found["unread"])
    assert "Aveuglément" in effect
    assert "Humain" in nature
    [guess] = read_pack(wikitable("Sort ; Arme ; Durée", "Appel ; Assaut ; 2"))["unread"]
    assert "Fusil d’assaut" in guess["message"]


def test_protections_are_told_apart_by_their_first_header():
    assert rows("Protection magique ; Protection phys ; Protection mag", "Plates ; 4 ; 1") == {
        "armours": [{"name": "Plates", "physical": 4, "magical": 1, "enchanted": True}]
    }
    assert rows("Bouclier ; Bonus protection phys ; Bonus protection mag ; Magique", "Écu ; +4 ; +2 ; Oui") == {
        "shields": [{"name": "Écu", "physical": 4, "magical": 2, "enchanted": True}]
    }


def test_a_weapon_by_element_is_one_for_each():
    found = rows("Arme magique ; Dommages phys ; Élément", "Fouet (Air, Feu) ; 2 ; Selon l'élément")["weapons"]
    assert [(row["name"], row["element"]) for row in found] == [("Fouet (Air)", "air"), ("Fouet (Feu)", "feu")]


def test_a_correction_changes_only_its_columns():
    pack = read_pack(wikitable("Arme ; Dommages phys ; Portée", "Fusil d'assaut AK-47 ; 5 ; —"))["pack"]
    [stock] = read_packs("nephilim", [pack])
    weapons = tables_of("nephilim")["weapons"]
    assert weapons.parse(stock.written, "") == weapons["fusil_d_assaut"]._replace(physical=5, pack="Pack")


def test_prose_is_shown_and_never_counted():
    found = read_pack(wikitable("Effet ; Attaque ; Description", "Rage ;  ; +3 en attaque"))
    assert found["pack"]["effects"] == [{"name": "Rage", "text": "+3 en attaque"}]
    assert [remark["subject"] for remark in found["unread"]] == ["Rage"]


def test_bad_rows_and_other_tables_are_named_and_the_rest_is_kept():
    weapons = wikitable(
        "Arme ; Dommages phys ; Prix", "A ; lol ; 1", "B ; 9999 ; 1", "C ; 2 ; 1", "C ; 3 ; 1", " ; 2 ; 1"
    )
    found = read_pack(weapons + wikitable("Conséquence ; Degrés absorbés", "Mineure ; 2", title="Santé"))
    assert [(row["name"], row["physical"]) for row in found["pack"]["weapons"]] == [("C", 2)]
    assert [(each["row"], each["subject"]) for each in found["problems"]] == [(2, "A"), (3, "B"), (5, "C"), (6, "")]
    assert "Dommages phys" in found["problems"][0]["message"]
    assert [each["subject"] for each in found["unread"]] == ["Prix", "Conséquence"]


def test_a_total_is_no_row_and_an_empty_figure_is_pointed_out():
    found = read_pack("Arme;Dommages;Portée\nFilet;;5\nTotal;0;5")
    assert [row["name"] for row in found["pack"]["weapons"]] == ["Filet"]
    assert [each["subject"] for each in found["unread"]] == ["Filet", "Total"]


def test_a_creature_holds_a_weapon_that_is_listed_below_it():
    text = wikitable("Créature ; Menace ; Arme", "Goule ; 5 ; Dard") + wikitable("Arme ; Dommages", "Dard ; 4")
    [creature] = read_pack(text, name="Wiki")["pack"]["creatures"]
    assert creature["weapons"] == [{"weapon": {"name": "Dard", "type": "natural", "physical": 4, "pack": "Wiki"}}]


def test_every_form_of_a_document_gives_the_same_pack():
    pack = read_pack(wikitable("Arme ; Dommages phys", "Épieu ; 3"))["pack"]
    page = "<table><tr><th>Arme<th>Dommages phys<tr><td><a href=x>Épieu</a><script>x()</script><td>3</table>"
    for data in (
        page,
        "Arme;Dommages phys\r\nÉpieu;3".encode("utf-16"),
        "Nom\tDommages phys\nÉpieu\t3",
        json.dumps(pack),
    ):
        assert read_pack(data) == {"pack": pack, "unread": [], "problems": []}


def test_a_packs_json_loses_only_its_bad_rows():
    pack = json.loads((ROOT / "tests/frozen/pack-1.json").read_text("utf-8"))
    found = read_pack(json.dumps(pack | {"shields": [{"name": "Écu", "physical": "x"}, 3]}))
    assert found["pack"] == pack
    assert [each["subject"] for each in found["problems"]] == ["Écu", ""]


def test_too_many_rows_are_refused_and_an_empty_page_says_so():
    with pytest.raises(InputError) as refusal:
        read_pack("Arme;Dommages\n" + "".join(f"A{n};1\n" for n in range(MAX_ROWS + 1)))
    assert refusal.value.code == "too_large"
    assert [each["code"] for each in read_pack("Page blanchie")["problems"]] == ["empty"]


@pytest.mark.parametrize("system", games.NAMES)
@pytest.mark.parametrize("lang", ["fr", "en"])
def test_every_table_of_every_game_is_headed_by_its_labels(system, lang):
    for key, table in tables_of(system).items():
        for field in table.group.fields.values():
            if field.widget == "number" and field.place != "none":
                text = f"{table.label.render(lang)}\t{field.label.render(lang)}\nNeuf\t1"
                found = read_pack(text, system)
                assert found["unread"] == [], text
                if not found["problems"]:
                    assert found["pack"][key][0][field.key] == 1, text


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.text("abé<>&{}[]|'\"=;#", min_size=1, max_size=12), st.integers(-200, 200))
def test_a_name_stays_text(name, amount):
    quoted = ("N" + name).replace('"', '""')
    found = read_pack(f'Effet\tAttaque\n"{quoted}"\t{amount}')
    assert found["pack"]["effects"] == [{"name": "N" + name, "attack": amount}]


def test_a_link_is_one_row_of_a_spreadsheet():
    shelf = read_packs("nephilim", [read_pack(EXAMPLE.read_bytes())["pack"]])
    fighter, unread = read_creature(shelf, "nom=Da%C3%AFmon+d%27or&menace=7&arme=katana&ka=&game=nephilim&resume=x")
    sheet = fighter["sheet"]
    assert (sheet["name"], sheet["skill"], sheet["weapons"][0]["weapon"]["physical"]) == ("Daïmon d'or", 7, 3)
    assert [remark.subject for remark in unread] == ["", "resume"]
    assert "As the link does not say" in unread[0].text.render("en")
    assert "human" in unread[0].text.render("en").lower()
    assert read_creature(shelf, "nom=Daïmon&menace=7&nature=daïmon&arme=Griffes")[1] == []


@pytest.mark.parametrize(("link", "cause"), [("nom=X&menace=sept", "sept"), ("nom=&menace=7", "nom manque")])
def test_a_bad_link_names_its_cause(link, cause):
    with pytest.raises(InputError, match=cause):
        read_creature(Shelf("nephilim"), link)


def test_the_shell_reads_a_pack_and_refuses_an_unsound_one(tmp_path, capsys):
    scenario, bad = tmp_path / "attack.json", tmp_path / "bad.csv"
    scenario.write_text(
        json.dumps({"system": "nephilim", "attacker": {"skill": 6, "weapon": "Katana"}, "defender": {"skill": 1}})
    )
    bad.write_text("Arme;Dommages\nKatana;lol")
    for command in ("odds", "duel", "compare"):
        assert main([command, str(scenario), "--pack", str(EXAMPLE)]) == 0
    assert main(["odds", str(scenario), "--pack", str(bad)]) == 2
    assert "lol" in capsys.readouterr().err


def test_the_editors_page_shows_the_files_that_are_tested():
    page = (ROOT / "docs/wiki.fr.md").read_text("utf-8")
    assert all(path.read_text("utf-8") in page for path in (ROOT / "examples").glob("*.wiki"))
