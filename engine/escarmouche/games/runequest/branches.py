"""Everything that one blow may do, with whole weights: the stages of `series`, fed every roll."""

from collections import defaultdict
from math import lcm, prod

from ...core.dice import Dice
from ...core.steps import SILENT
from . import contest, damage, results, skills
from .contest import CRITICAL, FAILURE
from .engagement import Engagement
from .results import Cell

Effects = frozenset[str]
Harms = dict[tuple[int, int] | None, int]
"""The weight of each place and damage. None stands for no damage at all."""
Branches = dict[Effects, Harms]
"""By the blow's effects, among which is "hit"."""

PAIRS = 10_000
_HIT = frozenset({"hit"})


def throws(dice: Dice) -> int:
    return prod(map(abs, dice.sides))


class Blows:
    """The branches of the blows of an engagement. Those of any one blow weigh `total` together."""

    def __init__(self, e: Engagement) -> None:
        self.e = e
        self._landings: dict[tuple[str, int, bool], Branches] = {}
        pulls = e.s.attack.pull_out
        self._pull_unit = 100 * lcm(throws(e.weapon.damage), throws(damage.BOTCHED_PULL)) if pulls else 1
        self._unit = {
            "wound": self._throws() * sum(e.places.values()) * self._pull_unit,
            "strike_weapon": self._throws(),
            "disarm": PAIRS,
            "grapple": PAIRS,
        }.get(e.purpose, 1)
        self.total = PAIRS * self._unit

    def branches(self, defended: bool, first: bool, exposed: bool) -> Branches:
        e = self.e
        cells: dict[tuple[Cell, bool, bool], int] = defaultdict(int)
        for (attack, defence), weight in self._levels(defended, first, exposed).items():
            cell = results.UNOPPOSED.rows[0][attack] if defence is None else e.table.rows[defence][attack]
            cells[cell, damage.impales(e, attack, cell), results.meets_the_weapon(e.s, defence)] += weight
        found: Branches = defaultdict(lambda: defaultdict(int))
        for (cell, impaling, bare), weight in cells.items():
            told = frozenset(cell.effects + ("limb_parried",) * bare)
            if not cell.hit:
                found[told][None] += weight * self._unit
                continue
            for effects, harms in self._landing(cell, impaling).items():
                into = found[told | effects]
                for harm, share in harms.items():
                    into[harm] += weight * share
        return found

    def _levels(self, defended: bool, first: bool, exposed: bool) -> dict[tuple[int, int | None], int]:
        e = self.e
        if e.hopeless or e.certain:
            return {(FAILURE if e.hopeless else CRITICAL, None): PAIRS}
        attack = skills.attack_skill(e.s, exposed)
        defence = skills.defence_skill(e.s, first) if defended else 0
        if defended and e.table.opposed:
            return {levels: weight for levels, weight in contest.opposed_weights(attack, defence, e.options).items()}  # noqa: C416
        found: dict[tuple[int, int | None], int] = defaultdict(int)
        for mine, my_rolls in contest.runs(attack, e.options):
            for theirs, their_rolls in contest.runs(defence, e.options):
                found[mine, theirs if defended else None] += len(my_rolls) * len(their_rolls)
        return found

    def _landing(self, cell: Cell, impaling: bool) -> Branches:
        key = (cell.outcome, cell.parry, impaling)
        if key not in self._landings:
            if self.e.purpose == "wound":
                self._landings[key] = self._wounds(cell, impaling)
            else:
                self._landings[key] = {_HIT | feat: {None: weight} for feat, weight in self._feats(cell).items()}
        return self._landings[key]

    def _throws(self) -> int:
        return throws(self.e.dice) * throws(self.e.modifier) * throws(self.e.charge)

    def _forces(self, cell: Cell) -> dict[int, int]:
        e = self.e
        parts = (damage.weapon_dice(e, cell), e.modifier, e.charge)
        dice = Dice(tuple(sides for part in parts for sides in part.sides), sum(part.bonus for part in parts))
        scale = self._throws() // throws(dice)
        found: dict[int, int] = defaultdict(int)
        for total, weight in dice.weights().items():
            found[damage.force(e, cell, total)] += weight * scale
        return found

    def _wounds(self, cell: Cell, impaling: bool) -> Branches:
        e = self.e
        found: Branches = defaultdict(lambda: defaultdict(int))
        hit = _HIT | {"thrown"} if e.s.attack.manoeuvre == "throw" else _HIT
        for force, weight in self._forces(cell).items():
            effects = hit | {"knockback"} if damage.knockback(e, force, e.s.defender.siz) else hit
            for place, faces in e.places.items():
                amount = damage.through_armour(e, place, force)
                if place in e.hidden:
                    found[frozenset({"cover"})][None] += weight * faces * self._pull_unit
                elif amount and impaling:
                    for fate, more, share in self._pulls(place):
                        found[effects | {"impale", fate}][place, amount + more] += weight * faces * share
                else:
                    found[effects][(place, amount) if amount else None] += weight * faces * self._pull_unit
        return found

    def _pulls(self, place: int) -> list[tuple[str, int, int]]:
        e = self.e
        if not e.s.attack.pull_out:
            return [("lodged", 0, 1)]
        skill = skills.athletics(e.s.attacker, e.options) + SILENT.sum(skills.on_every_test(e.s, True))
        passing, found = contest.passing(skill, e.options), []
        for fate, chance in (("pulled_out", passing), ("lodged", 100 - passing)):
            dice = damage.pull_dice(e.weapon, fate == "pulled_out")
            scale = chance * self._pull_unit // (100 * throws(dice))
            found += [
                (fate, damage.pulled(total, e.layers[place].ap, e.options), weight * scale)
                for total, weight in dice.weights().items()
            ]
        return found

    def _feats(self, cell: Cell) -> dict[Effects, int]:
        e, s = self.e, self.e.s
        found: dict[Effects, int] = defaultdict(int)
        if e.purpose == "strike_weapon":
            lost = s.defender.off_hand_damage if s.attack.at_off_hand else s.defender.weapon_damage
            for force, weight in self._forces(cell).items():
                amount = damage.to_an_object(s.aimed_at, force)
                broken = damage.breaks(s.aimed_at, lost + amount)
                found[frozenset(("weapon_damaged",) * bool(amount) + ("weapon_broken",) * broken)] += weight
        elif e.purpose in ("disarm", "grapple"):
            pair = (skills.second_test_skill(s, attacking) for attacking in (True, False))
            levels = {(CRITICAL, FAILURE): PAIRS} if e.certain else contest.opposed_weights(*pair, e.options)
            for (attack, defence), weight in levels.items():
                hold = results.GRAPPLE.rows[defence][attack]
                if e.purpose == "disarm":
                    found[frozenset(("disarmed",) * contest.wins(attack, defence))] += weight
                else:
                    found[frozenset(hold.effects + ("grappled",) * hold.hit)] += weight
        else:
            found[frozenset({"freed" if e.purpose == "break_free" else "immobilised"})] = 1
        return found
