"""One fighter's moves against another."""

from functools import cache
from typing import TYPE_CHECKING, Any

from ....core.steps import SILENT, Term
from ....interface.tactics import Move, Weights
from .. import contest, legality
from ..blow import Impact, Wound
from ..degrees import MODIFIER, own_terms
from ..engagement import Engagement
from ..manoeuvres import MELEE_GUARDS, TAKE_IT
from ..model import Attack, Combatant, Scenario
from ..odds import Blows
from ..situations import COWED, UNSETTLED
from .stance import Gear, Guarding, Harm, Met, Striking, Struck, Struggling

if TYPE_CHECKING:
    from .fighter import Duellist

_PENALTIES = {"unsettled": Term(MODIFIER, UNSETTLED), "cowed": Term(MODIFIER, COWED)}
_LASTING = ("cowed", "unsettled", "fled", "held")
_NO_WOUND = Wound()


class Matchup:
    def __init__(self, s: Scenario, actor: "Duellist", target: "Duellist") -> None:
        self.s, self.actor, self.target = s, actor, target
        self._engaged = cache(self._engage)
        self._tireless = s.guard.tireless

    def moves(self, view: Any, guard: Guarding) -> Weights[Move]:
        if type(view) is Struggling:
            return self._struggle(view, guard)
        if type(view) is not Striking:
            return {Move(view[0]): 1}
        index, hurt, gear, hindered, shots = view
        able = "any" if guard.able == "plain" and not self._tireless else guard.able
        short = not index and shots < self.actor.mode.fewest
        blows, known = self._engaged(gear, hindered, short, guard.gear, guard.unsettled, able)
        last = index + 1 == blows.e.blows or (shots == 1 and blows.e.manoeuvre.blows == 1)
        found: dict[Move, float] = {}
        for number, weight in blows.impacts(index, (hurt, guard.penalty), guard.defences):
            move = known.get((number, last))
            if move is None:
                move = known[number, last] = self._move(blows.e, blows.known[number], last)
            found[move] = found.get(move, 0) + weight
        return found

    def _move(self, e: Engagement, struck: Impact, last: bool) -> Move:
        wound, riposte = struck.wound or _NO_WOUND, struck.riposte or _NO_WOUND
        last = last or "disarmed" in struck.states or "fled" in struck.states
        states = tuple([key for key in struck.states if key in _LASTING])
        if e.guard.id == "se_liberer" and struck.defended and not struck.wound:
            states += ("freed",)
        fired = self.actor.magazine if e.fire_mode.sweeps else e.fire_mode.rounds
        counted = None if last and self.target.lone else int(struck.defended)
        return Move(
            Struck(last, fired, "disarmed" in struck.states and e.weapon.type != "natural", wound.drain),
            Met(counted, struck.defended and e.guard.tireless, states, riposte.drain),
            Harm(wound, bool(e.weapon.non_lethal)) if any(wound) else None,
            Harm(riposte, bool(e.reverse.weapon.non_lethal)) if any(riposte) else None,
            not last,
        )

    def _engage(
        self, gear: Gear, hindered: tuple[str, ...], short: bool, their_gear: Gear, unsettled: bool, able: str
    ) -> tuple[Blows, dict[tuple[int, bool], Move]]:
        """`short` of ammunition, the attack is a single shot. A defence that has become impossible is not made."""
        attack, defence = self.s.attack, self.s.defence
        attack = attack._replace(carried=(*attack.carried, *[_PENALTIES[key] for key in hindered]))
        defence = defence._replace(
            previous_defences=0, carried=(*defence.carried, *[_PENALTIES["unsettled"]] * unsettled)
        )
        victim = self.target.sheet(their_gear)._replace(skill=self.target.defence_skill)
        if able == "hold" and not self.s.options.simplified:
            defence = defence._replace(
                manoeuvre="se_liberer", approach=_freeing(victim, defence.approach) if defence.approach else None
            )
        s = self.s._replace(
            attacker=self.actor.sheet(gear),
            defender=victim,
            attack=attack._replace(fire_mode="unique", shots=1) if short else attack,
            defence=defence,
        )
        barred = able in ("none", "plain") or legality.defence_manoeuvre(s, MELEE_GUARDS[defence.manoeuvre])
        if barred and not s.options.simplified:
            shield = defence.active_shield and able != "none"
            s = s._replace(defence=defence._replace(manoeuvre=TAKE_IT.id, approach=None, active_shield=shield))
        return Blows(Engagement(s)), {}

    def _struggle(self, view: Struggling, guard: Guarding) -> Weights[Move]:
        """An opposed test of Vécus, in which the foe in front stands for the holder."""
        who, holder = self.actor.sheet(view.gear), self.target.sheet(guard.gear)
        degrees = [
            max(0, SILENT.sum(own_terms(each, Attack(None, approach), [], side.penalty)) + UNSETTLED * side.unsettled)
            for each, approach, side in ((holder, None, guard), (who, _freeing(who), view))
        ]
        found: dict[Move, float] = {}
        for winner, weight in contest.winners(*degrees, self.s.options):
            move = Move("freed" if winner < 0 else "struggled")
            found[move] = found.get(move, 0) + weight
        return found


def _freeing(who: Combatant, liked: str | None = None) -> str | None:
    """The Approche for breaking free: the one that it likes if that is open, or else the best."""
    guard = MELEE_GUARDS["se_liberer"]
    open_ones = [key for key in (*guard.elements, "soleil") if not legality.approach(who, guard, key)]
    return liked if liked in open_ones else max(open_ones, key=who.ka.of, default=None)
