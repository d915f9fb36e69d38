"""A pack's rows in scenarios, rounds, analyses and fights, and the changes that the page makes to a pack."""

import json
from copy import deepcopy
from pathlib import Path

import jsonschema
import pytest

import escarmouche
from escarmouche import Fight, InputError, bridge
from escarmouche.calculator.reference import json_schema

FROZEN = Path(__file__).parents[1] / "frozen"
PACK = json.loads((FROZEN / "pack-1.json").read_text("utf-8"))
KATANA = {"name": "Katana", "type": "melee", "physical": 3, "pack": "Maison"}


def duel(weapon="Katana", armour="Cotte de mailles", effect="Aveuglé", **more):
    tactic = {"attack": {}, "defence": {}}
    attacker = {"kind": "human", "skill": 9, "weapon": weapon, "effects": [effect], "tactic": tactic}
    defender = {"kind": "human", "skill": 4, "armour": armour, "tactic": tactic}
    return {"system": "nephilim", "attacker": attacker, "defender": defender} | more


WRITTEN = duel(
    KATANA, {"name": "Cotte de mailles", "physical": 3, "pack": "Maison"}, PACK["effects"][0] | {"pack": "Maison"}
)


def ask(call, **payload):
    reply = json.loads(
        bridge.handle(json.dumps({"call": f"packs.{call}", "payload": {"system": "nephilim"} | payload}))
    )
    return reply.get("ok") or reply["error"]


@pytest.mark.parametrize("name", ["Katana", "katana", "Sabre japonais"])
def test_a_name_stands_where_an_id_does(name):
    scenario = duel(name, packs=[PACK])
    before = deepcopy(scenario)
    assert escarmouche.odds(scenario)["hit"] == "3/5"
    assert escarmouche.odds(scenario) == escarmouche.odds(WRITTEN)
    assert scenario == before


@pytest.mark.parametrize("analysis", ["round_odds", "duel", "advise", "rank_tactics", "plot", "heat_map", "compare"])
def test_every_analysis_counts_the_packs_rows(analysis):
    run, shape = getattr(escarmouche, analysis), (lambda each: [each]) if analysis == "compare" else dict
    assert run(shape(duel(packs=[PACK]))) == run(shape(WRITTEN))


def test_the_next_round_keeps_the_packs_and_needs_none():
    following = escarmouche.resolve_round(duel(packs=[PACK], seed=1))["next"] | {"seed": 2}
    turns = escarmouche.resolve_round(following)["turns"]
    assert following.pop("packs") == [PACK]
    assert escarmouche.resolve_round(following)["turns"] == turns


def test_a_correction_counts_and_is_named():
    scenario = {
        "system": "nephilim",
        "attacker": {"skill": 6, "weapon": "dague"},
        "defender": {"skill": 1},
        "rolls": {"attack": 12},
    }
    result = escarmouche.resolve(scenario | {"packs": [PACK]})
    assert (escarmouche.resolve(scenario)["damage"]["physical"], result["damage"]["physical"]) == (1, 2)
    assert any("Maison" in step["text"] for step in result["steps"])


def test_a_fight_holds_its_rows_whatever_becomes_of_the_pack():
    fight = Fight(packs=[PACK])
    [ronin] = fight.join("Rônin")
    fight.send({"action": "modifier", "actor": ronin, "params": {"name": "Aveuglé"}})
    edited = PACK | {"weapons": [{"name": "Katana", "physical": 9}]}
    for opened in (Fight.load(fight.save()), Fight.from_link(fight.link()), Fight.load(fight.save(), packs=[edited])):
        assert opened.fighter(ronin)["sheet"]["weapons"] == [{"weapon": KATANA}]
        assert "Aveuglé" in opened.fighter(ronin)["card"]["badges"][0]["label"]


@pytest.mark.parametrize(
    ("packs", "field", "code"),
    [
        ([], "attacker.weapon", "unknown_id"),
        (PACK, "packs", "wrong_type"),
        ([{"pack": PACK}], "packs.0", "not_a_pack"),
        ([PACK | {"version": 2}], "packs.0.version", "newer_version"),
        ([PACK | {"system": "d20"}], "packs.0.system", "forbidden"),
        ([PACK | {"armours": [{"name": "X", "physical": -1}]}], "packs.0.armours.0.physical", "out_of_range"),
        ([PACK] * 21, "packs", "too_large"),
    ],
)
def test_refusals(packs, field, code):
    with pytest.raises(InputError) as refusal:
        escarmouche.resolve(duel(packs=packs))
    assert (refusal.value.field, refusal.value.code) == (field, code)


def test_the_schema_takes_packs_and_rows_that_are_written_out():
    jsonschema.validate(WRITTEN | {"packs": [PACK]}, json_schema("nephilim"))
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(duel(KATANA | {"physical": "3"}), json_schema("nephilim"))


def test_the_page_is_offered_all_that_is_sound():
    offered = ask("offer", packs=[{"format": "other"}, PACK | {"shields": [{"name": "X", "physical": "y"}]}])
    assert [option.get("corrects") for option in offered["options"]["weapons"]] == [None, "dague"]
    assert "shields" not in offered["options"]
    assert offered["presets"]["initie"]["weapon"]["physical"] == 2
    assert offered["creatures"][0]["combatant"]["weapon"] == KATANA


def test_a_draft_follows_a_correction_there_and_back():
    draft = {
        "system": "nephilim",
        "attacker": {"skill": 6, "weapon": "dague"},
        "defender": {"skill": 1, "weapon": KATANA},
    }
    corrected = ask("draft", packs=[PACK], draft=draft)
    assert corrected["attacker"]["weapon"]["physical"] == 2
    assert ask("draft", packs=[], draft=corrected) == draft


def test_keeping_a_row_never_replaces_one_unasked():
    for name in ("katana", "Arc"):
        assert ask("put", pack=PACK, table="weapons", row={"name": name, "physical": 1})["field"] == "row.name"
    edited = ask("put", pack=PACK, table="weapons", row={"name": "Katana", "physical": 4}, replaces="Katana")
    assert edited["pack"]["weapons"][0] == PACK["weapons"][0] | {"physical": 4}


def test_a_correction_may_take_a_figure_back_to_its_default():
    row = {"name": "Carapace du Serviteur", "physical": 4}
    assert "enchanted" not in ask("put", name="Mon pack", table="armours", row=row, corrects=True)["row"]


def test_a_backup_holds_the_packs():
    [kept] = escarmouche.read_backup((FROZEN / "packs-backup-1.json").read_bytes())["packs"]["nephilim"]
    assert kept["pack"]["effects"] == [{"name": "Peur", "amount": -2}]


@pytest.mark.parametrize(
    ("column", "given", "lasts"),
    [
        ("Durée", {}, {"rounds": 2}),
        ("Durée", {"turns": 1}, {"turns": 1}),
        ("Tours", {}, {"turns": 2}),
        ("Tours", {"rounds": 3}, {"rounds": 3}),
    ],
)
def test_a_named_effect_lasts_as_its_row_says_unless_told_otherwise(column, given, lasts):
    pack = escarmouche.read_pack(f"Effet;Attaque;{column}\nÉbloui;-3;2", "nephilim")["pack"]
    fight = Fight(packs=[pack])
    fight.join({"skill": 4})
    fight.do("modifier", "f1", {"name": "Ébloui"} | given)
    [modifier] = fight.fighter("f1")["modifiers"]
    assert {key: modifier[key] for key in ("rounds", "turns") if key in modifier} == lasts
