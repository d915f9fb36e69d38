"""« Mouvements et actions de combat »: what a fighter may do with its turn, attacks and magic aside."""

from typing import Any, NamedTuple

from ....core.choices import Choice
from ....core.fields import Field
from ....core.table import Option
from ....core.text import T, Text
from ....interface.actions import Aimed
from ....interface.pickers import Among, Someone
from ....interface.round import Acting, Action, parameters
from .. import legality
from ..kinds import ELEMENTS, KAS
from ..manoeuvres import MANOEUVRES, MELEE_GUARDS, Guard
from ..situations import AIM_PER_ROUND, AIM_ROUNDS
from . import gear, harm, skill_tests, turn
from .attacks import EXPOSED, no_target
from .defence import approaches, fitting_approach
from .fields import MODIFIER, NOBODY, WEAPON, can_be_struck, element_caption, simplified, vecu_field
from .records import CONJURED, Fighter
from .sheet import APPROACH, NO_APPROACH
from .strike import TARGET_LABEL, no_aimed_shot

_ANY_ELEMENT = Guard("test", T("Test"), T(""), tuple(ELEMENTS))
_HELD = T("immobilisé", "held")


class Move(NamedTuple):
    pace: str


class Equip(NamedTuple):
    weapon: str | None


class Trial(NamedTuple):
    vecu: str | None = None
    approach: str | None = None
    modifier: int = 0
    opponent: str | None = None


def _trial_fields(manoeuvre: Guard) -> list[Field[Any]]:
    return [
        vecu_field("main"),
        Choice(
            "approach",
            APPROACH,
            KAS.values(),
            forbids=lambda acting, row: legality.approach(acting.me.sheet.combatant(), manoeuvre, row.id),
            none=NO_APPROACH,
            caption=element_caption,
            widget="segments",
            shown=lambda acting: acting.me.sheet.kind in ("nephilim", "initiate"),
        ),
        MODIFIER,
    ]


def best_trial(me: Fighter, guard: str) -> Trial:
    return Trial(approach=next(iter(approaches(me.sheet.combatant(), MELEE_GUARDS[guard])), None))


def _say(acting: Acting, text: Text, **values: Any) -> None:
    acting.arena.tell(text(who=acting.me.name, **values))


def _aim(acting: Acting) -> None:
    arena, me, (target,) = acting
    rounds = min(AIM_ROUNDS, me.status.aim + 1) if me.status.aim_at == target else 1
    text = T("{who} vise {target} ({bonus:+})", "{who} aims at {target} ({bonus:+})")
    _say(acting, text, target=arena[target].name, bonus=AIM_PER_ROUND * rounds)
    arena.log(EXPOSED, who=me.name)
    turn.spend(arena, me.id, aim=rounds, aim_at=target, exposed=True)


def cannot_aim(acting: Acting) -> Text | None:
    empty = T("l’arme est vide", "the weapon is empty") if gear.ammunition(acting.me) == 0 else None
    return turn.hampered(acting) or turn.has_defended(acting.me) or empty or no_target(acting) or no_aimed_shot(acting)


def _in_sight(acting: Acting, other: Fighter) -> bool:
    """The priority of an aim is for its own target."""
    return can_be_struck(acting, other) and (other.id == acting.me.status.aim_at or not turn.too_early(acting))


def can_aim(acting: Acting) -> bool:
    return not (simplified(acting) or gear.carried(acting.me).weapon.handheld)


_PACES = {
    "double": Option("double", T("Doublé", "Double"), T("sans action, avec ses défenses", "no action, defences kept")),
    "sprint": Option("sprint", T("Sprint"), T("ni action ni défense", "no action, no defence")),
}


def _reach(acting: Acting, pace: str) -> Text:
    if simplified(acting):
        return T("environ 30 m", "about 30 m")
    return gear.metres(turn.movement(acting.me, 3 if pace == "sprint" else 2))


