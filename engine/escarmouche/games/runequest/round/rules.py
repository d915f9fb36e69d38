"""The round behind the fight's interface."""

from typing import Any

from ....core.fields import Json
from ....interface.actions import folded
from ....interface.round import Acting, Order, Round
from ....interface.stacking import distinct
from .. import attributes, legality, skills, wounds
from ..game import GAME
from ..model import Attack, Combatant, Options, Scenario
from ..schema import ATTACK, DEFENCE
from ..sheet import COMBATANT, MAX_SKILL
from . import attacks, care, exchange, gear, health, moves, skill_tests, staging, timing, turn
from .card import card
from .importing import IMPORTING
from .records import OFF_HAND, OPTIONS, SHEET, STATE, STATUS, WOUNDS, Arena, Fighter, Status, arsenal, in_fight


def _summed(who: Combatant, action: Any, tested_again: bool) -> tuple[Combatant, Any]:
    """Named modifiers join the action's own, which a second test ignores: there, those on every test stay effects."""
    kept = [term for term in action.named if tested_again and term.amount and term.what.on == "all"]
    effects = distinct((*who.effects, *[term.what for term in kept]))
    return who._replace(effects=effects), folded(
        action, tuple(each for each in action.named if each not in kept), MAX_SKILL
    )


def _chore(arena: Arena, me: Fighter, posture: gear.Posture) -> Order | None:
    """What comes before an attack: getting up, taking a weapon, loading it. A stumble is over by itself."""
    status = me.status
    if posture.down and not status.stumbling and "both_legs" not in posture.who.conditions:
        return Order("stand", moves.Provoking(turn.adjacent(arena, me)))
    if posture.unarmed and not status.numb:
        if key := next((key for key in moves.within_reach(arena, me) if key != OFF_HAND), None):
            return Order("ready", moves.Ready(key, False, turn.adjacent(arena, me)))
        for key in arsenal(me.sheet) if status.held is None else ():
            if (victim := gear.stuck_in(arena, me, key)) and not victim.status.fled:
                return Order("pull", care.Pull(victim.id))
    return Order("load", moves.Provoking(turn.adjacent(arena, me))) if status.loading and posture.ranged else None


