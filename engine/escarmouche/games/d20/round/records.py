"""A fighter's sheet, which outlives the fight, and its status, which does not."""

from typing import Any, NamedTuple

from ....core.choices import Choice, Many
from ....core.fields import Flag, Integer
from ....core.groups import Group, ListOf
from ....core.table import Option
from ....core.text import T, Text
from ....interface import arena as generic
from ....interface.timed import Effects, Timed
from ..conditions import CONDITIONS, Condition
from ..damage import name_of
from ..manoeuvres import MELEE, RANGED
from ..model import Combatant, Habit, Weapon
from ..schema import AIMS
from ..sheet import combatant, weapon_group
from ..spells import SPELL, Spell

MAX_CARRIED = 30
MAX_DURATION = 100_000
CHASE_TESTS = 3

TALENTS = (
    Option(
        "counter",
        T("Contre-attaque mineure", "Minor counter-attack"),
        T("1d4 sur un 20 en défense", "1d4 on a 20 in defence"),
    ),
    Option("shield_reaction", T("Parade de bouclier", "Shield parry"), T("+1d4 en réaction", "+1d4 as a reaction")),
    Option("athletics", T("Athlétisme", "Athletics"), T("maîtrise ajoutée au test", "proficiency added to the test")),
    Option("wilderness", T("Survie", "Survival"), T("maîtrise ajoutée au test", "proficiency added to the test")),
)


def _sheet(**values: Any) -> Combatant:
    """The hit points that a sheet comes with are its maximum, unless it states one."""
    who = Combatant(**values)
    return who if who.stated_maximum else who.topped()


_HABIT = Group(
    "habit",
    T("En automatique", "When automatic"),
    Habit,
    [
        Choice(
            "manoeuvre", T("Frappe habituelle", "Usual Strike"), (MELEE, RANGED), none=T("Selon l’arme", "The weapon’s")
        ),
        Choice("aim", T("Vise avant chaque Frappe", "Aims before each Strike"), AIMS, none=T("Non", "No")),
    ],
    place="rare",
)


SHEET = combatant(
    "fighter",
    T("Fiche", "Sheet"),
    _sheet,
    [
        ListOf("spells", T("Sorts", "Spells"), SPELL, MAX_CARRIED, {"damage": "1d8"}, place="last"),
        ListOf(
            "weapons",
            T("Autres armes", "Other weapons"),
            weapon_group("", T("Arme", "Weapon"), widget="box"),
            MAX_CARRIED,
            {"model": "dague"},
            place="rare",
        ),
        Many("talents", T("Talents"), TALENTS, place="rare"),
        _HABIT,
    ],
)
WOUNDS = ("hp", "survival", "conditions", "discipline")

HELD = "weapon"


def arsenal(who: Combatant) -> dict[str, Weapon | Spell]:
    """All that a fighter attacks with, by its path on the sheet. The favourite comes first: a spell, if there is one."""
    spells = {f"spells.{index}": spell for index, spell in enumerate(who.spells) if not spell.friendly}
    return {**spells, HELD: who.weapon, **{f"weapons.{index}": weapon for index, weapon in enumerate(who.weapons)}}


def arm_name(arm: Weapon | Spell) -> Text:
    if isinstance(arm, Spell):
        return arm.label
    if arm == Weapon():
        return T("Mains nues", "Bare hands")
    return name_of(arm, T("Arme à {dice}", "Weapon ({dice})")(dice=arm.damage.label))


class Status(NamedTuple):
    initiative: int | None = None
    turn: str = "waiting"
    action_spent: bool = False
    bonus_spent: bool = False
    reaction_spent: bool = False
    surprised: bool = False
    timers: Effects[Condition] = ()
    """They run down in its own turns."""
    flight: str | None = None
    chase_won: int = 0
    chase_lost: int = 0


