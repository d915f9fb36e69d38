"""Group against group."""

import json
import subprocess
import sys

import pytest

import escarmouche
from builder.paths import ROOT
from escarmouche import games
from escarmouche.analysis import sampler
from escarmouche.analysis.estimates import interval
from escarmouche.bridge import handle
from escarmouche.cli import main
from tests.support.duels import between, fight_of, preset
from tests.support.one_model import assert_simulations_agree


def skirmish():
    return fight_of([preset("pyrim"), preset("eveille")], [preset("initie"), preset("molosse"), preset("molosse")])


def quickly(fight, **settings):
    return escarmouche.simulate(fight, **{"seed": 1, "fights": 400, "balance": False} | settings)


def test_one_against_one_finds_the_exact_duel_to_the_stated_precision():
    sides = preset("pyrim"), preset("selenim")
    exact = escarmouche.duel(between(*sides))
    answer = escarmouche.simulate(fight_of(*([side] for side in sides)), seed=3, balance=False)
    assert answer["margin"] <= 0.01 and answer["victory"]["chance"] == pytest.approx(exact["attacker_wins"], abs=0.015)
    assert answer["rounds"] == pytest.approx(exact["rounds"], rel=0.02)
    assert answer["fighters"][1]["chance"] == answer["victory"]["chance"]


def test_wilsons_interval_is_that_of_the_textbooks():
    assert interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


@pytest.mark.parametrize("targeting", ["spread", "weakest"])
def test_tables_agree_with_the_tracker(targeting):
    fight = fight_of([preset("pyrim"), preset("hydrim")], [preset("selenim"), preset("garde"), preset("garde")])
    fast = quickly(fight, fights=3000, targeting=targeting)
    full = quickly(fight, fights=100, targeting=targeting, method="tracker")
    for quick, slow in zip(fast["sides"] + fast["fighters"], full["sides"] + full["fighters"], strict=True):
        assert quick["chance"] == pytest.approx(slow["chance"], abs=0.16)
    assert fast["rounds"] == pytest.approx(full["rounds"], rel=0.1)


def test_a_seed_replays_and_the_fight_is_left_alone():
    fight = skirmish()
    saved = fight.save()
    assert quickly(fight) == quickly(saved) != quickly(saved, seed=2)
    assert fight.save() == saved
    unseeded = quickly(fight, seed=None)
    assert quickly(fight, seed=unseeded["seed"]) == unseeded


def test_forgetting_the_tables_changes_nothing(monkeypatch):
    kept = quickly(skirmish())
    monkeypatch.setattr(sampler, "MAX_KEPT", 10)
    assert quickly(skirmish()) == kept


def test_one_more_opponent_is_worse_and_one_fewer_is_better():
    answer = quickly(skirmish(), balance=True, fights=1200)
    fewer, more = answer["balance"]
    assert (fewer["change"], more["change"]) == (-1, 1)
    assert fewer["chance"] > answer["victory"]["chance"] > more["chance"]


def test_targeting_decides_who_falls():
    fight = fight_of([preset("creature")], [preset("figurant")] * 3)
    fight.join(fight.rules.sheet_of({"skill": 0, "effects": ["armure_invincible"]}), "B")
    falls = [each["chance"] for each in quickly(fight, targeting="first", fights=20)["fighters"]]
    assert falls[1:] == [1, 1, 1, 0]


def test_better_tactics_win_more():
    fight = fight_of([preset("pyrim", {}, {})], [preset("selenim", skill=6)])
    assert quickly(fight, tactics="careful")["victory"]["chance"] > quickly(fight)["victory"]["chance"] + 0.2


def test_a_running_fight_starts_from_its_wounds_its_fallen_and_its_modifiers():
    fight = fight_of([preset("pyrim")], [preset("pyrim"), preset("creature")])
    fight.do("start")
    fight.do("edit", "f3", {"status": {"condition": "out"}})
    even = quickly(fight)
    assert even["fighters"][2]["chance"] == 1 and even["victory"]["chance"] == pytest.approx(0.48, abs=0.08)
    fight.do("modifier", "f2", {"amount": -6})
    assert quickly(fight)["victory"]["chance"] > 0.9


def test_fighters_who_cannot_be_hurt_are_a_stalemate():
    safe = preset("pyrim", effects=["armure_invincible"])
    answer = quickly(fight_of([safe], [safe]), fights=20)
    assert answer["stalemate"]["chance"] == 1 and answer["rounds"] is None


