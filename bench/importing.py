"""Importing a roster: 2,000 fighters against 200, in CPython.

Each game's template gives the rows, in turn and under new names. The peer is the same import, ten times smaller.
"""

import time
from collections.abc import Callable, Iterator
from functools import partial

from bench.harness import Lab, Row
from escarmouche import games, import_roster, roster_template

SMALL, LARGE = 200, 2000


def table(system: str, count: int) -> str:
    header, *rows = roster_template(system).splitlines()
    return "\n".join([header, *(f"N{n} {rows[n % len(rows)]}" for n in range(count))])


def blocks(count: int) -> str:
    return "".join(
        f"Garde {n}\nMenace : {n % 9 + 1}\nArmes : Épée, Arc\nArmure : Gilet léger\n\n" for n in range(count)
    )


def seconds(text: str, system: str | None, count: int) -> float:
    start = time.process_time()
    assert len(import_roster(text, system)["fighters"]) == count
    return time.process_time() - start


def compared(measure: str, write: Callable[[int], str], system: str | None) -> Row:
    _, small, large = (seconds(write(count), system, count) for count in (3, SMALL, LARGE))
    return Row(measure, f"{large:.2f} s", f"{small:.2f} s ({SMALL})", f"{large / small:.1f}×", "under 2 s, about 10×")


def measure(lab: Lab) -> Iterator[Row]:
    for system in games.NAMES:
        yield compared(f"CSV, {system}", partial(table, system), system)
    yield compared("CSV, the game guessed", partial(table, "nephilim"), None)
    yield compared("Stat blocks", blocks, "nephilim")
