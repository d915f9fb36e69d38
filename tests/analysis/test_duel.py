"""The exact duel: against sums worked out from the rules, and against fights that the tracker plays."""

import csv
from copy import deepcopy
from itertools import combinations_with_replacement
from math import sqrt

import pytest
from hypothesis import given

import escarmouche
from escarmouche.analysis import solver
from escarmouche.analysis.estimates import roughly
from escarmouche.analysis.progress import finish
from escarmouche.analysis.tasks import begin
from tests.support.drawn import FIGHTERS, scenarios, seeded
from tests.support.duels import BY_ID, ENDS, between, by, fight_of, preset

PARRY = by("parer")
SPENT = {"physical": {"boxes": [1, 2, 3], "consequences": ["mineure", "serieuse", "grave"]}}


def frail(degree, water=0, **more):
    """Any wound puts it out. Its consequences cost it 12 degrees."""
    return {"skill": 12 + degree, "ka": {"eau": water}, "weapon": "epee", "health": SPENT} | more


def ends(answer):
    return [answer[key] for key in ENDS]


def assert_like_the_tracker(attacker, defender, fights, options=None):
    exact = escarmouche.duel(between(attacker, defender, options=options or {}))
    fight = fight_of([attacker], [defender], options=options)
    played = escarmouche.simulate(fight, method="tracker", fights=fights, seed=5, balance=False)
    assert exact["exact"]
    for chance, seen in zip(ends(exact)[:3], [*played["sides"], played["all_out"]], strict=True):
        assert abs(seen["chance"] - chance) <= 3.5 * sqrt(chance * (1 - chance) / fights) + 1.5 / fights
    return exact, played


def test_who_strikes_first_has_the_edge_of_a_geometric_series():
    answer = escarmouche.duel(between(frail(3, water=1), frail(5)), lengths=True)
    assert ends(answer) == pytest.approx([0.3 / 0.65, 0.7 * 0.5 / 0.65, 0, 0], abs=1e-14)
    assert answer["rounds"] == pytest.approx(1 / 0.65)
    assert [bar["chance"] for bar in answer["lengths"][:3]] == pytest.approx([0.65, 0.35 * 0.65, 0.35**2 * 0.65])
    assert sum(bar["chance"] for bar in answer["lengths"]) == pytest.approx(1)


def test_simultaneous_fighters_may_both_fall():
    answer = escarmouche.duel(between(frail(3), frail(5)))
    assert ends(answer) == pytest.approx([0.15 / 0.65, 0.35 / 0.65, 0.15 / 0.65, 0], abs=1e-14)


def test_a_nephilim_wins_a_tie_of_initiative():
    answer = escarmouche.duel(between(frail(5, kind="human", menace=2), frail(5, water=1)))
    assert ends(answer) == pytest.approx([1 / 3, 2 / 3, 0, 0])


def test_a_crossbow_shoots_every_other_round():
    archer = frail(9, water=1, weapon="arbalete")  # −4 without aiming
    answer = escarmouche.duel(between(archer, frail(5)))
    assert answer["attacker_wins"] == pytest.approx(0.5 / (1 - 0.5 * 0.25))


def test_an_attack_that_forbids_defending_never_defends():
    foe = preset("hydrim")
    dodging, bare = (preset("pyrim", by("force", "feu"), by(defence)) for defence in ("esquiver", "encaisser"))
    assert ends(escarmouche.duel(between(dodging, foe))) == pytest.approx(ends(escarmouche.duel(between(bare, foe))))


def test_invulnerable_fighters_are_a_stalemate_at_once():
    both = [preset(key, effects=["armure_invincible"]) for key in ("pyrim", "hydrim")]
    answer = escarmouche.duel(between(*both), lengths=True)
    assert ends(answer) == [0, 0, 0, 1]
    assert answer["exact"] and answer["states"] == 3 and answer["rounds"] is None and answer["lengths"] == []


@seeded(15)
@given(FIGHTERS, FIGHTERS)
def test_any_invulnerable_fighters_are_a_stalemate(attacker, defender):
    answer = escarmouche.duel(between(*(each | {"effects": ["armure_invincible"]} for each in (attacker, defender))))
    assert ends(answer) == [0, 0, 0, 1] and answer["exact"]


