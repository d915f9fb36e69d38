"""Results and odds as JSON."""

from math import gcd
from typing import Any

from ..core.steps import Log
from ..core.table import Table, source
from ..core.text import Lang, T, number, percent, say
from ..interface.game import Odds, Spread
from .scenario import Setup

HIT, WOUND, OUT = T("Touche", "Hits"), T("Blesse", "Wounds"), T("Hors de combat", "Puts out")


def resolved(setup: Setup, lang: Lang, table: Table | None = None) -> dict[str, Any]:
    table = table or Table(source(setup.seed), setup.rolls, setup.choices)
    log = Log()
    outcome = setup.game.resolve(setup.scenario, table, log)
    return outcome.fields | {
        "verdict": outcome.verdict.render(lang),
        "rolls": table.rolls(),
        "choices": table.choices(),
        "changes": outcome.changes,
        "steps": [step.to_json(lang) for step in log.steps],
    }


def fraction(weight: int, total: int) -> str:
    common = gcd(weight, total)
    return str(weight // common) if common == total else f"{weight // common}/{total // common}"


def exact(odds: Odds) -> dict[str, Any]:
    """Odds as reduced fractions."""
    total = odds.total
    damage = {
        spread.id: {str(amount): fraction(weight, total) for amount, weight in sorted(spread.weights.items()) if weight}
        for spread in odds.damage
    }
    found: dict[str, Any] = {
        "hit": fraction(odds.hit, total),
        "wound": fraction(odds.wound, total),
        "out": fraction(odds.out, total),
    }
    found["damage"] = damage.get("", damage)
    found["events"] = {event.id: fraction(event.weight, total) for event in odds.events}
    for spread in odds.damage:
        if spread.open_ended:
            found["damage_or_more"] = max(spread.weights)
    if odds.others:
        found["targets"] = [exact(other) for _, other in odds.others]
    return found


def felling(odds: Odds) -> int:
    """The weight of this very action putting its target out, where `out` also counts a target that already is."""
    return odds.out if odds.fells is None else odds.fells


def displayed(odds: Odds, lang: Lang) -> dict[str, Any]:
    """Odds as a page or a terminal shows them. A kind of damage that cannot happen has no chart, unless none can."""
    chances = [("hit", HIT, odds.hit), ("wound", WOUND, odds.wound), ("out", OUT, felling(odds)), *odds.events]
    spreads = [spread for spread in odds.damage if any(amount and weight for amount, weight in spread.weights.items())]
    return {
        "chances": [
            {
                "id": key,
                "label": say(label, lang),
                "text": percent(weight, odds.total, lang),
                "share": weight / odds.total,
            }
            for key, label, weight in chances
        ],
        "charts": [_chart(spread, odds.total, lang) for spread in spreads or odds.damage[:1]],
        "others": [{"label": say(label, lang)} | displayed(other, lang) for label, other in odds.others],
    }


def _chart(spread: Spread, total: int, lang: Lang) -> dict[str, Any]:
    bars, left = [], total
    for amount, weight in sorted(spread.weights.items()):
        if weight:
            label = number(amount, lang) + ("+" if spread.open_ended and weight == left else "")
            exactly = {"text": percent(weight, total, lang), "share": weight / total}
            bars.append(
                {
                    "amount": amount,
                    "label": label,
                    "exactly": exactly,
                    "at_least": {"text": percent(left, total, lang), "share": left / total},
                }
            )
            left -= weight
    mean = sum(amount * weight for amount, weight in spread.weights.items()) / total
    return {"label": say(spread.label, lang), "mean": number(mean, lang, 1), "bars": bars}