@pytest.mark.parametrize("system", games.NAMES)
@pytest.mark.parametrize("settings", [{"tactics": "aggressive", "balance": True}, {"method": "tracker", "fights": 3}])
def test_every_game_is_simulated(system, settings):
    fight = escarmouche.Fight(system)
    for index, each in enumerate(games.load(system).presets[:5]):
        fight.join(fight.rules.sheet_of(each.combatant, each.attack, each.defence), "ABC"[index % 3])
    answer = quickly(fight, **{"fights": 40} | settings)
    assert sum(end["chance"] for end in (*answer["sides"], answer["all_out"], answer["stalemate"])) == pytest.approx(1)


@pytest.mark.parametrize(
    ("settings", "field"),
    [
        ({"fights": 0}, "fights"),
        ({"fights": 10**9}, "fights"),
        ({"precision": 0}, "precision"),
        ({"targeting": "nearest"}, "targeting"),
        ({"side": "C"}, "side"),
        ({"seed": "one"}, "seed"),
        ({"speed": 1}, "speed"),
        ({"method": "guess"}, "method"),
    ],
)
def test_bad_settings_are_refused(settings, field):
    with pytest.raises(escarmouche.InputError) as refusal:
        quickly(skirmish(), **settings)
    assert refusal.value.field == field


@pytest.mark.parametrize("fight", [fight_of([preset("pyrim")]), fight_of(), {}, None, between({}, {})])
def test_what_is_no_fight_of_two_sides_is_refused(fight):
    with pytest.raises(escarmouche.InputError):
        escarmouche.simulate(fight)


def test_the_page_runs_a_job_in_slices_and_may_cancel_it():
    def call(name, **payload):
        return json.loads(handle(json.dumps({"call": f"analysis.{name}", "payload": {"job": "a"} | payload})))

    first = call("start", task="simulate", request={"fight": skirmish().save(), "fights": 10**7})["ok"]
    second = call("resume", peek=True)["ok"]
    assert not first["done"] and second["share"] > first["share"] and second["answer"]["fights"] > 0
    assert call("cancel")["ok"] is True
    assert call("resume")["error"]["code"] == "interrupted"


def test_the_shell_gives_the_same_answer_on_several_cores_and_shows_progress(tmp_path):
    saved = tmp_path / "fight.json"
    saved.write_text(json.dumps(skirmish().save()))
    command = ["simulate", str(saved), "--seed", "1", "--fights", "400", "--jobs", "2", "--json", "--progress"]
    done = subprocess.run(
        [sys.executable, "-m", "escarmouche", *command], cwd=ROOT / "engine", capture_output=True, check=True
    )
    assert json.loads(done.stdout) == quickly(skirmish(), balance=True)
    assert b"%" in done.stderr


@pytest.mark.parametrize("command", ["advise", "duel", "rank-tactics", "compare", "plot", "heat-map", "simulate"])
def test_each_command_prints_text_json_and_csv(command, tmp_path, capsys):
    file = tmp_path / "input.json"
    sides = (
        preset("molosse", skill=12),
        preset("figurant", physical_boxes=[1], health={"physical": {"consequences": ["serieuse", "grave"]}}),
    )
    file.write_text(
        json.dumps(fight_of(*([side] for side in sides)).save() if command == "simulate" else between(*sides))
    )
    printed = []
    for flags in ([], ["--json"], ["--csv"]):
        assert main([command, str(file), "--lang", "en", *flags, *["--seed", "1"] * (command == "simulate")]) == 0
        printed.append(capsys.readouterr().out)
    assert "%" in printed[0] and json.loads(printed[1])["csv"] == printed[2]
    file.write_text("[1]")
    assert main([command, str(file), "--json"]) == 2 and json.loads(capsys.readouterr().out)["error"]["message"]


@pytest.mark.parametrize("system", ["nephilim", "shadowrun", "d20"])
@pytest.mark.parametrize("tactics", ["careful", "aggressive"])
def test_a_picked_tactic_is_played_alike_with_and_without_the_cache(system, tactics):
    fight = escarmouche.Fight(system)
    for side, each in zip("ABBA", games.load(system).presets[1:], strict=False):
        fight.join(fight.rules.sheet_of(each.combatant, each.attack, each.defence), side)
    fight.do("start", seed=1)
    fight.do("auto", seed=1)
    assert_simulations_agree(fight, 120, tactics=tactics)
