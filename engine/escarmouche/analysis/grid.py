"""The party's chance for five numbers of opponents at five strengths: first roughly, then to the precision asked."""

from functools import partial
from typing import Any

from ..core.fields import Json
from ..core.text import Lang, T, percent, say
from .crew import Crew, Errand, Key
from .difficulty import level_of
from .encounters import Encounter, Recipe, Score
from .estimates import estimate, roughly
from .progress import Progress, Work, within
from .sheets import as_csv

SIDE = 5
PRECISION = 0.05
ROUGH_FIGHTS = 12
_NUMBER = T("Adversaires", "Opponents")


def _around(low: int, high: int, stride: int) -> list[int]:
    """The values nearest to 0."""
    return sorted(sorted((n for n in range(low, high + 1) if not n % stride), key=abs)[:SIDE])


def _recipes(encounter: Encounter) -> list[list[Recipe]]:
    numbers = _around(1 - encounter.count, encounter.room, max(1, encounter.count // 6))
    strengths = _around(*encounter.span, encounter.strength.stride)
    return [[Recipe(more, steps) for steps in strengths] for more in numbers]


def errand(request: dict[str, Json]) -> Errand:
    return _filler(Encounter(request))


def _filler(encounter: Encounter) -> Errand:
    """A key is a cell's number and strength, then its score so far: none for the rough pass."""

    def do(key: Key) -> Work[Json]:
        recipe, score = Recipe(*key[:2]), Score(*key[2:])
        rough, precision = not score.fights, encounter.precision or PRECISION
        batch = score.fights
        while score.fights < ROUGH_FIGHTS if rough else score.margin > precision:
            score, batch = score.plus((yield from encounter.play(recipe, batch))), batch + 1
        return list(score)

    return do


def grid(request: dict[str, Json], lang: Lang, crew: Crew) -> Work[dict[str, Any]]:
    encounter, scores = Encounter(request), dict[Recipe, Score]()
    rows, do = _recipes(encounter), _filler(encounter)
    cells = sorted(
        (cell for row in rows for cell in row), key=lambda cell: (abs(cell.steps), cell.steps, abs(cell.more))
    )
    so_far = partial(_answer, encounter, rows, scores, lang)
    for start, part in ((0, 0.2), (0.2, 0.8)):
        crew.plan([(*cell[:2], *scores.get(cell, ())) for cell in cells])
        for done, cell in enumerate(cells):
            share = start + part * done / len(cells)
            yield Progress(share, so_far)
            scores[cell] = Score(*(yield from within(crew.take(do), share, share, so_far)))
    return so_far()


def _answer(encounter: Encounter, rows: list[list[Recipe]], scores: dict[Recipe, Score], lang: Lang) -> dict[str, Any]:
    strength, minion, precision = encounter.strength, encounter.foes[0], encounter.precision or PRECISION

    def cell(recipe: Recipe) -> dict[str, Any]:
        known = {"changes": encounter.written(recipe), "current": recipe == Recipe()}
        if (score := scores.get(recipe)) is None:
            return known
        rough = score.margin > precision
        known |= estimate(score.wins, score.fights, lang) | level_of(score.chance, lang)
        points = round(100 * score.chance)
        plain = 0 < points < 100 and not rough
        return known | {"text": percent(points, 100, lang) if plain else roughly(score.wins, score.fights, lang)}

    columns = [say(strength.figures(strength.shifted(minion.sheet, each.steps))[0], lang) for each in rows[0]]
    numbers, cells = [encounter.count + row[0].more for row in rows], [[*map(cell, row)] for row in rows]
    caption = T(
        "Victoire de {side}, à ± {margin} près. Les colonnes donnent la force de {who}.",
        "Victory for {side}, to ± {margin}. The columns give the strength of {who}.",
    )(side=encounter.side, margin=percent(precision, 1, lang), who=minion)
    others = T(" Les autres adversaires changent d’autant.", " The other opponents change by as much.")
    lines = ([number, *(each.get("chance") for each in row)] for number, row in zip(numbers, cells, strict=True))
    return {
        "numbers": numbers,
        "strengths": columns,
        "cells": cells,
        "fights": sum(score.fights for score in scores.values()),
        "seed": encounter.seed,
        "texts": {"method": say(caption, lang) + say(others, lang) * (len(encounter.foes) > 1)},
        "csv": as_csv([_NUMBER, *columns], lines, lang),
    }
