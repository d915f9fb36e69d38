"""Odds, advice, duels and simulation, against icepool and in the page.

In CPython, both sides start each answer with empty caches, and the answers must be equal. Our time includes reading
the scenario and writing the answer. In the page, each measure has a page of its own, where the analyses' code has been
loaded but nothing of the measured fighters has been worked out.
"""

import gc
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cache, partial
from typing import Any

import escarmouche
from bench.harness import Lab, Row
from bench.support import nephilim_peer as peer
from bench.support.nephilim_peer import Blow, Duellist
from escarmouche.games.nephilim.presets import EXAMPLE, PRESETS

Json = dict[str, Any]
ARMOURS = {0: "aucune", 1: "cuir_leger", 2: "gilet_leger"}
PARRY = {"manoeuvre": "parer"}
PAGES = 3

TIMED_CALL = """async ([name, payload]) => {
  const start = performance.now();
  const answer = await window.escarmouche.call(name, payload);
  return [performance.now() - start, answer];
}"""


@cache
def caches() -> list[Any]:
    """Ours, once the code that is measured has been loaded."""
    escarmouche.duel(EXAMPLE)
    modules = [module for name, module in sys.modules.items() if name.startswith("escarmouche.")]
    return [value for module in modules for value in vars(module).values() if hasattr(value, "cache_clear")]


def cold(work: Callable[[], Any]) -> tuple[float, Any]:
    """CPU milliseconds, with every cache of ours and of the peer's emptied first."""
    peer.forget()
    for each in caches():
        each.cache_clear()
    gc.collect(0)
    start = time.process_time()
    answer = work()
    return 1000 * (time.process_time() - start), answer


def against_icepool(
    label: str, pairs: list[tuple[Callable[[], Any], Callable[[], Any]]], agree: Callable[[Any, Any], bool], target: int
) -> Row:
    ours, theirs = [], []
    for own, other in pairs:
        (own_time, answer), (peer_time, expected) = cold(own), cold(other)
        if not agree(answer, expected):
            raise AssertionError(f"{label}: {answer} differs from icepool's {expected}.")
        ours.append(own_time)
        theirs.append(peer_time)
    mine, peers = statistics.median(ours), statistics.median(theirs)
    return Row(
        f"{label}, CPython, median CPU time",
        f"{mine:.2f} ms",
        f"icepool {peers:.2f} ms",
        f"{peers / mine:.1f}× faster",
        f"{target}×",
    )


def same_odds(odds: Json, expected: Json) -> bool:
    damage = {int(total): Fraction(chance) for total, chance in odds["damage"]["physical"].items()}
    return expected == {"hit": Fraction(odds["hit"]), "out": Fraction(odds["out"]), "damage": damage}


def odds_rows(lab: Lab) -> Iterator[Row]:
    shots = {"fire_mode": "coup_par_coup", "shots": 5}
    for label, weapon, damage, attack, penalties, target in (
        ("Odds of one blow", "epee", 2, {}, (0,), 5),
        ("Odds of `rapide`", "epee", 2, {"manoeuvre": "rapide"}, (-2, -2), 15),
        ("Odds of five shots", "carabine", 4, shots, (-2, -2, -3, -5, -7), 15),
    ):
        pairs: list[Any] = []
        for _ in range(60):
            skill, guard, armour = lab.random.randint(8, 14), lab.random.randint(4, 12), lab.random.randint(0, 2)
            scenario = {
                "system": "nephilim",
                "attacker": {"skill": skill, "weapon": weapon},
                "defender": {"skill": guard, "weapon": "epee", "armour": ARMOURS[armour]},
                "attack": attack,
                "defence": PARRY,
            }
            pairs.append(
                (
                    partial(escarmouche.odds, scenario),
                    partial(peer.series, Blow(skill, guard, damage, armour), penalties),
                )
            )
        yield against_icepool(label, pairs, same_odds, target)


