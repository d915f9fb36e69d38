"""A parsed scenario. Attribute names are the JSON keys; `schema` describes each."""

from typing import NamedTuple

from ...core.steps import Term
from .armours import ARMOURS, Armour
from .kinds import ELEMENTS, ka_steps
from .manoeuvres import MANOEUVRES, MELEE_GUARDS, RANGED_GUARDS, SIMPLIFIED_GUARDS, TAKE_IT, Guard, Manoeuvre
from .weapons import BARE_HANDS, Weapon

BOXES = (1, 2, 3)


class Ka(NamedTuple):
    air: int = 0
    eau: int = 0
    feu: int = 0
    lune: int = 0
    terre: int = 0
    soleil: int = 0

    def of(self, element: str | None) -> int:
        return int(getattr(self, element)) if element else 0


class Track(NamedTuple):
    """The ticked boxes, ascending, and the consequences, from light to grave."""

    boxes: tuple[int, ...] = ()
    consequences: tuple[str, ...] = ()


class Health(NamedTuple):
    physical: Track = Track()
    magical: Track = Track()


class Combatant(NamedTuple):
    name: str = ""
    kind: str = "nephilim"
    skill: int = 0
    ka: Ka = Ka()
    weapon: Weapon = BARE_HANDS
    armour: Armour = ARMOURS["aucune"]
    mantle: str | None = None
    shield: Armour | None = None
    effects: tuple[str, ...] = ()
    health: Health = Health()
    dominant: str | None = None
    metamorphe: int = 0
    pentacle: str = "intact"
    menace: int | None = None
    physical_boxes: tuple[int, ...] = ()
    magical_boxes: tuple[int, ...] = ()

    @property
    def dominant_element(self) -> str:
        return self.dominant or max(ELEMENTS, key=self.ka.of)

    def boxes(self, track: str) -> tuple[int, ...]:
        """Every box of a track, ascending: « Cases de dommages »."""
        own = self.physical_boxes if track == "physical" else self.magical_boxes
        if own:
            return tuple(sorted(own))
        return (1,) * ka_steps(self.ka.terre) + BOXES if track == "physical" and self.kind == "nephilim" else BOXES


class Attack(NamedTuple):
    manoeuvre: str | None = None
    approach: str | None = None
    modifier: int = 0
    margin_to_penalty: int = 0
    aim_rounds: int = 0
    distance: float = 0
    ammunition: str = "standard"
    fire_mode: str = "unique"
    shots: int = 1
    extra_targets: int = 0
    wind: int = 0
    movement: int = 0
    size: int = 0
    visibility: int = 0
    stase: int = 0
    mnemos: bool = False
    ka_soleil: bool = False
    carried: tuple[Term, ...] = ()
    """Named modifiers that a fight carries into the test. Not read from JSON."""
    spared: int = 0
    """The part of the consequences' penalty that came from simultaneous blows, and does not count yet."""
    felled: bool = False
    """A simultaneous blow has put the attacker out: a riposte ends the series."""


class Defence(NamedTuple):
    manoeuvre: str = "encaisser"
    approach: str | None = None
    modifier: int = 0
    margin_to_penalty: int = 0
    previous_defences: int = 0
    active_shield: bool = False
    stase: int = 0
    mnemos: bool = False
    carried: tuple[Term, ...] = ()
    guarding: bool = False
    """In a fight, it comes after an elaborate defence of the same round."""


class Options(NamedTuple):
    critical: str = "raw"
    standard_defence: str = "rolled"
    defence_must_win: bool = True
    margin_tie: str = "defender"
    auto_success_01: bool = False
    minimum_after_parry: bool = False
    box_with_consequences: bool = True
    simplified: bool = False
    non_lethal_stops: bool = False
    """Only a fight has this one."""


class Target(NamedTuple):
    """A further target of the same action."""

    defender: Combatant = Combatant()
    defence: Defence = Defence()
    shots: int = 1
    distance: float | None = None


class Scenario(NamedTuple):
    attacker: Combatant = Combatant()
    defender: Combatant = Combatant()
    attack: Attack = Attack()
    defence: Defence = Defence()
    situation: tuple[str, ...] = ()
    options: Options = Options()
    targets: tuple[Target, ...] = ()

    @property
    def manoeuvre(self) -> Manoeuvre:
        """The chosen attack, or the one that the weapon implies."""
        if self.attack.manoeuvre:
            return MANOEUVRES[self.attack.manoeuvre]
        weapon = self.attacker.weapon
        if self.options.simplified:
            return MANOEUVRES["affronter" if weapon.handheld else "tirer"]
        return MANOEUVRES["standard" if weapon.handheld else "lancer" if weapon.type == "thrown" else "tir"]

    @property
    def guards(self) -> dict[str, Guard]:
        """The table of defences that this attack meets."""
        return RANGED_GUARDS.get(self.manoeuvre.id, MELEE_GUARDS)

    @property
    def helpless(self) -> bool:
        return "helpless" in self.situation

    @property
    def guard(self) -> Guard:
        """The defence in play."""
        if self.helpless:
            return TAKE_IT
        if self.options.simplified:
            return SIMPLIFIED_GUARDS.get(self.manoeuvre.id, TAKE_IT)
        return self.guards.get(self.defence.manoeuvre, TAKE_IT)

    @property
    def extra_targets(self) -> int:
        return max(self.attack.extra_targets, len(self.targets))

    def against(self, target: Target) -> "Scenario":
        """The same action, as a further target meets it."""
        distance = self.attack.distance if target.distance is None else target.distance
        attack = self.attack._replace(shots=target.shots, distance=distance, extra_targets=self.extra_targets)
        return self._replace(defender=target.defender, defence=target.defence, attack=attack, targets=())
