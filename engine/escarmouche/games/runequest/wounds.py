"""Wounds, by how far a location has fallen, and the limbs that they put out of use."""

from functools import lru_cache

from ...core.copying import replaced
from ...core.steps import SILENT, Log, Rule
from ...core.table import Option
from ...core.text import T
from . import attributes
from .locations import ARMS, BODY, LEGS, ByLocation
from .model import Combatant, Options
from .situations import CONDITIONS

MAX_LOST = 1_000_000
WOUNDS = {
    row.id: row
    for row in (
        Option("minor", T("blessure légère", "minor wound")),
        Option("serious", T("blessure grave", "serious wound")),
        Option("major", T("blessure majeure", "major wound")),
    )
}
LIMBS_LOST = (("one_arm", "both_arms", ARMS), ("one_leg", "both_legs", LEGS))
LIMB_CONDITIONS = tuple(key for one, both, _ in LIMBS_LOST for key in (one, both))
Conditions = tuple[str, ...]

HIT_POINTS = Rule(
    "hit_points",
    T("{where} : {before} → {after} PV sur {full}", "{where}: {before} → {after} HP out of {full}"),
    kind="total",
)
MEANINGS = {
    ("minor", False): T(
        "Blessure légère : {actions} action{actions:s} perdue{actions:s}",
        "Minor wound: {actions} action{actions:s} lost",
    ),
    ("serious", False): T(
        "Blessure grave : membre hors d’usage, {actions} actions perdues",
        "Serious wound: the limb is useless, {actions} actions lost",
    ),
    ("serious", True): T(
        "Blessure grave : {actions} actions perdues ; Endurance à chaque round, ou l’inconscience",
        "Serious wound: {actions} actions lost; Resilience each round, or unconsciousness",
    ),
    ("major", False): T(
        "Blessure majeure : membre tranché ou broyé, chute, hémorragie ; Endurance à chaque round, ou l’inconscience",
        "Major wound: the limb is severed or mangled, a fall, bleeding; Resilience each round, or unconsciousness",
    ),
    ("major", True): T(
        "Blessure majeure : hémorragie ; à chaque round, Endurance ou la mort, puis Endurance ou l’inconscience",
        "Major wound: bleeding; each round, Resilience or death, then Resilience or unconsciousness",
    ),
}


def major_at(full: int, options: Options) -> int:
    """The highest hit points that are a major wound."""
    return -full - (options.major_wound == "below")


def wound(left: int, full: int, options: Options) -> str | None:
    if left >= 0:
        return None if left else "minor"
    return "major" if left <= major_at(full, options) else "serious"


def out_at(place: int, full: int, options: Options) -> int:
    """The highest hit points of a location at which its owner is out: any major wound, or a serious one to a vital."""
    return -1 if BODY[place].vital else major_at(full, options)


def is_out(who: Combatant, options: Options) -> bool:
    pairs = zip(attributes.hit_points(who, options), attributes.full_hit_points(who, options), strict=True)
    return any(left <= out_at(place, full, options) for place, (left, full) in enumerate(pairs))


def floors(level: str | None, place: int) -> bool:
    return level == "major" or (level == "serious" and place in LEGS)


def level_of(who: Combatant, place: int, options: Options) -> str | None:
    left = who.hit_points[place]
    return None if left is None or left > 0 else wound(left, attributes.full_hit_points(who, options)[place], options)


def hurt(who: Combatant, place: int, amount: int, options: Options, log: Log = SILENT) -> Combatant:
    """`who` after losing hit points, or regaining them if `amount` is negative."""
    if not amount:
        return who
    location, full, stated = BODY[place], attributes.full_hit_points(who, options)[place], who.hit_points[place]
    before = full if stated is None or stated > full else stated
    after = max(-MAX_LOST, before - amount) if amount > 0 else min(full, before - amount)
    level = wound(after, full, options) if amount > 0 else None
    if log is not SILENT:
        rule = HIT_POINTS._replace(standing=attributes.hit_points_standing(who, place, options))
        log(rule, where=location, before=before, after=after, full=full)
        if level:
            _explain(level, location.vital, options, log)
    points, conditions = replaced(who.hit_points, {location.id: after}), who.conditions
    if (before < 0) != (after < 0):
        conditions = with_limbs(conditions, useless(points))
    if level and floors(level, place):
        conditions = amended(conditions, ("prone",), ("mounted",))
    return replaced(who, {"hit_points": points, "conditions": conditions})


@lru_cache(maxsize=4096)
def useless(points: ByLocation[int | None]) -> frozenset[int]:
    """The limbs that are under 0 hit points."""
    return frozenset([place for place in (*LEGS, *ARMS) if (points[place] or 0) < 0])


@lru_cache(maxsize=512)
def with_limbs(conditions: Conditions, lost: frozenset[int]) -> Conditions:
    """With those that these useless limbs give."""
    counts = [(one, both, len(lost.intersection(pair))) for one, both, pair in LIMBS_LOST]
    return amended(conditions, tuple((one, both)[count - 1] for one, both, count in counts if count), LIMB_CONDITIONS)


@lru_cache(maxsize=512)
def amended(conditions: Conditions, gained: Conditions, lost: Conditions = ()) -> Conditions:
    return tuple([key for key in CONDITIONS if key in gained or (key in conditions and key not in lost)])


def changed(who: Combatant, gained: Conditions, lost: Conditions = ()) -> Combatant:
    return replaced(who, {"conditions": amended(who.conditions, gained, lost)})


def _explain(level: str, vital: bool, options: Options, log: Log) -> None:
    rule = Rule(f"{level}_wound", MEANINGS[level, vital and level != "minor"], "peers", kind="note")
    if level == "major":
        log(rule)
    else:
        key = f"{level}_lost_actions"
        log(options.marked(rule, key), actions=options.value(key))
