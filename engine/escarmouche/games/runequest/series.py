"""The blows of one attack action, played with the table's dice.

A flurry is struck all at once: its wounds and the defender's fumbles take hold afterwards. It stops early only when the
attacker fumbles or leaves the weapon in a wound.
"""

from typing import get_args

from ...core.copying import replaced
from ...core.dice import Dice
from ...core.steps import SILENT, Log, Rule, Term
from ...core.table import Die
from ...core.text import T, Text
from ...interface.names import called
from ...interface.ruled import ruled
from ...interface.stacking import explain
from . import attributes, contest, damage, fumbles, results, rolling, skills, wounds
from .contest import CRITICAL, FAILURE, Reading
from .effects import EFFECTS
from .engagement import Engagement, Purpose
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

_PULLING = T("au retrait de l’arme", "from pulling out")
_NO_DICE = Dice()
_UNTOLD = SILENT, SILENT
NAMES: dict[Side, Text] = {"attacker": T("l’attaquant", "the attacker"), "defender": T("le défenseur", "the defender")}


class Blow:
    """Each stage fills in its part. `effects` holds those of the tables' cells, and what else the blow achieved."""

    hit = False
    place: int | None = None
    wound: str | None = None
    damage = force = knockback = weapon_damage = attacker_damage = 0

    def __init__(self, attack: Reading, defence: Reading | None, cell: Cell) -> None:
        self.attack, self.defence, self.cell, self.effects = attack, defence, cell, cell.effects


def ends_the_flurry(effects: tuple[str, ...] | frozenset[str]) -> bool:
    return "attacker_fumble" in effects or "impale" in effects


