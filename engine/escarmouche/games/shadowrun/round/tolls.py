"""What an attack leaves on each of its fighters, wounds apart: PA, Edge, ammunition, mishaps, suppressive fire."""

from typing import NamedTuple

from ..budget import Spent, paid
from ..model import Scenario
from . import upkeep
from .records import Arena, Hindrance


class Toll(NamedTuple):
    """`spent` is the whole round's, once the test is paid for."""

    spent: Spent
    edge: str | None
    rounds: int = 0
    mishap: str | None = None
    suppression: int | None = None


def of_attacker(before: Spent, s: Scenario, mishap: str | None) -> Toll:
    return Toll(paid(before, s.attacker, s.attack), s.attack.edge, s.attacker.magazine and s.rounds_fired, mishap)


def of_target(before: Spent, s: Scenario, suppression: int | None) -> Toll:
    return Toll(paid(before, s.defender, s.defence), s.defence.edge, suppression=suppression)


def pay(arena: Arena, key: str, toll: Toll, attacker: str) -> None:
    status = arena[key].status
    if toll.spent != status.spent:
        arena.set_status(key, spent=toll.spent)
    upkeep.spend_edge(arena, key, toll.edge)
    if toll.suppression:
        upkeep.hinder(arena, key, Hindrance("suppressed", toll.suppression), attacker)
    if toll.rounds or toll.mishap:
        wear = status.worn()
        wear = wear._replace(
            fired=wear.fired + toll.rounds,
            jammed=wear.jammed or toll.mishap == "glitch",
            destroyed=toll.mishap == "critical",
        )
        arena.set_status(key, wear=status.wearing(wear))
        if wear.destroyed:
            upkeep.refresh(arena, key)
