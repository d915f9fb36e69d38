"""How people write these sheets in a spreadsheet."""

from ....core.dice import read_dice
from ....core.fields import Json
from ....core.text import fold
from ....interface.importing import Importing
from ....interface.spells import WHOM_NAMES
from ..abilities import ABILITIES
from ..damage_types import type_key
from ..equipment import WEAPONS

LOWEST_SCORE, AVERAGE_SCORE = 3, 10


def _weapon(given: dict[str, Json]) -> dict[str, Json]:
    """A weapon of the table stays one while the row agrees with it, and otherwise takes the row's own values."""
    model = WEAPONS.get(given.get("model", ""))
    if not model:
        return given
    same_dice = "damage" not in given or read_dice(given["damage"], "weapon.damage") == model.damage
    if same_dice and type_key(given.get("type", model.type.fr)) == type_key(model.type.fr):
        return {key: value for key, value in given.items() if key not in ("damage", "type", "ranged")}
    listed = {
        "name": model.label.fr,
        "damage": str(model.damage),
        "type": model.type.fr,
        "ranged": model.uses[0] == "ranged",
    }
    return listed | {key: value for key, value in given.items() if key != "model"}


def _finish(row: dict[str, Json]) -> dict[str, Json]:
    """A row whose PUI is 16 gives scores, not modifiers."""
    sheet, figures = dict(row), row.get("modifiers", {}).values()
    if figures and "scores" not in row and min(figures) >= LOWEST_SCORE and max(figures) >= AVERAGE_SCORE:
        sheet["scores"] = sheet.pop("modifiers")
    if "weapon" in row:
        sheet["weapon"] = _weapon(row["weapon"])
    if "weapons" in row:
        sheet["weapons"] = [*map(_weapon, row["weapons"])]
    return sheet


def _no_points(text: str) -> Json:
    return {} if fold(text) in ("aucune", "aucun", "non", "none", "no") else None


IMPORTING = Importing(
    headers={
        **{f"modifiers.{key}": (key, f"mod {key}") for key in ABILITIES},
        "hp": ("points de vie", "hit points", "PV actuels", "current HP"),
        "max_hp": ("points de vie max", "max HP"),
        "proficiency": ("bonus de maîtrise", "proficiency bonus"),
        "weapon.damage": ("dégâts", "dommages", "dés de dégâts", "damage", "damage dice"),
        "weapon.type": ("type", "type de dégâts", "damage type"),
        "weapon.name": ("nom de l’arme ou du sort", "name of the weapon or spell"),
        "discipline": ("discipline",),
    },
    values={
        "light": ("cuir", "mailles légères", "armure légère", "leather", "light armour"),
        "medium": ("mailles", "cotte de mailles", "brigandine", "armure intermédiaire", "mail", "medium armour"),
        "heavy": ("plates", "armure lourde", "plate", "heavy armour"),
        "small": ("petit bouclier", "small shield"),
        "large": ("grand bouclier", "large shield"),
        "mains_nues": ("poings", "fists", "unarmed"),
        "magique": ("éveilleur", "mystique", "awakener", "mystic"),
        **WHOM_NAMES,
    },
    cells={"resistances": _no_points, "vulnerabilities": _no_points},
    finish=_finish,
    template=(
        *(f"modifiers.{key}" for key in ABILITIES),
        "proficiency",
        "max_hp",
        "weapon",
        "weapon.damage",
        "weapon.type",
        "armour",
        "shield",
        "resistances",
        "vulnerabilities",
        "immunities",
    ),
    examples=(
        {
            "name": "Soldat",
            "modifiers": {"pui": 3, "agi": 1, "vig": 2},
            "proficiency": 2,
            "max_hp": 20,
            "weapon": {"model": "epee"},
            "armour": "medium",
            "resistances": {"tranchant": 2},
            "character_class": "soldat",
        },
        {
            "name": "Loup",
            "modifiers": {"pui": 1, "agi": 2, "vig": 1},
            "proficiency": 2,
            "max_hp": 11,
            "weapon": {"name": "Morsure", "damage": "2d4", "type": "perforant"},
        },
        {
            "name": "Mystique",
            "modifiers": {"sav": 2, "occ": 3},
            "proficiency": 3,
            "max_hp": 14,
            "weapon": {"model": "dague"},
            "spells": [{"name": "Pulsation", "damage": "2d6", "type": "feu", "resisted_with": "occ"}],
        },
    ),
)
