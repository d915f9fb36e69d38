"""« Orichalque »: after a hit on a Nephilim, the metal is tested against the dominant Ka."""

from .engagement import Engagement
from .health import fitting
from .model import Combatant

BURN = 1
"""The magical damage of a Nephilim who wins the test."""


def degrees(e: Engagement, drained: int) -> tuple[int, int] | None:
    """The degrees of the metal and of the Ka, once `drained` of each are gone; None if there is no test."""
    if not e.weapon.orichalque or e.s.defender.kind != "nephilim":
        return None
    victim = e.s.defender
    metal, ka = e.weapon.orichalque - drained, victim.ka.of(victim.dominant_element) - drained
    if metal <= 0 or ka <= 0:
        return None
    return metal + (e.s.attacker.ka.soleil if e.s.attack.ka_soleil else 0), ka


def pentacle(victim: Combatant, drained: int) -> str:
    """The first Ka to reach 0 makes a Cruxim, and the second breaks the Pentacle."""
    if not drained or victim.ka.of(victim.dominant_element) > drained:
        return victim.pentacle
    return "cruxim" if victim.pentacle == "intact" else "narcose"


def drain(victim: Combatant, drained: int) -> Combatant:
    """The victim after the action. The dominant Ka stays the same one until it is gone."""
    if not drained:
        return victim
    element = victim.dominant_element
    left = victim.ka.of(element) - drained
    after = victim._replace(
        ka=victim.ka._replace(**{element: left}), dominant=element if left else None, pentacle=pentacle(victim, drained)
    )
    physical = after.health.physical._replace(boxes=fitting(after.health.physical.boxes, after.boxes("physical")))
    return after._replace(health=after.health._replace(physical=physical))


def wear(wielder: Combatant, drained: int) -> Combatant:
    """The metal loses a degree for each that it takes."""
    if not drained:
        return wielder
    return wielder._replace(weapon=wielder.weapon._replace(orichalque=max(0, wielder.weapon.orichalque - drained)))
