"""A parsed scenario. Attribute names are the JSON keys; `sheet` and `schema` describe each."""

from typing import Any, NamedTuple

from ...core.steps import Term
from .armours import Armour
from .monitor import Gauge, Monitor, gauge
from .situations import RECALLED, Recalled
from .weapons import BARE_HANDS, CLUB, GRADES, MODES, RANGE_PER_CONSTITUTION, UNSTATED, Mode, Weapon


class Options(NamedTuple):
    modifier_cap: bool = True
    wound_levels: str = "off"
    wound_levels_add: bool = False
    two_monitors: bool = False
    ties: str = "nobody"
    net_hits_cap: bool = False
    missile_dv: int = 16
    recalled: Recalled = RECALLED


class Combatant(NamedTuple):
    name: str = ""
    agility: int = 2
    reaction: int = 2
    intelligence: int = 2
    charisma: int = 2
    constitution: int = 0
    skill: int = 0
    dodge: int = 0
    edge: int = 0
    edge_spent: int = 0
    passes: int = 0
    points_spent: int = 0
    traits: tuple[str, ...] = ()
    effects: tuple[Any, ...] = ()
    weapon: Weapon | None = None
    upgrades: tuple[str, ...] = ()
    recoil: int = 0
    weapon_grade: str | None = None
    armour: int | Armour = 0
    armour_grade: str | None = None
    implanted_armour: int = 0
    extra_boxes: int = 0
    monitor: Monitor = Monitor()
    state: str | None = None

    def gauge(self, options: Options) -> Gauge:
        return gauge(self.charisma, self.constitution, self.extra_boxes, options.two_monitors)

    def standing(self, options: Options) -> bool:
        return self.gauge(options).state(self.monitor) == "standing"

    @property
    def points(self) -> int:
        """The PA left this turn."""
        return max(0, self.passes - self.points_spent)

    @property
    def protection(self) -> int:
        """Worn armour with its grade, or implanted armour: they do not add up."""
        rating = self.armour if isinstance(self.armour, int) else self.armour.rating
        worn = rating + (GRADES[self.armour_grade].armour if self.armour_grade else 0)
        return max(worn, self.implanted_armour)

    @property
    def held(self) -> Weapon:
        return self.weapon or UNSTATED

    @property
    def modes(self) -> tuple[str, ...]:
        """A weapon that lists no fire mode has them all."""
        own = self.held.modes
        return tuple(key for key in MODES if not own or key in own or (key == "burst" and key in self.upgrades))

    @property
    def range(self) -> int:
        """In metres; 0 is not limited."""
        weapon = self.held
        thrown = RANGE_PER_CONSTITUTION * self.constitution if weapon.skill == "thrown" and weapon.range else 0
        return (weapon.range + thrown) * (2 if "range" in self.upgrades else 1)

    @property
    def magazine(self) -> int:
        return self.held.magazine * (2 if "magazine" in self.upgrades else 1)


class Attack(NamedTuple):
    manoeuvre: str | None = None
    modifier: int = 0
    dual_wield: bool = False
    mixed_weapons: bool = False
    fire_mode: str | None = None
    distance: float = 0
    light: str | None = None
    fog: str | None = None
    cover: str | None = None
    edge: str | None = None
    buy_hits: bool = False
    zen: bool = False
    weak_point: int = 0
    tornado: bool = False
    harassed: int = 0
    suppressed: int = 0
    helpers: tuple[int, ...] = ()
    carried: tuple[Term, ...] = ()
    """Not a key: the named modifiers of a fight."""


class Defence(NamedTuple):
    manoeuvre: str | None = None
    modifier: int = 0
    edge: str | None = None
    buy_hits: bool = False
    zen: bool = False
    anticipation: bool = False
    harassed: int = 0
    suppressed: int = 0
    blast_distance: int = 0
    carried: tuple[Term, ...] = ()


class Target(NamedTuple):
    defender: Combatant = Combatant()
    defence: Defence = Defence()
    surprised: bool = False


class Scenario(NamedTuple):
    attacker: Combatant = Combatant()
    defender: Combatant = Combatant()
    attack: Attack = Attack()
    defence: Defence = Defence()
    situation: tuple[str, ...] = ()
    targets: tuple[Target, ...] = ()
    options: Options = Options()

    def against(self, target: Target) -> "Scenario":
        """The same attack, on one of the further targets."""
        situation = ("surprised",) * target.surprised + ("engaged",) * ("engaged" in self.situation)
        return self._replace(defender=target.defender, defence=target.defence, situation=situation, targets=())

    def each_target(self) -> list["Scenario"]:
        return [self, *map(self.against, self.targets)]

    @property
    def manoeuvre(self) -> str:
        return self.attack.manoeuvre or ("ranged" if self.attacker.held.shoots else "melee")

    @property
    def at_range(self) -> bool:
        return self.manoeuvre in ("ranged", "suppressive")

    @property
    def surprised(self) -> bool:
        return "surprised" in self.situation

    @property
    def engaged(self) -> bool:
        """Whether the shot is taken in melee, as it is with a blade in the other hand."""
        return self.manoeuvre == "ranged" and ("engaged" in self.situation or self.attack.mixed_weapons)

    @property
    def weapon(self) -> Weapon:
        """What the attack is made with."""
        if self.manoeuvre == "club":
            return CLUB
        return self.attacker.weapon or (UNSTATED if self.at_range else BARE_HANDS)

    @property
    def mode(self) -> Mode | None:
        """None when nothing is fired. In melee a gun spends its first mode's rounds, for no bonus."""
        if self.manoeuvre == "suppressive":
            return MODES["full_auto"]
        if not self.at_range and self.weapon.strikes:
            return None
        return MODES[self.attack.fire_mode or (self.weapon.modes or ("single",))[0]]

    @property
    def rounds_fired(self) -> int:
        """« Tornade » spends rounds on each target."""
        mode = self.mode
        return mode.rounds * (1 + len(self.targets) if self.attack.tornado else 1) if mode else 0

    @property
    def guard(self) -> str:
        """How the defender answers: `dodge`, `melee`, `club` or `unarmed`; `reaction` or `none` if they cannot."""
        if not self.defender.standing(self.options):
            return "none"
        if self.surprised:
            return "none" if self.at_range else "reaction"
        if self.defence.manoeuvre or self.at_range:
            return self.defence.manoeuvre or "dodge"
        return "melee" if self.defender.held.strikes else "unarmed"

    @property
    def counter(self) -> Weapon | None:
        """What the defender hurts the attacker with by winning, if they can."""
        return {"melee": self.defender.weapon or BARE_HANDS, "club": CLUB, "unarmed": BARE_HANDS}.get(self.guard)


def fights_in_melee(weapon: Weapon) -> bool:
    return weapon.strikes or weapon.skill in ("handguns", "longarms")
