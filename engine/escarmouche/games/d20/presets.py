"""Ready fighters of our own making. The first two fight as in the page's first example."""

from ...core.fields import Json
from ...core.text import T
from ...interface.game import Preset


def _sheet(hp: int, weapon: Json, modifiers: dict[str, int], proficiency: int = 2, **rest: Json) -> Json:
    held = {"model": weapon} if isinstance(weapon, str) else weapon
    return {"modifiers": modifiers, "proficiency": proficiency, "hp": hp, "max_hp": hp, "weapon": held, **rest}


PRESETS = (
    Preset(
        "soldat",
        T("Soldat à l’épée", "Soldier with a sword"),
        _sheet(
            20,
            "epee",
            {"pui": 3, "agi": 1, "vig": 2},
            armour="medium",
            resistances={"tranchant": 2},
            character_class="soldat",
        ),
    ),
    Preset("pillard", T("Pillard", "Raider"), _sheet(12, "hachette", {"pui": 2, "agi": 2, "vig": 2}, armour="light")),
    Preset("villageois", T("Villageois", "Villager"), _sheet(4, "gourdin", {}, 0)),
    Preset("archer", T("Archer"), _sheet(11, "arc_long", {"agi": 3, "vig": 1, "ins": 1}, armour="light")),
    Preset(
        "hoplite",
        T("Hoplite"),
        _sheet(
            26, "lance", {"pui": 3, "vig": 3}, armour="heavy", shield="large", def_p_bonus=1, character_class="soldat"
        ),
    ),
    Preset(
        "mercenaire",
        T("Mercenaire à l’espadon", "Mercenary with a great sword"),
        _sheet(38, "espadon", {"pui": 4, "agi": 1, "vig": 2}, 3, armour="medium", character_class="mercenaire"),
    ),
    Preset(
        "marin",
        T("Marin", "Sailor"),
        _sheet(17, "epee_courte", {"pui": 2, "agi": 3, "vig": 1}, shield="small", character_class="marin"),
    ),
    Preset(
        "mystique",
        T("Mystique", "Mystic"),
        _sheet(
            22, {"damage": "2d6", "type": "feu"}, {"agi": 1, "sav": 2, "ins": 1, "occ": 3}, 3, character_class="magique"
        ),
        {"manoeuvre": "magic", "ability": "occ"},
    ),
    Preset(
        "pretre",
        T("Prêtre (sort de zone)", "Priest (area spell)"),
        _sheet(
            18,
            {"damage": "3d6", "type": "divin"},
            {"vig": 1, "ins": 2, "foi": 3},
            armour="light",
            character_class="magique",
        ),
        {"manoeuvre": "save", "ability": "foi"},
    ),
    Preset("cultiste", T("Cultiste", "Cultist"), _sheet(9, "dague", {"agi": 1, "occ": 1}, def_m_proficient=False)),
    Preset(
        "colosse",
        T("Colosse", "Colossus"),
        _sheet(
            60,
            {"damage": "2d8", "type": "contondant"},
            {"pui": 5, "agi": -1, "vig": 4, "sav": -2},
            resistances={"contondant": 3},
            vulnerabilities={"feu": 3},
            immunities=["poison"],
        ),
    ),
)

EXAMPLE = {
    "system": "d20",
    "attacker": PRESETS[0].combatant,
    "defender": PRESETS[1].combatant,
    "rolls": {"attack": [12], "defence": [9]},
    # It rolls the page’s 6 for damage. A typed 6 would be refused as soon as the weapon became a dagger.
    "seed": 2,
}
