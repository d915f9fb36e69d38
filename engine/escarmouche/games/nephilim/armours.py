"""« Armures et protections »."""

from typing import Any, NamedTuple

from ...core.fields import Field, Flag, Integer, Words
from ...core.groups import Group
from ...core.rows import Rows
from ...core.text import T, Text, verbatim
from .fields import MAGICAL, MAX_DAMAGE, NAME, PHYSICAL

MANTLE = 3
ACTIVE_SHIELD = 2


class Armour(NamedTuple):
    """An armour or a shield: a row of the tables, or typed values (whose `id` is empty)."""

    id: str = ""
    title: Text = T("Protection")
    physical: int = 0
    magical: int = 0
    enchanted: bool = False
    name: str = ""
    pack: str = ""

    @property
    def label(self) -> Text:
        return verbatim(self.name) if self.name else self.title

    @property
    def family(self) -> Text:
        return T("Magique", "Magical") if self.enchanted else T("Ordinaire", "Mundane")

    @property
    def hint(self) -> Text | None:
        if not (self.physical or self.magical):
            return None
        return (T("{p} + {m} mag.") if self.magical else T("{p}"))(p=self.physical, m=self.magical)


def _typed(label: Text) -> Group[Armour]:
    fields: list[Field[Any]] = [
        Integer("physical", PHYSICAL, 0, MAX_DAMAGE, always=True),
        Integer("magical", MAGICAL, 0, MAX_DAMAGE),
        Words("name", NAME),
        Flag("enchanted", T("Résiste aux armes élémentaires", "Resists elemental weapons")),
    ]
    return Group("armour", label, Armour, fields)


ARMOURS = Rows(
    "armours",
    T("Armures", "Armours"),
    _typed(T("Autre protection (valeurs libres)…", "Other protection (own values)…")),
    __file__,
)
SHIELDS = Rows(
    "shields",
    T("Boucliers", "Shields"),
    _typed(T("Autre bouclier (valeurs libres)…", "Other shield (own values)…")),
    __file__,
)
