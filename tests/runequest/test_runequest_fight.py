"""The RuneQuest round, with the values of the rules."""

from pathlib import Path

import pytest

from escarmouche import Fight, InputError

SWORD = {"skill": 60, "weapon": "bastard_sword", "str": 13, "siz": 12, "con": 12, "pow": 10, "dex": 12, "int": 12}
"""Two actions, strike rank +12, no damage modifier, and 5/5/6/7/4/4/5 hit points."""
A, B, C = "f1", "f2", "f3"
RIGHT_LEG, CHEST, RIGHT_ARM, HEAD = 1, 11, 13, 20
MISS = {"attack": 90, "defence": 90}


def begin(a=None, b=None, *others, options=None, ranks=(9, 5, 1), played=False):
    """A acts first. Nobody reacts unless their sheet says so. A is alone on its side."""
    fight = Fight("runequest", options=options, lang="en")
    for name, sheet in zip("ABC", (a, b, *others), strict=False):
        whole = SWORD | {"name": name, "reaction": "none"} | (sheet or {})
        fight.join(whole, "one" if name == "A" else "two", played=played and name == "B")
    fight.do("start", rolls={"strike_rank": list(ranks)})
    return fight


def do(fight, action, actor=None, choices=None, rolls=None, **params):
    rolls = {"strike_rank": [9, 5, 1]} | (rolls or {})
    return fight.do(action, actor, params or None, rolls=rolls, choices=choices or {}, seed=1)


def hit(fight, face, damage, target=B, **rolls):
    return do(fight, "attack", rolls={"attack": 30, "location": face, "damage": [damage]} | rolls, target=target)


def status(fight, key, name):
    return fight.fighter(key)["status"].get(name)


def sheet(fight, key, name):
    return fight.fighter(key)["sheet"].get(name)


def turn(fight):
    view = fight.view()
    return view["round"], view["acting"]


def badges(fight, key):
    return [badge["label"] for badge in fight.fighter(key)["card"]["badges"]]


def texts(fight):
    return [step["text"] for step in fight.log()[-1]["steps"]]


def turns(fight, count):
    seen = []
    for _ in range(count):
        seen.append(turn(fight))
        do(fight, "pass")
    return seen


def test_passes_follow_strike_rank_then_dex():
    fight = begin({"dex": 6, "int": 18}, {"dex": 19, "int": 5}, {"dex": 13}, ranks=(5, 5, 9))
    assert [card["initiative"] for card in fight.view()["cards"].values()] == [17, 17, 22]
    assert turns(fight, 9) == [*((1, key) for key in (C, B, A, C, B, C, B, B)), (2, A)]


def test_reactions_run_out_and_a_shield_gives_one_more_parry():
    fight = begin({"dex": 19}, {"dex": 6, "off_hand": "kite_shield", "reaction": "dodge"}, ranks=(9, 1))
    reactions = []
    for _ in range(3):
        reactions.append(fight.preview("attack")["scenario"].get("defence", {}))
        do(fight, "attack", rolls=MISS)
        if turn(fight)[1] == B:
            do(fight, "pass")
    assert reactions == [{"manoeuvre": "dodge"}, {"manoeuvre": "parry", "with_off_hand": True}, {}]


def test_a_played_defender_chooses_among_what_is_open():
    fight = begin({}, {"dodge": 35, "reaction": None}, played=True)
    prompt = do(fight, "attack")["prompts"][-1]
    assert [option["label"] for option in prompt["options"]] == [
        "Parry (Bastard sword (1H)), 60%",
        "Dodge, 35%",
        "None",
    ]


def test_the_off_hand_attack_is_extra_and_a_flurry_takes_every_action():
    fight = begin({"off_hand": "dagger", "off_hand_skill": 45, "dex": 13})
    do(fight, "attack", rolls=MISS, target=B, manoeuvre="off_hand")
    assert ("Attack: 90 against 25%, failure" in texts(fight), turn(fight), status(fight, A, "actions")) == (
        True,
        (1, A),
        3,
    )
    with pytest.raises(InputError, match="has been used"):
        do(fight, "attack", target=B, manoeuvre="off_hand")
    do(fight, "attack", rolls={"attack": [90, 90, 90]}, target=B, manoeuvre="flurry")
    assert texts(fight).count("Attack: 90 against 40%, failure") == 3
    assert turns(fight, 3) == [(1, B), (1, B), (2, A)]


