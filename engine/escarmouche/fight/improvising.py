"""What the game master makes up on the spot: modifiers, damage on several at once, counters, reminders and hazards."""

from functools import partial
from typing import Any, NamedTuple

from ..core.errors import too_large
from ..core.fields import Field, Integer, Words
from ..core.table import Option
from ..core.text import T, Text, verbatim
from ..interface import clock
from ..interface.arena import Arena, Count, Fighter, Reminder
from ..interface.effects import MAX_AMOUNT, Effect
from ..interface.pickers import Among, Several, Someone
from ..interface.round import Acting, Action, Shortcut, parameters
from ..interface.timed import ByTurns, Timed
from ..interface.turns import is_over
from .records import (
    COUNT_FIELDS,
    HAZARD,
    MAX_COUNTERS,
    MAX_MODIFIERS,
    MAX_REMINDERS,
    REMINDER_TEXT,
    REPEATS,
    Modifier,
    Rules,
)

_TARGETS = Several("targets", T("Qui ?", "Who?"), lambda acting, other: True, widget="toggles", always=True)
_NOBODY = T("Personne", "Nobody")
_DAMAGE = T("Dommages", "Damage")


class Hurt(NamedTuple):
    targets: tuple[str, ...]
    amount: int
    cause: str


class Affect(NamedTuple):
    targets: tuple[str, ...]
    modifier: Timed[Effect]


class Remind(NamedTuple):
    text: str
    before: str | None
    after: int
    repeats: bool
    damage: int


class Forget(NamedTuple):
    reminder: str | None


def time_left(modifier: Timed[Effect]) -> Text:
    return clock.turns(modifier.left or 0) if isinstance(modifier, ByTurns) else clock.lasting(modifier.left)


def _give(arena: Arena[Any, Any], bearers: list[Fighter[Any, Any]], modifier: Timed[Effect]) -> None:
    for me in bearers:
        if len(me.modifiers) >= MAX_MODIFIERS:
            raise too_large("params", MAX_MODIFIERS, T("modificateurs", "modifiers"))
        arena.put(me._replace(modifiers=(*me.modifiers, modifier)))
    text = T("{who} : {what} ({lasting})", "{who}: {what} ({lasting})")
    arena.tell(text(who=[me.name for me in bearers] or _NOBODY, what=modifier.what.stated, lasting=time_left(modifier)))


def _affect(acting: Acting) -> None:
    _give(acting.arena, [acting.arena[key] for key in acting.params.targets], acting.params.modifier)


def _hurt(rules: Rules, acting: Acting) -> None:
    arena, _, (targets, amount, cause) = acting
    if not targets:
        arena.tell(T("Personne ne subit de dommages", "Nobody takes damage"))
    for key in targets:
        rules.hurt(arena, arena[key], amount, verbatim(cause) if cause else _DAMAGE)


def effects(rules: Rules) -> list[Action]:
    make = rules.game.effects.make
    blank, penalty = ByTurns(make(), 1), ByTurns(make(amount=rules.penalty), 1)
    hurt: list[Field[Any]] = [_TARGETS, Integer("amount", _DAMAGE, 1, MAX_AMOUNT, 1), Words("cause", T("Cause"))]
    return [
        Action(
            "modifier",
            T("Ajouter un modificateur", "Add a modifier"),
            lambda acting: _give(acting.arena, [acting.me], acting.params),
            Modifier(rules, "params"),
            "fighter",
            draft=lambda acting: blank,
            shortcuts=lambda acting: [Shortcut(T("Malus {n:+}", "Penalty {n:+}")(n=rules.penalty), penalty)],
        ),
        Action(
            "hurt",
            T("Dommages à plusieurs", "Damage to several"),
            partial(_hurt, rules),
            parameters(Hurt, hurt),
            "fight",
            shown=lambda acting: bool(acting.arena.fighters),
            hint=T("aucune armure ne les arrête", "no armour stops it"),
        ),
        Action(
            "affect",
            T("Effet sur plusieurs", "Effect on several"),
            _affect,
            parameters(Affect, [_TARGETS, Modifier(rules, "modifier")]),
            "fight",
            shown=lambda acting: bool(acting.arena.fighters),
            draft=lambda acting: Affect((), blank),
        ),
    ]


