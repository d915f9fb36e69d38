"""A saved fight made ready to be played many times: from tables, or through the tracker's own rules."""

from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple, Protocol

from ..calculator.scenario import read_scenario
from ..core.fields import Json
from ..core.forms import settle
from ..fight.headless import Tactic, play_out
from ..fight.state import State
from ..interface.arena import Arena, Fighter
from ..interface.round import Order
from ..interface.tactics import Entry, Moves
from .advice import best_defence
from .melee import Melee, Tally, choose_target
from .options import ATTACK, DEFENCE, Rulebook, changed
from .stakes import weigh
from .tables import Kind

FIGHTERS_PER_BATCH = 160
LASTING = 3
"""With tables, a named modifier lasts the whole fight if it has this many rounds left, and is otherwise ignored."""


class Plan(NamedTuple):
    """How everyone fights. The ids are those of `simulation`."""

    tactics: str
    targeting: str
    method: str


class Troops(Protocol):
    batch: int
    """As many fights as take a few milliseconds."""

    def tally(self) -> Tally: ...
    def play(self, seed: str, fights: int) -> Tally: ...


def sides_of(state: State) -> list[str]:
    return list(dict.fromkeys(fighter.side for fighter in state.fighters.values()))


def muster(state: State, sides: list[str], plan: Plan) -> Troops:
    """Tallies count the fighters in the order of `state`, and the sides in that of `sides`."""
    return _Tracked(state, sides, plan) if plan.method == "tracker" else _Tabled(state, sides, plan)


class _Member(NamedTuple):
    fighter: Fighter[Any, Any]
    parts: Json
    """`combatant`, `attack` and `defence`, as the calculator takes them."""

    def bonus(self, action: str) -> int:
        """Its named modifiers, but for those that are about to end."""
        lasting = [each for each in self.fighter.modifiers if (each.rounds or LASTING) >= LASTING]
        return sum(each.amount for each in lasting if each.on in ("all", action))


class _Tabled(Melee):
    """Fighters who are alike share their tables, and a pair's are made when it first meets."""

    def __init__(self, state: State, sides: list[str], plan: Plan) -> None:
        self.state, self.style, self.book = state, plan.tactics, Rulebook(state.rules.game)
        self.batch = max(1, FIGHTERS_PER_BATCH // len(state.fighters))
        self._members: dict[Kind, _Member] = {}
        self._reserves: dict[str, tuple[Any, float]] = {}
        alike: dict[str, Kind] = {}
        kinds = []
        for fighter in state.fighters.values():
            key = repr(fighter._replace(id="", sheet=fighter.sheet._replace(name="")))
            kinds.append(alike.get(key) or alike.setdefault(key, self._enlist(self._member(fighter))))
        places = [sides.index(fighter.side) for fighter in state.fighters.values()]
        super().__init__(self.book.tactics, kinds, places, len(sides), plan.targeting)

    def reserve(self, fighter: Fighter[Any, Any]) -> float:
        known = self._reserves.get(fighter.id)
        if known is None or known[0] is not fighter.sheet:
            me = self._member(fighter)
            model = self.book.tactics.fighter(Entry(self._scenario(me, me)))
            known = self._reserves[fighter.id] = fighter.sheet, model.reserve(model.start[1])
        return known[1]

    def _member(self, fighter: Fighter[Any, Any]) -> _Member:
        return _Member(fighter, self.state.rules.combatant_of(fighter.sheet, fighter.status))

    def _enlist(self, me: _Member) -> Kind:
        """An attack that is picked for a fighter is picked against the first of its foes."""
        book, rules = self.book, self.state.rules
        foes = [other for other in self.state.fighters.values() if other.side != me.fighter.side]
        foe = self._member(max(foes, key=rules.in_fight, default=me.fighter))
        s = self._scenario(me, foe)
        if self.style != "usual":
            s = self._hardest(s)
            me = me._replace(parts=me.parts | {ATTACK: book.dump(s, ATTACK)})
        entry = Entry(self._modified(s, me, foe), len(foes), me.fighter, self.state.scene)
        kind = Kind(book.tactics.fighter(entry), self._meet, rules.in_fight(me.fighter))
        self._members[kind] = me
        return kind

    def _meet(self, actor: Kind, target: Kind) -> Moves:
        me, foe = self._members[actor], self._members[target]
        s = self._scenario(me, foe)
        if self.style != "usual":
            s = best_defence(self.book, s)
        return actor.fighter.against(self._modified(s, me, foe), target.fighter)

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


class _Tracked:
    """Every rule of the tracker applies, at a hundredth of the speed."""

    batch = 1

    def __init__(self, state: State, sides: list[str], plan: Plan) -> None:
        self.state, self.sides, self.targeting = state, sides, plan.targeting
        self._tabled = _Tabled(state, sides, plan)

    def tally(self) -> Tally:
        return self._tabled.tally()

    def play(self, seed: str, fights: int) -> Tally:
        random, tally, rules = Random(seed), self.tally(), self.state.rules
        for _ in range(fights):
            standing, rounds, arena = play_out(self.state, random, self._tactic(random.random))
            end = len(self.sides) + bool(standing) if len(standing) != 1 else self.sides.index(min(standing))
            fallen = [key not in arena.fighters or not rules.in_fight(arena[key]) for key in self.state.fighters]
            tally.add(
                Tally(
                    counts := [int(end == n) for n in range(len(tally.ends))], list(map(int, fallen)), {rounds: counts}
                )
            )
        return tally

    def _tactic(self, random: Callable[[], float]) -> Tactic:
        rules, targets = self.state.rules, dict[str, str]()
        places = dict(zip(self.state.fighters, self._tabled.places, strict=True))

        def order(arena: Arena[Any, Any], me: Fighter[Any, Any]) -> Order:
            foes = {other.id: other for other in arena if other.side != me.side and rules.in_fight(other)}
            if foes and (targets.get(me.id) not in foes or self.targeting == "weakest"):
                place, reserve = places.get(me.id, 0), self._tabled.reserve
                targets[me.id] = choose_target(self.targeting, list(foes.values()), place, reserve, random).id
            return rules.automatic(arena, me, foes.get(targets.get(me.id, "")))

        return order
