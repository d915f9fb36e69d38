"""A target's defence: which are open to it now, what each forfeits, and what it leaves behind."""

from ....core.steps import Rule
from ....core.table import Option
from ....core.text import T, Text, joined
from .. import legality
from ..engagement import Engagement
from ..kinds import KAS
from ..manoeuvres import CLASH, MANOEUVRES, MELEE_GUARDS, TAKE_IT, Guard, Manoeuvre
from ..model import Combatant, Defence, Scenario
from ..series import Chance
from . import gear, turn
from .records import Arena, Fighter
from .sheet import NO_APPROACH

CHOSEN = Rule("defence", T("{who} : {what}", "{who}: {what}"), "page", "Défenses en mêlée", "note")
BARRED = Rule(
    "no_defence",
    T("{who} encaisse : {why}", "{who} takes it: {why}"),
    "page",
    "Combinaisons possibles dans un round",
    "note",
)
_NONE = "none"


def helpless_reason(target: Fighter, s: Scenario, unseen: bool) -> Text | None:
    """Why it has no defence at all."""
    if target.status.exposed:
        return T("a renoncé à se défendre ce round", "has given up defending this round")
    return T("ne voit pas l’attaquant", "does not see the attacker") if unseen and s.manoeuvre.ranged else None


def barred(target: Fighter, s: Scenario, unseen: bool, guard: Guard) -> Text | None:
    status = target.status
    if guard is TAKE_IT:
        return None
    if guard.id == "elaboree" and status.acted and not status.guarding:
        return T("a déjà agi ce round", "has already acted this round")
    if guard.id == "fuir" and status.held_by:
        return T("immobilisé", "held")
    return helpless_reason(target, s, unseen) or legality.defence_manoeuvre(s, guard)


def approaches(who: Combatant, manoeuvre: Manoeuvre | Guard) -> list[str]:
    """The Approches open to a combatant, the highest Ka first."""
    if who.kind == "initiate":
        return ["soleil"] if manoeuvre is not TAKE_IT else []
    return sorted(manoeuvre.elements, key=who.ka.of, reverse=True) if who.kind == "nephilim" else []


def fitting_approach(who: Combatant, manoeuvre: Manoeuvre | Guard, liked: str | None) -> str | None:
    """The Approche that it likes, or else the best that is open. Who likes none takes none."""
    open_ones = approaches(who, manoeuvre) if liked else []
    return liked if liked in open_ones else next(iter(open_ones), None)


def _saves_itself(target: Fighter) -> bool:
    """A defence would cost it the aim, or the attack that it favours."""
    status, habit = target.status, target.sheet.attack
    if status.acted or status.defences:
        return False
    weapon, manoeuvre = gear.carried(target).weapon, MANOEUVRES.get(habit.manoeuvre or "")
    if not weapon.handheld:
        return bool(status.aim or habit.aim_rounds)
    return bool(manoeuvre and manoeuvre.forfeits_defence and target.sheet.kind == "nephilim")


def usual(target: Fighter, s: Scenario, unseen: bool, given: Defence | None = None) -> Defence:
    """The defence that it makes unless someone says otherwise. `given` is what the game master set in the attack."""
    status, habit = target.status, target.sheet.defence
    if status.last_defence and target.played:
        habit = habit._replace(manoeuvre=status.last_defence, approach=status.last_approach)
    if s.options.simplified:
        key, approach = TAKE_IT.id, fitting_approach(s.defender, s.guard, habit.approach)
    else:
        key = habit.manoeuvre
        if turn.is_pinned(target):
            key = "se_liberer"
        elif barred(target, s, unseen, MELEE_GUARDS[key]):
            key = "standard"
        if barred(target, s, unseen, MELEE_GUARDS[key]) or _saves_itself(target):
            key = TAKE_IT.id
        approach = fitting_approach(s.defender, s.guards.get(key, TAKE_IT), habit.approach)
    shield = habit.active_shield and s.defender.shield is not None and not helpless_reason(target, s, unseen)
    found = habit._replace(
        manoeuvre=key,
        approach=approach,
        previous_defences=0 if s.options.simplified else habit.previous_defences + status.defences,
        active_shield=shield,
        mnemos=habit.mnemos and target.sheet.ps > 0,
        carried=gear.burdens(target, "defence"),
        guarding=status.guarding,
    )
    if given is None:
        return found
    if given.manoeuvre:
        found = found._replace(manoeuvre=given.manoeuvre, approach=given.approach)
    return found._replace(
        modifier=found.modifier + given.modifier,
        margin_to_penalty=given.margin_to_penalty or found.margin_to_penalty,
        active_shield=found.active_shield or given.active_shield,
        stase=given.stase,
        mnemos=given.mnemos,
    )


