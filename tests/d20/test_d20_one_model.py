"""The analyses play the tracker's rules: from any state of a fight, with nothing stripped."""

from contextlib import suppress
from itertools import count

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import escarmouche
from escarmouche import Fight, InputError
from escarmouche.analysis.match import read_match
from escarmouche.analysis.round_odds import FIGURES
from escarmouche.analysis.sampler import MAX_ROUNDS
from escarmouche.analysis.settings import Plan
from escarmouche.analysis.simulators import Simulator
from escarmouche.analysis.sparring import Sparring
from escarmouche.core.branches import branches
from escarmouche.core.steps import SILENT
from escarmouche.games.d20 import action, checks, health
from escarmouche.games.d20.odds import weighed
from escarmouche.games.d20.round import ROUND, attacks, turn
from escarmouche.interface.round import Acting
from escarmouche.rounds.play import play_round
from tests.support.d20_fights import any_duel, any_fight
from tests.support.drawn import seeded
from tests.support.one_model import assert_agree, assert_simulations_agree, cached_round, cast_of, tracked_round

SIDES = "attacker", "defender"
SEEDS = st.integers(0, 2**32)


def landed(s, table):
    """One class of rolls, then one of its totals."""
    played, damage = weighed(s, table)
    [blow] = played.blows
    return played._replace(blows=[blow._replace(after=health.hurt(blow.after, table.pick(damage)))])


def kept_face(check, die, options, table, owner, log):
    edge, bonus = checks.planned(check, options)
    face = table.pick(list(checks.WEIGHTS[edge].items()))
    return checks.Reading(face, face + bonus, (face,))


@seeded(6)
@given(SEEDS)
def test_the_classes_of_rolls_leave_both_fighters_as_the_dice_do(seed):
    arena = any_fight(seed).state.arena()
    me, foe = arena
    s = attacks.scenario(Acting(arena, me, attacks.usual(me, foe)))

    def seen(played):
        return played.attacker, played.blows[0].after, played.blows[0].contest

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(action, "throw", kept_face)
        rolled = branches(lambda table: seen(action.play(s, table, SILENT, "", [""])))
    assert branches(lambda table: seen(landed(s, table))) == pytest.approx(rolled, abs=1e-12)


@pytest.fixture(scope="module")
def weighed_blows():
    """Where every branch is wanted, the tracker's blows go by class, and a fighter who is down has one survival roll."""
    rolled, tested = attacks.play, turn.test

    def play(s, table, *rest):
        return landed(s, table) if table.weighs else rolled(s, table, *rest)

    def test(arena, who, terms, die, *rest):
        fixed = arena.table.weighs and die is turn.SURVIVAL
        return checks.Reading(10, 10, (10,)) if fixed else tested(arena, who, terms, die, *rest)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(attacks, "play", play)
        patch.setattr(turn, "test", test)
        yield


@seeded(60)
@given(seed=SEEDS)
def test_a_round_leads_to_the_same_states_with_the_same_chances(weighed_blows, seed):
    fight = any_fight(seed)
    state, view = fight.state, fight.view()
    tactics, cast = cast_of(state)
    queue = state.arena().queue()
    assume(not view["over"] and view["acting"] == min(queue, key=queue.get))
    assume(tactics.holds(ROUND, state.arena()))
    assert cached_round(tactics, cast) == pytest.approx(tracked_round(state, cast), abs=1e-12)


def legal_duel(seed):
    """One that can be exact: damage each round is always sampled."""
    draws = (any_duel(f"{seed}/{nth}") for nth in count())
    draws = (duel for duel in draws if not any(row["each_round"] for side in SIDES for row in duel[side]["effects"]))
    while True:
        with suppress(InputError):
            return read_match(duel := next(draws)), duel


