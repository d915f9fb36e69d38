"""The tables of attacks and defences, in melee, at range and in the simplified combat."""

from typing import NamedTuple

from ...core.table import Option
from ...core.text import T, Text

HANDHELD = ("natural", "melee")
FAILED_GAMBLE = 2
"""Extra damage when a disarm or a counter-attack does not work."""


class Manoeuvre(NamedTuple):
    id: str
    label: Text
    hint: Text
    elements: tuple[str, ...] = ()
    """The Approches open to a Nephilim."""
    modifier: int = 0
    weapons: tuple[str, ...] = HANDHELD
    nephilim_only: bool = False
    ranged: bool = False
    simplified: bool = False
    blows: int = 1
    damage: int = 0
    fixed_damage: int | None = None
    """Dealt in place of the weapon's."""
    defence_penalty: int = 0
    state: str | None = None
    forfeits_defence: bool = False


MANOEUVRES = {
    row.id: row
    for row in (
        Manoeuvre("standard", T("Standard"), T("sans modificateur", "no modifier")),
        Manoeuvre(
            "force",
            T("En force", "Forceful"),
            T("+3, pas de défense ce round", "+3, no defence this round"),
            ("feu", "terre"),
            3,
            nephilim_only=True,
            forfeits_defence=True,
        ),
        Manoeuvre(
            "rapide",
            T("Rapide", "Rapid"),
            T("deux coups à −2, pas de défense ce round", "two blows at −2, no defence this round"),
            ("eau", "air"),
            -2,
            nephilim_only=True,
            blows=2,
            forfeits_defence=True,
        ),
        Manoeuvre(
            "puissante",
            T("Puissante", "Powerful"),
            T("−2, dommages +2", "−2, damage +2"),
            ("terre", "feu"),
            -2,
            nephilim_only=True,
            damage=2,
        ),
        Manoeuvre(
            "subtile",
            T("Subtile", "Subtle"),
            T("−2, défense adverse −4", "−2, their defence −4"),
            ("air", "eau"),
            -2,
            nephilim_only=True,
            defence_penalty=-4,
        ),
        Manoeuvre(
            "etrange",
            T("Étrange", "Strange"),
            T("−3, cible à −2 au round suivant", "−3, target at −2 next round"),
            ("lune",),
            -3,
            nephilim_only=True,
            state="unsettled",
        ),
        Manoeuvre(
            "tir_instinctif",
            T("Tir instinctif", "Instinctive shot"),
            T("−4, en mêlée", "−4, in melee"),
            ("feu",),
            -4,
            ("firearm",),
        ),
        Manoeuvre("frapper", T("Frapper", "Strike"), T("sans arme", "unarmed"), ("feu", "eau"), weapons=("natural",)),
        Manoeuvre(
            "immobiliser",
            T("Immobiliser", "Hold"),
            T("retient la cible, sans dommage", "holds the target, no damage"),
            ("eau", "terre"),
            fixed_damage=0,
            state="held",
        ),
        Manoeuvre(
            "faire_tomber",
            T("Faire tomber", "Knock down"),
            T("1 dommage, sans armure", "1 damage, no armour"),
            ("feu", "terre"),
            fixed_damage=1,
            state="fallen",
        ),
        Manoeuvre(
            "lancer", T("Lancer", "Throw"), T("à distance", "at range"), ("feu",), weapons=("thrown",), ranged=True
        ),
        Manoeuvre(
            "tir", T("Tir", "Shoot"), T("à distance", "at range"), ("air",), weapons=("shot", "firearm"), ranged=True
        ),
        Manoeuvre(
            "affronter",
            T("S’affronter", "Clash"),
            T("le vainqueur blesse", "the winner wounds"),
            ("feu",),
            simplified=True,
        ),
        Manoeuvre(
            "tirer",
            T("Tirer", "Fire"),
            T("aucune défense", "no defence"),
            ("air",),
            weapons=("thrown", "shot", "firearm"),
            ranged=True,
            simplified=True,
        ),
    )
}