class RuneQuestRound(Round[Combatant, Status]):
    game = GAME
    seconds = 5
    importing = IMPORTING
    sheet, wounds, status, options, state = SHEET, WOUNDS, STATUS, OPTIONS, STATE
    dice = (*GAME.dice, turn.STRIKE_RANK, *skill_tests.DICE, health.LOST_ACTIONS, care.HEALING)
    decisions = (exchange.REACTION, exchange.FREE_ATTACK, exchange.VICTIM, skill_tests.HERO_POINT, skill_tests.PULL_OUT)
    rank, in_fight, begin_turn = staticmethod(turn.rank), staticmethod(in_fight), staticmethod(turn.forfeit)
    card, hurt = staticmethod(card), staticmethod(health.hurt)

    def __init__(self) -> None:
        self.actions = [*attacks.actions(self.target), *moves.ACTIONS, *timing.ACTIONS, *care.ACTIONS]

    def sighted(self, arena: Arena, fighter: Fighter) -> Fighter | None:
        aimed = arena.fighters.get(fighter.status.aim_at or "")
        return aimed if aimed and in_fight(aimed) else None

    def healed(self, sheet: dict[str, Json]) -> dict[str, Json]:
        """A rider keeps the mount."""
        conditions = sheet.get("conditions")
        riding = isinstance(conditions, list) and "mounted" in conditions
        return super().healed(sheet) | ({"conditions": ["mounted"]} if riding else {})

    def automatic(self, arena: Arena, fighter: Fighter, target: Fighter | None) -> Order:
        if target is None:
            return Order("end_turn")
        posture, status = gear.view(arena, fighter).posture, fighter.status
        busy = (posture.down or posture.unarmed or status.loading) and not status.grappling
        return (_chore(arena, fighter, posture) if busy else None) or attacks.usual(arena, fighter, posture, target.id)

    def sheet_of(self, combatant: Json, attack: Json = None, defence: Json = None) -> Json:
        who = SHEET.parse({key: value for key, value in combatant.items() if key != "tactic"}, "combatant")
        favoured, guard = ATTACK.parse(attack or {}, "attack"), DEFENCE.parse(defence or {}, "defence")
        if favoured.manoeuvre in ("charge", "flurry"):
            who = who._replace(manoeuvre=favoured.manoeuvre)
        if wounds.useless(who.hit_points):
            who = wounds.changed(who, (), wounds.LIMB_CONDITIONS)
        return SHEET.dump(who if guard.manoeuvre == "none" else who._replace(reaction=staging.guard_of(guard)))

    def combatant_of(self, sheet: Combatant, status: Status | None = None) -> dict[str, Json]:
        """A charge opens a melee and is not repeated, so it is not the attack given here."""
        who = gear.View(Fighter("", "", False, sheet, status or Status()), Options()).who
        s = Scenario(Combatant(weapon=who.weapon._replace(type="melee")), who)
        legal = {
            key: met for key in (OFF_HAND, "parry", "dodge", "none") if staging.allowed(met := staging.defended(s, key))
        }
        best = max(legal, key=lambda key: -MAX_SKILL if key == "none" else skills.defence_skill(legal[key], True))
        flurry = sheet.manoeuvre == "flurry" and not who.weapon.ranged and attributes.combat_actions(who) > 1
        attack = Attack("flurry" if flurry else "standard", pull_out=who.weapon.impales and not who.weapon.ranged)
        return {
            "combatant": COMBATANT.dump(who),
            "attack": ATTACK.dump(attack),
            "defence": DEFENCE.dump(legal.get(sheet.reaction or best, legal[best]).defence),
        }

    def adopt(self, acting: Acting, attack: Json = None, defence: Json = None) -> tuple[str, Json]:
        """Aiming is an action of its own. Of an attack, only what a player chooses is taken."""
        strike = acting.params
        if not isinstance(strike, staging.Strike):
            strike = exchange.plain(gear.view(acting.arena, acting.me).posture, strike.target).params
        if attack is not None:
            advised = ATTACK.parse(attack, "attack")
            if advised.aim > (acting.me.status.aim if acting.me.status.aim_at == strike.target else 0):
                return "aim", {"target": strike.target}
            chosen = ("manoeuvre", "precise", "location", "at_off_hand", "pull_out")
            strike = strike._replace(**{key: getattr(advised, key) for key in chosen})
        if defence is not None:
            strike = strike._replace(reaction=staging.guard_of(DEFENCE.parse(defence, "defence")))
        return "attack", attacks.STRIKE.dump(strike)

    def document(self, scenario: Scenario) -> Json:
        opposed = not legality.no_second_test(scenario)
        attacker, attack = _summed(scenario.attacker, scenario.attack, opposed or scenario.attack.pull_out)
        defender, defence = _summed(scenario.defender, scenario.defence, opposed)
        return super().document(scenario._replace(attacker=attacker, attack=attack, defender=defender, defence=defence))

    def joined(self, arena: Arena, fighter: Fighter) -> None:
        """A roster stores a rider with no condition, being mounted included."""
        if fighter.sheet.mount_siz and not fighter.sheet.conditions:
            gear.set_conditions(arena, fighter.id, ("mounted",))
        self._mend(arena, arena[fighter.id])

    def edited(self, arena: Arena, fighter: Fighter, before: Fighter) -> None:
        """A hold has two sides, and only those who are in the fight."""
        partner = fighter.status.grappling
        if partner != before.status.grappling:
            if before.status.grappling in arena.fighters:
                arena.set_status(before.status.grappling or "", grappling=None, pinned=())
            if partner:
                turn.release(arena, partner)
                arena.set_status(partner, grappling=fighter.id)
            arena.set_status(fighter.id, grappling=partner, pinned=fighter.status.pinned if partner else ())
        if not in_fight(fighter):
            turn.retire(arena, fighter.id)
        self._mend(arena, arena[fighter.id], before)

    def configured(self, arena: Arena) -> None:
        for fighter in arena:
            self._mend(arena, fighter)

    def left(self, arena: Arena, fighter: Fighter) -> None:
        turn.disengage(arena, fighter.id)
        for each in arena:
            if each.status.aim_at == fighter.id:
                arena.set_status(each.id, aim=0, aim_at=None)

    def begin_round(self, arena: Arena) -> None:
        for fighter in arena:
            if in_fight(fighter):
                fresh = arena.scene.round == 1 and not fighter.status.passes
                turn.renew(arena, fighter, typed=fighter.status if fresh else None)
            elif fighter.status.strike_rank is not None:
                arena.set_status(fighter.id, strike_rank=None, actions=0, reactions=0)

    def end_round(self, arena: Arena) -> None:
        for fighter in arena:
            gear.shed(arena, fighter.id, "surprised")

    def elapse(self, arena: Arena, seconds: int) -> None:
        """The first round that goes by is the one under way, if any."""
        rounds = seconds // self.seconds
        whole = rounds - bool(arena.scene.round)
        for fighter in arena:
            if unplayed := fighter.status.actions + (whole and whole * attributes.combat_actions(fighter.sheet)):
                turn.idle(arena, fighter, unplayed)
            health.linger(arena, fighter.id, rounds)

    def _mend(self, arena: Arena, fighter: Fighter, before: Fighter | None = None) -> None:
        status = fighter.status._replace(lodged=fighter.status.lodged[: fighter.sheet.impaled])
        if status.held not in arsenal(fighter.sheet):
            status = status._replace(held=None)
        if "stumbled" not in fighter.sheet.conditions:
            status = status._replace(stumbling=0)
        status = status._replace(dropped=tuple(key for key in status.dropped if key != status.held))
        mended = fighter._replace(sheet=gear.within_bounds(fighter.sheet, arena.scene.options), status=status)
        if mended != fighter:
            arena.put(mended)
        if before:
            health.improve(arena, fighter.id, before)
        else:
            health.reckon(arena, fighter.id)
        if arena.scene.round and in_fight(fighter) and status.strike_rank is None:
            turn.join_in(arena, arena[fighter.id])