@seeded(8)
@given(seed=SEEDS)
def test_the_odds_of_a_round_are_those_of_the_round_that_is_resolved(weighed_blows, seed):
    match, duel = legal_duel(seed)
    bout = match.bout
    own, theirs = (me.sheet.mod("agi") for me in bout.fighters)
    leads = sum((a + own, own) > (b + theirs, theirs) for a in range(20) for b in range(20)) + 10 * (own == theirs)

    def run(table):
        arena = bout.arena(bout.schooled(), table)
        arena.set_status("f1", initiative=table.pick([(2, leads), (0, 400 - leads)]))
        arena.set_status("f2", initiative=1)
        play_round(bout, arena, match.tactics, None)
        return *(not ROUND.in_fight(me) for me in arena), *(me.id in arena.wounded for me in arena)

    played, predicted = branches(run), escarmouche.round_odds(duel)
    assert predicted["exact"]
    for index, key in enumerate(FIGURES):
        assert predicted[key] == pytest.approx(sum(chance for seen, chance in played.items() if seen[index]), abs=1e-12)


@pytest.mark.parametrize("seed", range(3))
def test_a_duel_is_exact_and_agrees_with_round_after_round(seed):
    match, duel = legal_duel(seed)
    predicted, played = escarmouche.duel(duel), Sparring(match).play(str(seed), 200)
    assert predicted["exact"]
    assert_agree(predicted["attacker_wins"], played.ends[0] / 200, 200)
    assert_agree(predicted["defender_wins"], played.ends[1] / 200, 200)


@pytest.mark.parametrize("seed", range(5))
def test_whole_fights_agree(seed):
    fight = any_fight(seed, 4, started=seed > 0)
    assert_simulations_agree(fight, 100, seed, targeting=["spread", "random", "weakest", "first"][seed % 4])


@pytest.mark.parametrize("tactics", ["careful", "aggressive"])
def test_picked_tactics_are_habits_that_the_tracker_plays(tactics):
    fight = fight_of(TWIN | {"hp": 3, "discipline": 20, "talents": ["counter"]}, TWIN | {"hp": 3})
    cached, tracked = (Simulator(fight.state, ["A", "B"], Plan(tactics, "first", way)) for way in ("tables", "tracker"))
    aiming = {"hp": 3, "discipline": 20, "tactic": {"attack": {"aim": "discipline"}}}
    expected = duel_of(TWIN | aiming, TWIN | {"hp": 3})["attacker_wins"]
    assert expected > 0.65
    assert_agree(expected, cached.play("1", 3000).ends[0] / 3000, 3000)
    assert_agree(expected, tracked.play("1", 300).ends[0] / 300, 300)


TWIN = {"hp": 1, "weapon": {"damage": "1"}}
SURE = TWIN | {"proficiency": 50}
"""It fells its twin with any die but a 1."""


def fight_of(*sheets):
    fight = Fight("d20")
    for sheet, side in zip(sheets, "AB", strict=True):
        fight.join(sheet, side)
    return fight


def duel_of(attacker, defender, **rest):
    return escarmouche.duel({"system": "d20", "attacker": attacker, "defender": defender}, **rest)


def victory(fight):
    return escarmouche.simulate(fight, seed=1, fights=4000, balance=False)["victory"]["chance"]


def test_a_modifier_that_lasts_one_round_is_predicted_to_end():
    fight = fight_of(SURE, SURE)
    fight.do("start", rolls={"initiative": [1, 20]})
    fight.do("modifier", "f1", {"amount": 200, "on": "defence", "rounds": 1})
    # The other acts first: with a 20 in this round, then as usual.
    assert_agree(0.95 * (0.95 + 0.05 * 0.05 / 1.05), victory(fight), 4000)


def test_bleeding_that_lasts_two_rounds_is_predicted_to_end():
    harmless = {"hp": 8, "weapon": {"damage": "0"}}
    fight = fight_of(harmless, harmless)
    fight.do("condition", "f2", {"condition": "bleeding", "rounds": 2})
    assert_agree(1 / 16, escarmouche.simulate(fight, seed=1, fights=800, balance=False)["victory"]["chance"], 800)


