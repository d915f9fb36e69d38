"""« États de combat » and « Bonus situationnels »."""

from collections.abc import Iterable
from typing import NamedTuple

from ...core.table import Option
from ...core.text import T, Text

BLEEDING_DIE = 4
PRONE_IN_MELEE = -2
PRONE_AT_RANGE = 2


class Condition(NamedTuple):
    """`attack`, `physical` and `magical` change its bearer's attack, DEF-P and DEF-M.

    `own` is the edge of the bearer's attacks and `against` that of attacks on them: 1 for advantage, -1 for the reverse.
    """

    id: str
    label: Text
    hint: Text
    lasts: Text
    attack: int = 0
    physical: int = 0
    magical: int = 0
    own: int = 0
    against: int = 0


CONDITIONS = {
    row.id: row
    for row in (
        # What it does to the defence depends on the attacker's distance: see `contest`.
        Condition(
            "prone",
            T("À terre", "Prone"),
            T(
                "attaque avec désavantage ; en mêlée, avantage contre lui et DEF-P −2 ; à distance, l’inverse",
                "attacks with disadvantage; in melee, advantage against them and DEF-P −2; at range, the reverse",
            ),
            T("jusqu’à se relever", "until standing up"),
            own=-1,
        ),
        Condition(
            "frightened",
            T("Effrayé", "Frightened"),
            T("attaque et défense −2 ; n’approche pas la source", "attack and defence −2; keeps away from the source"),
            T("de 1 round à 1 minute", "1 round to 1 minute"),
            -2,
            -2,
            -2,
        ),
        Condition(
            "restrained",
            T("Entravé", "Restrained"),
            T("vitesse 0, DEF-P −2, avantage à qui le voit", "speed 0, DEF-P −2, advantage to whoever sees them"),
            T("jusqu’à libération", "until freed"),
            physical=-2,
            against=1,
        ),
        Condition(
            "blinded",
            T("Aveuglé", "Blinded"),
            T(
                "attaque avec désavantage, avantage contre lui ; échoue si la vue est requise",
                "attacks with disadvantage, advantage against them; fails when sight is required",
            ),
            T("selon l’effet", "as the effect says"),
            own=-1,
            against=1,
        ),
        Condition(
            "prepared",
            T("Préparé", "Prepared"),
            T("+2 à la prochaine défense", "+2 to the next defence"),
            T("1 défense, dans le round", "1 defence, within the round"),
            physical=2,
            magical=2,
        ),
        Condition(
            "bleeding",
            T("Saignement", "Bleeding"),
            T("1d4 dégâts en fin de tour", "1d4 damage at the end of each turn"),
            T("jusqu’à un test de Médecine DD 12", "until treated (Medicine, DC 12)"),
        ),
        Condition(
            "fragile",
            T("Fragile"),
            T(
                "+1d6 au prochain coup physique reçu, ou sauvegarde avec désavantage",
                "+1d6 on the next physical hit taken, or a save with disadvantage",
            ),
            T("1 coup", "1 blow"),
        ),
        Condition(
            "hidden",
            T("Caché ou invisible", "Hidden or invisible"),
            T("attaque avec avantage, désavantage contre lui", "attacks with advantage, disadvantage against them"),
            T("jusqu’à être révélé", "until revealed"),
            own=1,
            against=-1,
        ),
        Condition(
            "stabilised",
            T("Stabilisé", "Stabilised"),
            T("inconscient à 0 PV, sans jet de survie", "unconscious at 0 HP, with no survival roll"),
            T("jusqu’à regagner des PV", "until above 0 HP"),
        ),
        # Not one of the page's nine: what the manoeuvre « Viser » leaves behind.
        Condition(
            "aiming",
            T("A visé", "Has aimed"),
            T("avantage à la prochaine Frappe", "advantage on the next Strike"),
            T("1 Frappe, dans ce combat", "1 Strike, in this fight"),
        ),
    )
}


def toggles(keys: Iterable[str]) -> list[Option]:
    """Conditions by their names alone, which fit side by side."""
    return [Option(key, CONDITIONS[key].label) for key in keys]


class Situation(NamedTuple):
    """`physical` and `magical` change the DEF-P and the DEF-M."""

    id: str
    label: Text
    hint: Text
    physical: int = 0
    magical: int = 0


SITUATIONS = {
    row.id: row
    for row in (
        Situation("advantage", T("Avantage", "Advantage"), T("pour l’attaquant", "for the attacker")),
        Situation("disadvantage", T("Désavantage", "Disadvantage"), T("pour l’attaquant", "for the attacker")),
        Situation("partial_cover", T("Couvert partiel", "Partial cover"), T("DEF-P +2"), 2),
        Situation("heavy_cover", T("Couvert important", "Three-quarters cover"), T("DEF-P +5"), 5),
        Situation("surprised", T("Cible surprise", "Surprised target"), T("défense −2", "defence −2"), -2, -2),
        Situation(
            "sight_required",
            T("La vue est requise", "Sight is required"),
            T("un aveuglé rate son attaque ou sa sauvegarde", "the blinded fail their attack or their save"),
        ),
    )
}
