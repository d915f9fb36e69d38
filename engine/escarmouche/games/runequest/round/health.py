"""What a wound goes on to do: lost actions, dropped weapons, Resilience tests, and bleeding to death."""

from itertools import compress
from operator import ne

from ....core.steps import Rule
from ....core.table import Die
from ....core.text import T, Text
from .. import attributes, rolling, wounds
from ..fumbles import accident
from ..locations import BODY, OFF_ARM, PLACES, WEAPON_ARM, ByLocation, in_order
from ..model import AVERAGE, Combatant, Options
from . import gear, skill_tests, turn
from .records import Arena, Fighter

LOST_ACTIONS = Die("lost_actions", T("Actions perdues", "Actions lost"), 100)
MAX_UNATTENDED = 5000
"""Rounds of Resilience tests, when the clock jumps."""

LOSES = Rule("lost_actions", T("{who} perd {n} action{n:s}", "{who} loses {n} action{n:s}"))
GLANCES = Rule(
    "glancing_blow",
    T("{where} : la blessure n’est que grave", "{where}: the wound is only serious"),
    "unverified",
    kind="total",
)
BLEEDS = Rule(
    "bleeding",
    T("Sans soins, {who} meurt dans {n} round{n:s}", "Untreated, {who} dies in {n} round{n:s}"),
    "peers",
    kind="total",
)
FATE = Rule("fate", T("{what}"), "peers", kind="total")

_ANYWHERE = rolling.FUMBLE_LOCATION._replace(label=rolling.LOCATION.label)
_PLACES = range(len(BODY))
_FATES = {"unconscious": T("{who} s’évanouit", "{who} falls unconscious"), "dead": T("{who} meurt", "{who} dies")}


