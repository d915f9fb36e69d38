"""How people write these sheets in a spreadsheet."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from statistics import median

from ....core.dice import read_dice
from ....core.errors import InputError, quoted
from ....core.fields import Json
from ....core.text import T, fold
from ....interface.importing import Guess, Importing, sort_of_weapon
from ....interface.spells import WHOM_NAMES
from ..abilities import ABILITIES, modifier_of
from ..damage_types import type_key
from ..equipment import WEAPONS
from ..spells import SPELLS

LOWEST_SCORE, AVERAGE_SCORE, HIGH_MODIFIER = 3, 10, 6

_SIGNED = r"[+−–-] ?[0-9]{1,3}|0"
_BOTH = re.compile(rf"([0-9]{{1,3}}) ?\( ?({_SIGNED}) ?\)|({_SIGNED}) ?\( ?([0-9]{{1,3}}) ?\)")
_FIGURE = re.compile(r"([+−–-]?) ?([0-9]{1,3})(?:[.,]0+)?")
_LEFT = re.compile(r"(-?[0-9]{1,6}) ?(?:/|sur|of) ?([0-9]{1,6})(?: ?(?:PV|HP))?", re.IGNORECASE)
_ROLLED = re.compile(r"([0-9]{1,6}) ?\([0-9]*[dD][0-9 +−-]+\)|[0-9]*[dD][0-9 +−-]+\(([0-9]{1,6})\)")
_READINGS = [
    ("scores", T("des scores (16 donne +3)", "scores (16 gives +3)")),
    ("modifiers", T("des modificateurs", "modifiers")),
]
_RANGED = [("oui", T("Arme de tir", "Missile weapon")), ("non", T("Arme de mêlée", "Melee weapon"))]


def _survey(cells: Mapping[str, Sequence[str]]) -> Guess:
    """Abilities are scores if none has a sign, and they are as high as scores are."""
    found = [
        each for key in ABILITIES for text in cells.get(f"modifiers.{key}", ()) if (each := _FIGURE.fullmatch(text))
    ]
    figures = [int(each[2]) for each in found] or [0]
    high = median(figures) > HIGH_MODIFIER or (min(figures) >= LOWEST_SCORE and max(figures) >= AVERAGE_SCORE)
    scores = high and min(figures) > 0 and not any(each[1] for each in found)
    text = T("Dans tout le fichier, les caractéristiques sont", "Throughout the file, abilities are")
    return Guess(text, "abilities", _READINGS, "scores" if scores else "modifiers", max(figures) < HIGH_MODIFIER)


def _score(key: str, text: str) -> Json:
    """“16 (+3)” is a score, however the rest of the file is read."""
    if not (found := _BOTH.fullmatch(text)):
        return None
    score, given = int(found[1] or found[4]), int(re.sub("[−–]", "-", found[2] or found[3]).replace(" ", ""))
    if modifier_of(score) != given:
        cause = T(
            "{value} se contredit, car {score} donne {n:+} : gardez l’un des deux.",
            "{value} contradicts itself, as {score} gives {n:+}: keep one of the two.",
        )
        raise InputError("", "ambiguous", cause(value=quoted(text), score=score, n=modifier_of(score)))
    return {key: score}


def _hit_points(key: str, text: str) -> Json:
    """“12/15”, or “11 (2d8+2)”."""
    if found := _LEFT.fullmatch(text):
        return {"hp": int(found[1]), "max_hp": int(found[2])}
    return {key: int(found[1] or found[2])} if (found := _ROLLED.fullmatch(text)) else None


def _review(row: dict[str, Json]) -> Iterator[Guess]:
    spares = ((f"weapons.{index}", weapon) for index, weapon in enumerate(row.get("weapons", [])))
    for path, weapon in (("weapon", row.get("weapon", {})), *spares):
        if not {"model", "ranged"} & weapon.keys() and sort_of_weapon(weapon.get("name", "")) in ("shot", "firearm"):
            weapon["ranged"] = True
            text = T("« {name} » est lu comme une arme de tir.", "“{name}” is read as a missile weapon.")
            yield Guess(text(name=weapon["name"]), f"{path}.ranged", _RANGED, "oui")


def _weapon(given: dict[str, Json]) -> dict[str, Json]:
    """A weapon of the table stays one while the row agrees with it, and otherwise takes the row's own values."""
    model = WEAPONS.get(given["model"]) if isinstance(given.get("model"), str) else None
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
    sheet = dict(row)
    figures, scores = sheet.pop("modifiers", {}), sheet.get("scores", {})
    stated = {key: figures.pop(f"{key} score") for key in ABILITIES if f"{key} score" in figures}
    if sheet.pop("abilities", None) == "scores" and not scores:
        stated, figures = stated | figures, {}
    sheet |= {"modifiers": figures, "scores": stated | scores}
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
        "magique": ("éveilleur", "mystique", "awakener", "mystic"),
        **WHOM_NAMES,
    },
    cells={
        **dict.fromkeys(("resistances", "vulnerabilities"), _no_points),
        **{key: partial(_hit_points, key) for key in ("hp", "max_hp")},
        **{f"modifiers.{key}": partial(_score, f"{key} score") for key in ABILITIES},
        **{f"scores.{key}": partial(_score, key) for key in ABILITIES},
    },
    further={"weapon": "weapons"},
    optional={"spells": SPELLS},
    finish=_finish,
    survey=_survey,
    review=_review,
    scale={
        **{f"modifiers.{key}": (-5, AVERAGE_SCORE) for key in ABILITIES},
        **{f"scores.{key}": (1, 30) for key in ABILITIES},
        **dict.fromkeys(("proficiency", "def_p_bonus", "def_m_bonus"), (-9, 9)),
        **dict.fromkeys(("weapon.damage", "weapons.damage"), (0, 80)),
        "max_hp": (1, 1000),
    },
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
