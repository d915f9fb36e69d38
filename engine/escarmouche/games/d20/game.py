"""Opposed d20 behind the game interface."""

from ...core.steps import SILENT
from ...core.text import T, Text
from ...interface.game import Game
from . import contest, damage, saves
from .abilities import ABILITIES
from .action import DECISIONS, DICE
from .checks import planned
from .effects import EFFECTS
from .manoeuvres import AUTOMATIC, PUSH, SAVE
from .model import Scenario
from .odds import odds
from .presets import EXAMPLE, PRESETS
from .resolve import resolve
from .schema import SCENARIO

_NAMED, _DC = T("{name} {roll}"), T("DD {dc}", "DC {dc}")
_NO_ROLL, _FAILS = T("Pas de jet", "No roll"), T("Échec automatique", "Automatic failure")


def _rolls(s: Scenario) -> tuple[Text, Text]:
    if s.manoeuvre is AUTOMATIC:
        return _NO_ROLL, _NO_ROLL
    if s.manoeuvre is PUSH:
        return planned(saves.push_check(s), s.options).label, _DC(dc=saves.PUSH_DC)
    if s.manoeuvre is SAVE:
        save = _NAMED(name=ABILITIES[s.defence_ability], roll=planned(saves.save_check(s), s.options))
        return _DC(dc=saves.difficulty(s)), _FAILS if saves.cannot_save(s) else save
    defence = _NAMED(name=contest.defence_name(s), roll=planned(contest.defence_check(s), s.options))
    attack = _FAILS if contest.unseeing(s) else planned(contest.attack_check(s), s.options).label
    return attack, T("{defence}, +1d4")(defence=defence) if s.defence.shield_reaction else defence


def readings(s: Scenario) -> tuple[Text, Text]:
    """What each side throws, and the attacker's damage."""
    attack, defence = _rolls(s)
    if not damage.harmful(s):
        return attack, defence
    dice = damage.weapon_dice(s, False)._replace(bonus=SILENT.sum(damage.bonuses(s)))
    return T("{attack} · dégâts {dice}", "{attack} · damage {dice}")(attack=attack, dice=dice.label), defence


GAME = Game(
    "d20",
    SCENARIO,
    DICE,
    DECISIONS,
    resolve,
    odds,
    readings,
    EXAMPLE,
    PRESETS,
    "",
    T(
        "Aide de jeu non officielle, d’après une page de règles dont l’auteur ne nous est pas connu. Les valeurs « à vérifier » sont citées de mémoire de D&D 5e.",
        "Unofficial play aid, after a rules page whose author is unknown to us. Values marked “unverified” are recalled from D&D 5e.",
    ),
    EFFECTS,
    restated=("max_hp",),
)
