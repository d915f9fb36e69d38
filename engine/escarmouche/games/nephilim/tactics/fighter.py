"""A combatant who repeats one attack: « Le round » as chances, over the stages of `blow`."""

from functools import cache
from typing import Any

from ....interface.tactics import Entry, Fighter, Moves, Weights
from .. import blow, orichalque
from ..blow import Body, Wound
from ..damage import unprotected
from ..engagement import Engagement
from ..health import CONSEQUENCES, free_boxes, penalty
from ..model import Combatant, Health, Scenario
from ..situations import AIM_ROUNDS, HOLD
from ..speed import AMETHYSTE, natural_speed
from ..weapons import BARE_HANDS, FIRE_MODES, Weapon
from .matchup import Matchup
from .stance import Gear, Guarding, Harm, Met, Stance, Striking, Struck, Struggling

_ALL_CONSEQUENCES = penalty(tuple(CONSEQUENCES))


class Duellist(Fighter[Scenario, Stance, Body]):
    """Like an automatic fighter of the tracker, it reloads when empty, rearms at once, and struggles when held.

    Unlike one, it is out as soon as a non-lethal weapon has its effect.
    """

    def __init__(self, entry: Entry[Scenario]) -> None:
        s = self.s = entry.s
        self.who, self.defence_skill, self.lone = s.attacker, s.attacker.skill, entry.foes == 1
        self.aims, self.mode = min(s.attack.aim_rounds, AIM_ROUNDS), FIRE_MODES[s.attack.fire_mode]
        self._forfeits = s.manoeuvre.forfeits_defence
        self.magazine = 0 if self.who.weapon.handheld else self.who.weapon.magazine
        self._typed_initiative: int | None = None
        self._dice: Any = (0,)
        self._lead = (False, -entry.foes)
        self.sheet, self._as_victim = cache(self._sheet), cache(self._victim)
        body = Body(*self.who.health)
        self.start = self._resume(entry, body) if entry.carried else Stance(body.penalty, self.magazine), body
        squeeze = Engagement(Scenario(Combatant(weapon=Weapon(physical=HOLD)), self.who, options=s.options))
        self._hold = Harm(Wound(HOLD)) if any(unprotected(squeeze)) else None

    def _resume(self, entry: Entry[Scenario], body: Body) -> Stance:
        """Take up a fighter of a saved fight."""
        from ..round import gear

        me, scene = entry.carried, entry.scene
        status = me.status
        self.who = gear.combatant(me, status.weapon)
        weapon = self.who.weapon
        self.defence_skill, self._typed_initiative = gear.defender(me).skill, me.sheet.initiative
        self.magazine = 0 if weapon.handheld or (scene.options.free_bows and weapon.is_bow) else weapon.magazine
        self._dice = range(1, 7) if scene.options.variable_initiative else (0,)
        self._lead = (me.side == scene.state.ambush, -entry.foes)
        return Stance(
            body.penalty,
            (gear.ammunition(me, status.weapon) or 0) if self.magazine else 0,
            gear=Gear(disarmed=status.disarmed),
            aimed=status.aim,
            held=bool(status.held_by),
            hindered=tuple(sorted(status.hindrances)),
            coming=tuple(sorted(status.coming)),
            defences=status.defences,
            acted=status.acted,
            guarding=status.guarding,
        )

    def standing(self, stance: Stance) -> bool:
        return not stance.out

    def initiative(self, stance: Stance) -> Weights[Any]:
        who = self.sheet(stance.gear)
        nephilim = who.kind == "nephilim"
        if self.s.options.simplified:
            return {(*self._lead, nephilim): 1}
        if stance.aimed and who.weapon.type == "firearm":
            return {(True, 0, False): 1}
        value = natural_speed(who) if self._typed_initiative is None else self._typed_initiative
        if "amethyste" in who.effects and self.s.attack.approach != "feu":
            value += AMETHYSTE
        return {(False, value + die, nephilim): 1 for die in self._dice}

    def brace(self, stance: Stance) -> Stance:
        return stance._replace(braced=Stance(stance.penalty, 0, False, stance.gear, 0, stance.held))

    def attacking(self, stance: Stance) -> Any:
        before = stance.braced or stance
        if not stance.blow:
            if stance.acted:
                return None
            if before.held:
                return Struggling(before.penalty, before.gear, "unsettled" in stance.hindered)
            if stance.gear.disarmed:
                return ("rearm",)
            if self.magazine and not stance.ammunition:
                return ("reload",)
            if stance.aimed < self.aims:
                return ("aim",)
        shots = self.s.attack.shots - stance.blow
        if self.magazine:
            shots = min(shots, stance.ammunition // self.mode.rounds)
        return Striking(stance.blow, before.penalty, before.gear, stance.hindered, shots)

    def defending(self, stance: Stance) -> Guarding:
        # Who aims has no defence until the shot is fired.
        if self._forfeits or stance.aimed or (self.aims and not stance.acted):
            return Guarding(stance.penalty, 0, stance.gear, False, "none")
        able = "hold" if (stance.braced or stance).held else "plain" if stance.acted and not stance.guarding else "any"
        return Guarding(stance.penalty, stance.defences, stance.gear, "unsettled" in stance.hindered, able)

    def against(self, s: Scenario, target: "Duellist") -> Moves:
        return Matchup(s, self, target).moves

    def follow(self, stance: Stance, event: Any) -> Stance:
        hurt, ammunition, out, gear, aimed, held, hindered, coming, nth, defences, acted, guarding, braced = stance
        if type(event) is Met:
            defences = 0 if event.defences is None else defences + event.defences
            acted, guarding = acted or event.guards, guarding or event.guards
            if states := event.states:
                out, held = out or "fled" in states, "held" in states or (held and "freed" not in states)
                coming = tuple(key for key in ("cowed", "unsettled") if key in states or key in coming)
            if event.wears:
                gear = gear._replace(worn=gear.worn + event.wears)
        elif type(event) is Struck:
            ammunition, aimed, acted = max(0, ammunition - event.fired), 0, True
            nth, braced = (0, None) if event.last else (nth + 1, braced)
            if event.wears or event.disarmed:
                gear = Gear(gear.drained, gear.worn + event.wears, event.disarmed)
        else:
            acted, braced, aimed = True, None, aimed + 1 if event == "aim" else 0
            held = held and event != "freed"
            gear = gear._replace(disarmed=False) if event == "rearm" else gear
            ammunition = self.magazine if event == "reload" else ammunition
        return Stance(
            hurt, ammunition, out, gear, aimed, held, hindered, coming, nth, defences, acted, guarding, braced
        )

    def rest(self, stance: Stance) -> Weights[tuple[Stance, Any]]:
        return {(Stance(*stance[:6], stance.coming), self._hold if stance.held else None): 1}

    def suffer(self, stance: Stance, body: Body, harm: Harm) -> Weights[tuple[Stance, Body]]:
        physical, magical, _, _, drained = body
        after = blow.suffer(self._as_victim(drained, harm.non_lethal), Body(physical, magical), harm.wound)
        if after.out or after.subdued:
            return {(stance._replace(out=True), body): 1}
        if after.drained:
            who = orichalque.drain(self.sheet(Gear(drained))._replace(health=Health(*after[:2])), 1)
            after, stance = Body(*who.health), stance._replace(gear=stance.gear._replace(drained=drained + 1))
        if after.penalty != stance.penalty:
            stance = Stance(after.penalty, *stance[1:])
        return {(stance, after._replace(drained=stance.gear.drained) if stance.gear.drained else after): 1}

    def reserve(self, body: Body) -> float:
        who = self.sheet(Gear(body.drained))
        left = [
            sum(free_boxes(track.boxes, who.boxes(name))) + _ALL_CONSEQUENCES - penalty(track.consequences)
            for name, track in zip(blow.TRACKS, body[:2], strict=True)
        ]
        return min(left) + (max(left) - body.drained) / 10_000

    def _sheet(self, gear: Gear) -> Combatant:
        who = orichalque.wear(self.who, gear.worn)
        for _ in range(gear.drained):
            who = orichalque.drain(who, 1)
        return who._replace(weapon=BARE_HANDS) if gear.disarmed else who

    def _victim(self, drained: int, non_lethal: bool) -> Engagement:
        """All that absorbing asks of the weapon is whether it is non-lethal."""
        striker = Combatant(weapon=Weapon(non_lethal="yes" * non_lethal))
        return Engagement(Scenario(striker, self.sheet(Gear(drained)), options=self.s.options))
