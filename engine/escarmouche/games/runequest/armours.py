"""The pieces of armour. Where several cover a location, only the best counts."""

from typing import NamedTuple

from ...core.steps import Standing
from ...core.text import T, Text
from .locations import BODY, PLACES


class Piece(NamedTuple):
    id: str
    label: Text
    ap: int
    covers: tuple[str, ...]
    standing: Standing = "unverified"

    @property
    def penalty(self) -> int:
        return self.ap * len(self.covers)

    @property
    def hint(self) -> Text:
        return T("{ap} PA : {where}", "{ap} AP: {where}")(ap=self.ap, where=[BODY[PLACES[key]] for key in self.covers])


_LEGS, _TRUNK, _ARMS, _HEAD = ("right_leg", "left_leg"), ("abdomen", "chest"), ("right_arm", "left_arm"), ("head",)

PIECES = {
    piece.id: piece
    for piece in (
        Piece("leather_hauberk", T("Haubert de cuir", "Leather hauberk"), 1, _TRUNK),
        Piece("leather_shirt", T("Chemise de cuir", "Leather shirt"), 1, _TRUNK + _ARMS),
        Piece("leather_trews", T("Chausses de cuir", "Leather trews"), 1, _LEGS),
        Piece("heavy_leather_hauberk", T("Haubert de cuir épais", "Heavy leather hauberk"), 2, _TRUNK),
        Piece("heavy_leather_cap", T("Calotte de cuir épais", "Heavy leather cap"), 2, _HEAD),
        Piece("ringmail_shirt", T("Broigne", "Ringmail shirt"), 3, _TRUNK + _ARMS),
        Piece("ringmail_skirt", T("Jupe annelée", "Ringmail skirt"), 3, _LEGS),
        Piece("scalemail_shirt", T("Cotte d’écailles", "Scalemail shirt"), 4, _TRUNK + _ARMS),
        Piece("scalemail_skirt", T("Jupe d’écailles", "Scalemail skirt"), 4, _LEGS),
        Piece("chainmail_shirt", T("Cotte de mailles", "Chainmail shirt"), 5, _TRUNK + _ARMS, "peers"),
        Piece("chainmail_trews", T("Chausses de mailles", "Chainmail trews"), 5, _LEGS),
        Piece("chainmail_coif", T("Camail", "Chainmail coif"), 5, _HEAD),
        Piece("helmet", T("Casque", "Helmet"), 5, _HEAD),
        Piece("plate_cuirass", T("Cuirasse", "Plate cuirass"), 6, _TRUNK),
        Piece("plate_leggings", T("Jambières de plates", "Plate leggings"), 6, _LEGS),
        Piece("plate_vambraces", T("Brassards de plates", "Plate vambraces"), 6, _ARMS),
        Piece("full_helm", T("Heaume", "Full helm"), 6, _HEAD),
        Piece("full_plate", T("Harnois complet", "Full plate"), 6, tuple(PLACES), "peers"),
    )
}
