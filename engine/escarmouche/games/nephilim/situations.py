"""« Bonus et malus », in melee and at range."""

from typing import Literal, NamedTuple

from ...core.text import T, Text

AIM_PER_ROUND = 2
AIM_ROUNDS = 3
UNAIMED = -4
LONG_RANGE = -4
PER_CLOSE_TARGET = -2
PER_DISTANT_TARGET = -4
PER_DEFENCE = -2
POINT_BLANK = 6
MNEMOS = 2
UNSETTLED, COWED = -2, -3
"""For the round after a strange attack, and after a blow of the Prince de la spirale."""
HOLD = 1
"""What a holder may deal at the end of each round."""


class Situation(NamedTuple):
    id: str
    label: Text
    hint: Text
    needs: Literal["melee", "ranged", "firearm", "any"]
    attack: int = 0
    defence: int = 0


SITUATIONS = {
    row.id: row
    for row in (
        Situation(
            "helpless",
            T("Cible sans défense", "Helpless target"),
            T("critique automatique", "automatic critical"),
            "melee",
        ),
        Situation("from_behind", T("Par derrière", "From behind"), T("attaque +2", "attack +2"), "melee", 2),
        Situation("high_ground", T("Avantage de terrain", "Better ground"), T("attaque +2", "attack +2"), "melee", 2),
        Situation(
            "poor_visibility",
            T("Mauvaise visibilité", "Poor visibility"),
            T("attaque et défense −2", "attack and defence −2"),
            "melee",
            -2,
            -2,
        ),
        Situation(
            "ka_test_failed",
            T("Test de Ka dominant raté", "Dominant Ka test failed"),
            T("défense −2 face aux Spasmes de furies", "defence −2 against Spasms of the furies"),
            "melee",
        ),
        Situation(
            "targets_apart",
            T("Cibles éloignées", "Targets far apart"),
            T("−4 par cible en plus, au lieu de −2", "−4 per further target, not −2"),
            "ranged",
        ),
        Situation("point_blank", T("À bout portant", "Point blank"), T("dommages +6", "damage +6"), "firearm"),
        Situation(
            "coordinated",
            T("Action coordonnée", "Coordinated action"),
            T("+3 avec les Anges guerriers", "+3 with the Warrior angels"),
            "any",
        ),
    )
}


class Hindrance(NamedTuple):
    """A ranged modifier that the game master sets within the page's bounds. `id` is its key in `attack`."""

    id: str
    label: Text
    among: tuple[int, ...]


HINDRANCES = (
    Hindrance("wind", T("Vent fort", "Strong wind"), (0, -2, -3, -4)),
    Hindrance("movement", T("Cible en mouvement", "Moving target"), (0, -1, -2, -3, -4, -5)),
    Hindrance("size", T("Taille de la cible", "Target’s size"), (4, 3, 2, 1, 0, -1, -2, -3, -4)),
    Hindrance("visibility", T("Mauvaise visibilité", "Poor visibility"), (0, -2, -3, -4, -5)),
)
