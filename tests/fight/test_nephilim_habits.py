"""An automatic fighter gives up the same defences as in a duel."""

from tests.support.fights import MISS, Bout, human, nephilim

DODGES = {"defence": {"manoeuvre": "esquiver"}}


def test_the_held_take_a_blow_that_is_no_hold():
    bout = Bout(A1=nephilim(5), A2=nephilim(4), B=human(**DODGES))
    bout.attack("B", rolls={"defence": MISS}, attack={"manoeuvre": "immobiliser"})
    bout.attack("B", rolls={"defence": 51})
    assert bout.degrees == [6]
    assert bout.health("B") == ([2], [])


def test_who_aims_has_no_defence_until_the_shot_is_fired():
    bout = Bout(A=human(9, "carabine", attack={"aim_rounds": 1}, **DODGES), B=human(3))
    bout.do("aim", target="B")
    bout.attack("A", rolls={"defence": 51})
    assert (bout.degrees, bout.health("A")) == ([6], ([1], []))
    bout.attack("B", MISS)
    bout.attack("A", rolls={"defence": 51})
    assert (bout.degrees, bout.health("A")) == ([6, 6], ([1], []))