def _move(acting: Acting) -> None:
    arena, me, (pace,) = acting
    sprints = pace == "sprint" and not simplified(acting)
    text = (
        T("{who} sprinte : {reach}", "{who} sprints: {reach}")
        if sprints
        else T("{who} se déplace : {reach}", "{who} moves: {reach}")
    )
    _say(acting, text, reach=_reach(acting, pace))
    if sprints:
        arena.log(EXPOSED, who=me.name)
    turn.spend(arena, me.id, exposed=sprints or me.status.exposed)


def _stuck(acting: Acting) -> Text | None:
    return _HELD if acting.me.status.held_by else turn.restrained(acting)


def _other_weapons(acting: Acting) -> list[Option]:
    """The weapon that it dropped comes first."""
    me = acting.me
    rows = [row for row in gear.weapon_options(me) if me.status.disarmed or row.id != me.status.weapon]
    return sorted(rows, key=lambda row: row.id != me.status.weapon)


def _equip(acting: Acting) -> None:
    arena, me, (key,) = acting
    _say(
        acting,
        T("{who} change d’arme : {weapon}", "{who} changes weapon: {weapon}"),
        weapon=gear.carried(me, key).weapon,
    )
    turn.spend(arena, me.id, weapon=key, disarmed=False, drawing=True)


def _reload(acting: Acting) -> None:
    arena, me, _ = acting
    gear.load(arena, me.id, gear.in_hand(me), None)
    _say(acting, T("{who} recharge", "{who} reloads"))
    turn.spend(arena, me.id)


def can_reload(acting: Acting) -> bool:
    """A conjured weapon has only the projectiles that it came with."""
    return gear.ammunition(acting.me) is not None and gear.in_hand(acting.me) != CONJURED


def _cannot_reload(acting: Acting) -> Text | None:
    full = gear.ammunition(acting.me) == gear.carried(acting.me).weapon.magazine
    return turn.restrained(acting) or (T("l’arme est pleine", "the weapon is full") if full else None)


def _terms(acting: Acting) -> Any:
    return skill_tests.vecu_terms(acting.me, *acting.params[:3])


def _test(acting: Acting) -> None:
    arena, me, p = acting
    reading = skill_tests.roll(arena, me, skill_tests.TEST, _terms(acting))
    _say(
        acting,
        T("{who} teste {vecu} : {outcome}", "{who} tests {vecu}: {outcome}"),
        vecu=p.vecu or T("son Vécu", "a Vécu"),
        outcome=skill_tests.outcome(reading),
    )
    turn.spend(arena, me.id)


def _leave(acting: Acting, condition: str, text: Text) -> None:
    arena, me, p = acting
    tested = condition == "fled" or arena.scene.options.concede_needs_flight
    gone = not (tested and p.opponent) or skill_tests.escapes(arena, me, _terms(acting), arena[p.opponent])
    _say(acting, text if gone else T("{who} ne parvient pas à fuir", "{who} fails to flee"))
    turn.spend(arena, me.id)
    if gone and gear.in_fight(me):
        harm.withdraw(arena, me.id, condition)


def _flight(acting: Acting) -> Trial:
    me = acting.me
    enemies = [other for other in acting.arena if other.side != me.side and gear.in_fight(other)]
    # Whoever last went for it is the one most likely to be engaged with it.
    engaged = max(
        enemies, key=lambda other: getattr(other.remembered.get("attack"), "target", 0) == me.id, default=None
    )
    return best_trial(me, "fuir")._replace(opponent=engaged and engaged.id)


def _break_free(acting: Acting) -> None:
    arena, me, _ = acting
    holder = arena[me.status.held_by]
    liked = holder.remembered.get("attack", holder.sheet).attack.approach
    grip = fitting_approach(holder.sheet.combatant(), MANOEUVRES["immobiliser"], liked)
    free = skill_tests.escapes(arena, me, _terms(acting), holder, grip)
    _say(
        acting,
        T("{who} se libère", "{who} breaks free")
        if free
        else T("{who} ne parvient pas à se libérer", "{who} fails to break free"),
    )
    turn.spend(arena, me.id, held_by=None if free else me.status.held_by)


