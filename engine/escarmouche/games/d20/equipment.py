"""« Armure & bouclier », and the weapons. The page gives only bare hands and the sword; the rest is recalled from 5e."""

from typing import Any, NamedTuple

from ...core.choices import Choice
from ...core.dice import Dice
from ...core.fields import Field, Integer, Throw, Words
from ...core.groups import Group
from ...core.rows import Rows
from ...core.table import Option
from ...core.text import T, Text, verbatim

MAX_BONUS = 100
NAME = Words("name", T("Nom", "Name"))
DAMAGE_TYPE = Words("type", T("Type de dégâts", "Damage type"))
D4 = Dice((4,))


class Protection(NamedTuple):
    """An armour or a shield."""

    id: str = ""
    title: Text = T("Protection")
    bonus: int = 0
    examples: Any = None
    name: str = ""
    pack: str = ""

    @property
    def label(self) -> Text:
        if self.name:
            return verbatim(self.name)
        return T("{name} ({bonus:+})")(name=self.title, bonus=self.bonus) if self.bonus else self.title

    @property
    def hint(self) -> Text | None:
        return self.examples if self.id else T("{n:+}")(n=self.bonus)


def _protections(key: str, label: Text) -> Rows[Protection]:
    bonus = Integer("bonus", T("Bonus DEF-P", "DEF-P bonus"), -MAX_BONUS, MAX_BONUS, always=True)
    rows = Rows(key, label, Group("", Protection().title, Protection, [NAME, bonus]), __file__, ("examples",))
    rows.update({row.id: row._replace(examples=Text(**row.examples)) for row in rows.values() if row.examples})
    return rows


ARMOURS = _protections("armours", T("Armures", "Armour"))
SHIELDS = _protections("shields", T("Boucliers", "Shields"))

_TYPES = {
    text.fr: text for text in (T("tranchant", "slashing"), T("perforant", "piercing"), T("contondant", "bludgeoning"))
}
_USES = {
    row.id: row
    for row in (
        Option("melee", T("Mêlée", "Melee")),
        Option("thrown", T("Mêlée ou lancer", "Melee or thrown")),
        Option("ranged", T("Tir", "Ranged")),
    )
}


class Model(NamedTuple):
    """A weapon of the table. `kind` is its type of damage as written, under the JSON key `type`."""

    id: str = ""
    title: Text = T("Arme", "Weapon")
    damage: Dice = D4
    kind: str = ""
    use: str = "melee"
    recalled: bool = False
    name: str = ""
    pack: str = ""

    @property
    def label(self) -> Text:
        return verbatim(self.name) if self.name else self.title

    @property
    def type(self) -> Text:
        return _TYPES.get(self.kind) or verbatim(self.kind)

    @property
    def uses(self) -> tuple[str, ...]:
        """Its manoeuvres, the usual one first."""
        return ("melee", "ranged") if self.use == "thrown" else (self.use,)

    @property
    def family(self) -> Text:
        return _USES[self.use].label


_FIELDS: list[Field[Any]] = [
    NAME,
    Throw("damage", T("Dégâts", "Damage"), "1d4", always=True),
    DAMAGE_TYPE,
    Choice("use", T("Usage", "Use"), _USES.values(), "melee"),
]
_MODEL = Group(
    "",
    Model().title,
    lambda type, **values: Model(kind=type, **values),
    _FIELDS,
    part=lambda row, key: getattr(row, "kind" if key == "type" else key),
)
WEAPONS = Rows("weapons", T("Armes", "Weapons"), _MODEL, __file__, ("recalled",))
