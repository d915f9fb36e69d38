"""A parsed scenario. Attribute names are the JSON keys; `sheet`, `schema` and `options` describe each."""

from collections import namedtuple
from typing import Any, NamedTuple

from ...core.dice import Dice
from ...core.steps import Term
from .abilities import CLASSES, HIT_DICE, TIER_BONUSES, WARDING, hit_points, modifier_of
from .conditions import CONDITIONS
from .equipment import D4, SHIELDS, WEAPONS
from .manoeuvres import MANOEUVRES, MELEE, RANGED, SAVE, Manoeuvre

MARKS = 3
"""The survival successes that stabilise, and the failures that kill."""
SECONDS = 6
"""The page gives no length to a round; this one is recalled from D&D 5e."""

Points = tuple[tuple[str, int], ...]
"""Points by damage type."""


class Modifiers(NamedTuple):
    pui: int = 0
    agi: int = 0
    vig: int = 0
    sav: int = 0
    ins: int = 0
    pre: int = 0
    foi: int = 0
    occ: int = 0


class Scores(NamedTuple):
    pui: int | None = None
    agi: int | None = None
    vig: int | None = None
    sav: int | None = None
    ins: int | None = None
    pre: int | None = None
    foi: int | None = None
    occ: int | None = None


class Weapon(NamedTuple):
    """A weapon or a spell: a `model` of the table, or typed `damage` and `type`."""

    model: Any = None
    """An id, or a pack's row."""
    damage: Dice = D4
    type: str = ""
    proficient: bool = True
    improvised: bool = False
    ranged: bool = False
    name: str = ""

    @property
    def usual(self) -> Manoeuvre:
        return MANOEUVRES[WEAPONS[self.model].uses[0]] if self.model else RANGED if self.ranged else MELEE


class Survival(NamedTuple):
    successes: int = 0
    failures: int = 0


class Habit(NamedTuple):
    """How an automatic fighter strikes, in the words of a scenario's `attack`."""

    manoeuvre: str | None = None
    aim: str | None = None


class Combatant(NamedTuple):
    name: str = ""
    modifiers: Modifiers = Modifiers()
    proficiency: int = 0
    hp: int | None = None
    max_hp: int | None = None
    weapon: Weapon = Weapon()
    armour: str = "none"
    shield: str = "none"
    resistances: Points = ()
    vulnerabilities: Points = ()
    immunities: tuple[str, ...] = ()
    conditions: tuple[str, ...] = ()
    effects: tuple[Any, ...] = ()
    survival: Survival = Survival()
    character_class: str | None = None
    discipline: int | None = None
    def_p_bonus: int = 0
    def_m_bonus: int = 0
    def_m_proficient: bool = True
    level: int | None = None
    hit_die: str | None = None
    scores: Scores = Scores()
    # Only a fight's sheet has the rest.
    weapons: tuple[Weapon, ...] = ()
    spells: tuple[Any, ...] = ()
    talents: tuple[str, ...] = ()
    habit: Habit = Habit()

    def mod(self, ability: str) -> int:
        score = getattr(self.scores, ability)
        return int(getattr(self.modifiers, ability)) if score is None else modifier_of(score)

    @property
    def stated_maximum(self) -> int | None:
        if self.max_hp is None and self.hit_die:
            return hit_points(HIT_DICE[self.hit_die], self.level or 1, self.mod("vig"))
        return self.max_hp

    @property
    def maximum(self) -> int | None:
        """The most hit points, when they are known. Typing more hit points than that raises it."""
        most = self.stated_maximum
        return most and max(most, self.hp or 0)

    @property
    def life(self) -> int | None:
        """Current hit points. Only an attacker's may be unknown."""
        return self.maximum if self.hp is None else self.hp

    @property
    def out(self) -> bool:
        return self.life == 0

    @property
    def state(self) -> str:
        if not self.out:
            return "standing"
        if self.survival.failures >= MARKS:
            return "dead"
        return "stabilised" if "stabilised" in self.conditions or self.survival.successes >= MARKS else "dying"

    @property
    def states(self) -> tuple[str, ...]:
        """The conditions in force: at 0 HP a combatant is prone, ticked or not."""
        return ("prone", *self.conditions) if self.out and "prone" not in self.conditions else self.conditions

    @property
    def full_discipline(self) -> int:
        return CLASSES[self.character_class].discipline if self.character_class else 0

    @property
    def discipline_left(self) -> int:
        return self.full_discipline if self.discipline is None else self.discipline

    @property
    def physical(self) -> bool:
        """Whether they know « Pousser » and « Viser ». With no class given, they may."""
        return not self.character_class or CLASSES[self.character_class].physical

    @property
    def shielded(self) -> bool:
        return SHIELDS[self.shield].id != "none"

    def topped(self) -> "Combatant":
        """With hit points above its maximum, or without one, written down as the maximum, to outlast a wound."""
        return self._replace(max_hp=self.hp) if self.hp and self.hp > (self.stated_maximum or 0) else self

    def gaining(self, *conditions: str) -> "Combatant":
        held = {*self.conditions, *conditions}
        return self._replace(conditions=tuple(key for key in CONDITIONS if key in held))

    def losing(self, condition: str) -> "Combatant":
        if condition not in self.conditions:
            return self
        return self._replace(conditions=tuple(key for key in self.conditions if key != condition))

    def rested(self) -> "Combatant":
        """After a short rest: all the class's Discipline, and no aim left from the last fight."""
        return (self._replace(discipline=None) if self.discipline_left < self.full_discipline else self).losing(
            "aiming"
        )


