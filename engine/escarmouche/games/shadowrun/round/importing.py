"""Spreadsheets as Shadowrun tables write them: short headers, a VD such as 4E or +2, and a metatype."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ....core.choices import Choice
from ....core.fields import Flag, Integer, Json
from ....core.text import T, Text
from ....interface.importing import Guess, Importing
from ..weapons import SKILLS

_DV = re.compile(r"\s*(\+?)\s*([0-9]{1,4})\s*([ESÉP]?)\s*", re.IGNORECASE)
_RATING = re.compile(r"\s*'?\+?([0-9]{1,9})(?:[.,]0{1,2})?\s*")
_AUGMENTED = re.compile(r"([0-9]{1,3}) ?[(\[] ?([0-9]{1,3}) ?[)\]]")
_RATED = ("agility", "reaction", "intelligence", "charisma", "skill", "dodge", *(f"skills.{key}" for key in SKILLS))


class Metatype(NamedTuple):
    id: str
    label: Text
    constitution: int = 0


METATYPES = {
    row.id: row
    for row in (
        Metatype("human", T("Humain", "Human")),
        Metatype("elf", T("Elfe", "Elf")),
        Metatype("dwarf", T("Nain", "Dwarf")),
        Metatype("ork", T("Ork"), 1),
        Metatype("troll", T("Troll"), 2),
    )
}


def _dv(text: str) -> Json:
    found = _DV.fullmatch(text)
    if not found:
        return None
    plus, dv, kind = found.groups()
    return {"dv": int(dv)} | ({"muscle": True} if plus else {}) | ({"stun": kind not in "Pp"} if kind else {})


def _rating(text: str) -> Json:
    """An armour that is not a number is a row of the table."""
    found = _RATING.fullmatch(text)
    return int(found[1]) if found else None


def _augmented(text: str) -> Guess | None:
    """“4 (6)”: the natural figure, then the one that is rolled."""
    if not (found := _AUGMENTED.fullmatch(text)):
        return None
    said = T("« {text} » est lu comme {n}, la valeur augmentée.", "“{text}” is read as {n}, the augmented figure.")
    natural, rolled = map(int, found.groups())
    return Guess(said(text=text, n=rolled), "", [(str(n), T("{n}")(n=n)) for n in (rolled, natural)], rolled)


def _review(row: dict[str, Json]) -> Iterator[Guess]:
    """The house rules have no Willpower: their monitor grows with Charisme."""
    if (willpower := row.pop("willpower", None)) is None:
        return
    if "charisma" not in row:
        row["charisma"] = willpower
        text = T(
            "ces règles n’ont pas de Volonté : elle est lue comme le Charisme, qui donne le moniteur.",
            "these rules have no Willpower: it is read as Charisma, which gives the monitor.",
        )
        yield Guess(text, "willpower")
    elif row["charisma"] != willpower:
        text = T(
            "ces règles n’ont pas de Volonté : seul le Charisme compte.",
            "these rules have no Willpower: only Charisma counts.",
        )
        yield Guess(text, "willpower")


def _finish(row: dict[str, Json]) -> dict[str, Json]:
    """The metatype and « Dur-à-cuire » give the Constitution, unless it has a column of its own."""
    sheet = dict(row)
    metatype, tough = METATYPES[sheet.pop("metatype", "human")], sheet.pop("toughness", False)
    sheet.setdefault("constitution", metatype.constitution + tough)
    if metatype.id == "troll":
        sheet["traits"] = [*sheet.get("traits", ()), "troll"]
    return sheet


IMPORTING = Importing(
    headers={
        "agility": ("AGI",),
        "reaction": ("RÉA", "REA"),
        "intelligence": ("INT",),
        "charisma": ("CHA",),
        "constitution": ("CON", "Body", "BOD"),
        "willpower": ("VOL", "WIL"),
        "dodge": ("Evade",),
        "skills.handguns": ("Pistolets", "Pistols"),
        "skills.longarms": ("Fusils", "Rifles", "Automatics"),
        "skills.melee": ("Armes tranchantes", "Blades", "Clubs"),
        "skills.thrown": ("Throwing weapons",),
        "skill": ("Compétence", "Skill", "Combat"),
        "edge": ("Atout", "CHC", "EDG"),
        "passes": ("Passes", "Passes d’initiative", "Initiative passes"),
        "weapon.dv": ("VD", "DV", "Dégâts", "Dommages", "Damage"),
        "metatype": ("Race",),
    },
    values={
        "ork": ("Orc", "Orque"),
        "human": ("Humaine",),
        "dwarf": ("Naine",),
    },
    cells={"armour": _rating, "weapon.dv": _dv, "spares.weapon.dv": _dv}
    | dict.fromkeys((*_RATED, "constitution", "willpower"), _augmented),
    scale={
        **dict.fromkeys(_RATED, (0, 12)),
        **dict.fromkeys(("weapon.dv", "spares.weapon.dv"), (0, 20)),
        "armour": (0, 6),
        "constitution": (0, 4),
    },
    extra=(
        Choice("metatype", T("Métatype", "Metatype"), METATYPES.values()),
        Flag("toughness", T("Dur-à-cuire", "Toughness")),
        Integer("willpower", T("Volonté", "Willpower"), 1, 99, None),
    ),
    further={key: f"spares.{key}" for key in ("weapon", "upgrades", "recoil", "weapon_grade")},
    review=_review,
    finish=_finish,
    template=(
        "agility",
        "reaction",
        "charisma",
        "constitution",
        "skill",
        "dodge",
        "passes",
        "edge",
        "weapon",
        "armour",
    ),
    examples=(
        {"name": "Ganger", "agility": 3, "reaction": 3, "skill": 2, "dodge": 1, "weapon": "light_melee", "armour": 1},
        {
            "name": "Fighter",
            "agility": 6,
            "reaction": 5,
            "charisma": 3,
            "constitution": 1,
            "skill": 5,
            "dodge": 3,
            "passes": 2,
            "edge": 2,
            "weapon": "heavy_pistol",
            "spares": [{"weapon": "normal_melee"}],
            "armour": 2,
        },
    ),
)
