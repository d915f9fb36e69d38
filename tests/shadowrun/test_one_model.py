"""Shadowrun's analyses play the tracker's rules: from any state of a fight, with nothing stripped."""

import contextlib
from collections import Counter
from functools import cache
from random import Random

import icepool
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import escarmouche
from escarmouche import Fight, InputError
from escarmouche.analysis.match import read_match
from escarmouche.analysis.sparring import Sparring
from escarmouche.core.branches import branches
from escarmouche.games.shadowrun import resolve
from escarmouche.games.shadowrun.dice import EDGES, Thrown, ones_to_glitch
from escarmouche.games.shadowrun.presets import PRESETS
from escarmouche.interface.arena import Arena
from escarmouche.interface.round import Acting
from escarmouche.interface.turns import act, close_round, go_on, open_round
from tests.support.drawn import seeded
from tests.support.one_model import OUT, assert_agree, assert_simulations_agree, cached_round, cast_of

SEEDS = st.integers(0, 2**32)
BY_ID = {preset.id: preset for preset in PRESETS}
WEAPONS = [
    *("bare_hands", "normal_melee", "heavy_pistol", "assault_rifle", "heavy_crossbow", "hand_crossbow", "grenade"),
    {"dv": 2, "stun": True, "magazine": 30},
    {"dv": 1, "skill": "longarms", "modes": ["burst", "full_auto"], "magazine": 15},
]
EFFECTS = [
    {"name": "Rage", "attack": 1, "defence": -1, "damage": 2, "when": ["melee"]},
    {"name": "Ward", "protection": 1, "initiative": 5},
    {"name": "Curse", "amount": -1, "protection": -1, "initiative": -3},
]
OPTIONS = {"two_monitors": True, "ties": "defender", "wound_levels": "all", "net_hits_cap": True}


def any_sheet(random, most):
    pick = random.choice
    weapon = pick(WEAPONS)
    return {key: random.randint(1, most) for key in ("agility", "reaction", "skill")} | {
        "dodge": pick([0, 1]),
        "skills": pick([{}, {"unarmed": 0, "melee": 2}]),
        "armour": pick([0, 1, 3]),
        "passes": pick([0, 0, 1, 2]),
        "edge": pick([0, 1, 2]),
        "weapon": weapon,
        "weapon_grade": None if weapon == "bare_hands" else pick([None, None, "omega"]),
        "effects": pick([[], [], [pick(EFFECTS)]]),
        "spares": [{"weapon": pick(WEAPONS)}],
        "monitor": {"physical": pick([0, 0, 3]), "stun": pick([0, 0, 1, 4])},
        "attack": {
            "manoeuvre": pick([None, None, None, "suppressive", "suppressive", "melee", "club"]),
            "fire_mode": pick([None, "burst", "full_auto"]),
            "edge": pick([None, None, None, *EDGES]),
            "zen": pick([False, True]),
            "weak_point": pick([0, 1]),
            "dual_wield": pick([False, False, False, True]),
        },
        "defence": {
            "manoeuvre": pick([None, "melee", "club"]),
            "edge": pick([None, None, None, *EDGES]),
            "zen": pick([False, True]),
            "anticipation": pick([False, True]),
            "buy_hits": random.random() < 0.1,
        },
    }


def any_fight(seed, count=2, most=2):
    """Some way into a fight, with what players and a game master do as it goes."""
    random = Random(seed)
    fight = Fight("shadowrun", options={key: value for key, value in OPTIONS.items() if random.random() < 0.25})
    ids = [fight.join(any_sheet(random, most), "AB"[n % 2], played=random.random() < 0.2)[0] for n in range(count)]
    for step in range(random.randint(0, 10)):
        other = random.choice(ids)
        action, params = random.choice(
            [
                *[(key, None) for key in ("first", "zen", "anticipation")],
                ("modifier", {"amount": random.choice([-1, 2]), "rounds": random.choice([1, 2, None])}),
                *[("modifier", row | {"rounds": random.choice([1, 2])}) for row in EFFECTS],
                ("surprise", {"targets": [other]}),
                ("edit", {"status": {"projected": True, "hindrances": [{"kind": "suppressed"}]}}),
            ]
            + [("harass", {"target": other}), ("attack", {"target": other, "engaged": True})] * 3
            + [("draw", None), *[("auto", None)] * 6]
        )
        if step == 1:
            action, params = "start", None
        actor = None if action in ("harass", "attack", "draw", "auto") else random.choice(ids)
        with contextlib.suppress(InputError):
            fight.do(action, actor, params, seed=step, wait=False)
    return fight


@cache
def law(pool, ones):
    """Hits and glitches, die by die. Sixes are followed for as long as they weigh more than the tolerance."""
    miss = _run(0) if pool.way == "reroll" else icepool.Die([0])
    six = 1 + _run(12) if pool.way == "exploding" else icepool.Die([1])
    faces = [(miss, 1), (miss, 0), (miss, 0), (miss, 0), (icepool.Die([1]), 0), (six, 0)]
    one = icepool.Die([icepool.vectorize(hits, shows_one) for hits, shows_one in faces])
    thrown = (pool.dice @ one).map(lambda pair: (min(pair[0], pool.dice + 12), pair[1] >= ones), star=False)
    return list(thrown.items())


