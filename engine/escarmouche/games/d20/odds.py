"""Exact odds: every die goes through the stages that `action` plays, with its whole weight."""

from collections import Counter
from functools import lru_cache
from math import prod
from typing import NamedTuple

from ...core.dice import Dice
from ...core.steps import SILENT
from ...core.table import Table
from ...core.text import T
from ...interface.game import Chance, Odds, Spread
from ...interface.names import target_name
from . import contest, damage, health, saves, spending
from .action import Blow, Played, countered
from .checks import WEIGHTS, Roll, planned
from .contest import LANDED, MISSED, SHIELD_DIE, Contest
from .manoeuvres import AUTOMATIC, PUSH, SAVE
from .model import Scenario

Contests = dict[tuple[Contest, bool], int]
"""The weight of each result, with or without a counter-attack."""


class Way(NamedTuple):
    """One way for the action to go. `damage` holds the weight of each total, out of the same whole for every way."""

    contest: Contest
    countered: bool
    damage: dict[int, int]


@lru_cache(maxsize=1024)
def _opposed(attack: Roll, defence: Roll, shield: bool, counter: bool, twenties: str) -> Contests:
    found: Contests = Counter()
    attacks = [(face, face + attack.bonus, weight) for face, weight in WEIGHTS[attack.edge].items()]
    for guard, ways in WEIGHTS[defence.edge].items():
        answered = contest.counters(guard, counter)
        for extra in range(1, SHIELD_DIE + 1) if shield else (0,):
            against = guard + defence.bonus + contest.defence_extras(guard, extra, counter)
            for face, total, weight in attacks:
                found[contest.compare(face, total, guard, against, twenties), answered] += weight * ways
    return found


def passing(roll: Roll, dc: int) -> tuple[int, int]:
    """The weights of meeting a DD, and of missing it."""
    weights = WEIGHTS[roll.edge]
    met = sum(weight for face, weight in weights.items() if saves.meets(face + roll.bonus, dc))
    return met, sum(weights.values()) - met


def contests(s: Scenario) -> Contests:
    if s.manoeuvre is AUTOMATIC or (s.manoeuvre is SAVE and saves.cannot_save(s)):
        return {(LANDED, False): 1}
    if s.manoeuvre is SAVE:
        saved, failed = passing(planned(saves.save_check(s), s.options), saves.difficulty(s))
        return {(LANDED, False): failed, (MISSED, False): saved}
    if s.manoeuvre is PUSH:
        pushed, failed = passing(planned(saves.push_check(s), s.options), saves.PUSH_DC)
        return {(LANDED, False): pushed, (MISSED, False): failed}
    if contest.unseeing(s):
        return {(MISSED, False): 1}
    attack, defence = planned(contest.attack_check(s), s.options), planned(contest.defence_check(s), s.options)
    return _opposed(attack, defence, s.defence.shield_reaction, s.defence.counter, s.options.double_twenty)


def ways(s: Scenario) -> list[Way]:
    """Against the first target alone."""
    results = {key: weight for key, weight in contests(s).items() if weight}
    bonus = SILENT.sum(damage.bonuses(s))
    shelter = damage.shelter(s)
    halves = s.manoeuvre is SAVE and s.attack.on_save == "half"
    thrown = {
        result: Dice(
            damage.weapon_dice(s, result.critical).sides + damage.fragile_dice(s, result.critical).sides, bonus
        )
        for result, _ in results
        if damage.harmful(s) and (result.hit or halves)
    }
    throws = {result: abs(prod(dice.sides)) for result, dice in thrown.items()}
    # A critical throws the same dice twice, so every count of throws divides the largest.
    whole = max(throws.values(), default=1)
    found = []
    for (result, answered), weight in results.items():
        totals = {0: weight * whole}
        if result in thrown:
            totals, scale = {}, weight * whole // throws[result]
            for raw, count in thrown[result].weights().items():
                amount = damage.taken(raw, shelter, not result.hit)
                totals[amount] = totals.get(amount, 0) + count * scale
        found.append(Way(result, answered, totals))
    return found


Damage = tuple[tuple[int, float], ...]
"""Each total, with its chance."""


@lru_cache(maxsize=8)
def _classes(s: Scenario) -> list[tuple[tuple[Played, bool, Damage], int]]:
    attacker, found = spending.attacker_after(s), []
    for way in ways(s):
        blow, weight = Blow(s.defender, spending.defender_after(s, way.contest), way.contest), sum(way.damage.values())
        spread = tuple([(amount, count / weight) for amount, count in way.damage.items()])
        found.append(((Played(attacker, [blow]), way.countered, spread), weight))
    return found


def weighed(s: Scenario, table: Table) -> tuple[Played, Damage]:
    """On a table that `weighs`: one class of rolls against the first target, who has yet to take the damage."""
    played, answered, spread = table.pick(_classes(s))
    return countered(played, table, SILENT, "") if answered else played, spread


def odds(s: Scenario) -> Odds:
    first, *others = s.each_target()
    named = [(target_name(one.defender, index), _against(one)) for index, one in enumerate(others, 1)]
    return _against(first)._replace(others=named)


def _against(s: Scenario) -> Odds:
    spread: dict[int, int] = {}
    hit = critical = answered = 0
    for way in ways(s):
        weight = sum(way.damage.values())
        hit += weight * way.contest.hit
        critical += weight * way.contest.critical
        answered += weight * way.countered
        for amount, count in way.damage.items():
            spread[amount] = spread.get(amount, 0) + count
    total, hp = sum(spread.values()), s.defender.life or 0
    out = sum(count for amount, count in spread.items() if not health.remaining(hp, amount))
    massive = sum(count for amount, count in spread.items() if amount >= hp and health.massive(s.defender, amount))
    events = (
        Chance("critical", T("Critique", "Critical"), critical),
        Chance("massive", T("Dégâts massifs", "Massive damage"), massive),
        Chance("counter", T("Contre-attaque", "Counter-attack"), answered),
    )
    damage_spread = Spread("", T("Dégâts", "Damage"), spread)
    listed = [event for event in events if event.weight]
    return Odds(total, hit, total - spread.get(0, 0), out, [damage_spread], listed, fells=out if hp else 0)
