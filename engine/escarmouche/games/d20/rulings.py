"""Where the page is silent or unclear and no table option applies: what Escarmouche does, and why."""

from ...core.text import T
from ...interface.reference import Ruling

_SILENT = T("La page ne le précise pas.", "The page does not say.")

RULINGS: tuple[Ruling, ...] = (
    (
        T(
            "La maîtrise s’ajoute à la DEF-M, sauf pour qui la décoche.",
            "Proficiency adds to the DEF-M, unless a sheet unticks it.",
        ),
        T(
            "La formule la compte ; le cultiste de l’exemple n’en a pas.",
            "The formula counts it; the example’s cultist has none.",
        ),
        "ruling",
    ),
    (
        T("La moitié d’une VIG de −1 vaut −1.", "Half a VIG of −1 is −1."),
        T("La page arrondit vers le bas.", "The page rounds down."),
        "ruling",
    ),
    (
        T(
            "Une armure ne donne aucune résistance : celle-ci se saisit à part.",
            "Armour gives no resistance: that is typed apart.",
        ),
        T(
            "Un exemple en prête une aux mailles, mais pas le tableau des armures.",
            "An example gives mail one, but the armour table does not.",
        ),
        "ruling",
    ),
    (
        T(
            "La Discipline retire une source de désavantage, avant de compter les autres.",
            "Discipline removes one source of disadvantage, before the others are counted.",
        ),
        T("La page lui fait annuler un seul désavantage.", "The page has it cancel a single disadvantage."),
        "ruling",
    ),
    (
        T(
            "Contre une cible à terre, un sort compte comme un tir, sauf s’il est lancé au contact.",
            "Against a prone target a spell counts as a shot, unless it is cast in melee.",
        ),
        T("La page ne distingue que la mêlée et la distance.", "The page only tells melee from range."),
        "ruling",
    ),
    (
        T(
            "Une sauvegarde réussie divise les dégâts par deux, vers le bas, avant les résistances.",
            "A successful save halves the damage, rounded down, before resistances.",
        ),
        T(
            "La page dit « réduit ou annulé » ; chaque sort peut choisir l’annulation.",
            "The page says reduced or cancelled; each spell may choose cancelled.",
        ),
        "ruling",
    ),
    (
        T(
            "Un 1 ou un 20 naturel ne change rien à une sauvegarde, ni à Pousser.",
            "A natural 1 or 20 changes nothing in a save, nor in a Push.",
        ),
        T(
            "Le tableau des résultats extrêmes ne vise que les jets opposés.",
            "The table of extreme results is about opposed rolls only.",
        ),
        "ruling",
    ),
    (
        T(
            "Un critique lance deux fois le d6 de Fragile. Toute sauvegarde consomme cet état.",
            "A critical rolls Fragile’s d6 twice. Any save spends that condition.",
        ),
        T(
            "C’est un dé de dégâts, et l’état ne sert qu’une fois.",
            "It is a damage die, and the condition serves once.",
        ),
        "ruling",
    ),
    (
        T(
            "Médecine doit stabiliser un mourant avant de le soigner. Des dégâts mettent fin à la stabilisation.",
            "Medicine must stabilise the dying before it heals them. Damage ends stabilisation.",
        ),
        T(
            "La page donne l’un ou l’autre effet, et un échec à tout blessé à 0 PV.",
            "The page gives one effect or the other, and a failure to anyone hurt at 0 HP.",
        ),
        "ruling",
    ),
    (
        T(
            "Qui revient de 0 PV est encore à terre ; se relever prend le déplacement.",
            "Whoever comes back from 0 HP is still prone; standing up takes the movement.",
        ),
        T(
            "L’état dure jusqu’à ce qu’on se relève, sans coût indiqué.",
            "The condition lasts until one stands up, at no stated cost.",
        ),
        "ruling",
    ),
    (
        T(
            "À initiative égale, la meilleure AGI agit d’abord, puis l’ordre d’arrivée départage.",
            "Equal initiatives go to the higher AGI, then to joining order.",
        ),
        _SILENT,
        "ruling",
    ),
    (
        T(
            "La surprise dure jusqu’au premier tour de la victime. Une durée se décompte à la fin des tours de son porteur.",
            "Surprise lasts until the victim’s first turn. A duration counts down as its bearer’s turns end.",
        ),
        _SILENT,
        "ruling",
    ),
    (
        T(
            "Qui tombe à 0 PV perd sa visée et sa préparation.",
            "Who falls to 0 HP loses their aim and their readiness.",
        ),
        T("La page le met hors combat, sans action.", "The page puts them out of the fight, with no action."),
        "ruling",
    ),
    (
        T(
            "Un tour sauté par l’horloge compte : saignement, jet de survie, fin de la surprise, retour de la réaction.",
            "A turn that the clock skips counts: bleeding, the survival roll, the end of surprise, the reaction regained.",
        ),
        _SILENT,
        "ruling",
    ),
    (
        T(
            "Un type de dégâts vaut au singulier comme au pluriel et, s’il est courant, en français comme en anglais.",
            "A damage type is the same in the singular and the plural and, if it is a usual one, in French and English.",
        ),
        T(
            "La page oppose une résistance « tranchant » à des dégâts « tranchants ».",
            "The page itself mixes singular and plural.",
        ),
        "ruling",
    ),
    (
        T("Le Marin retrouve sa Discipline au repos court.", "A Marin regains Discipline on a short rest."),
        T(
            "Sa case est vide : elle était sans doute fusionnée avec la précédente.",
            "That cell is empty: it was probably merged with the one above.",
        ),
        "ruling",
    ),
)
