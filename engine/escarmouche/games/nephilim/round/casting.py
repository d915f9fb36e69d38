"""A casting's fields, and what the sheet and the spell's row give for those that are left empty."""

from collections.abc import Callable
from typing import Any

from ....core.choices import Choice, Entry
from ....core.fields import Field, Flag, Integer, Words
from ....core.groups import Group
from ....core.table import Option
from ....core.text import Lang, T, Text
from ....interface import spells
from ....interface.clock import ROUNDS_LEFT
from ....interface.pickers import Among
from ....interface.round import Acting
from ....interface.timed import Timed, timed_group
from ..effects import EFFECTS
from ..fields import MAX_DEGREE, NAME, NONE
from ..kinds import ELEMENTS
from ..spells import DAMAGE_FIELDS, GEAR_FIELDS, PREPARATION, SCIENCE, SCIENCES, SPELLS, Science
from . import gear
from .fields import MODIFIER, anyone, element_caption, simplified
from .records import Boon, Casting, Damage, Known, Sheet
from .sheet import APPROACH, CREATURE, NO_APPROACH

_WORKS = {row.work: row for row in SCIENCES.values()}

BOON_FIELDS: list[Field[Any]] = [
    Entry("effect", T("Effet", "Effect"), EFFECTS, None, none=NONE),
    *GEAR_FIELDS,
    ROUNDS_LEFT,
    Words("name", NAME, place="rare"),
]


def science(c: Casting) -> Science:
    return SCIENCES[c.row.science] if c.row else _WORKS[c.science]


def known(sheet: Sheet, c: Casting) -> Known:
    """What the sheet says of this spell, even if a pack has changed it since; blank if it does not know it."""
    row = c.row
    alike = [each for each in sheet.spells if row and each.spell and each.spell.label == row.label]
    return min(alike, key=lambda each: each.spell != row, default=Known(row))


def _degree(acting: Acting) -> int:
    sheet = acting.me.sheet
    own = getattr(sheet.sciences, science(acting.params).id)
    return int(sheet.skill if own is None else own)


def _invokes(acting: Acting) -> bool:
    return science(acting.params).work == "invocation" and not simplified(acting)


def creature(acting: Acting) -> int | None:
    """Its degree, as the sheet or the row has it."""
    c: Casting = acting.params
    return known(acting.me.sheet, c).creature or c.row.preparation if c.row else None


def duration(acting: Acting) -> int | None:
    """Likewise for the rounds that the spell lasts."""
    c: Casting = acting.params
    said = known(acting.me.sheet, c).rounds
    return c.row.duration(EFFECTS) if c.row and said is None else said


def preparation(acting: Acting) -> int | None:
    """The rounds before the roll; None while the creature's degree has yet to be said."""
    c: Casting = acting.params
    if simplified(acting):
        return PREPARATION
    if not _invokes(acting):
        return PREPARATION if not c.row or c.row.preparation is None else c.row.preparation
    return 0 if c.quick else c.creature or (creature(acting) if c.row else PREPARATION)


def _variant(acting: Acting) -> str | None:
    """By default, the caster's dominant element."""
    c: Casting = acting.params
    offered = c.row.variants if c.row else {}
    return next((key for key in (c.variant, acting.me.sheet.dominant_element, *offered) if key in offered), None)


def _variants(acting: Acting) -> list[Option]:
    offered = acting.params.row.variants if acting.params.row else {}
    return [ELEMENTS.get(key) or Option(key, given["weapon"].label) for key, given in offered.items()]


def whom(c: Casting) -> str | None:
    return (c.row.target or (spells.ENEMY if c.harmful else spells.SELF)) if c.row else None


def _targets(acting: Acting) -> tuple[str, ...]:
    """Nobody for an improvised spell, until it is known to harm or to give something."""
    c: Casting = acting.params
    if not (c.row or c.harmful or c.boon.what.gifts):
        return ()
    return spells.first_targets(acting, whom(c), c.harmful, lambda _, each: gear.in_fight(each))


