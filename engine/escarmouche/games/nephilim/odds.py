"""Exact odds: every distinct roll goes through the stages of `blow`, and equal states merge after each blow."""

from collections.abc import Iterable
from itertools import compress

from ...core.errors import InputError
from ...core.text import T, Text, verbatim
from ...interface.game import Chance, Odds, Spread
from ...interface.names import target_name
from . import blow, contest
from .blow import Impact, Standoff
from .contest import MISS, Contest, Reading
from .degrees import attack_degree, defence_degree
from .engagement import Engagement, engagements
from .manoeuvres import CLASH, TAKE_IT
from .model import Scenario

PAIR = 100 * 100
MAX_WAYS = 60_000
"""Over a whole series: each way in which it can stand, times each thing that the next blow can do."""
COUNTERED = Contest(lands=True, defended=True, works=True)
PHYSICAL, MAGICAL = T("Dommages physiques", "Physical damage"), T("Dommages magiques", "Magical damage")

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

_TOO_MANY = T(
    "Cette série a plus de {limit} déroulements, trop pour en calculer les chances : tirez moins de coups à la fois. Les dés peuvent toujours être lancés.",
    "This series can go in over {limit} ways, too many to work out its odds: fire fewer shots at a time. The dice can still be rolled.",
)


class Blows:
    """The impacts that the blows of one engagement can have, each with its weight out of `scale`."""

    def __init__(self, e: Engagement) -> None:
        self.e = e
        self._counters = e.guard.id == "contre_attaquer"
        self._metal = bool(e.weapon.orichalque or e.s.defender.weapon.orichalque)
        self.scale = PAIR * (100 if self._counters else 1) * (PAIR if self._metal else 1)
        self.known: list[Impact] = []
        """Every impact met so far."""
        self._numbers: dict[Impact, int] = {}
        self._attacks: dict[tuple[int, int], int] = {}
        self._defences: dict[tuple[int, int], int] = {}
        self._by_degrees: dict[tuple[int, int, int, tuple[int, int]], list[tuple[int, int]]] = {}
        self._by_contest: dict[tuple[Contest, Reading | None], int] = {}

    def impacts(
        self, index: int, penalties: tuple[int, int], defences: int, drained: tuple[int, int] = (0, 0)
    ) -> list[tuple[int, int]]:
        """Places in `known`, with their weights. `penalties` and `drained` are the attacker's, then the defender's."""
        e, (hurt, hindered) = self.e, penalties
        attack = self._attacks.get((index, hurt))
        if attack is None:
            attack = self._attacks[index, hurt] = attack_degree(e, index, hurt)
        defence = self._defences.get((defences, hindered)) if e.rolls_defence else 0
        if defence is None:
            defence = self._defences[defences, hindered] = defence_degree(
                e, 0 if e.guard is CLASH else defences, hindered
            )
        key = (attack, defence, hindered if self._counters else 0, drained)
        return self._by_degrees.get(key) or self._by_degrees.setdefault(key, self._weigh(*key))

    def _weigh(self, attack: int, defence: int, hindered: int, drained: tuple[int, int]) -> list[tuple[int, int]]:
        merged: dict[int, int] = {}
        for cause, weight in self._contests(attack, defence, hindered):
            number = self._by_contest.get(cause)
            if number is None:
                number = self._by_contest[cause] = self._number(blow.impact(self.e, *cause))
            merged[number] = merged.get(number, 0) + weight
        if self._metal:
            plain, merged = merged, {}
            for number, weight in plain.items():
                for struck, share in self._burns(drained, self.known[number]):
                    final = self._number(struck)
                    merged[final] = merged.get(final, 0) + weight * share
        return list(merged.items())

    def _number(self, struck: Impact) -> int:
        number = self._numbers.setdefault(struck, len(self.known))
        if number == len(self.known):
            self.known.append(struck)
        return number

    def _contests(
        self, attack: int, defence: int, hindered: int
    ) -> Iterable[tuple[tuple[Contest, Reading | None], int]]:
        """Each contest, with the defender's own attack test where there is one."""
        e, s = self.e, self.e.s
        if e.guard is CLASH:
            return [
                (blow.clash(first, second, contest.winner(first, second, s.options)), size * count)
                for first, size in contest.readings(attack, s.options)
                for second, count in contest.readings(defence, s.options)
            ]
        results: Iterable[tuple[Contest, int]]
        if e.rolls_defence:
            results = contest.opposed_weights(
                attack, defence, s.attack.margin_to_penalty, s.defence.margin_to_penalty, s.options
            )
        else:
            rolls = [(contest.helpless_critical(attack), 100)] if s.helpless else contest.outcomes(attack, s.options)
            spends, automatic = s.attack.margin_to_penalty, e.guard is not TAKE_IT
            results = [
                (
                    contest.unopposed(roll, max(0, roll.points - spends), automatic) if roll.succeeds else MISS,
                    size * 100,
                )
                for roll, size in rolls
            ]
        if not self._counters:
            return [((result, None), weight) for result, weight in results]
        counters = contest.outcomes(attack_degree(e.reverse, 0, hindered), s.options)
        # A blow that is cancelled is cancelled alike, however it was rolled.
        return [
            ((COUNTERED if counter and counter.succeeds else result, counter), weight * size)
            for result, weight in results
            for counter, size in (counters if blow.may_counter(e, result) else ((None, 100),))
        ]

    def _burns(self, drained: tuple[int, int], struck: Impact) -> list[tuple[Impact, int]]:
        degrees, options = blow.orichalque_degrees(self.e, drained, struck), self.e.s.options
        if degrees is None:
            return [(struck, PAIR)]
        return [(blow.burnt(self.e, struck, winner), weight) for winner, weight in contest.winners(*degrees, options)]


