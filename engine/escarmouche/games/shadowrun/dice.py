"""Throwing a pool: each 5 or 6 is a hit. Edge, bought hits and glitches."""

from collections.abc import Callable
from typing import NamedTuple

from ...core.steps import Log, Rule
from ...core.table import Die, Option, Table
from ...core.text import T, Text
from ...interface.needs import AT_LEAST
from .situations import RECALLED, Recalled

HITS_FROM = 5
MAX_HITS = 2000
DICE_PER_HIT = 4
BURNT_HITS = 4
THRESHOLD = 1

EDGES = {
    row.id: row
    for row in (
        Option(
            "dice",
            T("Ajouter les dés de Chance", "Add Edge dice"),
            T("Hors plafond, et les 6 se relancent.", "Outside the cap, and sixes roll again."),
        ),
        Option("reroll", T("Relancer les échecs", "Reroll the misses"), T("Une seule fois.", "Once only.")),
        Option(
            "burn",
            T("Griller un point", "Burn a point"),
            T("{n} succès nets, sans jet.", "{n} net hits, with no roll.")(n=BURNT_HITS),
        ),
    )
}


def hits_die(name: str, label: Text) -> Die:
    return Die(f"{name}_hits", label, MAX_HITS, 0, True, f"{name}_dice", HITS_FROM)


ATTACK_HITS = hits_die("attack", T("Succès de l’attaque", "Attack hits"))
DEFENCE_HITS = hits_die("defence", T("Succès de la défense", "Defence hits"))

TYPED = Rule("hits", T("{hits} succès", "{hits} hit{hits:s}"), "source", kind="total")
THROWN = Rule("dice", T("{faces} : {hits} succès", "{faces}: {hits} hit{hits:s}"), "source", kind="total")
BOUGHT = Rule(
    "bought_hits",
    T("{hits} succès d’office, un pour {dice} dés", "{hits} hit{hits:s} bought, one for {dice} dice"),
    "source",
    kind="total",
)
BURNT = Rule("edge_burnt", T("Point de Chance grillé : aucun jet", "Edge point burnt: no roll"), "source", kind="total")
SIXES = Rule(
    "rule_of_six",
    T("Règle des six : chaque 6 se relance", "Rule of six: each 6 rolls again"),
    "unverified",
    kind="note",
)
REROLL = Rule(
    "edge_reroll", T("Chance : les échecs sont relancés", "Edge: the misses are rerolled"), "source", kind="note"
)
GLITCHES = {
    row.id: row
    for row in (
        Option("none", T("Pas de complication", "No glitch")),
        Option("glitch", T("Complication", "Glitch")),
        Option("critical", T("Échec critique", "Critical glitch")),
    )
}
GLITCH = Rule(
    "glitch",
    T("{what} : {ones} fois le 1 sur {dice} dé{dice:s}", "{what}: a 1 on {ones} of {dice} dice"),
    "unverified",
    kind="note",
)


class Pool(NamedTuple):
    """`way` is how hits come of the dice: `plain`, `exploding`, `reroll`, `bought` or `burn`."""

    dice: int
    way: str = "plain"


class Thrown(NamedTuple):
    """`faces` is empty, and `glitch` unknown, when the hits were counted at the table."""

    pool: int
    hits: int
    faces: tuple[int, ...] = ()
    glitch: str | None = None


def count(pool: Pool, draw: Callable[[], int]) -> int:
    """The hits of one throw. The pool's own dice are drawn first, then those that roll again."""
    hits, dice, first = 0, pool.dice, True
    while dice:
        faces = [draw() for _ in range(dice)]
        scored = sum(face >= HITS_FROM for face in faces)
        hits += scored
        dice = faces.count(6) if pool.way == "exploding" else dice - scored if pool.way == "reroll" and first else 0
        first = False
    return hits


def ones_to_glitch(dice: int, recalled: Recalled) -> int:
    return max(1, -(-dice * recalled.glitch_percent // 100))


def throw(
    pool: Pool, die: Die, table: Table, owner: str, recalled: Recalled, log: Log, nth: int | None = None
) -> Thrown:
    if pool.way == "burn":
        log(BURNT)
        return Thrown(pool.dice, 0)
    if pool.way == "bought":
        log(BOUGHT, hits=pool.dice // DICE_PER_HIT, dice=DICE_PER_HIT)
        return Thrown(pool.dice, pool.dice // DICE_PER_HIT)
    if pool.way != "plain":
        log(SIXES if pool.way == "exploding" else REROLL)
    label = T("{label} ({n} dé{n:s})", "{label} ({n} {n:die|dice})")(label=die.label, n=pool.dice)
    asked = die._replace(label=label, high=MAX_HITS if pool.way == "exploding" else pool.dice)
    hits, faces = table.count(asked, lambda draw: count(pool, draw), owner, nth)
    if not faces:
        if pool.dice:
            log(TYPED, hits=hits)
        return Thrown(pool.dice, hits)
    first, again = (" ".join(map(str, part)) for part in (faces[: pool.dice], faces[pool.dice :]))
    log(THROWN, hits=hits, faces=f"{first} + {again}" if again else first)
    ones = faces[: pool.dice].count(1)
    if ones < ones_to_glitch(pool.dice, recalled):
        return Thrown(pool.dice, hits, faces, "none")
    glitch = GLITCHES["glitch" if hits else "critical"]
    log(corrected(GLITCH, recalled.glitch_percent, RECALLED.glitch_percent), what=glitch, ones=ones, dice=pool.dice)
    return Thrown(pool.dice, hits, faces, glitch.id)


def to_beat(pools: list[Pool]) -> Text:
    """What the first throw of an opposed test needs."""
    if not any(pool.dice or pool.way == "burn" for pool in pools):
        return AT_LEAST(n=1)
    text = T("contre {dice} dé{n:s}", "against {dice} {n:die|dice}")
    return text(dice=[pool.dice for pool in pools], n=max(pool.dice for pool in pools))


def corrected(rule: Rule, used: int, recalled: int) -> Rule:
    """A recalled value that the table has changed is the table's own."""
    return rule if used == recalled else rule._replace(standing="gm")