def _pass(acting: Acting) -> None:
    _say(acting, T("{who} passe", "{who} passes"))
    turn.spend(acting.arena, acting.me.id)


def _needs_flight(acting: Acting) -> bool:
    return bool(acting.arena.scene.options.concede_needs_flight)


_FLIGHT = parameters(
    Trial,
    [
        Someone("opponent", T("Adversaire engagé", "Engaged opponent"), can_be_struck, none=NOBODY),
        *_trial_fields(MELEE_GUARDS["fuir"]),
    ],
)
_CONCEDES = T("{who} concède la victoire", "{who} concedes")


def _concede(acting: Acting) -> None:
    _leave(acting._replace(params=Trial()), "conceded", _CONCEDES)


ACTIONS = (
    Action(
        "aim",
        T("Viser", "Aim"),
        _aim,
        parameters(Aimed, [Someone("target", TARGET_LABEL, _in_sight)]),
        shown=can_aim,
        unless=cannot_aim,
        primary=True,
        hint=T("+2 par round, sans défense", "+2 a round, no defence"),
        draft=lambda acting: Aimed(
            acting.me.status.aim_at or getattr(acting.me.remembered.get("attack"), "target", None)
        ),
    ),
    Action(
        "reload",
        T("Recharger", "Reload"),
        _reload,
        shown=can_reload,
        unless=_cannot_reload,
        primary=lambda acting: gear.ammunition(acting.me) == 0,
    ),
    Action(
        "break_free",
        T("Se libérer", "Break free"),
        _break_free,
        parameters(Trial, _trial_fields(MELEE_GUARDS["se_liberer"])),
        shown=lambda acting: bool(gear.holder(acting.arena, acting.me)),
        primary=True,
        draft=lambda acting: best_trial(acting.me, "se_liberer"),
    ),
    Action(
        "equip",
        T("Changer d’arme", "Change weapon"),
        _equip,
        parameters(Equip, [Among("weapon", WEAPON, _other_weapons)]),
        shown=lambda acting: bool(_other_weapons(acting)),
        unless=turn.restrained,
        primary=lambda acting: bool(acting.me.status.disarmed),
    ),
    Action(
        "move",
        T("Courir", "Run"),
        _move,
        parameters(
            Move,
            [
                Choice(
                    "pace",
                    T("Déplacement", "Move"),
                    _PACES.values(),
                    "double",
                    forbids=lambda acting, row: turn.has_defended(acting.me) if row.id == "sprint" else None,
                    caption=lambda acting, row: T("{pace} ({reach})")(pace=row.label, reach=_reach(acting, row.id)),
                    widget="segments",
                    unless=lambda acting: legality.FULL_RULES if simplified(acting) else None,
                )
            ],
        ),
        unless=_stuck,
        hint=lambda acting: _reach(acting, "double"),
    ),
    Action(
        "test",
        T("Tester un Vécu", "Test a Vécu"),
        _test,
        parameters(Trial, _trial_fields(_ANY_ELEMENT)),
        unless=turn.restrained,
        remembers=True,
    ),
    Action(
        "flee",
        T("Fuir", "Flee"),
        lambda acting: _leave(acting, "fled", T("{who} s’enfuit", "{who} flees")),
        _FLIGHT,
        unless=_stuck,
        draft=_flight,
    ),
    Action(
        "concede",
        T("Concéder la victoire", "Concede"),
        _concede,
        shown=lambda acting: not _needs_flight(acting),
        unless=turn.too_early,
    ),
    Action(
        "flee_and_concede",
        T("Concéder la victoire", "Concede"),
        lambda acting: _leave(acting, "conceded", _CONCEDES),
        _FLIGHT,
        shown=_needs_flight,
        unless=_stuck,
        hint=T("il faut réussir à fuir", "takes a successful flight"),
        draft=_flight,
    ),
    Action("pass", T("Passer", "Pass"), _pass, primary=True),
)
