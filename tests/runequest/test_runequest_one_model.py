"""RuneQuest's analyses play the tracker's rules: from any state of a fight, with nothing stripped."""

import json
from fractions import Fraction
from itertools import islice
from random import Random
from unittest.mock import patch

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import escarmouche
from escarmouche import Fight, InputError
from escarmouche.analysis.match import read_match
from escarmouche.analysis.sparring import Sparring
from escarmouche.calculator.preview import preview
from escarmouche.calculator.scenario import ROLES, read_scenario
from escarmouche.fight import commands
from escarmouche.fight.headless import play_round
from escarmouche.games.runequest import attributes, contest, wounds
from escarmouche.games.runequest.odds import odds
from escarmouche.games.runequest.round import gear, health, plans, skill_tests, staging
from escarmouche.rounds import table
from escarmouche.rounds.carrying import carried
from tests.support.drawn import seeded
from tests.support.one_model import assert_agree
from tests.support.runequest import scenario
from tests.support.runequest_fights import any_command, any_fight, any_sheet

SEEDS = st.integers(0, 2**32)
CACHES = [
    each
    for module in (attributes, contest, wounds, gear, health, plans, skill_tests, staging)
    for each in vars(module).values()
    if hasattr(each, "cache_clear")
]
SWORD = {"skill": 70, "weapon": "war_sword"}


def forget():
    for cache in CACHES:
        cache.cache_clear()


def one_stream(module, seed):
    """The logged rules draw every die from one stream, as the quiet ones do."""
    random = Random(seed)
    return patch.object(module, "source", lambda _: lambda key, nth: random)


def quiet_turns(state, seed):
    """The scene and the fighters before each action of three rounds."""
    rules, arena, random, seen = state.rules, state.arena(), Random(seed), []

    def order(arena, me):
        seen.append((arena.scene, dict(arena.fighters)))
        return rules.automatic(arena, me, rules.target(arena, me))

    all(play_round(rules, arena, random, order) for _ in range(3))
    return seen


@seeded(60)
@given(SEEDS)
def test_the_same_dice_give_the_same_states_quiet_and_warm_as_logged_and_cold(seed):
    fight = any_fight(seed)
    assume(not fight.view()["over"])
    turns = [quiet_turns(fight.state, seed + nth) for nth in range(5, -1, -1)][-1]
    with one_stream(commands, seed):
        for expected in turns:
            while not fight.state.scene.acting:
                fight.do("advance" if fight.state.scene.round else "start")
            assert (fight.state.scene, fight.state.fighters) == expected
            forget()
            fight.do("auto")


@seeded(40)
@given(SEEDS)
def test_an_attack_that_shows_odds_can_be_played(seed):
    fight, random = any_fight(seed), Random(seed)
    drafts = [any_command(random, list(fight.state.fighters)) for _ in range(12)]
    for draft in (None, *(params for action, _, params in drafts if action == "attack")):
        try:
            shown = fight.preview("attack", params=draft)
        except InputError:
            return
        if shown["odds"]:
            assert preview(shown["scenario"], "fr")["odds"] == shown["odds"]
            assert fight.do("attack", params=shown["effective"], seed=1)["status"] == "done"
            fight.undo()


def any_duel(random):
    pick, found = random.choice, {"system": "runequest", "situation": random.sample(["darkness"], random.randint(0, 1))}
    attacks = [
        *({"manoeuvre": key} for key in ("standard", "charge", "flurry", "off_hand", "grapple")),
        *({"precise": key} for key in ("disarm", "bypass_armour", "strike_weapon")),
        {"aim": 2, "distance": 20},
        {"pull_out": True, "modifier": 10},
    ]
    # With no tie, no lot changes the order in which the two roll.
    for role, dex in zip(ROLES, random.sample([6, 12, 13, 19], 2), strict=True):
        kept = ("skill", "weapon", "off_hand", "str", "siz", "armour_pieces", "effects")
        defence = {
            "manoeuvre": pick(["none", "dodge", "parry"]),
            "modifier": pick([0, 20]),
            "cover": pick([[], ["head"]]),
        }
        found[role] = {key: value for key, value in any_sheet(random).items() if key in kept} | {
            "dex": dex,
            "conditions": pick([[], [], ["surprised"], ["prone"]]),
            "tactic": {"attack": pick(attacks), "defence": defence},
        }
    return found


def legal_duel(seed):
    random = Random(seed)
    while True:
        try:
            return (raw := any_duel(random)), read_match(raw)
        except InputError:
            continue


@seeded(40)
@given(SEEDS)
def test_a_duel_with_the_same_dice_is_a_chain_of_rounds(seed):
    raw, match = legal_duel(seed)
    sparring, played = Sparring(match), []
    sparring.play("warm", 3)
    for arena in islice(sparring.rounds(Random(seed)), 4):
        unnamed = [me._replace(sheet=me.sheet._replace(name="")) for me in arena]
        played.append(
            [carried(match.bout.plans, me, foe)["state"] for me, foe in zip(unnamed, ("f2", "f1"), strict=True)]
        )
    with one_stream(table, seed):
        for states in played:
            forget()
            raw = json.loads(json.dumps(escarmouche.resolve_round(raw)["next"]))
            for role, state in zip(ROLES, states, strict=True):
                assert {key: raw[role]["state"][key] for key in state} == state


