"""The blows of one attack action, played with the table's dice.

A flurry is struck all at once: its wounds and the defender's fumbles take hold afterwards. It stops early only when the
attacker fumbles or leaves the weapon in a wound.
"""

from typing import NamedTuple

from ...core.dice import Dice
from ...core.steps import Log, Rule
from ...core.table import Die
from ...core.text import T, Text
from ...interface.names import called
from . import attributes, contest, damage, fumbles, results, rolling, skills, wounds
from .contest import CRITICAL, FAILURE, Reading
from .engagement import Engagement, out_of_reach
from .locations import BODY, BY_FACE, OFF_ARM, WEAPON_ARM
from .model import Combatant
from .results import Cell, Results
from .rolling import Roller, Side
from .weapons import Weapon

DISARM_DISTANCE = Dice((6,), -1)

BLOW = Rule("blow", T("Coup {n}", "Blow {n}"), kind="heading")
CUT_SHORT = Rule("flurry_ends", T("La nuée de coups s’arrête là", "The flurry ends here"), "ruling", kind="note")
HOPELESS = Rule("automatic_miss", T("Échec automatique : {why}", "Automatic miss: {why}"), kind="total")
CERTAIN = Rule(
    "helpless", T("Cible sans défense : critique automatique", "Helpless target: automatic critical"), kind="total"
)
RESULT = Rule("result", T("{table} : {cell}", "{table}: {cell}"), kind="total")
LOCATED = Rule("location", T("Localisation (dé {face}) : {where}", "Location, {face}: {where}"), kind="total")
CHOSEN = Rule("chosen_location", T("Localisation visée : {where}", "Chosen location: {where}"), kind="total")
AGAIN = Rule(
    "location_reroll",
    T("{face} ({where}) est hors d’atteinte : on relance", "{face} ({where}) is out of reach: roll again"),
    kind="note",
)
COVER = Rule("cover", T("Le couvert prend le coup", "The cover takes the blow"), kind="total")
CROWD = Rule(
    "crowd", T("Un tiers est touché, et peut réagir", "A bystander is hit, and may react"), "unverified", kind="total"
)
WEAPON = Rule("weapon", T("{what} {dice} : {amount}", "{what} {dice}: {amount}"))
FIXED = Rule("weapon_fixed", T("{what} {dice}, au {end} : {amount}", "{what} {dice}, at its {end}: {amount}"))
MODIFIER = Rule(
    "damage_modifier", T("Modificateur aux dégâts ({dice}) {amount:+}", "Damage modifier ({dice}) {amount:+}")
)
CHARGE = Rule("charge", T("Charge ({dice}) {amount:+}"))
DAMAGE = Rule("damage", T("{n} point{n:s} de dégâts {at}", "{n} damage {at}"), kind="total")
IMPALE = Rule(
    "impale",
    T("L’arme empale : −20 % à la victime tant qu’elle reste", "The weapon impales: −20% to the victim while it stays"),
    kind="total",
)
PULLED = Rule(
    "pull_out", T("L’arme est retirée : {n} dégât{n:s} de plus ({dice})", "The weapon comes out: {dice}, {n} more")
)
STUCK = Rule(
    "pull_fails",
    T("L’arme reste coincée : {n} dégât{n:s} de plus ({dice})", "The weapon stays stuck: {dice}, {n} more"),
)
KNOCKBACK = Rule(
    "knockback",
    T(
        "{force} dégâts avant armure pour une TAI de {siz} : recul de {n} m, Acrobatie ou chute",
        "{force} damage before armour against SIZ {siz}: knocked back {n} m, Acrobatics or fall",
    ),
    kind="total",
)
UNSEATING = Rule(
    "knockback_rider",
    T(
        "Le cavalier teste Équitation : raté, il vide les étriers ; réussi, la TAI de sa monture compte et le recul est de {n} m",
        "The rider tests Riding: on a failure they are unseated; on a success the mount’s SIZ counts, for a knockback of {n} m",
    ),
    "unverified",
    kind="note",
)
DISARMED = Rule("disarm", T("L’arme ({weapon}) vole à {n} m", "{weapon} flies {n} m away"), kind="total")
KEPT = Rule("disarm_fails", T("Le défenseur garde son arme", "The defender keeps the weapon"), kind="total")
HELD = Rule("immobilise", T("Membre immobilisé : {where}", "Limb immobilised: {where}"), "unverified", kind="total")
THROWN = Rule(
    "throw", T("Projeté à {n} m, à terre ; la prise cesse", "Thrown {n} m, prone; the hold ends"), kind="total"
)
BARE_LIMB = Rule(
    "unarmed_parried",
    T("Le membre nu heurte l’arme qui pare ({weapon} {dice}) : {n}", "The bare limb meets {weapon}: {dice}, {n}"),
)
GROUND = Rule(
    "give_ground",
    T(
        "Le défenseur recule de {n} m ; l’attaquant peut suivre",
        "The defender backs away {n} m; the attacker may follow",
    ),
    kind="note",
)
EXPOSED = Rule(
    "exposed",
    T("Attaquant exposé : {n:+} % à sa prochaine action ou réaction", "{n:+}% on their next action or reaction"),
    kind="note",
)
LOAD = Rule("load", T("Recharger prend {n} action{n:s}", "Loading takes {n} action{n:s}"), kind="note")

