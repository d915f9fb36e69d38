"""The parameters of an attack, and the calculator's scenario that they amount to."""

from copy import copy
from typing import Any, NamedTuple

from ....core.choices import Choice
from ....core.errors import FORBIDDEN, InputError
from ....core.fields import Field, Flag
from ....core.groups import Group, ListOf, below
from ....core.table import Option
from ....core.text import T, Text
from ....interface.pickers import Among, Someone
from ....interface.round import Acting, parameters
from .. import legality
from ..health import penalty
from ..manoeuvres import MANOEUVRES, MELEE_GUARDS, Guard, Manoeuvre
from ..model import Attack, Combatant, Defence, Scenario, Target
from ..schema import ATTACK, DEFENCE, MAX_TARGETS, SITUATION, TARGET
from ..situations import SITUATIONS
from ..weapons import FIRE_MODES, FireMode
from . import defence, gear, turn
from .fields import WEAPON, can_be_struck, simplified, vecu_field
from .records import HANDS, Arena, Fighter

TARGET_LABEL = T("Cible", "Target")
_UNSAID = Defence(None)  # type: ignore[arg-type]


class Further(NamedTuple):
    target: str | None = None
    shots: int = 1
    distance: float | None = None


class Strike(NamedTuple):
    target: str | None = None
    weapon: str | None = None
    vecu: str | None = None
    attack: Attack = Attack()
    situation: tuple[str, ...] = ()
    unseen: bool = False
    move: str = "normal"
    targets: tuple[Further, ...] = ()
    defence: Defence = _UNSAID
    """What the game master decides for the first target. With no manoeuvre, it chooses."""


class _Staged(Scenario):
    """The context of the calculator's fields, with the fight behind it."""

    acting: Acting


def scenario(acting: Acting) -> Scenario:
    """A target that is not there stands as a blank combatant, so that a half-filled form can be drawn."""
    arena, me, p = acting
    weapon, attack, status = gear.carried(me, p.weapon), p.attack, me.status
    attacker = gear.combatant(me, p.weapon, p.vecu)
    s = Scenario(attacker, attack=attack, situation=p.situation, options=arena.scene.options.rules)
    full_rules = not s.options.simplified
    attack = attack._replace(
        aim_rounds=status.aim if status.aim_at == p.target and s.manoeuvre.ranged and full_rules else 0,
        ammunition=weapon.ammunition if full_rules else "standard",
        carried=gear.burdens(me, "attack") + gear.kept_ka(me, attack.approach),
        spared=penalty(attacker.health.physical.consequences) - gear.wound_penalty(me),
        felled=not gear.in_fight(me),
    )
    first = _meeting(arena, s, p.target, p.unseen, None if p.defence == _UNSAID else p.defence)
    further = [Target(*_meeting(arena, s, each.target, p.unseen), each.shots, each.distance) for each in p.targets]
    return Scenario(attacker, first[0], attack, first[1], p.situation, s.options, tuple(further))


def _meeting(
    arena: Arena, s: Scenario, target_id: str | None, unseen: bool, given: Defence | None = None
) -> tuple[Combatant, Defence]:
    target = arena.fighters.get(target_id or "")
    if target is None:
        return Combatant(), Defence()
    who = gear.defender(target)
    return who, defence.usual(target, s._replace(defender=who), unseen, given)


