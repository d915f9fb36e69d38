"""The fields of a fight's own records, around those of its game."""

from collections.abc import Mapping
from copy import copy
from functools import cache
from types import MappingProxyType
from typing import Any, TypeVar

from .. import games
from ..core.choices import Choice
from ..core.errors import as_object, unknown
from ..core.fields import Field, Flag, Integer, Json, Words
from ..core.groups import Group, ListOf, below, itself
from ..core.rows import PACK
from ..core.table import Option
from ..core.text import T
from ..interface.effects import Effect
from ..interface.round import Round
from ..interface.timed import timed_group

G = TypeVar("G", bound=Field[Any])
Rules = Round[Any, Any]

MAX_MODIFIERS = 50
MAX_CLOCK = 2**53 - 1

NAME = Words("name", T("Nom", "Name"))
SIDE = Words("side", T("Camp", "Side"), "Adversaires", always=True)
PLAYED = Flag(
    "played",
    T("Joué à la table", "Played at the table"),
    always=True,
    help=T("Ses dés et ses choix sont demandés.", "Its dice and its choices are asked for."),
)
_TESTS = (
    Option("all", T("tous les tests", "every test")),
    Option("attack", T("l’attaque", "attacks")),
    Option("defence", T("la défense", "defences")),
)
ROUND = Integer("round", T("Round"), 0, MAX_CLOCK, always=True)
CLOCK = Integer("clock", T("Temps écoulé (s)", "Time elapsed (s)"), 0, MAX_CLOCK, always=True)


def rules_of(system: object, path: str = "system") -> Rules:
    rules: Rules = games.part(system, "round", "ROUND", path)
    return rules


def keyed(group: G, key: str, own_context: bool = False) -> G:
    """A game's group, as the member `key` of one of the engine's."""
    member = copy(group)
    member.key, member.required, member.always, member.place = key, False, True, "main"
    if own_context and isinstance(member, Group):
        scope = member.scope or itself
        member.scope = lambda context, value: scope(value, value)
    return member


class Remembered(Field[Mapping[str, Any]]):
    """Parameters by action. They are only parsed, since what was legal then may not be now."""

    def __init__(self, rules: Rules) -> None:
        super().__init__("remembered", T("Derniers choix", "Last choices"), MappingProxyType({}))
        self.groups = {action.id: action.params for action in rules.actions if action.remembers}

    def parse(self, raw: Json, path: str) -> Mapping[str, Any]:
        for key in as_object(raw, path):
            if key not in self.groups:
                raise unknown(path, "unknown_key", key, self.groups)
        return {key: self.groups[key].parse(params, below(path, key)) for key, params in raw.items()}

    def dump(self, value: Mapping[str, Any]) -> Json:
        return {key: self.groups[key].dump(params) for key, params in value.items()}


def modifier_fields(rules: Rules) -> list[Field[Any]]:
    """An effect's own, then what only a modifier has."""
    fields = {key: copy(field) for key, field in rules.game.effects.group.fields.items()}
    fields["amount"].always = True
    pack = copy(PACK)
    pack.place = "none"
    return [*fields.values(), Choice("on", T("Porte sur", "Applies to"), _TESTS, "all", place="none"), pack]


@cache
def fighter_fields(rules: Rules) -> dict[str, Field[Any]]:
    sheet, status = keyed(rules.sheet, "sheet", True), keyed(rules.status, "status")
    modifier = timed_group("", Effect().title, rules.game.effects.make, modifier_fields(rules), widget="box")
    modifiers = ListOf("modifiers", T("Modificateurs", "Modifiers"), modifier, MAX_MODIFIERS, always=True)
    return {field.key: field for field in (SIDE, PLAYED, sheet, status, modifiers, Remembered(rules))}


@cache
def scene_fields(rules: Rules) -> dict[str, Field[Any]]:
    fields: list[Field[Any]] = [
        keyed(rules.options, "options", True),
        keyed(rules.state, "state"),
        keyed(NAME, "name"),
        ROUND,
        CLOCK,
        Words("acting", T("Combattant actif", "Acting fighter")),
        Integer("joined", T("Entrées", "Arrivals"), 0, 10**9),
    ]
    return {field.key: field for field in fields}
