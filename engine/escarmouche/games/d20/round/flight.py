"""« Retraite & fuite »: leaving the melee, and the pursuit that may follow."""

from typing import NamedTuple

from ....core.choices import Choice
from ....core.fields import Integer
from ....core.steps import Rule, Term
from ....core.table import Option
from ....core.text import T, Text, joined
from ....interface.pickers import Several
from ....interface.round import Acting, Action, parameters
from .. import saves
from ..checks import MODIFIER, Reading, ability, proficiency
from . import manoeuvres, turn
from .attacks import OPPORTUNITY, melee_weapon
from .care import TEST
from .records import CHASE_TESTS, Fighter, in_fight, present
from .turn import DEED, Paid

SECTION = "Retraite & fuite"
DECISIVE = CHASE_TESTS // 2 + 1
MAX_OFFERED = 6
"""Opportunity attacks offered after a failed retreat."""

DIFFICULTIES = (
    (12, T("ennemis désorganisés, couvert proche", "enemies in disorder, cover nearby")),
    (16, T("mêlée serrée, ennemis alertes", "tight melee, alert enemies")),
    (20, T("encerclement, cavalerie, magie", "surrounded, cavalry, magic")),
)
RETREAT, PURSUIT = T("Battre en retraite", "Retreat"), T("Poursuite", "Pursuit")
MISHAP = Rule("retreat_mishap", T("1 naturel : une complication", "Natural 1: a complication"), "page", SECTION, "note")
SKILLED = Rule("skill_ability", T("{what} {amount:+}"), "ruling", SECTION)
CHASE = Rule(
    "pursuit",
    T(
        "Poursuite : {won} à {lost} ; le premier à {needed} l’emporte",
        "Pursuit: {won} to {lost}; the first to {needed} wins",
    ),
    "ruling",
    SECTION,
    "total",
)

# The page names the two skills without their abilities.
SKILLS = {"athletics": "pui", "wilderness": "ins"}
_AGILITY = Option("agi", T("AGI"))
_ATHLETICS = Option("athletics", T("Athlétisme (PUI)", "Athletics (PUI)"))
_WILDERNESS = Option("wilderness", T("Survie (INS)", "Survival (INS)"))


class Escape(NamedTuple):
    dc: int
    skill: str
    modifier: int
    allies: tuple[str, ...] = ()


def _attempt(acting: Acting, what: Text) -> tuple[Reading, bool]:
    arena, me, p = acting
    arena.log(DEED._replace(section=SECTION), who=me.name, what=what)
    if p.skill in SKILLS:
        terms = [ability(me.sheet, SKILLS[p.skill])._replace(rule=SKILLED)]
        terms += [proficiency(me.sheet, arena.scene.options)] if p.skill in me.sheet.talents else []
    else:
        terms = [ability(me.sheet, p.skill)]
    rolled = turn.test(arena, me, [*terms, Term(MODIFIER, p.modifier)], TEST, me.id, arena.log, saves.meeting(p.dc))
    return rolled, saves.meets(rolled.total, p.dc, arena.log, SECTION)


def _retreat(acting: Acting) -> None:
    arena, me, p = acting
    rolled, passed = _attempt(acting, RETREAT)
    if passed:
        group = [arena.set_status(key, flight="fled", chase_won=0, chase_lost=0).name for key in (me.id, *p.allies)]
        text = T("{names} {n:quitte|quittent} la mêlée", "{names} {n:leaves|leave} the melee")(
            names=group, n=len(group)
        )
        arena.suggest(T("Enchaîner une poursuite", "Go on to a pursuit"), "pursuit", me.id, {"dc": p.dc})
    else:
        text = T("{who} rate sa retraite et reste dans la mêlée", "{who} fails to retreat and stays engaged")(
            who=me.name
        )
        foes = [
            foe
            for foe in arena
            if me.opposes(foe) and in_fight(foe) and not foe.status.reaction_spent and melee_weapon(foe)
        ]
        for foe in foes[:MAX_OFFERED]:
            params = {"target": me.id, "weapon": melee_weapon(foe), "several": len(foes) > 1}
            arena.suggest(turn.SAYS(who=foe.name, what=OPPORTUNITY), "opportunity", foe.id, params)
    arena.tell(
        T("{text} ({total} contre DD {dc})", "{text} ({total} against DC {dc})")(text=text, total=rolled.total, dc=p.dc)
    )
    if rolled.roll == 1:
        arena.log(MISHAP)
        arena.tell(MISHAP.text)
    turn.pay(acting, Paid())


