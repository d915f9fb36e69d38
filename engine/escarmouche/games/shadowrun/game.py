"""The Shadowrun house rules behind the game interface."""

from ...core.text import T, Text
from ...interface.game import Game
from .dice import BURNT_HITS, DICE_PER_HIT, Pool
from .effects import EFFECTS
from .model import Scenario
from .odds import odds
from .pools import attack_pool, defence_pool
from .presets import EXAMPLE, PRESETS
from .resolve import DECISIONS, DICE, resolve
from .schema import SCENARIO

_WAYS = {
    "plain": T("{n} dé{n:s}", "{n} {n:die|dice}"),
    "exploding": T("{n} dé{n:s}, règle des six", "{n} {n:die|dice}, rule of six"),
    "reroll": T("{n} dé{n:s}, échecs relancés", "{n} {n:die|dice}, misses rerolled"),
    "bought": T("{n} dé{n:s} → {bought} succès", "{n} {n:die|dice} → {bought} hit{bought:s}"),
    "burn": T("{burnt} succès nets", "{burnt} net hits"),
}


def reading(pool: Pool) -> Text:
    return _WAYS[pool.way](n=pool.dice, bought=pool.dice // DICE_PER_HIT, burnt=BURNT_HITS)


def readings(s: Scenario) -> tuple[Text, Text]:
    defence = T("Pas de défense", "No defence") if s.guard == "none" else reading(defence_pool(s))
    return reading(attack_pool(s)), defence


GAME = Game(
    "shadowrun",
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
        "Aide de jeu non officielle, d’après les règles maison « Shadowrun 54 » de wiztigers (CC BY-NC-SA 3.0 FR) : ce n’est aucune édition officielle. Shadowrun appartient à ses ayants droit.",
        "Unofficial play aid, after wiztigers’ “Shadowrun 54” house rules (CC BY-NC-SA 3.0 FR), which are no official edition. Shadowrun belongs to its rights holders.",
    ),
    EFFECTS,
)
