"""A saved fight made ready to be played many times: from tables, or through the tracker's own rules."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, NamedTuple, Protocol

from ..calculator.scenario import read_scenario
from ..core.fields import Json
from ..core.forms import settle
from ..fight.headless import Orders, play_round
from ..fight.state import State
from ..interface.arena import Arena, Fighter
from ..interface.plans import Tactic
from ..interface.round import Order
from ..interface.tactics import Entry, Moves
from ..interface.turns import standing_sides
from ..interface.uncached import Uncached
from ..rounds.bout import plans_of
from .advice import best_defence
from .attack_figures import weigh
from .options import ATTACK, DEFENCE, Rulebook, changed
from .sampler import MAX_QUIET_ROUNDS, MAX_ROUNDS, Sampler, Tally, choose_target
from .transition_cache import Kind

FIGHTERS_PER_BATCH = 160
LASTING = 3
"""With tables, a named modifier lasts the whole fight if it has this many rounds left, and is otherwise ignored."""


class Plan(NamedTuple):
    """How everyone fights. The ids are those of `simulation`."""

    tactics: str
    targeting: str
    method: str


class Simulator(Protocol):
    batch: int
    """As many fights as take a few milliseconds."""

    def tally(self) -> Tally: ...
    def play(self, seed: str, fights: int) -> Tally: ...


def sides_of(state: State) -> list[str]:
    return list(dict.fromkeys(fighter.side for fighter in state.fighters.values()))


def muster(state: State, sides: list[str], plan: Plan) -> Simulator:
    """Tallies count the fighters in the order of `state`, and the sides in that of `sides`."""
    faithful = plan.method == "tracker" or Rulebook(state.rules.game).tactics.can_hold
    return _Tracked(state, sides, plan) if faithful else _Tabled(state, sides, plan)


class _Member(NamedTuple):
    fighter: Fighter[Any, Any]
    parts: Json
    """`combatant`, `attack` and `defence`, as the calculator takes them."""
    tactic: Tactic | None = None
    """What has been picked for it, in place of its habits."""

    def bonus(self, action: str) -> int:
        """Its named modifiers, but for those that are about to end."""
        lasting = [each.what for each in self.fighter.modifiers if (each.left or LASTING) >= LASTING]
        return sum(each.amount for each in lasting if each.on in ("all", action))


class _Tabled(Sampler):
    """Fighters who are alike share their tables, and a pair's are made when it first meets."""

    def __init__(self, state: State, sides: list[str], plan: Plan) -> None:
        self.state, self.style, self.book = state, plan.tactics, Rulebook(state.rules.game)
        self.batch = max(1, FIGHTERS_PER_BATCH // len(state.fighters))
        self._members: dict[Kind, _Member] = {}
        self._reserves: dict[str, tuple[Any, float]] = {}
        self._alike: dict[str, Kind] = {}
        kinds = [self._kind(fighter) for fighter in state.fighters.values()]
        places = [sides.index(fighter.side) for fighter in state.fighters.values()]
        super().__init__(
            self.book.tactics,
            kinds,
            places,
            len(sides),
            plan.targeting,
            range(len(kinds)) if state.scene.round else None,
        )

    def _kind(self, fighter: Fighter[Any, Any]) -> Kind:
        key = repr(fighter._replace(id="", sheet=fighter.sheet._replace(name="")))
        return self._alike.get(key) or self._alike.setdefault(key, self._enlist(self._member(fighter)))

    def reserve(self, fighter: Fighter[Any, Any]) -> float:
        known = self._reserves.get(fighter.id)
        if known is None or known[0] is not fighter.sheet:
            tactics, entry = self.book.tactics, Entry(None, 1, fighter, self.state.scene)
            if not tactics.can_hold:
                me = self._member(fighter)
                entry = Entry(self._scenario(me, me))
            model = tactics.fighter(entry)
            known = self._reserves[fighter.id] = fighter.sheet, model.reserve(model.start[1])
        return known[1]

    def _member(self, fighter: Fighter[Any, Any]) -> _Member:
        return _Member(fighter, self.state.rules.combatant_of(fighter.sheet, fighter.status))

    def _enlist(self, me: _Member) -> Kind:
        """An attack that is picked for a fighter is picked against the first of its foes."""
        book, rules = self.book, self.state.rules
        foes = [other for other in self.state.fighters.values() if other.side != me.fighter.side]
        foe = self._member(max(foes, key=rules.in_fight, default=me.fighter))
        fighter, s = me.fighter, None if book.tactics.can_hold and self.style == "usual" else self._scenario(me, foe)
        if s and self.style != "usual":
            s = self._hardest(s)
            me = me._replace(parts=me.parts | {ATTACK: book.dump(s, ATTACK)})
            if book.tactics.can_hold:
                plans, guard = plans_of(rules.game.id), best_defence(book, self._scenario(foe, me)).defence
                defaults = guard._field_defaults.items()
                once = {key: value for key, value in defaults if f"{DEFENCE}.{key}" in plans.one_blow}
                tactic = Tactic(s.attack, guard._replace(**once))
                me = me._replace(fighter=plans.school(fighter, tactic), tactic=tactic)
        s = None if book.tactics.can_hold else self._modified(s, me, foe)
        aimed = rules.sighted(self.state.arena(), fighter)
        entry = Entry(s, len(foes), me.fighter, self.state.scene, aimed and aimed.id)
        kind = Kind(book.tactics.fighter(entry), self._meet, rules.in_fight(me.fighter))
        self._members[kind] = me
        return kind

    def _meet(self, actor: Kind, target: Kind) -> Moves:
        me, foe = self._members[actor], self._members[target]
        faithful = self.book.tactics.can_hold
        s = None if faithful and self.style == "usual" else self._scenario(me, foe)
        if self.style != "usual":
            s = best_defence(self.book, s)
        return actor.fighter.against(s if faithful else self._modified(s, me, foe), target.fighter)

    def _hardest(self, s: Any) -> Any:
        book, plain = self.book, self.book.plain(s, ATTACK)
        options = [
            met if book.legal(met := option._replace(defence=s.defence)) else option
            for option in book.shortlist(plain, ATTACK)
            if not any(
                price.rounds or (price.undefended and self.style == "careful")
                for price in book.tactics.attack_prices(plain, option)
            )
        ]
        return max(options, key=lambda option: weigh(book, option).damage, default=s)

    def _scenario(self, me: _Member, foe: _Member) -> Any:
        """A choice that is not legal between these two gives way to the game's default; a detail of a defence, such as
        its Approche, to the best that is."""
        rules, fields = self.state.rules, self.book.game.scenario.fields
        raw = {"system": rules.game.id, "attacker": me.parts["combatant"], "defender": foe.parts["combatant"]}
        raw |= {ATTACK: me.parts.get(ATTACK) or {}, DEFENCE: foe.parts.get(DEFENCE) or {}}
        if "options" in fields:
            known = self.book.group("options").fields
            options = rules.options.dump(self.state.scene.options)
            raw["options"] = {key: value for key, value in options.items() if key in known}
        settled = settle(read_scenario, raw)
        s, book = settled.value.scenario, self.book
        if any(
            error.field == f"{DEFENCE}.{lever.key}" for error in settled.set_aside for lever in book.levers[DEFENCE][1:]
        ):
            alike = [
                each for each in book.options(s, DEFENCE) if book.choice(each, DEFENCE)[0] == book.choice(s, DEFENCE)[0]
            ]
            return min(alike, key=lambda each: weigh(book, each).damage, default=s)
        return s

    def _modified(self, s: Any, me: _Member, foe: _Member) -> Any:
        for action, member in ((ATTACK, me), (DEFENCE, foe)):
            if (bonus := member.bonus(action)) and "modifier" in self.book.group(action).fields:
                s = changed(s, action, {"modifier": getattr(s, action).modifier + bonus})
        return s


class _Tracked(_Tabled):
    """The tracker plays for as long as the cache cannot hold the fight, which with `method="tracker"` is to the end."""

    def __init__(self, state: State, sides: list[str], plan: Plan) -> None:
        super().__init__(state, sides, plan)
        self.names, self.ids, self._table = sides, list(state.fighters), state.arena().table
        self.can_hold = None if plan.method == "tracker" else self.book.tactics.can_hold
        self.fighters = {
            key: fighter._replace(sheet=self._members[kind].fighter.sheet._replace(name=fighter.name))
            for (key, fighter), kind in zip(state.fighters.items(), self.kinds, strict=True)
        }
        arena, acting = self._arena(), state.scene.acting
        queue = arena.queue()
        in_order = min(queue, key=queue.__getitem__) == acting if acting in queue else not state.scene.round
        self.cached = bool(self.can_hold and in_order and self.can_hold(arena))
        if not self.cached:
            self.batch = 1
        self.numbers = {key: index for index, key in enumerate(self.ids)}
        self.opening = self.first_targets([state.rules.in_fight(me) for me in arena])
        # A cache knows habits only, and the tracker must play alike. With none, a picked tactic is played in full.
        self.picked = [
            self._members[kind].tactic if isinstance(kind.fighter, Uncached) else None for kind in self.kinds
        ]

    def first_targets(self, up: Sequence[bool]) -> list[int]:
        """Who is aiming keeps its target."""
        arena, rules = self._arena(), self.state.rules
        aimed = [rules.sighted(arena, me) for me in arena]
        return [
            self.ids.index(foe.id) if foe and foe.side != me.side else usual
            for me, foe, usual in zip(arena, aimed, super().first_targets(up), strict=True)
        ]

    def play(self, seed: str, fights: int) -> Tally:
        if self.cached:
            return super().play(seed, fights)
        random, tally = Random(seed), self.tally()
        self._bound_memory()
        for _ in range(fights):
            tally.note(*self._play_one(random))
        return tally

    def _arena(self) -> Arena[Any, Any]:
        return Arena(self.state.rules.rank, self.state.scene, self.fighters, self._table)

    def _play_one(self, random: Random) -> tuple[int, int, list[bool]]:
        arena, rules = self._arena(), self.state.rules
        self._lots = []
        if not rules.simultaneous:
            arena.prefer(dict(zip(self.ids, self.drawn(random.random), strict=True)))
        targets = self.opening.copy()
        orders, rounds, quiet = self._orders_for(targets, random.random), 0, 0
        goes_on = len(standing_sides(rules, arena)) > 1
        while goes_on and rounds < MAX_ROUNDS and quiet < MAX_QUIET_ROUNDS:
            if rounds and self.can_hold and self.can_hold(arena):
                states = [
                    kind.state(*kind.fighter.enter(me, self.ids[target] if target >= 0 else None))
                    for kind, me, target in zip(self.kinds, arena, targets, strict=True)
                ]
                end, rounds = self._fight(states, self._standing(states), targets, random.random, rounds)
                return end, rounds, [state.up for state in states]
            arena.wounded.clear()
            goes_on = play_round(rules, arena, random, orders)
            rounds, quiet = rounds + 1, 0 if arena.wounded else quiet + 1
        left = standing_sides(rules, arena)
        end = self.names.index(min(left)) if len(left) == 1 else self.side_count + bool(left)
        return end, rounds, [rules.in_fight(me) for me in arena]

    def _orders_for(self, targets: list[int], random: Callable[[], float]) -> Orders:
        rules, ids, numbers, picked = self.state.rules, self.ids, self.numbers, self.picked
        in_fight, sticks = rules.in_fight, self.targeting != "weakest"
        plans = plans_of(rules.game.id) if any(picked) else None

        def order(arena: Arena[Any, Any], me: Fighter[Any, Any]) -> Order:
            index, fighters = numbers[me.id], arena.fighters
            target = targets[index]
            if target < 0 or not (sticks and in_fight(fighters[ids[target]])):
                foes = [other for other in self.foes[self.sides[index]] if in_fight(fighters[ids[other]])]
                if not foes:
                    return rules.automatic(arena, me, None)
                target = targets[index] = choose_target(
                    self.targeting, foes, self.places[index], lambda other: self.reserve(fighters[ids[other]]), random
                )
            if plans and (tactic := picked[index]) and (theirs := picked[target]):
                return plans.order(arena, me, fighters[ids[target]], tactic, theirs)
            return rules.automatic(arena, me, fighters[ids[target]])

        return order
