"""Two fighters face to face: a scenario read twice, once for each one's attack."""

from typing import Any, NamedTuple

from ..calculator.scenario import SIDES, game_of, read_scenario
from ..core.errors import NOT_APPLICABLE, InputError
from ..core.fields import Json
from ..core.groups import ListOf
from ..core.text import T, Text, verbatim
from ..interface import names
from ..interface.tactics import Entry, Fighter, Moves
from .options import ATTACK, DEFENCE, Rulebook, changed

ROLES = tuple(SIDES)
NAMES = (names.ATTACKER, names.DEFENDER)
SITUATION = "situation"

_ONE_TARGET = T("Un duel n’a qu’une cible : retirez ce champ.", "A duel has one target only: remove this field.")


class Match(NamedTuple):
    """`scenarios[0]` is the attacker's attack against the defender's defence, and `scenarios[1]` the return."""

    book: Rulebook
    scenarios: tuple[Any, Any]
    seed: int | None = None

    def name(self, side: int) -> Text:
        name = getattr(self.scenarios[side].attacker, "name", "")
        return verbatim(name) if name else NAMES[side]

    def cast(self) -> tuple[tuple[Fighter[Any, Any, Any], ...], tuple[Moves, ...]]:
        """The two fighters, and the moves of each against the other."""
        fighters = tuple(self.book.tactics.fighter(Entry(s)) for s in self.scenarios)
        return fighters, tuple(fighters[side].against(s, fighters[1 - side]) for side, s in enumerate(self.scenarios))


def read_match(raw: Json) -> Match:
    """A tactic that is not given is the scenario's own `attack` or `defence`, and failing that the game's default."""
    game = game_of(raw)
    book = Rulebook(game)
    for key, field in game.scenario.fields.items():
        if isinstance(field, ListOf) and raw.get(key):
            raise InputError(key, NOT_APPLICABLE, _ONE_TARGET)
        if key in SIDES.values() and key in raw:
            field.parse(raw[key], key)
    forward, paths = dict(raw), {}
    for role, action in SIDES.items():
        if action in tactic_of(raw, role):
            forward[action], paths[action] = raw[role]["tactic"][action], f"{role}.tactic.{action}"
    setup = _read(forward, paths)
    paths = {"attacker": "defender", "defender": "attacker"}
    paths |= {ATTACK: "defender.tactic.attack", DEFENCE: "attacker.tactic.defence"}
    return Match(
        book, (setup.scenario, share(book, setup.scenario, _read(turned(book, raw), paths).scenario)), setup.seed
    )


def tactic_of(raw: Json, role: str) -> dict[str, Json]:
    tactic = raw[role].get("tactic") if isinstance(raw.get(role), dict) else None
    return tactic if isinstance(tactic, dict) else {}


def turned(book: Rulebook, raw: Json) -> Json:
    """The scenario of the defender's own attack, each with their tactic, and with no situation."""
    fields = book.game.scenario.fields
    kept = [key for key in fields if key not in (ATTACK, DEFENCE, SITUATION) and not isinstance(fields[key], ListOf)]
    back = {key: raw[key] for key in ("system", *kept) if key in raw}
    back["attacker"], back["defender"] = raw["defender"], raw["attacker"]
    for role, action in (("defender", ATTACK), ("attacker", DEFENCE)):
        if action in tactic_of(raw, role):
            back[action] = raw[role]["tactic"][action]
    return back


def share(book: Rulebook, forward: Any, back: Any) -> Any:
    """`back`, with each circumstance of `forward` that holds for both sides and can apply."""
    mutual = book.tactics.mutual
    for key in getattr(forward, SITUATION, ()):
        if key in mutual and book.legal(tried := back._replace(situation=(*back.situation, key))):
            back = tried
    for key, field in book.group(ATTACK).fields.items():
        value = getattr(forward.attack, key)
        if key in mutual and value != field.default == getattr(back.attack, key):
            tried = changed(back, ATTACK, {key: value})
            back = tried if book.legal(tried) else back
    return back


def _read(raw: Json, paths: dict[str, str]) -> Any:
    """Read a scenario that we put together, and name a refused field as the user wrote it."""
    try:
        return read_scenario(raw)
    except InputError as error:
        head, dot, rest = error.field.partition(".")
        error.field = paths.get(head, head) + dot + rest
        raise
