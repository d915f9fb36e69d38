"""RuneQuest scenarios for the tests, and a model of an attack in icepool, written from the rules and not from the engine."""

from fractions import Fraction
from typing import Any

import icepool  # type: ignore[import-untyped]

import escarmouche

LOCATIONS = ("right_leg", "left_leg", "abdomen", "chest", "right_arm", "left_arm", "head")
C, S, F, X = "critical", "success", "failure", "fumble"

# (defence, attack): the weapon's damage and how many times the AP count. Every other cell is a miss.
HITS: dict[str, Any] = {
    "none": {(None, C): ("max", 0), (None, S): ("roll", 0)},
    "dodge": {(C, C): ("min", 0), (S, C): ("roll", 0), (S, S): ("min", 0), (F, C): ("max", 0), (F, S): ("roll", 0)}
    | {(X, C): ("max", 0), (X, S): ("max", 0)},
    "parry": {(C, C): ("max", 2), (C, S): ("roll", 2), (S, C): ("max", 1), (S, S): ("roll", 1), (F, C): ("max", 0)}
    | {(F, S): ("roll", 0), (X, C): ("max", 0), (X, S): ("max", 0)},
}


def scenario(attacker: Any = None, defender: Any = None, **more: Any) -> dict[str, Any]:
    """60 % with 1d8 against 50 %, a weapon of 4 AP, and 5/5/6/7/4/4/5 hit points."""
    return {
        "system": "runequest",
        "attacker": {"skill": 60, "weapon": {"damage": "1d8", "ap": 3, "hp": 10}} | (attacker or {}),
        "defender": {"skill": 50, "weapon": {"damage": "1d6", "ap": 4, "hp": 8}} | (defender or {}),
        "seed": 1,
    } | more


def resolved(attacker: Any = None, defender: Any = None, **more: Any) -> dict[str, Any]:
    return escarmouche.resolve(scenario(attacker, defender, **more), "en")


def _grade(roll: int, skill: int) -> str:
    if roll == 100:
        return X
    if roll > 95 or (roll > skill and roll > 5):
        return F
    return C if roll * 10 <= skill else S


def _levels(attack: int, defence: int | None) -> Any:
    def both(mine: int, theirs: int) -> tuple[str, str]:
        assert defence is not None
        first, second = _grade(mine, attack), _grade(theirs, defence)
        lead = mine + max(0, attack - 100) - theirs - max(0, defence - 100)
        if first == second and first in (C, S) and lead:
            lowered = S if first == C else F
            return (second, lowered) if lead < 0 else (lowered, first)
        return second, first

    if defence is None:
        return icepool.d100.map(lambda roll: ("", _grade(roll, attack)))
    return icepool.map(both, icepool.d100, icepool.d100)


def model(
    *,
    attack: int,
    defence: int,
    reaction: str,
    weapon: Any,
    modifier: Any,
    ap: int,
    bulk: int,
    armour: dict[str, int],
    blows: int = 1,
    reactions: int = 1,
) -> dict[str, Any]:
    """The odds in the contract's shape, for skills under 200 %. Every hit point total is tracked, blow by blow."""
    n = -(-bulk // 5)
    full = (n, n, n + 1, n + 2, max(1, n - 1), max(1, n - 1), n)
    where = icepool.d20.map(lambda face: min(6, (face - 1) // 3))

    def blow(exposed: bool, defended: bool) -> Any:
        table = reaction if defended else "none"

        def outcome(theirs: str, mine: str) -> Any:
            then = (mine == X, table == "dodge" and theirs == C and mine in (F, X))
            if (theirs or None, mine) not in HITS[table]:
                return (False, 0, 0, *then)
            mode, times = HITS[table][theirs or None, mine]
            dice = {"roll": weapon, "max": weapon.max_outcome(), "min": weapon.min_outcome()}[mode]
            return icepool.map(
                lambda place, total: (True, place, max(0, total - times * ap - armour.get(LOCATIONS[place], 0)), *then),
                where,
                modifier + dice,
            )

        return _levels(attack - 20 * exposed, None if table == "none" else defence).map(outcome, star=True)

    def after(state: Any, result: Any) -> Any:
        (hit, lost, _, _), (lands, place, amount, stops, exposed) = state, result
        return (
            hit or lands,
            tuple(points + amount * (index == place) for index, points in enumerate(lost)),
            stops,
            exposed,
        )

    states = icepool.Die([(False, (0,) * 7, False, False)])
    for nth in range(blows):
        dice = {exposed: blow(exposed, nth < reactions) for exposed in {state[3] for state in states}}
        states = states.map(
            lambda state, dice=dice: state if state[2] else dice[state[3]].map(lambda r: after(state, r), star=False),
            star=False,
        )

    def chance(test: Any) -> str:
        return str(Fraction(sum(weight for state, weight in states.items() if test(state)), states.denominator()))

    def out(state: Any) -> bool:
        return any(
            lost > (most if index in (2, 3, 6) else 2 * most)
            for index, (lost, most) in enumerate(zip(state[1], full, strict=True))
        )

    totals = states.map(lambda state: sum(state[1]), star=False)
    return {
        "hit": chance(lambda state: state[0]),
        "wound": chance(lambda state: any(state[1])),
        "out": chance(out),
        "damage": {
            str(total): str(Fraction(weight, totals.denominator())) for total, weight in totals.items() if weight
        },
    }
