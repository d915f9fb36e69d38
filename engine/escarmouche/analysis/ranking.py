"""One side's tactics, ranked by the chance of winning the whole duel against the other's.

Each duel is solved while that is quick. The others are sampled in stages, which drop those that are plainly behind.
"""

from functools import lru_cache
from itertools import islice
from typing import Any

from ..calculator.scenario import ROLES
from ..conduct.attack_figures import one_of
from ..conduct.options import ATTACK, DEFENCE
from ..core.fields import Json
from ..core.text import Lang, T
from .crew import Crew, Errand, Key
from .duels import (
    BATCH,
    WINS,
    Verdict,
    batch,
    batches,
    estimated,
    other_ends,
    report,
    sampler_of,
    solved,
    tactic_label,
    undefended,
)
from .estimates import interval, margin
from .match import Match
from .progress import Progress, Work, within
from .sheets import as_csv
from .tallies import overlong, too_long, unpacked

EXACT_SLICES = 80_000
"""For all the exact duels together, in equal shares. It counts pauses, not time, so that a ranking can be repeated."""
STAGES = (100, 400, 2400)
PRECISION = 0.02
LEADERS = 3
"""A tactic goes on to the next stage while it may be among so many."""

_TACTIC = T("Tactique : {who}", "Tactic: {who}")


def errand(match: Match, role: object) -> Errand:
    """A key is a tactic's number, alone for its exact duel, or with a span of fights."""
    return _errand(_candidates(match, ROLES.index(one_of(role, ROLES, "side"))))


def _errand(candidates: list[Match]) -> Errand:
    sampler = lru_cache(maxsize=8)(lambda index: sampler_of(candidates[index]))

    def do(key: Key) -> Work[Json]:
        if key[1:]:
            return (yield from batch(candidates[key[0]], sampler(key[0]), key))
        work = solved(candidates[key[0]])
        try:
            for _ in range(EXACT_SLICES // len(candidates)):
                yield next(work)
        except StopIteration as end:
            return end.value and end.value._replace(solver=None)
        return None

    return do


def rank_tactics(match: Match, role: object, lang: Lang, crew: Crew) -> Work[dict[str, Any]]:
    side = ROLES.index(one_of(role, ROLES, "side"))
    candidates, chosen = _candidates(match, side), _choice(match, side)
    current = [_choice(tried, side) for tried in candidates].index(chosen)
    do, total = _errand(candidates), len(candidates)
    verdicts: dict[int, Verdict] = {}
    named = lru_cache(None)(lambda index: _named(candidates[index], side, lang) | {"current": index == current})

    def answer() -> dict[str, Any]:
        lines = [named(index) | _figures(verdict, side, lang) for index, verdict in sorted(verdicts.items())]
        lines.sort(key=lambda line: (-round(line["wins"], 12), round(line["loses"], 12), line["rounds"] or 0))
        rows = ([line[key] for key in ("label", "wins", "loses", "both_out", "stalemate", "rounds")] for line in lines)
        who = [match.name(side), match.name(1 - side)]
        ends = other_ends(max(verdicts.values(), key=lambda each: each.tally is not None))
        header = [_TACTIC(who=who[0]), *(WINS(who=each) for each in who), *ends, T("Rounds")]
        return {"side": role, "tactics": lines, "tried": len(lines), "of": total, "csv": as_csv(header, rows, lang)}

    def step(share: float) -> Work[Json]:
        so_far = answer if verdicts else None
        yield Progress(share, so_far)
        return (yield from within(crew.take(do), share, share, so_far))

    crew.plan((index,) for index in range(total))
    # Once a few duels have been too large, finding that the next is too is time wasted.
    for index in range(total):
        if index - len(verdicts) > max(1, index // 2):
            break
        if found := (yield from step(len(verdicts) / total)):
            verdicts[index] = Verdict(*found)

    racing, played = [index for index in range(total) if index not in verdicts], 0
    low, span = len(verdicts) / total, len(racing) / total / len(STAGES)
    for stage, fights in enumerate(STAGES):
        keys = [(index, *each) for index in racing for each in islice(batches(played), (fights - played) // BATCH)]
        crew.plan(keys)
        for nth, (index, *_) in enumerate(keys):
            tally = unpacked((yield from step(low + span * (stage + nth / len(keys)))))
            if index in verdicts and (earlier := verdicts[index].tally):
                tally.add(earlier)
            verdicts[index] = estimated(tally)
        if any(overlong(each.tally) for each in verdicts.values()) and not any(
            any(each.ends[:-1]) for each in verdicts.values()
        ):
            raise too_long("scenario")
        bounds = {index: _bounds(verdict, side) for index, verdict in verdicts.items()}
        bar = sorted(least for least, _ in bounds.values())[-LEADERS:][0]
        racing = [index for index in racing if _open(verdicts[index]) and (index == current or bounds[index][1] >= bar)]
        played = fights
    return answer()


def _bounds(verdict: Verdict, side: int) -> tuple[float, float]:
    tally = verdict.tally
    return interval(tally.ends[side], sum(tally.ends)) if tally else (verdict.ends[side], verdict.ends[side])


def _open(verdict: Verdict) -> bool:
    return verdict.tally is not None and margin(verdict.tally.ends) > PRECISION and not overlong(verdict.tally)


def _named(tried: Match, side: int, lang: Lang) -> dict[str, Any]:
    book, attack, defence = tried.book, tried.scenarios[side], tried.scenarios[1 - side]
    changes = book.changes(attack, ATTACK) | book.changes(defence, DEFENCE)
    return {
        "tactic": {ATTACK: book.dump(attack, ATTACK), DEFENCE: book.dump(defence, DEFENCE)},
        "label": tactic_label(tried, side, lang),
        "changes": {f"{ROLES[side]}.tactic.{path}": value for path, value in changes.items()},
    }


def _figures(verdict: Verdict, side: int, lang: Lang) -> dict[str, Any]:
    line = report(verdict, lang)
    for key, role in (("wins", ROLES[side]), ("loses", ROLES[1 - side])):
        line[key], line["texts"][key] = line[f"{role}_wins"], line["texts"][f"{role}_wins"]
    return line


def _choice(match: Match, side: int) -> tuple[Any, ...]:
    defence = None if undefended(match, side) else match.book.choice(match.scenarios[1 - side], DEFENCE)
    return match.book.choice(match.scenarios[side], ATTACK), defence


def _candidates(match: Match, side: int) -> list[Match]:
    """The other side keeps its defence against every attack that allows it."""
    book, own, theirs = match.book, match.scenarios[side], match.scenarios[1 - side]
    defences = book.shortlist(theirs, DEFENCE)
    found = []
    for attack in book.shortlist(book.plain(own, ATTACK), ATTACK):
        if book.legal(met := attack._replace(defence=own.defence)):
            attack = met
        for defence in defences:
            tried = match._replace(scenarios=(defence, attack) if side else (attack, defence))
            if undefended(tried, side):
                bare = book.plain(theirs, DEFENCE)
                found.append(match._replace(scenarios=(bare, attack) if side else (attack, bare)))
                break
            found.append(tried)
    return list({_choice(tried, side): tried for tried in [*found, match]}.values())
