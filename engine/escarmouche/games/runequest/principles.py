"""The reference's lines on the rules that are no table."""

from ...core.text import T
from ...interface.reference import Line

PRINCIPLES = [
    Line(
        (
            T("Round"),
            T(
                "5 secondes. Chacun joue sa première action par Rang d’Action, puis la deuxième, et ainsi de suite.",
                "5 seconds. Everyone takes a first action by strike rank, then a second, and so on.",
            ),
        ),
        "source",
    ),
    Line(
        (
            T("Rang d’Action", "Strike rank"),
            T(
                "1d10 + modificateur, à chaque round ; à égalité, la meilleure DEX.",
                "1d10 + modifier, each round; ties go to the higher DEX.",
            ),
        ),
        "source",
    ),
    Line(
        (
            T("Test"),
            T(
                "Succès si le d100 ne dépasse pas la compétence ; critique jusqu’à son dixième, arrondi au-dessous.",
                "A d100 at or under the skill succeeds; it is critical up to a tenth of it, rounded down.",
            ),
        )
    ),
    Line((T("Échec absolu", "Fumble"), T("Sur 00 seulement.", "On 00 only.")), "source"),
    Line(
        (
            T("Test d’opposition", "Opposed test"),
            T(
                "Si les deux réussissent, le dé le plus haut l’emporte, et l’autre résultat baisse d’un cran.",
                "If both succeed, the higher roll wins, and the other result is lowered one step.",
            ),
        )
    ),
    Line(
        (
            T("Dégâts", "Damage"),
            T(
                "Arme + modificateur − armure. Un maximum ou un minimum ne fixe que les dés de l’arme.",
                "Weapon + modifier − armour. A maximum or a minimum fixes only the weapon’s dice.",
            ),
        )
    ),
    Line(
        (
            T("Empalement", "Impaling"),
            T(
                "−20 % par arme plantée. La retirer (Athlétisme) inflige ses dégâts ; un échec, 1d4.",
                "−20% for each lodged weapon. Pulling it out (Athletics) deals its damage; a failure, 1d4.",
            ),
        )
    ),
    Line(
        (
            T("Visée", "Aiming"),
            T(
                "+10 % par action, jusqu’à +30 %, pour le premier tir.",
                "+10% an action, up to +30%, for the first shot.",
            ),
        )
    ),
    Line(
        (
            T("Portée", "Range"),
            T(
                "Au-delà, la compétence est divisée par deux ; au-delà du double, c’est raté.",
                "Beyond it the skill is halved; beyond twice that, it is a miss.",
            ),
        )
    ),
    Line(
        (
            T("Couvert", "Cover"),
            T("Un coup à une localisation cachée frappe le couvert.", "A blow at a hidden location strikes the cover."),
        )
    ),
    Line(
        (
            T("Contre-attaque", "Free attack"),
            T(
                "Contre un ennemi adjacent qui se déplace, lance un sort, prépare une arme ou se relève.",
                "Against an adjacent enemy who moves, casts, readies a weapon or gets up.",
            ),
        )
    ),
    Line(
        (
            T("Deux armes", "Two weapons"),
            T(
                "Une parade de plus par round, ou une attaque de plus à −20 %.",
                "One more parry a round, or one more attack at −20%.",
            ),
        )
    ),
    Line(
        (
            T("Combat monté", "Mounted combat"),
            T(
                "Compétence plafonnée par l’Équitation ; +20 % contre un piéton, qui réagit à −20 %.",
                "Skill capped by Riding; +20% against foot, who react at −20%.",
            ),
        )
    ),
    Line(
        (
            T("Minimum de FOR ou de DEX", "STR or DEX minimum"),
            T(
                "−5 % par point manquant. Une arme se brise à 0 PV.",
                "−5% for each point short. A weapon breaks at 0 HP.",
            ),
        ),
        "source",
    ),
]