def test_who_has_had_its_turn_is_predicted_to_wait_for_the_next_round():
    fight = fight_of(SURE, SURE)
    fight.do("start", rolls={"initiative": [20, 1]})
    assert_agree(1 / 1.05, victory(fight), 4000)
    fight.do("pass")
    assert_agree(0.05 / 1.05, victory(fight), 4000)


def test_a_point_spent_on_aiming_leaves_the_other_to_cancel_a_disadvantage():
    tactic = {"attack": {"aim": "discipline", "discipline": True}, "situation": ["disadvantage"]}
    scenario = {"system": "d20", "attacker": TWIN | {"discipline": 2, "tactic": tactic}, "defender": TWIN}
    rolls = {"attacker": {"initiative": 20, "attack": [2, 18]}, "defender": {"initiative": 1, "defence": 10}}
    result = escarmouche.resolve_round(scenario | {"rolls": rolls, "seed": 1})
    assert (result["defender_out"], result["next"]["attacker"]["discipline"]) == (True, 0)


def test_a_push_has_the_advantage_of_its_tactic():
    tactic = {"attack": {"manoeuvre": "push"}, "situation": ["advantage"]}
    scenario = {"system": "d20", "attacker": TWIN | {"tactic": tactic}, "defender": TWIN, "seed": 1}
    rolls = {"attacker": {"initiative": 20, "attack": [2, 18]}, "defender": {"initiative": 1}}
    assert escarmouche.resolve_round(scenario | {"rolls": rolls})["turns"][0]["blows"][0]["pushed"] == "back"


@pytest.mark.parametrize(
    ("weapon", "attack", "habit"),
    [
        ({"model": "dague"}, {"manoeuvre": "ranged", "aim": "turn"}, {"manoeuvre": "ranged", "aim": "turn"}),
        ({"model": "dague"}, {"manoeuvre": "melee", "aim": "discipline"}, {"aim": "discipline"}),
        ({"damage": "1d4"}, {"manoeuvre": "ranged"}, None),
        ({"damage": "1d4"}, {"manoeuvre": "magic", "ability": "occ"}, None),
    ],
)
def test_a_sheet_keeps_the_tactic_of_its_duel(weapon, attack, habit):
    who = {"hp": 6, "modifiers": {"agi": 4, "occ": 2}, "character_class": "marin", "weapon": weapon}
    sheet, foe = ROUND.sheet_of(who, attack), {"hp": 9, "modifiers": {"pui": 2}}
    assert sheet.get("habit") == habit
    expected = duel_of(who | {"tactic": {"attack": attack}}, foe)["attacker_wins"]
    assert_agree(expected, victory(fight_of(sheet, foe)), 4000)


def test_a_rare_blow_is_no_stalemate_and_a_stalemate_is_not_a_cut():
    def tally(resistance, hp):
        sheet = {"hp": hp, "weapon": {"damage": "1d4", "type": "feu"}, "resistances": {"feu": resistance}}
        return Simulator(fight_of(sheet, sheet).state, ["A", "B"], Plan("usual", "first", "tables")).play("1", 20)

    rare, never, long = tally(7, 1), tally(8, 1), tally(7, 100)
    assert rare.ends[-1] == 0
    assert (never.ends[-1], MAX_ROUNDS in never.lengths) == (20, False)
    assert long.lengths[MAX_ROUNDS][-1] == 20


@pytest.mark.parametrize("more", [{}, {"conditions": ["bleeding"]}, {"tactic": {"defence": {"counter": True}}}])
def test_the_lengths_of_a_duel_add_up_to_its_mean(more):
    who = {"hp": 9, "proficiency": 6, "weapon": {"damage": "1d6"}} | more
    answer = duel_of(who, who | {"hp": 7}, lengths=True)
    assert sum(bar["chance"] for bar in answer["lengths"]) == pytest.approx(1)
    # The last bar holds at most half a percent, a round or so further on.
    assert sum(bar["chance"] * bar["rounds"] for bar in answer["lengths"]) == pytest.approx(answer["rounds"], abs=0.01)
