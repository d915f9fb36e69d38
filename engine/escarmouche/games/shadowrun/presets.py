"""Ready fighters of our own making, from a passer-by to a troll."""

from ...interface.game import read_presets

PRESETS = read_presets(__file__)

_BY_ID = {preset.id: preset for preset in PRESETS}
EXAMPLE = {
    "system": "shadowrun",
    "attacker": _BY_ID["street_samurai"].combatant,
    "attack": {"distance": 30},
    "defender": _BY_ID["guard"].combatant | {"monitor": {"physical": 0, "stun": 1, "overflow": 0}},
    "defence": {},
    "seed": 1,
}
