"""Two fighters face to face, for the analyses: a bout, and the tactics to try in it."""

from typing import Any, NamedTuple

from ..calculator.scenario import ROLES
from ..conduct.options import Rulebook
from ..core.fields import Json
from ..core.text import Text
from ..interface.arena import Arena
from ..interface.plans import Tactic
from ..interface.tactics import Entry, Fighter
from ..rounds.bout import Bout, read_bout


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

    def cast(self) -> tuple[Fighter[Any, Any], ...] | None:
        """The two fighters' caches. None if only the tracker can play this match."""
        tactics, ids = self.book.tactics, self.bout.ids
        if not (tactics.fighter and tactics.holds(self.bout.plans.rules, arena := self.opening())):
            return None
        return tuple(
            tactics.fighter(Entry(arena[key], arena.scene, 1, foe, tactic))
            for key, foe, tactic in zip(ids, reversed(ids), self.tactics, strict=True)
        )


def read_match(raw: Json) -> Match:
    bout = read_bout(raw)
    return Match(Rulebook(bout.plans.rules.game), bout, bout.facing.scenarios)
