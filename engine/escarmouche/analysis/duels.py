"""Two fighters to the end: exact where the states allow it, simulated otherwise."""

from collections.abc import Iterator
from functools import cache, partial
from itertools import count
from typing import Any, NamedTuple

from ..calculator.scenario import ROLES
from ..conduct.options import ATTACK, DEFENCE
from ..core.fields import Json
from ..core.text import Lang, T, number, percent, say
from .chain import STALEMATE, Chain, TooLarge
from .crew import Crew, Errand, Key
from .estimates import MAX_BARS, estimate, length_bars, margin, roughly, sampled_lengths
from .match import Match
from .progress import Progress, Work, within, worded
from .sampler import Sampler, Tally
from .sheets import as_csv
from .solver import Solver
from .sparring import Sparring
from .tallies import CUT_SHORT, FEWEST_FIGHTS, overlong, packed, qualified, too_long, unfinished, unpacked
from .transition_cache import Kind

KEYS = ("attacker_wins", "defender_wins", "both_out", "stalemate")
PRECISION = 0.01
OUTLOOK_PRECISION = 0.03
BATCH = 25

WINS = T("{who} l’emporte", "{who} wins")
OTHER_ENDS = (T("Les deux tombent", "Both fall"), T("Sans issue", "Stalemate"))
_EXACT = T("Calcul exact, sur {states} état{states:s}.", "Exact, over {states} state{states:s}.")
_ESTIMATED = T(
    "Estimé sur {fights} duel{fights:s}, à ± {margin} près.", "Estimated from {fights} duel{fights:s}, to ± {margin}."
)
_TOO_MANY = T("Trop d’états pour un calcul exact. {method}", "Too many states to be exact. {method}")


class Verdict(NamedTuple):
    ends: list[float]
    rounds: float | None
    solver: Solver | None = None
    states: int = 0
    tally: Tally | None = None


def solved(match: Match) -> Work[Verdict | None]:
    """None if it cannot be exact."""
    cast = match.cast() if match.book.tactics.exact(match.scenarios) else None
    if not (cast and all(each.solvable for each in cast)):
        return None
    solver = Solver(Chain(match.book.tactics, cast, match.leader))
    try:
        ends, rounds, states = yield from solver.solve()
    except TooLarge:
        return None
    total = sum(ends)
    return Verdict([chance / total for chance in ends], rounds if any(ends[:STALEMATE]) else None, solver, states)


def sampler_of(match: Match) -> Sampler | Sparring:
    cast = match.cast()
    if not cast:
        return Sparring(match)
    kinds = [Kind(fighter) for fighter in cast]
    return Sampler(
        match.book.tactics, kinds, (0, 1), 2, ("first", "first"), {None: None, 0: (0, 1), 1: (1, 0)}[match.leader]
    )


def batch(match: Match, sampler: Sampler | Sparring, key: Key) -> Work[Json]:
    """The tally of the fights from `key[-2]` up to `key[-1]`."""
    tally, (first, stop) = sampler.tally(), key[-2:]
    while first < stop:
        # The first fights are slow, since they fill the tables.
        fights = stop - first if first >= 2 * BATCH and isinstance(sampler, Sampler) else 1
        tally.add(sampler.play(f"{match.bout.seed or 0}/{first}", fights))
        first += fights
        yield Progress(0)
        if overlong(tally):
            break
    return packed(tally)


def batches(first: int = 0) -> Iterator[Key]:
    return ((start, start + BATCH) for start in count(first, BATCH))


def errand(match: Match) -> Errand:
    sampler = cache(partial(sampler_of, match))
    return lambda key: batch(match, sampler(), key)


def fight_out(match: Match, crew: Crew, precision: float = PRECISION) -> Work[Verdict]:
    """Its progress has the verdict so far. While the exact one is sought, that is from a few fights played on demand."""
    do, sampler = errand(match), cache(partial(sampler_of, match))
    glimpses: list[Tally] = []

    def glimpse() -> Verdict:
        glimpses[:] = glimpses or [sampler().tally()]
        glimpses[0].add(sampler().play(f"glimpse/{sum(glimpses[0].ends)}", BATCH))
        return estimated(glimpses[0])

    if verdict := (yield from within(solved(match), 0, 1, glimpse)):
        return verdict
    crew.plan(batches())
    tally, fewest = unpacked((yield from crew.take(do))), FEWEST_FIGHTS * min(1, 2 * PRECISION / precision)
    while (sum(tally.ends) < fewest or margin(tally.ends) > precision) and not overlong(tally):
        share, so_far = min(1, (precision / margin(tally.ends)) ** 2), partial(estimated, tally)
        yield Progress(share, so_far)
        tally.add(unpacked((yield from within(crew.take(do), share, share, so_far))))
    return estimated(tally)


def estimated(tally: Tally) -> Verdict:
    fights = sum(tally.ends)
    mean = sampled_lengths(tally.lengths, fights, "en")[0]
    return Verdict([count / fights for count in tally.ends], mean, tally=tally)


