"""The round, through the public `Fight`. Expected values are worked out from the rules page."""

import json
from pathlib import Path
from random import Random

import pytest

import escarmouche
from escarmouche import Fight, InputError
from escarmouche.core.forms import walk
from escarmouche.games.d20.presets import PRESETS
from escarmouche.games.d20.round import ROUND
from tests.support.d20 import KAEL

RAIDER = {"name": "Pillard", "modifiers": {"pui": 2, "agi": 2}, "hp": 12, "weapon": {"damage": "1d6"}}
MIRA = {"name": "Mira", "modifiers": {"agi": 3, "ins": 2}, "proficiency": 2, "hp": 10}
FIRE = {"name": "Brasier", "manoeuvre": "save", "damage": "2d6", "type": "feu", "inflicts": ["frightened"]}
K, R, M = "f1", "f2", "f3"


def skirmish(kael=None, raider=None, mira=None, initiative=(15, 10, 5)):
    """Kael, a raider and Mira, who act in that order. All three are played at the table."""
    fight = Fight("d20", lang="en")
    fight.join(KAEL | {"name": "Kael", "character_class": "soldat"} | (kael or {}), "PJ", played=True)
    fight.join(RAIDER | (raider or {}), "Pillards", played=True)
    fight.join(MIRA | (mira or {}), "PJ", played=True)
    do(fight, "start", initiative=list(initiative))
    return fight


def do(fight, action, params=None, actor=None, **rolls):
    reply = fight.do(action, actor, params, rolls=rolls)
    assert reply["status"] == "done", reply["prompts"][-1]
    return reply


def attack(fight, target, params=None, **rolls):
    return do(fight, "attack", {"target": target, "weapon": "weapon"} | (params or {}), **rolls)


def sheet(fight, key):
    return fight.fighter(key)["sheet"]


def conditions(fight, key):
    return sheet(fight, key).get("conditions", [])


def badges(fight, key):
    return [badge["label"] for badge in fight.fighter(key)["card"]["badges"]]


def turn(fight):
    view = fight.view()
    return view["round"], view["acting"]


def skip(fight, turns):
    for _ in range(turns):
        do(fight, "pass")


def refused(fight, action, params=None, actor=None):
    with pytest.raises(InputError) as refusal:
        fight.do(action, actor, params)
    return refusal.value.field


def test_initiative_is_d20_plus_agi_rolled_once_and_ties_go_to_agi():
    fight = skirmish(initiative=(12, 10, 11))
    assert [card["initiative"] for card in fight.view()["cards"].values()] == [12, 12, 14]
    assert fight.view()["order"] == [M, R, K]
    skip(fight, 3)
    assert (turn(fight), fight.view()["order"]) == ((2, M), [M, R, K])


def test_an_attack_wounds_and_ends_the_turn():
    fight = skirmish()
    reply = do(fight, "attack", attack=12, defence=9, damage=6)
    assert reply["view"]["log"][-1]["summary"] == "Kael → Pillard (Weapon (1d8)) — Hit: 9 damage, 3 HP left"
    assert turn(fight) == (1, R)
    fight.undo()
    assert (sheet(fight, R)["hp"], turn(fight)) == (12, (1, K))


def test_one_action_one_bonus_action_and_manoeuvres_for_discipline():
    fight = skirmish()
    attack(fight, R, {"keep": True}, attack=2, defence=9)
    assert refused(fight, "attack", {"target": R, "weapon": "weapon", "cost": "action"}) == "params.cost"
    attack(fight, R, {"keep": True}, attack=2, defence=9)
    assert refused(fight, "attack") == refused(fight, "prepare") == "action"
    do(fight, "push", {"target": R}, attack=8)
    assert (sheet(fight, K)["discipline"], turn(fight)) == (1, (1, R))
    do(fight, "short_rest")
    assert fight.fighter(K)["card"]["counters"] == [{"label": "Discipline", "value": 2, "max": 2}]


