"""Short ways to write a Shadowrun scenario."""

import pytest

import escarmouche


def scenario(attacker=None, defender=None, hits=None, **rest):
    """By default 8 dice and a VD of 4, against 6 dice either way and an unhurt monitor of 10 boxes."""
    built = {
        "system": "shadowrun",
        "attacker": {"agility": 4, "skill": 4, "weapon": {"dv": 4}} | (attacker or {}),
        "defender": {"agility": 3, "skill": 3, "reaction": 4, "dodge": 2, "weapon": {"dv": 2}} | (defender or {}),
        "seed": 1,
    }
    if hits:
        built["rolls"] = {"attack_hits": hits[0], "defence_hits": hits[1]}
    return built | rest


def resolve(*parts, **rest):
    return escarmouche.resolve(scenario(*parts, **rest))


def pools(*parts, **rest):
    blow = resolve(*parts, **rest)["blows"][0]
    return blow["attack"]["pool"], blow["defence"]["pool"]


def refused(*parts, **rest):
    with pytest.raises(escarmouche.InputError) as refusal:
        resolve(*parts, **rest)
    return refusal.value.field


def marks(physical=0, stun=0, overflow=0):
    return {"physical": physical, "stun": stun, "overflow": overflow}


def standing_of(result, rule):
    return next(step["standing"] for step in result["steps"] if step["rule"] == rule)
