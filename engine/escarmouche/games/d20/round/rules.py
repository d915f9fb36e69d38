"""The round behind the fight's interface."""

from typing import Any

from ....core.fields import Json
from ....core.text import T, Text
from ....interface.actions import folded
from ....interface.arena import Rank, Scene
from ....interface.cards import Card
from ....interface.round import Acting, Order, Round
from .. import health
from ..game import GAME
from ..manoeuvres import AUTOMATIC, MANOEUVRES, MELEE, PUSH, RANGED
from ..model import SECONDS, Combatant, Defence, Scenario, Target, Weapon
from ..options import FIGHT_OPTIONS
from ..schema import ATTACK, DEFENCE, impossible_aim
from ..sheet import COMBATANT
from ..spells import CAST_KEYS, Spell
from ..verdict import suffered
from . import attacks, care, flight, habits, magic, manoeuvres, turn
from .card import card
from .importing import IMPORTING
from .records import SHEET, STATUS, WOUNDS, Arena, Fighter, Status, arsenal, in_fight, rewrite

_REACTIONS = ("counter", "shield_reaction")


def _summed(action: Any) -> Any:
    return folded(action, action.named, 100)


class D20Round(Round[Combatant, Status]):
    game = GAME
    importing = IMPORTING
    seconds = SECONDS
    sheet, wounds, status, options = SHEET, WOUNDS, STATUS, FIGHT_OPTIONS
    dice = (*GAME.dice, turn.INITIATIVE, turn.SURVIVAL, turn.BLEEDING, care.TEST, care.HEALING)
    decisions = (*GAME.decisions, attacks.PARRY)

    def __init__(self) -> None:
        self.actions = [*attacks.actions(self.target), magic.CAST, *manoeuvres.ACTIONS, *care.ACTIONS, *flight.ACTIONS]

    def length(self, scene: Scene) -> int:
        return int(scene.options.round_seconds)

    def rank(self, scene: Scene, fighter: Fighter) -> Rank | None:
        status = fighter.status
        if status.initiative is None or status.turn == "over" or status.flight or not scene.round:
            return None
        if fighter.sheet.out and not turn.failing(fighter):
            return None
        return turn.place(fighter)

    def in_fight(self, fighter: Fighter) -> bool:
        return in_fight(fighter)

    def card(self, arena: Arena, fighter: Fighter) -> Card:
        return card(arena, fighter)

    def hurt(self, arena: Arena, fighter: Fighter, amount: int, cause: Text) -> None:
        after = health.hurt(fighter.sheet, amount, arena.log)
        rewrite(arena, fighter.id, after)
        text = T("{who} ({cause}) : {hurt}", "{who} ({cause}): {hurt}")
        arena.tell(text(who=fighter.name, cause=cause, hurt=suffered(amount, fighter.sheet, after)))

    def automatic(self, arena: Arena, fighter: Fighter, target: Fighter | None) -> Order:
        return habits.automatic(arena, fighter, target)

    def sheet_of(self, combatant: Json, attack: Json = None, defence: Json = None) -> Json:
        """The dice of one who favours a spell become that spell."""
        who = SHEET.parse({key: value for key, value in combatant.items() if key != "tactic"}, "combatant")
        favoured, guard = ATTACK.parse(attack or {}, "attack"), DEFENCE.parse(defence or {}, "defence")
        weapon = who.weapon
        if favoured.manoeuvre and MANOEUVRES[favoured.manoeuvre].spell:
            cast = {key: value for key in CAST_KEYS if (value := getattr(favoured, key)) is not None}
            spell = Spell()._replace(name=weapon.name, damage=weapon.damage, type=weapon.type, **cast)
            who = who._replace(weapon=weapon if weapon.model else Weapon(), spells=(spell, *who.spells))
        elif favoured.manoeuvre == RANGED.id and not weapon.model:
            who = who._replace(weapon=weapon._replace(ranged=True))
        talents = [key for key in _REACTIONS if getattr(guard, key) and key not in who.talents]
        habit = habits.habit_of(who, favoured) if attack else who.habit
        return SHEET.dump(who._replace(talents=(*talents, *who.talents), habit=habit))

    def combatant_of(self, sheet: Combatant, status: Status | None = None) -> dict[str, Json]:
        strike = attacks.usual(Fighter("", "", False, sheet, Status()), None)
        who, attack, _ = attacks.armed(sheet, arsenal(sheet)[strike.weapon or ""], strike.attack, Defence())
        if sheet.habit.aim and not impossible_aim(Scenario(who, attack=attack), sheet.habit.aim):
            attack = attack._replace(aim=sheet.habit.aim)
        guard = Defence(
            counter="counter" in sheet.talents,
            shield_reaction="shield_reaction" in sheet.talents and sheet.shielded,
        )
        return {
            "combatant": COMBATANT.dump(who._replace(hp=who.life)),
            "attack": ATTACK.dump(attack),
            "defence": DEFENCE.dump(guard),
        }

    def adopt(self, acting: Acting, attack: Json = None, defence: Json = None) -> tuple[str, Json]:
        """Viser and Pousser are actions of their own. Of an attack, only what a player chooses is taken."""
        p = acting.params
        strike = p if isinstance(p, attacks.Strike) else attacks.usual(acting.me, acting.arena[p.target])
        if attack is not None:
            advised = ATTACK.parse(attack, "attack")
            if advised.aim:
                return "aim", {"cost": turn.DISCIPLINE} if advised.aim == "discipline" else {}
            if advised.manoeuvre == PUSH.id:
                return "push", {"target": p.target}
            manoeuvre = advised.manoeuvre if advised.manoeuvre in (MELEE.id, RANGED.id) else None
            strike = strike._replace(attack=strike.attack._replace(manoeuvre=manoeuvre, discipline=advised.discipline))
        if defence is not None:
            guard = DEFENCE.parse(defence, "defence")
            strike = strike._replace(
                defence=strike.defence._replace(discipline=guard.discipline, counter=guard.counter)
            )
        return super().adopt(acting._replace(params=strike))

    def document(self, scenario: Scenario) -> Json:
        """A DD is no roll, so the caster's named modifiers leave it alone."""
        attack = scenario.attack if scenario.manoeuvre.area else _summed(scenario.attack)
        saves = scenario.manoeuvre is not AUTOMATIC
        targets = tuple(Target(who, _summed(guard) if saves else guard) for who, guard in scenario.targets)
        defence = _summed(scenario.defence) if saves else scenario.defence
        return super().document(scenario._replace(attack=attack, defence=defence, targets=targets))

    def joined(self, arena: Arena, fighter: Fighter) -> None:
        rewrite(arena, fighter.id, fighter.sheet.topped())
        if arena.scene.round:
            turn.roll_initiative(arena, fighter)

    def edited(self, arena: Arena, fighter: Fighter, before: Fighter) -> None:
        """A maximum that is lowered takes the hit points with it; otherwise, those that pass it raise it.

        They fell or raise a fighter as a blow or a cure would.
        """
        sheet, most = fighter.sheet, fighter.sheet.stated_maximum
        if most and most < min(sheet.hp or 0, before.sheet.maximum or 0):
            sheet = sheet._replace(hp=most)
        arena.put(fighter._replace(sheet=before.sheet))
        rewrite(arena, fighter.id, sheet.topped())
        if arena.scene.round and fighter.status.initiative is None:
            turn.roll_initiative(arena, fighter)

    def begin_round(self, arena: Arena) -> None:
        for fighter in arena:
            if fighter.status.turn != "waiting":
                arena.put(turn.renewed(fighter))
            if fighter.status.initiative is None:
                turn.roll_initiative(arena, fighter)

    def begin_turn(self, arena: Arena, fighter: Fighter) -> None:
        turn.open_turn(arena, fighter)

    def end_round(self, arena: Arena) -> None:
        for fighter in arena:
            if fighter.status.turn != "over":
                turn.forgo(arena, fighter)

    def elapse(self, arena: Arena, seconds: int) -> None:
        skipped = seconds // self.length(arena.scene) - bool(arena.scene.round)
        for fighter in arena if skipped > 0 else ():
            turn.unattended(arena, fighter.id, skipped)
