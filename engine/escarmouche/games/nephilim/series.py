"""A series of blows at one target, played at the table: dice, decisions and the steps that explain them."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from ...core.steps import SILENT, Log, Rule
from ...core.table import Die, Option, Table
from ...core.text import T, Text
from ...interface.names import ATTACKER, DEFENDER, called
from ...interface.ruled import ruled
from . import blow, contest
from .blow import Impact, Standoff, Wound
from .contest import LEVELS, MISS, Contest, Reading
from .damage import MAGICAL, PHYSICAL
from .degrees import attack_degree, defence_degree
from .engagement import Engagement
from .health import Absorption
from .manoeuvres import CLASH, STATES, TAKE_IT
from .model import Options

ATTACK = Die("attack", T("Attaque", "Attack"), 100)
DEFENCE = Die("defence", T("Défense", "Defence"), 100)
COUNTER = Die("counter", T("Riposte"), 100)
METAL = Die("orichalque", T("Orichalque"), 100)
KA = Die("ka", T("Ka dominant", "Dominant Ka"), 100)
DICE = (ATTACK, DEFENCE, COUNTER, METAL, KA)
DECISIONS = ("attack_margin", "defence_margin", "absorb_physical", "absorb_magical")

_KINDS = T("physiques", "physical"), T("magiques", "magical")
_TESTS, _MARGIN = "Réussite critique et maladresse", "Marge de réussite supérieure à 10"
BLOW = Rule("blow", T("Coup {n}", "Blow {n}"), "page", "Le round", "heading")
SUCCESS = Rule(
    "test",
    T(
        "{test} : degré {degree}, dé {roll} → {level}, marge {margin}",
        "{test}: degree {degree}, roll {roll} → {level}, margin {margin}",
    ),
    "page",
    _TESTS,
    "total",
)
FAILURE = Rule(
    "test",
    T("{test} : degré {degree}, dé {roll} → {level}", "{test}: degree {degree}, roll {roll} → {level}"),
    "page",
    _TESTS,
    "total",
)
FUMBLE = Rule(
    "fumble",
    T("Le MJ décide des suites de la maladresse", "The GM decides what the fumble brings"),
    "page",
    _TESTS,
    "note",
)
HELPLESS = Rule(
    "helpless",
    T("Cible sans défense : critique automatique", "Helpless target: automatic critical"),
    "page",
    "Bonus et malus en mêlée",
    "total",
)
AUTOMATIC = Rule(
    "automatic_defence",
    T("Défense standard automatique", "Automatic standard defence"),
    "gm",
    "Défenses en mêlée",
    "total",
)
PRESSED = Rule(
    "attack_margin_penalty", T("Marge de l’attaquant {amount:+}", "Attacker’s margin {amount:+}"), "page", _MARGIN
)
REREAD = Rule(
    "defence_margin_penalty",
    T(
        "Marge du défenseur : le dé d’attaque est relu à {amount:+}",
        "Defender’s margin: the attack die is read again at {amount:+}",
    ),
    "peers",
    _MARGIN,
)
WORKS = Rule("opposed", T("La défense l’emporte", "The defence prevails"), "wiki", "Le round", "note")
TIE = Rule(
    "opposed_tie",
    T("À marge égale, la défense l’emporte", "On equal margins, the defence prevails"),
    "peers",
    "Le round",
    "note",
)
BEATEN = Rule(
    "opposed", T("L’attaque l’emporte sur la défense", "The attack beats the defence"), "wiki", "Le round", "note"
)
STATE = Rule("state", T("Suite du coup : {what}", "As a result: {what}"), "page", "Combat de mêlée", "total")
ABSORBED = Rule(
    "absorbed",
    T("{who} absorbe {amount} dommage{amount:s} {track}{amount:s} : {way}", "{who} absorbs {amount} {track}: {way}"),
    "peers",
    "Santé et absorption des dommages",
    "total",
)
SUBDUED = Rule(
    "non_lethal",
    T("L’effet « {effect} » remplace la conséquence", "The effect “{effect}” replaces the consequence"),
    "page",
    "Armes non létales",
    "total",
)
OUT = Rule(
    "out",
    T(
        "{who} ne peut pas absorber {amount} dommage{amount:s} {track}{amount:s} : hors de combat",
        "{who} cannot absorb {amount} {track}: out of the fight",
    ),
    "page",
    "Mise hors de combat",
    "total",
)
STOPPED = Rule("series_over", T("La série s’arrête là", "The series ends here"), "ruling", "Attaques en mêlée", "note")
ORICHALQUE = {
    1: Rule(
        "orichalque_wins",
        T(
            "L’orichalque l’emporte : lui et le Ka dominant perdent un degré",
            "The orichalque wins: it and the dominant Ka lose a degree",
        ),
        "page",
        "Orichalque",
        "total",
    ),
    -1: Rule(
        "orichalque_resisted",
        T("Le Nephilim l’emporte, et subit 1 dommage magique", "The Nephilim wins, and takes 1 magical damage"),
        "page",
        "Orichalque",
        "total",
    ),
    0: Rule(
        "orichalque_idle",
        T("Nul ne l’emporte : l’orichalque reste sans effet", "Nobody wins: the orichalque does nothing"),
        "ruling",
        "Orichalque",
        "note",
    ),
}


class Blow(NamedTuple):
    attack: Reading
    defence: Reading | None
    counter: Reading | None
    works: bool
    impact: Impact
    ways: tuple[Absorption, ...]
    """How it was absorbed."""
    engagement: Engagement
    """With the defence that met it."""


class Series(NamedTuple):
    engagement: Engagement
    blows: list[Blow]
    after: Standoff


def test(
    die: Die, degree: int, owner: str, nth: int | None, options: Options, table: Table, log: Log, bar: int = 1
) -> Reading:
    """Roll one test and explain it. The second of an opposed test prevails from the rank `bar`."""
    asked = die if log is SILENT else _needing(die, degree, bar, options)
    reading = contest.read(degree, table.roll(asked, owner, nth), options)
    _tell(reading, die.label, log)
    return reading


def _needing(die: Die, degree: int, bar: int, options: Options) -> Die:
    under, prevailing = contest.threshold(degree, options), contest.reaching(degree, bar, options)
    if len(prevailing) == under:
        return die._replace(under=under)
    plain = [roll for roll in prevailing if contest.read(degree, roll, options).level != "critical"]
    if not prevailing:
        wins = T("ne peut pas l’emporter", "cannot prevail")
    elif not plain:
        wins = T("l’emporte sur un double, dès {n}", "prevails on a double, from {n}")
    elif plain[0] == prevailing[0]:
        wins = T("l’emporte dès {n}", "prevails from {n}")
    else:
        wins = T("l’emporte dès {n}, ou sur un double", "prevails from {n}, or on a double")
    least = next(iter(plain or prevailing), 0)
    return die._replace(under=under, opposed=wins(n=least))


def ruled_wound(wound: Wound, e: Engagement, table: Table, log: Log) -> Wound:
    """As the game master lets it stand, on the defender of `e`."""
    who, (physical, magical, drain) = e.s.defender.name, wound
    if not (magical or e.weapon.magical):
        return Wound(ruled(physical, who, table, log), 0, drain)
    return Wound(ruled(physical, who, table, log, _KINDS[0]), ruled(magical, who, table, log, _KINDS[1]), drain)


def _tell(reading: Reading, name: Text, log: Log) -> None:
    values: dict[str, Any] = {"test": name, "degree": reading.degree, "roll": reading.roll, "margin": reading.margin}
    log(SUCCESS if reading.succeeds else FAILURE, level=Option(reading.level, LEVELS[reading.level]), **values)
    if reading.level == "fumble":
        log(FUMBLE)


Chance = Callable[[Engagement], float | None]
"""That a defence works against the attack just rolled; None if there is no defence."""
Defend = Callable[[Engagement, int, Chance], Engagement]
"""Given a blow that is about to be defended and its rank in the action, the engagement with the defence chosen."""


def play(
    e: Engagement,
    table: Table,
    log: Log,
    owners: tuple[str, str] = ("attacker", "defender"),
    numbered: bool = False,
    defend: Defend | None = None,
) -> Series:
    """Strike every blow of `e`. `owners` name the two sides to the table."""
    state, blows = blow.opening(e), []
    for index in range(e.blows):
        if state.over:
            log(STOPPED)
            break
        if numbered or e.blows > 1:
            log(BLOW, n=e.first_shot + index + 1)
        strike = _Strike(e, index, state, table, log, owners)
        struck, state = strike.play(defend)
        blows.append(struck)
        e = strike.e
    e.explain_idle_effects(log)
    return Series(e, blows, state)


class _Strike:
    """One blow in progress."""

    def __init__(
        self, e: Engagement, index: int, before: Standoff, table: Table, log: Log, owners: tuple[str, str]
    ) -> None:
        self.e, self.index, self.before, self.table, self.log = e, index, before, table, log
        self.nth = e.first_shot + index
        self.attacker, self.defender = owners
        self.options = e.s.options
        self.ways: list[Absorption] = []

    def play(self, defend: Defend | None) -> tuple[Blow, Standoff]:
        e, log = self.e, self.log
        degree = attack_degree(e, self.index, self.before.attacker.penalty, log)
        if e.s.helpless:
            log(HELPLESS)
            attack = contest.helpless_critical(degree)
        else:
            attack = self._test(ATTACK, degree, self.attacker)
            if defend and (attack.succeeds or e.guard is CLASH):
                e = self.e = defend(e, self.nth, lambda met: self._chance(met, attack))
        defence = counter = None
        if e.guard is CLASH:
            degree = defence_degree(e, 0, self.before.defender.penalty, log)
            defence = self._test(DEFENCE, degree, self.defender, attack)
            result, counter = blow.clash(attack, defence, contest.winner(attack, defence, self.options))
        elif not attack.succeeds:
            result = MISS
        elif e.rolls_defence:
            attack, defence, result = self._oppose(attack)
        else:
            if e.guard is not TAKE_IT:
                log(AUTOMATIC)
            result = contest.unopposed(attack, attack.points - self._spend(attack, True), e.guard is not TAKE_IT)
        if blow.may_counter(e, result):
            counter = self._test(COUNTER, attack_degree(e.reverse, 0, self.before.defender.penalty, log), self.defender)
        struck = self._orichalque(blow.impact(e, result, counter, log))
        if log is not SILENT and struck.wound:
            struck = struck._replace(wound=ruled_wound(struck.wound, e, self.table, log))
        elif log is not SILENT and struck.riposte:
            struck = struck._replace(riposte=ruled_wound(struck.riposte, e.reverse, self.table, log))
        after = blow.advance(
            e, self.before, struck, lambda track, amount, ways: self._absorb(struck, track, amount, ways)
        )
        for state in struck.states:
            log(STATE, what=STATES[state])
        works = result.works and (counter is None or counter.succeeds)
        return Blow(attack, defence, counter, works, struck, tuple(self.ways), e), after

    def _test(self, die: Die, degree: int, owner: str, to_match: Reading | None = None) -> Reading:
        e, bar = self.e, 1
        if self.log is not SILENT:
            die = die._replace(against=(e.s.defender if owner == self.attacker else e.s.attacker).name)
            bar = contest.to_match(contest.rank(to_match, self.options), True) if to_match else 1
        if e.blows > 1 or e.first_shot:
            die = die._replace(label=T("{label} {n}")(label=die.label, n=self.nth + 1))
        return test(die, degree, owner, self.nth, self.options, self.table, self.log, bar)

    def _chance(self, e: Engagement, attack: Reading) -> float | None:
        """The attacker is taken to spend its margin as it means to."""
        options, penalty, clash = self.options, self.before.defender.penalty, e.guard is CLASH
        if not e.rolls_defence:
            return None if e.guard is TAKE_IT else 1
        spent = 0 if clash else min(attack.points, e.s.attack.margin_to_penalty)
        degree = max(0, defence_degree(e, 0 if clash else self.before.defences, penalty) - spent)
        bar = contest.to_match(contest.rank(attack, options), clash or options.defence_must_win)
        works = len(contest.reaching(degree, bar, options)) / 100
        if blow.may_counter(e, Contest(works=True)):
            return works * contest.threshold(attack_degree(e.reverse, 0, penalty), options) / 100
        return works

    def _oppose(self, attack: Reading) -> tuple[Reading, Reading, Contest]:
        log, options = self.log, self.options
        spent = self._spend(attack, True)
        degree = defence_degree(self.e, self.before.defences, self.before.defender.penalty, log)
        if spent:
            log(PRESSED, amount=-spent)
        defence = self._test(
            DEFENCE, max(0, degree - spent), self.defender, attack if options.defence_must_win else None
        )
        penalty = self._spend(defence, False)
        final = contest.lowered(attack, penalty, options)
        if penalty:
            log(REREAD, amount=-penalty)
            _tell(final, ATTACK.label, log)
        ranks = contest.rank(final, options), contest.rank(defence, options)
        works = contest.holds(*ranks, options.defence_must_win)
        if defence.succeeds:
            log(BEATEN if not works else TIE if ranks[0] == ranks[1] else WORKS)
        return final, defence, contest.opposed(final, attack.points - spent, works, defence.points - penalty)

    def _spend(self, reading: Reading, attacking: bool) -> int:
        """How many points of a margin over 10 go to lowering the other side's degree."""
        s, points = self.e.s, reading.points
        proposed = min(points, (s.attack if attacking else s.defence).margin_to_penalty)
        if not points or not self.e.rolls_defence:
            return proposed
        split = (
            T("défense {penalty}, dommages {damage:+}", "defence {penalty}, damage {damage:+}")
            if attacking
            else T("attaque {penalty}, dommages {damage}", "attack {penalty}, damage {damage}")
        )
        options = [
            Option(str(n), split(penalty=-n, damage=(points - n) * (1 if attacking else -1))) for n in range(points + 1)
        ]
        who = called(s.attacker, ATTACKER) if attacking else called(s.defender, DEFENDER)
        label = T("{who} dépense sa marge de {margin}", "{who} spends a margin of {margin}")(
            who=who, margin=reading.margin
        )
        key, owner = ("attack_margin", self.attacker) if attacking else ("defence_margin", self.defender)
        return int(self.table.choose(key, label, options, str(proposed), owner, self.nth))

    def _orichalque(self, struck: Impact) -> Impact:
        degrees = blow.orichalque_degrees(self.e, (self.before.attacker.drained, self.before.defender.drained), struck)
        if degrees is None:
            return struck
        wielder, victim = (self.attacker, self.defender) if struck.wound else (self.defender, self.attacker)
        metal = self._test(METAL, degrees[0], wielder)
        winner = contest.winner(metal, self._test(KA, degrees[1], victim, metal), self.options)
        self.log(ORICHALQUE[winner])
        return blow.burnt(self.e, struck, winner)

    def _absorb(self, struck: Impact, track: str, amount: int, ways: tuple[Absorption, ...]) -> Absorption | None:
        e = self.e if struck.wound else self.e.reverse
        who = called(e.s.defender, DEFENDER if struck.wound else ATTACKER)
        owner = self.defender if struck.wound else self.attacker
        way = absorb(who, track, amount, ways, self.table, self.log, owner, self.nth)
        if way and way.consequences and e.weapon.non_lethal:
            self.log(SUBDUED, effect=e.weapon.non_lethal)
            self.ways += [way._replace(consequences=())] if way.box else []
        elif way:
            self.ways.append(way)
        return way


def absorb(
    who: Text,
    track: str,
    amount: int,
    ways: tuple[Absorption, ...],
    table: Table,
    log: Log,
    owner: str,
    nth: int | None,
) -> Absorption | None:
    """Ask how a wound is absorbed; None if it cannot be."""
    values = {"who": who, "amount": amount, "track": PHYSICAL if track == "physical" else MAGICAL}
    if not ways:
        log(OUT, **values)
        return None
    label = T("{who} absorbe {amount} dommage{amount:s} {track}{amount:s}", "{who} absorbs {amount} {track}")(**values)
    chosen = table.choose(f"absorb_{track}", label, _offered(ways), ways[0].id, owner, nth)
    way = next(way for way in ways if way.id == chosen)
    log(ABSORBED, way=way, **values)
    return way


@lru_cache(maxsize=1024)
def _offered(ways: tuple[Absorption, ...]) -> list[Option]:
    return [Option(way.id, way.label, rare=any(other.beats(way) for other in ways)) for way in ways]
