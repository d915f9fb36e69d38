"""A duellist whose attack or defence is far worse than its best, as after a change of weapon, and the better one."""

from typing import Any

from ..calculator.scenario import ROLES
from ..conduct.hints import DEALS, STOPS, far
from ..conduct.options import ATTACK, DEFENCE
from ..conduct.sorts import Kit, kit_of
from ..conduct.weighing import ordinary_attacks, ordinary_defences, per_turn
from ..core.text import Lang, T, Text, say
from .match import Match
from .progress import Progress, Work


def better_tactics(match: Match, lang: Lang) -> Work[dict[str, Any]]:
    """Each line has the `changes` that adopt it, by path from the side's `tactic`."""
    bout, lines = match.bout, []
    kit = kit_of(bout.plans.rules, bout.scene.options)
    for side, role in enumerate(ROLES):
        mine, theirs = match.scenarios[side], match.scenarios[1 - side]
        attacks = not match.tactics[side].action and kit.book.legal(mine)
        defends = attacks and not bout.plans.forbids_defence(mine) and kit.book.legal(theirs)
        for action, found in ((ATTACK, attacks and _attack(kit, mine)), (DEFENCE, defends and _defence(kit, theirs))):
            if found:
                best, why = found
                text = T("{who} : {why}.", "{who}: {why}.")(who=match.name(side), why=why)
                lines.append({"side": role, "text": say(text, lang), "changes": kit.book.changes(best, action)})
        yield Progress((side + 1) / 2)
    return {"better": lines}


def _attack(kit: Kit, s: Any) -> tuple[Any, Text] | None:
    """One that is meant to hold a foe, or the like, is not judged by its damage."""
    book = kit.book
    open_ones = [each._replace(defence=s.defence) for each, undefended in ordinary_attacks(kit, s) if not undefended]
    scored = [(per_turn(kit, each), each) for each in open_ones if book.legal(each)]
    (new, best), old = max(scored, key=lambda pair: pair[0], default=(0, s)), per_turn(kit, s)
    worse = kit.sense.pace(s) and far(new, old)
    return (best, DEALS(better=book.label(best, ATTACK), new=round(new, 1), old=round(old, 1))) if worse else None


def _defence(kit: Kit, s: Any) -> tuple[Any, Text] | None:
    book, old = kit.book, per_turn(kit, s)
    scored = [(per_turn(kit, each), each) for each in ordinary_defences(kit, s)]
    new, best = min(scored, key=lambda pair: pair[0], default=(old, s))
    worse = far(old, new) and not any(price.gives_up for price in book.tactics.defence_prices(s))
    return (best, STOPS(better=book.label(best, DEFENCE), new=round(new, 1), old=round(old, 1))) if worse else None
