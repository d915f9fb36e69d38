"""The pieces of armour. Where several cover a location, only the best counts."""

from typing import NamedTuple

from ...core.choices import Many
from ...core.fields import Integer, Words
from ...core.groups import Group
from ...core.rows import Rows
from ...core.steps import Standing
from ...core.text import T, Text, verbatim
from .locations import BODY, PLACES
from .weapons import AP, MAX_POINTS, NAME


class Piece(NamedTuple):
    name: str = ""
    ap: int = 0
    covers: tuple[str, ...] = tuple(PLACES)
    id: str = ""
    title: Text = T("Armure", "Armour")
    standing: Standing = "gm"
    pack: str = ""

    @property
    def label(self) -> Text:
        return verbatim(self.name) if self.name else self.title

    @property
    def penalty(self) -> int:
        return self.ap * len(self.covers)

    @property
    def hint(self) -> Text:
        return T("{ap} PA : {where}", "{ap} AP: {where}")(ap=self.ap, where=[BODY[PLACES[key]] for key in self.covers])


_PIECE = Group(
    "armour",
    T("Autre pièce d’armure…", "Other piece of armour…"),
    Piece,
    [
        Words("name", NAME),
        Integer("ap", AP, 0, MAX_POINTS, always=True),
        Many("covers", T("Localisations", "Locations"), BODY, tuple(PLACES)),
    ],
)
PIECES = Rows("armours", T("Armures", "Armour"), _PIECE, __file__, ("standing",))
