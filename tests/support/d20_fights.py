"""Opposed d20 fighters, tactics and fights drawn at random, with all that they can carry."""

import contextlib
from random import Random

from escarmouche import Fight, InputError
from escarmouche.games.d20.conditions import CONDITIONS
from escarmouche.games.d20.effects import EFFECTS
from escarmouche.games.d20.schema import INFLICTED
from tests.support.drawn import house_effect

STATES = [key for key in CONDITIONS if key != "stabilised"]
WEAPONS = [
    {"model": "dague"},
    {"model": "fronde"},
    {"damage": "1d2+1", "type": "feu"},
    {"damage": "1d2", "type": "slashing", "proficient": False},
    {"damage": "3", "improvised": True},
]
GIFTS = [{}, {"amount": -3, "rounds": 2}, {"protection": -1}, {"initiative": -9, "rounds": 2}]
OPTIONS = {"prone_at_range": "disadvantage", "double_twenty": "totals", "advantage_bonus": 3, "round_seconds": 10}


def some(random, values, chance):
    return [value for value in values if random.random() < chance]


def any_combatant(random):
    pick = random.choice
    return {
        "modifiers": {key: random.randint(-1, 3) for key in ("pui", "agi", "vig", "occ")},
        "proficiency": 2,
        "hp": random.randint(2, 9),
        "max_hp": pick([4, 9]),
        "weapon": pick(WEAPONS),
        "shield": pick(["none", "small", "large"]),
        "resistances": pick([{}, {"fire": 1}, {"tranchants": 1}]),
        "conditions": some(random, STATES, 0.15),
        "character_class": pick([None, "soldat", "marin"]),
        "effects": [house_effect(random, EFFECTS)] * pick([0, 0, 1]),
    }


def any_spell(random):
    manoeuvre = random.choice(["magic", "save", "automatic"])
    return {"manoeuvre": manoeuvre, "ability": "occ", "inflicts": some(random, INFLICTED, 0.2)}


def any_sheet(random):
    return any_combatant(random) | {
        "weapons": [random.choice(WEAPONS)],
        "spells": [any_spell(random) | {"damage": "1d2"} | random.choice(GIFTS)] if random.random() < 0.3 else [],
        "talents": some(random, ["counter", "shield_reaction"], 0.5),
        "habit": {
            "manoeuvre": random.choice([None, "ranged"]),
            "aim": random.choice([None, None, "turn", "discipline"]),
        },
    }


def any_fight(seed, count=2, started=True):
    """Some way into a fight, with what a game master hands out as it goes."""
    random = Random(seed)
    fight = Fight("d20", options={key: OPTIONS[key] for key in some(random, OPTIONS, 0.15)})
    ids = [fight.join(any_sheet(random), "AB"[index % 2])[0] for index in range(count)]
    if started:
        fight.do("start", seed=seed)
    for step in range(random.randint(0, 7)):
        rounds, (actor, other) = random.choice([1, 2, None]), random.sample(ids, 2)
        action, by, params = random.choice(
            [
                *[("condition", actor, {"condition": random.choice(STATES), "rounds": rounds})] * 3,
                ("modifier", actor, {"amount": random.choice([-6, 5]), "rounds": rounds}),
                ("modifier", actor, house_effect(random, EFFECTS) | {"rounds": rounds}),
                ("surprise", None, {"fighters": [actor]}),
                ("reaction", actor, None),
                ("turn", actor, None),
                ("attack", None, {"target": other, "weapon": "weapons.0", "keep": random.random() < 0.5}),
                ("aim", None, {"cost": "discipline"}),
                ("prepare", None, None),
                ("retreat" if count > 2 else "pass", None, None),
                *[("auto", None, None)] * 2,
            ]
        )
        with contextlib.suppress(InputError):
            fight.do(action, by, params, seed=step)
    return fight


def any_duel(seed):
    """Its tactics may be illegal."""
    random, duel = Random(seed), {"system": "d20"}
    for role in ("attacker", "defender"):
        who = any_combatant(random)
        attack = {"aim": random.choice([None, "turn", "discipline"]), "inflicts": some(random, INFLICTED, 0.1)}
        attack |= dict.fromkeys(some(random, ["discipline"], 0.3), True)
        tactic = {
            "attack": random.choice([attack, attack, {}, any_spell(random)]),
            "defence": dict.fromkeys(
                some(random, ["counter", "shield_reaction", "disadvantage", "discipline"], 0.2), True
            ),
            "situation": some(random, ["surprised", "disadvantage", "partial_cover"], 0.2),
            "action": random.choice([None, None, None, "aim", "prepare", "flee", "pass"]),
        }
        duel[role] = who | {"tactic": tactic}
    return duel
