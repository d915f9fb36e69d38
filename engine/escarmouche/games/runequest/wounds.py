"""Wounds, by how far a location has fallen, and the limbs that they put out of use."""

from ...core.steps import SILENT, Log, Rule
from ...core.table import Option
from ...core.text import T
from . import attributes
from .locations import ARMS, BODY, LEGS, ByLocation
from .model import Combatant, Options
from .situations import CONDITIONS

WOUNDS = {
    row.id: row
    for row in (
        Option("minor", T("blessure légère", "minor wound")),
        Option("serious", T("blessure grave", "serious wound")),
        Option("major", T("blessure majeure", "major wound")),
    )
}
LIMBS_LOST = (("one_arm", "both_arms", ARMS), ("one_leg", "both_legs", LEGS))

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


def level_of(who: Combatant, place: int, options: Options) -> str | None:
    return wound(attributes.hit_points(who, options)[place], attributes.full_hit_points(who, options)[place], options)


def hurt(who: Combatant, place: int, amount: int, options: Options, log: Log = SILENT) -> Combatant:
    """`who` after losing hit points, or regaining them if `amount` is negative."""
    if not amount:
        return who
    left, full = list(attributes.hit_points(who, options)), attributes.full_hit_points(who, options)[place]
    before, location = left[place], BODY[place]
    left[place] = after = min(full, before - amount)
    rule = HIT_POINTS._replace(standing=attributes.hit_points_standing(who, place, options))
    log(rule, where=location, before=before, after=after, full=full)
    level = wound(after, full, options)
    if level and amount > 0:
        _explain(level, location.vital, options, log)
    stated = list(who.hit_points)
    stated[place] = after
    who = who._replace(hit_points=ByLocation(*stated))
    falls = amount > 0 and (level == "major" or (level == "serious" and location.part == "leg"))
    if (before < 0) != (after < 0):
        who = with_limbs(who, {place for place, points in enumerate(left) if points < 0})
    return changed(who, {"prone"}, {"mounted"}) if falls else who


def with_limbs(who: Combatant, useless: set[int]) -> Combatant:
    """`who` with the conditions that these useless locations give."""
    counts = [(one, both, len(useless.intersection(pair))) for one, both, pair in LIMBS_LOST]
    gained = {(one, both)[count - 1] for one, both, count in counts if count}
    return changed(who, gained, {key for one, both, _ in counts for key in (one, both)})


def changed(who: Combatant, gained: set[str], lost: set[str] | None = None) -> Combatant:
    conditions = set(who.conditions).difference(lost or ()) | gained
    return who._replace(conditions=tuple([key for key in CONDITIONS if key in conditions]))


def _explain(level: str, vital: bool, options: Options, log: Log) -> None:
    rule = Rule(f"{level}_wound", MEANINGS[level, vital and level != "minor"], "peers", kind="note")
    if level == "major":
        log(rule)
    else:
        key = f"{level}_lost_actions"
        log(options.marked(rule, key), actions=options.value(key))