FLIGHTS = {
    row.id: row
    for row in (
        Option("fled", T("A quitté la mêlée", "Has left the melee")),
        Option("escaped", T("Hors d’atteinte", "Out of reach")),
    )
}
_TURNS = (
    Option("waiting", T("à venir", "to come")),
    Option("playing", T("en cours", "under way")),
    Option("over", T("joué", "played")),
)
DURATION = T("Durée (rounds)", "Duration (rounds)")

_TIMER = Group(
    "",
    T("Durée d’un état", "A condition’s duration"),
    lambda condition, rounds: Timed(CONDITIONS[condition], rounds),
    [
        Choice("condition", T("État", "Condition"), CONDITIONS.values(), "frightened", always=True),
        Integer("rounds", DURATION, 1, MAX_DURATION, 1, always=True),
    ],
    part=lambda timer, key: timer.left if key == "rounds" else timer.what.id,
    widget="box",
)

STATUS = Group(
    "status",
    T("Dans ce combat", "In this fight"),
    Status,
    [
        Integer("initiative", T("Initiative"), -1000, 1000, None),
        Flag("surprised", T("Surpris", "Surprised")),
        Choice("turn", T("Tour de ce round", "Turn in this round"), _TURNS, "waiting", place="rare"),
        Flag("action_spent", T("Action utilisée", "Action used"), place="rare"),
        Flag("bonus_spent", T("Action bonus utilisée", "Bonus action used"), place="rare"),
        Flag("reaction_spent", T("Réaction utilisée", "Reaction used"), place="rare"),
        ListOf("timers", T("Durées des états", "Conditions’ durations"), _TIMER, len(CONDITIONS), place="rare"),
        Choice("flight", T("Fuite", "Flight"), FLIGHTS.values(), none=T("Non", "No"), place="rare"),
        Integer("chase_won", T("Tests de poursuite réussis", "Pursuit tests passed"), 0, CHASE_TESTS, place="none"),
        Integer("chase_lost", T("Tests de poursuite ratés", "Pursuit tests failed"), 0, CHASE_TESTS, place="none"),
    ],
)

Arena = generic.Arena[Combatant, Status]
Fighter = generic.Fighter[Combatant, Status]


def laden(fighter: Fighter) -> Combatant:
    """Its sheet, with the modifiers that count as effects."""
    sheet = fighter.sheet
    return sheet._replace(effects=(*sheet.effects, *more)) if fighter.modifiers and (more := fighter.laden) else sheet


def unladen(fighter: Fighter, after: Combatant) -> Combatant:
    """What a blow has made of that combatant, as a sheet again."""
    return after if after.effects is fighter.sheet.effects else after._replace(effects=fighter.sheet.effects)


def in_fight(fighter: Fighter) -> bool:
    return not (fighter.sheet.out or fighter.status.flight)


def present(fighter: Fighter) -> bool:
    """Whether anything can still be done to them."""
    return not fighter.status.flight and fighter.sheet.state != "dead"


def rewrite(arena: Arena, fighter_id: str, sheet: Combatant) -> None:
    """Store a sheet. Who falls keeps nothing prepared, and a condition that has ended takes its timer with it."""
    fighter = arena[fighter_id]
    if sheet.out and not fighter.sheet.out:
        sheet = sheet.gaining("prone").losing("prepared").losing("aiming")
    timers = tuple(timer for timer in fighter.status.timers if timer.what.id in sheet.conditions)
    if timers != fighter.status.timers:
        fighter = arena.set_status(fighter_id, timers=timers)
    if (sheet.life or 0) < (fighter.sheet.life or 0):
        arena.wounded.add(fighter_id)
    if sheet is not fighter.sheet:
        arena.put(fighter._replace(sheet=sheet))


def time(arena: Arena, fighter_id: str, conditions: tuple[str, ...], rounds: int | None) -> None:
    """Give conditions a duration, or none, in place of any that they had."""
    others = [timer for timer in arena[fighter_id].status.timers if timer.what.id not in conditions]
    arena.set_status(fighter_id, timers=(*others, *(Timed(CONDITIONS[key], rounds) for key in conditions if rounds)))