def duel(match: Match, lang: Lang, crew: Crew, lengths: bool = False) -> Work[dict[str, Any]]:
    """With `lengths`, the answer without them is available early."""
    book, verdicts = match.book, list[Verdict]()
    tactics = {
        role: {
            ATTACK: book.dump(match.scenarios[side], ATTACK),
            DEFENCE: book.dump(match.scenarios[1 - side], DEFENCE),
            "name": say(match.name(side), lang),
            "label": tactic_label(match, side, lang),
        }
        for side, role in enumerate(ROLES)
    }

    def worded_as(verdict: Verdict, by_round: list[list[float]] | None = None) -> dict[str, Any]:
        verdicts[:] = [verdict]
        labels = [*(WINS(who=match.name(side)) for side in (0, 1)), *other_ends(verdict)]
        rows = [[nth, sum(ends), *ends] for nth, ends in enumerate(by_round or (), 1)]
        return report(verdict, lang) | {
            "labels": {key: say(label, lang) for key, label in zip(KEYS, labels, strict=True)},
            "tactics": tactics,
            "csv": as_csv(
                [T("Rounds"), T("Probabilité", "Chance"), *labels], [*rows, [T("Total"), 1, *verdict.ends]], lang
            ),
        }

    work, split = worded(fight_out(match, crew), worded_as), 0.3 if lengths else 1
    answer = yield from within(work, 0, split)
    [verdict] = verdicts
    if tally := verdict.tally:
        if overlong(tally):
            raise too_long("scenario")
        fights = sum(tally.ends)
        bars = sampled_lengths(tally.lengths, fights, lang)[1]
        counts = [tally.lengths.get(bar["rounds"], [0] * len(KEYS)) for bar in bars if not bar["or_more"]]
        answer = worded_as(verdict, [[*(n / fights for n in ends[:STALEMATE]), 0] for ends in counts])
        answer["method"] = say(_TOO_MANY(method=answer["method"]), lang)
    elif lengths:
        assert verdict.solver
        ending = 1 - verdict.ends[STALEMATE]
        yield Progress(split, lambda: answer)
        work_left = verdict.solver.lengths(MAX_BARS, verdict.ends[STALEMATE], 0.005 * ending)
        table = yield from within(work_left, split, 1, lambda: answer)
        chances = [sum(ends) for ends in table]
        answer, bars = worded_as(verdict, table), length_bars(chances, ending - sum(chances), lang) if ending else []
    return answer | {"lengths": bars} if lengths else answer


def outlook(match: Match, lang: Lang) -> Work[dict[str, Any]]:
    """Who wins if the fight goes on from this round: a duel, more briefly."""

    def answer(verdict: Verdict) -> dict[str, Any]:
        labels = dict(zip(KEYS[2:], (say(label, lang) for label in other_ends(verdict)), strict=True))
        brief = {} if verdict.tally else {"method": say(T("Calcul exact.", "Exact."), lang)}
        return report(verdict, lang) | brief | {"endless": overlong(verdict.tally), "labels": labels}

    return (yield from worded(fight_out(match, Crew(), OUTLOOK_PRECISION), answer))


def other_ends(verdict: Verdict) -> tuple[Any, Any]:
    """Only an exact solution can tell a stalemate from a fight that is merely long."""
    return OTHER_ENDS[0], CUT_SHORT if verdict.tally else OTHER_ENDS[1]


def report(verdict: Verdict, lang: Lang) -> dict[str, Any]:
    tally, rounds = verdict.tally, {"rounds": "" if verdict.rounds is None else number(verdict.rounds, lang, 1)}
    answer: dict[str, Any] = dict(zip(KEYS, verdict.ends, strict=True)) | {"exact": not tally, "rounds": verdict.rounds}
    if tally is None:
        texts = dict(zip(KEYS, shares(verdict.ends, lang), strict=True)) | rounds
        return answer | {"texts": texts, "states": verdict.states, "method": say(_EXACT(states=verdict.states), lang)}
    counts, fights = dict(zip(KEYS, tally.ends, strict=True)), sum(tally.ends)
    spread = percent(margin(tally.ends), 1, lang)
    return answer | {
        "texts": {key: roughly(count, fights, lang) for key, count in counts.items()} | rounds | {"margin": spread},
        "fights": fights,
        "unfinished": unfinished(tally) / fights,
        "intervals": {key: estimate(count, fights, lang)["interval"] for key, count in counts.items()},
        "method": say(qualified(_ESTIMATED(fights=fights, margin=spread), tally), lang),
    }


def tactic_label(match: Match, side: int, lang: Lang) -> str:
    book, attack = match.book, match.scenarios[side]
    defence = (
        T("sans défense", "no defence") if undefended(match, side) else book.label(match.scenarios[1 - side], DEFENCE)
    )
    return say(T("{attack} / {defence}")(attack=book.label(attack, ATTACK), defence=defence), lang)


def undefended(match: Match, side: int) -> bool:
    s = match.scenarios[side]
    prices = match.book.tactics.attack_prices(match.book.plain(s, ATTACK), s)
    return any(price.undefended and not price.rounds for price in prices)


def shares(ends: list[float], lang: Lang) -> list[str]:
    """Chances that add up to 1, as displayed. A float may round to 1 although something else can happen."""
    most = 0.9999 if sum(map(bool, ends)) > 1 else 1
    return [percent(min(chance / sum(ends), most), 1, lang) for chance in ends]
