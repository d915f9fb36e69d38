"""The reference's sections on how a round, a test and a wound go, with the figures that the rules use."""

from ...core.text import T, Text
from ...interface.reference import Line, Section
from . import orichalque, situations
from .model import BOXES
from .round.records import SECONDS
from .spells import PREPARATION


def _section(title: Text, heading: str, *rows: tuple[Text, Text]) -> Section:
    return Section(title, (T("Sujet", "Topic"), T("Règle", "Rule")), [Line(row) for row in rows], heading)


PRINCIPLES = [
    _section(
        T("Le round", "The round"),
        "Le round",
        (
            T("Round"),
            T(
                "{n} secondes : un déplacement, une action, des défenses.",
                "{n} seconds: a move, an action, and defences.",
            )(n=SECONDS),
        ),
        (
            T("Ordre d’action", "Order of action"),
            T(
                "PS dépensés, Ka-Soleil sacrifiés, sorts préparés, armes à feu ayant visé, puis l’initiative.",
                "PS spent, Ka-Soleil sacrificed, prepared spells, aimed firearms, then initiative.",
            ),
        ),
        (
            T("Initiative et MV", "Initiative and movement"),
            T("Ka-Eau × 2 pour un Nephilim, plus ses effets.", "Ka-Eau × 2 for a Nephilim, plus its effects."),
        ),
        (
            T("Initiatives égales", "Equal initiatives"),
            T(
                "Les Nephilim d’abord ; sinon, on agit en même temps.",
                "Nephilim first; otherwise they act at the same time.",
            ),
        ),
        (
            T("Déplacement", "Moving"),
            T(
                "MV sans action ; × 2 sans attaque ou sans défense ; × 3 sans l’une ni l’autre.",
                "Movement is free; × 2 with no attack or no defence; × 3 with neither.",
            ),
        ),
        (
            T("Sort, invocation", "Spell, invocation"),
            T(
                "{n} round{n:s} de préparation ; pour une invocation, autant que le degré de la créature.",
                "{n} round{n:s} of preparation; for an invocation, as many as the creature’s degree.",
            )(n=PREPARATION),
        ),
        (
            T("Combat simplifié", "Simplified combat"),
            T(
                "L’initiative va au camp qui surprend, puis au plus nombreux, puis aux Nephilim.",
                "The side that surprises goes first, then the larger, then the Nephilim.",
            ),
        ),
    ),
    _section(
        T("Tests et dommages", "Tests and damage"),
        "Dommages",
        (
            T("Critique", "Critical"),
            T(
                "Un double réussi : les dommages bruts sont doublés, avant les protections.",
                "A double that succeeds: raw damage is doubled, before protections.",
            ),
        ),
        (
            T("Maladresse", "Fumble"),
            T(
                "Un double raté, ou 100 : le MJ décide des suites.",
                "A double that fails, or 100: the GM decides what follows.",
            ),
        ),
        (
            T("Marge au-delà de 10", "Margin over 10"),
            T(
                "Chaque point change les dommages de 1, ou donne −1 au test adverse.",
                "Each point changes the damage by 1, or gives −1 to the other side’s test.",
            ),
        ),
        (
            T("Minimum"),
            T(
                "1 dommage physique malgré les protections, pour une arme de degré 2 ou plus.",
                "1 physical damage despite protections, for a weapon of degree 2 or more.",
            ),
        ),
        (
            T("Prise", "Hold"),
            T(
                "Qui immobilise peut infliger {n} dommage à chaque fin de round.",
                "A holder may deal {n} damage at the end of each round.",
            )(n=situations.HOLD),
        ),
        (
            T("Orichalque"),
            T(
                "Opposé au Ka dominant. S’il l’emporte, chacun perd un degré ; s’il perd, {n} dommage magique.",
                "Opposed to the dominant Ka. If it wins, each loses a degree; if it loses, {n} magical damage.",
            )(n=orichalque.BURN),
        ),
        (
            T("Ka réduit à 0", "A Ka brought to 0"),
            T(
                "Le premier fait un Cruxim ; le second plonge en Narcose.",
                "The first makes a Cruxim; the second brings Narcosis.",
            ),
        ),
        (
            T("Poison"),
            T(
                "À chaque période, Virulence contre Ka-Terre (Ka-Soleil pour un humain) ; il inflige sa Virulence.",
                "Each period, Virulence against Ka-Terre (Ka-Soleil for a human); it deals its Virulence.",
            ),
        ),
    ),
    _section(
        T("Santé", "Health"),
        "Santé et absorption des dommages",
        (T("Cases", "Boxes"), T("De valeurs {boxes} ; une seule par coup.", "Worth {boxes}; one a blow.")(boxes=BOXES)),
        (
            T("Malus", "Penalties"),
            T(
                "Les conséquences physiques baissent le Vécu, jusqu’à 0 ; les magiques, les actions magiques.",
                "Physical consequences lower the Vécu, down to 0; magical ones, magical actions.",
            ),
        ),
        (
            T("Hors de combat", "Out of the fight"),
            T("Quand un coup ne peut plus être absorbé.", "When a blow can no longer be absorbed."),
        ),
        (
            T("Mort du Simulacre", "A Simulacre’s death"),
            T(
                "Achevé, après Ka-Terre rounds d’agonie ; ou par une maladresse en soignant une conséquence grave.",
                "Finished off, after Ka-Terre rounds of agony; or by a fumble while treating a severe consequence.",
            ),
        ),
    ),
]
