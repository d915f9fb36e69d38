"""A fighter's sheet and status, their fields, and the combatant that they make."""

from copy import copy
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from ....core.choices import Choice
from ....core.fields import Field, Flag, Integer, Words
from ....core.groups import Group, ListOf
from ....core.records import extending
from ....core.table import Option
from ....core.text import T, Text
from ....interface import arena as generic
from ....interface.clock import MAX_ROUNDS, MINUTE
from ....interface.pickers import Among
from ....interface.round import MAX_FIGHTERS
from ....interface.stacking import distinct, initiative_bonus
from ....interface.timed import Effects, timed_group
from ..armours import MAX_RATING
from ..budget import Spent, initiative
from ..dice import MAX_HITS
from ..model import Attack, Combatant, Defence, Options
from ..monitor import STATES, Monitor
from ..schema import ATTACK, DEFENCE, GUARDS, MANOEUVRES
from ..sheet import MARKS, MAX_PASSES, MONITOR, Seen, combatant_fields, rating, weapon_fields
from ..weapons import BARE_HANDS, SKILLS, Weapon
from .habits import FavouredAttack, FavouredDefence, Habit

F = TypeVar("F", bound=Field[Any])
MAX_SPARES = 10
MAIN, HANDS = "0", "hands"


class Carried(NamedTuple):
    weapon: Weapon | None = None
    upgrades: tuple[str, ...] = ()
    recoil: int = 0
    weapon_grade: str | None = None

    @property
    def label(self) -> Text:
        return (self.weapon or BARE_HANDS).label


class Skills(NamedTuple):
    """None is the sheet's general `skill`."""

    unarmed: int | None = None
    melee: int | None = None
    thrown: int | None = None
    handguns: int | None = None
    longarms: int | None = None
    heavy: int | None = None


@extending("state")
class Sheet(Combatant):
    """A calculator's combatant, with skills by name, further weapons, and the attack and defence that it favours.

    Its `points_spent` only comes in with a calculator's combatant: a fight moves it to the status at once.
    """

    skills: Skills = Skills()
    first_aid: int = 0
    spares: tuple[Carried, ...] = ()
    stable: bool = False
    attack: Attack | None = None
    defence: Defence | None = None

    if TYPE_CHECKING:

        def _replace(self, **values: Any) -> "Sheet": ...

    @property
    def arsenal(self) -> dict[str, Carried]:
        """By the id that `Status.held` gives."""
        main = Carried(self.weapon or BARE_HANDS, self.upgrades, self.recoil, self.weapon_grade)
        carried = {str(index): each for index, each in enumerate((main, *self.spares))}
        return carried if (self.weapon or BARE_HANDS).bodily else carried | {HANDS: Carried(BARE_HANDS)}

    @property
    def habit(self) -> Attack:
        """Unless the sheet says otherwise, PA go to « Point faible »."""
        return Attack(weak_point=self.passes) if self.attack is None else self.attack

    def rated(self, weapon: Weapon) -> int:
        """The skill that a weapon takes."""
        own: int | None = getattr(self.skills, weapon.skill) if weapon.skill else None
        return self.skill if own is None else own


class Wear(NamedTuple):
    """What has happened to one weapon since it was last loaded."""

    weapon: str = MAIN
    fired: int = 0
    jammed: bool = False
    destroyed: bool = False


class Hindrance(NamedTuple):
    """Harassment, in PI, or suppressive fire, in dice. It lasts until its source's first turn in a later round."""

    kind: str = "harassed"
    amount: int = 1

    @property
    def label(self) -> Text:
        return HINDRANCES[self.kind].label


class Status(NamedTuple):
    state: str = "standing"
    """What the monitor says under this table's options, kept so that ranks need not know them."""
    acted: bool = False
    first: bool = False
    surprised: bool = False
    fled: bool = False
    projected: bool = False
    held: str | None = MAIN
    wear: tuple[Wear, ...] = ()
    spent: Spent = Spent()
    hindrances: Effects[Hindrance] = ()
    bleeding: int = 0
    """Seconds since the Surplus last grew."""
    aid: int = 0
    aid_wait: int = 0

    @property
    def upright(self) -> bool:
        return self.state == "standing" and not self.fled

    def worn(self, weapon: str | None = None) -> Wear:
        """Of the weapon in hand, by default."""
        key = weapon or self.held or MAIN
        return next((each for each in self.wear if each.weapon == key), Wear(key))

    def wearing(self, wear: Wear) -> tuple[Wear, ...]:
        others = [each for each in self.wear if each.weapon != wear.weapon]
        return (*others, wear) if wear != Wear(wear.weapon) else tuple(others)

    def hindered(self, kind: str) -> int:
        return sum([each.amount for each, *_ in self.hindrances if each.kind == kind])


Fighter = generic.Fighter[Sheet, Status]
Arena = generic.Arena[Sheet, Status]

_SHARED = [key for key in Combatant._fields if key in Sheet._fields]


def combatant(sheet: Sheet, status: Status | None = None) -> Combatant:
    """With the weapon in hand, and the skill that it takes."""
    values = {key: getattr(sheet, key) for key in _SHARED}
    if status:
        values |= {"points_spent": status.spent.points}
        if status.held != MAIN:
            values |= sheet.arsenal.get(status.held or MAIN, Carried(BARE_HANDS))._asdict()
    values["weapon"] = values["weapon"] or BARE_HANDS
    values["skill"] = sheet.rated(values["weapon"])
    return Combatant(**values)


def fighting(fighter: Fighter) -> Combatant:
    """For a blow, in which its modifiers count as effects."""
    who = combatant(fighter.sheet, fighter.status)
    return who._replace(effects=distinct((*who.effects, *fighter.laden))) if fighter.modifiers else who


