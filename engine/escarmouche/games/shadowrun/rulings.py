"""Where the source is silent or contradicts itself and no table option applies: what Escarmouche does, and why."""

from ...core.text import T
from ...interface.reference import Ruling
from .round.upkeep import SECONDS

_SILENT = T("Le texte ne le précise pas.", "The text does not say.")

RULINGS: tuple[Ruling, ...] = (
    (
        T(
            "L’armure se retranche des dégâts ; elle n’ajoute pas de dés.",
            "Armour comes off the damage; it adds no dice.",
        ),
        T(
            "Deux chapitres se contredisent ; celui du combat est le plus récent.",
            "Two chapters disagree; the one on combat is the later.",
        ),
        "ruling",
    ),
    (
        T(
            "Une arme à feu au corps à corps coûte −4 ou −6 au test opposé, −2 ou −4 à un tir.",
            "A gun in melee costs −4 or −6 in the opposed test, and −2 or −4 on a shot.",
        ),
        T(
            "Deux passages donnent des malus différents : chacun a son usage.",
            "Two passages give different penalties: each has its use.",
        ),
        "ruling",
    ),
    (
        T(
            "Il faut un moniteur plein de croix pour être mourant ; avec une coche, on est inconscient.",
            "Dying takes a monitor full of crosses; with a stroke in it, one is unconscious.",
        ),
        T(
            "Un passage dit le contraire, mais l’exemple tranche.",
            "One passage says otherwise, but the example settles it.",
        ),
        "ruling",
    ),
    (
        T(
            "Les coches en trop deviennent des croix ; celles qu’une croix chasse du moniteur sont perdues.",
            "Excess strokes turn to crosses; those that a cross pushes off the monitor are lost.",
        ),
        T("C’est ce qui reproduit chaque étape de l’exemple.", "This reproduces every step of the example."),
        "ruling",
    ),
    (
        T(
            "À mains nues, la VD est de +0E ; un coup de crosse vaut une arme improvisée.",
            "Bare hands have a DV of +0S; clubbing with a gun is an improvised weapon.",
        ),
        T("La table des armes ne les donne pas.", "The weapon table gives neither."),
        "ruling",
    ),
    (
        T(
            "La demi-compétence d’une VD « +n » s’arrondit vers le bas, Armes de jet comprises.",
            "The half skill of a “+n” DV rounds down, for thrown weapons too.",
        ),
        T(
            "Le texte ne cite que les compétences de mêlée, sans arrondi.",
            "The text names only the melee skills, with no rounding.",
        ),
        "ruling",
    ),
    (
        T("Au-delà de 1 km, le malus de portée reste de −8.", "Past 1 km, the range penalty stays at −8."),
        T("La table s’arrête là.", "The table ends there."),
        "ruling",
    ),
    (
        T("Le couvert est un malus pour le tireur.", "Cover is a penalty to the shooter."),
        T("En bonus au défenseur, le plafond l’effacerait.", "As a defender’s bonus, the cap would erase it."),
        "ruling",
    ),
    (
        T(
            "L’obscurité et la brume gênent les deux côtés d’une mêlée, mais pas une esquive. Zen n’aide pas l’Esquive.",
            "Darkness and fog hinder both sides of a melee, but not a dodge. Zen does not help Dodge.",
        ),
        T("L’Esquive ne figure pas parmi les compétences de combat.", "Dodge is not among the combat skills."),
        "ruling",
    ),
    (
        T("Un combattant inconscient ou mourant ne se défend pas.", "An unconscious or dying fighter does not defend."),
        _SILENT,
        "ruling",
    ),
    (
        T(
            "Le tir de couverture est un test simple, de seuil 1. Armure et Constitution réduisent ses dégâts.",
            "Suppressive fire is a simple test, of threshold 1. Armour and Constitution reduce its damage.",
        ),
        T(
            "Le texte parle de succès nets sans opposition, et n’écarte pas l’armure.",
            "The text speaks of net hits with no opposition, and does not rule armour out.",
        ),
        "ruling",
    ),
    (
        T(
            "Un jet contre plusieurs cibles prend une distance, un couvert et la plus forte Anticipation.",
            "One roll against several targets takes one distance, one cover and the strongest Anticipation.",
        ),
        T("Le texte ne fait lancer les dés qu’une fois.", "The text has the dice rolled only once."),
        "ruling",
    ),
    (
        T(
            "Un round dure {n} secondes. À initiative égale, l’ordre d’arrivée départage ; en duel, ou dans la simulation d’un combat à venir, le sort, une fois pour tout le combat.",
            "A round lasts {n} seconds. Equal initiatives act in joining order; in a duel, or a simulation of a fight to come, by lots that hold for the whole fight.",
        )(n=SECONDS),
        _SILENT,
        "ruling",
    ),
    (
        T(
            "PA, Zen, Anticipation et surprise cessent à la fin du round. Qui tombe ou fuit perd Zen, Anticipation et sa priorité.",
            "AP, Zen, Anticipation and surprise end with the round. Who falls or flees loses Zen, Anticipation and the right to act first.",
        ),
        T("Les PA se renouvellent à chaque tour.", "AP are renewed each turn."),
        "ruling",
    ),
    (
        T(
            "Harcèlement et tir de couverture durent jusqu’au prochain tour de leur auteur, et pèsent aussi sur les défenses.",
            "Harassment and suppressive fire last until their author’s next turn, and weigh on defences too.",
        ),
        T(
            "Sinon, ils seraient sans effet sur qui a déjà agi.",
            "Otherwise they would do nothing to whoever has already acted.",
        ),
        "ruling",
    ),
    (
        T(
            "Le coup d’une arme Oméga part avant l’incident. Recharger la désenraye ; son explosion ne blesse personne.",
            "An Omega weapon’s shot goes off before the mishap. Reloading clears a jam; a burst hurts nobody.",
        ),
        _SILENT,
        "ruling",
    ),
    (
        T(
            "Les premiers soins se lancent une fois par minute. Une nouvelle blessure défait la stabilisation.",
            "First aid is rolled once a minute. A new wound undoes a stabilisation.",
        ),
        T(
            "Le texte ne donne pas d’intervalle ; le Surplus croît à la minute.",
            "The text gives no interval; the overflow grows by the minute.",
        ),
        "ruling",
    ),
)
