"""A combatant who repeats one attack: « Le round » as chances, over the stages of `blow`."""

from functools import cache
from typing import Any, NamedTuple

from ....core.steps import Term
from ....interface.tactics import Entry, Fighter, Move, Moves, Weights
from .. import blow, contest, legality, orichalque
from ..blow import Body, Impact, Wound
from ..degrees import MODIFIER, attack_degree, defence_degree
from ..engagement import Engagement
from ..health import CONSEQUENCES, free_boxes, penalty
from ..manoeuvres import MELEE_GUARDS, TAKE_IT
from ..model import Attack, Combatant, Defence, Health, Scenario
from ..odds import Blows
from ..situations import AIM_ROUNDS
from ..weapons import BARE_HANDS, FIRE_MODES

UNSETTLED, COWED, HOLD = -2, -3, 1


class Gear(NamedTuple):
    """How the sheet differs from what it was when the fight began."""

    drained: int = 0
    worn: int = 0
    disarmed: bool = False


class Stance(NamedTuple):
    penalty: int
    ammunition: int
    out: bool = False
    gear: Gear = Gear()
    aimed: int = 0
    blow: int = 0
    """How far the series in progress has gone."""
    defences: int = 0
    acted: bool = False
    frozen: int | None = None
    """The penalty that it attacks with, when it acts together with others."""
    hindered: tuple[str, ...] = ()
    """`unsettled` and `cowed`, for this round."""
    pending: tuple[str, ...] = ()
    """The same, for the next."""
    held: int | None = None
    """The holder's degree."""


class Striking(NamedTuple):
    blow: int
    penalty: int
    gear: Gear
    hindered: tuple[str, ...]


class Guarding(NamedTuple):
    penalty: int
    defences: int
    acted: bool
    gear: Gear
    unsettled: bool


class Struck(NamedTuple):
    """An event for the attacker."""

    last: bool
    disarmed: bool
    wears: int


class Met(NamedTuple):
    """An event for the target. `defences` is what to add to its count, or None to clear it."""

    defences: int | None
    busy: bool
    states: tuple[str, ...]
    holder: int | None
    wears: int


class Harm(NamedTuple):
    wound: Wound
    non_lethal: bool = False


