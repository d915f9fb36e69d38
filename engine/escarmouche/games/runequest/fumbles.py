"""The three fumble tables, rolled and applied."""

from typing import NamedTuple

from ...core.dice import Dice
from ...core.steps import Rule, Standing
from ...core.text import T, Text, joined
from . import attributes, damage, rolling, wounds
from .armours import PIECES
from .locations import BODY, OFF_ARM, WEAPON_ARM, ByLocation
from .model import Combatant, Options
from .rolling import Roller, Side
from .weapons import Weapon

MAX_ROLLS = 20
"""A fumble that keeps asking for more rolls stops here."""
LOST_ACTIONS, SHATTERING = Dice((3,)), Dice((10,))

MISHAPS = {
    "hesitate": T("perd sa prochaine action", "loses the next action"),
    "drop": T("lâche son arme, qui tombe à 1d4 m", "drops the weapon 1d4 m away"),
    "drop_near": T("lâche son arme, qui tombe à 1d2 m", "drops the weapon 1d2 m away"),
    "entangled": T("perd ses 1d3 prochaines actions", "loses the next 1d3 actions"),
    "weapon_damaged": T(
        "abîme son arme (dégâts de l’arme adverse, sinon les siens)",
        "damages the weapon, by the other weapon’s dice or its own",
    ),
    "weapon_strained": T("abîme son arme (elle subit ses propres dégâts)", "damages the weapon, by its own dice"),
    "weapon_shattered": T(
        "fracasse son arme (1d10 + modificateur aux dégâts)", "smashes the weapon, for 1d10 plus the damage modifier"
    ),
    "weapon_lost": T("casse sa corde, ou perd l’arme lancée", "snaps the string, or loses the thrown weapon"),
    "stumble": T(
        "trébuche : à terre pour 1d3 actions, défenses à −20 %", "stumbles: prone for 1d3 actions, defences at −20%"
    ),
    "armour_falls": T("perd une pièce d’armure", "loses a piece of armour"),
    "numb": T("a le membre engourdi jusqu’à un succès en Endurance", "has a numb limb until a Resilience success"),
    "limb_hurt": T(
        "se blesse au membre (dégâts de l’arme adverse, sinon les siens)",
        "hurts the limb, by the other weapon’s dice or its own",
    ),
    "ally": T("blesse un allié proche (ou se blesse, à défaut)", "hurts a nearby ally, or else themself"),
    "self": T("se blesse", "hurts themself"),
    "twice": T("relance deux fois", "rolls twice more"),
    "thrice": T("relance trois fois", "rolls three times more"),
    "again": T("relance", "rolls again"),
}
_MORE_ROLLS = {"again": 1, "twice": 2, "thrice": 3}


class Row(NamedTuple):
    top: int
    """Its highest face on the d20."""
    id: str
    standing: Standing = "page"

    @property
    def label(self) -> Text:
        return MISHAPS[self.id]


MELEE = (
    *(Row(3, "hesitate"), Row(6, "drop"), Row(9, "entangled"), Row(12, "weapon_damaged"), Row(14, "stumble")),
    *(Row(16, "armour_falls"), Row(17, "ally"), Row(18, "twice"), Row(19, "weapon_shattered"), Row(20, "self")),
)
MELEE_LIKE_THE_OTHERS = (*MELEE[:7], Row(18, "self", "gm"), Row(19, "twice", "gm"), Row(20, "thrice", "gm"))
NATURAL = (
    *(Row(3, "hesitate"), Row(6, "numb"), Row(9, "entangled"), Row(12, "limb_hurt"), Row(14, "stumble", "ruling")),
    *(Row(16, "ally", "ruling"), Row(18, "ally", "ruling"), Row(19, "twice", "ruling"), Row(20, "thrice", "ruling")),
)
RANGED = (
    *(Row(3, "hesitate"), Row(6, "drop_near"), Row(9, "entangled"), Row(12, "weapon_lost"), Row(14, "weapon_strained")),
    *(Row(16, "ally"), Row(18, "self"), Row(19, "twice"), Row(20, "thrice", "ruling")),
)

