"""A scenario, once read. Each attribute is named after its JSON key."""

from typing import Any, NamedTuple, TypeVar

from ...core.dice import Dice
from ...core.steps import Rule, Standing, Term
from .armours import PIECES, Piece
from .locations import NOWHERE, UNSTATED, ByLocation
from .recalled import RECALLED
from .weapons import UNARMED, WEAPONS, Weapon

Row = TypeVar("Row", Weapon, Piece)
Score = int | None
AVERAGE = 11
"""A characteristic that a rule needs and the sheet lacks."""


class Options(NamedTuple):
    critical_against_success: str = "unchanged"
    over_100: str = "add_excess"
    shrinking_failures: bool = True
    exposed_on: str = "failure"
    major_wound: str = "below"
    armour_against_pulling: bool = False
    melee_fumbles: str = "printed"
    natural_fumble: str = "ally"
    strike_rank_rounding: str = "up"
    riposte_costs_reaction: bool = True
    shooting_provokes: bool = True
    resilience_cap: bool = False
    offer_hero_points: bool = False
    corrections: tuple[tuple[str, Any], ...] = ()

    def value(self, key: str) -> Any:
        """A recalled figure, as this table plays it."""
        for corrected, value in self.corrections:
            if corrected == key:
                return value
        return RECALLED[key].default

    def standing(self, *keys: str) -> Standing:
        """The standing of a step that rests on these recalled figures."""
        return "gm" if any(self.value(key) != RECALLED[key].default for key in keys) else "unverified"

    def marked(self, rule: Rule, *keys: str) -> Rule:
        return rule._replace(standing=self.standing(*keys))

    def row(self, row: Row) -> Row:
        """A weapon or a piece of armour, as this table plays it. A pack's row keeps the figures that it leaves alone."""
        for corrected, value in self.corrections:
            if corrected == row.id and value != row:
                built_in = (WEAPONS if isinstance(row, Weapon) else PIECES)[row.id]
                changed = {key: now for key, now, was in zip(row._fields, value, built_in, strict=True) if now != was}
                return row._replace(**changed, standing="gm") if changed else row
        return row


class Spare(NamedTuple):
    """A weapon that is carried, with the skill that wields it and the hit points that it has lost."""

    weapon: Weapon = UNARMED
    skill: Score = None
    weapon_damage: int = 0


class Combatant(NamedTuple):
    """`skill` stands in for `dodge`, `off_hand_skill` and `unarmed`. From `resilience` to `state` is a sheet's alone."""

    name: str = ""
    skill: int = 0
    weapon: Weapon = UNARMED
    off_hand: Weapon | None = None
    damage_modifier: Dice | None = None
    armour: ByLocation[int] = NOWHERE
    armour_pieces: tuple[Any, ...] = ()
    deduct_armour: bool = False
    hit_points: ByLocation[int | None] = UNSTATED
    max_hit_points: ByLocation[int | None] = UNSTATED
    conditions: tuple[str, ...] = ()
    effects: tuple[Any, ...] = ()
    impaled: int = 0
    weapon_damage: int = 0
    off_hand_damage: int = 0
    dodge: Score = None
    off_hand_skill: Score = None
    unarmed: Score = None
    resilience: Score = None
    acrobatics: Score = None
    persistence: Score = None
    first_aid: Score = None
    hero_points: int = 0
    weapons: tuple[Spare, ...] = ()
    manoeuvre: str = "standard"
    reaction: str | None = None
    state: str = "active"
    athletics: Score = None
    riding: Score = None
    mount_siz: int = 0
    movement: Score = None
    siz: int = 13
    con: int = 11
    dex: Score = None
    pow: Score = None
    # These two come last, since they hide the types of the same names.
    str: Score = None
    int: Score = None


class Attack(NamedTuple):
    manoeuvre: str = "standard"
    precise: str | None = None
    location: str | None = None
    at_off_hand: bool = False
    modifier: int = 0
    blows: int | None = None
    aim: int = 0
    distance: float | None = None
    pull_out: bool = False
    named: tuple[Term, ...] = ()
    """A fight's named modifiers."""


class Defence(NamedTuple):
    manoeuvre: str = "none"
    with_off_hand: bool = False
    modifier: int = 0
    reactions: int | None = None
    opposed_skill: int | None = None
    cover: tuple[str, ...] = ()
    crowd: bool = False
    named: tuple[Term, ...] = ()


class Scenario(NamedTuple):
    attacker: Combatant
    defender: Combatant
    attack: Attack = Attack()
    defence: Defence = Defence()
    situation: tuple[str, ...] = ()
    options: Options = Options()

    @property
    def weapon(self) -> Weapon:
        """What strikes. A grapple takes bare hands, or a natural weapon."""
        who, manoeuvre = self.attacker, self.attack.manoeuvre
        if manoeuvre in GRAPPLES and who.weapon.type != "natural":
            return self.options.row(UNARMED)
        return self.options.row(who.off_hand if manoeuvre == "off_hand" and who.off_hand else who.weapon)

    @property
    def parrying(self) -> Weapon:
        who = self.defender
        return self.options.row(who.off_hand if self.defence.with_off_hand and who.off_hand else who.weapon)

    @property
    def aimed_at(self) -> Weapon:
        """The object of a strike at a weapon, or of a disarming."""
        who = self.defender
        return self.options.row(who.off_hand if self.attack.at_off_hand and who.off_hand else who.weapon)

    @property
    def holding(self) -> bool:
        """Whether the action is one test on the grapple table, between two fighters who already hold each other."""
        return self.attack.manoeuvre in HOLDS


HOLDS = ("break_free", "immobilise", "inflict_pain", "throw")
GRAPPLES = ("grapple", *HOLDS)