def test_a_surprised_fighter_reacts_only_to_the_slower():
    fight = begin({}, {"reaction": "dodge"}, {})
    do(fight, "surprise", fighters=[B])
    assert fight.preview("attack", params={"target": B})["readings"] == ["80%, critical up to 8", "No reaction"]
    turns(fight, 2)
    assert fight.preview("attack", params={"target": B})["readings"][1] == "60%, critical up to 6"
    turns(fight, 4)
    assert badges(fight, B) == []


@pytest.mark.parametrize(("roll", "order"), [(50, [A, B]), (10, [B, A])])
def test_interrupting(roll, order):
    fight = begin({}, {}, {})
    do(fight, "delay")
    do(fight, "interrupt", A, rolls={"opposed_attack": roll, "opposed_defence": 30})
    assert [key for _, key in turns(fight, 3)] == [*order, C]


def test_a_delayed_action_comes_back_at_the_end_of_the_pass():
    fight = begin()
    do(fight, "delay")
    assert [key for _, key in turns(fight, 4)] == [B, A, A, B]


def test_a_minor_wound_costs_the_next_action():
    fight = begin()
    hit(fight, CHEST, 7)
    assert turns(fight, 2) == [(1, A), (1, B)]


def test_a_serious_wound_to_the_arm_drops_the_weapon_and_costs_actions():
    fight = begin({}, {"weapon": "great_sword"})
    hit(fight, RIGHT_ARM, 5, lost_actions=[3])
    assert badges(fight, B) == ["Loses 2 actions", "One arm useless", "Disarmed", "Weapon on the ground"]
    assert turns(fight, 4) == [(1, A), (2, A), (2, A), (2, B)]
    assert "ready" not in [action["id"] for action in fight.view()["actions"]]


@pytest.mark.parametrize(("rolls", "state"), [([22, 22], None), ([22, 23], "unconscious"), ([23], "dead")])
def test_a_major_wound_to_the_head(rolls, state):
    fight = begin({}, {"hit_points": {"head": 0}})
    hit(fight, HEAD, 6, resilience=rolls)
    assert (sheet(fight, B, "state"), status(fight, B, "bleeding")) == (state, None if state == "dead" else 11)


def test_a_serious_wound_to_the_chest_is_tested_each_round_until_treated():
    fight = begin({}, {"resilience": 50}, {"first_aid": 70})
    hit(fight, CHEST, 8, resilience=[50], lost_actions=[1])
    do(fight, "advance", rolls={"resilience": [51]})
    assert sheet(fight, B, "state") == "unconscious"
    do(fight, "pass")
    do(fight, "first_aid", rolls={"test": [70]}, target=B, location="chest")
    assert (sheet(fight, B, "state"), sheet(fight, B, "hit_points")) == (None, {"chest": 0})


@pytest.mark.parametrize(("treated", "state"), [(False, "dead"), (True, "unconscious")])
def test_a_severed_limb_bleeds_for_con_plus_pow_rounds(treated, state):
    fight = begin({"first_aid": 90}, {"hit_points": {"right_leg": 0}})
    hit(fight, RIGHT_LEG, 6, resilience=[90])
    if treated:
        do(fight, "first_aid", rolls={"test": [20]})
    do(fight, "advance", amount=21, unit="rounds")
    assert sheet(fight, B, "state") == "unconscious"
    do(fight, "advance", amount=1, unit="rounds")
    assert (sheet(fight, B, "state"), sheet(fight, B, "hit_points")) == (state, {"right_leg": -6})


