"""How people write these sheets in a spreadsheet."""

from functools import partial

from ....core.fields import Flag, Json, Words
from ....core.groups import Group, ListOf
from ....core.text import T
from ....interface.importing import Importing
from ..locations import BODY
from . import printed
from .records import MAX_CARRIED, spare

_SCORES = {
    "str": ("force", "strength"),
    "con": ("constitution",),
    "siz": ("taille", "size"),
    "int": ("intelligence",),
    "pow": ("pouvoir", "power"),
    "dex": ("dextérité", "dexterity"),
}
_ARMS = ListOf("arms", T("Armes", "Weapons"), spare(T("Arme", "Weapon")), MAX_CARRIED)
_LOCATIONS: Group[Json] = Group("locations", T("PA/PV", "AP/HP"), dict, [Words(row.id, row.label) for row in BODY])
_OWN_DICE = Flag("own_dice", T("Dégâts hors modificateur", "Damage excludes the modifier"))
_ARMED = ("weapon", "off_hand", "weapons.weapon", "arms.weapon")
_BY_LOCATION = {
    "armour": (T("PA", "AP"), T("armure", "armour")),
    "hit_points": (T("PV actuels", "current HP"),),
    "max_hit_points": (T("PV", "HP"), T("PV max", "max HP")),
}


def _everywhere(text: str) -> Json:
    """A lone number is that many points on every location, as for a hide."""
    return dict.fromkeys((row.id for row in BODY), int(text)) if text.isdecimal() and len(text) < 5 else None


def _finish(row: dict[str, Json]) -> dict[str, Json]:
    """With no weapon of its own, a row holds the first of its list: “Épée 65 ; Dague 40”."""
    sheet = {key: value for key, value in row.items() if key != _ARMS.key}
    for place, figures in sheet.pop(_LOCATIONS.key, {}).items():
        for key, figure in figures.items():
            sheet[key] = {place: figure} | sheet.get(key, {})
    full = sheet.get("max_hit_points", {})
    for place in [row.id for row in BODY if f"{row.id} left" in full]:
        sheet["hit_points"] = {place: full.pop(f"{place} left")} | sheet.get("hit_points", {})
    arms = row.get(_ARMS.key, [])
    if arms and "weapon" not in sheet:
        sheet, arms = arms[0] | sheet, arms[1:]
    return sheet | {"weapons": arms + sheet.get("weapons", [])}


def _by_location() -> dict[str, list[str]]:
    """“PA tête” and “Head AP”."""
    headers: dict[str, list[str]] = {}
    for key, words in _BY_LOCATION.items():
        for row in BODY:
            pairs = [pair for word in words for pair in ((word.fr, row.label.fr), (word.en, row.label.en))]
            headers[f"{key}.{row.id}"] = [" ".join(order) for pair in pairs for order in (pair, pair[::-1])]
    return headers


IMPORTING = Importing(
    headers={
        **_SCORES,
        **_by_location(),
        **{f"locations.{row.id}": (row.label.fr, row.label.en) for row in BODY},
        "dodge": ("evade",),
        "persistence": ("volonté", "willpower"),
        "resilience": ("endurance",),
        "movement": ("move",),
        "skill": ("compétence", "compétence d’arme", "attaque", "skill", "weapon skill", "attack"),
        "arms.weapon.damage": ("dégâts", "dommages", "damage"),
        "arms.weapon.type": ("type", "type d’arme", "weapon type"),
        "damage_modifier": ("MD", "bonus aux dégâts", "DM", "damage bonus"),
        "off_hand": ("bouclier", "seconde arme", "arme secondaire", "shield", "second weapon", "off hand"),
        "arms": ("arme", "weapon"),
        "armour": ("PA", "points d’armure", "armure", "AP", "armour points", "armour", "armor"),
        "armour_pieces": ("armure", "armures", "armour", "armor"),
        "hero_points": ("héroïsme", "PH"),
    },
    figures={"weapons": "skill", "arms": "skill"},
    extra=(_ARMS, _LOCATIONS, _OWN_DICE),
    cells={
        "armour": _everywhere,
        **dict.fromkeys(_SCORES, printed.mean),
        **{f"{path}.ap": partial(printed.over, "ap", "hp") for path in _ARMED},
        **{f"locations.{row.id}": printed.location for row in BODY},
        **{f"max_hit_points.{row.id}": partial(printed.over, f"{row.id} left", row.id) for row in BODY},
    },
    phrase=printed.phrase,
    review=printed.review,
    scale={
        **dict.fromkeys(("str", "con", "siz"), (1, 100)),
        **dict.fromkeys(("int", "pow", "dex"), (1, 40)),
        **dict.fromkeys(("skill", "dodge", "resilience", "weapons.skill"), (10, 250)),
        **{f"armour.{row.id}": (0, 20) for row in BODY},
        **{f"{path}.damage": (0, 80) for path in _ARMED[:3]},
    },
    finish=_finish,
    template=(
        *_SCORES,
        "weapon",
        "skill",
        "off_hand",
        "dodge",
        "resilience",
        "armour_pieces",
        "hero_points",
        "weapons",
    ),
    examples=(
        {
            "name": "Garde",
            "str": 13,
            "con": 12,
            "siz": 14,
            "int": 11,
            "pow": 10,
            "dex": 12,
            "weapon": "war_sword",
            "skill": 55,
        }
        | {"off_hand": "target_shield", "dodge": 25, "resilience": 40, "armour_pieces": ["ringmail_shirt", "helmet"]},
        {
            "name": "Chasseuse",
            "str": 11,
            "con": 13,
            "siz": 11,
            "int": 14,
            "pow": 13,
            "dex": 16,
            "weapon": "nomad_bow",
            "skill": 70,
        }
        | {"dodge": 55, "resilience": 45, "hero_points": 2, "weapons": [{"weapon": "shortsword", "skill": 45}]},
    ),
)
