"""An automatic fighter of the tracker, as a cache: each answer comes from running `round/` once, and is then kept."""

from functools import cache
from typing import Any

from ....interface import turns
from ....interface.round import Acting
from ....interface.tactics import ROUTED, Entry, Fighter, Move, Moves, Weights
from ..monitor import Gauge, Monitor
from ..round import ROUND, attacks, records, tolls
from ..round.plans import PLANS
from ..round.records import Arena
from .matchup import DefenderEvent, Plan, Striking, Struck, matchup
from .outcomes import Harm
from .sense import SENSE
from .stance import FLED, FOE, ME, NOW, OUT, STAND_IN, Stance, Token, dated, in_a_blow, scratch, settled, unhurt

_LAST = (float("-inf"),)


def can_hold(arena: Arena) -> bool:
    """Whether the cache can take over from here. It knows who hinders whom only when two are left."""
    standing = {me.id: me for me in arena if ROUND.in_fight(me)}
    pair = len(standing) == 2
    for me in standing.values():
        if not pair and "suppressive" in (me.sheet.habit.manoeuvre, attacks.intended(me).attack.manoeuvre):
            return False
        for _, _, source, since in me.status.hindrances:
            if source and not (pair and source in standing and source != me.id and since <= arena.scene.round):
                return False
    return True


class Duellist(Fighter[Stance, Monitor]):
    def __init__(self, entry: Entry) -> None:
        self.entry, self.tactic = entry, entry.tactic
        self.scene = entry.scene._replace(round=NOW, acting=None)
        self.gauge: Gauge = entry.carried.sheet.gauge(self.scene.options)
        self.forget()

    def forget(self) -> None:
        self._tokens: dict[Any, Token] = {}
        self._plan = cache(Plan)
        self._marks: dict[tuple[Monitor, Harm], tuple[int | None, Monitor]] = {}
        self.start = self._state(self.entry.carried, self.entry.scene.round or None, self.tactic and self.tactic.action)

    def enter(self, me: records.Fighter, target: str | None) -> tuple[Stance, Monitor]:
        return self._state(me, None, None)

    def standing(self, stance: Stance) -> bool:
        return stance.who is not OUT.who

    def routed(self, stance: Stance) -> Stance:
        return Stance(self._token(stance.who.me, ROUTED), stance.penalty)

    def fled(self, stance: Stance) -> bool:
        return stance == FLED

    def initiative(self, stance: Stance) -> Weights[Any]:
        known = stance.who.known
        if "rank" not in known:
            rank = ROUND.rank(self.scene, stance.who.me)
            known["rank"] = {tuple([-part for part in rank]) if rank else _LAST: 1}
        return known["rank"]  # type: ignore[no-any-return]

    def attacking(self, stance: Stance) -> Striking | Move | None:
        known = stance.who.known
        if "turn" not in known:
            known["turn"] = ROUND.rank(self.scene, stance.who.me) and self._turn(stance.who)
        turn: Plan | Move | None = known["turn"]
        return Striking(turn, stance.penalty) if isinstance(turn, Plan) else turn

    def defending(self, stance: Stance) -> Stance:
        return Stance(self._in_a_blow(stance.who), stance.penalty)

    def against(self, target: "Duellist") -> Moves:
        return matchup(self.scene, target.tactic.defence if target.tactic else None)

    def follow(self, stance: Stance, event: Struck | DefenderEvent | Token) -> Stance:
        who = stance.who
        after = event if isinstance(event, Token) else who.known.get(event)
        if after is None:
            arena = scratch(self.scene, who.me)
            if isinstance(event, Struck):
                tolls.pay(arena, ME, event.toll, ME)
                turns.remember(arena, ME, "attack", event.plan.params)
            elif isinstance(event, DefenderEvent):
                ROUND.begin_turn(arena, STAND_IN)
                if event.toll:
                    tolls.pay(arena, ME, event.toll, FOE)
            after = who.known[event] = self._token(settled(arena[ME]), who.action)
        if after is OUT.who:
            return FLED if event is after else OUT
        return Stance(after, stance.penalty)

    def rest(self, stance: Stance) -> Weights[tuple[Stance, None]]:
        known = stance.who.known
        if "rest" not in known:
            arena = scratch(self.scene, stance.who.me)
            turns.close_round(ROUND, arena, ROUND.seconds)
            known["rest"] = self._token(dated(arena[ME], None))
        return {(Stance(known["rest"], stance.penalty), None): 1}

    def suffer(self, stance: Stance, body: Monitor, harm: Harm) -> Weights[tuple[Stance, Monitor]]:
        if (body, harm) not in self._marks:
            after, gauge = self.gauge.marked(body, *harm), self.gauge
            penalty = gauge.modifier(after) if gauge.state(after) == "standing" else None
            self._marks[body, harm] = penalty, self._body(after)
        penalty, after = self._marks[body, harm]
        return {(OUT, body) if penalty is None else (Stance(stance.who, penalty), after): 1}

    def reserve(self, body: Monitor) -> float:
        return self.gauge.boxes + self.gauge.stun_boxes - body.physical - body.stun

    def _body(self, monitor: Monitor) -> Monitor:
        """On a single monitor, a stroke brings the fall as near as a cross does."""
        return monitor if self.gauge.stun_boxes else Monitor(monitor.physical + monitor.stun)

    def _state(self, me: records.Fighter, now: int | None, action: str | None) -> tuple[Stance, Monitor]:
        who, marks = self._token(settled(dated(unhurt(me), now)), action), me.sheet.monitor
        gone = FLED if SENSE.fled(me) else OUT
        return gone if who is OUT.who else Stance(who, self.gauge.modifier(marks)), self._body(marks)

    def _token(self, me: records.Fighter, action: str | None = None) -> Token:
        if not ROUND.in_fight(me):
            return OUT.who
        key = me.sheet, me.status, me.modifiers, me.remembered.get("attack"), action
        return self._tokens.get(key) or self._tokens.setdefault(key, Token(me, action))

    def _in_a_blow(self, who: Token) -> Token:
        found: Token = who.known.get("blow") or who.known.setdefault("blow", self._token(in_a_blow(who.me)))
        return found

    def _turn(self, who: Token) -> Plan | Move:
        """Anything but an attack needs no die, and changes nobody else: the tracker plays it here and now.

        The target's defence is the matchup's to give.
        """
        me, tactic = who.me, self.tactic
        arena = scratch(self.scene, me)
        flight = SENSE.flight(Acting(arena, me), STAND_IN) if who.action == ROUTED else None
        action, params = flight or (
            PLANS.order(arena, me, STAND_IN, tactic._replace(action=who.action), tactic)
            if tactic
            else ROUND.automatic(arena, me, STAND_IN)
        )
        if action == "attack":
            return self._plan(self._in_a_blow(who), params)
        turns.act(ROUND.action(action), Acting(arena, me, params))
        # A round's order gives one turn each, so no stance need say that it has been taken.
        return Move(self._token(arena.set_status(ME, acted=False), who.action), again=not arena.turn_over)
