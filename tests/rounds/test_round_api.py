"""`resolve_round` and `round_odds`, from Python and the shell. Expected values are model-made from the rules."""

import json
from copy import deepcopy
from pathlib import Path

import pytest
from jsonschema import validate

from escarmouche import InputError, games, odds, resolve, resolve_round, round_odds
from escarmouche.calculator.links import read_link
from escarmouche.calculator.reference import json_schema
from escarmouche.cli import main
from escarmouche.rounds.bout import read_bout
from escarmouche.rounds.carrying import carried
from tests.support.cases import cut_to
from tests.support.one_model import assert_agree

ROLES = ("attacker", "defender")
FIGURES = [f"{role}_{fate}" for role in ROLES for fate in ("out", "wounded")]
SPENT = {"physical": {"boxes": [1, 2, 3], "consequences": ["mineure", "serieuse", "grave"]}}


def example(system):
    return {key: deepcopy(value) for key, value in games.load(system).example.items() if key not in ("rolls", "seed")}


def nephilim(first=None, second=None, **rest):
    """The attacker has the better initiative, and neither defends unless told to."""
    attacker = {"skill": 6, "ka": {"eau": 4, "feu": 5}, "weapon": "epee"} | (first or {})
    defender = {"skill": 5, "ka": {"eau": 1}, "weapon": "epee"} | (second or {})
    return {"system": "nephilim", "attacker": attacker, "defender": defender} | rest


def tactic(**parts):
    return {"tactic": parts}


def dice(attacker=None, defender=None):
    return {"attacker": attacker or {}, "defender": defender or {}}


def played(result):
    return [(turn["actor"], turn["action"]) for turn in result["turns"]]


def refusal(scenario, call=resolve_round):
    with pytest.raises(InputError) as raised:
        call(scenario)
    return raised.value.field, raised.value.code


@pytest.mark.parametrize("system", games.NAMES)
@pytest.mark.parametrize("seed", range(4))
def test_a_round_replays_and_hands_over_valid_fighters(system, seed):
    scenario = example(system) | {"seed": seed}
    untouched = deepcopy(scenario)
    result = resolve_round(scenario)
    assert scenario == untouched
    assert json.loads(json.dumps(result)) == result
    assert resolve_round(example(system) | {key: result[key] for key in ("rolls", "choices")}) == result
    after = result["next"]
    assert after["round"] == 2
    assert not {"rolls", "choices", "seed"} & after.keys()
    validate(after, json_schema(system))
    stateless = after | {role: {key: after[role][key] for key in after[role].keys() - {"state"}} for role in ROLES}
    assert odds(after) == odds(stateless)
    assert resolve_round(after | {"seed": seed})["next"]["round"] == 3


@pytest.mark.parametrize("system", games.NAMES)
def test_the_odds_are_those_of_the_rounds_played(system):
    scenario, rounds = example(system), 250
    while not any(resolve_round(scenario | {"seed": seed})["defender_out"] for seed in range(10)):
        scenario = resolve_round(scenario | {"seed": 40 + scenario.get("round", 1)})["next"]
    chances, results = round_odds(scenario), [resolve_round(scenario | {"seed": seed}) for seed in range(rounds)]
    assert chances["exact"] == (system != "runequest")
    assert ("samples" in chances) != chances["exact"]
    for key in FIGURES:
        assert_agree(chances[key], sum(result[key] for result in results) / rounds, rounds)


def test_exact_odds_count_who_falls_before_acting():
    chances = round_odds(nephilim(second={"health": SPENT}))
    assert chances["defender_out"] == chances["defender_wounded"] == pytest.approx(0.6)
    # Its three consequences leave the defender no degree.
    assert chances["attacker_wounded"] == chances["attacker_out"] == 0
    chances = round_odds(nephilim(second={"health": SPENT, "skill": 20}))
    assert chances["attacker_wounded"] == pytest.approx(0.4 * 0.8)


def test_a_turn_is_the_blow_that_resolve_gives():
    scenario = nephilim(
        tactic(attack={"manoeuvre": "puissante", "approach": "feu"}), tactic(defence={"manoeuvre": "parer"})
    )
    rolls = {"attack": 44, "defence": 71}
    first, second = resolve_round(scenario | {"rolls": dice(rolls, {"attack": 99})})["turns"]
    alone = scenario | {"attack": scenario["attacker"]["tactic"]["attack"], "defence": {"manoeuvre": "parer"}}
    alone = resolve(alone | {"rolls": rolls})
    assert [first[key] for key in ("blows", "hit", "damage")] == [alone[key] for key in ("blows", "hit", "damage")]
    assert (first["hit"], second["actor"], second["hit"]) == (True, "defender", False)


