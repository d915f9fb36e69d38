"""The attack in a fight: its form, the scenario that it amounts to, and what it leaves behind."""

from collections.abc import Iterator
from typing import Any, NamedTuple, TypeVar

from ....core.errors import FORBIDDEN, InputError
from ....core.fields import Field, Flag
from ....core.groups import Group, ListOf, below
from ....core.table import Option
from ....core.text import T, Text, joined
from ....interface.actions import lacking
from ....interface.pickers import Several, Someone
from ....interface.round import Acting, Action, parameters
from .. import budget, legality
from ..dice import EDGES
from ..game import reading
from ..model import Attack, Combatant, Defence, Scenario, Target
from ..pools import defence_pool
from ..resolve import play, report, verdict
from ..schema import ATTACK, DEFENCE, GUARDS, MAX_TARGETS
from ..situations import SITUATIONS
from . import tolls, upkeep
from .records import HINDRANCES, Arena, Fighter, altered, fighting

Test = TypeVar("Test", Attack, Defence)
DEFENCE_KEY, _HABIT = "defence", "habit"
_LASTING = ("manoeuvre", "fire_mode", "dual_wield", "mixed_weapons")
_CANNOT_FIRE = T(
    "Impossible de tirer ({reason}) : rechargez, ou attaquez autrement.",
    "Cannot fire ({reason}): reload, or attack another way.",
)


class Assault(NamedTuple):
    """`defence` is the first target's. Left empty, each target answers in its own way, or is asked."""

    target: str | None = None
    attack: Attack = Attack()
    others: tuple[str, ...] = ()
    engaged: bool = False
    defence: Defence = Defence()
    blast_distances: tuple[int, ...] = ()


def unhindered(test: Test) -> Test:
    """Without what a fight counts by itself."""
    return test._replace(carried=(), harassed=0, suppressed=0)


def _burdened(test: Any, fighter: Fighter, kind: str) -> Any:
    status = fighter.status
    if not (status.hindrances or fighter.modifiers):
        return test
    hindered = {key: getattr(test, key) + status.hindered(key) for key in HINDRANCES}
    return test._replace(carried=fighter.terms(kind), **hindered)


def _facing(acting: Acting, target: Fighter | None, defence: Defence) -> Scenario:
    """The attack on one target, before any PA is counted."""
    me, order = acting.me, acting.params
    s = Scenario(
        fighting(me),
        fighting(target) if target else Combatant(),
        _burdened(order.attack, me, "attack"),
        _burdened(defence, target, "defence") if target else defence,
        ("surprised",) * bool(target and target.status.surprised) + ("engaged",) * order.engaged,
        options=acting.arena.scene.options,
    )
    s = s._replace(attacker=s.attacker._replace(skill=me.sheet.rated(s.weapon)))
    counter = s.counter
    return s._replace(defender=s.defender._replace(skill=target.sheet.rated(counter))) if target and counter else s


def _answered(acting: Acting, target: Fighter, defence: Defence) -> Scenario:
    """The same, with as much of `defence` as is open to the target."""
    kept = budget.affordable(_facing(acting, target, defence), acting.me.status.spent, target.status.spent)
    if kept.defence.manoeuvre == defence.manoeuvre:
        return kept
    return _answered(acting, target, defence._replace(manoeuvre=None))


def _drafted(acting: Acting) -> Scenario:
    """The context of the form's fields: the first target, and the parameters as they stand."""
    target = acting.arena.fighters.get(acting.params.target or "")
    spent = target.status.spent if target else budget.Spent()
    return budget.running(_facing(acting, target, acting.params.defence), acting.me.status.spent, spent)


def _defences(acting: Acting) -> Iterator[tuple[Fighter, Defence, bool]]:
    """Each target, its defence, and whether the form has decided that."""
    order = acting.params
    others = [key for key in order.others if key != order.target]
    for index, key in enumerate((order.target, *others)):
        target = acting.arena[key]
        given = Defence() if index else order.defence
        if 0 < index <= len(order.blast_distances):
            given = Defence(blast_distance=order.blast_distances[index - 1])
        decided = given != Defence(modifier=given.modifier, blast_distance=given.blast_distance)
        habit = given if decided else target.sheet.defence or Defence()
        yield (
            target,
            habit._replace(modifier=given.modifier or habit.modifier, blast_distance=given.blast_distance),
            decided,
        )


def _joined(each: list[Scenario]) -> Scenario:
    return each[0]._replace(targets=tuple(Target(s.defender, s.defence, s.surprised) for s in each[1:]))


