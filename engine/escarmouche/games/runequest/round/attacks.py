"""The actions that attack: the calculator's fields, within what the round allows."""

from collections.abc import Callable
from copy import copy
from typing import Any, NamedTuple

from ....core.choices import Choice
from ....core.fields import Field, Flag
from ....core.groups import Group
from ....core.text import T, Text
from ....interface.actions import Aimed, lacking
from ....interface.pickers import Among, Someone
from ....interface.round import Acting, Action, Order, parameters
from .. import legality
from ..manoeuvres import MANOEUVRES, MAX_AIM
from ..model import HOLDS, Scenario
from ..schema import ATTACK, DEFENCE, SITUATION
from . import exchange, gear, staging, turn
from .records import Arena, Fighter, in_fight, present
from .staging import Strike

Targeting = Callable[[Arena, Fighter], Fighter | None]

TARGET = T("Cible", "Target")
HELD = T("pris dans une empoignade", "caught in a grapple")


class Staged(NamedTuple):
    """The context of an attack's fields: an `Acting`, with the scenario that it amounts to before any reaction."""

    arena: Arena
    me: Fighter
    params: Strike
    target: Fighter
    stage: staging.Stage

    @property
    def s(self) -> Scenario:
        return self.stage.s


def _stage(acting: Acting, strike: Strike) -> Staged:
    arena, me, _ = acting
    target = arena.fighters.get(strike.target or "", me)
    postures = gear.view(arena, me).posture, gear.view(arena, target).posture
    return Staged(arena, me, strike, target, staging.stage(arena, me, target, *postures, strike))


def scenario(acting: Acting) -> Scenario:
    _, me, strike, target, stage = _stage(acting, acting.params)
    s = stage.met(me, target, strike.reaction).s
    return s._replace(attacker=gear.embodied(s.attacker, me.sheet), defender=gear.embodied(s.defender, target.sheet))


def _borrowed(field: Field[Any], **changes: Any) -> Field[Any]:
    """A field of the calculator, whose rules are handed the scenario."""
    own = copy(field)
    for name in ("unless", "shown", "forbids"):
        if rule := getattr(field, name, None):
            setattr(own, name, lambda staged, *row, rule=rule: rule(staged.s, *row))
    vars(own).update(changes)
    return own


def _targetable(acting: Any, fighter: Fighter) -> bool:
    partner = acting.me.status.grappling
    return (
        fighter.id == partner if partner in acting.arena.fighters else fighter.id != acting.me.id and present(fighter)
    )


def _manoeuvre(staged: Staged, row: Any) -> Text | None:
    status = staged.me.status
    if (row.id in HOLDS) != bool(status.grappling):
        return HELD if status.grappling else T("il faut d’abord empoigner", "needs a grapple first")
    if row.id == "flurry" and status.actions < 2:
        return T("il ne reste qu’une action", "only one action is left")
    if row.id == "off_hand" and status.off_hand_used:
        return T("la seconde arme a déjà servi ce round", "the second weapon has been used this round")
    if row.id == "standard" and status.loading and staged.s.attacker.weapon.ranged:
        return _UNLOADED
    return legality.manoeuvre(staged.s, row)


_UNLOADED = T("l’arme n’est pas chargée", "the weapon is not loaded")


class _Manoeuvre(Choice):
    """Even the plain attack may be closed, and a form then falls back on the first that is open."""

    @property
    def checks_default(self) -> bool:
        return True

    def check(self, value: str | None, context: Any, path: str) -> None:
        self._permit(self.rows[value or ""], context, path, next(iter(self.allowed(context)), None))


def _reactions(staged: Staged) -> Any:
    return exchange.guard_options(staged.s, staged.target, staged.stage.guards(staged.me, staged.target))


STRIKE = Group(
    "params",
    T("Paramètres", "Parameters"),
    Strike,
    [
        Someone("target", TARGET, _targetable),
        _Manoeuvre(
            "manoeuvre",
            ATTACK.label,
            [row for row in MANOEUVRES.values() if row.id != "set"],
            "standard",
            forbids=_manoeuvre,
        ),
        *(_borrowed(ATTACK.fields[key]) for key in ("precise", "location", "at_off_hand", "distance")),
        _borrowed(ATTACK.fields["pull_out"], place="rare"),
        Flag(
            "ask_pull_out",
            T("Demander avant de la retirer", "Ask before pulling it out"),
            place="rare",
            shown=lambda staged: staged.params.pull_out,
        ),
        _borrowed(ATTACK.fields["modifier"], place="rare"),
        Among(
            "reaction",
            DEFENCE.fields["manoeuvre"].label,
            _reactions,
            none=T("Au choix de la cible", "The target’s choice"),
            place="rare",
        ),
        _borrowed(SITUATION, place="situation"),
        *(_borrowed(DEFENCE.fields[key]) for key in ("cover", "crowd")),
        Flag("wall", T("Un mur derrière la cible (recul)", "A wall behind the target (knockback)"), place="situation"),
    ],
    scope=_stage,
    verify=lambda staged, path: legality.verify_attack(staged.s, path),
)


