"""Étincelles and Rites. The page says how they are resolved and gives none in full, so the table has only packs' rows."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from ...core.choices import Choice, Entry, Many
from ...core.dice import Dice
from ...core.fields import Common, Field, Flag, Integer, Json, Lookup, Throw, Words
from ...core.groups import Group, itself
from ...core.records import extending
from ...core.rows import Rows
from ...core.table import Option
from ...core.text import Lang, T, Text, joined, verbatim
from ...interface import spells
from .abilities import ABILITIES
from .conditions import CONDITIONS
from .effects import EFFECTS
from .equipment import D4, DAMAGE_TYPE
from .manoeuvres import AUTOMATIC, MAGIC, SAVE
from .model import Attack
from .schema import ATTACK

KINDS = {row.id: row for row in (Option("etincelle", T("Étincelle", "Spark")), Option("rite", T("Rite")))}


@extending()
class Spell(spells.Spell):
    """What a scenario spreads over `weapon`, `attack` and `defence.ability`, and the effects that it leaves."""

    kind: str | None = None
    manoeuvre: str = "magic"
    ability: str = "occ"
    damage: Dice | None = None
    type: str = ""
    resisted_with: str | None = None
    on_save: str = "half"
    dc: int | None = None
    contact: bool = False
    no_damage: bool = False
    inflicts: tuple[str, ...] = ()

    if TYPE_CHECKING:

        def _replace(self, **values: Any) -> "Spell": ...

    @property
    def dice(self) -> Dice:
        return D4 if self.damage is None else self.damage

    @property
    def harmless(self) -> bool:
        """Without dice, one that gives an effect or comes from a pack deals no damage."""
        return self.no_damage or (self.damage is None and bool(self.pack or self.given(EFFECTS)))

    @property
    def friendly(self) -> bool:
        """It only helps, so nobody resists it."""
        given = self.given(EFFECTS) if self.harmless and not self.inflicts else []
        hostile = self.target in (spells.ENEMY, spells.ENEMIES)
        return bool(given) and not hostile and all(effect.tone != "bad" for effect in given)

    @property
    def label(self) -> Text:
        if self.name or self.harmless:
            return verbatim(self.name) if self.name else T("Sort", "Spell")
        return T("Sort ({dice})", "Spell ({dice})")(dice=self.dice.label)

    @property
    def hint(self) -> Text:
        parts = [
            self.kind and KINDS[self.kind],
            not self.harmless and self.dice.label,
            *(CONDITIONS[key] for key in self.inflicts),
            *(effect.hint for effect in self.given(EFFECTS)),
            self.text and verbatim(self.text),
        ]
        return joined([part for part in parts if part], T(" ; ", "; "))


def _when(*manoeuvres: str) -> Common:
    reason = T("pas pour ce genre de sort", "not for this kind of spell")
    return {"unless": lambda spell: None if spell.manoeuvre in manoeuvres else reason}


def _like(key: str, make: Callable[..., Field[Any]], *rest: Any, **common: Any) -> Field[Any]:
    """A spell's field, named as the attack's."""
    return make(key, ATTACK.fields[key].label, *rest, **common)


def _rows(key: str) -> list[Any]:
    field: Any = ATTACK.fields[key]
    return list(field.rows.values())


_FIELDS: list[Field[Any]] = [
    Words("name", T("Nom du sort", "Spell’s name")),
    Choice("manoeuvre", T("Résolution", "Resolved by"), (MAGIC, SAVE, AUTOMATIC), MAGIC.id),
    _like("ability", Choice, _rows("ability"), "occ", widget="segments", always=True),
    Throw(
        "damage",
        T("Dés de dégâts", "Damage dice"),
        None,
        shown=lambda spell: not spell.no_damage,
        help=T("Vide : 1d4, ou aucun s’il donne un effet.", "Empty: 1d4, or none if it gives an effect."),
    ),
    DAMAGE_TYPE,
    Choice(
        "resisted_with",
        T("On y résiste avec", "Resisted with"),
        ABILITIES.values(),
        none=T("Par défaut", "The default"),
        **_when(MAGIC.id, SAVE.id),
    ),
    _like("on_save", Choice, _rows("on_save"), "half", **_when(SAVE.id)),
    _like("dc", Integer, 1, 100, None, place="rare", **_when(SAVE.id)),
    _like("contact", Flag, place="rare", **_when(MAGIC.id)),
    _like("no_damage", Flag, place="rare"),
    _like("inflicts", Many, _rows("inflicts"), widget="toggles", place="rare"),
    Choice("kind", T("Genre", "Kind"), KINDS.values(), none=T("Non précisé", "Not stated"), place="rare"),
    *spells.spell_fields(EFFECTS).values(),
]
SPELLS = Rows(
    "spells", T("Sorts", "Spells"), Group("", T("Sort maison…", "House spell…"), Spell, _FIELDS, scope=itself), None
)


class _Known(Group[Spell]):
    """A spreadsheet fills its fields, while JSON and a form may also name a pack's row."""

    _entry = Entry("", T("Sort", "Spell"), SPELLS, None)

    def parse(self, raw: Json, path: str) -> Spell:
        return self._entry.parse(raw, path)  # type: ignore[no-any-return]

    def dump(self, value: Spell) -> Json:
        return SPELLS.dump(value)

    def stocked(self, raw: Json, lookup: Lookup) -> Json:
        named = isinstance(raw, dict) and raw.keys() == {"name"} and lookup(SPELLS, raw["name"])
        return named if isinstance(named, dict) else lookup(SPELLS, raw)

    def control(self, value: Spell, context: Any, path: str, lang: Lang) -> dict[str, Any]:
        return self._entry.control(value, context, path, lang)

    def schema(self) -> dict[str, Any]:
        return self._entry.schema()


SPELL = _Known("", T("Sort", "Spell"), Spell, _FIELDS, scope=itself, widget="box")
CAST_KEYS = tuple(key for key in Spell._fields if key in Attack._fields)
"""What a spell shares with a scenario's `attack`."""
