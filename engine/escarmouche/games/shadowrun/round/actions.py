"""What a fighter does besides attacking: handling weapons, the other uses of PA, Edge to act first, surprise."""

from typing import NamedTuple

from ....core.fields import Flag
from ....core.steps import Rule
from ....core.table import Option
from ....core.text import T, Text
from ....interface.actions import Aimed, lacking, surprise
from ....interface.pickers import Among, Someone
from ....interface.round import Acting, Action, parameters
from ..legality import lacks_points
from ..pools import PER_PASS
from . import upkeep
from .attacks import targetable, why_reload
from .records import Fighter, Hindrance, Wear, combatant

QUICK = Rule("quick_action", T("Action rapide : 1 PA", "Quick action: 1 AP"), kind="note")
UNTIL_ROUND = Rule("effect_lasts", T("Jusqu’à la fin du round", "Until the end of the round"), "ruling", kind="note")
UNTIL_TURN = Rule(
    "effect_lasts", T("Jusqu’au prochain tour de {who}", "Until {who}’s next turn"), "ruling", kind="note"
)


class Handling(NamedTuple):
    quick: bool = False
    weapon: str | None = None


def _no_point(acting: Acting) -> Text | None:
    return lacks_points(combatant(acting.me.sheet, acting.me.status), 1)


def _wired(acting: Acting) -> bool:
    return bool(acting.me.sheet.passes) and _upright(acting, acting.me)


def _upright(acting: Acting, fighter: Fighter) -> bool:
    return fighter.status.upright


def hurried(acting: Acting) -> Handling:
    return Handling(not _no_point(acting))


def _take_time(acting: Acting, quick: bool, line: Text) -> None:
    if quick:
        upkeep.spend_point(acting.arena, acting.me.id)
        acting.arena.log(QUICK)
    else:
        upkeep.finish(acting.arena, acting.me.id)
    acting.arena.tell(line(who=acting.me.name))


def _reload(acting: Acting) -> None:
    status = acting.me.status
    acting.arena.set_status(acting.me.id, wear=status.wearing(Wear(status.worn().weapon)))
    _take_time(acting, acting.params.quick, T("{who} recharge", "{who} reloads"))


def _others(acting: Acting) -> list[Option]:
    status = acting.me.status
    carried = acting.me.sheet.arsenal.items()
    return [Option(key, each.label) for key, each in carried if key != status.held and not status.worn(key).destroyed]


def _draw(acting: Acting) -> None:
    weapon = acting.me.sheet.arsenal[acting.params.weapon]
    me = acting.arena.set_status(acting.me.id, held=acting.params.weapon)
    if last := me.remembered.get("attack"):
        fresh = last.attack._replace(manoeuvre=None, fire_mode=None)
        acting.arena.put(me._replace(remembered={**me.remembered, "attack": last._replace(attack=fresh)}))
    _take_time(
        acting,
        acting.params.quick,
        T("{who} change d’arme : {weapon}", "{who} changes weapon: {weapon}")(weapon=weapon),
    )


def _unharassed(acting: Acting, other: Fighter) -> bool:
    mine = any(each.what.kind == "harassed" and each.source == acting.me.id for each in other.status.hindrances)
    return targetable(acting, other) and _upright(acting, other) and not mine


def _no_harassment(acting: Acting) -> Text | None:
    if acting.me.status.surprised:
        return T("il est surpris", "they are surprised")
    return _no_point(acting) or lacking(_unharassed)(acting)


def _harass(acting: Acting) -> None:
    arena, me, (key,) = acting
    upkeep.hinder(arena, key, Hindrance("harassed", me.sheet.passes), me.id)
    upkeep.spend_point(arena, me.id)
    arena.log(UNTIL_TURN, who=me.name)
    line = T("{who} harcèle {target} ({dice:+})", "{who} harasses {target} ({dice:+})")
    arena.tell(line(who=me.name, target=arena[key].name, dice=-PER_PASS * me.sheet.passes))


