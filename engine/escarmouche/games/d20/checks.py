"""One d20 and its bonuses, with advantage, disadvantage and the Discipline that cancels one."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from ...core.steps import SILENT, Log, Rule, Term
from ...core.table import Die, Table
from ...core.text import AND, T, Text, joined
from ...interface.needs import least
from .abilities import ABILITIES, TIER_BONUSES, tier_of
from .model import Attack, Combatant, Defence, Options

SIDES = 20
FACES = range(1, SIDES + 1)
NAMED = T("{what} {amount:+}")

D20 = Rule("d20", T("d20 : {face}", "d20: {face}"), "page", "Jets opposés")
ABILITY = Rule("ability", NAMED, "page", "Jets opposés")
SCORE = Rule("ability_score", T("{what} : {amount:+}", "{what}: {amount:+}"), "ruling", "Défense physique (DEF-P)")
PROFICIENCY = Rule("proficiency", T("Maîtrise {amount:+}", "Proficiency {amount:+}"), "page", "Jets opposés")
TIER = Rule(
    "proficiency_by_level",
    T("Maîtrise au niveau {what} : {amount:+}", "Proficiency at level {what}: {amount:+}"),
    "unverified",
)
MODIFIER = Rule("modifier", T("Modificateur {amount:+}", "Modifier {amount:+}"), "gm")

UP = Rule("advantage", T("Avantage : {what}", "Advantage: {what}"), "page", "États de combat", "note")
DOWN = Rule("disadvantage", T("Désavantage : {what}", "Disadvantage: {what}"), "page", "États de combat", "note")
DISCIPLINE = Rule(
    "discipline",
    T("1 Discipline annule un désavantage ({what})", "1 Discipline cancels a disadvantage ({what})"),
    "page",
    "Manœuvres",
    "note",
)
DISCIPLINE_KEPT = Rule(
    "discipline_kept",
    T("Aucun désavantage à annuler : la Discipline est gardée", "No disadvantage to cancel: the Discipline is kept"),
    "page",
    "Manœuvres",
    "note",
)
CANCELLED = Rule(
    "edges_cancel",
    T("Avantage et désavantage s’annulent : un seul d20", "Advantage and disadvantage cancel out: one d20"),
    "unverified",
    kind="note",
)
MAJORITY = Rule(
    "edges_counted",
    T(
        "{ups} avantage{ups:s} contre {downs} désavantage{downs:s}",
        "{ups} advantage{ups:s} against {downs} disadvantage{downs:s}",
    ),
    "gm",
    kind="note",
)
BEST = Rule(
    "best_of_two", T("d20 : {face}, le meilleur de {faces}", "d20: {face}, the better of {faces}"), "unverified"
)
WORST = Rule("worst_of_two", T("d20 : {face}, le pire de {faces}", "d20: {face}, the worse of {faces}"), "unverified")
FLAT_EDGE = Rule("flat_edge", T("Bonus fixe ({what}) {amount:+}", "{what} {amount:+}"), "gm")

EDGES = {1: T("avantage", "advantage"), -1: T("désavantage", "disadvantage")}
BY_THE_GM = T("accordé par le MJ", "granted by the GM"), T("imposé par le MJ", "imposed by the GM")


class Check(NamedTuple):
    """A roll as the sheet and the situation give it: its bonuses, and each source of advantage and disadvantage."""

    terms: list[Term]
    ups: Sequence[Any] = ()
    downs: Sequence[Any] = ()
    discipline: bool = False

    @property
    def spends_discipline(self) -> bool:
        return self.discipline and bool(self.downs)


class Roll(NamedTuple):
    """What is thrown: `edge` is 1 to keep the better of two dice, -1 the worse, 0 for one die."""

    edge: int
    bonus: int

    @property
    def label(self) -> Text:
        sum_ = T("1d20{bonus:+}")(bonus=self.bonus) if self.bonus else T("1d20")
        return T("{sum}, {edge}")(sum=sum_, edge=EDGES[self.edge]) if self.edge else sum_


class Reading(NamedTuple):
    roll: int
    """The die that is kept."""
    total: int
    faces: tuple[int, ...]


def corrected(rule: Rule, changed: bool) -> Rule:
    """A recalled value that the table has corrected is the table's own."""
    return rule._replace(standing="gm") if changed else rule


