"""The calculator's calls."""

from .. import odds, resolve, resolve_round
from ..calculator.links import read_link, write_link
from ..calculator.preview import catalogue, preview
from ..calculator.scenario import game_of
from ..core.fields import Json
from ..core.text import Lang
from . import Call, member


def _open_link(payload: Json, lang: Lang) -> Json:
    draft = read_link(member(payload, "link"))
    game_of(draft)
    return draft


CALLS: dict[str, Call] = {
    "resolve": resolve,
    "odds": odds,
    "resolve_round": resolve_round,
    "catalogue": lambda payload, lang: catalogue(member(payload, "system"), lang),
    "preview": lambda payload, lang: preview(member(payload, "scenario"), lang),
    "link": lambda payload, lang: write_link(member(payload, "scenario")),
    "open_link": _open_link,
}
