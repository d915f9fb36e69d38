"""« Structure d’un tour »: initiative, what an action costs, and what happens as a turn opens and closes."""

from typing import Any, NamedTuple

from ....core.choices import Choice
from ....core.fields import Field, Flag
from ....core.steps import SILENT, Log, Rule, Term
from ....core.table import Die, Option
from ....core.text import T, Text
from ....interface.round import Acting
from ....interface.timed import aged
from .. import health
from ..checks import SIDES, Check, Reading, ability, throw
from ..conditions import BLEEDING_DIE, CONDITIONS
from ..schema import undisciplined
from ..spending import paying
from ..verdict import suffered
from .records import Arena, Fighter, rewrite

MAX_UNATTENDED = 1000
"""Rounds of bleeding and of survival rolls that one advance of the clock plays."""

INITIATIVE = Die("initiative", T("Initiative (d20)"), SIDES)
SURVIVAL = Die("survival", T("Jet de survie (d20)", "Survival roll (d20)"), SIDES)
BLEEDING = Die("bleeding", T("Saignement (d4)", "Bleeding (d4)"), BLEEDING_DIE)

SECTION = "Structure d'un tour"
DEED = Rule("deed", T("{who} — {what}"), "page", SECTION, "heading")
RANKED = Rule(
    "initiative",
    T("Initiative de {who} : {total} (d20 : {face})", "{who}’s initiative: {total} (d20: {face})"),
    "page",
    SECTION,
    "note",
)
EXTRA = Rule(
    "extra_manoeuvre",
    T("1 Discipline : une manœuvre de plus", "1 Discipline: one more manoeuvre"),
    "page",
    "Manœuvres",
    "note",
)
BLEEDS = Rule(
    "bleeding", T("Saignement de {who} : {amount}", "{who} bleeds: {amount}"), "page", "États de combat", "heading"
)
SURVIVES = Rule("survival", T("{total} contre DD {dc}", "{total} against DC {dc}"), "page", health.SECTION, "total")
ENDS = Rule("condition_ends", T("{who} : fin de « {what} »", "{who}: “{what}” ends"), "page", "États de combat", "note")

SAYS = T("{who} : {what}", "{who}: {what}")
SURVIVAL_ROLL = T("Jet de survie", "Survival roll")
DOWN = T("à 0 PV", "at 0 HP")

ACTION, BONUS, DISCIPLINE = "action", "bonus", "discipline"
_COSTS = (
    Option(ACTION, T("L’action", "The action")),
    Option(BONUS, T("L’action bonus", "The bonus action"), T("si un effet en donne une", "if an effect grants one")),
    Option(DISCIPLINE, T("1 Discipline")),
)


class Paid(NamedTuple):
    cost: str | None = None
    keep: bool = False


def unaffordable(me: Fighter, cost: str) -> Text | None:
    if cost == DISCIPLINE:
        return undisciplined(me.sheet)
    spent = me.status.action_spent if cost == ACTION else me.status.bonus_spent
    return T("déjà utilisée ce tour", "already used this turn") if spent else None


def _usual_cost(me: Fighter, manoeuvre: bool) -> str:
    if not me.status.action_spent:
        return ACTION
    return DISCIPLINE if manoeuvre and me.sheet.discipline_left else BONUS


def cost_fields(manoeuvre: bool = False) -> list[Field[Any]]:
    """The `cost` and `keep` of an action. Discipline buys a manoeuvre, never a Frappe or a spell."""
    return [
        Choice(
            "cost",
            T("Coûte", "Costs"),
            _COSTS if manoeuvre else _COSTS[:2],
            forbids=lambda acting, row: unaffordable(acting.me, row.id),
            implied=lambda acting: _usual_cost(acting.me, manoeuvre),
            place="main" if manoeuvre else "rare",
        ),
        Flag(
            "keep",
            T("Garder la main ensuite", "Keep the turn afterwards"),
            place="rare",
            help=T("Pour une action bonus, ou une manœuvre de plus.", "For a bonus action, or one more manoeuvre."),
        ),
    ]


def cannot_act(acting: Acting, manoeuvre: bool = False) -> Text | None:
    spent = unaffordable(acting.me, _usual_cost(acting.me, manoeuvre))
    return spent and T("plus d’action ce tour", "no action left this turn")


def action_spent(acting: Acting) -> Text | None:
    return T("action déjà utilisée", "action already used") if acting.me.status.action_spent else None


def upright(acting: Acting) -> bool:
    return not acting.me.sheet.out


def pay(acting: Acting, paid: Any, manoeuvre: bool = False) -> None:
    """Once the action is done. The turn ends with the action, unless its player keeps it."""
    arena, me = acting.arena, acting.arena[acting.me.id]
    cost = paid.cost or _usual_cost(me, manoeuvre)
    if cost == DISCIPLINE:
        arena.log(EXTRA)
        rewrite(arena, me.id, paying(me.sheet))
    else:
        me = arena.set_status(me.id, **{"action_spent" if cost == ACTION else "bonus_spent": True})
    if me.sheet.out or me.status.flight or (me.status.action_spent and not paid.keep):
        close(arena, me.id, me.id)


def test(arena: Arena, who: Fighter, terms: list[Term], die: Die, owner: str, log: Log) -> Reading:
    """A d20 test that is neither an attack nor a defence."""
    return throw(Check([*terms, *who.terms()]), die, arena.scene.options, arena.table, owner, log)


