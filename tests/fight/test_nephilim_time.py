"""Spells, poisons, agony, rest and healing."""

import pytest

from tests.support.fights import HIT, MISS, Bout, at_once, human, nephilim

POISON_WINS = {"virulence": [12] * 9, "resistance": [MISS] * 9}


def cast(bout, roll=HIT, **spell):
    bout.do("cast", rolls={"spell": roll}, science="invocation", quick=True, degree=6, **spell)


@pytest.mark.parametrize(("spell", "rounds"), [({}, 1), ({"science": "invocation", "creature": 3}, 3)])
def test_a_spell_is_prepared_then_cast_before_everyone(spell, rounds):
    bout = Bout(b=human(20), a=nephilim(health={"magical": {"consequences": ["serieuse"]}}))
    bout.do("pass")
    bout.do("cast", degree=7, approach="eau", targets=["a"], boon={"effect": "kerubim", "rounds": 2}, **spell)
    for _ in range(rounds - 1):
        bout.do("pass")
        assert "attack" in bout.closed
        bout.refused("release")
        bout.do("prepare")
    assert (bout.fight.view()["round"], bout.order) == (rounds + 1, ["a", "b"])
    bout.do("release", rolls={"spell": HIT})
    assert (bout.degrees, bout.badges("a"), bout.order) == ([7 - 4 + 5], {"Kerubim": "2 rounds"}, ["b"])
    bout.end_round()
    bout.do("pass")
    bout.attack("b", 100)
    assert (bout.degrees, bout.badges("a")) == ([10], {})


def test_a_failed_spell_gives_nothing_and_only_a_nephilim_casts():
    bout = Bout(a=nephilim(), b=human())
    cast(bout, MISS, targets=["a"], boon={"effect": "kerubim"})
    assert bout.badges("a") == {}
    bout.refused("cast")


def test_a_spell_given_up_puts_its_caster_back_in_the_order():
    bout = Bout(b=human(20), a=nephilim())
    bout.do("pass")
    bout.do("cast")
    bout.do("abandon", "a")
    assert bout.order == ["b", "a"]


def test_a_conjured_weapon_and_armour_last_their_time():
    bout = Bout(a=nephilim(armour="cuir_leger"), b=human())
    cast(bout, targets=["a"], boon={"weapon": "glaive_feu", "armour": "dents_semees", "rounds": 2})
    bout.end_round()
    gear = bout["a"]["calculator"]["combatant"]
    assert (gear["weapon"], gear["armour"]) == ("glaive_feu", "dents_semees")
    bout.end_round()
    gear = bout["a"]["calculator"]["combatant"]
    assert (gear["weapon"], gear["armour"]) == ("epee", "cuir_leger")


def test_a_spell_deals_typed_damage_to_each_target():
    bout = Bout(a=nephilim(), b1=nephilim(1, armour="cuir_leger"), b2=human(), b3=nephilim(1, mantle="feu"))
    cast(bout, targets=["b1", "b2", "b3"], damage={"physical": 3, "magical": 1, "element": "feu"})
    found = [(bout.health(name)[0], bout.health(name, "magical")[0]) for name in ("b1", "b2", "b3")]
    assert found == [([2], [1]), ([3], []), ([], [])]


def test_an_effect_can_be_given_and_ended_by_hand():
    bout = Bout(a=human())
    bout.do("grant", "a", effect="taliahad")
    bout.do("grant", "a", effect="taliahad", rounds=3)
    assert bout.badges("a") == {"Taliahad": "3 rounds"}
    bout.do("dispel", "a")
    assert bout.badges("a") == {}


