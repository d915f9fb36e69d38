"""Every legal attack or defence of a scenario, found from the game's levers and its field descriptions."""

from collections.abc import Iterable, Sequence
from typing import Any

from .. import games
from ..core.choices import Choice, Listed
from ..core.errors import InputError
from ..core.fields import Field, Flag, Integer, Json
from ..core.groups import Group, itself
from ..core.text import Lang, T, Text, joined, say
from ..interface.game import Game
from ..interface.names import ATTACKER, DEFENDER, called
from ..interface.tactics import TacticalChoice, Tactics

ATTACK, DEFENCE = "attack", "defence"
MAX_VALUES = 40
"""Of one number that a lever tries."""


class Rulebook:
    """A game, as the analyses see it. An `action` is "attack" or "defence"."""

    def __init__(self, game: Game[Any]) -> None:
        self.game = game
        self.tactics: Tactics[Any] = games.part(game.id, "tactics", "TACTICS")
        self.levers: dict[str, Sequence[TacticalChoice[Any]]] = {
            ATTACK: self.tactics.attack,
            DEFENCE: self.tactics.defence,
        }
        whole = game.scenario
        tied = [field for field in whole.fields.values() if getattr(field, "scope", None) is not itself]
        self._changing = Group("", whole.label, dict, tied, scope=whole.scope, verify=whole.verify)

    def group(self, key: str) -> Group[Any]:
        group = self.game.scenario.fields[key]
        assert isinstance(group, Group)
        return group

    def legal(self, s: Any, whole: bool = False) -> bool:
        """Unless `whole`, a group whose rules look only at itself is taken to be as it was when it was read."""
        try:
            (self.game.scenario if whole else self._changing).check(s, s, "")
        except InputError:
            return False
        return True

    def plain(self, s: Any, action: str) -> Any:
        """`s` with nothing chosen in `action`; its circumstances stay."""
        fields = self.group(action).fields
        return changed(s, action, {lever.key: fields[lever.key].default for lever in self.levers[action]})

    def options(self, s: Any, action: str) -> list[Any]:
        """`s` with each legal choice in `action`. Attacks come with the plain defence."""
        declared, fields = getattr(s, action), self.group(action).fields
        found = [self.plain(self.plain(s, DEFENCE), action)]
        for key, values in self.levers[action]:
            field = fields[key]
            found = [
                changed(partial, action, {key: value})
                for partial in found
                for value in _permitted(field, partial, values and values(partial, getattr(declared, key)))
            ]
        return [option for option in found if self.legal(option)] or [s]

    def shortlist(self, s: Any, action: str) -> Sequence[Any]:
        options = self.options(s, action)
        return self.tactics.shortlist(action, options) or options

    def choice(self, s: Any, action: str) -> tuple[Any, ...]:
        """The value of each lever, an implied one spelt out."""
        return tuple(value for _, value in self._chosen(s, action))

    def dump(self, s: Any, action: str) -> Json:
        return self.group(action).dump(getattr(s, action))

    def changes(self, s: Any, action: str) -> dict[str, Json]:
        """What adopting the choice writes, by dotted path. None takes a key out."""
        return {
            f"{action}.{field.key}": None if value == field.default else field.dump(value)
            for field, value in self._chosen(s, action)
        }

    def differences(self, s: Any, declared: Any, action: str) -> dict[str, Json]:
        """Likewise, for every key in which `s` differs from `declared`."""
        now, before = self.dump(s, action), self.dump(declared, action)
        return {f"{action}.{key}": now.get(key) for key in now | before if now.get(key) != before.get(key)}

    def entry(self, s: Any, action: str, declared: Any, lang: Lang) -> dict[str, Json]:
        """A choice as answers list it. It is `current` if it is that of the scenario `declared`."""
        return {
            action: self.dump(s, action),
            "label": say(self.label(s, action), lang),
            "current": self.choice(s, action) == self.choice(declared, action),
            "changes": self.changes(s, action),
        }

    def label(self, s: Any, action: str) -> Text:
        parts = [
            _named(field, value, s)
            for index, (field, value) in enumerate(self._chosen(s, action))
            if value != field.default or (not index and isinstance(field, Listed) and value is not None)
        ]
        return joined(parts, " · ") if parts else self.group(action).label

    def name(self, s: Any, role: str) -> Text:
        """A combatant's own, or that of the preset that it is, or else its role."""
        names = {}
        for key, usual in zip(("attacker", "defender"), (ATTACKER, DEFENDER), strict=True):
            who, group = getattr(s, key), self.group(key)
            presets = (each.label for each in self.game.presets if group.parse(each.combatant, key) == who)
            names[key] = called(who, usual) if who.name else next(presets, usual)
        alike = len({say(name, "en") for name in names.values()}) == 1
        return T("{name} 2")(name=names[role]) if alike and role == "defender" else names[role]

    def pair(self, s: Any) -> Text:
        return T("{first} → {second}")(first=self.name(s, "attacker"), second=self.name(s, "defender"))

    def kind(self, s: Any, action: str) -> Text:
        """The manoeuvre alone."""
        field, value = self._chosen(s, action)[0]
        return _named(field, value, s) if isinstance(field, Listed) and value is not None else self.group(action).label

    def _chosen(self, s: Any, action: str) -> list[tuple[Field[Any], Any]]:
        record, fields = getattr(s, action), self.group(action).fields
        chosen = [(fields[lever.key], getattr(record, lever.key)) for lever in self.levers[action]]
        return [
            (field, field.implied(s) if value is None and isinstance(field, Choice) and field.implied else value)
            for field, value in chosen
        ]


def free_defences(book: Rulebook, s: Any) -> list[Any]:
    """The defences worth trying for someone who also attacks."""
    prices = book.tactics.defence_prices
    return [option for option in book.shortlist(s, DEFENCE) if not any(price.takes_action for price in prices(option))]


def changed(s: Any, action: str, values: dict[str, Any]) -> Any:
    return s._replace(**{action: getattr(s, action)._replace(**values)})


def _permitted(field: Field[Any], s: Any, values: Iterable[Any] | None) -> Iterable[Any]:
    if field.unless and field.unless(s):
        return (field.default,)
    if isinstance(field, Choice):
        allowed: list[Any] = field.allowed(s)
        if values is not None:
            return [value for value in values if value == field.default or value in allowed]
        return [None, *allowed] if field.default is None and not field.implied else allowed
    if values is not None:
        return values
    if isinstance(field, Flag):
        return (False, True)
    if isinstance(field, Integer):
        low, high = field.bounds(s) if field.bounds else (field.low, field.high)
        return field.among or range(low, high + 1)[:MAX_VALUES]
    raise TypeError(f"The lever {field.key!r} must list its values.")


def described(field: Field[Any], value: Any) -> Text:
    """A field's value in a few words."""
    if isinstance(field, Listed):
        keys = value if type(value) is tuple else () if value is None else (value,)
        rows = [field.rows[key] if isinstance(key, str) else key for key in keys]
        return joined(rows) if rows else T("{label} : —", "{label}: —")(label=field.label)
    if value is False:
        return T("{label} : non", "{label}: no")(label=field.label)
    if type(value) is tuple and value and all(type(item) is int for item in value):
        value = joined(value, " ")
    if value is True or not (isinstance(value, Text | int | float | str) or hasattr(value, "label")):
        return field.label
    return T("{label} : {value}", "{label}: {value}")(label=field.label, value=value)


def _named(field: Field[Any], value: Any, s: Any) -> Text:
    if isinstance(field, Choice) and field.caption and value is not None:
        return field.caption(s, field.rows[value])
    return described(field, value)
