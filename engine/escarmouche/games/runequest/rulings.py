"""Where the surviving text is silent and no table option applies: what Escarmouche does, and why."""

from ...core.text import T
from ...interface.reference import Ruling

_SILENT = T("Les fragments de la page n’en disent rien.", "The page’s fragments do not say.")

RULINGS: tuple[Ruling, ...] = (
    (
        T("À dés égaux, aucun résultat ne baisse.", "On equal rolls, neither result is lowered."),
        T(
            "Un témoignage fait de l’égalité le cas où l’arme qui pare est frappée.",
            "One account makes a tie the case in which the parrying weapon is struck.",
        ),
        "ruling",
    ),
    (
        T(
            "Les cases perdues des tableaux reprennent celles de la parade ; celui de l’empoignade est reconstruit.",
            "The tables’ lost cells mirror the parry’s; the grapple table is reconstructed.",
        ),
        T("La page est tronquée. Chacune est marquée « déduit ».", "The page is cut short. Each is marked as deduced."),
        "ruling",
    ),
    (
        T(
            "Un plongeon divise par deux une attaque de zone, se lit comme une esquive contre un projectile, et laisse à terre.",
            "A dive halves an area attack, reads as a dodge against a missile, and ends prone.",
        ),
        T(
            "Aucun tableau n’en reste ; le texte d’origine ne le cite que contre un souffle.",
            "No table survives; the source text mentions it only against a breath.",
        ),
        "ruling",
    ),
    (
        T(
            "Le modificateur aux dégâts ne vaut pas pour une arme de tir.",
            "The damage modifier does not apply to a missile weapon.",
        ),
        T(
            "Le texte d’origine ne le donne qu’aux armes de mêlée et de lancer.",
            "The source text gives it to melee and thrown weapons only.",
        ),
        "ruling",
    ),
    (
        T(
            "Seul un grand bouclier pare un projectile ; on peut toujours l’esquiver.",
            "Only a large shield parries a missile; it can always be dodged.",
        ),
        T(
            "La phrase de la page parle du tireur, sans doute par erreur de traduction.",
            "The page’s sentence speaks of the shooter, probably a mistranslation.",
        ),
        "ruling",
    ),
    (
        T(
            "Une nuée de coups est portée d’un seul élan ; elle ne cesse que sur un échec absolu ou un empalement.",
            "A flurry is struck all at once; it stops only on a fumble or an impaling.",
        ),
        T(
            "La page y emploie toutes les actions « en un seul coup ».",
            "The page spends all the actions on it in one go.",
        ),
        "ruling",
    ),
    (
        T(
            "Une arme empale sur un critique aux dégâts maximaux qui passe l’armure.",
            "A weapon impales on a critical that deals maximum damage and gets through the armour.",
        ),
        T("Sans blessure, elle ne peut pas rester plantée.", "With no wound, it cannot stay lodged."),
        "ruling",
    ),
    (
        T(
            "Le recul compte les dégâts après la parade, et avant l’armure.",
            "Knockback counts the damage after the parry, and before armour.",
        ),
        _SILENT,
        "ruling",
    ),
    (
        T("Une arme frappée retranche ses PA des dégâts.", "A weapon that is struck takes its AP off the damage."),
        T(
            "La page renvoie aux règles des objets, qui sont perdues.",
            "The page refers to the rules on objects, which are lost.",
        ),
        "ruling",
    ),
    (
        T(
            "Une esquive en échec absolu se lit sur le tableau des armes naturelles.",
            "A fumbled dodge is read on the table of natural weapons.",
        ),
        T("Aucune arme n’y est en jeu.", "No weapon is involved."),
        "ruling",
    ),
    (
        T(
            "Sans carte, deux combattants sont adjacents dès que l’un a frappé l’autre.",
            "With no map, two fighters are adjacent once one has struck at the other.",
        ),
        T(
            "Il faut savoir qui peut contre-attaquer ; la liste se corrige à chaque action.",
            "Someone must be offered the free attack; the list can be changed at each action.",
        ),
        "ruling",
    ),
    (
        T(
            "Qui trébuche agit à terre pendant ses 1d3 actions suivantes, puis est debout ; il peut se relever plus tôt, au prix d’une action.",
            "Who stumbles acts from the ground for their next 1d3 actions, and is then up; they may get up sooner, for an action.",
        ),
        T(
            "La page donne une durée, et ne parle pas d’actions perdues.",
            "The page gives a duration, and speaks of no lost action.",
        ),
        "ruling",
    ),
    (
        T(
            "Une blessure soignée sans Premiers Soins ne saigne plus dès qu’elle n’est plus majeure ; l’évanoui reprend connaissance quand ses tests d’Endurance cessent.",
            "A wound healed without First Aid stops bleeding once it is no longer major; who fainted comes round when their Resilience tests stop.",
        ),
        T(
            "On sait seulement que les tests cessent à 1 PV, ou avec les Premiers Soins.",
            "All that is known is that the tests stop at 1 HP, or with First Aid.",
        ),
        "ruling",
    ),
)