class _Stage:
    """How a series stands, but for the count of defences: both sides, and the events so far."""

    __slots__ = ("drained", "events", "next", "penalties", "standoff")

    def __init__(self, standoff: Standoff, events: frozenset[str]) -> None:
        self.standoff, self.events = standoff, events
        attacker, defender = standoff.attacker, standoff.defender
        self.penalties, self.drained = (attacker.penalty, defender.penalty), (attacker.drained, defender.drained)
        self.next: dict[int, _Stage] = {}


class _Series:
    """Weighs every way in which an engagement can end.

    The weights of a stage's damage totals are the digits of one integer, in base 2 ** `width`: a blow multiplies them
    all by its weight, and moves them along by its damage, in two operations.
    """

    def __init__(self, e: Engagement) -> None:
        self.e, self.blows = e, Blows(e)
        self.total: int = self.blows.scale**e.blows
        self.width: int = self.total.bit_length()
        self._stages: dict[tuple[blow.Body, blow.Body, frozenset[str]], _Stage] = {}
        self._effects: list[tuple[bool, int, int, frozenset[str]]] = []

    def endings(self) -> dict[tuple[_Stage, int], list[int]]:
        """By stage and count of defences: the physical totals, then the magical ones."""
        e, blows, effects = self.e, self.blows, self._effects
        start = blow.opening(e)
        endings = {(_Stage(start, frozenset()), start.defences): [1, 1]}
        ways = 0
        for index in range(e.blows):
            ways += sum(
                len(blows.impacts(index, stage.penalties, defences, stage.drained))
                for stage, defences in endings
                if not stage.standoff.over
            )
            if ways > MAX_WAYS and index > 1:
                raise InputError("attack.shots", "too_large", _TOO_MANY(limit=MAX_WAYS))
            following: dict[tuple[_Stage, int], list[int]] = {}
            # The count of defences matters only to a later defence roll.
            counts = e.rolls_defence and index + 1 < e.blows
            for (stage, defences), (physical, magical) in endings.items():
                if stage.standoff.over:
                    totals = following.setdefault((stage, 0), [0, 0])
                    totals[0] += physical * blows.scale
                    totals[1] += magical * blows.scale
                    continue
                for number, weight in blows.impacts(index, stage.penalties, defences, stage.drained):
                    after = stage.next.get(number) or self._after(stage, number)
                    defended, dealt, burnt, _ = effects[number]
                    key = after, defences + defended if counts else 0
                    if key in following:
                        totals = following[key]
                        totals[0] += physical * weight << dealt
                        totals[1] += magical * weight << burnt
                    else:
                        following[key] = [physical * weight << dealt, magical * weight << burnt]
            endings = following
        return endings

    def sum(self, totals: int) -> int:
        """Casting out nines, in our base: the digits never add up to more than `total`, which is even."""
        return totals % ((1 << self.width) - 1)

    def digits(self, totals: int) -> dict[int, int]:
        width, mask = self.width, (1 << self.width) - 1
        found = {total: totals >> total * width & mask for total in range(totals.bit_length() // width + 1)}
        return {total: weight for total, weight in found.items() if weight}

    def _after(self, stage: _Stage, number: int) -> _Stage:
        known = self.blows.known
        while len(self._effects) <= number:
            self._effects.append(self._effect(known[len(self._effects)]))
        events = self._effects[number][3]
        if events:
            standoff, events = blow.advance(self.e, stage.standoff, known[number]), stage.events | events
            key = standoff.attacker, standoff.defender, events
            after = self._stages.get(key) or self._stages.setdefault(key, _Stage(standoff, events))
        else:
            after = stage
        stage.next[number] = after
        return after

    def _effect(self, struck: Impact) -> tuple[bool, int, int, frozenset[str]]:
        wound, riposte, states, defended = struck
        events = list(states)
        if wound:
            events += ("hit", "wound") if wound.physical or wound.magical else ("hit",)
        if riposte:
            events += ("riposte", "attacker_hurt") if any(riposte) else ("riposte",)
        physical, magical, _ = wound or (0, 0, 0)
        return defended, physical * self.width, magical * self.width, frozenset(events)


def odds(s: Scenario) -> Odds:
    first, *others = engagements(s)
    found = _odds(first)
    return (
        found._replace(others=[(target_name(e.s.defender, index), _odds(e)) for index, e in enumerate(others, 1)])
        if others
        else found
    )


def _odds(e: Engagement) -> Odds:
    series = _Series(e)
    physical = magical = 0
    events = {"hit": 0, "wound": 0, "out": 0}
    alike: dict[tuple[frozenset[str], bool, bool, bool, bool], int] = {}
    for (stage, _), totals in series.endings().items():
        attacker, defender, _, _ = stage.standoff
        physical += totals[0]
        magical += totals[1]
        key = (stage.events, defender.out, attacker.out, defender.subdued, defender.drained > 0)
        alike[key] = alike.get(key, 0) + totals[1]
    for (seen, *flags), totals_alike in alike.items():
        weight = series.sum(totals_alike)
        for event in (*seen, *compress(("out", "attacker_out", "subdued", "drained"), flags)):
            events[event] = events.get(event, 0) + weight
    spreads = (
        Spread("physical", PHYSICAL, series.digits(physical)),
        Spread("magical", MAGICAL, series.digits(magical)),
    )
    chances = [Chance(key, _event_label(e, key), events[key]) for key in EVENTS if key in events]
    return Odds(series.total, events["hit"], events["wound"], events["out"], spreads, chances)


def _event_label(e: Engagement, key: str) -> Text:
    return verbatim(e.weapon.non_lethal) if key == "subdued" else EVENTS[key]