ROLLED = Rule("fumble", T("Échec absolu (dé {face}) : {who} {what}", "Fumble, {face}: {who} {what}"), kind="total")
ACTIONS = Rule("fumble_actions", T("{n} action{n:s} perdue{n:s}", "{n} action{n:s} lost"))
DOWN = Rule("fumble_stumble", T("À terre pour {n} action{n:s}", "Prone for {n} action{n:s}"))
DROPPED = Rule("fumble_drop", T("L’arme ({weapon}) tombe à {n} m", "{weapon} lands {n} m away"))
WORN = Rule("weapon_damage", T("{weapon} : −{n} PV", "{weapon} loses {n} HP"), kind="total")
BROKEN = Rule("weapon_broken", T("L’arme ({weapon}) se brise", "{weapon} breaks"), "source", kind="total")
FALLEN = Rule("fumble_armour", T("Armure perdue : {what}", "Armour lost: {what}"))
BARE = Rule("fumble_no_armour", T("Aucune armure à perdre : on relance", "No armour to lose: roll again"), kind="note")
HARM = Rule("fumble_damage", T("{n} point{n:s} de dégâts {at}, avant armure", "{n} damage {at}, before armour"))


class Toll(NamedTuple):
    """What a fumble has cost. `who` has its wounds, lost armour, stumble and weapon damage; a fight keeps the rest."""

    who: Combatant
    rows: tuple[str, ...] = ()
    lost_actions: int = 0
    stumble_actions: int = 0
    weapon: str | None = None
    """What became of the weapon, if it left the hand: "dropped", "broken" or "lost"."""
    numb: bool = False
    ally_hits: tuple[tuple[int, int], ...] = ()
    """The place and the damage, before armour, of each blow at an ally."""

    def told(self, how: "Fumbler") -> Text:
        mishaps = [MISHAPS[key] for key in self.rows if key not in _MORE_ROLLS]
        return T("{who} {what}")(who=how.name, what=joined(mishaps, T(", puis ", ", then ")))


class Fumbler(NamedTuple):
    """`weapon` is None for a dodge, which is read on the table of natural weapons. `met` is the weapon that parried."""

    side: Side
    name: Text
    weapon: Weapon | None
    off_hand: bool = False
    met: Weapon | None = None
    has_ally: bool = False


def table_for(weapon: Weapon | None, options: Options) -> tuple[Row, ...]:
    if weapon is None or weapon.bodily:
        unknown = Row(16, options.natural_fumble, "ruling" if options.natural_fumble == "ally" else "gm")
        return tuple(unknown if row.top == unknown.top else row for row in NATURAL)
    if weapon.ranged:
        return RANGED
    return MELEE if options.melee_fumbles == "printed" else MELEE_LIKE_THE_OTHERS


def row_at(table: tuple[Row, ...], face: int) -> Row:
    return next(row for row in table if face <= row.top)


def fumble(who: Combatant, how: Fumbler, roller: Roller) -> Toll:
    toll, table, due = Toll(who), table_for(how.weapon, roller.options), 1
    while due and len(toll.rows) < MAX_ROLLS:
        face = roller.face(rolling.FUMBLE, how.side)
        row = row_at(table, face)
        roller.log(ROLLED._replace(standing=row.standing), face=face, who=how.name, what=row)
        toll = toll._replace(rows=(*toll.rows, row.id))
        due += _MORE_ROLLS.get(row.id, 0) - 1
        if row.id == "armour_falls" and not attributes.armour_penalty(toll.who, roller.options):
            roller.log(BARE)
            due += 1
        elif row.id not in _MORE_ROLLS:
            toll = _suffer(toll, row.id, how, roller)
    return toll


