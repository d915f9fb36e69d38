"""The figures that are recalled, not checked. A table corrects one with `options.corrections.<id>`."""

from typing import Any, NamedTuple

from ...core.dice import read_dice
from ...core.text import T, Text


class Recalled(NamedTuple):
    """A whole number from `low` to `high`, or dice."""

    id: str
    label: Text
    family: Text
    default: Any
    low: int = 0
    high: int = 100


def _family(family: Text, *rows: tuple[Any, ...]) -> list[Recalled]:
    return [
        Recalled(key, T(french, english), family, read_dice(value, key) if isinstance(value, str) else value, *limits)
        for key, french, english, value, *limits in rows
    ]


_MODIFIER = (-100, 100)
_OFFSET = (-10, 10)

# The highest STR+SIZ of each band, and its modifier. The first four come from the source.
CHECKED_BANDS = {5: "-1d8", 10: "-1d6", 15: "-1d4", 20: "-1d2"}
_BANDS = {25: "0", 30: "1d2", 35: "1d4", 40: "1d6", 45: "1d8", 50: "1d10", 60: "1d12", 70: "2d6", 80: "2d8", 90: "2d10"}
_BANDS |= {100: "2d12", 120: "3d10", 140: "3d12", 160: "4d10", 180: "4d12", 200: "5d10"}
BAND_TOPS = (*CHECKED_BANDS, *_BANDS)


def band_id(top: int) -> str:
    return f"damage_modifier_{top}"


def band_range(top: int) -> str:
    return f"{max((0, *(other for other in BAND_TOPS if other < top))) + 1}–{top}"


_ROWS = (
    *_family(
        T("Tests", "Tests"),
        ("always_succeeds", "Réussite d’office jusqu’à", "Always succeeds up to", 5, 0, 50),
        ("always_fails", "Échec d’office à partir de", "Always fails from", 96, 51, 100),
        ("exposed", "Exposé (%)", "Exposed (%)", -20, *_MODIFIER),
        ("grappled", "Empoigné, contre un tiers (%)", "Grappled, against another (%)", -20, *_MODIFIER),
    ),
    *_family(
        T("Points de vie", "Hit points"),
        ("hit_points_step", "TAI+CON par point de vie", "SIZ+CON per hit point", 5, 1, 20),
        ("hit_points_leg", "PV en plus : jambe", "Extra HP: leg", 0, *_OFFSET),
        ("hit_points_abdomen", "PV en plus : abdomen", "Extra HP: abdomen", 1, *_OFFSET),
        ("hit_points_chest", "PV en plus : poitrine", "Extra HP: chest", 2, *_OFFSET),
        ("hit_points_arm", "PV en plus : bras", "Extra HP: arm", -1, *_OFFSET),
        ("hit_points_head", "PV en plus : tête", "Extra HP: head", 0, *_OFFSET),
        ("minor_lost_actions", "Actions perdues, blessure légère", "Actions lost to a minor wound", 1, 0, 10),
        ("serious_lost_actions", "Actions perdues, blessure grave", "Actions lost to a serious wound", "1d4"),
    ),
    *_family(
        T("Manœuvres", "Manoeuvres"),
        ("movement", "Mouvement d’un humain (m)", "A human’s Movement (m)", 4, 1, 100),
        ("charge_damage", "Dégâts d’une charge", "Charge damage", "1d4"),
        ("charge_distance", "Élan minimal d’une charge (m)", "Shortest charge (m)", 5),
        ("set_weapon", "Arme calée contre une charge (%)", "Weapon set against a charge (%)", 20, *_MODIFIER),
        ("knockback_base", "Recul : premiers mètres", "Knockback: first metres", 1),
        ("knockback_step", "Recul : dégâts par mètre en plus", "Knockback: damage per further metre", 5, 1, 100),
        ("knockback_wall", "Recul contre un mur : dégâts", "Knockback into a wall: damage", "1d4"),
        ("pain_damage", "Empoignade : dégâts de la douleur", "Grapple: damage of pain", "1d4"),
        ("throw_damage", "Empoignade : dégâts d’une projection", "Grapple: damage of a throw", "1d4"),
        ("throw_distance", "Empoignade : projection (m)", "Grapple: throw (m)", 2),
    ),
    *_family(
        T("À distance (%)", "At range (%)"),
        ("ranged_moved_30", "Cible déplacée de 30 m", "Target moved 30 m", -20, *_MODIFIER),
        ("ranged_partial_darkness", "Brume ou pénombre", "Mist or partial darkness", -20, *_MODIFIER),
        ("ranged_darkness", "Brouillard ou obscurité", "Fog or darkness", -40, *_MODIFIER),
        ("ranged_total_darkness", "Noir complet", "Pitch black", -60, *_MODIFIER),
        ("ranged_small", "Par point de TAI sous 5", "Per point of SIZ under 5", -5, *_MODIFIER),
        ("ranged_large", "Par 10 de TAI au-delà de 20", "Per 10 SIZ over 20", 10, *_MODIFIER),
        ("ranged_target_helpless", "Cible sans défense", "Helpless target", 10, *_MODIFIER),
        ("ranged_target_surprised", "Cible surprise", "Surprised target", 10, *_MODIFIER),
        ("ranged_target_prone", "Cible à terre", "Prone target", -20, *_MODIFIER),
        ("ranged_prone", "Tireur à terre", "Prone shooter", -30, *_MODIFIER),
        ("ranged_underwater", "Tireur sous l’eau", "Shooter underwater", -20, *_MODIFIER),
        ("ranged_unstable_ground", "Tireur sur un sol instable", "Shooter on unstable ground", -20, *_MODIFIER),
        ("ranged_blinded", "Tireur aveuglé", "Blinded shooter", -60, *_MODIFIER),
    ),
    *_family(
        T("Modificateur aux dégâts", "Damage modifier"),
        *((band_id(top), f"FOR+TAI {band_range(top)}", f"STR+SIZ {band_range(top)}", dice) for top, dice in _BANDS.items()),
    ),
)  # fmt: skip
RECALLED = {row.id: row for row in _ROWS}
