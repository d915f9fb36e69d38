"""Nephilim's analyses play the tracker's rules: from any state of a fight, with nothing stripped."""

import contextlib
from random import Random

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import escarmouche
from escarmouche import Fight, InputError
from escarmouche.games.nephilim import blow, series
from escarmouche.games.nephilim.effects import EFFECTS
from escarmouche.games.nephilim.manoeuvres import MANOEUVRES, MELEE_GUARDS
from escarmouche.games.nephilim.odds import Blows
from escarmouche.games.nephilim.weapons import FIRE_MODES, WEAPONS
from tests.support.drawn import house_effect, seeded
from tests.support.duels import between, by, fight_of, preset
from tests.support.one_model import assert_simulations_agree, cached_round, cast_of, tracked_round

SEEDS = st.integers(0, 2**32)
TYPED = [
    {"type": "melee", "physical": 2, "orichalque": 5},
    {"type": "firearm", "physical": 2, "orichalque": 3, "magazine": 3, "fire_modes": ["coup_par_coup"]},
    {"type": "melee", "physical": 3, "non_lethal": "étourdi"},
]
OPTIONS = ("variable_initiative", "free_bows", "simplified", "auto_success_01")


def any_sheet(random):
    pick = random.choice
    elements = ["air", "eau", "feu", "lune", "terre"]
    weapon = {"weapon": pick(["epee", "epee", "epee", *TYPED, pick(list(WEAPONS)), pick(list(WEAPONS))])}
    if random.random() < 0.2:
        weapon["poison"] = {"virulence": 3, "period": pick([1, 2]), "duration": 4}
    return {
        "kind": pick(["nephilim", "nephilim", "nephilim", "initiate", "human"]),
        "skill": random.randint(6, 14),
        "ka": {key: random.randint(1, 5) for key in (*elements, "soleil")},
        "initiative": pick([None, 6, 6]),
        "ps": 2,
        "weapons": [weapon],
        "effects": random.sample(list(EFFECTS), pick([0, 0, 1])) + [house_effect(random, EFFECTS)] * pick([0, 0, 1]),
        "health": {"physical": {"boxes": pick([[], [1, 2, 3]]), "consequences": pick([[], ["serieuse", "grave"]])}},
        "attack": {
            "manoeuvre": pick(["rapide", "immobiliser", *MANOEUVRES]),
            "approach": pick(elements),
            "fire_mode": pick(list(FIRE_MODES)),
            "shots": 2,
            "aim_rounds": pick([0, 1]),
        },
        "defence": {"manoeuvre": pick(["contre_attaquer", *MELEE_GUARDS]), "approach": pick(elements)},
    }


def any_fight(seed, count=2):
    """Some way into a fight, with what a game master hands out as it goes."""
    random = Random(seed)
    fight = Fight(
        options={key: random.random() < 0.15 for key in OPTIONS} | {"non_lethal_stops": random.random() < 0.7}
    )
    ids = [fight.join(any_sheet(random), "AB"[index % 2])[0] for index in range(count)]
    for step in range(random.randint(0, 9)):
        rounds = random.choice([1, 2, None])
        action, params = random.choice(
            [
                ("spend_ps", None),
                ("grant", {"effect": random.choice(list(EFFECTS)), "rounds": rounds}),
                ("grant", {"weapon": "glaive_feu", "rounds": rounds}),
                ("modifier", {"amount": random.choice([-3, 2]), "rounds": rounds}),
                ("modifier", house_effect(random, EFFECTS) | {"rounds": rounds}),
                ("grant", {"effect": house_effect(random, EFFECTS), "rounds": rounds}),
                ("cast", {"spell": {"name": "Terreur", "amount": -3, "rounds": rounds, "preparation": 0}}),
                ("poison", {"virulence": 4, "duration": 3}),
                *[("aim", None), ("equip", None), ("cast", {"targets": ids[:1], "damage": {"magical": 3}})],
                *[("auto", None)] * 10,
            ]
        )
        with contextlib.suppress(InputError):
            fight.do(
                "start" if step == 1 else action,
                None if action == "auto" else random.choice(ids),
                params if step != 1 else None,
                seed=step,
            )
    return fight


@pytest.fixture(scope="module")
def weighed_blows():
    """The tracker's blows draw their impact from the exact odds, which have their own tests against every roll."""
    rolled = series._Strike.play

    def play(self, defend):
        if not self.table.weighs:
            return rolled(self, defend)
        e, (attacker, defender, defences, _) = self.e, self.before
        blows = Blows(e)
        sides = (attacker.penalty, defender.penalty), defences, (attacker.drained, defender.drained)
        number = self.table.pick(blows.impacts(self.index, *sides))
        struck = blows.known[number]
        return series.Blow(None, None, None, False, struck, (), e), blow.advance(e, self.before, struck)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(series._Strike, "play", play)
        yield


@seeded(100)
@given(seed=SEEDS)
def test_a_round_leads_to_the_same_states_with_the_same_chances(weighed_blows, seed):
    fight = any_fight(seed)
    state, view = fight.state, fight.view()
    tactics, cast = cast_of(state)
    queue = state.arena().queue()
    assume(not view["over"] and tactics.holds(state.rules, state.arena()))
    assume(not view["round"] or view["acting"] == min(queue, key=queue.get))
    assert cached_round(tactics, cast) == pytest.approx(tracked_round(state, cast), abs=1e-12)


@seeded(6)
@given(SEEDS, st.sampled_from(["spread", "random", "weakest"]))
def test_whole_fights_agree(seed, targeting):
    fight = any_fight(seed, 4)
    assume(not fight.view()["over"])
    assert_simulations_agree(fight, 40, seed, targeting=targeting)


def twins():
    spent = {"physical": {"boxes": [1, 2, 3], "consequences": ["mineure", "serieuse", "grave"]}}
    return {"skill": 20, "ka": {"eau": 2}, "weapon": "epee", "health": spent, "tactic": {"attack": {}, "defence": {}}}


def test_a_ps_spent_to_act_first_is_predicted():
    # Each fells the other 8 times in 10. After the first round, they are simultaneous: each wins 0.16 / 0.96.
    expected = 0.8 + 0.2 * 0.2 / 6
    first = twins() | {"tactic": {"first": True}}
    assert escarmouche.duel(between(first, twins()))["attacker_wins"] == pytest.approx(expected)
    fight = fight_of([twins()], [twins()])
    fight.do("spend_ps", "f1")
    assert escarmouche.simulate(fight, seed=1, balance=False)["victory"]["chance"] == pytest.approx(expected, abs=0.016)


def test_an_effect_that_lasts_one_round_is_predicted_to_end():
    fight = fight_of([twins()], [twins()])
    fight.do("grant", "f1", {"effect": "armure_invincible", "rounds": 1})
    chance = escarmouche.simulate(fight, seed=1, balance=False)["victory"]["chance"]
    assert chance == pytest.approx(0.8 + 0.2 / 6, abs=0.016)


def test_a_prepared_spell_is_cast_in_the_prediction():
    fight = fight_of([preset("eveille", ka={"eau": 9})], [preset("creature", defence=by("encaisser"))])
    fight.do("start")
    fight.do("cast", params={"degree": 7, "targets": ["f2"], "damage": {"physical": 40}})
    answer = escarmouche.simulate(fight, seed=1, fights=300, balance=False)
    assert 0.4 < answer["victory"]["chance"] < 0.75
