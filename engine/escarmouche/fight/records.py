"""The fields of a fight's own records, around those of its game."""

from collections.abc import Mapping
from copy import copy
from functools import cache
from types import MappingProxyType
from typing import Any, TypeVar

from .. import games
from ..core.choices import Choice
from ..core.errors import NOT_APPLICABLE, InputError, as_object, too_large, unknown, wrong_type
from ..core.fields import Field, Flag, Integer, Json, Words
from ..core.groups import MAX_ITEMS, Group, ListOf, below, itself
from ..core.rows import PACK
from ..core.table import Option
from ..core.text import T
from ..interface.arena import DELAYED, IDLE, Count, Pin, Reminder
from ..interface.conduct import PLAIN, TITLE, Conduct, Sides, choices
from ..interface.effects import MAX_EACH_ROUND, Effect
from ..interface.round import Round
from ..interface.timed import ByTurns, Timed

G = TypeVar("G", bound=Field[Any])
Rules = Round[Any, Any]

MAX_MODIFIERS = 50
MAX_COUNTERS = 20
MAX_REMINDERS = 50
MAX_CLOCK = 2**53 - 1

NAME = Words("name", T("Nom", "Name"))
SIDE = Words("side", T("Camp", "Side"), "Adversaires", always=True)
PLAYED = Flag(
    "played",
    T("Joué à la table", "Played at the table"),
    always=True,
    help=T("Ses dés et ses choix sont demandés.", "Its dice and its choices are asked for."),
)
PARTY = "PJ"
HIDDEN = Flag("hidden", T("Caché aux joueurs", "Hidden from the players"))
BYSTANDER = Flag("bystander", T("Otage ou témoin", "Hostage or bystander"))
COUNT_FIELDS: list[Field[Any]] = [
    Words("name", T("Nom du compteur", "Name of the counter"), always=True),
    Integer("value", T("Valeur", "Value"), -(10**6), 10**6, None),
]
REMINDER_TEXT = Words("text", T("Rappel", "Reminder"), always=True)
REPEATS = Flag("repeats", T("À chaque round", "Every round"))
HAZARD = Integer("damage", T("Dommages, si c’est un danger", "Damage, for a hazard"), 0, MAX_EACH_ROUND)
SPARSE = frozenset({"hidden", "bystander", "tie", "pace", "counters", "pins", "reminders", "ended", "won", "conduct"})
"""The parts of a fighter or of the scene that are not written at their default."""
_PACES = (
    Option(DELAYED, T("Retarde son tour", "Delaying")),
    Option(IDLE, T("Sans tour ce round", "No turn this round")),
)
PACE = Choice("pace", T("Tour", "Turn"), _PACES)
_TESTS = (
    Option("all", T("tous les tests", "every test")),
    Option("attack", T("l’attaque", "attacks")),
    Option("defence", T("la défense", "defences")),
)
ROUND = Integer("round", T("Round"), 0, MAX_CLOCK, always=True)
CLOCK = Integer("clock", T("Temps écoulé (s)", "Time elapsed (s)"), 0, MAX_CLOCK, always=True)


class _Unset(Group[Any]):
    """It is None until it is set, and has no control beside other fields."""

    def __init__(self, fields: list[Field[Any]]) -> None:
        super().__init__("conduct", TITLE, Conduct, fields, place="none")
        self.default = None

    def dump(self, value: Any) -> Json:
        return None if value is None else super().dump(value)

    def has_rules(self) -> bool:
        return False


CONDUCT = _Unset([*choices(lambda _: PLAIN, place="none"), Sides(lambda acting: acting.params)])
_LEADER = Flag(
    "leader",
    T("Chef de son camp", "Leader of its side"),
    help=T("Sinon, c’est le plus fort.", "Otherwise, the strongest is."),
)
OWN_CONDUCT = _Unset(
    [
        *choices(
            lambda acting: acting.params.over((acting.arena.scene.conduct or PLAIN).of(acting.me.side)).over(PLAIN),
            none=T("Du camp", "Its side’s"),
        ),
        _LEADER,
    ],
)


def rules_of(system: object, path: str = "system") -> Rules:
    rules: Rules = games.part(system, "round", "ROUND", path)
    return rules


def sided(joining: Json) -> Json:
    """Who is played and names no side is of the party."""
    return {"side": PARTY} | joining if isinstance(joining, dict) and joining.get("played") is True else joining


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


