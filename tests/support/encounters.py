"""Small fights between a party and its opponents, in any game."""

import escarmouche

HEROES = {
    "nephilim": {"skill": 7, "ka": {"feu": 4}, "weapons": [{"weapon": "epee"}]},
    "shadowrun": {"agility": 4, "skill": 4, "dodge": 2, "weapon": {"dv": 5}},
    "d20": {"hp": 18, "proficiency": 2, "weapon": {"damage": "1d8", "type": "feu"}},
    "runequest": {"skill": 60, "weapon": {"damage": "3d6"}},
}


def encounter(system, *groups):
    """A group is a side, a name, a number, and what sets its sheet apart from the hero's. « PJ » are played."""
    fight = escarmouche.Fight(system)
    for side, name, count, sheet in groups:
        fight.join(HEROES[system] | {"name": name} | sheet, side, count, played=side == "PJ")
    return fight


def even(system, count=2):
    return encounter(system, ("PJ", "Éon", count, {}), ("Adversaires", "Garde", count, {}))


def standing(fight, side="Adversaires"):
    return [me for me in fight.state.fighters.values() if me.side == side and fight.rules.in_fight(me)]
