"""Where a fight's conduct, its predictions and the game master's improvising meet."""

import pytest

from escarmouche import Fight, games, simulate
from escarmouche.analysis.simulation import read_simulation
from escarmouche.fight.recasting import sorts_of
from escarmouche.interface.round import Acting
from tests.support.conducts import SENSIBLE, sheet
from tests.support.encounters import HEROES, encounter, even


@pytest.mark.parametrize("system", games.NAMES)
def test_a_fight_that_goes_on_without_the_party_is_simulated(system):
    fight = encounter(system, ("PJ", "Éon", 1, {}), ("A", "Garde", 1, {}), ("B", "Loup", 1, {}))
    while not fight.fighter("f1")["card"]["out"]:
        fight.do("hurt", params={"targets": ["f1"], "amount": 100}, wait=False, seed=fight.cursor)
    answer = simulate(fight, fights=4, seed=1)
    assert (answer["victory"]["chance"], answer["party"]["members"], answer["party"]["most_at_risk"]) == (0, [], None)


def test_a_review_shows_the_defence_that_was_left_to_the_engine():
    fight = Fight(conduct=SENSIBLE)
    fight.join(sheet("nephilim", "pyrim", False), "PJ", played=True)
    [foe] = fight.join(sheet("nephilim", "homme_de_main"), "B")
    fight.do("start")
    if fight.view()["acting"] != foe:
        fight.do("turn", foe)
    left = {key: [None] * 5 for key in fight.rules.decisions}
    played = fight.do("act", rolls={"attack": [12], "defence": [95]}, choices=left, seed=1)
    assert played["status"] == "done" and "defence" in [each["key"] for each in played["prompts"]]
    assert fight.review()["prompts"] == played["prompts"]


def test_newcomers_have_no_turn_in_another_sides_free_round():
    fight = even("nephilim", 1)
    fight.do("free_round", params={"side": "PJ"})
    *_, guards = sorts_of(fight.rules, fight.state.fighters)
    fight.do("recast", params={"changes": [{"sort": guards, "count": 3}]})
    assert fight.log()[-1]["gm"]
    fight.join(HEROES["nephilim"], "Loups")
    [ally] = fight.join(HEROES["nephilim"], "PJ")
    assert set(fight.do("start", wait=False, seed=1)["view"]["order"]) == {"f1", ally}
    assert len(fight.do("advance", params={"unit": "rounds"}, wait=False, seed=1)["view"]["order"]) == 6


@pytest.mark.parametrize(("system", "key"), [("d20", "fighters"), ("runequest", "fighters"), ("shadowrun", "targets")])
def test_one_more_opponent_is_as_surprised_as_the_others(system, key):
    fight = even(system)
    fight.do("surprise", params={key: ["f3", "f4"]})
    more = read_simulation({"fight": fight}).variants[-1].state
    assert fight.rules.action("surprise").draft(Acting(more.arena())) == (("f3", "f4", "f5"),)


def test_no_free_round_is_offered_after_the_victory():
    fight = even("nephilim", 1)
    fight.do("start")
    assert "free_round" not in [action["id"] for action in fight.do("knock_out", "f2")["view"]["fight_actions"]]


def test_a_snapshot_has_no_gap_where_someone_hides():
    links = []
    for spies in (0, 1):
        fight = encounter("nephilim", ("PJ", "Éon", 1, {}))
        for _ in range(spies):
            fight.join(HEROES["nephilim"] | {"name": "Espion"}, hidden=True)
        fight.join(HEROES["nephilim"] | {"name": "Garde"})
        fight.do("start")
        links.append(fight.snapshot())
    assert links[0] == links[1]
