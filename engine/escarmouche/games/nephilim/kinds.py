"""« Types de combattants », and the Ka-éléments."""

from typing import NamedTuple

from ...core.table import Option
from ...core.text import T, Text


class Kind(NamedTuple):
    id: str
    label: Text
    feels_magic: bool


KINDS = {
    kind.id: kind
    for kind in (
        Kind("nephilim", T("Nephilim"), True),
        Kind("initiate", T("Humain initié", "Human initiate"), True),
        Kind("magical_creature", T("Créature magique", "Magical creature"), True),
        Kind("selenim", T("Selenim"), True),
        Kind("human", T("Humain ordinaire", "Ordinary human"), False),
        Kind("animal", T("Animal"), False),
    )
}

ELEMENTS = {
    element.id: element
    for element in (
        Option("air", T("Air")),
        Option("eau", T("Eau", "Water")),
        Option("feu", T("Feu", "Fire")),
        Option("lune", T("Lune", "Moon")),
        Option("terre", T("Terre", "Earth")),
    )
}
KAS = {**ELEMENTS, "soleil": Option("soleil", T("Soleil", "Sun"))}

KA_STEP = 5
PENTACLES = (Option("intact", T("Intact")), Option("cruxim", T("Cruxim")), Option("narcose", T("Narcose", "Narcosis")))


def ka_steps(ka: int) -> int:
    """0, then 1 from Ka 5, then 2 from Ka 10: the Ka-Feu damage bonus, and the extra Ka-Terre boxes."""
    return min(ka // KA_STEP, 2)