def scenario(acting: Acting) -> Scenario:
    return _joined([_answered(acting, target, defence) for target, defence, _ in _defences(acting)])


def _asked(acting: Acting, target: Fighter, habit: Defence, nth: int) -> Scenario:
    """A played target picks among its manoeuvres, or adds one expense to its usual one. Each names what it spends."""
    favoured, habit = _answered(acting, target, habit), habit._replace(edge=None, zen=False, anticipation=False)
    usual = _answered(acting, target, habit)
    if usual.guard == "none":
        return usual
    guard = GUARDS[usual.guard].label if usual.guard in GUARDS else T("Réaction", "Reaction")
    extras = [("anticipation", T("Anticipation (1 PA)", "Anticipation (1 AP)"), habit._replace(anticipation=True))]
    extras += [("zen", T("Zen (1 PA)", "Zen (1 AP)"), habit._replace(zen=True))]
    extras += [(f"edge_{key}", row.label, habit._replace(edge=key)) for key, row in EDGES.items()]
    tries = [(key, row.label, habit._replace(manoeuvre=key)) for key, row in GUARDS.items() if key != usual.guard]
    tries += [(key, joined([guard, label], " + "), defence) for key, label, defence in extras]
    found = {usual.guard: (guard, usual)}
    for key, label, defence in tries:
        s = _answered(acting, target, defence)
        distinct = (s.counter, defence_pool(s)) != (usual.counter, defence_pool(usual))
        if (s.guard == key and distinct) or (key not in GUARDS and s.defence != usual.defence):
            found[key] = (label, s)
    proposed = next((key for key, (_, s) in found.items() if s.defence == favoured.defence), _HABIT)
    if proposed == _HABIT:
        spent = favoured.defence
        due = {"anticipation": spent.anticipation, "zen": spent.zen, f"edge_{spent.edge}": True}
        found[_HABIT] = joined([guard, *(label for key, label, _ in extras if due.get(key))], " + "), favoured
    options = [Option(key, label, reading(defence_pool(s))) for key, (label, s) in found.items()]
    return found[acting.arena.table.choose(DEFENCE_KEY, T("Défense", "Defence"), options, proposed, target.id, nth)][1]


def _run(acting: Acting) -> None:
    arena, me = acting.arena, acting.me
    if not arena.quiet:
        check_loaded(acting)
    targets, each = [], []
    for nth, (target, defence, decided) in enumerate(_defences(acting)):
        asks = target.played and not decided and not arena.quiet
        targets.append(target)
        each.append(_asked(acting, target, defence, nth) if asks else _answered(acting, target, defence))
    play_out(arena, me, targets, _joined(each))
    upkeep.finish(arena, me.id)


def play_out(arena: Arena, me: Fighter, targets: list[Fighter], s: Scenario) -> None:
    """Play a scenario, and write what it does to everyone."""
    played = play(s, arena.table, arena.log, [me.id, *(target.id for target in targets)])
    for target, against, blow in zip(targets, s.each_target(), played.blows, strict=True):
        tolls.pay(arena, target.id, tolls.of_target(target.status.spent, against, played.suppression), me.id)
        upkeep.wounded(arena, target.id, blow.defender.monitor)
    tolls.pay(arena, me.id, tolls.of_attacker(me.status.spent, s, played.mishap), me.id)
    upkeep.wounded(arena, me.id, played.attacker.monitor)
    if not arena.quiet:
        arena.report(report(played.attack, played.blows[0], s.options))
        line = T("{who} → {targets} — {verdict}") if len(targets) == 1 else T("{who} — {verdict}")
        arena.tell(line(who=me.name, targets=targets[0].name, verdict=verdict(s, played)))


def unloaded(acting: Acting) -> Text | None:
    """Why the weapon cannot fire this attack."""
    wear, s = acting.me.status.worn(), _facing(acting, None, Defence())
    others, magazine = {*acting.params.others} - {acting.params.target}, s.attacker.magazine
    s = s._replace(targets=(Target(),) * len(others))
    if s.mode and wear.jammed:
        return T("l’arme est enrayée", "the weapon is jammed")
    if magazine and wear.fired + s.rounds_fired > magazine and (wear.fired or s.targets):
        text = T(
            "il faut {needed} munition{needed:s}, et il en reste {left}",
            "needs {needed} round{needed:s}, with {left} left",
        )
        return text(needed=s.rounds_fired, left=max(0, magazine - wear.fired))
    return None


