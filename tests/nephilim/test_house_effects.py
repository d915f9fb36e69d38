"""A game master's own effects, in the calculator and in a fight. Expected values are model-made."""

import pytest

import escarmouche
from tests.support.fights import HIT, Bout, human, nephilim
from tests.support.nephilim import damage, degree, resolve, scenario

DODGE = {"defence": {"manoeuvre": "esquiver"}}


def bearing(**figures):
    return {"effects": [{"name": "Maison", **figures}]}


@pytest.mark.parametrize(
    ("figures", "attack", "defence"), [({"amount": -3}, 3, 3), ({"attack": 2}, 8, 6), ({"defence": 2}, 6, 8)]
)
def test_a_figure_moves_its_own_tests(figures, attack, defence):
    both = bearing(**figures), bearing(**figures)
    assert (degree("attack", *both, **DODGE), degree("defence", *both, **DODGE)) == (attack, defence)
    assert escarmouche.odds(scenario(both[0])) == escarmouche.odds(scenario({"skill": attack}))


def test_damage_and_protection():
    assert damage(bearing(damage=3)) == (5, 0)
    assert damage(bearing(damage=3), bearing(protection=2)) == (3, 0)


def test_a_step_gives_it_as_the_game_master_s_or_says_what_it_needs():
    def steps(when):
        found = resolve(bearing(attack=2, when=[when]))["steps"]
        return [(step["text"], step["standing"]) for step in found if "Maison" in step["text"]]

    assert steps("melee") == [("Maison +2", "gm")]
    assert steps("ranged") == [("Maison: no effect, it needs a ranged attack", "gm")]


def give(bout, how, who, rounds, **figures):
    effect = {"name": "Maison", **figures}
    bout.do(how, who, **({"effect": effect} if how == "grant" else effect), rounds=rounds)


@pytest.mark.parametrize("how", ["modifier", "grant"])
class TestInAFight:
    def test_the_preview_is_what_is_played_until_it_ends(self, how):
        bout = Bout(a=nephilim(), b=human())
        give(bout, how, "a", 1, amount=1, attack=2, damage=2, when=["melee"])
        give(bout, how, "b", 1, protection=1)
        foreseen = escarmouche.resolve(bout.fight.preview("attack")["scenario"] | {"rolls": {"attack": HIT}})
        assert (foreseen["blows"][0]["attack"]["degree"], foreseen["damage"]["physical"]) == (9, 3)
        bout.attack("b")
        assert (bout.degrees, bout.health("b")) == ([9], ([3], []))
        bout.end_round()
        bout.attack("b")
        assert (bout.degrees, bout.health("b")) == ([6], ([2, 3], []))

    def test_initiative_changes_the_order_while_it_lasts(self, how):
        bout = Bout(a=nephilim(), b=human(), start=False)
        give(bout, how, "b", 1, initiative=8)
        bout.do("start")
        assert bout.order == ["b", "a"]
        bout.end_round()
        assert bout.order == ["a", "b"]

    def test_damage_each_round_ignores_armour_and_stops(self, how):
        bout = Bout(a=nephilim(), b=human(armour="militaire"))
        give(bout, how, "b", 2, each_round=1)
        for boxes in ([1], [1, 2], [1, 2]):
            bout.end_round()
            assert bout.health("b") == (boxes, [])

    def test_every_test_includes_a_spell(self, how):
        bout = Bout(a=nephilim(), b=human())
        give(bout, how, "a", 1, amount=-2, attack=5)
        bout.do("cast", rolls={"spell": 98}, science="invocation", quick=True)
        assert bout.degrees == [4]