def test_a_list_advances_at_each_blow_even_with_no_defence_rolled():
    scenario = nephilim(tactic(attack={"manoeuvre": "rapide"}), tactic(defence={"manoeuvre": "esquiver"}))
    rolls = dice({"attack": [95, 21], "defence": [11, 96]}, {"attack": 97})
    missed, landed = resolve_round(scenario | {"rolls": rolls})["turns"][0]["blows"]
    assert (missed["defence"], landed["defence"]["roll"]) == (None, 96)


def test_runequest_has_a_turn_for_each_combat_action_and_its_lists_run_on():
    fighter = {"skill": 50, "weapon": "war_sword", "dex": 12} | tactic(defence={"manoeuvre": "parry"})
    rolls = dice({"strike_rank": 1, "attack": [91, 92]}, {"strike_rank": 10, "attack": [93, 94]})
    result = resolve_round({"system": "runequest", "attacker": fighter, "defender": fighter, "rolls": rolls, "seed": 1})
    struck = [(turn["actor"], turn["blows"][0]["attack"]["roll"]) for turn in result["turns"]]
    assert struck == [("defender", 93), ("attacker", 91), ("defender", 94), ("attacker", 92)]


def test_who_is_out_before_acting_has_no_turn_and_stays_out():
    result = resolve_round(nephilim(second={"health": SPENT}, rolls=dice({"attack": 41})))
    assert played(result) == [("attacker", "attack")]
    assert (result["attacker_out"], result["defender_out"]) == (False, True)
    later = resolve_round(result["next"])
    assert (later["defender_out"], later["defender_wounded"]) == (True, False)
    assert all(turn["actor"] == "attacker" for turn in later["turns"])
    assert round_odds(result["next"])["defender_out"] == 1


def test_an_attack_that_forbids_defending_leaves_no_defence():
    forcing = tactic(attack={"manoeuvre": "force"}, defence={"manoeuvre": "parer"})
    for scenario, victim in ((nephilim(forcing), "defender"), (nephilim(second=forcing), "attacker")):
        turns = resolve_round(scenario | {"rolls": dice({"attack": 21}, {"attack": 21})})["turns"]
        [blow] = next(turn for turn in turns if turn["actor"] == victim)["blows"]
        assert (blow["hit"], blow["defence"]) == (True, None)


@pytest.mark.parametrize("system", ["nephilim", "shadowrun"])
def test_spending_to_act_first_holds_for_one_round(system):
    scenario = example(system) | {"seed": 3}
    slower = resolve_round(scenario)["order"]["actors"][1]
    scenario[slower] |= {"edge": 2, "traits": []} if system == "shadowrun" else {}
    scenario[slower].setdefault("tactic", {})["first"] = True
    result = resolve_round(scenario)
    assert result["order"]["actors"][0] == result["turns"][0]["actor"] == slower
    assert "first" not in result["next"][slower]["tactic"]
    assert resolve_round(result["next"] | {"seed": 3})["order"]["actors"][0] != slower


def test_a_magazine_too_low_for_the_tactic_falls_back_on_reloading():
    shooter = {"weapon": "fusil_de_chasse", "skill": 1} | tactic(attack={"fire_mode": "coup_par_coup", "shots": 3})
    scenario, actions = nephilim(shooter, {"skill": 0}), []
    for _ in range(5):
        result = resolve_round(scenario | {"rolls": dice({"attack": [90] * 3}, {"attack": 90})})
        scenario = result["next"]
        actions += [action for actor, action in played(result) if actor == "attacker"]
    assert actions == ["attack", "attack", "reload", "attack", "attack"]


@pytest.mark.parametrize(
    ("system", "action", "turn", "weapon"),
    [
        ("nephilim", "aim", "aim", "pistolet"),
        ("nephilim", "flee", "flee", "epee"),
        ("runequest", "aim", "aim", "long_bow"),
        ("runequest", "flee", "move", "war_sword"),
        ("shadowrun", "flee", "flee", "heavy_pistol"),
        ("d20", "aim", "aim", {"model": "arc_long"}),
        ("d20", "flee", "retreat", {"model": "epee"}),
    ],
)
def test_a_turn_may_be_something_else_than_an_attack(system, action, turn, weapon):
    scenario = {key: value for key, value in example(system).items() if key not in ("attack", "defence")}
    scenario["attacker"] |= {"weapon": weapon} | tactic(action=action)
    scenario["defender"] |= tactic(action="pass")
    turns = played(resolve_round(scenario | {"seed": 1}))
    assert next(done for actor, done in turns if actor == "attacker") == turn
    assert ("defender", "attack") not in turns


