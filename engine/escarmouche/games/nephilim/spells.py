"""The Sciences occultes, and the spells, invocations and formulas that bear on a fight."""

from typing import TYPE_CHECKING, Any, NamedTuple

from ...core.choices import Choice, Entry, Many
from ...core.fields import Field, Flag, Integer, Words
from ...core.groups import Group
from ...core.records import extending
from ...core.rows import Rows
from ...core.text import OR, T, Text, joined, verbatim
from ...interface import spells
from .armours import ARMOURS, MANTLE, SHIELDS, Armour
from .effects import EFFECTS
from .fields import MAX_DAMAGE, MAX_DEGREE, NAME, NONE
from .kinds import ELEMENTS
from .weapons import WEAPONS, Weapon

PREPARATION = 1
"""The rounds that a spell or a formula takes. An invocation takes as many as its creature's degree."""


class Science(NamedTuple):
    id: str
    label: Text
    work: str
    """What it casts, which is how a casting's `science` names it."""


SCIENCES = {
    row.id: row
    for row in (
        Science("magie", T("Magie", "Magic"), "spell"),
        Science("kabbale", T("Kabbale", "Kabbalah"), "invocation"),
        Science("alchimie", T("Alchimie", "Alchemy"), "formula"),
    )
}
SCIENCE = T("Science occulte", "Occult science")


@extending()
class Spell(spells.Spell):
    science: str = "magie"
    preparation: int | None = None
    weapon: Weapon | None = None
    armour: Armour | None = None
    shield: Armour | None = None
    mantle: str | None = None
    weapons: tuple[str, ...] = ()
    mantles: tuple[str, ...] = ()
    physical: int = 0
    magical: int = 0
    element: str | None = None
    unprotected: bool = False

    if TYPE_CHECKING:

        def _replace(self, **values: Any) -> "Spell": ...

    @property
    def label(self) -> Text:
        return verbatim(self.name) if self.name else self.title

    @property
    def family(self) -> Text:
        return SCIENCES[self.science].label

    @property
    def variants(self) -> dict[str, dict[str, Any]]:
        """What its caster chooses among, each by its element if it has one: the `weapon` or the `mantle` then given."""
        weapons = [] if self.weapon else [WEAPONS[key] for key in self.weapons]
        found: dict[str, dict[str, Any]] = {row.element or row.id or row.name: {"weapon": row} for row in weapons}
        return found | {key: found.get(key, {}) | {"mantle": key} for key in self.mantles if not self.mantle}

    @property
    def lasts(self) -> bool:
        """Whether it may leave anything on its targets."""
        gear = self.weapon, self.armour, self.shield, self.mantle, self.weapons, self.mantles
        return any((*gear, self.rounds, self.given(EFFECTS))) or not (self.physical or self.magical)

    @property
    def hint(self) -> Text:
        stated, mantles = T("{row} ({hint})"), [self.mantle] if self.mantle else self.mantles
        weapons = [self.weapon] if self.weapon else [WEAPONS[key] for key in self.weapons]
        mantle = T("manteau ({elements}), protections {n:+}", "mantle ({elements}), protections {n:+}")
        parts = [
            self.physical and T("{n} dommage{n:s} physique{n:s}", "{n} physical damage")(n=self.physical),
            self.magical and T("{n} dommage{n:s} magique{n:s}", "{n} magical damage")(n=self.magical),
            *(effect.hint for effect in self.given(EFFECTS)),
            weapons and T("arme à {hints}", "a weapon of {hints}")(hints=_either(row.hint for row in weapons)),
            self.armour and stated(row=T("armure", "armour"), hint=self.armour.hint or 0),
            self.shield and stated(row=T("bouclier", "shield"), hint=self.shield.hint or 0),
            mantles and mantle(elements=_either(ELEMENTS[key] for key in mantles), n=MANTLE),
            self.text and verbatim(self.text),
        ]
        return joined([part for part in parts if part], T(" ; ", "; "))


def _either(parts: Any) -> Text:
    return joined(dict.fromkeys(parts), OR)


DAMAGE_FIELDS: list[Field[Any]] = [
    Integer("physical", T("Dommages physiques", "Physical damage"), 0, MAX_DAMAGE),
    Integer("magical", T("Dommages magiques", "Magical damage"), 0, MAX_DAMAGE),
    Choice("element", T("Élément", "Element"), ELEMENTS.values(), none=NONE, place="rare"),
    Flag("unprotected", T("Ignore les protections", "Ignores protections"), place="rare"),
]
GEAR_FIELDS: list[Field[Any]] = [
    Entry("weapon", T("Arme", "Weapon"), WEAPONS, None, none=T("Aucune", "None")),
    Entry("armour", T("Armure", "Armour"), ARMOURS, None, none=T("Aucune", "None")),
    Choice("mantle", T("Manteau élémentaire", "Elemental mantle"), ELEMENTS.values(), none=NONE, place="rare"),
    Entry("shield", T("Bouclier", "Shield"), SHIELDS, None, none=NONE, place="rare"),
]


def _fields() -> list[Field[Any]]:
    shared = spells.spell_fields(EFFECTS)
    return [
        Words("name", NAME),
        Choice("science", SCIENCE, SCIENCES.values(), "magie"),
        *(spells.placed(shared.pop(key), "main") for key in ("target", "rounds", "amount")),
        *DAMAGE_FIELDS,
        *shared.values(),
        *(spells.placed(field, "rare") for field in GEAR_FIELDS),
        Integer(
            "preparation",
            T("Préparation (rounds)", "Preparation (rounds)"),
            0,
            MAX_DEGREE,
            None,
            place="rare",
            help=T(
                "Vide : {n} round, ou pour une invocation le degré de sa créature.",
                "Empty: {n} round, or for an invocation its creature’s degree.",
            )(n=PREPARATION),
        ),
        Many("weapons", T("Arme au choix parmi", "Weapon chosen among"), WEAPONS, place="none"),
        Many("mantles", T("Manteau au choix parmi", "Mantle chosen among"), ELEMENTS.values(), place="none"),
    ]


SPELLS = Rows(
    "spells", T("Sorts", "Spells"), Group("spell", T("Sort maison…", "House spell…"), Spell, _fields()), __file__
)
