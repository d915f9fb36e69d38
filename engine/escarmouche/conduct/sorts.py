"""Fighters as their choices see them: nameless, unhurt and rested, so that a choice is weighed once for many turns."""

from functools import lru_cache
from random import Random
from typing import Any

from .. import games
from ..core.table import Unattended
from ..interface.arena import Arena, Fighter, Scene
from ..interface.plans import Plans
from ..interface.round import Round
from ..interface.sense import Sense
from ..interface.tactics import Entry
from ..interface.turns import open_round
from .options import Rulebook

ME, FOE = "f1", "f2"
KEPT = 2048


class Kit:
    """One game under some table options."""

    def __init__(self, rules: Round[Any, Any], options: Any) -> None:
        self.rules, self.book = rules, Rulebook(rules.game)
        self.plans: Plans[Any, Any] = games.part(rules.game.id, "round.plans", "PLANS")
        self.sense: Sense[Any, Any] = games.part(rules.game.id, "tactics.sense", "SENSE")
        self.scene = Scene(options, rules.state.default)
        self._met: dict[int, tuple[Any, Any]] = {}
        self._sort, self._healed = lru_cache(KEPT)(self._new_sort), lru_cache(KEPT)(self._heal)
        self._reserve = lru_cache(KEPT)(self._new_reserve)

    def arena(self, *fighters: Fighter[Any, Any], number: int = 1) -> Arena[Any, Any]:
        scene = self.scene._replace(round=number)
        return Arena(self.rules.rank, scene, {me.id: me for me in fighters}, Unattended(Random(0)))

    def sort(self, me: Fighter[Any, Any], hand: str | None = None) -> "Sort":
        """A sheet is slow to hash, and most of a fight's do not change from one turn to the next."""
        met = self._met.get(id(me.sheet))
        if met is None:
            if len(self._met) > KEPT:
                self._met.clear()
            met = self._met[id(me.sheet)] = me.sheet, self._healed(me.sheet._replace(name=""))
        plain: Sort = met[1]
        return plain if hand is None else self._sort(plain.me.sheet, hand)

    def reserve(self, me: Fighter[Any, Any]) -> float:
        return self._reserve(me.sheet)

    def _new_reserve(self, sheet: Any) -> float:
        return self.book.tactics.reserve_of(Entry(Fighter(ME, ME, False, sheet, self.rules.status.default), self.scene))

    def _joined(self, sheet: Any) -> Fighter[Any, Any]:
        arena = self.arena(Fighter(ME, ME, False, sheet, self.rules.status.default), number=0)
        self.rules.joined(arena, arena[ME])
        return arena[ME]

    def _heal(self, sheet: Any) -> "Sort":
        group = self.rules.sheet
        healed = group.parse(self.rules.healed(group.dump(self.sense.steady(sheet))), "sheet")
        return self._sort(self._joined(healed).sheet, None)

    def _new_sort(self, sheet: Any, hand: str | None) -> "Sort":
        arena = self.arena(self._joined(sheet), number=0)
        open_round(self.rules, arena, 1)
        return Sort(self, self.sense.holding(arena[ME], hand) if hand else arena[ME], hand)


class Sort:
    """Two that are alike are the same object."""

    __slots__ = ("hand", "kit", "me")

    def __init__(self, kit: Kit, me: Fighter[Any, Any], hand: str | None) -> None:
        self.kit, self.me, self.hand = kit, me, hand

    @property
    def reserve(self) -> float:
        return self.kit.reserve(self.me)


kit_of = lru_cache(16)(Kit)


def opposite(me: Fighter[Any, Any]) -> Fighter[Any, Any]:
    return me._replace(id=FOE, side=FOE)