def test_a_circumstance_stays_with_who_has_it():
    scenario = nephilim(tactic(situation=["from_behind"]), rolls=dice({"attack": 99}, {"attack": 99}))
    degrees = [turn["blows"][0]["attack"]["degree"] for turn in resolve_round(scenario)["turns"]]
    assert degrees == [8, 5]


def test_a_field_changed_between_two_rounds_prevails_over_the_state():
    after = resolve_round(nephilim(rolls=dice({"attack": 99}, {"attack": 99})))["next"]
    after["attacker"]["skill"] = 2
    assert resolve_round(after | {"seed": 1})["turns"][0]["blows"][0]["attack"]["degree"] == 2


def test_twins_draw_lots_once():
    twin = example("shadowrun")["attacker"] | tactic(action="pass")
    scenario = {"system": "shadowrun", "attacker": twin, "defender": twin}
    results = [resolve_round(scenario | {"seed": seed}) for seed in range(12)]
    assert {result["order"]["actors"][0] for result in results} == set(ROLES)
    for seed, result in enumerate(results):
        assert resolve_round(result["next"] | {"seed": seed + 1})["order"]["actors"] == result["order"]["actors"]


@pytest.mark.parametrize(
    ("scenario", "field", "code"),
    [
        (nephilim({"weapon": "pistolet"}, tactic(defence={"manoeuvre": "esquiver"})), "defender.tactic.defence.manoeuvre", "forbidden"),
        (nephilim(second=tactic(attack={"manoeuvre": "nope"})), "defender.tactic.attack.manoeuvre", "unknown_id"),
        (nephilim(tactic(action="reload")), "attacker.tactic.action", "forbidden"),
        (nephilim(tactic(action="dance")), "attacker.tactic.action", "unknown_id"),
        (nephilim(second={"kind": "human", "ka": {}} | tactic(first=True)), "defender.tactic.first", "not_applicable"),
        (nephilim(tactic(first=1)), "attacker.tactic.first", "wrong_type"),
        (nephilim(tactic(mood="grim")), "attacker.tactic.mood", "unknown_key"),
        (nephilim({"weapon": "pistolet"}, attack={"distance": 300}), "attack.distance", "out_of_range"),
        (nephilim({"state": {"version": 99}}), "attacker.state", "newer_version"),
        (nephilim({"state": {"version": 1}}), "attacker.state", "damaged"),
        (nephilim(round=0), "round", "out_of_range"),
    ],
)  # fmt: skip
@pytest.mark.parametrize("call", [resolve_round, round_odds])
def test_an_illegal_scenario_is_refused_by_its_field(call, scenario, field, code):
    assert refusal(scenario, call) == (field, code)


@pytest.mark.parametrize(
    ("rolls", "field"),
    [({"attack": 12}, "rolls.attack"), (dice(defender={"attack": 101}), "rolls.defender.attack")],
)
def test_an_illegal_die_is_refused_by_its_field(rolls, field):
    assert refusal(nephilim(rolls=rolls))[0] == field


@pytest.mark.parametrize("system", games.NAMES)
def test_the_shell_gives_the_same_answers(system, tmp_path, capsys):
    scenario, file = example(system) | {"seed": 5}, tmp_path / "round.json"
    file.write_text(json.dumps(scenario))
    result = resolve_round(scenario, "en")
    for command, answer in (("resolve-round", result), ("round-odds", round_odds(scenario, "en"))):
        assert main([command, str(file), "--json", "--lang", "en"]) == 0
        assert json.loads(capsys.readouterr().out) == answer
    assert main(["resolve-round", str(file), "--lang", "en"]) == 0
    text = capsys.readouterr().out
    assert all(turn["verdict"] in text for turn in result["turns"])


@pytest.mark.parametrize("sample", json.loads((Path(__file__).parents[1] / "frozen/round-1.json").read_bytes()))
def test_a_stored_round_opens_whole_and_goes_on(sample):
    stored = read_link(sample["link"])
    assert stored == sample["scenario"]
    assert [turn["action"] for turn in resolve_round(stored | {"rolls": sample["rolls"]})["turns"]] == sample["actions"]
    bout = read_bout(stored)
    for role, me, foe in zip(ROLES, bout.fighters, reversed(bout.ids), strict=True):
        again = carried(bout.plans, me, foe)["state"]
        for part in ("sheet", "status"):
            assert cut_to(again[part], stored[role]["state"][part]) == stored[role]["state"][part]
