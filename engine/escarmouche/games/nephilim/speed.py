"""« Calcul de l'initiative » and « Mouvement », which share one figure."""

from typing import Any


def natural_speed(who: Any) -> int:
    """Of a combatant, or of a fight's sheet."""
    if who.kind == "nephilim":
        return int(2 * who.ka.eau)
    return int(who.menace if who.menace is not None else who.ka.soleil or max(who.ka) or who.skill)