def initiative_of(fighter: Fighter) -> int:
    sheet = fighter.sheet
    return initiative(
        sheet.intelligence if fighter.status.projected else sheet.reaction, sheet.passes
    ) + initiative_bonus(fighter)


def altered(field: F, **attributes: Any) -> F:
    """A calculator's field, as a fight needs it."""
    changed = copy(field)
    vars(changed).update(attributes)
    return changed


def _sheet_fields() -> list[Field[Any]]:
    fields = {field.key: field for field in combatant_fields() if field.key in Sheet._fields}
    fields["passes"] = altered(fields["passes"], place="main")
    fields["intelligence"] = altered(fields["intelligence"], place="rare")
    fields["points_spent"] = altered(fields["points_spent"], place="none")
    fields["skill"] = altered(
        fields["skill"], help=T("Pour toute arme, sauf précision.", "For any weapon, unless stated.")
    )
    fields["monitor"] = Group("monitor", MONITOR, Monitor, MARKS, widget="row", place="rare")
    spare = Group(
        "",
        T("Arme", "Weapon"),
        Carried,
        weapon_fields(),
        scope=lambda seen, carried: Seen(seen.who._replace(**carried._asdict()), seen.options),
        widget="box",
    )
    return [
        altered(fields.pop("name"), place="main"),
        *fields.values(),
        Flag("stable", T("Stabilisé", "Stabilised"), place="rare", shown=lambda seen: seen.who.monitor.physical > 0),
        rating("first_aid", T("Premiers soins", "First aid"), place="rare"),
        Group(
            "skills",
            T("Compétences de combat", "Combat skills"),
            Skills,
            [Integer(key, row.label, 0, MAX_RATING, None) for key, row in SKILLS.items()],
            widget="box",
            place="rare",
            help=T("Vide : la compétence d’arme.", "Empty: the weapon skill."),
        ),
        ListOf(
            "spares", T("Autres armes", "Other weapons"), spare, MAX_SPARES, {"weapon": "light_melee"}, place="rare"
        ),
        Habit(ATTACK, MANOEUVRES, FavouredAttack),
        Habit(DEFENCE, GUARDS, FavouredDefence),
    ]


SHEET = Group(
    "sheet", T("Fiche", "Sheet"), Sheet, _sheet_fields(), scope=lambda _, sheet: Seen(combatant(sheet), Options())
)

HINDRANCES = {
    "harassed": Option("harassed", T("Harcelé", "Harassed")),
    "suppressed": Option("suppressed", T("Sous le feu", "Suppressed")),
}


def _weapons(acting: Any) -> list[Option]:
    return [Option(key, each.label) for key, each in acting.me.sheet.arsenal.items()]


def _boxed(label: Text, make: Any, fields: list[Field[Any]]) -> Group[Any]:
    return Group("", label, make, fields, widget="box")


_WEAR: list[Field[Any]] = [
    Among("weapon", T("Arme", "Weapon"), _weapons, MAIN),
    Integer("fired", T("Munitions tirées", "Rounds fired"), 0, 2000),
    Flag("jammed", T("Enrayée", "Jammed")),
    Flag("destroyed", T("Détruite", "Destroyed")),
]
_SPENT: list[Field[Any]] = [
    Integer("points", T("PA dépensés", "AP spent"), 0, MAX_PASSES),
    Flag("zen", T("Zen")),
    Flag("anticipation", T("Anticipation")),
]
_HINDRANCE: list[Field[Any]] = [
    Choice("kind", T("Nature", "Kind"), HINDRANCES.values(), "harassed"),
    Integer("amount", T("PI du harceleur, ou dés perdus", "Harasser’s IP, or dice lost"), 0, MAX_HITS, 1),
    Words("source", T("Auteur", "Source"), place="none"),
    Integer("round", T("Round"), 0, 2**53 - 1, place="none"),
]

STATUS = Group(
    "status",
    T("Dans ce combat", "In this fight"),
    Status,
    [
        Choice("state", T("État", "State"), STATES.values(), "standing", place="none"),
        Among("held", T("En main", "In hand"), _weapons, MAIN),
        Flag("acted", T("A déjà agi", "Has acted")),
        Flag("surprised", T("Surpris", "Surprised")),
        Flag("fled", T("A quitté le combat", "Has left the fight")),
        Flag("first", T("Agit en premier", "Acts first"), place="rare"),
        Flag(
            "projected",
            T("En RV ou dans l’astral", "In VR or astral space"),
            place="rare",
            help=T("L’Intelligence donne l’initiative.", "Intelligence gives the initiative."),
        ),
        Group("spent", T("Points d’Action", "Action points"), Spent, _SPENT, place="rare"),
        ListOf(
            "wear",
            T("État des armes", "State of the weapons"),
            _boxed(T("Arme", "Weapon"), Wear, _WEAR),
            MAX_SPARES + 2,
            place="rare",
        ),
        ListOf(
            "hindrances",
            T("Gênes", "Hindrances"),
            timed_group(
                "", T("Gêne", "Hindrance"), Hindrance, _HINDRANCE, {"source": "source", "round": "since"}, widget="box"
            ),
            4 * MAX_FIGHTERS,
            place="rare",
        ),
        Integer("bleeding", T("Agonie (s)", "Dying for (s)"), 0, MINUTE, place="none"),
        Integer("aid", T("Succès de premiers soins", "First aid hits"), 0, MAX_ROUNDS, place="rare"),
        Integer("aid_wait", T("Prochain jet de soins (s)", "Next first aid roll (s)"), 0, MINUTE, place="none"),
    ],
)
