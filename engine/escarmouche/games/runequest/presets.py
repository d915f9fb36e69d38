"""Ready fighters of our own making, from a peasant to a great troll. Their skills count their armour's penalty."""

from ...interface.game import read_presets

PRESETS = read_presets(__file__)

EXAMPLE = {
    "system": "runequest",
    "attacker": {
        "skill": 75,
        "weapon": "bastard_sword",
        "damage_modifier": "1d2",
        "tactic": {"defence": {"manoeuvre": "parry"}},
    },
    "defender": {"skill": 50, "weapon": "battleaxe", "armour_pieces": ["heavy_leather_hauberk", "heavy_leather_cap"]},
    "attack": {},
    "defence": {"manoeuvre": "parry"},
    "rolls": {"attack": 62, "defence": 31, "location": 14, "damage": [4], "damage_modifier": [1]},
}
