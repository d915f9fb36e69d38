"""The chances of one round, and of what follows it: exact from the cache of the rules, or else sampled."""

from collections import defaultdict
from random import Random
from typing import Any

from ..core.text import Lang, T, percent, say
from .chain import ENDS, STALEMATE, Chain, TooLarge, chances
from .duels import KEYS, Verdict, fight_out, overlong, sampled, shares
from .estimates import interval
from .match import Match
from .progress import Progress, Work, worded
from .sparring import Sparring

FIGURES = ("attacker_out", "defender_out", "attacker_wounded", "defender_wounded")
PRECISION = 0.02
OUTLOOK_PRECISION = 0.03
FEWEST_ROUNDS = 500
MAX_STEPS = 5_000_000
SLICE = 1500

_EXACT = T("Calcul exact.", "Exact.")
_SAMPLED = T("Estimé sur {n} round{n:s}, à ± {margin} près.", "Estimated from {n} round{n:s}, to ± {margin}.")
_FOUGHT = T("Estimé sur {n} combat{n:s}, à ± {margin} près.", "Estimated from {n} fight{n:s}, to ± {margin}.")


class OneRound(Chain):
    """The round is played to its very end, whoever falls, and there the chain stops."""

    def start(self) -> list[tuple[int, float]]:
        return super()._new_round((self.fighters[0].start[0], self.fighters[1].start[0]), None)

    def _ended(self, stances: tuple[Any, Any]) -> None:
        return None

    def _new_round(self, stances: tuple[Any, Any], order: int | None) -> list[tuple[int, float]]:
        return Chain._ended(self, stances) or [(STALEMATE, 1.0)]

    def _rests(self, stances: tuple[Any, Any]) -> list[tuple[Any, Any, bool, float]]:
        first, second = self.fighters
        return super()._rests(
            (
                stances[0] if second.standing(stances[1]) else first.parted(stances[0]),
                stances[1] if first.standing(stances[0]) else second.parted(stances[1]),
            )
        )


def round_odds(match: Match, lang: Lang) -> Work[dict[str, Any]]:
    cast = match.cast() if match.book.tactics.can_hold else None
    if cast:
        try:
            figures = yield from _exact(
                OneRound(match.book.tactics, cast, (match.moves(cast, 0), match.moves(cast, 1)), match.leader)
            )
        except TooLarge:
            pass
        else:
            texts = {key: shares([chance, other], lang)[0] for key, (chance, other) in figures.items()}
            found = {key: chance / (chance + other) for key, (chance, other) in figures.items()}
            return found | {"exact": True, "texts": texts, "method": say(_EXACT, lang)}
    return (yield from _sampled(match, lang))


def _exact(chain: OneRound) -> Work[dict[str, list[float]]]:
    """For each figure, its chance and the opposite one, so that a certainty is exactly 1."""
    fighters = chain.fighters
    bodies: list[list[Any]] = [[fighter.start[1]] for fighter in fighters]
    numbers = [{each[0]: 0} for each in bodies]
    suffered: dict[tuple[int, Any, int, Any], list[tuple[Any, int, float]]] = {}

    def suffer(side: int, stance: Any, body: int, harm: Any) -> list[tuple[Any, int, float]]:
        """A body is twice its number, plus 1 once it has taken damage."""
        key = (side, stance, body, harm)
        if key not in suffered:
            found, hurt = [], body & 1 or fighters[side].wounds(harm)
            for (after, wounded), chance in chances(fighters[side].suffer(stance, bodies[side][body >> 1], harm)):
                if wounded not in numbers[side]:
                    numbers[side][wounded] = len(bodies[side])
                    bodies[side].append(wounded)
                found.append((after, 2 * numbers[side][wounded] + hurt, chance))
            suffered[key] = found
        return suffered[key]

    figures = {key: [0.0, 0.0] for key in FIGURES}
    moving: dict[tuple[int, int, int], float] = {(node, 0, 0): chance for node, chance in chain.start()}
    steps = 0
    while moving:
        for _ in chain.explore():
            steps += 20
            if steps % SLICE < 20:
                yield Progress(0)
        flow: defaultdict[tuple[int, int, int], float] = defaultdict(float)
        for (node, a, b), mass in moving.items():
            if node < len(ENDS):
                fates = (KEYS[node] in ("defender_wins", "both_out"), KEYS[node] in ("attacker_wins", "both_out"))
                for key, holds in zip(FIGURES, (*fates, a & 1, b & 1), strict=True):
                    figures[key][not holds] += mass
                continue
            for other, share in chain.quiet[node].items():
                flow[other, a, b] += mass * share
            for way in chain.exits[node]:
                (mine, theirs), (stance, other_stance) = way.harms, way.stances
                for first, hurt, chance in suffer(0, stance, a, mine) if mine else ((stance, a, 1.0),):
                    for second, also, odds in (
                        suffer(1, other_stance, b, theirs) if theirs else ((other_stance, b, 1.0),)
                    ):
                        for other, share in chain.after(way, (first, second)):
                            flow[other, hurt, also] += mass * way.chance * chance * odds * share
                steps += 1
                if not steps % SLICE:
                    yield Progress(0)
            if steps > MAX_STEPS:
                raise TooLarge
        moving = flow
    return figures


