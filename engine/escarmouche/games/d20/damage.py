"""« Dégâts & résistances »: from the dice to what the target takes."""

from typing import NamedTuple

from ...core.dice import Dice
from ...core.steps import SILENT, Log, Rule, Term
from ...core.table import Die, Table, face
from ...core.text import T, Text, joined, verbatim
from ...interface import effects
from .checks import ability, corrected
from .damage_types import type_key
from .effects import EFFECTS
from .equipment import WEAPONS, Model
from .manoeuvres import PUSH
from .model import Options, Points, Scenario, Weapon

FRAGILE_DIE = 6
MAX_FACES = 2000
"""The most that the sides of one expression may add up to: 100d20, or 20d100."""

DAMAGE = Die("damage", T("Dégâts", "Damage"), 100)
DAMAGE_TOTAL = Die(
    "damage_total", T("Somme des dés de dégâts", "Sum of the damage dice"), 2 * MAX_FACES, -2 * MAX_FACES, True
)
FRAGILE = Die("fragile", T("Fragile (d6)"), FRAGILE_DIE)

_SECTION = "Dégâts & résistances"
_ROLLED = T("{what}, {dice} : {rolled}", "{what}, {dice}: {rolled}")
DICE = Rule("damage_dice", _ROLLED, "page", _SECTION)
RECALLED_DICE = Rule("recalled_damage_dice", _ROLLED, "unverified", _SECTION)
DOUBLED = Rule(
    "critical_dice",
    T("Critique : les dés sont lancés deux fois", "Critical: the dice are rolled twice"),
    "page",
    _SECTION,
    "note",
)
BONUS = Rule("weapon_bonus", T("Bonus fixe {amount:+}", "Flat bonus {amount:+}"), "page", _SECTION)
EXTRA = Rule("damage_modifier", T("Modificateur de dégâts {amount:+}", "Damage modifier {amount:+}"), "gm")
FRAGILE_HIT = Rule("fragile", T("Cible fragile {amount:+}", "Fragile target {amount:+}"), "page", "États de combat")
FRAGILE_CRITICAL = Rule(
    "fragile_critical",
    T("Cible fragile, dé lancé deux fois {amount:+}", "Fragile target, die rolled twice {amount:+}"),
    "ruling",
    "États de combat",
)
HALVED = Rule(
    "halved",
    T("Sauvegarde réussie : la moitié de {whole}, soit {amount}", "Save made: half of {whole}, which is {amount}"),
    "ruling",
    "Magie en combat",
)
IMMUNE = Rule("immunity", T("Immunité ({what})", "Immunity ({what})"), "page", _SECTION)
RESISTS = Rule("resistance", T("Résistance ({what}) {amount:+}", "Resistance ({what}) {amount:+}"), "page", _SECTION)
SUFFERS = Rule(
    "vulnerability", T("Vulnérabilité ({what}) {amount:+}", "Vulnerability ({what}) {amount:+}"), "page", _SECTION
)
FLOORED = Rule(
    "floored_first",
    T("Plancher à 0 avant la vulnérabilité {amount:+}", "Floor of 0 before vulnerability {amount:+}"),
    "gm",
)
TOTAL = Rule("damage", T("{amount} dégât{amount:s}", "{amount} damage"), "page", _SECTION, "total")


_WEAPON, _SPELL, _EFFECT = T("Arme", "Weapon"), T("Sort", "Spell"), T("Effet", "Effect")


class Shelter(NamedTuple):
    """What a target opposes to one type of damage."""

    type: Text
    immune: bool
    resistance: int
    vulnerability: int
    resistance_first: bool
    protections: tuple[Term, ...]
    """What its effects take off any damage, as negative terms."""


def harmful(s: Scenario) -> bool:
    return s.manoeuvre is not PUSH and not s.attack.no_damage


def dice_of(weapon: Weapon, options: Options) -> Dice:
    """The table's option for a weapon, once changed, prevails over a pack's correction."""
    if not weapon.model:
        return weapon.damage
    row = WEAPONS[weapon.model]
    chosen: Dice = getattr(options.weapon_dice, row.id, row.damage)
    return row.damage if row.id and chosen == WEAPONS[row.id].damage else chosen


def type_of(weapon: Weapon) -> Text:
    return WEAPONS[weapon.model].type if weapon.model else verbatim(weapon.type)


def name_of(weapon: Weapon, otherwise: Text) -> Text:
    return verbatim(weapon.name) if weapon.name else WEAPONS[weapon.model].label if weapon.model else otherwise


def weapon_dice(s: Scenario, critical: bool) -> Dice:
    """The dice alone. A critical doubles them, and nothing else."""
    return Dice(dice_of(s.attacker.weapon, s.options).sides * (1 + critical))


