"""Ready fighters of our own making. The first two fight as in the page's first example."""

from ...interface.game import read_presets

PRESETS = read_presets(__file__)

EXAMPLE = {
    "system": "d20",
    "attacker": PRESETS[0].combatant,
    "defender": PRESETS[1].combatant,
    "rolls": {"attack": [12], "defence": [9]},
    # It rolls the page’s 6 for damage. A typed 6 would be refused as soon as the weapon became a dagger.
    "seed": 2,
}
