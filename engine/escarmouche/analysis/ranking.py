"""One side's tactics, ranked by the chance of winning the whole duel against the other's."""

from typing import Any

from ..calculator.scenario import ROLES
from ..core.text import Lang, T
from .attack_figures import one_of
from .duels import OTHER_ENDS, Verdict, fight_out, overlong, report, tactic_label, too_long, undefended
from .match import Match
from .options import ATTACK, DEFENCE
from .progress import Progress, Work, within
from .sheets import as_csv

PRECISION = 0.02
"""Of a tactic whose duel must be simulated."""
COLUMNS = (T("Tactique", "Tactic"), T("Victoire", "Wins"), T("Défaite", "Loses"), *OTHER_ENDS, T("Rounds"))


def rank_tactics(match: Match, role: object, lang: Lang) -> Work[dict[str, Any]]:
    side = ROLES.index(one_of(role, ROLES, "side"))
    book = match.book
    chosen = _choice(match, side)
    candidates = list({_choice(tried, side): tried for tried in [*_candidates(match, side), match]}.values())
    lines: list[dict[str, Any]] = []

    def answer() -> dict[str, Any]:
        ranked = sorted(
            lines, key=lambda line: (-round(line["wins"], 12), round(line["loses"], 12), line["rounds"] or 0)
        )
        rows = ([line[key] for key in ("label", "wins", "loses", "both_out", "stalemate", "rounds")] for line in ranked)
        return {
            "side": role,
            "tactics": ranked,
            "tried": len(lines),
            "of": len(candidates),
            "csv": as_csv(COLUMNS, rows, lang),
        }

    too_large = endless = decided = 0
    for index, tried in enumerate(candidates):
        # Once a few tactics have passed the limit, finding that the next does too is time wasted.
        work = fight_out(tried, PRECISION, exact=too_large < 2 or too_large * 2 < index)
        verdict: Verdict = yield from within(work, index / len(candidates), (index + 1) / len(candidates), answer)
        too_large += verdict.tally is not None
        endless += overlong(verdict.tally)
        decided += any(verdict.ends[:-1])
        attack, defence = tried.scenarios[side], tried.scenarios[1 - side]
        changes = book.changes(attack, ATTACK) | book.changes(defence, DEFENCE)
        line = report(verdict, lang)
        line["texts"] |= {"wins": line["texts"][f"{role}_wins"], "loses": line["texts"][f"{ROLES[1 - side]}_wins"]}
        lines.append(
            line
            | {
                "tactic": {ATTACK: book.dump(attack, ATTACK), DEFENCE: book.dump(defence, DEFENCE)},
                "label": tactic_label(tried, side, lang),
                "wins": verdict.ends[side],
                "loses": verdict.ends[1 - side],
                "current": _choice(tried, side) == chosen,
                "changes": {f"{role}.tactic.{path}": value for path, value in changes.items()},
            }
        )
        yield Progress((index + 1) / len(candidates), answer)
    if endless and not decided:
        raise too_long("scenario")
    return answer()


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
    return found
