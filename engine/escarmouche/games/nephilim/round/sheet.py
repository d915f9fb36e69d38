"""The fields of a full sheet, and its passage from the calculator."""

from typing import Any

from ....core.choices import Choice, Entry, Led
from ....core.errors import FORBIDDEN, InputError, quoted, unknown
from ....core.fields import Field, Flag, Integer, Json, Words
from ....core.groups import Group, ListOf, below, itself
from ....core.table import Option
from ....core.text import T, Text, verbatim
from ....interface.clock import unit_field
from ....interface.pickers import Among
from ....interface.spells import duration_field
from .. import legality
from ..effects import EFFECTS
from ..fields import MAX_DEGREE, MAX_DISTANCE, NAME
from ..kinds import KAS
from ..manoeuvres import MANOEUVRES, MELEE_GUARDS
from ..model import Attack, Combatant, Defence, Scenario
from ..schema import ATTACK, DEFENCE, MAX_SHOTS
from ..sheet import COMBATANT, combatant_fields
from ..situations import AIM_ROUNDS
from ..spells import SCIENCES, SPELLS
from ..weapons import AMMUNITION, BARE_HANDS, FIRE_MODES, WEAPONS
from .records import Carried, Known, Poison, Sciences, Sheet, Vecu

MAX_WEAPONS = 20
MAX_VECUS = 50
MAX_SPELLS = 100
MAX_PS = 1000
STARTING_PS = 5
"""The fewest that a new Nephilim has. The calculator does not count them."""
MAX_POISON_TESTS = 100

VECU, USUAL = T("Vécu"), T("Par défaut", "The default")
APPROACH, NO_APPROACH = T("Approche"), T("Aucune", "None")


def vecus(sheet: Sheet) -> list[Option]:
    return [Option(vecu.name, verbatim(vecu.name), T("{n}")(n=vecu.degree)) for vecu in sheet.vecus]


class _NamedVecu(Among):
    """Its refusal suggests the nearest name."""

    def check(self, value: str | None, context: Any, path: str) -> None:
        if value is not None and not self.accepts(value, context):
            raise unknown(path, FORBIDDEN, value, [option.id for option in self.offered(context)])


def _check_tests(poison: Poison, path: str) -> None:
    if poison.virulence and not poison.period <= poison.duration <= poison.period * MAX_POISON_TESTS:
        text = T(
            "La durée doit tenir de 1 à {most} périodes : changez l’une ou l’autre.",
            "The duration must hold 1 to {most} periods: change one or the other.",
        )
        raise InputError(below(path, "duration"), "out_of_range", text(most=MAX_POISON_TESTS))


def poison_group(key: str, weakest: int = 0, **common: Any) -> Group[Poison]:
    def active(poison: Poison) -> bool:
        return poison.virulence > 0

    unit = unit_field()
    unit.shown = active
    fields: list[Field[Any]] = [
        Integer("virulence", T("Virulence"), weakest, MAX_DEGREE, weakest, always=bool(weakest)),
        Words("name", NAME, shown=active),
        Integer("period", T("Période", "Period"), 1, 1000, 1, shown=active),
        Integer("duration", T("Durée", "Duration"), 1, 1000 * MAX_POISON_TESTS, 1, shown=active),
        unit,
    ]
    return Group(key, T("Poison"), Poison, fields, scope=itself, verify=_check_tests, **common)


def _ammunition(context: tuple[Sheet, Carried], row: Any) -> Text | None:
    return legality.ammunition(Scenario(Combatant(weapon=context[1].weapon)), row)


