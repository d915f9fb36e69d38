"""The natures that the wiki and the books name, as the rules' kinds of combatant."""

from ....core.fields import Json
from ....core.text import fold
from ....interface.importing import row_guess
from ..kinds import ELEMENTS, KINDS

BY_ELEMENT = {"feu": "pyrim", "air": "éolim", "eau": "hydrim", "terre": "faërim", "lune": "onirim"}
CREATURES = ("effet-dragon", "daïmon", "wowakan", "loa", "shen", "jukurrpa", "reflet akashique", "drakaon")

_ELEMENT_OF = {fold(name): element for element, name in BY_ELEMENT.items()}
_NEAREST = {
    "ar kaim": "initiate",
    "arkaim": "initiate",
    "bohemien": "initiate",
    "bohemienne": "initiate",
    "saurien": "magical_creature",
}
"""The rules give these no kind of their own."""


def read_nature(text: str) -> Json:
    """“Pyrim” is a kind and a dominant Ka, which `settle_kind` parts."""
    name = fold(text.replace("-", " ")).removeprefix("nephilim ").strip("()")
    if name in _ELEMENT_OF:
        return {"dominant": _ELEMENT_OF[name]}
    return row_guess(text, "", KINDS, _NEAREST[name]) if name in _NEAREST else None


def settle_kind(sheet: dict[str, Json]) -> None:
    ka = {element: sheet.get("ka", {}).get(element, 0) for element in ELEMENTS}
    if isinstance(sheet.get("kind"), dict):
        sheet.setdefault("dominant", sheet["kind"]["dominant"])
        sheet["kind"] = "nephilim"
    occult = any(sheet.get(key) for key in ("spells", "invocations", "formulas", "dominant"))
    occult = occult or any(sheet.get("sciences", {}).values()) or any(ka.values())
    sheet.setdefault("kind", "nephilim" if occult else "human")
    if sheet.pop("arcanum", "") and sheet["kind"] == "human":
        sheet["kind"] = "initiate"