def roll_initiative(arena: Arena, who: Fighter) -> None:
    rolled = test(arena, who, [ability(who.sheet, "agi")], INITIATIVE, who.id, SILENT)
    arena.log(RANKED, who=who.name, total=rolled.total, face=rolled.roll)
    arena.set_status(who.id, initiative=max(-1000, min(1000, rolled.total)))


def failing(who: Fighter) -> bool:
    """Whether the end of their turn has a die to roll."""
    state = who.sheet.state
    return state == "dying" or (state != "dead" and "bleeding" in who.sheet.conditions)


def initiative(who: Fighter) -> int:
    """Its roll, and what its effects add for as long as they last."""
    given = [*who.sheet.effects, *(each.what for each in who.modifiers)]
    return (who.status.initiative or 0) + sum([row.initiative for row in given])


def place(who: Fighter) -> tuple[int, int]:
    """Equal initiatives go to the higher AGI."""
    return -initiative(who), -who.sheet.mod("agi")


def renewed(who: Fighter) -> Fighter:
    """With its turn to come."""
    return who._replace(status=who.status._replace(turn="waiting"))


def open_turn(arena: Arena, who: Fighter) -> None:
    if who.status.turn == "waiting":
        _recover(arena, who)
        arena.set_status(who.id, turn="playing", action_spent=False, bonus_spent=False)
    if who.sheet.out and not who.played:
        close(arena, who.id, who.id)


def _recover(arena: Arena, who: Fighter) -> None:
    """The reaction comes back. Surprise ends, and so does a « Se préparer » that nobody has tested."""
    if arena.scene.round and (who.status.reaction_spent or who.status.surprised):
        arena.set_status(who.id, reaction_spent=False, surprised=False)
    if "prepared" in who.sheet.conditions and all(timer.what.id != "prepared" for timer in who.status.timers):
        arena.log(ENDS, who=who.name, what=CONDITIONS["prepared"])
        rewrite(arena, who.id, who.sheet.losing("prepared"))


def forgo(arena: Arena, who: Fighter) -> None:
    """The round ends without them. They recover and bleed all the same, and their conditions run out."""
    if who.status.turn == "waiting":
        _recover(arena, who)
    if who.status.timers or failing(who):
        close(arena, who.id, "")


def close(arena: Arena, fighter_id: str, owner: str) -> None:
    """The end of a turn: bleeding, the survival roll of a turn spent at 0 HP, then the durations."""
    who = arena[fighter_id]
    # One who has acted, then fallen to a reaction, has not spent this turn at 0 HP.
    acted = who.status.turn == "playing" and (who.status.action_spent or who.status.bonus_spent)
    _decline(arena, who, owner, who.sheet.out and not acted, True)
    _age(arena, arena[fighter_id], 1)
    arena.set_status(fighter_id, turn="over")


def _decline(arena: Arena, who: Fighter, owner: str, spent_at_zero: bool, told: bool) -> None:
    log = arena.log if told else SILENT
    if not failing(who):
        return
    sheet, said = who.sheet, []
    if "bleeding" in sheet.conditions:
        amount = arena.table.roll(BLEEDING, owner)
        log(BLEEDS, who=who.name, amount=amount)
        sheet = health.hurt(sheet, amount, log)
        said.append(T("saignement, {hurt}", "bleeding, {hurt}")(hurt=suffered(amount, who.sheet, sheet)))
    if spent_at_zero and sheet.state == "dying":
        log(DEED, who=who.name, what=SURVIVAL_ROLL)
        rolled = test(arena, who, [ability(sheet, "vig")], SURVIVAL, owner, log)
        log(SURVIVES, total=rolled.total, dc=health.SURVIVAL_DC)
        sheet = health.marked(sheet, *health.survival_marks(rolled.roll, rolled.total), log)
        outcome = (
            health.TALLY.text(**sheet.survival._asdict()) if sheet.state == "dying" else health.STATES[sheet.state]
        )
        said.append(
            T("jet de survie {total} — {outcome}", "survival roll {total} — {outcome}")(
                total=rolled.total, outcome=outcome
            )
        )
    rewrite(arena, who.id, sheet)
    for text in said if told else ():
        arena.tell(SAYS(who=who.name, what=text))


def _age(arena: Arena, who: Fighter, rounds: int) -> None:
    if not who.status.timers:
        return
    sheet, kept = who.sheet, aged(who.status.timers, rounds, arena.log, who.name, ENDS)
    for key in {timer.what.id for timer in who.status.timers} - {timer.what.id for timer in kept}:
        sheet = sheet.losing(key)
    arena.put(who._replace(sheet=sheet, status=who.status._replace(timers=kept)))


def unattended(arena: Arena, fighter_id: str, rounds: int) -> None:
    """Rounds that the clock skips. The engine rolls their dice, and only where they lead is told."""
    before = arena[fighter_id].sheet
    played = 0
    while played < min(rounds, MAX_UNATTENDED) and failing(arena[fighter_id]):
        who = arena[fighter_id]
        lasting = aged(who.modifiers, played + bool(arena.scene.round), SILENT, "")
        _decline(arena, who._replace(modifiers=lasting), "", who.sheet.out, False)
        _age(arena, arena[fighter_id], 1)
        played += 1
    _age(arena, arena[fighter_id], rounds - played)
    _recover(arena, arena[fighter_id])
    after = arena[fighter_id].sheet
    if played:
        where = (
            health.STATES[after.state] if after.out else T("saigne, reste {n} PV", "bleeds, {n} HP left")(n=after.life)
        )
        arena.tell(SAYS(who=before.name, what=where))