@pytest.mark.parametrize(
    ("victim", "resistance"), [(nephilim(ka={"terre": 4, "soleil": 1}), 4), (human(ka={"soleil": 2}), 2)]
)
def test_advancing_the_clock_rolls_each_poison_test_that_falls_due(victim, resistance):
    bout = Bout(a=victim | {"armour": "militaire"})
    bout.do("poison", "a", virulence=2, period=10, duration=30, unit="minutes")
    bout.do("advance", amount=9, unit="minutes")
    assert bout.degrees == []
    bout.do("advance", rolls=POISON_WINS, amount=11, unit="minutes")
    assert (bout.degrees, bout.health("a")) == ([2, resistance] * 2, ([2, 3], []))
    assert bout.badges("a") == {"Poison": "10 min"}
    bout.do("advance", rolls={"virulence": 12, "resistance": 19}, amount=5, unit="hours")
    assert (bout.degrees, bout.health("a"), bout.badges("a")) == ([2, resistance], ([2, 3], []), {})


def test_a_weapon_poisons_only_when_it_wounds():
    blade = [{"weapon": "dague", "poison": {"name": "Curare", "virulence": 3, "duration": 2}}]
    bout = Bout(a=human(9, weapons=blade), b1=human(2, armour="militaire"), b2=human(1))
    bout.attack("b1")
    bout.end_round()
    bout.attack("b2")
    assert (bout.badges("b1"), bout.badges("b2")) == ({}, {"Curare": "10 s"})
    bout.do("pass")
    bout.do("pass", rolls=POISON_WINS)
    assert bout.health("b2") == ([1, 3], [])


def test_a_poison_that_would_never_end_its_tests_is_refused():
    assert Bout(a=human()).refused("poison", "a", virulence=1, duration=101).field == "params.duration"


def test_agony_lasts_ka_terre_rounds_then_comes_the_effet_jesus():
    bout = Bout(b=human(20, "epee"), a=nephilim(ka={"terre": 2}, health=at_once()))
    bout.refused("execute", target="a")
    bout.attack("a")
    bout.do("execute", target="a")
    assert bout.badges("a") == {"Agony": "1 round"}
    bout.do("pass")
    assert bout.status("a", "condition") == "dead"
    assert "Effet Jésus" in bout.summary


@pytest.mark.parametrize(
    ("wound", "roll", "condition"), [("grave", 99, "dead"), ("grave", MISS, None), ("serieuse", 99, None)]
)
def test_a_healer_who_fumbles_on_a_grave_consequence_kills(wound, roll, condition):
    bout = Bout(a=nephilim(health={"physical": {"consequences": [wound]}}))
    bout.do("care", "a", rolls={"test": roll}, degree=5)
    assert bout.status("a", "condition") == condition


def test_only_five_minutes_of_rest_clear_the_boxes():
    bout = Bout(b=human(20, "epee"), a=nephilim(health=at_once(magical={"boxes": [2]})))
    bout.attack("a")
    bout.do("advance", amount=10, unit="minutes")
    assert bout.health("a")[0] == [1, 2, 3]
    bout.refused("rest", amount=4)
    bout.do("rest")
    assert (bout.health("a"), bout.health("a", "magical")) == (([], ["mineure", "serieuse", "grave"]), ([], []))
    assert not bout["a"]["card"]["out"]


def test_a_poison_wound_at_the_end_of_a_rest_is_not_cleared():
    bout = Bout(a=human())
    bout.do("poison", "a", virulence=2, period=6, duration=12, unit="minutes")
    bout.do("rest", rolls=POISON_WINS, amount=13)
    assert bout.health("a") == ([2], [])


@pytest.mark.parametrize(("terre", "count"), [(4, 7), (12, 1)])
@pytest.mark.parametrize(
    ("track", "wound", "unit"),
    [
        ("physical", "mineure", "days"),
        ("physical", "serieuse", "weeks"),
        ("physical", "grave", "months"),
        ("magical", "mineure", "hours"),
        ("magical", "serieuse", "days"),
        ("magical", "grave", "weeks"),
    ],
)
def test_healing_times(terre, count, track, wound, unit):
    bout = Bout(a=nephilim(ka={"terre": terre}, health={track: {"consequences": [wound]}}))
    for _ in range(count):
        assert bout.health("a", track)[1] == [wound]
        bout.do("rest", amount=1, unit=unit)
    assert bout.health("a", track)[1] == []
