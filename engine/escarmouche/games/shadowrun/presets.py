"""Ready fighters of our own making, from a passer-by to a troll."""

from ...core.fields import Json
from ...core.text import T, Text
from ...interface.game import Preset


def _preset(key: str, label: Text, ratings: tuple[int, ...], weapon: str, attack: Json = None, **rest: Json) -> Preset:
    names = ("agility", "reaction", "charisma", "skill", "dodge", "armour")
    return Preset(key, label, dict(zip(names, ratings, strict=True)) | {"weapon": weapon} | rest, attack or {}, {})


_EXTRA = ["extra"]

# Agility, Reaction, Charisma, skill, Dodge, armour.
PRESETS = (
    _preset("passer_by", T("Passant", "Passer-by"), (2, 2, 2, 0, 0, 0), "bare_hands", traits=_EXTRA),
    _preset("ganger", T("Ganger au couteau", "Ganger with a knife"), (3, 3, 2, 2, 1, 1), "light_melee", traits=_EXTRA),
    _preset("guard", T("Vigile", "Security guard"), (3, 3, 2, 3, 2, 2), "heavy_pistol", traits=_EXTRA),
    _preset(
        "ork_enforcer",
        T("Gros bras ork", "Ork enforcer"),
        (4, 3, 2, 3, 2, 2),
        "machine_pistol",
        constitution=1,
        traits=["extra", "low_light"],
    ),
    _preset(
        "corporate_soldier",
        T("Soldat corpo", "Corporate soldier"),
        (4, 4, 3, 4, 3, 4),
        "assault_rifle",
        {"fire_mode": "burst", "weak_point": 1},
        recoil=1,
        passes=1,
    ),
    _preset("face", T("Négociateur", "Face"), (3, 3, 6, 2, 3, 1), "light_pistol", edge=4),
    _preset(
        "street_samurai",
        T("Samouraï des rues", "Street samurai"),
        (6, 5, 2, 5, 3, 2),
        "heavy_pistol",
        {"weak_point": 2},
        passes=2,
        edge=2,
        upgrades=["accuracy"],
        traits=["smartlink", "low_light"],
    ),
    _preset(
        "adept",
        T("Adepte au katana", "Adept with a katana"),
        (6, 5, 3, 5, 4, 1),
        "normal_melee",
        {"weak_point": 1},
        passes=1,
        edge=3,
    ),
    _preset(
        "sniper",
        T("Tireur d’élite", "Sniper"),
        (5, 3, 2, 6, 2, 1),
        "sniper_rifle",
        edge=2,
        upgrades=["piercing", "accuracy"],
    ),
    _preset(
        "troll",
        T("Troll à la hache", "Troll with an axe"),
        (4, 3, 2, 4, 1, 2),
        "heavy_melee",
        constitution=2,
        edge=1,
        traits=["troll", "thermographic"],
    ),
)

_BY_ID = {preset.id: preset for preset in PRESETS}
EXAMPLE = {
    "system": "shadowrun",
    "attacker": _BY_ID["street_samurai"].combatant,
    "attack": {"distance": 30},
    "defender": _BY_ID["guard"].combatant | {"monitor": {"physical": 0, "stun": 1, "overflow": 0}},
    "defence": {},
    "seed": 1,
}