def test_aiming_gives_the_next_strike_advantage():
    fight = skirmish()
    do(fight, "aim", {"cost": "discipline"})
    attack(fight, R, attack=[2, 18], defence=9, damage=1)
    assert (sheet(fight, R)["hp"], conditions(fight, K), sheet(fight, K)["discipline"]) == (8, [], 1)
    assert refused(skirmish({"character_class": "magique"}), "aim") == "action"


def test_getting_ready_lasts_one_defence_or_one_round():
    fight = skirmish()
    do(fight, "prepare")
    attack(fight, K, attack=10, defence=9)
    assert (sheet(fight, K)["hp"], conditions(fight, K)) == (20, [])
    do(fight, "prepare")
    skip(fight, 1)
    assert conditions(fight, M) == ["prepared"]
    skip(fight, 1)
    assert conditions(fight, M) == []


def test_one_reaction_until_the_next_turn():
    fight = skirmish(raider={"shield": "small", "talents": ["shield_reaction"]})
    do(fight, "opportunity", actor=R, attack=15, defence=2, damage=3)
    assert (sheet(fight, K)["hp"], turn(fight), refused(fight, "opportunity", actor=R)) == (15, (1, K), "action")
    attack(fight, R, attack=2, defence=9)
    skip(fight, 1)
    assert fight.do("attack")["prompts"][-1]["key"] == "parry"
    fight.do("attack", rolls={"attack": 12, "defence": 9, "shield": 2}, choices={"parry": "yes"})
    assert (turn(fight), sheet(fight, R)["hp"], badges(fight, R)) == ((2, K), 12, ["Reaction used"])


def test_surprise_lasts_until_the_first_turn():
    fight = skirmish()
    do(fight, "surprise", {"fighters": [R]})
    assert fight.preview("attack")["readings"][1] == "DEF-P 1d20"
    skip(fight, 2)
    assert fight.preview("attack")["readings"][1] == "DEF-P 1d20+2"


def test_an_area_frightens_for_a_number_of_the_victims_turns():
    fight = skirmish({"spells": [FIRE]})
    params = {"target": R, "weapon": "spells.0", "others": [M], "rounds": 2}
    do(fight, "attack", params, defence=[9, 10], damage=[3, 4])
    assert [(sheet(fight, key)["hp"], conditions(fight, key)) for key in (R, M)] == [(5, ["frightened"]), (7, [])]
    skip(fight, 3)
    assert fight.fighter(R)["card"]["badges"][0]["left"] == "1 round"
    skip(fight, 1)
    assert conditions(fight, R) == []
    fight.undo()
    assert conditions(fight, R) == ["frightened"]
    assert sheet(fight, K)["weapon"] == KAEL["weapon"]


def test_kael_fails_a_survival_roll_then_an_ally_heals_him():
    fight = skirmish({"hp": 0, "max_hp": 20})
    assert refused(fight, "attack") == "action"
    do(fight, "survival", survival=11)
    assert sheet(fight, K)["survival"] == {"failures": 1}
    skip(fight, 1)
    do(fight, "potion", healing=[1, 3])
    assert (sheet(fight, K)["hp"], "survival" in sheet(fight, K), conditions(fight, K)) == (6, False, ["prone"])
    do(fight, "stand")
    assert (conditions(fight, K), turn(fight)) == ([], (2, K))


@pytest.mark.parametrize(
    ("faces", "end"),
    [((13, 20), "Stabilised"), ((12, 1), "Dead"), ((13, 2, 14, 3, 15), "Stabilised"), ((2, 3, 20, 4), "Dead")],
)
def test_three_marks_end_the_survival_rolls(faces, end):
    fight = skirmish({"hp": 0, "max_hp": 20})
    for face in faces:
        do(fight, "survival", survival=face)
        skip(fight, 2)
    assert (end in badges(fight, K), fight.view()["order"]) == (True, [R, M])


