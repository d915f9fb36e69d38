"""« Stabiliser & soigner », and what the game master does to a fighter: damage, healing, conditions, rest."""

from typing import Any, NamedTuple

from ....core.choices import Choice
from ....core.dice import Dice
from ....core.fields import Integer, Throw
from ....core.steps import Rule
from ....core.table import Die, Option
from ....core.text import T, Text
from ....interface import clock
from ....interface.pickers import Among, Someone
from ....interface.round import Acting, Action, parameters
from .. import damage, health, saves
from ..action import play
from ..checks import SIDES, ability, proficiency
from ..conditions import CONDITIONS, toggles
from ..equipment import DAMAGE_TYPE
from ..manoeuvres import AUTOMATIC
from ..model import Attack, Combatant, Scenario, Weapon
from ..verdict import suffered
from . import turn
from .records import DURATION, MAX_DURATION, Arena, Fighter, laden, present, rewrite, time, unladen
from .turn import DEED, SAYS

MEDICINE_DC = 12
MEDICINE_DICE = Dice((6,))

TEST = Die("test", T("Test (d20)"), SIDES)
HEALING = Die("healing", T("Soin", "Healing"), 100)
HEALS = Rule("healing", T("Soin, {dice} : {amount}", "Healing, {dice}: {amount}"), "page", health.SECTION)

MEDICINE = T("Médecine", "Medicine")
_STABILISE = Option("stabilise", T("Stabiliser", "Stabilise"))
_STAUNCH = Option("staunch", T("Arrêter le saignement", "Stop the bleeding"))
_HEAL = Option("heal", T("Soigner (1d6 + INS)", "Heal (1d6 + INS)"))
_PATIENT, _CONDITION = T("Patient"), T("État", "Condition")
_AMOUNT = T("Points ou dés", "Points or dice")


class Treatment(NamedTuple):
    target: str | None
    care: str | None
    cost: str | None
    keep: bool


class Dose(NamedTuple):
    amount: Dice
    target: str | None = None
    type: str = ""
    cost: str | None = None
    keep: bool = False


class Affliction(NamedTuple):
    condition: str
    rounds: int | None = None


def _wounded(who: Combatant) -> bool:
    return who.state != "dead" and who.life != who.maximum


def _cares(who: Combatant) -> list[Option]:
    """At 0 HP, Médecine stabilises; it gives hit points only to one who is no longer dying."""
    needs = (
        (_STABILISE, who.state == "dying"),
        (_STAUNCH, who.state != "dead" and "bleeding" in who.conditions),
        (_HEAL, who.state != "dying" and _wounded(who)),
    )
    return [care for care, needed in needs if needed]


def _treatable(acting: Acting, who: Fighter) -> bool:
    return present(who) and bool(_cares(who.sheet))


def _healable(acting: Acting, who: Fighter) -> bool:
    return present(who) and _wounded(who.sheet)


def _neediest(acting: Acting, fits: Any) -> str | None:
    """An ally before anyone else, and the lowest hit points first."""
    found = [who for who in acting.arena if fits(acting, who)]
    return min(found, key=lambda who: (who.side != acting.me.side, who.sheet.life)).id if found else None


def _no_patient(acting: Acting, fits: Any) -> Text | None:
    return turn.cannot_act(acting) or (None if _neediest(acting, fits) else T("personne à soigner", "nobody to treat"))


def _restore(arena: Arena, patient: Fighter, dice: Dice, owner: str, bonus: int = 0) -> Text:
    rolled = dice.total(damage.roll_dice(dice, HEALING, arena.table, owner)) + bonus
    arena.log(HEALS, dice=dice._replace(bonus=dice.bonus + bonus).label, amount=rolled)
    after = health.healed(patient.sheet, rolled, arena.log)
    rewrite(arena, patient.id, after)
    gain = (after.life or 0) - (patient.sheet.life or 0)
    return T("{who} regagne {gain} PV (total : {hp})", "{who} regains {gain} HP ({hp} HP)")(
        who=patient.name, gain=gain, hp=after.life
    )


def _medicine(acting: Acting) -> None:
    arena, me, p = acting
    patient, log = arena[p.target], arena.log
    log(DEED._replace(section=health.SECTION), who=me.name, what=MEDICINE)
    rolled = turn.test(
        arena, me, [ability(me.sheet, "ins"), proficiency(me.sheet, arena.scene.options)], TEST, me.id, log
    )
    if not saves.meets(rolled.total, MEDICINE_DC, log, health.SECTION):
        result = T("sans effet sur {who}", "no effect on {who}")(who=patient.name)
    elif p.care == _HEAL.id:
        result = _restore(arena, patient, MEDICINE_DICE, me.id, me.sheet.mod("ins"))
    elif p.care == _STAUNCH.id:
        rewrite(arena, patient.id, patient.sheet.losing("bleeding"))
        result = T("{who} ne saigne plus", "{who} stops bleeding")(who=patient.name)
    else:
        rewrite(arena, patient.id, health.stabilised(patient.sheet, log))
        result = T("{who} est stabilisé", "{who} is stabilised")(who=patient.name)
    arena.tell(T("{who} ({what} {total}) — {result}")(who=me.name, what=MEDICINE, total=rolled.total, result=result))
    turn.pay(acting, p)


def _potion(acting: Acting) -> None:
    arena, me, p = acting
    result = _restore(arena, arena[p.target], p.amount, me.id)
    arena.tell(T("{who} soigne — {result}", "{who} gives aid — {result}")(who=me.name, result=result))
    turn.pay(acting, p)


