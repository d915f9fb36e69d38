"""The fight as its players may see it. All of it is built up from what is allowed: nothing is taken out of the GM's."""

from collections.abc import Iterator, Sequence
from itertools import islice, takewhile
from typing import Any

from ..calculator.links import read_link
from ..core.errors import InputError, unknown
from ..core.fields import Json
from ..core.text import Lang, T, say
from ..interface import clock
from ..interface.arena import Arena, Fighter
from ..interface.turns import is_over, standing_sides
from .events import LOOKS, SENTENCES, look
from .export import FORMATS
from .records import PARTY, Rules
from .state import State
from .view import card, order_of

FORMAT = "escarmouche-players"
VERSION = 1
MAX_RECAP = 2000

_NONE = type(None)
_TRACK = {"kind": "boxes", "label": str, "marks": [{"label": str, "fill": str, "hint": str}]}
_GAUGE = {"kind": "gauge", "label": str, "value": int, "max": int, "hint": str}
_CARD = {
    **dict.fromkeys(("id", "name", "side", "look", "condition"), str),
    **dict.fromkeys(("own", "out", "bystander"), bool),
    "health": [(_TRACK, _GAUGE)],
    "picture": _NONE,
    "badges": [{"label": str, "tone": str, "left": str}],
    "counters": [{"label": str, "value": int, "max": (int, _NONE)}],
}
_SNAPSHOT = {
    "round": int,
    "order": [str],
    "over": bool,
    "winner": (str, _NONE),
    "cards": [_CARD],
    "log": [{"round": int, "summary": str}],
}
"""A shape is a type, a constant, a tuple of alternatives, a list of one shape, or an object of shapes."""
_NOT_A_SNAPSHOT = T(
    "Ce lien ne montre pas un écran des joueurs : demandez qu’on vous le renvoie.",
    "This link does not hold a players’ screen: ask for it to be sent again.",
)
_NEWER = T(
    "Ce lien vient d’une version plus récente : mettez Escarmouche à jour, puis rouvrez-le.",
    "This link comes from a newer version: update Escarmouche, then open it again.",
)


def is_audience(audience: object) -> bool:
    """Whether it is the players, rather than the game master."""
    if audience not in ("gm", "players"):
        raise unknown("audience", "unknown_id", audience, ("gm", "players"))
    return audience == "players"


def _party(fighters: Sequence[Fighter[Any, Any]]) -> str | None:
    """A game master may also roll a foe's dice at the table, so being played is not enough."""
    named = (me.side for me in fighters if me.side in (PARTY, "Party"))
    return next(named, None) or next((me.side for me in fighters if me.played), None)


def view(state: State, entries: Sequence[Json], recent: int, lang: Lang) -> dict[str, Any]:
    """The turn of someone hidden looks like that of the next in sight."""
    rules, scene, whole = state.rules, state.scene, state.arena()
    seen = {key: me for key, me in state.fighters.items() if not me.hidden}
    arena, party = Arena(rules.rank, scene, seen, whole.table), _party([*state.fighters.values()])
    order = [key for key in order_of(whole) if key in seen] if scene.round else []
    over, standing = is_over(rules, whole), standing_sides(rules, arena)
    return {
        "system": rules.game.id,
        "round": scene.round,
        "clock": {"seconds": scene.clock, "text": clock.duration(scene.clock).render(lang)},
        "acting": order[0] if order else None,
        "next": order[1] if len(order) > 1 else None,
        "order": order,
        "fighters": list(seen),
        "sides": [{"name": side, "standing": side in standing} for side in dict.fromkeys(me.side for me in arena)],
        "over": over,
        "winner": next(iter(standing), None) if over else None,
        "cards": {me.id: _card(rules, arena, me, me.played and me.side == party, lang) for me in arena},
        "log": list(islice(told(state, entries, lang), recent))[::-1],
    }


