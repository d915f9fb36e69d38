"""Table options, and the recalled values that a table may correct. Each `help` gives the reason for its default."""

from typing import Any

from ...core.choices import Choice
from ...core.fields import Field, Flag, Integer
from ...core.groups import Group, itself
from ...core.table import Option
from ...core.text import T
from .model import Options
from .situations import COVERS, EYES, RECALLED, VISIBILITY, Recalled, Sight
from .weapons import MAX_DV

MAX_PENALTY = 20

_EYES = {"normal": T("Normale", "Normal"), "low_light": T("Nuit", "Night"), "thermographic": T("Thermo.")}

_RECALLED: list[Field[Any]] = [
    *(
        Group(
            key,
            row.label,
            Sight,
            [Integer(eyes, _EYES[eyes], -MAX_PENALTY, 0, getattr(getattr(RECALLED, key), eyes)) for eyes in EYES],
            widget="row",
        )
        for key, row in VISIBILITY.items()
    ),
    *(Integer(key, row.label, -MAX_PENALTY, 0, getattr(RECALLED, key)) for key, row in COVERS.items()),
    Flag("rule_of_six", T("Avec les dés de Chance, les 6 se relancent", "With Edge dice, sixes roll again"), True),
    Integer(
        "glitch_percent",
        T("Complication : dés faisant 1 (%)", "Glitch: share of 1s (%)"),
        1,
        100,
        RECALLED.glitch_percent,
    ),
]

FIELDS: list[Field[Any]] = [
    Flag(
        "modifier_cap",
        T("Les bonus ne font qu’annuler des malus", "Bonuses only cancel penalties"),
        True,
        help=T(
            "La page n’en parle pas, mais l’auteur tient ce plafond pour fondamental.",
            "The page leaves it out, but the author calls this cap fundamental.",
        ),
    ),
    Choice(
        "wound_levels",
        T("Blessures L/M/G/F", "L/M/S/D wounds"),
        (
            Option("off", T("non", "no")),
            Option("extras", T("pour les figurants", "for extras")),
            Option("all", T("pour tout le monde", "for everyone")),
        ),
        "off",
        help=T(
            "Règle optionnelle, plus létale : 1, 3, 6 ou 10 cases selon les succès nets.",
            "An optional, deadlier rule: 1, 3, 6 or 10 boxes by net hits.",
        ),
    ),
    Flag(
        "wound_levels_add",
        T("La VD et l’armure comptent aussi", "DV and armour count too"),
        shown=lambda options: options.wound_levels != "off",
        help=T(
            "Sinon la table donne le total, puisqu’une Fatale n’abat pas qui a plus de 10 cases.",
            "Otherwise the table gives the total, since one Deadly wound cannot drop anyone with more than 10 boxes.",
        ),
    ),
    Flag(
        "two_monitors",
        T("Deux moniteurs", "Two monitors"),
        help=T(
            "Option du texte d’origine : l’un physique, l’autre étourdissant. Le plus entamé donne le malus.",
            "An option of the source: one physical, one stun. The worse one gives the penalty.",
        ),
    ),
    Choice(
        "ties",
        T("À égalité, l’emporte", "On a tie, the winner is"),
        (Option("nobody", T("personne", "nobody")), Option("defender", T("le défenseur", "the defender"))),
        "nobody",
        help=T(
            "Le texte ne tranche pas. De mémoire, Shadowrun 4 favorise le défenseur, qui blesse alors en mêlée.",
            "The text is silent. As recalled, Shadowrun 4 favours the defender, who then deals damage in melee.",
        ),
    ),
    Flag(
        "net_hits_cap",
        T("Succès nets limités à la compétence", "Net hits capped at the skill"),
        help=T("Option du texte d’origine.", "An option of the source."),
    ),
    Integer(
        "missile_dv",
        T("VD du lance-missiles", "Missile launcher’s DV"),
        0,
        MAX_DV,
        Options().missile_dv,
        place="rare",
        help=T(
            "Le texte n’en donne pas : c’est celle du canon d’assaut.",
            "The text gives none: this is the assault cannon’s.",
        ),
    ),
    Group(
        "recalled",
        T("Valeurs à vérifier", "Unverified values"),
        Recalled,
        _RECALLED,
        widget="box",
        place="rare",
        help=T(
            "Ces règles maison n’en donnent pas : elles sont citées de mémoire d’après Shadowrun 4. Corrigez-les.",
            "These house rules give none: they are recalled from Shadowrun 4. Correct them as needed.",
        ),
    ),
]

OPTIONS = Group("options", T("Options de table", "Table options"), Options, FIELDS, scope=itself)