_CARRIED = Group(
    "",
    T("Arme", "Weapon"),
    Carried,
    [
        Entry("weapon", T("Arme", "Weapon"), WEAPONS, BARE_HANDS.id, always=True),
        _NamedVecu("vecu", VECU, lambda pair: vecus(pair[0]), none=USUAL, shown=lambda pair: bool(pair[0].vecus)),
        Choice(
            "ammunition",
            T("Munitions", "Ammunition"),
            AMMUNITION,
            "standard",
            forbids=_ammunition,
            unless=lambda pair: None if pair[1].weapon.type == "firearm" else legality.FIREARM_ONLY,
        ),
        poison_group("poison", widget="box", place="rare"),
    ],
    scope=lambda sheet, carried: (sheet, carried),
    widget="box",
)


def _is_nephilim(sheet: Sheet) -> bool:
    return sheet.kind == "nephilim"


def _left_open(known: Known) -> bool:
    """Whether its duration is said here. A spell that is typed on the sheet has a field of its own for that."""
    row = known.spell
    return bool(row and (row.id or row.pack) and row.lasts and row.duration(EFFECTS) is None)


def _summons(known: Known) -> bool:
    return bool(known.spell and SCIENCES[known.spell.science].work == "invocation" and known.spell.preparation is None)


CREATURE = Integer(
    "creature",
    T("Degré de la créature", "The creature’s degree"),
    1,
    MAX_DEGREE,
    None,
    shown=lambda known: bool(known.creature) or _summons(known),
    help=T("Autant de rounds de préparation.", "As many rounds of preparation."),
)
_KNOWN = Led(
    "",
    T("Sort", "Spell"),
    Known,
    [
        Entry("spell", T("Sort", "Spell"), SPELLS, None, none=T("Choisir…", "Choose…")),
        duration_field(
            SPELLS.group.fields["rounds"].help, shown=lambda known: known.rounds is not None or _left_open(known)
        ),
        CREATURE,
    ],
    scope=itself,
    widget="box",
)
_SCIENCES = Group(
    "sciences",
    T("Sciences occultes", "Occult sciences"),
    Sciences,
    [Integer(key, row.label, 0, MAX_DEGREE, None) for key, row in SCIENCES.items()],
    widget="row",
    place="last",
    shown=_is_nephilim,
)


def _has_approach(sheet: Sheet) -> bool:
    return sheet.kind in ("nephilim", "initiate")


def _shoots(sheet: Sheet) -> bool:
    return any(not carried.weapon.handheld for carried in sheet.weapons)


def _bursts(sheet: Sheet) -> bool:
    return any(carried.weapon.fire_modes for carried in sheet.weapons)


def _habit_fields() -> list[Field[Any]]:
    """A habit is never refused: what does not suit the weapon or the moment gives way to the default."""
    return [
        Choice("approach", APPROACH, KAS.values(), none=NO_APPROACH, shown=_has_approach),
        Integer("modifier", T("Modificateur", "Modifier"), -MAX_DEGREE, MAX_DEGREE),
        Integer("margin_to_penalty", T("Marge en malus", "Margin as penalty"), 0, 10 * MAX_DEGREE),
    ]


USUAL_ATTACK = Group(
    "attack",
    T("Attaque habituelle", "Usual attack"),
    Attack,
    [
        Choice("manoeuvre", T("Attaque", "Attack"), MANOEUVRES.values(), none=T("Selon l’arme", "By the weapon")),
        *_habit_fields(),
        Choice("fire_mode", T("Cadence", "Fire mode"), FIRE_MODES.values(), "unique", shown=_bursts),
        Integer("shots", T("Tirs", "Shots"), 1, MAX_SHOTS, 1, shown=_bursts),
        Integer("aim_rounds", T("Rounds de visée", "Rounds aimed"), 0, AIM_ROUNDS, shown=_shoots),
        Flag(
            "ka_soleil",
            ATTACK.fields["ka_soleil"].label,
            shown=lambda sheet: any(carried.weapon.orichalque for carried in sheet.weapons),
        ),
    ],
    widget="box",
    place="rare",
)
USUAL_DEFENCE = Group(
    "defence",
    T("Défense habituelle", "Usual defence"),
    Defence,
    [
        Choice("manoeuvre", T("Défense", "Defence"), MELEE_GUARDS.values(), "esquiver"),
        *_habit_fields(),
        Flag("active_shield", DEFENCE.fields["active_shield"].label),
    ],
    widget="box",
    place="rare",
)


