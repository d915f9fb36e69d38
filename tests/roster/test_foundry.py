"""Foundry VTT actors. The sample is written from the system's data template, not exported from it."""

import json
from pathlib import Path

import pytest

from escarmouche import Fight, InputError, import_roster

FIGURE = json.loads((Path(__file__).parent / "samples/figure.json").read_bytes())
EXTRA = {
    "name": "Vigile",
    "type": "figurant",
    "system": {"menace": 5, "ka": 2, "bonus": {"mouvement": 1, "protection": 2}},
}


def read(document):
    return import_roster(json.dumps(document), "nephilim", "en")


def test_a_figure():
    roster = read(FIGURE)
    sten = {"name": "Sten", "type": "firearm", "physical": 3, "magazine": 32}
    assert roster["fighters"][0]["sheet"] == {
        "name": "Cœur d’Éon",
        "skill": 7,
        "ka": {"air": 2, "eau": 4, "feu": 5, "lune": 1, "terre": 6},
        "ps": 12,
        "vecus": [{"name": "Chevalier", "degree": 7}, {"name": "Résistant", "degree": 4}],
        "weapons": [
            {"weapon": {"name": "Épée longue", "type": "melee", "physical": 2}, "vecu": "Chevalier"},
            {
                "weapon": sten | {"fire_modes": ["coup_par_coup", "rafale_controlee", "rafale_continue"]},
                "vecu": "Résistant",
            },
        ],
        "armour": {"name": "Cotte", "physical": 2 + 1, "magical": 1},
        "health": {
            "physical": {"boxes": [1, 1, 3], "consequences": ["mineure"]},
            "magical": {"boxes": [2], "consequences": []},
        },
        "initiative": 2 * 4 + 2,
    }
    unread = " ".join(remark["message"] for remark in roster["unread"])
    assert all(words in unread for words in ("its range", "Harnois", "sort × 1"))


def test_an_extra_in_a_list_of_actors():
    sheet = read([FIGURE, EXTRA])["fighters"][1]["sheet"]
    assert (sheet["kind"], sheet["skill"], sheet["ka"], sheet["movement"]) == ("human", 5, {"soleil": 2}, 6)
    assert sheet["armour"] == {"physical": 2, "magical": 2}


def test_the_fields_of_a_newer_version_come_first():
    newer = EXTRA | {"system": {"menace": 1, "versions": {"v5": {"menace": "9"}}}}
    assert read(newer)["fighters"][0]["sheet"]["skill"] == 9


def item(kind, name, **system):
    return {"name": name, "type": kind, "system": system}


def figure(*items, **system):
    """Its sheet, and all that is said of it."""
    roster = read({"name": "Orme", "type": "figure", "system": {"ka": {"feu": 6}} | system, "items": items})
    return roster["fighters"][0]["sheet"], " ".join(remark["message"] for remark in roster["unread"])


def test_a_skill_has_the_degree_that_the_points_of_the_counting_vecus_pay_for():
    chain = [("later", None, True), ("now", "later", True), ("off", "now", False), ("past", "off", True)]
    sheet, said = figure(
        *(item("periode", key, id=key, previous=above, actif=active) for key, above, active in chain),
        *(
            item("vecu", key, id=f"v-{key}", degre=degree, periode=key, competences=["c"])
            for key, degree in (("later", 8), ("now", 3), ("off", 9), ("past", 3), ("lost", 7))
        ),
        item("arme", "Sabre", competence="c", attack=1, defense=2, damages=2),
        periode="now",
        manoeuvres={"esquive": "v-past", "lutte": "c"},
    )
    assert {each["name"]: each["degree"] for each in sheet["vecus"]} == {"now": 3, "past": 3, "Compétence (Sabre)": 4}
    assert (sheet["skill"], sheet["defence_vecu"], sheet["attack"]) == (3, "past", {"modifier": 1})
    assert sheet["weapons"][0]["vecu"] == "Compétence (Sabre)"
    assert all(words in said for words in ("not counted: later, off, lost", "defence bonus", "wrestling"))


def test_an_extra_attacks_with_its_menace():
    items = [item("vecu", "Archer", id="v", degre=9), item("arme", "Arc", type="trait", munitions=1, competence="v")]
    sheet = read(EXTRA | {"items": items})["fighters"][0]["sheet"]
    assert (sheet["skill"], sheet["weapons"]) == (5, [{"weapon": {"name": "Arc", "type": "shot", "physical": 0}}])


def test_what_is_held_to_parry_is_not_in_hand():
    shield, gun = item("arme", "Écu", parade=True), item("arme", "Uzi", type="feu", salve=True, munitions=20, tire=3)
    sheet, said = figure(shield, gun)
    assert sheet["weapons"][0]["weapon"]["fire_modes"] == ["coup_par_coup", "rafale_controlee"]
    assert all(words in said for words in ("held to parry", "rounds already fired"))
    assert figure(shield)[0]["weapons"][0] == {"weapon": "mains_nues"}


def test_a_mortal_wound_leaves_nothing_free():
    actor = {"name": "Orme", "type": "figurant", "system": {"menace": 4, "dommage": {"physique": {"mortelle": True}}}}
    [fighter] = import_roster(json.dumps(actor))["fighters"]
    fight = Fight()
    fight.do("join", params={key: fighter[key] for key in ("sheet", "state")})
    assert fight.view()["cards"]["f1"]["out"]
    sheet, said = figure(dommage={"magique": {"mortelle": True}})
    assert sheet["health"]["magical"] == {"boxes": [1, 2, 3], "consequences": ["mineure", "serieuse", "grave"]}
    assert "put it out" in said


def test_a_selenim_with_a_magical_weapon_and_two_armours():
    sheet, said = figure(
        item("arme", "Faux", damages=2, magique=True),
        item("armure", "Cuir", physique=1),
        item("armure", "Harnois", physique=4),
        item("metamorphe", "M", formed=[True, True, False], visible=[True, False, True]),
        ka={"noyau": 12, "pavane": 3},
        options={"nephilim": True, "selenim": True},
    )
    scythe, hands = (each["weapon"] for each in sheet["weapons"])
    assert (sheet["kind"], sheet["menace"], sheet["metamorphe"], sheet["armour"]["name"]) == ("selenim", 12, 1, "Cuir")
    assert (scythe["physical"], scythe["magical"], hands["physical"]) == (3, 3, 2)
    assert "Pavane" in said


def test_an_export_pasted_from_a_chat():
    assert import_roster(f"```json\n{json.dumps(EXTRA)}\n```\n", "nephilim", "en") == read(EXTRA)


@pytest.mark.parametrize(
    ("actor", "cause"),
    [
        (EXTRA | {"system": {"menace": "fort"}}, 'Menace: "fort"'),
        (EXTRA | {"system": {}}, "Menace is missing"),
        (EXTRA | {"name": None}, "“Name” is missing"),
        (EXTRA | {"items": [{"name": "X", "type": "arme", "system": {"type": "laser"}}]}, "Type of “X”"),
        (EXTRA | {"type": "fraternite"}, "export its members"),
        (EXTRA | {"type": "simulacre"}, "neph5e 1.1"),
        (EXTRA | {"type": "npc"}, "not a Foundry VTT actor"),
    ],
)
def test_one_bad_actor_refuses_the_file(actor, cause):
    with pytest.raises(InputError, match=cause):
        read([FIGURE, actor])
