"""Fights between presets, under a conduct. A benchmark uses them too."""

from random import Random
from typing import Any

import escarmouche
from escarmouche import games

SENSIBLE = {"tactics": "sensible"}


def sheet(system: str, key: str, habits: bool = True, **changes: Any) -> Any:
    preset = next(each for each in games.load(system).presets if each.id == key)
    usual = (preset.attack, preset.defence) if habits else ()
    return escarmouche.Fight(system).rules.sheet_of(preset.combatant, *usual) | {"name": key} | changes


def fight_of(system: str, *sides: list[Any], conduct: Any = None) -> escarmouche.Fight:
    """Each side is a list of sheets. They are named A, B…"""
    fight = escarmouche.Fight(system, conduct=conduct)
    for name, members in zip("ABCD", sides, strict=False):
        for member in members:
            fight.join(member, name)
    return fight


def match_up(system: str, seed: int) -> escarmouche.Fight:
    """One to three presets a side, each with its habits or with none."""
    random, keys = Random(seed), [each.id for each in games.load(system).presets]
    sides = [
        [sheet(system, random.choice(keys), random.random() < 0.5) for _ in range(random.randint(1, 3))] for _ in "AB"
    ]
    return fight_of(system, *sides)


def gain(fight: escarmouche.Fight, fights: int, seed: int = 1) -> list[Any]:
    """The first side's chance with its plain habits, then with sensible play, against the same foes."""
    settings: dict[str, Any] = {"seed": seed, "fights": fights, "balance": False}
    return [
        escarmouche.simulate(fight, sides=[{"side": "A", "tactics": tactics}], **settings)["victory"]
        for tactics in ("usual", "sensible")
    ]


def played_out(fight: escarmouche.Fight, seed: int) -> escarmouche.Fight:
    """A copy, which its automatic fighters play to the end."""
    fight, random = escarmouche.Fight.load(fight.save(history=False)), Random(seed)
    view = fight.do("start", seed=random.getrandbits(32))["view"]
    while not view["over"]:
        view = fight.do("extras", seed=random.getrandbits(32))["view"]
    return fight
