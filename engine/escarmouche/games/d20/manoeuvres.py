"""The ways to attack: « Frappe », « Magie en combat » and « Pousser »."""

from typing import NamedTuple

from ...core.text import T, Text


class Manoeuvre(NamedTuple):
    """`ability` is the attacker's, or None when the spell names it. An `opposed` one is rolled by both sides."""

    id: str
    label: Text
    hint: Text
    ability: str | None = None
    opposed: bool = False

    @property
    def spell(self) -> bool:
        return self.ability is None

    @property
    def strike(self) -> bool:
        """A « Frappe », met by the DEF-P."""
        return self.opposed and not self.spell

    @property
    def area(self) -> bool:
        """Whether it may have several targets."""
        return self.spell and not self.opposed


MELEE = Manoeuvre(
    "melee", T("Frappe (mêlée)", "Strike (melee)"), T("PUI contre DEF-P", "PUI against DEF-P"), "pui", True
)
RANGED = Manoeuvre(
    "ranged", T("Frappe (tir)", "Strike (ranged)"), T("AGI contre DEF-P", "AGI against DEF-P"), "agi", True
)
MAGIC = Manoeuvre(
    "magic",
    T("Sort (toucher)", "Spell (to hit)"),
    T("Étincelle ou Rite contre DEF-M", "Spark or Rite against DEF-M"),
    None,
    True,
)
SAVE = Manoeuvre(
    "save",
    T("Sort, zone (DD)", "Spell, area (DC)"),
    T("une sauvegarde par cible", "one save for each target"),
)
AUTOMATIC = Manoeuvre(
    "automatic", T("Effet automatique", "Automatic effect"), T("ni toucher ni sauvegarde", "no attack roll and no save")
)
PUSH = Manoeuvre(
    "push", T("Pousser", "Push"), T("PUI contre DD 12 : repousse de 1,5 m", "PUI against DC 12: pushes 1.5 m"), "pui"
)

MANOEUVRES = {row.id: row for row in (MELEE, RANGED, MAGIC, SAVE, AUTOMATIC, PUSH)}
