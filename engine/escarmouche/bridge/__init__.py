"""The page's door: one JSON request in, one JSON reply out. It holds no rule.

A call named `area.name` is `CALLS["name"]` in this package's module `area`, which loads on first use; a name without
a dot is the calculator's, unless `ELSEWHERE` lists it. A `ModuleNotFoundError` escapes, so that the worker can fetch
the missing part of the engine and ask again.
"""

import json
from collections.abc import Callable
from importlib import import_module
from typing import Any

from .. import games
from ..calculator.preview import catalogue
from ..core.errors import InputError, as_object, speaking, unknown
from ..core.fields import Json
from ..core.reading import load_json
from ..core.text import LANGUAGES, Lang, say

Call = Callable[[Json, Lang], Json]

AREAS = ("calculator", "pair", "reference", "fight", "roster", "analysis", "packs")
ELSEWHERE = dict.fromkeys(
    ("advise", "compare", "duel", "heat_map", "plot", "rank_tactics", "round_odds", "simulate", "tune"), "analysis"
) | {"read_pack": "packs"}
MAX_REQUEST = 64_000_000


def handle(text: str) -> str:
    """`{"call", "payload", "lang"}` gives `{"ok": value}` or `{"error": {"field", "code", "message"}}`."""
    try:
        request = as_object(load_json(text, limit=MAX_REQUEST), "request")
        with speaking(request.get("lang", "fr")) as lang:
            reply = {"ok": _find(request.get("call"))(request.get("payload"), lang)}
    except InputError as error:
        reply = {"error": error.to_json()}
    return _written(reply)


def _written(reply: Json) -> str:
    """A reply may repeat what was sent, even a 1e999. A browser cannot parse an infinite number, so it becomes null."""
    try:
        return json.dumps(reply, separators=(",", ":"), allow_nan=False)
    except ValueError:
        return json.dumps(json.loads(json.dumps(reply), parse_constant=lambda _: None), separators=(",", ":"))


def member(payload: Json, key: str) -> Json:
    """One entry of a call's payload."""
    return as_object(payload, "payload").get(key)


def prebuilt() -> dict[str, Any]:
    """What the page shows before the engine has loaded: the list of games, and the first one's worked example."""
    first = next(iter(games.NAMES))
    names = [{"id": key} | {lang: say(name, lang) for lang in LANGUAGES} for key, name in games.NAMES.items()]
    screens = {}
    for lang in LANGUAGES:
        preview = _find("pair.round")({"draft": games.load(first).example}, lang)
        outlook = _find("analysis.outlook")(preview["scenario"], lang)
        screens[lang] = {"catalogue": catalogue(first, lang), "preview": preview, "outlook": outlook}
    return {"games": names, "fr": screens["fr"], "en": screens["en"]}


def _find(name: object) -> Call:
    area, _, short = str(name).rpartition(".")
    area = area or ELSEWHERE.get(short, AREAS[0])
    if area not in AREAS:
        raise unknown("call", "unknown_id", area, AREAS)
    calls: dict[str, Call] = import_module(f"{__name__}.{area}").CALLS
    if short not in calls:
        raise unknown("call", "unknown_id", short, calls)
    return calls[short]
