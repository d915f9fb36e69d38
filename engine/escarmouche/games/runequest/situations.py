"""What surrounds an attack, and the state that each fighter is in."""

from typing import NamedTuple

from ...core.text import T, Text

Amount = int | str
"""A modifier, or the id of a recalled one."""


class Situation(NamedTuple):
    """Modifiers to a melee attack, a reaction and a shot; None where the row cannot apply to such an attack.

    Rows of one `family` exclude each other, unless it is `OTHER`.
    """

    id: str
    label: Text
    family: Text
    melee: Amount | None
    reaction: Amount
    ranged: Amount | None


GROUND, LIGHT, WIND = T("Terrain", "Ground"), T("Visibilité", "Visibility"), T("Vent", "Wind")
MOVEMENT, OTHER = T("Mouvement de la cible", "Target’s movement"), T("Divers", "Other")

SITUATIONS = {
    row.id: row
    for row in (
        Situation("from_behind", T("Attaque par-derrière", "Attack from behind"), OTHER, 20, 0, None),
        Situation("underwater", T("Sous l’eau", "Underwater"), OTHER, -40, -40, "ranged_underwater"),
        Situation("attacker_higher", T("Attaquant en hauteur", "Attacker on higher ground"), GROUND, 20, -20, None),
        Situation("defender_higher", T("Défenseur en hauteur", "Defender on higher ground"), GROUND, 0, 20, None),
        Situation("partial_darkness", T("Pénombre, brume", "Partial darkness, mist"), LIGHT, -20, -20, "ranged_partial_darkness"),
        Situation("darkness", T("Obscurité, brouillard", "Darkness, fog"), LIGHT, -40, -40, "ranged_darkness"),
        Situation("total_darkness", T("Noir complet", "Pitch black"), LIGHT, -60, -60, "ranged_total_darkness"),
        Situation("strong_wind", T("Vent frais", "Strong wind"), WIND, None, 0, -10),
        Situation("high_wind", T("Coup de vent", "High wind"), WIND, None, 0, -20),
        Situation("fierce_wind", T("Tempête", "Fierce wind"), WIND, None, 0, -40),
        Situation("hurricane", T("Ouragan", "Hurricane"), WIND, None, 0, 0),
        Situation("moved_10", T("Cible déplacée de 10 m ou plus", "Target moved 10 m or more"), MOVEMENT, None, 0, -10),
        Situation("moved_30", T("Cible déplacée de 30 m ou plus", "Target moved 30 m or more"), MOVEMENT, None, 0, "ranged_moved_30"),
    )
}  # fmt: skip


class Condition(NamedTuple):
    """Modifiers to the fighter's own melee attacks, parries, dodges and shots, then to blows and shots at them."""

    id: str
    label: Text
    melee: Amount = 0
    parry: Amount = 0
    dodge: Amount = 0
    ranged: Amount = 0
    struck: Amount = 0
    shot: Amount = 0


CONDITIONS = {
    row.id: row
    for row in (
        Condition("prone", T("À terre", "Prone"), -30, -30, -30, "ranged_prone", 20, "ranged_target_prone"),
        Condition("stumbled", T("A trébuché", "Stumbled"), -30, -20, -20, "ranged_prone", 20, "ranged_target_prone"),
        Condition("surprised", T("Surpris", "Surprised"), struck=20, shot="ranged_target_surprised"),
        Condition("helpless", T("Sans défense", "Helpless"), shot="ranged_target_helpless"),
        Condition("exposed", T("Exposé", "Exposed"), "exposed", "exposed", "exposed", "exposed"),
        Condition("mounted", T("À cheval", "Mounted")),
        Condition("unstable_ground", T("Sol instable", "Unstable ground"), -20, -20, -20, "ranged_unstable_ground"),
        Condition("hampered_arm", T("Bras d’arme gêné", "Weapon arm hampered"), -10, -10),
        Condition("blinded", T("Aveuglé", "Blinded"), -60, -60, -60, "ranged_blinded"),
        Condition("grappled", T("Empoigné par un tiers", "Grappled by another"), "grappled", ranged="grappled"),
        Condition("one_arm", T("Un bras hors d’usage", "One arm useless")),
        Condition("both_arms", T("Deux bras hors d’usage", "Both arms useless"), dodge=-30),
        Condition("one_leg", T("Une jambe hors d’usage", "One leg useless"), -10, -10, -10, -10),
        Condition("both_legs", T("Deux jambes hors d’usage", "Both legs useless"), -10, -10, -10, -10),
    )
}

# Of two that are both ticked, only the second counts: they are one line of the page's table.
OUTRANKED = {"prone": "stumbled", "one_arm": "both_arms", "one_leg": "both_legs"}

IMPALED = -20
MOUNTED = 20
SMALL_UNDER, LARGE_OVER, LARGE_STEP = 5, 20, 10
PER_POINT_SHORT = -5
