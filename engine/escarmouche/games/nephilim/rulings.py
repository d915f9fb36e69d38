"""Where the wiki article is silent or unclear: what Escarmouche does, and why."""

from ...core.text import T
from ...interface.clock import MINUTE
from ...interface.reference import Ruling
from .kinds import KA_STEP
from .manoeuvres import MANOEUVRES
from .round.elapsed_time import REST
from .situations import LONG_RANGE, MNEMOS
from .weapons import FIRE_MODES

_SHOT, _BURST, _SWEEP = (FIRE_MODES[key].rounds for key in ("unique", "rafale_controlee", "rafale_continue"))

_OTHER_TOOLS = T(
    "La page se tait ; Foundry, Roll20 ou GM-OS jouent ainsi.",
    "The page is silent; Foundry, Roll20 or GM-OS play it this way.",
)
_SILENT = T("La page ne le précise pas.", "The page does not say.")

RULINGS: tuple[Ruling, ...] = (
    (
        T(
            "Un test réussit si le d100 ne dépasse pas degré × 10 ; 00 vaut 100, une maladresse.",
            "A test succeeds if the d100 is at most degree × 10; 00 is 100, a fumble.",
        ),
        T("Pages Réussite et Échec du wiki.", "The wiki’s pages on success and failure."),
        "wiki",
    ),
    (
        T(
            "En opposition, un critique bat une réussite, puis la plus forte marge l’emporte.",
            "In an opposed test a critical beats a success, then the higher margin wins.",
        ),
        T("Page Action opposée du wiki.", "The wiki’s page on opposed actions."),
        "wiki",
    ),
    (
        T(
            "La marge est le chiffre des dizaines du dé, plus ce dont le degré dépasse 10.",
            "The margin is the die’s tens digit, plus the degree’s excess over 10.",
        ),
        _OTHER_TOOLS,
        "peers",
    ),
    (T("L’Approche ajoute le Ka entier.", "An Approche adds the whole Ka."), _OTHER_TOOLS, "peers"),
    (
        T(
            "Métamorphe : +1 par degré exprimé, avec le Ka dominant. Effet Mnémos : {n:+} pour 1 PS.",
            "Métamorphe: +1 per expressed degree, with the dominant Ka. Effet Mnémos: {n:+} for 1 PS.",
        )(n=MNEMOS),
        _OTHER_TOOLS,
        "peers",
    ),
    (
        T("Le bonus de Stase se saisit.", "The Stase bonus is typed in."),
        T("Aucune source n’en donne la valeur.", "No source gives its value."),
        "gm",
    ),
    (
        T(
            "Une attaque ratée ne demande aucune défense, et n’en compte aucune.",
            "A failed attack calls for no defence, and counts as none.",
        ),
        _OTHER_TOOLS,
        "peers",
    ),
    (
        T(
            "Le malus du défenseur fait relire le même dé d’attaque ; les points déjà dépensés le restent.",
            "The defender’s penalty has the same attack die read again; points already spent stay spent.",
        ),
        _OTHER_TOOLS,
        "peers",
    ),
    (
        T(
            "Si cette relecture fait rater l’attaque, la défense produit son effet : désarmer, fuir, riposter.",
            "If that reading turns the attack into a miss, the defence has its effect: disarm, flee, riposte.",
        ),
        T(
            "Son test a réussi et n’est pas battu ; une meilleure marge ne doit pas coûter.",
            "Its test succeeded and is not beaten; a better margin must not cost anything.",
        ),
        "ruling",
    ),
    (
        T(
            "La marge du défenseur réduit les dommages même si sa défense est battue.",
            "The defender’s margin reduces damage even if the defence is beaten.",
        ),
        T("La page ne demande qu’une marge supérieure à 10.", "The page asks only for a margin over 10."),
        "ruling",
    ),
    (
        T(
            "Un initié peut parer une arme lancée avec son Ka-Soleil.",
            "An initiate may parry a thrown weapon with Ka-Soleil.",
        ),
        T(
            "La case de la page semble une coquille : toutes les autres le permettent.",
            "The page’s cell looks like a slip: all the others allow it.",
        ),
        "ruling",
    ),
    (
        T(
            "Une contre-attaque réussie annule le coup, et la riposte porte sans défense.",
            "A successful counter-attack cancels the blow, and the riposte lands undefended.",
        ),
        _OTHER_TOOLS,
        "peers",
    ),
    (
        T(
            "Sans arme de mêlée en main, on riposte à mains nues.",
            "Without a melee weapon in hand, the riposte is bare-handed.",
        ),
        T(
            "La page n’exige pas d’arme, et demande une attaque standard.",
            "The page requires no weapon, and asks for a standard attack.",
        ),
        "ruling",
    ),
    (
        T(
            "Chaque coup d’une série est défendu et absorbé à part. Elle cesse si la cible tombe, fuit ou désarme.",
            "Each blow of a series is defended and absorbed alone. It stops if the target falls, flees or disarms.",
        ),
        T("La page fait défendre chaque attaque séparément.", "The page has each attack defended separately."),
        "ruling",
    ),
    (
        T(
            "Faire tomber inflige {n} dommage{n:s}, sans bonus, protection ni manteau.",
            "Knocking down deals {n} damage, with no bonus, protection or mantle.",
        )(n=MANOEUVRES["faire_tomber"].fixed_damage),
        T(
            "La page ignore les armures ; c’est la chute qui blesse, pas l’arme.",
            "The page ignores armour; the fall hurts, not the weapon.",
        ),
        "ruling",
    ),
    (
        T(
            "Les états (immobilisé, à terre, malus) ne suivent qu’un coup qui porte sans défense réussie.",
            "States (held, down, penalties) follow only a blow that lands against no working defence.",
        ),
        T(
            "La page les lie à la réussite de l’attaque, qui est opposée.",
            "The page ties them to the attack’s success, and it is opposed.",
        ),
        "ruling",
    ),
    (
        T(
            "La visée ne sert qu’au premier tir. « Par cible » compte les cibles après la première.",
            "Aiming serves the first shot only. “Per target” counts the targets after the first.",
        ),
        T(
            "Sinon un tireur serait pénalisé sur une cible unique.",
            "Otherwise a shooter would be penalised against a single target.",
        ),
        "ruling",
    ),
    (
        T(
            "Tirer à exactement deux fois la portée reste permis, à {n}.",
            "A shot at exactly twice the range is allowed, at {n}.",
        )(n=LONG_RANGE),
        T("La page n’interdit qu’au-delà.", "The page forbids only beyond it."),
        "ruling",
    ),
    (
        T(
            "Le bonus de Ka-Feu vaut +1 dès {n}, et +2 dès {twice}.",
            "The Ka-Feu bonus is +1 from {n}, and +2 from {twice}.",
        )(n=KA_STEP, twice=2 * KA_STEP),
        _OTHER_TOOLS,
        "peers",
    ),
    (
        T("L’Eau-forte d’Atlantis arrondit vers le bas.", "The Aqua fortis of Atlantis rounds down."),
        T("La page ne précise pas l’arrondi.", "The page gives no rounding."),
        "ruling",
    ),
    (
        T("Armure, manteau, bouclier et effets s’additionnent.", "Armour, mantle, shield and effects all add up."),
        T(
            "La page le dit du bouclier, et n’exclut aucun cumul.",
            "The page says so of the shield, and rules out no stacking.",
        ),
        "ruling",
    ),
    (
        T(
            "La Phalange d’airain renforce l’armure portée contre toute attaque, tirs compris.",
            "The Brazen phalanx strengthens worn armour against every attack, shots included.",
        ),
        T("La table des armures magiques ne fait pas d’exception.", "The table of magical armours makes no exception."),
        "ruling",
    ),
    (
        T(
            "Le minimum de 1 ne joue que s’il restait des dommages après la défense.",
            "The minimum of 1 applies only if some damage was left after the defence.",
        ),
        _OTHER_TOOLS,
        "peers",
    ),
    (
        T(
            "Tout combattant a trois cases et trois conséquences par piste ; les cases de Ka-Terre sont physiques.",
            "Everyone has three boxes and three consequences a track; the Ka-Terre boxes are physical.",
        ),
        _OTHER_TOOLS,
        "peers",
    ),
    (
        T(
            "L’absorption proposée ajoute le moins de malus, puis prend la plus petite case.",
            "The proposed absorption adds the least penalty, then takes the smallest box.",
        ),
        T(
            "Ce n’est qu’une proposition : toute façon permise peut être choisie.",
            "It is only a proposal: any legal way can be chosen.",
        ),
        "ruling",
    ),
    (
        T(
            "Face à l’orichalque, si les deux tests échouent, rien ne se passe.",
            "Against orichalque, nothing happens if both tests fail.",
        ),
        T("La page ne prévoit que la victoire de l’un ou de l’autre.", "The page provides only for one side winning."),
        "ruling",
    ),
    (
        T(
            "Un degré perdu face à l’orichalque pèse aussitôt sur ce test, et sur le reste dès l’action suivante.",
            "A degree lost to orichalque counts at once in that test, and elsewhere from the next action.",
        ),
        T(
            "Approche et cases sont fixées quand l’action est déclarée.",
            "Approche and boxes are fixed when the action is declared.",
        ),
        "ruling",
    ),
    (
        T(
            "Une arme non létale coche quand même la case ; son effet remplace la conséquence.",
            "A non-lethal weapon still ticks the box; its effect replaces the consequence.",
        ),
        T("La page ne remplace que la conséquence.", "The page replaces only the consequence."),
        "ruling",
    ),
    (
        T(
            "En combat simplifié, le vainqueur inflige la valeur de son arme, sans bonus ni minimum.",
            "In the simplified combat the winner deals the weapon’s value, with no bonus and no minimum.",
        ),
        T(
            "La page ne cite que l’arme, le critique et les protections.",
            "The page names only the weapon, the critical and protections.",
        ),
        "ruling",
    ),
    (
        T(
            "Parer demande une arme de mêlée ou un bouclier ; contre un tir, tout objet convient.",
            "Parrying takes a melee weapon or a shield; against a shot, any object will do.",
        ),
        T(
            "La page demande une « arme défensive » sans la définir.",
            "The page asks for a defensive weapon without defining it.",
        ),
        "ruling",
    ),
    (
        T(
            "La Poudre de mitraille est une arme à feu, pas le Taurus. Lui et les armes de lancer n’ont pas de portée limite.",
            "Grapeshot powder is a firearm, and the Taurus is not. It and thrown weapons have no range limit.",
        ),
        T(
            "La page exclut le Taurus de la Poudre des brasiers, et ne donne pas ces portées.",
            "The page keeps Blaze powder from the Taurus, and gives no such ranges.",
        ),
        "ruling",
    ),
    (
        T(
            "Des effets différents s’additionnent, sauf Furie pyrétique et Spasmes de furies ; le même ne compte qu’une fois.",
            "Different effects add up, but for Pyretic fury and Spasms of the furies; the same one counts once.",
        ),
        T("Ces deux sorts relèvent le même bonus.", "Those two spells raise the same bonus."),
        "ruling",
    ),
    (
        T(
            "Seuls les glaives et le Taurus transpercent, et seulement une armure ordinaire.",
            "Only the glaives and the Taurus pierce, and only mundane armour.",
        ),
        T(
            "La page ne cite pas le Membre embrasé parmi ces armes.",
            "The page does not list the Blazing limb among them.",
        ),
        "ruling",
    ),
    (
        T(
            "Point faible ne défait ni une immunité, ni un manteau du même élément, ni une défense.",
            "Weak spot defeats no immunity, no mantle of the same element and no defence.",
        ),
        T(
            "La page ne lui fait annuler que la protection physique.",
            "The page has it cancel physical protection only.",
        ),
        "ruling",
    ),
    (
        T(
            "La Retenue du souffle agit en dernier, d’abord sur les dommages physiques, et sans minimum.",
            "Held breath acts last, on physical damage first, and leaves no minimum.",
        ),
        T("La page la retranche des dommages totaux.", "The page takes it off the total damage."),
        "ruling",
    ),
    (
        T(
            "La défense élaborée n’est plus permise à qui a agi, et prend l’action du round.",
            "An elaborate defence is closed to whoever has acted, and takes the round’s action.",
        ),
        T("La page lui interdit toute autre action ce round.", "The page allows it no other action that round."),
        "ruling",
    ),
    (
        T(
            "Hors Nephilim, l’initiative et le mouvement valent la Menace, sinon le Ka, sinon le Vécu.",
            "For others than Nephilim, initiative and movement are the Menace, else the Ka, else the Vécu.",
        ),
        T("Les deux tables de la page se contredisent.", "The page’s two tables disagree."),
        "ruling",
    ),
    (
        T(
            "Des combattants simultanés attaquent avec leur degré d’avant ces coups, même abattus.",
            "Simultaneous fighters attack with the degree they had before those blows, even if felled.",
        ),
        _SILENT,
        "ruling",
    ),
    (
        T(
            "Un PS dépensé quand quelqu’un a déjà agi donne la priorité au round suivant.",
            "A PS spent once someone has acted gives priority in the next round.",
        ),
        T("La page le fait dépenser avant les actions.", "The page has it spent before any action."),
        "ruling",
    ),
    (
        T(
            "Qui s’est déjà défendu ne peut plus, ce round, attaquer en force ou rapide, viser, doubler en attaquant ni sprinter.",
            "Whoever has defended cannot, that round, attack forcefully or rapidly, aim, double-move with an attack, or sprint.",
        ),
        T("Les intentions se déclarent à son tour.", "Intentions are declared on one’s own turn."),
        "ruling",
    ),
    (
        T(
            "La visée se perd en changeant de cible ou en faisant autre chose, se défendre compris.",
            "The aim is lost on changing target or doing anything else, defending included.",
        ),
        _SILENT,
        "ruling",
    ),
    (
        T(
            "Un tir coûte {shot} munition, une rafale contrôlée {burst} ; une rafale continue en exige {sweep} et vide le chargeur.",
            "A shot spends {shot} round, a controlled burst {burst}; a continuous burst needs {sweep} and empties the magazine.",
        )(shot=_SHOT, burst=_BURST, sweep=_SWEEP),
        _SILENT,
        "ruling",
    ),
    (
        T(
            "Immobilisé, on ne fait que se libérer, sauf accord du MJ ; à terre, se relever prend le déplacement ; désarmé, se réarmer prend l’action.",
            "The held only break free, unless the GM consents; the fallen spend their move to stand; the disarmed spend an action to rearm.",
        ),
        _SILENT,
        "ruling",
    ),
    (
        T(
            "Fuir et se libérer sont aussi des actions, opposées à un adversaire ; à égalité, on s’échappe.",
            "Fleeing and breaking free are also actions, opposed by one enemy; a tie escapes.",
        ),
        _SILENT,
        "ruling",
    ),
    (
        T(
            "Un poison ou une prise ignore les protections, pas les immunités. Une arme empoisonne si elle blesse.",
            "A poison or a hold ignores protections, not immunities. A weapon poisons if it wounds.",
        ),
        _SILENT,
        "ruling",
    ),
    (
        T(
            "{n} minutes de repos effacent les cases et font reprendre connaissance.",
            "{n} minutes of rest clear the boxes and bring the unconscious round.",
        )(n=REST // MINUTE),
        _SILENT,
        "ruling",
    ),
    (
        T(
            "Une conséquence guérit en 11 − Ka-Terre (1 au moins) jours, semaines ou mois ; heures, jours ou semaines si elle est magique.",
            "A consequence heals in 11 − Ka-Terre (at least 1) days, weeks or months; hours, days or weeks if magical.",
        ),
        _OTHER_TOOLS,
        "peers",
    ),
)
