"""Frappes, spells and opportunity attacks: each is a calculator's scenario, played on the fighters' sheets."""

from collections.abc import Callable
from copy import copy
from functools import partial
from typing import Any, NamedTuple

from ....core.choices import Choice, Many
from ....core.errors import FORBIDDEN, InputError, too_large
from ....core.fields import Field, Flag, Integer
from ....core.groups import Group, below
from ....core.table import Option
from ....core.text import T, Text
from ....interface.actions import lacking
from ....interface.effects import Effect
from ....interface.pickers import Among, Several, Someone
from ....interface.round import Acting, Action, Shortcut, parameters
from ....interface.spells import ENEMIES
from ..action import play
from ..conditions import SITUATIONS
from ..effects import EFFECTS
from ..equipment import WEAPONS
from ..manoeuvres import MANOEUVRES, MELEE, RANGED
from ..model import Attack, Combatant, Defence, Scenario, Target, Weapon
from ..odds import weighed
from ..resolve import report
from ..schema import ATTACK, DEFENCE, MAX_TARGETS, SITUATION, impossible_manoeuvre
from ..spells import CAST_KEYS, Spell
from ..verdict import verdict
from . import magic, turn
from .records import (
    DURATION,
    HELD,
    MAX_DURATION,
    Arena,
    Fighter,
    arm_name,
    arsenal,
    in_fight,
    laden,
    present,
    rewrite,
    time,
    unladen,
)

Chooser = Callable[[Arena, Fighter], Fighter | None]

PARRY = "parry"
_YES_NO = (
    Option("yes", T("Oui (+1d4)", "Yes (+1d4)")),
    Option("no", T("Non, garder la réaction", "No, keep the reaction")),
)
OPPORTUNITY = T("Attaque d’opportunité", "Opportunity attack")


class Strike(NamedTuple):
    target: str | None = None
    weapon: str | None = None
    others: tuple[str, ...] = ()
    attack: Attack = Attack()
    situation: tuple[str, ...] = ()
    defence: Defence = Defence()
    rounds: int | None = None
    cost: str | None = None
    keep: bool = False
    several: bool = False


def armed(who: Combatant, arm: Weapon | Spell, attack: Attack, defence: Defence) -> tuple[Combatant, Attack, Defence]:
    """A fighter with one weapon or spell in hand, as a scenario writes it."""
    if isinstance(arm, Weapon):
        return who if arm is who.weapon else who._replace(weapon=arm), attack, defence
    cast: dict[str, Any] = {key: getattr(arm, key) for key in CAST_KEYS} | {"inflicts": attack.inflicts or arm.inflicts}
    cast["no_damage"] = arm.harmless
    holding = who._replace(weapon=Weapon(damage=arm.dice, type=arm.type, name=arm.name))
    return holding, attack._replace(**cast), defence._replace(ability=defence.ability or arm.resisted_with)


def _arm(acting: Acting) -> Weapon | Spell:
    return arsenal(acting.me.sheet).get(acting.params.weapon, acting.me.sheet.weapon)


def may_parry(who: Fighter) -> bool:
    return who.sheet.shielded and not (who.status.reaction_spent or who.sheet.out)


def scenario(acting: Acting, reaction: bool = False) -> Scenario:
    """The target's talents are assumed to be used."""
    arena, me, p = acting
    target = arena[p.target]
    attacker, attack, defence = armed(laden(me), _arm(acting), p.attack, p.defence)
    attack = attack._replace(named=me.terms("attack"), manoeuvre=MELEE.id if reaction else attack.manoeuvre)
    s = Scenario(attacker, laden(target), attack, defence, p.situation, (), arena.scene.options)
    manoeuvre, talents = s.manoeuvre, () if target.sheet.out else target.sheet.talents
    defence = defence._replace(
        named=target.terms("defence"),
        counter=defence.counter or (manoeuvre is MELEE and "counter" in talents),
        shield_reaction=defence.shield_reaction
        or (manoeuvre.strike and "shield_reaction" in talents and may_parry(target)),
    )
    added = {"surprised": target.status.surprised and manoeuvre.opposed, "disadvantage": p.several}
    situation = tuple(key for key in SITUATIONS if key in p.situation or added.get(key))
    others = [arena[key] for key in p.others] if manoeuvre.area else []
    targets = tuple(Target(laden(other), Defence(named=other.terms("defence"))) for other in others)
    return s._replace(defence=defence, situation=situation, targets=targets)