def _run(depth):
    return icepool.Die([0, 0, 0, 0, 1, 1 + _run(depth - 1) if depth else 1])


@pytest.fixture(scope="module")
def weighed_throws():
    rolled = resolve.throw

    def throw(pool, die, table, owner, recalled, log, nth=None):
        if not table.weighs or pool.way in ("burn", "bought"):
            return rolled(pool, die, table, owner, recalled, log, nth)
        # Only an attack's glitch has any effect.
        ones = ones_to_glitch(pool.dice, recalled) if die is resolve.ATTACK_HITS else pool.dice + 1
        hits, glitch = table.pick(law(pool, ones)) if pool.dice else (0, False)
        return Thrown(pool.dice, hits, (), ("glitch" if hits else "critical") if glitch else "none")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(resolve, "throw", throw)
        yield


def tracked_round(state, cast):
    """Every branch of the tracker's own code, to the end of the round. Equal states are merged after each action."""
    rules, ids = state.rules, list(state.fighters)
    arenas, found = {}, Counter()

    def noted(arena):
        key = (
            arena.scene,
            arena.turn_over,
            *((*me._replace(remembered=()), me.remembered.get("attack")) for me in arena),
        )
        arenas[key] = arena
        return key

    def step(before, table):
        arena = Arena(rules.rank, before.scene, before.fighters, table)
        me = arena[arena.scene.acting]
        foe = arena[ids[1 - ids.index(me.id)]]
        order = rules.automatic(arena, me, foe if rules.in_fight(foe) else None)
        act(rules.action(order.action), Acting(arena, me, order.params))
        return noted(arena)

    first = state.arena()
    if not first.scene.round:
        open_round(rules, first, 1)
    moving = {noted(first): 1}
    while moving:
        flow = Counter()
        for arena, mass in [(arenas.pop(key), mass) for key, mass in moving.items()]:
            if go_on(rules, arena):
                flow.update({key: mass * p for key, p in branches(lambda table, a=arena: step(a, table)).items()})
                continue
            close_round(rules, arena, rules.seconds)
            ends = [fighter.enter(me, None) for fighter, me in zip(cast, arena, strict=True)]
            if not all(up := [rules.in_fight(me) for me in arena]):
                ends = [body if holds else OUT for holds, (_, body) in zip(up, ends, strict=True)]
            found[tuple(ends)] += mass
        moving = flow
    return found


@seeded(70)
@given(seed=SEEDS)
def test_a_round_leads_to_the_same_states_with_the_same_chances(weighed_throws, seed):
    fight = any_fight(seed)
    view, queue = fight.view(), fight.state.arena().queue()
    assume(not view["over"])
    # A turn given out of order is played by the tracker, with the rest of its round.
    assume(not view["round"] or view["acting"] == min(queue, key=queue.get))
    tactics, cast = cast_of(fight.state)
    assert tactics.can_hold(fight.state.arena())
    cached, tracked = cached_round(tactics, cast), tracked_round(fight.state, cast)
    assert sum(abs(cached.get(key, 0) - tracked[key]) for key in {*cached, *tracked}) < 1e-8


@seeded(4)
@given(SEEDS, st.sampled_from(["spread", "random", "weakest"]))
def test_whole_fights_agree(seed, targeting):
    fight = any_fight(seed, 4, 6)
    assume(not fight.view()["over"])
    assert_simulations_agree(fight, 30, seed, targeting=targeting)


def preset(key, **tactic):
    return BY_ID[key].combatant | {"tactic": {"attack": BY_ID[key].attack, "defence": {}} | tactic}


def between(attacker, defender, **rest):
    return {"system": "shadowrun", "attacker": attacker, "defender": defender, **rest}


def fight_of(*sides):
    fight = Fight("shadowrun")
    for name, who in zip("ABAB", sides, strict=False):
        habits = {key: who["tactic"][key] for key in ("attack", "defence")}
        fight.join(fight.rules.sheet_of(who) | habits, name)
    return fight


def victory(fight, **settings):
    return escarmouche.simulate(fight, seed=1, balance=False, **settings)["victory"]["chance"]


@pytest.mark.parametrize(
    "pair",
    [
        (
            preset("adept", defence={"anticipation": True}),
            preset("corporate_soldier", attack={"fire_mode": "full_auto"}),
        ),
        (preset("troll"), preset("street_samurai", attack={"zen": True, "dual_wield": True}, defence={"zen": True})),
        (preset("corporate_soldier", attack={"manoeuvre": "suppressive"}), preset("sniper")),
        (preset("face", attack={"edge": "dice"}, defence={"edge": "reroll"}), preset("guard")),
    ],
)
def test_a_duel_is_exact_and_agrees_with_the_same_fighters_in_the_tracker(pair):
    found = escarmouche.duel(between(*pair))
    assert found["exact"]
    assert_agree(found["attacker_wins"], victory(fight_of(*pair), method="tracker", fights=200), 200)