class Series:
    """Playing it fills `blows`, and brings `attacker` and `defender` to their state after them, before any fumble."""

    def __init__(self, e: Engagement, roller: Roller, attacker: Combatant, defender: Combatant) -> None:
        self.e, self.s, self.roller, self.log, self.told = e, e.s, roller, roller.log, roller.log is not SILENT
        self.attacker, self.defender = attacker, defender
        self.blows: list[Blow] = []
        self.effects: tuple[str, ...] = ()
        """Of all the blows."""
        self.reactions = self.damage = 0
        for nth in range(e.blows):
            if nth and ends_the_flurry(self.effects):
                self.log(CUT_SHORT)
                break
            if e.blows > 1:
                self.log(BLOW, n=nth + 1)
            self._strike(nth)
        if self.told:
            explain(EFFECTS, e.s.attacker.effects, ("attack", "damage"), e.s, self.log)
            explain(EFFECTS, e.s.defender.effects, ("defence", "protection"), e.s, self.log)
        if self.told and e.weapon.load:
            self.log(LOAD._replace(standing=e.weapon.standing), n=e.weapon.load)

    def fumbler(self, side: Side) -> fumbles.Fumbler:
        s, parries = self.s, self.s.defence.manoeuvre == "parry"
        if side == "attacker":
            off_hand, met = s.attack.manoeuvre == "off_hand", s.parrying if parries else None
            return fumbles.Fumbler(side, called(self.attacker, NAMES[side]), s.weapon, off_hand, met)
        held, met = s.parrying if parries else None, s.weapon if parries else None
        return fumbles.Fumbler(side, called(self.defender, NAMES[side]), held, s.defence.with_off_hand, met)

    def _strike(self, nth: int) -> None:
        e, s, exposed = self.e, self.s, "exposed" in self.attacker.conditions
        blow = self._contest(nth, exposed)
        if exposed != ("exposed" in blow.effects):
            self.attacker = wounds.changed(self.attacker, () if exposed else ("exposed",), ("exposed",))
        if blow.defence:
            self.reactions += 1
            if (dives := s.defence.manoeuvre == "dive") or "exposed" in self.defender.conditions:
                self.defender = wounds.changed(self.defender, ("prone",) if dives else (), ("exposed",))
        if self.told and "give_ground" in blow.effects:
            rule = GROUND if s.defender.movement is not None else e.options.marked(GROUND, "movement")
            self.log(rule, n=attributes.movement(s.defender, e.options))
        if self.told and "exposed" in blow.effects:
            self.log(e.options.marked(EXPOSED, "exposed"), n=e.options.value("exposed"))
        if blow.cell.hit:
            blow.hit = True
            _PURPOSES[e.purpose](self, blow, nth)
        if e.bare and results.meets_the_weapon(s, blow.defence.level if blow.defence else None):
            self._bare_limb(blow)
        self.blows.append(blow)
        self.effects += blow.effects
        self.damage += blow.damage

    def _contest(self, nth: int, exposed: bool) -> Blow:
        e, log = self.e, self.log
        if e.hopeless:
            log(HOPELESS, why=e.hopeless)
            return Blow(Reading(0, None, FAILURE, FAILURE), None, results.AUTOMATIC_MISS)
        if e.certain:
            log(CERTAIN)
            attack = Reading(e.attack_skill(exposed), None, CRITICAL, CRITICAL)
        elif nth >= e.reactions:
            attack = self.roller.test(rolling.ATTACK, "attacker", e.attack_skill(exposed, log), None, nth)
        else:
            terms = (Log(), Log()) if self.told else _UNTOLD
            pair = e.attack_skill(exposed, terms[0]), e.defence_skill(not nth, terms[1])
            attack, defence = self._oppose((rolling.ATTACK, rolling.DEFENCE), pair, terms, e.table.opposed, nth)
            return Blow(attack, defence, self._look_up(e.table, attack.level, defence.level))
        return Blow(attack, None, self._look_up(results.UNOPPOSED, attack.level, 0))

    def _oppose(
        self, dice: tuple[Die, Die], pair: tuple[int, int], terms: tuple[Log, Log], opposed: bool, nth: int | None
    ) -> tuple[Reading, Reading]:
        """Each side's terms are told just before its roll."""
        roller, options = self.roller, self.e.options
        mine, theirs = contest.opposed_skills(pair[0], pair[1], options, terms[0]) if opposed else pair
        if self.told:
            self.log.steps += terms[0].steps
        attack = roller.test(dice[0], "attacker", mine, None, nth)
        if self.told:
            self.log.steps += terms[1].steps
        defence = roller.test(dice[1], "defender", theirs, None, nth)
        return contest.oppose(attack, defence, options, self.log) if opposed else (attack, defence)

    def _second_test(self) -> tuple[int, int]:
        if self.e.certain:
            return CRITICAL, FAILURE
        terms = (Log(), Log()) if self.told else _UNTOLD
        pair = skills.second_test_skill(self.s, True, terms[0]), skills.second_test_skill(self.s, False, terms[1])
        attack, defence = self._oppose((rolling.OPPOSED_ATTACK, rolling.OPPOSED_DEFENCE), pair, terms, True, None)
        return attack.level, defence.level

    def _look_up(self, table: Results, attack: int, defence: int) -> Cell:
        cell = table.rows[defence][attack]
        if self.told:
            self.log(RESULT._replace(standing=cell.standing), table=table, cell=cell.label)
        return cell

    def _locate(self, nth: int) -> int:
        if self.s.attack.location:
            [place] = self.e.places
            self.log(CHOSEN, where=BODY[place])
            return place
        face = self.roller.face(rolling.LOCATION, "attacker", nth)
        while BY_FACE[face] not in self.e.places:
            self.log(AGAIN, face=face, where=BODY[BY_FACE[face]])
            face = self.roller.face(rolling.LOCATION_AGAIN, "attacker")
        if self.told:
            self.log(LOCATED, face=face, where=BODY[BY_FACE[face]])
        return BY_FACE[face]

    def _force(self, cell: Cell) -> int:
        e, log = self.e, self.log
        total = self.roller.throw(rolling.DAMAGE, "attacker", damage.weapon_dice(e, cell))
        if self.told:
            told = {
                "what": T("Prise", "Hold") if e.s.holding else e.weapon.cited,
                "dice": e.dice.label,
                "amount": total,
            }
            if cell.outcome in ("max", "min"):
                log(FIXED._replace(standing=e.dice_standing), end=f"{cell.outcome}imum", **told)
            else:
                log(WEAPON._replace(standing=e.dice_standing), **told)
        if e.modifier != _NO_DICE:
            total += (amount := self.roller.throw(rolling.MODIFIER, "attacker", e.modifier))
            if self.told:
                log(MODIFIER._replace(standing=e.modifier_standing), dice=e.modifier.label, amount=amount)
        if e.charge != _NO_DICE:
            total += (amount := self.roller.throw(rolling.CHARGE, "attacker", e.charge))
            log(e.options.marked(CHARGE, "charge_damage"), dice=e.charge.label, amount=amount)
        return damage.force(e, cell, total, log)

    def _wound(self, blow: Blow, nth: int) -> None:
        e, log = self.e, self.log
        blow.place = place = self._locate(nth)
        if place in e.hidden:
            log(CROWD if self.s.defence.crowd else COVER)
            blow.hit = False
            blow.effects += ("cover",)
            return
        blow.force = force = self._force(blow.cell)
        amount = damage.through_armour(e, place, force, log)
        if self.told:
            amount = ruled(amount, self.defender.name, self.roller.table, log)
        if amount and damage.impales(e, blow.attack.level, blow.cell):
            log(IMPALE)
            freed, more = False, 0
            if self.s.attack.pull_out and self.roller.pulls_out():
                effects = skills.on_every_test(self.s, True)
                freed, more = pull(self.attacker, e.weapon, e.layers[place].ap, effects, self.roller)
                more = ruled(more, self.defender.name, self.roller.table, log, _PULLING)
            amount += more
            blow.effects += ("impale", "pulled_out" if freed else "lodged")
            self.defender = replaced(self.defender, {"impaled": self.defender.impaled + (not freed)})
        blow.damage = amount
        if self.told:
            log(DAMAGE, n=amount, at=BODY[place].at)
        self.defender = wounds.hurt(self.defender, place, amount, e.options, log)
        blow.wound = wounds.level_of(self.defender, place, e.options)
        if metres := self._knockback(force):
            blow.knockback = metres
            blow.effects += ("knockback",)
        if self.s.attack.manoeuvre == "throw":
            log(e.options.marked(THROWN, "throw_distance"), n=e.options.value("throw_distance"))
            self.defender = wounds.changed(self.defender, ("prone",), ("mounted",))
            blow.effects += ("thrown",)

    def _knockback(self, force: int) -> int:
        e, who = self.e, self.s.defender
        if metres := damage.knockback(e, force, who.siz):
            self.log(
                e.options.marked(KNOCKBACK, "knockback_base", "knockback_step"), force=force, siz=who.siz, n=metres
            )
            if "mounted" in who.conditions:
                self.log(UNSEATING, n=damage.knockback(e, force, who.siz + who.mount_siz))
        return metres

    def _strike_weapon(self, blow: Blow, nth: int) -> None:
        weapon = self.s.aimed_at
        blow.weapon_damage = amount = damage.to_an_object(weapon, self._force(blow.cell), self.log)
        self.defender, broken = fumbles.wear(self.defender, weapon, self.s.attack.at_off_hand, amount, self.roller)
        blow.effects += ("weapon_damaged",) * bool(amount) + ("weapon_broken",) * broken

    def _disarm(self, blow: Blow, nth: int) -> None:
        if contest.wins(*self._second_test()):
            metres = self.roller.throw(rolling.DISTANCE, "attacker", DISARM_DISTANCE)
            self.log(DISARMED, weapon=self.s.aimed_at.label, n=metres)
            blow.effects += ("disarmed",)
        else:
            self.log(KEPT)

    def _grapple(self, blow: Blow, nth: int) -> None:
        cell = self._look_up(results.GRAPPLE, *self._second_test())
        blow.effects += cell.effects + ("grappled",) * cell.hit

    def _break_free(self, blow: Blow, nth: int) -> None:
        blow.effects += ("freed",)

    def _immobilise(self, blow: Blow, nth: int) -> None:
        blow.place = next(iter(self.e.places)) if self.s.attack.location else WEAPON_ARM
        self.log(HELD, where=BODY[blow.place])
        blow.effects += ("immobilised",)

    def _bare_limb(self, blow: Blow) -> None:
        weapon, before = self.s.parrying, sum(attributes.hit_points(self.attacker, self.e.options))
        amount = max(0, self.roller.throw(rolling.PARRY_DAMAGE, "defender", weapon.damage))
        self.log(BARE_LIMB, weapon=weapon.cited, dice=weapon.damage.label, n=amount)
        limb = OFF_ARM if self.s.attack.manoeuvre == "off_hand" else WEAPON_ARM
        self.attacker = fumbles.accident(self.attacker, limb, amount, self.roller)
        blow.attacker_damage = before - sum(attributes.hit_points(self.attacker, self.e.options))
        blow.effects += ("limb_parried",)


_PURPOSES = {key: getattr(Series, f"_{key}") for key in get_args(Purpose)}


def pull(puller: Combatant, weapon: Weapon, ap: int, effects: list[Term], roller: Roller) -> tuple[bool, int]:
    """Tug at a lodged weapon: whether it comes out, and the damage that this adds."""
    skill = skills.athletics(puller, roller.options, roller.log) + roller.log.sum(effects)
    freed = roller.test(rolling.ATHLETICS, "attacker", skill).succeeds
    dice = damage.pull_dice(weapon, freed)
    amount = damage.pulled(roller.throw(rolling.PULL, "attacker", dice), ap, roller.options)
    roller.log(PULLED if freed else STUCK, dice=dice.label, n=amount)
    return freed, amount
