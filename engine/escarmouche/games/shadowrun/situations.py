"""Range, visibility and cover. The source has no table for the last two: they are Shadowrun 4's, recalled."""

from typing import NamedTuple

from ...core.table import Option
from ...core.text import T, Text

# Up to so many metres, so many dice. Past the last band its penalty stays.
RANGES = ((25, 0), (50, -2), (250, -4), (1000, -8))


def range_penalty(distance: float) -> int:
    return next((dice for metres, dice in RANGES if distance <= metres), RANGES[-1][1])


class Sight(NamedTuple):
    """What a condition costs to each kind of eyes."""

    normal: int
    low_light: int
    thermographic: int


class Hindrance(NamedTuple):
    id: str
    label: Text


class Recalled(NamedTuple):
    """The values that a table may correct, by the id of their row."""

    darkness: Sight = Sight(-6, -6, -3)
    partial_light: Sight = Sight(-2, 0, -2)
    glare: Sight = Sight(-1, -1, -1)
    light_fog: Sight = Sight(-2, -1, 0)
    heavy_fog: Sight = Sight(-4, -2, -2)
    partial_cover: int = -2
    good_cover: int = -4
    unseen: int = -6
    rule_of_six: bool = True
    glitch_percent: int = 50


RECALLED = Recalled()


def _rows(*rows: Hindrance) -> dict[str, Hindrance]:
    return {row.id: row for row in rows}


LIGHTS = _rows(
    Hindrance("partial_light", T("Pénombre", "Partial light")),
    Hindrance("darkness", T("Obscurité totale", "Full darkness")),
    Hindrance("glare", T("Éblouissement", "Glare")),
)
FOGS = _rows(
    Hindrance("light_fog", T("Brume, pluie ou fumée légère", "Light fog, rain or smoke")),
    Hindrance("heavy_fog", T("Brume, pluie ou fumée dense", "Heavy fog, rain or smoke")),
)
COVERS = _rows(
    Hindrance("partial_cover", T("Couvert partiel", "Partial cover")),
    Hindrance("good_cover", T("Bon couvert", "Good cover")),
    Hindrance("unseen", T("Cible invisible", "Unseen target")),
)
VISIBILITY = LIGHTS | FOGS
EYES = _rows(
    Hindrance("normal", T("Vue normale", "Normal sight")),
    Hindrance("low_light", T("Vision nocturne", "Low-light vision")),
    Hindrance("thermographic", T("Vision thermographique", "Thermographic vision")),
)

SITUATIONS = {
    row.id: row
    for row in (
        Option(
            "surprised",
            T("Défenseur surpris", "Defender surprised"),
            T("Pas d’esquive ; en mêlée, Réaction seule.", "No dodge; in melee, Reaction alone."),
        ),
        Option(
            "engaged",
            T("Tireur au corps à corps", "Shooter in melee"),
            T(
                "−2 à une main, −4 à deux ; la cible peut riposter.",
                "−2 one-handed, −4 two-handed; the target may fight back.",
            ),
        ),
    )
}
