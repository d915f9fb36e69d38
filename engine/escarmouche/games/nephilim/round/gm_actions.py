"""What befalls a fighter outside a blow: execution, care, rest, and the game master's own doings."""

from typing import Any, NamedTuple

from ....core.choices import Choice
from ....core.errors import InputError
from ....core.fields import Field, Integer
from ....core.groups import below
from ....core.steps import Term
from ....core.text import T
from ....interface import clock, turns
from ....interface.actions import Aimed
from ....interface.pickers import Someone
from ....interface.round import Acting, Action, parameters
from ..degrees import SKILL
from ..fields import MAX_DEGREE
from ..spells import DAMAGE_FIELDS
from . import elapsed_time, gear, harm, skill_tests, turn
from .fields import can_be_struck
from .records import SECONDS, Damage, Fighter
from .sheet import poison_group
from .strike import TARGET_LABEL


class Care(NamedTuple):
    healer: str | None
    degree: int


class Rest(NamedTuple):
    amount: int
    unit: str


def _at_mercy(acting: Acting, other: Fighter) -> bool:
    return other.id != acting.me.id and other.status.condition == "out" and not other.status.agony


def _execute(acting: Acting) -> None:
    arena, me, (key,) = acting
    victim = arena[key]
    agony = victim.sheet.ka.terre
    arena.tell(T("{who} achève {victim}", "{who} finishes off {victim}")(who=me.name, victim=victim.name))
    if agony:
        arena.set_status(key, agony=agony)
        arena.tell(T("Agonie : {rounds}", "Agony: {rounds}")(rounds=clock.rounds(agony)))
    else:
        elapsed_time.die(arena, key)
    turn.spend(arena, me.id)


def _care(acting: Acting) -> None:
    arena, me, (healer, degree) = acting
    reading = skill_tests.roll(arena, arena[healer] if healer else me, skill_tests.TEST, [Term(SKILL, degree)])
    arena.tell(
        T("Soins de {who} : {outcome}", "Care for {who}: {outcome}")(who=me.name, outcome=skill_tests.outcome(reading))
    )
    if reading.level == "fumble" and "grave" in me.sheet.health.physical.consequences:
        elapsed_time.die(arena, me.id)
    elif reading.succeeds and me.status.agony:
        label = T("Sauver {who} de l’agonie", "{who}: save from the agony")
        arena.suggest(label(who=me.name), "knock_out", me.id)


def _wound(acting: Acting) -> None:
    arena, me, damage = acting
    hurt = harm.inflict(arena, me.id, damage, T("Dommages", "Damage"))
    arena.tell(T("{who} subit : {hurt}", "{who} takes: {hurt}")(who=me.name, hurt=hurt))


def _knock_out(acting: Acting) -> None:
    arena, me, _ = acting
    arena.set_status(me.id, agony=None, kept_penalty=None)
    harm.withdraw(arena, me.id, "out")
    arena.tell(T("Le MJ met {who} hors de combat", "The GM puts {who} out of the fight")(who=me.name))


def _restore(acting: Acting) -> None:
    arena, me, _ = acting
    arena.set_status(me.id, condition="fighting", agony=None, subdued="")
    arena.tell(T("Le MJ remet {who} sur pied", "The GM puts {who} back in the fight")(who=me.name))


def _consent(acting: Acting) -> None:
    acting.arena.set_status(acting.me.id, consent=True)
    text = T("Le MJ laisse {who} agir malgré la prise", "The GM lets {who} act despite the hold")
    acting.arena.tell(text(who=acting.me.name))


def _let_go(acting: Acting) -> None:
    harm.let_go(acting.arena, acting.me.id)
    acting.arena.tell(T("{who} lâche prise", "{who} lets go")(who=acting.me.name))


def _check_rest(acting: Acting, path: str) -> None:
    if clock.seconds(acting.params.amount, acting.params.unit, SECONDS) < elapsed_time.REST:
        text = T(
            "Un repos dure au moins cinq minutes : allongez-le.", "A rest lasts five minutes at least: lengthen it."
        )
        raise InputError(below(path, "amount"), "out_of_range", text)


def rest_action(rules: Any) -> Action:
    def rest(acting: Acting) -> None:
        arena, seconds = acting.arena, clock.seconds(acting.params.amount, acting.params.unit, SECONDS)
        arena.tell(T("Repos : {span}", "Rest: {span}")(span=clock.duration(seconds)))
        for me in arena:
            if me.status.held_by:
                arena.set_status(me.id, held_by=None)
        arena.set_state(resting=True)
        turns.pass_time(rules, arena, seconds)
        arena.set_state(resting=False)

    fields: list[Field[Any]] = [
        Integer("amount", T("Durée", "Duration"), 1, 1000, 5),
        Choice("unit", T("Unité", "Unit"), clock.UNITS[1:], "minutes"),
    ]
    hint = T("efface les cases, fait avancer la guérison", "clears the boxes, lets consequences heal")
    return Action("rest", T("Repos", "Rest"), rest, parameters(Rest, fields, _check_rest), "fight", hint=hint)


def _alive(acting: Acting) -> bool:
    return bool(acting.me.status.condition != "dead")


ACTIONS = (
    Action(
        "execute",
        T("Achever", "Finish off"),
        _execute,
        parameters(Aimed, [Someone("target", TARGET_LABEL, _at_mercy)]),
        shown=lambda acting: any(_at_mercy(acting, other) for other in acting.arena.fighters.values()),
        unless=turn.restrained,
        hint=T("agonie de Ka-Terre rounds, puis la mort", "Ka-Terre rounds of agony, then death"),
    ),
    Action(
        "consent",
        T("Laisser agir malgré la prise", "Let it act despite the hold"),
        _consent,
        by="fighter",
        shown=lambda acting: turn.is_pinned(acting.me),
        primary=True,
    ),
    Action(
        "let_go",
        T("Lâcher prise", "Let go"),
        _let_go,
        by="fighter",
        shown=lambda acting: any(other.status.held_by == acting.me.id for other in acting.arena.fighters.values()),
    ),
    Action(
        "wound",
        T("Infliger des dommages", "Deal damage"),
        _wound,
        parameters(Damage, DAMAGE_FIELDS),
        "fighter",
        shown=_alive,
        draft=lambda acting: Damage(1),
    ),
    Action(
        "poison",
        T("Empoisonner", "Poison"),
        lambda acting: harm.envenom(acting.arena, acting.me.id, acting.params),
        poison_group("params", weakest=1),
        "fighter",
        shown=_alive,
    ),
    Action(
        "care",
        T("Test de soin", "Care test"),
        _care,
        parameters(
            Care,
            [
                Someone("healer", T("Soignant", "Healer"), can_be_struck, none=T("Quelqu’un d’autre", "Someone else")),
                Integer("degree", T("Degré du soignant", "The healer’s degree"), 0, MAX_DEGREE, 5),
            ],
        ),
        "fighter",
        shown=lambda acting: (
            _alive(acting) and bool(acting.me.sheet.health.physical.consequences or acting.me.status.agony)
        ),
        hint=T("une maladresse tue s’il y a une conséquence grave", "a fumble kills if there is a severe consequence"),
    ),
    Action(
        "knock_out",
        T("Mettre hors de combat", "Put out of the fight"),
        _knock_out,
        by="fighter",
        shown=lambda acting: gear.in_fight(acting.me) or bool(acting.me.status.agony),
    ),
    Action(
        "restore",
        T("Remettre sur pied", "Put back in the fight"),
        _restore,
        by="fighter",
        shown=lambda acting: not gear.in_fight(acting.me) or bool(acting.me.status.subdued),
    ),
)
