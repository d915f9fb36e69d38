"""The game's dice, and how its rules ask the table for them."""

from collections.abc import Mapping
from typing import Literal

from ...core.copying import new
from ...core.dice import MAX_SIDES, Dice
from ...core.steps import SILENT, Log
from ...core.table import Die, Table
from ...core.text import T, Text
from . import contest
from .contest import Reading
from .locations import BY_FACE
from .model import Options

Side = Literal["attacker", "defender"]

ATTACK = Die("attack", T("Attaque", "Attack"), 100, single=True)
DEFENCE = Die("defence", T("Défense", "Defence"), 100, single=True)
LOCATION = Die("location", T("Localisation", "Location"), 20, single=True)
LOCATION_AGAIN = Die("location_reroll", T("Localisation relancée", "Location rolled again"), 20)
DAMAGE = Die("damage", T("Dégâts", "Damage"), MAX_SIDES)
MODIFIER = Die("damage_modifier", T("Modif.", "Modifier"), MAX_SIDES)
CHARGE = Die("charge", T("Charge"), MAX_SIDES)
OPPOSED_ATTACK = Die("opposed_attack", T("Test opposé de l’attaquant", "Attacker’s opposed test"), 100, single=True)
OPPOSED_DEFENCE = Die("opposed_defence", T("Test opposé du défenseur", "Defender’s opposed test"), 100, single=True)
DISTANCE = Die("distance", T("Distance"), MAX_SIDES)
ATHLETICS = Die("athletics", T("Athlétisme", "Athletics"), 100, single=True)
PULL = Die("pull_damage", T("Dégâts du retrait", "Damage of pulling out"), MAX_SIDES)
PARRY_DAMAGE = Die("parry_damage", T("Dégâts de l’arme qui pare", "Parrying weapon’s damage"), MAX_SIDES)
FUMBLE = Die("fumble", T("Échec absolu", "Fumble"), 20)
FUMBLE_EFFECT = Die("fumble_effect", T("Effet de l’échec absolu", "Effect of the fumble"), MAX_SIDES)
FUMBLE_LOCATION = Die("fumble_location", T("Localisation de l’accident", "Location of the mishap"), 20)

DICE = (
    *(ATTACK, DEFENCE, LOCATION, LOCATION_AGAIN, DAMAGE, MODIFIER, CHARGE, OPPOSED_ATTACK, OPPOSED_DEFENCE),
    *(DISTANCE, ATHLETICS, PULL, PARRY_DAMAGE, FUMBLE, FUMBLE_EFFECT, FUMBLE_LOCATION),
)
_OWN: Mapping[Side, str] = {"attacker": "attacker", "defender": "defender"}


class Roller:
    """Rolls for the two sides of an action. `owners` names each to the table."""

    numbered = True
    """A blow's die is the entry of its list that has the blow's number."""

    def __init__(self, table: Table, log: Log, options: Options, owners: Mapping[Side, str] = _OWN) -> None:
        self.table, self.log, self.options, self.owners = table, log, options, owners

    def face(self, die: Die, side: Side, nth: int | None = None) -> int:
        return self.table.roll(die, self.owners[side], nth if self.numbered else None)

    def test(self, die: Die, side: Side, skill: int, name: Text | None = None, nth: int | None = None) -> Reading:
        if self.log is SILENT:
            roll = self.table.roll(die, self.owners[side], nth if self.numbered else None)
        else:
            roll = self.face(die._replace(under=contest.threshold(skill, self.options)), side, nth)
            contest.explain(name or die.label, roll, skill, self.options, self.log)
        level = contest.grades(skill, self.options)[roll]
        reading = new(Reading, (skill, roll, level, level))
        return reading if level <= contest.SUCCESS else self.failed(reading, die, side, name)

    def failed(self, reading: Reading, die: Die, side: Side, name: Text | None) -> Reading:
        """What a failed test comes to."""
        return reading

    def pulls_out(self) -> bool:
        """Whether an attacker who meant to pull an impaling weapon out still does."""
        return True

    def throw(self, die: Die, side: Side, dice: Dice) -> int:
        return self.table.total(die, dice, self.owners[side])

    def place(self, die: Die, side: Side, nth: int | None = None) -> int:
        return BY_FACE[self.face(die, side, nth)]