def _card(rules: Rules, arena: Arena[Any, Any], me: Fighter[Any, Any], own: bool, lang: Lang) -> dict[str, Any]:
    key = look(rules, arena, me)
    drawn = {"id": me.id, "name": me.name, "side": me.side, "own": own, "bystander": me.bystander}
    drawn |= {"out": key == "out", "look": key, "condition": say(LOOKS[key], lang)}
    if not own:
        return drawn | {"health": [], "picture": None, "badges": [], "counters": []}
    # An effect's prose and a named counter are the game master's notes.
    felt = [each._replace(what=rules.game.effects.make(**each.what._asdict() | {"text": ""})) for each in me.modifiers]
    full = card(rules, arena, me._replace(modifiers=tuple(felt), counters=(), conduct=None), lang)
    badges = [{part: badge[part] for part in ("label", "tone", "left")} for badge in full["badges"]]
    return drawn | {part: full[part] for part in ("health", "picture", "counters")} | {"badges": badges}


def told(state: State, entries: Sequence[Json], lang: Lang) -> Iterator[dict[str, Any]]:
    """The log, latest first. An entry with no event, as all those of the first release are, tells nothing."""
    fighters, overruled = state.fighters, False
    for entry in reversed(entries):
        sentences = []
        for kind, who, name, other, other_name in () if overruled else entry.get("public", ()):
            me, them = fighters.get(who), fighters.get(other)
            if not ((me and me.hidden) or (them and them.hidden)):
                text = SENTENCES[kind](who=me.name if me else name, other=them.name if them else other_name)
                sentences.append(text.render(lang) + ".")
        if sentences:
            yield {"round": entry["round"], "summary": " ".join(sentences), "overruled": False, "steps": []}
        overruled = "overrules" in entry


def recap(log: Iterator[dict[str, Any]], scope: object, lang: Lang) -> str:
    """Markdown that a chat takes in one message. If there is too much, its beginning is left out."""
    if scope not in ("action", "round"):
        raise unknown("scope", "unknown_id", scope, ("action", "round"))
    if (last := next(log, None)) is None:
        return say(T("Rien à raconter pour l’instant.", "Nothing to tell yet."), lang)
    earlier = takewhile(lambda entry: entry["round"] == last["round"], log) if scope == "round" else ()
    text = "\n".join(FORMATS["markdown"].escape(entry["summary"]) for entry in reversed([last, *earlier]))
    title = f"**Round {last['round']}**\n"
    # Chats count in UTF-16.
    units, room = text.encode("utf-16-le", "replace"), 2 * (MAX_RECAP - len(title))
    if len(units) > room:
        text = "… " + units[4 - room :].decode("utf-16-le", "ignore").partition(" ")[2]
    return title + text


def snapshot(seen: Json) -> Json:
    """The document of a link, from the players' view. Its ids are its own: a gap in the fight's betrays the hidden."""
    ids = {key: f"f{number}" for number, key in enumerate(seen["cards"], 1)}
    cards = [each | {"id": ids[key], "picture": None} for key, each in seen["cards"].items()]
    order = [ids[key] for key in seen["order"]]
    return {"format": FORMAT, "version": VERSION} | _shaped(_SNAPSHOT, seen | {"cards": cards, "order": order})


def read_snapshot(link: Json) -> Json:
    """The players' view that a link holds, as far as their screen needs it."""
    raw = read_link(link)
    try:
        if _shaped({"format": FORMAT, "version": int}, raw)["version"] > VERSION:
            raise InputError("link", "newer_version", _NEWER)
        seen = _shaped(_SNAPSHOT, raw)
    except LookupError:
        raise InputError("link", "damaged", _NOT_A_SNAPSHOT) from None
    cards = {each["id"]: each for each in seen["cards"]}
    order = [key for key in seen["order"] if key in cards]
    return seen | {"cards": cards, "fighters": list(cards), "order": order, "acting": order[0] if order else None}


def _shaped(shape: Any, value: Json) -> Json:
    """The parts of a value that a shape names. A `LookupError` if it has another shape."""
    if isinstance(shape, tuple):
        try:
            return _shaped(shape[0], value)
        except LookupError:
            return _shaped(shape[1], value)
    if isinstance(shape, dict) and isinstance(value, dict):
        return {key: _shaped(part, value[key]) for key, part in shape.items()}
    if isinstance(shape, list) and isinstance(value, list):
        return [_shaped(shape[0], item) for item in value]
    if type(value) is shape or (isinstance(shape, str) and value == shape):
        return value
    raise LookupError