def _effect(key: str, name: Text, hint: Text) -> Action:
    """One that can be bought at any time in the round."""

    def run(acting: Acting) -> None:
        upkeep.spend_point(acting.arena, acting.me.id, **{key: True})
        acting.arena.log(UNTIL_ROUND)
        acting.arena.tell(T("{who} : {name}", "{who}: {name}")(who=acting.me.name, name=name))

    return Action(
        key,
        T("{name} (1 PA)", "{name} (1 AP)")(name=name),
        run,
        by="fighter",
        shown=lambda acting: _wired(acting) and not getattr(acting.me.status.spent, key),
        unless=_no_point,
        hint=lambda acting: hint(dice=PER_PASS * acting.me.sheet.passes),
    )


def _go_first(acting: Acting) -> None:
    upkeep.spend_edge(acting.arena, acting.me.id, "first")
    acting.arena.set_status(acting.me.id, first=True)
    acting.arena.end_turn()
    acting.arena.tell(
        T("{who} dépense un point de Chance pour agir en premier", "{who} spends a point of Edge to act first")(
            who=acting.me.name
        )
    )


def _may_go_first(acting: Acting) -> bool:
    sheet, status = acting.me.sheet, acting.me.status
    waiting = not (status.acted or status.first) and acting.arena.scene.acting != acting.me.id
    return waiting and sheet.edge > sheet.edge_spent and _upright(acting, acting.me)


def _flee(acting: Acting) -> None:
    acting.arena.set_status(acting.me.id, fled=True)
    upkeep.refresh(acting.arena, acting.me.id)
    _take_time(acting, False, T("{who} quitte le combat", "{who} leaves the fight"))


_QUICK = Flag(
    "quick", T("Action rapide (1 PA) : garder son tour", "Quick action (1 AP): keep the turn"), unless=_no_point
)

ACTIONS = (
    Action(
        "reload",
        T("Recharger", "Reload"),
        _reload,
        parameters(Handling, [_QUICK]),
        shown=lambda acting: bool(acting.me.status.worn().fired or acting.me.status.worn().jammed),
        primary=lambda acting: bool(why_reload(acting)),
        hint=lambda acting: T("désenraye l’arme", "clears the jam") if acting.me.status.worn().jammed else None,
        draft=hurried,
    ),
    Action(
        "draw",
        T("Changer d’arme", "Change weapon"),
        _draw,
        parameters(Handling, [Among("weapon", T("Arme", "Weapon"), _others), _QUICK]),
        shown=lambda acting: bool(_others(acting)),
        draft=hurried,
    ),
    Action(
        "harass",
        T("Harcèlement (1 PA)", "Harassment (1 AP)"),
        _harass,
        parameters(Aimed, [Someone("target", T("Cible", "Target"), _unharassed)]),
        shown=_wired,
        unless=_no_harassment,
        hint=T(
            "une cible en vue, à portée d’allonge ou d’une arme à distance",
            "a target in sight, within reach or with a ranged weapon",
        ),
    ),
    Action(
        "quick",
        T("Action rapide (1 PA)", "Quick action (1 AP)"),
        lambda acting: _take_time(acting, True, T("{who} fait une action rapide", "{who} takes a quick action")),
        shown=_wired,
        unless=_no_point,
        hint=T("observer, ouvrir une porte… jamais attaquer", "observe, open a door… never attack"),
    ),
    Action(
        "pass",
        T("Finir son tour", "End the turn"),
        lambda acting: _take_time(acting, False, T("{who} finit son tour", "{who} ends their turn")),
        primary=True,
    ),
    Action("flee", T("Fuir ou se rendre", "Flee or surrender"), _flee),
    _effect("zen", T("Zen"), T("+{dice} aux compétences de combat", "+{dice} to combat skills")),
    _effect("anticipation", T("Anticipation"), T("−{dice} aux tirs qui le visent", "−{dice} to shots aimed at them")),
    Action("first", T("Agir en premier (Chance)", "Act first (Edge)"), _go_first, by="fighter", shown=_may_go_first),
    surprise(
        "targets",
        lambda each: each.status.upright,
        lambda each: each.status.surprised,
        lambda arena, key, on: arena.set_status(key, surprised=on),
        lasting=UNTIL_ROUND,
    )._replace(primary=lambda acting: not acting.arena.scene.round),
)