class Pins(Field[tuple[Pin, ...]]):
    """By action, then by chip, a plain value. Like remembered parameters, one that no longer fits is set aside."""

    def parse(self, raw: Json, path: str) -> tuple[Pin, ...]:
        for action, pins in as_object(raw, path).items():
            if len(as_object(pins, below(path, action))) > MAX_ITEMS:
                raise too_large(path, MAX_ITEMS, T("éléments", "items"))
            if not all(isinstance(value, str | int | float) for value in pins.values()):
                raise wrong_type(path, pins, T("des valeurs simples", "plain values"))
        return tuple(Pin(action, *pin) for action, pins in raw.items() for pin in pins.items())

    def dump(self, value: tuple[Pin, ...]) -> Json:
        return {action: {pin.chip: pin.value for pin in value if pin.action == action} for action, _, _ in value}


class Modifier(Group[Timed[Effect]]):
    """An effect's own fields, then what only a modifier has. It lasts some `rounds`, or some `turns`."""

    def __init__(self, rules: Rules, key: str, **common: Any) -> None:
        def make(rounds: int | None, turns: int | None, **row: Any) -> Timed[Effect]:
            what = rules.game.effects.make(**row)
            return ByTurns(what, turns) if turns else Timed(what, rounds)

        def part(effect: Timed[Effect], key: str) -> Any:
            if key in ("rounds", "turns"):
                return effect.left if isinstance(effect, ByTurns) == (key == "turns") else None
            return getattr(effect.what, key)

        fields: list[Field[Any]] = [copy(field) for field in rules.game.effects.group.fields.values()]
        for field in fields:
            field.always |= field.key == "amount"
        pack = copy(PACK)
        pack.place = "none"
        fields += [Choice("on", T("Porte sur", "Applies to"), _TESTS, "all", place="none"), pack]
        super().__init__(key, Effect().title, make, fields, part=part, **common)

    def parse(self, raw: Json, path: str) -> Timed[Effect]:
        if as_object(raw, path).get("rounds") is not None and raw.get("turns") is not None:
            text = T(
                "Une durée se compte en rounds ou en tours : retirez l’un des deux.",
                "A duration is counted in rounds or in turns: remove one of the two.",
            )
            raise InputError(below(path, "turns"), NOT_APPLICABLE, text)
        return super().parse(raw, path)


@cache
def fighter_fields(rules: Rules) -> dict[str, Field[Any]]:
    modifier = Modifier(rules, "", widget="box")
    counter = Group("", T("Compteur", "Counter"), Count, COUNT_FIELDS)
    fields: list[Field[Any]] = [
        SIDE,
        PLAYED,
        keyed(rules.sheet, "sheet", True),
        keyed(rules.status, "status"),
        ListOf("modifiers", T("Modificateurs", "Modifiers"), modifier, MAX_MODIFIERS, always=True),
        Remembered(rules),
        HIDDEN,
        BYSTANDER,
        Integer("tie", T("Rang à égalité", "Place in a tie"), 0, 10**9),
        PACE,
        ListOf("counters", T("Compteurs", "Counters"), counter, MAX_COUNTERS),
        Pins("pins", T("Circonstances épinglées", "Pinned circumstances"), ()),
        OWN_CONDUCT,
    ]
    return {field.key: field for field in fields}


@cache
def scene_fields(rules: Rules) -> dict[str, Field[Any]]:
    reminder: list[Field[Any]] = [REMINDER_TEXT, Words("before", T("Avant", "Before")), ROUND, REPEATS, HAZARD]
    fields: list[Field[Any]] = [
        keyed(rules.options, "options", True),
        keyed(rules.state, "state"),
        keyed(NAME, "name"),
        ROUND,
        CLOCK,
        Words("acting", T("Combattant actif", "Acting fighter")),
        Integer("joined", T("Entrées", "Arrivals"), 0, 10**9),
        Flag("ended", T("Terminé", "Ended")),
        Integer("won", T("Round de la victoire", "Round of the victory"), 0, MAX_CLOCK),
        CONDUCT,
        ListOf(
            "reminders", T("Rappels", "Reminders"), Group("", REMINDER_TEXT.label, Reminder, reminder), MAX_REMINDERS
        ),
    ]
    return {field.key: field for field in fields}
