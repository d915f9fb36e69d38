"""Hypothesis strategies for Nephilim fighters and legal scenarios."""

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from escarmouche.calculator.scenario import read_scenario
from escarmouche.conduct.options import Rulebook
from escarmouche.games.nephilim.armours import ARMOURS
from escarmouche.games.nephilim.effects import EFFECTS
from escarmouche.games.nephilim.weapons import WEAPONS


def seeded(examples):
    return settings(
        max_examples=examples, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
    )


def some(values, most):
    return st.lists(st.sampled_from(list(values)), max_size=most, unique=True)


def house_effect(random, effects):
    """With one or two of the figures, perhaps under one of that game's conditions."""
    keys = random.sample(["amount", "attack", "defence", "damage", "protection", "initiative"], random.choice([1, 2]))
    effect = {"name": "Maison"} | {key: random.choice([-3, -1, 2, 4]) for key in keys}
    when = random.choice([[], [], ["melee"], [random.choice(list(effects.conditions))]])
    return effect | {"when": when, "each_round": int(random.random() < 0.15)}


FIGHTERS = st.fixed_dictionaries(
    {
        "kind": st.sampled_from(["nephilim", "nephilim", "initiate", "human"]),
        "skill": st.integers(3, 15),
        "ka": st.fixed_dictionaries(
            {element: st.integers(0, 5) for element in ("air", "eau", "feu", "terre", "soleil")}
        ),
        "weapon": st.sampled_from(["epee", "glaive_feu", *WEAPONS]),
        "armour": st.sampled_from(list(ARMOURS)[:5]),
        "effects": some(EFFECTS, 2),
        "health": st.fixed_dictionaries(
            {
                "physical": st.fixed_dictionaries(
                    {"boxes": some([1, 2, 3], 3), "consequences": some(["mineure", "grave"], 2)}
                )
            }
        ),
    }
)
OPTIONS = st.fixed_dictionaries(
    {},
    optional={
        "critical": st.sampled_from(["total", "after_protection"]),
        "standard_defence": st.just("automatic"),
        "defence_must_win": st.just(False),
        "margin_tie": st.just("higher_roll"),
        "auto_success_01": st.just(True),
        "box_with_consequences": st.just(False),
    },
)


@st.composite
def scenarios(draw, keep=lambda s: True):
    """Any two fighters, with a legal attack and defence among those whose parsed scenario is worth a `keep`."""
    raw = {"system": "nephilim", "attacker": draw(FIGHTERS), "defender": draw(FIGHTERS), "options": draw(OPTIONS)}
    setup = read_scenario(raw)
    book, s = Rulebook(setup.game), setup.scenario
    for action in ("attack", "defence"):
        s = draw(st.sampled_from([option for option in book.options(s, action) if keep(option)][::-1]))
        raw[action] = book.dump(s, action)
    return raw