def test_wounds_that_take_both_degrees_to_nothing_are_a_stalemate():
    weak = {"skill": 2, "weapon": "glaive_feu", "physical_boxes": [1]}
    answer = escarmouche.duel(between(weak, weak))
    assert 0 < answer["stalemate"] < 1 and sum(ends(answer)) == pytest.approx(1, abs=1e-12)


@pytest.mark.parametrize(
    ("attacker", "defender"),
    [
        (preset("pyrim", by("force", "feu")), preset("pyrim", by("rapide", "air"))),
        (preset("hydrim", by("rapide", "eau"), skill=4), preset("pyrim", defence=by("contre_attaquer", "feu"))),
        (
            preset("hydrim", by("etrange", "lune"), by("desarmer", "lune")),
            preset("pyrim", defence=by("desarmer", "lune"), effects=["prince_de_la_spirale"]),
        ),
        (preset("initie", by("immobiliser", "soleil"), by("esquiver", "soleil"), skill=10), preset("pyrim")),
        (preset("faerim"), preset("hydrim", weapon="glaive_eau")),
        (preset("garde", {"aim_rounds": 1}, weapon="carabine"), preset("pyrim", defence=PARRY, skill=3)),
        (
            preset("garde", defence=PARRY, weapon="fusil_de_chasse"),
            preset("commando", {"fire_mode": "rafale_continue"}, PARRY),
        ),
    ],
)
def test_the_duel_agrees_with_the_tracker(attacker, defender):
    exact, played = assert_like_the_tracker(attacker, defender, 200)
    assert played["rounds"] == pytest.approx(exact["rounds"], rel=0.12)


@seeded(8)
@given(scenarios(lambda s: s.attack.manoeuvre != "immobiliser" and s.defence.manoeuvre != "fuir"))
def test_any_duel_agrees_with_the_tracker(scenario):
    """Both are of the second's make, so that the fight does not outlast the tracker's hundred rounds."""
    attacker = scenario["attacker"] | {"effects": [], "tactic": {"attack": scenario["attack"], "defence": {}}}
    defender = scenario["defender"] | {"effects": [], "weapon": "epee"}
    defender["tactic"] = {"attack": {}, "defence": scenario["defence"]}
    assert_like_the_tracker(attacker | {"skill": attacker["skill"] + 6}, defender, 60, scenario["options"])


def test_presets_of_every_sort_are_solved_exactly():
    keys = ("figurant", "garde", "commando", "eveille", "creature")
    for first, second in combinations_with_replacement(keys, 2):
        calculator = between(BY_ID[first].combatant, BY_ID[second].combatant, attack=BY_ID[first].attack)
        answer = escarmouche.duel(finish(begin("duel_menus", {"scenario": calculator}, "fr"))["scenario"])
        assert answer["exact"] and sum(ends(answer)) == pytest.approx(1, abs=1e-12)


def test_swapping_the_sides_swaps_the_chances():
    first, second = preset("pyrim"), preset("selenim")
    there, back = ends(escarmouche.duel(between(first, second))), ends(escarmouche.duel(between(second, first)))
    assert there == pytest.approx([back[1], back[0], *back[2:]])


def test_a_situation_helps_the_attacker_alone_unless_it_is_shared():
    def chance(*situation):
        return escarmouche.duel(between(frail(3, water=1), frail(5), situation=list(situation)))["attacker_wins"]

    assert chance("high_ground") == pytest.approx(0.5 / (1 - 0.5 * 0.5))
    assert chance("poor_visibility") == pytest.approx(0.1 / (1 - 0.9 * 0.7))


def test_past_the_limit_it_says_so_and_gives_an_interval(monkeypatch):
    scenario = between(preset("pyrim"), preset("hydrim"))
    exact = escarmouche.duel(scenario)
    monkeypatch.setattr(solver, "MAX_PAIRS", 50)
    answer = escarmouche.duel(scenario, "en", lengths=True)
    low, high = answer["intervals"]["attacker_wins"]
    assert not answer["exact"] and "Too many states" in answer["method"]
    assert high - low <= 0.02 and low - 0.005 < exact["attacker_wins"] < high + 0.005
    assert sum(ends(answer)) == pytest.approx(1) == sum(bar["chance"] for bar in answer["lengths"])