class Attack(NamedTuple):
    manoeuvre: str | None = None
    ability: str | None = None
    modifier: int = 0
    discipline: bool = False
    dc: int | None = None
    on_save: str = "half"
    contact: bool = False
    damage_modifier: int = 0
    no_damage: bool = False
    inflicts: tuple[str, ...] = ()
    aim: str | None = None
    named: tuple[Term, ...] = ()
    """A fight's named modifiers. Not a JSON key."""


class Defence(NamedTuple):
    ability: str | None = None
    modifier: int = 0
    advantage: bool = False
    disadvantage: bool = False
    discipline: bool = False
    shield_reaction: bool = False
    counter: bool = False
    named: tuple[Term, ...] = ()


class Target(NamedTuple):
    defender: Combatant
    defence: Defence


WeaponDice = namedtuple("WeaponDice", WEAPONS, defaults=[row.damage for row in WEAPONS.values()])  # type: ignore[misc]


class Options(NamedTuple):
    dice_total: bool = False
    prone_at_range: str = "both"
    double_twenty: str = "attacker"
    vig_in_defence: str = "half"
    resistance_first: bool = False
    advantage_stacking: str = "cancel"
    advantage_bonus: int = 0
    proficiency_by_tier: tuple[int, ...] = TIER_BONUSES
    weapon_dice: Any = WeaponDice()
    round_seconds: int = SECONDS


class Scenario(NamedTuple):
    attacker: Combatant = Combatant()
    defender: Combatant = Combatant()
    attack: Attack = Attack()
    defence: Defence = Defence()
    situation: tuple[str, ...] = ()
    targets: tuple[Target, ...] = ()
    options: Options = Options()

    @property
    def manoeuvre(self) -> Manoeuvre:
        return MANOEUVRES[self.attack.manoeuvre] if self.attack.manoeuvre else self.attacker.weapon.usual

    @property
    def attack_ability(self) -> str | None:
        """None for an effect with no caster, such as a trap."""
        return self.manoeuvre.ability or self.attack.ability

    @property
    def defence_ability(self) -> str:
        """The ability of the DEF-M, or of the save."""
        return self.defence.ability or ("vig" if self.manoeuvre is SAVE else max(WARDING, key=self.defender.mod))

    @property
    def close(self) -> bool:
        return self.manoeuvre is MELEE or self.attack.contact

    def against(self, target: Target) -> "Scenario":
        """The same effect on a further target, who saves with the same ability unless told otherwise."""
        defence = target.defence._replace(ability=target.defence.ability or self.defence.ability)
        return self._replace(defender=target.defender, defence=defence, targets=())

    def each_target(self) -> list["Scenario"]:
        return [self, *map(self.against, self.targets)]