def rounds_to_live(who: Combatant, place: int) -> int:
    return max(1, (who.con + (who.pow or AVERAGE)) // (2 if BODY[place].vital else 1))


def open_wounds(fighter: Fighter, options: Options) -> dict[int, str]:
    """The untreated wounds that call for Resilience, by place."""
    sheet, status, found = fighter.sheet, fighter.status, {}
    for place, left in enumerate(sheet.hit_points):
        if left is not None and left <= 0 and (key := BODY[place].id) not in status.treated:
            full = attributes.full_hit_points(sheet, options)[place]
            if left <= wounds.out_at(place, full, options) or key in status.mending:
                found[place] = wounds.wound(left, full, options) or ""
    return found


def suffer(arena: Arena, fighter_id: str, before: Combatant, after: Combatant) -> None:
    """Store `after`, and play out each location that has lost hit points since `before`."""
    was, old, new = arena.fighters[fighter_id], before.hit_points, after.hit_points
    gear.store(arena, fighter_id, before, after)
    if new == old or before.state == "dead":
        return
    arena.wounded.add(fighter_id)
    struck = [*compress(_PLACES, map(ne, new, old))]
    if was.status.treated:
        arena.set_status(fighter_id, treated=tuple(key for key in was.status.treated if PLACES[key] not in struck))
    grave = False
    for place in struck:
        if level := wounds.level_of(after, place, arena.scene.options):
            grave = True
            _wounded(arena, fighter_id, place, level, before)
    if grave and (dire := open_wounds(arena.fighters[fighter_id], arena.scene.options)):
        if "major" in dire.values():
            reckon(arena, fighter_id, was)
        _endure(arena, fighter_id, {place: dire[place] for place in struck if place in dire})


def injure(
    arena: Arena, fighter_id: str, place: int, amount: int, armoured: bool = True, cause: Text | None = None
) -> int:
    """Damage from no attack. Gives the hit points lost."""
    who, options = gear.seen(arena, fighter_id), arena.scene.options
    roller = skill_tests.FightRoller(arena, fighter_id)
    after = accident(who, place, amount, roller) if armoured else wounds.hurt(who, place, amount, options, arena.log)
    lost = attributes.hit_points(who, options)[place] - attributes.hit_points(after, options)[place]
    text = T("{who} subit {n} dégât{n:s} {at}", "{who} takes {n} damage {at}")
    told = text(who=who.name, n=lost, at=BODY[place].at)
    arena.tell(T("{told} ({cause})")(told=told, cause=cause) if cause else told)
    suffer(arena, fighter_id, who, after)
    return lost


def hurt(arena: Arena, fighter: Fighter, amount: int, cause: Text) -> None:
    """An effect's damage of one round falls on a location drawn at random."""
    place = skill_tests.FightRoller(arena, fighter.id, unattended=True).place(_ANYWHERE, "attacker")
    injure(arena, fighter.id, place, amount, False, cause)


def reckon(arena: Arena, fighter_id: str, before: Fighter | None = None) -> None:
    """Start or stop the bleeding and the tests, by what has changed in the wounds since `before`."""
    fighter, options = arena[fighter_id], arena.scene.options
    sheet, status = fighter.sheet, fighter.status
    was, now = open_wounds(before, options) if before else {}, open_wounds(fighter, options)
    left, major = status.bleeding, [place for place, level in now.items() if level == "major"]
    if sheet.state == "dead" or (not major and (not before or "major" in was.values())):
        left = None
    else:
        revived = before is not None and before.sheet.state == "dead"
        spans = [rounds_to_live(sheet, place) for place in major if revived or was.get(place) != "major"]
        left = min(spans + ([] if left is None else [left]), default=None)
    if left != status.bleeding:
        arena.set_status(fighter_id, bleeding=left)
        if left is not None:
            arena.log(BLEEDS, who=fighter.name, n=left)


def improve(arena: Arena, fighter_id: str, before: Fighter) -> None:
    """After a cure or an edit: a location that called for Resilience still does until it is back to 1 hit point."""
    fighter, options = arena[fighter_id], arena.scene.options
    left, full = attributes.hit_points(fighter.sheet, options), attributes.full_hit_points(fighter.sheet, options)
    places = [at for at in open_wounds(before, options) if wounds.out_at(at, full[at], options) < left[at] <= 0]
    arena.set_status(fighter_id, mending=in_order({BODY[at].id for at in places}.difference(fighter.status.treated)))
    reckon(arena, fighter_id, before)


def fall(arena: Arena, fighter_id: str, state: str) -> None:
    if not arena.quiet:
        told: Text = _FATES[state](who=arena[fighter_id].name)
        arena.log(FATE, what=told)
        arena.tell(told)
    arena.set_sheet(fighter_id, state=state)
    gear.set_conditions(arena, fighter_id, ("prone",), ("mounted", "stumbled", "exposed", "surprised"))
    turn.retire(arena, fighter_id)
    if state == "dead":
        arena.set_status(fighter_id, bleeding=None)


def linger(arena: Arena, fighter_id: str, rounds: int) -> None:
    """Each round brings its Resilience tests again. Past the first, they are rolled for everyone."""
    for nth in range(min(rounds, MAX_UNATTENDED)):
        fighter = arena.fighters[fighter_id]
        left, awake = fighter.status.bleeding, fighter.sheet.state == "active"
        if left is None and not awake:
            return
        dire = open_wounds(fighter, arena.scene.options)
        if left is None and not (dire or fighter.status.numb):
            return
        if left is not None and left <= 1:
            fall(arena, fighter_id, "dead")
            return
        if left is not None:
            arena.set_status(fighter_id, bleeding=left - 1)
        if awake and fighter.status.numb and skill_tests.passes(arena, fighter_id, "resilience", unattended=nth > 0):
            arena.set_status(fighter_id, numb=False)
        _endure(arena, fighter_id, dire, nth > 0)


def _endure(arena: Arena, fighter_id: str, dire: dict[int, str], unattended: bool = False) -> None:
    mortal = any(level == "major" and BODY[place].vital for place, level in dire.items())
    if mortal and not skill_tests.passes(arena, fighter_id, "resilience", unattended=unattended):
        fall(arena, fighter_id, "dead")
    elif (
        dire
        and arena[fighter_id].sheet.state == "active"
        and not skill_tests.passes(arena, fighter_id, "resilience", unattended=unattended)
    ):
        fall(arena, fighter_id, "unconscious")


def _wounded(arena: Arena, fighter_id: str, place: int, level: str | None, before: Combatant) -> None:
    options, sheet = arena.scene.options, arena.fighters[fighter_id].sheet
    if sheet.hero_points and level == "major" != wounds.level_of(before, place, options):
        question = T(
            "ramener la blessure majeure {at} à une blessure grave ?", "turn the major wound {at} into a serious one?"
        )
        if skill_tests.spends_hero_point(arena, fighter_id, question(at=BODY[place].at), True):
            level = _glance(arena, fighter_id, place, before)
    if level != "major" and sheet.state == "active":
        key = f"{level}_lost_actions"
        count = options.value(key)
        count = max(0, count if level == "minor" else arena.table.total(LOST_ACTIONS, count, fighter_id))
        if not arena.quiet:
            arena.log(options.marked(LOSES, key), who=sheet.name, n=count)
        turn.owe(arena, fighter_id, count)
    if level in ("serious", "major") and place in (WEAPON_ARM, OFF_ARM):
        if place == WEAPON_ARM or options.row(before.weapon).two_handed:
            gear.drop(arena, fighter_id)
        if place == OFF_ARM:
            gear.drop(arena, fighter_id, off_hand=True)


def _glance(arena: Arena, fighter_id: str, place: int, before: Combatant) -> str | None:
    sheet, options = arena[fighter_id].sheet, arena.scene.options
    left = list(sheet.hit_points)
    left[place] = wounds.major_at(attributes.full_hit_points(sheet, options)[place], options) + 1
    sheet = arena.set_sheet(fighter_id, hit_points=ByLocation(*left)).sheet
    arena.log(GLANCES, where=BODY[place])
    arena.tell(T("un Point d’Héroïsme la ramène à une blessure grave", "a Hero Point makes it a serious wound"))
    if BODY[place].part != "leg" and "prone" not in before.conditions:
        gear.set_conditions(arena, fighter_id, ("mounted",) if "mounted" in before.conditions else (), ("prone",))
    return wounds.level_of(sheet, place, options)
