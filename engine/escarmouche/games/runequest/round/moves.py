"""The combat actions that are no attack. Several of them give adjacent foes a free attack."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from ....core.choices import Choice
from ....core.fields import Field, Flag, Integer
from ....core.groups import Group
from ....core.table import Option
from ....core.text import T, Text
from ....interface.pickers import Among, Several
from ....interface.round import Acting, Action, parameters
from .. import attributes, legality, wounds
from ..model import Spare
from . import exchange, gear, skill_tests, turn
from .attacks import HELD
from .records import OFF_HAND, Arena, Fighter, arsenal, in_fight

EFFORT = -20

GAITS = (
    Option("move", T("Se déplacer", "Move"), T("son Mouvement", "their Movement")),
    Option("run", T("Courir", "Run"), T("le double de son Mouvement", "twice their Movement")),
    Option(
        "retreat",
        T("Rompre en garde", "Fighting retreat"),
        T("la moitié, sans contre-attaque (à vérifier)", "half, with no free attack (unverified)"),
    ),
    Option("flee", T("Fuir", "Flee"), T("quitte le combat", "leaves the fight")),
)


class Provoking(NamedTuple):
    adjacent: tuple[str, ...] = ()


class Move(NamedTuple):
    gait: str = "move"
    ground: int = 0
    effort: bool = False
    adjacent: tuple[str, ...] = ()


class Ready(NamedTuple):
    weapon: str | None = None
    sheathe: bool = False
    adjacent: tuple[str, ...] = ()


def _provoking(make: Callable[..., Any], fields: Sequence[Field[Any]] = ()) -> Group[Any]:
    adjacent = Several(
        "adjacent",
        T("Ennemis au contact, qui peuvent contre-attaquer", "Adjacent foes, who may make a free attack"),
        lambda acting, each: acting.me.opposes(each) and in_fight(each),
        shown=lambda acting: getattr(acting.params, "gait", "") != "retreat",
    )
    return parameters(make, [*fields, adjacent])


def _near(acting: Acting) -> tuple[str, ...]:
    return turn.adjacent(acting.arena, acting.me)


def _spoilt(acting: Acting, text: Text, test: str | None) -> bool:
    """Announce an action and let the foes strike. If they do damage, it takes a `test` to carry on."""
    arena, me, params = acting
    arena.tell(text(who=me.name))
    hurt = exchange.provoke(arena, me.id, params.adjacent)
    turn.spend_plainly(arena, me)
    return not in_fight(arena[me.id]) or bool(hurt and test and not skill_tests.passes(arena, me.id, test))


def _move(acting: Acting) -> None:
    arena, me, (gait, ground, effort, _) = acting
    metres = attributes.movement(gear.seen(arena, me.id), arena.scene.options)
    metres += effort and skill_tests.passes(arena, me.id, "athletics", EFFORT)
    covered = metres * {"move": 1, "retreat": 0.5}.get(gait, 2) * (100 - ground) / 100
    text = (
        T("{who} prend la fuite", "{who} flees")
        if gait == "flee"
        else T("{who} se déplace de {n} m", "{who} moves {n} m")
    )
    if gait == "retreat":
        acting = acting._replace(params=Provoking())
    if not _spoilt(acting, text(n=int(covered) if covered == int(covered) else covered), None):
        turn.disengage(arena, me.id)
        arena.set_status(me.id, fled=gait == "flee")


def _stand(acting: Acting) -> None:
    arena, me, _ = acting
    spoilt = _spoilt(acting, T("{who} se relève", "{who} gets up"), "athletics")
    now, options = arena[me.id].sheet, arena.scene.options
    struck = [place for place, left in enumerate(me.sheet.hit_points) if left != now.hit_points[place]]
    if spoilt or any(wounds.floors(wounds.level_of(now, place, options), place) for place in struck):
        arena.tell(T("{who} reste à terre", "{who} stays down")(who=me.name))
    else:
        gear.set_conditions(arena, me.id, (), ("prone", "stumbled"))


def _cast(acting: Acting) -> None:
    if _spoilt(acting, T("{who} lance un sort", "{who} casts a spell"), "persistence"):
        acting.arena.tell(T("le sort échoue", "the spell fails"))


def _load(acting: Acting) -> None:
    arena, me, _ = acting
    if _spoilt(acting, T("{who} recharge", "{who} reloads"), "dodge"):
        gear.drop(arena, me.id)
    elif arena[me.id].status.loading:
        arena.set_status(me.id, loading=me.status.loading - 1)


def within_reach(arena: Arena, me: Fighter) -> dict[str, Spare]:
    """The weapons that a fighter could take in hand, those that are carried first."""
    who, options, status = gear.view(arena, me).who, arena.scene.options, me.status
    spares = {
        key: spare for key, spare in arsenal(me.sheet).items() if key != status.held and spare.weapon.type != "unarmed"
    }
    if me.sheet.off_hand and OFF_HAND in status.dropped and not {"one_arm", "both_arms"}.intersection(who.conditions):
        spares[OFF_HAND] = Spare(me.sheet.off_hand, None, me.sheet.off_hand_damage)
    found = [
        (key, spare)
        for key, spare in spares.items()
        if gear.usable(spare, options)
        and not legality.unwieldable(who, options.row(spare.weapon))
        and not gear.stuck_in(arena, me, key)
    ]
    return dict(sorted(found, key=lambda pair: pair[0] in status.dropped))


def _offered(acting: Acting) -> list[Option]:
    fallen = T("à terre : une action de plus", "on the ground: one more action")
    spares = within_reach(acting.arena, acting.me).items()
    return [
        Option(key, spare.weapon.label, fallen if key in acting.me.status.dropped else None) for key, spare in spares
    ]


def _armed(acting: Acting) -> bool:
    return acting.params.weapon != OFF_HAND and not gear.seen(acting.arena, acting.me.id).weapon.bodily


def _ready(acting: Acting) -> None:
    arena, me, (key, sheathe, _) = acting
    weapon, armed = within_reach(arena, me)[key].weapon, _armed(acting)
    if armed and not sheathe:
        gear.drop(arena, me.id)
    turn.owe(arena, me.id, (armed and sheathe) + (key in me.status.dropped))
    spoilt = _spoilt(acting, T("{who} prépare {weapon}", "{who} readies {weapon}")(weapon=weapon), "dodge")
    arena.set_status(me.id, dropped=tuple(other for other in arena[me.id].status.dropped if other != key))
    if key != OFF_HAND:
        arena.set_status(me.id, held=key, loading=arena.scene.options.row(weapon).load)
    if spoilt:
        gear.drop(arena, me.id, key == OFF_HAND)


def _simply(text: Text, everything: bool = False) -> Callable[[Acting], None]:
    def run(acting: Acting) -> None:
        acting.arena.tell(text(who=acting.me.name))
        turn.spend_plainly(acting.arena, acting.me, acting.me.status.actions if everything else 1)

    return run


def held(acting: Acting) -> Text | None:
    return HELD if acting.me.status.grappling else None


def _cannot_stand(acting: Acting) -> Text | None:
    legless = "both_legs" in gear.seen(acting.arena, acting.me.id).conditions
    return T("ses deux jambes sont hors d’usage", "both legs are useless") if legless else held(acting)


_PROVOKING = _provoking(Provoking)

ACTIONS = [
    Action(
        "load",
        T("Recharger", "Reload"),
        _load,
        _PROVOKING,
        shown=lambda acting: bool(acting.me.status.loading),
        unless=held,
        primary=True,
        draft=lambda acting: Provoking(_near(acting)),
    ),
    Action(
        "stand",
        T("Se relever", "Get up"),
        _stand,
        _PROVOKING,
        shown=lambda acting: gear.view(acting.arena, acting.me).posture.down,
        unless=_cannot_stand,
        primary=True,
        draft=lambda acting: Provoking(_near(acting)),
    ),
    Action(
        "ready",
        T("Préparer une arme", "Ready a weapon"),
        _ready,
        _provoking(
            Ready,
            [
                Among("weapon", T("Arme", "Weapon"), _offered),
                Flag(
                    "sheathe",
                    T(
                        "Rengainer l’autre au lieu de la lâcher (une action de plus)",
                        "Sheathe the other instead of dropping it (one more action)",
                    ),
                    shown=_armed,
                ),
            ],
        ),
        shown=lambda acting: bool(within_reach(acting.arena, acting.me)),
        unless=held,
        primary=lambda acting: gear.seen(acting.arena, acting.me.id).weapon.type == "unarmed",
        draft=lambda acting: Ready(adjacent=_near(acting)),
    ),
    Action(
        "move",
        T("Se déplacer ou fuir", "Move or flee"),
        _move,
        _provoking(
            Move,
            [
                Choice("gait", T("Allure", "Gait"), GAITS, "move"),
                Integer(
                    "ground",
                    T("Mauvais terrain (% en moins)", "Bad ground (% less)"),
                    0,
                    75,
                    among=(0, 25, 50, 75),
                    place="rare",
                ),
                Flag(
                    "effort",
                    T("Forcer l’allure (Athlétisme à −20 %, +1 m)", "Push on (Athletics at −20%, +1 m)"),
                    place="rare",
                ),
            ],
        ),
        unless=held,
        draft=lambda acting: Move(adjacent=_near(acting)),
    ),
    Action(
        "cast",
        T("Lancer un sort", "Cast a spell"),
        _cast,
        _PROVOKING,
        unless=held,
        draft=lambda acting: Provoking(_near(acting)),
    ),
    Action(
        "pass",
        T("Passer", "Pass"),
        _simply(T("{who} emploie une action", "{who} spends an action")),
        primary=True,
        hint=T("une action, ou l’emploi d’une compétence", "one action, or the use of a skill"),
    ),
    Action(
        "end_turn",
        T("Finir son round", "End their round"),
        _simply(T("{who} n’agit plus ce round", "{who} does no more this round"), True),
        hint=T("garde ses Réactions", "keeps their reactions"),
    ),
]
