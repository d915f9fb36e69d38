"""Worn armour, after the source's chapter on gear."""

from typing import NamedTuple

from ...core.text import T, Text

MAX_IMPLANTED = 3


class Armour(NamedTuple):
    id: str
    label: Text
    rating: int


ARMOURS = {
    row.id: row
    for row in (
        Armour("clothes", T("Vêtements normaux", "Ordinary clothes"), 0),
        Armour("armoured_clothes", T("Vêtements renforcés", "Armoured clothes"), 1),
        Armour("armoured_jacket", T("Veste blindée", "Armoured jacket"), 2),
        Armour("security_armour", T("Armure de sécurité", "Security armour"), 4),
    )
}
