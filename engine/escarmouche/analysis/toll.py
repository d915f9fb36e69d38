"""What a fight costs the party: who falls, who is wounded and how badly. And the sentence that says it."""

from collections.abc import Sequence
from typing import Any

from ..core.text import Lang, T, Text, joined, number, percent, say
from ..fight.state import State
from .difficulty import level_of
from .estimates import estimate
from .sampler import Tally

_WINS = T("{side} : victoire {how_often}", "{side}: victory {how_often}")
_LENGTH = T("en {n} round{n:s} environ", "in about {n} round{n:s}")
_LOSS = T("quelqu’un tombe {how_often}", "someone falls {how_often}")
_ALONE = T("{who} tombe {how_often}", "{who} falls {how_often}")
_AT_RISK = T("{who} risque le plus", "{who} is most at risk")
_NO_LOSS = T("personne n’est tombé dans aucun essai", "nobody fell in any trial")
_ANY, _ALL = T("Au moins un tombe", "At least one falls"), T("Tous tombent", "All fall")


def party_of(state: State, side: str) -> list[int]:
    """The places of the side's player characters who still stand, or of all who do if it has none."""
    standing = [(n, me) for n, me in enumerate(state.fighters.values()) if me.side == side and state.rules.in_fight(me)]
    return [n for n, me in standing if me.played] or [n for n, _ in standing]


def _how_often(count: int, fights: int, lang: Lang) -> Text:
    points = round(100 * count / fights)
    if points in (0, 100):
        return T("presque toujours", "almost always") if points else T("presque jamais", "almost never")
    return T("dans {share} des cas", "{share} of the time")(share=percent(points, 100, lang))


def toll(state: State, side: str, tally: Tally, wins: int, rounds: float | None, lang: Lang) -> dict[str, Any]:
    """A simulation's `summary`, `level` and `party`."""
    fights, everyone, places = sum(tally.ends), list(state.fighters.values()), party_of(state, side)
    members: list[dict[str, Any]] = [
        {"id": everyone[place].id, "name": everyone[place].name}
        | estimate(tally.falls[place] - tally.fled[place], fights, lang)
        | {"wounded": estimate(wounded, fights, lang), "damage": damage / fights}
        | {"damage_text": number(damage / fights, lang, 1)}
        for place, wounded, damage in zip(places, tally.wounded, tally.damage, strict=True)
    ]
    lost = sum(tally.losses[1:])
    worst = max(members, key=lambda each: each["chance"]) if lost else None
    opening = [_WINS(side=side, how_often=_how_often(wins, fights, lang))]
    opening += [_LENGTH(n=max(1, round(rounds)))] if rounds else []
    parts = [joined(opening), *_losses(members, worst, _how_often(lost, fights, lang))]
    return level_of(wins / fights, lang) | {
        "summary": say(joined(parts, T(" ; ", "; ")), lang) + ".",
        "party": {
            "any_falls": estimate(lost, fights, lang) | {"label": say(_ANY, lang)},
            "all_fall": estimate(tally.losses[-1] if places else 0, fights, lang) | {"label": say(_ALL, lang)},
            "most_at_risk": worst and worst["id"],
            "members": members,
        },
    }


def _losses(members: Sequence[dict[str, Any]], worst: dict[str, Any] | None, how_often: Text) -> list[Text]:
    if worst is None:
        return [_NO_LOSS] if members else []
    if len(members) == 1:
        return [_ALONE(who=worst["name"], how_often=how_often)]
    return [joined([_LOSS(how_often=how_often), _AT_RISK(who=worst["name"])], T(", et ", ", and "))]
