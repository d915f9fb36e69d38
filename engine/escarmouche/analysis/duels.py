"""Two fighters to the end: exact where the states allow it, simulated otherwise."""

from typing import Any, NamedTuple

from ..calculator.scenario import ROLES
from ..core.errors import InputError
from ..core.text import Lang, T, Text, number, percent, say
from ..interface.tactics import Fighter
from .chain import MAX_COMPONENT, STALEMATE, Chain, TooLarge
from .estimates import MAX_BARS, estimate, length_bars, margin, sampled_lengths
from .match import Match
from .options import ATTACK, DEFENCE
from .progress import Progress, Work, within
from .sampler import MAX_ROUNDS, Sampler, Tally
from .sheets import as_csv
from .solver import MAX_PAIRS, Solver
from .sparring import Sparring
from .transition_cache import Kind

KEYS = ("attacker_wins", "defender_wins", "both_out", "stalemate")
PRECISION = 0.01
BATCH = 25
FEWEST_FIGHTS = 1000
FEWEST_CUT = 10

_WINS = T("{who} l’emporte", "{who} wins")
OTHER_ENDS = (T("Les deux tombent", "Both fall"), T("Sans issue", "Stalemate"))
_EXACT = T("Calcul exact, sur {states} état{states:s}.", "Exact, over {states} state{states:s}.")
_SIMULATED = T(
    "Trop d’états pour un calcul exact (limites : {limit} paires de blessures, {cycle} étapes de munitions) : estimé sur {fights} duels, à ± {margin} près.",
    "Too many states to be exact (the limits are {limit} pairs of wounds and {cycle} steps of ammunition): estimated from {fights} duels, to ± {margin}.",
)
_UNFINISHED = T(
    "{method} Encore en cours après {rounds} rounds, et compté sans issue : {n}.",
    "{method} Still going after {rounds} rounds, and counted as a stalemate: {n}.",
)
_TOO_LONG = T(
    "Ce combat dure plus de {rounds} rounds, trop pour être simulé : rendez les combattants moins résistants, ou leurs coups plus forts.",
    "This fight lasts over {rounds} rounds, too long to simulate: make the fighters less hardy, or their blows harder.",
)


class Verdict(NamedTuple):
    ends: list[float]
    rounds: float | None
    solver: Solver | None = None
    states: int = 0
    tally: Tally | None = None


def _unfinished(tally: Tally) -> int:
    """Fights that were cut short although blows still told."""
    return tally.lengths.get(MAX_ROUNDS, [0])[-1]


def overlong(tally: Tally | None) -> bool:
    """Most fights were cut short, so the tally says nothing of who wins."""
    return tally is not None and _unfinished(tally) >= max(FEWEST_CUT, 0.9 * sum(tally.ends))


def too_long(path: str) -> InputError:
    return InputError(path, "too_large", _TOO_LONG(rounds=MAX_ROUNDS))


def qualified(method: Text, tally: Tally) -> Text:
    cut = _unfinished(tally)
    return _UNFINISHED(method=method, rounds=MAX_ROUNDS, n=cut) if cut else method


def fight_out(match: Match, precision: float = PRECISION, exact: bool = True) -> Work[Verdict]:
    """Without `exact`, go straight to the simulation."""
    cast = match.cast()
    if cast and exact and match.book.tactics.exact(match.scenarios) and all(each.solvable for each in cast):
        solver = Solver(Chain(match.book.tactics, cast, (match.moves(cast, 0), match.moves(cast, 1)), match.leader))
        try:
            ends, rounds, states = yield from solver.solve()
        except TooLarge:
            del solver
        else:
            total = sum(ends)
            return Verdict(
                [chance / total for chance in ends], rounds if any(ends[:STALEMATE]) else None, solver, states
            )
    return (yield from sampled(_cached(match, cast) if cast else Sparring(match), match, precision))


def _cached(match: Match, fighters: tuple[Fighter[Any, Any, Any], ...]) -> Sampler:
    kinds = [
        Kind(fighter, lambda actor, target: match.moves(fighters, fighters.index(actor.fighter)))
        for fighter in fighters
    ]
    return Sampler(match.book.tactics, kinds, (0, 1), 2, "first", {None: None, 0: (0, 1), 1: (1, 0)}[match.leader])


