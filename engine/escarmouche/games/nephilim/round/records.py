"""What a fight knows of a Nephilim combatant. Attribute names are the JSON keys; `sheet` and `status` describe each."""

from operator import attrgetter
from typing import TYPE_CHECKING, Any, NamedTuple

from ....core.records import extending
from ....core.text import T, Text, joined, verbatim
from ....interface import arena, clock
from ....interface.effects import Effect
from ....interface.timed import Effects, Timed
from ..armours import Armour
from ..effects import EFFECTS
from ..kinds import ELEMENTS
from ..model import Attack, Combatant, Defence, Ka, Options
from ..spells import SPELLS, Spell
from ..weapons import BARE_HANDS, Weapon

SECONDS = 5
HANDS, CONJURED = "0", "magic"
"""Weapon ids. Those of a sheet's weapons are their ranks: "1", "2"…"""


class Vecu(NamedTuple):
    name: str = ""
    degree: int = 0


class Poison(NamedTuple):
    """`period` and `duration` are in `unit`. A virulence of 0 is no poison."""

    name: str = ""
    virulence: int = 0
    period: int = 1
    duration: int = 1
    unit: str = "rounds"

    @property
    def seconds(self) -> int:
        return clock.seconds(self.duration, self.unit, SECONDS)

    @property
    def interval(self) -> int:
        """The seconds between two tests."""
        return clock.seconds(self.period, self.unit, SECONDS)

    @property
    def label(self) -> Text:
        return verbatim(self.name) if self.name else T("Poison")


class Carried(NamedTuple):
    weapon: Weapon = BARE_HANDS
    vecu: str | None = None
    ammunition: str = "standard"
    poison: Poison = Poison()


class Sciences(NamedTuple):
    """Their degrees. None is a science that the sheet does not give."""

    magie: int | None = None
    kabbale: int | None = None
    alchimie: int | None = None


class Known(NamedTuple):
    """A spell on a sheet, with what its row does not say and the game master has."""

    spell: Spell | None = None
    rounds: int | None = None
    creature: int | None = None


@extending("weapon")
class Sheet(Combatant):
    sciences: Sciences = Sciences()
    spells: tuple[Known, ...] = ()
    vecus: tuple[Vecu, ...] = ()
    weapons: tuple[Carried, ...] = ()
    defence_vecu: str | None = None
    ps: int = 0
    initiative: int | None = None
    movement: int | None = None
    attack: Attack = Attack()
    defence: Defence = Defence("esquiver")

    if TYPE_CHECKING:

        def _replace(self, **values: Any) -> "Sheet": ...

    def degree(self, vecu: str | None) -> int:
        """That of a named Vécu, or else the default one."""
        return next((each.degree for each in self.vecus if each.name == vecu), self.skill) if vecu else self.skill

    def combatant(self, weapon: Weapon = BARE_HANDS, vecu: str | None = None) -> Combatant:
        return Combatant(**dict(zip(_SHARED, _shared(self), strict=True)), skill=self.degree(vecu), weapon=weapon)

    def boxes(self, track: str) -> tuple[int, ...]:
        return self.combatant().boxes(track)


_SHARED = [key for key in Combatant._fields if key not in ("skill", "weapon")]
_shared = attrgetter(*_SHARED)


class Boon(NamedTuple):
    """What a spell gives, while it lasts."""

    name: str = ""
    effect: Effect | None = None
    weapon: Weapon | None = None
    armour: Armour | None = None
    shield: Armour | None = None
    mantle: str | None = None

    @property
    def gifts(self) -> list[object]:
        mantle = self.mantle and T("Manteau ({element})", "Mantle ({element})")(element=ELEMENTS[self.mantle])
        return [gift for gift in (self.effect, self.weapon, self.armour, self.shield, mantle) if gift]

    @property
    def label(self) -> Text:
        return verbatim(self.name) if self.name else joined(self.gifts or [T("Effet", "Effect")])


class Damage(NamedTuple):
    physical: int = 0
    magical: int = 0
    element: str | None = None
    unprotected: bool = False


