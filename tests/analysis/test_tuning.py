"""Tuning a fight to a difficulty, the grid, and what a simulation says of the party."""

import json

import pytest

import escarmouche
from escarmouche import Fight, InputError
from escarmouche.analysis.crew import Crew
from escarmouche.analysis.progress import finish
from escarmouche.analysis.tasks import ERRANDS, begin
from escarmouche.bridge import handle
from escarmouche.cli import main
from tests.support.encounters import encounter, even, standing

QUICK = {"seed": 1, "tactics": "usual", "precision": 0.03}
FIREPROOF = {"immunities": ["feu"]}
HUMAN = {"kind": "human", "ka": {}, "skill": 4}


def assert_tuned(fight, target, fights=1500, **settings):
    """The best option's fight, once it has proved as hard as asked on other dice."""
    answer = escarmouche.tune(fight, target=target, **settings)
    best = answer["options"][0]
    again = escarmouche.simulate(best["fight"], seed=99, fights=fights, balance=False, **best["settings"])
    assert answer["reached"] and abs(best["chance"] - answer["target"]) <= 0.05
    assert abs(again["victory"]["chance"] - answer["target"]) <= 0.05 + again["margin"]
    assert again["stalemate"]["chance"] < 0.05
    return Fight.load(best["fight"])


@pytest.mark.parametrize(
    ("system", "target"), [("nephilim", "deadly"), ("shadowrun", "easy"), ("d20", 0.3), ("runequest", "fair")]
)
def test_a_tuned_fight_has_the_difficulty_asked_on_other_dice(system, target):
    slow = system == "runequest"
    fight = even(system, 1 if slow else 2)
    before = fight.save()
    tuned = assert_tuned(fight, target, 500 if slow else 1500, seed=1)
    assert fight.save() == before and standing(tuned, "PJ") == standing(fight, "PJ")
    tuned.undo()
    assert tuned.state.document == fight.state.document


def test_a_swarm_may_grow_by_dozens():
    fight = encounter(
        "d20", ("PJ", "Éon", 2, {"hp": 200}), ("Adversaires", "Rat", 1, {"hp": 1, "weapon": {"damage": "1"}})
    )
    options = escarmouche.tune(fight, target="hard", **QUICK)["options"]
    assert max(len(standing(Fight.load(each["fight"]))) for each in options) > 30


def test_a_horde_may_shrink_to_one_feeble_foe():
    fight = encounter("nephilim", ("PJ", "Éon", 1, HUMAN | {"skill": 2}), ("Adversaires", "Ange", 8, {"skill": 14}))
    [foe] = standing(assert_tuned(fight, 0.99, **QUICK))
    assert foe.sheet.skill == 1


@pytest.mark.parametrize(
    ("system", "party", "foes"),
    [
        ("d20", FIREPROOF, {}),
        ("d20", {}, FIREPROOF),
        ("d20", FIREPROOF, FIREPROOF),
        ("shadowrun", {}, {"armour": 30}),
        ("nephilim", {"effects": ["corps_brumeux"]}, HUMAN),
    ],
)
def test_armour_and_immunity_do_not_put_the_target_out_of_reach(system, party, foes):
    assert_tuned(encounter(system, ("PJ", "Éon", 2, party), ("Adversaires", "Garde", 2, foes)), "hard", **QUICK)


def test_the_leader_stays_and_the_minions_go():
    foes = ("Adversaires", "Sbire", 6, {"hp": 8}), ("Adversaires", "Chef", 1, {"hp": 25})
    for option in escarmouche.tune(encounter("d20", ("PJ", "Éon", 3, {}), *foes), target="fair", **QUICK)["options"]:
        assert "Chef" in [me.name for me in standing(Fight.load(option["fight"]))]


def test_a_begun_fight_of_three_sides_keeps_its_wounds_and_its_fallen():
    foes = ("Adversaires", "Garde", 2, {}), ("Loups", "Loup", 1, {"hp": 9})
    fight = encounter("d20", ("PJ", "Éon", 3, {}), *foes, ("Adversaires", "Mort", 1, {"hp": 0, "max_hp": 9}))
    fight.do("start", wait=False, seed=1)
    fight.do("edit", "f4", {"sheet": fight.fighter("f4")["sheet"] | {"hp": 6}})
    tuned = assert_tuned(fight, "deadly", **QUICK).state
    assert tuned.scene.round == 1 and tuned.fighters["f7"] == fight.state.fighters["f7"]
    assert tuned.fighters["f4"].sheet.hp / tuned.fighters["f4"].sheet.max_hp == pytest.approx(1 / 3, abs=0.04)


def test_a_fight_that_is_already_right_is_left_alone():
    answer = escarmouche.tune(fight := even("d20"), "en", target="50 %", **QUICK)
    [option] = answer["options"]
    assert (option["label"], option["fight"]) == ("The fight as it is", fight.save())
    assert option["settings"] == {"tactics": "usual", "side": "PJ"}