def fragile_dice(s: Scenario, critical: bool) -> Dice:
    return Dice((FRAGILE_DIE,) * (1 + critical) if s.manoeuvre.strike and "fragile" in s.defender.conditions else ())


def bonuses(s: Scenario) -> list[Term]:
    own = [ability(s.attacker, key)] if (key := s.attack_ability) else []
    given = [Term(EXTRA, s.attack.damage_modifier), *EFFECTS.terms(s.attacker.effects, effects.DAMAGE, s)]
    return [Term(BONUS, dice_of(s.attacker.weapon, s.options).bonus, _packed(s.attacker.weapon)), *own, *given]


def _packed(weapon: Weapon) -> Model | None:
    """Its row, if a pack gives it: a step that holds it names that pack."""
    return weapon.model if isinstance(weapon.model, Model) and weapon.model.pack else None


def shelter(s: Scenario) -> Shelter:
    who, weapon, first = s.defender, s.attacker.weapon, s.options.resistance_first
    kind, given = type_of(weapon), EFFECTS.terms(who.effects, effects.PROTECTION, s)
    protections = tuple([term._replace(amount=-term.amount) for term in given])
    if not (who.immunities or who.resistances or who.vulnerabilities):
        return Shelter(kind, False, 0, 0, first, protections)
    key = type_key(WEAPONS[weapon.model].kind if weapon.model else weapon.type)

    def points(listed: Points) -> int:
        return max((amount for name, amount in listed if type_key(name) == key), default=0)

    immune = any(type_key(name) == key for name in who.immunities if name.strip())
    return Shelter(kind, immune, points(who.resistances), points(who.vulnerabilities), first, protections)


def taken(raw: int, against: Shelter, halved: bool = False, log: Log = SILENT) -> int:
    """Dice, modifier, vulnerability and resistance are summed, then floored at 0."""
    kind, immune, resistance, vulnerability, resistance_first, protections = against
    whole = raw // 2 if halved else raw
    dealt = whole + SILENT.sum([*protections]) if protections else whole
    floor = max(0, resistance - dealt) if resistance_first and vulnerability else 0
    amount = 0 if immune else max(0, dealt - resistance + floor + vulnerability)
    # The odds come here once for each total of the dice.
    if log is not SILENT:
        if halved:
            log(HALVED, whole=raw, amount=whole)
        if immune:
            log(IMMUNE, what=kind)
        else:
            log.sum([*protections])
            log.sum([Term(RESISTS, -resistance, kind), Term(FLOORED, floor), Term(SUFFERS, vulnerability, kind)])
        log(TOTAL, amount=amount)
    return amount


def roll_dice(dice: Dice, die: Die, table: Table, owner: str) -> list[int]:
    """One face for each die, each asked for with its own number of sides."""
    label = T("{name} (d{sides})")
    return [
        table.roll(die._replace(label=label(name=die.label, sides=abs(sides)), high=abs(sides)), owner)
        for sides in dice.sides
    ]


def roll_damage(s: Scenario, critical: bool, table: Table, owner: str, log: Log) -> int:
    """The damage before the target's resistances."""
    dice, total = weapon_dice(s, critical), 0
    if critical:
        log(DOUBLED)
    if dice.sides:
        total, rolled = _thrown(dice, s.options, table, owner)
        weapon = s.attacker.weapon
        name = name_of(weapon, _WEAPON if s.manoeuvre.strike else _SPELL if s.attack.ability else _EFFECT)
        source = {"source": row} if (row := _packed(weapon)) else {}
        log(_dice_rule(weapon, s.options), what=name, dice=dice.label, rolled=rolled, amount=total, **source)
    fragile = sum(table.roll(FRAGILE, owner) for _ in fragile_dice(s, critical).sides)
    return total + log.sum([*bonuses(s), Term(FRAGILE_CRITICAL if critical else FRAGILE_HIT, fragile)])


def _thrown(dice: Dice, options: Options, table: Table, owner: str) -> tuple[int, Text]:
    if options.dice_total and len(dice.sides) > 1:
        label = T("Dégâts (somme de {dice})", "Damage (sum of {dice})")(dice=dice.label)
        die = DAMAGE_TOTAL._replace(label=label, low=dice.lowest, high=dice.highest)
        total = table.roll(die, owner, throw=lambda random: dice.total([face(random, abs(n)) for n in dice.sides]))
        return total, joined([total])
    faces = roll_dice(dice, DAMAGE, table, owner)
    total = dice.total(faces)
    return total, T("{total} ({faces})")(total=total, faces=faces) if len(faces) > 1 else joined([total])


def _dice_rule(weapon: Weapon, options: Options) -> Rule:
    if not weapon.model:
        return DICE
    model = WEAPONS[weapon.model]
    return corrected(RECALLED_DICE if model.recalled else DICE, dice_of(weapon, options) != model.damage)
