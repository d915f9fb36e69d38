"""« Manœuvres », and the rest of a turn: getting ready, standing up, anything else, and ending it."""

from typing import NamedTuple

from ....core.choices import Many
from ....core.fields import Integer, Words
from ....core.table import Option
from ....core.text import T, Text, verbatim
from ....interface.actions import surprise
from ....interface.pickers import Someone
from ....interface.round import Acting, Action, parameters
from ..conditions import CONDITIONS, SITUATIONS
from ..equipment import MAX_BONUS
from ..manoeuvres import PUSH
from ..model import Attack, Scenario
from . import turn
from .attacks import cannot_react, fight_out, may_react, no_target, reachable
from .records import Fighter, in_fight, laden, rewrite
from .turn import DEED, SAYS, Paid

AIM, PREPARE = T("Viser", "Aim"), T("Se préparer", "Get ready")
MODIFIER = Integer("modifier", T("Modificateur", "Modifier"), -MAX_BONUS, MAX_BONUS, place="rare")
_EDGES = Many(
    "situation",
    T("Circonstances", "Circumstances"),
    [Option(key, SITUATIONS[key].label) for key in ("advantage", "disadvantage")],
    widget="toggles",
    place="rare",
)
_WHAT = Words("text", T("Quoi", "What"), longest=200)


class Push(NamedTuple):
    target: str | None
    modifier: int
    situation: tuple[str, ...]
    cost: str | None = None
    keep: bool = False


class Deed(NamedTuple):
    text: str
    cost: str | None = None
    keep: bool = False


def _pushing(acting: Acting) -> Scenario:
    arena, me, p = acting
    attack = Attack(PUSH.id, modifier=p.modifier, named=me.terms("attack"))
    return Scenario(laden(me), laden(arena[p.target]), attack, situation=p.situation, options=arena.scene.options)


def _push(acting: Acting) -> None:
    fight_out(acting, _pushing(acting), [acting.params.target], PUSH.label)
    turn.pay(acting, acting.params, True)


def _take(acting: Acting, what: Text, condition: str) -> None:
    arena, me, _ = acting
    rewrite(arena, me.id, me.sheet.gaining(condition))
    arena.log(DEED._replace(section="Manœuvres"), who=me.name, what=what)
    arena.tell(SAYS(who=me.name, what=T("{what} ({effect})")(what=what, effect=CONDITIONS[condition].hint)))


def _aim(acting: Acting) -> None:
    _take(acting, AIM, "aiming")
    turn.pay(acting, acting.params, True)


def _prepare(acting: Acting) -> None:
    _take(acting, PREPARE, "prepared")
    turn.pay(acting, Paid())


def _stand(acting: Acting) -> None:
    arena, me, _ = acting
    rewrite(arena, me.id, me.sheet.losing("prone"))
    arena.tell(T("{who} se relève", "{who} stands up")(who=me.name))


def held_fast(who: Fighter) -> Text | None:
    return T("entravé", "restrained") if "restrained" in who.sheet.conditions else None


def _tell_deed(acting: Acting, otherwise: Text) -> None:
    acting.arena.tell(SAYS(who=acting.me.name, what=verbatim(acting.params.text) if acting.params.text else otherwise))


def _other(acting: Acting) -> None:
    _tell_deed(acting, T("autre action", "another action"))
    turn.pay(acting, acting.params, True)


def _react(acting: Acting) -> None:
    _tell_deed(acting, T("réaction", "a reaction"))
    acting.arena.set_status(acting.me.id, reaction_spent=True)


def _end(acting: Acting) -> None:
    arena, me, _ = acting
    if not me.sheet.out or not turn.failing(me):
        arena.tell(T("{who} termine son tour", "{who} ends their turn")(who=me.name))
    turn.close(arena, me.id, me.id)


def _physical(acting: Acting) -> bool:
    return turn.upright(acting) and acting.me.sheet.physical


ACTIONS = [
    Action(
        "stand",
        T("Se relever", "Stand up"),
        _stand,
        unless=lambda acting: held_fast(acting.me),
        shown=lambda acting: turn.upright(acting) and "prone" in acting.me.sheet.conditions,
        primary=True,
        hint=T("prend le déplacement, pas l’action", "takes the movement, not the action"),
    ),
    Action("survival", turn.SURVIVAL_ROLL, _end, shown=lambda acting: acting.me.sheet.state == "dying", primary=True),
    Action(
        "pass",
        T("Finir le tour", "End the turn"),
        _end,
        shown=lambda acting: acting.me.sheet.state != "dying",
        primary=True,
    ),
    Action(
        "push",
        PUSH.label,
        _push,
        parameters(
            Push, [Someone("target", T("Cible", "Target"), reachable), MODIFIER, _EDGES, *turn.cost_fields(True)]
        ),
        unless=lambda acting: turn.cannot_act(acting, True) or no_target(acting),
        shown=_physical,
        hint=PUSH.hint,
        scenario=_pushing,
    ),
    Action(
        "aim",
        AIM,
        _aim,
        parameters(Paid, turn.cost_fields(True)),
        unless=lambda acting: (
            T("a déjà visé", "has already aimed")
            if "aiming" in acting.me.sheet.conditions
            else turn.cannot_act(acting, True)
        ),
        shown=_physical,
        hint=CONDITIONS["aiming"].hint,
    ),
    Action(
        "prepare", PREPARE, _prepare, unless=turn.action_spent, shown=turn.upright, hint=CONDITIONS["prepared"].hint
    ),
    Action(
        "other",
        T("Autre action ou manœuvre", "Another action or manoeuvre"),
        _other,
        parameters(Deed, [_WHAT, *turn.cost_fields(True)]),
        unless=lambda acting: turn.cannot_act(acting, True),
        shown=turn.upright,
    ),
    Action(
        "reaction",
        T("Autre réaction", "Another reaction"),
        _react,
        parameters(Deed, [_WHAT]),
        "fighter",
        cannot_react,
        may_react,
    ),
    surprise(
        "fighters",
        in_fight,
        lambda who: who.status.surprised,
        lambda arena, key, on: arena.set_status(key, surprised=on),
    )._replace(
        label=T("Désigner les surpris", "Choose who is surprised"),
        shown=lambda acting: bool(acting.arena.fighters) and acting.arena.scene.round < 2,
        hint=T("défense −2 jusqu’à leur tour", "defence −2 until their turn"),
    ),
]
