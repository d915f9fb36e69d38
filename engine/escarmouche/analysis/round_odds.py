"""The chances of one round, and of what follows it: exact from the cache of the rules, or else sampled."""

from collections import defaultdict
from random import Random
from typing import Any

from ..core.text import Lang, T, percent, say
from .chain import ENDS, STALEMATE, Chain, TooLarge, chances
from .duels import KEYS, shares
from .estimates import interval, roughly
from .match import Match
from .progress import Progress, Work
from .sparring import Sparring

FIGURES = ("attacker_out", "defender_out", "attacker_wounded", "defender_wounded")
PRECISION = 0.02
FEWEST_ROUNDS = 500
MAX_STEPS = 5_000_000
SLICE = 1500

_EXACT = T("Calcul exact.", "Exact.")
_SAMPLED = T("Estimé sur {n} round{n:s}, à ± {margin} près.", "Estimated from {n} round{n:s}, to ± {margin}.")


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
    cast = match.cast()
    if cast:
        try:
            figures = yield from _exact(OneRound(match.book.tactics, cast, match.leader))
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
            "texts": {key: roughly(count, played, lang) for key, count in seen.items()},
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