def _sampled(match: Match, lang: Lang) -> Work[dict[str, Any]]:
    sparring, random, ids = Sparring(match), Random(f"{match.bout.seed or 0}/round"), match.bout.ids
    counts, played, margin = [0] * len(FIGURES), 0, 1.0

    def answer() -> dict[str, Any]:
        seen = dict(zip(FIGURES, counts, strict=True))
        return {key: count / played for key, count in seen.items()} | {
            "exact": False,
            "samples": played,
            "intervals": {key: list(interval(count, played)) for key, count in seen.items()},
            "texts": {key: about(count, played, lang) for key, count in seen.items()},
            "method": say(_SAMPLED(n=played, margin=percent(margin, 1, lang)), lang),
        }

    while played < FEWEST_ROUNDS or margin > PRECISION:
        for _ in range(5):
            arena = next(sparring.rounds(random))
            seen = (*(not up for up in sparring.standing(arena)), *(key in arena.wounded for key in ids))
            counts, played = [count + holds for count, holds in zip(counts, seen, strict=True)], played + 1
        margin = max(high - low for low, high in (interval(count, played) for count in counts)) / 2
        yield Progress(min(1, (PRECISION / margin) ** 2), answer)
    return answer()


def about(count: int, samples: int, lang: Lang) -> str:
    """A sampled chance, to the nearest point. What was never seen is not called impossible."""
    points = round(100 * count / samples)
    if 0 < points < 100:
        return f"≈\u00a0{percent(points, 100, lang)}"
    low, high = interval(count, samples)
    bound = int(100 * high) + 1 if not points else int(100 * low)
    return f"{'>' if points else '<'}\u00a0{percent(bound, 100, lang)}"


def outlook(match: Match, lang: Lang) -> Work[dict[str, Any]]:
    """Who wins if the fight goes on from this round, by the rules that the round plays."""

    def answer(verdict: Verdict) -> dict[str, Any]:
        tally = verdict.tally
        if tally is None:
            texts, method = shares(verdict.ends, lang), _EXACT
        else:
            fights = sum(tally.ends)
            widest = max(high - low for low, high in (interval(count, fights) for count in tally.ends)) / 2
            texts = [about(count, fights, lang) for count in tally.ends]
            method = _FOUGHT(n=fights, margin=percent(widest, 1, lang))
        return dict(zip(KEYS, verdict.ends, strict=True)) | {
            "exact": tally is None,
            "endless": overlong(tally),
            "texts": dict(zip(KEYS, texts, strict=True)),
            "method": say(method, lang),
        }

    faithful = match.book.tactics.can_hold
    work = fight_out(match) if faithful else sampled(Sparring(match), match, OUTLOOK_PRECISION)
    return (yield from worded(work, answer))
