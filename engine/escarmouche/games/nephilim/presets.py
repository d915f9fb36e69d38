"""Ready fighters of our own making, from an ordinary extra to a kabbalistic creature."""

from ...interface.game import read_presets

PRESETS = read_presets(__file__)

_BY_ID = {preset.id: preset for preset in PRESETS}
# An even fight, whose seed rolls a round in which both a dodge and a parry are tried.
EXAMPLE = {
    "system": "nephilim",
    "attacker": _BY_ID["pyrim"].combatant
    | {"name": "Éon", "armour": "cuir_leger", "tactic": {"defence": _BY_ID["pyrim"].defence}},
    "attack": _BY_ID["pyrim"].attack,
    "defender": _BY_ID["initie"].combatant
    | {
        "name": "Gaspard",
        "weapon": "marteau_de_guerre",
        "armour": "gilet_lourd",
        "tactic": {"attack": {"manoeuvre": "standard", "approach": "soleil"}},
    },
    "defence": {"manoeuvre": "esquiver", "approach": "soleil"},
    "seed": 272,
}
