"""Surprise, delaying an action, and interrupting another's."""

from typing import NamedTuple

from ....core.choices import Choice
from ....core.table import Option
from ....core.text import T
from ....interface.actions import surprise
from ....interface.round import Acting, Action, parameters
from .. import contest, rolling
from ..attributes import MAX_ACTIONS
from . import gear, skill_tests
from .records import in_fight

_SKILLS = [Option(key, label) for key, label in skill_tests.NAMES.items() if key != "resilience"]


class Interruption(NamedTuple):
    skill: str
    against: str | None


def _delay(acting: Acting) -> None:
    """Delaying again, at the end of a pass, carries the action into the next."""
    arena, me, _ = acting
    arena.set_status(me.id, delay="waiting", passes=min(MAX_ACTIONS, me.status.passes + (me.status.delay == "waiting")))
    arena.tell(T("{who} retarde son action", "{who} delays")(who=me.name))
    arena.end_turn()


def _resume(acting: Acting) -> None:
    _jump_in(acting, True)
    acting.arena.tell(T("{who} agit maintenant", "{who} acts now")(who=acting.me.name))


def _interrupt(acting: Acting) -> None:
    arena, me, (skill, against) = acting
    other, options = arena[arena.scene.acting or ""], arena.scene.options
    if against:
        roller = skill_tests.FightRoller(arena, me.id, other.id)
        pair = contest.opposed_skills(
            skill_tests.rating(arena, me.id, skill), skill_tests.rating(arena, other.id, against), options, arena.log
        )
        mine = roller.test(rolling.OPPOSED_ATTACK, "attacker", pair[0])
        mine, theirs = contest.oppose(
            mine, roller.test(rolling.OPPOSED_DEFENCE, "defender", pair[1]), options, arena.log
        )
        first = contest.wins(mine.level, theirs.level)
    else:
        first = skill_tests.passes(arena, me.id, skill)
    _jump_in(acting, first)
    text = (
        T("{who} interrompt {other}", "{who} interrupts {other}")
        if first
        else T("{who} agira juste après {other}", "{who} will act just after {other}")
    )
    arena.tell(text(who=me.name, other=other.name))


def _jump_in(acting: Acting, at_once: bool) -> None:
    acting.arena.set_status(acting.me.id, delay="now")
    if at_once:
        acting.arena.end_turn()


def _waiting(acting: Acting) -> bool:
    arena, me, _ = acting
    return me.status.delay == "waiting" and me.id in arena.queue() and arena.scene.acting not in (None, me.id)


ACTIONS = [
    Action(
        "delay",
        T("Retarder", "Delay"),
        _delay,
        hint=T("pour agir plus tard, ou interrompre", "to act later, or to interrupt"),
    ),
    Action(
        "resume",
        T("Jouer l’action retardée", "Take the delayed action"),
        _resume,
        by="fighter",
        shown=_waiting,
        primary=True,
    ),
    Action(
        "interrupt",
        T("Interrompre", "Interrupt"),
        _interrupt,
        parameters(
            Interruption,
            [
                Choice("skill", T("Compétence de l’interruption", "Skill that interrupts"), _SKILLS, "skill"),
                Choice("against", T("Opposée à", "Opposed by"), _SKILLS, none=T("Rien", "Nothing")),
            ],
        ),
        "fighter",
        shown=_waiting,
        primary=True,
        draft=lambda acting: Interruption("skill", "skill"),
    ),
    surprise(
        "fighters",
        in_fight,
        lambda each: "surprised" in each.sheet.conditions,
        lambda arena, key, on: gear.set_conditions(arena, key, ("surprised",) * on, ("surprised",)),
        T("Surpris pour un round : {names}", "Surprised for one round: {names}"),
    )._replace(
        hint=T(
            "+20 % contre eux, et pas de Réaction contre plus rapide",
            "+20% against them, and no reaction to anyone quicker",
        )
    ),
]