def test_two_huge_magazines_are_past_the_limit_not_a_hang():
    gunners = [frail(9, weapon={"type": "firearm", "physical": 2, "magazine": rounds}) for rounds in (1000, 997)]
    answer = escarmouche.duel(between(*gunners))
    assert not answer["exact"] and answer["both_out"] == pytest.approx(1 / 3, abs=0.02)


@pytest.mark.parametrize(
    ("scenario", "field"),
    [
        (between(preset("figurant", by("force")), preset("pyrim")), "attacker.tactic.attack.manoeuvre"),
        (between(preset("pyrim"), preset("figurant", by("force"))), "defender.tactic.attack.manoeuvre"),
        (between(preset("figurant", defence=PARRY), preset("pyrim")), "attacker.tactic.defence.manoeuvre"),
        (between(preset("garde"), preset("hydrim")), "defender.tactic.defence.manoeuvre"),
        (between(preset("pyrim"), preset("pyrim") | {"tactic": {"parry": 1}}), "defender.tactic.parry"),
        (between(preset("pyrim"), preset("pyrim") | {"tactic": 3}), "defender.tactic"),
        (between(preset("pyrim"), preset("pyrim", skill="six")), "defender.skill"),
        (between(preset("pyrim"), preset("pyrim"), attack={"manoeuvre": "danser"}), "attack.manoeuvre"),
        (between(preset("garde"), preset("pyrim"), targets=[{"defender": {"skill": 1}}]), "targets"),
        ({"system": "nephilim", "attacker": preset("pyrim")}, "defender"),
        ([], "scenario"),
    ],
)
def test_a_refusal_names_the_field_as_it_was_written(scenario, field):
    before = deepcopy(scenario)
    with pytest.raises(escarmouche.InputError) as refusal:
        escarmouche.duel(scenario)
    assert refusal.value.field == field and scenario == before


def test_a_ranked_tactic_gives_its_chance_when_it_is_played():
    scenario = between(preset("selenim"), preset("initie"))
    ranking = escarmouche.rank_tactics(scenario, side="defender")
    wins = [line["wins"] for line in ranking["tactics"]]
    assert wins == pytest.approx(sorted(wins, reverse=True), abs=1e-11) and ranking["tried"] == len(wins) > 10
    [current] = [line for line in ranking["tactics"] if line["current"]]
    assert current["wins"] == pytest.approx(escarmouche.duel(scenario)["defender_wins"])
    for line in ranking["tactics"][::6]:
        replayed = escarmouche.duel(between(scenario["attacker"], preset("initie", **line["tactic"])))
        assert replayed["defender_wins"] == pytest.approx(line["wins"])


def test_the_verdict_and_the_csv_say_who_wins():
    answer = escarmouche.duel(between(preset("pyrim"), preset("hydrim", name="Ondine")), "en", lengths=True)
    header, *rounds, total = csv.reader(answer["csv"].splitlines())
    assert header[2:] == ["Pyrim with a sword wins", "Ondine wins", "Both fall", "Stalemate"]
    assert [float(cell) for cell in total[2:]] == pytest.approx([answer[key] for key in ENDS])
    assert sum(float(row[3]) for row in rounds) == pytest.approx(answer["defender_wins"], abs=0.005)
    twins = escarmouche.duel(between(preset("pyrim"), preset("pyrim")), "en")["labels"]
    assert twins["attacker_wins"] != twins["defender_wins"]


def test_a_fight_that_is_cut_short_is_not_called_a_stalemate():
    hopeless = {"kind": "human", "skill": 0, "tactic": {}}
    exact = escarmouche.duel(between(hopeless, hopeless), "en")
    assert (exact["stalemate"], exact["labels"]["stalemate"]) == (1, "Stalemate")
    sampled = escarmouche.simulate(fight_of([hopeless], [hopeless]), "en", fights=20, balance=False)
    assert sampled["stalemate"]["label"] == "Cut short with no winner"
    assert "Cut short after 100 rounds with no wound: 20." in sampled["texts"]["method"]


@pytest.mark.parametrize(("count", "text"), [(0, "< 1%"), (1, "< 1%"), (4321, "≈ 43%"), (9999, "> 99%")])
def test_a_sampled_chance_has_one_sign(count, text):
    assert roughly(count, 10_000, "en").replace("\u00a0", " ") == text