def test_first_aid_heals_a_light_wound_once():
    fight = begin({"hit_points": {"chest": 2}, "first_aid": 50})
    do(fight, "first_aid", rolls={"test": [50], "healing": [3]})
    assert sheet(fight, A, "hit_points") == {"chest": 5}
    assert "first_aid" not in [action["id"] for action in fight.view()["actions"]]


def test_hero_points_soften_a_major_wound_and_roll_a_test_again():
    fight = begin({}, {"hit_points": {"head": 0}, "hero_points": 2})
    hit(fight, HEAD, 8, resilience=[90], hero_roll=[10], lost_actions=[4])
    assert [sheet(fight, B, key) for key in ("hit_points", "state", "hero_points")] == [{"head": -5}, None, None]


def test_a_hero_point_rolls_a_missed_attack_again():
    fight = begin({"hero_points": 1})
    rolls = {"attack": 90, "hero_roll": [30], "location": CHEST, "damage": [2]}
    do(fight, "attack", choices={"hero_point": "yes"}, rolls=rolls)
    assert sheet(fight, B, "hit_points") == {"chest": 5}


@pytest.mark.parametrize(("costs", "left"), [(True, None), (False, 1)])
def test_a_riposte(costs, left):
    fight = begin({}, {"reaction": "parry"}, options={"riposte_costs_reaction": costs})
    do(fight, "attack", rolls={"attack": [90, 30], "defence": [3], "location": CHEST, "damage": [4]})
    assert (sheet(fight, A, "hit_points"), status(fight, B, "reactions")) == ({"chest": 3}, left)


@pytest.mark.parametrize(
    ("action", "mine", "told"),
    [
        ("cast", {}, "the spell fails"),
        ("stand", {"conditions": ["prone"]}, "A stays down"),
        ("move", {}, "A moves 4 m"),
        ("ready", {"weapons": [{"weapon": "dagger"}]}, "A readies Dagger"),
    ],
)
def test_an_action_that_provokes(action, mine, told):
    fight = begin(mine)
    do(fight, "pass")
    do(fight, "attack", rolls=MISS)
    do(fight, action, rolls={"attack": 30, "location": CHEST, "damage": [1], "test": [95], "athletics": 95})
    assert (told in fight.log()[-1]["summary"], sheet(fight, A, "hit_points")) == (True, {"chest": 6})
    assert status(fight, A, "held") == ("" if action == "ready" else None)


def test_a_fighting_retreat_provokes_nobody():
    fight = begin()
    do(fight, "attack", rolls=MISS)
    do(fight, "move", gait="retreat", adjacent=[A])
    assert (fight.log()[-1]["summary"], status(fight, A, "engaged")) == ("B moves 2 m", None)


def test_a_set_weapon_strikes_before_the_charge():
    fight = begin({}, {"weapon": "longspear"})
    do(fight, "attack", rolls={"attack": 80, "location": RIGHT_LEG, "damage": [6]}, target=B, manoeuvre="charge")
    assert fight.log()[-1]["summary"].endswith("A’s attack comes to nothing")


def test_aiming_shooting_and_loading():
    fight = begin({"weapon": "light_crossbow", "dex": 19}, {"dex": 1})
    do(fight, "aim")
    do(fight, "pass")
    do(fight, "aim")
    do(fight, "attack", rolls=MISS)
    assert ("Aiming +20%" in texts(fight), badges(fight, A)) == (True, ["To load: 2 actions"])
    with pytest.raises(InputError, match="not loaded"):
        do(fight, "attack")
    do(fight, "auto")
    do(fight, "auto")
    do(fight, "pass")
    assert (badges(fight, A), fight.preview("attack")["readings"][0]) == ([], "60%, critical up to 6")


def test_a_weapon_left_in_a_wound_is_pulled_out_later():
    fight = begin({"weapon": "shortsword", "athletics": 50}, {"siz": 30})
    do(fight, "attack", rolls={"attack": 1, "location": CHEST}, target=B)
    assert (status(fight, A, "held"), fight.preview("attack")["readings"][0]) == ("", "40%, critical up to 4")
    do(fight, "pass")
    do(fight, "pull", rolls={"test": [10], "athletics": 50, "pull_damage": [2]})
    assert (status(fight, A, "held"), sheet(fight, B, "impaled"), sheet(fight, B, "hit_points")) == (
        None,
        None,
        {"chest": 3},
    )