def ability(who: Combatant, key: str) -> Term:
    score = getattr(who.scores, key)
    if score is None:
        return Term(ABILITY, who.mod(key), ABILITIES[key])
    return Term(SCORE, who.mod(key), T("{ability} {score}")(ability=ABILITIES[key], score=score))


def proficiency(who: Combatant, options: Options) -> Term:
    if who.level is None or who.proficiency:
        return Term(PROFICIENCY, who.proficiency)
    tier = tier_of(who.level)
    bonus = options.proficiency_by_tier[tier]
    return Term(corrected(TIER, bonus != TIER_BONUSES[tier]), bonus, who.level)


def modifiers(action: Attack | Defence) -> list[Term]:
    return [Term(MODIFIER, action.modifier), *action.named]


def _edge(check: Check, options: Options, log: Log) -> int:
    """Discipline removes one source first. Those that are left do not stack."""
    ups, downs = check.ups, check.downs
    if ups:
        log(UP, what=ups)
    if downs:
        log(DOWN, what=downs)
    if check.spends_discipline:
        log(DISCIPLINE, what=downs[0])
        downs = downs[1:]
    elif check.discipline:
        log(DISCIPLINE_KEPT)
    if ups and downs:
        if options.advantage_stacking == "cancel":
            log(CANCELLED)
            return 0
        log(MAJORITY, ups=len(ups), downs=len(downs))
    return (len(ups) > len(downs)) - (len(ups) < len(downs))


def _settled(check: Check, options: Options, log: Log) -> tuple[int, list[Term]]:
    edge = _edge(check, options, log)
    if edge and options.advantage_bonus:
        return 0, [*check.terms, Term(FLAT_EDGE, edge * options.advantage_bonus, EDGES[edge])]
    return edge, check.terms


def planned(check: Check, options: Options) -> Roll:
    edge, terms = _settled(check, options, SILENT)
    return Roll(edge, SILENT.sum(terms))


def kept(edge: int, faces: Sequence[int]) -> int:
    return max(faces) if edge > 0 else min(faces)


def _weights(edge: int) -> dict[int, int]:
    counts = dict.fromkeys(FACES, 0)
    for first in FACES:
        for faces in [(first, second) for second in FACES] if edge else [(first,)]:
            counts[kept(edge, faces)] += 1
    return counts


WEIGHTS = {edge: _weights(edge) for edge in (-1, 0, 1)}
"""For each edge, how many throws keep each face."""


Passes = Callable[[int, int], bool]
"""Whether the face that is kept, and its total, succeed."""


def needing(die: Die, check: Check, options: Options, passes: Passes, against: str = "") -> Die:
    """The die as a person is asked for it."""
    edge, bonus = planned(check, options)
    need = least([face for face in FACES if passes(face, face + bonus)])
    return die._replace(need=T("{need}, {edge}")(need=need, edge=EDGES[edge]) if edge else need, against=against)


def facing(die: Die, check: Check, options: Options, theirs: Check, against: str) -> Die:
    """Likewise, for the first of two opposed rolls."""
    opposed = T("contre {roll}", "against {roll}")(roll=planned(theirs, options).label)
    return die._replace(need=planned(check, options).label, opposed=opposed, against=against)


def throw(check: Check, die: Die, options: Options, table: Table, owner: str, log: Log) -> Reading:
    edge, terms = _settled(check, options, log)
    faces = tuple(table.roll(die, owner) for _ in range(2 if edge else 1))
    face = kept(edge, faces)
    if edge:
        log(BEST if edge > 0 else WORST, face=face, faces=joined(faces, AND))
    else:
        log(D20, face=face)
    return Reading(face, face + log.sum(terms), faces)
