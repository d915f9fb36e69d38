"""Ready fighters of our own making, from an ordinary extra to a kabbalistic creature."""

from ...core.fields import Json
from ...core.text import T
from ...interface.game import Preset


def _by(manoeuvre: str, approach: str | None = None) -> Json:
    return {"manoeuvre": manoeuvre} | ({"approach": approach} if approach else {})


_ORICHALQUE = {"name": "Orichalque", "type": "melee", "physical": 2, "orichalque": 4}

PRESETS = (
    Preset("figurant", T("Figurant", "Extra"), {"kind": "human", "skill": 3}, {}, _by("standard")),
    Preset(
        "homme_de_main",
        T("Homme de main", "Henchman"),
        {"kind": "human", "skill": 5, "weapon": "dague", "armour": "cuir_leger"},
        {},
        _by("esquiver"),
    ),
    Preset(
        "garde",
        T("Garde", "Guard"),
        {"kind": "human", "skill": 6, "weapon": "pistolet", "armour": "gilet_leger"},
        {"fire_mode": "coup_par_coup", "shots": 2},
        _by("esquiver"),
    ),
    Preset(
        "commando",
        T("Commando"),
        {"kind": "human", "skill": 8, "weapon": "fusil_d_assaut", "armour": "militaire"},
        {"fire_mode": "rafale_controlee"},
        _by("esquiver"),
    ),
    Preset(
        "molosse", T("Molosse", "Mastiff"), {"kind": "animal", "skill": 5, "weapon": "griffes"}, {}, _by("esquiver")
    ),
    Preset(
        "initie",
        T("Initié", "Initiate"),
        {"kind": "initiate", "skill": 5, "ka": {"soleil": 3}, "weapon": "dague", "armour": "gilet_leger"},
        _by("standard", "soleil"),
        _by("parer", "soleil"),
    ),
    Preset(
        "templier",
        T("Templier à l’orichalque", "Templar with orichalque"),
        {"kind": "initiate", "skill": 7, "ka": {"soleil": 4}, "weapon": _ORICHALQUE, "armour": "gilet_lourd"},
        _by("standard", "soleil") | {"ka_soleil": True},
        _by("parer", "soleil"),
    ),
    Preset(
        "eveille",
        T("Nephilim tout juste éveillé", "Newly woken Nephilim"),
        {"skill": 4, "ka": {"air": 3, "eau": 2, "feu": 2, "lune": 1, "terre": 1}, "weapon": "dague"},
        _by("subtile", "air"),
        _by("esquiver", "air"),
    ),
    Preset(
        "pyrim",
        T("Pyrim à l’épée", "Pyrim with a sword"),
        {"skill": 6, "ka": {"air": 4, "eau": 2, "feu": 5, "lune": 3, "terre": 4}, "weapon": "epee"},
        _by("puissante", "feu"),
        _by("parer", "feu"),
    ),
    Preset(
        "hydrim",
        T("Hydrim duelliste", "Hydrim duellist"),
        {
            "skill": 7,
            "ka": {"air": 4, "eau": 5, "feu": 2, "lune": 4, "terre": 3},
            "weapon": "epee",
            "armour": "cuir_leger",
            "effects": ["coordination_aquatique"],
        },
        _by("subtile", "eau"),
        _by("esquiver", "eau"),
    ),
    Preset(
        "faerim",
        T("Faërim au glaive", "Faërim with a glaive"),
        {
            "skill": 6,
            "ka": {"air": 2, "eau": 4, "feu": 4, "lune": 3, "terre": 6},
            "weapon": "glaive_terre",
            "mantle": "terre",
        },
        _by("puissante", "terre"),
        _by("parer", "terre"),
    ),
    Preset(
        "selenim",
        T("Selenim"),
        {"kind": "selenim", "skill": 9, "weapon": "griffe_noire", "armour": "cuir_renforce"},
        {},
        _by("esquiver"),
    ),
    Preset(
        "creature",
        T("Créature kabbalistique", "Kabbalistic creature"),
        {"kind": "magical_creature", "skill": 14, "weapon": "crocs_du_serviteur", "armour": "carapace"},
        {},
        _by("standard"),
    ),
)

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
        "tactic": {"attack": _by("standard", "soleil")},
    },
    "defence": _by("esquiver", "soleil"),
    "seed": 272,
}
