"""Exact odds: every distinct roll goes through the stages of `blow`, and equal states merge after each blow."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ...core.text import T, Text, verbatim
from ...interface.game import Chance, Odds, Spread
from . import blow, contest
from .blow import Impact, Standoff
from .contest import MISS, Contest, Reading
from .degrees import attack_degree, defence_degree
from .engagement import Engagement, engagements
from .manoeuvres import CLASH, TAKE_IT
from .model import Scenario
from .resolve import target_name

PAIR = 100 * 100

EVENTS = {
    "riposte": T("Riposte"),
    "attacker_hurt": T("Attaquant blessé", "Attacker wounded"),
    "attacker_out": T("Attaquant hors de combat", "Attacker out"),
    "held": T("Immobilise", "Holds"),
    "fallen": T("Fait tomber", "Knocks down"),
    "unsettled": T("Déconcerte", "Unsettles"),
    "cowed": T("Intimide", "Cows"),
    "fled": T("Fuite", "Flees"),
    "disarmed": T("Désarmé", "Disarmed"),
    "subdued": T("Effet non létal", "Non-lethal effect"),
    "drained": T("Ka perdu", "Ka lost"),
}


class Ending(NamedTuple):
    """How a series stands: both sides, whether a blow landed, the damage dealt, and the states and ripostes seen."""

    standoff: Standoff
    hit: bool = False
    physical: int = 0
    magical: int = 0
    events: frozenset[str] = frozenset()


class Blows:
    """The impacts that the blows of one engagement can have, each with its weight out of `scale`."""

    def __init__(self, e: Engagement) -> None:
        self.e = e
        self._counters = e.guard.id == "contre_attaquer"
        self._metal = bool(e.weapon.orichalque or e.s.defender.weapon.orichalque)
        self.scale = PAIR * (100 if self._counters else 1) * (PAIR if self._metal else 1)
        self._by_state: dict[tuple[int, ...], list[tuple[Impact, int]]] = {}
        self._by_contest: dict[tuple[Contest, Reading | None], Impact] = {}

    def impacts(
        self, index: int, penalties: tuple[int, int], defences: int, drained: tuple[int, int] = (0, 0)
    ) -> list[tuple[Impact, int]]:
        """`penalties` and `drained` are the attacker's, then the defender's."""
        hindered = (penalties[1], defences) if self.e.rolls_defence else ()
        key = (index, penalties[0], *drained, *hindered)
        found = self._by_state.get(key)
        if found is None:
            merged: dict[Impact, int] = {}
            for result, counter, weight in self._contests(index, penalties, defences):
                struck = self._by_contest.get((result, counter))
                if struck is None:
                    struck = self._by_contest[result, counter] = blow.impact(self.e, result, counter)
                for final, share in self._burns(drained, struck) if self._metal else ((struck, 1),):
                    merged[final] = merged.get(final, 0) + weight * share
            found = self._by_state[key] = list(merged.items())
        return found

    def endings(self, start: Standoff) -> dict[Ending, int]:
        """Every way in which the series can end, out of `scale` to the power of its blows."""
        e = self.e
        endings = {Ending(start): 1}
        for index in range(e.blows):
            following: dict[Ending, int] = {}
            moves: dict[Standoff, list[tuple[Ending, int]]] = {}
            # The count of defences matters only to a later defence roll.
            counts = e.rolls_defence and index + 1 < e.blows
            for (before, hit, physical, magical, events), weight in endings.items():
                if before not in moves:
                    moves[before] = self._moves(index, before, counts)
                for move, share in moves[before]:
                    ending = Ending(
                        move[0],
                        hit or move[1],
                        physical + move[2],
                        magical + move[3],
                        events | move[4] if events else move[4],
                    )
                    following[ending] = following.get(ending, 0) + weight * share
            endings = following
        return endings

    def _moves(self, index: int, before: Standoff, counts: bool) -> list[tuple[Ending, int]]:
        if before.over:
            return [(Ending(before), self.scale)]
        moves = []
        attacker, defender = before.attacker, before.defender
        penalties, drained = (attacker.penalty, defender.penalty), (attacker.drained, defender.drained)
        for struck, weight in self.impacts(index, penalties, before.defences, drained):
            after = blow.advance(self.e, before, struck)
            if after.over or not counts:
                after = Standoff(after.attacker, after.defender, 0, after.over)
            events = frozenset(struck.states)
            if struck.riposte:
                events |= {"riposte", "attacker_hurt"} if any(struck.riposte) else {"riposte"}
            wound = struck.wound
            moves.append(
                (
                    Ending(after, True, wound[0], wound[1], events) if wound else Ending(after, False, 0, 0, events),
                    weight,
                )
            )
        return moves

    def _contests(
        self, index: int, penalties: tuple[int, int], defences: int
    ) -> Iterator[tuple[Contest, Reading | None, int]]:
        e, s = self.e, self.e.s
        attack = attack_degree(e, index, penalties[0])
        if e.guard is CLASH:
            answers = contest.readings(defence_degree(e, 0, penalties[1]), s.options)
            for first, size in contest.readings(attack, s.options):
                for second, count in answers:
                    yield *blow.clash(first, second, contest.winner(first, second, s.options)), size * count
            return
        results: Iterable[tuple[Contest, int]]
        if e.rolls_defence:
            defence = defence_degree(e, defences, penalties[1])
            results = contest.opposed_weights(
                attack, defence, s.attack.margin_to_penalty, s.defence.margin_to_penalty, s.options
            )
        else:
            rolls = [(contest.helpless_critical(attack), 100)] if s.helpless else contest.readings(attack, s.options)
            spends, automatic = s.attack.margin_to_penalty, e.guard is not TAKE_IT
            results = [
                (
                    contest.unopposed(roll, max(0, roll.points - spends), automatic) if roll.succeeds else MISS,
                    size * 100,
                )
                for roll, size in rolls
            ]
        for result, weight in results:
            if blow.may_counter(e, result):
                for counter, size in contest.readings(attack_degree(e.reverse, 0, penalties[1]), s.options):
                    yield result, counter, weight * size
            else:
                yield result, None, weight * (100 if self._counters else 1)

    def _burns(self, drained: tuple[int, int], struck: Impact) -> list[tuple[Impact, int]]:
        degrees, options = blow.orichalque_degrees(self.e, drained, struck), self.e.s.options
        if degrees is None:
            return [(struck, PAIR)]
        return [(blow.burnt(self.e, struck, winner), weight) for winner, weight in contest.winners(*degrees, options)]


def odds(s: Scenario) -> Odds:
    first, *others = engagements(s)
    found = _odds(first)
    return (
        found._replace(others=[(target_name(e.s.defender, index), _odds(e)) for index, e in enumerate(others, 1)])
        if others
        else found
    )


def _odds(e: Engagement) -> Odds:
    blows = Blows(e)
    hit = wound = out = 0
    physical: dict[int, int] = {}
    magical: dict[int, int] = {}
    events: dict[str, int] = {}
    for ending, weight in blows.endings(blow.opening(e)).items():
        attacker, defender = ending.standoff[:2]
        hit += ending.hit * weight
        wound += weight if ending.physical or ending.magical else 0
        out += defender.out * weight
        physical[ending.physical] = physical.get(ending.physical, 0) + weight
        magical[ending.magical] = magical.get(ending.magical, 0) + weight
        flags = (("attacker_out", attacker.out), ("subdued", defender.subdued), ("drained", defender.drained))
        for event in (*ending.events, *[name for name, raised in flags if raised]):
            events[event] = events.get(event, 0) + weight
    spreads = (
        Spread("physical", T("Dommages physiques", "Physical damage"), physical),
        Spread("magical", T("Dommages magiques", "Magical damage"), magical),
    )
    chances = [Chance(key, _event_label(e, key), events[key]) for key in EVENTS if key in events]
    return Odds(blows.scale**e.blows, hit, wound, out, spreads, chances)


def _event_label(e: Engagement, key: str) -> Text:
    return verbatim(e.weapon.non_lethal) if key == "subdued" else EVENTS[key]