def test_medicine_stabilises_staunches_or_heals_against_12():
    fight = skirmish(
        {"hp": 0, "max_hp": 20}, mira={"hp": 2, "max_hp": 10, "conditions": ["bleeding"]}, initiative=(1, 1, 20)
    )
    do(fight, "medicine", {"target": K, "care": "stabilise", "keep": True}, test=7)
    assert conditions(fight, K) == []
    fight.undo()
    do(fight, "medicine", {"target": K, "care": "stabilise", "keep": True}, test=8)
    do(fight, "medicine", {"target": M, "care": "heal"}, test=8, healing=4, bleeding=3)
    assert (conditions(fight, K), sheet(fight, M)["hp"]) == (["stabilised"], 2 + 4 + 2 - 3)
    skip(fight, 1)
    do(fight, "medicine", {"target": M, "care": "staunch"}, test=8)
    assert (conditions(fight, M), sheet(fight, M)["hp"]) == ([], 5)


def test_medicine_heals_the_stabilised_but_not_the_dying():
    fight = skirmish(mira={"hp": 0, "max_hp": 10})
    assert refused(fight, "medicine", {"target": M, "care": "heal"}) == "params.care"
    do(fight, "condition", {"condition": "stabilised"}, M)
    do(fight, "medicine", {"target": M, "care": "heal"}, test=10, healing=3)
    assert (sheet(fight, M)["hp"], conditions(fight, M)) == (3, ["prone"])


def test_bleeding_fells_at_the_end_of_a_turn_and_then_costs_a_failure():
    fight = skirmish({"hp": 3, "conditions": ["bleeding"]})
    do(fight, "pass", bleeding=4)
    assert (sheet(fight, K)["hp"], "survival" in sheet(fight, K)) == (0, False)
    skip(fight, 2)
    do(fight, "survival", bleeding=1, survival=15)
    assert sheet(fight, K)["survival"] == {"successes": 1, "failures": 1}


def test_an_automatic_fighter_at_0_rolls_by_itself_and_the_clock_settles_everyone():
    fight = skirmish(raider={"hp": 0, "max_hp": 12}, mira={"conditions": ["bleeding"]})
    do(fight, "edit", {"played": False}, R)
    do(fight, "pass", survival=15)
    assert (sheet(fight, R)["survival"], turn(fight)) == ({"successes": 1}, (1, M))
    fight.do("advance", params={"amount": 3, "unit": "days"}, seed=1)
    assert badges(fight, M) == ["Dead"]
    assert "Dying" not in badges(fight, R)


def test_the_game_masters_damage_meets_resistances_and_healing_stops_at_the_maximum():
    fight = skirmish({"resistances": {"feu": 2}})
    do(fight, "damage", {"amount": "7", "type": "Feu"}, K)
    assert sheet(fight, K)["hp"] == 15
    do(fight, "heal", {"amount": "50"}, K)
    assert sheet(fight, K)["hp"] == 20


def test_mira_covers_the_retreat_and_a_short_pursuit_follows():
    fight = skirmish(initiative=(5, 5, 20))
    reply = do(fight, "retreat", {"dc": 16, "allies": [K]}, test=13)
    assert (reply["view"]["over"], reply["suggestions"][0]["action"]) == (True, "pursuit")
    for face in (16, 15, 16):
        do(fight, "pursuit", {"dc": 16}, M, test=face)
    assert (badges(fight, K), refused(fight, "pursuit", actor=M)) == (["Out of reach"], "action")
    fight.undo()
    assert not do(fight, "pursuit", {"dc": 16}, M, test=2)["view"]["over"]


def test_a_failed_retreat_offers_opportunity_attacks_with_disadvantage_if_several():
    fight = skirmish(initiative=(5, 20, 5))
    reply = do(fight, "retreat", {"dc": 12}, test=1)
    assert "complication" in reply["view"]["log"][-1]["summary"]
    offer = reply["suggestions"][0]
    assert [each["actor"] for each in reply["suggestions"]] == [K, M]
    do(fight, offer["action"], offer["params"], offer["actor"], attack=[19, 2], defence=10)
    assert sheet(fight, R)["hp"] == 12


def test_a_named_modifier_counts_in_the_roll_and_in_the_scenario():
    fight = skirmish()
    do(fight, "modifier", {"name": "Béni", "amount": 3, "on": "attack"}, K)
    shown = fight.preview("attack")
    assert (shown["readings"][0], shown["scenario"]["attack"]) == ("1d20+8 · damage 1d8+3", {"modifier": 3})