def _check_vecus(sheet: Sheet, path: str) -> None:
    names = [vecu.name for vecu in sheet.vecus]
    for index, name in enumerate(names):
        if name in names[:index]:
            text = T("Deux Vécus s’appellent {name} : renommez-en un.", "Two Vécus are named {name}: rename one.")
            raise InputError(below(path, f"vecus.{index}.name"), "duplicate_key", text(name=quoted(name)))


def _fields() -> list[Field[Any]]:
    shared = {field.key: field for field in combatant_fields("defender") if field.key not in ("name", "weapon")}
    vecu = Group(
        "", VECU, Vecu, [Words("name", NAME), Integer("degree", T("Degré", "Degree"), 0, MAX_DEGREE)], widget="box"
    )
    derived = T("Vide : d’après les règles.", "Empty: as the rules give it.")
    return [
        Words("name", NAME),
        *(shared.pop(key) for key in ("kind", "skill", "ka")),
        Integer("ps", T("Points de Sapience", "Sapience points"), 0, MAX_PS, shown=_is_nephilim),
        ListOf("vecus", T("Vécus nommés", "Named Vécus"), vecu, MAX_VECUS, place="last"),
        ListOf(
            "weapons",
            T("Armes", "Weapons"),
            _CARRIED,
            MAX_WEAPONS,
            {"weapon": "dague"},
            place="last",
            help=T("La première est en main au début du combat.", "The first is in hand when the fight begins."),
        ),
        _SCIENCES,
        ListOf("spells", SPELLS.label, _KNOWN, MAX_SPELLS, place="last", shown=_is_nephilim),
        *shared.values(),
        _NamedVecu(
            "defence_vecu",
            T("Vécu en défense", "Vécu for defences"),
            vecus,
            none=T("Celui de l’arme", "The weapon’s"),
            place="rare",
            shown=lambda sheet: bool(sheet.vecus),
        ),
        Integer("initiative", T("Initiative"), 0, 10 * MAX_DEGREE, None, place="rare", help=derived),
        Integer("movement", T("Mouvement (m)", "Movement (m)"), 0, MAX_DISTANCE, None, place="rare", help=derived),
        USUAL_ATTACK,
        USUAL_DEFENCE,
    ]


SHEET = Group("sheet", T("Fiche", "Sheet"), Sheet, _fields(), scope=itself, verify=_check_vecus)


def loaded(carried: Carried, ammunition: str) -> Carried:
    """With that ammunition, if it fits."""
    fits = carried.weapon.type == "firearm" and not _ammunition((Sheet(), carried), AMMUNITION[ammunition])
    return carried._replace(ammunition=ammunition if fits else "standard")


def sheet_of(combatant: Json, attack: Json = None, defence: Json = None) -> Json:
    if isinstance(combatant, dict):
        combatant = {key: value for key, value in combatant.items() if key != "tactic"}
    who = COMBATANT.read(combatant, "combatant")
    usual = ATTACK.parse({} if attack is None else attack, "attack")
    carried = loaded(Carried(who.weapon), usual.ammunition)
    sheet = Sheet()._replace(
        **{key: value for key, value in who._asdict().items() if key != "weapon"},
        ps=STARTING_PS if who.kind == "nephilim" else 0,
        weapons=() if who.weapon == BARE_HANDS else (carried,),
        attack=usual._replace(aim_rounds=min(usual.aim_rounds, AIM_ROUNDS)),
    )
    written = SHEET.dump(sheet if defence is None else sheet._replace(defence=DEFENCE.parse(defence, "defence")))
    return {key: value for key, value in written.items() if value != {}}
