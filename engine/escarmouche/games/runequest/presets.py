"""Ready fighters of our own making, from a peasant to a great troll. Their skills count their armour's penalty."""

from ...core.fields import Json
from ...core.text import T
from ...interface.game import Preset


def _fighter(skill: int, weapon: Json, scores: str, *pieces: str, **more: Json) -> Json:
    """`scores` is STR, CON, SIZ, INT, POW and DEX."""
    characteristics = dict(zip(("str", "con", "siz", "int", "pow", "dex"), map(int, scores.split()), strict=True))
    return (
        {"skill": skill, "weapon": weapon, **characteristics}
        | ({"armour_pieces": list(pieces)} if pieces else {})
        | more
    )


def _hide(points: int) -> Json:
    return dict.fromkeys(("right_leg", "left_leg", "abdomen", "chest", "right_arm", "left_arm", "head"), points)


_DODGE, _PARRY = {"manoeuvre": "dodge"}, {"manoeuvre": "parry"}
_SHIELD = _PARRY | {"with_off_hand": True}

PRESETS = (
    Preset("peasant", T("Paysan", "Peasant"), _fighter(30, "club", "11 11 12 11 10 10"), {}, _DODGE),
    Preset(
        "bandit",
        T("Brigand", "Bandit"),
        _fighter(45, "hatchet", "12 11 13 11 9 12", "leather_shirt", "leather_trews"),
        {},
        _DODGE,
    ),
    Preset(
        "militia",
        T("Milicien", "Militiaman"),
        _fighter(
            50,
            "shortspear",
            "12 12 13 11 10 11",
            "heavy_leather_hauberk",
            "heavy_leather_cap",
            off_hand="target_shield",
        ),
        {},
        _SHIELD,
    ),
    Preset(
        "archer",
        T("Archer"),
        _fighter(65, "nomad_bow", "12 11 12 13 11 15", "leather_hauberk"),
        {"distance": 40},
        _DODGE,
    ),
    Preset(
        "duellist",
        T("Duelliste", "Duellist"),
        _fighter(85, "rapier", "11 12 11 15 12 17", "leather_shirt", off_hand="dagger", athletics=50),
        {},
        _PARRY,
    ),
    Preset(
        "veteran",
        T("Mercenaire aguerri", "Veteran mercenary"),
        _fighter(
            75, "war_sword", "15 14 14 12 11 13", "chainmail_shirt", "leather_trews", "helmet", off_hand="target_shield"
        ),
        {},
        _SHIELD,
    ),
    Preset(
        "berserker",
        T("Barbare", "Barbarian"),
        _fighter(70, "great_axe", "17 15 16 10 10 13", "heavy_leather_hauberk"),
        {"manoeuvre": "charge"},
        _PARRY,
    ),
    Preset(
        "knight",
        T("Chevalier monté", "Mounted knight"),
        _fighter(
            70,
            "lance",
            "15 14 15 12 12 12",
            "full_plate",
            off_hand="kite_shield",
            conditions=["mounted"],
            riding=80,
            mount_siz=28,
            movement=6,
        ),
        {"manoeuvre": "charge"},
        _SHIELD,
    ),
    Preset(
        "rune_lord",
        T("Seigneur runique", "Rune Lord"),
        _fighter(
            120,
            "bastard_sword",
            "17 16 15 14 18 19",
            "plate_cuirass",
            "chainmail_shirt",
            "chainmail_trews",
            "full_helm",
            off_hand="kite_shield",
        ),
        {},
        _SHIELD,
    ),
    Preset(
        "troll",
        T("Grand troll", "Great troll"),
        _fighter(60, "war_maul", "26 17 26 7 10 9", armour=_hide(3)),
        {},
        _PARRY,
    ),
)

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
