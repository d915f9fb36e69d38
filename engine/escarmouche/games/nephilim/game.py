"""Nephilim Légende behind the game interface."""

from ...core.text import T, Text
from ...interface.game import CONFIGURED_ARTICLE, Game
from . import blow, contest
from .degrees import attack_degree, defence_degree
from .effects import EFFECTS
from .engagement import Engagement
from .manoeuvres import TAKE_IT
from .model import Scenario
from .odds import odds
from .presets import EXAMPLE, PRESETS
from .resolve import resolve
from .schema import SCENARIO
from .series import DECISIONS, DICE


def readings(s: Scenario) -> tuple[Text, Text]:
    """Each side's degree for the first blow, and its chance of passing that test."""
    e = Engagement(s)
    start = blow.opening(e)
    attack = (
        T("Critique automatique", "Automatic critical")
        if s.helpless
        else contest.chance(attack_degree(e, 0, start.attacker.penalty), s.options)
    )
    if e.rolls_defence:
        return attack, contest.chance(defence_degree(e, start.defences, start.defender.penalty), s.options)
    return attack, T("Pas de défense", "No defence") if e.guard is TAKE_IT else T(
        "Défense automatique", "Automatic defence"
    )


GAME = Game(
    "nephilim",
    SCENARIO,
    DICE,
    DECISIONS,
    resolve,
    odds,
    readings,
    EXAMPLE,
    PRESETS,
    CONFIGURED_ARTICLE,
    T(
        "Aide de jeu non officielle. Nephilim Légende appartient à son éditeur ; règles d’après le wiki nephilim-rpg.com.",
        "Unofficial play aid. Nephilim Légende belongs to its publisher; rules after the nephilim-rpg.com wiki.",
    ),
    EFFECTS,
)