def test_a_target_out_of_reach_gives_the_nearest_and_says_so():
    fight = encounter("d20", ("PJ", "Éon", 1, {"weapon": {"damage": "0"}, "hp": 1}), ("Adversaires", "Garde", 1, {}))
    answer = escarmouche.tune(fight, "en", target="easy", **QUICK)
    assert [each["reached"] for each in answer["options"]] == [False] and not answer["reached"]
    assert "the nearest gives" in answer["texts"]["verdict"]


@pytest.mark.parametrize(
    ("asked", "field"),
    [
        *(({"target": target}, "target") for target in (0, 1, 0.005, 50, "0%", "100 %", "%", "tough", True, None, [])),
        ({"fights": 10}, "fights"),
        ({"tactics": "rash"}, "tactics"),
        ({"side": "Nobody"}, "side"),
    ],
)
def test_a_bad_request_is_refused(asked, field):
    with pytest.raises(InputError) as refusal:
        escarmouche.tune(even("d20"), **asked)
    assert refusal.value.field == field


def test_a_fight_with_one_side_is_refused():
    with pytest.raises(InputError, match="two sides"):
        escarmouche.tune(encounter("d20", ("PJ", "Éon", 2, {})), "en", target=0.5)


@pytest.mark.parametrize(
    ("task", "own"),
    [("tune", {"target": 0.2, "method": "tracker", "precision": 0.15}), ("grid", {}), ("trial", {"changes": []})],
)
def test_another_worker_changes_no_answer(task, own):
    request, crew = {"fight": even("d20").save(), "seed": 5, "precision": 0.06} | own, Crew()
    helper, lent = ERRANDS[task](request), []

    def trade(share):
        lent.extend(keys := crew.lend(1))
        crew.give(json.loads(json.dumps([(key, finish(helper(key))) for key in keys])))

    assert finish(begin(task, request, "fr", crew), trade) == finish(begin(task, request, "fr"))
    assert lent


def test_the_shell_and_the_page_answer_as_python_does(tmp_path, capsys):
    saved, source, output = even("d20").save(), tmp_path / "fight.json", tmp_path / "tuned.json"
    source.write_text(json.dumps(saved))
    answer = escarmouche.tune(saved, target=0.8, seed=3)
    request = {"call": "tune", "payload": {"fight": saved, "target": 0.8, "seed": 3}}
    assert json.loads(handle(json.dumps(request)))["ok"] == answer
    assert main(["tune", str(source), "--target", "80%", "--seed", "3", "-o", str(output)]) == 0
    assert f"1. {answer['options'][0]['label']}" in capsys.readouterr().out
    assert json.loads(output.read_text()) == answer["options"][0]["fight"]
    assert main(["tune", str(source), "--target", "120%"]) == 2
    assert "de 1 à 99" in capsys.readouterr().err


def test_the_grid_fills_in_and_its_cells_are_the_fights_that_they_name():
    fight, filled = even("d20", 3), []
    work = begin("grid", {"fight": fight, "seed": 1}, "en")
    for progress in work:
        filled.append(sum("chance" in cell for row in progress.so_far()["cells"] for cell in row))
    assert set(filled) == set(range(26))
    answer = finish(begin("grid", {"fight": fight, "seed": 1}, "en"))
    assert (answer["numbers"], answer["strengths"][2]) == ([1, 2, 3, 4, 5], "18 HP")
    assert all(cell["interval"][1] - cell["interval"][0] <= 0.1 for row in answer["cells"] for cell in row)
    cell = answer["cells"][3][1]
    fight.do("recast", params={"changes": cell["changes"]})
    again = escarmouche.simulate(fight, seed=2, tactics="careful", balance=False)["victory"]["chance"]
    assert len(standing(fight)) == 4 and again == pytest.approx(cell["chance"], abs=0.06)


@pytest.mark.parametrize("method", ["tables", "tracker"])
def test_a_simulation_says_what_the_player_characters_risk(method):
    fight = encounter("d20", ("PJ", "Éon", 1, {"hp": 30}), ("PJ", "Lys", 1, {"hp": 6}), ("Adversaires", "Garde", 2, {}))
    fight.join({"name": "Chien", "hp": 1}, "PJ")
    answer = escarmouche.simulate(fight, "en", seed=1, fights=300, balance=False, method=method)
    party, (eon, lys) = answer["party"], answer["party"]["members"]
    assert party["most_at_risk"] == lys["id"] and answer["summary"].endswith("and Lys is most at risk.")
    assert party["any_falls"]["chance"] + party["all_fall"]["chance"] == pytest.approx(eon["chance"] + lys["chance"])
    assert party["all_fall"]["chance"] <= eon["chance"] < lys["chance"] <= party["any_falls"]["chance"]
    assert 6 * lys["chance"] <= lys["damage"] <= 6 * lys["wounded"]["chance"]
