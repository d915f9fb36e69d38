"""What a spreadsheet of Nephilim fighters says in the game's own words."""

import re

from ....core.errors import InputError, quoted, wrong_type
from ....core.fields import Json
from ....core.text import T, fold
from ....interface.importing import Importing
from ..kinds import ELEMENTS
from .foundry import read_actor

_HEADERS = {
    "kind": ("type", "espèce", "race", "species"),
    "skill": ("Vécu", "compétence", "Vécu par défaut", "skill"),
    "vecus": ("Vécu",),
    "menace": ("Menace", "threat"),
    "ps": ("PS", "Sapience", "SP"),
    "weapons.vecu": ("Vécu de l’arme", "weapon Vécu"),
    "weapons.weapon.physical": ("dommages", "damage"),
    "weapons.weapon.magazine": ("munitions", "ammunition", "ammo", "chargeur", "magazine", "capacité"),
    "weapons.ammunition": ("munitions", "ammunition", "ammo", "type de munitions", "ammunition type"),
    "armour": ("protection",),
    "armour.physical": ("protection", "protection physique", "physical protection"),
    "armour.magical": ("protection magique", "magical protection", "magic protection"),
    "effects": ("effets", "effects"),
    "mantle": ("manteau",),
    "health.physical.boxes": ("cases cochées", "ticked boxes", "blessures", "wounds"),
    "health.physical.consequences": ("conséquences", "consequences"),
    "health.magical.boxes": ("cases magiques cochées", "ticked magical boxes"),
    "physical_boxes": ("cases physiques", "physical boxes"),
    "magical_boxes": ("cases magiques", "magical boxes"),
    "attack": ("attaque", "attack", "manœuvre", "manoeuvre", "maneuver"),
    "attack.approach": ("approche", "approach"),
}
_VALUES = {
    "human": ("humain", "humaine", "profane", "mortel", "figurant"),
    "initiate": ("initié", "initiée", "humaine initiée"),
    "magical_creature": ("créature", "creature"),
    "animal": ("bête", "beast"),
    "mains_nues": ("aucune", "none"),
    "aucune": ("sans",),
    "melee": ("contact", "corps à corps"),
    "shot": ("trait",),
    "firearm": ("feu", "gun"),
    "serieuse": ("sérieux",),
}
_EXAMPLES = (
    {
        "name": "Éon",
        "skill": 6,
        "ka": {"air": 3, "eau": 4, "feu": 5, "lune": 2, "terre": 3},
        "vecus": [{"name": "Chevalier", "degree": 6}, {"name": "Archer", "degree": 4}],
        "weapons": [{"weapon": "epee", "vecu": "Chevalier"}, {"weapon": "arc", "vecu": "Archer"}],
    },
    {"name": "Garde", "kind": "human", "skill": 4, "weapons": [{"weapon": "pistolet"}], "armour": "gilet_leger"},
    {
        "name": "Templier",
        "kind": "initiate",
        "skill": 7,
        "ka": {"soleil": 3},
        "weapons": [{"weapon": {"name": "Espadon", "type": "melee", "physical": 3}}],
        "armour": {"physical": 2},
    },
)


def _named_vecus(text: str) -> None:
    """A bare number under “Vécu” is the default degree, which has a column of its own."""
    if not re.search(r"[^\W\d]{2}", text):
        raise wrong_type(
            "", text, T("un nom et un degré, comme « Soldat 6 »", "a name and a degree, such as “Soldier 6”")
        )


def _lone_ka(text: str) -> Json:
    """`_finish` decides whose it is."""
    return {"alone": int(text)} if re.fullmatch("[0-9]{1,3}", text) else None


def _finish(sheet: dict[str, Json]) -> dict[str, Json]:
    ka, vecus = sheet.get("ka", {}), sheet.get("vecus", [])
    sheet.setdefault("kind", "nephilim" if any(ka.get(element) for element in ELEMENTS) else "human")
    if alone := ka.pop("alone", 0):
        if sheet["kind"] == "nephilim":
            text = T(
                "Un Nephilim a cinq Ka : dites lequel, comme « Feu {n} », ou faites une colonne par élément.",
                "A Nephilim has five Ka: say which, such as “Fire {n}”, or make a column for each element.",
            )
            raise InputError("ka", "ambiguous", text(n=alone))
        ka.setdefault("soleil", alone)
    degrees = [vecu["degree"] for vecu in vecus if "degree" in vecu]
    if "skill" not in sheet and (degrees or "menace" in sheet):
        sheet["skill"] = sheet.get("menace", max(degrees, default=0))
    for vecu in vecus:
        if "degree" not in vecu:
            if "skill" not in sheet or len(vecus) > 1:
                text = T(
                    "{name} n’a pas de degré : écrivez par exemple « Soldat 6 ».",
                    "{name} has no degree: write, say, “Soldier 6”.",
                )
                raise InputError("vecus", "missing", text(name=quoted(vecu.get("name", ""))))
            vecu["degree"] = sheet["skill"]
    spelled = {fold(vecu.get("name", "")): vecu.get("name", "") for vecu in vecus}
    for record, key in [(sheet, "defence_vecu"), *((carried, "vecu") for carried in sheet.get("weapons", []))]:
        if key in record:
            record[key] = spelled.get(fold(record[key]), record[key])
    for carried in sheet.get("weapons", []):
        _check_type(carried.get("weapon"))
    return sheet


def _check_type(weapon: Json) -> None:
    if isinstance(weapon, dict) and "type" not in weapon and any(map(weapon.get, ("range", "magazine", "fire_modes"))):
        text = T(
            "{name} a une portée ou des munitions : ajoutez la colonne « Type d’arme » (arme à feu, de tir, de lancer).",
            "{name} has a range or ammunition: add the column “Weapon type” (firearm, missile, thrown).",
        )
        raise InputError("weapons", "ambiguous", text(name=quoted(weapon.get("name", ""))))


IMPORTING = Importing(
    headers=_HEADERS,
    values=_VALUES,
    cells={"vecus": _named_vecus, "ka": _lone_ka},
    finish=_finish,
    template=("kind", "skill"),
    examples=_EXAMPLES,
    actor=read_actor,
)
