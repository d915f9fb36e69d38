"""The effects that a spell leaves, and the casting of one that only helps. One that harms is an attack."""

from typing import NamedTuple

from ....core.table import Option
from ....core.text import T
from ....interface import clock, spells
from ....interface.pickers import Among
from ....interface.round import Acting, Action, Shortcut, parameters
from ....interface.timed import Timed
from ..effects import EFFECTS
from ..spells import Spell
from . import turn
from .records import Arena, Fighter, present

MAX_BORNE = 50


class Casting(NamedTuple):
    spell: str | None = None
    targets: tuple[str, ...] | None = None
    rounds: int | None = None
    cost: str | None = None
    keep: bool = False


def lasting(spell: Spell, typed: int | None) -> int | None:
    """In rounds, or None for no limit."""
    return (spell.duration(EFFECTS) if typed is None else typed) or None


def bestow(arena: Arena, fighter_id: str, spell: Spell, rounds: int | None) -> None:
    """The same effect again only renews its duration."""
    for effect in spell.given(EFFECTS):
        me = arena[fighter_id]
        others = [each for each in me.modifiers if each.what != effect]
        arena.put(me._replace(modifiers=(*others, Timed(effect, rounds))[-MAX_BORNE:]))
        text = T("{who} : {what} ({lasting})", "{who}: {what} ({lasting})")
        arena.tell(text(who=me.name, what=effect.stated, lasting=clock.lasting(rounds)))


def note_duration(arena: Arena, fighter_id: str, spell: Spell, rounds: int | None) -> None:
    """The sheet keeps the first duration that is said for a spell's effect."""
    if rounds is not None and spell.duration(EFFECTS) is None and spell.given(EFFECTS):
        known = arena[fighter_id].sheet.spells
        arena.set_sheet(fighter_id, spells=tuple(s._replace(rounds=rounds) if s == spell else s for s in known))


def _friendly(me: Fighter) -> dict[str, Spell]:
    return {f"spells.{index}": spell for index, spell in enumerate(me.sheet.spells) if spell.friendly}


def _chosen(acting: Acting) -> Spell:
    return _friendly(acting.me).get(acting.params.spell, Spell())


def _within_reach(acting: Acting, other: Fighter) -> bool:
    return present(other)


def _targets(acting: Acting) -> list[str]:
    said = acting.params.targets
    return list(spells.first_targets(acting, _chosen(acting).target, False, _within_reach) if said is None else said)


def _cast(acting: Acting) -> None:
    arena, me, p = acting
    spell, targets = _chosen(acting), _targets(acting)
    spells.needs_targets(tuple(targets))
    arena.log(turn.DEED._replace(section="Magie en combat"), who=me.name, what=spell)
    arena.tell(T("{who} lance {spell}", "{who} casts {spell}")(who=me.name, spell=spell))
    for key in targets:
        bestow(arena, key, spell, lasting(spell, p.rounds))
    note_duration(arena, me.id, spell, p.rounds or spells.NO_LIMIT)
    turn.pay(acting, p)


CAST = Action(
    "cast",
    T("Lancer un sort de soutien", "Cast a helping spell"),
    _cast,
    parameters(
        Casting,
        [
            Among(
                "spell",
                T("Sort", "Spell"),
                lambda acting: [Option(key, row.label, row.hint) for key, row in _friendly(acting.me).items()],
            ),
            spells.Targets(_within_reach, lambda acting: _chosen(acting).target, proposed=_targets),
            spells.duration_field(spells.ASKED_ONCE, shown=lambda acting: _chosen(acting).duration(EFFECTS) is None),
            *turn.cost_fields(),
        ],
    ),
    unless=turn.cannot_act,
    shown=lambda acting: turn.upright(acting) and bool(_friendly(acting.me)),
    shortcuts=lambda acting: [Shortcut(row.label, Casting(key), row.hint) for key, row in _friendly(acting.me).items()],
)