def _pursuit(acting: Acting) -> None:
    """One tests for all of their side who are running."""
    arena, me, p = acting
    passed = _attempt(acting, PURSUIT)[1]
    won, lost = me.status.chase_won + passed, me.status.chase_lost + (not passed)
    arena.log(CHASE, won=won, lost=lost, needed=DECISIVE)
    flight = "escaped" if won >= DECISIVE else None if lost >= DECISIVE else "fled"
    tally = {"chase_won": won, "chase_lost": lost} if flight == "fled" else {"chase_won": 0, "chase_lost": 0}
    group = [who.id for who in arena if who.side == me.side and who.status.flight == "fled"]
    names = [arena.set_status(key, flight=flight, **tally).name for key in group]
    if flight == "fled":
        arena.tell(CHASE.text(won=won, lost=lost, needed=DECISIVE))
        arena.suggest(
            T("Test de poursuite suivant", "Next pursuit test"), "pursuit", me.id, {"dc": p.dc, "skill": p.skill}
        )
    elif flight:
        arena.tell(
            T("{names} {n:sème|sèment} les poursuivants", "{names} {n:shakes|shake} off the pursuit")(
                names=names, n=len(names)
            )
        )
    else:
        arena.tell(
            T(
                "{names} {n:est rattrapé|sont rattrapés} : le combat reprend",
                "{names} {n:is|are} caught: the fight resumes",
            )(names=names, n=len(names))
        )


def _pinned(acting: Acting) -> Text | None:
    prone = T("à terre", "prone") if "prone" in acting.me.sheet.conditions else None
    return turn.action_spent(acting) or manoeuvres.held_fast(acting.me) or prone


def _follows(acting: Acting, who: Fighter) -> bool:
    """One who is down may be carried."""
    return who.id != acting.me.id and who.side == acting.me.side and present(who) and not manoeuvres.held_fast(who)


_GUIDE = joined(
    [T("DD {dc} : {when}", "DC {dc}: {when}")(dc=dc, when=when) for dc, when in DIFFICULTIES], T(" ; ", "; ")
)
_DC = Integer("dc", T("DD", "DC"), 1, 100, 16, always=True)
_SKILL = T("Test de", "Test of")

ACTIONS = [
    Action(
        "retreat",
        RETREAT,
        _retreat,
        parameters(
            Escape,
            [
                _DC,
                Choice("skill", _SKILL, (_AGILITY, _ATHLETICS), _AGILITY.id, widget="segments"),
                Several(
                    "allies",
                    T("Alliés adjacents qui suivent", "Adjacent allies who follow"),
                    _follows,
                    shown=lambda acting: any(_follows(acting, who) for who in acting.arena),
                ),
                manoeuvres.MODIFIER,
            ],
        ),
        unless=_pinned,
        hint=_GUIDE,
        shown=turn.upright,
    ),
    Action(
        "pursuit",
        PURSUIT,
        _pursuit,
        parameters(
            Escape,
            [
                _DC,
                Choice("skill", _SKILL, (_ATHLETICS, _WILDERNESS), _ATHLETICS.id, widget="segments"),
                manoeuvres.MODIFIER,
            ],
        ),
        "fighter",
        shown=lambda acting: acting.me.status.flight == "fled" and turn.upright(acting),
        primary=True,
        hint=T("{n} tests au plus", "at most {n} tests")(n=CHASE_TESTS),
    ),
]