@pytest.mark.parametrize("preset", PRESETS, ids=lambda preset: preset.id)
def test_a_preset_keeps_its_odds_through_a_sheet(preset):
    back = ROUND.combatant_of(ROUND.sheet.read(ROUND.sheet_of(preset.combatant, preset.attack, preset.defence)))
    before, after = (
        escarmouche.odds({"system": "d20", "attacker": who, "defender": who, "attack": action})
        for who, action in ((preset.combatant, preset.attack or {}), (back["combatant"], back["attack"]))
    )
    assert before == after


def meddle(fight, random, action, actor):
    """An action's form with a few controls changed at random, as the form then accepts it."""
    shown = fight.preview(action, actor)
    for _ in range(2):
        controls = [each for each in walk(shown["controls"]) if each["widget"] == "flag" or each.get("options")]
        if controls:
            control, draft = random.choice(controls), json.loads(json.dumps(shown["effective"]))
            value = random.choice(control["options"])["id"] if "options" in control else not control["value"]
            *above, key = control["path"].split(".")
            parent = draft
            for part in above:
                parent = parent[int(part)] if isinstance(parent, list) else parent.setdefault(part, {})
            parent[key] = [value] if isinstance(control["value"], list) else value
            shown = fight.preview(action, actor, draft)
    if shown["scenario"]:
        assert escarmouche.odds(shown["scenario"])
    return None if shown["errors"] else shown["effective"]


@pytest.mark.parametrize("seed", range(4))
def test_whatever_is_offered_can_be_played_saved_and_undone(seed):
    random, fight = Random(seed), Fight("d20", lang=("fr", "en")[seed % 2])
    for index, preset in enumerate(random.sample(PRESETS, 5)):
        extras = {"name": preset.id, "talents": ["counter", "shield_reaction"], "weapons": [{"model": "dague"}]}
        fight.join(ROUND.sheet_of(preset.combatant, preset.attack) | extras, "AB"[index % 2], played=index < 2)
    start = fight.save(history=False)
    for step in range(70):
        view, someone = fight.view(), random.choice(list(fight.state.fighters))
        offers = [(each, None) for each in view["actions"] * 3 + view["fight_actions"]]
        offers += [(each, someone) for each in fight.fighter(someone)["actions"]]
        offers += [offer for offer in offers if offer[0]["id"] in ("attack", "start")] * 4
        action, actor = random.choice([(each["id"], who) for each, who in offers if not each["forbidden"]])
        if action not in ("join", "leave"):
            reply = fight.do(action, actor, meddle(fight, random, action, actor), seed=step, wait=False)
            assert "{" not in json.dumps([each["text"] for each in reply["view"]["log"][-1]["steps"]])
    assert Fight.load(json.dumps(fight.save()), fight.lang).view() == fight.view()
    while fight.cursor > 5:
        fight.undo()
    assert fight.save(history=False) == start


def test_the_first_saved_format_still_loads():
    fight = Fight.load((Path(__file__).parents[1] / "frozen/fight-d20-1.json").read_text("utf-8"), "en")
    assert (turn(fight), sheet(fight, R)["hp"], badges(fight, R)) == ((1, M), 5, ["Frightened"])
    assert fight.preview("attack")["odds"]


@pytest.mark.parametrize(("options", "seconds"), [({}, 6), ({"round_seconds": 10}, 10)])
def test_the_recalled_length_of_a_round_can_be_corrected(options, seconds):
    fight = Fight("d20", options=options)
    [alone] = fight.join({"hp": 10}, "A")
    fight.do("start")
    fight.do("pass")
    fight.do("advance", params={"amount": 2, "unit": "rounds"})
    assert fight.view()["clock"]["seconds"] == 3 * seconds
    fight.do("modifier", alone, {"amount": 1, "rounds": 8})
    fight.do("advance", params={"amount": 1, "unit": "minutes"})
    assert [each["rounds"] for each in fight.fighter(alone)["modifiers"]] == ([] if seconds == 6 else [2])