def fight_out(
    acting: Acting, s: Scenario, ids: list[str], what: Text | None = None, rounds: int | None = None
) -> list[str]:
    """Play a scenario against the fighters `ids`, and write back what it changes. Gives those that it has hit."""
    arena, me, _ = acting
    if s.defence.shield_reaction:
        arena.set_status(ids[0], reaction_spent=True)
    if arena.deferred is None:
        played = play(s, arena.table, arena.log, me.id, ids)
    else:
        played, damage = weighed(s, arena.table)
        arena.deferred.setdefault(ids[0], []).append(damage)
    if played.attacker is not s.attacker:
        rewrite(arena, me.id, played.attacker._replace(weapon=me.sheet.weapon, effects=me.sheet.effects))
    for key, blow in zip(ids, played.blows, strict=True):
        rewrite(arena, key, unladen(arena[key], blow.after))
        if blow.contest.hit and s.attack.inflicts:
            time(arena, key, s.attack.inflicts, rounds)
        if blow.massive == "wound" and arena[key].played:
            arena.offer_modifier(key, T("Blessure grave", "Grave wound"), -2, None)
    hit = [key for key, blow in zip(ids, played.blows, strict=True) if blow.contest.hit]
    if arena.quiet:
        return hit
    first = played.blows[0]
    arena.report(report(first))
    if s.manoeuvre.opposed and first.attack and first.attack.roll == 1:
        arena.offer_modifier(me.id, T("Complication"), -2)
    text = T("{who} ({what}) — {verdict}") if s.targets else T("{who} → {target} ({what}) — {verdict}")
    held = s.attacker.weapon
    what = what or arm_name(
        Spell()._replace(name=held.name, damage=held.damage, no_damage=s.attack.no_damage)
        if s.manoeuvre.spell
        else held
    )
    arena.tell(text(who=me.name, target=s.defender.name, what=what, verdict=verdict(s, played)))
    return hit


def _strike(acting: Acting, reaction: bool) -> None:
    arena, me, p = acting
    s = scenario(acting, reaction)
    if s.defence.shield_reaction and not p.defence.shield_reaction:
        parries = arena.table.choose(
            PARRY, T("Parer du bouclier ?", "Parry with the shield?"), _YES_NO, "yes", p.target
        )
        s = s._replace(defence=s.defence._replace(shield_reaction=parries == "yes"))
    ids = [p.target, *p.others]
    if isinstance(spell := _arm(acting), Spell):
        rounds = magic.lasting(spell, p.rounds)
        if spell.pack:
            arena.log(turn.DEED, who=me.name, what=spell)
        for key in fight_out(acting, s, ids, None, rounds):
            magic.bestow(arena, key, spell, rounds)
        magic.note_duration(arena, me.id, spell, p.rounds)
    else:
        fight_out(acting, s, ids, OPPORTUNITY if reaction else None, p.rounds)
    if reaction:
        arena.set_status(me.id, reaction_spent=True)
    else:
        turn.pay(acting, p)


def reachable(acting: Acting, other: Fighter) -> bool:
    return other.id != acting.me.id and present(other)


def _bystander(acting: Acting, other: Fighter) -> bool:
    return other.id != acting.params.target and reachable(acting, other)


no_target = lacking(reachable)


def _in_melee(arm: Weapon | Spell) -> bool:
    return isinstance(arm, Weapon) and arm.usual is MELEE


def _arms(acting: Acting, reaction: bool) -> list[Option]:
    """For an opportunity attack, those that serve in melee."""
    return [
        Option(key, arm_name(arm)) for key, arm in arsenal(acting.me.sheet).items() if not reaction or _in_melee(arm)
    ]


def _single(acting: Acting) -> Text | None:
    arm = _arm(acting)
    area = isinstance(arm, Spell) and MANOEUVRES[arm.manoeuvre].area
    return None if area else T("il faut un sort de zone", "needs an area spell")


def effects_of(arm: Weapon | Spell) -> list[Effect]:
    return arm.given(EFFECTS) if isinstance(arm, Spell) else []


def _throwable(s: Scenario) -> bool:
    model = s.attacker.weapon.model
    return s.manoeuvre.strike and (not model or len(WEAPONS[model].uses) > 1)


class _Declared(Group[Any]):
    """Some of the calculator's fields, whose rules look at the scenario that the action amounts to."""

    def __init__(self, whole: Group[Any], fields: list[Field[Any]], reaction: bool) -> None:
        super().__init__(whole.key, whole.label, whole.make, fields, scope=lambda acting, _: scenario(acting, reaction))


def _fields(reaction: bool) -> list[Field[Any]]:
    manoeuvre = Choice(
        "manoeuvre",
        T("Attaque", "Attack"),
        (MELEE, RANGED),
        forbids=lambda s, row: (
            T("c’est un sort", "this is a spell") if s.manoeuvre.spell else impossible_manoeuvre(s.attacker, row)
        ),
        implied=lambda s: s.manoeuvre.id,
        shown=_throwable,
        place="rare",
    )
    own = [ATTACK.fields[key] for key in ("discipline", "modifier", "damage_modifier", "inflicts")]
    resisted = copy(DEFENCE.fields["ability"])
    resisted.place = "rare"
    situation = Many(
        SITUATION.key,
        T("Circonstances", "Circumstances"),
        [Option(key, row.label) for key, row in SITUATIONS.items() if key != "surprised"],
        forbids=lambda acting, row: (
            SITUATION.forbids and SITUATION.forbids(scenario(acting, reaction), SITUATIONS[row.id])
        ),
        widget="toggles",
    )
    return [
        Someone("target", T("Cible", "Target"), reachable),
        Among(
            "weapon",
            T("Avec", "With"),
            partial(_arms, reaction=reaction),
            shown=lambda acting: len(_arms(acting, reaction)) > 1,
        ),
        *(
            []
            if reaction
            else [Several("others", T("Aussi dans la zone", "Also in the area"), _bystander, unless=_single)]
        ),
        _Declared(ATTACK, own if reaction else [manoeuvre, *own], reaction),
        situation,
        _Declared(DEFENCE, [*(DEFENCE.fields | {"ability": resisted}).values()], reaction),
        Integer(
            "rounds",
            DURATION,
            1,
            MAX_DURATION,
            None,
            shown=lambda acting: bool(scenario(acting, reaction).attack.inflicts or effects_of(_arm(acting))),
            help=T(
                "Des états et des effets. Vide : celle du sort, sinon sans limite.",
                "Of conditions and effects. Empty: the spell’s, or else no limit.",
            ),
        ),
    ]