def completed(acting: Acting) -> Casting:
    """With nothing left to look up, so that what is prepared no longer depends on the sheet."""
    c: Casting = acting.params
    if c.degree is None:
        c = c._replace(degree=_degree(acting))
    if not c.row:
        return c
    return c._replace(
        targets=_targets(acting) if c.targets is None else c.targets,
        variant=_variant(acting),
        rounds=duration(acting) if c.rounds is None else c.rounds,
    )


class _Asked(Integer):
    """It shows what `usual(acting)` gives while it is empty, and is folded once the sheet has the `answer`."""

    usual: Callable[[Acting], int | None]
    answer: Callable[[Acting], int | None]

    def control(self, value: int | None, context: Acting, path: str, lang: Lang) -> dict[str, Any]:
        place = "main" if self.answer(context) is None else "rare"
        shown = self.usual(context) if value is None else value
        return super().control(value, context, path, lang) | {"value": shown, "place": place}


def _asked(field: Integer, answer: Any, usual: Any = None) -> _Asked:
    asked = _Asked(field.key, field.label, field.low, field.high, field.default, help=field.help)
    asked.shown, asked.answer, asked.usual = field.shown, answer, usual or answer
    return asked


class _Variant(Among):
    def control(self, value: str | None, context: Acting, path: str, lang: Lang) -> dict[str, Any]:
        drawn = super().control(_variant(context), context, path, lang)
        return drawn | {"options": drawn["options"][1:]}


def _from_its_row(acting: Acting) -> Text | None:
    return T("le sort choisi le donne", "the chosen spell gives it") if acting.params.row else None


def _improvised() -> list[Field[Any]]:
    """What a spell that is no row gives."""
    boon = [field if field.key in ("effect", "rounds") else spells.placed(field, "rare") for field in BOON_FIELDS]
    return [
        timed_group("boon", T("Effet", "Effect"), Boon, boon, unless=_from_its_row),
        Group("damage", T("Dommages", "Damage"), Damage, DAMAGE_FIELDS, unless=_from_its_row),
    ]


def casting_group(key: str, degree: int | None, **common: Any) -> Group[Casting]:
    """`degree` is the default one: None for an action's parameters."""

    def proposed(acting: Acting) -> list[str] | None:
        """Only in an action's form: one that edits a fighter leaves its status as it is."""
        return list(_targets(acting)) if degree is None else None

    works = [Option(work, row.label) for work, row in _WORKS.items()]
    degree_of_creature = Integer(
        CREATURE.key,
        CREATURE.label,
        1,
        MAX_DEGREE,
        None,
        help=CREATURE.help,
        shown=lambda acting: _invokes(acting) and not acting.params.quick,
    )
    lasting = spells.duration_field(
        spells.ASKED_ONCE,
        shown=lambda acting: bool(acting.params.row and acting.params.row.lasts),
    )
    fields: list[Field[Any]] = [
        Choice("spell", T("Sort", "Spell"), SPELLS, none=T("Improvisé", "Improvised")),
        Choice("science", SCIENCE, works, "spell", widget="segments", shown=lambda acting: not acting.params.row),
        _Variant(
            "variant",
            T("Au choix", "Which one"),
            _variants,
            none=NONE,
            widget="segments",
            shown=lambda acting: bool(_variants(acting)),
        ),
        spells.Targets(anyone, lambda acting: whom(acting.params), proposed=proposed),
        *_improvised(),
        _asked(lasting, duration),
        _asked(degree_of_creature, creature, lambda acting: preparation(acting) or None),
        _asked(
            Integer("degree", T("Degré d’Art occulte", "Occult Art degree"), 0, MAX_DEGREE, degree),
            lambda acting: getattr(acting.me.sheet.sciences, science(acting.params).id),
            _degree,
        ),
        Flag("quick", T("Invocation rapide (sans préparation)", "Invocation rapide (no preparation)"), shown=_invokes),
        Choice("approach", APPROACH, ELEMENTS.values(), none=NO_APPROACH, caption=element_caption),
        MODIFIER,
    ]
    return Group(key, T("Sort", "Spell"), Casting, fields, scope=lambda acting, c: acting._replace(params=c), **common)


def usual_duration(effect: Timed[Boon]) -> Timed[Boon]:
    """An effect that is given with no duration has its row's."""
    row = effect.what.effect
    return effect._replace(left=row.usual_rounds) if row and effect.left is None else effect