def duel_of(lab: Lab, glaives: bool) -> tuple[Json, Duellist, Duellist]:
    """Glaives pierce ordinary armour, so their bearers wear none."""
    scenario: Json = {"system": "nephilim"}
    sides = []
    for role, water in (("attacker", 2), ("defender", 1)):
        skill, armour = lab.random.randint(7, 10), 0 if glaives else lab.random.randint(0, 1)
        weapon = "glaive_feu" if glaives else "epee"
        scenario[role] = {"skill": skill, "ka": {"eau": water}, "weapon": weapon, "armour": ARMOURS[armour]}
        scenario[role]["tactic"] = {"attack": {"manoeuvre": "standard"}, "defence": PARRY}
        sides.append(Duellist(skill, 3 if glaives else 2, 3 * glaives, armour))
    return scenario, sides[0], sides[1]


def duel_rows(lab: Lab) -> Iterator[Row]:
    """icepool needs minutes for the glaives, so they are fought once."""
    for label, glaives, target in (
        ("Exact duel with swords", False, 30),
        ("Exact duel with elemental glaives", True, 300),
    ):
        pairs: list[Any] = [
            (partial(escarmouche.duel, scenario), partial(peer.duel, first, second))
            for scenario, first, second in [duel_of(lab, glaives) for _ in range(1 if glaives else 3)]
        ]
        yield against_icepool(
            label, pairs, lambda ours, wins: ours["exact"] and abs(ours["attacker_wins"] - wins) < 1e-12, target
        )


def preset(key: str, **changes: Any) -> Json:
    found = next(preset for preset in PRESETS if preset.id == key)
    return {**found.combatant, **changes, "tactic": {"attack": found.attack, "defence": found.defence}}


def between(attacker: Json, defender: Json) -> Json:
    return {"system": "nephilim", "attacker": attacker, "defender": defender}


def fight_of(*sides: tuple[str, ...]) -> Json:
    fight = escarmouche.Fight()
    for number, keys in enumerate(sides):
        for found in [preset for key in keys for preset in PRESETS if preset.id == key]:
            fight.join(fight.rules.sheet_of(found.combatant, found.attack, found.defence), str(number))
    return fight.save()


def page_rows(lab: Lab) -> Iterator[Row]:
    swords = between(preset("pyrim"), preset("hydrim"))
    # Armour and Ka-Terre set the two tracks apart, which multiplies the states.
    glaives = between(
        preset("faerim", mantle="air", armour="tissus_imperissables"),
        preset("pyrim", weapon="glaive_feu", effects=["pierre_d_affutage"]),
    )
    even = fight_of(("pyrim", "hydrim", "eveille", "faerim"), ("selenim", "templier", "templier", "garde"))
    four = {"fight": even, "balance": False, "fights": 9604, "seed": lab.seed}
    warm_up = {"fight": fight_of(("figurant",), ("figurant",)), "fights": 1}
    for label, name, payload, target in (
        ("Exact duel with swords", "duel", swords, "under 500 ms"),
        ("Exact duel with glaives, both tracks apart", "duel", glaives, "under 500 ms"),
        ("All advice for the opening example", "advise", EXAMPLE, "under 200 ms"),
        ("All advice between two Nephilim", "advise", swords, "under 200 ms"),
        ("All advice with an assault rifle", "advise", between(preset("commando"), preset("pyrim")), "under 200 ms"),
        ("Ranking a Nephilim's tactics", "rank_tactics", swords, "under 2000 ms"),
        ("Four against four, 9,604 fights (±1 % at worst)", "simulate", four, "under 4000 ms"),
    ):
        times = []
        for _ in range(PAGES):
            with lab.ready_page() as page:
                page.evaluate(TIMED_CALL, ["simulate", warm_up])
                times.append(page.evaluate(TIMED_CALL, [name, payload])[0])
        yield Row(f"{label}, in the page, median", f"{statistics.median(times):.0f} ms", target=target)
    with lab.ready_page() as page:
        sizes = []
        for fights in (9604, 96_040):
            page.evaluate(TIMED_CALL, ["simulate", four | {"fights": fights}])
            sizes.append(page.evaluate("window.escarmouche.memory()") / 2**20)
    yield Row(
        "The engine's memory after 9,604 fights, then ten times more",
        "{:.0f} then {:.0f} MiB".format(*sizes),
        target="constant",
    )


def measure(lab: Lab) -> Iterator[Row]:
    yield from odds_rows(lab)
    yield from duel_rows(lab)
    yield from page_rows(lab)