def _verify(acting: Acting, path: str) -> None:
    p = acting.params
    if len(p.others) > MAX_TARGETS:
        raise too_large(below(path, "others"), MAX_TARGETS, T("autres cibles", "other targets"))
    if p.defence.shield_reaction and not may_parry(acting.arena[p.target]):
        text = T(
            "La cible a déjà utilisé sa réaction : retirez la parade.",
            "The target has used its reaction: remove the parry.",
        )
        raise InputError(below(path, "defence.shield_reaction"), FORBIDDEN, text)


def usual(me: Fighter, target: Fighter | None) -> Strike:
    """The last weapon, used in the same way; at first, its habit. What was true of one blow only is not kept."""
    carried, last = arsenal(me.sheet), me.remembered.get("attack")
    key, manoeuvre = next(iter(carried)), me.sheet.habit.manoeuvre
    if last and last.weapon in carried:
        key, manoeuvre = last.weapon, last.attack.manoeuvre
    arm = carried[key]
    if manoeuvre and (
        isinstance(arm, Spell) or impossible_manoeuvre(me.sheet._replace(weapon=arm), MANOEUVRES[manoeuvre])
    ):
        manoeuvre = None
    return Strike(target and target.id, key, attack=Attack(manoeuvre))


def cannot_react(acting: Acting) -> Text | None:
    return T("réaction déjà utilisée", "reaction already used") if acting.me.status.reaction_spent else None


def may_react(acting: Acting) -> bool:
    return bool(acting.arena.scene.round) and in_fight(acting.me)


def melee_weapon(who: Fighter) -> str | None:
    return next((key for key, arm in arsenal(who.sheet).items() if _in_melee(arm)), None)


def _no_opportunity(acting: Acting) -> Text | None:
    unarmed = None if melee_weapon(acting.me) else T("pas d’arme de mêlée", "no melee weapon")
    return cannot_react(acting) or unarmed or no_target(acting)


def actions(chooser: Chooser) -> list[Action]:
    """`chooser` gives whom a fighter goes for."""

    def passing(acting: Acting) -> Strike:
        arena, me, _ = acting
        mover = arena.fighters.get(arena.scene.acting or "")
        target = mover if mover and mover.side != me.side else chooser(arena, me)
        return Strike(target and target.id, melee_weapon(me) or HELD)

    def known_spells(acting: Acting) -> list[Shortcut]:
        """One for all enemies starts with them all in its area."""
        arena, me, _ = acting
        if not (me.sheet.spells and (target := chooser(arena, me))):
            return []
        foes = tuple([each.id for each in arena if each.side != me.side and each.id != target.id and in_fight(each)])
        found = []
        for key, arm in arsenal(me.sheet).items():
            if isinstance(arm, Spell):
                others = foes[:MAX_TARGETS] if arm.target == ENEMIES and MANOEUVRES[arm.manoeuvre].area else ()
                found.append(Shortcut(arm.label, Strike(target.id, key, others), arm.hint))
        return found

    several = Flag("several", T("Plusieurs attaquants (désavantage)", "Several attackers (disadvantage)"))
    return [
        Action(
            "attack",
            T("Attaquer", "Attack"),
            partial(_strike, reaction=False),
            parameters(Strike, [*_fields(False), *turn.cost_fields()], _verify),
            unless=lambda acting: turn.cannot_act(acting) or no_target(acting),
            shown=turn.upright,
            primary=lambda acting: not acting.me.status.action_spent and bool(chooser(acting.arena, acting.me)),
            draft=lambda acting: usual(acting.me, chooser(acting.arena, acting.me)),
            remembers=True,
            scenario=scenario,
            shortcuts=known_spells,
        ),
        Action(
            "opportunity",
            OPPORTUNITY,
            partial(_strike, reaction=True),
            parameters(Strike, [*_fields(True), several], _verify),
            "fighter",
            unless=_no_opportunity,
            shown=may_react,
            hint=T("réaction", "a reaction"),
            draft=passing,
            scenario=partial(scenario, reaction=True),
        ),
    ]
