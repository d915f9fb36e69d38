"""Table options: the points that the sources leave open. Each `help` gives the reason for its default."""

from typing import Any

from ...core.choices import Choice
from ...core.fields import Field, Flag
from ...core.groups import Group
from ...core.table import Option
from ...core.text import T
from .corrections import Corrections
from .model import Options

FIELDS: list[Field[Any]] = [
    Choice(
        "critical_against_success",
        T("Critique contre simple succès", "A critical against a plain success"),
        (
            Option("unchanged", T("aucun résultat ne baisse", "neither is lowered")),
            Option("lower_success", T("le succès baisse", "the success is lowered")),
            Option("lower_loser", T("tout perdant baisse, même un échec", "any loser is lowered, even a failure")),
            Option("higher_roll", T("le dé le plus haut l’emporte", "the higher roll wins")),
        ),
        "unchanged",
        help=T(
            "À la lettre, le succès, plus haut, ferait baisser le critique : c’est peu vraisemblable.",
            "Read literally, the success, being higher, would lower the critical, which is implausible.",
        ),
    ),
    Choice(
        "over_100",
        T("Au-delà de 100 %", "Over 100%"),
        (
            Option("add_excess", T("l’excédent s’ajoute au dé (2007)", "the excess adds to the roll (2007)")),
            Option("halve", T("les deux compétences sont divisées (2006)", "both skills are halved (2006)")),
            Option("plain", T("rien de particulier", "nothing special")),
        ),
        "add_excess",
        help=T(
            "La règle de 2007 est citée de mémoire, mais diviser fait baisser les chances du meilleur.",
            "The 2007 rule is recalled, but halving lowers the better fighter’s odds.",
        ),
    ),
    Choice(
        "exposed_on",
        T("Une esquive critique expose", "A critical dodge exposes"),
        (
            Option("failure", T("une attaque ratée", "a failed attack")),
            Option("success", T("une attaque réussie", "a successful attack")),
        ),
        "failure",
        help=T(
            "La case est incertaine sur la page ; la parade place sa riposte sous l’échec.",
            "The page leaves the cell unclear; the parry table has its riposte under failure.",
        ),
    ),
    Choice(
        "major_wound",
        T("Blessure majeure", "A major wound starts"),
        (
            Option("below", T("sous l’opposé des PV", "below minus the hit points")),
            Option("at", T("dès l’opposé des PV", "at minus the hit points")),
        ),
        "below",
        help=T(
            "Deux témoignages divergent ; nous suivons le plus détaillé.",
            "Two accounts differ; we follow the more detailed.",
        ),
    ),
    Choice(
        "melee_fumbles",
        T("Échecs absolus en mêlée, de 18 à 20", "Melee fumbles, 18 to 20"),
        (
            Option("printed", T("comme imprimé", "as printed")),
            Option(
                "rerolls_last",
                T("se blesse, deux relances, trois relances", "hurts self, roll twice, roll three times"),
            ),
        ),
        "printed",
        place="rare",
        help=T(
            "La page garde un « relancer trois fois » sans numéro ; les deux autres tableaux finissent ainsi.",
            "The page has an unnumbered “roll three times”; the other two tables end that way.",
        ),
    ),
    Choice(
        "natural_fumble",
        T("Échec absolu sans arme, 15 et 16", "Natural fumble, 15 and 16"),
        (
            Option("ally", T("blesse un allié", "hurts an ally")),
            Option("armour_falls", T("perd une pièce d’armure", "loses a piece of armour")),
            Option("again", T("relancer", "roll again")),
        ),
        "ally",
        place="rare",
        help=T("La ligne est perdue ; nous reprenons la suivante.", "The row is lost; we repeat the next one."),
    ),
    Choice(
        "strike_rank_rounding",
        T("Rang d’Action, (INT + DEX) / 2", "Strike rank, (INT + DEX) / 2"),
        (Option("up", T("arrondi au-dessus", "rounded up")), Option("down", T("arrondi au-dessous", "rounded down"))),
        "up",
        place="rare",
        help=T("L’arrondi est inconnu ; Mythras arrondit au-dessus.", "The rounding is unknown; Mythras rounds up."),
    ),
    Flag(
        "shrinking_failures",
        T("Dès 200 %, la plage d’échec se resserre", "From 200%, the band of failures shrinks"),
        True,
        place="rare",
        help=T(
            "De mémoire : un point par centaine, et plus d’échec absolu à 500 %.",
            "Recalled: one point per hundred, and no fumble at 500%.",
        ),
    ),
    Flag(
        "armour_against_pulling",
        T("L’armure protège du retrait d’une arme", "Armour counts when a weapon is pulled out"),
        place="rare",
        help=T(
            "La page n’en dit rien, et l’arme est déjà passée.",
            "The page is silent, and the weapon is already through.",
        ),
    ),
    Flag(
        "riposte_costs_reaction",
        T("Une riposte coûte une Réaction", "A riposte costs a reaction"),
        True,
        place="rare",
        help=T("De mémoire ; la page la dit seulement « libre ».", "Recalled; the page only calls it free."),
    ),
    Flag(
        "shooting_provokes",
        T("Tirer au contact provoque une contre-attaque", "Shooting in melee provokes a free attack"),
        True,
        place="rare",
        help=T("De mémoire ; la liste de la page est tronquée.", "Recalled; the page’s list is cut short."),
    ),
    Flag(
        "resilience_cap",
        T("Endurance plafonnée à CON × 5", "Resilience capped at CON × 5"),
        place="rare",
        help=T("Un seul témoignage le laisse entendre.", "A single account hints at it."),
    ),
    Corrections(),
]

OPTIONS = Group("options", T("Options de table", "Table options"), Options, FIELDS)
