"""A Shadowrun fight, through the public tracker."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import escarmouche
from escarmouche import Fight, InputError
from escarmouche.games import load, part
from tests.support.shadowrun import marks

SAMURAI = {"name": "Sam", "agility": 5, "reaction": 4, "skill": 5, "passes": 2, "edge": 2, "weapon": "heavy_pistol"}
GUARD = {"name": "Garde", "agility": 3, "reaction": 3, "skill": 3, "dodge": 2, "weapon": "heavy_pistol"}


def started(hero=None, guard=None, guards=1, played=False, **options):
    fight = Fight("shadowrun", options=options, lang="en")
    fight.join(SAMURAI | (hero or {}), "PJ", played=played)
    fight.join(GUARD | (guard or {}), "Gardes", guards)
    fight.do("start")
    return fight


def strike(fight, target, hits=(0, 0), attack=None, **params):
    params = {"target": target, "attack": attack or {}} | params
    return fight.do("attack", params=params, rolls={"attack_hits": hits[0], "defence_hits": hits[1]})


def monitor(fight, key):
    return fight.fighter(key)["card"]["picture"]["value"]


def counters(fight, key):
    return {each["label"]: each["value"] for each in fight.fighter(key)["card"]["counters"]}


def badges(fight, key):
    return {each["label"]: each["left"] for each in fight.fighter(key)["card"]["badges"]}


def dice(fight, target, **params):
    return [int(text.split()[0]) for text in fight.preview("attack", params={"target": target} | params)["readings"]]


def refusal(action, *arguments, **named):
    with pytest.raises(InputError) as error:
        action(*arguments, **named)
    return error.value.field


def test_initiative_is_reaction_plus_three_per_pass_and_gives_one_turn():
    fight = started(guard={"reaction": 9}, guards=2)
    view = fight.view()
    assert ([card["initiative"] for card in view["cards"].values()], view["order"]) == ([10, 9, 9], ["f1", "f2", "f3"])
    assert strike(fight, "f2")["view"]["order"] == ["f2", "f3"]
    fight.do("edit", "f3", {"sheet": GUARD | {"intelligence": 12}, "status": {"projected": True}})
    assert fight.fighter("f3")["card"]["initiative"] == 12


def test_a_shot_marks_boxes_spends_rounds_and_is_undone():
    fight = started()
    reply = strike(fight, "f2", (3, 1), {"weak_point": 1})
    assert reply["view"]["log"][-1]["summary"] == "Sam → Garde — Hit: 8 physical boxes, −4 to tests"
    assert (monitor(fight, "f2"), counters(fight, "f1")) == (marks(8), {"Rounds": 10, "AP": 1, "Edge": 2})
    assert dice(fight, "f1") == [3, 4]
    fight.undo()
    assert monitor(fight, "f2") == marks()


def test_an_empty_gun_is_reloaded_with_a_point_or_with_the_turn():
    fight = started({"weapon": "heavy_crossbow"}, {"weapon": "heavy_crossbow"})
    strike(fight, "f2")
    strike(fight, "f1")
    assert refusal(strike, fight, "f2") == "params.attack"
    assert fight.do("auto")["view"]["acting"] == "f1"
    assert counters(fight, "f1") == {"Rounds": 1, "AP": 1, "Edge": 2}
    strike(fight, "f2")
    assert fight.do("reload")["view"]["round"] == 3


def test_each_weapon_keeps_its_rounds_and_takes_its_skill():
    fight = started({"spares": [{"weapon": "normal_melee"}], "skills": {"melee": 2}}, {"skills": {"unarmed": 0}})
    strike(fight, "f2")
    fight.do("pass")
    fight.do("draw", params={"weapon": "1", "quick": True})
    assert dice(fight, "f2") == [7, 3]
    strike(fight, "f2", (0, 2))
    assert monitor(fight, "f1") == marks(stun=2)
    fight.do("pass")
    fight.do("draw", params={"weapon": "0"})
    assert counters(fight, "f1")["Rounds"] == 10


def test_points_are_a_budget_for_the_round():
    fight = started()
    fight.do("zen", "f1")
    assert dice(fight, "f2", attack={"distance": 50, "modifier": -4})[0] == 10 - 6 + 1 + 4
    assert refusal(strike, fight, "f2", attack={"weak_point": 2}) == "params.attack.weak_point"
    strike(fight, "f2", attack={"weak_point": 1})
    assert refusal(fight.do, "anticipation", "f1") == "action"
    fight.do("pass")
    assert (counters(fight, "f1")["AP"], badges(fight, "f1")) == (2, {})


def test_harassment_lasts_until_the_harasser_acts_again():
    fight = started()
    fight.do("harass", params={"target": "f2"})
    assert dice(fight, "f2")[1] == 1
    fight.do("anticipation", "f1")
    fight.do("pass")
    assert dice(fight, "f1")[0] == 0
    fight.do("pass")
    assert badges(fight, "f2") == {}


def test_tornado_strikes_several_with_one_throw():
    fight = started(guards=4)
    tornado = {"tornado": True}
    assert refusal(strike, fight, "f2", attack=tornado, others=["f3", "f4", "f5"]) == "params.others"
    assert refusal(strike, fight, "f2", others=["f3"]) == "params.others"
    strike(fight, "f2", (3, [0, 3, 2]), tornado, others=["f3", "f4"])
    assert [monitor(fight, key)["physical"] for key in ("f2", "f3", "f4")] == [7, 0, 5]
    assert counters(fight, "f1") == {"Rounds": 6, "AP": 0, "Edge": 2}


def test_suppressive_fire_hinders_its_zone_until_the_shooter_falls():
    fight = started({"weapon": "assault_rifle"}, {"armour": 4}, guards=2)
    strike(fight, "f2", (4, [4, 3]), {"manoeuvre": "suppressive"}, others=["f3"])
    assert (monitor(fight, "f3"), list(badges(fight, "f2"))) == (marks(1), ["Suppressed −3"])
    assert dice(fight, "f1")[0] == 6 + 1 - 3
    fight.do("damage", "f1", {"boxes": 10, "stun": True})
    assert badges(fight, "f2") == {}


def test_the_surprised_neither_dodge_nor_attack_for_a_round():
    fight = started()
    fight.do("surprise", params={"targets": ["f2"]})
    assert fight.preview("attack")["readings"][1] == "No defence"
    strike(fight, "f2")
    assert refusal(strike, fight, "f1") == "action"
    fight.do("auto")
    assert badges(fight, "f2") == {}


def test_a_played_defender_is_asked_for_a_defence_then_for_hits():
    fight = started(played=True)
    fight.do("pass")
    reply = fight.do("attack", rolls={"attack_hits": 2})
    options = [option["id"] for option in reply["prompts"][-1]["options"]]
    assert options == ["dodge", "anticipation", "edge_dice", "edge_reroll", "edge_burn"]
    reply = fight.send(reply["command"] | {"choices": {"defence": ["edge_dice"]}})
    assert reply["prompts"][-1]["label"] == "Defence hits (6 dice)"
    fight.send(reply["command"] | {"rolls": {"attack_hits": 2, "defence_hits": 7}})
    assert (monitor(fight, "f1"), counters(fight, "f1")["Edge"]) == (marks(), 1)


def test_edge_runs_out_and_can_take_the_first_turn():
    fight = started({"edge": 1}, {"reaction": 12})
    assert fight.do("first", "f1")["view"]["acting"] == "f1"
    assert refusal(strike, fight, "f2", attack={"edge": "reroll"}) == "params.attack.edge"
    strike(fight, "f2", attack={"edge": "burn"})
    assert (monitor(fight, "f2"), "Edge" in counters(fight, "f1")) == (marks(8), False)


def test_the_dying_lose_a_point_a_minute():
    fight = started(guard={"charisma": 3})
    fight.do("damage", "f2", {"boxes": 11})
    assert badges(fight, "f2") == {"Dying": "2 min"}
    fight.do("advance", params={"amount": 19})
    assert monitor(fight, "f2") == marks(10, 0, 1)
    fight.do("advance", params={"amount": 1})
    assert monitor(fight, "f2") == marks(10, 0, 2)
    fight.do("advance", params={"amount": 3, "unit": "months"})
    assert (monitor(fight, "f2"), list(badges(fight, "f2"))) == (marks(10, 0, 3), ["Dead"])


def test_stabilising_adds_hits_until_they_exceed_the_surplus():
    fight = started({"intelligence": 3, "first_aid": 2}, {"charisma": 5})
    fight.do("damage", "f2", {"boxes": 13})
    assert refusal(fight.do, "stabilise", rolls={"first_aid_hits": 6}) == "rolls.first_aid_hits"
    fight.do("stabilise", rolls={"first_aid_hits": 2})
    assert refusal(fight.do, "stabilise") == "action"
    fight.do("advance", params={"amount": 1, "unit": "minutes"})
    fight.do("stabilise", rolls={"first_aid_hits": 2})
    fight.do("advance", params={"amount": 1, "unit": "days"})
    assert (monitor(fight, "f2"), list(badges(fight, "f2"))) == (marks(11, 0, 3), ["Stabilised"])
    fight.do("heal", "f2", {"physical": 5})
    assert (monitor(fight, "f2"), fight.view()["cards"]["f2"]["out"]) == (marks(9), False)


def test_a_burnt_point_of_edge_saves_a_life():
    fight = started()
    [offer] = fight.do("damage", "f1", {"boxes": 30})["suggestions"]
    fight.do(offer["action"], offer["actor"])
    assert (monitor(fight, "f1"), list(badges(fight, "f1"))) == (marks(10, 0, 1), ["Stabilised"])


def test_an_omega_weapon_jams_then_bursts():
    fight = started({"weapon_grade": "omega", "agility": 1, "skill": 1})
    fight.do("attack", rolls={"attack_dice": "15", "defence_hits": 1})
    fight.do("pass")
    assert refusal(strike, fight, "f2") == "params.attack"
    fight.do("reload")
    fight.do("attack", rolls={"attack_dice": "11"})
    assert fight.fighter("f1")["card"]["line"] == "Bare hands"


def test_changing_to_two_monitors_wakes_a_fighter():
    fight = started(guard={"monitor": marks(5, 5)})
    assert fight.view()["cards"]["f2"]["out"]
    assert not fight.do("settings", params={"options": {"two_monitors": True}})["view"]["cards"]["f2"]["out"]


def test_the_previewed_scenario_is_the_calculators():
    fight = started()
    fight.do("modifier", "f1", {"name": "Glace", "amount": -3})
    shown = fight.preview("attack")
    assert escarmouche.resolve(shown["scenario"])["blows"][0]["attack"]["pool"] == 8 == dice(fight, "f2")[0]


PRESETS = [part("shadowrun", "round", "ROUND").sheet_of(*preset[2:5]) for preset in load("shadowrun").presets]


@settings(max_examples=8, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(PRESETS), min_size=2, max_size=4), st.randoms(use_true_random=True), st.booleans())
def test_any_open_action_can_be_played_saved_and_undone(sheets, random, two_monitors):
    fight = Fight("shadowrun", options={"two_monitors": two_monitors})
    for index, sheet in enumerate(sheets):
        fight.join(sheet, "AB"[index % 2], played=index == 0)
    before = fight.do("start")["view"]["cursor"], fight.save(history=False)
    for seed in range(30):
        view = fight.view()
        actor = random.choice(view["fighters"])
        offered = [(None, each) for each in view["actions"] * 3] + [
            (actor, each) for each in fight.fighter(actor)["actions"]
        ]
        actor, action = random.choice(
            [pair for pair in offered if not pair[1]["forbidden"] and pair[1]["id"] != "leave"]
        )
        if view["acting"] and seed % 2:
            fight.do("auto", seed=seed, wait=False)
        elif action["id"] != "attack" or action["primary"]:
            fight.do(action["id"], actor, fight.preview(action["id"], actor)["effective"], seed=seed, wait=False)
    assert Fight.load(fight.save()).view() == fight.view()
    while fight.cursor > before[0]:
        fight.undo()
    assert fight.save(history=False) == before[1]


def test_a_fight_saved_by_the_first_version_still_opens():
    fight = Fight.load((Path(__file__).parents[1] / "frozen/fight-shadowrun-1.json").read_text("utf-8"), "en")
    assert (monitor(fight, "f2"), list(badges(fight, "f3")), fight.view()["acting"]) == (
        marks(10),
        ["Harassed −4"],
        "f3",
    )
    fight.undo()
    assert (monitor(fight, "f2"), counters(fight, "f1")) == (marks(), {"Rounds": 12, "AP": 1, "Edge": 2})
