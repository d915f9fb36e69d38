"""Foundry VTT actors. The sample is written from the system's data template, not exported from it."""

import json
from pathlib import Path

import pytest

from escarmouche import InputError, import_roster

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
        "armour": {"name": "Cotte", "physical": 2 + 1},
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
    assert sheet["armour"] == {"physical": 2}


def test_the_fields_of_a_newer_version_come_first():
    newer = EXTRA | {"system": {"menace": 1, "versions": {"v5": {"menace": "9"}}}}
    assert read(newer)["fighters"][0]["sheet"]["skill"] == 9


def test_a_skill_that_the_file_lacks_is_said():
    bow = {"name": "Arc", "type": "Arme", "system": {"type": "trait", "damages": 2, "competence": "absent"}}
    assert "its skill’s degree (5 by default)" in read(EXTRA | {"items": [bow]})["unread"][-1]["message"]


def test_an_export_pasted_from_a_chat():
    assert import_roster(f"```json\n{json.dumps(EXTRA)}\n```\n", "nephilim", "en") == read(EXTRA)


@pytest.mark.parametrize(
    ("actor", "cause"),
    [
        (EXTRA | {"system": {"menace": "fort"}}, "system.menace"),
        (EXTRA | {"system": {}}, "Menace is missing"),
        (EXTRA | {"name": None}, "“Name” is missing"),
        (EXTRA | {"items": [{"type": "arme", "system": {"type": "laser"}}]}, "items.0.system.type"),
        (EXTRA | {"type": "npc"}, "not a Foundry VTT actor"),
    ],
)
def test_one_bad_actor_refuses_the_file(actor, cause):
    with pytest.raises(InputError, match=cause):
        read([FIGURE, actor])