def _count(acting: Acting) -> None:
    arena, me, (name, value) = acting
    counts = dict(me.counters) | {name: value}
    kept = tuple(Count(*each) for each in counts.items() if each[1] is not None)
    if len(kept) > MAX_COUNTERS:
        raise too_large("params", MAX_COUNTERS, T("compteurs", "counters"))
    arena.put(me._replace(counters=kept))
    text = T("{who} : {name} {value}", "{who}: {name} {value}")
    arena.tell(text(who=me.name, name=name, value=T("(retiré)", "(removed)") if value is None else value))


def _is_reached(arena: Arena[Any, Any], before: str) -> bool:
    return before == arena.scene.acting or before not in arena.queue()


def _remind(acting: Acting) -> None:
    arena, _, (text, before, after, repeats, damage) = acting
    scene = arena.scene
    if len(scene.reminders) >= MAX_REMINDERS:
        raise too_large("params", MAX_REMINDERS, T("rappels", "reminders"))
    due = scene.round + max(after, not scene.round or _is_reached(arena, before or ""))
    arena.set_scene(scene._replace(reminders=(*scene.reminders, Reminder(text, before or "", due, repeats, damage))))
    arena.tell(T("Rappel pour le round {n} : {text}", "Reminder for round {n}: {text}")(n=due, text=text))


def _forget(acting: Acting) -> None:
    arena, kept = acting.arena, list(acting.arena.scene.reminders)
    gone = kept.pop(int(acting.params.reminder) - 1)
    arena.set_scene(arena.scene._replace(reminders=tuple(kept)))
    arena.tell(T("Rappel retiré : {text}", "Reminder removed: {text}")(text=gone.text))


def bring_up(rules: Rules, arena: Arena[Any, Any]) -> None:
    """Tell the reminders whose moment has come. Whom a hazard strikes is the game master's to say."""
    scene, kept = arena.scene, []
    if not (scene.reminders and scene.acting) or is_over(rules, arena):
        return
    for each in scene.reminders:
        if each.round > scene.round or (each.round == scene.round and not _is_reached(arena, each.before)):
            kept.append(each)
            continue
        arena.tell(T("⚑ Rappel : {text}", "⚑ Reminder: {text}")(text=each.text))
        if each.damage:
            label = T("{text} : infliger {n} dommage{n:s}", "{text}: deal {n} damage")(text=each.text, n=each.damage)
            arena.suggest(label, "hurt", None, {"amount": each.damage, "cause": each.text})
        if each.repeats:
            kept.append(each._replace(round=scene.round + _is_reached(arena, each.before)))
    arena.set_scene(scene._replace(reminders=tuple(kept)))


def _reminders(acting: Acting) -> list[Option]:
    return [Option(str(n), verbatim(each.text)) for n, each in enumerate(acting.arena.scene.reminders, 1)]


_REMIND: list[Field[Any]] = [
    REMINDER_TEXT,
    Someone(
        "before",
        T("Juste avant", "Just before"),
        lambda acting, other: not other.bystander,
        none=T("En tête du round", "First in the round"),
        widget="select",
    ),
    Integer(
        "after", T("Dans combien de rounds", "In how many rounds"), 0, 1000, help=T("0 : au plus tôt.", "0: soonest.")
    ),
    REPEATS,
    HAZARD,
]
NOTES = (
    Action(
        "counter",
        T("Ajouter un compteur", "Add a counter"),
        _count,
        parameters(Count, COUNT_FIELDS),
        "fighter",
        draft=lambda acting: Count("", 1),
    ),
    Action(
        "remind",
        T("Rappel ou danger", "Reminder or hazard"),
        _remind,
        parameters(Remind, _REMIND),
        "fight",
    ),
    Action(
        "forget",
        T("Retirer un rappel", "Remove a reminder"),
        _forget,
        parameters(Forget, [Among("reminder", REMINDER_TEXT.label, _reminders)]),
        "fight",
        shown=lambda acting: bool(acting.arena.scene.reminders),
    ),
)
