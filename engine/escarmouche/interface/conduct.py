"""How fighters behave when nobody chooses for them: set for a whole fight, for a side, or for one fighter."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from ..core.choices import Choice
from ..core.fields import Field, Words
from ..core.groups import Group, ListOf
from ..core.table import Option
from ..core.text import Lang, T, Text

MAX_SIDES = 500
USUAL, SENSIBLE = "usual", "sensible"


class Conduct(NamedTuple):
    """None leaves a choice to the level above. A fight's has `sides`, a side's its `side`, a fighter's `leader`."""

    tactics: str | None = None
    targeting: str | None = None
    morale: str | None = None
    spending: str | None = None
    side: str = ""
    sides: tuple["Conduct", ...] = ()
    leader: bool = False

    def over(self, other: "Conduct | None") -> "Conduct":
        """With the choices of `other` for those that it leaves open."""
        return self._replace(**{key: getattr(self, key) or getattr(other, key) for key in CHOICES}) if other else self

    def of(self, side: str) -> "Conduct":
        """What a fight's says of one side."""
        return next((each for each in self.sides if each.side == side), Conduct(side=side)).over(self)

    def amending(self, other: "Conduct | None") -> "Conduct":
        """A fight's, with these changes. What they say of everyone replaces what it said of a side."""
        older = other or Conduct()
        names = dict.fromkeys(each.side for each in (*older.sides, *self.sides))
        whole = self.over(older)
        return whole._replace(sides=whole.tidy(self.of(name).over(older.of(name)) for name in names))

    def tidy(self, sides: Iterable["Conduct"]) -> tuple["Conduct", ...]:
        """What these say that it does not."""
        own = []
        for each in sides:
            if said := {
                key: value for key in CHOICES if (value := getattr(each, key)) not in (None, getattr(self, key))
            }:
                own.append(Conduct(side=each.side)._replace(**said))
        return tuple(own)


PLAIN = Conduct(USUAL, "spread", "end", "spend")

TACTICS = (
    Option(
        SENSIBLE,
        T("Sensées", "Sensible"),
        T(
            "qui n’a pas d’habitude, ou une qui ne peut pas blesser, prend sa meilleure attaque et sa meilleure défense",
            "who has no habit, or one that cannot wound, takes their best attack and defence",
        ),
    ),
    Option(
        USUAL,
        T("Habituelles", "Usual"),
        T("chacun répète son attaque et sa défense favorites", "everyone repeats their favoured attack and defence"),
    ),
    Option(
        "careful",
        T("Prudentes", "Careful"),
        T(
            "le plus de dommages sans renoncer à se défendre, et la meilleure défense",
            "the most damage that leaves a defence, and the best defence",
        ),
    ),
    Option(
        "aggressive",
        T("Agressives", "Aggressive"),
        T("le plus de dommages, quitte à ne pas se défendre", "the most damage, even with no defence"),
    ),
)
TARGETING = (
    Option(
        "spread",
        T("Chacun le sien", "One each"),
        T(
            "chacun prend l’adversaire d’en face, jusqu’à ce qu’il tombe",
            "everyone takes the foe opposite, until that one falls",
        ),
    ),
    Option(
        "random",
        T("Au hasard", "At random"),
        T(
            "chacun prend un adversaire au hasard, jusqu’à ce qu’il tombe",
            "everyone takes a foe at random, until that one falls",
        ),
    ),
    Option(
        "first",
        T("Tous sur le premier", "All on the first"),
        T("tous frappent le premier adversaire encore debout", "everyone strikes the first foe still standing"),
    ),
    Option(
        "weakest",
        T("Le plus faible", "The weakest"),
        T("chacun frappe l’adversaire le plus près de tomber", "everyone strikes the foe nearest to falling"),
    ),
)
MORALE = (
    Option("end", T("Jusqu’au bout", "To the end"), T("personne ne fuit", "nobody flees")),
    Option(
        "hurt",
        T("Fuite si blessé", "Flee when hurt"),
        T("qui est gravement blessé tente de fuir", "who is badly hurt tries to flee"),
    ),
    Option(
        "break",
        T("Déroute", "Break"),
        T(
            "le camp tente de fuir dès qu’il a perdu son chef ou la moitié des siens",
            "the side tries to flee once it has lost its leader or half its number",
        ),
    ),
)
SPENDING = (
    Option(
        "spend",
        T("Utilisés", "Used"),
        T(
            "les sorts connus sont lancés quand cela paie, et les points dépensés",
            "known spells are cast when that pays, and points are spent",
        ),
    ),
    Option("keep", T("Gardés", "Kept"), T("sorts et points sont gardés en réserve", "spells and points are kept back")),
)
CHOICES: dict[str, tuple[Text, tuple[Option, ...]]] = {
    "tactics": (T("Tactiques", "Tactics"), TACTICS),
    "targeting": (T("Choix des cibles", "Targeting"), TARGETING),
    "morale": (T("Moral", "Morale"), MORALE),
    "spending": (T("Sorts et points", "Spells and points"), SPENDING),
}
TITLE = T("Tactique et moral", "Tactics and morale")


class _Short(Choice):
    """What a choice means is only in the open menu, so that a form of several sides stays short."""

    def control(self, value: str | None, context: Any, path: str, lang: Lang) -> dict[str, Any]:
        drawn = super().control(value, context, path, lang)
        options = [each | {"hint": ""} if each["id"] == drawn["value"] else each for each in drawn["options"]]
        return drawn | {"options": options}


def choices(played: Callable[[Any], Conduct], **common: Any) -> list[Field[Any]]:
    """`played(context)` is the whole conduct that results. Only sensible tactics have anything to spend."""

    def field(key: str, label: Text, rows: tuple[Option, ...]) -> Choice:
        def shown(context: Any) -> bool:
            return key != "spending" or played(context).tactics == SENSIBLE

        implied = None if "none" in common else lambda context: getattr(played(context), key)
        return _Short(key, label, rows, implied=implied, shown=shown, **common)

    return [field(key, *about) for key, about in CHOICES.items()]


class Sides(ListOf):
    """A form has one box for each side that its draft lists. `above(context)` is what holds where they say nothing."""

    def __init__(self, above: Callable[[Any], Conduct]) -> None:
        side = Words("side", T("Camp", "Side"), required=True, place="none")
        item = Group(
            "",
            side.label,
            Conduct,
            [side, *choices(lambda played: played)],
            scope=lambda context, own: own.over(above(context).of(own.side)).over(PLAIN),
            widget="box",
        )
        super().__init__("sides", T("Camps", "Sides"), item, MAX_SIDES)

    def control(self, value: tuple[Conduct, ...], context: Any, path: str, lang: Lang) -> dict[str, Any]:
        drawn = super().control(value, context, path, lang)
        boxes = [box | {"label": own.side} for box, own in zip(drawn["children"], value, strict=True)]
        return drawn | {"widget": "group", "children": boxes}
