"""An automatic fighter of the tracker, as a cache: each answer comes from running `round/` once, and is then kept."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from ....core.branches import branches
from ....core.table import Table
from ....interface import turns
from ....interface.round import Acting, Order
from ....interface.tactics import ROUTED, Entry, Fighter, Moves, Weights
from .. import blow
from ..engagement import Engagement
from ..health import CONSEQUENCES, free_boxes, penalty
from ..manoeuvres import MANOEUVRES
from ..model import Combatant, Health, Scenario
from ..round import ROUND, attacks, gear, habits, harm, records, strike, turn
from ..round.harm import Harm
from ..round.plans import PLANS
from ..round.records import Arena
from ..weapons import Weapon
from .matchup import DefenderEvent, Doing, Guarding, Matchup, Plan, Striking, Struck
from .sense import SENSE
from .stance import FOE, GONE, ME, STAND_IN, Body, Stance, Token, in_a_blow, key_of, scratch, unhurt

_ALL_CONSEQUENCES = penalty(tuple(CONSEQUENCES))
_LAST = (float("-inf"),)


def can_hold(arena: Arena) -> bool:
    """Whether the cache can take over from here. It knows one foe at a time, and no spell."""
    pair = len(arena.fighters) == 2
    for me in arena:
        status, habit = me.status, me.sheet.attack
        if turn.is_owed(me) or (
            gear.in_fight(me) and (status.preparing is not None or status.kept_penalty is not None)
        ):
            return False
        holds = habit.manoeuvre and MANOEUVRES[habit.manoeuvre].state == "held"
        # In a crowd, it matters who holds whom, and an aim that is no habit may end in a wait for one's initiative.
        if not pair and gear.in_fight(me) and (holds or status.held_by or (status.aim and not habit.aim_rounds)):
            return False
    return True


class Duellist(Fighter[Stance, Body]):
    def __init__(self, entry: Entry) -> None:
        self.entry, self.scene, self.lone = entry, entry.scene._replace(round=1, acting=None), entry.foes == 1
        self.tactic = entry.tactic
        weapons = (each.weapon for each in gear.armoury(entry.carried).values())
        # An effect that replaces a consequence, and stops nobody, leaves the body as it was.
        self.solvable = self.scene.options.non_lethal_stops or not any(weapon.non_lethal for weapon in weapons)
        self.forget()

    def forget(self) -> None:
        self._tokens: dict[Any, Token] = {}
        self._plans: dict[Any, Plan] = {}
        me = self.entry.carried
        if not self.entry.scene.round:
            arena = scratch(self.scene, me._replace(id=ME))
            turn.promote(arena, arena[ME])
            me = arena[ME]
        self.start = self.enter(me, self.entry.target, self.tactic and self.tactic.action)

    def enter(self, me: records.Fighter, target: str | None, action: str | None = None) -> tuple[Stance, Body]:
        status = me.status
        aim_at = status.aim_at and (FOE if status.aim_at == target else GONE)
        me = me._replace(status=status._replace(aim_at=aim_at, held_by=status.held_by and FOE))
        hurt = penalty(me.sheet.health.physical.consequences)
        return Stance(self.token(me, action), hurt, hurt - gear.wound_penalty(me)), Body(*me.sheet.health, me.sheet.ka)

    def token(self, me: records.Fighter, action: str | None = None) -> Token:
        me = unhurt(me)
        key = (*key_of(me), action)
        return self._tokens.get(key) or self._tokens.setdefault(key, Token(me, action))

    def wish(self, who: Token) -> Order:
        found = who.known.get("wish")
        if found is None:
            arena, tactic = scratch(self.scene, who.me), self.tactic
            if tactic:
                found = PLANS.wish(arena, who.me, STAND_IN, tactic._replace(action=who.action))
            elif who.action == ROUTED:
                found = SENSE.flight(Acting(arena, who.me), STAND_IN)
            found = who.known["wish"] = found or habits.intent(arena, who.me, STAND_IN)
        return found

    def standing(self, stance: Stance) -> bool:
        return stance.who.me.status.condition == "fighting"

    def routed(self, stance: Stance) -> Stance:
        return stance._replace(who=self.token(stance.who.me, ROUTED))

    def fled(self, stance: Stance) -> bool:
        return SENSE.fled(stance.who.me)

    def initiative(self, stance: Stance) -> Weights[Any]:
        return self.placed(stance, 1)

    def placed(self, stance: Stance, allies: int) -> Weights[Any]:
        who = stance.who
        found: Weights[Any] | None = who.known.get(allies)
        if found is None:
            me = who.me
            if me.status.aim and not habits.keeps_priority(me, self.wish(who)):
                me = turn.waiting(me)

            def run(table: Table) -> tuple[float, ...]:
                arena = scratch(self.scene, me, table=table)
                if not me.status.numbers:
                    turn.take_place(arena, ME, Counter({me.side: allies}))
                return tuple([-part for part in turn.place(self.scene, arena[ME])])

            found = who.known[allies] = branches(run) if gear.in_fight(me) else {_LAST: 1}
        return found

    def brace(self, stance: Stance) -> Stance:
        if stance.who.me.status.acted:
            return stance
        return stance._replace(who=self._after(stance.who, "brace", lambda arena: harm.brace(arena, ME)))

    def parted(self, stance: Stance) -> Stance:
        def part(arena: Arena) -> None:
            harm.let_go(arena, FOE)
            arena.set_status(ME, aim_at=arena[ME].status.aim_at and GONE)

        return stance._replace(who=self._after(stance.who, "part", part))

    def attacking(self, stance: Stance) -> Striking | Doing | None:
        who, hurt, spared, going = stance
        if going:
            return Striking(going, hurt - spared)
        if "plan" not in who.known:
            who.known["plan"] = turn.rank(self.scene, who.me) and (self._plan(who) or True)
        plan = who.known["plan"]
        if plan is True:
            return Doing(who, hurt, spared)
        return Striking(plan, hurt - spared) if plan else None

    def defending(self, stance: Stance) -> Guarding:
        who = stance.who
        guard = who.known.get("guard") or who.known.setdefault("guard", self.token(in_a_blow(who.me)))
        return Guarding(guard, stance.penalty, stance.spared, who.me.status.defences)

    def against(self, target: "Duellist") -> Moves:
        return Matchup(self, target).moves

    def follow(self, stance: Stance, event: Struck | DefenderEvent | Token) -> Stance:
        who, hurt, spared, going = stance
        if isinstance(event, Token):
            return Stance(event, hurt)
        if isinstance(event, DefenderEvent):
            return Stance(self._after(who, event, lambda arena: _meet(arena, event)), hurt, spared, going)
        after = self._after(who, event[:2], lambda arena: _strike(arena, event))
        return Stance(after, hurt, spared if event.going else 0, event.going)

    def rest(self, stance: Stance) -> Weights[tuple[Stance, Any]]:
        who = stance.who

        def run(table: Table) -> tuple[Token, Any]:
            arena = scratch(self.scene, who.me, table=table)
            arena.deferred = {}
            turns.close_round(ROUND, arena, ROUND.seconds)
            return self.token(arena[ME]), tuple(arena.deferred.get(ME, ())) or None

        found = who.known.get("rest") or who.known.setdefault("rest", branches(run))
        return {(Stance(after, stance.penalty), harms): chance for (after, harms), chance in found.items()}

    def wounds(self, harm: tuple[Harm, ...]) -> bool:
        return any(wound.physical or wound.magical for wound, _ in harm)

    def suffer(self, stance: Stance, body: Body, harms: tuple[Harm, ...]) -> Weights[tuple[Stance, Body]]:
        for each in harms:
            stance, body = self._absorb(stance, body, each)
        return {(stance, body): 1}

    def reserve(self, body: Body) -> float:
        return _reserve(body, *self._boxes(body))

    def _boxes(self, body: Body) -> tuple[tuple[int, ...], tuple[int, ...]]:
        known, sheet = self.start[0].who.known, self.entry.carried.sheet
        found: tuple[tuple[int, ...], tuple[int, ...]] | None = known.get(body.ka)
        if found is None:
            who = sheet.combatant()._replace(ka=body.ka)
            found = known[body.ka] = who.boxes("physical"), who.boxes("magical")
        return found

    def _absorb(self, stance: Stance, body: Body, taken: Harm) -> tuple[Stance, Body]:
        who, hurt, spared, going = stance
        wound, effect = taken
        victim = who.known.get(("victim", effect))
        if victim is None:
            striker = Combatant(weapon=Weapon(non_lethal=effect))
            s = Scenario(striker, who.me.sheet.combatant(), options=self.scene.options.rules)
            victim = who.known["victim", effect] = Engagement(s)
        after = blow.suffer(victim, blow.Body(body.physical, body.magical), wound)
        health = Health(after.physical, after.magical)
        if after.drained:
            arena = scratch(self.scene, who.me)
            harm.settle(arena, ME, after, effect)
            who, health = self.token(arena[ME], who.action), arena[ME].sheet.health
        elif after.out or after.subdued:
            fate = blow.Body(*Health(), after.out, after.subdued)
            who = self._after(who, (fate, effect), lambda arena: harm.settle(arena, ME, fate, effect))
        if stance.who.me.status.kept_penalty is not None:
            spared += after.penalty - hurt
        going = None if who.me.status.condition != stance.who.me.status.condition else going
        return Stance(who, after.penalty, spared, going), Body(*health, who.me.sheet.ka)

    def _after(self, who: Token, key: Any, change: Callable[[Arena], None]) -> Token:
        found: Token | None = who.known.get(key)
        if found is None:
            arena = scratch(self.scene, who.me)
            change(arena)
            found = who.known[key] = self.token(arena[ME], who.action)
        return found

    def _plan(self, who: Token) -> Plan | None:
        action, params = self.wish(who)
        if action != "attack":
            return None
        me = in_a_blow(who.me)
        me = me._replace(status=me.status._replace(defences=0))
        key = (*key_of(me), params)
        if key not in self._plans:
            self._plans[key] = Plan(me, params, strike.scenario(Acting(scratch(self.scene, me), me, params)))
        return self._plans[key]


def _meet(arena: Arena, met: DefenderEvent) -> None:
    attacks.undergo(arena, ME, FOE, met.event)
    if met.last and arena[ME].status.defences > 1:
        arena.set_status(ME, defences=1)


def _strike(arena: Arena, struck: Struck) -> None:
    attacks.follow_through(arena, ME, struck.event)
    if plan := struck.opens:
        attacks.conclude(arena, ME, plan.params, plan.s)
        turns.remember(arena, ME, "attack", plan.params)


@lru_cache(maxsize=4096)
def _reserve(body: Body, *boxes: tuple[int, ...]) -> float:
    left = [
        sum(free_boxes(track.boxes, own)) + _ALL_CONSEQUENCES - penalty(track.consequences)
        for track, own in zip(body[:2], boxes, strict=True)
    ]
    return min(left) + (max(left) + sum(body.ka)) / 10_000