NAMES: dict[Side, Text] = {"attacker": T("l’attaquant", "the attacker"), "defender": T("le défenseur", "the defender")}


class Blow(NamedTuple):
    """`effects` holds those of the tables' cells, and what else the blow achieved."""

    attack: Reading
    defence: Reading | None
    cell: Cell
    effects: tuple[str, ...] = ()
    hit: bool = False
    place: int | None = None
    damage: int = 0
    wound: str | None = None
    force: int = 0
    knockback: int = 0
    weapon_damage: int = 0
    attacker_damage: int = 0


def ends_the_flurry(effects: tuple[str, ...] | frozenset[str]) -> bool:
    return "attacker_fumble" in effects or "impale" in effects


class Series:
    """Playing it fills `blows`, and brings `attacker` and `defender` to their state after them, before any fumble."""

    def __init__(self, e: Engagement, roller: Roller) -> None:
        self.e, self.s, self.roller, self.log = e, e.s, roller, roller.log
        self.attacker, self.defender = e.s.attacker, e.s.defender
        self.blows: list[Blow] = []
        for nth in range(e.blows):
            if self.blows and ends_the_flurry(self.blows[-1].effects):
                self.log(CUT_SHORT)
                break
            if e.blows > 1:
                self.log(BLOW, n=nth + 1)
            self.blows.append(self._strike(nth))
        if e.weapon.load:
            self.log(LOAD._replace(standing=e.weapon.standing), n=e.weapon.load)

    def count(self, effect: str) -> int:
        return sum(blow.effects.count(effect) for blow in self.blows)

    def fumbler(self, side: Side) -> fumbles.Fumbler:
        s, parries = self.s, self.s.defence.manoeuvre == "parry"
        if side == "attacker":
            off_hand, met = s.attack.manoeuvre == "off_hand", s.parrying if parries else None
            return fumbles.Fumbler(side, called(s.attacker, NAMES[side]), s.weapon, off_hand, met)
        held, met = s.parrying if parries else None, s.weapon if parries else None
        return fumbles.Fumbler(side, called(s.defender, NAMES[side]), held, s.defence.with_off_hand, met)

    def _strike(self, nth: int) -> Blow:
        e, s = self.e, self.s
        blow = self._contest(nth)
        self.attacker = wounds.changed(self.attacker, {"exposed"}.intersection(blow.effects), {"exposed"})
        if blow.defence:
            self.defender = wounds.changed(
                self.defender, {"prone"} if s.defence.manoeuvre == "dive" else set(), {"exposed"}
            )
        if "give_ground" in blow.effects:
            rule = GROUND if s.defender.movement is not None else e.options.marked(GROUND, "movement")
            self.log(rule, n=attributes.movement(s.defender, e.options))
        if "exposed" in blow.effects:
            self.log(e.options.marked(EXPOSED, "exposed"), n=e.options.value("exposed"))
        if blow.cell.hit:
            blow = getattr(self, f"_{e.purpose}")(blow._replace(hit=True), nth)
        if results.meets_the_weapon(s, blow.defence.level if blow.defence else None):
            blow = self._bare_limb(blow)
        return blow

    def _contest(self, nth: int) -> Blow:
        e, log = self.e, self.log
        if e.hopeless:
            log(HOPELESS, why=e.hopeless)
            return Blow(Reading(0, None, FAILURE, FAILURE), None, results.AUTOMATIC_MISS)
        exposed = "exposed" in self.attacker.conditions
        if e.certain:
            log(CERTAIN)
            attack = Reading(skills.attack_skill(e.s, exposed), None, CRITICAL, CRITICAL)
        elif nth >= e.reactions:
            attack = self.roller.test(rolling.ATTACK, "attacker", skills.attack_skill(e.s, exposed, log), nth=nth)
        else:
            terms = Log(), Log()
            pair = skills.attack_skill(e.s, exposed, terms[0]), skills.defence_skill(e.s, not nth, terms[1])
            attack, defence = self._oppose((rolling.ATTACK, rolling.DEFENCE), pair, terms, e.table.opposed, nth)
            cell = self._look_up(e.table, attack.level, defence.level)
            return Blow(attack, defence, cell, cell.effects)
        cell = self._look_up(results.UNOPPOSED, attack.level, 0)
        return Blow(attack, None, cell, cell.effects)

    def _oppose(
        self, dice: tuple[Die, Die], pair: tuple[int, int], terms: tuple[Log, Log], opposed: bool, nth: int | None
    ) -> tuple[Reading, Reading]:
        """Each side's terms are told just before its roll."""
        if opposed:
            pair = contest.opposed_skills(*pair, self.e.options, terms[0])
        readings = []
        for die, side, skill, told in zip(dice, NAMES, pair, terms, strict=True):
            for step in told.steps:
                self.log(step.rule, **step.values)
            readings.append(self.roller.test(die, side, skill, nth=nth))
        attack, defence = readings
        return contest.oppose(attack, defence, self.e.options, self.log) if opposed else (attack, defence)

    def _second_test(self) -> tuple[int, int]:
        if self.e.certain:
            return CRITICAL, FAILURE
        terms = Log(), Log()
        pair = skills.second_test_skill(self.s, True, terms[0]), skills.second_test_skill(self.s, False, terms[1])
        attack, defence = self._oppose((rolling.OPPOSED_ATTACK, rolling.OPPOSED_DEFENCE), pair, terms, True, None)
        return attack.level, defence.level

    def _look_up(self, table: Results, attack: int, defence: int) -> Cell:
        cell = table.rows[defence][attack]
        self.log(RESULT._replace(standing=cell.standing), table=table, cell=cell.label)
        return cell

    def _locate(self, nth: int) -> int:
        if self.s.attack.location:
            [place] = self.e.places
            self.log(CHOSEN, where=BODY[place])
            return place
        face = self.roller.face(rolling.LOCATION, "attacker", nth)
        while BODY[BY_FACE[face]].part == out_of_reach(self.s):
            self.log(AGAIN, face=face, where=BODY[BY_FACE[face]])
            face = self.roller.face(rolling.LOCATION_AGAIN, "attacker")
        self.log(LOCATED, face=face, where=BODY[BY_FACE[face]])
        return BY_FACE[face]

    def _force(self, cell: Cell) -> int:
        e, log = self.e, self.log
        total = self.roller.throw(rolling.DAMAGE, "attacker", damage.weapon_dice(e, cell))
        told = {"what": T("Prise", "Hold") if e.s.holding else e.weapon.label, "dice": e.dice.label, "amount": total}
        if cell.outcome in ("max", "min"):
            log(FIXED._replace(standing=e.dice_standing), end=f"{cell.outcome}imum", **told)
        else:
            log(WEAPON._replace(standing=e.dice_standing), **told)
        extras = (
            (MODIFIER._replace(standing=e.modifier_standing), rolling.MODIFIER, e.modifier),
            (e.options.marked(CHARGE, "charge_damage"), rolling.CHARGE, e.charge),
        )
        for rule, die, dice in extras:
            if dice != Dice():
                amount = self.roller.throw(die, "attacker", dice)
                log(rule, dice=dice.label, amount=amount)
                total += amount
        return damage.force(e, cell, total, log)

    def _wound(self, blow: Blow, nth: int) -> Blow:
        e, log, place = self.e, self.log, self._locate(nth)
        if place in e.hidden:
            log(CROWD if self.s.defence.crowd else COVER)
            return blow._replace(hit=False, place=place, effects=(*blow.effects, "cover"))
        force = self._force(blow.cell)
        amount, effects = damage.through_armour(e, place, force, log), list(blow.effects)
        if amount and damage.impales(e, blow.attack.level, blow.cell):
            log(IMPALE)
            effects.append("impale")
            freed, more = (
                pull(self.attacker, e.weapon, e.layers[place].ap, self.roller) if self.s.attack.pull_out else (False, 0)
            )
            amount += more
            effects.append("pulled_out" if freed else "lodged")
            self.defender = self.defender._replace(impaled=self.defender.impaled + (not freed))
        log(DAMAGE, n=amount, at=BODY[place].at)
        self.defender = wounds.hurt(self.defender, place, amount, e.options, log)
        if metres := self._knockback(force):
            effects.append("knockback")
        if self.s.attack.manoeuvre == "throw":
            log(e.options.marked(THROWN, "throw_distance"), n=e.options.value("throw_distance"))
            self.defender = wounds.changed(self.defender, {"prone"}, {"mounted"})
            effects.append("thrown")
        level = wounds.level_of(self.defender, place, e.options)
        return blow._replace(
            place=place, damage=amount, wound=level, force=force, knockback=metres, effects=tuple(effects)
        )

    def _knockback(self, force: int) -> int:
        e, who = self.e, self.s.defender
        if metres := damage.knockback(e, force, who.siz):
            self.log(
                e.options.marked(KNOCKBACK, "knockback_base", "knockback_step"), force=force, siz=who.siz, n=metres
            )
            if "mounted" in who.conditions:
                self.log(UNSEATING, n=damage.knockback(e, force, who.siz + who.mount_siz))
        return metres

    def _strike_weapon(self, blow: Blow, nth: int) -> Blow:
        weapon = self.s.aimed_at
        amount = damage.to_an_object(weapon, self._force(blow.cell), self.log)
        self.defender, broken = fumbles.wear(self.defender, weapon, self.s.attack.at_off_hand, amount, self.roller)
        achieved = ("weapon_damaged",) * bool(amount) + ("weapon_broken",) * broken
        return blow._replace(weapon_damage=amount, effects=blow.effects + achieved)

    def _disarm(self, blow: Blow, nth: int) -> Blow:
        if not contest.wins(*self._second_test()):
            self.log(KEPT)
            return blow
        self.log(
            DISARMED, weapon=self.s.aimed_at.label, n=self.roller.throw(rolling.DISTANCE, "attacker", DISARM_DISTANCE)
        )
        return blow._replace(effects=(*blow.effects, "disarmed"))

    def _grapple(self, blow: Blow, nth: int) -> Blow:
        cell = self._look_up(results.GRAPPLE, *self._second_test())
        return blow._replace(effects=blow.effects + cell.effects + ("grappled",) * cell.hit)

    def _break_free(self, blow: Blow, nth: int) -> Blow:
        return blow._replace(effects=(*blow.effects, "freed"))

    def _immobilise(self, blow: Blow, nth: int) -> Blow:
        place = next(iter(self.e.places)) if self.s.attack.location else WEAPON_ARM
        self.log(HELD, where=BODY[place])
        return blow._replace(place=place, effects=(*blow.effects, "immobilised"))

    def _bare_limb(self, blow: Blow) -> Blow:
        weapon, before = self.s.parrying, sum(attributes.hit_points(self.attacker, self.e.options))
        amount = max(0, self.roller.throw(rolling.PARRY_DAMAGE, "defender", weapon.damage))
        self.log(BARE_LIMB, weapon=weapon.label, dice=weapon.damage.label, n=amount)
        limb = OFF_ARM if self.s.attack.manoeuvre == "off_hand" else WEAPON_ARM
        self.attacker = fumbles.accident(self.attacker, limb, amount, self.roller)
        lost = before - sum(attributes.hit_points(self.attacker, self.e.options))
        return blow._replace(attacker_damage=lost, effects=(*blow.effects, "limb_parried"))


def pull(puller: Combatant, weapon: Weapon, ap: int, roller: Roller) -> tuple[bool, int]:
    """Tug at a lodged weapon: whether it comes out, and the damage that this adds."""
    skill = skills.athletics(puller, roller.options, roller.log)
    freed = roller.test(rolling.ATHLETICS, "attacker", skill).succeeds
    dice = damage.pull_dice(weapon, freed)
    amount = damage.pulled(roller.throw(rolling.PULL, "attacker", dice), ap, roller.options)
    roller.log(PULLED if freed else STUCK, dice=dice.label, n=amount)
    return freed, amount
