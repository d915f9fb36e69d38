"""First Aid, pulling a weapon out, and the game master's own wounds, cures and conditions."""

from typing import NamedTuple

from ....core.choices import Choice, Many
from ....core.dice import Dice
from ....core.fields import Flag, Throw
from ....core.table import Die, Option
from ....core.text import T, Text, joined
from ....interface.pickers import Among, Someone
from ....interface.round import Acting, Action, parameters
from .. import attributes, rolling, series, wounds
from ..locations import BODY, PLACES, in_order
from ..situations import CONDITIONS
from . import gear, health, skill_tests, turn
from .moves import held
from .records import OFF_HAND, Arena, Fighter, Lodged, present

HEALING = Die("healing", T("Soins", "Healing"), 100)
MINOR_CARE = Dice((3,))
EXTRACTION = "weapon"

_WHERE, _AMOUNT = T("Localisation", "Location"), T("Points, ou dés", "Points, or dice")


class Care(NamedTuple):
    target: str | None
    location: str | None


class Pull(NamedTuple):
    target: str | None


class Change(NamedTuple):
    amount: Dice
    location: str | None
    ignore_armour: bool = False


class States(NamedTuple):
    conditions: tuple[str, ...]


def _needs(arena: Arena, fighter: Fighter | None) -> list[Option]:
    """What First Aid could do, the worst wound first. A location is treated once, until it is hurt again."""
    if fighter is None or not present(fighter):
        return []
    options = arena.scene.options
    left, full = attributes.hit_points(fighter.sheet, options), attributes.full_hit_points(fighter.sheet, options)
    hurt = [
        place for place, row in enumerate(BODY) if left[place] < full[place] and row.id not in fighter.status.treated
    ]
    found = [
        Option(BODY[place].id, T("{where} ({left}/{full})")(where=BODY[place], left=left[place], full=full[place]))
        for place in sorted(hurt, key=lambda place: left[place] / full[place])
    ]
    return found + [Option(EXTRACTION, T("Extraire une arme plantée", "Remove a lodged weapon"))] * bool(
        fighter.sheet.impaled
    )


def _first_aid(acting: Acting) -> None:
    arena, me, (target, where) = acting
    options, patient = arena.scene.options, arena[target]
    turn.spend_plainly(arena, me)
    if not skill_tests.passes(arena, me.id, "first_aid"):
        done = T("sans effet", "to no effect")
    elif where == EXTRACTION:
        _extract(arena, target, _lodged(patient, me.id), None)
        done = T("l’arme est extraite sans dommage", "the weapon comes out cleanly")
    else:
        place = PLACES[where]
        level, left = wounds.level_of(patient.sheet, place, options), patient.sheet.hit_points[place] or 0
        amount = {"major": 0, "serious": -left}.get(level or "")
        amount = arena.table.total(HEALING, MINOR_CARE, me.id) if amount is None else amount
        done = _cure(arena, target, place, amount, treats=True)
        if level == "major":
            done = T("l’hémorragie est arrêtée", "the bleeding stops")
    arena.tell(
        T("{who} soigne {target} : {done}", "{who} treats {target}: {done}")(
            who=me.name, target=patient.name, done=done
        )
    )


def _cure(arena: Arena, fighter_id: str, place: int, amount: int, treats: bool = False) -> Text:
    """Whoever has fainted comes round once no wound is left that would put them out."""
    before, who, options = arena[fighter_id], gear.seen(arena, fighter_id), arena.scene.options
    after = wounds.hurt(who, place, -amount, options, arena.log)
    gear.store(arena, fighter_id, who, after)
    if treats:
        arena.set_status(fighter_id, treated=in_order({*before.status.treated, BODY[place].id}))
    health.improve(arena, fighter_id, before)
    gained = attributes.hit_points(after, options)[place] - attributes.hit_points(who, options)[place]
    told = T("+{n} PV {at}", "+{n} HP {at}")(n=gained, at=BODY[place].at)
    was, still = (wounds.is_out(each.sheet, options) or each.status.mending for each in (before, arena[fighter_id]))
    if who.state != "unconscious" or still or not was:
        return told
    arena.set_sheet(fighter_id, state="active")
    return joined([told, T("reprend connaissance", "comes round")])


def _lodged(victim: Fighter, puller: str) -> Lodged:
    """The puller's own weapon first. One that the game master only counted is taken to be an ordinary one."""
    return min(victim.status.lodged, key=lambda one: (one.owner, bool(one.key)) != (puller, True), default=Lodged())


def _extract(arena: Arena, victim_id: str, lodged: Lodged, puller: str | None) -> None:
    victim = arena[victim_id]
    others = list(victim.status.lodged)
    if lodged in others:
        others.remove(lodged)
    arena.set_sheet(victim_id, impaled=max(0, victim.sheet.impaled - 1))
    arena.set_status(victim_id, lodged=tuple(others))
    owner = arena.fighters.get(lodged.owner)
    if owner and lodged.key:
        dropped = tuple(key for key in owner.status.dropped if key != lodged.key)
        if owner.id == puller and (lodged.key == OFF_HAND or owner.status.held is None):
            arena.set_status(
                owner.id, dropped=dropped, held=owner.status.held if lodged.key == OFF_HAND else lodged.key
            )
        else:
            arena.set_status(owner.id, dropped=(*dropped, lodged.key))


