"""RuneQuest behind the game interface."""

from ...core.text import T, Text
from ...interface.game import Game
from . import contest, skills
from .effects import EFFECTS
from .engagement import Engagement
from .model import Scenario
from .odds import odds
from .presets import EXAMPLE, PRESETS
from .resolve import resolve
from .rolling import DICE
from .schema import SCENARIO

_READING = T("{skill} %, critique jusqu’à {critical}", "{skill}%, critical up to {critical}")
_NO_CRITICAL = T("{skill} %, sans critique", "{skill}%, no critical")


def _reading(skill: int) -> Text:
    return (_READING if skill >= 10 else _NO_CRITICAL)(skill=skill, critical=skill // 10)


def readings(s: Scenario) -> tuple[Text, Text]:
    """Each side's modified skill for the first blow."""
    e, no_reaction = Engagement(s), T("Pas de réaction", "No reaction")
    if e.hopeless or e.certain:
        return T("Échec automatique", "Automatic miss") if e.hopeless else T(
            "Critique automatique", "Automatic critical"
        ), no_reaction
    attack = skills.attack_skill(s, "exposed" in s.attacker.conditions)
    if not e.reactions:
        return _reading(attack), no_reaction
    defence = skills.defence_skill(s, True)
    if e.table.opposed:
        attack, defence = contest.opposed_skills(attack, defence, s.options)
    return _reading(attack), _reading(defence)


GAME = Game(
    "runequest",
    SCENARIO,
    DICE,
    (),
    resolve,
    odds,
    readings,
    EXAMPLE,
    PRESETS,
    "",
    T(
        "Aide de jeu non officielle, d’après le document de référence de RuneQuest (Mongoose, Open Game License) et « Règles OGL : Combat » du Scriptorium. Les étapes « à vérifier » se corrigent dans les options de table.",
        "Unofficial play aid, after the RuneQuest reference document (Mongoose, Open Game License) and Le Scriptorium’s “Règles OGL : Combat”. Steps marked “unverified” can be corrected in the table options.",
    ),
    EFFECTS,
)
