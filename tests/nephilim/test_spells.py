"""Spellbooks. Expected values are model-made from the rules page."""

import json
from pathlib import Path

import pytest

import escarmouche
from escarmouche import Fight
from escarmouche.games.nephilim.armours import ARMOURS, SHIELDS
from escarmouche.games.nephilim.effects import EFFECTS
from escarmouche.games.nephilim.spells import SPELLS
from escarmouche.games.nephilim.weapons import WEAPONS
from tests.support.fights import HIT, Bout, human, nephilim

TERROR = {"name": "Terreur", "amount": -3, "rounds": 2}
PACK = {"format": "escarmouche-pack", "version": 1, "system": "nephilim", "name": "Maison"}


def caster(*spells, **sheet):
    return Bout(a=nephilim(sciences={"magie": 7, "kabbale": 8}, spells=list(spells), **sheet), b=human(), b2=human(2))


def shortcut(bout, index=0):
    return next(action for action in bout.fight.view()["actions"] if action["id"] == "cast")["shortcuts"][index]


def in_view(preview):
    return {control["path"]: control.get("value") for control in preview["controls"] if control["place"] == "main"}


def test_every_magical_row_is_given_by_a_spell():
    given = {part for row in SPELLS.values() for part in (row.effect, *row.weapons)}
    given |= {part.id for row in SPELLS.values() for part in (row.weapon, row.armour, row.shield) if part}
    magical = {key for table in (WEAPONS, ARMOURS, SHIELDS) for key, row in table.items() if row.enchanted}
    assert magical | set(EFFECTS) == given - {None}
    assert {(row.rounds, row.preparation) for row in SPELLS.values()} == {(None, None)}


def test_a_house_spell_takes_three_commands_obeys_its_chance_and_ends_by_itself():
    bout = caster({"spell": TERROR})
    form = bout.fight.preview("cast", params=shortcut(bout)["params"])
    assert form["hint"] == "Degree 7 → 70%, after 1 round of preparation"
    assert (in_view(form).keys(), form["effective"]["targets"]) == ({"spell", "targets.0", "approach"}, ["f2"])
    bout.fight.do("cast", params=form["effective"])
    assert bout.badges("a") == {"Prepares Terreur": "next round"}
    bout.do("modifier", "a", amount=-1)
    bout.end_round()
    assert bout.badges("a")["Prepares Terreur"] == "ready"
    form = bout.fight.preview("release")
    assert (form["hint"], in_view(form)) == ("Terreur — Degree 6 → 60%", {"targets.0": "f2"})
    bout.do("release", rolls={"spell": 60}, targets=["b2"])
    assert (bout.degrees, bout.badges("b"), bout.badges("b2")) == ([6], {}, {"Terreur": "2 rounds"})
    assert bout["b2"]["card"]["badges"][0]["tone"] == "bad"
    bout.do("pass")
    bout.attack("a", 98)
    assert bout.degrees == [3]
    bout.end_round()
    assert bout.badges("b2") == {}


def test_what_the_page_leaves_out_is_asked_once():
    bout = caster("kerubim", "precognition")
    asked = bout.fight.preview("cast", params=shortcut(bout)["params"])
    assert {"rounds", "creature"} <= in_view(asked).keys()
    assert [error["field"] for error in asked["errors"]] == [bout.refused("cast", spell="kerubim").field]
    bout.do("cast", spell="kerubim", creature=2, rounds=5)
    bout.do("abandon", "a")
    bout.end_round()
    again = bout.fight.preview("cast", params=shortcut(bout)["params"])
    assert not {"rounds", "creature"} & in_view(again).keys()
    assert again["hint"] == "Degree 8 → 80%, after 2 rounds of preparation"
    bout.do("cast", spell="precognition")
    assert bout["a"]["sheet"]["spells"] == [
        {"spell": "kerubim", "rounds": 5, "creature": 2},
        {"spell": "precognition", "rounds": 0},
    ]