def frail(**tactic):
    return preset("guard", **tactic) | {"weapon": "hunting_rifle", "agility": 6, "edge": 1, "passes": 1, "armour": 0}


@pytest.mark.parametrize(
    "tactic",
    [
        {"first": True},
        {"action": "pass"},
        {"action": "flee"},
        {"situation": ["surprised"]},
        {"situation": ["engaged"], "attack": {"modifier": -2}},
        {"attack": {"harassed": 3}},
        {"attack": {"edge": "burn"}},
        {"defence": {"suppressed": 5}},
        {"defence": {"anticipation": True, "edge": "burn"}},
    ],
    ids=str,
)
def test_each_key_of_a_tactic_weighs_in_a_duel_as_in_the_rounds_played(tactic):
    scenario = between(frail(**tactic), frail())
    expected = escarmouche.duel(scenario)["attacker_wins"]
    assert abs(expected - 0.5) > 0.05
    assert_agree(expected, Sparring(read_match(scenario)).play("1", 150).ends[0] / 150, 150)


def test_a_duel_goes_on_from_a_round_with_its_suppressive_fire_and_its_magazines():
    sprayer = preset("corporate_soldier", attack={"manoeuvre": "suppressive", "weak_point": 1}) | {"reaction": 3}
    played = {"defender": {"attack_hits": 0}, "attacker": {"attack_hits": 5, "defence_hits": 7}}
    scenario = escarmouche.resolve_round(between(sprayer, preset("corporate_soldier"), rolls=played, seed=1))["next"]
    assert scenario["defender"]["state"]["status"]["hindrances"]
    usual = escarmouche.duel(scenario)["attacker_wins"]
    scenario["attacker"]["tactic"]["action"] = "reload"
    found = escarmouche.duel(scenario)
    assert found["exact"]
    assert found["attacker_wins"] != pytest.approx(usual, abs=0.01)
    assert_agree(found["attacker_wins"], Sparring(read_match(scenario)).play("1", 200).ends[0] / 200, 200)


@pytest.mark.parametrize("tactics", ["careful", "aggressive"])
def test_a_simulation_that_picks_the_tactics_plays_them_as_habits(tactics):
    best = preset("troll", attack={"weak_point": 1}) | {"passes": 1}
    fight = fight_of(best | {"tactic": {"attack": {}, "defence": {}}}, preset("troll"))
    expected = escarmouche.duel(between(best, preset("troll")))["attacker_wins"]
    assert_agree(expected, victory(fight, tactics=tactics, fights=4000), 4000)


def twin(**more):
    """Fells the other whenever it scores: 65 times in 81."""
    sheet = {"agility": 4, "reaction": 0, "weapon": {"dv": 20}, "edge": 1}
    return sheet | {"tactic": {"attack": {}, "defence": {}} | more}


LEADER_WINS = 1 / (2 - 65 / 81)


def test_edge_spent_to_act_first_is_predicted():
    faster = twin() | {"passes": 1}
    expected = 65 / 81 + (16 / 81) ** 2 * (1 - LEADER_WINS)
    assert escarmouche.duel(between(twin(first=True), faster))["attacker_wins"] == pytest.approx(expected)
    fight = fight_of(twin(), faster)
    fight.do("first", "f1")
    assert_agree(expected, victory(fight, fights=4000), 4000)


def test_twins_draw_lots_until_the_fight_has_started():
    fight = fight_of(twin(), twin())
    assert_agree(0.5, victory(fight, fights=4000), 4000)
    fight.do("start")
    assert_agree(LEADER_WINS, victory(fight, fights=4000), 4000)


def test_a_modifier_that_lasts_one_round_is_predicted_to_end():
    fight = fight_of(twin(), twin())
    fight.do("start")
    fight.do("modifier", "f1", {"amount": -4, "rounds": 1})
    assert_agree(16 / 81 * LEADER_WINS, victory(fight, fights=4000), 4000)


def test_points_that_a_combatant_has_spent_are_missed_in_the_first_round():
    wary = twin(attack={"weak_point": 1}, defence={"anticipation": True}) | {"passes": 2}
    pair = [wary | {"points_spent": n} for n in (0, 1)]
    fresh, tired = (escarmouche.round_odds(between(each, twin() | {"armour": 50}))["attacker_out"] for each in pair)
    assert (fresh, tired) == pytest.approx((0, 65 / 81))


def test_in_a_crowd_the_tracker_plays_who_hinders_whom():
    fight = fight_of(*[preset("corporate_soldier")] * 4)
    tactics, _ = cast_of(fight_of(twin(), twin()).state)
    fight.do("start")
    assert tactics.can_hold(fight.state.arena())
    fight.do("harass", params={"target": "f2"})
    assert not tactics.can_hold(fight.state.arena())
    assert_simulations_agree(fight, 30)