def wear(who: Combatant, weapon: Weapon, off_hand: bool, amount: int, roller: Roller) -> tuple[Combatant, bool]:
    """`who` after a weapon of theirs has lost hit points, and whether it broke."""
    lost = amount + (who.off_hand_damage if off_hand else who.weapon_damage)
    roller.log(WORN, weapon=weapon.label, n=amount)
    if broken := damage.breaks(weapon, lost):
        roller.log(BROKEN, weapon=weapon.label)
    return who._replace(off_hand_damage=lost) if off_hand else who._replace(weapon_damage=lost), broken


def accident(who: Combatant, place: int, amount: int, roller: Roller) -> Combatant:
    """Damage that no attack roll brought. Armour counts."""
    layer = attributes.layers_at_rest(who, roller.options)[place]
    damage.tell_armour(layer, place, roller.log)
    return wounds.hurt(who, place, max(0, amount - layer.ap), roller.options, roller.log)


def _suffer(toll: Toll, mishap: str, how: Fumbler, roller: Roller) -> Toll:
    who, weapon = toll.who, how.weapon or roller.options.row(Combatant().weapon)

    def throw(dice: Dice) -> int:
        return roller.throw(rolling.FUMBLE_EFFECT, how.side, dice)

    def with_modifier(dice: Dice) -> int:
        modifier = Dice() if weapon.type == "missile" else attributes.damage_modifier(who, roller.options)[0]
        return max(0, throw(dice) + throw(modifier))

    match mishap:
        case "hesitate" | "entangled":
            count = 1 if mishap == "hesitate" else throw(LOST_ACTIONS)
            roller.log(ACTIONS, n=count)
            return toll._replace(lost_actions=toll.lost_actions + count)
        case "stumble":
            count = throw(LOST_ACTIONS)
            roller.log(DOWN, n=count)
            return toll._replace(who=wounds.changed(who, ("stumbled",)), stumble_actions=toll.stumble_actions + count)
        case "drop" | "drop_near":
            roller.log(DROPPED, weapon=weapon.label, n=throw(Dice((4 if mishap == "drop" else 2,))))
            return toll._replace(weapon=toll.weapon or "dropped")
        case "weapon_lost":
            return toll._replace(weapon="lost")
        case "weapon_damaged" | "weapon_strained" | "weapon_shattered":
            source = how.met if how.met and mishap == "weapon_damaged" else weapon
            amount = with_modifier(SHATTERING) if mishap == "weapon_shattered" else throw(source.damage)
            who, broken = wear(who, weapon, how.off_hand, damage.to_an_object(weapon, amount, roller.log), roller)
            return toll._replace(who=who, weapon="broken" if broken else toll.weapon)
        case "armour_falls":
            return toll._replace(who=_undress(who, how.side, roller))
        case "numb":
            return toll._replace(numb=True)
        case "limb_hurt":
            place, amount = OFF_ARM if how.off_hand else WEAPON_ARM, max(0, throw((how.met or weapon).damage))
        case _:
            amount = with_modifier(weapon.damage)
            place = roller.place(rolling.FUMBLE_LOCATION, how.side)
    roller.log(HARM, n=amount, at=BODY[place].at)
    if mishap == "ally" and how.has_ally:
        return toll._replace(ally_hits=(*toll.ally_hits, (place, amount)))
    return toll._replace(who=accident(who, place, amount, roller))


def _undress(who: Combatant, side: Side, roller: Roller) -> Combatant:
    """Armour typed by location counts as one piece on each."""
    worn = [PIECES[key] for key in who.armour_pieces] + [row for row, ap in zip(BODY, who.armour, strict=True) if ap]
    fallen = worn[roller.throw(rolling.FUMBLE_EFFECT, side, Dice((len(worn),))) - 1 if len(worn) > 1 else 0]
    roller.log(FALLEN, what=fallen)
    points = ByLocation(*(0 if row is fallen else ap for row, ap in zip(BODY, who.armour, strict=True)))
    return who._replace(
        armour=points, armour_pieces=tuple(key for key in who.armour_pieces if PIECES[key] is not fallen)
    )
