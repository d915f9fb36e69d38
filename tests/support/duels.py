"""Short ways to write Nephilim duels and fights."""

import escarmouche
from escarmouche.games.nephilim.presets import PRESETS

BY_ID = {preset.id: preset for preset in PRESETS}
ENDS = ("attacker_wins", "defender_wins", "both_out", "stalemate")


def by(manoeuvre, approach=None, **more):
    return {"manoeuvre": manoeuvre} | ({"approach": approach} if approach else {}) | more


def preset(key, attack=None, defence=None, **changes):
    """A preset with its tactic, or another."""
    found = BY_ID[key]
    tactic = {
        "attack": found.attack if attack is None else attack,
        "defence": found.defence if defence is None else defence,
    }
    return found.combatant | changes | {"tactic": tactic}


def between(attacker, defender, **rest):
    return {"system": "nephilim", "attacker": attacker, "defender": defender, **rest}


def fight_of(*sides, options=None):
    """Each side is a list of combatants with their tactics. The sides are named A, B…"""
    fight = escarmouche.Fight(options=options)
    for name, members in zip("ABCD", sides, strict=False):
        for member in members:
            fight.join(fight.rules.sheet_of(member, **member["tactic"]), name)
    return fight
