"""What a scenario settles before any die is rolled."""

from typing import Literal

from ...core.dice import Dice
from ...core.steps import SILENT, Log, Standing
from ...interface.effects import DAMAGE, PROTECTION
from . import attributes, results, skills
from .effects import EFFECTS
from .locations import BODY, PLACES
from .model import Scenario

Purpose = Literal["wound", "strike_weapon", "disarm", "grapple", "break_free", "immobilise"]
_PURPOSES: dict[str | None, Purpose] = {
    key: key for key in ("strike_weapon", "disarm", "grapple", "break_free", "immobilise")
}
_HOLD_DAMAGE = {"inflict_pain": "pain_damage", "throw": "throw_damage"}


class Engagement:
    """`purpose` is what a hit achieves. `places` gives the weight of each location that a hit may land on.

    Nothing here depends on hit points, so a fight keeps one for as long as both stand as they do.
    """

    def __init__(self, s: Scenario) -> None:
        self.s, self.options, self.weapon = s, s.options, s.weapon
        attack = s.attack
        self.ranged, self.holding, self.bare = self.weapon.ranged, s.holding, self.weapon.type == "unarmed"
        self.purpose = _PURPOSES.get(attack.precise) or _PURPOSES.get(attack.manoeuvre) or "wound"
        self.hopeless, self.certain = skills.hopeless(s), skills.certain(s)
        self.blows = (attack.blows or attributes.combat_actions(s.attacker)) if attack.manoeuvre == "flurry" else 1
        self.reactions = 0 if self.hopeless or self.certain else reactions(s)
        self.table = results.table_for(s)
        self.parry_ap = s.parrying.ap

        self.dice, self.dice_standing = _weapon_dice(s)
        self.modifier, self.modifier_standing = attributes.damage_modifier(s.attacker, s.options)
        if self.weapon.type in ("missile", "area") or attack.manoeuvre == "throw":
            self.modifier = Dice()
        self.charge: Dice = s.options.value("charge_damage") if attack.manoeuvre == "charge" else Dice()
        self.bonuses = EFFECTS.terms(s.attacker.effects, DAMAGE, s) if s.attacker.effects else []

        self.layers = attributes.layers(s.defender, s.options)
        if s.defender.effects:
            self.layers = attributes.protected(self.layers, EFFECTS.terms(s.defender.effects, PROTECTION, s))
        self.ignores_armour = attack.precise == "bypass_armour" or s.holding
        self.hidden = frozenset(PLACES[key] for key in s.defence.cover)
        self.places = places(s)
        self._attack: dict[bool, int] = {}
        self._defence: dict[bool, int] = {}

    def attack_skill(self, exposed: bool, log: Log = SILENT) -> int:
        if log is not SILENT or exposed not in self._attack:
            self._attack[exposed] = skills.attack_skill(self.s, exposed, log)
        return self._attack[exposed]

    def defence_skill(self, first: bool, log: Log = SILENT) -> int:
        if log is not SILENT or first not in self._defence:
            self._defence[first] = skills.defence_skill(self.s, first, log)
        return self._defence[first]


def reactions(s: Scenario) -> int:
    """How many blows the defender answers. A second weapon or a shield gives one more parry."""
    if s.holding:
        return 1
    if s.defence.manoeuvre == "none":
        return 0
    if s.defence.reactions is not None:
        return s.defence.reactions
    return attributes.combat_actions(s.defender) + (s.defence.manoeuvre == "parry" and s.defender.off_hand is not None)


def out_of_reach(s: Scenario) -> str | None:
    """The part of the body that is rolled again between a rider and a fighter on foot."""
    weapon = s.weapon
    rides, ridden = ("mounted" in who.conditions for who in (s.attacker, s.defender))
    if weapon.ranged or rides == ridden or weapon.group == "spear":
        return None
    if rides:
        return "leg"
    return None if weapon.group == "polearm" or weapon.two_handed else "head"


def places(s: Scenario) -> dict[int, int]:
    if s.attack.location:
        return {PLACES[s.attack.location]: 1}
    rerolled = out_of_reach(s)
    return {place: len(location.faces) for place, location in enumerate(BODY) if location.part != rerolled}


def _weapon_dice(s: Scenario) -> tuple[Dice, Standing]:
    if key := _HOLD_DAMAGE.get(s.attack.manoeuvre):
        return s.options.value(key), s.options.standing(key)
    return s.weapon.damage, s.weapon.standing
