"""Two fighters face to face, for the analyses: a bout, and the tactics to try in it."""

from typing import Any, NamedTuple

from ..calculator.scenario import ROLES
from ..core.fields import Json
from ..core.text import Text
from ..interface.arena import Arena
from ..interface.plans import Tactic
from ..interface.tactics import Entry, Fighter, Moves
from ..rounds.bout import Bout, read_bout
from .options import Rulebook


class Match(NamedTuple):
    """`scenarios[0]` is the attacker's attack against the defender's defence, and `scenarios[1]` the return."""

    book: Rulebook
    bout: Bout
    scenarios: tuple[Any, Any]

    def name(self, side: int) -> Text:
        return self.book.name(self.scenarios[0], ROLES[side])

    @property
    def tactics(self) -> list[Tactic]:
        """The bout's own, but for an attack or a defence that `scenarios` has changed."""
        found, given = list(self.bout.facing.tactics), self.bout.facing.scenarios
        for side, (s, before) in enumerate(zip(self.scenarios, given, strict=True)):
            if s.attack != before.attack:
                found[side] = found[side]._replace(attack=s.attack)
            if s.defence != before.defence:
                found[1 - side] = found[1 - side]._replace(defence=s.defence)
        return found

    @property
    def leader(self) -> int | None:
        """The side that goes first on a tie, once lots have been drawn."""
        return self.bout.ids.index(min(self.bout.ids)) if self.bout.drawn else None

    def opening(self) -> Arena[Any, Any]:
        """Both, as the first round is about to open."""
        arena = self.bout.arena(self.bout.schooled(tactics=self.tactics))
        self.bout.declare(arena, self.tactics)
        return arena

    def cast(self) -> tuple[Fighter[Any, Any, Any], ...] | None:
        """The two fighters. None if only the tracker can play this match."""
        tactics, bout = self.book.tactics, self.bout
        if tactics.can_hold:
            arena = self.opening()
            if not tactics.can_hold(arena):
                return None
            entries = [
                Entry(None, 1, arena[key], arena.scene, foe, tactic)
                for key, foe, tactic in zip(bout.ids, reversed(bout.ids), self.tactics, strict=True)
            ]
        elif bout.fresh and not any(each.first or each.action for each in self.tactics):
            entries = [Entry(s) for s in self.scenarios]
        else:
            return None
        return tuple(map(tactics.fighter, entries))

    def moves(self, cast: tuple[Fighter[Any, Any, Any], ...], side: int) -> Moves:
        return cast[side].against(None if self.book.tactics.can_hold else self.scenarios[side], cast[1 - side])


def read_match(raw: Json) -> Match:
    bout = read_bout(raw)
    return Match(Rulebook(bout.plans.rules.game), bout, bout.facing.scenarios)
