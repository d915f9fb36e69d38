"""« Initiative » and « Points d'Action » over a whole turn, for the tracker and the analyses alike."""

from functools import lru_cache
from typing import NamedTuple

from ...core.errors import InputError
from .legality import TORNADO_COST
from .model import Attack, Combatant, Defence, Scenario
from .schema import ATTACK, DEFENCE, SITUATION

PER_PASS = 3


class Spent(NamedTuple):
    """The PA spent this round, and the effects that they bought for the rest of it."""

    points: int = 0
    zen: bool = False
    anticipation: bool = False


def initiative(rating: int, passes: int) -> int:
    return rating + PER_PASS * passes


def running(s: Scenario, attacker: Spent, defender: Spent) -> Scenario:
    """`s` in the middle of a round: an effect that is already paid for applies, and its PA is not asked again."""
    zen = defender.zen and s.counter is not None
    anticipation = defender.anticipation and s.at_range and s.guard != "none"
    return s._replace(
        attacker=s.attacker._replace(points_spent=max(0, attacker.points - attacker.zen)),
        defender=s.defender._replace(points_spent=max(0, defender.points - zen - anticipation)),
        attack=s.attack._replace(zen=s.attack.zen or attacker.zen),
        defence=s.defence._replace(zen=s.defence.zen or zen, anticipation=s.defence.anticipation or anticipation),
    )


@lru_cache(maxsize=1024)
def affordable(s: Scenario, attacker: Spent, defender: Spent) -> Scenario:
    """`running`, without the habits that are not open now, such as those for which no PA or Edge is left."""
    while True:
        tried = running(s, attacker, defender)
        try:
            for field in (ATTACK, SITUATION, DEFENCE):
                field.check(getattr(tried, field.key), tried, field.key)
        except InputError as error:
            mended = _without(s, error)
            if mended == s:
                return tried
            s = mended
        else:
            return tried


def _without(s: Scenario, error: InputError) -> Scenario:
    part, key, *_ = (*error.field.split("."), "")
    if part == "situation":
        return s._replace(situation=tuple(error.instead))
    record = getattr(s, part)
    default = record._field_defaults[key]
    if part == "defence" and getattr(record, key) == default:
        # What is refused is an effect that already runs, so the other one must give way.
        return s._replace(defence=record._replace(zen=False, anticipation=False))
    return s._replace(**{part: record._replace(**{key: default if error.instead is None else error.instead})})


def paid(before: Spent, who: Combatant, test: Attack | Defence) -> Spent:
    """The PA after a test. `who` and `test` are those of a `running` scenario."""
    if isinstance(test, Attack):
        cost, anticipation = test.weak_point + TORNADO_COST * test.tornado, False
    else:
        cost = anticipation = test.anticipation
    points = min(who.passes, who.points_spent + test.zen + cost)
    return Spent(points, before.zen or test.zen, before.anticipation or anticipation)


def edge_after(who: Combatant, use: str | None) -> tuple[int, int]:
    """The rating of Edge and the points spent, after a use. A burnt point is lost for good, a spent one first."""
    if use == "burn":
        return who.edge - 1, max(0, who.edge_spent - 1)
    return who.edge, who.edge_spent + (use is not None)
