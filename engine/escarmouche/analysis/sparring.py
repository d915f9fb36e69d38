"""A match played by the tracker itself, round after round, with no cache."""

from collections.abc import Iterator
from itertools import chain, repeat
from random import Random
from typing import Any

from ..core.table import Unattended
from ..interface.arena import Arena
from ..rounds.play import leader_of, play_round, repeated
from .chain import ATTACKER_WINS, BOTH_OUT, DEFENDER_WINS, ENDS, STALEMATE
from .match import Match
from .sampler import MAX_QUIET_ROUNDS, MAX_ROUNDS, Tally

_ENDS = {(True, False): ATTACKER_WINS, (False, True): DEFENDER_WINS, (False, False): BOTH_OUT}


class Sparring:
    def __init__(self, match: Match) -> None:
        self.bout, self.tactics = match.bout, match.tactics
        self.fighters = self.bout.schooled(tactics=self.tactics)
        self.later = repeated(self.bout.plans, self.tactics)

    def rounds(self, random: Random, whole: bool = True) -> Iterator[Arena[Any, Any]]:
        """The arena after each round, without end."""
        bout, leader = self.bout, leader_of(self.bout)
        arena = bout.arena(self.fighters, Unattended(random))
        for nth, tactics in enumerate(chain([self.tactics], repeat(self.later))):
            if nth:
                arena.set_scene(arena.scene._replace(round=arena.scene.round + 1))
            leader = play_round(bout, arena, tactics, leader, whole=whole)
            yield arena
            for key, tactic in zip(bout.ids, self.later, strict=True) if not nth else ():
                arena.put(bout.plans.school(arena[key], tactic))

    def standing(self, arena: Arena[Any, Any]) -> tuple[bool, bool]:
        first, second = (self.bout.plans.rules.in_fight(arena[key]) for key in self.bout.ids)
        return first, second

    def tally(self) -> Tally:
        return Tally([0] * len(ENDS), [0, 0], {}, [], [], [], [])

    def play(self, seed: str, fights: int) -> Tally:
        random, tally = Random(seed), self.tally()
        for _ in range(fights):
            arena = self.bout.arena(self.fighters)
            played, count, quiet = self.rounds(random, whole=False), 0, 0
            while all(self.standing(arena)) and count < MAX_ROUNDS and quiet < MAX_QUIET_ROUNDS:
                arena.wounded.clear()
                arena = next(played)
                count, quiet = count + 1, 0 if arena.wounded else quiet + 1
            standing = self.standing(arena)
            tally.note(_ENDS.get(standing, STALEMATE), count, standing)
        return tally