class Casting(NamedTuple):
    """A `spell` of the table, or else an improvised one of this `science`, which gives the `boon` and the `damage`.

    In an action's parameters, None is what the sheet or the row gives.
    """

    spell: Any = None
    science: str = "spell"
    creature: int | None = None
    quick: bool = False
    degree: int | None = 0
    approach: str | None = None
    modifier: int = 0
    targets: tuple[str, ...] | None = None
    variant: str | None = None
    rounds: int | None = None
    boon: Timed[Boon] = Timed(Boon())
    damage: Damage = Damage()

    @property
    def row(self) -> Spell | None:
        return None if self.spell is None else SPELLS[self.spell]

    @property
    def label(self) -> Text:
        if self.row:
            return self.row.label
        if self.boon.what.name or self.boon.what.gifts:
            return self.boon.label
        return _UNNAMED[self.science]

    @property
    def dealt(self) -> Damage:
        row = self.row
        return Damage(row.physical, row.magical, row.element, row.unprotected) if row else self.damage

    @property
    def boons(self) -> list[Timed[Boon]]:
        """What stays on each target. If it gives nothing, its name or its duration is still worth a badge."""
        row = self.row
        if row is None:
            boon, left, *_ = self.boon
            return [self.boon] if boon.gifts or left or (boon.name and not any(self.damage[:2])) else []
        if not row.lasts:
            return []
        effects = row.given(EFFECTS)
        boon = Boon(row.name, effects[0] if effects else None, row.weapon, row.armour, row.shield, row.mantle)
        given = [
            boon._replace(**row.variants.get(self.variant or "", {})),
            *(Boon(effect=each) for each in effects[1:]),
        ]
        return [Timed(each, self.rounds or None) for each in given]

    @property
    def harmful(self) -> bool:
        return any(self.dealt[:2]) or any(boon.effect and boon.effect.tone == "bad" for boon, *_ in self.boons)


_UNNAMED = {
    "spell": T("un sort", "a spell"),
    "invocation": T("une invocation", "an invocation"),
    "formula": T("une formule", "a formula"),
}


class Magazine(NamedTuple):
    weapon: str | None = None
    left: int = 0


class Healing(NamedTuple):
    """The seconds of healing that a consequence has had."""

    track: str = "physical"
    consequence: str = "mineure"
    elapsed: int = 0


class Status(NamedTuple):
    condition: str = "fighting"
    weapon: str = HANDS
    magazines: tuple[Magazine, ...] = ()
    """Only those that are not full."""
    boons: Effects[Boon] = ()
    poisons: Effects[Poison] = ()
    """They run down in seconds."""
    healing: tuple[Healing, ...] = ()
    held_by: str | None = None
    fallen: bool = False
    disarmed: bool = False
    subdued: str = ""
    agony: int | None = None
    aim: int = 0
    aim_at: str | None = None
    preparing: int | None = None
    """Rounds of preparation left for `spell`."""
    spell: Casting = Casting()
    sacrificed: bool = False
    priority_next: bool = False
    coming: tuple[str, ...] = ()
    """The next round's `hindrances`."""
    last_defence: str | None = None
    last_approach: str | None = None
    # What follows lasts one round.
    priority: bool = False
    hindrances: tuple[str, ...] = ()
    acted: bool = False
    defences: int = 0
    exposed: bool = False
    guarding: bool = False
    """Its action went into an elaborate defence."""
    consent: bool = False
    drawing: bool = False
    """It has just taken up the weapon in hand, which is not ready yet."""
    waits: bool = False
    """It has given up the priority of its aim."""
    die: int = 0
    lag: int = 0
    """Initiative lost to orichalque since the order was set."""
    numbers: int = 0
    kept_penalty: int | None = None
    """Set, with those below, by the first simultaneous blow that it takes before its own action."""
    kept_ka: Ka = Ka()
    kept_magical: int = 0
    kept_held: bool = False


class FightOptions(NamedTuple):
    rules: Options
    variable_initiative: bool
    free_bows: bool
    concede_needs_flight: bool

    def __getattr__(self, key: str) -> object:
        # In JSON, the calculator's options sit beside the round's.
        return getattr(self.rules, key)


class State(NamedTuple):
    ambush: str | None = None
    resting: bool = False
    """Only while a rest goes by, so it is never saved."""


Fighter = arena.Fighter[Sheet, Status]
Arena = arena.Arena[Sheet, Status]
