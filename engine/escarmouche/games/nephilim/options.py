"""Table options: the points that tables really play differently. Each `help` gives the reason for its default."""

from typing import Any

from ...core.choices import Choice
from ...core.fields import Field, Flag
from ...core.groups import Group
from ...core.table import Option
from ...core.text import T
from .model import Options

FIELDS: list[Field[Any]] = [
    Flag(
        "simplified",
        T("Combat simplifié", "Simplified combat"),
        help=T(
            "Un seul test : s’affronter en mêlée, ou tirer sans défense.",
            "One test: clash in melee, or fire with no defence.",
        ),
    ),
    Choice(
        "critical",
        T("Le critique double", "A critical doubles"),
        (
            Option("raw", T("les dommages bruts", "the raw damage")),
            Option("total", T("les dommages et leurs bonus", "the damage and its bonuses")),
            Option("after_protection", T("ce qui passe les protections", "what gets past protections")),
        ),
        "raw",
        help=T(
            "La page double les dommages bruts ; Foundry double après les protections.",
            "The page doubles raw damage; Foundry doubles after protections.",
        ),
    ),
    Choice(
        "standard_defence",
        T("Défense standard", "Standard defence"),
        (Option("rolled", T("se teste", "is rolled")), Option("automatic", T("réussit d’office", "always works"))),
        "rolled",
        help=T(
            "La page la dit réflexe, sans préciser si elle se teste.",
            "The page calls it a reflex, without saying whether it is rolled.",
        ),
    ),
    Choice(
        "margin_tie",
        T("À marge égale, l’emporte", "On equal margins, the winner is"),
        (
            Option("defender", T("le défenseur", "the defender")),
            Option("higher_roll", T("le dé le plus haut", "the higher roll")),
        ),
        "defender",
        help=T(
            "La page ne tranche pas ; les autres outils favorisent le défenseur.",
            "The page is silent; other tools favour the defender.",
        ),
    ),
    Flag(
        "defence_must_win",
        T("La défense doit battre l’attaque", "A defence must beat the attack"),
        True,
        help=T(
            "Le combat est une action opposée. Sinon, il suffit de réussir son test.",
            "Combat is an opposed action. Otherwise a passed test is enough.",
        ),
    ),
    Flag(
        "auto_success_01",
        T("01 réussit toujours", "01 always succeeds"),
        help=T("Même au degré 0, comme dans Foundry.", "Even at degree 0, as in Foundry."),
    ),
    Flag(
        "minimum_after_parry",
        T("Minimum de 1 même après une parade", "Minimum of 1 even after a parry"),
        help=T(
            "La page ne prévoit le minimum que face aux protections.",
            "The page gives the minimum against protections only.",
        ),
    ),
    Flag(
        "box_with_consequences",
        T("Une case se cumule avec des conséquences", "A box combines with consequences"),
        True,
        help=T(
            "C’est l’usage. À la lettre, la page fait choisir entre les deux.",
            "This is common practice. Read literally, the page has you choose.",
        ),
    ),
]

OPTIONS = Group("options", T("Options de table", "Table options"), Options, FIELDS)