def shots_left(me: Fighter, weapon_id: str | None, mode: FireMode) -> int:
    """How many shots of this fire mode the magazine and the rules allow."""
    left, most = gear.ammunition(me, weapon_id), len(mode.penalties)
    return most if left is None else min(most, left // mode.rounds)


def runs_short(me: Fighter) -> bool:
    """Its weapon holds less than its usual series takes, and could hold more."""
    left, weapon, habit = gear.ammunition(me), gear.carried(me).weapon, me.sheet.attack
    needed = FIRE_MODES[habit.fire_mode].rounds * habit.shots if habit.fire_mode in weapon.fire_modes else 1
    return left is not None and left < min(needed, weapon.magazine)


def barred_manoeuvre(me: Fighter, s: Scenario, row: Manoeuvre) -> Text | None:
    return legality.attack_manoeuvre(s, row) or (turn.has_defended(me) if row.forfeits_defence else None)


def usual(arena: Arena, me: Fighter, target: Fighter | None, situation: tuple[str, ...] = ()) -> Strike:
    """The sheet's usual attack, made legal for the weapon in hand and for this moment, in what applies of `situation`."""
    habit = me.sheet.attack
    weapon_id = HANDS if gear.ammunition(me) == 0 else None
    s = Scenario(gear.combatant(me, weapon_id), options=arena.scene.options.rules)
    key = habit.manoeuvre if habit.manoeuvre and not barred_manoeuvre(me, s, MANOEUVRES[habit.manoeuvre]) else None
    manoeuvre, mode = MANOEUVRES[key] if key else s.manoeuvre, FIRE_MODES[habit.fire_mode]
    gunfire = manoeuvre.id == "tir" and s.attacker.weapon.type == "firearm" and not legality.fire_mode(s, mode)
    if not gunfire or shots_left(me, weapon_id, mode) < mode.fewest:
        mode = FIRE_MODES["unique"]
    attack = habit._replace(
        manoeuvre=key,
        approach=defence.fitting_approach(s.attacker, manoeuvre, habit.approach),
        aim_rounds=0,
        ammunition="standard",
        mnemos=habit.mnemos and me.sheet.ps > 0,
        fire_mode=mode.id,
        shots=max(mode.fewest, min(habit.shots, shots_left(me, weapon_id, mode))),
        ka_soleil=habit.ka_soleil and s.attacker.weapon.orichalque > 0,
    )
    s = s._replace(attack=attack)
    situation = tuple(key for key in situation if not legality.situation(s, SITUATIONS[key]))
    return Strike(target and target.id, weapon_id, attack=attack, situation=situation)


def unaimed(me: Fighter, p: Strike) -> tuple[str, str | None] | None:
    """The parameter that makes it another attack than the aimed shot, with the value that the shot has."""
    if p.target != me.status.aim_at:
        return "target", me.status.aim_at
    if p.weapon not in (None, gear.in_hand(me)):
        return "weapon", None
    return None if p.attack.manoeuvre in (None, "tir") else ("attack.manoeuvre", None)


def no_aimed_shot(acting: Acting) -> Text | None:
    """It is early, and cannot fire the shot that makes it so."""
    target = acting.arena.fighters.get(acting.me.status.aim_at or "")
    possible = target and can_be_struck(acting, target) and gear.ammunition(acting.me) != 0
    return None if possible else turn.too_early(acting)


def draft(acting: Acting, enemy: Fighter | None) -> Strike:
    """The last attack, less what held only that once."""
    arena, me, _ = acting
    last: Strike | None = me.remembered.get("attack")
    fresh = usual(arena, me, enemy)
    if last is None or last.weapon:
        return fresh
    s = Scenario(gear.combatant(me, fresh.weapon), options=arena.scene.options.rules)
    attack = last.attack._replace(mnemos=False)
    if attack.manoeuvre and legality.attack_manoeuvre(s, MANOEUVRES[attack.manoeuvre]):
        attack = fresh.attack
    kept = fresh._replace(attack=attack, vecu=last.vecu)
    return kept._replace(situation=last.situation, unseen=last.unseen) if last.target == fresh.target else kept


def _staged(acting: Acting, value: Any = None) -> _Staged:
    staged = _Staged(*scenario(acting))
    staged.acting = acting
    return staged


def _amended(field: Field[Any], **rules: Any) -> Field[Any]:
    amended = copy(field)
    vars(amended).update(rules)
    return amended


def _weapons(acting: Acting) -> list[Option]:
    """Natural weapons need no drawing."""
    owned, held = gear.armoury(acting.me), gear.in_hand(acting.me)
    return [row for row in gear.weapon_options(acting.me) if owned[row.id].weapon.type == "natural" or row.id == held]


def _fire_mode(s: _Staged, row: FireMode) -> Text | None:
    short = shots_left(s.acting.me, s.acting.params.weapon, row) < row.fewest
    return legality.fire_mode(s, row) or (T("pas assez de munitions", "not enough ammunition") if short else None)


def _shots(s: _Staged) -> tuple[int, int]:
    low, high = legality.shots(s)
    mode = FIRE_MODES[s.attack.fire_mode]
    left = shots_left(s.acting.me, s.acting.params.weapon, mode) - sum(target.shots for target in s.targets)
    return low, max(low, min(high, left))


def _no_ps(fighter: Fighter | None) -> Text | None:
    if fighter is None or fighter.sheet.kind != "nephilim":
        return legality.NEPHILIM_ONLY
    return None if fighter.sheet.ps else T("plus de PS", "no PS left")


def _target(s: _Staged) -> Fighter | None:
    return s.acting.arena.fighters.get(s.acting.params.target)


def _barred_guard(s: _Staged, row: Guard) -> Text | None:
    target = _target(s)
    return defence.barred(target, s, s.acting.params.unseen, row) if target else None


def _attack_group() -> Group[Attack]:
    # The fight knows the rounds aimed, the ammunition and the further targets.
    fields = {
        key: field for key, field in ATTACK.fields.items() if key not in ("aim_rounds", "ammunition", "extra_targets")
    }
    changes: dict[str, dict[str, Any]] = {
        "manoeuvre": {"forbids": lambda s, row: barred_manoeuvre(s.acting.me, s, row)},
        "fire_mode": {"forbids": _fire_mode},
        "shots": {"bounds": _shots},
        "mnemos": {"unless": lambda s: _no_ps(s.acting.me)},
    }
    fields |= {key: _amended(fields[key], **rules) for key, rules in changes.items()}
    return Group("attack", ATTACK.label, Attack, list(fields.values()), scope=_staged, verify=legality.check_reach)


def _defence_group() -> Group[Defence]:
    fields = {key: field for key, field in DEFENCE.fields.items() if key != "previous_defences"}
    fields["manoeuvre"] = Choice(
        "manoeuvre",
        DEFENCE.label,
        MELEE_GUARDS.values(),
        forbids=_barred_guard,
        none=T("À son choix", "Its own choice"),
        variant=lambda s, row: s.guards.get(row.id, row),
        unless=legality.simplified,
    )
    undecided = T("choisissez d’abord la défense", "choose the defence first")
    fields["approach"] = _amended(
        fields["approach"], unless=lambda s: None if s.acting.params.defence.manoeuvre else undecided
    )
    fields["mnemos"] = _amended(fields["mnemos"], unless=lambda s: _no_ps(_target(s)))
    label = T("Défense de la cible", "The target’s defence")
    return Group("defence", label, Defence, list(fields.values()), scope=_staged, widget="box", place="rare")


def _verify(acting: Acting, path: str) -> None:
    me, p = acting.me, acting.params
    if gear.ammunition(me, p.weapon) == 0:
        text = T(
            "L’arme est vide : rechargez, ou frappez sans elle.", "The weapon is empty: reload, or strike without it."
        )
        raise InputError(below(path, "weapon"), FORBIDDEN, text, HANDS)
    if turn.is_early(acting.arena, me) and (other := unaimed(me, p)):
        text = T("Cette attaque est impossible ({reason}).", "This attack is not possible ({reason}).")
        raise InputError(below(path, other[0]), FORBIDDEN, text(reason=turn.EARLY), other[1])
    if not p.targets:
        return
    s, seen = scenario(acting), [p.target]
    for index, (further, target) in enumerate(zip(p.targets, s.targets, strict=True)):
        here = below(path, f"targets.{index}")
        if further.target in seen:
            text = T(
                "Cette cible figure déjà : choisissez-en une autre.", "This target is already listed: choose another."
            )
            listed = [p.target, *(each.target for each in p.targets)]
            free = [each for each in acting.arena if can_be_struck(acting, each) and each.id not in listed]
            spare = min(free, key=lambda each: each.side == me.side, default=None)
            raise InputError(f"{here}.target" if spare else here, FORBIDDEN, text, spare and spare.id)
        seen.append(further.target)
        legality.check_reach(s.against(target), here)
    legality.check_series(s, path)
    mode = FIRE_MODES[p.attack.fire_mode]
    if not mode.sweeps and p.attack.shots + sum(each.shots for each in p.targets) > shots_left(me, p.weapon, mode):
        text = T(
            "Pas assez de munitions : retirez un tir ou une cible.", "Not enough ammunition: remove a shot or a target."
        )
        raise InputError(below(path, "targets"), "out_of_range", text)


def _move_caption(acting: Acting, row: Option) -> Text:
    moves = 1 if row.id == "normal" else 2
    return T("{pace} ({metres})")(pace=row.label, metres=gear.metres(turn.movement(acting.me, moves)))


def _barred_move(acting: Acting, row: Option) -> Text | None:
    if row.id == "normal":
        return None
    return T("immobilisé", "held") if acting.me.status.held_by else turn.has_defended(acting.me)


def _on_scenario(rule: Any) -> Any:
    return lambda acting: rule(scenario(acting))


_FURTHER = Group(
    "",
    TARGET_LABEL,
    Further,
    [
        Someone("target", TARGET_LABEL, can_be_struck),
        *(_amended(TARGET.fields[key], shown=_on_scenario(TARGET.fields[key].shown)) for key in ("shots", "distance")),
    ],
    widget="box",
)
_MOVES = (
    Option("normal", T("Simple", "Single")),
    Option("double", T("Doublé", "Double"), T("plus de défense ce round", "no more defence this round")),
)

STRIKE = parameters(
    Strike,
    [
        Someone("target", TARGET_LABEL, can_be_struck),
        Among(
            "weapon",
            WEAPON,
            _weapons,
            none=T("Celle en main", "The one in hand"),
            place="rare",
            shown=lambda acting: len(_weapons(acting)) > 1,
        ),
        vecu_field("rare"),
        _attack_group(),
        _amended(SITUATION, forbids=lambda acting, row: legality.situation(scenario(acting), row), place="situation"),
        Flag(
            "unseen",
            T("La cible ne voit pas l’attaquant", "The target does not see the attacker"),
            place="situation",
            unless=_on_scenario(legality.not_ranged),
        ),
        Choice(
            "move",
            T("Déplacement", "Move"),
            _MOVES,
            "normal",
            forbids=_barred_move,
            caption=_move_caption,
            widget="segments",
            place="rare",
            unless=lambda acting: legality.FULL_RULES if simplified(acting) else None,
        ),
        ListOf(
            "targets",
            T("Autres cibles", "Other targets"),
            _FURTHER,
            MAX_TARGETS,
            place="last",
            unless=_on_scenario(legality.single_shot),
        ),
        _defence_group(),
    ],
    _verify,
)
