"""Short ways to write a Nephilim scenario and read its first blow."""

import pytest

import escarmouche


def scenario(attacker=None, defender=None, **parts):
    """Vécu 6 and a sword on both sides, and dice with which a degree 1 attack succeeds and any defence fails."""
    return {
        "system": "nephilim",
        "attacker": {"skill": 6, "weapon": "epee"} | (attacker or {}),
        "defender": {"skill": 6, "weapon": "epee"} | (defender or {}),
        "rolls": {"attack": [5] * 5, "defence": [100] * 5},
    } | parts


def resolve(*sides, **parts):
    return escarmouche.resolve(scenario(*sides, **parts), "en")


def blow(*sides, **parts):
    return resolve(*sides, **parts)["blows"][0]


def damage(*sides, **parts):
    return tuple(blow(*sides, **parts)["damage"].values())


def degree(side, *sides, **parts):
    return blow(*sides, **parts)[side]["degree"]


def refusal(*sides, **parts):
    with pytest.raises(escarmouche.InputError) as raised:
        resolve(*sides, **parts)
    return raised.value


SWORD_AGAINST_DAGGER = {
    "system": "nephilim",
    "attacker": {"skill": 6, "ka": {"air": 4, "eau": 2, "feu": 5, "lune": 3, "terre": 4}, "weapon": "epee"},
    "attack": {"manoeuvre": "puissante", "approach": "feu"},
    "defender": {"kind": "initiate", "skill": 5, "ka": {"soleil": 3}, "weapon": "dague", "armour": "gilet_leger"},
    "defence": {"manoeuvre": "parer", "approach": "soleil"},
    "rolls": {"attack": [74], "defence": [31]},
    "seed": 1,
}
"""Two presets, as the links of version 1.0 hold them: with no `tactic` and no name."""
