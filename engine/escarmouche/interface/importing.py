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

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple

from ..core.fields import Field, Json
from ..core.rows import Rows
from ..core.text import T, Text, fold

_NONE: Mapping[str, Any] = MappingProxyType({})


_WEAPON_WORDS = {
    "thrown": "lancer|jet|javelot|javeline?|fronde|shuriken|(?<!lance.)grenade(?!.launcher)|throwing|thrown|sling|dart",
    "shot": r"arc|arbalete|sarbacane|lance.pierre|slingshot|(?:cross|long|short)?bow|blowgun",
    "firearm": r"revolver|pistol\w*|fusil|carabine|mitraill\w+|mousquet\w*|arquebuse|tromblon|kalach\w*|\w*gun|rifle|"
    r"carbine|musket|smg|uzi|colt|magnum|glock|beretta|luger|mauser|winchester|derringer|walther|sniper|\d+ ?mm|"
    "lance.(?:flamme|roquette|grenade|missile|fusee|harpon)|bazooka|flamethrower|launcher",
    "natural": "griffe|morsure|croc|corne|serre|sabot|tentacule|dard|queue|bec|claw|bite|fang|horn|talon|tail|sting",
    "melee": r"epee|katana|sabre|hache|masse|lance|dague|couteau|baton|matraque|batte|gourdin|fleau|espadon|rapiere|"
    r"lame|marteau|\w*sword|\w*axe|mace|\w*spear|dagger|knife|staff|club|flail|blade|hammer",
}
_WEAPON_NAMES = {sort: re.compile(rf"\b(?:{words})s?\b") for sort, words in _WEAPON_WORDS.items()}
_TABLE_WORDS = {
    "melee": "melee|contact",
    "natural": "naturel|natural",
    "thrown": "lancer|de jet|thrown",
    "firearm": "a feu|firearm",
    "shot": "de tir|de trait|a distance|missile|ranged",
}

Offer = tuple[Text | str, Text]
"""What to write in a cell, and what to call that answer."""


class Guess(NamedTuple):
    """What was assumed. The preview shows it, and puts one of the `choices` in the row's cell for `path`."""

    text: Text
    path: str = ""
    """With list positions, such as "weapons.0.weapon.type". A cell's own reader leaves it out."""
    choices: Sequence[Offer] = ()
    value: Json = None
    """What the cell is read as."""
    safe: bool = False
    """A usual default: the preview offers to change it, and nothing else mentions it."""


def sort_of_weapon(name: str) -> str | None:
    """What a name says: "firearm", "shot", "thrown", "natural" or "melee"."""
    folded = fold(name)
    return next((sort for sort, words in _WEAPON_NAMES.items() if words.search(folded)), None)


def sort_of_table(*headings: str) -> str | None:
    """What the first of these folded headings to say so calls its weapons: “armes de jet”."""
    return next((sort for text in headings for sort, words in _TABLE_WORDS.items() if re.search(words, text)), None)


def row_guess(what: Text | str, path: str, rows: Mapping[str, Any], chosen: str, safe: bool = False) -> Guess:
    """That `what` is one of a closed list of rows."""
    text = T("« {what} » est lu comme : {row}.", "“{what}” is read as: {row}.")(what=what, row=rows[chosen])
    return Guess(text, path, [(key, row.label) for key, row in rows.items()], chosen, safe)


class Actor(NamedTuple):
    """A character read from another program's export."""

    sheet: Json
    unread: Sequence[Text] = ()
    """What the export holds and the sheet does not, and what had to be assumed."""
    played: bool = False
    status: Json = None
    """The status in which it joins a fight, if the export says more than a sheet can."""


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
    the cell to the generic reader. For a number it may return an object, which also sets its neighbours: "4E".
    It may wrap its value in a `Guess`."""
    extra: Sequence[Field[Any]] = ()
    """Columns that are not on the sheet. `finish` finds them under their keys, and must remove them."""
    further: Mapping[str, str] = _NONE
    """For the path of what is in hand, that of the same in the list of the others. “Arme 1” is then the one and
    “Arme 2” the first of the others, as are the items of “Épée ; Arc”."""
    optional: Mapping[str, Rows[Any]] = _NONE
    """For a list's path, the table that it names rows of. A name that is not there is listed as not read."""
    survey: Callable[[Mapping[str, Sequence[str]]], Guess | None] | None = None
    """One reading for a whole file, from all its cells by path. `finish` finds its value under its path."""
    review: Callable[[dict[str, Json]], Iterable[Guess]] | None = None
    """Before `finish`: fills in what a row leaves open, and yields each guess. A pack's new row has it after."""
    finish: Callable[[dict[str, Json]], dict[str, Json]] | None = None
    """From what a row gives to the sheet's JSON: it fills in what follows from the rest, and may raise `InputError`."""
    scale: Mapping[str, tuple[int, int]] = _NONE
    """For a path of the sheet, the figures that are believable in this game; for dice, their highest total."""
    phrase: Callable[[str], Sequence[tuple[str, str]] | None] | None = None
    """The headers and cells that a piece of a printed stat block gives, or None to leave it to the generic reader. In a
    path, "#" is the list's next position."""
    template: Sequence[str] = ()
    """The template's columns after the name; a list's path may end in "#2" for its second item. Those that the examples
    fill are added."""
    examples: Sequence[Json] = ()
    """The template's rows, as sheets; by default the first presets."""
    actor: Callable[[Json], Actor | None] | None = None
    """Reads one exported Foundry VTT actor, or returns None if it is another game's."""
