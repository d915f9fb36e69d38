"""What every game's spell has: whom it targets, how long it lasts, and the effect that it gives.

A spell's group is flat, so that one row of a table of plain columns writes it.
"""

from collections.abc import Callable
from copy import copy
from typing import Any, NamedTuple, Unpack

from ..core.choices import Choice
from ..core.errors import InputError
from ..core.fields import Common, Field, Integer, Json, Place
from ..core.table import Option
from ..core.text import Lang, T, Text
from . import clock
from .arena import Fighter
from .effects import Effect, Effects
from .pickers import Fits, Several
from .round import Acting

NO_LIMIT = 0
CAST = T("Lancer le sort", "Cast")
ASKED_ONCE = T("Vide ou 0 : sans limite. Demandé une seule fois.", "Empty or 0: no limit. Asked only once.")
SELF, ALLY, ALLIES, ENEMY, ENEMIES = "self", "ally", "allies", "enemy", "enemies"
WHOM = (
    Option(SELF, T("Le lanceur", "The caster")),
    Option(ALLY, T("Un allié", "An ally")),
    Option(ALLIES, T("Tous les alliés", "All allies")),
    Option(ENEMY, T("Un adversaire", "An enemy")),
    Option(ENEMIES, T("Tous les adversaires", "All enemies")),
)
WHOM_NAMES = {
    SELF: ("soi", "soi-même", "personnel", "oneself"),
    ALLY: ("allié", "ami", "friend"),
    ENEMY: ("adversaire", "ennemi", "un ennemi", "foe", "one enemy"),
    ENEMIES: ("tous les ennemis", "zone", "area"),
}
"""For a game's `Importing.values`."""

_FIGURES = {key: key for key in ("amount", "attack", "defence")} | {"damage_bonus": "damage"}
_FIGURES |= {key: key for key in ("protection", "initiative", "each_round")}
"""A spell's key for each of an effect's. Under its own, `damage` would be what the spell deals."""


class Spell(NamedTuple):
    """A game extends it. It gives the `effect` that it names, and another made of its own figures."""

    name: str = ""
    target: str | None = None
    rounds: int | None = None
    """None while nobody has said."""
    effect: Any = None
    amount: int = 0
    attack: int = 0
    defence: int = 0
    damage_bonus: int = 0
    protection: int = 0
    initiative: int = 0
    each_round: int = 0
    when: tuple[str, ...] = ()
    text: str = ""
    id: str = ""
    title: Text = T("Sort maison", "House spell")
    pack: str = ""

    def given(self, effects: Effects) -> list[Effect]:
        """The one that it names, then its own."""
        named = [effects[self.effect]] if self.effect else []
        figures = {theirs: amount for key, theirs in _FIGURES.items() if (amount := getattr(self, key))}
        if not figures:
            return named
        name = self.name or self.title.render("fr") * bool(self.id)
        return [*named, effects.make(name=name, when=self.when, pack=self.pack, **figures)]

    def duration(self, effects: Effects) -> int | None:
        """Its own, or else the usual one of the effect that it names."""
        return effects[self.effect].usual_rounds if self.rounds is None and self.effect else self.rounds


def placed(field: Field[Any], place: Place) -> Field[Any]:
    moved = copy(field)
    moved.place = place
    return moved


def duration_field(help: Text | None, **common: Any) -> Integer:
    return Integer("rounds", clock.ROUNDS_LEFT.label, NO_LIMIT, clock.MAX_ROUNDS, None, help=help, **common)


def spell_fields(effects: Effects) -> dict[str, Field[Any]]:
    """Those of `Spell` but its name, by key, all folded."""
    theirs = effects.group.fields
    bonus = copy(theirs["damage"])
    bonus.key, bonus.label = "damage_bonus", T("Bonus aux dommages", "Damage bonus")
    fields: list[Field[Any]] = [
        Choice("target", T("Cible", "Target"), WHOM, none=T("Selon son effet", "By what it does")),
        duration_field(T("0 : sans limite. Vide : à dire en le lançant.", "0: no limit. Empty: said when it is cast.")),
        *(theirs[key] if key == own else bonus for key, own in _FIGURES.items()),
        Choice("effect", T("Effet", "Effect"), effects, none=T("Aucun", "None")),
        theirs["when"],
        theirs["text"],
    ]
    return {field.key: placed(field, "rare") for field in fields}


def first_targets(acting: Acting, whom: str | None, harmful: bool, standing: Fits) -> tuple[str, ...]:
    """Those that a spell starts on: never its caster, if it is `harmful`. One enemy is the one last attacked."""
    me, whom = acting.me, whom or (ENEMY if harmful else SELF)
    hostile = whom in (ENEMY, ENEMIES)
    found = [
        each.id
        for each in acting.arena
        if (each.side != me.side) == hostile and not each.bystander and standing(acting, each)
    ]
    if harmful and me.id in found:
        found.remove(me.id)
    if whom == SELF:
        return () if harmful else (me.id,)
    if whom == ALLY:
        return tuple(sorted(found, key=lambda key: key == me.id)[:1])
    last = getattr(me.remembered.get("attack"), "target", None)
    return tuple(sorted(found, key=lambda key: key != last)[:1] if whom == ENEMY else found)


def needs_targets(targets: tuple[str, ...] | None) -> None:
    if not targets:
        text = T("Ce sort n’a pas de cible : choisissez-en une.", "This spell has no target: choose one.")
        raise InputError("params.targets", "missing", text)


class Targets(Several):
    """None until they are said. A spell for one fighter, as `whom(acting)` tells, changes target in one tap."""

    widget = "toggles"

    def __init__(
        self,
        fits: Callable[[Acting, Fighter[Any, Any]], bool],
        whom: Callable[[Acting], str | None],
        **common: Unpack[Common],
    ) -> None:
        super().__init__("targets", T("Cibles", "Targets"), fits, **common)
        self.default, self.whom = None, whom  # type: ignore[assignment]

    def dump(self, value: tuple[str, ...] | None) -> Json:
        return None if value is None else list(value)

    def control(self, value: tuple[str, ...] | None, context: Acting, path: str, lang: Lang) -> dict[str, Any]:
        chosen = value or ()
        drawn = super().control(chosen, context, path, lang)
        if len(chosen) == 1 and self.whom(context) in (ALLY, ENEMY):
            label = T("Cible", "Target").render(lang)
            return drawn | {"widget": "fighter", "path": f"{path}.0", "value": chosen[0], "label": label}
        return drawn | {"options": [{"id": option["id"], "label": option["label"]} for option in drawn["options"]]}
