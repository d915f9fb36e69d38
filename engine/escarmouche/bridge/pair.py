"""The calls of the first screen: two fighters, in a whole round or in one attack. Each takes the page's `draft`."""

from ..core.fields import Json
from ..screens import attack, changes, drafts, round
from . import Call, member


def _draft(payload: Json) -> Json:
    return member(payload, "draft")


CALLS: dict[str, Call] = {
    "round": lambda payload, lang: round.preview(_draft(payload), lang),
    "attack": lambda payload, lang: attack.preview(_draft(payload), lang),
    "next": lambda payload, lang: {"draft": changes.following(_draft(payload), lang)},
    "apply": lambda payload, lang: changes.applied(_draft(payload), lang),
    "swap": lambda payload, lang: {
        "draft": changes.swapped(_draft(payload), payload.get("among"), payload.get("index"))
    },
    "load": lambda payload, lang: {
        "draft": changes.loaded(_draft(payload), payload.get("side"), payload.get("preset"))
    },
    "heal": lambda payload, lang: {"draft": changes.healed(_draft(payload), payload.get("paths"))},
    "adopt": lambda payload, lang: {
        "draft": changes.adopted(_draft(payload), payload.get("side"), payload.get("changes"))
    },
    "options": lambda payload, lang: drafts.table_options(_draft(payload)),
    "fight": lambda payload, lang: changes.as_fight(_draft(payload), lang),
}
