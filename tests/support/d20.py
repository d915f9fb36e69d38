"""Short ways to write opposed d20 scenarios."""

import escarmouche

KAEL = {"modifiers": {"pui": 3, "vig": 2}, "proficiency": 2, "hp": 20, "weapon": {"damage": "1d8", "type": "tranchant"}}
YARA = {"modifiers": {"occ": 3}, "proficiency": 3, "hp": 12, "weapon": {"damage": "1d8", "type": "feu"}}


def scenario(attacker=None, defender=None, **rest):
    """Kael (+5 to hit, 1d8+3) against a defender with 30 HP and no bonus."""
    return {"system": "d20", "attacker": KAEL | (attacker or {}), "defender": {"hp": 30} | (defender or {}), **rest}


def strike(attack_die=12, defence_die=9, damage=(4, 4), more=None, **parts):
    rolls = {"attack": attack_die, "defence": defence_die, "damage": list(damage)} | (more or {})
    return escarmouche.resolve(scenario(rolls=rolls, **parts))


def totals(result):
    blow = result["blows"][0]
    return blow["attack"]["total"], blow["defence"]["total"]


def standings(result):
    return {step["rule"]: step["standing"] for step in result["steps"]}
