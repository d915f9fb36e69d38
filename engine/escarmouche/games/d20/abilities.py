"""The eight abilities, the classes, and what a level gives."""

from typing import NamedTuple

from ...core.table import Option
from ...core.text import T, Text

ABILITIES = {
    row.id: row
    for row in (
        Option("pui", T("PUI")),
        Option("agi", T("AGI")),
        Option("vig", T("VIG")),
        Option("sav", T("SAV"), T("effet neutre, arcane", "neutral or arcane effect")),
        Option("ins", T("INS")),
        Option("pre", T("PRÉ"), T("charme, peur, présence", "charm, fear, presence")),
        Option("foi", T("FOI"), T("effet divin, Prises", "divine effect, Prises")),
        Option("occ", T("OCC"), T("occulte, Cicatrices, malédictions", "occult, Cicatrices, curses")),
    )
}
CASTING = ("foi", "occ", "pre")
WARDING = ("foi", "sav")
"""The DEF-M takes the better of these when the effect names no ability."""


def modifier_of(score: int) -> int:
    return (score - 10) // 2


class CharacterClass(NamedTuple):
    id: str
    label: Text
    discipline: int
    physical: bool = True


CLASSES = {
    row.id: row
    for row in (
        CharacterClass("soldat", T("Soldat", "Soldier"), 2),
        CharacterClass("mercenaire", T("Mercenaire", "Mercenary"), 2),
        CharacterClass("marin", T("Marin", "Sailor"), 1),
        CharacterClass("magique", T("Éveilleur ou classe magique", "Awakener or magical class"), 0, False),
    )
}

# The rest is recalled from D&D 5e: the page has neither table.
LEVELS_PER_TIER = 4
TIER_BONUSES = (2, 3, 4, 5, 6)
MAX_LEVEL = LEVELS_PER_TIER * len(TIER_BONUSES)


class HitDie(NamedTuple):
    id: str
    label: Text
    sides: int


HIT_DICE = {
    row.id: row
    for row in (
        HitDie("d10", T("d10 (guerriers)", "d10 (fighters)"), 10),
        HitDie("d8", T("d8 (classes mixtes)", "d8 (mixed classes)"), 8),
        HitDie("d6", T("d6 (lanceurs de sorts)", "d6 (casters)"), 6),
    )
}


def tier_of(level: int) -> int:
    return (level - 1) // LEVELS_PER_TIER


def tier_label(tier: int) -> Text:
    levels = T("Niveaux {low} à {high}", "Levels {low} to {high}")
    return levels(low=tier * LEVELS_PER_TIER + 1, high=(tier + 1) * LEVELS_PER_TIER)


def hit_points(die: HitDie, level: int, vig: int) -> int:
    """The whole die at level 1, then its average rounded up. Each level adds VIG, and gives at least 1."""
    return max(1, die.sides + vig) + (level - 1) * max(1, die.sides // 2 + 1 + vig)