def sampled(sampler: Sampler | Sparring, match: Match, precision: float) -> Work[Verdict]:
    """Its progress has the verdict so far."""
    tally, fights, fewest = sampler.tally(), 0, FEWEST_FIGHTS * min(1, 2 * PRECISION / precision)
    while (fights < fewest or margin(tally.ends) > precision) and not overlong(tally):
        # The first fights are slow, since they fill the tables.
        batch = BATCH if fights >= 2 * BATCH and isinstance(sampler, Sampler) else 1
        tally.add(sampler.play(f"{match.bout.seed or 0}/{fights}", batch))
        fights += batch
        yield Progress(min(1, (precision / margin(tally.ends)) ** 2), lambda: _estimated(tally))
    return _estimated(tally)


def _estimated(tally: Tally) -> Verdict:
    fights = sum(tally.ends)
    mean = sampled_lengths(tally.lengths, fights, "en")[0]
    return Verdict([count / fights for count in tally.ends], mean, tally=tally)


def duel(match: Match, lang: Lang, lengths: bool = False) -> Work[dict[str, Any]]:
    """With `lengths`, the answer without them is available early."""
    verdict = yield from within(fight_out(match), 0, 0.3 if lengths else 1)
    if overlong(verdict.tally):
        raise too_long("scenario")
    labels = [_WINS(who=match.name(0)), _WINS(who=match.name(1)), *OTHER_ENDS]
    book = match.book
    answer: dict[str, Any] = report(verdict, lang) | {
        "labels": {key: say(label, lang) for key, label in zip(KEYS, labels, strict=True)},
        "tactics": {
            role: {
                ATTACK: book.dump(match.scenarios[side], ATTACK),
                DEFENCE: book.dump(match.scenarios[1 - side], DEFENCE),
                "name": say(match.name(side), lang),
                "label": tactic_label(match, side, lang),
            }
            for side, role in enumerate(ROLES)
        },
    }
    if not lengths:
        return answer
    if verdict.tally:
        return answer | charted(sampled_lengths(verdict.tally.lengths, answer["fights"], lang)[1], lang)
    assert verdict.solver
    ending = 1 - verdict.ends[STALEMATE]
    yield Progress(0.3, lambda: answer)
    table = yield from within(
        verdict.solver.lengths(MAX_BARS, verdict.ends[STALEMATE], 0.005 * ending), 0.3, 1, lambda: answer
    )
    chances = [sum(ends) for ends in table]
    return answer | charted(length_bars(chances, ending - sum(chances), lang) if ending else [], lang)


def charted(bars: list[dict[str, Any]], lang: Lang) -> dict[str, Any]:
    rows = ([bar["label"], bar["chance"]] for bar in bars)
    return {"lengths": bars, "csv": as_csv([T("Rounds"), T("Probabilité", "Chance")], rows, lang)}


def report(verdict: Verdict, lang: Lang) -> dict[str, Any]:
    chances = dict(zip(KEYS, verdict.ends, strict=True))
    texts = dict(zip(KEYS, shares(verdict.ends, lang), strict=True))
    texts["rounds"] = "" if verdict.rounds is None else number(verdict.rounds, lang, 1)
    answer: dict[str, Any] = chances | {"exact": verdict.tally is None, "rounds": verdict.rounds, "texts": texts}
    if verdict.tally is None:
        return answer | {"states": verdict.states, "method": say(_EXACT(states=verdict.states), lang)}
    counts = verdict.tally.ends
    fights = sum(counts)
    method = _SIMULATED(limit=MAX_PAIRS, cycle=MAX_COMPONENT, fights=fights, margin=percent(margin(counts), 1, lang))
    intervals = {key: estimate(count, fights, lang)["interval"] for key, count in zip(KEYS, counts, strict=True)}
    return answer | {"fights": fights, "intervals": intervals, "method": say(qualified(method, verdict.tally), lang)}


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
