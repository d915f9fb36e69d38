"""Nephilim Légende behind the interface of a round."""

from collections.abc import Sequence
from typing import Any

from ....core.fields import Json
from ....core.text import T, Text
from ....interface.actions import folded
from ....interface.arena import Rank, Scene
from ....interface.cards import Card
from ....interface.effects import Effect
from ....interface.round import Acting, Action, Order, Round
from ....interface.timed import Timed
from .. import series
from ..fields import MAX_DEGREE
from ..game import GAME
from ..model import Defence, Scenario
from ..schema import ATTACK, DEFENCE
from ..sheet import COMBATANT
from . import actions, elapsed_time, gear, gm_actions, habits, harm, magic, skill_tests, strike, turn
from .attacks import attack, no_target
from .card import card
from .importing import IMPORTING
from .records import HANDS, SECONDS, Arena, Fighter, Sheet, Status
from .sheet import SHEET, sheet_of
from .status import OPTIONS, STATE, STATUS

_EMPTY = T("à mains nues : l’arme est vide", "bare-handed: the weapon is empty")
_AIMED = T("en priorité : le tir visé seulement", "with the priority: the aimed shot only")
_TACTICAL = ("manoeuvre", "approach", "margin_to_penalty", "fire_mode", "shots")


class NephilimRound(Round[Sheet, Status]):
    game = GAME
    seconds = SECONDS
    simultaneous = True
    sheet, status, options, state = SHEET, STATUS, OPTIONS, STATE
    wounds = ("health",)
    importing = IMPORTING
    dice = (
        *series.DICE,
        turn.INITIATIVE,
        skill_tests.TEST,
        skill_tests.OPPOSED,
        magic.CASTING,
        elapsed_time.VIRULENCE,
        elapsed_time.RESISTANCE,
    )
    decisions = (*series.DECISIONS, "defence", "approach", "dominant", "hold")

    def __init__(self) -> None:
        blow = Action(
            "attack",
            T("Attaquer", "Attack"),
            attack,
            strike.STRIKE,
            unless=lambda acting: turn.hampered(acting) or no_target(acting) or strike.no_aimed_shot(acting),
            primary=lambda acting: gear.ammunition(acting.me) != 0,
            hint=lambda acting: _EMPTY if gear.ammunition(acting.me) == 0 else turn.too_early(acting) and _AIMED,
            draft=lambda acting: strike.draft(acting, self.target(acting.arena, acting.me)),
            remembers=True,
            scenario=strike.scenario,
        )
        self.actions = (
            blow,
            *magic.ACTIONS,
            *actions.ACTIONS,
            *turn.ACTIONS,
            *gm_actions.ACTIONS,
            gm_actions.rest_action(self),
        )

    def rank(self, scene: Scene, fighter: Fighter) -> Rank | None:
        return turn.rank(scene, fighter)

    def in_fight(self, fighter: Fighter) -> bool:
        return fighter.status.condition == "fighting"

    def card(self, arena: Arena, fighter: Fighter) -> Card:
        return card(arena, fighter)

    def borne(self, fighter: Fighter) -> Sequence[Timed[Effect]]:
        return gear.borne(fighter) if fighter.sheet.effects or fighter.status.boons else fighter.modifiers

    def hurt(self, arena: Arena, fighter: Fighter, amount: int, cause: Text) -> None:
        elapsed_time.hurt(arena, fighter, amount, cause)

    def sighted(self, arena: Arena, fighter: Fighter) -> Fighter | None:
        aimed = arena.fighters.get(fighter.status.aim_at or "") if fighter.status.aim else None
        return aimed if aimed and aimed.id != fighter.id and gear.in_fight(aimed) else None

    def automatic(self, arena: Arena, fighter: Fighter, target: Fighter | None) -> Order:
        return habits.in_time(arena, fighter, habits.intent(arena, fighter, target))

    def sheet_of(self, combatant: Json, attack: Json = None, defence: Json = None) -> Json:
        return sheet_of(combatant, attack, defence)

    def combatant_of(self, sheet: Sheet, status: Status | None = None) -> dict[str, Json]:
        me = Fighter("", "", False, sheet, status or Status(weapon="1"))
        usual = sheet.attack._replace(ammunition=gear.carried(me).ammunition)
        earlier = 0 if me.status.guarding else min(me.status.defences, 1000)
        return {
            "combatant": COMBATANT.dump(gear.combatant(me)),
            "attack": ATTACK.dump(usual),
            "defence": DEFENCE.dump(sheet.defence._replace(previous_defences=earlier)),
        }

    def adopt(self, acting: Acting, attack: Json = None, defence: Json = None) -> tuple[str, Json]:
        """Advice to aim longer than the fighter has is the action "aim"."""
        p: strike.Strike = acting.params
        if attack is not None:
            advised = ATTACK.parse(attack, "attack")
            if advised.aim_rounds > strike.scenario(acting).attack.aim_rounds:
                return "aim", {"target": p.target}
            p = p._replace(attack=p.attack._replace(**{key: getattr(advised, key) for key in _TACTICAL}))
        if defence is not None and not acting.arena.scene.options.rules.simplified:
            guard = DEFENCE.parse(defence, "defence")
            p = p._replace(defence=p.defence._replace(**{key: getattr(guard, key) for key in _TACTICAL[:3]}))
        return "attack", strike.STRIKE.dump(p)

    def document(self, scenario: Scenario) -> Json:
        """What the fight carries into a test joins the calculator's one modifier."""

        def guard(defence: Defence) -> Any:
            spared = defence.guarding and defence.manoeuvre != "elaboree"
            return folded(defence._replace(previous_defences=0) if spared else defence, defence.carried, MAX_DEGREE)

        targets = tuple(target._replace(defence=guard(target.defence)) for target in scenario.targets)
        attack = folded(
            scenario.attack, scenario.attack.carried, MAX_DEGREE, min(scenario.attack.spared, scenario.attacker.skill)
        )
        return super().document(scenario._replace(attack=attack, defence=guard(scenario.defence), targets=targets))

    def joined(self, arena: Arena, fighter: Fighter) -> None:
        condition = "out" if fighter.sheet.pentacle == "narcose" else "fighting"
        arena.set_status(fighter.id, weapon="1" if fighter.sheet.weapons else HANDS, condition=condition)
        if arena.scene.round:
            turn.take_place(arena, fighter.id)
            turn.reorder(arena)

    def edited(self, arena: Arena, fighter: Fighter, before: Fighter) -> None:
        if fighter.sheet.attack != before.sheet.attack:
            arena.put(fighter._replace(remembered={k: v for k, v in fighter.remembered.items() if k != "attack"}))
        if fighter.sheet.defence != before.sheet.defence:
            arena.set_status(fighter.id, last_defence=None, last_approach=None)
        if fighter.sheet.weapons and not before.sheet.weapons and fighter.status.weapon == HANDS:
            arena.set_status(fighter.id, weapon="1")
        health = fighter.sheet.health
        healing = [
            each for each in fighter.status.healing if each.consequence in getattr(health, each.track).consequences
        ]
        arena.set_status(fighter.id, healing=tuple(healing))
        if fighter.status.condition != before.status.condition and not gear.in_fight(fighter):
            arena.set_status(fighter.id, kept_penalty=None)
            harm.withdraw(arena, fighter.id, fighter.status.condition)
        if len(fighter.sheet.weapons) < len(before.sheet.weapons):
            gear.follow_weapons(arena, fighter, before)
        magic.mend_hand(arena, fighter.id)
        if self.rank(arena.scene, fighter) != self.rank(arena.scene, before):
            turn.reorder(arena)

    def configured(self, arena: Arena) -> None:
        turn.reconsider(arena)

    def left(self, arena: Arena, fighter: Fighter) -> None:
        harm.let_go(arena, fighter.id)
        for other in arena:
            spell = other.status.spell
            if other.status.aim_at == fighter.id:
                arena.set_status(other.id, aim=0, aim_at=None)
            if fighter.id in (spell.targets or ()):
                targets = tuple(key for key in spell.targets or () if key != fighter.id)
                arena.set_status(other.id, spell=spell._replace(targets=targets))

    def begin_round(self, arena: Arena) -> None:
        turn.begin_round(arena)

    def end_round(self, arena: Arena) -> None:
        elapsed_time.end_round(arena)

    def elapse(self, arena: Arena, seconds: int) -> None:
        elapsed_time.elapse(arena, seconds)


ROUND = NephilimRound()