class Duellist(Fighter[Scenario, Stance, Body]):
    """It reloads when it cannot fire its whole series, rearms at once, and struggles when it is held."""

    def __init__(self, entry: Entry[Scenario]) -> None:
        s = entry.s
        self.s, self.who, self.lone = s, s.attacker, entry.foes == 1
        self.aims = min(s.attack.aim_rounds, AIM_ROUNDS)
        self.defends = not (s.manoeuvre.forfeits_defence or self.aims)
        mode, self.magazine = (
            FIRE_MODES[s.attack.fire_mode],
            0 if self.who.weapon.handheld else self.who.weapon.magazine,
        )
        self.per_shot = self.magazine if mode.sweeps else 3 if mode.burst else 1
        self.needs = min(self.magazine, 10 if mode.sweeps else self.per_shot * s.attack.shots)
        self.sheet, self._as_victim = cache(self._sheet), cache(self._victim)
        body = Body(*self.who.health)
        self.start = Stance(body.penalty, self.magazine), body

    def standing(self, stance: Stance) -> bool:
        return not stance.out

    def initiative(self, stance: Stance) -> Weights[Any]:
        who = self.sheet(stance.gear)
        if self.aims and stance.aimed == self.aims and who.weapon.type == "firearm":
            return {(1, 0, False): 1}
        nephilim = who.kind == "nephilim"
        value = 2 * who.ka.eau if nephilim else who.menace if who.menace is not None else max(who.ka) or who.skill
        return {(0, value, nephilim): 1}

    def brace(self, stance: Stance) -> Stance:
        return stance._replace(frozen=stance.penalty)

    def attacking(self, stance: Stance) -> Any:
        if not stance.blow:
            if stance.acted:
                return None
            if stance.held is not None:
                return "struggle", stance.held, stance.penalty, stance.gear
            if stance.gear.disarmed:
                return ("rearm",)
            if stance.ammunition < self.needs:
                return ("reload",)
            if stance.aimed < self.aims:
                return ("aim",)
        hurt = stance.penalty if stance.frozen is None else stance.frozen
        return Striking(stance.blow, hurt, stance.gear, stance.hindered)

    def defending(self, stance: Stance) -> Guarding:
        return Guarding(stance.penalty, stance.defences, stance.acted, stance.gear, "unsettled" in stance.hindered)

    def against(self, s: Scenario, target: "Duellist") -> Moves:
        return _Matchup(s, self, target).moves

    def follow(self, stance: Stance, event: Any) -> Stance:
        gear = stance.gear
        if type(event) is Struck:
            disarmed = gear.disarmed or (event.disarmed and self.who.weapon.type != "natural")
            return stance._replace(
                ammunition=max(0, stance.ammunition - self.per_shot),
                gear=Gear(gear.drained, gear.worn + event.wears, disarmed),
                aimed=0,
                blow=0 if event.last else stance.blow + 1,
                acted=True,
                frozen=None if event.last else stance.frozen,
            )
        if type(event) is Met:
            return stance._replace(
                defences=0 if event.defences is None else stance.defences + event.defences,
                acted=stance.acted or event.busy,
                out=stance.out or "fled" in event.states,
                gear=gear._replace(worn=gear.worn + event.wears) if event.wears else gear,
                pending=tuple(key for key in ("cowed", "unsettled") if key in event.states or key in stance.pending),
                held=stance.held if event.holder is None else event.holder,
            )
        done = stance._replace(acted=True, frozen=None, aimed=stance.aimed + 1 if event == "aim" else 0)
        if event == "rearm":
            return done._replace(gear=gear._replace(disarmed=False))
        if event == "reload":
            return done._replace(ammunition=self.magazine)
        return done._replace(held=None) if event == "freed" else done

    def rest(self, stance: Stance) -> Weights[tuple[Stance, Any]]:
        rested = Stance(
            stance.penalty,
            stance.ammunition,
            stance.out,
            stance.gear,
            stance.aimed,
            hindered=stance.pending,
            held=stance.held,
        )
        return {(rested, None if stance.held is None else self._hold()): 1}

    def suffer(self, stance: Stance, body: Body, harm: Harm) -> Weights[tuple[Stance, Body]]:
        gear = stance.gear
        after = blow.suffer(self._as_victim(body.drained, harm.non_lethal), body._replace(drained=0), harm.wound)
        if after.out or after.subdued:
            return {(stance._replace(out=True), body): 1}
        if after.drained:
            who = orichalque.drain(self.sheet(Gear(body.drained))._replace(health=Health(*after[:2])), 1)
            after, gear = Body(*who.health), gear._replace(drained=body.drained + 1)
        return {(stance._replace(penalty=after.penalty, gear=gear), after._replace(drained=gear.drained)): 1}

    def reserve(self, body: Body) -> float:
        who = self.sheet(Gear(body.drained))
        left = [
            sum(free_boxes(track.boxes, who.boxes(name))) + penalty(tuple(CONSEQUENCES)) - penalty(track.consequences)
            for name, track in zip(blow.TRACKS, body[:2], strict=True)
        ]
        return min(left) + (max(left) - body.drained) / 1000

    def _hold(self) -> Harm | None:
        return Harm(Wound(HOLD))

    def _sheet(self, gear: Gear) -> Combatant:
        who = orichalque.wear(self.who, gear.worn)
        for _ in range(gear.drained):
            who = orichalque.drain(who, 1)
        return who._replace(weapon=BARE_HANDS) if gear.disarmed else who

    def _victim(self, drained: int, non_lethal: bool) -> Engagement:
        striker = Combatant(weapon=BARE_HANDS._replace(non_lethal="x" * non_lethal))
        return Engagement(Scenario(striker, self.sheet(Gear(drained)), options=self.s.options))


