"""A combatant who repeats one attack: the round as chances, over the stages of `exchange`."""

from functools import cache
from typing import Any, NamedTuple

from ....interface.tactics import Entry, Fighter, Move, Moves, Weights
from .. import budget, chances
from ..budget import Spent
from ..dice import Pool
from ..exchange import Exchange, Impact, suppression
from ..model import Combatant, Options, Scenario
from ..monitor import Monitor
from ..odds import impacts, sprays
from ..pools import attack_pool, defence_pool
from ..weapons import BARE_HANDS
from .jams import throws

# Under a heavier fire than this, nobody has any dice left.
MAX_SUPPRESSION = 30


class Means(NamedTuple):
    """All that a test depends on, beyond the sheet. `edge` is the rating, then the points spent."""

    penalty: int
    edge: tuple[int, int]
    spent: Spent = Spent()
    suppressed: int = 0
    surprised: bool = False
    bare: bool = False
    """Its weapon has burst."""


class Stance(NamedTuple):
    means: Means
    fired: int = 0
    ambushing: bool = False
    acted: bool = False
    """Only in the round at which a saved fight stands."""
    out: bool = False
    jammed: bool = False


FALLEN = Stance(Means(0, (0, 0)), out=True)


class Tested(NamedTuple):
    """An event: what a test has cost. For the target of an attack, `suppressed` is None unless it comes under fire."""

    spent: Spent
    edge: tuple[int, int]
    fired: int = 0
    suppressed: int | None = None
    surprised: bool = False
    mishap: str | None = None


class Duellist(Fighter[Scenario, Stance, Monitor]):
    """It reloads when it must, with a PA if it has one, and gives up what it can no longer pay for.

    Reloading clears a jam. Once its weapon has burst, it fights bare-handed.
    A surprise lasts for the first round. Suppressive fire weighs on its target until that one has acted.
    """

    def __init__(self, entry: Entry[Scenario]) -> None:
        s = entry.s
        self.s, self.who = s, s.attacker
        self.gauge = self.who.gauge(s.options)
        self.rounds = s.rounds_fired if self.who.magazine else 0
        self.sheet, self._marked = cache(self._sheet), cache(self._mark)
        monitor = self.who.monitor
        means = Means(self.gauge.modifier(monitor), (self.who.edge, self.who.edge_spent), Spent(self.who.points_spent))
        stance = Stance(means, ambushing=s.surprised, out=self.gauge.state(monitor) != "standing")
        self.carried, self.rating = entry.carried, self.who.reaction
        if self.carried:
            status = self.carried.status
            means = means._replace(spent=status.spent, surprised=status.surprised)
            wear = status.worn()
            stance = stance._replace(means=means, fired=wear.fired, acted=status.acted, jammed=wear.jammed)
            self.rating = self.who.intelligence if status.projected else self.rating
        self.start = stance, self._body(monitor)

    def standing(self, stance: Stance) -> bool:
        return not stance.out

    def initiative(self, stance: Stance) -> Weights[Any]:
        # The surprised cannot attack, so the one who ambushes them may as well go first.
        # A saved fight breaks ties by joining order. A duel has none, so it draws lots.
        joined = int(self.carried.id[1:]) if self.carried else 0
        return {(stance.ambushing, budget.initiative(self.rating, self.who.passes), -joined): 1}

    def attacking(self, stance: Stance) -> Any:
        if stance.acted or stance.means.surprised:
            return None
        if (stance.jammed and self.s.mode) or (stance.fired and stance.fired + self.rounds > self.who.magazine):
            return "hurry" if stance.means.spent.points < self.who.passes else "reload"
        return stance.means, stance.ambushing

    def defending(self, stance: Stance) -> Means:
        return stance.means

    def against(self, s: Scenario, target: "Duellist") -> Moves:
        if self.carried:
            # A saved fight's hindrances end within a round, so they must not weigh on the whole of it.
            attack, defence = s.attack._replace(harassed=0, suppressed=0), s.defence._replace(harassed=0, suppressed=0)
            s = s._replace(attack=attack, defence=defence)

        def moves(view: Any, theirs: Means) -> Weights[Move]:
            if isinstance(view, str):
                return {Move(view, again=view == "hurry"): 1}
            mine, ambushing = view
            met = s._replace(
                attacker=self.sheet(mine.penalty, mine.edge, mine.bare),
                defender=target.sheet(theirs.penalty, theirs.edge, theirs.bare),
                attack=s.attack._replace(suppressed=s.attack.suppressed + mine.suppressed),
                defence=s.defence._replace(suppressed=s.defence.suppressed + theirs.suppressed),
                situation=("surprised",) * (ambushing or theirs.surprised) + ("engaged",) * ("engaged" in s.situation),
            )
            met = budget.affordable(met, mine.spent, theirs.spent)
            if target.carried and met.counter:
                met = met._replace(defender=met.defender._replace(skill=target.carried.sheet.rated(met.counter)))
            return _moves(met, mine, theirs, 0 if mine.bare else self.rounds)

        return moves

    def follow(self, stance: Stance, event: Any) -> Stance:
        means = stance.means
        if event == "reload":
            return stance._replace(means=means._replace(suppressed=0), fired=0, jammed=False)
        if event == "hurry":
            return stance._replace(
                means=means._replace(spent=means.spent._replace(points=means.spent.points + 1)), fired=0, jammed=False
            )
        suppressed = means.suppressed if event.suppressed is None else event.suppressed
        bare = means.bare or event.mishap == "critical"
        means = Means(means.penalty, event.edge, event.spent, suppressed, means.surprised or event.surprised, bare)
        fired = 0 if bare else stance.fired + event.fired
        return stance._replace(means=means, fired=fired, jammed=stance.jammed or event.mishap == "glitch")

    def rest(self, stance: Stance) -> Weights[tuple[Stance, Any]]:
        penalty, edge, _, suppressed, surprised, bare = stance.means
        means = Means(penalty, edge, Spent(), 0 if surprised else suppressed, bare=bare)
        return {(Stance(means, stance.fired, out=stance.out, jammed=stance.jammed), None): 1}

    def suffer(self, stance: Stance, body: Monitor, harm: tuple[int, bool]) -> Weights[tuple[Stance, Monitor]]:
        penalty, after = self._marked(body, harm)
        if penalty is None:
            return {(FALLEN, body): 1}
        if penalty != stance.means.penalty:
            stance = Stance(Means(penalty, *stance.means[1:]), *stance[1:])
        return {(stance, after): 1}

    def _mark(self, body: Monitor, harm: tuple[int, bool]) -> tuple[int | None, Monitor]:
        """The wound modifier, or None for one who falls, and the body."""
        after = self.gauge.marked(body, *harm)
        return self.gauge.modifier(after) if self.gauge.state(after) == "standing" else None, self._body(after)

    def reserve(self, body: Monitor) -> float:
        return self.gauge.boxes + self.gauge.stun_boxes - body.physical - body.stun

    def _body(self, monitor: Monitor) -> Monitor:
        """On a single monitor, a stroke brings the fall as near as a cross does."""
        return monitor if self.gauge.stun_boxes else Monitor(monitor.physical + monitor.stun)

    def _sheet(self, penalty: int, edge: tuple[int, int], bare: bool) -> Combatant:
        """With the fewest marks that give this penalty."""
        marks = next(Monitor(n) for n in range(self.gauge.boxes) if self.gauge.modifier(Monitor(n)) <= penalty)
        who = self.who._replace(monitor=marks, state=None, edge=edge[0], edge_spent=edge[1])
        if not bare:
            return who
        skill = self.carried.sheet.rated(BARE_HANDS) if self.carried else who.skill
        return who._replace(weapon=BARE_HANDS, upgrades=(), recoil=0, weapon_grade=None, skill=skill)


