"""What a spreadsheet of Nephilim fighters says in the game's own words."""

import re
from collections.abc import Iterator

from ....core.choices import Choice
from ....core.errors import InputError, quoted, wrong_type
from ....core.fields import Json, Words
from ....core.groups import MAX_ITEMS, ListOf
from ....core.text import T, fold
from ....interface.importing import Guess, Importing, row_guess, sort_of_weapon
from ....interface.spells import WHOM_NAMES
from ..kinds import KAS, KINDS
from ..spells import SPELLS
from ..weapons import TYPES
from .foundry import read_actor
from .natures import BY_ELEMENT, CREATURES, read_nature, settle_kind

_HEADERS = {
    "kind": ("type", "espèce", "race", "species", "type_pnj"),
    "dominant": ("neph_type",),
    "arcanum": ("humain_arcane_mineur",),
    "skill": ("Vécu", "compétence", "Vécu par défaut", "skill"),
    "vecus": ("Vécu",),
    "menace": ("Menace", "threat"),
    "ps": ("PS", "Sapience", "SP"),
    "weapons.vecu": ("Vécu de l’arme", "weapon Vécu"),
    "weapons.weapon.physical": ("dommages", "damage", "dommages physiques", "physical damage"),
    "weapons.weapon.magical": ("dommages magiques", "magical damage"),
    "weapons.weapon.element": ("élément", "element"),
    "weapons.poison.duration": ("durée", "duration"),
    "weapons.weapon.magazine": ("munitions", "ammunition", "ammo", "chargeur", "magazine", "capacité"),
    "weapons.ammunition": ("munitions", "ammunition", "ammo", "type de munitions", "ammunition type"),
    "armour": ("protection",),
    "armour.physical": ("protection", "protection physique", "physical protection"),
    "armour.magical": ("protection magique", "magical protection", "magic protection"),
    "effects": ("effets", "effects"),
    "spells": ("sorts", "sorts connus", "grimoire", "spells", "known spells", "spellbook"),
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
    "nephilim": tuple(BY_ELEMENT.values()),
    "human": ("humain", "humaine", "profane", "mortel", "figurant"),
    "initiate": ("initié", "initiée", "humaine initiée"),
    "magical_creature": ("créature", "creature", "autre créature", *CREATURES),
    **{element: (name,) for element, name in BY_ELEMENT.items()},
    "animal": ("bête", "beast"),
    "melee": ("contact", "corps à corps"),
    "shot": ("trait",),
    "firearm": ("feu", "gun"),
    "serieuse": ("sérieux",),
    "magie": ("sort", "spell"),
    "kabbale": ("invocation",),
    "alchimie": ("formule", "formula"),
    **WHOM_NAMES,
}
_MORE_SPELLS = [
    ListOf(key, label, Choice("", label, SPELLS), MAX_ITEMS)
    for key, label in (("invocations", T("Invocations")), ("formulas", T("Formules", "Formulas")))
]
_ARCANUM = Words("arcanum", T("Arcane mineur", "Minor Arcanum"))
_HEDGE = re.compile(
    r"(?:about|around|approx\w*|circa|roughly|maybe|env|environ|vers|autour de|a peu pres|peut-etre|au moins|at least|"
    r"plus de|moins de|max\w*|min|minimum|niveau|niv|level|degre|degree|vecu|menace)\W*\d+\W*|\W*\d.*"
)
_SCALE = {
    **dict.fromkeys(("skill", "menace", "vecus.degree", *(f"ka.{key}" for key in KAS)), (0, 25)),
    **dict.fromkeys(
        ("weapons.weapon.physical", "weapons.weapon.magical", "armour.physical", "armour.magical"), (0, 10)
    ),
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
    """A number under “Vécu”, even a hedged one, is the default degree, which has a column of its own."""
    if not re.search(r"[^\W\d]{2}", text) or _HEDGE.fullmatch(fold(text)):
        raise wrong_type(
            "", text, T("un nom et un degré, comme « Soldat 6 »", "a name and a degree, such as “Soldier 6”")
        )


def _arcanum(text: str) -> str:
    return "" if fold(text) in ("non", "no", "aucun", "none") else text[:80]


def _lone_ka(text: str) -> Json:
    """`_finish` decides whose it is."""
    return {"alone": int(text)} if re.fullmatch("[0-9]{1,3}", text) else None


def _review(sheet: dict[str, Json]) -> Iterator[Guess]:
    given, vecus = "kind" in sheet, sheet.get("vecus", [])
    settle_kind(sheet)
    if not given:
        yield row_guess(sheet.get("name", ""), "kind", KINDS, sheet["kind"], safe=True)
    if len(vecus) == 1 and "skill" not in sheet and vecus[0].get("name", "").islower():
        text = T("« {name} » est lu comme le nom d’un Vécu.", "“{name}” is read as the name of a Vécu.")
        yield Guess(text(name=vecus[0]["name"]), "vecus.0")
    for index, carried in enumerate(sheet.get("weapons", [])):
        if isinstance(weapon := carried.get("weapon"), dict) and "type" not in weapon:
            yield _typed(weapon, f"weapons.{index}.weapon.type")


def _typed(weapon: dict[str, Json], path: str) -> Guess:
    name = weapon.get("name", "")
    sort = sort_of_weapon(name)
    if sort in (None, "melee", "natural") and any(map(weapon.get, ("range", "magazine", "fire_modes"))):
        text = T(
            "{name} a une portée ou des munitions : ajoutez la colonne « Type d’arme » (arme à feu, de tir, de lancer).",
            "{name} has a range or ammunition: add the column “Weapon type” (firearm, missile, thrown).",
        )
        asked = row_guess(name, path, TYPES, "melee")._replace(value="")
        raise InputError("weapons", "ambiguous", text(name=quoted(name)), asked)
    weapon["type"] = sort or "melee"
    return row_guess(name or T("Arme", "Weapon"), path, TYPES, weapon["type"], safe=sort == "melee")


def _finish(sheet: dict[str, Json]) -> dict[str, Json]:
    ka, vecus = sheet.get("ka", {}), sheet.get("vecus", [])
    if more := [{"spell": key} for field in _MORE_SPELLS for key in sheet.pop(field.key, [])]:
        sheet["spells"] = sheet.get("spells", []) + more
    settle_kind(sheet)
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
    return sheet


IMPORTING = Importing(
    headers=_HEADERS,
    values=_VALUES,
    cells={"vecus": _named_vecus, "ka": _lone_ka, "kind": read_nature, "arcanum": _arcanum},
    extra=(*_MORE_SPELLS, _ARCANUM),
    optional=dict.fromkeys(("spells", "invocations", "formulas"), SPELLS),
    review=_review,
    scale=_SCALE,
    finish=_finish,
    template=("kind", "skill"),
    examples=_EXAMPLES,
    actor=read_actor,
)
