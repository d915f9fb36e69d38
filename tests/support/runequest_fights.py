"""RuneQuest fights in any state, from a seed."""

import contextlib
from random import Random

from escarmouche import Fight, InputError
from escarmouche.games.runequest.armours import PIECES
from escarmouche.games.runequest.locations import PLACES
from escarmouche.games.runequest.round.records import AMBIENT, GUARDS
from escarmouche.games.runequest.situations import CONDITIONS
from escarmouche.games.runequest.weapons import WEAPONS

TYPED = [{"type": "natural", "damage": "1d8"}, {"type": "area", "damage": "2d4", "range": 10}, "unarmed"]
EFFECTS = [
    {"name": "Rage", "attack": 20, "defence": -10, "damage": 2, "when": ["melee"]},
    {"name": "Ward", "protection": 2, "initiative": 5},
    {"name": "Curse", "amount": -20, "protection": -1},
    {"name": "Fire", "each_round": 1},
]
OPTIONS = {
    "major_wound": "at",
    "over_100": "halve",
    "critical_against_success": "lower_loser",
    "riposte_costs_reaction": False,
    "shooting_provokes": False,
    "resilience_cap": True,
    "corrections": {"hit_points_arm": 2, "always_fails": 80, "war_sword": {"damage": "1d8+1", "two_handed": True}},
}


def any_sheet(random):
    """Few skills and weapons come back often, so that a cache meets fighters who are nearly alike."""
    pick = random.choice
    return {
        "skill": pick([60, 60, 120]),
        "weapon": pick(["war_sword", "war_sword", "shortspear", "long_bow", pick(TYPED), pick(list(WEAPONS))]),
        "off_hand": pick([None, None, "target_shield", "dagger"]),
        "weapons": pick([[], [{"weapon": "dagger", "skill": 40}]]),
        "dex": pick([6, 13, 13]),
        "str": pick([12, 12, 20]),
        "siz": pick([13, 13, 6]),
        "armour_pieces": random.sample(list(PIECES), pick([0, 0, 2])),
        "deduct_armour": random.random() < 0.2,
        "resilience": pick([None, 85]),
        "hero_points": pick([0, 0, 2]),
        "manoeuvre": pick(["standard", "standard", "charge", "flurry"]),
        "reaction": pick([None, None, *GUARDS]),
        "effects": pick([[], [], [], [pick(EFFECTS)]]),
        "mount_siz": pick([0, 0, 0, 0, 25]),
    }


def any_command(random, ids):
    """An action, its actor and its parameters. It may well be refused."""
    pick = random.choice
    target, location = pick(ids), pick(list(PLACES))
    manoeuvre = pick(["grapple", "grapple", "off_hand", "flurry", "charge", "immobilise", "throw", "break_free"])
    return pick(
        [
            *[("auto", None, None)] * 4,
            *[("attack", None, {"target": target, "manoeuvre": manoeuvre})] * 3,
            ("attack", None, {"target": target, "precise": pick(["disarm", "strike_weapon"]), "modifier": 60}),
            ("aim", None, {"target": target}),
            ("delay", None, None),
            ("surprise", None, {"fighters": [target]}),
            ("settings", None, {"state": {"situation": [pick(AMBIENT).id]}}),
            ("conditions", target, {"conditions": random.sample(list(CONDITIONS), 2)}),
            ("modifier", target, {"amount": pick([-20, 30]), "rounds": pick([1, 2]), "on": pick(["all", "defence"])}),
            ("modifier", target, pick(EFFECTS) | {"rounds": pick([1, 2])}),
            ("damage", target, {"amount": "2d4", "location": location}),
            ("heal", target, {"amount": "3", "location": location}),
        ]
    )


def any_fight(seed, count=4):
    """Some way into a fight, with what a game master hands out as it goes."""
    random = Random(seed)
    fight = Fight("runequest", options={key: value for key, value in OPTIONS.items() if random.random() < 0.15})
    ids = [fight.join(any_sheet(random), "AB"[index % 2])[0] for index in range(count)]
    for step in range(random.randint(0, 14)):
        with contextlib.suppress(InputError):
            fight.do(*(("start",) if step == 1 else any_command(random, ids)), seed=seed + step)
    return fight