def check_loaded(acting: Acting) -> None:
    """This is no rule of the form, so that the form of an empty gun can still be turned to clubbing with it."""
    if reason := unloaded(acting):
        raise InputError("params.attack", "unloaded", _CANNOT_FIRE(reason=reason))


def intended(me: Fighter) -> Assault:
    """The sheet's attack, with the weapons held and fired as in the last. Nothing else of that one comes back."""
    habit, last = unhindered(me.sheet.habit), me.remembered.get("attack")
    kept = {key: getattr(last.attack, key) for key in _LASTING} if last else {}
    return Assault(attack=habit._replace(**kept, tornado=False, edge=None if me.played else habit.edge))


def usual(acting: Acting, target: Fighter | None = None) -> Assault:
    """As much of the `intended` attack as is open now."""
    arena, me = acting.arena, acting.me
    if target is None:
        foes = [each for each in arena.fighters.values() if each.side != me.side and each.status.upright]
        last = me.remembered.get("attack", Assault()).target
        target = next((each for each in foes if each.id == last), foes[0] if foes else None)
    order = intended(me)
    s = budget.affordable(_facing(Acting(arena, me, order), None, Defence()), me.status.spent, budget.Spent())
    kept = unhindered(s.attack)._replace(zen=s.attack.zen and order.attack.zen)
    return Assault(target.id if target else None, kept)


def _draft(acting: Acting) -> Assault:
    """A person chooses what to spend."""
    order = usual(acting)
    return order._replace(attack=order.attack._replace(zen=False, weak_point=0)) if acting.me.played else order


def targetable(acting: Acting, other: Fighter) -> bool:
    return other.id != acting.me.id and other.status.state != "dead" and not other.status.fled


def _unable(acting: Acting) -> Text | None:
    if acting.me.status.surprised:
        return T("il est surpris", "they are surprised")
    return lacking(targetable)(acting)


def why_reload(acting: Acting) -> Text | None:
    """Why the usual attack cannot be fired."""
    reason = unloaded(acting._replace(params=usual(acting)))
    return reason and _CANNOT_FIRE(reason=reason)


def _verify(acting: Acting, path: str) -> None:
    order, s = acting.params, scenario(acting)
    most = legality.most_targets(s) or MAX_TARGETS + 1
    if len(s.targets) >= most:
        text = T(
            "Cette attaque atteint au plus {n} cibles : retirez-en.",
            "This attack reaches at most {n} targets: remove some.",
        )
        kept = [key for key in order.others if key != order.target][: most - 1]
        raise InputError(below(path, "others"), FORBIDDEN, text(n=most), kept)


def _embedded(group: Group[Any], **common: Any) -> Group[Any]:
    """A calculator's group, less what the fight keeps itself."""
    fields = [field for key, field in group.fields.items() if key not in HINDRANCES]
    return Group(
        group.key,
        group.label,
        group.make,
        fields,
        scope=lambda acting, _: _drafted(acting),
        verify=group.verify,
        **common,
    )


def _one_target(acting: Acting) -> Text | None:
    return legality.one_target(_drafted(acting))


_FIELDS: list[Field[Any]] = [
    Someone("target", T("Cible", "Target"), targetable),
    _embedded(ATTACK),
    Several(
        "others",
        T("Autres cibles", "Other targets"),
        lambda acting, other: targetable(acting, other) and other.id != acting.params.target,
        unless=_one_target,
    ),
    Flag(
        "engaged",
        SITUATIONS["engaged"].label,
        help=SITUATIONS["engaged"].hint,
        unless=lambda acting: legality.situation(_drafted(acting), SITUATIONS["engaged"]),
        place="situation",
    ),
    _embedded(DEFENCE, widget="box", place="rare"),
    ListOf(
        "blast_distances",
        T("Distance des autres cibles à l’explosion", "Other targets’ distance from the blast"),
        altered(DEFENCE.fields["blast_distance"], unless=None, label=T("Distance (m)")),
        MAX_TARGETS,
        unless=lambda acting: legality.no_blast(_drafted(acting)),
        shown=lambda acting: bool(acting.params.others),
        help=T("Dans l’ordre où elles ont été cochées.", "In the order in which they were ticked."),
    ),
]

ACTION = Action(
    "attack",
    T("Attaquer", "Attack"),
    _run,
    parameters(Assault, _FIELDS, _verify),
    unless=_unable,
    primary=lambda acting: not why_reload(acting),
    hint=why_reload,
    draft=_draft,
    remembers=True,
    scenario=scenario,
    playable=check_loaded,
)
