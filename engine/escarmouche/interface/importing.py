"""What a game adds to the generic importer: `ROUND.importing`. Every part is optional.

Without it, each field of the sheet is already a column, headed by its key or its label in either language:

    Terre, Ka-Terre, ka.terre       a field inside a group, with or without the group's name
    Ka = Feu 5, Terre 3             a group of numbers in one cell
    Armes = Épée ; Arc              a list in one cell, or as Arme 1, Arme 2, Arme 2 portée…
    Vécus = Soldat 6 ; Moine 3      an item's first choice, or else its `name` and then its first number
    Arme = Katana, Dommages = 3     an `Entry` (or a `Choice` beside a `name`) that no table lists, with typed values

Values are ids or labels. A field of a game's own class gets a list of numbers if its schema is an array of integers, and
else the cell's text; an `Integer` with `rows` takes their labels too.

A path here is dotted keys without list positions, such as "weapons.weapon.physical".
"""

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple

from ..core.fields import Field, Json
from ..core.text import Text

_NONE: Mapping[str, Any] = MappingProxyType({})


class Actor(NamedTuple):
    """A character read from another program's export."""

    sheet: Json
    unread: Sequence[Text] = ()
    """What the export holds and the sheet does not, and what had to be assumed."""
    played: bool = False


class Importing(NamedTuple):
    headers: Mapping[str, Sequence[str]] = _NONE
    """More headers for a path. They outrank labels and keys. When two paths share a header, a cell goes to the one that
    can read it."""
    values: Mapping[str, Sequence[str]] = _NONE
    """More names for an id, in whichever field lists it."""
    figures: Mapping[str, str] = _NONE
    """For a group's or a list's path, the key that takes a number written after the name: "Épée 65"."""
    cells: Mapping[str, Callable[[str], Json]] = _NONE
    """A path's own reader, from a cell's text to the field's JSON. It may raise `InputError`, or return None to leave
    the cell to the generic reader. For a number it may return an object, which also sets its neighbours: "4E"."""
    extra: Sequence[Field[Any]] = ()
    """Columns that are not on the sheet. `finish` finds them under their keys, and must remove them."""
    finish: Callable[[dict[str, Json]], dict[str, Json]] | None = None
    """From what a row gives to the sheet's JSON: it fills in what follows from the rest, and may raise `InputError`."""
    template: Sequence[str] = ()
    """The template's columns after the name; a list's path may end in "#2" for its second item. Those that the examples
    fill are added."""
    examples: Sequence[Json] = ()
    """The template's rows, as sheets; by default the first presets."""
    actor: Callable[[Json], Actor | None] | None = None
    """Reads one exported Foundry VTT actor, or returns None if it is another game's."""