def _room(who: Combatant, options: Options) -> int:
    """Enough boxes to put `who` out for certain: all heavier harms are the same."""
    gauge = who.gauge(options)
    return max(gauge.boxes, gauge.stun_boxes) if gauge.stun_boxes else gauge.unmarked(who.monitor)


def _moves(s: Scenario, mine: Means, theirs: Means, rounds: int) -> dict[Move, float]:
    exchange, attack, defence = Exchange(s), attack_pool(s), defence_pool(s)
    actor = Tested(
        budget.paid(mine.spent, s.attacker, s.attack), budget.edge_after(s.attacker, s.attack.edge), rounds, 0
    )
    target = Tested(
        budget.paid(theirs.spent, s.defender, s.defence),
        budget.edge_after(s.defender, s.defence.edge),
        surprised=s.surprised,
    )
    counter = exchange.counter
    own_room, their_room = _room(s.attacker, s.options), _room(s.defender, s.options)
    found: dict[Move, float] = {}
    for (pool, mishap), chance in throws(s, attack).items():
        weighed = _weighed(exchange, pool, defence, target)
        total, own = sum(weight for *_, weight in weighed), actor._replace(mishap=mishap)
        for event, impact, weight in weighed:
            harm = (min(impact.damage, their_room), exchange.strike.stun) if impact.damage else None
            hurt = impact.attacker_damage
            move = Move(own, event, harm, (min(hurt, own_room), counter.stun) if hurt and counter else None)
            found[move] = found.get(move, 0) + weight / total * chance
    return found


def _weighed(exchange: Exchange, attack: Pool, defence: Pool, target: Tested) -> list[tuple[Tested, Impact, int]]:
    if exchange.s.manoeuvre != "suppressive":
        return [(target, impact, weight) for impact, weight in impacts(exchange, attack, defence).items()]
    dodges = sprays(exchange, defence)
    return [
        (target, Impact(), fired * weight)
        if zone is None
        else (target._replace(suppressed=min(zone, MAX_SUPPRESSION)), impact, fired * weight)
        for hits, fired in enumerate(chances.hits(attack, MAX_SUPPRESSION + 1))
        for zone in [suppression(attack, hits)]
        for impact, weight in dodges
    ]