class _Matchup:
    """One fighter's moves against another."""

    def __init__(self, s: Scenario, actor: Duellist, target: Duellist) -> None:
        self.s, self.actor, self.target = s, actor, target
        self._blows = cache(self._engage)

    def moves(self, view: Any, guard: Guarding) -> Weights[Move]:
        if type(view) is not Striking:
            return self._struggle(*view[1:]) if view[0] == "struggle" else {Move(view[0]): 1}
        busy = guard.acted and self.s.guard.tireless
        blows, known = self._blows(view.gear, view.hindered, guard.gear, guard.unsettled, busy)
        found: dict[Move, float] = {}
        for number, weight in blows.impacts(view.blow, (view.penalty, guard.penalty), guard.defences):
            struck = blows.known[number]
            key = (view.blow, number, view.penalty if "held" in struck.states else 0)
            move = known.get(key) or known.setdefault(key, self._move(blows.e, view.blow, struck, view.penalty))
            found[move] = found.get(move, 0) + weight
        return found

    def _move(self, e: Engagement, index: int, struck: Impact, hurt: int) -> Move:
        wound, riposte = struck.wound or Wound(), struck.riposte or Wound()
        last = index + 1 == e.blows or "disarmed" in struck.states or "fled" in struck.states
        states = tuple(key for key in struck.states if key in ("cowed", "unsettled", "fled"))
        met = Met(
            None if last and self.target.lone else int(struck.defended),
            struck.defended and e.guard.tireless,
            states,
            attack_degree(e, index, hurt) if "held" in struck.states else None,
            riposte.drain,
        )
        return Move(
            Struck(last, "disarmed" in struck.states, wound.drain),
            met,
            Harm(wound, bool(e.weapon.non_lethal)) if any(wound) else None,
            Harm(riposte, bool(e.reverse.weapon.non_lethal)) if any(riposte) else None,
            not last,
        )

    def _engage(
        self, gear: Gear, hindered: tuple[str, ...], their_gear: Gear, unsettled: bool, busy: bool
    ) -> tuple[Blows, dict[Any, Move]]:
        """A defence that has become impossible gives way to the standard one, where there is one."""
        s = self.s
        carried = [Term(MODIFIER, UNSETTLED if key == "unsettled" else COWED) for key in hindered]
        defence = s.defence if self.target.defends else Defence()
        s = s._replace(
            attacker=self.actor.sheet(gear),
            defender=self.target.sheet(their_gear),
            attack=s.attack._replace(carried=(*s.attack.carried, *carried)),
            defence=defence._replace(carried=(*defence.carried, *[Term(MODIFIER, UNSETTLED)] * unsettled)),
        )
        if not s.options.simplified and self.target.defends and (busy or legality.defence_manoeuvre(s, s.guard)):
            reflex = "standard" if s.guards is MELEE_GUARDS else TAKE_IT.id
            approach = defence.approach if s.defender.kind == "initiate" else None
            s = s._replace(defence=s.defence._replace(manoeuvre=reflex, approach=approach))
        return Blows(Engagement(s)), {}

    def _struggle(self, holder: int, hurt: int, gear: Gear) -> Weights[Move]:
        who = self.actor.sheet(gear)
        approach = max(("soleil",) if who.kind == "initiate" else MELEE_GUARDS["se_liberer"].elements, key=who.ka.of)
        freeing = Defence("se_liberer", approach if who.kind in ("nephilim", "initiate") else None)
        e = Engagement(Scenario(Combatant(), who, Attack("immobiliser"), freeing, options=self.s.options))
        found: dict[Move, float] = {}
        for winner, weight in contest.winners(holder, defence_degree(e, 0, hurt), self.s.options):
            move = Move("freed" if winner < 0 else "struggled")
            found[move] = found.get(move, 0) + weight
        return found
