"""The limits and the words that the tables and the sheets share."""

from ...core.text import T

MAX_DEGREE = 100
MAX_DAMAGE = 100
MAX_DISTANCE = 100_000

PHYSICAL, MAGICAL = T("Physique", "Physical"), T("Magique", "Magical")
NAME, NONE = T("Nom", "Name"), T("Aucun", "None")