def _pull(acting: Acting) -> None:
    arena, me, (target,) = acting
    victim = arena[target]
    lodged, names = _lodged(victim, me.id), {"who": me.name, "target": victim.name}
    turn.spend_plainly(arena, me)
    if victim.side != me.side and victim.sheet.state == "active" and not skill_tests.passes(arena, me.id, "unarmed"):
        arena.tell(T("{who} ne parvient pas à saisir l’arme", "{who} fails to grab the weapon")(**names))
        return
    place, who = PLACES[lodged.location], gear.seen(arena, me.id)
    ap = attributes.layers_at_rest(gear.seen(arena, target), arena.scene.options)[place].ap
    freed, amount = series.pull(
        who,
        who.weapon._replace(damage=lodged.damage or Dice()),
        ap,
        [*me.terms()],
        skill_tests.FightRoller(arena, me.id),
    )
    if freed:
        _extract(arena, target, lodged, me.id)
    arena.tell(
        (
            T("{who} retire l’arme", "{who} pulls the weapon out")
            if freed
            else T("{who} tire sur l’arme, qui reste coincée", "{who} tugs at the weapon, which stays stuck")
        )(**names)
    )
    health.injure(arena, target, place, amount, armoured=False)


def _damage(acting: Acting) -> None:
    arena, me, (dice, where, ignore_armour) = acting
    roller = skill_tests.FightRoller(arena, me.id, unattended=True)
    place = PLACES[where] if where else roller.place(rolling.LOCATION, "attacker")
    health.injure(arena, me.id, place, max(0, roller.throw(rolling.DAMAGE, "attacker", dice)), not ignore_armour)


def _heal(acting: Acting) -> None:
    arena, me, (dice, where, _) = acting
    amount = max(0, arena.table.total(HEALING, dice))
    arena.tell(T("{who} : {done}", "{who}: {done}")(who=me.name, done=_cure(arena, me.id, PLACES[where], amount)))


def _hurt_places(acting: Acting) -> list[Option]:
    untreated = acting.me._replace(status=acting.me.status._replace(treated=()))
    return [option for option in _needs(acting.arena, untreated) if option.id != EXTRACTION]


def _conditions(acting: Acting) -> None:
    arena, me, (conditions,) = acting
    gear.set_conditions(arena, me.id, conditions, tuple(CONDITIONS))
    listed = [CONDITIONS[key] for key in conditions] or T("aucun état", "no condition")
    arena.tell(T("{who} : {listed}", "{who}: {listed}")(who=me.name, listed=listed))


def _patient(acting: Acting) -> Care:
    """The actor's side first, and there whoever is bleeding."""
    needy = [each for each in acting.arena if _needs(acting.arena, each)]
    return Care(
        min(needy, key=lambda each: (each.side != acting.me.side, each.status.bleeding or 10**6)).id if needy else None,
        None,
    )


def _impaled(acting: Acting, fighter: Fighter) -> bool:
    return bool(fighter.sheet.impaled) and not fighter.status.fled


ACTIONS = [
    Action(
        "pull",
        T("Retirer une arme plantée", "Pull out a lodged weapon"),
        _pull,
        parameters(Pull, [Someone("target", T("Du corps de", "From the body of"), _impaled)]),
        shown=lambda acting: any(_impaled(acting, each) for each in acting.arena),
        unless=held,
        primary=lambda acting: bool(acting.me.sheet.impaled) or acting.me.status.held is None,
    ),
    Action(
        "first_aid",
        skill_tests.NAMES["first_aid"],
        _first_aid,
        parameters(
            Care,
            [
                Someone("target", T("Blessé", "Patient"), lambda acting, each: bool(_needs(acting.arena, each))),
                Among(
                    "location",
                    _WHERE,
                    lambda acting: _needs(acting.arena, acting.arena.fighters.get(acting.params.target)),
                ),
            ],
        ),
        shown=lambda acting: any(_needs(acting.arena, each) for each in acting.arena),
        unless=held,
        draft=_patient,
    ),
    Action(
        "damage",
        T("Infliger des dégâts", "Deal damage"),
        _damage,
        parameters(
            Change,
            [
                Throw("amount", _AMOUNT, "1d6", always=True),
                Choice("location", _WHERE, BODY, none=T("Au hasard", "At random")),
                Flag("ignore_armour", T("L’armure ne compte pas", "Armour does not count")),
            ],
        ),
        "fighter",
        hint=T("chute, sort, piège", "a fall, a spell, a trap"),
    ),
    Action(
        "heal",
        T("Rendre des PV", "Restore hit points"),
        _heal,
        parameters(Change, [Throw("amount", _AMOUNT, "1", always=True), Among("location", _WHERE, _hurt_places)]),
        "fighter",
        shown=lambda acting: bool(_hurt_places(acting)),
        hint=T("magie, repos", "magic, rest"),
    ),
    Action(
        "conditions",
        T("États", "Conditions"),
        _conditions,
        parameters(States, [Many("conditions", T("États", "Conditions"), CONDITIONS.values(), always=True)]),
        "fighter",
        primary=True,
        hint=T("à terre, à cheval, aveuglé…", "prone, mounted, blinded…"),
        draft=lambda acting: States(acting.me.sheet.conditions),
    ),
]