def _attack(acting: Acting) -> None:
    arena, me, strike = acting
    manoeuvre = strike.manoeuvre
    if manoeuvre == "charge":
        if gear.view(arena, arena[strike.target]).posture.weapon.can_be_set:
            exchange.free_attack(arena, strike.target, me.id, exchange.SET, manoeuvre="set")
    elif manoeuvre == "standard" and arena.scene.options.shooting_provokes and gear.view(arena, me).posture.ranged:
        exchange.provoke(arena, me.id, turn.adjacent(arena, me))
    if arena.fighters[me.id] is me or _still_possible(acting):
        spent = strike.reaction and not _reaction_stands(acting)
        exchange.strike(arena, me.id, strike._replace(reaction=None) if spent else strike)
    else:
        arena.tell(T("l’attaque de {who} n’aboutit pas", "{who}’s attack comes to nothing")(who=me.name))
    if manoeuvre == "off_hand":
        arena.set_status(me.id, off_hand_used=True)
        turn.stop_aiming(arena, me.id)
    else:
        turn.spend(arena, me, me.status.actions if manoeuvre == "flurry" else 1)


def _still_possible(acting: Acting) -> bool:
    """A blow that came first may have felled the attacker, or taken their weapon."""
    arena, before, strike = acting
    me = arena[before.id]
    was, now = gear.view(arena, before).who, gear.view(arena, me).who
    fell = any(key in now.conditions and key not in was.conditions for key in ("prone", "stumbled"))
    return in_fight(me) and present(arena[strike.target]) and now.weapon == was.weapon and not fell


def _reaction_stands(acting: Acting) -> bool:
    """A reaction that was set beforehand may have been spent on a free attack since."""
    _, me, strike, target, stage = _stage(acting._replace(me=acting.arena[acting.me.id]), acting.params)
    return strike.reaction in stage.guards(me, target)


def usual(arena: Arena, me: Fighter, posture: gear.Posture, target: str | None) -> Order:
    """A legal attack: the sheet's favourite when it is open. Only those who are not yet in melee charge."""
    status, favourite = me.status, me.sheet.manoeuvre
    if status.grappling:
        hold = "break_free" if "both_arms" in posture.who.conditions else "inflict_pain"
        return Order("attack", Strike(status.grappling, hold))
    order = exchange.plain(posture, target)
    if favourite == "standard" or (favourite == "charge" and status.engaged):
        return order
    closed = _manoeuvre(_stage(Acting(arena, me), order.params), MANOEUVRES[favourite])
    return order if closed else exchange.plain(posture, target, favourite)


_nobody = lacking(_targetable)


def _cannot_attack(acting: Acting) -> Text | None:
    status = acting.me.status
    unloaded = status.loading and not status.grappling and gear.view(acting.arena, acting.me).posture.ranged
    return _UNLOADED if unloaded else _nobody(acting)


def _aim(acting: Acting) -> None:
    arena, me, (target,) = acting
    count = min(MAX_AIM, me.status.aim + 1) if me.status.aim_at == target else 1
    arena.set_status(me.id, aim=count, aim_at=target)
    arena.tell(
        T("{who} vise {target} (+{n}0 %)", "{who} aims at {target} (+{n}0%)")(
            who=me.name, target=arena[target].name, n=count
        )
    )
    turn.spend_plainly(arena, me, keep_aim=True)


def _free_attack(acting: Acting) -> None:
    arena, me, (target,) = acting
    turn.react(arena, me.id)
    exchange.strike(arena, me.id, exchange.plain(gear.view(arena, me).posture, target).params, exchange.COUNTER)


def _open_to_a_free_attack(acting: Acting, fighter: Fighter) -> bool:
    return fighter.id != acting.me.id and not exchange.cannot_strike_back(acting.arena, acting.me, fighter)


def _no_free_attack(acting: Acting) -> Text | None:
    reasons = [
        exchange.cannot_strike_back(acting.arena, acting.me, each) for each in acting.arena if _targetable(acting, each)
    ]
    return None if None in reasons else reasons[0] if reasons else _nobody(acting)


def actions(targeting: Targeting) -> list[Action]:
    def draft(acting: Acting) -> Strike:
        """Nothing of the last attack comes back but its target. A person is asked before their weapon is pulled out."""
        arena, me, _ = acting
        strike: Strike = usual(arena, me, gear.view(arena, me).posture, aimed(acting)).params
        return strike._replace(ask_pull_out=me.played and strike.pull_out)

    def aimed(acting: Acting) -> str | None:
        return target.id if (target := targeting(acting.arena, acting.me)) else None

    return [
        Action(
            "attack",
            T("Attaquer", "Attack"),
            _attack,
            STRIKE,
            unless=_cannot_attack,
            primary=True,
            draft=draft,
            remembers=True,
            scenario=scenario,
        ),
        Action(
            "aim",
            T("Viser", "Aim"),
            _aim,
            parameters(Aimed, [Someone("target", TARGET, _targetable)]),
            shown=lambda acting: gear.seen(acting.arena, acting.me.id).weapon.ranged and not acting.me.status.grappling,
            unless=_cannot_attack,
            primary=True,
            hint=T("+10 % par action, jusqu’à +30 %", "+10% per action, up to +30%"),
            draft=lambda acting: Aimed(aimed(acting)),
        ),
        Action(
            "free_attack",
            exchange.COUNTER,
            _free_attack,
            parameters(Aimed, [Someone("target", TARGET, _open_to_a_free_attack)]),
            "fighter",
            shown=lambda acting: bool(acting.arena.scene.round) and in_fight(acting.me),
            unless=_no_free_attack,
            hint=T("coûte une Réaction", "costs a reaction"),
            draft=lambda acting: Aimed(acting.arena.scene.acting),
        ),
    ]