def _harm(acting: Acting) -> None:
    arena, me, p = acting
    source = Combatant(weapon=Weapon(damage=p.amount, type=p.type, name=p.type))
    s = Scenario(source, laden(me), Attack(AUTOMATIC.id), options=arena.scene.options)
    blow = play(s, arena.table, arena.log, "", [me.id]).blows[0]
    rewrite(arena, me.id, unladen(me, blow.after))
    arena.tell(SAYS(who=me.name, what=suffered(blow.damage, blow.before, blow.after)))


def _afflict(acting: Acting) -> None:
    arena, me, (condition, rounds) = acting
    rewrite(arena, me.id, health.stabilised(me.sheet) if condition == "stabilised" else me.sheet.gaining(condition))
    time(arena, me.id, (condition,), rounds)
    row = CONDITIONS[condition]
    arena.tell(
        SAYS(who=me.name, what=T("{row} ({lasts})")(row=row, lasts=clock.rounds(rounds) if rounds else row.lasts))
    )


def _relieve(acting: Acting) -> None:
    arena, me, p = acting
    rewrite(arena, me.id, me.sheet.losing(p.condition))
    arena.tell(turn.ENDS.text(who=me.name, what=CONDITIONS[p.condition]))


def _rest(acting: Acting) -> None:
    arena = acting.arena
    for who in arena:
        if who.sheet.state != "dead":
            rewrite(arena, who.id, who.sheet.rested())
    arena.tell(T("Repos court : la Discipline revient", "Short rest: Discipline is regained"))


def _not_dying(acting: Acting, row: Any) -> Text | None:
    return (
        T("il faut être mourant", "only for the dying")
        if row.id == "stabilised" and acting.me.sheet.state != "dying"
        else None
    )


def _endable(acting: Acting) -> list[Option]:
    """Nobody gets up at 0 HP."""
    sheet = acting.me.sheet
    return toggles((sheet.losing("prone") if sheet.out else sheet).conditions)


def _alive(acting: Acting) -> bool:
    return bool(acting.me.sheet.state != "dead")


_POTION = Throw("amount", _AMOUNT, "2d4+2", always=True)

ACTIONS = [
    Action(
        "medicine",
        MEDICINE,
        _medicine,
        parameters(
            Treatment,
            [
                Someone("target", _PATIENT, _treatable),
                Among("care", T("Soin", "Care"), lambda acting: _cares(acting.arena[acting.params.target].sheet)),
                *turn.cost_fields(),
            ],
        ),
        unless=lambda acting: _no_patient(acting, _treatable),
        shown=turn.upright,
        primary=lambda acting: any(who.side == acting.me.side and who.sheet.state == "dying" for who in acting.arena),
        hint=T("INS + maîtrise contre DD {dc}", "INS + proficiency against DC {dc}")(dc=MEDICINE_DC),
        draft=lambda acting: Treatment(_neediest(acting, _treatable), None, None, False),
    ),
    Action(
        "potion",
        T("Potion, bandage ou sort de soin", "Potion, bandage or healing spell"),
        _potion,
        parameters(Dose, [Someone("target", _PATIENT, _healable), _POTION, *turn.cost_fields()]),
        unless=lambda acting: _no_patient(acting, _healable),
        shown=turn.upright,
        draft=lambda acting: Dose(_POTION.default or MEDICINE_DICE, _neediest(acting, _healable)),
    ),
    Action(
        "damage",
        T("Infliger des dégâts", "Deal damage"),
        _harm,
        parameters(Dose, [Throw("amount", _AMOUNT, "1d6", always=True), DAMAGE_TYPE]),
        "fighter",
        shown=_alive,
        primary=True,
    ),
    Action(
        "heal",
        T("Rendre des PV", "Restore HP"),
        lambda acting: acting.arena.tell(_restore(acting.arena, acting.me, acting.params.amount, "")),
        parameters(Dose, [_POTION]),
        "fighter",
        shown=lambda acting: _wounded(acting.me.sheet),
        primary=True,
    ),
    Action(
        "condition",
        T("Ajouter un état", "Add a condition"),
        _afflict,
        parameters(
            Affliction,
            [
                Choice(
                    "condition",
                    _CONDITION,
                    toggles(CONDITIONS),
                    "prone",
                    widget="segments",
                    forbids=_not_dying,
                    always=True,
                ),
                Integer(
                    "rounds",
                    DURATION,
                    1,
                    MAX_DURATION,
                    None,
                    unless=lambda acting: (
                        CONDITIONS["stabilised"].lasts if acting.params.condition == "stabilised" else None
                    ),
                    help=T(
                        "Compté en fin de ses tours ; 10 pour 1 minute. Vide : sans limite.",
                        "Counted as their turns end; 10 for 1 minute. Empty: no limit.",
                    ),
                ),
            ],
        ),
        "fighter",
        shown=_alive,
        primary=True,
    ),
    Action(
        "end_condition",
        T("Lever un état", "End a condition"),
        _relieve,
        parameters(
            Affliction,
            [
                Among(
                    "condition",
                    _CONDITION,
                    _endable,
                )
            ],
        ),
        "fighter",
        shown=lambda acting: _alive(acting) and bool(_endable(acting)),
        primary=True,
    ),
    Action(
        "short_rest",
        T("Repos court", "Short rest"),
        _rest,
        by="fight",
        shown=lambda acting: any(who.sheet.rested() != who.sheet for who in acting.arena),
        hint=T("rend la Discipline", "restores Discipline"),
    ),
]
