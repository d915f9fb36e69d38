"""The round behind the fight's interface."""

from typing import Any

from ....core.fields import Json
from ....core.text import Text
from ....interface.arena import Rank, Scene
from ....interface.cards import Card
from ....interface.round import Acting, Order, Round
from ..game import GAME
from ..model import Scenario
from ..options import OPTIONS
from ..resolve import DECISIONS, DICE
from . import actions, attacks, care, conversions, upkeep
from .card import card
from .importing import IMPORTING
from .records import SHEET, STATUS, Arena, Fighter, Sheet, Status, initiative_of


class ShadowrunRound(Round[Sheet, Status]):
    game = GAME
    seconds = upkeep.SECONDS
    sheet = SHEET
    wounds = ("monitor", "stable", "edge_spent", "points_spent")
    status = STATUS
    options = OPTIONS
    importing = IMPORTING
    actions = (attacks.ACTION, *actions.ACTIONS, *care.ACTIONS)
    dice = (*DICE, care.FIRST_AID_HITS)
    decisions = (*DECISIONS, attacks.DEFENCE_KEY)

    def rank(self, scene: Scene, fighter: Fighter) -> Rank | None:
        if fighter.status.acted or not self.in_fight(fighter):
            return None
        return (not fighter.status.first, -initiative_of(fighter))

    def in_fight(self, fighter: Fighter) -> bool:
        return fighter.status.upright

    def card(self, arena: Arena, fighter: Fighter) -> Card:
        return card(arena, fighter)

    def automatic(self, arena: Arena, fighter: Fighter, target: Fighter | None) -> Order:
        if target is None or fighter.status.surprised:
            return Order("pass")
        acting = Acting(arena, fighter)
        params = attacks.usual(acting, target)
        if attacks.unloaded(acting._replace(params=params)):
            return Order("reload", actions.hurried(acting))
        return Order("attack", params)

    def hurt(self, arena: Arena, fighter: Fighter, amount: int, cause: Text) -> None:
        care.suffer(arena, fighter, amount, cause=cause)

    def sheet_of(self, combatant: Json, attack: Json = None, defence: Json = None) -> Json:
        return conversions.sheet_of(combatant, attack, defence)

    def combatant_of(self, sheet: Sheet, status: Status | None = None) -> dict[str, Json]:
        return conversions.combatant_of(sheet, status)

    def adopt(self, acting: Acting, attack: Json = None, defence: Json = None) -> tuple[str, Json]:
        params = conversions.adopted(acting, attack, defence)
        attacks.check_loaded(acting._replace(params=attacks.ACTION.params.parse(params, "params")))
        return "attack", params

    def document(self, scenario: Scenario) -> Any:
        return super().document(conversions.flattened(scenario))

    def joined(self, arena: Arena, fighter: Fighter) -> None:
        upkeep.refresh(arena, fighter.id)

    def edited(self, arena: Arena, fighter: Fighter, before: Fighter) -> None:
        upkeep.refresh(arena, fighter.id)

    def configured(self, arena: Arena) -> None:
        for fighter in arena:
            upkeep.refresh(arena, fighter.id)

    def left(self, arena: Arena, fighter: Fighter) -> None:
        upkeep.release(arena, fighter.id)

    def begin_turn(self, arena: Arena, fighter: Fighter) -> None:
        upkeep.release(arena, fighter.id, arena.scene.round)

    def end_round(self, arena: Arena) -> None:
        upkeep.end_round(arena)

    def elapse(self, arena: Arena, seconds: int) -> None:
        upkeep.elapse(arena, seconds)


ROUND = ShadowrunRound()
