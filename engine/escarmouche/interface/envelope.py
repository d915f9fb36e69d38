"""What a scenario is in every game: two combatants, their choices, the circumstances and the table's options."""

from collections.abc import Callable, Iterable
from typing import Any, Literal, NamedTuple, TypeVar

from ..core.choices import Many
from ..core.fields import Field, Json
from ..core.groups import Group, ListOf
from ..core.text import T, Text

S = TypeVar("S")

ATTACKER, DEFENDER = T("Attaquant", "Attacker"), T("Défenseur", "Defender")


class Targets(NamedTuple):
    """Further targets: the arguments of their list."""

    item: Group[Any]
    most: int
    new: Json
    unless: Callable[[Any], Text | None]
    label: Text = T("Autres cibles", "Other targets")


def situation(rows: Iterable[Any], forbids: Callable[[Any, Any], Text | None]) -> Many:
    return Many("situation", T("Situation"), rows, forbids=forbids)


def scenario(
    make: Callable[..., S],
    combatant: Callable[[Literal["attacker", "defender"], Text], Group[Any]],
    choices: Iterable[Field[Any]],
    targets: Targets | None,
    options: Group[Any],
    verify: Callable[[S, str], None] | None = None,
) -> Group[S]:
    """`choices` are the attack, the situation and the defence. The rules of each may read only those before it, so
    that a refusal names the first thing to mend."""
    sides = [combatant("attacker", ATTACKER), combatant("defender", DEFENDER)]
    further = [ListOf("targets", targets.label, *targets[:3], unless=targets.unless)] if targets else []
    return Group("", T("Scénario", "Scenario"), make, [*sides, *choices, *further, options], verify=verify)
