"""The fields and the tests that several actions share."""

from typing import Any

from ....core.fields import Integer, Place
from ....core.table import Option
from ....core.text import T, Text
from ....interface.pickers import Among
from ....interface.round import Acting
from ..fields import MAX_DEGREE
from . import gear
from .records import Fighter
from .sheet import VECU, vecus

NOBODY, WEAPON = T("Personne", "Nobody"), T("Arme", "Weapon")
MODIFIER = Integer("modifier", T("Modificateur", "Modifier"), -MAX_DEGREE, MAX_DEGREE, place="rare")


def anyone(acting: Acting, other: Any) -> bool:
    return True


def another(acting: Acting, other: Any) -> bool:
    return bool(other.id != acting.me.id)


def can_be_struck(acting: Acting, other: Fighter) -> bool:
    return other.id != acting.me.id and gear.in_fight(other)


def simplified(acting: Acting) -> bool:
    return bool(acting.arena.scene.options.rules.simplified)


def element_caption(acting: Acting, row: Option) -> Text:
    return T("{element} {ka}")(element=row, ka=acting.me.sheet.ka.of(row.id))


def vecu_field(place: Place) -> Among:
    return Among(
        "vecu",
        VECU,
        lambda acting: vecus(acting.me.sheet),
        none=T("Celui de l’arme", "The weapon’s"),
        place=place,
        shown=lambda acting: bool(acting.me.sheet.vecus),
    )
