"""One fight's conduct, as each fighter's habits, target and order."""

from collections.abc import Callable, Mapping
from functools import cached_property
from math import inf
from typing import Any, NamedTuple

from .. import games
from ..interface.arena import Arena, Fighter, Scene
from ..interface.conduct import PLAIN, SENSIBLE, USUAL, Conduct
from ..interface.plans import Tactic
from ..interface.round import Acting, Order, Round
from .casting import Spellwork, best_spell
from .nerves import broken, choose_target
from .picking import picked
from .sorts import Sort, kit_of
from .weighing import Habit, best_attack, best_defence, values

Anyone = Fighter[Any, Any]

MOST_FOES = 3
"""The sorts of foe that a choice is weighed against: the first, and those that are the most."""
OPENING = 3
"""The rounds in which a spell that only helps is worth beginning."""


class Drill(NamedTuple):
    """What a fighter means to do for the whole fight."""

    attack: Habit = Habit()
    defence: Habit = Habit()
    spell: Spellwork | None = None
    spends: bool = False


class Policy:
    """Choices depend on who is in the fight, and not on how it has gone: a prediction and the evening make the same.

    With `as_they_stand`, careful and aggressive fighters weigh the present state instead.
    """

    def __init__(
        self, rules: Round[Any, Any], scene: Scene, fighters: Mapping[str, Anyone], as_they_stand: bool = False
    ) -> None:
        self.rules, self.kit, self._whole = rules, kit_of(rules, scene.options), scene.conduct or Conduct()
        self.sense, self._as_they_stand = self.kit.sense, as_they_stand
        self._everyone = [me for me in fighters.values() if not me.bystander]
        self._conducts: dict[tuple[str, Conduct | None], Conduct] = {}
        self._foes: dict[str, tuple[Sort, ...]] = {}
        self._drills: dict[str, Drill] = {}
        self._leaders: dict[str, str | None] = {}

    @cached_property
    def members(self) -> dict[str, list[Anyone]]:
        found: dict[str, list[Anyone]] = {}
        for me in self._everyone:
            found.setdefault(me.side, []).append(me)
        return found

    def conduct(self, me: Anyone) -> Conduct:
        if (key := (me.side, me.conduct)) not in self._conducts:
            self._conducts[key] = (me.conduct or Conduct()).over(self._whole.of(me.side)).over(PLAIN)
        return self._conducts[key]

    def foes(self, side: str) -> tuple[Sort, ...]:
        """The commonest first."""
        if side not in self._foes:
            counts: dict[Sort, int] = {}
            for sort in [self.kit.sort(me) for me in self._everyone if me.side != side]:
                counts[sort] = counts.get(sort, 0) + 1
            self._foes[side] = tuple(sorted(counts, key=counts.__getitem__, reverse=True)[:MOST_FOES])
        return self._foes[side]

    def sort(self, me: Anyone) -> Sort:
        return self.kit.sort(me, self.sense.hand(me))

    def drill(self, me: Anyone) -> Drill:
        if me.id not in self._drills:
            self._drills[me.id] = self._drill(me)
        return self._drills[me.id]

    def _drill(self, me: Anyone) -> Drill:
        tactics, _, _, spending, *_ = self.conduct(me)
        if tactics == USUAL or not (foes := self.foes(me.side)):
            return Drill()
        if tactics != SENSIBLE:
            return self._picked(me, tactics == "careful")
        sort, spends, allies = self.sort(me), spending == "spend", len(self.members.get(me.side, [me]))
        crowd = max(1, round((len(self._everyone) - allies) / allies))
        spell = best_spell(sort, foes, crowd) if spends else None
        attack = spell.attack if spell else best_attack(sort, foes)
        return Drill(attack, best_defence(self.kit.sort(me), foes), spell, spends)

    def _picked(self, me: Anyone, careful: bool) -> Drill:
        kit, foes = self.kit, [each for each in self._everyone if each.side != me.side]
        if self._as_they_stand:
            foes = [each for each in foes if self.rules.in_fight(each)] or [me]
        else:
            me, foes = self.sort(me).me, [kit.sort(each).me for each in foes]
        tactic = picked(kit, me, foes, careful)
        attack = Habit(values(kit, me, tactic, self.sense.attack), tactic=tactic if self.sense.beyond_habits else None)
        return Drill(attack, Habit(values(kit, me, tactic, self.sense.defence)))

    def dressed(self, me: Anyone) -> Anyone:
        """With its drill as its habits, in place of its last choices. Nobody decides for it."""
        if self.conduct(me).tactics == USUAL:
            return me
        attack, defence, _, spends = self.drill(me)
        sheet = me.sheet._replace(**dict(attack.values + defence.values))
        me = me._replace(sheet=self.sense.spending(sheet) if spends else sheet, played=False, remembered={})
        return self.sense.holding(me, attack.hand) if attack.hand and self.sense.free_hands else me

    def nerve(self, me: Anyone) -> float:
        """The reserve at which it flees."""
        if self.conduct(me).morale != "hurt":
            return -inf
        sort = self.kit.sort(me)
        return self.sense.nerve(sort.me.sheet, self.kit.scene.options, sort.reserve)

    def leader(self, side: str) -> str | None:
        """The one who is named so, or else the one who is stronger than all the others."""
        if side not in self._leaders:
            members, level = self.members[side], games.part(self.rules.game.id, "tactics.strength", "STRENGTH").level
            ranks = [(bool(me.conduct and me.conduct.leader), level(self.kit.sort(me).me.sheet)) for me in members]
            top = max(ranks)
            self._leaders[side] = members[ranks.index(top)].id if top[0] or ranks.count(top) == 1 else None
        return self._leaders[side]

    def wavers(self, arena: Arena[Any, Any], me: Anyone) -> bool:
        morale, in_fight = self.conduct(me).morale, self.rules.in_fight
        if morale == "end" or not in_fight(me):
            return False
        if morale == "hurt":
            return self.sense.maimed(me) or self.kit.reserve(me) <= self.nerve(me)
        members, leader = self.members[me.side], self.leader(me.side)
        standing = sum([in_fight(arena[each.id]) for each in members])
        return broken(standing, len(members), leader is None or in_fight(arena[leader]))

    def opening(self, me: Anyone) -> Anyone | None:
        """Whom it went for last, or else whom it faced as the fight began. That one may have fallen since."""
        foes, targeting = [each for each in self._everyone if each.side != me.side], self.conduct(me).targeting
        last = getattr(me.remembered.get("attack"), "target", None)
        usual = foes[self._place(me) % len(foes)] if foes and targeting == "spread" else None
        return next((each for each in foes if each.id == last), usual)

    def target(self, arena: Arena[Any, Any], me: Anyone, random: Callable[[], float]) -> Anyone | None:
        in_fight, targeting = self.rules.in_fight, self.conduct(me).targeting or ""
        kept = self.rules.sighted(arena, me) or self.opening(me)
        if kept and targeting != "weakest" and in_fight(arena[kept.id]):
            return arena[kept.id]
        foes = [each for each in arena.fighters.values() if me.opposes(each) and in_fight(each)]
        return choose_target(targeting, foes, self._place(me), self.kit.reserve, random) if foes else None

    def _place(self, me: Anyone) -> int:
        return next((place for place, each in enumerate(self.members.get(me.side, ())) if each.id == me.id), 0)

    def order(self, arena: Arena[Any, Any], me: Anyone, foe: Anyone | None) -> Order:
        """For the acting fighter, once it is `dressed`."""
        if foe is None:
            return self.rules.automatic(arena, me, None)
        sense, acting, (attack, _, spell, _) = self.sense, Acting(arena, me), self.drill(me)
        bearer = foe if spell and spell.curse else me
        if self.wavers(arena, me):
            order = sense.flight(acting, foe)
        elif spell and (spell.renewed or arena.scene.round <= OPENING) and not sense.lasts(bearer, spell.spell):
            order = sense.cast(acting, spell.spell, foe)
        else:
            order = sense.draw(acting, attack.hand) if attack.hand else None
        if order or not attack.tactic:
            return order or self.rules.automatic(arena, me, foe)
        theirs = Tactic(attack.tactic.attack, self.kit.book.group("defence").default)
        return self.kit.plans.order(arena, me, foe, attack.tactic, theirs)

    def settled(self, arena: Arena[Any, Any], me: Anyone) -> bool:
        """Whether habits and flight are all that is left of its drill, so that a cache may take over."""
        attack, _, spell, _ = self.drill(me)
        if not (spell or attack.hand) or not self.rules.in_fight(me):
            return True
        if spell:
            early = arena.scene.round + (not arena.scene.acting) <= OPENING
            if self.sense.lasts(me, spell.spell) <= (OPENING if early else -1) or (
                spell.renewed and self.sense.lasts(me, spell.spell) < inf
            ):
                return False
        return not attack.hand or self.sense.free_hands or (self.sense.hand(me) or self._first(me)) == attack.hand

    def _first(self, me: Anyone) -> str:
        return next(iter(self.sense.hands(me.sheet)))