class Guard(NamedTuple):
    """A defence, as it plays against one kind of attack."""

    id: str
    label: Text
    hint: Text
    elements: tuple[str, ...] = ()
    reduction: int = 0
    cancels: bool = False
    gamble: bool = False
    """The blow does more damage if this does not work."""
    modifier: int = 0
    unarmed_modifier: int = 0
    """In place of `modifier` without a melee weapon."""
    needs_arms: bool = False
    """A melee weapon or a shield."""
    tireless: bool = False
    state: str | None = None


TAKE_IT = Guard("encaisser", T("Encaisser", "Take it"), T("aucun jet", "no roll"))
_PARRY, _DODGE = T("Parer", "Parry"), T("Esquiver", "Dodge")
_LESS, _NOTHING = T("dommages −{n}", "damage −{n}"), T("annule le coup", "cancels the blow")

_MELEE = (
    TAKE_IT,
    Guard("standard", T("Standard"), _LESS(n=1), reduction=1),
    Guard("esquiver", _DODGE, _NOTHING, ("eau", "air"), cancels=True),
    Guard("parer", _PARRY, _LESS(n=2), ("terre", "feu"), 2, needs_arms=True),
    Guard(
        "elaboree",
        T("Élaborée", "Elaborate"),
        T("dommages −2, sans malus cumulé, prend l’action", "damage −2, no stacking penalty, takes the action"),
        ("air", "eau"),
        2,
        tireless=True,
    ),
    Guard(
        "desarmer",
        T("Désarmer", "Disarm"),
        T("−4, ou −8 sans arme ; dommages +2 si raté", "−4, or −8 unarmed; damage +2 on a failure"),
        ("lune",),
        cancels=True,
        gamble=True,
        modifier=-4,
        unarmed_modifier=-8,
        state="disarmed",
    ),
    Guard(
        "contre_attaquer",
        T("Contre-attaquer", "Counter-attack"),
        T("riposte ; dommages +2 si raté", "riposte; damage +2 on a failure"),
        ("feu", "terre"),
        cancels=True,
        gamble=True,
    ),
    Guard(
        "fuir",
        T("Fuir", "Flee"),
        T("quitte le combat après le coup", "leaves the fight after the blow"),
        ("air", "eau", "lune"),
        state="fled",
    ),
    Guard(
        "se_liberer",
        T("Se libérer", "Break free"),
        T("contre Immobiliser", "against a hold"),
        ("eau", "feu"),
        cancels=True,
    ),
    Guard("bloquer", T("Bloquer", "Block"), _LESS(n=2), ("terre",), 2, needs_arms=True),
)
_SEEN = T("{effect}, en voyant l’attaquant", "{effect}, if the attacker is seen")
_COVERED = T("{effect} ; l’objet peut casser", "{effect}; the object may break")(effect=_SEEN(effect=_LESS(n=2)))
_SHOT = (TAKE_IT, Guard("parer", _PARRY, _COVERED, ("terre",), 2))
_THROWN = (
    TAKE_IT,
    Guard("parer", _PARRY, _SEEN(effect=_LESS(n=3)), ("terre",), 3, needs_arms=True),
    Guard("esquiver", _DODGE, _SEEN(effect=_NOTHING), ("eau",), cancels=True),
)
CLASH = Guard(
    "affronter", T("S’affronter", "Clash"), T("le vainqueur blesse", "the winner wounds"), ("feu",), cancels=True
)

MELEE_GUARDS = {guard.id: guard for guard in _MELEE}
# By attack manoeuvre. Any other meets the melee defences.
RANGED_GUARDS = {"tir": {guard.id: guard for guard in _SHOT}, "lancer": {guard.id: guard for guard in _THROWN}}
SIMPLIFIED_GUARDS = {"affronter": CLASH, "tirer": TAKE_IT}

STATES = {
    state.id: state
    for state in (
        Option("held", T("cible immobilisée", "target held")),
        Option("fallen", T("cible projetée à 2 m", "target thrown 2 m")),
        Option("unsettled", T("cible à −2 au round suivant", "target at −2 next round")),
        Option("cowed", T("cible à −3 en attaque au round suivant", "target attacks at −3 next round")),
        Option("fled", T("la cible s’enfuit", "the target flees")),
        Option("disarmed", T("attaquant désarmé", "attacker disarmed")),
    )
}