def forfeits(target: Fighter, guard: Guard) -> list[Text]:
    """What making this defence rules out."""
    status = target.status
    if guard is TAKE_IT:
        return []
    lost = [T("la visée en cours", "the aim taken")] if status.aim else []
    if status.acted:
        return lost
    if guard.id == "elaboree":
        return [*lost, T("l’action de ce round", "this round’s action")]
    if status.defences:
        return lost
    weapon = gear.carried(target).weapon
    if not weapon.handheld:
        lost.append(T("visée", "aiming"))
    elif target.sheet.kind == "nephilim":
        lost.append(T("force, rapide", "forceful, rapid"))
    return [*lost, T("doublé offensif, sprint", "offensive double move, sprint")]


class Defending:
    """One target's defences against one action. As a `series.Defend`, it asks for each blow that needs one."""

    def __init__(self, arena: Arena, target: Fighter, unseen: bool, decided: bool) -> None:
        self.arena, self.target, self.unseen, self.decided = arena, target, unseen, decided
        self.made: list[Defence] = []
        self.asked = False

    def __call__(self, e: Engagement, nth: int, chance: Chance) -> Engagement:
        arena, s = self.arena, e.s
        if not (self.decided or arena.quiet):
            chosen = self._ask(e, nth, chance)
            if chosen != s.defence:
                e = Engagement(s._replace(defence=chosen), e.first_shot)
        if why := helpless_reason(self.target, s, self.unseen):
            arena.log(BARRED, who=self.target.name, why=why)
        elif not s.options.simplified:
            arena.log(CHOSEN, who=self.target.name, what=e.guard)
        self.made.append(e.s.defence)
        return e

    def _ask(self, e: Engagement, nth: int, chance: Chance) -> Defence:
        s, table, target, guard = e.s, self.arena.table, self.target, e.guard
        guarding = s.defence.guarding or any(earlier.manoeuvre == "elaboree" for earlier in self.made)

        def made(guard: Guard, approach: str | None) -> Defence:
            key = s.defence.manoeuvre if guard is CLASH else guard.id
            return s.defence._replace(manoeuvre=key, approach=approach, guarding=guarding)

        def odds(guard: Guard, approach: str | None) -> float | None:
            return chance(Engagement(s._replace(defence=made(guard, approach)), e.first_shot))

        if not s.options.simplified:
            guards = [row for row in s.guards.values() if not barred(target, s, self.unseen, row)]
            label = T("Défense de {who}", "{who}’s defence")(who=target.name)
            options = [Option(row.id, row.label, self._hint(row), odds(row, self._liked(s, row))) for row in guards]
            guard = s.guards[table.choose("defence", label, options, guard.id, target.id, nth)]
            self.asked = len(guards) > 1 and not s.manoeuvre.ranged
        options = [
            Option(key, T("{element} {ka}")(element=KAS[key], ka=s.defender.ka.of(key)), chance=odds(guard, key))
            for key in approaches(s.defender, guard)
        ]
        options.append(Option(_NONE, NO_APPROACH, chance=odds(guard, None)))
        label = T("Approche de {who}", "{who}’s Approche")(who=target.name)
        approach = table.choose("approach", label, options, self._liked(s, guard) or _NONE, target.id, nth)
        return made(guard, None if approach == _NONE else approach)

    def _liked(self, s: Scenario, guard: Guard) -> str | None:
        """The Approche that is proposed with a defence."""
        best = next(iter(approaches(s.defender, guard)), None)
        if guard is not s.guard:
            return best
        return s.defence.approach or (best if self.target.played and not self.target.status.last_defence else None)

    def _hint(self, guard: Guard) -> Text:
        parts = [guard.hint]
        if not self.made and (lost := forfeits(self.target, guard)):
            parts.append(T("exclut : {lost}", "forfeits: {lost}")(lost=lost))
        if guard.id not in (TAKE_IT.id, "se_liberer") and turn.is_pinned(self.target):
            parts.append(T("avec l’accord du MJ", "with the GM’s consent"))
        return joined(parts, T(" ; ", "; "))

    def remember(self) -> None:
        """A played fighter is offered its last defence the next time."""
        if self.asked and self.target.played and (last := self.made[-1]).manoeuvre != TAKE_IT.id:
            self.arena.set_status(self.target.id, last_defence=last.manoeuvre, last_approach=last.approach)