def fight_of(*sheets):
    fight = Fight("runequest")
    for side, sheet in zip("AB", sheets, strict=True):
        fight.join(sheet, side)
    return fight


def victory(fight, fights, **settings):
    return escarmouche.simulate(fight, fights=fights, seed=1, balance=False, **settings)["victory"]["chance"]


@pytest.mark.parametrize(
    ("first", "guard", "second", "low", "high"),
    [({"weapon": "long_bow"}, "dodge", {}, 0.33, 0.43), ({}, "parry", {"conditions": ["surprised"]}, 0.58, 0.72)],
    ids=["a bow in melee provokes", "surprise tells"],
)
def test_a_duel_and_a_simulation_predict_what_is_played(first, guard, second, low, high):
    sheets = SWORD | first, SWORD | second
    raw = {
        role: sheet | {"tactic": {"defence": {"manoeuvre": guard}}} for role, sheet in zip(ROLES, sheets, strict=True)
    }
    duels = Sparring(read_match(raw | {"system": "runequest"})).play("1", 2000).ends[0] / 2000
    assert low < duels < high
    assert_agree(duels, victory(fight_of(*(sheet | {"reaction": guard} for sheet in sheets)), 200), 200)


@pytest.mark.parametrize(
    ("tactic", "says"),
    [
        ({"attack": {"modifier": -10}}, "against 60%"),
        ({"attack": {"precise": "location", "location": "head"}}, "against 30%"),
        ({"attack": {"manoeuvre": "flurry"}}, "Blow 2"),
        ({"attack": {"manoeuvre": "off_hand"}}, "against 50%"),
        ({"attack": {"manoeuvre": "charge"}}, "Charge (1d4)"),
        ({"situation": ["from_behind"]}, "against 90%"),
        ({"defence": {"manoeuvre": "dodge", "modifier": 5}}, "Defence: 99 against 75%"),
        ({"defence": {"manoeuvre": "parry", "with_off_hand": True}}, "Target shield, 1 × 8 AP"),
        ({"defence": {"cover": ["chest"]}}, "The cover takes the blow"),
    ],
)
def test_each_key_of_a_tactic_has_its_effect_in_a_round(tactic, says):
    fighter = SWORD | {"off_hand": "target_shield", "siz": 60}
    dice = {"attack": [30] * 4, "defence": [30 if "shield" in says else 99] * 4, "location": [11] * 4}
    raw = {"system": "runequest", "attacker": fighter | {"tactic": tactic}, "defender": fighter, "seed": 1}
    rolls = {"attacker": dice | {"strike_rank": 10}, "defender": dice | {"strike_rank": 1}}
    turns = escarmouche.resolve_round(raw | {"rolls": rolls}, "en")["turns"]
    assert says in "\n".join(step["text"] for turn in turns for step in turn["steps"])


@pytest.mark.parametrize("tactics", ["careful", "aggressive"])
def test_picked_tactics_are_played_in_full_and_keep_a_named_modifier(tactics):
    fight = fight_of(
        {"skill": 10, "weapon": "dagger"}, {"skill": 30, "weapon": "club", "armour_pieces": ["full_plate"]}
    )
    fight.do("modifier", "f1", {"amount": 140})
    assert victory(fight, 60, tactics=tactics) > 0.9


def test_the_weakest_target_falls_first():
    fight = fight_of({"skill": 90, "weapon": "great_axe", "dex": 19}, {"skill": 200, "weapon": "great_axe", "siz": 99})
    fight.join({"skill": 1, "weapon": "sling", "siz": 5, "con": 1}, "B")
    falls = [
        escarmouche.simulate(fight, fights=100, seed=1, balance=False, targeting=targeting)["fighters"][2]["chance"]
        for targeting in ("first", "weakest")
    ]
    assert falls[0] + 0.3 < falls[1]


@pytest.mark.parametrize(
    ("hit_points", "fells"),
    # 60 % to hit. Any damage worsens the chest, on 3 faces of the d20; only a critical or an 8 takes a head of 7 under 0.
    [({"chest": -1}, Fraction(60 * 3, 2000) + Fraction(6 * 8 + 54, 800) * Fraction(2, 20)), ({}, None)],
)
def test_an_action_fells_only_by_a_wound_of_its_own(hit_points, fells):
    found = odds(read_scenario(scenario({}, {"siz": 24, "hit_points": hit_points})).scenario)
    assert Fraction(found.fells, found.total) == (fells or Fraction(found.out, found.total))
    assert (found.out == found.total, found.fells <= found.wound) == (bool(hit_points), True)
