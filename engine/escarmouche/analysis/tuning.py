"""« Régler la difficulté »: the smallest changes to the opponents that give the party the chance asked for."""

from functools import partial
from math import exp
from typing import Any

from ..core.fields import Json
from ..core.text import Lang, T, percent, say
from .crew import Crew, Errand
from .difficulty import level_of, read_target
from .encounters import Encounter, Recipe, recast
from .estimates import estimate
from .progress import Progress, Work
from .search import TOLERANCE, Search, batches
from .sheets import as_csv

MOST_OPTIONS = 3
DEFAULT_TARGET = "fair"

_ALREADY = T(
    "Le combat est déjà réglé : {chance} de victoire pour {side}, pour {target} visés.",
    "The fight is already tuned: {chance} for {side} to win, with {target} asked for.",
)
_REACHED = T(
    "{n:Un réglage donne|Ces réglages donnent} à {side} {target} de victoire, à 5 points près.",
    "{n:One change gives|These changes give} {side} a {target} chance to win, within 5 points.",
)
_MISSED = T(
    "Aucun réglage essayé ne donne à {side} {target} de victoire à 5 points près : le plus proche donne {chance}.",
    "No change that was tried gives {side} a {target} chance to win within 5 points: the nearest gives {chance}.",
)
_METHOD = T(
    "{fights} combats simulés. Chaque proposition est confirmée sur de nouveaux dés. Graine {seed}.",
    "{fights} simulated fights. Each proposal is confirmed on fresh dice. Seed {seed}.",
)


def errand(request: dict[str, Json]) -> Errand:
    return batches(Encounter(request, ("target",)))


def tune(request: dict[str, Json], lang: Lang, crew: Crew) -> Work[dict[str, Any]]:
    target = read_target(request.get("target", DEFAULT_TARGET))
    search, share = Search(Encounter(request, ("target",)), target, crew), 0.0
    so_far = partial(_answer, search, lang, False)
    for _ in search.run():
        # How long a search takes is not known beforehand: the share only nears 1.
        share = max(share, 1 - exp(-search.fights / (search.budget * (1.2 if search.slow else 2))))
        yield Progress(share, so_far if search.confirmed else None)
    return _answer(search, lang, True)


def _answer(search: Search, lang: Lang, whole: bool) -> dict[str, Any]:
    """Only the `whole` answer has the changed fights, and may say that the target is out of reach."""
    encounter, ranked = search.encounter, search.ranked()
    reaching = [recipe for recipe in ranked if search.miss(search.confirmed[recipe]) <= TOLERANCE]
    options: list[dict[str, Any]] = []
    for recipe in reaching[:MOST_OPTIONS] or ranked[:whole]:
        score, changes = search.confirmed[recipe], encounter.written(recipe)
        options.append(
            {"label": say(encounter.label(recipe), lang), "reached": bool(reaching), "fights": score.fights}
            | estimate(score.wins, score.fights, lang)
            | level_of(score.chance, lang)
            | {"changes": changes, "settings": dict(encounter.settings)}
            | ({"fight": recast(encounter.fight, changes, True, encounter.conduct).save()} if whole else {})
        )
    verdict = _MISSED if not reaching else _ALREADY if reaching[0] == Recipe() else _REACHED
    asked = verdict(side=encounter.side, target=percent(search.target, 1, lang), n=len(options))
    header = T("Réglage", "Change"), T("Victoire", "Victory"), T("Borne basse", "Low"), T("Borne haute", "High")
    return {
        "side": encounter.side,
        "target": search.target,
        "reached": bool(reaching),
        "options": options,
        "fights": search.fights,
        "seed": encounter.seed,
        "texts": {
            "verdict": say(asked(chance=options[0]["text"]), lang) if options else "",
            "method": say(_METHOD(fights=search.fights, seed=str(encounter.seed)), lang),
            "assumptions": encounter.assumptions(lang),
        },
        "csv": as_csv(header, ([each["label"], each["chance"], *each["interval"]] for each in options), lang),
    }
