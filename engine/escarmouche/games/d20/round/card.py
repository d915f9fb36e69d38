"""A fighter at a glance."""

from typing import Literal

from ....core.text import T, Text, joined
from ....interface import clock
from ....interface.cards import Badge, Boxes, Card, Counter, Gauge, Mark
from ..checks import planned
from ..conditions import CONDITIONS, SITUATIONS
from ..contest import DEF_M, DEF_P, defence_check
from ..manoeuvres import MAGIC, MELEE
from ..model import MARKS, Attack, Defence, Scenario
from ..sheet import HP
from . import turn
from .attacks import usual
from .records import FLIGHTS, Arena, Fighter, arm_name, arsenal, in_fight, laden

_HELPFUL = ("prepared", "hidden", "stabilised", "aiming")


def _marks(label: Text, taken: int, fill: Literal["cross", "stroke"]) -> Boxes:
    return Boxes(label, [Mark(index + 1, fill if index < taken else "") for index in range(MARKS)])


def _badges(who: Fighter) -> list[Badge]:
    sheet, status = who.sheet, who.status
    if sheet.state == "dead":
        return [Badge(T("Mort", "Dead"), "bad")]
    left = {timer.what.id: clock.lasting(timer.left) for timer in status.timers}
    badges = [Badge(T("Mourant", "Dying"), "bad")] if sheet.state == "dying" else []
    badges += [
        Badge(CONDITIONS[key], "good" if key in _HELPFUL else "bad", left.get(key), CONDITIONS[key].hint)
        for key in sheet.states
    ]
    badges += [Badge(row, row.tone, None, row.hint) for row in sheet.effects]
    if status.surprised:
        badges.append(Badge(T("Surpris", "Surprised"), "bad", None, SITUATIONS["surprised"].hint))
    if status.flight:
        badges.append(Badge(FLIGHTS[status.flight]))
    elif status.reaction_spent and not sheet.out:
        badges.append(Badge(T("Réaction utilisée", "Reaction used")))
    return badges


def card(arena: Arena, who: Fighter) -> Card:
    sheet, status = who.sheet, who.status
    rows: list[Boxes | Gauge] = [Gauge(HP, sheet.life or 0, sheet.maximum or sheet.life or 1)]
    if sheet.state == "dying":
        rows.append(_marks(T("Succès", "Successes"), sheet.survival.successes, "stroke"))
        rows.append(_marks(T("Échecs", "Failures"), sheet.survival.failures, "cross"))
    counters = []
    if in_fight(who) and (most := max(sheet.full_discipline, sheet.discipline_left)):
        counters.append(Counter(T("Discipline"), sheet.discipline_left, most))
    if in_fight(who) and status.turn == "playing" and (status.action_spent or status.bonus_spent):
        counters.append(Counter(T("Action"), int(not status.action_spent), 1))
        counters.append(Counter(T("Action bonus", "Bonus action"), int(not status.bonus_spent), 1))
    line = [arm_name(arsenal(sheet)[usual(who, None).weapon or ""])]
    for name, manoeuvre in ((DEF_P, MELEE), (DEF_M, MAGIC)):
        s = Scenario(
            defender=laden(who),
            attack=Attack(manoeuvre.id),
            defence=Defence(named=who.terms("defence")),
            options=arena.scene.options,
        )
        line.append(T("{name}\u00a0{bonus:+}")(name=name, bonus=planned(defence_check(s), s.options).bonus))
    return Card(
        None if status.initiative is None else turn.initiative(who), rows, _badges(who), counters, joined(line, " · ")
    )