@pytest.mark.parametrize("spell", SPELLS)
def test_each_spell_of_the_page_is_cast_and_saved(spell):
    bout = caster()
    bout.do("cast", spell=spell, creature=1, rounds=3)
    bout.end_round()
    bout.do("release", rolls={"spell": HIT})
    assert list(bout.badges("a").values()) == ["3 rounds"]
    assert bout["a"]["card"]["badges"][0]["tone"] == "good"
    assert Fight.load(bout.fight.save(), "en").view() == bout.fight.view()


@pytest.mark.parametrize(("chosen", "element"), [({}, "eau"), ({"variant": "feu"}, "feu")])
def test_an_element_is_chosen_and_starts_as_the_dominant_one(chosen, element):
    bout = caster()
    for spell in ("glaive_elementaire", "manteau_elementaire"):
        bout.do("cast", spell=spell, **chosen)
        bout.end_round()
        bout.do("release", rolls={"spell": HIT})
        bout.end_round()
    now = bout["a"]["calculator"]["combatant"]
    assert (now["weapon"], now["mantle"]) == (f"glaive_{element}", element)


@pytest.mark.parametrize("target", [None, "self", "ally", "allies", "enemy", "enemies"])
@pytest.mark.parametrize("harm", [{"amount": -3}, {"magical": 2}, {"each_round": 1}])
def test_a_harmful_spell_never_starts_on_its_caster(target, harm):
    form = caster().fight.preview("cast", params={"spell": harm | {"target": target}})
    expected = {None: ["f2"], "enemy": ["f2"], "enemies": ["f2", "f3"]}.get(target, [])
    assert (form["effective"]["targets"], bool(form["errors"])) == (expected, not expected)


def test_the_free_form_spares_its_caster_and_keeps_a_nameless_duration():
    bout = caster()
    assert bout.fight.preview("cast")["effective"]["targets"] == []
    assert bout.fight.preview("cast", params={"damage": {"physical": 3}})["effective"]["targets"] == ["f2"]
    bout.do("cast", rolls={"spell": HIT}, science="invocation", quick=True, targets=["b"], boon={"rounds": 3})
    assert (bout.degrees, bout.badges("b")) == ([8], {"Effect": "3 rounds"})


def test_a_pack_s_names_serve_as_ids_and_its_corrections_reach_the_spells():
    effects = [{"name": "Hâte", "attack": 2, "rounds": 4}, {"name": "Précognition", "attack": 1}]
    fight = Fight(lang="en", packs=[PACK | {"effects": effects, "spells": [TERROR | {"preparation": 0}]}])
    fight.join(nephilim(spells=["Terreur", "precognition"]), "a")
    fight.join(human(), "b")
    fight.do("grant", "f2", {"effect": "Hâte"})
    fight.do("start")
    fight.do("cast", params={"spell": "Terreur"}, rolls={"spell": HIT})
    assert "(from “Maison”)" in fight.log()[-1]["steps"][0]["text"]
    saved = Fight.load(fight.save(), "en").view()
    assert [badge["left"] for badge in saved["cards"]["f2"]["badges"]] == ["4 rounds", "2 rounds"]
    assert fight.fighter("f1")["sheet"]["spells"][1]["spell"]["effect"]["attack"] == 1


def test_a_spreadsheet_gives_known_spells_and_degrees():
    rows = "Nom,Vécu,Magie,Kabbale,Alchimie,Sorts,Formules\nÉon,6,7,4,0,Précognition ; Kerubim,Griffe noire\n"
    [fighter] = escarmouche.import_roster(rows, "nephilim")["fighters"]
    sheet = fighter["sheet"]
    assert sheet["sciences"] == {"magie": 7, "kabbale": 4, "alchimie": 0}
    assert sheet["spells"] == [{"spell": key} for key in ("precognition", "kerubim", "griffe_noire")]
    assert ("effects" in sheet, sheet.get("kind", "nephilim")) == (False, "nephilim")


def test_a_fight_saved_with_a_spell_in_preparation_goes_on():
    fight = Fight.load(json.loads((Path(__file__).parents[1] / "frozen/fight-spells-1.json").read_bytes()), "en")
    fight.do("release", rolls={"spell": HIT})
    assert [badge["label"] for badge in fight.view()["cards"]["f2"]["badges"]] == ["Terreur"]