def test_a_grapple_from_the_hold_to_breaking_free():
    fight = begin()
    do(
        fight,
        "attack",
        rolls={"attack": 30, "opposed_attack": 30, "opposed_defence": 90},
        target=B,
        manoeuvre="grapple",
    )
    with pytest.raises(InputError, match="caught in a grapple"):
        do(fight, "attack", target=A, manoeuvre="standard")
    do(fight, "attack", rolls={"attack": 90, "defence": 30}, target=A, manoeuvre="break_free")
    do(fight, "attack", rolls={"attack": 30, "defence": 90}, target=B, manoeuvre="immobilise", location="left_leg")
    assert badges(fight, B) == ["One leg useless", "Grappling A", "Immobilised: Left leg"]
    do(fight, "attack", rolls={"attack": 30, "defence": 90}, target=A, manoeuvre="break_free")
    assert badges(fight, A) == badges(fight, B) == []


@pytest.mark.parametrize(
    ("mine", "test", "conditions"),
    [
        ({}, 12, None),
        ({}, 13, ["prone"]),
        ({"conditions": ["mounted"], "riding": 50, "mount_siz": 20}, 50, ["mounted"]),
        ({"conditions": ["mounted"], "riding": 50}, 51, ["prone"]),
    ],
)
def test_knockback(mine, test, conditions):
    fight = begin({}, {"siz": 5, "armour_pieces": ["full_plate"]} | mine)
    hit(fight, CHEST, 6, test=[test])
    assert sheet(fight, B, "conditions") == conditions


def test_fumbles_reach_an_ally_and_leave_prone():
    fight = begin({}, {}, {})
    do(fight, "pass")
    do(
        fight,
        "attack",
        rolls={"attack": 100, "fumble": [18, 17, 13], "fumble_effect": [3, 1], "fumble_location": [CHEST]},
    )
    assert (sheet(fight, C, "hit_points"), badges(fight, B)) == ({"chest": 4}, ["Stumbled"])
    assert ([key for _, key in turns(fight, 3)], badges(fight, B)) == ([C, A, B], [])


def test_a_broken_weapon_gives_way_to_the_next():
    fight = begin({"skill": 90}, {"weapon": "club", "weapons": [{"weapon": "dagger", "skill": 33}]})
    do(fight, "attack", rolls={"attack": 30, "damage": [6]}, target=B, precise="strike_weapon")
    do(fight, "auto", choices={"free_attack": "no"})
    assert fight.fighter(B)["card"]["line"] == "Dagger 33%"


def test_the_battlefield_modifiers_and_corrections_reach_the_odds():
    fight = begin(options={"corrections": {"hit_points_head": 3}})
    do(fight, "settings", state={"situation": ["partial_darkness", "darkness", "hurricane"]})
    do(fight, "modifier", A, name="Bladesharp", amount=5)
    assert fight.preview("attack")["odds"]["chances"][0]["text"] == "25%"
    assert fight.fighter(B)["card"]["picture"]["parts"][6]["full"] == 8


def test_an_archer_dodges_and_a_rider_joins_mounted():
    fight = begin({"mount_siz": 25}, {"weapon": "short_bow", "reaction": None, "dodge": 20})
    assert fight.preview("attack")["readings"] == ["80%, critical up to 8", "0%, no critical"]


def test_the_first_saved_format_still_loads():
    fight = Fight.load((Path(__file__).parents[1] / "frozen/fight-runequest-1.json").read_text("utf-8"), "en")
    assert (turn(fight), sheet(fight, B, "hit_points"), badges(fight, B)) == ((1, B), {"chest": 1}, ["Impaled −20%"])
    assert fight.preview("attack")["odds"]
